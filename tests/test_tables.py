import pytest

from autograder.files import tables
from autograder.files.tables import fold, parse_number, read_table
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


def test_a_sheet_is_written_back_with_its_delimiter_and_cells(tmp_path):
    table = read(tmp_path, 'student;comment\nbjørn;"a;b\nc"\nkari\n')
    assert [row.line for row in table.rows] == [2, 4]
    table.rows[1].cells[1] = "ok"
    assert table.dump().decode() == '\ufeffstudent;comment\r\nbjørn;"a;b\nc"\r\nkari;ok\r\n'


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("student\nbjørn\n".encode("cp1252"), "line 2: .*CSV UTF-8"),
        ("student\nkari\n".encode("utf-16"), "CSV UTF-8"),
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
    good = ["7", " 7.5 ", "7,50", "\N{MINUS SIGN}1", ",5"]
    assert [parse_number(text) for text in good] == [7, 7.5, 7.5, -1, 0.5]
    bad = ["", "nan", "inf", "1e3", "1,234.5", "1 000", "50%", "1_0", "9" * 400]
    assert {parse_number(text) for text in bad} == {None}
