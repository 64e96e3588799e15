"""What a mark says besides its score, and that a slip is paid for once."""

import contextlib
import re
import textwrap

import numpy as np
import pytest
import scipy.special
from support import (
    ANYWHERE,
    LESSON,
    SAMPLES,
    copy_lesson,
    mistakes,
    solved,
    total,
    values,
)

from autograder.formats.lesson.judging.hidden_judge import hidden_grader
from autograder.model.notebook import Cell, Notebook

COLUMNS = "def softmax(x):\n    e = np.exp(x - x.max(0))\n    return e / e.sum(0)\n"


def wiring(call):
    return (
        "def self_attention(X, W_q, W_k, W_v):\n"
        "    Q, K, V = project(X, W_q, W_k, W_v)\n"
        "    s = scale_scores(attention_scores(Q, K), K.shape[1])\n"
        f"    w = {call}\n"
        "    return weighted_sum(w, V), w\n"
    )


def mark_of(grader, sample, question):
    return grader.grade(LESSON.sample_notebook(SAMPLES[sample])).questions[question]


@pytest.mark.parametrize(
    "code",
    [
        COLUMNS + wiring("softmax(s)"),
        COLUMNS + wiring("softmax(x=s.tolist())"),
        COLUMNS + "normalise = softmax\n" + wiring("normalise(s)"),
        COLUMNS + "steps = [softmax]\n" + wiring("steps[0](s)"),
        COLUMNS + "def helper(s):\n    return softmax(s)\n" + wiring("helper(s)"),
        COLUMNS + wiring("np.vstack([softmax(s[i : i + 1]) for i in range(len(s))])"),
        "def softmax(z, axis=-1):\n    return z / z.sum(axis, keepdims=True)\n"
        + wiring("softmax(z=s, axis=1)"),
        "def softmax(x):\n    return x +\n",
    ],
)
def test_right_wiring_around_a_faulty_step(grader, code):
    result = grader.grade(solved(code))
    assert (total(result), list(mistakes(result))) == (80, ["softmax"])
    notes = values(result.questions["self_attention"].notes)
    assert notes == {"wired-rightly": {"step": "softmax"}}


def test_a_wrong_argument_in_the_wiring_is_not_excused(grader):
    right = "def softmax(x, axis=1):\n    e = np.exp(x - x.max(axis, keepdims=True))\n"
    code = right + "    return e / e.sum(axis, keepdims=True)\n" + wiring("softmax(s, axis=0)")
    assert mistakes(grader.grade(solved(code))) == {"self_attention": ["wrong-axis"]}


def test_wiring_that_makes_up_for_its_step_is_right_as_written(grader):
    result = grader.grade(solved(COLUMNS + wiring("softmax(s.T).T")))
    assert mistakes(result) == {"softmax": ["wrong-axis"]}


def test_the_reference_does_not_stand_in_for_a_right_step(grader):
    """The reference's softmax takes a batch, which the lesson does not ask of the student's."""
    right = "def softmax(x):\n    return np.exp(x - np.logaddexp.reduce(x, 1).reshape(len(x), 1))\n"
    result = grader.grade(solved(right + wiring("softmax(s[None])[0]")))
    assert (total(result), list(mistakes(result))) == (80, ["self_attention"])


def test_answers_seen_during_the_retry_cannot_be_used_for_the_step(grader):
    code = """
        seen = {}
        def softmax(x):
            return seen[x.tobytes()]
        def remembering(s):
            seen[s.tobytes()] = softmax(s)
            return seen[s.tobytes()]
    """
    result = grader.grade(solved(code, wiring("remembering(s)")))
    assert result.questions["softmax"].score == 0
    assert "wired-rightly" in values(result.questions["self_attention"].notes)  # It did see them.


def test_a_table_of_the_public_results_earns_nothing(grader):
    probes = grader.judge.questions["softmax"].probes
    table = {probe.args[0].tobytes(): probe.expected[0].tolist() for probe in probes}
    mark = grader.grade(solved(f"def softmax(x):\n    return {table}[x.tobytes()]")).questions
    assert all(mark["softmax"].public.values())
    assert mark["softmax"].score == 0


def test_an_error_cannot_carry_hidden_inputs_out(grader):
    code = """
        seen = []
        def softmax(x):
            seen.append(x.tolist())
            raise type(f"E{seen[-1]}", (Exception,), {})(seen[-1])
        def self_attention(*args):
            raise ValueError(seen[::-1])
    """
    shown = repr(grader.grade(solved(code)).for_record())
    first, *hidden = (
        grader.judge.questions["softmax"].probes[:1] + grader.judge.key.hidden["softmax"]
    )
    assert str(first.args[0].tolist()[0]) in shown
    assert not [probe for probe in hidden if str(probe.args[0].tolist()[0])[:-1] in shown]


def test_an_error_on_a_hidden_input_shows_no_line_of_the_students_choosing(grader):
    public = [probe.args[0].tobytes() for probe in grader.judge.questions["softmax"].probes]
    code = f"""
        def softmax(x):
            if x.tobytes() not in {public}:
                exec(compile("\\n" * 4241 + "1 / 0", "<cell 1>", "exec"), globals())
            e = np.exp(x - x.max(1, keepdims=True))
            return e / e.sum(1, keepdims=True)
    """
    details = values(grader.grade(solved(code)).questions["softmax"].details)
    assert details["error-text"] == {"error": "ZeroDivisionError"}
    assert "4242" not in repr(details)


@pytest.mark.parametrize("right_output", [True, False])
def test_a_retry_shows_nothing_that_was_learnt_from_hidden_inputs(grader, right_output):
    """The retry calls the function on public inputs again, after it has seen hidden ones."""
    public = [probe.args[0].tobytes() for probe in grader.judge.questions["self_attention"].probes]
    code = f"""
        learnt = [0.125]
        def self_attention(X, W_q, W_k, W_v):
            if X.tobytes() not in {public}:
                learnt.append(0.4242)
            Q, K, V = project(X, W_q, W_k, W_v)
            w = softmax(scale_scores(attention_scores(Q, K), K.shape[1]))
            return {"w @ V" if right_output else "0 * V + learnt[-1]"}, 0 * w + learnt[-1]
    """
    shown = repr(grader.grade(solved(COLUMNS + textwrap.dedent(code))).questions["self_attention"])
    shown = re.sub(r"code=Code\(.*\), answer=", "", shown)
    assert "'got': '0.125'" in shown
    assert "0.4242" not in shown


@pytest.mark.parametrize(("body", "found"), [("return np.exp(x)", True), (None, False)])
def test_a_functions_cell_turned_into_text(grader, body, found):
    """A stub that is turned into text holds no work."""
    cells = list(solved(blank=True).cells)
    (at,) = [i for i, cell in enumerate(cells) if cell.source.startswith("def softmax(")]
    cells[at] = Cell("text", f"def softmax(x):\n    {body}" if body else cells[at].source)
    details = grader.grade(Notebook(tuple(cells), "en")).questions["softmax"].details
    expected = {"in-text-cell": {"name": "softmax", "cell": str(at + 1)}}
    assert values(details) == (expected if found else {})


def test_an_error_has_its_words_cell_and_line(grader):
    details = values(mark_of(grader, "raised-misspelt", "scale_scores").details)
    assert details["at-cell"] == {
        "cell": "14",
        "line": "2",
        "code": "return scores / np.squareroot(d_k)",
    }
    assert "no attribute 'squareroot'" in details["error-text"]["error"]


def test_an_unknown_mistake_gets_a_property_and_an_entry(grader):
    mark = mark_of(grader, "unrecognised-sigmoid", "softmax")
    details = values(mark.details)
    row = scipy.special.expit(LESSON.reference.variables["scaled_scores"][0])
    assert details["row-sum"]["sum"] == f"{row.sum():.6g}"
    assert list(details["differs"].values()) == ["weights[0, 0]", f"{row[0]:.6g}", "0.313599"]


def test_equal_unknown_mistakes_share_a_behaviour(grader):
    bodies = ["1 / (1 + np.exp(-x))", "(1 + np.tanh(x / 2)) / 2", "np.tanh(x)"]
    results = [grader.grade(solved(f"def softmax(x):\n    return {body}")) for body in bodies]
    first, same, other = (result.questions["softmax"].behaviour for result in results)
    assert first == same != other


@pytest.mark.parametrize("factor", ["1.0001", "1.01", "0.5", "-1"])
def test_a_near_miss_is_given_no_known_name(grader, factor):
    code = f"def scale_scores(s, d):\n    return {factor} * s / d ** 0.5"
    assert mistakes(grader.grade(solved(code))) == {"scale_scores": ["constant-factor"]}


def test_a_failure_on_a_hidden_size_names_only_the_shapes(grader):
    code = "def softmax(x):\n    e = np.exp(x - x.max(1, keepdims=True))\n"
    code += "    w = e / e.sum(1, keepdims=True)\n    return w[0] if x.shape == (1, 5) else w"
    mark = grader.grade(solved(code)).questions["softmax"]
    assert values(mark.details) == {"on-hidden": {"inputs": "x: (1, 5)"}}


def test_changing_an_argument_gets_a_note(grader):
    mark = mark_of(grader, "in-place", "softmax")
    assert (mark.score, mark.mistakes, list(values(mark.notes))) == (20, [], ["changes-argument"])


def test_a_plain_otter_case_is_scored_and_its_bug_is_ours(tmp_path):
    folder = copy_lesson(tmp_path)
    tests = folder / "tests" / "scale_scores.py"
    plain = """
@test_case(points=2, hidden=True)
def plain(scale_scores):
    (entry,) = scale_scores(*inputs(9, 1, 1, 9))[0]
    assert 1 / round(float(entry), 9) != 0 and entry * inputs(9, 1, 1, 9)[0][0, 0] > 0
"""
    tests.write_text(tests.read_text().replace("points=8", "points=6") + plain)
    code = "def scale_scores(s, d):\n    return s / d**0.5 * ({} if s.size == 1 else 1)"
    with contextlib.closing(hidden_grader(folder, ANYWHERE)) as grader:
        right, wrong, buggy = (grader.grade(solved(code.format(sign))) for sign in (1, -1, 0))
    assert (total(right), total(wrong)) == (100, 98)
    assert buggy.questions == {}
    assert "ZeroDivisionError" in buggy.fault


PLAIN_CASES = """
@test_case(points=1, hidden=True)
def by_keyword_and_in_place(scale_scores):
    scores = np.full((1, 7), 6.0)
    assert np.allclose(scale_scores(scores, d_k=9), 2) and (scores == 6).all()

@test_case(points=1, hidden=True)
def refuses_text(scale_scores):
    try:
        scale_scores(np.ones((1, 7)), "nine")
    except TypeError:
        return
    raise AssertionError
"""
ON_SEVEN = {  # what the function does with seven scores, and what that costs
    "pass": 0,
    "return (s / d_k**0.5).tolist()": 0,
    "s /= d_k**0.5; return s": 1,
    "raise KeyError": 2,
    "return {'scores': s}": 2,
    "import os; os._exit(0)": 2,
    "return type('Yes', (), {'__array_function__': lambda *args: True})()": 2,
    "x = [1] * 99\n        for _ in range(9): x = [x] * 99\n        return [1, x]": 2,
}


@pytest.mark.slow
def test_a_plain_case_may_pass_and_get_any_value(tmp_path):
    folder = copy_lesson(tmp_path)
    tests = folder / "tests" / "scale_scores.py"
    source = "import numpy as np\n" + tests.read_text().replace("points=8", "points=6")
    tests.write_text(source + PLAIN_CASES)
    code = "def scale_scores(s, d_k):\n    if s.size == 7:\n        {}\n    return s / d_k**0.5"
    with contextlib.closing(hidden_grader(folder, ANYWHERE)) as grader:
        lost = {line: 100 - total(grader.grade(solved(code.format(line)))) for line in ON_SEVEN}
    assert lost == ON_SEVEN


@pytest.mark.parametrize("shapes", [[(9000, 1), (9000, 1)], [(200, 1, 1, 1), (200, 1, 1)]])
def test_the_judge_computes_nothing_huge_for_a_student(grader, monkeypatch, shapes):
    key, asked = grader.judge.key, []
    monkeypatch.setitem(key.reference, "attention_scores", lambda *args: asked.append(args))
    key.step_result("attention_scores", [np.ones(shape) for shape in shapes])
    assert asked == []
    key.step_result("attention_scores", [np.ones((9, 1)), np.ones((9, 1))])
    assert len(asked) == 1
