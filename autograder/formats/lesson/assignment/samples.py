"""`samples/*.toml`: synthetic submissions, each with the result that it must get."""

from functools import cache
from pathlib import Path
from typing import Literal

from msgspec import Struct

from autograder.files.names import ordered_names
from autograder.files.sources import convert, error_in, read_toml
from autograder.formats.lesson.assignment.otter_files import read_tests
from autograder.formats.lesson.assignment.settings import read_settings
from autograder.model.assignment import Points, add_points
from autograder.model.notebook import Cell, Notebook


class Sample(Struct, forbid_unknown_fields=True):
    """A synthetic submission, with the score and the mistakes that grading must find in it."""

    score: Points = 0  # the expected total. `read_samples` works it out if the file does not say
    code: str = ""
    mistakes: dict[str, list[str]] = {}  # by question
    blank: bool = False  # start from the stub instead of the solved notebook
    language: str = ""
    loses: dict[str, Literal["all"] | list[str]] = {}  # by question: all, or these test cases


class Scores:
    """Works out what a sample must get on each question, from what it loses."""

    def __init__(self, folder: Path) -> None:
        self.questions = read_settings(folder / "assignment.toml").questions
        self._tests = cache(lambda name: read_tests(folder, name, self.questions[name]))

    def _lost(self, name: str, cases: Literal["all"] | list[str]) -> Points:
        """Return the points that failing these cases of question `name` costs."""
        if cases == "all":
            return self.questions[name].points
        points = {case.name: case.points for case in self._tests(name).cases if case.points}
        if unknown := set(cases) - set(points):
            raise ValueError(f"{min(unknown)} is none of {name}'s cases: {', '.join(points)}.")
        return add_points(points[case] for case in set(cases))

    def of(self, sample: Sample) -> dict[str, Points]:
        """Return the score that a sample must get on each question.

        A blank sample gets 0 on the questions that its code does not define.
        """
        done = ordered_names(sample.code).defined if sample.blank else self.questions
        scores = {name: each.points if name in done else 0 for name, each in self.questions.items()}
        for name in set(sample.loses).intersection(done, scores):
            scores[name] = add_points([scores[name], -self._lost(name, sample.loses[name])])
        return scores


def read_samples(folder: Path) -> dict[str, tuple[Path, Sample]]:
    """Read a lesson's `samples/*.toml`, and return each sample with its file, by name."""
    samples: dict[str, tuple[Path, Sample]] = {}
    scores = Scores(folder)
    for path in sorted(folder.glob("samples/*.toml")):
        for name, table in read_toml(path).items():
            if name in samples:
                raise error_in(path, name, f"{samples[name][0].name} has a sample {name} too.")
            sample = convert(path, name, table, Sample)
            if "score" not in table:
                try:
                    sample.score = add_points(scores.of(sample).values())
                except ValueError as error:
                    raise error_in(path, name, str(error), "loses") from None
            elif sample.loses:
                raise error_in(path, name, "give `loses` or `score`, not both.", "score")
            samples[name] = path, sample
    return samples


def names_in_sample(sample: Sample) -> set[str]:
    """Return the names that a sample defines or expects results for, and if blank also reads."""
    names = ordered_names(sample.code)
    return {*names.defined, *(names.read if sample.blank else ()), *sample.mistakes, *sample.loses}


def with_code(notebook: Notebook, code: str, graded: set[str]) -> Notebook:
    """Return the notebook with `code` in place of the cells that define the same `graded` names.

    If no cell does, the code is added at the end.
    """
    names = graded.intersection(ordered_names(code).defined)
    cells, pending = [], [Cell("code", code.strip("\n"))] if code else []
    for cell in notebook.cells:
        if cell.kind == "code" and names.intersection(ordered_names(cell.source).defined):
            cells += pending
            pending = []
        else:
            cells.append(cell)
    return Notebook((*cells, *pending), notebook.language)
