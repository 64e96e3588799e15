"""What counts as the same result, and that a test's inputs arrive as they were given."""

import json
from collections import Counter, OrderedDict, namedtuple
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from autograder.formats.lesson.authoring.stored import plain
from autograder.formats.lesson.judging.sources import pack_code
from autograder.sandbox import protocol
from autograder.sandbox.replies import sound_outcome
from autograder.selfcheck.arguments import pack, refuse_to_pack, unpack
from autograder.selfcheck.calling import outcome_of
from autograder.selfcheck.comparing import same_value, signature
from autograder.selfcheck.stored_data import read_stored
from autograder.selfcheck.values import MAX_NUMBERS

EYE = np.eye(2)
atoms = st.none() | st.booleans() | st.integers() | st.text(max_size=3) | st.binary(max_size=3)
keys = atoms | st.tuples(atoms, atoms)
data = st.recursive(
    atoms | st.floats(allow_nan=False) | st.sets(keys, max_size=3),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.tuples(inner, inner)
        | st.dictionaries(keys, inner, max_size=3)
    ),
    max_leaves=8,
)


def as_received(value):
    sent = protocol.encode(protocol.Returned([outcome_of([value, 0], 2)]))
    return sound_outcome(protocol.REPLIES.decode(sent).outcomes[0], MAX_NUMBERS).parts[0]


def as_expected(value):
    stored = json.dumps(outcome_of([value, 0], 2, expected=True).parts[0], default=plain)
    return read_stored(stored, ())


@pytest.mark.parametrize(
    ("expected", "right", "wrong"),
    [
        ([100_001, 7], [(100_001, 7), np.array([100_001.0, 7.0000001])], [[100_002, 7]]),
        (5e-5, [np.float32(5e-5)], [4.5e-5, 0]),
        (np.array([1e-7, 0]), [[-2e-7, 3e-7]], [[1e-4, 0]]),
        (100_001.0, [100_001.5, Fraction(100_001)], [100_003, "100001.0"]),
        ((200_001, 0.5), [[200_001, 0.500001]], [(200_000, 0.5), (200_001,)]),
        (2**62 + 1, [np.int64(2**62 + 1)], [2**62, float(2**62), str(2**62 + 1)]),
        ([10**30, 1], [(10**30, 1.0)], [[10**30 + 1, 1]]),
        (1e30, [10**30 + 1], [10**29]),
        ("a b", [np.str_("a b")], ["a  b", b"a b", ["a b"], "'a b'", None]),
        (["a", "b"], [("a", "b"), np.array(["a", "b"])], [["b", "a"], "ab", {"a", "b"}]),
        (["a", 1], [("a", 1.0)], [["a", "1"]]),
        ({1, 2}, [frozenset({2.0, np.int8(1)})], [[1, 2], {1: 0, 2: 0}, {1}]),
        ({"a": 1, "b": 2}, [OrderedDict(b=2, a=1), Counter("abb")], [{"a": 1}, {"a": 2, "b": 1}]),
        ({("a", 1): None}, [{(np.str_("a"), np.int64(1)): None}], [{("a", 1): 0}, {}]),
        ((EYE, EYE), [[EYE, EYE], namedtuple("C", "x w")(EYE, EYE)], [(EYE,), (EYE, EYE, EYE)]),
        ([[1], [2, 3]], [([1], np.array([2, 3]))], [[1, 2, 3], [[1, 2], [3]]]),
        ([], [(), np.zeros(0)], [{}, "", [[]]]),
        (np.arange(25_000) / 7, [list(np.arange(25_000) / 7)], [np.arange(25_000) / 7.1, object()]),
    ],
    ids=lambda each: type(each).__name__,
)
def test_the_same_result(expected, right, wrong):
    verdicts = [same_value(as_received(each), as_expected(expected)) for each in right + wrong]
    assert verdicts == [True] * len(right) + [False] * len(wrong)


@settings(max_examples=150, derandomize=True, deadline=None)
@given(data)
def test_any_data_is_itself_as_a_result_and_as_an_input(value):
    got, expected = as_received(value), as_expected(value)
    assert same_value(got, expected)
    assert signature([got]) == pytest.approx(signature([expected]), abs=1e-6)
    sent = protocol.encode(protocol.Told(packed := pack(value, refuse_to_pack)))
    for arrived in (protocol.REQUESTS.decode(sent).result, json.loads(json.dumps(packed))):
        assert unpack(arrived) == value


def test_what_holds_itself_or_repeats_without_end_is_no_result():
    ring, tower = [], ["x"]
    ring.append({"ring": ring})
    for _ in range(20):
        tower = [tower] * 9
    assert [as_received(each) for each in (ring, tower, 10**5000)] == [None] * 3


def test_a_function_takes_along_what_it_reads_and_nothing_else():
    factor, secret = 3, "hidden"
    first, second = (lambda x, k=2: factor * x + k + EYE[0, 0]), (lambda x: (secret, np.tanh(x)))
    assert unpack(pack(first, pack_code))(5) == 18
    assert "hidden" not in repr(pack(first, pack_code))
    assert unpack(pack(second, pack_code))(0) == ("hidden", 0)
    assert unpack(pack(np.float32(EYE), pack_code)).dtype == np.float32
