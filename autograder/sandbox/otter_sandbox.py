"""Where a grader of an Otter assignment gets workers: with the notebook's libraries loaded."""

import shutil
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from msgspec.structs import replace

from autograder.sandbox.backends import backend_for
from autograder.sandbox.launch import Launcher, launcher_for
from autograder.sandbox.protocol import MAX_VALUE, Setup
from autograder.sandbox.watchdog import Watch, Watchdog

Libraries = frozenset[str]
MAX_PARENTS = 4
COMMON = 3  # notebooks with the same libraries, before those get a warm parent of their own


class OtterSandbox:
    """A notebook's parent has imported only what the notebook does, so no side effects leak."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self._watchdog = Watchdog(interval=0.1)  # The limits are long, and a look takes time.
        self._parents: dict[Libraries, Launcher] = {}  # the latest used is last
        self._seen: Counter[Libraries] = Counter()

    def _choose(self, wanted: Libraries) -> Libraries:
        self._seen[wanted] += 1
        if self._seen[wanted] >= COMMON:
            return wanted
        fitting = max((x for x in self._parents if x <= wanted), key=len, default=None)
        shared = max((x & wanted for x in self._parents), key=len, default=None)
        return fitting or shared or wanted

    def launcher(self, wanted: Libraries = frozenset()) -> Launcher:
        forks = backend_for(self.setup.guards).forks
        key = self._choose(wanted) if forks else wanted
        parent = self._parents.pop(key, None)
        if parent and not parent.alive():
            parent.close()
        if not (parent and parent.alive()):
            parent = launcher_for(replace(self.setup, imports=sorted(key)))
        self._parents[key] = parent
        if len(self._parents) > (MAX_PARENTS if forks else 1):  # Idle workers take memory.
            self._parents.pop(next(iter(self._parents))).close()
        return parent

    def discard(self, launcher: Launcher) -> None:
        """One that could not start a worker may look alive for a while yet."""
        self._parents = {key: x for key, x in self._parents.items() if x is not launcher}
        launcher.close()

    @property
    def readable(self) -> list[str]:
        return self.launcher().warmed.known.readable

    def _fill(self, scratch: Path, files: Mapping[str, bytes]) -> None:
        """As in Otter, the assignment's files replace the student's, but not inside a folder."""
        data = Path(self.setup.data)
        for path in data.rglob("*"):
            copy = scratch / path.relative_to(data)
            copy.mkdir() if path.is_dir() else shutil.copyfile(path, copy)
        for name, content in files.items():
            path = scratch / name
            inside = path.resolve().is_relative_to(scratch.resolve())
            if inside and ("/" in name or not path.exists()):
                with suppress(FileExistsError, NotADirectoryError, IsADirectoryError):
                    path.parent.mkdir(parents=True, exist_ok=True)
                    path.write_bytes(content)

    @contextmanager
    def workers(
        self, launcher: Launcher, files: Mapping[str, bytes]
    ) -> Iterator[tuple[Watch, Watch]]:
        """One for the notebook and one for its tests, in a folder with a copy of all files."""
        setup = self.setup
        with launcher.worker() as worker, launcher.worker(beside=worker) as tester:
            worker.channel.limit = tester.channel.limit = MAX_VALUE
            self._fill(Path(worker.scratch), files)
            watches = Watch(worker, setup.limits, setup.room), Watch(tester, setup.limits, None)
            self._watchdog.watches = watches
            try:
                yield watches
            finally:
                self._watchdog.watches = ()

    def close(self) -> None:
        self._watchdog.close()
        while self._parents:
            self._parents.popitem()[1].close()
