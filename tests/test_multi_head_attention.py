"""What `verify` does not prove of the second assignment."""

import runpy

import numpy as np
import pytest
from support import ROOT

from autograder.formats.lesson.assignment import Assignment
from autograder.formats.lesson.authoring.leaks import find_leaks
from autograder.formats.lesson.handouts import LessonHandouts
from autograder.formats.lesson.judging.hidden_judge import HiddenJudge
from autograder.intake.notebooks import Document
from autograder.testing import draw

FIRST, SECOND = map(Assignment.named, ["self-attention", "multi-head-attention"])
SOLUTION = SECOND.reference.variables
HANDOUTS = ROOT / "assignments" / SECOND.name
FINALE = {name: SOLUTION[name] for name in ("causal_mask", "split_heads", "masked_attention")}


@pytest.fixture(scope="module", params=SECOND.languages)
def selfcheck(request):
    return runpy.run_path(str(HANDOUTS / request.param / "selfcheck.py"))


@pytest.mark.parametrize(("batch", "n", "n_heads", "d_k"), [(2, 7, 3, 5), (1, 4, 1, 2)])
def test_cached_decoding_equals_full_causal_attention(batch, n, n_heads, d_k):
    X, *W = draw(0, (batch, n, n_heads * d_k), *[(n_heads * d_k,) * 2] * 4)
    mask = np.broadcast_to(SOLUTION["causal_mask"](n), (batch, n, n))
    full, _ = SOLUTION["multi_head_attention"](X, *W, n_heads, mask)
    cache = [np.zeros((batch, n_heads, 0, d_k))] * 2
    for t in range(n):
        output, *cache = SOLUTION["decode_step"](X[:, t : t + 1], *W, n_heads, *cache)
        np.testing.assert_allclose(output, full[:, t : t + 1], atol=1e-12, strict=True)


def test_the_solution_reproduces_gpt2(selfcheck):
    report = selfcheck["show_gpt2"](**FINALE)
    assert report.state == "right"
    assert report.html.count("<table") == 2


def test_the_heads_have_the_habits_that_the_lesson_describes(selfcheck):
    previous, induction = selfcheck["gpt2_numbers"]()[2][0].argmax(axis=-1).tolist()
    assert selfcheck["GPT2_WORDS"] == [
        "When",
        "cats",
        "chase",
        "mice",
        ",",
        "cats",
        "chase",
        "mice",
    ]
    assert previous == [0, 0, 1, 2, 3, 4, 5, 6]
    assert induction == [0, 0, 0, 0, 0, 2, 3, 4]


@pytest.mark.parametrize(
    ("name", "function", "state"),
    [
        ("causal_mask", lambda n: np.ones((n, n)), "wrong"),
        ("split_heads", lambda X, n_heads: X.reshape(1, n_heads, X.shape[1], -1), "wrong"),
        ("masked_attention", lambda Q, *rest: FINALE["masked_attention"](Q * 8, *rest), "wrong"),
        ("masked_attention", lambda Q, K, V, mask: (V, Q @ K.mT * np.nan), "wrong"),
        ("masked_attention", lambda *_: (..., ...), "waiting"),
        ("split_heads", lambda *_: 1 / 0, "waiting"),
    ],
)
def test_the_finale_refuses_a_wrong_function(selfcheck, name, function, state):
    report = selfcheck["show_gpt2"](**FINALE | {name: function})
    assert report.state == state
    assert "<table" not in report.html


def test_the_handout_does_not_give_the_first_assignment_away():
    files = {str(path): path.read_text("utf-8") for path in HANDOUTS.glob("*/*.*")}
    assert len(files) == 4
    planted = {"planted": (FIRST.folder / "reference.py").read_text("utf-8")}
    leaks = find_leaks(HiddenJudge(FIRST), files | planted)
    assert {leak.split()[0] for leak in leaks} == {"planted"}


@pytest.mark.parametrize(("own", "other"), [(FIRST, SECOND), (SECOND, FIRST)])
def test_the_assignments_are_told_apart_without_metadata(own, other):
    document = Document("notebook", own.notebook("en", solved=False).cells)
    assert LessonHandouts(own.public).owns(document)
    assert not LessonHandouts(other.public).owns(document)
