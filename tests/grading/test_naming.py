"""Synthetic slips, each in its own spelling: the grader and the self-check name them alike."""

import contextlib
import runpy
import shutil
from functools import cache

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import ANYWHERE, LESSON, ROOT, edit, mistakes, run, solved, values

from autograder.formats.lesson.assignment import Assignment
from autograder.formats.lesson.assignment.samples import Sample
from autograder.formats.lesson.authoring.mutants import mutants_of
from autograder.formats.lesson.authoring.scaffold import scaffold
from autograder.formats.lesson.judging.hidden_judge import HiddenJudge, hidden_grader
from autograder.model.errors import UserError
from autograder.selfcheck.trials import Namespace

SECOND = Assignment.named("multi-head-attention")
BODIES = {
    "scale_scores": "return {}",
    "attention_scores": "return {}",
    "softmax": "return {}",
    "weighted_sum": "return {}",
    "causal_mask": "return {}",
    "padding_mask": "return {}",
    "split_heads": "b, n, d = X.shape; return {}",
    "merge_heads": "return {}",
    "self_attention": """Q, K, V = X @ W_q, X @ W_k, X @ W_v
    s = {scale}
    e = np.exp(s - s.max(1, keepdims=True))
    w = {shares}
    return w @ V, w""",
    "masked_attention": """s = Q @ {keys} / np.sqrt(K.shape[-1])
    if {condition}:
        s = np.where(mask, s, -1e9)
    w = softmax(s) * mask
    return w @ V, w""",
    "multi_head_attention": """q, k, v = (split_heads(X @ W, n_heads) for W in (W_q, W_k, W_v))
    s = q @ k.mT / np.sqrt(k.shape[-1])
    w = softmax(np.where({mask}, s, {fill}))
    z = {mix}
    return {merge} @ W_o, w""",
    "decode_step": """W_q, W_k, W_v, W_o = {matrices}
    q, k, v = (split_heads(x @ W, n_heads) for W in (W_q, W_k, W_v))
    K, V = {keys}, np.concatenate([V_cache, v], 2)
    return merge_heads(masked_attention(q, K, V, True)[0]) @ W_o, K, V""",
}
RIGHT = {
    "self_attention": {"scale": "Q @ K.T / K.shape[1] ** 0.5", "shares": "e / e.sum(1)[:, None]"},
    "masked_attention": {"keys": "K.mT", "condition": "mask is not None"},
    "multi_head_attention": {
        "mask": "mask[:, None]",
        "fill": "-1e9",
        "mix": "w @ v",
        "merge": "merge_heads(z)",
    },
    "decode_step": {"matrices": "W_q, W_k, W_v, W_o", "keys": "np.append(K_cache, k, 2)"},
}
ROWS = "np.exp(x - x.max(1)[:, None]) / np.exp(x - x.max(1)[:, None]).sum(1)[:, None]"
FIRST_SLIPS = [
    ("scale_scores", "scores // np.sqrt(d_k)", "rounded-down"),
    ("attention_scores", "np.floor(Q @ K.T)", "rounded-down"),
    ("self_attention", {"scale": "Q @ K.T // K.shape[1] ** 0.5"}, "rounded-down"),
    ("scale_scores", "scores / 8", "fixed-scale"),
    ("scale_scores", "scores / 10", "constant-factor"),
    ("weighted_sum", "weights @ V / len(V)", "constant-factor"),
    ("self_attention", {"scale": "Q @ K.T / 10"}, "exponent-factor"),
    ("softmax", "np.exp(x - max(x)) / sum(np.exp(x - max(x)))", "one-row"),
    ("softmax", "[float(np.exp(v)) / np.exp(x).sum() for v in x]", "one-row"),
    ("softmax", f"({ROWS}).T", "swapped-axes"),
    ("softmax", f"({ROWS})[None]", "extra-axes"),
    ("softmax", "[np.exp(x - x.max()) / np.exp(x - x.max()).sum()]", "whole-matrix extra-axes"),
    ("softmax", ROWS.replace("x.max(1)[:, None]", "x[:, :1]"), "unstable"),
    ("weighted_sum", "(weights @ V).squeeze()", "lost-axes"),
    ("weighted_sum", "np.einsum('qk,vd->qd', weights, V)", "weights-unused"),
    ("attention_scores", "Q @ K.transpose(0, 2, 1)", "transpose-axes"),
    ("attention_scores", "np.tanh(Q @ K.T)", "unrecognised"),
    ("self_attention", {"scale": "Q @ K.T", "shares": "e / e.sum()"}, "no-scaling whole-matrix"),
]
SECOND_SLIPS = [
    ("masked_attention", {"keys": "K.transpose(0, 2, 1)"}, "fixed-axes"),
    ("masked_attention", {"keys": "np.transpose(K, (0, 1, 3, 2))"}, "fixed-axes"),
    ("masked_attention", {"keys": "K.swapaxes(1, 2)"}, "fixed-axes"),
    ("masked_attention", {"keys": "K.transpose(1, 0)"}, "one-item"),
    ("masked_attention", {"condition": "mask"}, "array-as-condition"),
    ("masked_attention", {"condition": "mask != None"}, "array-as-condition"),
    ("masked_attention", {"keys": "K.mT * 3"}, "exponent-factor"),
    ("softmax", "np.exp(x - max(x)) / sum(np.exp(x - max(x)))", "one-row"),
    ("causal_mask", "(1 - np.tri(n)) * -np.inf", "zero-times-infinity"),
    ("causal_mask", "np.tri(n)[None]", "extra-axes"),
    ("causal_mask", "np.triu(np.ones((1, 1, n, n)), 1)", "mask-inverted extra-axes"),
    ("padding_mask", "~is_word[:, None, None]", "mask-inverted padding-one-row"),
    ("split_heads", "X.reshape(b, n_heads, n, -1).swapaxes(1, 2)", "heads-before-words"),
    ("split_heads", "X.reshape(b, n, n_heads, -1).transpose(0, 2, 3, 1)", "swapped-axes"),
    ("merge_heads", "np.concatenate(heads, axis=-1)", "sentences-joined"),
    ("multi_head_attention", {"fill": "1e-9"}, "tiny-fill"),
    ("multi_head_attention", {"fill": "0"}, "mask-multiplied"),
    *[
        ("multi_head_attention", {"mask": mask, "merge": merge}, "mask-axis-misplaced")
        for mask in ("mask[None, None]", "mask[:, :, None]", "mask[..., None]")
        for merge in ("merge_heads(z)", "z.swapaxes(1, 2).reshape(X.shape)")
    ],
    ("multi_head_attention", {"mask": "mask[:, None, None]"}, "mask-axis-misplaced"),
    ("multi_head_attention", {"mix": "np.einsum('bhqk,bhvd->bhqd', w, v)"}, "weights-unused"),
    ("decode_step", {"keys": "np.concatenate([K_cache, x @ W_k], 2)"}, "new-key-not-split"),
    ("decode_step", {"keys": "np.concatenate([K_cache, k], 1)"}, "cache-wrong-axis"),
    ("decode_step", {"matrices": "W_q.T, W_k.T, W_v.T, W_o.T"}, "transposed-weights"),
]


def source(lesson, name, slip):
    body = BODIES[name]
    body = body.format(**RIGHT[name] | slip) if name in RIGHT else body.format(slip)
    return f"def {name}({', '.join(lesson.reference.definitions[name].parameters)}):\n    {body}"


@cache
def selfcheck_of(lesson):
    return runpy.run_path(str(ROOT / "assignments" / lesson.name / "en/selfcheck.py"))


def checked(lesson, name, code):
    selfcheck, variables = selfcheck_of(lesson), lesson.reference.rebound()
    exec(code, variables)
    question = selfcheck["SELFCHECK"].questions[name]
    return selfcheck["SELFCHECK"].examine(question, selfcheck["Namespace"](variables, {}))


@pytest.fixture(scope="module")
def second():
    with contextlib.closing(hidden_grader(SECOND.folder, ANYWHERE)) as grader:
        yield grader


SLIPS = [(LESSON, *each) for each in FIRST_SLIPS] + [(SECOND, *each) for each in SECOND_SLIPS]


@pytest.mark.parametrize(("lesson", "name", "slip", "ids"), SLIPS)
def test_the_selfcheck_names_a_slip(lesson, name, slip, ids):
    report = checked(lesson, name, source(lesson, name, slip))
    assert (report.state, report.mistakes) == ("wrong", ids.split())


@pytest.mark.slow
@pytest.mark.xdist_group("naming")
@pytest.mark.parametrize(("lesson", "name", "slip", "ids"), SLIPS)
def test_the_grader_names_a_slip(grader, second, lesson, name, slip, ids):
    notebook = lesson.sample_notebook(Sample(0, source(lesson, name, slip)))
    result = (grader if lesson is LESSON else second).grade(notebook)
    assert mistakes(result) == {name: ids.split()}


@settings(max_examples=40, derandomize=True, deadline=None, database=None)
@given(
    st.sampled_from(["r", "r.T", "r[None]", "r.ravel()", "r[:0]", "r.sum()", "r.squeeze()"]),
    st.sampled_from(["r * 0", "r * 1e308", "r * 1e-320", "r / 0", "-r", "r * np.nan", "r - 1"]),
)
@pytest.mark.filterwarnings("error")
def test_an_odd_result_gets_a_name_without_an_error_or_a_warning(shape, numbers):
    code = f"def softmax(x):\n    r = {ROWS}\n    r = {numbers}\n    return {shape}"
    report = checked(LESSON, "softmax", code)
    assert (report.state, bool(report.mistakes)) == ("wrong", True)


@pytest.mark.parametrize("name", RIGHT)
def test_the_slips_are_made_in_right_code(name):
    lesson = LESSON if name in LESSON.settings.questions else SECOND
    assert checked(lesson, name, source(lesson, name, {})).state == "right"


def test_a_symptom_comes_with_its_measure():
    def text(lesson, name, slip):
        return checked(lesson, name, source(lesson, name, slip)).text

    assert "The factor is 0.2 with" in text(LESSON, "scale_scores", "scores / 10")
    assert "`Q` to have 3 axes" in text(SECOND, "masked_attention", {"keys": "K.swapaxes(1, 2)"})
    assert "right with just `x: (3,)`" in text(
        LESSON, "softmax", "np.exp(x) / max(0, sum(np.exp(x)))"
    )
    joined = text(SECOND, "merge_heads", "np.concatenate(heads, axis=-1)")
    assert "has shape `(3, 4, 2)`, and should have `(1, 4, 6)`" in joined


def test_shapes_chosen_after_a_hidden_input_do_not_reach_the_page(grader):
    """The same error on the same line, first on the public inputs and then in the retry."""
    code = """
        calls = []
        def softmax(x):
            calls.append(x.shape)
            return x
        def self_attention(X, W_q, W_k, W_v):
            softmax(X)
            message = np.zeros(777 if (6, 4) in calls else 5)
            raise ValueError(message.ndim)
        def weighted_sum(weights, V):
            message = np.zeros(777)
            assert len(V) < 8 or message is None
            return weights @ V
    """
    result = grader.grade(solved(code))
    shown = values(result.questions["self_attention"].details)
    assert shown["line-shapes"] == {"shapes": "message: (5,)"}
    assert "on-hidden" in values(result.questions["weighted_sum"].details)
    assert "777" not in repr([mark.details for mark in result.questions.values()])


@pytest.mark.slow
@pytest.mark.parametrize("lesson", [LESSON, SECOND], ids=lambda lesson: lesson.name)
def test_what_passes_the_public_inputs_passes_the_hidden_ones(lesson):
    """For each mutant of the reference, and with each line's result squeezed."""
    judge, passed = HiddenJudge(lesson), {}
    for name, function in judge.key.functions.items():
        definition = lesson.reference.definitions[name]
        sources = [each.source for each in mutants_of(definition)]
        for line in definition.secret_lines:
            target, _, value = line.partition("#")[0].partition(" = ")
            for change in ("np.squeeze({})", "np.atleast_2d(np.squeeze({}))"):
                changed = f"{target} = {change.format(value)}"
                sources.append(definition.source.replace(line, changed))
        for code in sources:
            variables = lesson.reference.rebound()
            exec(code, variables)
            probes = judge.key.probes(name)
            outcomes = Namespace(variables, {}).call(function, [each.args for each in probes])
            right = [np.all(p.right_results(o)) for p, o in zip(probes, outcomes, strict=True)]
            if all(right[: len(function.probes)]):
                passed[code] = all(right)
    assert passed
    assert [code for code, right in passed.items() if not right] == []


@pytest.mark.slow
def test_a_sample_filed_under_a_vague_id_verifies_when_it_is_named_better(tmp_path):
    folder = tmp_path / "mine"
    scaffold(folder)
    sample = '[{}]\nscore = 2\nmistakes.center = ["{}"]\ncode = "def center(x): return {}"\n'
    centred = "(x - x.mean(1, keepdims=True))"
    filed = [
        ("halved", "unrecognised", f"{centred} / 2"),
        ("turned", "wrong-shape", f"{centred}.T"),
        ("exact", "constant-factor", f"{centred} / 3"),
        ("misfiled", "overall-mean", f"{centred} / 2"),
        ("known", "unrecognised", "x - x.mean()"),
    ]
    (folder / "samples/more.toml").write_text("".join(sample.format(*each) for each in filed))
    said = run("verify", folder).stdout
    assert [name for name, _, _ in filed if f"{name} gets" in said] == ["misfiled", "known"]


def test_a_bad_pattern_for_an_error_is_reported(tmp_path):
    folder = shutil.copytree(LESSON.folder, tmp_path / "mine")
    edit(folder / "mistakes.toml", r"\[elementwise\]", '[elementwise]\nerrors.project = "("')
    with pytest.raises(UserError, match="line 7: bad pattern"):
        HiddenJudge(Assignment(folder)).known_mistakes("project")
