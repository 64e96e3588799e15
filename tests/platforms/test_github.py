import base64
import json
import re
import shutil

import pytest
from markdown_it import MarkdownIt
from platforms.actions import Job
from platforms.common import FILE, NOTEBOOKS, POINTS, PUBLIC, UNSCALED, commit, observation, text

pytestmark = pytest.mark.slow


@pytest.fixture
def job(tmp_path, shared, bare_python):
    return Job(tmp_path / "runner", shared, bare_python)


@pytest.fixture
def push(job, packaged, tmp_path):
    def pushed(files, **options):
        repository = shutil.copytree(packaged("github"), tmp_path / "repository")
        job.run(commit(repository, files), **options)
        assert job.outputs["result"], job.log
        return json.loads(base64.b64decode(job.outputs["result"])), job.summary.read_text("utf-8")

    return pushed


def scores(result):
    return {test["name"]: test["score"] for test in result["tests"]}


@pytest.mark.parametrize(
    ("name", "hint"),
    [("right", "check-marked-later"), ("partly", "divided-by-dk"), ("endless", "timeout")],
)
def test_a_push_gets_points_and_hints(job, push, name, hint):
    result, summary = push({FILE: NOTEBOOKS[name]})
    total = sum(PUBLIC[name].values())
    assert scores(result) == PUBLIC[name]
    assert job.failed == (name != "right")
    assert (result["status"], result["max_score"]) == ("fail" if job.failed else "pass", 100)
    assert f"{total} of 100 points" in summary
    assert "provisional" in summary
    assert observation(hint) in summary
    assert job.commands == [
        f"::notice title=Autograding complete::Points {total}/100",
        f'::notice title=Autograding report::{{"totalPoints":{total},"maxPoints":100}}',
    ]


def test_an_unreadable_notebook_gets_the_reason(job, push):
    result, summary = push({FILE: NOTEBOOKS["unreadable"]})
    assert job.failed
    assert (result["status"], set(scores(result).values())) == ("error", {0})
    assert FILE in result["tests"][0]["message"]
    assert "Not graded" in summary
    assert FILE in summary


def test_feedback_follows_the_notebook_beside_the_untouched_handout(push):
    result, summary = push({"mitt-arbeid.ipynb": text(UNSCALED, language="nb")})
    assert scores(result) == PUBLIC["partly"]
    assert "90 av 100 poeng" in summary
    assert observation("divided-by-dk", "nb") in summary


def test_a_notebook_cannot_steer_the_runner(job, push):
    loud = "\n::error::own\n\n# own [own](x) <img src=x> ` ##[error]own\r::warning::own"
    files = [str(job.summary), str(job.folder / "output.txt"), str(job.workspace / "new")]
    cells = [
        f"import os\nprint({loud!r})\nos.write(1, {loud.encode()!r})",
        *(f"open({name!r}, 'a').write('written=1')" for name in files),
        "assert not [name for name in os.environ if name.startswith('GITHUB_')]",
    ]
    raising = f"def scale_scores(scores, d_k):\n    raise ValueError({loud!r})"
    shadows = dict.fromkeys(["pip.py", "venv.py", "json.py"], "raise SystemExit('::error::own')")
    result, summary = push({FILE: text(raising, *cells), **shadows})
    assert scores(result) == PUBLIC["partly"]
    assert "::error::own" in job.log
    assert [line for line in job.commands if not line.startswith("::notice title=Auto")] == []
    assert summary.count("PermissionError") == len(files)
    assert "AssertionError" not in summary
    assert not (job.workspace / "new").exists()
    tags = set(re.findall(r"<(\w+)", MarkdownIt().render(summary)))
    assert tags == {"h2", "h3", "p", "br", "code"}


def test_a_runner_without_landlock_runs_nothing_and_gives_no_score(job, push):
    mark = job.folder / "ran"
    result, summary = push({FILE: text("", f"open({str(mark)!r}, 'w')")}, lacking="landlock")
    assert job.failed
    assert not mark.exists()
    assert (result["status"], result["max_score"], job.commands) == ("error", 0, [])
    assert observation("platform-unconfined") in summary
    assert list(scores(result)) == list(POINTS)
