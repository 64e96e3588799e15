"""Telling intake which of a student's files are their work on a pytest assignment."""

from pathlib import PurePosixPath

from autograder.formats.pytest.assignment import PytestAssignment
from autograder.formats.pytest.ownership import STEERING, TEST_FILE
from autograder.intake.handouts import ExpectedFile, SeveralFiles
from autograder.model.notebook import Cell

MAX_DATA = 2**20  # bytes. A larger starter file is data that no student is expected to change


class PytestHandouts(SeveralFiles):
    """Expects the starter files. A student's tests, `conftest.py` and settings are not taken."""

    def __init__(self, assignment: PytestAssignment) -> None:
        public, folder = assignment.public, assignment.folder
        expected = [
            ExpectedFile(path, (Cell("code", folder.text(path)),) if path.endswith(".py") else ())
            for path in assignment.expected_paths
        ]
        super().__init__(public, expected)
        self._folder, self._courses = folder, set(folder.courses)
        self._large = {x for x in folder.starters if (folder.path / x).stat().st_size > MAX_DATA}

    def takes(self, path: str) -> bool:
        ownership, name = self._folder.ownership, PurePosixPath(path).name
        if ownership.is_listed(path):
            return True
        if path in self._courses or path in self._large:
            return False
        is_helper = name.endswith(".py") and not (name in STEERING or TEST_FILE.fullmatch(name))
        return is_helper or ownership.is_students(path)
