"""Assignments that were made with nbgrader, graded without nbgrader. `format.py` is the entry."""
