"""Our grader beside its peers, on the same notebooks and cores: `python benchmarks/run.py`."""

import argparse
import compileall
import contextlib
import csv
import statistics
import subprocess
import sys
import tempfile
import time
import zipfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import psutil
from synthetic import LESSON, write_class, write_notebook

from autograder import PACKAGE
from autograder.formats.lesson.assignment.samples import Sample
from autograder.grading.pools import cores

AUTOGRADER = Path(sys.executable).with_name("autograder")
SIDES = [sys.executable, Path(__file__).with_name("sides.py")]
SLOWEST_CHECK = """
import contextlib, io, json, sys, time
import selfcheck
slowest = 0
for path in sys.argv[1:]:
    variables = {}
    with contextlib.redirect_stdout(io.StringIO()):
        for cell in json.load(open(path))["cells"]:
            with contextlib.suppress(Exception):
                exec("".join(cell["source"]) * (cell["cell_type"] == "code"), variables)
        for name in selfcheck.SELFCHECK.questions:
            start = time.perf_counter()
            eval(f"check({name!r})", variables)
            slowest = max(slowest, time.perf_counter() - start)
print(slowest)
"""


@dataclass
class Cost:
    seconds: float
    megabytes: float  # the peak of resident memory, summed over the process tree
    cpu: float  # the seconds for which the machine's cores were busy, so keep it quiet otherwise

    def __str__(self) -> str:
        """Three cells of a Markdown table."""
        return f"{self.seconds:.2f} | {self.cpu:.2f} | {self.megabytes:.0f}"


def busy_seconds() -> float:
    """A process's own count would miss the workers that nobody waits for, and their exits."""
    times = psutil.cpu_times()
    return times.user + times.nice + times.system


def measure(*commands: list[object], allowed: tuple[int, ...] = (0,)) -> Cost:
    """Run the commands side by side."""
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    start, busy, peak = time.perf_counter(), busy_seconds(), 0
    processes = [subprocess.Popen(list(map(str, command)), **quiet) for command in commands]
    while running := [process for process in processes if process.poll() is None]:
        with contextlib.suppress(subprocess.TimeoutExpired):
            running[0].wait(0.2)
        resident = 0
        for process in psutil.Process().children(recursive=True):
            with contextlib.suppress(psutil.Error):
                resident += process.memory_info().rss
        peak = max(peak, resident)
    if any(process.returncode not in allowed for process in processes):
        sys.exit(f"This failed: {commands[0][:4]}")
    return Cost(time.perf_counter() - start, peak / 1e6, busy_seconds() - busy)


def median(command_for: Callable[[int], list[object]], times: int = 5) -> float:
    def once(number: int) -> float:
        start = time.perf_counter()
        subprocess.run(list(map(str, command_for(number))), check=True, capture_output=True)
        return time.perf_counter() - start

    return statistics.median(map(once, range(times)))


def typical(run: Callable[[int], Cost]) -> Cost:
    """The middle one of three runs, for what is short enough to be swayed by a noisy machine."""
    return sorted(map(run, range(3)), key=lambda cost: cost.seconds)[1]


def shared_out(side: list[object], paths: list[Path]) -> Cost:
    size = -(-len(paths) // cores())
    return measure(*([*SIDES, *side, *paths[i : i + size]] for i in range(0, len(paths), size)))


def compile_engine() -> None:
    """As pip has done for every other package, also where Python is told to write no bytecode."""
    compileall.compile_dir(PACKAGE, quiet=1)


def ours(paths: list[object], out: Path, scores: dict[str, int]) -> Cost:
    """A speed counts only if the grades are right."""
    cost = measure([AUTOGRADER, "grade", *paths, "--out", out])
    with (out / "grades.csv").open(encoding="utf-8") as file:
        if {row["student"]: int(row["total"]) for row in csv.DictReader(file)} != scores:
            sys.exit(f"Wrong grades in {out}.")
    return cost


def main(work: Path, count: int, large: int) -> None:
    compile_engine()
    scores = write_class(work / "class", count)
    paths = sorted((work / "class").iterdir())
    measure([AUTOGRADER, "package", "otter", "--out", work / "otter"])
    otter = ["otter", work / "otter" / "autograder.zip"]
    ours([paths[4]], work / "warm-up", {paths[4].stem: scores[paths[4].stem]})  # the font cache
    base = typical(lambda n: ours([work / "class"], work / f"out-{n}", scores))
    sides = {
        "autograder grade": (count, base),
        "the floor": (count, typical(lambda n: shared_out(["floor"], paths))),
        "a kernel per notebook": (len(paths[:120]), shared_out(["kernel"], paths[:120])),
        "otter run": (len(paths[:40]), shared_out(otter, paths[:40])),
    }
    print(f"On {cores()} cores:\n")
    print("| Side | Notebooks | Seconds | Per second | Time each, ours = 1 | Peak MB |")
    print("|---|--:|--:|--:|--:|--:|")
    for name, (size, cost) in sides.items():
        rate, relative = size / cost.seconds, cost.seconds / size / (base.seconds / count)
        figures = f"{cost.seconds:.1f} | {rate:.2f} | {relative:.2f} | {cost.megabytes:.0f}"
        print(f"| {name} | {size} | {figures} |")

    def report(what: str, figure: str) -> None:
        print(f"| {what} | {figure} |", flush=True)

    print("\n| Also | Measured |\n|---|---|")
    one = median(lambda n: [AUTOGRADER, "grade", paths[1], "--out", work / f"one-{n}"])
    theirs = median(lambda n: [*SIDES, *otter, paths[1]])
    report(
        "One submission, cold", f"{one:.2f} s, {one / theirs:.2f} of `otter run`'s {theirs:.2f} s"
    )
    report("`--help`", f"{median(lambda n: [AUTOGRADER, '--help']):.2f} s")
    report(
        f"Unchanged rerun of {count}",
        f"{ours([work / 'class'], work / 'out-0', scores).seconds:.1f} s",
    )
    first = {path.stem: scores[path.stem] for path in paths[:200]}
    few = typical(lambda n: ours(paths[:200], work / f"few-{n}", first))
    report(f"{len(first)} submissions", f"{few.seconds:.1f} s")

    write_notebook(endless := work / "endless.ipynb", Sample(100), "while True: pass")
    held = ours([endless, *paths[:200]], work / "held", first | {"endless": 100})
    limit = LESSON.settings.limits.statement_seconds
    report(f"Those, and an endless loop with a limit of {limit:g} s", f"{held.seconds:.1f} s")

    (work / "bomb").mkdir()
    with zipfile.ZipFile(work / "bomb/a.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("a.ipynb", b" " * 10**9)
    refusal = measure([AUTOGRADER, "grade", work / "bomb", "--out", work / "refused"], allowed=(1,))
    report(
        "Refusing a zip that unpacks to 1 GB",
        f"{refusal.seconds:.1f} s, {refusal.megabytes:.0f} MB",
    )

    handout = Path(__file__).parents[1] / "assignments" / LESSON.name / "en"
    command = [sys.executable, "-B", "-W", "ignore", "-c", SLOWEST_CHECK, *paths[:100]]
    slowest = float(subprocess.check_output(command, cwd=handout))
    report("The slowest `check` in 100 notebooks", f"{1000 * slowest:.0f} ms")

    if large:
        cost = ours([work / "large"], work / "large-out", write_class(work / "large", large))
        times = cost.seconds / base.seconds
        report(
            f"{large} submissions",
            f"{cost.seconds:.0f} s, {times:.1f} times {count}; {cost.megabytes:.0f} MB",
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=1000, help="the size of the class")
    parser.add_argument("--large", type=int, default=10_000, help="of the large class; 0 skips it")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder), options.count, options.large)
