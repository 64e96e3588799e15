"""Written questions as Otter marks them out, whose points the instructor gives."""

import html
import json
import re
import shutil
from pathlib import Path

import pytest
from course import worth
from gradebook_support import read_csv, record
from homework import ok_test, write_homework, zipped
from lms import canvas_delivers
from msgspec.structs import replace
from support import run
from written_support import Marker, block, code, text, words

from autograder.gradebook.opening import read_gradebook
from autograder.model.assignment import Scale
from autograder.model.results import FinalGrade, Mark
from autograder.model.written import WrittenMark
from autograder.review.refreshing import refresh

ONE = "**Question 1.2.** Why is the mean of the sample so far from its median? **(3 Points)**"
TWO = "**Question 1.3.** Why is the mean of the sample so far from its mode?"
BLANK = "_Type your answer here, replacing this text._"


def notebook(*blocks):
    data = json.loads(worth(100))
    data["cells"] += [cell for cells in blocks for cell in cells]
    return json.dumps(data)


def grade(course, **students):
    course.write({f"class/{name}.ipynb": notebook(*own) for name, own in students.items()})
    assert course.grade("class") == 0
    return Marker(course)


def offered(ada):
    """The common blocks on the first page, each with its name in the form, title and points."""
    page = ada.get("/").partition('id="rare"')[0].partition('id="points"')[0]
    fields = (re.findall(rf'name="{x}" value="(.*?)"', page) for x in ("block", "title", "points"))
    return [tuple(map(html.unescape, row)) for row in zip(*fields, strict=True)]


def give(ada, *points):
    names, titles, _ = zip(*offered(ada), strict=True)
    return ada.post("/blocks", block=list(names), title=list(titles), points=list(points))


def answer(ada, student, question):
    return words(ada.get(ada.answer_of(student, question)).partition('id="answer"')[2])


@pytest.fixture
def ada(course):
    usual = {name: [block(ONE, f"{name} one"), block(TWO, BLANK)] for name in ("a", "b", "c", "d")}
    return grade(course, **usual, own=[block("**Question 9.** Mine (50 points)", "Yes")])


def test_blocks_count_only_once_the_instructor_gives_them_points(course, ada):
    assert set(course.totals.values()) == {"100"}
    assert "2 written questions without points" in course.said
    assert course.run("export", "otter") == 0 and "without points" in course.said
    assert [row[1:] for row in offered(ada)] == [("Question 1.2", "3"), ("Question 1.3", "")]
    assert "from 0 to" in give(ada, "3", "-1")
    assert give(ada, "2,5", "0") == ""
    ada.mark("a", "written_1_2", score="full")
    assert course.grade() == 0 and "without points" not in course.said
    assert course.totals == {"a": "102.5", "b": "", "c": "", "d": "", "own": ""}
    assert [x for x in course.rows["a"] if "written" in x] == ["written_1_2"]
    for points, total in (("0", "100"), ("4", "104")):
        assert ada.post("/points", question="written_1_2", title="Skew", points=points) == ""
        assert (refresh(course.out), course.totals["a"]) == ([], total)


def test_no_notebook_changes_the_questions_or_holds_up_the_others(course, ada):
    give(ada, "3", "1")
    ada.mark("a", "written_1_2", score=1)
    ada.mark("a", "written_1_3", score=0)
    grade(course, own=[block(f"Question {n}", "x") for n in range(300)])
    assert offered(ada) == [] and "without points" not in course.said
    assert course.run("export", "otter") == 0
    assert "a.ipynb" in course.page("final_grades.csv")
    assert {row["max_total"] for row in course.rows.values()} == {"104"}


def test_an_answer_is_found_whatever_was_done_to_its_block(course, ada):
    give(ada, "3", "1")
    second = block(TWO, "Second")
    shared_cell = text(f"<!--END QUESTION-->\n\n<!-- begin question -->\n{TWO}")
    grade(
        course,
        swapped=[second, block(ONE, "First")],
        joined=[block(ONE, "First")[:-1], [shared_cell], second[1:]],
        unended=[block(ONE, "First")[:-1], second],
        appended=[block(f"{ONE}\n\nFirst"), second],
        mended=[block(ONE.replace("sample", "samples"), "First"), second],
        twice=[block(ONE, BLANK), block(ONE, code("First")), second],
        deleted=[second],
    )
    for student in ("swapped", "joined", "unended", "appended", "mended", "twice"):
        first = answer(ada, student, "written_1_2")
        assert "First" in first and "Second" not in first, student
        assert "Second" in answer(ada, student, "written_1_3")
    assert "markers around this question are gone" in answer(ada, "deleted", "written_1_2")
    assert "the same from 4 students" in answer(ada, "a", "written_1_3")
    assert "is blank" in answer(ada, "a", "written_1_3")


def test_questions_with_one_prompt_are_told_apart_by_their_order(course):
    both = [block("Explain.", "First"), block("Explain.", "Second")]
    ada = grade(course, a=both, b=both, c=both[1:])
    give(ada, "1", "")
    give(ada, "1")
    assert "First" not in answer(ada, "a", "written_2") and "First" in answer(ada, "a", "written_1")
    assert "not in the notebook as often as in the handout" in answer(ada, "c", "written_1")


def test_returned_feedback_stands_under_the_answer(course):
    course.write({"class/testkari_4021_7_a.ipynb": notebook(block(ONE, "Mine"), block(TWO, "x"))})
    course.grade("class")
    give(ada := Marker(course), "3", "0")
    ada.mark("4021", "written_1_2", score=2, message="<b>Nearly</b>")
    (returned,) = canvas_delivers(course, {"7": ["4021"]}).values()
    sources = ["".join(cell["source"]) for cell in json.loads(returned)["cells"]]
    under = sources[sources.index("Mine") + 1]
    assert "2 of 3 points" in under and "&lt;b&gt;Nearly" in under
    assert b"Ada" not in returned


def test_written_points_come_on_top_of_otters_scale():
    graded = record("kari", {"softmax": 0}, scale=Scale(out_of=10, threshold=0.8))
    graded.questions["essay"] = Mark(1, 90, written=WrittenMark("marked"))
    assert (FinalGrade(graded).total, graded.maximum) == (11, 100)


@pytest.mark.slow
def test_an_otter_assignment_from_its_zip_to_the_export(course):
    hidden = {"code": ">>> mean\n987654", "hidden": True}
    tests = {"q1": ok_test("q1", ">>> mean > 0\nTrue", hidden)}
    package = zipped(write_homework(course.folder / "autograder", tests, points_possible=10))
    for name, mean in (("kari", 987654), ("ola", 5)):
        plot = code("mean", {"image/png": f"{mean:A<8}"})
        cells = [code(f"mean = {mean}"), *block(ONE, r"As $\bar{x}$ shows:", plot)]
        course.write({f"class/{name}.ipynb": json.dumps({"cells": cells})})
    done = run("grade", "class", "--assignment", package, cwd=course.folder)
    assert "1 written question without points" in done.stdout, done.stderr
    give(ada := Marker(course), "3")
    shown = ada.get(ada.answer_of("ola", "written_1_2"))
    assert "<mover" in shown and "base64,5AAAAAAA" in shown
    assert "987654" in ada.page_of("ola")
    ada.mark("ola", "written_1_2", score=2)
    assert course.run("export", "otter") == 0 and "kari: written_1_2 is not marked" in course.said
    assert course.totals["ola"] == "7"
    sent = read_csv(course.out / "final_grades.csv")
    assert [row["total_points_earned"] for row in sent] == ["4.0", "2.5"]  # raw, as in Otter
    assert refresh(course.out) == [] and "987654" not in course.page("feedback/ola.html")


@pytest.mark.parametrize("kind", ["lesson", "otter"])
def test_answers_have_the_digests_that_an_earlier_release_stored(tmp_path, kind):
    stored = Path(__file__).parents[1] / "released" / "0.2.0" / kind / "graded"
    book = read_gradebook(shutil.copytree(stored, tmp_path / "graded"))
    attempts = [each for own in book.attempts.values() for each in own]
    then = [each.blocks for each in attempts]
    assert all(then)
    assert [book.written.blocks(replace(each, blocks=None)) for each in attempts] == then
