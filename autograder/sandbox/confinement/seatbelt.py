"""The guards on macOS: a Seatbelt profile that refuses all that it does not name.

Seatbelt knows a file only by its real path, so /var is /private/var. Paths are passed as parameters
and never as part of the profile's text.
"""

import ctypes
import os
from collections import defaultdict
from collections.abc import Iterator

from autograder.sandbox.confinement.readable import package_folders
from autograder.sandbox.confinement.shared_guards import (
    adapt_to_guards,
    limits_on_files,
    lower_limits,
)
from autograder.sandbox.protocol import Setup

MANY = 50  # readable entries in one folder
RULES = """(version 1)
(deny default)
; `default` leaves these out. The first would show other processes' environments.
(deny process-info*)
(deny nvram*)
(deny iokit-get-properties)
(deny file-link)
; F_MAKECOMPRESSED and F_TRANSFEREXTENTS change a file that is only open for reading.
(deny system-fcntl (fcntl-command 80 110))

(allow process-info-pidinfo (target self))
(allow signal (target self))
(allow sysctl-read
  (sysctl-name-prefix "hw.")
  (sysctl-name-prefix "machdep.cpu.")
  (sysctl-name-prefix "sysctl.")
  (sysctl-name-prefix "kern.os")
  (sysctl-name "kern.argmax")
  (sysctl-name "kern.hostname")
  (sysctl-name "kern.maxfilesperproc")
  (sysctl-name "kern.secure_kernel")
  (sysctl-name "kern.usrstack64")
  (sysctl-name "kern.version"))

(allow file-read-metadata)
(allow file-write-data (literal "/dev/null"))
(allow file-read* file-write-data (subpath (param "scratch")))
; Plain files and folders only, with no flags or attributes, so that all can be weighed and wiped.
(allow file-write-create
  (require-all
    (subpath (param "scratch"))
    (require-any (vnode-type REGULAR-FILE) (vnode-type DIRECTORY))))
(allow file-write-unlink
  (require-all (subpath (param "scratch")) (require-not (literal (param "scratch")))))
"""
# OpenMP, in PyTorch and scikit-learn, aborts unless it can register itself in shared memory.
OPENMP = '(allow ipc-posix-shm* (ipc-posix-name-regex #"^/__KMP_REGISTERED_LIB_{}(_[0-9]+)?$"))'
libc = ctypes.CDLL(None)


def _grouped(readable: list[str]) -> Iterator[tuple[str, list[str]]]:
    """Yield pairs of a path to allow and its entries to exclude, which together cover `readable`.

    A profile cannot name thousands of paths, so a folder whose entries are mostly readable is
    allowed whole, without the others.
    """
    by_folder = defaultdict(set)
    for path in readable:
        by_folder[os.path.dirname(path)].add(path)
    for folder, paths in by_folder.items():
        if len(paths) > MANY:
            others = {os.path.join(folder, name) for name in os.listdir(folder)} - paths
            if len(others) < len(paths):
                yield folder, sorted(others)
                continue
        yield from ((path, []) for path in sorted(paths))


def profile_for(setup: Setup, readable: list[str], scratch: str) -> tuple[str, dict[str, str]]:
    """Return the text of a worker's Seatbelt profile, and the paths that are its parameters.

    `readable` and `scratch` must be real paths, without links.
    """
    rules, parameters = [RULES], {"scratch": scratch}

    def named(kind: str, path: str) -> str:
        parameters[name := f"path{len(parameters)}"] = path
        return f'({kind} (param "{name}"))'

    for path, left_out in _grouped(readable):
        where = named("subpath" if os.path.isdir(path) else "literal", path)
        if exceptions := " ".join(f"(require-not {named('subpath', x)})" for x in left_out):
            where = f"(require-all {where} {exceptions})"
        rules.append(f"(allow file-read* file-map-executable {where})")
    if setup.uses_libraries:
        rules.append(OPENMP.format(os.getpid()))
        for folder in package_folders():  # Libraries look up each other's versions.
            rules.append(f"(allow file-read* {named('literal', os.path.realpath(folder))})")
    return "\n".join(rules), parameters


def confine(setup: Setup, readable: list[str], scratch: str) -> None:
    """Confine this process and all its threads irreversibly.

    Raise `OSError` if Seatbelt refuses.
    """
    profile, parameters = profile_for(setup, readable, scratch)
    adapt_to_guards()
    lower_limits(limits_on_files(setup))
    words = [os.fsencode(word) for pair in parameters.items() for word in pair]
    array, error = (ctypes.c_char_p * (len(words) + 1))(*words, None), ctypes.c_char_p()
    flags = ctypes.c_uint64(0)
    if libc.sandbox_init_with_parameters(profile.encode(), flags, array, ctypes.byref(error)):
        cause = " ".join((error.value or b"").decode(errors="replace").split())
        raise OSError(f"Seatbelt refused its profile: {cause}")
