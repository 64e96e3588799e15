import codecs

import pytest
from gradebook_support import ASSIGNMENT, export, grade, read_csv, record, write_overrides
from msgspec.structs import replace

from autograder.gradebook.opening import open_gradebook
from autograder.model.errors import UserError


def test_otter_has_maxima_first_columns_sorted_and_no_false_zeros(tmp_path):
    grade(
        tmp_path,
        record("4021", {"softmax": 0}, source="class.zip/kari_4021_7_a.ipynb"),
        record("bo", source="bo/attention.ipynb"),
        record("cy", status="unreadable"),
        record("di", status="missing"),
    )
    write_overrides(tmp_path, "4021,softmax,7.5,", "di,total,60,", "cy,softmax,5,")
    summary = export("otter", tmp_path)
    assert summary.path == tmp_path / "final_grades.csv"
    maxima, bo, di, kari = read_csv(summary.path, encoding="ascii")
    questions = sorted(question.id for question in ASSIGNMENT.questions)
    last = ["total_points_earned", "percent_correct", "grading_status"]
    assert list(maxima) == ["file", *questions, *last]
    columns = ["file", "softmax", *last]
    assert [[row[column] for column in columns] for row in (maxima, bo, di, kari)] == [
        ["points-per-question", "20.0", "100.0", "1.0", "--"],
        ["bo.ipynb", "20.0", "100.0", "1.0", "Completed"],
        ["di.ipynb", "", "60.0", "0.6", "Completed"],
        ["kari_4021_7_a.ipynb", "7.5", "87.5", "0.875", "Completed"],
    ]
    assert summary.filled == 3
    assert summary.left_out == [
        ("cy", "has no grade (unreadable); only an override of the total gives a grade")
    ]


def test_otter_scales_and_keeps_names_as_text(tmp_path):
    grade(tmp_path, record("=åse", {"softmax": 5}))
    path = export("otter", tmp_path, max_points=10).path
    assert path.read_bytes().startswith(codecs.BOM_UTF8)
    _, row = read_csv(path)
    assert (row["file"], row["softmax"]) == ("'=åse.ipynb", "0.5")
    assert (row["total_points_earned"], row["percent_correct"]) == ("8.5", "0.85")


def test_a_result_on_an_older_scale_is_left_out_and_doubts_are_noted(tmp_path):
    grade(tmp_path, record("old"), record("ada"), record("bo"))
    write_overrides(tmp_path, "ada,total,50,")
    shorter = replace(ASSIGNMENT, questions=ASSIGNMENT.questions[:-1])
    new = [record("ada", digest="second"), record("bo", digest="second", graded_with="newer")]
    for each in new:
        del each.questions["answer_3"]
    grade(tmp_path, *new, assignment=shorter)
    summary = export("otter", tmp_path)
    (_, stale), old = summary.left_out
    assert stale.startswith("total is set to 50, but the submission has changed since.")
    assert old == ("old", "It was graded before the points changed. Run `autograder grade` again")
    assert summary.notes == ["Not everyone was graded with the same tests: see index.html."]


@pytest.mark.parametrize(
    "name", ["overrides.csv", "grades.csv", "results/ada.json", "gradebook.sqlite"]
)
def test_an_export_never_overwrites_the_gradebook(tmp_path, name):
    grade(tmp_path, record("ada"))
    before = (tmp_path / name).read_bytes()
    with pytest.raises(UserError, match="must not overwrite"):
        export("otter", tmp_path, tmp_path / name)
    assert (tmp_path / name).read_bytes() == before


@pytest.mark.parametrize(
    ("target", "options", "cause"),
    [
        ("moodle", {"pass_mark": 50}, "for Canvas only"),
        ("moodle", {}, "give it as --sheet"),
        ("otter", {"column": "Grade"}, "neither"),
        ("canvas", {"max_points": 0}, "above 0"),
        ("canvas", {"max_points": float("nan")}, "above 0"),
        ("otter", {}, r"Nobody can be exported.* ada: has no grade \(missing\)"),
    ],
)
def test_refusals_write_nothing(tmp_path, target, options, cause):
    grade(tmp_path, record("ada", status="missing"))
    before = set(tmp_path.iterdir())
    with pytest.raises(UserError, match=cause):
        export(target, tmp_path, **options)
    assert set(tmp_path.iterdir()) == before


def test_an_export_needs_results_that_nobody_is_writing(tmp_path):
    with pytest.raises(UserError, match="holds no results"):
        export("otter", tmp_path)
    assert list(tmp_path.iterdir()) == []
    with (
        open_gradebook(tmp_path, create=True),
        pytest.raises(UserError, match="another autograder run"),
    ):
        export("otter", tmp_path)
