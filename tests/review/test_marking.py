"""Written answers, from the notebooks through the app to the totals."""

import json

import pytest
from course import canvas_sheet
from support import edit
from written_support import (
    HERE,
    WRONG,
    Marker,
    code,
    copy_written,
    grade_class,
    handed_in,
    stored_marks,
    tree,
    words,
)

from autograder.review.refreshing import refresh

SHEET = canvas_sheet(*((name, n, n) for n, name in enumerate(["kari", "ola", "per"], 1)))
SHEET = SHEET.replace(",100", ",10")


@pytest.fixture
def ada(course):
    files = {
        "user1.ipynb": handed_in("The variance grows."),
        "user2.ipynb": handed_in("It is *faster*.", code=WRONG),
        "user3.ipynb": handed_in("The variance grows.\n"),
    }
    course.write({"sheet.csv": SHEET})
    assert grade_class(course, files) == 0
    marker = Marker(course)
    marker.mark("user1", "picture", score=0)  # All three left it blank.
    return marker


def totals(course):
    assert refresh(course.out) == []
    return course.totals


def test_nobody_has_a_total_or_is_exported_until_their_answers_are_marked(course, ada):
    assert "3 students have no total" in course.said
    assert totals(course) == {"user1": "", "user2": "", "user3": ""}
    assert course.export("canvas", "sheet.csv") == {}
    ada.mark("user2", "why", items=[2], message="Why would it be?")
    assert totals(course) == {"user1": "", "user2": "1", "user3": ""}
    assert [course.rows["user1"][x] for x in ("why", "picture", "max_total")] == ["", "0", "10"]
    assert "why is not marked" in course.rows["user1"]["reason"]
    assert course.export("canvas", "sheet.csv") == {"2": 1}
    assert "user1: why is not marked" in course.said
    assert "Not marked yet" in course.page("feedback/user1.html")
    page = words(course.page("feedback/user2.html"))
    assert "+1 Says that large scores push" in page and "Why would it be?" in page
    assert "Ada" not in page and "variance grows with" not in page and "undoes the" not in page


def test_equal_answers_share_a_mark_also_with_one_who_comes_later(course, ada):
    assert "the same from 2 students" in ada.get(ada.answer_of("user1", "why"))
    ada.mark("user1", "why", items=[1, 3])
    grade_class(course, {"user4.ipynb": handed_in("The variance grows.")})
    assert course.totals == {"user1": "7", "user2": "", "user3": "7", "user4": "7"}


def test_a_changed_item_rescores_all_who_have_it(course, ada):
    ada.mark("user1", "why", items=[1, 2])
    ada.mark("user2", "why", items=[2])
    seen = ada.item("why", 2)
    assert ada.post("/mark/why/rubric/change", seen=seen, points="0,5", en="Saturates") == ""
    assert totals(course) == {"user1": "6.5", "user2": "0.5", "user3": "6.5"}
    assert "Someone else" in ada.post("/mark/why/rubric/change", seen=seen, points="1", en="x")
    assert "Some answers have" in ada.post("/mark/why/rubric/delete", seen=ada.item("why", 2))
    assert ada.post("/mark/why/rubric/delete", seen=ada.item("why", 3)) == ""
    assert "deleted" in ada.send(ada.answer_of("user2", "why"), items=[3]).json["problem"]
    assert "at most 4" in ada.post("/mark/why/rubric/add", points="5", en="Too much")
    assert "has items" in ada.post("/mark/why/rubric/direction", adds="no")
    assert totals(course)["user2"] == "0.5"


def test_deductions_stop_at_zero_and_a_message_alone_is_no_mark(course, ada):
    ada.mark("user1", "why", score="full")
    for points in ("1.5", "-1"):
        assert ada.post("/mark/picture/rubric/add", points=points, en="No labels") == ""
    for decision, total in [
        ({"items": [2]}, "9"),
        ({"items": [1, 2]}, "8"),
        ({"message": "?"}, ""),
    ]:
        ada.mark("user1", "picture", **decision)
        assert totals(course)["user1"] == total


@pytest.mark.parametrize("decision", [{"score": 5}, {"score": -1}, {"score": 1, "items": [1]}])
def test_an_impossible_mark_is_refused(ada, decision):
    assert ada.send(ada.answer_of("user1", "why"), **decision).status_code == 422
    assert ada.total("user1") == "–"


def test_a_mark_is_kept_through_a_regrade_and_new_code(course, ada, tmp_path):
    ada.mark("user2", "why", score="full")
    lesson = copy_written(tmp_path)
    edit(lesson / "assignment.toml", "points = 4\nwritten", "points = 6\nwritten")
    edit(lesson / "lesson.en.md", "Explain why", "Say why")
    course.write({"class/user2.ipynb": handed_in("It is *faster*.")})
    assert course.grade("class", "--assignment", lesson) == 0
    assert (course.totals["user2"], course.rows["user2"]["max_total"]) == ("10", "12")


@pytest.mark.parametrize("only_the_plot", [False, True])
def test_a_changed_answer_keeps_its_mark_but_is_flagged_and_held_back(course, ada, only_the_plot):
    grade_class(course, {"user2.ipynb": handed_in([code("plot", {"image/png": "AAAA"})])})
    ada.mark("user2", "why", items=[1])
    changed = [code("plot", {"image/png": "BBBB"})] if only_the_plot else "Now in words."
    assert grade_class(course, {"user2.ipynb": handed_in(changed)}) == 1
    assert course.totals["user2"] == "6"
    assert "Answer changed since it was marked" in course.page("index.html")
    assert "earlier version of your answer" in course.page("feedback/user2.html")
    assert course.export("canvas", "sheet.csv") == {}
    assert "changed since Ada gave it 2" in words(ada.get(ada.answer_of("user2", "why")))
    ada.mark("user2", "why", items=[1])
    assert (course.grade(), course.export("canvas", "sheet.csv")) == (0, {"2": 6})


def test_a_first_answer_does_not_inherit_the_mark_of_others_blanks(course, ada):
    grade_class(course, {"user1.ipynb": handed_in("The variance grows.", "It climbs.")})
    ada.mark("user1", "why", score="full")
    assert totals(course)["user1"] == "8"  # Their own blank was marked, so that is flagged.
    grade_class(course, {"user5.ipynb": handed_in()})
    grade_class(course, {"user5.ipynb": handed_in("The variance grows.", "It stays level.")})
    assert course.totals["user5"] == ""


def test_an_override_settles_an_unmarked_question_but_an_adjustment_does_not(course, ada):
    course.override("user1,why,3", "user2,total,5")
    assert totals(course) == {"user1": "7", "user2": "5", "user3": ""}
    course.override("*,why,4")
    assert totals(course) == {"user1": "8", "user2": "4", "user3": "8"}
    course.write({"graded/overrides.csv": "student,question,adjust\n*,why,1\nuser1,total,1"})
    assert set(totals(course).values()) == {""}


def test_work_outside_its_place_is_never_marked_with_the_blanks(course, ada):
    def changed(marker, edit):
        data = tree()
        cell = next(x for x in data["cells"] if marker in "".join(x["source"]))
        cell["source"] = edit("".join(cell["source"]))
        return json.dumps(data)

    files = {
        "blank.ipynb": handed_in(),
        "emptied.ipynb": handed_in([]),
        "prompt.ipynb": changed("name: why", lambda x: f"{x}\n\nIn the prompt."),
        "end.ipynb": changed("END QUESTION", lambda x: f"{x}\n\nAfter the end."),
        "lost.ipynb": changed("name: why", lambda x: "Without markers."),
    }
    grade_class(course, files)
    ada.mark("blank", "why", score=0)
    assert totals(course)["emptied"] == "4"
    for student, own in {"prompt": "In the", "end": "After the", "lost": "Without"}.items():
        assert course.totals[student] == ""
        assert own in ada.get(ada.answer_of(student, "why")).partition('id="answer"')[2]


def test_a_second_marker_is_led_past_an_open_answer_and_cannot_overwrite_unseen(course, ada):
    bo = Marker(course, "Bo", ada.app)
    first = ada.client.get("/mark/why/", follow_redirects=True).request.path
    assert bo.client.get("/mark/why/").location != first
    ada.send(first, items=[1])
    refused = bo.send(first, seen=0, score=0)
    assert (refused.status_code, "Ada" in refused.json["panel"]) == (409, True)
    assert "1 earlier mark 2 from Ada" in words(bo.send(first, score=0).json["panel"])


def test_two_files_that_differ_only_in_a_written_answer_need_a_person(course):
    files = {"kari/a.ipynb": handed_in("A draft."), "kari/b.ipynb": handed_in("The real one.")}
    grade_class(
        course, files | {"ola/a.ipynb": handed_in("One."), "ola/b.ipynb": handed_in("One.")}
    )
    assert course.statuses == {"kari": "ambiguous", "ola": "graded"}


def test_every_mark_is_kept_but_a_repeated_one_is_not_stored_twice(course, ada):
    for score in (1, 2, 2, 1):
        ada.mark("user2", "why", score=score)
    assert [mark.decision.score for mark in stored_marks(course)] == [1, 2, 1]


def test_a_mark_whose_reply_was_lost_is_no_clash_for_the_page_that_sent_it(ada):
    def send(score, **more):
        sent = {"decision": {"score": score}, "seen": 0, **more}
        return ada.client.post(address, json=sent, headers={"Origin": HERE}).status_code

    address = ada.answer_of("user2", "why")
    assert [send(1, request="a"), send(2), send(3, unconfirmed=["a"])] == [200, 409, 200]


def test_a_message_does_not_reach_one_who_hands_in_the_same_text_later(course, ada):
    def readers():
        totals(course)
        return [n for n in (2, 4) if "See me" in course.page(f"feedback/user{n}.html")]

    ada.mark("user2", "why", score=1, message="See me")
    grade_class(course, {"user4.ipynb": handed_in("It is *faster*.")})
    assert (readers(), course.totals["user4"]) == ([2], "5")
    assert "does not go to 1 student" in ada.get(ada.answer_of("user4", "why"))
    ada.mark("user2", "why", score=2, message="See me")
    assert (readers(), course.totals["user4"]) == ([2], "6")
    ada.mark("user2", "why", score=2, message="See me, both of you")
    assert readers() == [2, 4]


def test_a_mark_that_came_from_an_equal_answer_is_kept_when_the_answer_changes(course, ada):
    ada.mark("user1", "why", score=3)
    grade_class(course, {"user4.ipynb": handed_in("The variance grows.")})
    assert grade_class(course, {"user4.ipynb": handed_in()}) == 1
    assert course.totals["user4"] == "7"


def test_an_answer_that_changed_before_it_was_marked_is_simply_unmarked(course, ada):
    grade_class(course, {"user3.ipynb": handed_in("Something else.")})
    ada.mark("user1", "why", score=3)
    assert (course.grade(), course.totals["user3"]) == (0, "")


def test_going_back_to_a_marked_answer_restores_its_mark_unless_it_is_blank(course, ada):
    def hand_in(why, picture=None):
        status = grade_class(course, {"user2.ipynb": handed_in(why, picture)})
        return status, course.totals["user2"]

    ada.mark("user2", "why", score=1)
    hand_in("Second thoughts.", "It climbs.")
    ada.mark("user2", "why", score=3)
    ada.mark("user2", "picture", score=2)
    assert hand_in("It is *faster*.", "It climbs.") == (0, "7")
    assert hand_in("It is *faster*.") == (1, "7")
    ada.mark("user2", "picture", score=1)
    assert (course.grade(), course.totals["user2"], course.rows["user1"]["picture"]) == (
        0,
        "6",
        "0",
    )


def test_a_message_that_was_saved_while_it_was_typed_is_one_earlier_mark(course, ada):
    for message in ("S", "See", "See me"):
        ada.mark("user2", "why", score=1, message=message)
    assert "earlier mark" not in ada.get(ada.answer_of("user2", "why"))
    panel = words(ada.send(ada.answer_of("user2", "why"), score=2).json["panel"])
    assert "1 earlier mark 1 from Ada" in panel and "See me" in panel
    assert len(stored_marks(course)) == 4
