"""What staff do in the app is logged under their name, and is on the student's page."""

import pytest
from course import worth
from playwright.sync_api import expect
from written_support import WRONG, Marker, follow, grade_class, handed_in, words

from autograder.review.refreshing import refresh


def logged(course, student):
    """Each of the student's entries, as its author and cause and then its change."""
    assert course.run("history", student) == 0
    lines = [line.strip(" -") for line in course.said.splitlines()]
    return [(a[18:], b.partition(": ")[2]) for a, b in zip(lines[::2], lines[1::2], strict=True)]


def test_marks_rubric_edits_and_overrides_are_logged_under_their_markers(course):
    grade_class(course, {"kari.ipynb": handed_in("Because", code=WRONG)})
    ada, bo = Marker(course), Marker(course, "Bo")
    ada.mark("kari", "picture", score=0)
    ada.mark("kari", "why", items=[1])
    before = int(ada.total("kari"))
    assert bo.post("/mark/why/rubric/change", seen=bo.item("why", 1), points="-4", en="No") == ""
    assert ada.on_student("kari", "override", question="bonus", score="2.5", comment="Typo") == ""
    shown = words(bo.page_of("kari"))
    assert f"Bo edit the rubric of why from {before} to 0" in shown
    assert "Ada override bonus in review from 0 to 2.5 override bonus: 2.5 (Typo)" in shown
    assert (refresh(course.out), course.totals) == ([], course.replayed)
    assert [entry for entry, _ in logged(course, "kari")[-3:]] == [
        "Ada  mark why",
        "Bo  edit the rubric of why",
        "Ada  override bonus in review",
    ]
    assert "included in the total: 2.5." in course.page("feedback/kari.html")


def test_letting_an_attempt_count_is_one_entry_that_undo_takes_back(course):
    course.write({"one/kari.ipynb": 90, "two/kari.ipynb": 60})
    course.write({"one/ola.ipynb": 100, "two/ola.ipynb": 100})
    course.grade("one")
    course.grade("two")
    assert Marker(course).on_student("kari", "count", attempt=1, source="kari.ipynb") == ""
    entry, change = logged(course, "kari")[-1]
    assert "let kari.ipynb count" in entry and entry.startswith("Ada ")
    assert change.startswith("from 60 to 90")
    assert (course.run("undo"), course.totals["kari"]) == (0, "60")


def test_undo_and_history_take_the_folder_as_review_does_and_a_first_name_is_helped(course):
    course.write({"class/4021.ipynb": 90, "class/4022.ipynb": 60})
    course.write({"roster.csv": "id,name\n4021,Kari Test\n4022,Ola Test"})
    course.grade("class", "--roster", "roster.csv", "--out", "week1")
    assert (course.run("history", "week1"), "to 90" in course.said) == (0, True)
    assert course.run("history", "kari", "--out", "week1") == 2
    assert "Did you mean Kari Test (4021)?" in course.said
    assert (course.run("undo", "week1"), "Took back `grade class" in course.said) == (0, True)


@pytest.mark.slow
def test_a_bonus_from_the_form_is_in_the_history_in_a_browser(server, enter):
    page = enter(server, "Ada")
    page.goto(f"{server.root}/student?id=kari")
    page.get_by_text("Give bonus points").click()
    page.locator("#form-bonus").get_by_label("Points").fill("1,5")
    follow(page.locator("#form-bonus").get_by_role("button", name="Save"))
    last = page.locator("#history tbody tr").last
    expect(last).to_contain_text("Ada")
    expect(last).to_contain_text("override bonus: 1.5")


@pytest.mark.slow
def test_a_norwegian_class_has_only_norwegian_pages_in_a_browser(course, browser):
    course.write({"class/kari.ipynb": worth(90, "nb"), "class/ola.ipynb": "{"})
    course.write({"roster.csv": "id\nkari\nola\neva"})
    course.grade("class", "--roster", "roster.csv")
    page = browser.new_page()
    for student in ("ola", "eva"):
        page.goto((course.out / f"feedback/{student}.html").as_uri())
        expect(page.locator("html")).to_have_attribute("lang", "nb")
        expect(page.locator("#total")).to_have_text("Ikke rettet")
    page.close()
