"""The kinds of assignment. `base.py` says how to add one."""

# Where an assignment is copied to another machine, this is the name of its folder there. An
# assignment's name cannot hold a dot, so no lesson that is copied beside it has the same name.
OWN_FOLDER = "graded.assignment"
