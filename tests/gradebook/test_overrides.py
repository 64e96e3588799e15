from datetime import datetime

import openpyxl
import pytest
from gradebook_support import file_records, grade, record, write_overrides

from autograder.gradebook.opening import open_gradebook
from autograder.model.errors import UserError
from autograder.model.results import Override

KARI = record("4021", {"softmax": 0}, name="Kari Sæther", aliases=("karin", "kari@example.no"))


def stale(grades):
    return [o.stale for final in grades.values() for o in final.overrides.values()]


def test_the_first_run_creates_the_header(tmp_path):
    grade(tmp_path, KARI)
    text = (tmp_path / "overrides.csv").read_text("utf-8-sig")
    assert text == "student,question,score,comment,message,adjust\n"


@pytest.mark.parametrize(
    "text",
    [
        "student,question,score,comment\n4021,softmax,7.5,nær\n",
        "\ufeffStudent;Question;Score;Comment\r\nKARIN;Softmax;7,5;nær\r\n;;;\r\n",
        'Corrections,,,\n\nscore,comment,student,question\n"7,50",nær,kari sæther,softmax\n',
        "student\tspørsmål\tpoeng\tkommentar\n kari@example.no \tsoftmax\t7,5\tnær\n",
        "student,question,score,comment;;;\n4021;softmax;7,5;nær\n",
        '"student,question,score,comment";;;\n4021;softmax;7,5;nær\n',
        "student,question,score,comment,message;;;\n4021,00;softmax;7,5;nær\n",
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16"])
def test_an_override_counts_however_it_is_saved_and_is_never_rewritten(tmp_path, text, encoding):
    path = tmp_path / "overrides.csv"
    data = (text if encoding == "utf-8" else text.removeprefix("\ufeff")).encode(encoding)
    path.write_bytes(data)
    grade(tmp_path, KARI)
    final = grade(tmp_path, KARI)["4021"]
    assert final.overrides == {"softmax": Override(7.5, "nær")}
    assert (final.total, final.record.total) == (87.5, 80)
    assert path.read_bytes() == data


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("4012,softmax,1,", "no student '4012'.*Did you mean '4021'"),
        (",softmax,1,", "names no student"),
        ("Ola,softmax,1,", r"may mean \['a', 'b'\]"),
        ("4021,sofmax,1,", "no question 'sofmax'"),
        ("4021,,1,", "no question ''"),
        ("karin,TOTAL,1,", "line 2 already overrides total"),
        ("4021,softmax,20.5,", "not a number from 0 to 20"),
        ("4021,softmax,-1,", "not a number from 0 to 20"),
        ("4021,softmax,nan,", "not a number"),
        ("4021,softmax,,", "no score, adjust, comment or message"),
        ("4021,softmax,+2,", "use the column adjust"),
        ("4021,softmax,,-10%", 'column "comment", where it changes no grade'),
        ("4021,softmax,7,5", "Write 7.5"),
        ("4021,softmax,7,5,close", "more cells"),
    ],
)
def test_a_bad_row_is_refused_with_its_line_before_grading(tmp_path, line, cause):
    grade(tmp_path, KARI)
    write_overrides(tmp_path, "4021,total,50,", line)
    with pytest.raises(UserError, match=f"line 3: .*{cause}"):
        grade(tmp_path, record("a", name="Ola"), record("b", name="Ola"))
    write_overrides(tmp_path)
    assert list(grade(tmp_path)) == ["4021"]


def test_an_exact_id_wins_and_an_id_can_be_copied_from_the_grades(tmp_path):
    write_overrides(tmp_path, "Bo,total,1,", "bo,total,2,", "'=x,total,3,")
    grades = grade(tmp_path, record("bo"), record("Bo"), record("=x"))
    assert {s: each.total for s, each in grades.items()} == {"Bo": 1, "bo": 2, "=x": 3}


def test_an_override_is_stale_from_a_change_of_the_submission_until_it_is_edited(tmp_path):
    grade(tmp_path, record("ada"))
    write_overrides(tmp_path, "ada,softmax,7.5,close")
    grades = grade(tmp_path, record("ada", digest="second"))
    assert stale(grades) == [True]
    assert grades["ada"].total == 87.5
    (tmp_path / "overrides.csv").write_text(
        "student;question;score;comment\nada;softmax;7,50;close"
    )
    assert stale(grade(tmp_path)) == [True]
    write_overrides(tmp_path, "ada,softmax,7.5,checked again")
    assert stale(grade(tmp_path)) == [False]


def test_a_run_that_breaks_off_does_not_hide_a_change(tmp_path):
    grade(tmp_path, record("ada"))
    write_overrides(tmp_path, "ada,total,50,")
    with open_gradebook(tmp_path) as book:
        file_records(book, [record("ada", digest="second")])
    assert stale(grade(tmp_path)) == [True]


def test_an_override_written_before_grading_is_pinned_to_the_first_result(tmp_path):
    write_overrides(tmp_path, "ada,total,50,")
    assert stale(grade(tmp_path, record("ada"))) == [False]
    assert stale(grade(tmp_path, record("ada", graded_with="newer"))) == [False]
    assert stale(grade(tmp_path, record("ada", digest="second"))) == [True]


def test_the_workbook_is_read_too_unless_the_two_files_disagree(tmp_path):
    grade(tmp_path, KARI)
    book = openpyxl.Workbook()
    book.active.append(["student", "question", "score", "comment", "message"])
    book.active.append([4021, "softmax", 17.5, "nær", "På rett vei"])
    book.save(tmp_path / "overrides.xlsx")
    expected = {"softmax": Override(17.5, "nær", message="På rett vei", personal="På rett vei")}
    assert grade(tmp_path)["4021"].overrides == expected
    write_overrides(tmp_path, "4021,softmax,3,")
    with pytest.raises(UserError, match="have different rows"):
        grade(tmp_path)


def with_adjust(out, *lines):
    write_overrides(out, *lines, header="student,question,score,adjust,comment,message")
    return grade(out, KARI, record("bo"), record("cy", status="unreadable"))


@pytest.mark.parametrize(
    ("lines", "totals"),
    [
        (["*,softmax,20"], [100, 100, None]),
        (["*,total,60"], [60, 60, None]),
        (["*,softmax,,2"], [82, 100, None]),
        (["bo,softmax,,-10%", '4021,total,,"−2,5 %"'], [77.5, 98, None]),
        (["4021,softmax,,-3", "cy,total,,5"], [80, 100, None]),
        (["*,total,,+5", "4021,total,,-10%"], [75, 100, None]),
        (["*,total,,5", "4021,total,70"], [70, 100, None]),
        (["4021,softmax,7.5", "*,softmax,20", "bo,softmax,,-1"], [87.5, 99, None]),
        (
            ["*,softmax,20", "4021,softmax,,,asked about it", "cy,,,,,Come and see me"],
            [100, 100, None],
        ),
    ],
)
def test_rows_for_everyone_and_adjustments(tmp_path, lines, totals):
    assert [final.total for final in with_adjust(tmp_path, *lines).values()] == totals


def test_an_own_score_below_everyone_else_s_is_noticed(tmp_path):
    grades = with_adjust(tmp_path, "4021,softmax,7.5", "*,softmax,15", "bo,softmax,20")
    assert [grades[x].overrides["softmax"].others_get for x in ("4021", "bo")] == [15, None]


def test_only_a_student_s_own_points_go_stale(tmp_path):
    with_adjust(tmp_path, "*,softmax,20", "bo,project,,,a note", "bo,total,,-2")
    overrides = grade(tmp_path, record("bo", digest="second"))["bo"].overrides
    assert [name for name, each in overrides.items() if each.stale] == ["total"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("*,softmax,,1", r"line 2 already overrides softmax for '\*'"),
        ("bo,softmax,7,5", "has the score 7 and the adjust 5"),
        ("bo,softmax,,-2,5", r"Write -2\.5"),
        ("bo,softmax,,21", "neither a number from -20 to 20"),
        ("bo,softmax,,two", "neither a number"),
        ("bo,,,2", "no question ''"),
    ],
)
def test_a_bad_adjustment_is_refused(tmp_path, line, cause):
    with pytest.raises(UserError, match=f"line 3: .*{cause}"):
        with_adjust(tmp_path, "*,softmax,20", line)


def test_a_workbook_s_percentage_is_never_taken_for_points(tmp_path):
    def save(adjust):
        book = openpyxl.Workbook()
        book.active.append(["student", "question", "score", "adjust"])
        book.active.append([4021, "total", None, adjust])
        book.active.append([4021, "due", datetime(2026, 10, 8, 12)])
        book.active["D2"].number_format = "0%"
        book.save(tmp_path / "overrides.xlsx")

    save(-0.1)
    with pytest.raises(UserError, match='Write "-10 percent" or "-0.1 points"'):
        grade(tmp_path, KARI)
    save("-10 percent")
    final = grade(tmp_path, KARI)["4021"]
    assert (final.total, final.overrides["due"].due) == (70, datetime(2026, 10, 8, 12))
