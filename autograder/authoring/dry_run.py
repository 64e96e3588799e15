"""Running a lesson as a student would: top to bottom, beside the real self-check."""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from autograder.assignment import Assignment
from autograder.assignment.errors import error_at, line_of
from autograder.sandbox.supply import code_cells

RUNNER = """
import json, sys, traceback
from IPython.core.inputtransformer2 import TransformerManager
report = {}
for name, cells in json.load(sys.stdin).items():
    variables = {"__name__": "__main__", "display": print}
    for number, source in cells:
        try:
            python = TransformerManager().transform_cell(source)
            exec(compile(python, str(number), "exec"), variables)
        except Exception as error:
            if "get_ipython" not in str(error):
                frames = traceback.extract_tb(error.__traceback__)
                lines = [frame.lineno for frame in frames if frame.filename == str(number)]
                line = source.split("\\n")[(lines or [getattr(error, "lineno", 1)])[0] - 1]
                report[name] = [line.strip(), f"{type(error).__name__}: {error}"]
                break
json.dump(report, open("report.json", "w"))
"""


def dry_run(assignment: Assignment, language: str, selfcheck: str) -> list[str]:
    """The first error in the stub, and the first in the solved notebook."""
    notebooks = {
        name: code_cells(assignment.notebook(language, solved))
        for name, solved in (("stub", False), ("solved notebook", True))
    }
    path, limit = assignment.folder / f"lesson.{language}.md", 120
    with tempfile.TemporaryDirectory(prefix="autograder-") as folder:
        Path(folder, "selfcheck.py").write_text(selfcheck, "utf-8")
        try:
            subprocess.run(
                [sys.executable, "-X", "utf8", "-c", RUNNER],
                input=json.dumps(notebooks).encode(),
                capture_output=True,
                cwd=folder,
                env={**os.environ, "MPLBACKEND": "agg"},
                timeout=limit,
            )
            report = json.loads(Path(folder, "report.json").read_bytes())
        except (subprocess.TimeoutExpired, FileNotFoundError):
            return [f"{path}: the notebook ends Python, or takes over {limit} s."]
    return [
        str(error_at(path, line_of(path, line), f"in the {name}, `{line}` raises {error}"))
        for name, (line, error) in report.items()
    ]
