"""The messages between the judge and a worker. They are size-capped plain data, never pickles."""

import struct
import sys
from collections.abc import Sequence
from typing import Annotated, Any, Literal

import msgspec
import numpy as np
from msgspec import Struct
from msgspec.msgpack import Ext
from numpy import generic, ndarray

from autograder.model.assignment import Limits
from autograder.selfcheck.calling import Fault, Outcome
from autograder.selfcheck.values import USUAL_ROOM

MAX_REPLY = 2**21  # bytes. A session adds 16 for each of its plan's `max_numbers`
MAX_BATCH = 2**16  # bytes. A `Returned` that would be larger is sent as one for each outcome
MAX_REQUEST = MAX_VALUE = 2**28
MAX_FAILURES = 5  # failed statements that one notebook reports
MAX_CHECKPOINTS = 4  # for one function
MAX_THREADS = 64
PYTHON_MB = 200  # the interpreter and its libraries, on top of the memory limit
# The environment of every worker, so that results are the same on any machine.
FIXED_ENVIRONMENT = {
    "PYTHONHASHSEED": "0",
    "PYTHONUTF8": "1",
    "MALLOC_ARENA_MAX": "1",
    # glibc raises these two to the same values by itself, but only after many needless page faults.
    "MALLOC_MMAP_THRESHOLD_": str(2**25),
    "MALLOC_TRIM_THRESHOLD_": str(2**26),
    **{f"{library}_NUM_THREADS": "1" for library in ("OPENBLAS", "OMP", "MKL")},
    "VECLIB_MAXIMUM_THREADS": "1",
    "JOBLIB_MULTIPROCESSING": "0",
    "LOGNAME": "student",  # for `getpass.getuser`, as the list of users cannot be read
    "MPLBACKEND": "agg",
    "CUDA_VISIBLE_DEVICES": "-1",
}
Place = tuple[int, int]  # a cell, and a statement's position in it; 0 is parsing the cell
Cells = list[tuple[int, str]]  # the code cells with their numbers
Failure = tuple[str, Fault]  # a mistake's id, and where it arose


class Guards(Struct, frozen=True):
    """Which guards confine a worker. All are on, except in tests and on Gradescope."""

    files: bool = True  # Landlock
    system_calls: bool = True  # seccomp
    resources: bool = True  # rlimits
    privileges: bool = True  # no capabilities, even for root
    environment: bool = True  # none of the instructor's variables
    spare_uid: int | None = None  # for root, where file permissions must stand in for Landlock
    system: str = sys.platform  # whose back end to use


class Known(Struct):
    """Slow look-ups that the first fresh worker makes, and that are passed on to later workers."""

    readable: list[str] = []  # the real paths that a confined worker may read
    installed: list[str] = []  # the top-level modules of the allowed packages and what they require
    handout: list[str] = []  # the text of its statements


class Setup(Struct, tag=True):
    """All that a warm parent, or a worker that is started ahead, learns. None of it is secret.

    `executor` names the module that runs notebooks in the worker. The worker calls its function
    `prepare(setup, scratch)` before it is confined. That returns a `Known`, and the function that
    serves one notebook over a `Channel`.
    """

    imports: list[str]  # the packages that a notebook may import, unless `any_package` is set
    limits: Limits
    guards: Guards | None
    handouts: list[Cells]
    executor: str = "autograder.sandbox.worker.prepare"
    any_package: bool = False  # whether a notebook may import every installed package
    has_tester: bool = False  # whether each notebook gets a second worker, which runs its tests
    data: str = ""  # a folder of the assignment's files, which workers may read
    testers_folder: str = ""  # a folder that the tester may read, and the notebook's worker may not
    extra_disk: tuple[int, int] = (0, 0)  # the files and megabytes to allow beyond `limits`
    python: str = ""  # the workers' interpreter, if it is not the judge's own
    package_folders: tuple[str, ...] = ()  # where that interpreter's packages are installed
    executor_settings: list[str] | None = None  # whatever else that executor needs to prepare
    # A launcher fills in the rest.
    preload: list[str] = []  # modules to import before a notebook comes
    scratch: str = ""  # a fresh worker's folder. A warm parent makes its own.
    is_tester: bool = False  # whether a fresh worker is the one that will run the tests
    known: Known | None = None

    @property
    def uses_libraries(self) -> bool:
        """Whether notebooks may use more than NumPy and matplotlib, which needs wider guards."""
        others = {*self.imports} - {*sys.stdlib_module_names, "numpy", "matplotlib"}
        return self.any_package or bool(others)


class Warmed(Struct, tag=True):
    """A warm parent or fresh worker says that it is ready, or gives the `error` that stopped it."""

    scratch: str = ""
    known: Known = msgspec.field(default_factory=Known)
    pid: int = 0
    libraries_mb: int = 0  # the memory that large libraries take, which is not the notebook's
    error: str = ""


class RunPlan(Struct, tag=True):
    """The judge tells a worker to run these cells, and which names in them are graded."""

    cells: Cells
    functions: list[str]
    answers: list[str] = []
    variables: list[str] = []  # top-level values to report
    skip: list[tuple[Place, str]] = []  # statements that stopped a worker, with the mistake's id
    until: Place | None = None  # the notebook ends before this statement
    definitions_only: bool = False
    fast_path: bool = False  # say nothing on the way, and send each batch of outcomes in one go
    computed: list[str] = []  # those of `functions` that are variables. A call reads their value
    forbidden: dict[str, list[str]] = {}  # what each function may not use
    files: dict[str, bytes] = {}  # the lesson's data, to be put in the worker's folder
    max_numbers: int = USUAL_ROOM  # the most numbers that one call may return

    def reaches(self, place: Place) -> bool:
        """Return whether the statement at `place` is to be run, as it lies before `until`."""
        return self.until is None or place < self.until


class At(Struct, tag=True):
    """The worker says that it is about to run the statement or test case at `place`."""

    place: Place


class RunReport(Struct, tag=True):
    """The worker's report after running the notebook. It then waits for calls."""

    values: dict[str, Outcome] = {}  # the answers and the variables
    lines: dict[str, tuple[int, int, int]] = {}  # each function's cell, first and last line
    reused: list[str] = []  # functions whose name later held a result
    failures: list[Failure] = []
    checkpoints: dict[str, list[Place]] = {}  # see `worker/checkpoints.py`


class Call(Struct, tag=True):
    """The judge tells the worker to call a function on each of the inputs, for `count` results."""

    function: str
    inputs: Sequence[Sequence[Any]]
    count: int
    steps: dict[str, list[str]] | None  # the steps to replace, with their parameter names


class Ask(Struct, tag=True):
    """The worker asks for the reference's result of a step. The judge answers with `Told`.

    A *step* is an earlier question's function that a later one calls, as attention calls `softmax`.
    """

    step: str
    args: list[Any]


class Told(Struct, tag=True):
    """The judge's answer to an `Ask`: the reference's result for that step."""

    result: Any
    is_own: bool = False  # whether to call the student's step, and only convert to `result`'s type


class Returned(Struct, tag=True):
    """The worker's outcomes for the next inputs of a `Call`: for one of them, or for them all."""

    outcomes: Annotated[list[Outcome], msgspec.Meta(min_length=1)]


class Exhausted(Struct, tag=True):
    """The worker says that it has passed its memory, disk or thread limit, and must be ended."""

    mistake: Literal["out-of-memory", "crashed"]


class Crossing(Struct, tag=True):
    """Carries one serialised message of `boundary/` between a notebook and its tests."""

    data: bytes


class FromPlainTest(Struct, tag=True):
    """Carries a boundary message from a plain test in the judge. `steps` are as in `Call`."""

    data: bytes
    link: int  # a new one for each question
    steps: dict[str, list[str]] | None


Request = Setup | RunPlan | Call | Told | Crossing | FromPlainTest
Reply = Warmed | At | RunReport | Ask | Returned | Exhausted | Crossing
DTYPES = {"f": (1, np.dtype("<f8")), "i": (2, np.dtype("<i8")), "b": (3, np.dtype("?"))}
DTYPES["u"] = DTYPES["i"]
BY_CODE = dict(DTYPES.values())
# What precedes an array's bytes, by its number of axes: that number, and the length of each.
HEADERS = [struct.Struct(f"<B{axes}I") for axes in range(65)]


class Broken(Exception):
    """The other process has gone, or has sent something that the protocol does not allow."""


class Gone(Broken):
    """The other side has closed its pipes."""


def _encode_array(value: object) -> object:
    """Serialise a NumPy array or scalar for msgpack. Raise `TypeError` for any other value."""
    if isinstance(value, generic):
        return value.item()
    if not isinstance(value, ndarray) or value.dtype.kind not in DTYPES:
        raise TypeError(f"{type(value).__name__} is not plain data")
    code, dtype = DTYPES[value.dtype.kind]
    header = HEADERS[value.ndim].pack(value.ndim, *value.shape)
    return Ext(code, header + value.astype(dtype, copy=False).tobytes())


def _decode_array(code: int, data: memoryview) -> object:
    """Rebuild the array that `_encode_array` serialised. `code` identifies its dtype."""
    sizes = (header := HEADERS[data[0]]).unpack_from(data)
    if max(sizes) > MAX_REPLY:
        raise ValueError("an axis is too long")
    return ndarray(sizes[1:], BY_CODE[code], data, header.size).copy()


def _unchanged(kind: type, value: object) -> object:
    """Return `value` as it is. msgspec calls this for array fields, and then checks the type."""
    return value


def decoder_for(messages: Any) -> msgspec.msgpack.Decoder[Any]:
    """Return a decoder that accepts only `messages`, a union of message classes."""
    return msgspec.msgpack.Decoder(messages, ext_hook=_decode_array, dec_hook=_unchanged)


encode = msgspec.msgpack.Encoder(enc_hook=_encode_array).encode
REQUESTS, REPLIES = decoder_for(Request), decoder_for(Reply)
