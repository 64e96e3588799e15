"""Calling a student's code, comparing its results, naming mistakes and drawing, on NumPy alone.

The grader, its workers and stock Otter import these modules. `build` also joins them into the
students' `selfcheck.py`, so they hold nothing secret, and their top-level names must not clash.
"""
