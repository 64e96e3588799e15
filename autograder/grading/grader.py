"""What every format's grader shares: a sandbox whose guards have been tested, and retries."""

import contextlib
import sys
import traceback
from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Generic, TypeVar

import psutil

from autograder.files.packages import Environment, own_environment
from autograder.model.assignment import Limits
from autograder.model.errors import UserError
from autograder.model.notebook import Notebook
from autograder.model.results import Result
from autograder.sandbox.confinement import CONFINING
from autograder.sandbox.launch import CannotStart
from autograder.sandbox.protocol import Guards
from autograder.sandbox.selftest import BREACHES, guards_that_hold
from autograder.sandbox.supervisor import Launchers, TryAgain

TRIES = 4
ON_LINUX = "on Linux 5.13 or later with Landlock and libseccomp"
WHERE_ELSE = {
    "win32": "inside WSL 2 (run `wsl --install`, and install the autograder there)",
    "darwin": f"from a terminal that is not itself in a sandbox, {ON_LINUX}",
}
SomeSandbox = TypeVar("SomeSandbox", bound=Launchers)


class CannotConfine(UserError):
    """Student code cannot be confined on this machine. The argument gives the cause."""

    def __str__(self) -> str:
        return (
            f"Student code cannot be confined here: {self.args[0]}. "
            f"Grade {WHERE_ELSE.get(sys.platform, ON_LINUX)}, or in a private GitHub repository "
            "made by `autograder package github-staff`. To run the notebooks with your own rights "
            "instead, add --unconfined."
        )


@dataclass(frozen=True)
class GraderConfig:
    """How a grader is to confine student code, and with which limits."""

    # The first of these that works on the machine is used. None is no confinement.
    guards: tuple[Guards | None, ...] = (Guards(),)
    required: tuple[str, ...] = tuple(BREACHES)  # what the self-test must find to be refused
    secret: tuple[Path, ...] = ()  # what must be out of reach, such as submissions and results
    limits: Limits | None = None  # instead of the assignment's own
    known_mistakes: bool = True  # whether to name catalogued mistakes, which takes time
    environment: Environment = field(default_factory=own_environment)  # for notebooks and tests
    # The notebook that will be graded first, if known. The self-test then shares its warm parent.
    first: Notebook | None = field(default=None, compare=False)


CONFINED_IF_POSSIBLE = (Guards(), None)


class AnyGrader(ABC, Generic[SomeSandbox]):
    """The base class of every format's grader, which grades many notebooks, one at a time.

    Creating one starts a sandbox and tests its guards. `secret` are the assignment's own folders,
    which student code must not be able to read.
    """

    def __init__(self, config: GraderConfig, secret: tuple[Path, ...] = ()) -> None:
        self.config = config
        self.secret: tuple[Path, ...] = (*secret, *config.secret)
        for guards in config.guards:
            try:
                return self._start(guards)
            except CannotConfine as error:
                cause = error.args[0]
        raise CannotConfine(cause)

    @abstractmethod
    def new_sandbox(self, guards: Guards | None) -> SomeSandbox:
        """Return the launchers for this format's workers, confined by `guards` or unconfined.

        A launcher starts workers, which are the processes that run student code.
        """

    @abstractmethod
    def run_selftest(self, source: str) -> Iterable[object]:
        """Run `source` as a notebook, and return the list that its function `selftest` gives.

        Raise `CannotStart` if that fails, as the guards would then stop honest code too.
        """

    @abstractmethod
    def grade_once(self, notebook: Notebook, first_try: bool) -> Result:
        """Run and score the notebook once. Raise `TryAgain` if the machine disturbed the run.

        Return a mark for every question, with `doubt` set on those that a person must score.
        `first_try` is False when `grade` starts over after a disturbed run. A format may use a
        faster, less careful way of running on the first try.
        """

    def get_ready(self) -> None:
        """Do slow preparations while the sandbox's process is starting. By default, do nothing."""

    def _start(self, guards: Guards | None) -> None:
        """Start a sandbox with these guards and test it.

        Raise `CannotConfine` if they do not hold.
        """
        if guards and guards.system not in CONFINING:
            raise CannotConfine("the guards need Linux or macOS")
        self.sandbox: SomeSandbox = self.new_sandbox(guards)
        with contextlib.ExitStack() as on_failure:
            on_failure.callback(self.close)
            self.get_ready()
            self.guards = self._selftest() if guards else dict.fromkeys(BREACHES, False)
            on_failure.pop_all()

    def _selftest(self) -> dict[str, bool]:
        """Run the self-test, and return whether each guard holds.

        Raise `CannotConfine` if a required guard does not, and `UserError` if a secret path is
        readable.
        """
        try:
            holding = guards_that_hold(self.sandbox, self.run_selftest)
        except (CannotStart, TryAgain, OSError, psutil.Error) as error:
            raise CannotConfine(str(error)) from None
        if broken := [name for name in self.config.required if not holding[name]]:
            raise CannotConfine(f"the guard on {' and '.join(broken)} does not hold")
        readable = set(self.sandbox.latest.warmed.known.readable)
        for path in self.secret:
            if inside := readable & set(map(str, [path.resolve(), *path.resolve().parents])):
                raise UserError(
                    f"{path} lies in {min(inside)}, which student code may read. Move it elsewhere."
                )
        return holding

    def grade(self, notebook: Notebook) -> Result:
        """Grade a notebook, and start over a few times if the machine disturbs the run.

        This never raises. A fault of ours or of the machine gives a result with `fault` and no
        marks.
        """
        for number in range(TRIES):
            try:
                return self.grade_once(notebook, first_try=not number)
            except (TryAgain, CannotStart):
                fault = traceback.format_exc()
            except Exception:
                return Result(fault=traceback.format_exc())
        return Result(fault=fault)

    def close(self) -> None:
        """End the sandbox's processes."""
        self.sandbox.close()
