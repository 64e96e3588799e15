"""JupyterLite itself: the application, its settings, and the files that it opens."""

import json
import re
import sys
import tempfile
from functools import cache
from pathlib import Path, PurePosixPath
from typing import Any

from autograder.files.zips import zipped
from autograder.platforms.web import tools
from autograder.platforms.web.bytecode import Compiled
from autograder.platforms.writing import Files, under

CONFIG = "jupyter-lite.json"
KERNEL = "@jupyterlite/pyodide-kernel-extension:kernel"
PYODIDE = "static/pyodide"
ROOT_FROM_KERNEL = "../../../.."  # from extensions/@jupyterlite/pyodide-kernel-extension/static
WHEEL = "lesson_files-1"  # the same in each edition, as a page may stay open while you publish
HOME = "home/pyodide"  # where Python starts
DATE = "2020-01-01T00:00:00Z"  # for every file, so that a site is the same each time it is built
SCHEMAS = "build/schemas/all.json"  # every plugin's default settings
SHORTCUTS = "@jupyterlab/shortcuts-extension:shortcuts"
SETTINGS: dict[str, Any] = {
    "appUrl": "./notebooks",
    "faviconUrl": "./notebooks/favicon.ico",
    "contentsAllJsonFile": "all.json",
    "exposeAppInBrowser": True,  # for the scripts in `browser/`
    "showLoadingIndicator": True,
    "disabledExtensions": [
        "@jupyterlite/application-extension:service-worker-manager",  # See `_wheel`.
        "@jupyter-notebook/notebook-extension:tab-icon",  # Its icons are not in JupyterLite.
        "@jupyter-notebook/notebook-extension:checkpoints",  # The bar says what is saved.
        "@jupyter-notebook/notebook-extension:trusted",  # "Not Trusted" would only worry a student.
    ],
    "settingsOverrides": {
        # The bar takes the place of Jupyter's header.
        "@jupyter-notebook/application-extension:top": {"visible": "no"},
        # Jupyter's own button cannot stop a loop in a browser, and there is only one kernel.
        "@jupyterlab/notebook-extension:panel": {
            "toolbar": [
                {"name": name, "disabled": True}
                for name in ("interrupt", "kernelName", "kernelStatus")
            ]
        },
    },
}


@cache
def application() -> Files:
    """Build JupyterLite with the Python kernel as its only extension, and return its files."""
    options = [
        *("--apps=notebooks", "--no-sourcemaps", "--no-unused-shared-packages"),
        "--ignore-sys-prefix",
        f"--LiteBuildConfig.federated_extensions={tools.kernel_extension()}",
        "--output-dir=site",
    ]
    with tempfile.TemporaryDirectory(prefix="autograder-") as folder:
        command = [sys.executable, "-m", "jupyterlite_core", "build", *options]
        tools.run("Building JupyterLite", command, Path(folder))
        return tools.files_in(Path(folder, "site"))


def _without_typing_shortcuts() -> dict[str, Any]:
    """Return the settings that turn off each shortcut which is a plain letter or digit.

    Otherwise a student who types while a cell is selected, but not being edited, cuts and deletes
    cells: X cuts one, and D twice deletes one.
    """
    shortcuts = [
        {"command": each["command"], "keys": each["keys"], "selector": each["selector"]}
        for plugin in json.loads(application()[SCHEMAS])
        for each in plugin["schema"].get("jupyter.lab.shortcuts", ())
        if each["keys"] and re.fullmatch(r"(Shift )?\w", each["keys"][0])
    ]
    return {SHORTCUTS: {"shortcuts": [each | {"disabled": True} for each in shortcuts]}}


def _entry(path: PurePosixPath, data: bytes | None) -> dict[str, Any]:
    """Return a file's entry in Jupyter's contents API, or a folder's if `data` is None."""
    kind = "directory" if data is None else "notebook" if path.suffix == ".ipynb" else "file"
    return {
        "name": path.name,
        "path": str(path),
        "type": kind,
        "size": len(data or b""),
        "created": DATE,
        "last_modified": DATE,
        "writable": kind != "file",  # Python would not see an edit.
    }


def _listings(contents: Files) -> Files:
    """Return an `all.json` that lists each folder of `contents`, as a static server cannot."""
    paths = {each for name in map(PurePosixPath, contents) for each in (name, *name.parents[:-1])}
    folders: dict[PurePosixPath, list[dict[str, Any]]] = {}
    for path in sorted(paths):
        folders.setdefault(path.parent, []).append(_entry(path, contents.get(str(path))))
    return {
        str("api/contents" / folder / "all.json"): json.dumps({"content": entries}).encode()
        for folder, entries in folders.items()
    }


def _wheel(files: Files, bytecode: Files) -> bytes:
    """Return a wheel whose installation puts these files in the browser Python's current folder.

    JupyterLite's own way is a service worker. That needs HTTPS, rewrites JSON and text files, and
    is removed when another site on the same host is opened, after which no file can be read.
    The `bytecode` files are installed among the packages.
    """
    about = b"Metadata-Version: 2.1\nName: lesson-files\nVersion: 1\n"
    data = under(f"{WHEEL}.data/data/{HOME}", files)
    return zipped({f"{WHEEL}.dist-info/METADATA": about, **data, **bytecode})


def jupyterlite(contents: Files, startup: Files, preloaded: list[str], runtime: Compiled) -> Files:
    """Return the files of a JupyterLite site that opens `contents`.

    Python starts with `contents` and the `startup` files in its home folder, and with the
    `preloaded` packages. `runtime` has Pyodide's own files, and if it has none, browsers get those
    from Pyodide's CDN.
    """
    wheel = f"{WHEEL}-py3-none-any.whl"
    config = json.loads(application()[CONFIG])
    overrides = SETTINGS["settingsOverrides"] | _without_typing_shortcuts()
    config["jupyter-config-data"] |= SETTINGS | {"settingsOverrides": overrides}
    kernel = config["jupyter-config-data"]["litePluginSettings"][KERNEL]
    kernel["loadPyodideOptions"] = {"packages": [*preloaded, f"{ROOT_FROM_KERNEL}/{wheel}"]}
    if runtime.python:
        kernel |= {"pyodideUrl": f"./{PYODIDE}/pyodide.mjs", "disablePyPIFallback": True}
    return {
        **application(),
        **under(PYODIDE, runtime.python),
        **under("files", contents),
        **_listings(contents),
        wheel: _wheel(contents | startup, runtime.bytecode),
        CONFIG: json.dumps(config, indent=1, sort_keys=True).encode(),
        ".nojekyll": b"",  # GitHub Pages would leave some files out.
    }
