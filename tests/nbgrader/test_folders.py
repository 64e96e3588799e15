"""nbgrader's `submitted` folder and exchange, with their timestamps."""

import pytest
from nbgrader_course import answer, check, hand_in, opened, write_source

from autograder.intake.batch import find
from autograder.model.errors import UserError


@pytest.fixture
def source(tmp_path):
    cells = [answer("a", "x = 1"), check("t", "assert x == 1")]
    return write_source(tmp_path, cells, config="c.Exchange.timezone = 'Europe/Oslo'")


def found(source, *paths):
    with find(paths, opened(source).handouts()) as batch:
        assert not batch.ignored
        return [(*x.student.identity, x.status, x.arrival.submitted) for x in batch]


def test_only_this_assignment_is_taken_from_the_submitted_folder(source, tmp_path):
    submitted = tmp_path / "submitted"
    stamp = hand_in(source, submitted / "kari/ps1", {"a": "x = 1"}) / "timestamp.txt"
    stamp.write_text("2027-01-01 10:05:06.123456 UTC")
    hand_in(source, submitted / "kari/ps2", {"a": "x = 2"})
    hand_in(source, submitted / "ola/ps2", {"a": "x = 3"})
    hand_in(source, submitted / "per/ps1", {"a": "x = 4"})
    kari = "nbgrader", "kari", "graded", "2027-01-01T10:05:06+00:00"
    others = [("nbgrader", "ola", "missing", ""), ("nbgrader", "per", "graded", "")]
    assert found(source, submitted) == [kari, *others]
    assert found(source, submitted / "kari") == found(source, stamp.parent) == [kari]
    with pytest.raises(UserError, match="Grade its folder submitted"):
        found(source, tmp_path)


def test_each_attempt_in_the_exchange_has_its_time(source, tmp_path):
    names = [
        "kari+ps1+2027-01-01 10:05:06.100000 CET+a-b_c",
        "kari+ps1+2027-01-01 10:05:06.900000 CET+xyz",
        "kari+ps2+2027-02-01 10:00:00.000000 CET+xyz",
        "ola+ps1+2027-01-02 08:00:00.000000 UTC",
        "per+ps2+2027-02-01 10:00:00.000000 CET+xyz",
    ]
    for number, name in enumerate(names):
        hand_in(source, tmp_path / "inbound" / name, {"a": f"x = {number}"})
    assert [each[1:] for each in found(source, tmp_path / "inbound")] == [
        *[("kari", "graded", "2027-01-01T10:05:06+01:00")] * 2,
        ("ola", "graded", "2027-01-02T08:00:00+00:00"),
        ("per", "missing", ""),
    ]


def test_an_lms_download_keeps_its_own_ids(source, tmp_path):
    notebook = hand_in(source, tmp_path / "download", {"a": "x = 1"}) / "problem1.ipynb"
    notebook.rename(notebook.with_name("testkari_4021_501_problem1-2.ipynb"))
    assert found(source, notebook.parent) == [("canvas", "4021", "graded", "")]
