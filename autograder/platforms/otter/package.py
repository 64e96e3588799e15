"""The zip that an unmodified `otter run` grades with."""

from autograder.files.zips import zipped
from autograder.platforms import parts
from autograder.platforms.parts import PackageSource
from autograder.platforms.writing import ZIP, Files, under

ADVICE = [
    parts.SECRET,
    "Otter runs student code unconfined, where it can read them.",
    f"Next: otter run --autograder {ZIP} NOTEBOOK",
]
START = b"\n\nfrom autograder.platforms.otter.run import prepare_tests\n\nprepare_tests()\n"
SELFCHECK = b"""import pathlib
import sys

sys.path.insert(0, str(pathlib.Path(__file__).resolve().parents[1]))  # before any other engine

from autograder.platforms.otter.run import put_off_cells

put_off_cells()
"""


def files(source: PackageSource) -> Files:
    """Return the zip. Otter copies its `files/` beside the notebook, for the kernel to import."""
    support = parts.engine_with_secrets(source)
    support["autograder/testing.py"] += START
    # As a package it goes before a student's `selfcheck.py`, and is no script to be graded.
    support["selfcheck/__init__.py"] = SELFCHECK
    tests = source.packaging.stock_otter_tests()
    zip_files = {"otter_config.json": b"{}\n", **under("tests", tests), **under("files", support)}
    return {ZIP: zipped(zip_files)}
