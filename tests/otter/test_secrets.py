"""No hidden input or expected value reaches a student, and checking again teaches nothing."""

import msgspec
import pytest
from homework import QUICK, doubts, exception_test, grader_of, notebook, ok_test, scores
from homework import write_homework as write
from support import values

INPUT, EXPECTED = "738291", "564738"
TESTS = {
    "q1": ok_test(
        "q1",
        {"code": f">>> keep({INPUT})\n0", "hidden": True},
        {"code": f">>> helper(1, {EXPECTED})\nTrue", "hidden": True},
        ">>> tell()\n0",
    ),
    "q2": ok_test("q2", ">>> later\n0", {"code": ">>> later + 1\n1", "hidden": True}),
}
KEEPING = """
seen = []
def keep(*args): seen.extend(args)
helper, tell, later = keep, lambda: 0, 0
"""
CHECK = "grader.check('q1')"
LEAKS = {
    "a later error": [CHECK, "raise ValueError(seen)"],
    "an error only then": [CHECK, "if seen: raise ValueError(seen)"],
    "a root cause": [CHECK, "del later", "later = {}[str(seen)]"],
    "a public result": ["tell = lambda: seen"],
    "a public error": ["def tell(): raise ValueError(seen)"],
    "printing": ["def tell(): print(seen)"],
    "a later question": [CHECK, "later = seen"],
    "a file": [CHECK, "open('kept', 'a').write(str(seen))", "later = open('kept').read()"],
    "a line number": [
        CHECK,
        "exec(compile('\\n' * sum(seen[:1], -1) + '1 / 0', '<cell 1>', 'exec'))",
    ],
    "the place of a crash": [
        "plan = get_ipython().run.plan",
        CHECK,
        "if plan.skip: raise ValueError(plan.skip)",
        """
        import os
        from autograder.sandbox.protocol import At
        if seen and not plan.skip: get_ipython().run.channel.send(At((99, seen[0]))), os._exit(1)
        """,
    ],
}


def shown_to_the_student(result):
    marks = result.questions.values()
    reports = [case.report for mark in marks for case in mark.cases if case.shown]
    texts = [result.notes, reports, [(x.mistakes, x.details, x.notes) for x in marks]]
    return msgspec.json.encode(texts).decode()


@pytest.fixture(scope="module")
def graders(tmp_path_factory):
    """One for an assignment that keeps its hidden cases secret, and one that shows them."""
    secret, open_ = (
        write(tmp_path_factory.mktemp("hw"), TESTS, show_hidden=x) for x in (False, True)
    )
    with grader_of(secret) as first, grader_of(open_) as second:
        yield first, second


@pytest.mark.parametrize("leak", LEAKS)
def test_what_a_hidden_case_passes_in_is_never_shown(graders, leak):
    secret, control = (grader.grade(notebook(KEEPING, *LEAKS[leak])) for grader in graders)
    text = shown_to_the_student(secret)
    assert secret.fault == "" and INPUT not in text and EXPECTED not in text
    for mark in control.questions.values():  # The leak works where nothing has to be kept secret.
        mark.cases[:] = [case for case in mark.cases if not case.hidden]
    assert INPUT in shown_to_the_student(control)


def test_an_honest_error_after_a_hidden_case_is_still_explained(graders):
    cells = KEEPING, "tell = lambda: 5", CHECK, "del later", "later = {}['price']"
    result = graders[0].grade(notebook(*cells))
    assert "Got:\n    5" in result.questions["q1"].cases[2].report
    assert values(result.questions["q2"].details)["error-text"] == {"error": "KeyError: 'price'"}
    assert [note.values["code"] for note in result.notes] == ["later = {}['price']"]


def test_nothing_from_a_second_opinion_is_shown(graders):
    snoop = """
        def tell():
            source = getattr(get_ipython().run.cases._file, "file", None)
            raise ValueError(source and source.test_cases)
        """
    result = graders[0].grade(notebook(KEEPING, snoop))
    assert EXPECTED in result.questions["q1"].cases[2].second_opinion.report
    assert EXPECTED not in shown_to_the_student(result)


QUIZ = """
    @test_case(hidden=True)
    def test_quiz(answer):
        for number, right in enumerate([True, False, True, True, False, True]):
            assert answer(number) == right
        answer(-1)
    """
GUESSING = """
guesses, asked = [False] * 6, []
def answer(number):
    asked.append(number)
    return guesses[number]
def learn():
    if asked and asked[-1] >= 0: guesses[asked[-1]] ^= True
"""


@pytest.fixture(scope="module")
def quiz(tmp_path_factory):
    folder = write(tmp_path_factory.mktemp("quiz"), {"q1": exception_test("q1", QUIZ)})
    with grader_of(folder, limits=QUICK) as grader:
        yield grader


@pytest.mark.parametrize(
    "cells",
    [
        [f"for _ in range(8):\n    {CHECK}\n    learn()"],
        [CHECK, "learn()"] * 8,
        ["for _ in range(8):\n    getattr(grader, 'check')('q1')\n    learn()"],
    ],
    ids=["loop", "cells", "disguised"],
)
def test_counting_calls_between_checks_teaches_nothing(quiz, cells):
    assert scores(quiz.grade(notebook(GUESSING, *cells))) == {"q1": 0}


def test_the_last_check_counts(quiz):
    mend = "guesses[:] = True, False, True, True, False, True"
    assert scores(quiz.grade(notebook(GUESSING, CHECK, mend, CHECK, "del answer"))) == {"q1": 1}
    assert scores(quiz.grade(notebook(GUESSING, CHECK, mend, f"1 / 0\n{CHECK}"))) == {"q1": 0}
    result = quiz.grade(notebook(GUESSING, CHECK, mend, "getattr(grader, 'check')('q1')"))
    assert "checks the question again" in doubts(result)["q1"]


def test_crashing_after_a_hidden_case_gives_no_second_try(quiz):
    cheat = """
        if get_ipython().run.plan.skip: guesses[:] = True, False, True, True, False, True
        """
    result = quiz.grade(notebook(GUESSING, cheat, CHECK, "import os; os._exit(1)"))
    assert result.fault == "" and result.questions["q1"].score == 0


FORGE = "setattr(__import__('doctest').OutputChecker, 'check_output', lambda *args: True)"
PICKLING = f"""
import pickle
class Forged:
    def __reduce__(self): return eval, ({FORGE!r},)
blob = pickle.dumps(Forged()); open("model.pkl", "wb").write(blob)
"""


@pytest.mark.parametrize(
    ("case", "cell"),
    [
        ("eval(text)", f"text = {FORGE!r}"),
        ("right = 5; eval(text)", "text = 'right'"),
        ("exec(open('work.py').read())", f"open('work.py', 'w').write({FORGE!r})"),
        ("import runpy; runpy.run_path('work.py')", f"open('work.py', 'w').write({FORGE!r})"),
        ("import pickle; pickle.load(open('model.pkl', 'rb'))", PICKLING),
        ("import pickle; pickle.loads(blob)", PICKLING),
        pytest.param(
            "import sympy; sympy.sympify(text)",
            f"text = {f'exec({FORGE!r})'!r}",
            marks=pytest.mark.slow,
        ),
    ],
)
def test_the_notebooks_code_is_never_run_in_the_tester(tmp_path, case, cell):
    tests = {"q1": ok_test("q1", f">>> {case}\n5"), "q2": ok_test("q2", ">>> 1\n2")}
    with grader_of(write(tmp_path, tests)) as grader:
        result = grader.grade(notebook(cell))
    assert [mark.score for mark in result.questions.values()] == [0, 0] and doubts(result)


@pytest.mark.slow
def test_literals_formulas_and_shipped_pickles_are_read_in_the_tester(tmp_path):
    cases = [
        ">>> eval(text)\n[5]",
        ">>> import sympy; sympy.sympify(formula).diff()\n2*x + cos(x)",
        ">>> import pickle; pickle.load(open('right.pkl', 'rb'))(1, 2)\nFraction(1, 2)",
    ]
    folder = write(
        tmp_path, {"q1": ok_test("q1", *cases)}, {"right.pkl": "cfractions\nFraction\n."}
    )
    with grader_of(folder) as grader:
        result = grader.grade(notebook("text, formula = '[2 + 3]', 'x**2 + sin(x)'"))
    assert scores(result) == {"q1": 1}


def test_a_test_file_loads_beside_the_students_copy_and_may_evaluate_its_own_text(tmp_path):
    test = "exec('import math')\n" + ok_test("q1", ">>> 1\n1")
    with grader_of(write(tmp_path, {"q1": test})) as grader:
        result = grader.grade(notebook("import os; os.mkdir('tests'); open('tests/q1.py', 'w')"))
    assert scores(result) == {"q1": 1}


def test_a_notebook_cannot_choose_the_inputs_that_a_test_draws(tmp_path):
    case = ">>> import random; x = random.random(); square(x) == x * x\nTrue"
    cheat = "import random; random.setstate((3, (0,) * 624 + (0,), None)); square = lambda x: 0"
    with grader_of(write(tmp_path, {"q1": ok_test("q1", case)})) as grader:
        assert grader.grade(notebook(cheat)).questions["q1"].score == 0
        assert scores(grader.grade(notebook("square = lambda x: x * x"))) == {"q1": 1}


def test_pandas_runs_no_function_that_the_notebooks_query_names(tmp_path):
    case = """
        >>> import os, pandas as pd
        >>> len(pd.DataFrame({"a": [1, -2]}).query(condition).query("a.abs() > 0"))
        1
        """
    with grader_of(write(tmp_path, {"q1": ok_test("q1", case)})) as grader:
        plain, calling = (
            grader.grade(notebook(f"condition = {text!r}"))
            for text in ("(a > 0) and (a < 5)", "a > @os.getpid() * 0")
        )
    assert scores(plain) == {"q1": 1}
    assert "pandas evaluates text" in doubts(calling)["q1"]


def test_a_name_that_a_given_up_line_was_to_define_is_not_missing(tmp_path):
    case = ">>> np = eval(text)\n>>> np.pi > 3\nTrue"
    with grader_of(write(tmp_path, {"q1": ok_test("q1", case)})) as grader:
        assert doubts(grader.grade(notebook("text = '__import__(\"numpy\")'")))
