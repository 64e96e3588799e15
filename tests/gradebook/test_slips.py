"""An instructor's ordinary slips change no grade unnoticed."""

import os
import shutil
import time

import pytest
from course import canvas_sheet, moodle_sheet, worth
from lms import canvas_delivers, moodle_delivers
from written_support import Marker

from autograder.gradebook.opening import read_gradebook

POLICY = "due = 2026-10-05T23:59:00+02:00\npercent_per_day = 10\n"
BLACKBOARD = "{}/Lab_kari_attempt_2026-10-{:02}-09-15-02_a.ipynb"
MOODLE = "{}/Kari Test_7_assignsubmission_file/a.ipynb"
GROUPS = (
    "canvas_user_id,name,group_name\n1,Kari Test,Owls\n2,Ola Demo,Owls\n3,Eva "
    "Demo,{}\n4,Per Test,Cats"
)


def gradescope(course, folder, *submissions):
    """Each is a number, a time in UTC, a total and its members."""
    lines = []
    for number, when, total, *members in submissions:
        course.write({f"{folder}/submission_{number}/a.ipynb": total})
        lines += [
            f"submission_{number}:",
            f"  :created_at: {when}:00.000000000 Z",
            "  :submitters:",
        ]
        lines += [f"  - {{':name': {x} Test, ':sid': {x}}}" for x in members]
    course.write({f"{folder}/submission_metadata.yml": "\n".join(lines)})
    return course.grade(folder)


@pytest.mark.parametrize(
    ("name", "renamed"),
    [
        ("overrides.csv", "overrides (1).csv"),
        ("overrides.csv", "overrides.CSV"),
        ("overrides.csv", "../elsewhere.csv"),
        ("policy.toml", "policy.toml.txt"),
    ],
)
def test_a_file_that_was_in_force_and_is_gone_stops_every_command(course, name, renamed):
    course.write({BLACKBOARD.format("class", 7): 100, "graded/policy.toml": POLICY})
    course.override("kari,softmax,0,Copied")
    assert (course.grade("class"), course.totals) == (0, {"kari": "60"})
    text = course.page(name)
    (course.out / name).rename(course.out / renamed)
    if (course.out / name).exists():
        pytest.skip("this file system ignores case")
    before = course.stored()
    for command in (["export", "otter"], ["grade"], ["grade", "class"], ["drop", "kari"], ["undo"]):
        assert (course.run(*command), f"{name}: was in force, and is gone" in course.said) == (
            2,
            True,
        )
    assert (f"If {renamed} is meant" in course.said) != renamed.startswith("..")
    assert course.stored() == before
    assert course.run("history", "--file", name) == 0
    assert text.splitlines()[1] in course.said
    course.write({f"graded/{name}": course.said})
    assert (course.grade(), course.totals) == (0, {"kari": "60"})
    course.write({f"graded/{name}": ""})
    assert (course.grade(), course.totals) == (0, {"kari": "80"})
    assert "kari: from 60 to 80" in course.said


@pytest.mark.parametrize("name", ["policy.toml.txt", "overrides (1).csv", "Overrides.ods"])
def test_a_file_that_never_had_the_right_name_is_not_passed_over(course, name):
    course.write({"kari.ipynb": 90})
    course.grade("kari.ipynb")
    course.write({f"graded/{name}": "anything"})
    assert (course.run("export", "otter"), f"{name}: is not read" in course.said) == (2, True)


@pytest.mark.parametrize("name", [MOODLE, "{}/kari.ipynb", "{}/testkari_4021_8{}_a.ipynb"])
def test_a_download_that_was_graded_before_brings_nothing_new(course, name):
    course.write({name.format("first", 1): 90, name.format("second", 2): 100})
    for path, total in ("first", "90"), ("second", "100"), ("first", "100"), ("second", "100"):
        assert (course.grade(path), list(course.totals.values())) == (0, [total])
    book = read_gradebook(course.out)
    first, _ = book.all_attempts()
    (label,) = course.totals
    assert not Marker(course).on_student(label, "count", attempt=first.number, source=first.source)
    for path in ("first", "second", "first", "second"):
        assert (course.grade(path), course.totals) == (0, {label: "90"})
    assert len(read_gradebook(course.out).all_attempts()) == 3  # two hand-ins, and the choice


def test_a_later_gradescope_export_decides_who_is_in_a_group(course):
    day = "2026-10-05 09:00"
    gradescope(course, "first", (1, day, 100, "kari", "ola"), (2, day, 90, "eva"))
    assert gradescope(course, "second", (1, day, 100, "kari"), (2, day, 90, "eva")) == 0
    assert course.totals == {"eva": "90", "kari": "100", "ola": ""}
    assert "(ola): from 100 to no grade (no longer in the download's group" in course.said
    assert (course.grade("first"), course.totals["ola"]) == (0, "")


def test_an_earlier_submission_that_is_active_in_gradescope_is_asked_about(course):
    gradescope(
        course, "first", (2, "2026-10-05 09:00", 100, "eva"), (3, "2026-10-05 09:00", 95, "ola")
    )
    assert (
        gradescope(
            course, "second", (1, "2026-10-04 09:00", 60, "eva"), (3, "2026-10-05 09:00", 95, "ola")
        )
        == 1
    )
    assert "has an earlier submission active" in course.said
    assert course.totals == {"eva": "", "ola": "95"}
    active = read_gradebook(course.out).all_attempts()[1]
    assert not Marker(course).on_student(
        "eva", "count", attempt=active.number, source=active.source
    )
    assert [(course.grade(x), course.totals["eva"]) for x in ("first", "second")] == [(0, "60")] * 2


@pytest.mark.parametrize(("decision", "eva"), [("--regroup", "100"), ("--keep-groups", "60")])
def test_a_hand_in_keeps_its_members_and_a_change_is_asked_about(course, decision, eva):
    course.write({"d/owls_1_81_a.ipynb": 100, "d/cats_4_82_a.ipynb": 60})
    course.write({"groups.csv": GROUPS.format("Cats"), "later.csv": GROUPS.format("Owls")})
    course.grade("d", "--roster", "groups.csv")
    before = course.totals
    assert before == {"1": "100", "2": "100", "3": "60", "4": "60"}
    assert (course.grade("--roster", "later.csv"), course.totals) == (1, before)
    assert "Owls handed in as Kari Test (1), Ola Demo (2). By the roster, it is now" in course.said
    assert (course.grade("d"), course.totals) == (1, before)
    assert (course.grade(decision), course.grade(), course.totals) == (0, 0, before | {"3": eva})
    assert (course.run("undo"), course.totals) == (0, before)


def test_a_roster_without_groups_keeps_the_groups_and_their_grades(course):
    course.write({"d/owls_1_81_a.ipynb": 100, "e/cats_4_82_a.ipynb": 60})
    people = ["Test, Kari", "Demo, Eva", "Test, Per", "Late, Liv"]
    sheet = canvas_sheet(*zip(people, [1, 3, 4, 5], [11, 13, 14, 15], strict=True))
    course.write({"groups.csv": GROUPS.format("Cats"), "gradebook.csv": sheet})
    course.grade("d", "--roster", "groups.csv")
    assert course.grade("e", "--roster", "gradebook.csv") == 0
    assert course.totals == {"1": "100", "2": "100", "3": "60", "4": "60", "5": ""}
    assert "not on the roster:\n  - Ola Demo" in course.said


def test_the_same_notebook_uploaded_again_keeps_its_first_time(course):
    course.write({BLACKBOARD.format("a", 5): 100, BLACKBOARD.format("b", 8): 100})
    course.write({BLACKBOARD.format("c", 9): 95, "graded/policy.toml": POLICY})
    for path, total in {"a": "100", "b": "100", "c": "55"}.items():
        assert (course.grade(path), course.totals) == (0, {"kari": total})


def test_the_summary_says_which_time_a_file_on_its_own_was_given(course):
    course.write({BLACKBOARD.format("a", 5): 60, "graded/policy.toml": POLICY})
    course.write({"kari.ipynb": 100, "ola.ipynb": 100})
    course.grade("a")
    course.grade("kari.ipynb", "ola.ipynb")
    assert "kari: 2026-10-05 09:15, which is in time." in course.said
    assert "ola: no time is known, so nothing is deducted." in course.said


@pytest.fixture
def machine_zone():
    def move_to(zone):
        os.environ["TZ"] = zone
        time.tzset()

    before = os.environ.get("TZ")
    yield move_to
    os.environ.pop("TZ", None)
    os.environ.update({"TZ": before} if before else {})
    time.tzset()


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="needs to set the machine's zone")
@pytest.mark.parametrize(
    ("lines", "zone", "expected"),
    [
        ('due = 2026-10-24T20:00:00\ntimezone = "Europe/Oslo"', "Asia/Tokyo", ["90", "100"]),
        ('due = 2026-10-24T18:00:00Z\ntimezone = "europe/oslo"', "UTC", ["90", "100"]),
        ("due = 2026-10-24T20:00:00+02:00", "Europe/Oslo", ["90", "100"]),
        ("due = 2026-10-24T20:00:00+02:00", "UTC", ["80", "90"]),
    ],
)
def test_days_go_by_the_wall_clock_when_the_clocks_change(
    course, machine_zone, lines, zone, expected
):
    machine_zone(zone)
    course.write({"graded/policy.toml": f"{lines}\npercent_per_day = 10"})
    course.override("bo,due,2026-11-04 18:00")
    gradescope(course, "d", (1, "2026-10-25 18:30", 100, "ada"), (2, "2026-11-04 16:30", 100, "bo"))
    assert list(course.totals.values()) == expected
    assert ("Days are counted at UTC+0200" in course.said) == (expected == ["80", "90"])


def test_an_unknown_timezone_is_refused_with_its_right_name(course):
    course.write({"graded/policy.toml": f'{POLICY}timezone = "Bergen/Oslo"', "kari.ipynb": 90})
    assert (course.grade("kari.ipynb"), 'as in "Europe/Oslo"' in course.said) == (2, True)


ENGLISH = (
    "Identifier,Full name,Email address,Status,Grade,Maximum grade,Last modified "
    "(submission),Last modified (grade)"
)
TRANSLATED = (
    "ID,Fullt navn,E-postadresse,Status,Karakter,Maksimal karakter,Sist endret "
    "(innlevering),Sist endret (karakter)"
)


def worksheet(heading, when):
    return f'{heading}\nParticipant 7,Kari Test,k@example.no,Submitted,,100,"{when}",-'


@pytest.mark.parametrize(
    ("heading", "when"),
    [
        (ENGLISH, "Wednesday, 7 October 2026, 9:15 AM"),
        (TRANSLATED, "onsdag, 7. oktober 2026, 09:15"),
        (TRANSLATED, "Mittwoch, 7. Oktober 2026, 09:15"),
    ],
)
@pytest.mark.parametrize("as_roster", [True, False])
def test_the_times_in_moodle_s_worksheet_are_read(course, heading, when, as_roster):
    course.write({MOODLE.format("d"): 100, "graded/policy.toml": POLICY})
    course.write({"sheet.csv": worksheet(heading, when)})
    course.grade("d", *["--roster", "sheet.csv"] * as_roster)
    assert course.totals == {"7": "80" if as_roster else "100"}
    assert course.run("export", "moodle", "--sheet", "sheet.csv") == 0
    assert ("80.00" in course.page("moodle-upload.csv"), course.totals) == (True, {"7": "80"})


def test_new_work_never_gets_the_time_from_an_old_worksheet(course):
    course.write({MOODLE.format("d"): 60, MOODLE.format("e"): 100, "graded/policy.toml": POLICY})
    course.write({"sheet.csv": worksheet(ENGLISH, "Monday, 5 October 2026, 9:15 AM")})
    course.grade("d", "--roster", "sheet.csv")
    assert (course.grade("e"), course.rows["7"]["submitted"]) == (0, "")
    assert "download it anew" in course.said
    course.write({"sheet.csv": worksheet(ENGLISH, "Tuesday, 6 October 2026, 9:15 AM")})
    assert (course.grade(), course.grade("d"), course.grade("e")) == (0, 0, 0)
    assert course.totals == {"7": "90"}


def test_a_bonus_goes_above_the_maximum_and_a_capped_adjustment_is_named(course):
    course.write({"d/testkari_4021_81_a.ipynb": 100, "d/demoola_4022_82_a.ipynb": 100})
    course.write({"canvas.csv": canvas_sheet(("Test, Kari", 4021, 1), ("Demo, Ola", 4022, 2))})
    course.write({"moodle.csv": moodle_sheet(("Kari Test", 7, ""), ("Ola Demo", 8, ""))})
    course.override("4021,bonus,2.5", "4022,total,,,,2.5")
    assert (course.grade("d", "--roster", "canvas.csv"), course.totals) == (
        0,
        {"4021": "102.5", "4022": "100"},
    )
    assert "use the question bonus:\n  - Demo, Ola (4022)" in course.said
    assert "102.5 of 100" in course.page("feedback/4021.html")
    assert course.export("canvas", "canvas.csv") == {"4021": 102.5, "4022": 100}
    assert set(course.export("moodle", "moodle.csv").values()) == {100}
    assert "so these get that: Test, Kari" in course.said
    course.override("4021,total,102.5")
    assert (course.grade(), "use the question bonus" in course.said) == (2, True)


@pytest.mark.parametrize("roster", [[], ["--roster", "gradebook.csv"]])
def test_a_file_that_may_be_a_group_s_holds_no_member_s_message(course, roster):
    course.write({"d/owls_1_81_a.ipynb": 90, "gradebook.csv": canvas_sheet(("Test, Kari", 1, 11))})
    course.override("1,total,,,You did little", "*,total,,,Well done everyone")
    course.grade("d", *roster)
    file = canvas_delivers(course, {"81": ["1"]})["1"].decode()
    assert "little" not in file and "Well done everyone" in file
    assert "the override's message is left out for" in course.said


def test_moodle_s_export_says_what_to_check_for_a_group(course):
    course.write({"sheet.csv": moodle_sheet(("Kari Test", 7, "Owls"), ("Ola Demo", 8, "Owls"))})
    course.write({"d/Owls_12_assignsubmission_file/a.ipynb": 90})
    course.grade("d", "--roster", "sheet.csv")
    moodle_delivers(course, {"12": ["Kari", "Ola"]})
    assert "group's own members, and cancel if it does not: Owls_12" in course.said


def test_an_export_after_an_interrupted_run_says_so(course, monkeypatch):
    course.write({"kari.ipynb": 90, **{f"d/{x}.ipynb": 100 for x in ("eva", "kari", "ola")}})
    course.grade("kari.ipynb")
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr("course.SharedPool.submit", lambda *_: 1 / 0)
        course.grade("d")
    assert course.run("export", "otter") == 2
    assert "ola: The last `grade` that had their hand-in did not finish" in course.said
    assert "missing" not in course.said
    assert (course.grade(), "kari: interrupted" in course.said) == (1, True)
    assert (course.grade("d"), course.run("export", "otter")) == (0, 0)
    assert set(course.totals.values()) == {"100"}


def test_an_export_without_the_stored_notebooks_says_so(course):
    course.write({"d/testkari_4021_81_a.ipynb": 90})
    course.grade("d")
    shutil.rmtree(course.out / "notebooks")
    assert (course.run("export", "canvas"), "1 hand-in are missing" in course.said) == (0, True)
    assert (course.run("export", "canvas-feedback"), "notebook is missing" in course.said) == (
        2,
        True,
    )
    assert (course.grade("d"), course.run("export", "canvas-feedback")) == (0, 0)


@pytest.mark.skipif(os.name != "posix", reason="uses POSIX permissions")
def test_a_read_only_folder_can_be_exported_elsewhere(course, monkeypatch):
    course.write({"d/testkari_4021_81_a.ipynb": 90})
    course.grade("d")
    course.override("4021,total,50")
    before = course.stored()
    # Permissions do not bind root, so the answer that an ordinary user would get is given too.
    monkeypatch.setattr(os, "access", lambda path, mode: mode != os.W_OK)
    course.out.chmod(0o555)
    try:
        assert course.run("export", "canvas", "--out", "sent.csv") == 0
        assert course.run("export", "canvas-feedback", "--out", "sent.zip") == 0
        assert (course.run("history"), "from 90 to 50" in course.said) == (0, True)
    finally:
        course.out.chmod(0o755)
    assert "50.00" in (course.folder / "sent.csv").read_text("utf-8")
    assert course.stored() == before


def test_a_page_without_a_notebook_is_in_the_class_s_language(course):
    course.write({f"d/{x}.ipynb": worth(90, "nb") for x in ("kari", "ola")} | {"d/eva.ipynb": "{"})
    course.write({"roster.csv": "id\nkari\nola\neva\nper"})
    course.grade("d", "--roster", "roster.csv")
    for student in ("eva", "per"):
        assert '<html lang="nb"' in course.page(f"feedback/{student}.html")
