"""How soon the next answer shows in Chromium, in a large class: `python benchmarks/review.py`."""

import argparse
import json
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from autograder.formats.lesson.authoring.written_class import LESSON, write_class

AUTOGRADER = [sys.executable, "-m", "autograder"]
# From the press of Enter until the next answer has been painted, by the browser's own clock.
STOPWATCH = """() => {
    window.shown = new Promise((resolve) => {
        let pressed;
        addEventListener('keydown', (event) => pressed = event.timeStamp, true);
        new MutationObserver(async (_, observer) => {
            observer.disconnect();
            await Promise.all([...document.images].map((picture) => picture.decode()));
            requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - pressed)));
        }).observe(document.body, {childList: true});
    });
}"""


def write_distinct(folder: Path, count: int) -> None:
    """The demo's class again and again, with a line in each answer that no other has."""
    write_class(folder)
    originals = sorted(folder.glob("*.ipynb"))
    for number in range(count):
        notebook = json.loads(originals[number % len(originals)].read_text("utf-8"))
        for cell in notebook["cells"]:
            if cell["cell_type"] == "markdown" and isinstance(cell["source"], str):
                cell["source"] += f"\n\nThis is answer {number}."
        (folder / "class").mkdir(exist_ok=True)
        (folder / "class" / f"s{number:05}.ipynb").write_text(json.dumps(notebook), "utf-8")


def mark(page: Page, count: int, pause: float) -> list[float]:
    """Each answer gets full marks, and Enter follows at once, so the time includes the saving."""
    times = []
    for _ in range(count):
        time.sleep(pause)
        page.evaluate(STOPWATCH)
        page.keyboard.press("f")
        page.keyboard.press("Enter")
        times.append(page.evaluate("window.shown"))
    return times


def report(name: str, times: list[float]) -> None:
    high = statistics.quantiles(times, n=20, method="inclusive")[-1]
    figures = f"median {statistics.median(times):.0f}, 95% within {high:.0f}, most {max(times):.0f}"
    print(f"{name}, {len(times)} answers: {figures} ms", flush=True)


def measure(page: Page, address: str, out: Path, answers: int) -> None:
    page.goto(address)
    with page.expect_navigation():
        page.keyboard.press("Enter")
    time.sleep(8)  # The pages are refreshed at the start.
    for name, question in (("Text with formulas", "why"), ("Code with a plot", "picture")):
        page.goto(address.partition("?")[0] + f"mark/{question}/")
        report(name, mark(page, answers, 0))
    report("With pauses, in which the pages are rewritten", mark(page, 20, 3.5))
    regrade = [*AUTOGRADER, "grade", "--out", str(out), "--time-limit", "6"]
    with subprocess.Popen(regrade, stdout=subprocess.DEVNULL) as grading:
        times = []
        while grading.poll() is None and len(times) < answers:
            times += mark(page, 1, 0.2)
    report("While the class is regraded on every core", times)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--students", type=int, default=2000)
    parser.add_argument("--answers", type=int, default=100, help="to mark in each way")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as temporary, sync_playwright() as playwright:
        folder, out = Path(temporary), Path(temporary, "graded")
        write_distinct(folder, options.students)
        grade = ["grade", folder / "class", "--assignment", LESSON, "--out", out]
        subprocess.run([*AUTOGRADER, *grade], check=True, stdout=subprocess.DEVNULL)
        review = [*AUTOGRADER, "review", out, "--port", "0"]
        with subprocess.Popen(review, stdout=subprocess.PIPE, text=True) as server:
            try:
                address = next(line.strip() for line in server.stdout if line.startswith("http"))
                program = shutil.which("chromium") or shutil.which("google-chrome")
                offline = ["--disable-background-networking"]
                with playwright.chromium.launch(executable_path=program, args=offline) as browser:
                    print(f"{options.students} students. From Enter to the next answer:")
                    measure(browser.new_page(), address, out, options.answers)
            finally:
                server.terminate()
                server.communicate()


if __name__ == "__main__":
    main()
