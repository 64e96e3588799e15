"""What is worked out once for many notebooks gives each of them what it would get alone."""

from contextlib import closing

import numpy as np
import pytest
from support import ANYWHERE, LESSON, SAMPLES, copy_lesson, edit, mistakes, solved, total

from autograder.formats.lesson.assignment.otter_files import OtterFile
from autograder.formats.lesson.judging.hidden_judge import hidden_grader
from autograder.formats.lesson.judging.shared_work import Conclusions
from autograder.sandbox import replies
from autograder.sandbox.protocol import Broken, Returned, encode
from autograder.sandbox.worker.cells import statements_of
from autograder.selfcheck.calling import Outcome, fault_of


def test_an_error_in_a_repeated_cell_is_placed_in_that_cell():
    source = "def f():\n    return [1 / x for x in (0,)]\nf()"
    for cell in (3, 7, 3):
        definition, call = statements_of(cell, source)
        exec(definition.code, variables := {})
        with pytest.raises(ZeroDivisionError) as raised:
            exec(call.code, variables)
        fault = fault_of(raised.value, variables)
        assert (call.cell, fault.cell, fault.line) == (cell, cell, 2)


def test_a_repeated_syntax_error_is_placed_in_its_own_cell():
    assert [statements_of(cell, "return 1")[0].fault.cell for cell in (3, 7)] == [3, 7]


@pytest.mark.parametrize(
    "source",
    ["f(x)", "f(y := 1)", "a = [x for x in b]", "a = [y := x for x in b]", "a = b = 1", "a[0] = 1"],
)
def test_bound_names_agree_with_the_symbol_table(source):
    (statement,) = statements_of(1, source)
    assert statement.bound == statement.names.bound


def test_the_rehearsal_leaves_a_notebook_no_names(grader):
    result = grader.grade(solved("def softmax(x):\n    return work(x)"))
    assert mistakes(result) == mistakes(grader.grade(solved("def softmax(x):\n    return wrok(x)")))
    assert total(result) == 80


def test_a_shared_outcome_cannot_be_written_to():
    decoder, data = replies.ReplyDecoder(100), encode(Returned([Outcome(parts=[[np.ones(2)]])]))
    assert decoder.decode(data) is decoder.decode(data)
    with pytest.raises(ValueError, match="read-only"):
        decoder.decode(data).outcomes[0].parts[0][0][0] = 2


def test_an_unsound_outcome_is_refused_every_time():
    data = encode(Returned([Outcome(parts=[np.ones(20)])]))
    assert replies.reply_decoder(20).decode(data).outcomes[0].parts[0].size == 20
    for _ in range(2):
        with pytest.raises(Broken):
            replies.reply_decoder(19).decode(data)


def test_only_so_many_outcomes_are_remembered(monkeypatch):
    monkeypatch.setattr(replies, "MAX_REMEMBERED", 2)
    decoder = replies.ReplyDecoder(10**4)
    first, *others, large = (
        encode(Returned([Outcome(parts=[np.ones(n)])])) for n in (1, 2, 3, 9000)
    )
    before = decoder.decode(first)
    for data in others:
        decoder.decode(data)
    assert decoder.decode(first) is not before
    assert decoder.decode(large) is not decoder.decode(large)


@pytest.fixture
def counted(quick_lesson, monkeypatch):
    """A new grader, and the names of the test files that Otter runs for it."""
    ran, score = [], OtterFile.score
    monkeypatch.setattr(OtterFile, "score", lambda x, env: ran.append(x.name) or score(x, env))
    with closing(hidden_grader(quick_lesson, ANYWHERE)) as grader:
        yield grader, ran


def test_equal_results_are_scored_once(counted):
    grader, ran = counted
    first = grader.grade(solved("def scale_scores(scores, d_k):\n    return scores / d_k"))
    assert len(ran) == 9
    second = grader.grade(solved("def scale_scores(s, d):\n    out = s / d\n    return out"))
    assert len(ran) == 9 and mistakes(first) == mistakes(second) and total(second) < 100
    assert "out = s / d" in second.questions["scale_scores"].code.source


@pytest.mark.slow
def test_a_class_gets_the_results_that_each_student_gets_alone(grader, monkeypatch):
    notebooks = [LESSON.sample_notebook(sample) for sample in SAMPLES.values()]
    together = [*map(grader.grade, notebooks), *map(grader.grade, notebooks)]
    monkeypatch.setattr(Conclusions, "get", lambda *args: None)
    assert together == list(map(grader.grade, notebooks)) * 2


def test_a_conclusion_is_not_found_by_an_outcome_that_got_a_dead_ones_id():
    conclusions, outcome = Conclusions(), Outcome()
    conclusions.put([outcome], "facts", "right")
    assert conclusions.get([outcome], "facts") == "right"
    assert conclusions.get([outcome], "others") is conclusions.get([Outcome()], "facts") is None
    address = id(outcome)
    del outcome
    (heir,) = (each for each in [Outcome() for _ in range(1000)] if id(each) == address)
    assert conclusions.get([heir], "facts") is None


def test_a_plain_case_is_run_for_each_student_though_their_probes_agree(tmp_path):
    lesson = copy_lesson(tmp_path)
    plain = "@test_case(points=5, hidden=True)\ndef plain(softmax):\n    assert softmax(LONG).any()"
    edit(lesson / "tests/softmax.py", r"\Z", f"\nLONG = np.ones((1, 99))\n{plain}\n")
    source = """
        def softmax(x):
            e = np.exp(x - x.max(axis=-1, keepdims=True))
            return e / e.sum(axis=-1, keepdims=True) * (x.size < {})
    """
    with closing(hidden_grader(lesson, ANYWHERE)) as grader:
        totals = [total(grader.grade(solved(source.format(size)))) for size in (100, 99, 100)]
    assert totals == [100, 96, 100]
