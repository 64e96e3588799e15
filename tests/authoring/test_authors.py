"""An author's own assignment: it works from the start, and its faults are found and placed."""

import re

import pytest
from support import LESSON, copy_lesson, edit, run, totals

from autograder.formats.lesson.assignment import Assignment
from autograder.formats.lesson.authoring.building import generated_files
from autograder.formats.lesson.authoring.leaks import find_leaks
from autograder.formats.lesson.authoring.scaffold import scaffold
from autograder.formats.lesson.authoring.stored import questions_text
from autograder.formats.lesson.authoring.verifying import verify
from autograder.model.errors import UserError
from autograder.selfcheck.kinds.function import FunctionQuestion


@pytest.fixture
def folder(tmp_path):
    scaffold(tmp_path / "Mitt emne")
    return tmp_path / "Mitt emne"


@pytest.mark.slow
def test_a_new_assignment_builds_verifies_and_grades(tmp_path):
    for command in ("new", "build", "verify"):
        assert run(command, "mine", cwd=tmp_path).returncode == 0
    notebooks = "mine/solved/mine.en.ipynb", "mine/handouts/en/mine.ipynb"
    assert run("grade", *notebooks, "--assignment", "mine", cwd=tmp_path).returncode == 0
    assert totals(tmp_path / "graded") == {"mine.en": "10", "mine": "0"}
    again = run("new", "mine", cwd=tmp_path)
    assert (again.returncode, "exists already" in again.stderr) == (2, True)


@pytest.mark.parametrize(
    ("file", "old", "new", "line", "cause"),
    [
        ("assignment.toml", "points = 8", "points = ", "points = $", "Invalid value"),
        ("assignment.toml", "points = 2", "points = 2.3", "2.3", "multiple of 0.5"),
        ("assignment.toml", "points = 2", "pionts = 2", "pionts", "unknown field"),
        ("tests/center.py", "points=8", "points=0", "hidden=True", "no case has any points"),
        ("lesson.en.md", "points center", "points centre", "centre }}", "centre is no question"),
        ("lesson.en.md", "points center", "points center.x", "center.x", "no test case x"),
        ("lesson.en.md", "points center", "points", "points }}", "name the question"),
        ("assignment.toml", "questions.center", "questions.centre", "s.centre", "must define"),
        ("assignment.toml", "imports", 'extends = "none"\nimports', "extends", "no other"),
        ("reference.py", "x - means", "x -", "x -$", "invalid syntax"),
        ("reference.py", "np.array", "np.arry", "arry", "AttributeError"),
        ("reference.py", "    # END SOLUTION\n", "", "BEGIN", "END SOLUTION"),
        ("reference.py", '"B"', '"E"', '"E"', "the key is no choice"),
        ("reference.py", "x - means", "x - mean", "x - mean$", "NameError"),
        ("reference.py", "return centered", "return +centered", "return", "plain names"),
        ("lesson.en.md", "{{ data }}", "x = {{ data }}", "data }}", "a line of its own"),
        ("lesson.en.md", "code-cell", "code-cel", "cel}", "write exactly"),
        ("tests/center.py", '"data"', '"date"', "date", "no variable date"),
        ("lesson.en.md", "{{ data }}", "{{ date }}", "date }}", "defines no date"),
        ("mistakes.toml", r"means = x.mean\(\)", "m = 0", "m = 0", "must replace one"),
        ("mistakes.toml", r"x.mean\(\)", "x.mean(", r'mean\("', "never closed"),
        ("mistakes.toml", 'en.hint = "Each', 'en.tip = "Each', "en.tip", "unknown field"),
        ("tests/center.py", r"\(points=0\)\ndef public", "\ndef public", "def public", "parenth"),
        ("tests/center.py", "def hidden", "def  public", "def  public", "defined twice"),
        ("tests/center.py", r"draw\(101", "drow(101", "drow", "NameError"),
        ("tests/center.py", r"draw\(102, \(1, 6\)\)", "draw(2, (1, 6))[0]", r"\[0\]", "as a tuple"),
        (
            "tests/center.py",
            r"\(1, 6\)\)",
            "(1, 6), spread=__import__('random').random())",
            "s=8",
            "Seed",
        ),
        ("tests/answer_1.py", "2, hidden=True", "2", "points=2", "must be hidden"),
    ],
)
def test_a_fault_is_reported_with_file_and_line(folder, file, old, new, line, cause):
    path = folder / file
    edit(path, old, new)
    number = next(n for n, x in enumerate(path.read_text().split("\n"), 1) if re.search(line, x))
    with pytest.raises(UserError, match=re.escape(f"{path}, line {number}: ") + f".*{cause}"):
        generated_files(Assignment(folder))


def test_a_forgotten_question_is_not_given_away(folder):
    edit(folder / "assignment.toml", r"\[questions.center\]\n.*\n.*\n", "")
    with pytest.raises(UserError, match="center is no question"):
        generated_files(Assignment(folder))
    (folder / "tests/center.py").unlink()
    edit(folder / "lesson.en.md", "{{ points center }}", "")
    with pytest.raises(UserError, match="would give it away"):
        generated_files(Assignment(folder))


@pytest.mark.slow
def test_verify_runs_the_lesson(folder):
    edit(folder / "lesson.en.md", r"check\(center\)", "check(centre)")
    edit(folder / "lesson.en.md", "    {{ center", "\t{{ center")
    line = (folder / "lesson.en.md").read_text().split("\n").index("check(centre)") + 1
    ((_, problems),) = verify(Assignment(folder))
    assert (
        f"lesson.en.md, line {line}: in the stub, `check(centre)` raises NameError" in problems[0]
    )


@pytest.mark.slow
def test_verify_lists_every_kind_of_problem(folder):
    edit(folder / "samples/samples.toml", 'loses.center = "all"', "score = 3")
    edit(folder / "lesson.en.md", "To centre", "`centered = x - means`. To centre")
    edit(folder / "tests/center.py", "points=0", "points=1")
    edit(folder / "tests/center.py", "points=8", "points=7")
    edit(folder / "mistakes.toml", r'"A\|C"', '"A|B"')
    with (folder / "mistakes.toml").open("a") as file:
        file.write('\n[twin]\nvariants.center = ["means = x.sum() / x.size"]\n')
    with (folder / "assignment.toml").open("a") as file:
        file.write('\n[equivalent]\n"center: centered = x" = "It is not."\n')
    done = run("verify", folder)
    assert (done.returncode, done.stdout.count("FAILED")) == (1, 5)
    for problem in (
        "down-the-columns gets 2",
        "twin in center is like overall-mean",
        "it fits the key",
        "students get this case's results",
        "twin has no `en` text",
        "holds the solution of center",
        "is not a mutant that keeps full marks",
    ):
        assert problem in done.stdout


@pytest.mark.slow
def test_tests_cut_down_to_the_worked_example_fail_and_show_why(tmp_path):
    folder = copy_lesson(tmp_path)
    only_the_example = "\nexpect = lambda env, name, *_, f=expect, **o: f(env, name, example({}))\n"
    examples = {
        "project": '"X", "W_q", "W_k", "W_v"',
        "attention_scores": '"Q", "K"',
        "scale_scores": '"scores", "d_k"',
        "softmax": '"scaled_scores"',
        "weighted_sum": '"attention_weights", "V"',
        "self_attention": '"X", "W_q", "W_k", "W_v"',
    }
    for name, variables in examples.items():
        with (folder / "tests" / f"{name}.py").open("a") as file:
            file.write(only_the_example.format(variables))
    for path in folder.glob("samples/*"):
        path.unlink()
    done = run("verify", folder)
    assert done.returncode == 1
    assert re.search(r"- powers = np.exp\(x - largest\)\s+\+ powers = np.exp\(x\)\n", done.stdout)
    assert "half-dk in scale_scores passes every input" in done.stdout


def test_the_leak_search_finds_each_kind_of_secret(grader):
    judge = grader.judge
    hidden = FunctionQuestion("q", {}, 1, probes=judge.key.hidden["softmax"][:1])
    files = {
        "solution": '"    powers=np.exp( x-largest )\\n",',
        "key": "answer_2 = 'C'\n",
        "input": questions_text({"q": hidden}),
        "mistake": "weights = softmax(softmax(scaled))",
        "explanation": LESSON.public.wording("scaling-sharpens", "nb").observation,
        "clean": 'answer_2 = ""\nscores = attention_scores(Q, K)',
    }
    assert {leak.split()[0] for leak in find_leaks(judge, files)} == set(files) - {"clean"}
