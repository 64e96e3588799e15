"""From opening a site's link to the first check: `python benchmarks/first_check.py [OTHER]`.

OTHER is another checkout's `autograder` command, whose site is timed in turn with ours.
"""

import argparse
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from playwright.sync_api import Playwright, sync_playwright
from run import AUTOGRADER

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from chromium import launch
from platforms.browsing import PATIENCE, serving

# Runs the cells down to the first `check`, as soon as the notebook has a kernel to send them to.
FIRST_CHECK = """async () => {
  const until = async (done) => { while (!done()) await new Promise((x) => setTimeout(x, 20)); };
  await until(() => window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel);
  const notebook = jupyterapp.shell.currentWidget.content;
  const isCheck = ({ model }) => model.sharedModel.source.startsWith("check(");
  const last = notebook.widgets.findIndex(isCheck);
  notebook.activeCellIndex = last;
  notebook.widgets.slice(0, last + 1).forEach((cell) => notebook.select(cell));
  await jupyterapp.commands.execute("notebook:run-cell");
  return JSON.stringify(notebook.widgets[last].model.outputs.toJSON());
}"""


def first_check(playwright: Playwright, address: str) -> float:
    """Return the seconds that it takes in a new browser profile."""
    with launch(playwright) as browser:
        page, start = browser.new_page(), time.perf_counter()
        page.goto(address, wait_until="commit")
        page.wait_for_selector(".jp-Notebook .jp-Cell", timeout=PATIENCE)
        shown = page.evaluate(FIRST_CHECK)
        if "project" not in shown or "Error" in shown:
            sys.exit(f"The check has failed: {shown}")
        return time.perf_counter() - start


def main(work: Path, commands: list[Path], rounds: int) -> None:
    for number, command in enumerate(commands):
        build = [command, "package", "web", "--self-contained", "--out", work / str(number)]
        subprocess.run(build, check=True, capture_output=True)
    with sync_playwright() as playwright, serving(work) as root:
        times = [
            [first_check(playwright, f"{root}/{n}/") for n in range(len(commands))]
            for _ in range(rounds)
        ]
    print("| Site | Median seconds | In each round |\n|---|--:|---|")
    for command, own in zip(commands, zip(*times, strict=True), strict=True):
        each = ", ".join(f"{seconds:.1f}" for seconds in own)
        print(f"| {command} | {statistics.median(own):.1f} | {each} |")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", type=Path, nargs="*")
    parser.add_argument("--rounds", type=int, default=5)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as temporary:
        main(Path(temporary), [AUTOGRADER, *options.other], options.rounds)
