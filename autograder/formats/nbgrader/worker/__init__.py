"""What runs inside the confined workers of an nbgrader assignment. `prepare.py` is the entry."""
