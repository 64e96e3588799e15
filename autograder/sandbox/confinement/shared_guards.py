"""What confinement has in common on Linux and macOS."""

import errno
import multiprocessing.context
import multiprocessing.process
import resource
import shutil
import threading
from typing import NoReturn

from autograder.sandbox.protocol import Setup

OPEN_FILES = 32
OPEN_FILES_FOR_LIBRARIES = 256


def limits_on_files(setup: Setup) -> dict[int, int]:
    """Return a worker's rlimits on file size, open files and core dumps, by resource."""
    return {
        resource.RLIMIT_FSIZE: (setup.limits.disk_mb + setup.extra_disk[1]) * 2**20,
        resource.RLIMIT_NOFILE: OPEN_FILES_FOR_LIBRARIES if setup.uses_libraries else OPEN_FILES,
        resource.RLIMIT_CORE: 0,
    }


def lower_limits(limits: dict[int, int]) -> None:
    """Set these soft and hard rlimits on this process, without raising any hard limit."""
    for which, limit in limits.items():
        hard = resource.getrlimit(which)[1]
        limit = limit if hard == resource.RLIM_INFINITY else min(limit, hard)
        resource.setrlimit(which, (limit, limit))


def _refuse_process(process: object) -> NoReturn:
    """Raise the `PermissionError` with which the guards refuse a new process."""
    raise PermissionError(errno.EPERM, "No process can be started during grading")


def adapt_to_guards() -> None:
    """Patch the standard library so that thread pools and file copies work under the guards."""
    # A `ThreadPool` takes a lock that processes could share.
    multiprocessing.context.BaseContext.Lock = lambda _: threading.Lock()  # type: ignore
    # A spawned process would fail on pickling that lock, which would not look like a refusal.
    multiprocessing.process.BaseProcess.start = _refuse_process  # type: ignore
    # A copy of a file gets its permissions and dates too.
    shutil.copymode = shutil.copystat = lambda *args, **named: None
