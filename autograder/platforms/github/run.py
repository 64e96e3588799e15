"""The check in a student's repository: the log, the job summary and the reporter's result."""

import base64
import json
import os
from pathlib import Path
from typing import Any

from autograder.platforms.provisional import (
    all_pass,
    check,
    doubts,
    log,
    markdown,
    needs_a_person,
    rows,
)
from autograder.reports.feedback import Feedback


def reporter_result(feedback: Feedback) -> dict[str, Any]:
    """Return the result in the format of GitHub Classroom's autograding reporter.

    If a person must look, the maximum is 0, for which the reporter reports no points.
    """
    reasons = [feedback.reason] if feedback.reason else doubts(feedback)
    reason = " ".join(line.strip() for said in reasons for line in said.lines())
    unused = {"test_code": "", "filename": "", "line_no": 0, "duration": 0}
    tests = []
    for name, passed, score, _ in rows(feedback):
        is_error = bool(feedback.reason) or score is None
        status = "error" if is_error else "pass" if passed else "fail"
        message = reason if is_error else ""
        tests.append({"name": name, "status": status, "score": score, "message": message, **unused})
    return {
        "version": 1,
        "status": "error" if reason else "pass" if all_pass(feedback) else "fail",
        "max_score": 0 if needs_a_person(feedback) else feedback.max,
        "tests": tests,
    }


def _append(variable: str, text: str) -> None:
    """Append text to the file that this environment variable names, if it is set."""
    with open(os.environ.get(variable) or os.devnull, "a", encoding="utf-8") as file:
        file.write(text)


def main() -> int:
    """Check the notebook with the public tests, and report the result to GitHub Actions."""
    feedback = check(Path.cwd())
    log(feedback)
    _append("GITHUB_STEP_SUMMARY", markdown(feedback))
    result = base64.b64encode(json.dumps(reporter_result(feedback)).encode()).decode()
    _append("GITHUB_OUTPUT", f"result={result}\n")
    if needs_a_person(feedback):
        return 2
    total = feedback.record.total or 0
    report = json.dumps({"totalPoints": total, "maxPoints": feedback.max}, separators=(",", ":"))
    print(f"::notice title=Autograding complete::Points {total}/{feedback.max}")
    print(f"::notice title=Autograding report::{report}")
    return int(not all_pass(feedback))
