"""`assignment.toml`: titles, points, allowed imports and limits."""

from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta, Struct, field

from autograder.assignment.errors import convert, error_in, read_toml
from autograder.phrases import LANGUAGES
from autograder.records import Limits

Letters = Annotated[str, Meta(pattern=r"^([A-Z]{2,16})?$")]


class PictureSettings(Struct, forbid_unknown_fields=True):
    rows: str  # the name of a list under `[labels]`
    columns: str
    result: str = ""
    index: list[int] = []


class QuestionSettings(Struct, forbid_unknown_fields=True):
    title: dict[str, str]
    points: Annotated[int, Meta(gt=0)]
    choice: Letters = ""
    ordering: Letters = ""
    binds: list[str] = []
    common: bool = False  # other assignments define this name too
    picture: PictureSettings | None = None


class Settings(Struct, forbid_unknown_fields=True):
    name: Annotated[str, Meta(pattern=r"^[a-z0-9][a-z0-9_-]*$")]
    title: Annotated[dict[str, str], Meta(min_length=1)]
    questions: Annotated[dict[str, QuestionSettings], Meta(min_length=1)]
    extends: Annotated[str, Meta(pattern=r"^[\w-]*$")] = ""  # a shipped or neighbouring folder
    imports: list[str] = field(default_factory=lambda: ["numpy", "matplotlib"])
    limits: Limits = Limits()
    labels: dict[str, dict[str, list[str]]] = {}
    phrases: dict[str, dict[str, Any]] = {}
    equivalent: dict[str, Annotated[str, Meta(min_length=1)]] = {}  # mutant: why it is right too

    @property
    def particular(self) -> list[str]:
        """The names by which a notebook without our metadata is known to be this assignment's."""
        return [n for n, q in self.questions.items() if not (q.choice or q.ordering or q.common)]


def read_settings(path: Path) -> Settings:
    data = read_toml(path)
    if isinstance(questions := data.get("questions"), dict):
        for name, table in questions.items():
            convert(path, f"questions.{name}", table, QuestionSettings)
    settings = convert(path, "", data, Settings)
    settings.imports = list(dict.fromkeys(["numpy", *settings.imports]))
    if unknown := set(settings.title) - set(LANGUAGES):
        raise error_in(path, "title", f"{min(unknown)} is not one of {', '.join(LANGUAGES)}.")
    for name, question in settings.questions.items():
        table = f"questions.{name}"
        if not name.isidentifier() or name in ("student", "status", "total", "max_total"):
            raise error_in(path, table, f"{name} cannot be the name of a question.")
        if lacking := set(settings.title) - set(question.title):
            raise error_in(path, table, f"{name} needs title.{min(lacking)}.")
        for labels in (question.picture.rows, question.picture.columns) if question.picture else ():
            if lacking := set(settings.title) - set(settings.labels.get(labels, {})):
                raise error_in(path, table, f"labels.{labels}.{min(lacking)} is missing.", labels)
    return settings
