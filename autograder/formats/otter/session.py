"""What the runs of an Otter notebook need from this format: its limits, files and checks."""

import re
import shutil
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path

from autograder.formats.otter.messages import OtterPlan
from autograder.model.assignment import Limits
from autograder.sandbox.case_messages import TestPlan
from autograder.sandbox.case_run import CaseJob
from autograder.sandbox.supervisor import Launchers, Policy, Preload

CHECK = re.compile(r"^[^#\n]*\.check\b", re.M)
PLAIN_CHECK = re.compile(r"""^\w+\.check\(["']([^"'\n]+)["']\)[ ;]*(?:#.*)?$""", re.M)


def policy_for(limits: Limits) -> Policy:
    """Return the supervisor's limits for the notebooks of an Otter assignment."""
    seconds = max(limits.statement_seconds, limits.call_seconds)
    return Policy(
        max_skipped=100,
        seconds_after_timeouts={2: max(seconds / 6, 1), 6: max(seconds / 30, 1)},
        watch_interval=0.1,  # The time limits are long, and each measurement takes time.
        max_fresh_launchers=1,  # Idle workers with large libraries take much memory.
    )


def _copy_files(data: Path, own_files: Mapping[str, bytes], scratch: Path) -> None:
    """Copy the assignment's `data` folder and the student's `own_files` into `scratch`.

    Where both have a file, the assignment's wins at the top level, and the student's wins inside
    a folder. That is what Otter does.
    """
    for path in data.rglob("*"):
        copy = scratch / path.relative_to(data)
        copy.mkdir() if path.is_dir() else shutil.copyfile(path, copy)
    for name, content in own_files.items():
        path = scratch / name
        inside = path.resolve().is_relative_to(scratch.resolve())
        if inside and ("/" in name or not path.exists()):
            with suppress(FileExistsError, NotADirectoryError, IsADirectoryError):
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(content)


def job_for(
    launchers: Launchers,
    plan: OtterPlan,
    tests: Mapping[str, TestPlan],
    files: Mapping[str, bytes],
    preload: Preload = frozenset(),
) -> CaseJob:
    """Return the job of running `tests` on the notebook in `plan`, beside the student's `files`.

    `tests` are keyed by the name that `grader.check` takes.
    """
    fill_scratch = partial(_copy_files, Path(launchers.setup.data), files)
    return CaseJob(launchers, plan, tests, fill_scratch, preload)


def questions_checked_repeatedly(plan: OtterPlan) -> list[str]:
    """Return the questions that the notebook's code may check more than once.

    That is all of them if a check is anything but a line like `grader.check("q1")` at top level.
    """
    counts = Counter[str]()
    for _, source, listed in plan.cells:
        plain = PLAIN_CHECK.findall(source)
        if len(CHECK.findall(source)) > len(plain):
            return plan.questions
        counts.update([*plain, *listed])
    return [name for name in plan.questions if counts[name] > 1]
