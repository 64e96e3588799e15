"""A class of a pytest assignment, here and by plain pytest: `python benchmarks/pytest_class.py`.

The homework is synthetic: 8 functions with 32 tests. Every other student has one function wrong,
and so gets a second opinion. The peer is one pytest process for each student, on all cores.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from run import compile_engine, ours

from autograder.grading.pools import cores

# Each function's body, and four inputs on which `return x` is wrong.
FUNCTIONS = {
    "mean": ("float(np.mean(x))", [[1, 2], [0, 4, 8], [5], [-1, 1]]),
    "spread": ("float(np.ptp(x))", [[1, 2], [0, 4, 8], [5], [-1, 1]]),
    "centred": ("(np.array(x) - np.mean(x)).tolist()", [[1, 3], [0, 4, 8], [5], [2, 2]]),
    "running": ("np.cumsum(x).tolist()", [[1, 2], [1, 4, 8], [5, 5], [-1, 1]]),
    "words": ("x.split()", ["a b", "", " c ", "d e f"]),
    "counts": ("{c: x.count(c) for c in x}", ["aab", "", "xyz", "zz"]),
    "unique": ("sorted(set(x))", [[2, 1], [1, 1], [3, 3, 2], [9, 0, 9]]),
    "digits": ("[int(c) for c in str(x)]", [0, 12, 305, 9999]),
}


def module(bodies: dict[str, str], torch: bool = False) -> str:
    functions = (f"\n\ndef {name}(x):\n    {body}\n" for name, body in bodies.items())
    return "import numpy as np\n" + "import torch\n" * torch + "".join(functions)


def write_project(folder: Path, code: str) -> None:
    right: dict[str, object] = {}
    exec(module({name: f"return {body}" for name, (body, _) in FUNCTIONS.items()}), right)
    tests = "import pytest\nimport homework\n"
    for name, (_, inputs) in FUNCTIONS.items():
        cases = [(x, right[name](x)) for x in inputs]
        tests += f'\n\n@pytest.mark.parametrize("x, expected", {cases})\n'
        tests += f"def test_{name}(x, expected):\n    assert homework.{name}(x) == expected\n"
    folder.mkdir(parents=True)
    (folder / "homework.py").write_text(code)
    (folder / "test_homework.py").write_text(tests)


def write_handout(folder: Path, torch: bool = False) -> None:
    write_project(folder, module(dict.fromkeys(FUNCTIONS, "raise NotImplementedError"), torch))


def write_class(folder: Path, count: int, torch: bool = False) -> dict[str, int]:
    """Returns the total that each student should get."""
    scores = {}
    for number in range(count):
        bodies = {name: f"return {body}" for name, (body, _) in FUNCTIONS.items()}
        if number % 2:
            bodies[list(FUNCTIONS)[number // 2 % len(FUNCTIONS)]] = "return x"
        write_project(folder / f"student-{number:04}", f"# {number}\n{module(bodies, torch)}")
        scores[f"student-{number:04}"] = 4 * (len(FUNCTIONS) - number % 2)
    return scores


def plain_pytest(clones: list[Path], plugins: bool = False) -> float:
    """Returns the seconds. With `plugins`, pytest loads the installed ones, as is its default."""
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider"]
    quick = os.environ | {"OPENBLAS_NUM_THREADS": "1"}
    quick |= {} if plugins else {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}

    def run(clone: Path) -> int:
        return subprocess.run(command, cwd=clone, env=quick, capture_output=True).returncode

    start = time.perf_counter()
    with ThreadPoolExecutor(cores()) as pool:
        if list(pool.map(run, clones)) != [number % 2 for number in range(len(clones))]:
            sys.exit("Plain pytest gave other verdicts.")
    return time.perf_counter() - start


def main(work: Path, count: int, torch: bool) -> None:
    compile_engine()
    write_handout(work / "hw", torch)
    scores = write_class(work / "class", count, torch)
    here = ours([work / "class", "--assignment", work / "hw"], work / "out", scores).seconds
    print(f"{count} students on {cores()} cores:\n\n| Side | Seconds | Ours = 1 |\n|---|--:|--:|")
    print(f"| autograder grade | {here:.1f} | 1.00 |")
    for plugins, name in ((False, "no plugins"), (True, "this environment's plugins")):
        theirs = plain_pytest(sorted((work / "class").iterdir()), plugins)
        print(f"| a pytest process each, with {name} | {theirs:.1f} | {theirs / here:.2f} |")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=100, help="the size of the class")
    parser.add_argument("--torch", action="store_true", help="the homework imports PyTorch too")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as temporary:
        main(Path(temporary), options.count, options.torch)
