import codecs

import pytest
from gradebook_support import export, grade, read_csv, record

from autograder.model.errors import UserError

SHEET = """\
Student,ID,SIS User ID,SIS Login ID,Section,Quiz (11),Self-attention (5531),Current Score
,,,,,,Manual Posting,
    Points Possible,,,,,5.00,10.00,(read only)
"Sæther, Bjørn",4021,100234,bjorns,ML,1.00,2.00,
"=Nordmann, Kari",4022,4021,karin,ML,2.00,,
"Berg, Åse",4023,100236,aseb,ML,3.00,9.00,
"Ali, Amina",4024,100237,aminaa,ML,4.00,EX,
"Lie, Ola",4025,100238,olal,ML,5.00,6.00,
"""
COLUMN = "Self-attention (5531)"


def downloaded(student, marks=None, **fields):
    return record(student, marks, "canvas", **fields)


@pytest.fixture
def run(tmp_path):
    def run(*records, text=SHEET, **options):
        grade(tmp_path / "graded", *records)
        sheet = tmp_path / "sheet.csv"
        sheet.write_text(text, "utf-8")
        return export("canvas", tmp_path / "graded", sheet=sheet, **options)

    return run


def grades(summary, column=COLUMN):
    return {row["ID"]: row[column] for row in read_csv(summary.path)}


def test_only_graded_students_and_one_column_are_sent(run):
    summary = run(
        downloaded("4021", {"softmax": 5}),
        record("KARIN"),
        downloaded("4023", status="unreadable"),
        downloaded("4024"),
        record("guest"),
    )
    assert (
        summary.path.read_bytes()
        == codecs.BOM_UTF8
        + (
            "Student,ID,SIS User ID,SIS Login ID,Section,Self-attention (5531)\r\n"
            '"Sæther, Bjørn",4021,100234,bjorns,ML,8.50\r\n'
            '"\'=Nordmann, Kari",4022,4021,karin,ML,10.00\r\n'
        ).encode()
    )
    assert summary.filled == 2
    assert dict(summary.left_out) == {
        "4023": "has no grade (unreadable)",
        "4024": "is excused or not assigned in Canvas (EX)",
        "guest": "is not in the sheet",
        "Lie, Ola (4025)": "has no result",
    }
    assert "Grades in the sheet that this changes: 1." in summary.notes


def test_nothing_is_matched_ambiguously(run):
    summary = run(
        record("4021"),
        record("aseb"),
        record("100236"),
        record("x", aliases=("4024",)),
        record("y", aliases=("olal",)),
    )
    assert grades(summary) == {"4025": "10.00"}
    left_out = dict(summary.left_out)
    assert left_out["4021"].startswith("fits both Sæther, Bjørn (4021) and =Nordmann, Kari (4022)")
    assert left_out["aseb"] == "line 6 of the sheet fits 100236 and aseb. Drop one of them"
    assert left_out["x"].startswith("is only a number, which may be that of Ali, Amina (4024)")


def test_a_norwegian_sheet_is_scaled_by_its_decimal_comma(run):
    text = "Student;ID;Section;Selvoppmerksomhet (5)\nPoints Possible;;;7,50\nLie, Ola;4025;ML;\n"
    summary = run(downloaded("4025", {"softmax": 0}), text=text)
    assert grades(summary, "Selvoppmerksomhet (5)") == {"4025": "6.00"}


def test_another_title_needs_its_name_unless_the_only_column_is_empty(run):
    ola = downloaded("4025")
    assert grades(run(ola, column="quiz"), "Quiz (11)") == {"4025": "5.00"}
    with pytest.raises(UserError, match=r'--column.*"Quiz \(11\)", "Lab 3 \(5531\)"'):
        run(ola, text=SHEET.replace("Self-attention", "Lab 3"))
    with pytest.raises(UserError, match="--column"):
        run(ola, column="ID")
    only = "Student,ID,Section,Lab (1)\nPoints Possible,,,4\nOla,4025,ML,"
    assert grades(run(ola, text=only), "Lab (1)") == {"4025": "4.00"}
    with pytest.raises(UserError, match="--column"):
        run(ola, text=only + "3")


def test_the_maximum_is_never_guessed_contradicted_or_passed(run):
    ola, unstated = downloaded("4025"), SHEET.replace("10.00", "")
    with pytest.raises(UserError, match="Give --max-points"):
        run(ola, text=unstated)
    with pytest.raises(UserError, match="is 10, not 20"):
        run(ola, max_points=20)
    assert grades(run(ola, text=unstated, max_points=6.666)) == {"4025": "6.66"}


def test_without_a_sheet_only_canvas_own_ids_go_in_the_id_column(tmp_path):
    grade(tmp_path, downloaded("4021", {"softmax": 0}), record("karin"), record("100236"))
    summary = export("canvas", tmp_path, column="Lab 3", max_points=5)
    rows = [(row["ID"], row["SIS Login ID"], row["Lab 3"]) for row in read_csv(summary.path)]
    assert rows == [("4021", "", "4.00"), ("", "karin", "5.00")]
    assert [who for who, _ in summary.left_out] == ["100236"]


def test_a_rosters_keys_match_without_leading_zeros_or_under_the_same_name(run):
    summary = run(record("0100238"), record("x", name="Åse Berg", aliases=("4023",)))
    assert grades(summary) == {"4023": "10.00", "4025": "10.00"}


@pytest.mark.parametrize(("maximum", "old"), [("0.00", ""), ("10.00", "complete")])
def test_complete_or_incomplete_asks_for_a_pass_mark(run, maximum, old):
    text = f"Student,ID,Section,Self-attention (1)\nPoints Possible,,,{maximum}\n"
    text += f"Ola,1,ML,{old}\nKari,2,ML,\nEva,3,ML,\n"
    marks = [{}, {"softmax": 0}, {"softmax": 0, "answer_1": 4}]
    students = [downloaded(str(n), each) for n, each in enumerate(marks, 1)]
    with pytest.raises(UserError, match="Complete/Incomplete. Give --pass-mark"):
        run(*students, text=text)
    summary = run(*students, text=text, pass_mark=80)
    assert list(grades(summary, "Self-attention (1)").values()) == ["complete"] * 2 + ["incomplete"]
    with pytest.raises(UserError, match="from 0 to 100"):
        run(*students, text=text, pass_mark=101)


@pytest.mark.parametrize("with_sheet", [True, False])
def test_an_anonymous_download_is_refused_with_the_reason(run, tmp_path, with_sheet):
    anonymous = record("Xy3ab", system="canvas-anonymous")
    grade(tmp_path / "graded", anonymous)
    with pytest.raises(UserError, match="nothing was written.*cannot import grades by anonymous"):
        run() if with_sheet else export("canvas", tmp_path / "graded")
    assert not (tmp_path / "graded/canvas-import.csv").exists()
