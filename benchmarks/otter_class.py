"""A class of an Otter assignment, here and under `otter run`: `python benchmarks/otter_class.py`.

It is the synthetic homework, unless Otter's zip and a worked notebook are named.
"""

import argparse
import json
import tempfile
from pathlib import Path

from homework import write_class, write_package
from run import AUTOGRADER, compile_engine, measure, ours, shared_out

from autograder.grading.pools import cores


def write_copies(notebook: Path, folder: Path, count: int) -> None:
    """Each with a comment of its own, in a folder of its own, as Otter may look for its name."""
    content = json.loads(notebook.read_bytes())
    for number in range(count):
        last = {"cell_type": "markdown", "metadata": {}, "source": f"Copy {number}"}
        path = folder / f"student-{number:04}" / notebook.name
        path.parent.mkdir(parents=True)
        path.write_text(json.dumps(content | {"cells": [*content["cells"], last]}), "utf-8")


def main(work: Path, count: int, package: Path | None, notebook: Path | None) -> None:
    compile_engine()
    folder, out = work / "class", work / "out"
    if package and notebook:
        write_copies(notebook, folder, count)
        cost = measure([AUTOGRADER, "grade", folder, "--assignment", package, "--out", out])
    else:
        write_package(package := work / "autograder.zip")
        cost = ours([folder, "--assignment", package], out, write_class(folder, count))
    paths = sorted(folder.rglob("*.ipynb"))
    few = paths[: max(cores(), count // 20)]
    sides = {
        "autograder grade": (count, cost),
        "the notebooks' own code": (count, shared_out(["own-code", package.resolve()], paths)),
        "otter run": (len(few), shared_out(["otter", package.resolve()], few)),
    }
    print("| Side | Notebooks | Seconds | Time each, ours = 1 | Peak MB |")
    print("|---|--:|--:|--:|--:|")
    for name, (size, each) in sides.items():
        relative = each.seconds / size / (cost.seconds / count)
        figures = f"{each.seconds:.1f} | {relative:.2f} | {each.megabytes:.0f}"
        print(f"| {name} | {size} | {figures} |")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("package", type=Path, nargs="?")
    parser.add_argument("notebook", type=Path, nargs="?")
    parser.add_argument("--count", type=int, default=200, help="the size of the class")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as temporary:
        main(Path(temporary), options.count, options.package, options.notebook)
