"""The results folder: who is who, which attempt counts, overrides, and what is exported.

`store.py` keeps the facts: the people as intake named them, their attempts and the roster.
All else is worked out from those whenever the folder is opened, by `roll.py`, `attempts.py` and
`overrides.py`, and `book.py` puts it together.
"""
