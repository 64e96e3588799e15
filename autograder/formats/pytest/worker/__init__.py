"""What runs in the confined processes of a pytest assignment.

`student.py` is the process that has the student's code. `tester.py` is the one that gives the
verdicts, in which that code is reached through proxies. Both run real pytest, by `suite.py`.
"""
