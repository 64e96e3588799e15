"""`check`, `show` and `progress`, as the student calls them."""

from __future__ import annotations

import contextlib
import dis
import html
import io
import sys
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from types import FrameType
from typing import Any

from autograder.checks.calling import is_placeholder
from autograder.checks.messages import Message, Wording, fill, fill_html
from autograder.checks.pictures import comparison, heatmap, side_by_side
from autograder.checks.public_checks import PublicChecks
from autograder.checks.questions import Question, functions_in
from autograder.checks.trials import Namespace
from autograder.checks.values import plain_array

MARKS = {
    "right": ("✓", "#2e9e5b"),
    "wrong": ("✗", "#e0563f"),
    "waiting": ("○", "#8a8f98"),
    "answered": ("✎", "#3f7fe0"),  # no tick, which would look like a verdict
}


@dataclass(repr=False)
class Report:
    """Rich output with a plain-text form. It is shown once, wherever in a cell it was made."""

    text: str
    html: str
    state: str = ""
    cases: dict[str, bool] = field(default_factory=dict)
    mistakes: list[str] = field(default_factory=list)

    def __repr__(self) -> str:
        return self.text

    def _repr_html_(self) -> str:
        return self.html

    def _ipython_display_(self) -> None:
        """Keeps a notebook from showing it again as the cell's value."""

    def shown(self) -> Report:
        ipython = sys.modules.get("IPython")
        if ipython and ipython.get_ipython():
            bundle = {"text/plain": self.text, "text/html": self.html}
            ipython.display.display(bundle, raw=True)
        else:
            encoding = getattr(sys.stdout, "encoding", None) or "utf-8"
            print(self.text.encode(encoding, "replace").decode(encoding))
        return self


@dataclass
class SelfCheck:
    """The public checks of one assignment, in one language."""

    questions: dict[str, Question]
    wordings: dict[str, Wording]
    language: str

    def say(self, message_id: str, **values: str) -> str:
        return fill(self.wordings[message_id].observation, values)

    def box(
        self, state: str, heading: Message, messages: Sequence[Message] = (), picture: str = ""
    ) -> Report:
        """A heading with a mark, then each message with its hint, then a picture."""
        mark, colour = MARKS[state]
        title = self.wordings[heading.id].observation
        lines = [f"{mark} {fill(title, heading.values)}"]
        blocks = [f"<b>{mark} {fill_html(title, heading.values)}</b>"]
        for message in messages:
            wording = self.wordings[message.id]
            for prefix, template in (("", wording.observation), ("→ ", wording.hint)):
                if template:
                    lines.append(f"  {prefix}{fill(template, message.values)}")
                    words = prefix + fill_html(template, message.values)
                    blocks.append(f'<div style="margin-top:.35em">{words}</div>')
        style = f"border-left:4px solid {colour};background:{colour}14;padding:.6em 1em;"
        page = f'<div style="{style}max-width:52em">{"".join(blocks)}{picture}</div>'
        return Report("\n".join(lines), page, state)

    def examine(self, question: Question, notebook: Namespace) -> Report:
        """Run one question's public cases, without showing anything."""
        checks = PublicChecks(functions_in(self.questions.values()), notebook)
        with contextlib.redirect_stdout(io.StringIO()):
            findings = question.public_findings(checks)
        picture = ""
        if question.picture and findings.matrices:
            rows, columns = question.picture.rows, question.picture.columns
            titles = self.say("picture-yours"), self.say("picture-expected")
            labels = rows[self.language], columns[self.language]
            picture = comparison(*findings.matrices, *labels, titles)
        report = self.box(*question.verdict(findings, notebook.value(question.id)), picture)
        return replace(report, cases=findings.cases, mistakes=findings.mistakes)

    def _name_of(self, value: Any, frame: FrameType) -> str | None:
        """Which question is meant: by the name in the call, as an answer is only a string."""
        variables = {**frame.f_globals, **frame.f_locals}
        names = [getattr(value, "__name__", None)] + [
            step.argval
            for step in dis.get_instructions(frame.f_code)
            if step.offset < frame.f_lasti
            and step.opname in ("LOAD_NAME", "LOAD_GLOBAL", "LOAD_FAST")
            and variables.get(step.argval, self) is value
        ]
        return next((name for name in reversed(names) if name in self.questions), None)

    def check(self, work: Any) -> Report:
        """Try one of your functions on the public inputs, or see if an answer is well formed."""
        frame = sys._getframe(1)
        if isinstance(work, str) and work in self.questions:
            return self.examine(self.questions[work], Namespace(frame.f_globals, {})).shown()
        name = self._name_of(work, frame)
        if name is None:
            names = {"names": ", ".join(self.questions), "name": next(iter(self.questions))}
            return self.box("wrong", Message("check-what", names)).shown()
        variables = frame.f_globals
        if variables.get(name) is not work:
            variables = getattr(work, "__globals__", variables)
        return self.examine(self.questions[name], Namespace(variables, {name: work})).shown()

    def progress(self) -> Report:
        """Run every public check, and sum up."""
        notebook = Namespace(sys._getframe(1).f_globals, {})
        reports = [self.examine(question, notebook) for question in self.questions.values()]
        done = sum(report.state in ("right", "answered") for report in reports)
        state = "right" if done == len(reports) else "waiting"
        heading = Message("progress", {"done": str(done), "all": str(len(reports))})
        lines = [report.text.splitlines()[0].replace("`", "") for report in reports]
        rows = "".join(f'<div style="margin-top:.25em">{html.escape(x)}</div>' for x in lines)
        report = self.box(state, heading, [Message("progress-hidden")], rows)
        report.text += "".join(f"\n  {line}" for line in lines)
        return report.shown()

    def show(
        self, matrix: Any, rows: Sequence[str] = (), columns: Sequence[str] = (), title: str = ""
    ) -> Report:
        """Draw a matrix as a heatmap, with a label for each row and column if you give them."""
        array = plain_array(matrix)
        if array is None or array.ndim != 2:
            reason = "show-waiting" if is_placeholder(matrix) else "show-no-matrix"
            return self.box("waiting", Message(reason)).shown()
        labels = [
            list(given) if len(given) == size else [str(i) for i in range(size)]
            for given, size in zip((rows, columns), array.shape, strict=True)
        ]
        picture = side_by_side(heatmap(array, labels[0], labels[1], title))
        return Report(f"{title}\n{array.round(3)}".strip(), picture).shown()
