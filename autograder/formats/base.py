"""`Format`: everything that the engine needs from one kind of assignment.

To add a format, such as nbgrader's:

1. Make a package `formats/NAME/` with a subclass of `Format`, and implement its abstract methods.
   `formats/otter/format.py` is the shorter of the two examples.
2. List the subclass in `FORMATS`, in `formats/registry.py`.

Intake, marking, overrides, the history, feedback, exports and the cluster then work with it.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from autograder.grading.grader import AnyGrader, GraderConfig
from autograder.intake.handouts import Handouts
from autograder.model.assignment import PublicAssignment
from autograder.model.errors import UserError
from autograder.model.results import OptionKey
from autograder.model.written import WrittenQuestion

Claim = tuple[str, list[str]]  # what `verify` states, and the problems that make it false


class Format(ABC):
    """An opened assignment. Each kind of assignment is a subclass."""

    def __init__(self, folder: Path, place: Path) -> None:
        """Open the assignment in `folder`. `place` is that folder, or the zip that it came from."""
        self.folder, self.place = folder.resolve(), place.resolve()

    @classmethod
    @abstractmethod
    def recognises(cls, folder: Path) -> bool:
        """Return whether `folder` holds an assignment of this format."""

    @property
    @abstractmethod
    def public(self) -> PublicAssignment:
        """The assignment's name, limits and automatically graded questions, without secrets."""

    @property
    def written(self) -> list[WrittenQuestion]:
        """The questions that a person marks, if the assignment's own files list them."""
        return []

    @property
    def answer_keys(self) -> dict[str, OptionKey]:
        """The right answer to each multiple-choice question, by its id, for the class overview."""
        return {}

    @property
    def notes(self) -> list[str]:
        """Warnings about the assignment, which the instructor is shown before grading starts."""
        return []

    @abstractmethod
    def handouts(self) -> Handouts:
        """Return the rules by which intake tells whether a hand-in belongs to this assignment."""

    @staticmethod
    @abstractmethod
    def grader(folder: Path, config: GraderConfig) -> AnyGrader[Any]:
        """Start a grader for the assignment in `folder`. Each grading process calls this once."""

    @abstractmethod
    def test_digests(self) -> dict[str, str]:
        """Return a digest of each automatic question's tests, by the question's id.

        When a digest changes, the class is regraded, and overrides of that question become stale.
        """

    @abstractmethod
    def other_digests(self) -> dict[str, str]:
        """Return a digest of everything else in the assignment that can affect a result.

        Each key names its part for the instructor, who reads "Regraded, as KEY changed".
        """

    @abstractmethod
    def imported_modules(self) -> set[str]:
        """Return the top-level modules that the tests import. Upgrading one causes a regrade."""

    def case_digests(self) -> list[str]:
        """Return a digest of each test case, if the name does not tell assignments apart.

        For example, every week's zip may be called `autograder.zip`. A results folder then
        accepts only a zip that has most of the cases that it was graded with.
        """
        return []

    @abstractmethod
    def files_to_carry(self) -> dict[str, Path]:
        """Return the files that grading on another machine needs, by their relative paths there.

        The assignment's own folder must be called `OWN_FOLDER`. Other folders may lie beside it.
        """

    @abstractmethod
    def verify(self, solved: Path | None, limits: dict[str, int | float]) -> Iterator[Claim]:
        """Check the assignment for `autograder verify`, with the instructor's solution if given."""

    def notes_for_author(self) -> list[str]:
        """Return the warnings that `verify` shows above its claims."""
        return self.notes

    def build(self) -> list[Path]:
        """Generate the handouts for `autograder build`, and return the paths that were written."""
        raise UserError(f"{self.place}: only a lesson has handouts to build.")
