"""A worker is not trusted: no reply can crash the run, hang it or earn points."""

import signal
import struct
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import msgspec
import numpy as np
import psutil
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from hypothesis.extra import numpy as arrays
from support import LESSON, mistakes, solved, total, wait_for

from autograder.model.results import FinalGrade, Record
from autograder.reports.feedback import render_feedback
from autograder.sandbox import protocol, watchdog
from autograder.sandbox.protocol import RunReport
from autograder.sandbox.replies import OUTCOME_KINDS
from autograder.selfcheck.calling import Fault, Outcome

# Finds the worker's own pipe, as a determined student could.
SPEAK = """
import gc
(pipe,) = [x.outgoing for x in gc.get_objects() if type(x).__name__ == "Channel"]
def speak(data):
    pipe.write(data)
    pipe.flush()
"""
names = st.sampled_from(["softmax", "project", "answer_1", "Q", "scores", "other"])
numbers = st.integers(-3, 40) | st.integers(-(2**63), 2**63 - 1)
kinds = st.sampled_from([*sorted(OUTCOME_KINDS), "value", "value", "wrong-axis", "<b>"])
matrices = arrays.arrays(
    st.sampled_from([float, float, int, bool]),
    arrays.array_shapes(min_dims=0, max_dims=3, min_side=0, max_side=4),
)
faults = st.builds(Fault, st.text(max_size=5), st.text(max_size=5), numbers, numbers)
outcomes = st.builds(
    Outcome,
    kinds,
    st.lists(st.none() | matrices, max_size=3),
    st.text(max_size=4),
    st.none() | faults,
    used=st.lists(names, max_size=2),
)
messages = st.one_of(
    st.builds(protocol.Returned, st.lists(outcomes, max_size=12)),
    st.builds(protocol.At, st.tuples(numbers, numbers)),
    st.builds(protocol.Ask, names, st.lists(matrices | numbers | st.text(max_size=2), max_size=4)),
    st.builds(
        RunReport,
        st.dictionaries(names, outcomes, max_size=3),
        st.dictionaries(names, st.tuples(numbers, numbers, numbers), max_size=2),
        st.lists(names, max_size=2),
        st.lists(st.tuples(kinds, faults), max_size=2),
    ),
).map(protocol.encode)
extensions = st.builds(msgspec.msgpack.Ext, st.integers(0, 4), st.binary(max_size=20))
odd_arrays = extensions.map(
    lambda x: protocol.encode({"type": "Returned", "outcomes": [{"parts": [x]}]})
)
frames = (messages | odd_arrays | st.binary(max_size=9)).map(
    lambda data: struct.pack("<I", len(data)) + data
)
replies = st.builds(lambda frame, times: frame * times, frames, st.sampled_from([1, 7, 40]))


@pytest.mark.slow
@settings(
    max_examples=120, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck)
)
@given(replies, st.sampled_from(["{}", "def softmax(x): {}", "def self_attention(*args): {}"]))
def test_any_reply_gives_a_zero_and_a_page(grader, data, where):
    result = grader.grade(solved(before=[SPEAK, where.format(f"speak({data!r})")], blank=True))
    assert total(result) == 0
    fields = {"student": "x", "status": "graded", "assignment": LESSON.name, "language": "en"}
    record = Record(**fields, **result.for_record())
    for stored in (record, result):
        assert msgspec.json.decode(msgspec.json.encode(stored), type=type(stored)) == stored
    assert "0 of 100" in render_feedback(LESSON.public, FinalGrade(record))


@pytest.mark.parametrize(
    "code",
    [
        r"speak(b'\xff\xff\xff\xff')",
        pytest.param(
            r"speak(b'\xff\xff\x00\x00half'); import time; time.sleep(1000)", marks=pytest.mark.slow
        ),
        "while True: speak(bytes(2**16))",
    ],
)
def test_a_broken_frame_costs_only_its_function(grader, code):
    result = grader.grade(solved(f"def softmax(x):\n    {code}", before=[SPEAK]))
    assert total(result) == 80
    assert mistakes(result)["softmax"] in (["crashed"], ["timeout"])  # so it did find the pipe


def test_the_reference_cannot_be_asked_for_a_step_that_is_being_judged(grader):
    borrow = """
        import gc, sys
        (channel,) = [x for x in gc.get_objects() if type(x).__name__ == "Channel"]
        def softmax(x):
            channel.send(sys.modules["autograder.sandbox.protocol"].Ask("softmax", [x]))
            return channel.receive().result
    """
    mark = grader.grade(solved(borrow)).questions["softmax"]
    assert (mark.score, mark.mistakes) == (0, ["crashed"])  # It did ask, and was cut off.


def test_arrays_survive_the_wire():
    sent = [np.zeros((2, 0, 3)), np.array(2.5), np.eye(3, dtype=bool), np.arange(6).reshape(2, 3).T]
    received = protocol.REQUESTS.decode(protocol.encode(protocol.Told(sent))).result
    for before, after in zip(sent, received, strict=True):
        np.testing.assert_array_equal(after, before, strict=True)


@pytest.mark.skipif(sys.platform != "linux", reason="signals a worker as a busy machine would")
@pytest.mark.parametrize(
    "interference", [pytest.param(signal.SIGSTOP, marks=pytest.mark.slow), signal.SIGKILL]
)
def test_a_worker_held_up_or_killed_from_outside_loses_nothing(grader, monkeypatch, interference):
    monkeypatch.setattr(watchdog, "STARVED_AFTER", -2)
    parent = grader.sandbox.launcher()
    notebook = solved("", "import time\nopen('held', 'w').close()\ntime.sleep(0.3)")

    def interfere():
        wait_for(Path(parent.warmed.scratch, "held").exists)
        (worker,) = psutil.Process(parent.process.pid).children()
        worker.send_signal(interference)
        return worker

    grader.grade(solved())  # wipes the scratch folder
    with ThreadPoolExecutor() as threads:
        hit = threads.submit(interfere)
        result = grader.grade(notebook)
    assert not hit.result().is_running()  # It has been reaped, so another took its place.
    assert (total(result), result.notes) == (100, [])
