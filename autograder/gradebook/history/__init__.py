"""The history: every change to a grade, with its time, author and cause.

`log.py` stores and reads it, `recording.py` finds what has changed, and
`undo.py` takes a command back.
"""
