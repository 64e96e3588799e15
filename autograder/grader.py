"""Grading one notebook: run it in the sandbox, and have a judge mark it."""

import sys
import traceback
from collections.abc import Iterable
from pathlib import Path
from typing import Protocol

from msgspec import Struct

from autograder.kit.examining import Subject
from autograder.kit.messages import Message
from autograder.kit.questions import Question
from autograder.records import Limits, Mark, Notebook, Outline, UserError
from autograder.remarks import add_remarks
from autograder.sandbox.launch import CannotStart
from autograder.sandbox.probe import probe_guards
from autograder.sandbox.session import TryAgain
from autograder.sandbox.supply import Sandbox, code_cells
from autograder.sandbox.wire import Guards, Run, Setup

TRIES = 4


class CannotConfine(UserError):
    """The guards cannot be had here."""

    def __str__(self) -> str:
        return (
            f"Student code cannot be confined here: {self.args[0]}. Grade on Linux 5.13 or later "
            "with Landlock and libseccomp, or in a private GitHub repository made "
            "by `autograder package github-staff`. To run the notebooks with your own rights "
            "instead, add --unconfined."
        )


class Marker(Protocol):
    """The judge of the whole exam, or of its public cases."""

    questions: dict[str, Question]

    def marks(self, subject: Subject) -> dict[str, Mark]: ...


class Result(Struct):
    """The marks of one notebook, or else the traceback of our own fault."""

    questions: dict[str, Mark] = {}
    notes: list[Message] = []
    guards: dict[str, bool] = {}
    fault: str = ""


class Grader:
    """Creating it starts the warm parent, so that the judge can be loaded in the meantime."""

    def __init__(
        self, outline: Outline, imports: list[str], limits: Limits, guards: Guards | None
    ) -> None:
        if guards and sys.platform != "linux":
            raise CannotConfine("the guards need Linux")
        handouts = outline.handouts.values()
        self.sandbox = Sandbox(Setup(imports, limits, guards, list(map(code_cells, handouts))))
        self.given = {
            x for each in handouts for cell in each.cells for x in cell.source.split("\n")
        }
        self.guards: dict[str, bool] = {}

    def probe(self, secret: Iterable[Path], required: Iterable[str] | None = None) -> None:
        """Refuse unless the guards hold (by default all) and the secret paths are out of reach."""
        try:
            self.guards = probe_guards(self.sandbox)
        except (CannotStart, TryAgain) as error:
            raise CannotConfine(str(error)) from None
        if self.sandbox.setup.guards is None:
            return
        if open_ := [g for g in required or self.guards if not self.guards[g]]:
            raise CannotConfine(f"the guard on {open_[0]} does not hold")
        readable = set(self.sandbox.launcher(plots=False).warmed.readable)
        for path in secret:
            if inside := readable & set(map(str, [path.resolve(), *path.resolve().parents])):
                raise UserError(
                    f"{path} lies in {min(inside)}, which student code may read. Move it elsewhere."
                )

    def _grade(self, judge: Marker, notebook: Notebook, hurried: bool) -> Result:
        questions = judge.questions.values()
        run = Run(
            cells=code_cells(notebook),
            functions=[each.id for each in questions if each.kind == "function"],
            answers=[each.id for each in questions if each.kind != "function"],
            variables=list(dict.fromkeys(name for each in questions for name in each.binds)),
            hurried=hurried,
        )
        with self.sandbox.session(run) as session:
            marks, ready = judge.marks(session), session.ready
        notes = add_remarks(marks, judge.questions, notebook, ready, self.given)
        return Result(marks, notes, self.guards)

    def grade(self, judge: Marker, notebook: Notebook) -> Result:
        for attempt in range(TRIES):
            try:
                return self._grade(judge, notebook, hurried=not attempt)
            except (TryAgain, CannotStart):
                fault = traceback.format_exc()
            except Exception:
                return Result(fault=traceback.format_exc())
        return Result(fault=fault)

    def close(self) -> None:
        self.sandbox.close()
