"""The only files that student code may read: Python, the allowed packages and system libraries."""

import os
import sys
import sysconfig
from collections.abc import Iterable
from pathlib import Path

DEVICES = ["/dev/null", "/dev/zero", "/dev/urandom", "/etc/localtime"]
FOR_LIBRARIES = [
    *("/usr/share/zoneinfo", "/usr/share/fonts", "/usr/share/dict", "/Library/Fonts"),
    *("/etc/mime.types", "/etc/apache2/mime.types", "/usr/local/etc/mime.types"),
    *("/proc/cpuinfo", "/proc/meminfo", "/sys/devices/system/cpu"),
    *("/sys/fs/cgroup/cpu.max", "/sys/fs/cgroup/cpu"),
]


def package_paths(imports: Iterable[str]) -> list[Path]:
    """Return the top-level files and folders of these packages, and of all that they require."""
    # Imported here, as they are slow, and only the first of many fresh workers needs them.
    from importlib.metadata import distributions, packages_distributions

    from packaging.requirements import Requirement

    names: list[str] = []
    for package in imports:  # Most are installed under their own name, which is quick to look up.
        own_name = any(distributions(name=package))
        names += [package] if own_name else packages_distributions().get(package, [])
    paths = set()
    for name in names:
        for distribution in list(distributions(name=name))[:1]:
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
    """Return the folders on `sys.path` where packages are installed, such as site-packages."""
    return [
        Path(entry) for entry in sys.path if entry.endswith("-packages") and os.path.isdir(entry)
    ]


def look_first_in(folder: str) -> None:
    """Put `folder` on `sys.path` before the installed packages, as Jupyter does for a notebook."""
    first = next((n for n, entry in enumerate(sys.path) if entry.endswith("-packages")), 0)
    sys.path.insert(first, folder)


def all_package_paths() -> list[Path]:
    """Return the top-level paths of every installed package but ours, which holds solutions."""
    entries = [entry for folder in package_folders() for entry in folder.iterdir()]
    return [path for path in entries if path.name != "autograder" and path.exists()]


def _without_packages(folder: Path) -> list[Path]:
    """Return paths that cover `folder`, except its subfolders that may hold Python packages."""
    entries = list(folder.iterdir()) if folder.is_dir() else []
    kept = [
        entry
        for entry in entries
        if not (entry.name.startswith("python") or entry.name.endswith("-packages"))
    ]
    return [folder] if len(kept) == len(entries) else kept


def python_paths(libraries: set[Path]) -> list[Path]:
    """Return the paths of the standard library, harmless devices and these `libraries` folders.

    Installed packages inside any of them are left out.
    """
    folders = {Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix, "lib")}
    folders |= {Path(entry) for entry in sys.path if entry.endswith("lib-dynload")}
    folders -= {Path("/usr/lib"), Path("/usr/local/lib")}  # shared with all other software
    paths = [path for folder in folders | libraries for path in _without_packages(folder)]
    return [*paths, *map(Path, DEVICES)]
