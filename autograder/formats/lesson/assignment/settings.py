"""`assignment.toml`: titles, points, allowed imports and limits."""

from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta, Struct, field

from autograder.files.sources import convert, error_in, read_toml
from autograder.formats.lesson.answer_formats import answer_format
from autograder.formats.lesson.assignment.points import QuestionPoints
from autograder.formats.lesson.assignment.written import WrittenSettings
from autograder.model.assignment import Limits, add_points
from autograder.model.phrases import LANGUAGES
from autograder.selfcheck.answers import AnswerQuestion
from autograder.selfcheck.kinds import KINDS, is_function
from autograder.selfcheck.kinds.function import FunctionQuestion
from autograder.selfcheck.kinds.variable import VariableQuestion


class PictureSettings(Struct, forbid_unknown_fields=True):
    """A question's `picture` setting: which result to draw, and with which labels."""

    rows: str  # the name of a list under `[labels]`
    columns: str
    result: str = ""
    index: list[int] = []


class QuestionSettings(Struct, forbid_unknown_fields=True):
    """The `[questions.NAME]` table of a question that is graded automatically."""

    title: dict[str, str]
    points: QuestionPoints
    kind: str  # These two come from a line such as `choice = "ABCD"`.
    options: str
    binds: list[str] = []
    forbid: list[str] = []  # `loops`, or functions by their full names
    common: bool = False  # other assignments define this name too
    picture: PictureSettings | None = None


class Settings(Struct, forbid_unknown_fields=True):
    """The contents of `assignment.toml`."""

    name: Annotated[str, Meta(pattern=r"^[a-z0-9][a-z0-9_-]*$")]
    title: Annotated[dict[str, str], Meta(min_length=1)]
    questions: Annotated[dict[str, QuestionSettings], Meta(min_length=1)]
    extends: Annotated[str, Meta(pattern=r"^[\w-]*$")] = ""  # a shipped or neighbouring folder
    imports: list[str] = field(default_factory=lambda: ["numpy", "matplotlib"])
    files: list[str] = []  # data, besides the files that the lesson's code names
    limits: Limits = Limits()
    labels: dict[str, dict[str, list[str]]] = {}
    phrases: dict[str, dict[str, Any]] = {}
    equivalent: dict[str, Annotated[str, Meta(min_length=1)]] = {}  # mutant: why it is right too
    # The `[questions]` that have `written = true`. They are kept apart, as no judge sees them.
    written: dict[str, WrittenSettings] = {}

    @property
    def identifying_names(self) -> list[str]:
        """The names by which a notebook without our metadata is known to be this assignment's."""
        return [n for n, q in self.questions.items() if is_function(q.kind) and not q.common]


def _read_question(path: Path, name: str, data: object) -> QuestionSettings:
    """Return the settings in one `[questions.NAME]` table.

    A key such as `choice` or `variable` selects the kind of question. The default is a function.
    """
    place = f"questions.{name}"
    table = dict(convert(path, place, data, dict[str, Any]))
    if reserved := {"kind", "options"} & set(table):
        raise error_in(path, place, f"unknown field `{min(reserved)}`", min(reserved))
    chosen = {"kind": FunctionQuestion.kind, "options": ""}
    if convert(path, place, table.pop(VariableQuestion.kind, False), bool):
        chosen["kind"] = VariableQuestion.kind
    for key, kind in KINDS.items():
        if issubclass(kind, AnswerQuestion) and key in table:
            if chosen["kind"] != FunctionQuestion.kind:
                raise error_in(path, place, f"it cannot be both {chosen['kind']} and {key}.", key)
            try:
                options = answer_format(key).read_options(key, table.pop(key))
                chosen = {"kind": key, "options": options}
            except ValueError as error:
                raise error_in(path, place, str(error), key) from None
    return convert(path, place, table | chosen, QuestionSettings)


def read_settings(path: Path) -> Settings:
    """Read and check `assignment.toml`. Raises `UserError` with the line of any mistake."""
    data = read_toml(path)
    if "written" in data:
        raise error_in(path, "written", "put `written = true` under [questions.NAME].")
    if isinstance(questions := data.get("questions"), dict):
        data["written"] = {
            name: convert(path, f"questions.{name}", questions.pop(name), WrittenSettings)
            for name, table in list(questions.items())
            if isinstance(table, dict) and "written" in table
        }
        if data["written"] and not questions:
            raise error_in(path, "questions", "a lesson needs a question that is not written.")
        data["questions"] = {name: _read_question(path, name, x) for name, x in questions.items()}
    settings = convert(path, "", data, Settings)
    settings.imports = list(dict.fromkeys(["numpy", *settings.imports]))
    if unknown := set(settings.title) - set(LANGUAGES):
        raise error_in(path, "title", f"{min(unknown)} is not one of {', '.join(LANGUAGES)}.")
    for name, each in (settings.questions | settings.written).items():
        table, each.points = f"questions.{name}", add_points([each.points])  # 2.0 is shown as 2.
        if not name.isidentifier() or name in ("student", "status", "total", "max_total"):
            raise error_in(path, table, f"{name} cannot be the name of a question.")
        if lacking := set(settings.title) - set(each.title):
            raise error_in(path, table, f"{name} needs title.{min(lacking)}.")
    for name, question in settings.questions.items():
        table = f"questions.{name}"
        if question.forbid and question.kind != FunctionQuestion.kind:
            raise error_in(path, table, "only a function or a class can forbid anything.", "forbid")
        for labels in (question.picture.rows, question.picture.columns) if question.picture else ():
            if lacking := set(settings.title) - set(settings.labels.get(labels, {})):
                raise error_in(path, table, f"labels.{labels}.{min(lacking)} is missing.", labels)
    return settings
