"""Running one question's tests against the reference, to learn their inputs and right results."""

import inspect
from collections.abc import Collection, Hashable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from autograder.files.sources import blaming, error_at
from autograder.formats.lesson.assignment.otter_files import OtterCase, OtterFile
from autograder.formats.lesson.judging.shared_work import SharedProbe
from autograder.formats.lesson.judging.sources import pack_code, returned_names
from autograder.model.assignment import add_points
from autograder.model.expectations import EXPECT, Expectation
from autograder.selfcheck.arguments import Packed, atoms_in, pack, unpack
from autograder.selfcheck.calling import outcome_of, run_call
from autograder.selfcheck.comparing import array_pairs, leaves, same_numbers
from autograder.selfcheck.kinds import is_function
from autograder.selfcheck.kinds.function import FunctionQuestion
from autograder.selfcheck.questions import PublicCase
from autograder.selfcheck.trials import FREE, Probe
from autograder.selfcheck.values import MAX_NUMBERS, USUAL_ROOM, PlainCopier, Value


@dataclass
class Recorder:
    """Records the `expect` calls in a question's tests as probes, with the right results."""

    question: str
    kind: str
    results: Sequence[str]  # the names in a function's `return` line, or a variable's own
    reference: dict[str, Any]
    questions: Collection[str]
    seen: dict[Hashable, Probe] = field(default_factory=dict)
    asked: list[tuple[Probe, list[int]]] = field(default_factory=list)
    compared: set[tuple[str | None, int]] = field(default_factory=set)  # by script and position
    asked_key: bool = False
    asked_form: bool = False

    @property
    def takes_inputs(self) -> bool:
        """Whether the question's work is called with arguments, unlike an answer or a variable."""
        return self.kind == FunctionQuestion.kind

    @property
    def probes(self) -> list[Probe]:
        """The probes so far. The extreme ones come last, so that a hang there spares the others."""
        return sorted(self.seen.values(), key=lambda probe: bool(probe.blame))

    def _script(self, calls: Any) -> Packed:
        """Pack a test's `calls` function as a script, with its parameters and results named."""
        names = list(inspect.signature(calls).parameters)
        work = [name for name in names if name in self.questions]
        if self.question not in work or names[: len(work)] != work:
            raise ValueError(f"the parameters of `calls` must start with {self.question}.")
        script = pack_code(calls) | {"own": self.question, "work": work}
        return script | {"parameters": names[len(work) :], "results": returned_names(script)}

    def expect(self, expectation: Expectation) -> None:
        """Record a probe for each input of one `expect`, or raise `ValueError` if it is misused."""
        if expectation.question != self.question:
            raise ValueError(f"this file tests {self.question}, not {expectation.question}.")
        if bool(expectation.inputs or expectation.calls) != self.takes_inputs:
            raise ValueError("a function needs inputs to be called with, and an answer takes none.")
        self.asked_form |= expectation.form_only
        self.asked_key |= not (self.takes_inputs or expectation.form_only)
        if expectation.form_only or not is_function(self.kind):
            return
        script = expectation.calls and self._script(expectation.calls)
        if not (results := script["results"] if script else self.results):
            raise ValueError(f"{self.question} ends with no `return` line, so test it by `calls`.")
        if expectation.result and expectation.result not in results:
            raise ValueError(f"{self.question} returns {', '.join(results)}.")
        for args in expectation.arguments(self.reference):
            if not isinstance(args, tuple | list):
                raise ValueError("give each call's arguments as a tuple, such as (x,).")
            if (key := expectation.key(args)) not in self.seen:
                packed = pack(list(args), pack_code)
                new = SharedProbe(packed, [], expectation.tolerance, expectation.blame, script)
                self.seen[key] = replace(new, expected=self._right(new, len(results)))
                self._refuse_chance(self.seen[key])
            probe, positions = self.seen[key], expectation.positions(results)
            _refuse_other_than_data([probe.expected[i] for i in positions])
            self.asked.append((probe, positions))
            self.compared.update((script and script["name"], i) for i in positions)

    def _right(self, probe: Probe, count: int) -> list[Value]:
        """Return the reference's `count` results on the probe, or Nones if their number differs."""
        result = self.reference[self.question]
        if self.takes_inputs:
            result = run_call(result, probe.call, unpack(list(probe.call)), self.reference)
        parts = outcome_of(result, count, expected=True).parts
        return parts if len(parts) == count else [None] * count

    def _refuse_chance(self, probe: Probe) -> None:
        """Raise `ValueError` if the reference gives other numbers when the first probe is rerun."""
        again = self._right(probe, len(probe.expected)) if len(self.seen) == 1 else []
        if not all(
            same_numbers(*pair) or np.isnan(pair[1]).any()
            for pair in array_pairs(again, probe.expected)
        ):
            raise ValueError("the reference draws at random. Test its properties, with `assert`.")

    def free_results(self) -> bool:
        """Set each result that no `expect` compares to `FREE`, and return whether there was any."""
        free = [
            (probe, i)
            for probe in self.probes
            for i in range(len(probe.expected))
            if (probe.script and probe.script["name"], i) not in self.compared
        ]
        for probe, i in free:
            probe.expected[i] = FREE
        return bool(free)


def _refuse_other_than_data(results: list[Value]) -> None:
    """Raise `ValueError` if the reference's results hold NaN, or anything but plain data."""
    found = [leaf for _, leaf in leaves(results)]
    if any(x is None or (isinstance(x, np.ndarray) and np.isnan(x).any()) for x in found):
        raise ValueError(
            f"the reference must give up to {MAX_NUMBERS:,} numbers and no NaN, or texts, or "
            "lists, tuples, sets and dicts of those. Test other results by `calls`."
        )


class Recorded(NamedTuple):
    """What running a question's test file against the reference has shown."""

    cases: list[PublicCase]
    public: list[Probe]
    hidden: list[Probe]
    properties: dict[str, Packed]  # the public cases that are plain Otter
    has_free_results: bool
    graded: dict[Probe, set[int]]  # the positions of the results that some case gives points for

    @property
    def room(self) -> int:
        """How many numbers a worker may send for one call: well above the largest probe's."""
        copiers = [PlainCopier(expected=True) for _ in self.public + self.hidden]
        for copier, probe in zip(copiers, self.public + self.hidden, strict=True):
            copier.copy([list(atoms_in(probe.args)), probe.expected])
        largest = max((MAX_NUMBERS - copier.room for copier in copiers), default=0)
        return min(MAX_NUMBERS, USUAL_ROOM * (1 + 4 * largest // USUAL_ROOM))


def _asked_by(case: OtterCase, recorder: Recorder, env: dict[str, Any], path: Path) -> Recorder:
    """Run a test case against the reference, and return a recorder with the probes it asked for.

    `env` has the variables that the case gets, and `path` is its file. The case is run twice, and
    raises `UserError` if its inputs are not the same both times.
    """
    first, second = (replace(recorder, asked=[]) for _ in range(2))
    with blaming(path):
        for each in (first, second):
            case.run({**env, EXPECT: each.expect})
    if first.asked != second.asked:
        raise error_at(path, case.line, "the inputs change between runs. Seed them.")
    return first


def record_cases(recorder: Recorder, env: dict[str, Any], tests: OtterFile) -> Recorded:
    """Run all of a question's cases against the reference, and return its cases and probes.

    `env` has the variables that each case gets.
    """
    cases, public, properties = list[PublicCase](), list[Probe](), dict[str, Packed]()
    graded: dict[Probe, set[int]] = {}
    for case in tests.cases:
        noted = _asked_by(case, recorder, env, tests.path)
        for probe, positions in noted.asked if case.points else ():
            graded.setdefault(probe, set()).update(positions)
        is_plain = is_function(recorder.kind) and not (noted.asked or noted.asked_form)
        if is_plain and not recorder.takes_inputs:
            raise error_at(tests.path, case.line, "a variable is tested with expect().")
        if case.hidden:
            if not cases:
                raise error_at(tests.path, case.line, "start with a public case.")
            cases[-1].worth = add_points([cases[-1].worth, case.points])
            continue
        if noted.asked_key:
            raise error_at(tests.path, case.line, "a case that marks the answer must be hidden.")
        if is_plain:
            with blaming(tests.path):
                properties[case.name] = pack_code(case.function)
        public = list(dict.fromkeys(public + [probe for probe, _ in noted.asked]))
        wanted = [(public.index(probe), results) for probe, results in noted.asked]
        cases.append(PublicCase(case.name, case.points, wanted))
    hidden = [probe for probe in recorder.probes if probe not in public]
    return Recorded(cases, public, hidden, properties, recorder.free_results(), graded)
