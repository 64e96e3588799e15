"""An Otter assignment's two confined processes: one runs the notebook, and the *tester* its tests.

Both are forked from one warm parent. The tester gets its tests afterwards, from the judge.
"""
