"""What the runs of an Otter notebook need from this format: its files and checks."""

import re
from collections import Counter
from collections.abc import Mapping
from pathlib import Path

from autograder.formats.otter.messages import OtterPlan
from autograder.grading.case_grader import copy_files

CHECK = re.compile(r"^[^#\n]*\.check\b", re.M)
PLAIN_CHECK = re.compile(r"""^\w+\.check\(["']([^"'\n]+)["']\)[ ;]*(?:#.*)?$""", re.M)


def fill_scratch(data: Path, own_files: Mapping[str, bytes], scratch: Path) -> None:
    """Copy the assignment's `data` folder and the student's `own_files` into `scratch`.

    Where both have a file, the assignment's wins at the top level, and the student's wins inside
    a folder. That is what Otter does.
    """
    copy_files(data, own_files, scratch, students_wins=lambda name: "/" in name)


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
