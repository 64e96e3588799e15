"""A term at the command line, with real grading."""

import os
import shutil
import tomllib

import pytest
from gradebook_support import read_csv
from support import copy_lesson

SETTINGS = """
roster = "roster.csv"
timezone = "Europe/Oslo"
slip_days = 2
[late]
percent_per_day = 10
[approval]
pass_percent = 60
[[assignments]]
name = "oblig2"
source = "self-attention"
due = 2026-10-19T23:59:00
attempt = "best"
[[assignments]]
name = "oblig1"
source = "self-attention"
due = 2026-10-05
"""
ROSTER = "username,name\nkari,Kari Nordmann\nola,Ola <b>Hansen\n"


def sent(download, who, date):
    return f"{download}/Lab_{who}_attempt_2026-{date}-12-00-00_lab.ipynb"


@pytest.fixture
def term(course):
    """Kari is two days late twice. Ola's first attempt at oblig2 is his best."""
    course.write({"course.toml": SETTINGS, "roster.csv": ROSTER})
    course.write({sent("one", "kari", "10-07"): 100, sent("one", "ola", "10-01"): 55})
    course.write({sent("two", "kari", "10-21"): 90})
    course.write({sent("two", "ola", "10-10"): 80, sent("two", "ola", "10-11"): 70})
    assert course.grade("one", "--assignment", "oblig1") == 0
    assert course.grade("two", "--assignment", "Oblig2") == 0
    return course


def totals(course, name):
    return {x["student"]: x["total"] for x in read_csv(course.out / name / "grades.csv")}


def table(course, code=0):
    assert course.run("course") == code, course.said
    rows = read_csv(course.folder / "course.csv")
    return {x["student"]: (x["oblig1"], x["oblig2"], x["total"], x["approved"]) for x in rows}


def override(course, name, *lines):
    course.write({f"graded/{name}/overrides.csv": "\n".join(["student,question,score", *lines])})


def test_grade_follows_the_course_at_once(term):
    assert totals(term, "oblig1") == {"kari": "100", "ola": "55"}
    assert totals(term, "oblig2") == {"kari": "70", "ola": "80"}
    assert "Slip days used on this assignment: 2" in term.page("oblig1/feedback/kari.html")
    assert "an earlier hand-in than your last one counts" in term.page("oblig2/feedback/ola.html")
    assert table(term) == {"kari": ("100", "70", "85", "yes"), "ola": ("55", "80", "67.5", "no")}
    assert "Changed" not in term.said
    page = (term.folder / "course.html").read_text()
    assert "(1 × 70 + 1 × 100) / 2 = <b>85</b>" in page and "<b>Hansen" not in page
    before = term.stored()
    table(term)
    assert term.stored() == before


def test_an_extension_gives_slip_days_back_before_anything_is_exported(term):
    override(term, "oblig1", "kari,due,2026-10-06")
    assert term.run("export", "otter", "oblig2") == 0
    assert "kari): from 70 to 80" in term.said
    exported = read_csv(term.out / "oblig2" / "final_grades.csv")
    assert [float(x["total_points_earned"]) for x in exported[1:]] == [80, 80]
    assert term.run("history", "kari", "--out", "oblig2") == 0
    assert "follow course.toml" in term.said and "slip days used: 1" in term.said


def test_undo_passes_the_slip_days_on(term):
    assert term.run("undo", "oblig1") == 0
    assert totals(term, "oblig2")["kari"] == "90"


def test_an_excuse_leaves_the_assignment_out(term):
    override(term, "oblig1", "Ola <b>Hansen,total,EX", "kari,,excused")
    assert table(term) == {
        "kari": ("excused", "90", "90", "yes"),
        "ola": ("excused", "80", "80", "yes"),
    }
    assert totals(term, "oblig1") == {"kari": "", "ola": ""}
    assert "You are excused" in term.page("oblig1/feedback/ola.html")
    override(term, "oblig1", "*,total,excused")
    assert term.run("course") == 2 and "weight = 0" in term.said


def test_changed_rules_move_grades_and_say_so(term):
    term.write({"course.toml": SETTINGS.replace('"best"', '"Latest"')})
    assert table(term)["ola"][1] == "70"
    assert "oblig2: Ola <b>Hansen (ola): from 80 to 70" in term.said


def test_every_rival_attempt_is_regraded(term, tmp_path):
    lesson = copy_lesson(tmp_path / "own")
    own = SETTINGS.replace('"self-attention"', f'"{lesson.relative_to(tmp_path)}"', 1)
    term.write({"course.toml": own})
    term.grade("--assignment", "oblig2", "--replace-assignment", "--time-limit", "7")
    assert "3 notebooks had to be graded again" in term.said
    assert totals(term, "oblig2") == {"kari": "70", "ola": "80"}


def test_an_assignment_that_is_due_but_not_graded_waits(term):
    third = '[[assignments]]\nname = "oblig3"\nsource = "self-attention"\ndue = {}\n'
    term.write({"course.toml": SETTINGS + third.format("2026-11-01")})
    assert table(term, 1)["kari"] == ("100", "70", "", "open")
    term.write({"course.toml": SETTINGS + third.format("2099-11-01")})
    assert table(term)["kari"] == ("100", "70", "85", "open")
    assert "Can no longer pass:\n  - Ola" in term.said


def test_drop_takes_a_student_out_of_the_whole_course(term):
    assert term.run("drop", "ola", "--assignment", "oblig1") == 0
    assert table(term, 1)["ola"] == ("", "80", "", "open")
    assert term.run("drop", "ola") == 0
    assert list(table(term)) == ["kari"]
    assert term.run("drop", "--restore", "ola") == 0
    assert table(term)["ola"] == ("55", "80", "67.5", "no")


def test_an_existing_folder_joins_with_its_own_policy(course):
    course.write({sent("one", "kari", "10-07"): 100, sent("one", "ola", "10-01"): 55})
    assert course.grade("one", "--out", "old") == 0
    policy = 'due = 2026-10-0{}T23:59:59\ntimezone = "Europe/Oslo"\npercent_per_day = 25'
    settings = SETTINGS.replace("slip_days = 2", "slip_days = 1") + 'results = "old"'
    course.write(
        {"course.toml": settings, "roster.csv": ROSTER, "old/policy.toml": policy.format(4)}
    )
    assert course.run("course") == 2 and "Make them equal" in course.said
    course.write({"old/policy.toml": policy.format(5)})
    assert table(course, 1)["kari"][0] == "75"


def test_a_copy_of_a_folder_keeps_its_grades_and_says_that_it_has_left(term):
    shutil.copytree(term.out / "oblig2", term.folder / "copy")
    assert term.grade("--out", "copy") == 0
    assert "no course.toml lists this folder" in term.said
    assert [x["total"] for x in read_csv(term.folder / "copy/grades.csv")] == ["70", "80"]


def test_slips_are_refused_and_store_nothing(term):
    before = term.stored()
    for words, said in [
        (["grade", "one"], "Say which assignment"),
        (["grade", "one", "--assignment", "oblgi1"], "It has: oblig2, oblig1"),
        (["grade", "one", "--assignment", "oblig1", "--out", "graded/oblig2"], "not of oblig1"),
        (["export", "otter"], "Name one of the course's assignments"),
        (["undo"], "Name one of the course's assignments"),
        (["course", "init"], "exists already"),
        (["drop", "per"], "has no student 'per'"),
    ]:
        assert term.run(*words) == 2 and said in term.said, term.said
    assert term.stored() == before


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("slip_days = 2", "slipdays = 2", "Did you mean slip_days"),
        ("percent_per_day = 10", "drop_lowest = 1", "at the top of the file"),
        ('timezone = "Europe/Oslo"', "", "needs a line such as timezone"),
        ("Europe/Oslo", "Oslo", "Europe/Oslo"),
        ("2026-10-05", '"05.10.2026"', "could be 5 October or 10 May"),
        ('"best"', "“best”", "needs straight quotes"),
        ('"best"', '"first"', "none of latest, best"),
        ('attempt = "best"', "weight = -1", "assignment 1: weight"),
        ('"oblig2"', '"OBLIG1"', "two assignments have this name"),
        ('"oblig2"', '"../up"', "a name may have"),
        ('"oblig2"', '"total"', "a column of its own"),
        ('attempt = "best"', 'results = "gone"', "does not exist"),
        ('attempt = "best"', "second_due = 2026-10-01", "must be later"),
        ("roster.csv", "class.csv", "does not exist"),
    ],
)
def test_faulty_settings_are_explained(course, old, new, said):
    course.write({"course.toml": SETTINGS.replace(old, new), "roster.csv": ROSTER})
    assert course.run("course") == 2 and said in course.said, course.said


def test_every_line_that_init_writes_can_be_used(course):
    assert course.run("course") == 2 and "course init" in course.said
    assert course.run("course", "init") == 0
    assert course.run("course") == 0
    text = (course.folder / "course.toml").read_text().partition("\n")[2].replace("\n# ", "\n")
    course.write({"course.toml": text, "roster.csv": ROSTER, "graded-lab1/notes.txt": ""})
    assert course.run("course") == 1 and "has not been graded" in course.said


def test_next_year_has_the_assignments_and_no_student(term, tmp_path):
    lesson = copy_lesson(tmp_path / "own").relative_to(tmp_path)
    term.write({"course.toml": SETTINGS.replace('"self-attention"', f'"{lesson}"', 1)})
    assert term.run("course", "init", "next", "--from", ".") == 0
    files = [path for path in (tmp_path / "next").rglob("*") if path.is_file()]
    assert not any(b"kari" in path.read_bytes().lower() for path in files)
    keys = tomllib.loads((tmp_path / "next/course.toml").read_text())
    assert keys["slip_days"] == 2 and "roster" not in keys
    assert keys["assignments"][0] == {
        "name": "oblig2",
        "source": str(lesson),
        "weight": 1,
        "attempt": "best",
    }
    shutil.rmtree(tmp_path / "own")
    term.folder = tmp_path / "next"
    assert term.grade("../two", "--assignment", "oblig2") == 0


SECOND = SETTINGS.replace('attempt = "best"', "second_due = 2026-11-02T23:59:00")


def test_a_bonus_does_not_take_the_second_deadline_away(term):
    term.write({"course.toml": SECOND.replace("pass_percent = 60", "pass_percent = 75")})
    term.write({sent("again", "ola", "11-01"): 95})
    assert term.grade("again", "--assignment", "oblig2") == 0
    override(term, "oblig2", "*,bonus,5")
    assert table(term)["ola"][1] == "100"


def moodle_round(course, download, time, people):
    """Write a download and its worksheet. Each of the `people` is a name, a number and a total."""
    lines = ["Identifier,Full name,Email address,Grade,Maximum grade,Last modified (submission)"]
    for name, number, total in people:
        course.write({f"{download}/{name}_{number}_assignsubmission_file/lab.ipynb": total})
        lines.append(f"Participant {number},{name},{name[:3]}@example.no,,100,2026-{time} 12:00")
    course.write({f"{download}.csv": "\n".join(lines)})


def test_moodle_worksheets_serve_as_the_roster_and_bring_their_times(course):
    moodle_round(course, "one", "10-01", [("Kari Nordmann", 1, 100), ("Ola Hansen", 2, 90)])
    moodle_round(course, "two", "11-01", [("Kari Nordmann", 4, 80), ("Ola Hansen", 3, 70)])
    course.write({"course.toml": SECOND.replace("roster.csv", "one.csv")})
    assert course.grade("one", "--assignment", "oblig1") == 0
    assert course.grade("two", "--assignment", "oblig2") == 0
    assert [row[:2] for row in table(course).values()] == [("100", "80"), ("90", "70")]
    assert "count as in time, as their download has no times: 2" in course.said
    assert course.run("export", "moodle", "oblig2", "--sheet", "two.csv") == 0
    sent_grades = [row["Grade"] for row in read_csv(course.out / "oblig2/moodle-upload.csv")]
    assert sent_grades == ["80.00", "70.00"]


def test_an_assignment_whose_only_run_is_undone_waits(term):
    assert term.run("undo", "oblig2") == 0
    assert table(term, 1)["kari"] == ("100", "", "", "open")


def test_a_renamed_assignment_is_not_graded_afresh(term):
    term.write({"course.toml": SETTINGS.replace("oblig2", "hw2")})
    for words in (["course"], ["grade", "two", "--assignment", "hw2"]):
        assert term.run(*words) == 2 and "rename this folder too" in term.said
    (term.out / "oblig2").rename(term.out / "hw2")
    assert term.run("course") == 0


def test_a_leaver_stays_one_student_and_stays_out_of_later_assignments(course):
    roster = "username,name,email\nkari,Kari Nordmann,k@example.no\nola,Ola Hansen,o@example.no"
    third = '[[assignments]]\nname = "oblig3"\nsource = "self-attention"\n'
    course.write({"course.toml": SETTINGS + third, "roster.csv": roster})
    course.write({"one/hansenola_4028_91_lab.ipynb": 90, "one/nordmannkari_4021_92_lab.ipynb": 90})
    course.write({"two/o@example.no.ipynb": 80, "two/kari.ipynb": 80})
    course.grade("one", "--assignment", "oblig1")
    course.grade("two", "--assignment", "oblig2")
    course.write({"roster.csv": roster.rpartition("\n")[0]})
    assert [row[:2] for row in table(course).values()] == [("90", "80")] * 2
    assert "not on the roster: Ola Hansen" in course.said
    assert course.run("drop", "ola") == 0
    assert course.grade("two", "--assignment", "oblig3") == 0 and "were dropped" in course.said
    assert list(table(course)) == ["kari"]


def test_the_table_says_what_is_out_of_date(term, tmp_path):
    lesson = copy_lesson(tmp_path / "own").relative_to(tmp_path)
    later = SETTINGS.replace('"self-attention"', f'"{lesson}"', 1) + '[[assignments]]\nname = "c"\n'
    term.write({"course.toml": f'{later}source = "self-attention"\ndue = 2026-10-20'})
    os.utime(tmp_path / "one", (0, 86400))
    term.grade("one", "--assignment", "c")
    table(term)
    assert "oblig2: It was not graded with its source" in term.said
    assert "c: The last download is from before the deadline" in term.said
    assert "oblig1:" not in term.said


def test_a_file_of_the_instructors_own_is_not_overwritten(term):
    term.write({"course.csv": "student,notes"})
    assert term.run("course") == 2
    assert (term.folder / "course.csv").read_text() == "student,notes"


def test_an_extension_lets_a_hand_in_that_canvas_calls_late_be_the_last_on_time(course):
    course.write({"course.toml": SETTINGS.replace("best", "last-on-time").partition('csv"')[2]})
    course.write({"one/kari_4021_901_lab.ipynb": 70, "two/kari_LATE_4021_902_lab.ipynb": 100})
    for download in ("one", "two"):
        course.grade(download, "--assignment", "oblig2")
    assert totals(course, "oblig2") == {"4021": "70"}
    override(course, "oblig2", "4021,due,2026-10-25")
    course.grade("--assignment", "oblig2")
    assert totals(course, "oblig2") == {"4021": "100"}
    assert "Look up there whether they met their own" in " ".join(course.said.split())
