"""No reply from a notebook's process can crash the run, hang it or earn points."""

import random
import struct
import sys
from contextlib import suppress

import msgspec
import pytest
from homework import QUICK, grader_of, notebook, ok_test, scores, write_homework

from autograder.grading.grader import GraderConfig
from autograder.sandbox import case_messages as messages
from autograder.sandbox import protocol
from autograder.sandbox.boundary.library_recipes import EVERYTHING
from autograder.sandbox.boundary.link import Link
from autograder.sandbox.boundary.recipes import BASIC
from autograder.sandbox.plain_function import JudgesLink
from autograder.selfcheck.calling import Fault

CHEAP = [name for name in EVERYTHING if not name.startswith(("torch", "sympy", "scipy"))]
WORDS = ["builtins", "exec", "eval", "os", "system", "O", "<f8", "V8", "U9", "__main__", "equals"]
PAYLOAD = "setattr(__import__('sys'), 'ran_it', True)"
TEST = ">>> answer(lambda: 1).size == 918273645 and other[0] == 918273645\nTrue"


def tree(chance, depth=3):
    """Much like what an honest worker sends, so that it gets past the first checks."""

    def some(most=3):
        return [tree(chance, depth - 1) for _ in range(chance.randint(0, most))]

    def word():
        return chance.choice(WORDS)

    def name():
        return [chance.choice(["builtins", word()]), chance.choice(["exec", word()])]

    def a_class():
        return ["class", chance.randint(0, 3), name(), [], hex(chance.getrandbits(80))]

    number = chance.choice([-1, 0, 1, 2, 3, 8, 2**40])
    if depth == 0 or chance.random() < 0.25:
        return chance.choice([None, True, number, 0.5, word(), chance.randbytes(8)])
    return chance.choice(
        [
            lambda: [chance.choice([*CHEAP, "instance", "pickled"]), some(4)],
            lambda: [chance.choice(list(BASIC)), some()],
            lambda: ["numpy.ndarray", [word(), ["builtins.tuple", [number]], chance.randbytes(8)]],
            lambda: [chance.choice(["shared", "yours"]), number],
            lambda: ["object", number, a_class(), chance.choice([None, name()]), None],
            a_class,
        ]
    )()


def turn(chance):
    table = {n: [chance.choice(CHEAP), [tree(chance)]] for n in range(chance.randint(0, 2))}
    effects = [(chance.choice(["drew", "stdout", "warnings"]), tree(chance))][
        : chance.randint(0, 1)
    ]
    kind = chance.choice(["result", "result", "result", "error", "request", "unreadable"])
    nodes = [tree(chance) for _ in range(chance.choice([1, 1, 1, 4]))]
    return msgspec.msgpack.encode([kind, nodes, table, [], effects])


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize(
    "new_link", [JudgesLink, lambda x: Link(x, EVERYTHING)], ids=["judge", "tester"]
)
def test_no_reply_gives_the_tests_a_way_to_run_text(new_link, monkeypatch):
    chance, state, results = random.Random(0), random.getstate(), []
    monkeypatch.setattr(sys, "ran_it", False, raising=False)
    for _ in range(3000):
        replies = iter([turn(chance) for _ in range(3)])
        with suppress(Exception, SystemExit):
            results.append(new_link(lambda data: next(replies)).request("fetch", "x"))  # noqa: B023
            results[-1](PAYLOAD)
    random.setstate(state)
    assert len(results) > 100 and not sys.ran_it
    exec(PAYLOAD)  # The control: had any result run the text, it would have shown.
    assert sys.ran_it


SPEAK = """
import gc
channels = [x for x in gc.get_objects() if type(x).__name__ == "Channel"]
(channel,) = [x for x in channels if not x.outgoing.closed]
def speak(*messages):
    for message in messages:
        channel.outgoing.write(message)
        channel.outgoing.flush()
"""


def message(chance):
    fault = Fault(
        "<b>", "x" * chance.choice([1, 999]), chance.randint(-1, 9), chance.randint(-1, 9)
    )
    failure = chance.choice(["raised", "timeout", "syntax-error", "wrong-axis"]), fault
    full = messages.CaseReport(True)
    data = protocol.encode(
        chance.choice(
            [
                protocol.Crossing(turn(chance)),
                protocol.Crossing(turn(chance)),
                protocol.Crossing(chance.randbytes(9)),
                messages.Check(chance.choice(["", "q1", "q7"]), {"answer": failure}, [failure]),
                protocol.At((chance.randint(-1, 9), chance.randint(-1, 9))),
                full,
            ]
        )
    )
    return struct.pack("<I", len(data) + chance.choice([0] * 12 + [-1, 2**30])) + data


RIGHT = "import types\nother = [918273645]\nanswer = lambda f: types.SimpleNamespace(size=other[0])"


@pytest.mark.slow
def test_seeded_replies_end_in_a_result_without_points(tmp_path):
    seeds = range(60)
    folder, given = write_homework(tmp_path, {"q1": ok_test("q1", TEST)}), []
    with grader_of(folder, GraderConfig().guards, QUICK) as grader:
        for seed in seeds:
            chance = random.Random(seed)
            said = f"speak(*{[message(chance) for _ in range(chance.randint(1, 4))]})"
            cell = chance.choice([said, f"def answer(f):\n    {said}"])
            given.append(scores(grader.grade(notebook(SPEAK, cell, "grader.check('q1')")))["q1"])
            assert given[-1] in (0, None), seed
        assert given.count(0) > len(seeds) / 2  # Most forgeries do not even raise a doubt.

        # The controls: `speak` does reach the judge, and an honest answer does earn the point.
        result = grader.grade(notebook(SPEAK, "speak(bytes(4))", RIGHT))
        assert scores(result) == {"q1": 1}
        assert [note.id for note in result.notes] == ["statement-crashed"]
