"""Calling, comparing, diagnosing and wording, on NumPy alone.

The judge, the worker and stock Otter import these modules. `build` joins them into the students'
`selfcheck.py`, so they hold nothing secret and their top-level names must not clash.
"""
