"""What the judge tells a worker about one test cell. It travels as JSON, in a `TestPlan`."""

from msgspec import Struct

TEST_FILE = "<test"  # how the file name of all compiled test code begins


class CellTest(Struct, kw_only=True):
    """A test cell, and what the source notebook says about the names in it: see `name_flow.py`."""

    question: str
    points: float
    code: str  # as plain Python, with the cell's line numbers
    hidden_from: int = 0  # the line of the first statement with a hidden part, or 0 if none has
    is_quiet: bool = False  # `%%capture` hides its value, and what it writes to stderr
    stderr_pattern: str = ""  # what it may write to stderr without failing

    # What the test reads.
    notebooks_names: list[str] = []  # bound by an earlier test, and then again by the notebook
    tools: dict[str, str] = {}  # the given statement that binds each name, for the tester to run
    star_imports: list[str] = []  # the given statements `from ... import *`, the latest first
    source_names: list[str] = []  # what the source binds by name, so that no `*` supplies it
    tests_names: list[str] = []  # what the earlier tests bind
    may_fill_in: bool = False  # A test so far binds the name of a function in the source.

    # What the test hands back to the notebook.
    read_by_functions: list[str] = []  # These are set or deleted there at once.
    set_by_functions: list[str] = []  # After that, these are read from there too.
    read_later: list[str] = []  # These are sent when the cell ends, even from hidden code.
    withheld: list[str] = []  # bound by visible code, but computed from hidden values
