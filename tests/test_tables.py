import io

import openpyxl
import pytest

from autograder.files import tables
from autograder.files.tables import fold, parse_number, plain_id, read_table
from autograder.model.errors import UserError


def read(tmp_path, content):
    path = tmp_path / "sheet.csv"
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return read_table(path, lambda cells: "student" in map(fold, cells), "a student column")


@pytest.mark.parametrize(
    ("content", "delimiter", "line"),
    [
        ('student,score\nbjørn,"7,5"\n', ",", 2),
        ('student, score\nbjørn, "7,5"', ",", 2),
        ("\ufeffStudent ;Score\r\nbjørn;7,5\r\n;\r\n", ";", 2),
        ("student\tscore\rbjørn\t7,5\r", "\t", 2),
        ("```csv\nstudent;score\nbjørn;7,5\n```\n", ";", 3),
        ("sep=;\nstudent;score\n\nbjørn;7,5;;\n", ";", 4),
        ("Grades, week 1;\n\nstudent;score\nbjørn;7,5\nstudent;score\n", ";", 4),
    ],
)
def test_a_sheet_reads_the_same_however_it_was_saved(tmp_path, content, delimiter, line):
    table = read(tmp_path, content)
    (row,) = table.rows
    assert (table.delimiter, row.line) == (delimiter, line)
    assert row.get(table.column("STUDENT")) == "bjørn"
    assert parse_number(row.get(table.column("points", "score"))) == 7.5
    assert row.get(table.column("comment")) == ""


def test_a_row_knows_its_line_and_is_as_wide_as_the_header(tmp_path):
    table = read(tmp_path, 'student;comment\nbjørn;"a;b\nc"\nkari\n')
    assert [(row.line, row.cells) for row in table.rows] == [
        (2, ["bjørn", "a;b\nc"]),
        (4, ["kari", ""]),
    ]


@pytest.mark.parametrize("name", ["Bjørn Ås", "Å Ås", "Ærlig Øen – “José”"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16", "xlsx"])
def test_a_short_table_is_read_in_any_usual_encoding(tmp_path, name, encoding):
    if encoding == "xlsx":
        book, file = openpyxl.Workbook(), io.BytesIO()
        book.active.append(["Notes on another sheet"])
        sheet = book.create_sheet()
        for row in (["Class list"], [], ["student", "id"], [name, 100234567890]):
            sheet.append(row)
        book.save(file)
        content = file.getvalue()
    else:
        content = f"Class list\n\nstudent;id\n{name};100234567890\n".encode(encoding)
    (row,) = read(tmp_path, content).rows
    assert (row.line, row.cells) == (4, [name, "100234567890"])


def test_an_id_loses_what_a_spreadsheet_adds():
    assert {plain_id(x) for x in ("4021", "4021.0", "4021,00", "4,021", "4 021", "4'021")} == {
        "4021"
    }
    assert [plain_id(x) for x in ("0042", "4.5", "kari.1")] == ["0042", "4.5", "kari.1"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"\x89PNG\r\n\x1a\n\0\0\0\x81", "CSV UTF-8|no header"),
        (b"PK\3\4 cut off", "no workbook"),
        ("", "no header.*a student column"),
        ("student,score\nkari,7,5\n", "line 2: .*more cells"),
        ('student,comment\nkari,"open\nola,lost\n', "line 2: .*double quote"),
    ],
)
def test_a_refusal_names_the_file_and_the_cause(tmp_path, content, cause):
    with pytest.raises(UserError, match=f"sheet.csv.*{cause}"):
        read(tmp_path, content)


def test_a_repeated_column_is_not_chosen_by_guess(tmp_path):
    with pytest.raises(UserError, match="line 1: two columns"):
        read(tmp_path, "student,score,Score\n").column("score")


def test_an_absent_or_oversized_file_is_refused(tmp_path, monkeypatch):
    with pytest.raises(UserError, match="cannot be read"):
        read_table(tmp_path / "absent.csv", bool)
    monkeypatch.setattr(tables, "MAX_BYTES", 10)
    with pytest.raises(UserError, match="limit"):
        read(tmp_path, "student\nkari\n")


def test_numbers():
    good = ["7", " 7.5 ", "7,50", "\N{MINUS SIGN}1", ",5", "7.5E+00"]
    assert [parse_number(text) for text in good] == [7, 7.5, 7.5, -1, 0.5, 7.5]
    bad = ["", "nan", "inf", "1e3", "1,234.5", "1 000", "50%", "1_0", "9" * 400]
    assert {parse_number(text) for text in bad} == {None}
