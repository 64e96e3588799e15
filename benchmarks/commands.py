"""Every command on a small and a large class: `python benchmarks/commands.py [SIZE...]`.

The formats other than lessons, `course`, `canvas` and the marking screen have scripts of their own.
"""

import argparse
import base64
import contextlib
import json
import os
import random
import subprocess
import sys
import tempfile
import time
import urllib.request
from pathlib import Path

from run import AUTOGRADER, compile_engine, measure
from synthetic import LESSON, write_class


def report(title: str, *words: object, allowed: tuple[int, ...] = (0, 1)) -> None:
    """Run a command, and print its time, its CPU time and its peak memory."""
    print(f"| {title} | {measure([AUTOGRADER, *words], allowed=allowed)} |", flush=True)


def write_downloads(count: int, megabytes: float) -> None:
    """The same class as Canvas and Moodle name it. Each notebook gets a picture of this size."""
    write_class(Path("plain"), count)
    sheet = ["Identifier,Full name,Grade,Maximum grade"]
    Path("canvas").mkdir()
    for n, path in enumerate(sorted(Path("plain").iterdir()), 1000):
        notebook = json.loads(path.read_bytes())
        picture = base64.b64encode(random.Random(n).randbytes(int(megabytes * 750_000))).decode()
        output = {"output_type": "display_data", "metadata": {}, "data": {"image/png": picture}}
        cell = next(each for each in notebook["cells"] if each["cell_type"] == "code")
        cell["outputs"] = [output] if megabytes else []
        (saved := Path(f"canvas/student{chr(97 + n % 26)}_{n}_{90_000 + n}_lab.ipynb")).write_text(
            json.dumps(notebook)
        )
        (own := Path(f"moodle/Student {n}_{n}_assignsubmission_file")).mkdir(parents=True)
        os.link(saved, own / "lab.ipynb")
        sheet.append(f"Participant {n},Student {n},,100")
    Path("worksheet.csv").write_text("\n".join(sheet))


def time_review(count: int) -> None:
    command = [AUTOGRADER, "review", "--port", "0"]
    start = time.perf_counter()
    with (
        subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as app,
        contextlib.ExitStack() as stack,
    ):
        stack.callback(app.terminate)
        address = next(line.strip() for line in app.stdout or () if line.startswith("http"))
        print(f"| {count}: review, until it listens | {time.perf_counter() - start:.2f} | | |")
        root, _, token = address.partition("/?token=")
        cookie = f"autograder-{root.rpartition(':')[2]}={token}; autograder-tab=1%20Ada"
        for page in ("students", "student?id=1000", "groups", "doubts"):
            start = time.perf_counter()
            urllib.request.urlopen(
                urllib.request.Request(f"{root}/{page}", headers={"Cookie": cookie})
            ).read()
            print(f"| {count}: review, /{page} | {time.perf_counter() - start:.2f} | | |")


def time_class(count: int) -> None:
    write_downloads(count, 0)
    report(f"{count}: grade", "grade", "canvas")
    report(f"{count}: grade, unchanged", "grade", "canvas")
    measure([AUTOGRADER, "grade", "moodle", "--out", "m"])
    for target in ("canvas", "otter", "nbgrader", "canvas-feedback"):
        report(f"{count}: export {target}", "export", target)
    report(f"{count}: export moodle", "export", "moodle", "m", "--sheet", "worksheet.csv")
    report(f"{count}: export moodle-feedback", "export", "moodle-feedback", "m")
    report(f"{count}: export student", "export", "student", "1000")
    time_review(count)
    for words in (["history"], ["drop", "1000"], ["undo"], ["erase", "1000", "--yes"]):
        report(f"{count}: {words[0]}", *words)


def time_large_notebooks(count: int) -> None:
    write_downloads(count, 5)
    report(f"{count} of 5 MB: grade", "grade", "canvas")
    report(f"{count} of 5 MB: export canvas-feedback", "export", "canvas-feedback")


def time_authoring() -> None:
    measure([AUTOGRADER, "new", "small"])
    measure([AUTOGRADER, "new", "large", "--from", "self-attention"])
    for lesson in ("small", "large"):
        for command in ("build", "verify"):
            report(f"{command}, a {lesson} lesson", command, lesson)
        report(
            f"package github, a {lesson} lesson",
            "package",
            "github",
            "--assignment",
            lesson,
            "--out",
            f"{lesson}-out",
        )


def time_push() -> None:
    """The two steps of a student's CI run that are ours. The first push has no cached packages."""
    measure([AUTOGRADER, "package", "github", "--out", "template"])
    write_class(Path("class"), 2)
    os.replace("class/student-00001.ipynb", f"template/{LESSON.name}.ipynb")
    python = Path("python").resolve()
    with contextlib.chdir("template"):
        for push in ("first", "second"):
            cost = measure([sys.executable, "-I", ".autograder/install.py", python])
            print(f"| a student's {push} push: install | {cost} |")
            cost = measure([python / "bin/python", "-I", ".autograder"], allowed=(1,))
            print(f"| a student's {push} push: check | {cost} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sizes", type=int, nargs="*", default=[1, 20, 1000])
    parser.add_argument("--large", type=int, default=500, help="notebooks of 5 MB; 0 skips them")
    parser.add_argument("--no-authoring", action="store_true")
    options = parser.parse_args()
    compile_engine()
    print("| Command | Seconds | CPU seconds | Peak MB |\n|---|--:|--:|--:|")
    jobs = [(time_class, size) for size in options.sizes]
    jobs += [(time_large_notebooks, options.large)] * bool(options.large)
    for job, *arguments in jobs + [(time_authoring,), (time_push,)] * (not options.no_authoring):
        with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
            job(*arguments)


if __name__ == "__main__":
    main()
