import json
import re
import shutil
import tarfile

import pytest
from filelock import FileLock
from platforms.common import (
    FILE,
    NOTEBOOKS,
    POINTS,
    PUBLIC,
    commit,
    environment,
    execute,
    observation,
)
from support import without

pytestmark = pytest.mark.slow
GIVEN = {
    "CLASSROOM": "ml-h26",
    "ASSIGNMENT": "attention",
    "ASSIGNMENT_TYPE": "individual",
    "OWNER": "karin",
    "USERNAME": "karin",
    "SUBMISSION_TAG": "submit/2026-10-05T09-15-02Z-0a1b2c3",
    "COMMIT_URL": "https://example.com/commit",
    "RELEASE_URL": "https://example.com/release",
    "REVIEW_URL": "https://example.com/review",
}


@pytest.fixture
def bundle(packaged, tmp_path):
    archive = shutil.make_archive(tmp_path / "bundle", "gztar", packaged("classroom50"))
    assert (tmp_path / "bundle.tar.gz").stat().st_size < 10 * 2**20
    with tarfile.open(archive) as packed:
        assert "./tests.json" not in packed.getnames()
    return shutil.copytree(packaged("classroom50"), tmp_path / "bundle")


@pytest.fixture
def submit(bundle, tmp_path, shared, bare_python):
    """The first to come installs from nothing, and the others find the environment there."""

    def submitted(files, lacking=""):
        checkout = commit(tmp_path / "checkout", {".classroom50.yaml": "classroom: ml-h26"} | files)
        env = environment(tmp_path, RUNNER_TEMP=str(shared), **GIVEN)
        command = [*without(lacking), bare_python / "python", bundle / "autograder.py"]
        with FileLock(shared / "classroom50.lock"):
            return execute(command, cwd=checkout, env=env), checkout

    return submitted


def valid_scores(done, checkout):
    assert done.returncode == 0, done.stdout
    result = json.loads((checkout / "result.json").read_text())
    tests = result.pop("tests")
    assert re.fullmatch(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ", result.pop("datetime"))
    assert {type(each[key]) for each in [result, *tests] for key in ("score", "max-score")} == {int}
    assert result == {
        "schema": "classroom50/result/v1",
        "classroom": "ml-h26",
        "assignment": "attention",
        "assignment_type": "individual",
        "owner": "karin",
        "submission": GIVEN["SUBMISSION_TAG"],
        **{name: f"https://example.com/{name}" for name in ("commit", "release", "review")},
        "score": sum(test["score"] for test in tests),
        "max-score": 100,
    }
    assert {test["test-name"]: test["max-score"] for test in tests} == POINTS
    assert all(test["passed"] is (test["score"] == test["max-score"]) for test in tests)
    return {test["test-name"]: test["score"] for test in tests}


@pytest.mark.parametrize(
    ("name", "hint"),
    [("right", "platform-provisional"), ("partly", "divided-by-dk"), ("endless", "timeout")],
)
def test_a_submission_gets_a_valid_result_on_python_3_14(submit, shared, name, hint):
    done, checkout = submit({FILE: NOTEBOOKS[name], "pip.py": "raise SystemExit(9)"})
    assert valid_scores(done, checkout) == PUBLIC[name]
    assert observation(hint) in (checkout / "release-body.md").read_text("utf-8")
    assert (shared / "autograder-python/lib/python3.14").is_dir()


@pytest.mark.parametrize(
    ("files", "reason"),
    [({FILE: NOTEBOOKS["unreadable"]}, FILE), ({}, observation("missing"))],
    ids=["unreadable", "missing"],
)
def test_a_broken_or_missing_notebook_gets_a_zero_and_the_reason(submit, files, reason):
    done, checkout = submit(files)
    assert set(valid_scores(done, checkout).values()) == {0}
    assert reason in (checkout / "release-body.md").read_text("utf-8")


def test_a_committed_link_is_not_written_through(submit, tmp_path):
    (tmp_path / "checkout").mkdir()
    for name in ("result.json", "release-body.md"):
        (tmp_path / "checkout" / name).symlink_to(tmp_path / "elsewhere")
    assert set(valid_scores(*submit({})).values()) == {0}
    assert not (tmp_path / "elsewhere").exists()


@pytest.mark.parametrize("fault", ["seccomp", "damaged bundle"])
def test_a_fault_of_ours_gives_no_score(submit, bundle, fault):
    if fault == "damaged bundle":
        (bundle / "engine/questions.json").write_text("[")
    done, checkout = submit({FILE: NOTEBOOKS["right"]}, lacking=fault)
    assert done.returncode != 0
    assert ("cannot run notebooks safely" if fault == "seccomp" else "JSON") in done.stdout
    assert not (checkout / "result.json").exists()
