"""`undo` removes attempts and frees their numbers. No mark or message is lost or moved by that."""

import pytest
from written_support import RIGHT, Marker, grade_class, handed_in, words

from autograder.review.refreshing import refresh


@pytest.fixture
def ada(course):
    """A marker of a class in which Kari and Ola have the same answer, and Per has another."""
    hand_in(course, kari="First.", ola="First.", per="Other.")
    course.override("*,picture,0")
    return Marker(course)


def hand_in(course, code=RIGHT, **answers):
    """Grade only these students' notebooks. Each has 4 automatic points."""
    for old in course.folder.glob("class/*"):
        old.unlink()
    grade_class(course, {f"{x}.ipynb": handed_in(why, code=code) for x, why in answers.items()})


def mark_of(course, student):
    assert refresh(course.out) == []
    return course.rows[student]["why"]


def test_a_mark_given_to_an_undone_copy_of_an_attempt_stays_with_the_answer(course, ada):
    ada.mark("kari", "why", score=2.5)
    ada.mark("kari", "why", score=0)
    hand_in(course, kari="Second.")
    assert ada.on_student("kari", "count", attempt=1, source="kari.ipynb") == ""
    ada.mark("kari", "why", score=2.5, message="Corrected")
    course.run("undo")
    assert mark_of(course, "kari") == "2.5"
    assert "changed since Ada gave it 2.5" in words(ada.get(ada.answer_of("kari", "why")))
    assert "Corrected" in course.page("feedback/kari.html")


def test_a_mark_given_to_an_undone_attempt_with_the_same_answer_stays(course, ada):
    hand_in(course, code=f"{RIGHT}  # tidied", per="Other.")
    ada.mark("per", "why", score=3, message="See me")
    course.run("undo")
    assert (mark_of(course, "per"), "See me" in course.page("feedback/per.html")) == ("3", True)


def test_a_mark_and_its_message_return_with_work_that_gets_another_number(course, ada):
    ada.mark("per", "why", score=1)
    hand_in(course, per="Second.")
    ada.mark("per", "why", score=3, message="See me")
    course.run("undo")
    assert mark_of(course, "per") == "1"
    hand_in(course, liv="New.", per="Second.")
    assert (mark_of(course, "per"), "See me" in course.page("feedback/per.html")) == ("3", True)


def test_a_classmate_who_gets_an_undone_attempts_number_does_not_get_its_mark(course, ada):
    ada.mark("kari", "why", score=1)
    ada.mark("per", "why", score=4)
    hand_in(course, per=None)
    ada.mark("per", "why", score=4, message="For Per")
    open_in_a_tab = ada.answer_of("per", "why")
    course.run("undo")
    hand_in(course, kari=None)
    assert ada.send(open_in_a_tab, seen=0, score=4).status_code == 422
    assert mark_of(course, "kari") == "1"
    assert "For Per" not in course.page("feedback/kari.html")


def test_a_mark_from_an_equal_answer_is_kept_by_an_attempt_with_a_reused_number(course, ada):
    hand_in(course, liv="New.", pia="Newer.")
    ada.mark("per", "why", score=3)
    course.run("undo")
    hand_in(course, una="Other.")
    hand_in(course, una=None)
    assert mark_of(course, "una") == "3"


def test_the_earlier_mark_is_the_one_that_the_student_had_last(course, ada):
    ada.mark("kari", "why", score=0)
    hand_in(course, kari="Second.")
    ada.mark("ola", "why", score=2.5)
    assert mark_of(course, "kari") == "0"
    course.run("undo")
    assert mark_of(course, "kari") == "2.5"
    hand_in(course, kari="Third.")
    assert mark_of(course, "kari") == "2.5"
    ada.mark("kari", "why", score=1)
    hand_in(course, kari="First.")
    hand_in(course, kari="Fourth.")
    assert mark_of(course, "kari") == "2.5"
