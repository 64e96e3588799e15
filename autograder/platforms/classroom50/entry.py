"""Classroom 50's entry point: install what the engine needs, then check the student's notebook."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path


def main() -> int:
    """Install the pinned packages, run the check with them, and return its exit code."""
    engine = Path(__file__).resolve().with_name("engine")
    with tempfile.TemporaryDirectory() as own:
        folder = Path(os.environ.get("RUNNER_TEMP") or own, "autograder-python")
        if failed := subprocess.call([sys.executable, "-I", engine / "install.py", folder]):
            return failed
        return subprocess.call([folder / "bin" / "python", "-I", "-X", "utf8", engine])


if __name__ == "__main__":
    sys.exit(main())
