"""Which files of a pytest assignment are the student's, and which are the course's."""

import re
from collections.abc import Iterable
from fnmatch import fnmatchcase

from msgspec import Struct

# In the order in which pytest looks for them, each with the text that shows it to be pytest's.
PYTEST_SETTINGS = {
    **dict.fromkeys(["pytest.toml", ".pytest.toml", "pytest.ini", ".pytest.ini"], ""),
    "pyproject.toml": "[tool.pytest",
    "tox.ini": "[pytest]",
    "setup.cfg": "[tool:pytest]",
}
STEERING = {"conftest.py", *PYTEST_SETTINGS}  # These decide how every test is run.
FOR_STAFF = {"assignment.toml", "run_autograder"}
TEST_FILE = re.compile(r"test_.*\.py|.*_test\.py|tests?\.py")
TEST_FOLDERS = {"tests", "test"}
SOLUTION_FOLDER = re.compile(r"(.*[-_])?solutions?([-_].*)?", re.I)


def matches(path: str, patterns: Iterable[str]) -> bool:
    """Return whether a pattern names `path`, or a folder that holds it. `*` matches any text."""
    return any(fnmatchcase(path, x) or fnmatchcase(path, f"{x.rstrip('/')}/*") for x in patterns)


class Ownership(Struct, frozen=True):
    """The patterns that override the default owner of a file. Paths are relative, with `/`."""

    student_files: tuple[str, ...] = ()
    course_files: tuple[str, ...] = ()
    hidden_files: tuple[str, ...] = ()  # The course's, and in no handout.

    def is_listed(self, path: str) -> bool:
        """Return whether the assignment lists the file as the student's.

        A test, a `conftest.py` and pytest's settings must be listed by their exact paths. So
        `*.py` does not give the tests away.
        """
        name = path.rpartition("/")[2]
        if path in self.student_files:
            return True
        is_tests = name in STEERING or TEST_FILE.fullmatch(name)
        is_taken = matches(path, (*self.course_files, *self.hidden_files))
        return not (is_tests or is_taken) and matches(path, self.student_files)

    def is_hidden(self, path: str) -> bool:
        """Return whether students must never get the file: it is a solution, or is listed so."""
        is_solution = any(map(SOLUTION_FOLDER.fullmatch, path.split("/")[:-1]))
        is_secret = is_solution or path in FOR_STAFF or matches(path, self.hidden_files)
        return is_secret and not self.is_listed(path)

    def is_students(self, path: str) -> bool:
        """Return whether a student's copy of the file is graded in place of the course's."""
        *folders, name = path.split("/")
        is_tests = name in STEERING or TEST_FILE.fullmatch(name) or TEST_FOLDERS & {*folders}
        is_courses = is_tests or self.is_hidden(path) or matches(path, self.course_files)
        return self.is_listed(path) or not is_courses
