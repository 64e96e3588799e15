"""Running a notebook in a process of its own, the worker, and calling its functions from outside.

`worker/` holds all that runs beside student code. The other modules run on the judge's side, and
trust nothing that a worker says. The two sides share only `protocol`, `channel`, `scratch`,
`libraries`, `backends/` and `boundary/`.
"""
