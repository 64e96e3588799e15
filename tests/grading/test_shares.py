"""Partial credit: the share of its points that a failed case earns, by both of its verdicts."""

import pytest

from autograder.gradebook.doubts import with_verdicts
from autograder.gradebook.memory import GivenVerdict
from autograder.grading.case_marks import make_mark
from autograder.grading.case_runs import QuestionRuns
from autograder.model.notebook import Notebook
from autograder.sandbox import case_messages
from autograder.sandbox.case_messages import CaseInfo, CaseReport
from autograder.sandbox.case_run import QuestionRun


def part(share, **more):
    return CaseReport(share == 1, share=share % 1, **more)


def mark(isolated, own, all_or_nothing=False):
    """The first case passes and is worth 2. The one that is given is worth 8."""
    cases = [CaseInfo("first", False, 2), CaseInfo("last", False, 8)]
    file = case_messages.TestsLoaded("q", cases, all_or_nothing)
    runs = [QuestionRun(1, {}, "", file, {0: part(1), 1: each}) for each in (isolated, own)]
    return make_mark(QuestionRuns(*runs, {}, {}), Notebook((), "en"), show_hidden=False)


@pytest.mark.parametrize(
    ("isolated", "own", "score", "is_in_doubt"),
    [
        (part(0.5), part(0.5), 6, False),
        (part(0.5), part(0.25), 6, False),
        (part(0.5), part(0.75), 6, True),
        (part(0), part(0.5), 2, True),
        (part(0.5), part(1), 6, True),
        (part(0.5, assumption="a patch"), part(0.25), 4, False),
        (part(1, assumption="a patch"), part(0.25), 4, False),
        (part(0.5, assumption="a patch"), part(0.5, tampering="forged"), 2, True),
        (part(0.5, doubt="a file was changed"), part(0.5), 2, True),
    ],
)
def test_the_notebooks_own_process_never_raises_a_share(isolated, own, score, is_in_doubt):
    found = mark(isolated, own)
    assert (found.score, bool(found.doubt)) == (score, is_in_doubt)


@pytest.mark.parametrize(("all_or_nothing", "kept"), [(False, 6), (True, 5)])
def test_a_verdict_keeps_the_share_or_gives_the_rest(all_or_nothing, kept):
    marks = {"q": mark(part(0.5), part(1), all_or_nothing)}
    verdicts = (GivenVerdict("q", "", "last", "1", passed) for passed in (False, True))
    settled = (with_verdicts(marks, "1", [each]) for each in verdicts)
    assert [each["q"].given for each in settled] == [kept, 10]
