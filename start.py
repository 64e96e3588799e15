"""Set the project up in `.venv`, then run the tests or an `autograder` command.

python3 start.py demo
python3 start.py test [PYTEST OPTIONS]
"""

import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")


def set_up(extras: str) -> None:
    """Skipped if it has been done since `pyproject.toml` last changed."""
    done, settings = VENV / f"installed{extras}", (ROOT / "pyproject.toml").read_bytes()
    if done.exists() and done.read_bytes() == settings:
        return
    print("Installing into .venv. This takes a minute or two the first time.", flush=True)
    subprocess.run([sys.executable, "-m", "venv", VENV], check=True)
    subprocess.run([PYTHON, "-m", "pip", "install", "-q", "-e", f".{extras}"], check=True, cwd=ROOT)
    done.write_bytes(settings)


def main(arguments: list) -> int:
    if not (3, 11) <= sys.version_info[:2] <= (3, 14):
        sys.exit(f"This needs Python 3.11 to 3.14, not {sys.version.split()[0]}.")
    testing = arguments[:1] == ["test"]
    try:
        set_up("[test]" if testing else "")
    except subprocess.CalledProcessError:
        sys.exit("Setting up failed. The lines above say why.")
    if testing:
        return subprocess.call([PYTHON, "-m", "pytest", "-n", "auto", *arguments[1:]], cwd=ROOT)
    return subprocess.call([PYTHON, "-m", "autograder", *arguments])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
