"""macOS: each worker is a fresh process, confined by Seatbelt.

Apple's libraries, which NumPy loads, are not safe to fork, and `RLIMIT_AS` cannot be relied on.
"""

from pathlib import Path

from autograder.sandbox.backends.interface import Backend, Confine
from autograder.sandbox.protocol import Setup

SYSTEM = [
    # Not all of /System, as the user's own files lie under /System/Volumes/Data.
    *("/usr/lib", "/System/Library", "/System/Volumes/Preboot/Cryptexes/OS"),
    *("/usr/share/locale", "/usr/share/icu", "/var/db/timezone", "/dev/random"),
    # Where a Python that was built with Homebrew or MacPorts finds OpenSSL, SQLite and so on.
    *("/opt/homebrew/Cellar", "/usr/local/Cellar", "/opt/local/lib", "/opt/local/libexec"),
]


class MacOS(Backend):
    def system_paths(self) -> list[Path]:
        from autograder.sandbox.worker.readable import python_paths

        return python_paths(set(map(Path, SYSTEM)))

    def prepare(self, setup: Setup, readable: list[str], scratch: str) -> Confine:
        from autograder.sandbox.worker import seatbelt

        return lambda channel: seatbelt.confine(setup, readable, scratch)
