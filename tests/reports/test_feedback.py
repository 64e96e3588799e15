"""The student's page, in real Chromium."""

import json
import re

import nbformat
import pytest
from chromium import browser, visit  # noqa: F401
from nbconvert.filters import markdown2html
from support import LESSON, solved

from autograder.formats.lesson.authoring.leaks import find_leaks
from autograder.formats.lesson.authoring.notebooks import notebook_text
from autograder.model.phrases import LANGUAGES, engine_phrases
from autograder.model.results import CaseResult, FinalGrade, Mark, Override, Record, Result
from autograder.reports.feedback import render_feedback
from autograder.reports.returned import returned_file
from autograder.selfcheck.messages import Message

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
    record = Record(**fields, language=language, **result.for_record())
    return FinalGrade(record, overrides)


@pytest.mark.parametrize(("width", "scheme"), [(1100, "light"), (360, "dark")])
def test_the_page(grader, visit, tmp_path, width, scheme):  # noqa: F811
    given = grade(
        grader.grade(solved(MISTAKEN)), softmax=Override(12.5, "Suspected copying", message=MARKUP)
    )
    (tmp_path / "x.html").write_text(render_feedback(LESSON.public, given), "utf-8")
    page = visit(tmp_path / "x.html", viewport={"width": width, "height": 700}, color_scheme=scheme)
    assert page.inner_text("h1") == MARKUP
    assert page.inner_text("#student") == "Id: x"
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


def test_a_norwegian_page_fits_a_small_phone(grader, visit, tmp_path):  # noqa: F811
    given = grade(grader.grade(solved(MISTAKEN, language="nb")), "nb")
    (tmp_path / "x.html").write_text(render_feedback(LESSON.public, given), "utf-8")
    page = visit(tmp_path / "x.html", viewport={"width": 320, "height": 700})
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    overflow = "cards => cards.map(card => card.scrollWidth - card.clientWidth)"
    assert set(page.locator(".card").evaluate_all(overflow)) == {0}


def test_text_stays_text_in_a_returned_notebook(grader, visit, tmp_path):  # noqa: F811
    message, notebook = f"{MARKUP}\n\n# $x$ *y* `z` \\(w\\)", solved(MISTAKEN)
    given = grade(grader.grade(notebook), softmax=Override(message=message))
    own = notebook_text(LESSON.name, notebook).encode()
    cells = json.loads(returned_file(LESSON.public, [given], ".ipynb", own))["cells"]
    html = "".join(markdown2html(cell["source"]) for cell in cells if cell["metadata"])
    (tmp_path / "x.html").write_text(html, "utf-8-sig")
    page = visit(tmp_path / "x.html")
    assert page.locator("img, script, h1").count() == 0
    assert page.inner_text(".comment") == message
    assert f"ValueError: {MARKUP}" in page.inner_text("body")


def test_otter_s_feedback_goes_under_its_check_and_keeps_hidden_cases_hidden():
    cases = [
        CaseResult("q1 - 1", False, report="Expected 3", error="for staff"),
        CaseResult("q1 - 2", False, True, False, "a hidden input", "for staff"),
    ]
    marks = {"q1": Mark(0, 2, cases=cases), "q10": Mark(1, 1), "deleted": Mark(0.5, 1)}
    sources = ["q1 = 2", 'grader.check("q1")', "grader.check('q10')", '# grader.check("q1")']
    own = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, sources)))
    text = returned_file(LESSON.public, [grade(Result(marks))], ".ipynb", json.dumps(own).encode())
    top, *cells = (cell.source for cell in nbformat.reads(text.decode(), 4).cells)
    assert [cells[n] for n in (0, 1, 3, 5)] == sources
    assert "1.5 of 4 points" in top and "<strong>✗ deleted · 0.5 of 1" in top
    assert "Expected 3" in cells[2] and "q10 · 1 of 1" in cells[4]
    assert b"hidden input" not in text and b"for staff" not in text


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


def test_the_page_explains_its_signs_and_does_not_contradict_itself(grader, visit, tmp_path):  # noqa: F811
    for language, words in {
        "en": ("Try this: Try", "Try it: change", "Try this:", "≠ marks", "No total yet"),
        "nb": ("Prøv dette: Prøv", "Prøv selv: endre", "Prøv dette:", "≠ står", "Ingen samlet"),
    }.items():
        given = grade(grader.grade(solved(f"{MISTAKEN}answer_3 = 'A'")), language)
        given.record.status, given.record.reason = "unmatched", Message("unmatched")
        (tmp_path / "x.html").write_text(render_feedback(LESSON.public, given), "utf-8")
        page = visit(tmp_path / "x.html")
        doubled, own_lead, lead, legend, headline = words
        assert doubled not in page.inner_text("main")
        assert own_lead in page.inner_text("#q-answer_3")
        assert lead in page.inner_text("#q-softmax") and legend in page.inner_text("#q-softmax")
        assert page.inner_text("#total").startswith(headline)
