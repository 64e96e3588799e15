"""`run_autograder`'s work, as root. Without a results file, Gradescope reports a failed run."""

import contextlib
import json
import os
import sys
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from autograder.files.atomic import write_atomically
from autograder.formats import OWN_FOLDER
from autograder.formats.base import Format
from autograder.formats.registry import open_assignment
from autograder.grading.grader import AnyGrader, CannotConfine, GraderConfig
from autograder.intake.batch import read_one
from autograder.model.notebook import Notebook
from autograder.model.results import Result
from autograder.platforms import LESSONS, PROGRAM
from autograder.platforms.provisional import doubts, feedback_on, findings, passes, public_findings
from autograder.reports.feedback import Feedback, LocalizedMessage, Section, printable
from autograder.sandbox.protocol import Guards
from autograder.selfcheck.messages import Message

ROOT = PROGRAM.parent
SPARE_UID = 61234
CONTAINER_MB, OWN_MB = 768, 384  # Gradescope's default, and what is kept for all but the notebook
MEMORY_LIMITS = ("/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes")
NOT_CONFINED = """\
The hidden tests were not run, and no score was given. Student code cannot be cut off from the \
network and the tests here, so it could send the hidden inputs out: {cause}.
The container needs seccomp and libseccomp. Otherwise, export the submissions and grade them with \
`autograder grade`."""


def _container_mb() -> int:
    """Return the container's memory limit in MB, and at least Gradescope's default."""
    for path in MEMORY_LIMITS:
        with contextlib.suppress(OSError, ValueError):
            if (megabytes := int(Path(path).read_text()) // 2**20) < 2**20:  # else it means none
                return max(megabytes, CONTAINER_MB)
    return CONTAINER_MB


def _confined_grader(assignment: Format) -> AnyGrader[Any]:
    """Start a grader that runs notebooks as a spare user under seccomp, or else exit.

    It uses Landlock too, if the kernel offers that.
    """
    limits = assignment.public.limits
    limits = replace(limits, memory_mb=min(limits.memory_mb, _container_mb() - OWN_MB))
    required = ("reading", "writing", "network", "processes")
    guards = tuple(Guards(files=files, spare_uid=SPARE_UID) for files in (True, False))
    try:
        config = GraderConfig(guards, required, (PROGRAM,), limits=limits)
        grader = assignment.grader(assignment.folder, config)
    except CannotConfine as error:
        sys.exit(NOT_CONFINED.format(cause=error.args[0]))
    used = grader.sandbox.setup.guards or Guards()
    print(f"Landlock: {used.files}. Guards: {grader.guards}.")
    return grader


def _grade(assignment: Format, notebook: Notebook) -> list[Result]:
    """Return the notebook's results with the public tests and with all. Exit on a fault of ours.

    The public run ends before the hidden one starts, so it cannot show what that one sees.
    """
    with contextlib.closing(_confined_grader(assignment)) as grader:
        provisional = assignment.packaging().public_grader(grader)
        results = [provisional.grade(notebook), grader.grade(notebook)]
    if faults := dict.fromkeys(result.fault for result in results if result.fault):
        sys.exit("\n".join(["No score was given, so a person must look at this.", *faults]))
    return results


def _text(messages: list[LocalizedMessage]) -> str:
    """Return the messages as plain text, with each hint on a line of its own."""
    return "\n".join(line for said in messages for line in said.lines())


def _scored_test(hidden: Feedback, section: Section) -> dict[str, Any]:
    """Return a question's entry in `results.json`, which is shown once grades are published.

    `hidden` is the feedback from the run with hidden tests. A question in doubt has no score, and
    says so.
    """
    title = f"{section.title} ({section.id})"
    entry = {"max_score": section.mark.max, "visibility": "after_published"}
    if not section.mark.doubt:
        return entry | {"name": title, "score": section.score, "output": _text(findings(section))}
    said = hidden.said(Message("platform-doubt", {"name": section.id}))
    name = hidden.label("platform-needs-person", title=title)
    return entry | {"name": name, "status": "failed", "output": _text([said])}


def results_file(public: Feedback, hidden: Feedback) -> dict[str, Any]:
    """Return the content of `results.json`, and print for staff why any question is in doubt."""
    for section in hidden.sections:
        if section.mark.doubt:
            print(printable(f"A person must give the score for {section.id}: {section.mark.doubt}"))
    return _results(public, hidden) | {"output_format": "text", "stdout_visibility": "hidden"}


def _results(public: Feedback, hidden: Feedback) -> dict[str, Any]:
    """Return Gradescope's tests: the `public` checks to show at once, the `hidden` scores later."""
    if public.reason:
        return {"score": 0, "output": _text([public.reason])}
    at_once = [
        {
            "name": public.label("platform-public", title=each.title),
            "status": "passed" if passes(each.mark) else "failed",
            "output": _text(public_findings(public, each)),
            "visibility": "visible",
        }
        for each in public.sections
    ]
    later = [_scored_test(hidden, each) for each in hidden.sections]
    notes = _text(doubts(public) + public.notes)
    output = f"{public.label('platform-published-later')}\n\n{notes}".strip()
    return {"output": output, "tests": at_once + later}


def main() -> int:
    """Grade the submission and write `results.json`, after closing the folders to other users.

    With `--try`, as when the image is built, check that the solution gets full marks instead.
    """
    if os.geteuid():
        sys.exit("This must run as root, in order to run student code as another user.")
    for path in (ROOT, PROGRAM, ROOT / "results", ROOT / "submission_metadata.json"):
        if path.exists():
            path.chmod(0o700 if path.is_dir() else 0o600)
    with contextlib.ExitStack() as stack:
        return _run(open_assignment(str(PROGRAM / LESSONS / OWN_FOLDER), stack))


def _run(assignment: Format) -> int:
    """Grade the submission and write the results, or try the solution. Return the exit code."""
    public, language = assignment.public, (PROGRAM / "language.txt").read_text()
    if "--try" in sys.argv:
        _, result = _grade(assignment, assignment.packaging().solution(language))
        score = sum(mark.given or 0 for mark in result.questions.values())
        print(f"The solved notebook gets {score} of {public.points} points.")
        return int(score != public.points)
    (ROOT / "results/results.json").unlink(missing_ok=True)
    submission = read_one(ROOT / "submission", assignment.handouts())
    graded = _grade(assignment, submission.notebook) if submission.notebook else [Result()] * 2
    results = results_file(*(feedback_on(public, submission, language, each) for each in graded))
    write_atomically(ROOT / "results/results.json", json.dumps(results, indent=1).encode())
    return 0
