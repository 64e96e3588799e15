"""A question in doubt gets no score on any platform, and a person is asked for."""

import base64
import json

import pytest
from msgspec.structs import replace
from platforms.common import POINTS, observation
from support import LESSON, solved

from autograder.model.results import Mark, Result
from autograder.model.submissions import Student, Submission
from autograder.platforms.classroom50 import run as classroom50
from autograder.platforms.github import run as github
from autograder.platforms.gradescope.run import results_file
from autograder.platforms.provisional import feedback_on

REASON = "It uses <syntax> of Python 3.99."


def feedback(doubt, language="en"):
    marks = {name: Mark(points, points, public={"public": True}) for name, points in POINTS.items()}
    if doubt:
        marks["softmax"] = replace(marks["softmax"], score=0, doubt=doubt)
    submission = Submission(Student(""), notebook=solved(language=language))
    return feedback_on(LESSON.public, submission, language, Result(marks))


@pytest.mark.parametrize("language", ["en", "nb"])
@pytest.mark.parametrize("doubt", ["", REASON])
def test_github_reports_no_points(tmp_path, monkeypatch, capsys, doubt, language):
    monkeypatch.setattr(github, "check", lambda _: feedback(doubt, language))
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", str(tmp_path / "summary"))
    monkeypatch.setenv("GITHUB_OUTPUT", str(tmp_path / "output"))
    assert github.main() == (2 if doubt else 0)
    result = json.loads(base64.b64decode((tmp_path / "output").read_text().partition("=")[2]))
    scores = {test["name"]: test["score"] for test in result["tests"]}
    assert scores == POINTS | ({"softmax": None} if doubt else {})
    assert (result["status"], result["max_score"]) == (("error", 0) if doubt else ("pass", 100))
    log, summary = capsys.readouterr().out, (tmp_path / "summary").read_text("utf-8")
    asks = observation("platform-doubt", language)
    assert [asks in log, asks in summary, "&lt;syntax&gt;" in summary] == [bool(doubt)] * 3
    assert ("Points 100/100" in log, "::notice" in log) == (not doubt, not doubt)


@pytest.mark.parametrize("doubt", ["", REASON])
def test_classroom_50_collects_no_score(tmp_path, monkeypatch, capsys, doubt):
    monkeypatch.setattr(classroom50, "check", lambda _: feedback(doubt))
    monkeypatch.chdir(tmp_path)
    assert classroom50.main() == (2 if doubt else 0)
    assert (tmp_path / "result.json").exists() == (not doubt)
    assert (observation("platform-doubt") in capsys.readouterr().out) == bool(doubt)


@pytest.mark.parametrize("in_public_run", [False, True])
def test_gradescope_leaves_that_question_open_and_scores_the_others(capsys, in_public_run):
    results = results_file(feedback(REASON * in_public_run), feedback(REASON))
    later = [test for test in results["tests"] if test["visibility"] == "after_published"]
    tests = dict(zip(POINTS, later, strict=True))
    assert {name: x.get("score") for name, x in tests.items()} == POINTS | {"softmax": None}
    assert "a person must give the score" in tests["softmax"]["name"]
    assert f"softmax: {REASON}" in capsys.readouterr().out
    # What the hidden run has found could tell of hidden inputs, so it is for staff only.
    assert (REASON in str(results)) == in_public_run
    assert (observation("platform-doubt") in results["output"]) == in_public_run
