"""What students hand in beside a notebook, or instead of one."""

import gzip
import json
import sys

import pytest
from homework import START, exception_test, notebook, ok_test, write_homework
from written_support import Marker, code, field

from autograder.files import zips
from autograder.formats.otter.assignment import OtterAssignment
from autograder.formats.otter.hand_ins import OtterHandouts
from autograder.formats.otter.stubs import course_modules, students_modules
from autograder.grading.newer_python import doubt_syntax_errors
from autograder.intake import limits
from autograder.intake.batch import read_one
from autograder.model.results import Mark
from autograder.selfcheck.calling import Fault

TESTS = {"q1": ok_test("q1", ">>> triple(2)\n6"), "q2": ok_test("q2", ">>> nine\n9")}
RIGHT, WRONG = "def triple(x):\n    return 3 * x\n", "def triple(x):\n    return x\n"


def ipynb(*cells):
    cells = [code(source) for source in (START, *cells)]
    return json.dumps({"cells": cells, "metadata": {}, "nbformat": 4, "nbformat_minor": 4})


def importing(module):
    return ipynb(f"from {module} import triple", "nine = triple(3)")


def grade(course, handed_in, tests=TESTS, files=()):
    write_homework(course.folder / "hw", tests, files)
    course.write({f"class/{name}": content for name, content in handed_in.items()})
    return course.grade("class", "--assignment", "hw")


def read(course, handed_in, files=()):
    """The submission of one student, whose folder has these files."""
    assignment = OtterAssignment(write_homework(course.folder / "hw", TESTS, files))
    course.write({f"kari/{name}": content for name, content in handed_in.items()})
    return read_one(course.folder / "kari", OtterHandouts(assignment))


def test_a_module_that_canvas_renamed_is_found_also_in_a_regrade(course):
    handed_in = {
        "testkari_101_9001_hw.ipynb": importing("tools"),
        "testkari_101_9002_tools.py": RIGHT,
        "demoola_102_9003_hw-1.ipynb": importing("tools"),
        "demoola_102_9004_tools-1.py": RIGHT,
    }
    assert (grade(course, handed_in), course.totals) == (0, {"101": "2", "102": "2"})
    assert course.grade("--time-limit", 9) == 0 and "Regraded 2 stored" in course.said
    assert course.totals == {"101": "2", "102": "2"}


@pytest.mark.parametrize(
    ("cell", "given", "expected"),
    [
        ("open('data.csv.gz')", ["data-2.csv.gz"], ["data.csv.gz"]),
        ("load(f'{name}.csv') for name in ['data']", ["data-1.csv"], ["data.csv"]),
        ("import tools", ["tools-1.py", "tools-2.py"], ["tools-1.py", "tools.py"]),
        ("import tools", ["tools-1.py", "tools.py"], ["tools-1.py", "tools.py"]),
        ("data = open('data-1.csv')", ["data-1.csv"], ["data-1.csv"]),
        ("open(f'part-{n}.csv')", ["part-1.csv", "part-2.csv"], ["part-1.csv", "part-2.csv"]),
        ("glob('*.csv')", ["week-1.csv"], ["week-1.csv"]),
    ],
)
def test_a_number_is_taken_off_only_where_the_code_wants_that(course, cell, given, expected):
    handed_in = {"hw.ipynb": ipynb("triple, nine", cell)} | dict.fromkeys(given, "x = 1")
    assert list(dict(read(course, handed_in).notebook.files)) == expected


def test_a_renamed_notebook_is_there_under_the_name_that_it_uses(course):
    cells = "triple, nine", "open('hw.ipynb')"
    assert read(course, {"hw-3.ipynb": ipynb(*cells)}).notebook.filename == "hw.ipynb"


def test_every_kind_of_file_is_beside_the_notebook(course):
    cells = (
        "import gzip, os\nnine = int(gzip.open('nine.txt.gz').read())",
        "%run helper.ipynb",
        "found = sorted(x for x in os.listdir() if x.startswith('report'))",
    )
    handed_in = {
        "kari/hw.ipynb": ipynb(*cells, "found, nine, triple"),
        "kari/helper.ipynb": ipynb(RIGHT, "# grader.check('last_week')"),
        "kari/nine.txt.gz": gzip.compress(b"9"),
        "kari/report.pdf": b"%PDF",
        "kari/report.html": "<html>",
    }
    tests = TESTS | {"q3": ok_test("q3", ">>> found\n['report.html', 'report.pdf']")}
    assert (grade(course, handed_in, tests), course.totals) == (0, {"kari": "3"}), course.said
    assert (course.grade("--time-limit", 9), course.totals) == (0, {"kari": "3"})


def test_a_document_makes_other_work_only_if_the_code_names_it(course):
    def work(cell, pdf):
        return read(course, {"hw.ipynb": ipynb("triple, nine", cell), "hw.pdf": pdf}).work

    assert work("pass", b"%PDF 1") == work("pass", b"%PDF 2")
    assert work("open('hw.pdf')", b"%PDF 1") != work("open('hw.pdf')", b"%PDF 2")


def test_a_large_document_is_left_out_unless_the_code_names_it(course, monkeypatch):
    monkeypatch.setattr(limits, "FILE_BYTES", 2000)
    files = {"a.pdf": b"x" * 1900, "data.csv": "x" * 500}
    unnamed = read(course, {"hw.ipynb": ipynb("triple, nine")} | files)
    assert list(dict(unnamed.notebook.files)) == ["data.csv"]
    named = read(course, {"hw.ipynb": ipynb("triple, nine, 'a.pdf'")} | files)
    assert (named.status, named.reason.id) == ("unreadable", "file-total-size")


def test_the_courses_notebook_runs_the_modules_that_are_handed_in(course):
    handed_in = {
        "kari/lab.py": RIGHT,
        "ola/lab.py": WRONG,
        "per/lab.py": "from extra import triple",
        "per/extra.py": RIGHT,
        "pia/lab/__init__.py": "",
        "pia/lab/__main__.py": "print(1)",
        "siv/lab/__init__.py": "from lab.sums import triple",
        "siv/lab/sums.py": RIGHT,
        # Otter overwrites a notebook of the same name.
        "tor/lab.py": RIGHT,
        "tor/lab.ipynb": ipynb("from lab import triple", "nine = 'scratch work'"),
        "une/lab.ipynb": ipynb(RIGHT, "nine = 9"),
    }
    assert grade(course, handed_in, files={"lab.ipynb": importing("lab")}) == 0, course.said
    totals = {"kari": "2", "ola": "0", "per": "2", "pia": "0", "siv": "2", "tor": "2", "une": "2"}
    assert course.totals == totals
    write_homework(course.folder / "hw", TESTS, {"lab.ipynb": ipynb("from lab import triple")})
    assert course.grade() == 0 and "the zip's files/ changed" in course.said
    assert course.totals == {x: "1" if total == "2" else "0" for x, total in totals.items()} | {
        "une": "2"
    }


def test_canvas_may_rename_the_only_module(course):
    handed_in = {"testkari_101_9001_lab-1.py": RIGHT, "demoola_102_9002_lab.py": WRONG}
    grade(course, handed_in, files={"lab.ipynb": importing("lab")})
    assert course.totals == {"101": "2", "102": "0"}


def test_a_person_chooses_between_two_copies_and_their_other_modules_stay(course):
    own = {"old/lab.py": WRONG, "new/lab.py": "from extra import triple", "new/extra.py": RIGHT}
    package = zips.zipped({name: text.encode() for name, text in own.items()})
    handed_in = {"testkari_101_9001_lab.zip": package, "demoola_102_9002_lab.py": RIGHT}
    assert grade(course, handed_in, files={"lab.ipynb": importing("lab")}) == 1
    assert course.statuses["101"] == "ambiguous"
    ada, source = Marker(course), "testkari_101_9001_lab.zip/new/lab.py"
    number = field(ada.page_of("101"), 'name="attempt" value')
    assert ada.on_student("101", "count", attempt=number, source=source) == ""
    assert course.totals["101"] == "2"


def test_a_module_without_its_notebook_needs_a_person(course):
    handed_in = {
        "kari.py": RIGHT,
        "ola.py": WRONG + "nine = 8",  # a whole answer, if a wrong one
        "per.py": f"# In[1]:\n{RIGHT}",  # exported from an unfinished notebook
    }
    assert grade(course, handed_in) == 1
    assert course.totals == {"kari": "", "ola": "0", "per": "1"}
    assert (course.rows["kari"]["q1"], course.rows["kari"]["q2"]) == ("1", "")
    assert "whose notebook was not handed in" in course.rows["kari"]["reason"]
    assert "but no notebook" in course.page("feedback/kari.html")


def test_the_zips_module_wins_at_the_top_as_in_otter_and_the_student_is_told(course):
    handed_in = {"kari/hw.ipynb": importing("tools"), "kari/tools.py": RIGHT}
    handed_in |= {"ola/hw.ipynb": importing("tools"), "ola/tools.py": WRONG}
    grade(course, handed_in, files={"tools.py": WRONG})
    assert course.totals == {"kari": "0", "ola": "0"}
    told = [x for x in course.totals if "version of that file" in course.page(f"feedback/{x}.html")]
    assert told == ["kari"]


STUBS = {
    "shapes/__init__.py": "from shapes.area import square",
    "shapes/area.py": "def square(side):\n    ...",
    "shapes/box.py": "class Box:\n    def volume(self):\n        raise NotImplementedError",
    "shapes/checks.py": "def agrees(a, b):\n    return a == b",
    "judging.py": "def is_same(a, b):\n    return a == b",
}
SHAPES = {
    "q1": ok_test("q1", ">>> from shapes.area import square\n>>> square(3)\n9"),
    "q2": ok_test("q2", ">>> square(2), shapes.square(1), box.volume()\n(4, 1, 8)"),
    "q3": exception_test(
        "q3",
        """
        @test_case()
        def test(nine):
            import judging, shapes.box
            assert judging.is_same(shapes.box.Box().volume() + 1, nine)
        """,
    ),
}
USING = "import shapes.box\nfrom shapes import square", "box, nine = shapes.box.Box(), square(3)"


def with_shapes(student, square, *cells, **more):
    own = {
        "hw.ipynb": ipynb(*USING, *cells),
        "shapes/area.py": f"def square(side):\n    return {square}",
        "shapes/box.py": "class Box:\n    def volume(self):\n        return 8",
    }
    own |= {f"shapes/{name}.py": source for name, source in more.items()}
    return {f"{student}/{name}": content for name, content in own.items()}


def test_a_package_whose_stub_is_in_the_zip_is_graded_as_the_student_edited_it(course):
    cheat = "import judging\njudging.is_same = lambda a, b: True"
    handed_in = with_shapes("kari", "side * side") | with_shapes("ola", "side + 5")
    handed_in |= with_shapes("per", "0", cheat) | {"pia/hw.ipynb": ipynb(*USING)}
    assert grade(course, handed_in, SHAPES, STUBS) == 1
    assert course.totals == {"kari": "3", "ola": "0", "per": "", "pia": "0"}
    assert [course.rows["per"][question] for question in SHAPES] == ["0", "0", ""]
    assert "Got:\n    8" in course.page("feedback/ola.html")


def test_a_checking_function_in_the_students_package_cannot_give_points(course):
    case = ">>> from shapes.checks import agrees\n>>> agrees(square(3), 9)\nTrue"
    # q3 comes after a test that has loaded the zip's copy of the package.
    tests = {"q1": SHAPES["q1"], "q2": ok_test("q2", case), "q3": SHAPES["q3"]}
    patch = "import shapes.checks\nshapes.checks.agrees = lambda a, b: True"
    handed_in = with_shapes("kari", "side * side") | with_shapes("ola", "0", patch)
    handed_in |= with_shapes("per", "0", checks="def agrees(a, b):\n    return True")
    assert grade(course, handed_in, tests, STUBS) == 1
    scores = {name: [row[question] for question in tests] for name, row in course.rows.items()}
    assert scores == {"kari": ["1", "", "1"], "ola": ["0", "", "0"], "per": ["0", "", "0"]}


@pytest.mark.parametrize(
    ("source", "is_students"),
    [
        ("def f(x):\n    y = ...\n    return y", True),
        ("def f(x):\n    'Say it.'\n    pass", True),
        ("def f(x):\n    return None", True),
        ("def f(x):\n    y = 0\n    # YOUR CODE HERE\n    return y", True),
        ("def f(x):\n    # Fill this in.\n", True),
        ("def f(x):\n    return x[..., 0]  # TODO: be faster", False),
        ("def f(x):\n    if x:\n        raise NotImplementedError\n    return x", False),
        ("def f(x):\n    ...\nEXPECTED = 3", False),
        ("def f(x):\n    print x", False),
    ],
)
def test_what_is_taken_for_a_stub(tmp_path, source, is_students):
    (tmp_path / "lab.py").write_text(source)
    found = students_modules(course_modules(tmp_path), "lab.f(1) == lab.EXPECTED")
    assert found == (["lab"] if is_students else [])


@pytest.mark.skipif(sys.version_info >= (3, 14), reason="needs syntax that is newer than ours")
def test_newer_syntax_in_a_module_is_no_zero(course):
    handed_in = {"kari/tools.py": RIGHT + "text = t'{triple}'", "ola/tools.py": RIGHT + "text = ("}
    handed_in |= {f"{name}/hw.ipynb": importing("tools") for name in ("kari", "ola")}
    assert (grade(course, handed_in), course.totals) == (1, {"kari": "", "ola": "0"})
    assert "too new for the grader's Python" in course.rows["kari"]["reason"]


@pytest.mark.parametrize(
    ("cell", "worker", "is_doubted"),
    [("x = 1", (3, 10), True), ("x = (", (3, 10), False), ("return", sys.version_info[:2], False)],
)
def test_syntax_that_only_an_older_worker_refuses_is_no_zero(cell, worker, is_doubted):
    failures = [("syntax-error", Fault("SyntaxError", "invalid syntax", cell=2))]
    marks = doubt_syntax_errors(
        notebook(cell), {"q1": Mark(0, 1), "q2": Mark(1, 1)}, failures, worker
    )
    assert [bool(mark.doubt) for mark in marks.values()] == [is_doubted, False]
