"""What confinement has in common on Linux and macOS."""

import multiprocessing.context
import resource
import shutil
import threading

from autograder.sandbox.protocol import Setup

OPEN_FILES = 32
OPEN_FILES_FOR_LIBRARIES = 256


def limits_on_files(setup: Setup) -> dict[int, int]:
    return {
        resource.RLIMIT_FSIZE: (setup.limits.disk_mb + setup.extra_disk[1]) * 2**20,
        resource.RLIMIT_NOFILE: OPEN_FILES_FOR_LIBRARIES if setup.uses_libraries else OPEN_FILES,
        resource.RLIMIT_CORE: 0,
    }


def lower_limits(limits: dict[int, int]) -> None:
    for which, limit in limits.items():
        hard = resource.getrlimit(which)[1]
        limit = limit if hard == resource.RLIM_INFINITY else min(limit, hard)
        resource.setrlimit(which, (limit, limit))


def adapt_to_guards() -> None:
    """Where the standard library does something harmless by means that the guards refuse."""
    # A `ThreadPool` takes a lock that processes could share.
    multiprocessing.context.BaseContext.Lock = lambda _: threading.Lock()  # type: ignore
    # A copy of a file gets its permissions and dates too.
    shutil.copymode = shutil.copystat = lambda *args, **named: None
