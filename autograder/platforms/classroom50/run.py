"""The check under Classroom 50. Exit 0 means that there is a score, even if it is a zero."""

import json
import os
from datetime import UTC, datetime
from pathlib import Path

from autograder.files.atomic import write_atomically
from autograder.platforms.provisional import check, log, markdown, needs_a_person, rows

FROM_RUNNER = {
    "classroom": "CLASSROOM",
    "assignment": "ASSIGNMENT",
    "assignment_type": "ASSIGNMENT_TYPE",
    "owner": "OWNER",
    "submission": "SUBMISSION_TAG",
    "commit": "COMMIT_URL",
    "release": "RELEASE_URL",
    "review": "REVIEW_URL",
}


def main() -> int:
    """Check the notebook, and write its score and hints. Return 2 instead if a person must look."""
    feedback = check(Path.cwd())
    log(feedback)
    if needs_a_person(feedback):  # Its results have no way to leave a score open.
        return 2
    # It takes only whole numbers, so a share of a question's points is rounded down.
    tests = [(x.question, x.passed, int(x.score or 0), x.points) for x in rows(feedback)]
    result = {
        "schema": "classroom50/result/v1",
        **{field: os.environ.get(variable, "") for field, variable in FROM_RUNNER.items()},
        "datetime": f"{datetime.now(UTC):%Y-%m-%dT%H:%M:%SZ}",
        "score": sum(score for _, _, score, _ in tests),
        "max-score": feedback.max,
        "tests": [
            {"test-name": name, "passed": passed, "score": score, "max-score": points}
            for name, passed, score, points in tests
        ],
    }
    result["review"] = result["review"] or result["commit"]
    result["owner"] = result["owner"] or os.environ.get("USERNAME", "")
    # These replace a link that the student has committed, and do not follow it.
    write_atomically(Path("release-body.md"), markdown(feedback).encode())
    write_atomically(Path("result.json"), json.dumps(result, indent=2).encode())
    return 0
