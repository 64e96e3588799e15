"""The check in a student's repository: the log, the job summary and the reporter's result."""

import base64
import json
import os
from pathlib import Path
from typing import Any

from autograder.platforms.provisional import all_pass, check, log, markdown, rows
from autograder.reports.feedback import Feedback


def reporter_result(feedback: Feedback) -> dict[str, Any]:
    """As GitHub Classroom's autograding reporter reads it. It reports no points out of 0."""
    reason = " ".join(feedback.reason.lines()) if feedback.reason else ""
    failure = "error" if reason else "fail"
    unused = {"test_code": "", "filename": "", "line_no": 0, "duration": 0}
    return {
        "version": 1,
        "status": "pass" if all_pass(feedback) else failure,
        "max_score": 0 if feedback.record.fault else feedback.max,
        "tests": [
            {"name": name, "status": "pass" if passed else failure, "score": score}
            | {"message": reason, **unused}
            for name, passed, score, _ in rows(feedback)
        ],
    }


def _append(variable: str, text: str) -> None:
    with open(os.environ.get(variable) or os.devnull, "a", encoding="utf-8") as file:
        file.write(text)


def main() -> int:
    feedback = check(Path.cwd())
    log(feedback)
    _append("GITHUB_STEP_SUMMARY", markdown(feedback))
    result = base64.b64encode(json.dumps(reporter_result(feedback)).encode()).decode()
    _append("GITHUB_OUTPUT", f"result={result}\n")
    if feedback.record.fault:
        return 2
    total = feedback.record.total or 0
    report = json.dumps({"totalPoints": total, "maxPoints": feedback.max}, separators=(",", ":"))
    print(f"::notice title=Autograding complete::Points {total}/{feedback.max}")
    print(f"::notice title=Autograding report::{report}")
    return int(not all_pass(feedback))
