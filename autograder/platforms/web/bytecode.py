"""Compiling ahead the modules that the browser's Python imports when it starts.

Pyodide comes as source, and compiling that is a third of a student's wait for their first check.
Bytecode must be made by the same version of Python, so the site's own Pyodide makes it, in Node.js.
"""

import io
import json
import shutil
import tempfile
import zipfile
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from autograder.files.zips import zipped
from autograder.model.errors import UserError
from autograder.platforms.web import tools
from autograder.platforms.writing import Files

STANDARD_LIBRARY = "python_stdlib.zip"
KERNELS_WHEELS = "piplite", "ipykernel", "pyodide_kernel"
IN_NODE = """
import { loadPyodide } from "./pyodide.mjs";
const [packages, code] = JSON.parse(process.argv[1]);
const pyodide = await loadPyodide({ packages });
pyodide.mountNodeFS("/out", "out");
pyodide.runPython(code);
"""
# A browser's cache may mix the packages of two editions of a site. So their bytecode is of the kind
# that Python checks against the source's hash. The standard library's is in one file with its own.
IN_PYODIDE = """
import contextlib, importlib, marshal, pathlib, sys
from importlib.util import MAGIC_NUMBER, source_hash
for name in {names!r}:
    with contextlib.suppress(ImportError):
        importlib.import_module(name)
for module in list(sys.modules.values()):
    spec = getattr(module, "__spec__", None)
    if spec and str(spec.origin).endswith(".py"):
        if ".zip/" in spec.origin:
            kind, path = 1, "standard/" + spec.origin.partition(".zip/")[2] + "c"
        else:
            kind, path = 3, "packages/" + spec.cached.partition("/site-packages/")[2]
        source = spec.loader.get_data(spec.origin)
        head = MAGIC_NUMBER + kind.to_bytes(4, "little") + source_hash(source)
        (file := pathlib.Path("/out", path)).parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(head + marshal.dumps(compile(source, spec.origin, "exec")))
"""


class Compiled(NamedTuple):
    """The files of Pyodide, the browser's Python, together with `.pyc` files compiled for it."""

    python: Files  # Pyodide's files, whose standard library now has bytecode too
    bytecode: Files  # for the packages, by path in the folder where they are installed


def compiled(python: Files, packages: list[str], imports: Collection[str]) -> Compiled:
    """Run Pyodide in Node.js, and compile each module that it imports to a `.pyc` file.

    `python` holds Pyodide's runtime and wheels, by file name. Pyodide installs the `packages`, and
    then imports Jupyter's kernel and the modules named in `imports`.

    Raises `UserError` if Node.js is missing or cannot run Pyodide.
    """
    if not (node := shutil.which("node")):
        raise UserError("Node.js is not installed.")
    kernel = tools.kernel_extension() / "static/pypi"
    wheels = [str(next(kernel.glob(f"{name}-*.whl"))) for name in KERNELS_WHEELS]
    code = IN_PYODIDE.format(names=[*KERNELS_WHEELS, *sorted(imports)])
    with tempfile.TemporaryDirectory(prefix="autograder-") as temporary:
        (out := Path(temporary, "out")).mkdir()
        for name, data in python.items():
            Path(temporary, name).write_bytes(data)
        asked = json.dumps([[*packages, *wheels], code])
        command = [node, "--input-type=module", "--eval", IN_NODE, asked]
        tools.run("Running Pyodide in Node.js", command, Path(temporary))
        standard, others = (tools.files_in(out / name) for name in ("standard", "packages"))
    with zipfile.ZipFile(io.BytesIO(python[STANDARD_LIBRARY])) as library:
        sources = {x.filename: library.read(x) for x in library.infolist() if not x.is_dir()}
    return Compiled(python | {STANDARD_LIBRARY: zipped(sources | standard)}, others)
