"""Tracing a missing name back to the statement that should have bound it.

If `rows = load()` fails, every later use of `rows` raises a `NameError`. Feedback then names the
first failure, the *root cause*. A name that a failed statement left without its value is *lost*.
"""

from collections.abc import Iterable, Mapping
from typing import Any

from autograder.sandbox.protocol import Failure
from autograder.selfcheck.calling import Fault

UNBOUND = object()


def root_cause(
    lost: Mapping[str, Failure], missing: list[str], used: Iterable[str] = ()
) -> Failure | None:
    """Return the earliest failure that lost one of the `missing` or `used` names, if any.

    A missing name that no statement is known to have lost is put down to a failed `import *`.
    """
    found = [lost[name] for name in (*missing, *used) if name in lost]
    if not found and missing:
        return lost.get("*")
    return min(found, key=lambda failure: failure[1].cell, default=None)


class LostNames:
    """A worker's record of the names that failed statements should have given a value."""

    def __init__(self, variables: dict[str, Any]) -> None:
        self._variables = variables
        self.failures: dict[str, Failure] = {}  # the latest for each name, even if it is mended
        self._value_ids: dict[str, int] = {}  # of what each name held after its failure

    def note(self, names: Iterable[str], failure: Failure) -> None:
        """Record that `failure` kept a statement from giving these names their values."""
        for name in sorted(names):
            self.failures[name] = failure
            self._value_ids[name] = id(self._variables.get(name, UNBOUND))

    def still_lost(self) -> dict[str, Failure]:
        """Return the failure of each lost name that no later statement has given a new value."""
        return {
            name: failure
            for name, failure in self.failures.items()
            if id(self._variables.get(name, UNBOUND)) == self._value_ids[name]
        }

    def cause_of(self, fault: Fault) -> Failure | None:
        """Return the earlier failure that explains a `NameError`, or None for any other fault."""
        return root_cause(self.still_lost(), [fault.name]) if fault.type == "NameError" else None
