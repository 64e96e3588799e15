"""Running student code where nobody reads its output or answers its prompts."""

import io
import os
import sys

CORES = 2  # what a notebook is told, so that its thread pools are the same on any machine


class Sink(io.TextIOBase):
    """A text stream that throws away all that is written to it."""

    encoding = "utf-8"

    def write(self, text: str) -> int:
        return len(text)


def do_nothing(*args: object, **named: object) -> None:
    """Accept any arguments, and return None. This replaces functions that grading skips."""


def _no_debugger(*args: object, **named: object) -> None:
    """Raise `RuntimeError`. This replaces the debugger that `breakpoint()` would start."""
    raise RuntimeError("breakpoint() waits for a person, and nobody is there during grading")


def work_unattended() -> None:
    """Give this process empty input, discarded output, no debugger and a fixed count of cores."""
    sys.stdin, sys.stdout, sys.stderr = io.StringIO(), Sink(), Sink()
    sys.breakpointhook = _no_debugger
    vars(os).update(cpu_count=lambda: CORES, process_cpu_count=lambda: CORES)
