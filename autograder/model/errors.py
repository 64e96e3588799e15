"""The error that the command line shows without a traceback."""


class UserError(Exception):
    """A problem that the user can fix. It is shown as one line, with exit code 2."""
