"""Linux: workers are forked from a warm parent, and confined by Landlock and seccomp."""

import os
from pathlib import Path

from autograder.sandbox.confinement.interface import Backend, Confine
from autograder.sandbox.confinement.readable import python_paths
from autograder.sandbox.protocol import Setup


class Linux(Backend):
    """The back end that forks workers, and confines them with Landlock, seccomp and rlimits."""

    forks = limits_memory = True

    def system_paths(self) -> list[Path]:
        maps = Path("/proc/self/maps").read_text().splitlines()
        libc = {Path(line.split(maxsplit=5)[5]).parent for line in maps if "/libc." in line}
        return [*python_paths(libc), Path("/etc/ld.so.cache")]

    def prepare(self, setup: Setup, readable: list[str], scratch: str) -> Confine:
        from autograder.sandbox.confinement.linux_guards import Confinement

        confinement, parent = Confinement(setup, [*map(Path, readable)], Path(scratch)), os.getpid()
        return lambda channel: confinement.apply(parent)
