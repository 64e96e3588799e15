"""The first assignment's numbers and its shelf of samples. `verify` grades the samples."""

import re
from collections import Counter

import numpy as np
import pytest
import scipy.special
from hypothesis import given, settings
from hypothesis import strategies as st
from support import LESSON, SAMPLES

from autograder import SHIPPED
from autograder.formats.lesson.assignment import shipped_names
from autograder.selfcheck.kinds.choice import ChoiceQuestion
from autograder.selfcheck.kinds.ordering import OrderingQuestion

REFERENCE = LESSON.reference.variables
PROMISED = """
    not-attempted no-return raised wrong-shape not-finite rounded ignores-arguments wrong-order
    elementwise unrecognised wrong-weights transposed-weights weights-first keys-queries-swapped
    missing-transpose transposed-queries same-matrix-twice scaled-early no-scaling divided-by-dk
    multiplied-by-sqrt half-dk fixed-scale sqrt-of-tokens sqrt-of-model-width sqrt-of-value-width
    scaled-after-softmax wrong-axis whole-matrix no-keepdims no-exp max-in-numerator-only unstable
    global-max clipped transposed-attention values-first keys-as-values inputs-as-values
    no-softmax softmax-twice
"""


def test_the_worked_example():
    output, weights = REFERENCE["self_attention"](
        *(REFERENCE[n] for n in ("X", "W_q", "W_k", "W_v"))
    )
    expected_weights = [
        [0.31359894, 0.35006362, 0.33633743],
        [0.30087237, 0.34956382, 0.34956382],
        [0.29768479, 0.35817982, 0.34413539],
    ]
    expected_output = [
        [0.31093940, 0.25997455, 0.27228657, 0.44092668],
        [0.31460744, 0.26017447, 0.27478191, 0.44469467],
        [0.31814851, 0.25672807, 0.27628103, 0.44651255],
    ]
    np.testing.assert_allclose(weights, expected_weights, atol=1e-8, rtol=0)
    np.testing.assert_allclose(output, expected_output, atol=1e-8, rtol=0)


@settings(max_examples=50, derandomize=True, deadline=None)
@given(st.tuples(*[st.integers(1, 9)] * 4), st.integers(0, 999), st.sampled_from([1, 30]))
def test_the_reference_agrees_with_scipy(sizes, seed, spread):
    n, d_model, d_k, d_v = sizes
    normal = np.random.default_rng(seed).normal
    x = normal(0, spread, (n, d_model))
    w_q, w_k, w_v = (normal(size=(d_model, width)) for width in (d_k, d_k, d_v))
    weights = scipy.special.softmax(np.einsum("id,dk,je,ek->ij", x, w_q, x, w_k) / d_k**0.5, 1)
    got = REFERENCE["self_attention"](x, w_q, w_k, w_v)
    np.testing.assert_allclose(got[1], weights, atol=1e-9)
    np.testing.assert_allclose(got[0], np.einsum("ij,jd,dv->iv", weights, x, w_v), atol=1e-7)


def test_each_mistake_has_two_samples():
    codes = {each.code: each for each in SAMPLES.values()}
    named = Counter(m for each in codes.values() for ids in each.mistakes.values() for m in ids)
    assert [mistake for mistake in PROMISED.split() if named[mistake] < 2] == []


@pytest.mark.parametrize(
    ("text", "letters"),
    [
        *[(text, "B") for text in ("b", " B ", "B)", "(b).", "Option B", "B - queries and keys")],
        *[(text, "B") for text in ("b) d_k", "The answer is B", "Svaret er B", "B. A fine one")],
        *[(text, "") for text in ("B. or maybe A", "B: no wait, D", "b or a", "not B")],
        *[(text, "") for text in ("", "E", "AB", "A or B", "A) this or B) that", "A good one")],
        *[(text, "A") for text in ("A since it scales", "a as it is", "A is right", "A siden det")],
        *[(text, "A") for text in ("A the rows add up", "A because it is not wrong")],
        *[(text, "B") for text in ("B since it scales", "B is right since it is not large")],
        *[(text, "B") for text in ("B: not saturating it", "B - no value is used", "B er riktig")],
        *[(text, "B") for text in ("B. False peaks vanish", "B scores do not use values")],
        *[(text, "B") for text in ("B) makes softmax not saturate", "B gir ikke store tall")],
        *[(text, "") for text in ("B doesn't make sense", "B kan ikke stemme", "B is a wrong one")],
        *[(text, "") for text in ("B is wrong", "B is clearly not it", "B isn't right", "B? No.")],
        *[(text, "") for text in ("B can't be", "B cannot be right", "(B) incorrect", "B er feil")],
        *[(text, "") for text in ("B stemmer ikke", "B: wrong since it is", "A is wrong")],
    ],
)
def test_reading_a_choice(text, letters):
    assert ChoiceQuestion("q", {}, 1, "ABCD").read(text) == letters


@pytest.mark.parametrize(
    ("text", "letters"),
    [
        *[(text, "CAB") for text in ("C, A, B", "cab", "1. C 2. A 3. B", "first C → A, then B")],
        *[(text, "") for text in ("C, A", "CABB", "CAD", "3, 1, 2")],
    ],
)
def test_reading_an_ordering(text, letters):
    assert OrderingQuestion("q", {}, 1, "ABC").read(text) == letters


@pytest.mark.parametrize(
    ("text", "letters"),
    [
        ("først B, så E, D, A og til slutt C", "BEDAC"),
        ("Først b, deretter e, etter det d, så a og til sist c.", "BEDAC"),
        ("Start with B, followed by E, next D, after that A, and C last", "BEDAC"),
        ("Rekkefølgen er B-E-D-A-C", "BEDAC"),
        ("til slutt C, men først B, E, D, A", ""),
        ("first B, second E, third D, fourth A, fifth C", "BEDAC"),
        ("B and E first, and finally D, A, C", "BEDAC"),
        ("B second, E first, D third, A fourth, C last", ""),
        ("last C, first B, E, D, A", ""),
        ("E after B, then D, A, C", ""),
    ],
)
def test_reading_an_ordering_in_words(text, letters):
    assert OrderingQuestion("q", {}, 1, "ABCDE").read(text) == letters


def test_the_lesson_explains_the_words_of_its_questions():
    for language, words in {"en": ("saturate", "gradient"), "nb": ("mettet", "gradient")}.items():
        text = (LESSON.folder / f"lesson.{language}.md").read_text("utf-8")
        assert all(f"**{word}" in text.partition("{{ answer_1 }}")[0] for word in words)


@pytest.mark.parametrize("name", shipped_names())
def test_in_norwegian_poeng_means_marks_and_nothing_is_stilted(name):
    files = "lesson.nb.md", "mistakes.toml", "assignment.toml"
    text = "".join((SHIPPED / name / file).read_text("utf-8") for file in files)
    assert re.findall(r"(?<!\d )\b\w*poeng\w*", text, re.IGNORECASE) == []
    stilted = (
        r"godt for|\*\* Like prikk|1\.000|eksponentialen|funnet på|trekkes du|max-en|av en form"
    )
    assert re.findall(stilted, text, re.IGNORECASE) == []
