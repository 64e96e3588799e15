"""`grade` for each of the other formats and class sizes: `python benchmarks/formats.py NBGRADER`.

NBGRADER is that program, which releases the synthetic assignment. No peer is timed here.
"""

import argparse
import contextlib
import os
import tempfile
from pathlib import Path

import homework
import nbgrader_class
import pytest_class
from commands import report
from run import compile_engine


def otter(count: int, _: Path) -> tuple[str, str]:
    homework.write_package(Path("autograder.zip"))
    homework.write_class(Path("class"), count)
    return "class", "autograder.zip"


def nbgrader(count: int, program: Path) -> tuple[str, str]:
    nbgrader_class.write_course(Path("course"), program, range(count))
    return "course/submitted", "course/source/ps1"


def pytest(count: int, _: Path) -> tuple[str, str]:
    pytest_class.write_handout(Path("hw"))
    pytest_class.write_class(Path("class"), count)
    return "class", "hw"


def main(program: Path, sizes: list[int]) -> None:
    compile_engine()
    os.environ["PATH"] = f"{program.parent}{os.pathsep}{os.environ['PATH']}"
    print("| Command | Seconds | CPU seconds | Peak MB |\n|---|--:|--:|--:|")
    for write in (otter, nbgrader, pytest):
        for count in sizes:
            with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
                hand_ins, assignment = write(count, program)
                for title in ("grade", "grade, unchanged"):
                    words = "grade", hand_ins, "--assignment", assignment
                    report(f"{write.__name__}, {count}: {title}", *words, allowed=(0,))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("nbgrader", type=Path)
    parser.add_argument("sizes", type=int, nargs="*", default=[1, 20, 1000])
    options = parser.parse_args()
    main(options.nbgrader.absolute(), options.sizes)
