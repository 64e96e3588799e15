"""From Otter's zip and a download to the results folder, through the real command line."""

import subprocess
import sys
import zipfile

import nbformat
import pytest
from homework import exception_test, ok_test, save_notebook, write_homework, zipped
from support import rows, run, totals

from autograder.formats.otter.assignment import OtterAssignment
from autograder.formats.otter.hand_ins import OtterHandouts
from autograder.gradebook.opening import open_gradebook
from autograder.gradebook.people.settling import let_count
from autograder.intake.batch import read_one
from autograder.model.assignment import Scale
from autograder.model.errors import UserError

HIDDEN = {"code": ">>> mean_price < 987654\nTrue", "hidden": True}
TESTS = {
    "q1": ok_test("q1", ">>> mean_price > 0\nTrue", ">>> mean_price\n4.0", HIDDEN),
    "q2": ok_test(
        "q2", ">>> cheapest\n'tea'", ">>> len(cheapest)\n3", points=1.5, all_or_nothing=True
    ),
    "q3": exception_test("q3", "@test_case(points=0.5)\ndef test(count):\n    assert count == 2"),
}
FILES = {"prices.csv": "tea,3\ncake,5"}
READ = "prices = {n: int(p) for n, p in (line.split(',') for line in open('prices.csv'))}"
RIGHT = [READ, "mean_price = sum(prices.values()) / 2", "cheapest, count = 'tea', len(prices)"]


@pytest.fixture
def package(tmp_path):
    return zipped(write_homework(tmp_path / "autograder", TESTS, FILES, assignment_name="hw1"))


@pytest.mark.slow
def test_a_class_is_graded_reported_and_regraded(tmp_path, package):
    download, out = tmp_path / "download", tmp_path / "graded"
    save_notebook(download / "testkari_4021_501_hw1.ipynb", *RIGHT)
    for name in "demoola_4022_502", "provenora_4023_503":
        save_notebook(download / f"{name}_hw1.ipynb", READ, "mean_price = prices['<b>']", RIGHT[2])
    save_notebook(download / "annenper_4024_504_hw2.ipynb", *RIGHT, assignment_name="hw2")
    ignored = "cheapest = 'pie'", {"tags": ["otter_ignore"]}
    own = {"q1": {"name": "q1", "points": 99, "suites": [{"cases": [{"code": ">>> 1\n1"}]}]}}
    cells = READ, "mean_price = 1e9", RIGHT[2], ignored
    save_notebook(download / "jukspia_4025_505_hw1.ipynb", *cells, tests=own, OK_FORMAT=True)
    done = run("grade", zipped(download), "--assignment", package, "--out", out)
    expected = {"4021": "3", "4022": "2", "4023": "2", "4024": "", "4025": "2.333333"}
    assert (totals(out), done.returncode) == (expected, 1), done.stderr
    assert rows(out)["4024"]["status"] == "wrong-assignment"
    page, overview = (
        (out / name).read_text("utf-8") for name in ("feedback/4022.html", "index.html")
    )
    assert page.index("KeyError: &#x27;&lt;b&gt;&#x27;") < page.index("Failed example")
    assert "q1 - 3 (hidden): failed" in page and "987654" not in page and "<b>'" not in page
    assert "<b>75%</b> fail q1 - 2" in overview and "<b>2 students</b>: <code>KeyError" in overview
    assert "Got: 1000000000.0" in overview

    assert "(4 unchanged)" in run("grade", download.with_suffix(".zip"), "--out", out).stdout
    config = {"assignment_name": "hw1", "points_possible": 30, "show_hidden": True}
    zipped(write_homework(tmp_path / "autograder", TESTS, FILES, **config))
    (out / "overrides.csv").write_text("student,question,score\n4023,q1,0.5\n")
    assert "Regraded 4 stored" in run("grade", "--out", out).stdout
    assert totals(out) == expected | {"4021": "30", "4022": "20", "4023": "25", "4025": "23.333333"}
    assert "987654" in (out / "feedback/4022.html").read_text("utf-8")
    assert run("export", "canvas-feedback", out, "--out", tmp_path / "back.zip").returncode == 0


@pytest.mark.slow
def test_a_students_own_files_are_there_also_in_a_regrade(tmp_path, package):
    folder = tmp_path / "kari"
    save_notebook(
        folder / "hw1.ipynb", READ, "from mine import *", "count = int(open('d/n').read())"
    )
    (folder / "d").mkdir()
    texts = {"mine.py": "mean_price, cheapest = 4.0, 'tea'", "d/n": "2", "prices.csv": "<broken>"}
    for name, text in texts.items():
        (folder / name).write_text(text)
    out = tmp_path / "graded"
    run("grade", zipped(folder), "--assignment", package, "--out", out, "--layout", "student")
    assert totals(out) == {"kari": "3"}
    assert "Regraded 1 stored" in run("grade", "--out", out, "--time-limit", 9).stdout
    assert totals(out) == {"kari": "3"}
    assert "Regraded" not in run("grade", "--out", out).stdout


@pytest.mark.slow
def test_thirds_add_up_to_a_pass_and_are_exported(tmp_path):
    cases = ">>> count\n2", ">>> count\n3", ">>> count\n4"
    tests = {name: ok_test(name, *cases, points=0.7) for name in ("q1", "q2", "q3")}
    folder = write_homework(tmp_path / "hw", tests, FILES, score_threshold=0.3333333)
    path, out = save_notebook(tmp_path / "kari.ipynb", *RIGHT), tmp_path / "out"
    run("grade", path, "--assignment", folder, "--out", out)
    assert totals(out) == {"kari": "2.1"}
    assert "Wrote 1 grade" in run("export", "otter", out).stdout


@pytest.mark.slow
def test_a_file_that_a_person_picks_keeps_the_students_other_files(tmp_path, package):
    folder, out = tmp_path / "kari", tmp_path / "graded"
    save_notebook(folder / "first.ipynb", *RIGHT[:2])
    save_notebook(folder / "second.ipynb", *RIGHT[:2], "from mine import cheapest, count")
    (folder / "mine.py").write_text("cheapest, count = 'tea', 2")
    run("grade", folder, "--assignment", package, "--out", out, "--layout", "student")
    with open_gradebook(out) as book:
        (attempt,) = book.counting_attempts()
        assert attempt.status == "ambiguous"
        let_count(book, attempt, max(name for name in attempt.files if name.endswith(".ipynb")))
    run("grade", "--out", out)
    assert totals(out) == {"kari": "3"}


@pytest.mark.slow
def test_two_assignments_without_names_do_not_share_a_folder(tmp_path):
    path, out = save_notebook(tmp_path / "kari.ipynb", *RIGHT), tmp_path / "graded"
    first = write_homework(tmp_path / "first", TESTS, FILES)
    other = write_homework(tmp_path / "other", {"q1": ok_test("q1", ">>> slope\n2")})
    assert run("grade", path, "--assignment", first, "--out", out).returncode == 0
    assert run("grade", path, "--assignment", zipped(first), "--out", out).returncode == 0
    refused = run("grade", path, "--assignment", other, "--out", out)
    assert refused.returncode == 2 and "--out" in refused.stderr and totals(out) == {"kari": "3"}
    assert read_one(path, OtterHandouts(OtterAssignment(other))).status == "wrong-assignment"


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"grade_from_log": True}, "uses grade_from_log"),
        ({"plugins": [{"otter.plugins.builtin.RateLimiting": {}}]}, "plugins.*RateLimiting"),
        ({"lang": "r"}, "in R"),
        ({"seed": "one"}, "otter_config.json cannot be read"),
        ({"tests": {"q1": "OK_FORMAT = True\ntest = {"}}, "q1.py cannot be loaded: SyntaxError"),
        ({"tests": {"q1": TESTS["q1"], "q2": TESTS["q1"]}}, 'the name "q1" is taken'),
    ],
)
def test_what_cannot_be_run_is_refused_by_name(tmp_path, change, words):
    with pytest.raises(UserError, match=words):
        _ = OtterAssignment(write_homework(tmp_path, **{"tests": TESTS} | change)).public


@pytest.mark.parametrize("content", [b"not a zip", None])
def test_a_file_that_is_not_otters_zip_makes_no_folder(tmp_path, content):
    path = save_notebook(tmp_path / "class/kari.ipynb", *RIGHT)
    package = zipped(path.parent)
    package.write_bytes(content or package.read_bytes())
    done = run("grade", path, "--assignment", package, "--out", tmp_path / "graded")
    assert done.returncode == 2 and "autograder.zip" in done.stderr
    assert not (tmp_path / "graded").exists()


@pytest.mark.parametrize(
    ("scale", "scores", "total"),
    [
        (Scale(), [1 / 3, 2 / 3, 0.5], 1.5),
        (Scale(out_of=10), [1, 0.5, 0], 5),
        (Scale(threshold=0.5), [1, 0.5, 0], 3),
        (Scale(2, 0.6), [1, 0.5, 0], 0),
        (Scale(2, 0.6), [1, 0.8, 0], 2),
    ],
)
def test_the_total_is_scaled_as_otter_scales_it(scale, scores, total):
    assert scale.total(scores, [1, 1, 1]) == total


SOURCE = [
    (
        "raw",
        "# ASSIGNMENT CONFIG\nname: hw1\ngenerate: true\nfiles: [prices.csv]\nrun_tests: false",
    ),
    ("code", "import numpy as np\n" + READ),
    ("raw", "# BEGIN QUESTION\nname: q1\npoints: 2"),
    ("raw", "# BEGIN SOLUTION"),
    ("code", "mean = np.mean(list(prices.values())) # SOLUTION"),
    ("raw", "# END SOLUTION"),
    ("raw", "# BEGIN TESTS"),
    ("code", "mean > 0"),
    ("code", "# HIDDEN\nassert mean == 4"),
    ("raw", "# END TESTS"),
    ("raw", "# END QUESTION"),
]


@pytest.mark.slow
def test_verify_compares_with_stock_otter_on_what_otter_assign_wrote(tmp_path):
    new = {"raw": nbformat.v4.new_raw_cell, "code": nbformat.v4.new_code_cell}
    cells = [new[kind](source) for kind, source in SOURCE]
    cells[7].outputs = [nbformat.v4.new_output("execute_result", {"text/plain": "True"})]
    kernel = {"kernelspec": {"name": "python3", "language": "python", "display_name": "Python"}}
    nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata=kernel), tmp_path / "hw1.ipynb")
    (tmp_path / "prices.csv").write_text(FILES["prices.csv"])
    subprocess.run(
        [sys.executable, "-m", "otter", "assign", "hw1.ipynb", "dist"], cwd=tmp_path, check=True
    )
    (package,), solved = (
        tmp_path.glob("dist/autograder/*.zip"),
        tmp_path / "dist/autograder/hw1.ipynb",
    )
    done = run("verify", package, solved)
    assert done.returncode == 0 and "for how NumPy 2 prints: q1 - 1\n" in done.stdout, done.stdout

    with zipfile.ZipFile(package, "a") as archive:
        archive.writestr(
            "tests/q2.py", ok_test("q2", ">>> import os\n>>> os.path.isdir('tests')\nTrue")
        )
    done = run("verify", package, solved)
    assert done.returncode == 1
    assert "q2 - 1: passes in Otter, and fails here: Got: False" in done.stdout
