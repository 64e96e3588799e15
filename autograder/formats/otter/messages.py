"""The messages that the judge exchanges with an Otter notebook's worker and with its tester."""

from msgspec import Struct

from autograder.sandbox.protocol import At, Crossing, Exhausted, Failure, Place, decoder_for

MAX_LOST = 500  # names that one `Check` may report as lost


class OtterPlan(Struct, tag=True):
    """Run this notebook as Otter would. The worker learns nothing else of the questions."""

    cells: list[tuple[int, str, tuple[str, ...]]]  # each with the questions to test after it
    questions: list[str]
    seed: int | None = None
    seed_variable: str | None = None
    skip: list[tuple[Place, str]] = []


class Check(Struct, tag=True):
    """The notebook is where this question is tested. It answers `Crossing`s until `Resume`."""

    question: str  # empty at the notebook's end
    lost: dict[str, Failure] = {}  # the names that a failed cell should have given a value
    failures: list[Failure] = []  # the first few of all


class Resume(Struct, tag=True):
    """The question has been tested."""


class TestPlan(Struct, tag=True):
    """For the tester alone: run this test file, but for the cases with these positions."""

    path: str
    source: str
    named: list[str]  # the capitalised words in all the test files
    skip: list[int] = []


class CaseReport(Struct):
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
    """A test file's result, as Otter's class has it. Before each case, the tester sends `At`."""

    name: str
    score: float
    possible: float
    cases: list[CaseReport]
    error: str = ""  # if the file could not be run at all


REQUESTS = decoder_for(OtterPlan | Resume | TestPlan | Crossing)
REPLIES = decoder_for(At | Check | Tested | Crossing | Exhausted)
