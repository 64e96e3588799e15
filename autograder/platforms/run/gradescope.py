"""`run_autograder`'s work, as root. Without a results file, Gradescope reports a failed run."""

import contextlib
import json
import os
import sys
from pathlib import Path
from typing import Any

import msgspec

from autograder.assignment import Assignment
from autograder.authoring.stored import public_questions
from autograder.files import write_atomically
from autograder.grader import CannotConfine, Grader, Result
from autograder.intake import read_one
from autograder.judge.hidden import Judge
from autograder.judge.marking import PublicJudge
from autograder.platforms.run import LESSONS, OWN_LESSON, PROGRAM
from autograder.platforms.run.provisional import feedback_on, findings, passes, public_findings
from autograder.records import Notebook, Student
from autograder.reports.feedback import Feedback, Said
from autograder.sandbox.wire import Guards

ROOT = PROGRAM.parent
SPARE_UID = 61234
CONTAINER_MB, OWN_MB = 768, 384  # Gradescope's default, and what is kept for all but the notebook
MEMORY_LIMITS = ("/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes")


def _container_mb() -> int:
    for path in MEMORY_LIMITS:
        with contextlib.suppress(OSError, ValueError):
            if (megabytes := int(Path(path).read_text()) // 2**20) < 2**20:  # else it means none
                return max(megabytes, CONTAINER_MB)
    return CONTAINER_MB


def _confined_grader(assignment: Assignment) -> Grader:
    """Always as a spare user, and with Landlock and seccomp as far as the kernel offers them."""
    settings = assignment.settings
    memory = min(settings.limits.memory_mb, _container_mb() - OWN_MB)
    limits = msgspec.structs.replace(settings.limits, memory_mb=memory)
    for system_calls, files in ((True, True), (True, False), (False, True), (False, False)):
        guards = Guards(files=files, system_calls=system_calls, spare_uid=SPARE_UID)
        grader = Grader(assignment.outline, settings.imports, limits, guards)
        try:
            grader.probe([PROGRAM], required=["reading", "writing"])
        except CannotConfine as error:
            grader.close()
            cause = error.args[0]
        else:
            print(f"Landlock: {files}. Seccomp: {system_calls}. Guards: {grader.guards}.")
            return grader
    sys.exit(f"Student code cannot be kept from the tests here: {cause}.")


def _grade(assignment: Assignment, notebook: Notebook) -> list[Result]:
    """The public run ends before the hidden one starts, so it cannot show what that one sees."""
    judge = Judge(assignment)
    public = PublicJudge({each.id: each for each in public_questions(judge)})
    with contextlib.closing(_confined_grader(assignment)) as grader:
        results = [grader.grade(public, notebook), grader.grade(judge, notebook)]
    if faults := "".join(result.fault for result in results):
        sys.exit(faults)
    return results


def _text(messages: list[Said]) -> str:
    return "\n".join(line for said in messages for line in said.lines())


def _results(public: Feedback, hidden: Feedback) -> dict[str, Any]:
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
    later = [
        {
            "name": f"{each.title} ({each.id})",
            "score": each.score,
            "max_score": each.mark.max,
            "output": _text(findings(each)),
            "visibility": "after_published",
        }
        for each in hidden.sections
    ]
    output = f"{public.label('platform-published-later')}\n\n{_text(public.notes)}".strip()
    return {"output": output, "tests": at_once + later}


def main() -> int:
    """With `--try`, as the image is built: see that the solved notebook gets full marks here."""
    if os.geteuid():
        sys.exit("This must run as root, in order to run student code as another user.")
    for path in (ROOT, PROGRAM, ROOT / "results", ROOT / "submission_metadata.json"):
        if path.exists():
            path.chmod(0o700 if path.is_dir() else 0o600)
    assignment = Assignment(PROGRAM / LESSONS / OWN_LESSON)
    outline, language = assignment.outline, (PROGRAM / "language.txt").read_text()
    if "--try" in sys.argv:
        _, result = _grade(assignment, assignment.notebook(language, solved=True))
        score = sum(mark.score for mark in result.questions.values())
        print(f"The solved notebook gets {score} of {outline.points} points.")
        return int(score != outline.points)
    (ROOT / "results/results.json").unlink(missing_ok=True)
    submission = read_one(ROOT / "submission", Student(""), outline)
    graded = _grade(assignment, submission.notebook) if submission.notebook else [Result()] * 2
    results = _results(*(feedback_on(outline, submission, language, each) for each in graded))
    results |= {"output_format": "text", "stdout_visibility": "hidden"}
    write_atomically(ROOT / "results/results.json", json.dumps(results, indent=1).encode())
    return 0
