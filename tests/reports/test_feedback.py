"""The student's page, in real Chromium."""

import re

import msgspec
import pytest
from chromium import browser, visit  # noqa: F401
from support import LESSON, solved

from autograder.authoring.leaks import find_leaks
from autograder.checks.messages import Message
from autograder.model.phrases import LANGUAGES, engine_phrases
from autograder.model.results import FinalGrade, Override, Record
from autograder.reports.feedback import render_feedback

MARKUP = '</pre><img src=x onerror="alert(1)"><script>alert(2)</script>{{ 7 * 7 }}{cell}'
MISTAKEN = f"""
def attention_scores(Q, K):
    raise ValueError({MARKUP!r} + "w" * 150)

def softmax(x):
    e = np.exp(x - x.max(axis=0))  # {MARKUP}
    return e / e.sum(axis=0)

answer_2 = "A"
"""


def grade(result, language="en", **overrides):
    fields = {"student": "x", "name": MARKUP, "status": "graded", "assignment": LESSON.name}
    record = Record(**fields, language=language, **msgspec.structs.asdict(result))
    return FinalGrade(record, overrides)


@pytest.mark.parametrize(("width", "scheme"), [(1100, "light"), (360, "dark")])
def test_the_page(grader, visit, tmp_path, width, scheme):  # noqa: F811
    given = grade(
        grader.grade(solved(MISTAKEN)), softmax=Override(12.5, "Suspected copying", message=MARKUP)
    )
    (tmp_path / "x.html").write_text(render_feedback(LESSON.public, given), "utf-8")
    page = visit(tmp_path / "x.html", viewport={"width": width, "height": 700}, color_scheme=scheme)
    assert page.inner_text("h1") == MARKUP
    assert page.inner_text("#total") == "77.5 of 100 points"
    assert "Suspected" not in page.content()
    assert page.inner_text(".comment") == MARKUP
    assert page.locator("img, script").count() == 0
    assert f"ValueError: {MARKUP}" in page.inner_text("#q-attention_scores")
    softmax = page.inner_text("#q-softmax")
    for words in ("down each column", "The automatic score was 0.", f"# {MARKUP}", "chase", "≠"):
        assert words in softmax
    assert "What goes wrong is in attention_scores, softmax" in page.inner_text("#q-self_attention")
    assert "Softmax does that" in page.inner_text("#q-answer_2")
    assert page.evaluate("document.documentElement.scrollWidth") <= width


def test_a_picture_says_which_result_it_shows(grader):
    code = "def self_attention(X, W_q, W_k, W_v):\n    Q, K, V = project(X, W_q, W_k, W_v)\n"
    code += "    w = softmax(Q @ K.T)\n    return w @ V, w"
    page = render_feedback(LESSON.public, grade(grader.grade(solved(code))))
    assert "Your “weights” on the worked example" in page


def test_the_page_for_a_blank_notebook_gives_nothing_away(grader):
    page = render_feedback(LESSON.public, grade(grader.grade(solved(blank=True)), "nb"))
    assert "0 av 100 poeng" in page
    assert find_leaks(grader.judge, {"page": page}) == []


def test_an_ungraded_student_gets_the_reason_and_not_our_traceback():
    fields = {"student": "x", "assignment": LESSON.name, "language": "en", "fault": "Traceback"}
    record = Record(**fields, status="grader-error", reason=Message("grader-error"))
    page = render_feedback(LESSON.public, FinalGrade(record))
    assert ("Not graded" in page, "Traceback" in page) == (True, False)


def test_the_engine_has_every_message_in_both_languages():
    for name, phrase in engine_phrases().items():
        assert tuple(phrase.text) == LANGUAGES, name
        english, norwegian = (
            (bool(words.hint), set(re.findall(r"\{\w+\}", words.observation + words.hint)))
            for words in phrase.text.values()
        )
        assert english == norwegian, name
