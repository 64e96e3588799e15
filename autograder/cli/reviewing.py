"""The command `review`, which serves the web app for marking and reviewing a results folder."""

import signal
import subprocess
import sys
from pathlib import Path

from autograder import pipeline
from autograder.cli import terminal
from autograder.model.errors import UserError
from autograder.review.app import serve


def review(results: Path, port: int | None, unconfined: bool) -> int:
    """Serve the review app for a results folder until it is stopped, and return the exit code.

    With `unconfined`, any grading that the app starts runs student code outside the sandbox.
    """

    def grade() -> None:
        """Run `autograder grade` on the folder, and raise a `UserError` if it fails.

        It runs as a subprocess, as graders must not be started from a server's threads.
        """
        command = [sys.executable, "-P", "-X", "utf8", "-m", "autograder", "grade"]
        command += [f"--out={results}", *["--unconfined"] * unconfined]
        done = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace")
        if done.returncode not in (0, 1):
            cause = (done.stderr or done.stdout).strip().rpartition("autograder: ")[2]
            raise UserError(f"Your choice is saved, but `autograder grade` stopped: {cause}")

    def started(address: str) -> None:
        """Print the address at which the app is being served."""
        terminal.say(f"Reviewing {results}. Open this address, and keep it from students:")
        terminal.say(address, "bold")
        terminal.say("Every mark is saved at once. Stop with Ctrl-C.")

    pipeline.bring_up_to_date(results)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if problem := serve(results, port, grade, started):
        raise UserError(f"The marks are saved, but grades.csv or the pages are not: {problem}")
    terminal.say(f"{results / 'grades.csv'} and the pages are up to date.")
    return 0
