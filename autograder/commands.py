"""`grade` and `demo`: the pipeline with a pool and the terminal. Each returns its exit code."""

import tempfile
import time
from pathlib import Path
from typing import Literal

from autograder import pipeline, terminal
from autograder.assignment import Assignment
from autograder.assignment.samples import read_samples
from autograder.bench import Job
from autograder.pools import Pool, local_pool


def _run(
    order: pipeline.Order,
    confine: Literal["always", "never", "if-possible"],
    jobs: int | None = None,
    scheduler: str | None = None,
) -> pipeline.Report:
    def pool_for(count: int) -> Pool:
        if scheduler:
            from autograder.cluster import Cluster

            return Cluster(scheduler, order.assignment)
        secret = tuple(str(path.resolve()) for path in (*order.paths, order.out))
        return local_pool(Job(str(order.assignment.folder), confine, secret), jobs, count)

    start, outline = time.monotonic(), order.assignment.outline
    with terminal.ProgressBar() as bar:
        report = pipeline.grade(order, pool_for, bar)
    if len(report.own) == 1:
        terminal.show_feedback(outline, report.own[0])
    terminal.show_summary(outline, report, order.out, time.monotonic() - start)
    return report


def grade(order: pipeline.Order, jobs: int | None, scheduler: str | None) -> int:
    report = _run(order, "always" if order.confined else "never", jobs, scheduler)
    return int(any(each.record.status != "graded" for each in report.own))


def demo(out: Path, language: str | None) -> int:
    """The samples in `demo.toml`, and one file that was cut off on its way."""
    from autograder.authoring.notebooks import notebook_text

    assignment = Assignment.named("self-attention")
    with tempfile.TemporaryDirectory(prefix="autograder-") as temporary:
        folder = Path(temporary, "synthetic-class")
        folder.mkdir()
        for name, (path, sample) in read_samples(assignment.folder).items():
            if path.stem == "demo":
                text = notebook_text(assignment.name, assignment.sample_notebook(sample))
                (folder / f"{name}.ipynb").write_text(text, "utf-8")
        (folder / "cut-off-upload.ipynb").write_text(text[: len(text) // 2], "utf-8")
        report = _run(pipeline.Order([folder], assignment, out, language), "if-possible")
    return int(any(each.record.status == "grader-error" for each in report.own))
