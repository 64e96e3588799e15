"""macOS: each worker is a fresh process, confined by Seatbelt.

Apple's libraries, which NumPy loads, are not safe to fork, and `RLIMIT_AS` cannot be relied on.
"""

from pathlib import Path

from autograder.sandbox.confinement.interface import Backend, Confine
from autograder.sandbox.confinement.readable import python_paths
from autograder.sandbox.protocol import Setup

SYSTEM = [
    # Not all of /System, as the user's own files lie under /System/Volumes/Data.
    *("/usr/lib", "/System/Library", "/System/Volumes/Preboot/Cryptexes/OS"),
    *("/usr/share/locale", "/usr/share/icu", "/var/db/timezone", "/dev/random"),
    # Where a Python that was built with Homebrew or MacPorts finds OpenSSL, SQLite and so on.
    *("/opt/homebrew/Cellar", "/usr/local/Cellar", "/opt/local/lib", "/opt/local/libexec"),
]


class MacOS(Backend):
    """The back end that starts each worker afresh, and confines it with a Seatbelt profile."""

    def system_paths(self) -> list[Path]:
        return python_paths(set(map(Path, SYSTEM)))

    def prepare(self, setup: Setup, readable: list[str], scratch: str) -> Confine:
        from autograder.sandbox.confinement.seatbelt import confine

        return lambda channel: confine(setup, readable, scratch)
