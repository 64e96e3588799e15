from autograder.files.zips import zipped
from autograder.formats.lesson.judging.hidden_judge import HiddenJudge
from autograder.platforms import parts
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


def files(judge: HiddenJudge, language: str) -> Files:
    """Otter copies `files` to the submission's folder, where the kernel can import them."""
    subpackages = (
        "selfcheck",
        "model",
        "sandbox",
        "grading",
        "formats",
        "files",
        "platforms/otter",
    )
    support = parts.engine(*(f"{name}/**/*" for name in subpackages)) | parts.lessons(
        judge.assignment
    )
    support["autograder/testing.py"] += START
    # As a package it goes before a student's `selfcheck.py`, and is no script to be graded.
    support["selfcheck/__init__.py"] = SELFCHECK
    tests = {f"{name}.py": each.source.encode() for name, each in judge.tests.items()}
    zip_files = {"otter_config.json": b"{}\n", **under("tests", tests), **under("files", support)}
    return {ZIP: zipped(zip_files)}
