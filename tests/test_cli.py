"""`grade` and `demo`, run as an instructor would."""

import json
import subprocess
import sys
import zipfile

import pytest
from support import SAMPLES, rows, run, save, save_samples, solved, totals, without

COLUMNS = "student status total max_total project attention_scores scale_scores softmax"


def test_demo(tmp_path):
    done = run("demo", "--lang", "nb", cwd=tmp_path)
    out = tmp_path / "demo"
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.splitlines()[-1].endswith("index.html")
    assert " review demo " in done.stdout and " demo --written " in done.stdout
    filed = {name: str(each.score) for name, each in SAMPLES.items() if name.startswith("student")}
    assert totals(out) == {**filed, "cut-off-upload": ""}
    assert list(rows(out)["student-01"])[:8] == COLUMNS.split()
    record = json.loads((out / "results/student-03.json").read_text("utf-8"))
    assert (record["format"], record["status"]) == (1, "graded")
    assert record["questions"]["softmax"]["mistakes"] == ["wrong-axis"]
    assert "80 av 100 poeng" in (out / "feedback/student-03.html").read_text("utf-8")


@pytest.mark.slow
def test_the_written_demo_has_answers_to_mark(tmp_path):
    done = run("demo", "--written", cwd=tmp_path)
    assert (done.returncode, done.stderr) == (0, "")
    assert "43 students have no total" in done.stdout and " review demo-written " in done.stdout
    assert set(totals(tmp_path / "demo-written").values()) == {""}
    refused = run("review", cwd=tmp_path)
    assert (refused.returncode, "graded: holds no results" in refused.stderr) == (2, True)


@pytest.mark.slow
def test_grades_do_not_depend_on_jobs_or_confinement(tmp_path):
    expected = save_samples(tmp_path / "class", list(SAMPLES)[::30])
    ways = {"one": ["--jobs", 1], "three": ["--jobs", 3], "portable": ["--unconfined"]}
    marks = {}
    for out, options in ways.items():
        done = run("grade", "class", "--out", out, *options, cwd=tmp_path)
        assert (done.returncode, totals(tmp_path / out)) == (0, expected)
        assert ("unconfined" in done.stdout) == (out == "portable")
        records = [
            json.loads(path.read_bytes()) for path in sorted((tmp_path / out).glob("results/*"))
        ]
        assert {all(record["guards"].values()) for record in records} == {out != "portable"}
        marks[out] = [record["questions"] for record in records]
    assert marks["one"] == marks["three"] == marks["portable"]


def test_one_submission_gets_its_feedback_in_the_terminal(tmp_path):
    code = r"def softmax(x): raise ValueError('[red]x\x1b[2J\n::error::y ##[error]z')"
    done = run("grade", save(tmp_path / "kari.ipynb", solved(code, language="nb")), cwd=tmp_path)
    assert "80 av 100 poeng" in done.stdout
    assert "ValueError: [red]x [2J ::error::y ## [error]z" in done.stdout
    assert "Sammenkoblingen her er riktig" in done.stdout


def test_a_day_with_a_canvas_download(tmp_path):
    wrong = "def weighted_sum(w, V):\n    return w.T @ V"
    with zipfile.ZipFile(tmp_path / "submissions.zip", "w") as download:
        download.write(save(tmp_path / "a", solved()), "nordmannkari_4021_88_lab.ipynb")
        download.write(save(tmp_path / "b", solved(wrong)), "sætherbjørn_LATE_4022_89_lab.ipynb")
        download.writestr("lieola_4023_90_lab.ipynb", "%PDF-1.7")
    people = {4021: "Nordmann, Kari", 4022: "Sæther, Bjørn", 4023: "Lie, Ola", 4024: "Ås, Åse"}
    sheet = ["Student,ID,SIS Login ID,Section,Attention (55)", "    Points Possible,,,,10.00"]
    sheet += [f'"{name}",{number},user{number},ML,' for number, name in people.items()]
    (tmp_path / "gradebook.csv").write_text("\n".join(sheet), "utf-8")
    out, command = tmp_path / "graded", ["grade", "submissions.zip", "--roster", "gradebook.csv"]

    done = run(*command, cwd=tmp_path)
    assert (done.returncode, "Canvas download" in done.stdout) == (1, True)
    assert [(row["status"], row["total"], row["late"]) for row in rows(out).values()] == [
        ("graded", "100", "no"),
        ("graded", "90", "yes"),
        ("unreadable", "", "no"),
        ("missing", "", "no"),
    ]

    (out / "overrides.csv").write_text(
        "student;question;score;comment\n4022;weighted_sum;7,5;Close"
    )
    late = run("grade", save(tmp_path / "user4024.ipynb", solved()), cwd=tmp_path)
    assert late.returncode == 0
    assert "(2 unchanged)" in run(*command, cwd=tmp_path).stdout
    assert totals(out) == {"4021": "100", "4022": "97.5", "4023": "", "user4024": "100"}
    assert rows(out)["user4024"]["name"] == "Ås, Åse"

    assert run("grade", save(tmp_path / "4023.ipynb", solved(wrong)), cwd=tmp_path).returncode == 0
    again = run(*command, cwd=tmp_path)
    assert (again.returncode, "Kept the notebook" in again.stdout) == (0, True)

    assert run("export", "canvas", "--sheet", "gradebook.csv", cwd=tmp_path).returncode == 0
    upload = (out / "canvas-import.csv").read_text("utf-8-sig").splitlines()
    assert [line.rpartition(",")[2] for line in upload if "user" in line] == [
        "10.00",
        "9.75",
        "9.00",
        "10.00",
    ]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["grade", "nowhere"], "nowhere: cannot be read"),
        (["grade", "."], "no submissions"),
        (["grade"], "holds no results to regrade"),
        (["grade", ".", "--jobs", "0"], "--jobs"),
        (["grade", ".", "--lang", "sv"], "--lang"),
        (["grade", ".", "--assignment", "other"], "other is no assignment"),
        (["grade", ".", "--roster", "none.csv"], "none.csv"),
        (["grade", ".", "--colour"], "No such option"),
        (["grade", ".", "--id-column", "ID"], "Give --roster too"),
        (["drop", "kari"], "holds no results"),
        (["export", "canvas"], "holds no results"),
        (["verify", "nowhere"], "nowhere is no assignment"),
        (["mark"], "No such command"),
    ],
)
def test_a_wrong_path_or_option_gets_one_line(tmp_path, arguments, cause):
    done = run(*arguments, cwd=tmp_path)
    assert (done.returncode, len(done.stderr.splitlines())) == (2, 1)
    assert cause in done.stderr
    assert list(tmp_path.iterdir()) == []


@pytest.mark.skipif(sys.platform != "linux", reason="takes Landlock away with seccomp")
@pytest.mark.slow
def test_without_landlock_grade_stops_and_demo_goes_on(tmp_path):
    command = [*without("landlock"), sys.executable, "-m", "autograder"]
    save(tmp_path / "kari.ipynb", solved())
    options = {"cwd": tmp_path, "capture_output": True, "text": True}
    refused = subprocess.run([*command, "grade", "kari.ipynb"], **options)
    assert (refused.returncode, len(refused.stderr.splitlines())) == (2, 1)
    assert all(way in refused.stderr for way in ("Landlock", "github-staff", "--unconfined"))
    assert list(tmp_path.glob("graded/results/*")) == []
    demo = subprocess.run([*command, "demo"], **options)
    assert (demo.returncode, "ran unconfined" in demo.stdout) == (0, True)
    assert totals(tmp_path / "demo")["student-03"] == "80"


def test_help_imports_nothing_heavy():
    command = [sys.executable, "-X", "importtime", "-m", "autograder", "--help"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert "grade" in done.stdout
    names = ("typer", "numpy", "otter", "rich")
    assert [name for name in names if f" {name}\n" in done.stderr] == ["typer"]
