"""JupyterLite itself: the application, its settings, and the files that it opens."""

import json
import sys
import tempfile
from functools import cache
from pathlib import Path, PurePosixPath
from typing import Any

from autograder.platforms.web import tools
from autograder.platforms.writing import Files, under

CONFIG = "jupyter-lite.json"
APPS = ("notebooks", "tree", "edit")  # the notebook, and what File > Open leads to
KERNEL = "@jupyterlite/pyodide-kernel-extension:kernel"
DATE = "2020-01-01T00:00:00Z"  # for every file, so that it is older than any student's copy
# The name of the browser's store is left as it is: it has the site's path in it, and nothing else.
SETTINGS = {
    "appUrl": "./notebooks",
    "faviconUrl": "./notebooks/favicon.ico",
    "contentsAllJsonFile": "all.json",
    "exposeAppInBrowser": True,  # for `lesson.js`
    "showLoadingIndicator": True,
    "settingsOverrides": {
        "@jupyterlab/docmanager-extension:plugin": {"autosaveInterval": 1},
        # This button cannot stop a loop in a browser.
        "@jupyterlab/notebook-extension:panel": {
            "toolbar": [{"name": "interrupt", "disabled": True}]
        },
    },
}


@cache
def _application() -> Files:
    """With no other extension than the kernel, whatever else is installed."""
    options = [
        *(f"--apps={app}" for app in APPS),
        *("--no-sourcemaps", "--no-unused-shared-packages", "--ignore-sys-prefix"),
        f"--LiteBuildConfig.federated_extensions={tools.kernel_extension()}",
        "--output-dir=site",
    ]
    with tempfile.TemporaryDirectory(prefix="autograder-") as folder:
        command = [sys.executable, "-m", "jupyterlite_core", "build", *options]
        tools.run("Building JupyterLite", command, Path(folder))
        site = Path(folder, "site")
        paths = (path for path in site.rglob("*") if path.is_file())
        return {path.relative_to(site).as_posix(): path.read_bytes() for path in paths}


def _entry(path: PurePosixPath, data: bytes | None) -> dict[str, Any]:
    """A file or else a folder, as Jupyter's contents API describes it."""
    kind = "directory" if data is None else "notebook" if path.suffix == ".ipynb" else "file"
    return {
        "name": path.name,
        "path": str(path),
        "type": kind,
        "size": len(data or b""),
        "created": DATE,
        "last_modified": DATE,
        "writable": kind != "file",  # An edited `selfcheck.py` would hide the next edition's.
    }


def _listings(contents: Files) -> Files:
    """A static server cannot list a folder, so each gets a file that does."""
    paths = {each for name in map(PurePosixPath, contents) for each in (name, *name.parents[:-1])}
    folders: dict[PurePosixPath, list[dict[str, Any]]] = {}
    for path in sorted(paths):
        folders.setdefault(path.parent, []).append(_entry(path, contents.get(str(path))))
    return {
        str("api/contents" / folder / "all.json"): json.dumps({"content": entries}).encode()
        for folder, entries in folders.items()
    }


def jupyterlite(contents: Files, kernel_settings: dict[str, Any]) -> Files:
    """A site that holds these files, until a student saves a copy of one in the browser."""
    config = json.loads(_application()[CONFIG])
    config["jupyter-config-data"] |= SETTINGS
    config["jupyter-config-data"]["litePluginSettings"][KERNEL] |= kernel_settings
    return {
        **_application(),
        **under("files", contents),
        **_listings(contents),
        CONFIG: json.dumps(config, indent=1, sort_keys=True).encode(),
        ".nojekyll": b"",  # GitHub Pages would leave some files out.
    }
