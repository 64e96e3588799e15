"""`grade`, `verify` and `package` with a pytest assignment, as an instructor runs them."""

import json
import sys

import pytest
from platforms.common import environment, execute
from platforms.test_carried_engine import ALONE
from projects import CALC, RIGHT, STARTER, TESTS, WRONG, opened, write_project

from autograder.formats import OWN_FOLDER
from autograder.formats.pytest.format import PytestFormat

pytestmark = pytest.mark.slow
SUBCLASSING = """
import calc
class Own(calc.Base): ...
def test_own():
    assert calc.add(1, 2) == 3
"""
BASE = "class Base: ...\n"


def test_a_class_of_clones_is_graded_and_a_solution_settles_its_doubts(course):
    files = CALC | {"calc.py": STARTER + BASE, "tests/test_own.py": SUBCLASSING}
    write_project(course.folder / "hw1", files)
    for name, code in {"clones/kari": RIGHT, "clones/ola": WRONG, "solution": RIGHT}.items():
        write_project(course.folder / name, files | {"calc.py": code + BASE, ".git/HEAD": "x"})
    assert course.grade("clones", "--assignment", "hw1") == 1
    assert course.totals == {"kari": "", "ola": "1"}
    assert course.grade("--solution", "solution") == 0
    assert "for everyone: test_own." in course.said
    assert course.totals == {"kari": "4", "ola": "1"}
    (course.folder / "hw1/assignment.toml").write_text("[pytest.points]\ntest_large = 5")
    assert (course.grade(), course.totals) == (0, {"kari": "8", "ola": "1"})


@pytest.mark.parametrize(
    ("starter", "solution", "failed"),
    [
        (STARTER, RIGHT, []),
        (STARTER, WRONG, ["the solution passes all 3 cases here"]),
        (RIGHT, RIGHT, ["the untouched starter files get less than full marks (3 of 3)"]),
    ],
)
def test_verify(course, starter, solution, failed):
    write_project(course.folder / "hw1", CALC | {"calc.py": starter})
    course.write({"solved/calc.py": solution})
    assert course.run("verify", "hw1", "solved") == len(failed)
    assert [x.partition("FAILED  ")[2] for x in course.said.splitlines() if "FAILED" in x] == failed
    assert "ok  plain pytest gives each case the same result" in course.said


def test_verify_lists_a_difference_from_plain_pytest(course):
    tests = TESTS + "def test_outside():\n    import os\n    assert 'PATH' not in os.environ\n"
    write_project(course.folder / "hw1", CALC | {"tests/test_calc.py": tests})
    course.write({"solved/calc.py": RIGHT})
    assert course.run("verify", "hw1", "solved") == 1
    assert "test_outside: passes here, and is failed in pytest." in course.said


SECRETS = {
    "tests/test_calc.py": TESTS
    + """
# The answer is 99887.
CASES = [(99886, 1)]

class TestMore:
    @pytest.mark.parametrize("a, b", CASES)
    def test_secret(self, a, b, expected):
        assert add(a, b) == expected
        # So 99887.

    def test_open(self):
        assert add(0, 0) == 0
""",
    "tests/conftest.py": """
    import pytest

    @pytest.fixture
    def expected():
        return int(open("tests/answer.txt").read())
    """,
    "tests/answer.txt": "99887",
    "tests/test_all_hidden.py": "from calc import add\ndef test_x():\n    assert add(9988, 0)",
    "given.py": "def for_students(): ...",
    "solution/calc.py": """
    from given import for_students
    def add(a, b):
        return sum([a, b], start=9988 - 9988)
    """,
    "assignment.toml": """
    [pytest]
    hidden = ["test_secret", "test_all_hidden.py"]
    course_files = ["given.py"]
    points = {test_large = 4}
    """,
}


def test_students_get_only_the_public_tests(tmp_path):
    packaging = opened(tmp_path / "hw1", CALC | SECRETS).packaging()
    notes, stored = packaging.prepare("github", None), packaging.public_tests()
    handout = packaging.handout("en")
    assert sorted(handout) == ["calc.py", "given.py", "tests/conftest.py", "tests/test_calc.py"]
    assert handout["given.py"] == b"def for_students(): ..."
    assert not any(b"9988" in data for data in (handout | stored.files).values())
    assert "left out: test_x, test_secret." in notes[-1]
    public = stored.loader(write_project(tmp_path / "package", stored.files)).public
    assert {x.id: x.points for x in public.questions} == {
        "test_add": 2,
        "test_large": 4,
        "test_open": 1,
    }


@pytest.mark.parametrize(
    "text",
    ["assert add(9988, 0)", "return sum([a, b], start=9988 - 9988)"],
    ids=["test", "solution"],
)
def test_a_secret_in_the_handout_stops_the_package(course, text):
    write_project(course.folder / "hw1", CALC | SECRETS | {"README.md": f"Hint: {text}"})
    assert course.run("package", "github", "--assignment", "hw1", "--out", "repo") == 2
    assert "README.md holds" in course.said and not (course.folder / "repo").exists()


def test_classroom_50_scores_a_repository_with_the_carried_engine_alone(course):
    write_project(course.folder / "hw1", CALC | SECRETS)
    assert course.run("package", "classroom50", "--assignment", "hw1", "--out", "out") == 0
    work = write_project(course.folder / "work", CALC | {"calc.py": WRONG})
    code = ALONE.format(prefix=sys.prefix, program=str(course.folder / "out/engine"))
    done = execute([sys.executable, "-I", "-S", "-c", code], cwd=work, env=environment(work.parent))
    assert done.returncode == 0, done.stdout + done.stderr
    assert json.loads((work / "result.json").read_text())["score"] == 2


def test_staff_get_the_hidden_tests_under_the_assignments_own_name(tmp_path):
    files = opened(tmp_path / "hw1", CALC | SECRETS).packaging().secret_files()
    folder = write_project(tmp_path, files) / OWN_FOLDER
    public = PytestFormat(folder, folder).public
    assert (public.name, public.points) == ("hw1", 9)
