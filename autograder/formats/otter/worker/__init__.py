"""The executor for Otter assignments: the code of the notebook's worker and of the *tester*.

The tester is a second confined process, which runs the tests. Both start from the same warm parent,
and only the tester is then sent the tests. Nothing here may import the judge's code.
"""
