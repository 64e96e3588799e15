"""Running a notebook in a confined process, the *worker*, and using its values from outside.

The *judge* is the process that has the tests and gives the points. It trusts nothing that a worker
says. `supervisor` launches and restarts workers for every format. `confinement/` has each system's
guards, and `boundary/` carries values between a notebook and its tests.

A worker runs the *executor* module that its `Setup` names. `worker/` has the worker's entry point,
and the executor that runs a notebook statement by statement. `session` is the judge's side of that
executor. `case_run` is the judge's side of any executor whose tests are cases in test files.
`worker/notebook_run.py` runs a notebook cell by cell for those, and `tester/` runs their tests.
"""
