import copy

import pytest
from chromium import browser, visit  # noqa: F401
from gradebook_support import ASSIGNMENT, KEY, record, synthetic_class
from msgspec.structs import replace
from support import LESSON, solved

from autograder.formats.lesson.assignment import Assignment
from autograder.formats.lesson.authoring.notebooks import notebook_text
from autograder.model.people import file_stem
from autograder.model.results import Code, FinalGrade, Mark, OptionKey, Override
from autograder.reports.analysis import histogram
from autograder.reports.overview import render_overview
from autograder.selfcheck.messages import Message

KEYS = {name: OptionKey(right) for name, right in KEY.items()}


@pytest.fixture
def show(visit, tmp_path):  # noqa: F811
    def show(*students, graded_with="", assignment=ASSIGNMENT, **options):
        grades = [each if isinstance(each, FinalGrade) else FinalGrade(each) for each in students]
        path = tmp_path / "index.html"
        path.write_text(render_overview(assignment, grades, graded_with, KEYS), "utf-8")
        return visit(path, **options)

    return show


def texts(page, selector):
    return [" ".join(text.split()) for text in page.locator(selector).all_text_contents()]


def listed(page):
    return texts(page, "#students tbody tr:visible a")


def concerns(page):
    return {
        texts(concern, "summary b")[0]: texts(concern, ":scope > ul > li")
        for concern in page.locator(".concern").all()
    }


def test_attention_names_each_student_and_cause(show):
    reason = Message("cut-off", {"file": "a.ipynb"})
    page = show(
        record("fine"),
        record("ada", status="unreadable", reason=reason),
        record("bo", status="grader-error", fault="KeyError: 3"),
        FinalGrade(record("cy", {"softmax": 5}), {"softmax": Override(7.5, "close", stale=True)}),
        record("di", guards={"files": True, "network": False}),
        record("ed", guards={}),
        record("flo", graded_with="older"),
        FinalGrade(record("gus", status="missing"), {"softmax": Override(5)}),
        FinalGrade(record("settled", status="unreadable"), {"total": Override(50)}),
    )
    assert concerns(page) == {
        "The grader failed": ["bo KeyError: 3"],
        "Unreadable": ["ada: a.ipynb is cut off."],
        "Changed since the override": [
            "cy: softmax is set to 7.5 (“close”), but the submission has changed since. "
            "The automatic score is now 5."
        ],
        "Override without effect": ["gus: softmax"],
        "Graded without full protection": [
            "di: Not in force: network.",
            "ed: No guards were recorded.",
        ],
        "Graded with other tests or limits": ["flo"],
        "Nothing handed in": ["gus"],
    }
    assert texts(page, ".figures dd") == ["5 of 9 students", "7", "100 of 100", "89.6 of 100"]


def test_the_present_tests_count_as_current_even_if_few_were_graded_with_them(show):
    page = show(record("a"), record("b"), record("c", graded_with="new"), graded_with="new")
    assert concerns(page) == {"Graded with other tests or limits": ["a; b"]}


def test_mistakes_answers_and_behaviours_are_counted_among_the_graded(show):
    axis, wrong = Mark(0, 20, ["wrong-axis"]), Mark(0, 5, ["wrong-answer"], answer="A")

    def odd(behaviour):
        return Mark(0, 15, ["unrecognised"], behaviour=behaviour, code=Code(3, 1, behaviour))

    page = show(
        record("ada", {"softmax": axis, "project": odd("return 1"), "answer_2": wrong}),
        record("bo", {"softmax": axis, "project": odd("return 2"), "answer_2": Mark(0, 5)}),
        record("cy", {"softmax": Mark(15, 20, ["retired"]), "project": odd("return 2")}),
        record("di"),
        record("ed", status="missing"),
    )
    assert texts(page, "#mistakes summary > :first-child") == [
        "50% ran softmax down the columns",
        "25% retired",
        "25% chose a wrong answer Option A",
    ]
    assert texts(page, "#mistakes .people") == ["ada bo", "cy", "ada"]
    assert texts(page, "#answers .columns > :nth-child(2) summary") == [
        "A 25%",
        "B right 50%",
        "C 0%",
        "D 0%",
        "No answer 25%",
    ]
    assert texts(page, "#unrecognised .people") == ["bo cy", "ada"]
    assert texts(page, "#unrecognised pre") == ["return 2", "return 1"]
    assert "Softmax 25% 8.8 / 20" in texts(page, "#questions tr")


def test_the_histogram_puts_a_boundary_in_the_upper_bin_and_full_marks_in_the_last():
    bins = histogram([0, 0.69, 0.7, 4.9, 7], 7)
    assert [count for *_, count in bins] == [2, 1, 0, 0, 0, 0, 0, 1, 0, 1]


def test_markup_from_users_stays_text(show, tmp_path):
    text = '"></script></pre><img src=x onerror=alert(1)>{{ 7 }}`'
    marks = {
        "softmax": Mark(0, 20, ["unrecognised", text], behaviour=text, code=Code(1, 1, text)),
        "answer_2": Mark(0, 5, answer="<img src=x>"),
    }
    student = record(text, marks, aliases=(text,), guards={text: False})
    page = show(
        FinalGrade(student, {"total": Override(1, text, stale=True)}),
        record("a", name=text, status="unreadable", reason=Message("cut-off", {"file": text})),
        record("b\udce9", status="grader-error", fault=text),
    )
    assert page.locator("img").count() == 0
    assert listed(page) == [text, text, "b?"]
    assert texts(page, "pre") == [text, text]
    assert texts(page, "#students td div") == [f"total: {text} stale"]
    feedback = tmp_path / "feedback" / f"{file_stem(text)}.html"
    feedback.parent.mkdir()
    feedback.write_text("<h1>Feedback</h1>")
    page.locator("#students a").first.click()
    assert page.inner_text("h1") == "Feedback"


def test_sorting_is_by_the_score_that_counts_with_the_ungraded_last(show):
    page = show(
        record("ada"),
        record("bo", status="missing"),
        FinalGrade(record("cy"), {"total": Override(9.5)}),
        FinalGrade(record("di", {"softmax": 0}), {"softmax": Override(2)}),
    )
    page.get_by_role("button", name="Total").click()
    assert listed(page) == ["cy", "di", "ada", "bo"]
    page.keyboard.press("Enter")
    assert listed(page) == ["ada", "di", "cy", "bo"]
    assert texts(page, "[aria-sort=descending]") == ["Total 100"]
    assert texts(page, "#students td small") == ["auto 80", "auto 0", "auto 100"]
    page.get_by_role("button", name="Student").click()
    assert listed(page) == ["ada", "bo", "cy", "di"]


def test_search_and_sort_reach_past_the_first_page(show):
    marks = {question.id: 0 for question in ASSIGNMENT.questions} | {
        "softmax": Mark(0, 20, ["rare"])
    }
    page = show(*synthetic_class(249), record("z9", marks, name="Ærlig Zed", aliases=("zz@x.no",)))
    assert len(listed(page)) == 100
    for query in ("zed ærlig", "Z9", "zz@", "rare"):
        page.get_by_role("searchbox").fill(query)
        assert listed(page) == ["Ærlig Zed"]
    page.get_by_role("searchbox").fill("no such person")
    assert page.inner_text("#count") == "Nobody matches"
    page.get_by_role("searchbox").fill("")
    page.get_by_role("button", name="Total").click()
    assert "Ærlig Zed" in listed(page)[:3]
    page.get_by_role("button", name="Show more").click()
    assert len(listed(page)) == 250
    assert page.locator("#more").is_hidden()


def test_everyone_is_listed_without_scripts(show):
    assert len(listed(show(*synthetic_class(120), java_script_enabled=False))) == 120


def test_a_phone_does_not_scroll_sideways(show):
    long = record("x" * 200, status="unreadable")
    page = show(*synthetic_class(12), long, viewport={"width": 360, "height": 700})
    assert page.evaluate("document.documentElement.scrollWidth") == 360


@pytest.mark.parametrize("students", [[], [record("ada", status="missing")]])
def test_a_class_without_grades_has_no_statistics(show, students):
    page = show(*students)
    assert texts(page, "h2") == ["Needs attention", "Students"]
    assert texts(page, ".figures dd")[2] == "– of 100"


def test_options_the_key_and_unanswered_work_of_a_real_class(course, visit):  # noqa: F811
    answers = {"ada": "'A'", "bo": "'A'", "cy": "'A or D'"}
    notebooks = {name: solved(f"answer_2 = {text}") for name, text in answers.items()}
    notebooks["di"] = solved(blank=True)
    course.write({f"class/{x}.ipynb": notebook_text(LESSON.name, notebooks[x]) for x in notebooks})
    course.grade("class")
    page = visit(course.out / "index.html")
    options = texts(page, "#answers .columns > :nth-child(2) summary")
    text = options[0].removeprefix("A 50% ")
    assert f"**A.** {text}" in (LESSON.folder / "lesson.en.md").read_text("utf-8")
    assert texts(page, "#mistakes summary > :first-child")[0] == (
        f"50% think that scaling makes the rows sum to 1 Option A: {text}"
    )
    assert options[2].startswith("C right 0%")
    assert options[4:] == ["No answer 25%", "Unreadable 25%"]
    assert concerns(page)["Nothing is answered"] == ["di"]


def test_search_finds_the_words_that_the_page_shows(show):
    page = show(
        record("ada", {"softmax": Mark(0, 20, ["wrong-axis"])}, late=True),
        record("bo", name="Bo Slater"),
        FinalGrade(record("cy"), {"total": Override(5, "stalemate")}),
        FinalGrade(record("di"), {"total": Override(5, stale=True)}),
    )
    found = {
        "columns": ["ada"],
        "Late": ["ada"],
        "stale": ["di"],
        "slat": ["Bo Slater"],
        "axis": [],
    }
    for query, students in found.items():
        page.get_by_role("searchbox").fill(query)
        assert listed(page) == students


@pytest.mark.slow
def test_the_view_outlasts_back_and_a_reload(show, tmp_path):
    page = show(*synthetic_class(30))
    page.locator("#mistakes summary").first.click()
    page.get_by_role("searchbox").fill("401")
    page.get_by_role("button", name="Total").dblclick()
    before = texts(page, "#students tbody th")
    (tmp_path / "feedback").mkdir()
    (tmp_path / "feedback" / f"{before[0][-4:]}.html").write_text("<h1>Feedback</h1>")
    page.locator("#students a").first.click()
    page.get_by_role("heading", name="Feedback").wait_for()
    for come_back in (page.go_back, page.reload):
        come_back()
        assert (len(before), texts(page, "#students tbody th")) == (10, before)
        assert page.input_value("#search") == "401"
        assert page.locator("#mistakes .people").first.is_visible()


def test_namesakes_differ_in_a_list(show):
    marks = {"softmax": Mark(0, 20, ["wrong-axis"])}
    page = show(*(record(id, marks, name="Hansen, Ola") for id in ("4021", "4022")))
    assert texts(page, "#mistakes .people li") == ["Hansen, Ola 4021", "Hansen, Ola 4022"]


def test_everyone_is_printed_and_show_more_keeps_the_place(show):
    page = show(*synthetic_class(120))
    page.emulate_media(media="print")
    assert len(listed(page)) == 120
    page.emulate_media(media="screen")
    page.get_by_role("button", name="Show more").press("Enter")
    assert page.evaluate("document.activeElement.closest('tr').sectionRowIndex") == 100


def test_the_second_lesson_s_table_fits_a_laptop(show):
    lesson = Assignment.named("multi-head-attention").public
    marks = {question.id: Mark(0, question.points) for question in lesson.questions}
    student = record("4021", questions=marks, name="Kowalski-Lie, Ingrid Sølvi", late=True)
    overrides = {"multi_head_attention": Override(7.5, "Right idea, one typo", stale=True)}
    page = show(
        FinalGrade(student, overrides),
        record("4022", status="wrong-assignment"),
        assignment=lesson,
        viewport={"width": 1265, "height": 700},  # 1280, less a scroll bar
    )
    assert page.locator(".scroll").evaluate("box => box.scrollWidth - box.clientWidth") == 0


def test_nobody_has_full_marks_on_a_question_without_points(show):
    first, *others = ASSIGNMENT.questions
    assignment = copy.copy(ASSIGNMENT)
    assignment.questions = [replace(first, points=0), *others]
    shares = texts(show(record("ada"), assignment=assignment), "#questions td:nth-child(3)")
    assert shares[:2] == ["–", "100%"]
