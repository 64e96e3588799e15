"""Synthetic class lists, and how they meet the students of a download."""

import pytest

from autograder.files.class_lists import read_roster
from autograder.gradebook.memory import Memory, Roster
from autograder.gradebook.people.roll import Roll
from autograder.model.errors import UserError
from autograder.model.people import LMS_SYSTEMS, Student

CANVAS = (
    "Student,ID,SIS User ID,SIS Login ID,Section,Attention (5531)\n"
    ",,,,,Manual Posting\n"
    "    Points Possible,,,,,10.00\n"
    '"Nordmann, Kari",4021,100234,karin@example.no,ML,7.50\n'
    '"Sæther, Bjørn",4022,4021,bjorns@example.no,ML,\n'
    '"Student, Test",4999,,abc123,ML,\n'
)
MOODLE = (
    "{}\n"
    '"{word}7314","Kari Nordmann",kari@example.no,Levert,"7,5",10\n'
    '"{word}7315","Bjørn Sæther",bjorn@example.no,Levert,,10\n'
)


def roster(tmp_path, text):
    (tmp_path / "roster.csv").write_text(text, "utf-8")
    return read_roster(tmp_path / "roster.csv")


def roll(people, *submitters):
    return Roll(submitters, Memory(roster=Roster(people, [b"roster.csv"]))).by_label


def file(name):
    return Student.of("file", name)


@pytest.mark.parametrize(
    ("text", "kari", "bjorn"),
    [
        ("student,name\nkari,Kari Nordmann\nbjorn,Bjørn Sæther\n", "kari", "bjorn"),
        (
            "\ufeffNavn;E-post\r\nKari Nordmann;kari@x.no\r\nBjørn Sæther;b@x.no\r\n",
            "kari",
            "b@x.no",
        ),
        ("name\nKari Nordmann\nBjørn Sæther\n", "nordmann_kari", "Bjørn Sæther"),
        (
            "id,name,a,b,c\ns1,Kari Nordmann,,,\ns2,Bjørn Sæther,,,\ns2,Bjørn Sæther,,,\n",
            "S1",
            "s2",
        ),
        (CANVAS, "4021", "4022"),
        ("id,name\n7.0,Kari Nordmann\n8.0,Bjørn Sæther\n", "7", "8"),
        (
            "Full name,Identifier\nKari Nordmann,Participant 7\nBjørn Sæther,Participant 8\nSum,\n",
            "7",
            "8",
        ),
        (
            MOODLE.format(
                "Identifier,Full name,Email address,Status,Grade,Max", word="Participant "
            ),
            "7314",
            "7315",
        ),
        (
            MOODLE.format("ID,Fullt navn,E-postadresse,Status,Karakter,Maks", word="Deltaker"),
            "7314",
            "7315",
        ),
        (
            MOODLE.format(
                "Tunniste,Koko nimi,Sähköposti,Tila,Arvosana,Enint.", word="Osallistuja "
            ),
            "7314",
            "7315",
        ),
        (
            MOODLE.format(
                "ID,Vollständiger Name,E-Mail-Adresse,Status,Bewertung,Max", word="Teilnehmer/in"
            ),
            "7314",
            "7315",
        ),
        (
            "Last Name,First Name,Username,Student ID,Lab [Total Pts: 10] |1\n"
            "Nordmann,Kari,karin,0123,\nSæther,Bjørn,bjorns,0124,\n",
            "123",
            "bjorns",
        ),
        (
            "username,first_name,last_name,email,section,github_id,role\n"
            "KariN,Kari,Nordmann,,,1,student\nbjorns,Bjørn,Sæther,,,2,\nprof,A,B,,,3,teacher\n",
            "karin",
            "bjorns",
        ),
    ],
)
def test_each_sheet_names_one_student_and_misses_the_other(tmp_path, text, kari, bjorn):
    people = roster(tmp_path, text)
    system = people[0].identity.system
    rows = roll(people, Student.of(system if system in LMS_SYSTEMS else "file", kari))
    found = {
        label: (row.student.name, bool(row.submitters), row.doubt) for label, row in rows.items()
    }
    assert found == {kari: (people[0].name, True, ""), bjorn: (people[1].name, False, "")}
    assert "Nordmann" in people[0].name
    assert "Sæther" in people[1].name


def test_the_roster_s_keys_are_added(tmp_path):
    student = roll(roster(tmp_path, CANVAS), file("karin"))["karin"].student
    assert [key.id for key in student.keys] == ["karin", "4021", "100234", "karin@example.no"]


def test_a_canvas_download_meets_a_plain_roster_by_name(tmp_path):
    people = roster(tmp_path, "username,name\nkarin,Kari Nordmann\n")
    (row,) = roll(people, Student.of("canvas", "4021", "nordmannkari")).values()
    assert row.student.keys == (("canvas", "4021"), ("list", "karin"))


def test_nobody_is_taken_for_a_namesake(tmp_path):
    stranger = Student.of("canvas", "4099", "nordmannkari")
    rows = roll(roster(tmp_path, CANVAS), stranger)
    assert (rows["4099"].student, rows["4099"].unlisted, rows["4021"].submitters) == (
        stranger,
        True,
        (),
    )
    rows = roll(roster(tmp_path, "id,name\na,Kari Nordmann\nb,Kari Nordmann\n"), stranger)
    assert {label: row.doubt for label, row in rows.items()} == {
        "4099": "fits both Kari Nordmann (a) and Kari Nordmann (b)",
        **dict.fromkeys("ab", 'may be the one who handed in as "nordmannkari (4099)"'),
    }


def test_one_number_for_two_people_joins_neither(tmp_path):
    other = Student.of("moodle", "12", "Ola Hansen")
    rows = roll(roster(tmp_path, "id,name\n12,Kari Nordmann\n"), other)
    assert {label: row.student.name for label, row in rows.items()} == {
        "12": "Ola Hansen",
        "12 (Kari Nordmann)": "Kari Nordmann",
    }


def test_an_anonymous_worksheet_has_no_names(tmp_path):
    text = "Identifier,Status,Grade\nParticipant 1,Submitted,\nParticipant 2,No submission,\n"
    assert [student.name for student in roster(tmp_path, text)] == ["", ""]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("kari\nola\n", "no header row"),
        ("a,b,c,d,e\n1,2,3,4,5\n", "no header row"),
        ("id,name\n", "lists no students"),
        ("id,name\n1,Kari\n1,Ola\n", 'line 3: "Kari" and "Ola" both have'),
        ("id;name\n1,00234E+11;Kari\n", "line 2: .*rounded"),
    ],
)
def test_a_roster_that_cannot_be_trusted_is_refused(tmp_path, text, cause):
    with pytest.raises(UserError, match=cause):
        roster(tmp_path, text)
