"""The Python environment in which a course's notebooks and tests run.

A format says what its assignment requires, as `Requirements`. `choosing.py` then picks the
autograder's own environment, the one that `--python` names, or one that `building.py` makes.
"""
