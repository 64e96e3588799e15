"""Running student code where nobody reads its output or answers its prompts."""

import io
import os
import sys

CORES = 2  # what a notebook is told, so that its thread pools are the same on any machine


class Sink(io.TextIOBase):
    """Output is no part of a grade, so none is kept."""

    encoding = "utf-8"

    def write(self, text: str) -> int:
        return len(text)


def do_nothing(*args: object, **named: object) -> None:
    """Stands for the self-check, `help`, the idle magics, and what Otter's `grader` skips."""


def _no_debugger(*args: object, **named: object) -> None:
    raise RuntimeError("breakpoint() waits for a person, and nobody is there during grading")


def work_unattended() -> None:
    sys.stdin, sys.stdout, sys.stderr = io.StringIO(), Sink(), Sink()
    sys.breakpointhook = _no_debugger
    vars(os).update(cpu_count=lambda: CORES, process_cpu_count=lambda: CORES)
