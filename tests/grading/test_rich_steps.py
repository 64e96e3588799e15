"""Paying once where a step is a class, or takes texts and dicts, and what a worker cannot ask."""

import contextlib
from unittest.mock import Mock

import pytest
from guide import Trying, add, with_examples
from support import mistakes, total

from autograder.sandbox import session

pytestmark = pytest.mark.xdist_group("rich steps")
REFERENCE = """
def smooth(numbers):
    # BEGIN SOLUTION
    average = Average()
    average.value = numbers[0]
    trail = [average.add(x) for x in numbers]
    last = average.value
    # END SOLUTION
    return trail, last

def read_words(path):
    # BEGIN SOLUTION
    words = open(path).read().split()
    # END SOLUTION
    return words

def token_ids(path, vocabulary):
    # BEGIN SOLUTION
    ids = [vocabulary[word] for word in read_words(path)]
    # END SOLUTION
    return ids
"""
INPUTS = {
    "smooth(numbers)": "PUBLIC = [([1, 2, 3],), ([4, 0],)]\nHIDDEN = [([2, 7, 1, 8],)]",
    "read_words(path)": "PUBLIC = [('a.txt',)]\nHIDDEN = [('b.txt',)]",
    "token_ids(path, vocabulary)": "PUBLIC = [('a.txt', {'x': 1, 'y': 2})]\n"
    "HIDDEN = [('b.txt', {'x': 200_000, 'y': 300_000})]",
}
WIDE = """
from otter.test_files import test_case

@test_case(points=0)
def wide(env):
    expect(env, name, ([0.1, 0.1],), tolerance=0.05, calls=calls)
"""
FULL = 17
FORGETFUL = "class Average:\n    def add(self, x):\n        return x / 10\n"


def add_functions(folder, reference, tests):
    add(folder, "reference.py", reference)
    for head, inputs in tests.items():
        name = head.partition("(")[0]
        add(folder, "assignment.toml", f'[questions.{name}]\ntitle.en = "{name}"\npoints = 1\n')
        add(folder, "lesson.en.md", f"```{{code-cell}}\ndef {head}:\n    {{{{ {name} }}}}\n```\n")
        add(folder, f"tests/{name}.py", inputs)


@pytest.fixture(scope="module")
def trying(tmp_path_factory):
    folder = with_examples(tmp_path_factory.mktemp("steps") / "mine", "A class", "Properties")
    (folder / "a.txt").write_text("x y")
    (folder / "b.txt").write_text("y y x")
    settings = folder / "assignment.toml"
    settings.write_text('files = ["*.txt"]\n' + settings.read_text())
    add_functions(folder, REFERENCE, INPUTS)
    with contextlib.closing(Trying(folder)) as trying:
        yield trying


def test_the_reference_stands_in_for_a_class(trying):
    assert total(trying.grade()) == FULL
    result = trying.grade(FORGETFUL)
    assert (total(result), mistakes(result)) == (FULL - 2, {"Average": ["forgets"]})
    assert "Mend `Average` first" in trying.check("smooth", FORGETFUL).text
    own = "def smooth(numbers):\n    a = Average()\n    return list(map(a.add, numbers)), a.value"
    assert total(trying.grade(FORGETFUL + own)) == FULL - 3


def test_the_reference_stands_in_for_a_step_that_reads_a_data_file(trying):
    slip = "def read_words(path):\n    return list(open(path).read())"
    assert list(mistakes(trying.grade(slip))) == ["read_words"]
    assert "The wiring here is right" in trying.check("token_ids", slip).text


@pytest.mark.parametrize(("path", "points"), [("a.txt", 1), ("reference.py", 0)])
def test_a_stand_in_takes_only_the_texts_of_the_tests(trying, path, points):
    code = f"""
        def read_words(path):
            return []
        def token_ids(path, vocabulary):
            assert read_words({path!r})
            return [vocabulary[word] for word in open(path).read().split()]
    """
    assert trying.grade(code).questions["token_ids"].score == points


@pytest.mark.parametrize(
    "entry",
    [
        ["get", "__class__", [], {}],
        ["call", "__init_subclass__", [], {}],
        ["set", "__dict__", [{}], {}],
        ["call", "add", [10**9], {}],
        ["call", "add", ["text"], {}],
    ],
)
def test_a_stand_in_class_does_only_what_the_reference_defines(trying, entry):
    key, made = trying.grader.judge.key, ["call", "__init__", [], {}]
    assert key.step_result("Average", [made, ["call", "add", [10], {}]]) == [1.0]
    assert key.step_result("Average", [made, entry]) is None


def test_a_worker_cannot_have_the_judge_unpack_code(trying, tmp_path, monkeypatch):
    source = f"open({str(tmp_path / 'ran')!r}, 'w')"
    packed = {"type": "function", "name": "_", "source": source, "scope": {}, "defaults": None}
    code = f"""
        import gc, sys
        (channel,) = [x for x in gc.get_objects() if type(x).__name__ == "Channel"]
        def read_words(path):
            return []
        def token_ids(path, vocabulary):
            if read_words(path):
                Ask = sys.modules["autograder.sandbox.protocol"].Ask
                channel.send(Ask("read_words", [{packed!r}]))
                channel.receive()
            return [0]
    """
    monkeypatch.setattr(session, "unpack", unpack := Mock(wraps=session.unpack))
    assert trying.grade(code).questions["token_ids"].score == 0
    assert [packed] in [call.args[0] for call in unpack.call_args_list]  # It did get there.
    assert not (tmp_path / "ran").exists()


def test_large_token_ids_must_be_hit(trying):
    code = "def token_ids(path, v):\n    return [v[w] + (v[w] > 9) for w in read_words(path)]"
    assert total(trying.grade(code)) == FULL - 1


def test_a_mistake_is_named_though_it_passes_an_input_with_a_wide_tolerance(tmp_path):
    folder = with_examples(tmp_path / "mine", "A class")
    add(folder, "tests/Average.py", WIDE)
    with contextlib.closing(Trying(folder)) as trying:
        assert mistakes(trying.grade(FORGETFUL)) == {"Average": ["forgets"]}


def test_a_plain_test_that_outlasts_the_fast_path_costs_nothing(tmp_path, monkeypatch):
    monkeypatch.setattr(session, "FAST_PATH_SECONDS", 0.15)
    code = """
        import time
        def dropout(x, p):
            time.sleep(0.4 * (p < 0.5))
            return x * (np.random.rand(*x.shape) >= p) / (1 - p)
    """
    with contextlib.closing(Trying(with_examples(tmp_path / "mine", "Properties"))) as trying:
        assert total(trying.grade(code)) == 12


PASSES = """
def forward(x, w):
    # BEGIN SOLUTION
    out = x @ w + 1
    cache = (x, w)
    # END SOLUTION
    return out, cache

def backward(dout, cache):
    # BEGIN SOLUTION
    dx = dout @ cache[1].T
    # END SOLUTION
    return dx

def both(x, w):
    # BEGIN SOLUTION
    out, cache = forward(x, w)
    dx = backward(out, cache)
    # END SOLUTION
    return dx

def pair(words):
    # BEGIN SOLUTION
    first = tuple(words[:2])
    # END SOLUTION
    return first

def pairs_seen(text):
    # BEGIN SOLUTION
    seen = {pair(text.split()): 1}
    # END SOLUTION
    return seen

def schedule(peak):
    # BEGIN SOLUTION
    def rate(step):
        return peak / step
    # END SOLUTION
    return rate

seen = pairs_seen("only the variable has these")  # SOLUTION
"""
DRAWN = """
from autograder.testing import draw
PUBLIC = [draw(1, (2, 3), (3, 4)), draw(2, (3, 3), (3, 3))]
HIDDEN = [draw(3, (4, 2), (2, 5))]
"""
ONLY_OUT = """
from otter.test_files import test_case
from autograder.testing import draw

@test_case(points=0)
def public(env):
    expect(env, name, draw(1, (2, 3), (3, 4)), result="out")

@test_case(points=1, hidden=True)
def hidden(env):
    expect(env, name, draw(3, (4, 2), (2, 5)), result="out")
"""
PASSES_TESTS = {
    "forward(x, w)": ONLY_OUT,
    "backward(dout, cache)": DRAWN
    + "def calls(forward, backward, x, w):\n    return backward(x @ w, forward(x, w)[1])",
    "both(x, w)": DRAWN,
    "pair(words)": "PUBLIC = [(['a', 'b', 'c'],)]\nHIDDEN = [(['d', 'e'],)]",
    "pairs_seen(text)": "PUBLIC = [('f g h',)]\nHIDDEN = [('i j k',)]",
    "schedule(peak)": "def calls(schedule, peak):\n    return schedule(peak)(2)\n"
    "PUBLIC = [(1.0,)]\nHIDDEN = [(2e-5,)]",
}
OWN_CACHE = """
def forward(x, w):
    return x @ w + {}, {{"weights": w, "no data": len}}
def backward(dout, cache):
    return dout @ cache["weights"].T * {}
"""


@pytest.fixture(scope="module")
def passes(tmp_path_factory):
    folder = with_examples(tmp_path_factory.mktemp("passes") / "mine")
    add_functions(folder, PASSES, PASSES_TESTS)
    add(folder, "assignment.toml", '[questions.seen]\ntitle.en = "S"\npoints = 1\nvariable = true')
    add(folder, "lesson.en.md", "```{code-cell}\n{{ seen }}\n```\n")
    with contextlib.closing(Trying(folder)) as trying:
        yield trying


@pytest.mark.parametrize(
    ("code", "lost"),
    [
        (OWN_CACHE.format(1, 1), []),
        (OWN_CACHE.format(0, 1), ["forward"]),
        (OWN_CACHE.format(1, 2), ["backward"]),
        ("def pair(words):\n    return words[:2]", []),
        ("def pair(words):\n    return tuple(words[1:])", ["pair"]),
        ("def schedule(peak):\n    return lambda step: peak / 3", ["schedule"]),
    ],
)
def test_a_slip_is_paid_for_once_with_ones_own_cache_and_containers(passes, code, lost):
    result = passes.grade(code)
    assert (total(result), list(mistakes(result))) == (17 - len(lost), lost)


def test_a_free_cache_is_not_spoken_of(passes):
    report = passes.check("forward", OWN_CACHE.format(1, 1))
    assert (report.state, "cache" in report.text) == ("right", False)
    assert passes.grade(OWN_CACHE.format(1, 1)).questions["forward"].details == []


def test_a_function_that_returns_an_inner_one_has_a_stub(passes):
    assert "rate = ...\n    return rate" in passes.notebook(blank=True).cells[-2].source
