"""Running a notebook in a process of its own, and calling its functions from outside.

The judge's side is `supply`, `launch`, `watchdog`, `session` and `probe`. The worker's side is
`warm`, `confine`, `readable`, `cells`, `shell`, `notebook` and `worker`. They meet in `wire`.
"""
