"""Looking into one student, and overriding and settling there."""

import re

import pytest
from course import moodle_sheet, worth
from gradebook_support import read_csv
from openpyxl import Workbook
from support import LESSON, solved
from written_support import Marker, field, words

from autograder.formats.lesson.authoring.notebooks import notebook_text
from autograder.gradebook.opening import open_gradebook
from autograder.review.refreshing import refresh


@pytest.fixture
def ada(course):
    course.write({"class/kari.ipynb": 90, "class/ola.ipynb": 100})
    assert course.grade("class") == 0
    return Marker(course)


def test_a_failed_hidden_case_shows_its_input_and_both_values_to_staff_only(course, grader):
    code = "def scale_scores(scores, d_k):\n    return scores / d_k\nanswer_2 = 'B'"
    course.write({"kari.ipynb": notebook_text(LESSON.name, solved(code))})
    course.grade("kari.ipynb")
    page = Marker(course).page_of("kari")
    given, expected, theirs = (
        re.findall(rf'(?s)class="{part}">(.*?)</pre>', page)
        for part in ("input", "expected", "theirs")
    )
    scores, d_k = grader.judge.key.hidden["scale_scores"][0].args
    numbers = [f"{scores.flat[0] / divisor:.7g}" for divisor in (1, d_k**0.5, d_k)]
    for number, shown in zip(numbers, (given, expected, theirs), strict=True):
        assert number in shown[0].split()
    assert f"d_k = {d_k}" in given[0]
    assert (expected[-1], theirs[-1]) == ("C", "B")
    views = [x for x in course.out.rglob("*.*") if x.suffix in (".html", ".json", ".csv")]
    assert not any(number in x.read_text("utf-8") for x in views for number in numbers)


def test_an_override_is_a_row_of_the_instructors_own_file(course, ada):
    path = course.out / "overrides.csv"
    path.write_bytes("student;question;score;mine\r\nola;total;80;blåbær\r\n".encode("cp1252"))
    fields = {"question": "weighted_sum", "comment": "=1+1", "message": "- Good\n- idea"}
    assert ada.on_student("kari", "override", score="2,5", **fields) == ""
    assert ada.on_student("kari", "override", adjust="30%", **fields) == ""
    ola, kari = read_csv(path, ";")
    assert (ola["mine"], kari["comment"], kari["score"]) == ("blåbær", "'=1+1", "")
    assert kari["by"].startswith("Ada, 2")
    refresh(course.out)
    assert (ada.total("kari"), course.totals) == ("93", {"kari": "93", "ola": "80"})
    assert ">- Good\n- idea<" in course.page("feedback/kari.html")
    assert ada.on_student("kari", "override", remove="yes", **fields) == ""
    assert (ada.total("kari"), len(read_csv(path, ";"))) == ("90", 1)


def test_an_override_that_is_refused_changes_nothing(course, ada):
    course.write({"graded/policy.toml": "due = 2026-10-05T23:59:00+02:00\npercent_per_day = 10"})
    before, state = course.page("overrides.csv"), field(ada.page_of("kari"), 'name="state" value')
    assert "from 0 to 20" in ada.on_student("kari", "override", question="softmax", score="21")
    assert "ends before" in ada.on_student("kari", "override", question="due", score="2026-01-20")
    with open_gradebook(course.out):
        assert "another" in ada.on_student("kari", "override", question="total", score="1")
    course.write({"class/kari.ipynb": 95})
    course.grade("class")
    late = ada.post("/student/override?id=kari", state=state, question="total", score="1")
    assert "changed meanwhile" in late
    book = Workbook()
    for row in (["student", "question", "score"], ["ola", "total", 80]):
        book.active.append(row)
    book.save(course.out / "overrides.xlsx")
    assert "overrides.xlsx" in ada.on_student("kari", "override", question="total", score="1")
    assert course.page("overrides.csv") == before


def test_saving_a_stale_override_again_confirms_it(course, ada):
    ada.on_student("kari", "override", question="total", score="50")
    course.write({"class/kari.ipynb": 95})
    assert course.grade("class") == 1
    assert "the submission has changed since" in ada.page_of("kari")
    ada.on_student("kari", "override", question="total", score="50")
    assert (course.grade("class"), course.totals["kari"]) == (0, "50")


def test_a_faulty_overrides_file_is_named(course, ada):
    course.override("nobody,total,1")
    assert "line 2: there is no student" in ada.client.get("/students").text


def test_an_ambiguous_submission_is_settled_for_good_and_keeps_its_time(course):
    prefix = "class/Lab_kari_attempt_2026-10-06-09-00-00"
    course.write({f"{prefix}_draft.ipynb": 70, f"{prefix}_final.ipynb": worth(95, "nb")})
    assert course.grade("class") == 1
    course.write({"graded/policy.toml": "due = 2026-10-05T23:59:00+02:00\npercent_per_day = 10"})
    ada = Marker(course)
    draft, final = dict.fromkeys(re.findall(r'name="source" value="(.*?)"', ada.page_of("kari")))
    assert "def softmax" in ada.get(f"/student/file?id=kari&attempt=1&source={draft}")
    assert ada.on_student("kari", "count", attempt=1, source=final) == ""
    assert (course.grade("class"), course.totals) == (0, {"kari": "85"})
    assert 'lang="nb"' in course.page("feedback/kari.html")
    assert ada.on_student("kari", "count", attempt=1, source=draft) == ""
    assert ada.total("kari") == "60"


def test_an_earlier_attempt_can_be_made_to_count(course, ada):
    course.write({"class/kari.ipynb": 60})
    course.grade("class")
    assert "1 kari.ipynb Let this one count" in words(ada.page_of("kari"))
    assert "2 counts kari.ipynb" in words(ada.page_of("kari"))
    assert ada.on_student("kari", "count", attempt=1, source="kari.ipynb") == ""
    assert (course.grade("class"), course.totals["kari"]) == (0, "90")


def test_a_mistyped_id_is_given_to_its_student_and_taken_back(course):
    roster = "id,name\n4021,Kari Test\n4024,Ola Test"
    course.write({"class/4021.ipynb": 90, "class/4204.ipynb": 80, "roster.csv": roster})
    assert course.grade("class", "--roster", "roster.csv") == 1
    ada = Marker(course)
    assert re.findall(r'<option value="(\d+)"', ada.page_of("4204")) == ["4024", "4021", "4204"]
    assert ada.on_student("4204", "owner", owner="4024") == ""
    assert (course.grade("class"), course.totals) == (0, {"4021": "90", "4024": "80"})
    assert ada.on_student("4024", "owner", undo="yes") == ""
    assert course.statuses == {"4021": "graded", "4024": "missing", "4204": "unmatched"}
    assert ada.on_student("4204", "owner", owner="4204") == ""
    assert course.totals == {"4021": "90", "4024": "", "4204": "80"}


def test_namesakes_are_settled_one_by_one_and_exported_to_their_own_rows(course):
    course.write(
        {
            "class/Kari Test_7_assignsubmission_file/a.ipynb": 90,
            "class/Kari Test_8_assignsubmission_file/a.ipynb": 80,
            "roster.csv": "username,name\nkt1,Kari Test\nkt2,Kari Test",
            "sheet.csv": moodle_sheet(("Kari Test", 7, ""), ("Kari Test", 8, "")),
        }
    )
    course.grade("class", "--roster", "roster.csv")
    ada = Marker(course)
    assert "Settle this on the page of" in ada.page_of("kt1")
    assert ada.on_student("7", "owner", owner="kt2") == ""
    assert course.export("moodle", "sheet.csv") == {"Participant 7": 90}
    assert "already" in ada.on_student("8", "owner", owner="7")
    assert ada.on_student("8", "owner", owner="kt1") == ""
    assert course.export("moodle", "sheet.csv") == {"Participant 7": 90, "Participant 8": 80}


def test_without_a_roster_a_file_can_be_joined_to_a_platforms_student(course):
    course.write({"a/testkari_4021_1_a.ipynb": 70, "b/4021.ipynb": 90, "b/ola.ipynb": 80})
    course.grade("a")
    course.grade("b")
    (stray,) = (label for label, status in course.statuses.items() if status == "unmatched")
    assert Marker(course).on_student(stray, "owner", owner="4021") == ""
    assert course.totals == {"4021": "90", "ola": "80"}


def test_a_settled_file_is_in_doubt_again_once_its_name_is_someones_id(course):
    roster = "id,name\n4021,Kari Test\n4024,Ola Test"
    course.write({"class/4021.ipynb": 90, "class/4204.ipynb": 80, "roster.csv": roster})
    course.grade("class", "--roster", "roster.csv")
    Marker(course).on_student("4204", "owner", owner="4024")
    course.write({"class/4204.ipynb": 55, "roster.csv": f"{roster}\n4204,Per Ny"})
    assert course.grade("class") == 1
    assert [total for total in course.totals.values() if total] == ["90"]
    assert "now fits Per Ny" in course.said


def test_a_hand_in_can_be_given_to_a_group(course):
    roster = "id,name,group\n1,Kari Test,Owls\n2,Ola Test,Owls\n3,Per Test,Cats"
    course.write({"class/uglene.ipynb": 90, "class/3.ipynb": 80, "roster.csv": roster})
    course.grade("class", "--roster", "roster.csv")
    assert Marker(course).on_student("uglene", "owner", group="Owls") == ""
    assert (course.grade("class"), course.totals) == (0, {"1": "90", "2": "90", "3": "80"})


def test_two_hand_ins_in_one_download_are_settled_by_choosing_one(course):
    roster = "id,username,name\n1,kari,Kari Test"
    course.write({"class/1.ipynb": 90, "class/kari.ipynb": 80, "roster.csv": roster})
    assert course.grade("class", "--roster", "roster.csv") == 1
    ada = Marker(course)
    assert ada.page_of("1").count("Let this one count") == 2
    for attempt, source, total in [(2, "kari.ipynb", "80"), (1, "1.ipynb", "90")]:
        assert ada.on_student("1", "count", attempt=attempt, source=source) == ""
        assert (course.grade("class"), course.totals) == (0, {"1": total})


@pytest.fixture
def stray(course):
    """The app, where the file `4204.ipynb` is nobody's, and has an override."""
    roster = "id,name,group\n1,Kari Test,Owls\n2,Ola Test,Owls\n3,Per Test,Cats"
    course.write({"class/3.ipynb": 90, "class/4204.ipynb": 80, "roster.csv": roster})
    course.grade("class", "--roster", "roster.csv")
    ada = Marker(course)
    assert ada.on_student("4204", "override", question="softmax", score="5") == ""
    return ada


def overridden(course):
    return sorted((x["student"], x["question"]) for x in read_csv(course.out / "overrides.csv"))


def test_an_override_follows_a_hand_in_to_a_group_and_one_members_stays(course, stray):
    assert stray.on_student("4204", "owner", group="Owls") == ""
    assert course.totals == {"1": "65", "2": "65", "3": "90"}
    assert stray.on_student("2", "override", question="project", score="1") == ""
    assert stray.on_student("1", "owner", undo="yes") == ""
    assert overridden(course) == [("2", "project"), ("4204", "softmax")]
    assert "Override: 1 No effect" in words(stray.page_of("2"))


def test_what_the_owner_had_before_settling_stays_with_them(course, stray):
    assert stray.on_student("1", "override", question="softmax", score="7") == ""
    before = course.page("overrides.csv")
    assert "both have an override of softmax" in stray.on_student("4204", "owner", owner="1")
    assert (course.page("overrides.csv"), stray.total("1")) == (before, "–")
    assert stray.on_student("1", "override", question="softmax", remove="yes") == ""
    assert stray.on_student("1", "override", question="total", message="Get well") == ""
    assert stray.on_student("4204", "owner", owner="1") == ""
    assert stray.on_student("1", "owner", undo="yes") == ""
    assert overridden(course) == [("1", "total"), ("4204", "softmax")]


def test_a_hand_in_with_overrides_in_a_workbook_is_not_settled_without_them(course, stray):
    book = Workbook()
    for row in (["student", "question", "score"], ["4204", "softmax", 5]):
        book.active.append(row)
    book.save(course.out / "overrides.xlsx")
    (course.out / "overrides.csv").unlink()
    assert "Take them out" in stray.on_student("4204", "owner", owner="1")
    assert stray.total("1") == "–"


def test_an_extension_says_when_it_changes_nothing(course):
    name = "class/Lab_{}_attempt_2026-10-0{}-09-00-00_a.ipynb".format
    course.write({name("kari", 4): 90, name("ola", 7): 90, name("per", 7): 90})
    course.write({"graded/policy.toml": "due = 2026-10-05T23:59:00+02:00\npercent_per_day = 10"})
    course.grade("class")
    course.override(
        "kari,due,2026-10-08 12:00", "ola,due,2026-10-08 12:00", "per,due,2026-10-06 01:00"
    )
    ada = Marker(course)
    assert "came in time without" in ada.page_of("kari")
    assert "No effect" not in ada.page_of("ola")
    assert "penalty is the same" in ada.page_of("per")
