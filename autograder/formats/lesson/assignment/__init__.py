"""An assignment's folder, read and checked."""

import inspect
import math
from contextlib import AbstractContextManager, nullcontext
from functools import cached_property, partial
from pathlib import Path

import msgspec
from msgspec.structs import replace

from autograder import SHIPPED
from autograder.files.sources import error_at, error_in
from autograder.formats import OWN_FOLDER
from autograder.formats.lesson.assignment.data_files import data_files, inside, secret_data_files
from autograder.formats.lesson.assignment.lesson import read_lesson
from autograder.formats.lesson.assignment.mistakes import Mistakes, read_mistakes
from autograder.formats.lesson.assignment.otter_files import read_tests
from autograder.formats.lesson.assignment.points import fill_points
from autograder.formats.lesson.assignment.reference import Reference
from autograder.formats.lesson.assignment.samples import Sample, with_code
from autograder.formats.lesson.assignment.settings import read_settings
from autograder.formats.lesson.assignment.written import read_rubric, written_question
from autograder.model.assignment import Points, PublicAssignment, QuestionInfo
from autograder.model.errors import UserError
from autograder.model.notebook import Notebook
from autograder.model.phrases import LANGUAGES, Phrase, engine_phrases, read_phrase
from autograder.model.written import WrittenQuestion
from autograder.selfcheck.kinds.function import FunctionQuestion
from autograder.selfcheck.kinds.number import NumberQuestion
from autograder.selfcheck.kinds.variable import VariableQuestion

SETTINGS = "assignment.toml"


def shipped_names() -> list[str]:
    """Return the names of the lessons that come with the autograder."""
    return sorted(path.parent.name for path in SHIPPED.glob(f"*/{SETTINGS}"))


class Assignment:
    """A lesson's source folder, secrets included. Each part is read and checked on first use."""

    def __init__(self, folder: Path, children: tuple[Path, ...] = ()) -> None:
        """`children` are the folders of the lessons that extend this one, to detect a cycle."""
        self.folder = folder.resolve()
        self.settings = read_settings(self.folder / SETTINGS)
        self.name = self.settings.name
        self.languages = list(self.settings.title)
        self._known_case_points: dict[str, dict[str, Points]] = {}
        self.lineage: list[Assignment] = [self]  # the assignments that it extends come first
        if extends := self.settings.extends:
            places = [self.folder.parent / extends, SHIPPED / extends]
            parents = [p.resolve() for p in places if (p / SETTINGS).is_file()]
            if not parents or parents[0] in (*children, self.folder):
                cause = f"{extends} is no other assignment, shipped or beside this one."
                raise error_in(self.folder / SETTINGS, "extends", cause)
            self.lineage[:0] = Assignment(parents[0], (*children, self.folder)).lineage

    @classmethod
    def named(cls, name: str) -> "Assignment":
        """Open the lesson in the folder `name`, or else the shipped lesson of that name."""
        for folder in (Path(name), SHIPPED / name):
            if (folder / SETTINGS).is_file():
                return cls(folder)
        raise UserError(
            f"{name} is no assignment. Name one of {', '.join(shipped_names())}, "
            f"a folder that holds {SETTINGS}, or for grade and verify Otter's autograder.zip."
        )

    def error_in(self, question: str, cause: str, *words: str) -> UserError:
        """Return a `UserError` located at the question's table in `assignment.toml`.

        `cause` is its message. With `words`, it points at the line below the header that has them.
        """
        return error_in(self.folder / SETTINGS, f"questions.{question}", cause, *words)

    @cached_property
    def reference(self) -> Reference:
        """The parsed `reference.py`, which is checked to define every question."""
        reference = Reference([each.folder / "reference.py" for each in self.lineage])
        for name, question in self.settings.questions.items():
            is_answer = question.kind != FunctionQuestion.kind
            if name not in reference.definitions or is_answer == (name in reference.functions):
                what = "a variable with the key" if is_answer else "a function or a class"
                raise self.error_in(name, f"reference.py must define {name} as {what}.")
            key = reference.definitions[name]
            if question.kind in (NumberQuestion.kind, VariableQuestion.kind) and not key.is_marked:
                # Nothing else would tell it from a given number, should its question be removed.
                raise error_at(key.path, key.node.lineno, "end the key's line with `# SOLUTION`.")
        for path in self.folder.glob("tests/*.py"):
            if path.stem in self.settings.written:
                raise error_at(path, 1, f"{path.stem} is marked by a person, so it has no tests.")
        return reference

    @cached_property
    def _handed_out(self) -> list[Path]:
        """The paths of the data files that students get."""
        asked, definitions = self.settings.questions, self.reference.definitions.items()
        given = {name: each.source for name, each in definitions if name not in asked}
        return data_files(self.folder / SETTINGS, self.settings.files, given)

    @cached_property
    def data_files(self) -> list[Path]:
        """The paths of all data files: those that students get, and the secret ones in `tests/`."""
        return self._handed_out + secret_data_files(self.folder)

    @cached_property
    def data(self) -> dict[str, bytes]:
        """The contents of the data files that students get, by relative path."""
        return {x.relative_to(self.folder).as_posix(): x.read_bytes() for x in self._handed_out}

    def beside_data(self) -> AbstractContextManager[None]:
        """Return a context that changes into the lesson's folder, if that has data files."""
        return inside(self.folder) if self.data_files else nullcontext()

    @cached_property
    def mistakes(self) -> Mistakes:
        """The known mistakes, from this lesson's `mistakes.toml` and those that it extends."""
        paths = [each.folder / "mistakes.toml" for each in self.lineage]
        return read_mistakes(paths, self.reference)

    @cached_property
    def own_phrases(self) -> dict[str, Phrase]:
        """The messages under `[phrases]` in `assignment.toml`, which `handout.py` uses."""
        phrases = {}
        for name, table in self.settings.phrases.items():
            try:
                phrases[name] = read_phrase(table)
            except msgspec.ValidationError as error:
                raise error_in(self.folder / SETTINGS, f"phrases.{name}", str(error)) from None
        return phrases

    def _model_answer(self, name: str) -> str:
        """Return a written question's model answer, from its variable in `reference.py`."""
        if not isinstance(text := self.reference.variables.get(name), str):
            raise self.error_in(name, f"reference.py must define {name} as a model answer's text.")
        return inspect.cleandoc(text)

    @cached_property
    def written(self) -> list[WrittenQuestion]:
        """The questions that a person marks. They are not among those of `public`."""
        path, handouts = self.folder / SETTINGS, self.public.handouts.values()
        questions = []
        for name, own in self.settings.written.items():
            rubric = read_rubric(path, name, own, self.languages)
            questions.append(
                written_question(name, own, rubric, self._model_answer(name), handouts)
            )
        return questions

    def _case_points(self, name: str) -> dict[str, Points]:
        """Return the points of each of a question's test cases, by the case's name."""
        if name not in self._known_case_points and name in self.settings.questions:
            cases = read_tests(self.folder, name, self.settings.questions[name]).cases
            self._known_case_points[name] = {case.name: case.points for case in cases}
        return self._known_case_points.get(name, {})

    def notebook(self, language: str, solved: bool, to_hand_out: bool = False) -> Notebook:
        """Return the lesson as a notebook, either `solved` or with stubs for students to fill in.

        With `to_hand_out`, raise `UserError` if it would give a secret away.
        """
        path = self.folder / f"lesson.{language}.md"
        written = {name: self._model_answer(name) for name in self.settings.written}
        graded = self.settings.questions
        points = {name: each.points for name, each in (graded | self.settings.written).items()}
        fill = partial(fill_points, language=language, questions=points, cases=self._case_points)
        return read_lesson(
            path, language, self.reference, graded, written, fill, solved, to_hand_out
        )

    def refuse_giveaways(self) -> None:
        """Raise `UserError` if a lesson holds a solution's marker, or a secret of the reference."""
        for language in self.languages:
            self.notebook(language, solved=False, to_hand_out=True)

    def sample_notebook(self, sample: Sample) -> Notebook:
        """Return the notebook that a sample stands for: the lesson with the sample's code in it.

        If the lesson is not written in the sample's language, its first language is used.
        """
        dropped = sample.language in {"", *LANGUAGES} - set(self.languages)
        start = self.notebook(self.languages[0] if dropped else sample.language, not sample.blank)
        return with_code(start, sample.code, set(self.settings.questions))

    @cached_property
    def public(self) -> PublicAssignment:
        """The lesson's questions, handouts, wording and limits, as the engine needs them."""
        labels, questions = self.settings.labels, []
        for name, each in self.settings.questions.items():
            axes = (labels[each.picture.rows], labels[each.picture.columns]) if each.picture else ()
            info = QuestionInfo(name, each.title, each.points, each.kind, each.options, *axes)
            if each.picture:
                results = self.reference.definitions[name].results
                info.pictured = each.picture.result or "".join(results[:1])
            questions.append(info)
        others = [read_settings(SHIPPED / name / SETTINGS) for name in shipped_names()]
        foreign = {name for each in others for name in each.identifying_names}
        limits, data_size = self.settings.limits, sum(map(len, self.data.values()))
        return PublicAssignment(
            name=self.name,
            title=self.settings.title,
            questions=questions,
            phrases=engine_phrases() | self.mistakes.phrases | self.own_phrases,
            handouts={language: self.notebook(language, False) for language in self.languages},
            identifying_names=self.settings.identifying_names,
            foreign_names=sorted(foreign - set(self.settings.questions)),
            imports=self.settings.imports,
            limits=replace(limits, disk_mb=limits.disk_mb + math.ceil(data_size / 2**20)),
        )

    @property
    def files(self) -> list[Path]:
        """The paths of the files in this lesson's own folder that grading depends on."""
        patterns = (SETTINGS, "reference.py", "mistakes.toml", "lesson.*.md", "tests/*.py")
        return sorted([*self.data_files, *(x for each in patterns for x in self.folder.glob(each))])

    def files_to_carry(self) -> dict[str, Path]:
        """Return the files that grading needs, by their relative paths on another machine.

        This lesson's lie under `OWN_FOLDER`, and those of the lessons that it extends beside that.
        """
        folders = [*(child.settings.extends for child in self.lineage[1:]), OWN_FOLDER]
        return {
            f"{name}/{path.relative_to(each.folder).as_posix()}": path
            for name, each in zip(folders, self.lineage, strict=True)
            for path in each.files
        }
