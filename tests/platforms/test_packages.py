"""What the packages hold, and how they are written."""

import base64
import contextlib
import importlib.metadata
import importlib.util
import io
import re
import shutil
import sys
import tarfile
import tomllib
import zipfile
from typing import get_args

import pytest
from packaging.requirements import Requirement
from platforms.common import commit, environment, execute, package, tool
from platforms.own_lesson import with_data
from support import ANYWHERE, LESSON, ROOT, edit, rows, run

from autograder.cli import Platform
from autograder.files.zips import zipped
from autograder.formats.lesson.assignment import Assignment, shipped_names
from autograder.formats.lesson.authoring.leaks import find_leaks
from autograder.formats.lesson.authoring.notebooks import notebook_text
from autograder.formats.lesson.authoring.scaffold import scaffold
from autograder.formats.lesson.authoring.selfcheck import with_data_decompressed
from autograder.formats.lesson.judging.hidden_judge import HiddenJudge
from autograder.model.errors import UserError
from autograder.model.notebook import Cell, Notebook
from autograder.platforms.packages import open_lesson
from autograder.platforms.parts import PackageSource
from autograder.platforms.web.lite import application
from autograder.platforms.writing import under


def contents(folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def unpacked(files):
    """Every file's text, down through archives of any name, and through Base64."""
    texts = {}
    for name, data in files.items():
        inner = {}
        if zipfile.is_zipfile(io.BytesIO(data)):
            with zipfile.ZipFile(io.BytesIO(data)) as archive:
                inner = {each: archive.read(each) for each in archive.namelist()}
        elif data and tarfile.is_tarfile(io.BytesIO(data)):
            with tarfile.open(fileobj=io.BytesIO(data)) as archive:
                inner = {x.name: archive.extractfile(x).read() for x in archive if x.isfile()}
        else:
            # Data, fonts and pictures may hold text.
            texts[name] = with_data_decompressed(data.decode(errors="ignore"))
            if name.endswith(".ipynb"):
                encoded = re.findall(rb"[A-Za-z0-9+/]{200,}=*", data)
                inner = {f"base64-{n}": base64.b64decode(x) for n, x in enumerate(encoded)}
        texts |= unpacked({f"{name}/{each}": content for each, content in inner.items()})
    return texts


@pytest.fixture
def own(tmp_path):
    """An author's assignment, in one language."""
    scaffold(tmp_path / "own")
    return Assignment(tmp_path / "own")


@pytest.mark.slow
@pytest.mark.parametrize("shipped", shipped_names())
def test_students_get_nothing_secret(tmp_path, shipped):
    assignment = Assignment.named(shipped)
    for platform in ("github", "classroom50", "web", "colab"):
        package(platform, assignment, tmp_path / platform, None)
    # JupyterLite's own 20 MB are built without the assignment.
    stock = under("web", application()).items()
    texts = unpacked(dict(contents(tmp_path).items() - stock))
    assert f"colab/{shipped}.ipynb/base64-0/selfcheck.py" in texts
    assert any(re.fullmatch(r"web/.*\.whl/.*/selfcheck\.py", name) for name in texts)
    assert find_leaks(HiddenJudge(assignment), texts) == []
    private = ("/lessons/", "/authoring/", "/assignment/", "/tests/", "reference.py")
    assert [name for name in texts if any(part in name for part in private)] == []
    answers = [each for parent in assignment.lineage for each in parent.mistakes.answers.values()]
    misconceptions = [name for each in answers for name in each]
    assert misconceptions
    assert [name for name in misconceptions if any(name in each for each in texts.values())] == []


@pytest.mark.parametrize("secret", ["reference.py", "mistakes.toml"])
def test_the_search_finds_a_leak_in_a_nested_archive(packaged, grader, tmp_path, secret):
    (tmp_path / "inner").mkdir()
    (tmp_path / "inner/a.bin").write_bytes(zipped({"b": (LESSON.folder / secret).read_bytes()}))
    planted = shutil.copytree(packaged("github"), tmp_path / "planted")
    shutil.make_archive(planted / ".autograder/data", "gztar", tmp_path / "inner")
    leaks = find_leaks(grader.judge, unpacked(contents(planted)))
    assert {leak.split()[0] for leak in leaks} == {".autograder/data.tar.gz/./a.bin/b"}


@pytest.mark.parametrize("platform", ["colab", pytest.param("web", marks=pytest.mark.slow)])
def test_the_search_finds_a_leak_in_what_a_lesson_packs(own, tmp_path, monkeypatch, platform):
    handout, planted = PackageSource.handout, {"data/x": (own.folder / "reference.py").read_bytes()}
    monkeypatch.setattr(PackageSource, "handout", lambda *given: handout(*given) | planted)
    package(platform, own, tmp_path / "out", None)
    leaks = find_leaks(HiddenJudge(own), unpacked(contents(tmp_path / "out")))
    packed = {"colab": r"own\.ipynb/base64-0/data/x ", "web": r".*\.whl/.*/data/x "}[platform]
    assert any(re.match(packed, leak) for leak in leaks)


@pytest.mark.parametrize("where", ["github", "github-staff", "this repository"])
def test_workflows_pass_actionlint_and_zizmor(packaged, tmp_path, where):
    folder = ROOT if where == "this repository" else packaged(where)
    workflows = sorted(folder.glob(".github/workflows/*.y*ml"))
    assert workflows
    for command in (
        [tool("actionlint"), "-shellcheck", tool("shellcheck")],
        [tool("zizmor"), "--offline", "--strict-collection", "--cache-dir", tmp_path],
    ):
        done = execute([*command, *workflows], cwd=tmp_path)
        assert done.returncode == 0, done.stdout


def test_gradescope_scripts_pass_shellcheck():
    scripts = [ROOT / "autograder/platforms/gradescope" / x for x in ("setup.sh", "run_autograder")]
    done = execute([tool("shellcheck"), *scripts])
    assert done.returncode == 0, done.stdout


def test_the_pins_meet_the_projects_requirements(packaged):
    lines = (packaged("github-staff") / ".autograder/requirements.txt").read_text().split()
    pins = dict(line.split("==") for line in lines)
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    for wanted in map(Requirement, project["dependencies"]):
        assert pins[wanted.name.lower()] in wanted.specifier


@pytest.mark.slow
def test_a_wheel_gives_the_same_bytes_as_the_checkout(tmp_path):
    env = environment(tmp_path, PYTHONHASHSEED="1")
    pip = [sys.executable, "-m", "pip", "install", "--no-deps", "--target", tmp_path / "site", ROOT]
    if not importlib.util.find_spec("pip"):
        pip[0] = tool("python3.14")
    done = execute(pip, env=env)
    assert done.returncode == 0, done.stdout
    script = f"""if True:
        import pathlib
        from autograder.formats.lesson import assignment
        from autograder.platforms.packages import open_lesson, package
        assert "site" in assignment.SHIPPED.parts
        lesson = open_lesson("self-attention")
        for name in {get_args(Platform)}:
            package(name, lesson, pathlib.Path("wheel", name), "nb")
    """
    env["PYTHONPATH"] = str(tmp_path / "site")
    done = execute([sys.executable, "-c", script], cwd=tmp_path, env=env)
    assert done.returncode == 0, done.stdout
    for each in get_args(Platform):
        package(each, LESSON, tmp_path / "checkout" / each, "nb")
    made = contents(tmp_path / "checkout")
    assert {name for name, _ in contents(tmp_path / "wheel").items() ^ made.items()} == set()
    assert "Åpne" in made["github/README.md"].decode()
    assert "Skriv koden din her" in made["github/self-attention.ipynb"].decode()


@pytest.mark.slow
def test_an_assignment_is_carried_with_those_that_it_extends(own, tmp_path):
    child = shutil.copytree(own.folder, tmp_path / "elsewhere/child")
    shutil.copytree(own.folder, tmp_path / "elsewhere/base")
    edit(child / "assignment.toml", "imports = .*", 'extends = "base"\nimports = ["scipy", "json"]')
    (child / "reference.py").write_text('answer_1 = "B"\n')
    (child / "mistakes.toml").unlink()
    done = run("package", "github-staff", "--assignment", child, "--out", tmp_path / "staff")
    assert done.returncode == 0, done.stderr
    package("otter", Assignment(child), tmp_path / "otter", None)
    shutil.rmtree(tmp_path / "elsewhere")

    program, notebook = tmp_path / "staff/.autograder", tmp_path / "kari.ipynb"
    assert (
        f"scipy=={importlib.metadata.version('scipy')}\n"
        in (program / "requirements.txt").read_text()
    )
    notebook.write_text(notebook_text(own.name, own.notebook("en", solved=True)), "utf-8")
    lesson, env = program / "autograder/lessons/graded.assignment", environment(tmp_path)
    grade = [sys.executable, "-I", program, "grade", notebook, "--assignment", lesson]
    done = execute(grade, cwd=tmp_path, env=env)
    assert done.returncode == 0, done.stdout
    assert rows(tmp_path / "graded")["kari"]["total"] == "10"
    done = execute([tool("otter"), "run", notebook], cwd=tmp_path / "otter", env=env)
    assert "Total Score: 10.000 / 10.000" in done.stdout


def test_an_assignment_in_one_language_has_no_other(own, tmp_path):
    with pytest.raises(UserError, match="written in en only"):
        package("github", own, tmp_path / "out", "nb")
    assert not (tmp_path / "out").exists()


def test_an_import_that_is_not_installed_cannot_be_pinned(own, tmp_path):
    edit(own.folder / "assignment.toml", "matplotlib", "not_installed")
    with pytest.raises(UserError, match="import not_installed"):
        package("classroom50", Assignment(own.folder), tmp_path / "out", None)


def test_packaging_again_replaces_our_files_and_keeps_the_others(own, tmp_path):
    out = commit(tmp_path / "out", {"notes.txt": "mine"})
    package("github", own, out, None)
    edit(own.folder / "assignment.toml", 'name = "own"', 'name = "renamed"')
    package("github", Assignment(own.folder), out, None)
    assert [path.name for path in out.glob("*.ipynb")] == ["renamed.ipynb"]
    assert "renamed.ipynb" in (out / "README.md").read_text()
    assert (out / "notes.txt").read_text() == "mine"


@pytest.mark.parametrize(
    ("earlier", "platform", "changed"),
    [
        (None, "github", "README.md"),
        (None, "otter", "autograder.zip"),
        (None, "otter", ".autograder-package.json"),
        ("github", "github", "own.ipynb"),
        ("github-staff", "github", "notes.txt"),
        ("gradescope", "otter", "notes.txt"),
    ],
)
def test_nobody_elses_file_is_overwritten(own, tmp_path, earlier, platform, changed):
    out = tmp_path / "out"
    out.mkdir()
    if earlier:
        package(earlier, own, out, None)
    (out / changed).write_text("mine")
    before = contents(out)
    with pytest.raises(UserError, match="another --out"):
        package(platform, own, out, None)
    assert contents(out) == before


def test_an_otter_zip_is_refused_where_only_lessons_go(tmp_path):
    (archive,) = ROOT.glob("tests/released/0.2.0/otter/*.zip")
    done = run("package", "gradescope", "--assignment", archive, "--out", tmp_path / "out")
    assert (done.returncode, "only a lesson can be packaged" in done.stderr) == (2, True)
    assert not (tmp_path / "out").exists()


def test_the_staff_workflow_names_the_folder_that_is_carried(packaged):
    workflow = (packaged("github-staff") / ".github/workflows/grade.yml").read_text()
    folder = re.search(r"--assignment (\S+)", workflow)[1]
    assert (packaged("github-staff") / folder / "assignment.toml").is_file()


def test_the_public_run_on_gradescope_gets_the_data_files(tmp_path):
    assignment = open_lesson(str(with_data(tmp_path / "own").folder))
    notebook = assignment.packaging().solution("en")
    reads = Cell("code", "open('rows.jsonl')\nopen('absent.txt')")
    with contextlib.closing(assignment.grader(assignment.folder, ANYWHERE)) as grader:
        public = assignment.packaging().public_grader(grader)
        notes = public.grade(Notebook((*notebook.cells, reads), "en")).notes
    assert [note.values["line"] for note in notes] == ["2"]
