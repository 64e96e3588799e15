"""The error that the command line shows without a traceback."""


class UserError(Exception):
    """Something that the user can mend. It is shown as one line, with exit code 2."""
