"""`grade`, `demo` and `drop`: the pipeline, a pool and the terminal. Each gives an exit code."""

import shlex
import shutil
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path

from autograder import pipeline
from autograder.cli import terminal
from autograder.formats import OWN_FOLDER
from autograder.formats.base import Format
from autograder.formats.registry import write_demo_class
from autograder.gradebook.views.publishing import Published
from autograder.grading.grader import CONFINED_IF_POSSIBLE, GraderConfig
from autograder.grading.pools import Pool, local_pool
from autograder.model.errors import UserError
from autograder.model.results import FinalGrade
from autograder.sandbox.protocol import Guards


def _run(
    options: pipeline.GradeOptions,
    guards: tuple[Guards | None, ...],
    jobs: int | None = None,
    scheduler: str | None = None,
    advice: Sequence[str] = (),
) -> tuple[list[FinalGrade], Published]:
    """Returns the grades of those who were in the run, and then everyone's."""

    def pool_for(assignment: Format, count: int) -> Pool:
        if scheduler:
            from autograder.grading.cluster import Cluster

            files, limits = assignment.files_to_carry(), assignment.public.limits
            return Cluster(scheduler, assignment.grader, files, OWN_FOLDER, limits)
        secret = tuple(path.resolve() for path in (*options.paths, options.out, assignment.place))
        config = GraderConfig(guards, secret=secret, limits=assignment.public.limits)
        return local_pool(assignment.grader, assignment.folder, config, count, jobs)

    start = time.monotonic()
    with terminal.ProgressBar() as bar:
        summary, published = pipeline.grade(options, pool_for, bar)
    own = [each for each in published.grades if each.record.student in summary.handed_in]
    if len(own) == 1 and options.paths:
        terminal.show_feedback(published.assignment, own[0])
    terminal.show_summary(summary, own, published, time.monotonic() - start)
    terminal.say_list("Try next:", list(advice), "bold")
    terminal.show_files(published, options.out)
    return own, published


def grade(options: pipeline.GradeOptions, jobs: int | None, scheduler: str | None) -> int:
    if scheduler and (jobs or not options.confined):
        raise UserError("--scheduler goes with neither --unconfined nor --jobs.")
    own, published = _run(options, (Guards() if options.confined else None,), jobs, scheduler)
    if published.not_written:
        return 2
    troubled = (
        x.stale or x.changed_answers or x.record.status == "grader-error" for x in published.grades
    )
    return int(any(troubled) or any(each.record.status != "graded" for each in own))


def drop(student: str, out: Path, assignment: str | None) -> int:
    dropped, attempts, published = pipeline.drop(student, out, assignment)
    terminal.say(f"Dropped {dropped}, with {terminal.counted(attempts, 'attempt')}.", "bold")
    terminal.show_files(published, out)
    return 2 if published.not_written else 0


def demo(out: Path, language: str | None, written: bool) -> int:
    not_activated = Path("start.py").is_file() and not shutil.which("autograder")
    command = "python3 start.py" if not_activated else "autograder"
    review = f"{command} review {shlex.quote(str(out))}"
    advice = [
        f"{review}   to {'mark the answers' if written else 'look into a student'} in a browser"
    ]
    if not written:
        advice.append(f"{command} demo --written   for a class with written answers to mark")
    with tempfile.TemporaryDirectory(prefix="autograder-") as temporary:
        folder = Path(temporary, "synthetic-class")
        folder.mkdir()
        lesson = write_demo_class(folder, written)
        options = pipeline.GradeOptions([folder], out, str(lesson), language)
        own, _ = _run(options, CONFINED_IF_POSSIBLE, advice=advice)
    return int(any(each.record.status == "grader-error" for each in own))
