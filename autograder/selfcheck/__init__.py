"""The students' self-check: calling their code, comparing results, naming mistakes and drawing.

It needs only NumPy. `build` joins the definitions that a lesson uses into its `selfcheck.py`, so
these modules hold nothing secret, and their top-level names must not clash. The grader and its
workers import them too, so that both judge a public case alike.
"""
