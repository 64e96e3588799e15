"""Searching, overriding and settling in real Chromium, with the slips that staff make."""

import pytest
from course import worth
from gradebook_support import read_csv
from playwright.sync_api import expect
from written_support import Marker, follow, open_answer, press, reload

from autograder.review.refreshing import refresh

pytestmark = pytest.mark.slow
POLICY = "due = 2026-10-05T23:59:00+02:00\npercent_per_day = 10"
ROSTER = "id,name,group\n4021,Kari Test,Owls\n4022,Ola Test,Owls\n4024,Per Test,Cats"


def totals(course):
    assert refresh(course.out) == []
    return course.totals


def type_override(page, question, **fields):
    """Fill in an override's form, by the labels of its fields, and return the form."""
    page.locator(f"#override-{question}").evaluate("details => details.open = true")
    form = page.locator(f"#form-{question}")
    for label, text in fields.items():
        form.get_by_label(label).fill(text)
    return form


def save(form):
    follow(form.get_by_role("button", name="Save"))


def test_saving_one_override_saves_the_other_edited_one(course, server, enter):
    page = enter(server, "Ada")
    page.goto(f"{server.root}/student?id=kari")
    type_override(page, "scale", Score="1", Message="See me")
    why = type_override(page, "why", Score="9")
    reload(page)
    why.get_by_role("button", name="Save").click()
    expect(why.locator(".refusal")).to_contain_text("from 0 to 4")
    assert "kari" not in course.page("overrides.csv")
    save(type_override(page, "why", Score="3"))
    expect(page.locator("#total")).to_have_text("4")
    expect(page.locator(".unsaved")).to_have_count(0)
    assert "See me" in course.page("overrides.csv")


def test_a_second_override_that_is_refused_is_brought_into_view(server, enter):
    page = enter(server, "Ada")
    page.set_viewport_size({"width": 1000, "height": 400})
    page.goto(f"{server.root}/student?id=kari")
    why = type_override(page, "why", Score="44")
    save(type_override(page, "total", Score="7"))
    expect(page.locator("#total")).to_have_text("7")
    expect(why.locator(".refusal")).to_be_in_viewport()
    expect(why.get_by_label("Score")).to_have_value("44")


def test_an_override_from_a_second_tab_is_not_overwritten_unseen(course, server, enter):
    page = enter(server, "Ada")
    page.goto(f"{server.root}/student?id=kari")
    assert Marker(course, "Bo").on_student("kari", "override", question="why", score="1") == ""
    form = type_override(page, "why", Score="2", Comment="After the appeal")
    press(page, "Enter")
    expect(form.locator(".refusal")).to_contain_text("changed meanwhile")
    reload(page)
    expect(page.locator("#q-why")).to_contain_text("Override: 1")
    expect(form.get_by_label("Comment")).to_have_value("After the appeal")
    expect(form.locator(".refusal")).to_have_count(0)
    save(form)
    expect(page.locator("#total")).to_have_text("6")


def test_the_pages_say_what_decides_a_score(course, server, enter):
    course.override("ola,why,3", "kari,total,5", "kari,scale,1", "per,due,2026-10-08 12:00")
    page = enter(server, "Ada")
    open_answer(page, server, "per")
    expect(page.locator("#overruled")).to_contain_text("1 of these 2 students: An override sets")
    open_answer(page, server, "kari")
    expect(page.locator("#overruled")).to_contain_text("total is set by hand to 5")
    page.goto(f"{server.root}/student?id=kari")
    expect(page.locator("#q-scale .no-effect")).to_contain_text("total is set by hand to 5")
    page.goto(f"{server.root}/student?id=per")
    expect(page.locator(".no-effect")).to_contain_text("needs a late policy")
    page.goto(f"{server.root}/student?id=ola")
    expect(page.locator("#q-why .overruled")).to_contain_text("the mark does not count")
    expect(page.locator(".no-effect")).to_have_count(0)


def test_an_override_follows_a_hand_in_that_is_settled_and_unsettled(course, serve, enter):
    course.write({"class/4021.ipynb": 90, "class/4204.ipynb": 80, "roster.csv": ROSTER})
    course.grade("class", "--roster", "roster.csv")
    page = enter(server := serve(), "Ada")
    page.goto(f"{server.root}/student?id=4204")
    save(type_override(page, "softmax", Score="5"))
    type_override(page, "project", Comment="Not saved yet")
    page.get_by_label("Whose hand-in is this?").select_option("4024")
    follow(page.get_by_role("button", name="Settle").first)
    expect(page.locator("#total")).to_have_text("65")
    expect(page.locator("#form-project").get_by_label("Comment")).to_have_value("Not saved yet")
    save(type_override(page, "project", Score="1"))
    follow(page.get_by_role("button", name="Undo"))
    expect(page.locator("h1")).to_have_text("4204")
    expect(page.locator("#q-softmax")).to_contain_text("Override: 5")
    expect(page.locator("#q-project")).to_contain_text("Override: 1")
    assert [row["student"] for row in read_csv(course.out / "overrides.csv")] == ["4204"] * 2
    assert "stale" not in course.page("grades.csv")


def test_an_override_for_one_member_offers_the_whole_group(course, serve, enter):
    course.write({"class/Owls.ipynb": 90, "class/4024.ipynb": 80, "roster.csv": ROSTER})
    course.grade("class", "--roster", "roster.csv")
    page = enter(server := serve(), "Ada")
    page.goto(f"{server.root}/student?id=4021")
    save(type_override(page, "total", Score="95"))
    expect(page.locator(".apart")).to_contain_text("Ola Test 4022, in the same group, has none")
    form = type_override(page, "total")
    form.get_by_label("whole group, so also for Ola Test").check()
    save(form)
    expect(page.locator(".apart")).to_have_count(0)
    assert totals(course) == {"4021": "95", "4022": "95", "4024": "80"}
    follow(type_override(page, "total").get_by_text("Remove"))
    assert totals(course) == {"4021": "90", "4022": "90", "4024": "80"}


def test_attempts_are_listed_once_each_and_oldest_first_with_their_scores(course, serve, enter):
    name = "class/Lab_kari_attempt_2026-10-0{}-09-00-00_{}.ipynb".format
    course.write({name(1, "first"): 60, name(2, "second"): 90})
    course.write({name(3, "whole"): 75, name(3, "cut"): worth(100)[:200]})
    course.grade("class")
    page = enter(server := serve(), "Ada")
    page.goto(f"{server.root}/student?id=kari")
    expect(page.locator("#ambiguous button")).to_have_count(1)
    for file in ("whole", "first", "second", "first"):
        follow(page.locator("#attempts form", has_text=file).get_by_role("button"))
    rows = page.locator("#attempts tbody tr")
    expect(rows).to_contain_text(["first", "second", "cut", "whole"])
    expect(rows).to_contain_text(["60 automatic", "90 automatic", "stops in the", "75 automatic"])
    expect(rows).to_have_count(4)
    expect(rows.first).to_contain_text("1 counts")
    expect(page.locator("#attempts .badge.good")).to_have_count(1)
    expect(rows.nth(2).get_by_role("button")).to_have_count(0)


def test_the_overview_and_the_list_of_students_find_the_same(course, serve, enter):
    names = ["Emma Late", "Emma Berg", "Bjørn Slater", "Noah Sæther", "Åse Øien"]
    course.write({"roster.csv": "id,name\n" + "\n".join(f"s{n},{x}" for n, x in enumerate(names))})
    for n, (day, total) in enumerate([(4, 100), (7, 100), (4, 100), (4, 95)]):
        course.write({f"class/Lab_s{n}_attempt_2026-10-0{day}-09-00-00_a.ipynb": total})
    course.write({"graded/policy.toml": POLICY})
    course.grade("class", "--roster", "roster.csv")
    page = enter(server := serve(), "Ada")
    found = {
        "Emma Late": ["Emma Late"],
        "late, emma": ["Emma Late"],
        "late": ["Emma Late", "Emma Berg"],
        "berg late": ["Emma Berg"],
        "bjorn": ["Bjørn Slater"],
        "aase oeien": ["Åse Øien"],
        "No answer": ["Noah Sæther"],
        "The order of the steps": ["Noah Sæther"],
        "Nothing handed in": ["Åse Øien"],
        "softmax": [],
        "no": ["Noah Sæther"],
        "order of the": ["Noah Sæther"],
    }
    for address in (f"{server.root}/students", (course.out / "index.html").as_uri()):
        page.goto(address)
        for query, students in found.items():
            page.get_by_role("searchbox").fill(query)
            assert page.locator("#students tbody tr:visible a").all_inner_texts() == students, query
