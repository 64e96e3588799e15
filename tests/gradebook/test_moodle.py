import codecs

import pytest
from gradebook_support import export, grade, read_csv, record

from autograder.intake.layouts.moodle import student_of
from autograder.model.errors import UserError

SHEET = """\
Identifier,Full name,Email address,Grade,Maximum Grade,Grade can be changed,Online text,\
Last modified (grade),Feedback comments
Participant 71,Bjørn Sæther,bjorn@example.no,,10.00,Yes,,-,"- Good
- Clear"
Participant 72,Kari Nordmann,kari@example.no,2.00,10.00,Yes,=1+1,-,
Participant 73,Åse Berg,ase@example.no,9.00,10.00,Yes,kari@example.no,"Monday, 5 October",
Participant 74,Ola Lie,ola@example.no,4.00,10.00,No,,-,
"""


def downloaded(student, name, marks=None, **fields):
    found = student_of(f"{name}_{student}_assignsubmission_file")
    return record(found.id, marks, found.identity.system, name=found.name, **fields)


@pytest.fixture
def run(tmp_path):
    def run(*records, text=SHEET, **options):
        grade(tmp_path / "graded", *records)
        sheet = tmp_path / "sheet.csv"
        sheet.write_bytes(text.encode())
        return export("moodle", tmp_path / "graded", sheet=sheet, **options)

    return run


def test_only_our_grades_and_formulas_change(run, tmp_path):
    summary = run(
        downloaded("71", "Bjørn Sæther", {"softmax": 5}),
        record("karin", aliases=("Kari@example.no",)),
        downloaded("73", "Åse Berg", status="unreadable"),
        downloaded("74", "Ola Lie"),
    )
    expected = read_csv(tmp_path / "sheet.csv")
    expected[0]["Grade"] = "8.50"
    expected[1] |= {"Grade": "10.00", "Online text": "'=1+1"}
    assert read_csv(summary.path) == expected
    assert summary.path.read_bytes().startswith(codecs.BOM_UTF8)
    assert summary.filled == 2
    assert dict(summary.left_out) == {
        "Åse Berg (73)": "has no grade (unreadable)",
        "Ola Lie (74)": "the grade is locked in Moodle",
    }


def test_an_anonymous_sheet_in_another_language_keeps_its_separator_and_decimal_mark(run):
    text = "ID;Status;Bewertung;Bestwertung;Geändert\nTeilnehmer/in71;ok;;7,50;-\n"
    student = downloaded("71", "Teilnehmer", {"softmax": 0})
    summary = run(student, text=text)
    (row,) = read_csv(summary.path, ";")
    assert (row["Bewertung"], row["Bestwertung"]) == ("6,00", "7,50")
    assert "semicolon" in summary.notes[-1]


def test_a_number_that_is_someone_elses_gives_them_no_grade(run):
    summary = run(downloaded("71", "Owls"), downloaded("72", "Participant"))
    assert [row["Grade"] for row in read_csv(summary.path)] == ["", "10.00", "9.00", "4.00"]
    assert dict(summary.left_out)["Owls (71)"].startswith("has the id of Bjørn Sæther (71), but")


def test_another_assignments_worksheet_is_refused(run):
    with pytest.raises(UserError, match="Nobody can be exported.*is not in the sheet"):
        run(downloaded("91", "Ola Lie", aliases=("ola@example.no",)))


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"column": "Maximum grade"}, "is not the grade column"),
        ({"text": SHEET.replace("Maximum Grade", "Scale")}, "uses a scale"),
        ({"text": SHEET.replace("9.00,10.00", "9.00,20.00")}, "line 5: the maximum differs"),
    ],
)
def test_a_sheet_that_we_could_spoil_is_refused(run, options, cause):
    with pytest.raises(UserError, match=cause):
        run(downloaded("71", "Bjørn Sæther"), **options)


def test_the_instructors_sheet_is_never_overwritten(run, tmp_path):
    with pytest.raises(UserError, match="must not overwrite"):
        run(downloaded("71", "Bjørn Sæther"), out=tmp_path / "graded/../sheet.csv")
    assert (tmp_path / "sheet.csv").read_bytes() == SHEET.encode()


def test_a_groups_grade_goes_to_each_member(run):
    text = (
        "Identifier,Full name,Group,Grade,Maximum grade\n"
        "Participant 1,Ada,Owls,,10\nParticipant 2,Bo,Larks,,10\nParticipant 3,Cy,Owls,,10\n"
    )
    summary = run(downloaded("2", "Owls", {"softmax": 0}), text=text)
    assert [row["Grade"] for row in read_csv(summary.path)] == ["8.00", "", "8.00"]
    assert summary.left_out == [("Bo (2)", "has no result")]


GERMAN = """\
ID,Vollständiger Name,E-Mail-Adresse,Status,Bewertung,Bestwertung,Bewertung kann geändert werden,\
Zuletzt geändert (Bewertung),Kommentare
Teilnehmer/in1,Kari Test,k@example.de,abgegeben,,"10,00",Ja,-,"Gut, -1 Punkt"
Teilnehmer/in2,Ola Demo,o@example.de,abgegeben,"3,00","10,00",Nein,-,
Teilnehmer/in3,Eva Demo,e@example.de,abgegeben,"4,00","10,00",Ja,-,
"""
FINNISH = GERMAN.replace(
    GERMAN.split("\n")[0], "Tunniste,Nimi,Posti,Tila,Arvosana,Enint.,Muut,Aika,Palaute"
)
FINNISH = FINNISH.replace("Teilnehmer/in", "Osallistuja ").replace("Nein", "Ei")


@pytest.mark.parametrize(("text", "column"), [(GERMAN, "Bewertung"), (FINNISH, "Arvosana")])
def test_a_translated_sheets_locked_rows_and_comments_are_not_touched(run, tmp_path, text, column):
    summary = run(downloaded("1", "Kari Test"), downloaded("2", "Ola Demo"), text=text)
    expected = read_csv(tmp_path / "sheet.csv")
    expected[0][column] = "10,00"
    assert read_csv(summary.path) == expected
    assert dict(summary.left_out)["Ola Demo (2)"] == "the grade is locked in Moodle"
    assert not any("Allow updating records" in note for note in summary.notes)
    notes = run(downloaded("3", "Eva Demo"), text=text).notes
    assert any("Allow updating records" in note for note in notes)


@pytest.mark.parametrize("heading", ["Skala", "Asteikko"])
def test_a_translated_scale_is_refused_by_name(run, heading):
    text = GERMAN.replace("Bestwertung", heading).replace('"10,00"', '"nein\nja"')
    with pytest.raises(UserError, match="uses a scale"):
        run(downloaded("1", "Kari Test"), text=text, max_points=100)


def test_a_grade_column_with_the_assignments_title_is_found(run):
    text = (
        "Identifier,First name,Last name,Grade (Lab 1),Maximum grade\nParticipant 1,Kari,Test,,10\n"
    )
    (row,) = read_csv(run(downloaded("1", "Kari Test"), text=text).path)
    assert row["Grade (Lab 1)"] == "10.00"


def test_grades_of_zero_are_listed(run):
    nothing = dict.fromkeys(record("x").questions, 0)
    notes = run(downloaded("71", "Bjørn Sæther", nothing), downloaded("72", "Kari Nordmann")).notes
    assert notes[-1].endswith("may not save a grade of 0. Check afterwards: Bjørn Sæther (71).")
