"""Making the marks of an Otter assignment: each case's result, and the root cause of a failure."""

import importlib.util
import re

from autograder.formats.otter.messages import CaseReport
from autograder.formats.otter.session import QuestionRun
from autograder.grading.quoting import with_line
from autograder.model.assignment import exact_points
from autograder.model.notebook import Notebook
from autograder.model.results import CaseResult, Mark
from autograder.sandbox.protocol import Failure
from autograder.sandbox.root_causes import root_cause
from autograder.selfcheck.calling import MAX_TEXT, Fault
from autograder.selfcheck.details import fault_messages
from autograder.selfcheck.messages import Message

GOT = re.compile(
    r"^(?:Got:\n *(.*)|(Got nothing)|Exception raised:\n(?: .*\n)*? {4}(?!Traceback)(\S.*))", re.M
)


def _cause(case: CaseReport, run: QuestionRun, position: int) -> Failure | None:
    """Return why a case failed, such as a timeout or an earlier cell's error.

    Return None if it only got a wrong value. `position` is the case's index in its test file.
    """
    if position in run.stops:
        return run.stops[position], Fault("")
    if earlier := root_cause(run.lost, case.missing, case.used):
        return earlier
    if case.missing:
        return "name-undefined", Fault("NameError", name=case.missing[0])
    return ("not-attempted", Fault("")) if case.unfinished else case.failure


def _error_line(case: CaseReport, cause: Failure | None) -> str:
    """Return one line that sums up a failed case, and is the same for students who fail alike."""
    if cause and cause[0] == "name-undefined":
        return f"{cause[1].name} is not defined"
    if cause:
        return cause[1].summary or cause[0].replace("-", " ")
    if found := GOT.search(case.report):
        return (f"Got: {found[1]}" if found[1] else found[2] or found[3] or "")[:MAX_TEXT]
    return case.report.rpartition("\n")[2].rstrip(": ")[:MAX_TEXT]


def _is_due_to_sandbox(cause: Failure) -> bool:
    """Return whether a failure comes from a guard's refusal, or a package that
    workers cannot read.
    """
    kind, fault = cause
    lacking = fault.type == "ModuleNotFoundError" and fault.name.isidentifier()
    return kind == "refused" or (
        lacking and fault.name != "autograder" and bool(importlib.util.find_spec(fault.name))
    )


def _doubt_about(run: QuestionRun) -> str:
    """Return a sentence for staff on why Otter might score this question otherwise, or else ""."""
    lost_points = run.tested.score < run.tested.possible
    for position, case in enumerate(run.tested.cases):
        cause = None if case.passed else _cause(case, run, position)
        if cause and lost_points and _is_due_to_sandbox(cause):
            return (
                f"{case.name} depends on cell {cause[1].cell}, which needs the network, a command, "
                f"another process or a package outside this environment ({cause[1].summary})."
            )
        if case.doubt and (lost_points or case.passed) and run.tested.possible:
            return f"{case.name} cannot be judged apart from the notebook: {case.doubt}."
    return ""


def make_otter_mark(run: QuestionRun, notebook: Notebook, show_hidden: bool) -> Mark:
    """Return a question's mark: its score, each case's result, the root cause and any doubt.

    An error inside a hidden case is named as the cause only with `show_hidden`.
    """
    cases, causes = [], list[tuple[Failure, bool]]()
    for position, case in enumerate(run.tested.cases):
        cause = None if case.passed else _cause(case, run, position)
        shown, error = (
            show_hidden or not case.hidden,
            "" if case.passed else _error_line(case, cause),
        )
        cases.append(CaseResult(case.name, case.passed, case.hidden, shown, case.report, error))
        # An error in a call may tell of the case's inputs. One in an earlier cell does not.
        if cause and (shown or cause is not case.failure or cause in run.lost.values()):
            causes.append((cause, cause in run.lost.values()))
    mistakes, details = [], []
    if causes:
        kind, fault = max(causes, key=lambda each: each[1])[0]
        mistakes = ["raised" if kind == "refused" else kind]
        details = [with_line(notebook, each) for each in fault_messages(fault)]
        if kind == "name-undefined":
            details = [Message("undefined-name", {"name": fault.name})]
    score, possible = exact_points(run.tested.score), exact_points(run.tested.possible)
    return Mark(score, possible, mistakes, details, cases=cases, doubt=_doubt_about(run))


def notes_on_cells(notebook: Notebook, failures: list[Failure]) -> list[Message]:
    """Return a note for the student on each of these failed cells, which quotes the line."""
    ids = {"raised": "cell-raised", "refused": "cell-raised", "timeout": "statement-timeout"}
    ids["syntax-error"] = "statement-syntax-error"
    notes = []
    for kind, fault in failures:
        values = {"cell": str(fault.cell), "line": str(fault.line), "error": fault.summary}
        notes.append(with_line(notebook, Message(ids.get(kind, "statement-crashed"), values)))
    return notes
