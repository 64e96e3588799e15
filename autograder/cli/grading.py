"""`grade` and `demo`: the pipeline with a pool and the terminal. Each returns its exit code."""

import tempfile
import time
from pathlib import Path

from autograder import pipeline
from autograder.assignment import Assignment
from autograder.assignment.samples import read_samples
from autograder.cli import terminal
from autograder.grading.grader import CONFINED_IF_POSSIBLE, GraderConfig
from autograder.grading.pools import Pool, local_pool
from autograder.sandbox.protocol import Guards


def _run(
    options: pipeline.GradeOptions,
    guards: tuple[Guards | None, ...],
    jobs: int | None = None,
    scheduler: str | None = None,
) -> pipeline.RunSummary:
    def pool_for(count: int) -> Pool:
        if scheduler:
            from autograder.grading.cluster import Cluster

            return Cluster(scheduler, options.assignment)
        config = GraderConfig(
            guards, secret=tuple(x.resolve() for x in (*options.paths, options.out))
        )
        return local_pool(options.assignment.folder, config, count, jobs)

    start, assignment = time.monotonic(), options.assignment.public
    with terminal.ProgressBar() as bar:
        summary = pipeline.grade(options, pool_for, bar)
    if len(summary.own) == 1:
        terminal.show_feedback(assignment, summary.own[0])
    terminal.show_summary(assignment, summary, options.out, time.monotonic() - start)
    return summary


def grade(options: pipeline.GradeOptions, jobs: int | None, scheduler: str | None) -> int:
    summary = _run(options, (Guards() if options.confined else None,), jobs, scheduler)
    return int(any(each.record.status != "graded" for each in summary.own))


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
        summary = _run(
            pipeline.GradeOptions([folder], assignment, out, language), CONFINED_IF_POSSIBLE
        )
    return int(any(each.record.status == "grader-error" for each in summary.own))
