"""Set the project up in `.venv`, then run the tests or an `autograder` command.

python3 start.py demo
python3 start.py test [PYTEST OPTIONS]

This file runs on Python 3.6 and later, so that an old `python3` can still find a newer one.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
VERSIONS = ["3.11", "3.12", "3.13", "3.14", "3.15"]  # as `requires-python` in pyproject.toml
INSTALL_PYTHON = {
    "darwin": "brew install python@3.13",
    "win32": "winget install Python.Python.3.13",
    "linux": "sudo apt install python3.11 python3.11-venv",
}
NO_PYTHON = """This needs Python {first} to {last}. This is Python {ours}, and no other was found.
Install one, and run this command again. For example, type:

    {command}

Where that is not on offer, install uv (https://docs.astral.sh/uv/), and type:

    uv python install 3.13"""


def succeeds(command: list) -> bool:
    """Return whether a command can be started, and exits with status 0."""
    try:
        return subprocess.call(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) == 0
    except OSError:
        return False


def find_python() -> list:
    """Return the command that starts a supported Python, or exit with advice if there is none."""
    ours = ".".join(map(str, sys.version_info[:2]))
    if ours in VERSIONS:
        return [sys.executable]
    names = [f"python{version}" for version in reversed(VERSIONS)] + ["python3", "python"]
    folders = os.pathsep.join([os.environ.get("PATH", ""), os.path.expanduser("~/.local/bin")])
    commands = [[shutil.which(name, path=folders) or name] for name in names]
    commands += [["py", f"-{version}"] for version in reversed(VERSIONS)]  # Windows' launcher
    is_supported = f"import sys; sys.exit('%d.%d' % sys.version_info[:2] not in {VERSIONS})"
    for command in commands:
        if succeeds([*command, "-c", is_supported]):
            return command
    install = INSTALL_PYTHON.get(sys.platform, INSTALL_PYTHON["linux"])
    sys.exit(NO_PYTHON.format(first=VERSIONS[0], last=VERSIONS[-1], ours=ours, command=install))


def set_up(extras: str) -> None:
    """Install the project into `.venv`, unless that was done since `pyproject.toml` changed."""
    done, settings = VENV / f"installed{extras}", (ROOT / "pyproject.toml").read_bytes()
    if done.exists() and done.read_bytes() == settings:
        return
    python = find_python()
    print("Installing into .venv. This takes a minute or two the first time.", flush=True)
    subprocess.run([*python, "-m", "venv", str(VENV)], check=True)
    install = [str(PYTHON), "-m", "pip", "install", "-q", "-e", f".{extras}"]
    subprocess.run(install, check=True, cwd=str(ROOT))
    done.write_bytes(settings)


def work_without_pth_file() -> None:
    """Let this script's commands, and `.venv/bin/autograder`, find the project by themselves.

    pip tells Python where the project is in a `.pth` file. In an iCloud folder, macOS may at any
    time mark that file as hidden, and Python skips hidden `.pth` files.
    """
    command, first_import = VENV / "bin/autograder", "from autograder.cli import main\n"
    script = command.read_text("utf-8") if command.is_file() else ""
    finding = f"sys.path.append({str(ROOT)!r})\n{first_import}"
    if first_import in script and finding not in script:
        command.write_text(script.replace(first_import, finding), "utf-8")
    if not succeeds([str(PYTHON), "-I", "-c", "from autograder import PACKAGE"]):
        paths = [str(ROOT), os.environ.get("PYTHONPATH", "")]
        os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, paths))


def main(arguments: list) -> int:
    """Set up, then run the tests or the `autograder` command. Return its exit status."""
    testing = arguments[:1] == ["test"]
    try:
        set_up("[test]" if testing else "")
    except subprocess.CalledProcessError:
        sys.exit("Setting up failed. The lines above say why.")
    work_without_pth_file()
    if testing:
        pytest = [str(PYTHON), "-m", "pytest", "-n", "auto", *arguments[1:]]
        return subprocess.call(pytest, cwd=str(ROOT))
    return subprocess.call([str(PYTHON), "-m", "autograder", *arguments])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
