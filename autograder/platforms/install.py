"""`python install.py FOLDER`: an environment with the pinned packages, unless it is there."""

import subprocess
import sys
import venv
from pathlib import Path


def main() -> int:
    """Make the environment and install the pinned packages, unless that is done. Return 0 or 1."""
    if not (3, 11) <= sys.version_info < (3, 15):
        sys.exit("The autograder needs Python 3.11 to 3.14.")
    here, folder = Path(__file__).resolve().parent, Path(sys.argv[1])
    requirements, constraints = here / "requirements.txt", here / "constraints.txt"
    wanted = "\n".join([sys.version, requirements.read_text(), constraints.read_text()])
    stamp, python = folder / "installed.txt", folder / "bin" / "python"
    if python.exists() and stamp.exists() and stamp.read_text() == wanted:
        return 0
    venv.create(folder, clear=stamp.exists(), symlinks=True, with_pip=True)
    # Without -I, a `pip.py` in the student's checkout would be run.
    pip = [str(python), "-I", "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([*pip, "-r", str(requirements), "-c", str(constraints)]):
        return 1
    stamp.write_text(wanted)
    return 0


if __name__ == "__main__":
    sys.exit(main())
