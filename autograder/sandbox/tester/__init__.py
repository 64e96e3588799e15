"""The *tester*: a second confined process, which runs a format's tests apart from the notebook.

It starts from the same warm parent as the notebook's worker, and only it is then sent the tests.
Nothing here may import the judge's code.
"""
