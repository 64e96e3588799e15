"""A number and several right options, as the author guide has them."""

import re
import sys
from decimal import Decimal
from fractions import Fraction
from subprocess import check_output

import numpy as np
import pytest
from guide import with_examples
from support import edit, rows, run

from autograder.formats.lesson.answer_formats import key_of
from autograder.formats.lesson.assignment import Assignment
from autograder.formats.lesson.assignment.samples import Sample
from autograder.formats.lesson.authoring.building import build
from autograder.formats.lesson.authoring.notebooks import notebook_text
from autograder.formats.lesson.authoring.verifying import verify
from autograder.model.errors import UserError
from autograder.selfcheck.calling import read_answer
from autograder.selfcheck.kinds import KINDS


@pytest.fixture
def folder(tmp_path):
    return with_examples(tmp_path / "mine", "A number", "Several right options")


def read(kind, options, value):
    return KINDS[kind]("q", {}, 1, options).read(read_answer(value).text)


@pytest.mark.parametrize(
    ("answer", "values"),
    [
        ("0.25", [0.25, np.float32(0.25), np.array(0.25), np.array([[0.25]]), Fraction(1, 4)]),
        (
            "0.25",
            [Decimal("0.250"), "0,25", "0,250", " .25 ", "1/4", "2.5E-1", "Svaret er ca. 0,25."],
        ),
        ("-0.5", [-0.5, "-0,5", "\N{MINUS SIGN}.5", "about -1/2", "= -.5"]),
        ("0", [0, -0.0, "0", np.int8(0)]),
        ("0.3", [0.1 + 0.2, np.float32(0.3)]),
        ("1200000", [1.2e6, "1 200 000", "1,200,000", "1,200,000.0"]),
        ("9007199254740993", [2**53 + 1]),
        ("", [True, np.True_, np.nan, np.inf, 1j, (0, 25), [1, 2], 10**5000, "1e999", "1/0"]),
        ("", ["25%", "0.2 or 0.3", "not 0.25", "0, 25", "1.2.3", "B", "3 ms", "1 2", len]),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_how_a_number_is_read(answer, values):
    assert [read("number", "0", value) for value in values] == [answer] * len(values)


@pytest.mark.parametrize(
    ("tolerance", "key", "right", "wrong"),
    [
        ("0.01", 0.25, [0.24, 0.26], [0.2399, 0.2601, -0.25]),
        ("1%", -200, [-198, -202], [-197.9, 200]),
        ("1%", 1e-8, [1.005e-8], [0, 2e-8]),
        ("0", 2**53, [2**53], [2**53 + 1]),
        ("0", 1024, ["1,024", 1024.0], [1.024, "1,025"]),
        ("0.001", np.pi, ["3,142"], ["3,144"]),
    ],
)
def test_the_tolerance(tolerance, key, right, wrong):
    question = KINDS["number"]("q", {}, 1, tolerance)
    key = key_of(question, {"q": key})
    assert [x for x in right + wrong if question.is_right(read("number", "0", x), key)] == right


def test_how_several_options_are_read():
    same = ["A, C", "ca", "c og a", ["C", "A"], {"A", "C"}, "Both A and C, since it is a shift"]
    assert {read("several", "ABCD", each) for each in same} == {"AC"}
    unclear = ["A or C", "A, not C", "A-C", "A, E", "all but B", "A because C is", 1, "and"]
    assert {read("several", "ABCD", each) for each in unclear} == {""}
    assert read("ordering", "ABCDE", set("ABCDE")) == read("choice", "ABC", {"B"}) == ""


@pytest.mark.parametrize(
    ("file", "old", "new", "cause"),
    [
        ("assignment.toml", "{ tolerance = 0.01 }", "0.25", "write number = "),
        ("assignment.toml", "tolerance = 0.01", "tolerance = -1", "write number = "),
        ("assignment.toml", 'several = "ABC"', 'several = "AC"', "all the options"),
        ("reference.py", "0.25  # SOLUTION", "0.25  # key", "# SOLUTION"),
        ("reference.py", "0.25", '"1,024"', "the key is no number"),
        ("mistakes.toml", "variance = 0.5", 'variance = "0.5.*"', "takes a number"),
        ("mistakes.toml", r'unchanged = ".*"', "unchanged = 2", "with letters"),
    ],
)
def test_a_fault_is_reported_with_file_and_line(folder, file, old, new, cause):
    edit(folder / file, old, new)
    number = next(n for n, x in enumerate((folder / file).read_text().split("\n"), 1) if new in x)
    with pytest.raises(UserError, match=f"{file}, line {number}: .*{cause}"):
        build(Assignment(folder))


def test_the_handout_is_the_same_whatever_the_keys(folder):
    edit(folder / "reference.py", "0.25", "0.75")
    edit(folder / "reference.py", '"A, C"', '"C"')
    before = {path: path.read_text("utf-8") for path in build(Assignment(folder))[:2]}
    edit(folder / "reference.py", "0.75", "12.5")
    edit(folder / "reference.py", '"C"', '"A"')
    assert {path: path.read_text("utf-8") for path in build(Assignment(folder))[:2]} == before
    assert "variance = ..." in next(iter(before.values()))


def test_the_self_check_says_only_how_an_answer_is_read(folder):
    build(Assignment(folder))
    script = "from selfcheck import *\n"
    script += "for variance in ..., (0, 25), '-0,7': check(variance)\n"
    script += "for unchanged in '', 'A or B', 'b, a': check(unchanged)"
    said = check_output([sys.executable, "-X", "utf8", "-c", script], cwd=folder / "handouts/en")
    for name, answer in (("variance", "-0.7"), ("unchanged", "A, B")):
        states = "is not answered yet", "cannot be read", f"is read as {answer}."
        assert all(f"{name} {state}" in said.decode().replace("`", "") for state in states)
    assert "a decimal point" in said.decode() and "all the right options" in said.decode()


@pytest.mark.slow
def test_they_verify_and_are_graded_right_and_wrong(folder, tmp_path):
    (folder / "samples/samples.toml").unlink()
    assignment = Assignment(folder)
    assert [problems for _, problems in verify(assignment)] == [[]] * 6
    answers = {
        "exact": ("np.var([0, 1])", "{'C', 'A'}", "14"),
        "near": ("'0,26'", "'a og c'", "14"),
        "named": ("0.499", "'A, B, C'", "10"),
        "wrong": ("0.27", "'A'", "10"),
        "blank": ("...", "'A, C'", "12"),
    }
    for name, (number, letters, _) in answers.items():
        sample = Sample(0, f"variance = {number}\nunchanged = {letters}")
        text = notebook_text("mine", assignment.sample_notebook(sample))
        (tmp_path / f"{name}.ipynb").write_text(text, "utf-8")
    run("grade", *tmp_path.glob("*.ipynb"), "--assignment", folder, cwd=tmp_path)
    out = tmp_path / "graded"
    assert {n: x["total"] for n, x in rows(out).items()} == {n: x[2] for n, x in answers.items()}
    page = (out / "feedback/named.html").read_text("utf-8")
    for words in ("answer: 0.499", "standard deviation", "answer: A, B, C", "changes a row"):
        assert words in page
    assert "0.25" not in re.sub(r"(?s)<style.*</style>", "", page)
    overview = (out / "index.html").read_text("utf-8")
    assert re.search(r'(?s)<b>0.25</b> <span class="badge">right.*?(\d+)\W*%</span>', overview)
    assert "<b>0.26</b>" not in overview and "<b>0.27</b>" in overview
    assert "The order of a row" in overview
