"""What it costs to start Python anew for each notebook: `python benchmarks/fresh_processes.py`.

That is how macOS and Windows grade. On Linux, `--unconfined` takes the same path.
"""

import argparse
import tempfile
from pathlib import Path

from run import compile_engine, ours, typical
from synthetic import write_class

from autograder.grading.pools import cores


def main(work: Path, count: int) -> None:
    compile_engine()
    scores = write_class(work / "class", count)
    print(f"On {cores()} cores:\n")
    print("| Options | Notebooks | Seconds | Milliseconds each | Peak MB |\n|---|--:|--:|--:|--:|")
    for options in ([], ["--unconfined"]):
        arguments, out = [work / "class", *options], work / f"out-{len(options)}"
        cost = typical(lambda n, given=arguments, out=out: ours(given, out / str(n), scores))
        each = 1000 * cost.seconds / count
        figures = f"{cost.seconds:.1f} | {each:.0f} | {cost.megabytes:.0f}"
        print(f"| {' '.join(options) or 'none'} | {count} | {figures} |", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=80, help="the size of the class")
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder), parser.parse_args().count)
