"""The grader for every format whose tests are cases that a tester runs.

A format's subclass names its executor, and in `grade_once` makes a `job`, passes that to
`run_cases`, and turns the runs into marks with `mark` and `result`.
"""

import math
import shutil
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path

from autograder import SHIPPED
from autograder.grading.case_marks import make_mark, notes_on_cells
from autograder.grading.case_runs import NotebookRuns, QuestionRuns
from autograder.grading.grader import AnyGrader, GraderConfig
from autograder.grading.newer_python import doubt_newer_syntax, doubt_syntax_errors
from autograder.grading.quoting import notes_on_missing_files
from autograder.model.assignment import Limits, Points
from autograder.model.notebook import Notebook
from autograder.model.results import Mark, Result
from autograder.sandbox.case_messages import SELFTEST, CellPlan, TestPlan
from autograder.sandbox.case_run import CaseJob, CaseRun, Purpose
from autograder.sandbox.launch import CannotStart
from autograder.sandbox.libraries import libraries_of
from autograder.sandbox.protocol import Cells, Guards, Setup
from autograder.sandbox.selftest import BREACHES
from autograder.sandbox.supervisor import Launchers, Policy, Preload

OWN_FILES, OWN_MEGABYTES = 2000, 100  # allowed on the disk for what a student hands in
COMMON = 3  # notebooks that import the same libraries, before they get a warm parent of their own


def policy_for(limits: Limits) -> Policy:
    """Return the supervisor's limits for work that is tested by a tester."""
    seconds = max(limits.statement_seconds, limits.call_seconds)
    return Policy(
        max_skipped=100,
        seconds_after_timeouts={2: max(seconds / 6, 1), 6: max(seconds / 30, 1)},
        watch_interval=0.1,  # The time limits are long, and each measurement takes time.
        max_fresh_launchers=1,  # Idle workers with large libraries take much memory.
    )


def copy_files(
    data: Path,
    own_files: Mapping[str, bytes],
    scratch: Path,
    students_wins: Callable[[str], bool] = lambda name: False,
) -> None:
    """Copy the assignment's `data` folder and the student's `own_files` into `scratch`.

    Where both have a file, the assignment's is kept, unless `students_wins` is true of its path.
    """
    for path in data.rglob("*"):
        copy = scratch / path.relative_to(data)
        copy.mkdir() if path.is_dir() else shutil.copyfile(path, copy)
    for name, content in own_files.items():
        path = scratch / name
        inside = path.resolve().is_relative_to(scratch.resolve())
        if inside and (students_wins(name) or not path.exists()):
            with suppress(FileExistsError, NotADirectoryError, IsADirectoryError):
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(content)


class CaseGrader(AnyGrader[Launchers]):
    """Runs students' work in one confined worker, and the tests in another.

    `executor` names the module whose `prepare` sets those workers up. The files in the folder
    `data` are copied beside the work, and student code may read them. It may read nothing in the
    `secret` folders. `limits` apply unless `config` has others.
    """

    def __init__(
        self,
        config: GraderConfig,
        executor: str,
        data: Path,
        limits: Limits,
        secret: tuple[Path, ...] = (),
    ) -> None:
        self.executor, self.data, self.limits = executor, data, config.limits or limits
        self._wanted: Counter[Preload] = Counter()
        super().__init__(config, (SHIPPED, *secret))

    def new_setup(self, guards: Guards | None) -> Setup:
        """Return the settings of the workers, which are confined by `guards` or unconfined."""
        sizes = [path.stat().st_size for path in self.data.rglob("*")]
        setup = Setup([], self.limits, guards, [], self.executor, any_package=True, has_tester=True)
        setup.data, environment = str(self.data), self.config.environment
        setup.python, setup.package_folders = environment.python, environment.folders
        setup.extra_disk = len(sizes) + OWN_FILES, math.ceil(sum(sizes) / 2**20) + OWN_MEGABYTES
        return setup

    def new_sandbox(self, guards: Guards | None) -> Launchers:
        return Launchers(self.new_setup(guards), policy_for(self.limits))

    def run_selftest(self, source: str) -> list[bool]:
        """Run the self-test. Override this if the executor does not use `prepare_executor`."""
        # The first case passes if plain code can be run and tested at all.
        values = ["held is not None", *(f"held[{n}] is True" for n in range(len(BREACHES)))]
        plan = CellPlan([(1, f"{source}held = selftest()", ())], ["guards"])
        tests = {"guards": TestPlan(SELFTEST, "\n".join(values))}
        job = CaseJob(self.sandbox, plan, tests, partial(copy_files, self.data, {}))
        if first := self.config.first:
            job.preload = self._preload(first.code_cells(), dict(first.files))
        try:
            run = CaseRun(job, Purpose.SCORING, {}, []).run()
        except CannotStart:  # One notebook's libraries must not keep the class from being graded.
            run = CaseRun(replace(job, preload=frozenset()), Purpose.SCORING, {}, []).run()
        if not (tested := run.questions.get("guards")):
            raise CannotStart("a confined worker cannot run plain code within the time limit")
        reports = list(tested.reports.values())
        if not (reports and reports[0].passed):
            cause = tested.file.error or run.failures or reports[0].report
            raise CannotStart(f"a confined worker cannot run plain code: {cause}")
        return [report.passed for report in reports[1:]]

    def preload_for(self, wanted: Preload) -> Preload:
        """Return which of the libraries that a notebook imports its warm parent is to preload.

        A warm parent is slow to start, so an uncommon set of libraries makes do with a parent that
        has some of them. No parent has a library that the notebook does not import, except NumPy,
        which they all have. So a notebook that imports only NumPy needs nothing preloaded.
        """
        if all(name.partition(".")[0] == "numpy" for name in wanted):
            return frozenset()
        self._wanted[wanted] += 1
        if not self.sandbox.forks or self._wanted[wanted] >= COMMON:
            return wanted
        fitting = max((x for x in self.sandbox.cached if x <= wanted), key=len, default=None)
        shared = max((x & wanted for x in self.sandbox.cached), key=len, default=None)
        return fitting or shared or wanted

    def job(
        self,
        plan: CellPlan,
        tests: Mapping[str, TestPlan],
        files: Mapping[str, bytes],
        fill_scratch: Callable[[Path], None] | None = None,
    ) -> CaseJob:
        """Return the job of running `tests`, by question, on the cells in `plan`.

        `files` are the student's, by path. They and `data` are put in the worker's folder by
        `copy_files`, or else by `fill_scratch`.
        """
        preload = self._preload([cell[:2] for cell in plan.cells], files)
        fill_scratch = fill_scratch or partial(copy_files, self.data, files)
        return CaseJob(self.sandbox, plan, tests, fill_scratch, preload)

    def _preload(self, cells: Cells, files: Mapping[str, bytes]) -> Preload:
        """Return what to preload for these code cells, which have the student's `files` at hand."""
        own = {name.partition("/")[0].removesuffix(".py"): "" for name in files}
        sources = (source for _, source in cells)
        return self.preload_for(libraries_of(sources, own | self._data_modules))

    @cached_property
    def _data_modules(self) -> dict[str, str]:
        """The source of each Python module at the top of `data`, by module name."""
        return {path.stem: path.read_text("utf-8", "replace") for path in self.data.glob("*.py")}

    def mark(
        self,
        runs: QuestionRuns | None,
        points: Points,
        notebook: Notebook,
        show_hidden: bool = False,
    ) -> Mark:
        """Return the mark of a question that is worth `points`, with a doubt if it was not run.

        `runs` is what running the question's cases has found, or None if they were never run. With
        `show_hidden`, the student may see the reports of hidden cases too.
        """
        if runs and not runs.scoring.file.error:
            return make_mark(runs, notebook, show_hidden)
        if runs:
            cause = runs.scoring.file.error
            doubt = f"The test file cannot be loaded beside this notebook: {cause}."
        else:
            doubt = (
                "The notebook keeps stopping, or takes more than "
                f"{2 * self.limits.notebook_seconds:g} s in all, so this question "
                "was not tested (--time-limit gives it longer)."
            )
        return Mark(0, points, doubt=doubt)

    def result(
        self,
        notebook: Notebook,
        marks: dict[str, Mark],
        done: Sequence[tuple[CaseJob, NotebookRuns]],
    ) -> Result:
        """Return the result with these `marks`, from each job that was `done` and its runs.

        This adds the notes on files and failed cells, and the doubts about newer syntax. It raises
        `TryAgain` if a full disk may have cost points.
        """
        for job, _ in done:
            job.incidents.refuse_full_disk(any(mark.score < mark.max for mark in marks.values()))
        if failures := [failure for _, runs in done for failure in runs.shown_failures]:
            scored = (each.scoring for _, runs in done for each in runs.questions.values())
            asked = {
                run.file.name: [name for x in run.reports.values() for name in x.used + x.missing]
                for run in scored
            }
            marks = doubt_newer_syntax(notebook, marks, asked)
            marks = doubt_syntax_errors(notebook, marks, failures, self.config.environment.version)
        notes = notes_on_missing_files(notebook) + notes_on_cells(notebook, failures)
        slowest = max((runs.slowest_seconds for _, runs in done), default=0)
        return Result(marks, notes, self.guards, slowest_seconds=slowest)
