"""The only files that student code may read: Python, the allowed packages and system libraries."""

import importlib.metadata
import os
import sys
import sysconfig
from collections.abc import Iterable
from pathlib import Path

from packaging.requirements import Requirement

DEVICES = ["/dev/null", "/dev/zero", "/dev/urandom", "/etc/ld.so.cache", "/etc/localtime"]
FOR_LIBRARIES = [
    *("/usr/share/zoneinfo", "/usr/share/fonts", "/usr/share/dict", "/etc/mime.types"),
    *("/proc/cpuinfo", "/proc/meminfo", "/sys/devices/system/cpu"),
    *("/sys/fs/cgroup/cpu.max", "/sys/fs/cgroup/cpu"),
]


def _distributions(package: str) -> list[str]:
    """Most packages are installed under their own name, which is far quicker to look up."""
    if any(importlib.metadata.distributions(name=package)):
        return [package]
    return list(importlib.metadata.packages_distributions().get(package, []))


def package_paths(imports: Iterable[str]) -> list[Path]:
    """The top-level files and folders of the allowed packages, and of all that they require."""
    names = [name for package in imports for name in _distributions(package)]
    paths = set()
    for name in names:
        for distribution in list(importlib.metadata.distributions(name=name))[:1]:
            for requirement in map(Requirement, distribution.requires or []):
                needed = requirement.marker is None or requirement.marker.evaluate({"extra": ""})
                if needed and requirement.name not in names:
                    names.append(requirement.name)
            record = (distribution.read_text("RECORD") or "").splitlines()
            tops = {line.partition(",")[0].partition("/")[0] for line in record}
            tops |= {name, *(distribution.read_text("top_level.txt") or "").split()}
            paths |= {Path(str(distribution.locate_file(top))) for top in tops - {"", ".."}}
    return sorted(path for path in paths if path.exists() and path.name != "__pycache__")


def package_folders() -> list[Path]:
    return [
        Path(entry) for entry in sys.path if entry.endswith("-packages") and os.path.isdir(entry)
    ]


def look_first_in(folder: str) -> None:
    """For modules, before the installed packages, as Jupyter does in a notebook's folder."""
    first = next((n for n, entry in enumerate(sys.path) if entry.endswith("-packages")), 0)
    sys.path.insert(first, folder)


def all_package_paths() -> list[Path]:
    """Every installed package but our own, which holds solutions."""
    entries = [entry for folder in package_folders() for entry in folder.iterdir()]
    return [path for path in entries if path.name != "autograder" and path.exists()]


def library_paths() -> list[Path]:
    """What the larger libraries look up outside their own folders."""
    return list(filter(os.path.exists, [*map(Path, FOR_LIBRARIES), Path(sys.prefix, "share")]))


def _without_packages(folder: Path) -> list[Path]:
    """The folder whole, or else its entries but for those where Python packages are installed."""
    entries = list(folder.iterdir()) if folder.is_dir() else []
    kept = [
        entry
        for entry in entries
        if not (entry.name.startswith("python") or entry.name.endswith("-packages"))
    ]
    return [folder] if len(kept) == len(entries) else kept


def system_paths() -> list[Path]:
    """The standard library, and the folders of the shared libraries that its modules link to."""
    maps = Path("/proc/self/maps").read_text().splitlines()
    libc = {Path(line.split(maxsplit=5)[5]).parent for line in maps if "/libc." in line}
    folders = {Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix, "lib"), *libc}
    folders |= {Path(entry) for entry in sys.path if entry.endswith("lib-dynload")}
    folders -= {Path("/usr/lib"), Path("/usr/local/lib")} - libc  # shared with all other software
    paths = [path for folder in folders for path in _without_packages(folder)]
    return [path for path in [*paths, *map(Path, DEVICES)] if os.path.exists(path)]
