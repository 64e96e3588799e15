"""The notebook for Colab, with the handout's other files packed into its first cell."""

import base64
import json

from autograder.files.zips import zipped
from autograder.intake.limits import MB
from autograder.model.errors import UserError
from autograder.platforms.parts import PackageSource
from autograder.platforms.writing import Files

ADVICE = ["Next: give students that one file. It opens in Colab, and in any other Jupyter."]
MAX_PACKED = 20 * MB  # The notebook is handed in with all this in it, and must still be read.
# Colab shows only the title, and Jupyter only the first line.
COLLAPSED = {"cellView": "form", "jupyter": {"source_hidden": True}}
# `intake/notebooks.py` knows this by its function's name, and leaves it out of grading.
# Otter's kernel may run it with our stand-in for `selfcheck`, which has no file.
UNPACK = """\
# @title {title}
def _unpack_lesson_files(packed):
    import base64, importlib, io, pathlib, sys, zipfile, zlib
    if "selfcheck" in sys.modules and not hasattr(sys.modules["selfcheck"], "__file__"):
        return  # The grader has the files already.
    archive = zipfile.ZipFile(io.BytesIO(base64.b64decode(packed)))
    for path in map(pathlib.Path, archive.namelist()):
        if path.is_file() and (other := path.read_bytes()) != archive.read(path.as_posix()):
            kept = f"{{path}}.{{zlib.crc32(other):08x}}.old"
            path.replace(kept)
            print({moved}.format(file=path, kept=kept))
    archive.extractall()
    importlib.invalidate_caches()
    print({ready})

_unpack_lesson_files("{packed}")"""


def files(source: PackageSource) -> Files:
    """Return the one notebook, by its name. Raises `UserError` if its data files are too large."""
    name, others = f"{source.public.name}.ipynb", source.handout()
    notebook, packed = json.loads(others.pop(name)), base64.b64encode(zipped(others)).decode()
    if len(packed) > MAX_PACKED:
        raise UserError(
            f"The data files would make a cell of {len(packed) / MB:.0f} MB, and the limit is "
            f"{MAX_PACKED // MB} MB. Hand out the files from `autograder build` instead."
        )
    title, moved, ready = (
        source.public.wording(f"colab-{each}", source.language).observation
        for each in ("title", "moved", "ready")
    )
    code = UNPACK.format(title=title, moved=repr(moved), ready=repr(ready), packed=packed)
    first = {
        "cell_type": "code",
        "execution_count": None,
        "id": "lesson-files",
        "metadata": COLLAPSED,
        "outputs": [],
        "source": code.splitlines(keepends=True),
    }
    notebook["cells"].insert(0, first)
    return {name: json.dumps(notebook, indent=1, ensure_ascii=False).encode() + b"\n"}
