"""The messages that the judge exchanges with an Otter notebook's worker and with its tester."""

from msgspec import Struct

from autograder.sandbox.protocol import At, Crossing, Exhausted, Failure, Place, decoder_for

MAX_LOST = 500  # names that one `Check` may report as lost


class OtterPlan(Struct, tag=True):
    """The judge tells a worker to run these cells as Otter would.

    Of the tests, it has only names.
    """

    cells: list[tuple[int, str, tuple[str, ...]]]  # each with the questions to test after it
    questions: list[str]
    seed: int | None = None
    seed_variable: str | None = None
    skip: list[tuple[Place, str]] = []


class Check(Struct, tag=True):
    """The worker has paused where `question` is to be tested.

    It answers `Crossing`s until `Resume`.
    """

    question: str  # empty at the notebook's end
    lost: dict[str, Failure] = {}  # the names that a failed cell should have given a value
    failures: list[Failure] = []  # the first few of all


class Resume(Struct, tag=True):
    """The judge tells the worker that the question has been tested, and the notebook may go on."""


class TestPlan(Struct, tag=True):
    """The judge tells the tester to run this test file, except the cases at the
    positions in `skip`.
    """

    path: str
    source: str
    named: list[str]  # the capitalised words in all the test files
    skip: list[int] = []


class CaseReport(Struct):
    """The tester's result for one case, with what is needed to explain a failure."""

    name: str
    passed: bool
    hidden: bool
    report: str = ""
    used: list[str] = []  # the notebook's names that it asked for
    missing: list[str] = []  # those of them that were not defined
    unfinished: bool = False  # one was still `...`
    failure: Failure | None = None  # an error in the notebook's code that ended the case
    doubt: str = ""  # why it may have failed only here


class Tested(Struct, tag=True):
    """The tester's result for one test file, with the score that Otter's class gave it."""

    name: str
    score: float
    possible: float
    cases: list[CaseReport]
    error: str = ""  # if the file could not be run at all


REQUESTS = decoder_for(OtterPlan | Resume | TestPlan | Crossing)
REPLIES = decoder_for(At | Check | Tested | Crossing | Exhausted)
