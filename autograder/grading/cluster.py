"""Grading on a Dask cluster. Assignment and notebooks travel with the tasks: no disk is shared."""

import contextlib
import tempfile
import threading
import traceback
from collections.abc import Iterator
from concurrent.futures import Executor, Future
from pathlib import Path
from typing import Any

from msgspec import Struct

from autograder import PACKAGE, SHIPPED
from autograder.environments.choosing import same_environment
from autograder.environments.requirements import Requirements, pinned
from autograder.files.atomic import write_atomically
from autograder.files.digests import digest_of, digest_of_files
from autograder.files.packages import Environment, own_environment
from autograder.grading.grader import AnyGrader, CannotConfine, GraderConfig
from autograder.grading.pools import Pool, StartGrader
from autograder.model.assignment import Limits
from autograder.model.errors import UserError
from autograder.model.notebook import Notebook
from autograder.model.results import Result

try:
    import distributed
except ModuleNotFoundError:
    raise UserError('--scheduler needs Dask. In the checkout: pip install ".[cluster]"') from None

ENGINE = digest_of_files(PACKAGE, (x for x in PACKAGE.rglob("*.py") if SHIPPED not in x.parents))
CONNECT_SECONDS = 20  # for the scheduler, and then a first worker, to come up
# In a Dask worker: the grader of each assignment, with its unpacked files, by the parcel's digest.
_graders: dict[str, tuple[AnyGrader[Any], tempfile.TemporaryDirectory[str]]] = {}
# One thread grades at a time. A judge changes the working folder, seeds NumPy and calls
# `ast.parse`, and none of that is safe beside another judge in the same process.
_grading = threading.Lock()


class Parcel(Struct):
    """All that a Dask worker needs to start a grader: the assignment's files and the limits."""

    engine: str
    digest: str
    files: dict[str, bytes]
    folder: str  # the one among the files that holds the assignment
    start: StartGrader
    limits: Limits
    # The course's packages at the versions that are to be used, and the environment that has them.
    course: tuple[Requirements, Environment] | None = None


def _start_grader(parcel: Parcel) -> tuple[AnyGrader[Any], tempfile.TemporaryDirectory[str]]:
    """Unpack the assignment into a temporary folder and return a grader for it with that folder.

    Raise `UserError` if this machine has another version of the engine, cannot get the course's
    packages in the same versions, or cannot confine student code.
    """
    if parcel.engine != ENGINE:
        raise UserError("has another version of the autograder. Install this one there")
    try:
        environment = same_environment(*parcel.course) if parcel.course else own_environment()
    except UserError as error:
        raise UserError(f"cannot use the same packages: {str(error).rstrip('.')}") from None
    home = tempfile.TemporaryDirectory(prefix="autograder-")
    for name, content in parcel.files.items():
        write_atomically(Path(home.name, name), content)
    try:
        config = GraderConfig(limits=parcel.limits, environment=environment)
        return parcel.start(Path(home.name, parcel.folder), config), home
    except CannotConfine as error:
        home.cleanup()
        raise UserError(f"cannot confine student code: {error.args[0]}") from None
    except UserError as error:
        home.cleanup()
        raise UserError(f"cannot use the assignment: {error}") from None


@contextlib.contextmanager
def _grader_for(parcel: Parcel) -> Iterator[AnyGrader[Any]]:
    """Give this Dask worker's grader for the assignment, while its other threads wait.

    `parcel` has the assignment's files and limits.
    """
    with _grading:
        if parcel.digest not in _graders:
            _graders[parcel.digest] = _start_grader(parcel)
        yield _graders[parcel.digest][0]


def _admit(parcel: Parcel) -> None:
    """Start this Dask worker's grader, so that an unfit worker raises before it gets a notebook."""
    with _grader_for(parcel):
        return


def _grade(parcel: Parcel, notebook: Notebook) -> Result:
    """Grade one notebook in a Dask worker. Raise `UserError`, naming the worker, if it is unfit."""
    try:
        with _grader_for(parcel) as grader:
            return grader.grade(notebook)
    except UserError as error:
        raise _refusal(distributed.get_worker().address, error) from None


def _release(digest: str) -> None:
    """Close this Dask worker's grader for an assignment, unless the worker is still grading."""
    if not _grading.acquire(timeout=1):
        return
    try:
        if digest in _graders:
            grader, home = _graders.pop(digest)
            grader.close()
            home.cleanup()
    finally:
        _grading.release()


def _refusal(worker: str, error: BaseException) -> UserError:
    """Return the error that tells the instructor why the Dask worker at this address is refused."""
    cause = error if isinstance(error, UserError) else f"cannot run this autograder: {error!r}"
    return UserError(f"Refused the worker {worker}: it {cause}. Mend or stop it, and run again.")


def _identity(parcel: Parcel) -> Parcel:
    """Return `parcel` unchanged. As a task, this makes Dask keep the parcel on the cluster."""
    return parcel


class Cluster(Pool):
    """A pool whose graders run on the Dask cluster at `address`. Creating it checks every worker.

    `paths` are the assignment's files by relative name, and `folder` is its own folder among them.
    `course` is what the assignment requires, with the environment that was chosen for it here.
    Dask itself hands the notebooks of a worker that dies to another.
    """

    def __init__(
        self,
        address: str,
        start: StartGrader,
        paths: dict[str, Path],
        folder: str,
        limits: Limits,
        course: tuple[Requirements, Environment] | None = None,
    ) -> None:
        self.address = address
        files = {name: path.read_bytes() for name, path in paths.items()}
        course = course and (pinned(*course), course[1])
        digest = digest_of([files, limits, course])
        self.parcel = Parcel(ENGINE, digest, files, folder, start, limits, course)
        try:
            self.client = distributed.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError) as error:
            raise UserError(f"No Dask scheduler answers at {address}: {error}") from None
        with contextlib.ExitStack() as on_failure:
            on_failure.callback(self.close)
            with contextlib.suppress(TimeoutError):
                self.client.wait_for_workers(1, timeout=CONNECT_SECONDS)
            answers = self.client.run(_admit, self.parcel, on_error="return")
            if not answers:
                raise UserError(f"The scheduler at {address} has no workers.")
            for worker, answer in sorted(answers.items()):
                if answer is not None:
                    raise _refusal(worker, answer)
            on_failure.pop_all()
        self.window = 8 * len(answers)
        # As a task's result, it is sent to each worker once, and made again if it is lost.
        self.shared: Any = self.client.submit(_identity, self.parcel, pure=False)
        self.executor: Executor = self.client.get_executor(pure=False)

    def submit(self, notebook: Notebook) -> Future[Result]:
        return self.executor.submit(_grade, self.shared, notebook)

    def result(self, future: Future[Result]) -> Result:
        """Return a task's result, or a fault if it kept killing Dask workers.

        Raise `UserError` if the cluster has failed.
        """
        try:
            return future.result()
        except distributed.KilledWorker:
            return Result(fault=traceback.format_exc())
        except UserError:
            raise
        except Exception as error:
            cause = f"The cluster at {self.address} failed: {error!r}. Run again to resume."
            raise UserError(cause) from None

    def close(self) -> None:
        """Close the graders on all Dask workers, and disconnect from the scheduler."""
        with contextlib.suppress(Exception):  # The scheduler may be what failed.
            self.client.run(_release, self.parcel.digest, on_error="ignore")
        self.client.close()
