"""A student edits the notebook that came back with our feedback in it, and hands it in again."""

import json

import pytest
from lms import canvas_delivers
from written_support import RIGHT, WRONG, Marker, grade_class, handed_in

from autograder.files.notebook_cells import without_feedback

UPLOAD = "testkari_4021_{}_a.ipynb".format


def as_jupyter_saves(cell, number):
    return cell


def as_colab_saves(cell, number):
    source = "".join(cell["source"]).splitlines(keepends=True)
    return cell | {"metadata": cell["metadata"] | {"id": f"Xy{number}"}, "source": source}


def without_metadata(cell, number):
    return cell | {"metadata": {}}


@pytest.fixture
def returned(course):
    """The notebook that Kari gets back, with her wrong code mended."""
    grade_class(course, {UPLOAD(7): handed_in("The variance grows.", "It climbs.", code=WRONG)})
    ada = Marker(course)
    ada.mark("4021", "why", score=3, message="Nearly")
    ada.mark("4021", "picture", score="full")
    notebook = json.loads(canvas_delivers(course, {"7": ["4021"]})["4021"])
    for cell in notebook["cells"]:
        cell["source"] = "".join(cell["source"]).replace(WRONG, RIGHT)
    (course.folder / "class" / UPLOAD(7)).unlink()
    return notebook


@pytest.mark.parametrize("save", [as_jupyter_saves, as_colab_saves, without_metadata])
def test_the_marks_stand_and_the_next_feedback_has_only_the_new_verdict(course, returned, save):
    returned["cells"] = [save(cell, number) for number, cell in enumerate(returned["cells"])]
    assert grade_class(course, {UPLOAD(8): json.dumps(returned)}) == 0
    assert course.totals == {"4021": "9"}
    again = canvas_delivers(course, {"8": ["4021"]})["4021"].decode()
    assert ("9 of 10" in again, "5 of 10" in again, "0 of 4" in again) == (True, False, False)
    assert again.count("Nearly") == 1


def test_what_a_student_types_into_a_feedback_cell_is_part_of_their_answer(course, returned):
    next(x for x in returned["cells"] if "Nearly" in x["source"])["source"] += "\n\nIt saturates."
    assert grade_class(course, {UPLOAD(8): json.dumps(returned)}) == 1
    ada = Marker(course)
    assert "It saturates." in ada.get(ada.answer_of("4021", "why"))
    ada.mark("4021", "why", score="full")
    again = canvas_delivers(course, {"8": ["4021"]})["4021"].decode()
    assert ("It saturates." in again, "Nearly" in again) == (True, False)


def test_a_students_own_quotation_is_not_taken_for_feedback():
    assert without_feedback(text := " <blockquote>Attention is all</blockquote>") == text
