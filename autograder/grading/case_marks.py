"""Making a question's mark from its runs: each case's result, and the root cause of a failure."""

import re
from collections.abc import Mapping
from functools import lru_cache

from msgspec.structs import replace

from autograder.grading.behaviours import behaviour_of
from autograder.grading.case_runs import QuestionRuns
from autograder.grading.quoting import with_line
from autograder.grading.second_opinion import judge_cases
from autograder.model.assignment import exact_points
from autograder.model.notebook import Notebook
from autograder.model.results import CaseResult, Mark
from autograder.sandbox.case_messages import CaseReport
from autograder.sandbox.protocol import Failure
from autograder.sandbox.root_causes import root_cause
from autograder.selfcheck.calling import MAX_TEXT, Fault
from autograder.selfcheck.details import fault_messages
from autograder.selfcheck.messages import Message

MAX_DIFFERENCES = 3  # that a student is told of for one question
GOT = re.compile(
    r"^(?:Got:\n *(.*)|(Got nothing)|Exception raised:\n(?: .*\n)*? {4}(?!Traceback)(\S.*))", re.M
)


def _cause(case: CaseReport, lost: Mapping[str, Failure]) -> Failure | None:
    """Return why a case failed, such as a timeout or an earlier cell's error.

    Return None if it only got a wrong value. `lost` are the names that failed cells have lost.
    """
    if earlier := root_cause(lost, case.missing, case.used):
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


def _cause_to_show(runs: QuestionRuns, position: int) -> Failure | None:
    """Return why the case at `position` failed, in words that no hidden input can have reached.

    Of an error inside a hidden case, that is only whether it stopped a worker. `position` is the
    case's index in its test file.
    """
    if shown := runs.shown_reports.get(position):
        return None if shown.passed else _cause(shown, runs.shown_lost)
    case = runs.scoring.reports[position]
    stop = (runs.scoring.stops[position], Fault("")) if position in runs.scoring.stops else None
    return _cause(replace(case, failure=stop), runs.shown_lost)


def _explanation(
    causes: list[Failure], runs: QuestionRuns, notebook: Notebook
) -> tuple[list[str], list[Message]]:
    """Return the mistake's id and the details for the first of `causes`, if there is one.

    An earlier cell's failure goes before any other cause.
    """
    if not causes:
        return [], []
    kind, fault = max(causes, key=lambda each: each in runs.shown_lost.values())
    if kind == "name-undefined":
        return [kind], [Message("undefined-name", {"name": fault.name})]
    details = [with_line(notebook, each) for each in fault_messages(fault)]
    return ["raised" if kind == "refused" else kind], details


def _differences(runs: QuestionRuns, cases: list[CaseResult]) -> list[Message]:
    """Return how the student's values differ from the expected ones, in the failed public cases.

    A hidden case gets no such message, even if its report is shown. Nor does a value that is wrong
    only because an error has left it so.
    """
    found: dict[tuple[str, str], Message] = {}
    for position, report in sorted(runs.shown_reports.items()):
        said, case = report.observed and report.observed.difference, cases[position]
        if said and not (case.hidden or case.passed or _cause(report, runs.shown_lost)):
            found.setdefault((said.id, said.values["code"]), said)
    return list(found.values())[:MAX_DIFFERENCES]


@lru_cache(maxsize=1)  # Each question asks for those of the same notebook.
def _words_in(code: str) -> frozenset[str]:
    return frozenset(re.findall(r"\w+", code))


def make_mark(runs: QuestionRuns, notebook: Notebook, show_hidden: bool) -> Mark:
    """Return a question's mark: its score, each case's result, the root cause and any doubt.

    A hidden case's report is marked as one to show only with `show_hidden`.
    """
    words = _words_in(" ".join(source for _, source in notebook.code_cells()))
    score, cases = judge_cases(runs, words)
    file, causes, notes = runs.scoring.file, [], []
    for position, (info, case) in enumerate(zip(file.cases, cases, strict=True)):
        isolated, shown = runs.scoring.reports[position], show_hidden or not case.hidden
        source = runs.shown_reports.get(position) if shown else isolated
        texts = [info.if_passed if case.passed else info.if_failed, source.report if source else ""]
        error = ""
        if not isolated.passed and (isolated.report or isolated.failure):
            error = _error_line(isolated, _cause(isolated, runs.scoring.lost))
            causes.append(_cause_to_show(runs, position))
        elif not case.passed:  # The tester has found no fault, so there is no report to show.
            error = isolated.doubt or isolated.assumption
            notes += [] if case.doubt else [Message("fails-with-notebook", {"name": case.name})]
        report = "\n\n".join(filter(None, texts))
        cases[position] = replace(case, shown=shown, report=report, error=error)
    mistakes, details = _explanation([each for each in causes if each], runs, notebook)
    possible = exact_points(sum(case.points for case in file.cases))
    doubt = next((case.doubt for case in cases if case.doubt), "")
    details += _differences(runs, cases) + notes
    reports, lost = runs.scoring.reports, runs.scoring.lost
    failed = [
        (x, reports[n], _cause(reports[n], lost)) for n, x in enumerate(cases) if not x.passed
    ]
    failure = behaviour_of(file.name, failed, lost, notebook)
    return Mark(score, possible, mistakes, details, cases=cases, doubt=doubt, failure=failure)


def notes_on_cells(notebook: Notebook, failures: list[Failure]) -> list[Message]:
    """Return a note for the student on each of these failed cells, which quotes the line."""
    ids = {"raised": "cell-raised", "refused": "cell-raised", "timeout": "statement-timeout"}
    ids["syntax-error"] = "statement-syntax-error"
    notes = []
    for kind, fault in failures:
        values = {"cell": str(fault.cell), "line": str(fault.line), "error": fault.summary}
        notes.append(with_line(notebook, Message(ids.get(kind, "statement-crashed"), values)))
    return notes
