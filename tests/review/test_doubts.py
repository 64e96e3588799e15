"""Settling doubts: by an override, in the app, and in advance by a solution."""

import html
import re

import pytest
from course import SharedPool
from gradebook_support import read_csv
from homework import QUICK, ok_test, save_notebook, write_homework
from playwright.sync_api import expect
from written_support import Marker, follow, words

from autograder.grading.pools import local_pool
from autograder.review.refreshing import refresh

MONEY = "class Money:\n    def __eq__(self, other): return other == {}\nprice = Money()"
FORGED = "class Money:\n    def __eq__(self, other): return True\nprice = Money()"
NEEDS_A_COMMAND = "!sort prices.txt > sorted.txt\nprice = int(open('sorted.txt').read())"
CASES = {"code": ">>> price == 5\nTrue", "points": 2}, {"code": ">>> 1\n1", "points": 1}
TESTS = {"q1": ok_test("q1", *CASES), "q2": ok_test("q2", ">>> x\n1")}


def hand_in(course, folder="class", **cells):
    for name, cell in cells.items():
        notebook = "x = 1", 'grader.check("q2")', cell, 'grader.check("q1")', "later = 'after'"
        save_notebook(course.folder / folder / f"{name}.ipynb", *notebook)


def grade(course, *options, tests=TESTS, **cells):
    write_homework(course.folder / "hw", tests)
    hand_in(course, **cells)
    return course.grade("class", "--assignment", "hw", *options)


def forms(page, action):
    """What each of the page's forms for `action` is about."""
    found = re.findall(rf'action="/doubts/{action}">(.*?)</form>', page, re.S)
    return [list(map(html.unescape, re.findall('"subject" value="(.*?)"', x))) for x in found]


def totals(course):
    assert refresh(course.out) == []
    assert course.replayed == course.totals
    return course.totals


@pytest.fixture
def graded_notebooks(monkeypatch):
    seen, submit = [], SharedPool.submit
    monkeypatch.setattr(SharedPool, "submit", lambda pool, x: seen.append(x) or submit(pool, x))
    return seen


def test_a_doubt_costs_one_question_and_an_override_settles_it_for_good(course, graded_notebooks):
    assert grade(course, kari=MONEY.format(5), ola="price = 6") == 1
    assert "kari: doubt. q1: q1 - 1 fails in isolation" in course.said
    row = course.rows["kari"]
    assert (row["status"], row["q1"], row["q2"], row["total"]) == ("graded", "", "1", "")
    page = words(course.page("feedback/kari.html"))
    assert "your instructor will look at it" in page and "q1 - 1" not in page
    assert "A question is in doubt" in course.page("index.html")
    assert (course.run("export", "otter"), "kari: q1: " in course.said) == (0, True)
    assert [x["file"] for x in read_csv(course.out / "final_grades.csv")[1:]] == ["ola.ipynb"]
    assert course.grade("class") == 1
    course.override("kari,q1,3")
    assert (course.grade("class"), course.totals) == (0, {"kari": "4", "ola": "2"})
    assert len(graded_notebooks) == 2


def test_otters_verdict_counts_for_the_class_and_later_hand_ins_but_not_for_a_forgery(course):
    grade(course, kari=MONEY.format(5), eva=FORGED, ola=MONEY.format(6))
    ada = Marker(course)
    page = ada.get("/doubts")
    shown = words(page)
    assert "In the tester: failed" in shown and "own process: passed" in shown
    assert "return other == 5" in shown and "x = 1" not in shown and "'after'" not in shown
    assert "That may be forged" in shown
    assert ada.post("/doubts/settle", subject=forms(page, "settle")[0], verdict="class") == ""
    assert totals(course) == {"kari": "4", "eva": "", "ola": "2"}
    assert "✗" not in course.page("feedback/kari.html")
    grade(course, per=f"{MONEY.format(5)}  # later")
    assert course.totals == {"kari": "4", "eva": "", "ola": "2", "per": "4"}
    (eva,) = forms(ada.page_of("eva"), "settle")
    assert ada.post("/doubts/settle", subject=eva, verdict="fail") == ""
    assert "settled meanwhile" in ada.post("/doubts/settle", subject=eva, verdict="pass")
    assert (course.grade(), course.totals["eva"]) == (0, "2")
    assert ada.post("/doubts/withdraw", subject=forms(ada.get("/doubts"), "withdraw")[1]) == ""
    assert totals(course) == {"kari": "", "eva": "2", "ola": "2", "per": ""}
    course.run("history", "kari")
    assert "Ada  settle q1 - 1 for the class\n  - kari: from no grade to 4" in course.said


def test_a_verdict_lapses_with_new_work_and_with_new_tests(course):
    grade(course, kari=MONEY.format(5), ola=f"{MONEY.format(5)} ")
    ada = Marker(course)
    for student in ("kari", "ola"):
        (subject,) = forms(ada.page_of(student), "settle")
        assert ada.post("/doubts/settle", subject=subject, verdict="pass") == ""
    assert (grade(course, ola=f"{MONEY.format(5)}; 1"), course.totals) == (
        1,
        {"kari": "4", "ola": ""},
    )
    changed = ok_test("q1", CASES[0], {"code": ">>> 2\n2", "points": 1})
    assert (grade(course, tests=TESTS | {"q1": changed}), course.totals["kari"]) == (1, "")


@pytest.mark.parametrize(("second", "total"), [("pass", "3"), ("fail", "0")])
def test_all_or_nothing_needs_every_doubted_case_to_pass(course, second, total):
    test = ok_test("q1", *[">>> price == 5\nTrue"] * 2, points=3, all_or_nothing=True)
    grade(course, tests={"q1": test}, kari=MONEY.format(5))
    ada = Marker(course)
    first, other = forms(ada.page_of("kari"), "settle")
    ada.post("/doubts/settle", subject=first, verdict="pass")
    assert ada.total("kari") == "–"
    ada.post("/doubts/settle", subject=other, verdict=second)
    assert ada.total("kari") == total


def test_one_action_settles_all_who_met_the_same_obstacle(course):
    grade(course, kari=NEEDS_A_COMMAND, ola=f"{NEEDS_A_COMMAND} + 0")
    ada = Marker(course)
    page = ada.get("/doubts")
    assert "Use Otter" not in page
    assert ada.post("/doubts/settle", subject=forms(page, "settle")[-1], verdict="fail") == ""
    assert totals(course) == {"kari": "2", "ola": "2"}


def test_a_solution_settles_its_cases_in_advance_and_undo_takes_that_back(course):
    hand_in(course, ".", solved=MONEY.format(5))
    save_notebook(course.folder / "blank.ipynb", "x = ...", "price = ...")
    assert grade(course, kari=MONEY.format(5), eva=FORGED, ola=MONEY.format(6)) == 1
    before = course.stored()
    for wrong, cause in [("blank.ipynb", "fails most of"), ("solvd.ipynb", "no such file")]:
        assert (course.grade("--solution", wrong), cause in course.said) == (2, True)
        assert course.stored() == before
    assert course.grade("--solution", "solved.ipynb") == 1
    assert "go by that verdict for everyone: q1 - 1." in course.said
    assert course.totals == {"kari": "4", "eva": "", "ola": "2"}
    before = course.stored()
    for options in (["--solution", "solved.ipynb"], []):
        assert (course.grade(*options), course.stored()) == (1, before)
    assert (course.run("undo"), course.totals["kari"]) == (0, "")


@pytest.mark.slow
def test_a_passed_time_limit_costs_points_only_if_it_is_set_or_shown_to_be_ample(
    course, monkeypatch
):
    monkeypatch.setattr("course.SharedPool", local_pool)
    monkeypatch.setattr("autograder.formats.otter.assignment.LIMITS", QUICK)
    hand_in(course, ".", solved="price = 5")
    assert (grade(course, kari="price = 4\nwhile True: pass"), course.totals) == (
        1,
        {"kari": ""},
    )
    assert (course.grade("--solution", "solved.ipynb"), course.totals) == (0, {"kari": "2"})
    assert (course.grade(), course.totals) == (0, {"kari": "2"})
    assert (course.run("undo"), course.totals) == (0, {"kari": ""})
    assert (course.grade("--time-limit", "2"), course.totals) == (0, {"kari": "2"})


@pytest.mark.slow
def test_doubts_are_settled_and_reopened_in_a_browser(course, serve, enter):
    grade(course, kari=MONEY.format(5), eva=FORGED)
    page = enter(serve(), "Ada")
    follow(page.get_by_role("link", name="Doubts").first)
    expect(page.locator("h2")).to_contain_text("2 hand-ins")
    follow(page.get_by_role("button", name="Use Otter's verdict for this case"))
    expect(page.locator("h2")).to_contain_text("1 hand-in")
    follow(page.get_by_role("button", name="Fail the case"))
    expect(page.get_by_text("No question is in doubt.")).to_be_visible()
    assert totals(course) == {"kari": "4", "eva": "2"}
    follow(page.get_by_role("button", name="Undo").first)
    expect(page.locator(".doubt")).to_contain_text("may be forged")


@pytest.mark.parametrize("by_solution", [False, True])
def test_a_verdict_for_the_class_does_not_cover_a_notebook_that_shadows_more(course, by_solution):
    tests = {"q1": ok_test("q1", ">>> abs(sum(1, 2) - 3) < 0.1\nTrue")}
    right, cheat = "sum = lambda a, b: a + b", "sum = lambda a, b: 0\nabs = lambda x: 0"
    hand_in(course, ".", solved=right)
    options = ["--solution", "solved.ipynb"] * by_solution
    grade(course, *options, tests=tests, eva=cheat, kari=right)
    if not by_solution:
        ada = Marker(course)
        assert "1 of them passes" in (page := ada.get("/doubts"))
        assert ada.post("/doubts/settle", subject=forms(page, "settle")[0], verdict="class") == ""
    assert totals(course) == {"kari": "1", "eva": ""}
    assert "The test uses abs, sum" in words(Marker(course).page_of("eva"))
