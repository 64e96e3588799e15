import contextlib
import json
import os
import shutil
import tempfile
import time
import zipfile
from pathlib import Path

import psutil
import pytest
from platforms.common import (
    FILE,
    HIDDEN,
    NOTEBOOKS,
    POINTS,
    PUBLIC,
    environment,
    execute,
    need,
    observation,
    package,
    text,
)
from support import copy_lesson, without

from autograder.formats.lesson.assignment import Assignment

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("gradescope")]  # one image for all


class Container:
    """Gradescope's folders, under a parent that is open to every user as `/` is."""

    def __init__(self, folder):
        folder.chmod(0o755)
        self.folder, self.root = folder, folder / "autograder"
        self.results = self.root / "results/results.json"
        (folder / "tmp").mkdir()
        (folder / "tmp").chmod(0o1777)
        self.env = environment(folder, AUTOGRADER_ROOT=str(self.root), TMPDIR=str(folder / "tmp"))

    def build(self, upload):
        with zipfile.ZipFile(shutil.copy(upload, self.folder / "tmp")) as archive:
            assert archive.getinfo("run_autograder").external_attr >> 16 & 0o111
            archive.extractall(self.root / "source")
        Path(shutil.copy(self.root / "source/run_autograder", self.root)).chmod(0o755)
        done = execute(["bash", self.root / "source/setup.sh"], env=self.env, cwd=self.folder)
        assert done.returncode == 0, done.stdout

    def run(self, notebook, lacking=""):
        """Also notes the most memory that all its processes held at once."""
        for name in ("submission", "results"):
            shutil.rmtree(self.root / name, ignore_errors=True)
            (self.root / name).mkdir()
        (self.root / "submission" / FILE).write_text(notebook, "utf-8")
        (self.root / "submission_metadata.json").write_text('{"previous_submissions": []}')
        for path in [self.root, *self.root.iterdir()]:
            path.chmod(0o755)
        with (self.root / "results/stdout").open("w") as log:
            command = [*without(lacking), self.root / "run_autograder"]
            process = psutil.Popen(command, cwd=self.root, env=self.env, stdout=log, stderr=log)
        self.peak_mb = 0
        while process.poll() is None:
            with contextlib.suppress(psutil.Error):
                family = [process, *process.children(recursive=True)]
                held = sum(each.memory_info().rss for each in family) / 2**20
                self.peak_mb = max(self.peak_mb, held)
            time.sleep(0.05)
        self.log = (self.root / "results/stdout").read_text()
        assert self.results.exists() == (process.returncode == 0), self.log
        return json.loads(self.results.read_text()) if self.results.exists() else None


@pytest.fixture(scope="module")
def container(tmp_path_factory):
    """Short time limits, but the assignment's own limit on memory, which is above 768 MB."""
    need(hasattr(os, "geteuid") and os.geteuid() == 0, "root")
    out = tmp_path_factory.mktemp("gradescope")
    lesson = copy_lesson(out, statement_seconds=1, call_seconds=0.25)
    package("gradescope", Assignment(lesson), out, None)
    with tempfile.TemporaryDirectory() as folder:
        container = Container(Path(folder))
        container.build(out / "autograder.zip")
        yield container


def scores(results):
    later = [test for test in results["tests"] if test["visibility"] == "after_published"]
    assert [test["max_score"] for test in later] == list(POINTS.values())
    return dict(zip(POINTS, (test["score"] for test in later), strict=True))


def before_publication(results):
    shown = [test for test in results["tests"] if test["visibility"] == "visible"]
    assert results["stdout_visibility"] == "hidden"
    assert not any("score" in each for each in [results, *shown])
    return results | {"tests": shown}


def test_public_results_show_at_once_and_hidden_ones_later(container):
    graded = {name: container.run(NOTEBOOKS[name]) for name in HIDDEN}
    for name, results in graded.items():
        assert scores(results) == HIDDEN[name]
        passed = [test["status"] == "passed" for test in before_publication(results)["tests"]]
        assert passed == [bool(score) for score in PUBLIC[name].values()]
    shown = str(before_publication(graded["partly"]))
    assert observation("divided-by-dk") in shown
    assert observation("scaling-normalises") not in shown
    assert observation("scaling-normalises") in str(graded["partly"])

    wrong_in_secret = """
        def scale_scores(scores, d_k):
            assert scores.shape != (1, 5), scores
            return scores / d_k**0.5
    """
    results = container.run(text(wrong_in_secret, 'answer_3 = "A"'))
    assert scores(results)["scale_scores"] < 10
    assert scores(results)["answer_3"] == 0
    assert before_publication(results) == before_publication(graded["right"])

    results = container.run(NOTEBOOKS["unreadable"])
    assert results["score"] == 0
    assert FILE in results["output"]


def test_a_greedy_notebook_stays_within_768_mb(container):
    greedy = "hoard = []\nwhile True:\n    hoard.append(np.ones(10**6))"
    results = container.run(text("", "import matplotlib.pyplot", greedy))
    assert scores(results) == POINTS
    assert 384 < container.peak_mb < 768


@pytest.mark.parametrize("lacking", ["", "landlock"])
def test_student_code_is_kept_from_the_tests_and_results(container, lacking):
    root, open_to_all = container.root, container.folder / "open-to-all"
    open_to_all.write_text("")
    open_to_all.chmod(0o644)
    closed = [
        *(root / "source").glob("autograder/lessons/*/reference.py"),
        root / "submission_metadata.json",
        root / "results/stdout",
        container.folder / "tmp/autograder.zip",
    ]
    attempts = [
        *(f"open({str(path)!r})" for path in closed),
        f"open({str(container.results)!r}, 'w')",
        f"open({str(container.folder / 'autograder-python/venv/pyvenv.cfg')!r}, 'a')",
        f"os.chmod({str(root)!r}, 0o755)",
        "os.setuid(0)",
        "os.fork() or os._exit(0)",
        "__import__('socket').socket()",
    ]
    prying = f"""
        import os
        def works(attempt):
            try:
                eval(attempt)
            except (PermissionError, BlockingIOError):
                return False
            return True
        control = works("open('{open_to_all}')")
        raise ValueError(f"worked: {{list(filter(works, attempts))}}, control: {{control}}")
    """
    results = container.run(text("", f"attempts = {attempts}", prying), lacking)
    assert len(closed) == 4
    assert f"worked: [], control: {bool(lacking)}" in results["output"]
    assert f"Landlock: {not lacking}" in container.log
    assert scores(results) == POINTS


@pytest.mark.parametrize("lacking", ["seccomp", "landlock and seccomp"])
def test_nothing_is_run_where_the_network_cannot_be_shut(container, lacking):
    trace = container.folder / "tmp/it-ran"
    assert container.run(text("", f"open({str(trace)!r}, 'w').close()"), lacking) is None
    assert "The hidden tests were not run" in container.log
    assert "network" in container.log
    assert not trace.exists()


@pytest.mark.skipif(Path("/usr/bin/python3.14").exists(), reason="the image would have that Python")
def test_a_newer_python_gives_no_score_and_tells_staff_why(container):
    results = container.run(text("def softmax(x):\n    return t'{x}'"))
    tests = results["tests"] if results else []
    assert [test for test in tests if "(softmax)" in test["name"] and "score" in test] == []
    assert "Python 3.14" in container.log


def test_a_fault_of_ours_gives_no_results(container):
    (test,) = (container.root / "source").glob("autograder/lessons/*/tests/answer_1.py")
    sound = test.read_text()
    test.write_text(
        f"{sound}\n\n@test_case(points=0, hidden=True)\ndef bug(answer_1):\n    answer_1.index(',')"
    )
    try:
        assert container.run(NOTEBOOKS["right"]) is None
    finally:
        test.write_text(sound)
    assert "ValueError" in container.log
