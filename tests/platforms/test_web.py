"""The site in Chromium, which can reach no host but the test's own."""

import json
import shutil
import tarfile

import nbformat
import pytest
from chromium import LAN_HOST, browser  # noqa: F401
from platforms.browsing import Tab, copy_site, serving
from platforms.common import FILE, POINTS, SCALED, UNSCALED, observation, package, tool
from platforms.own_lesson import READ_DATA, add_data, with_data
from support import LESSON, copy_lesson, edit, run, totals

from autograder.formats.lesson.assignment import Assignment, shipped_names
from autograder.formats.lesson.authoring.notebooks import notebook_text
from autograder.model.errors import UserError
from autograder.platforms.web import bytecode, pyodide

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("web")]  # Python is fetched once.
LAST_TERM_ONLY = """def softmax(x):
    out = np.zeros(x.shape)
    for i in range(len(x)):
        total = 0
        for j in range(x.shape[1]):
            total = np.exp(x[i, j])
        out[i] = np.exp(x[i]) / total
    return out"""


@pytest.fixture(scope="module")
def release(www, tmp_path_factory):
    """Laid out as Pyodide's release archive is, with NumPy and a package that nothing needs."""
    folder = tmp_path_factory.mktemp("release")
    python = shutil.copytree(www / "course/first/static/pyodide", folder / "pyodide")
    lock = json.loads((python / pyodide.LOCK).read_text())
    (python / lock["packages"].pop("comm")["file_name"]).unlink()
    for name in ("matplotlib", "scipy"):
        lock["packages"][name] = {"name": name, "file_name": f"{name}.whl", "depends": ["numpy"]}
        lock["packages"][name] |= {"imports": [name]}
        (python / f"{name}.whl").write_bytes(b"never loaded")
    (python / pyodide.LOCK).write_text(json.dumps(lock))
    with tarfile.open(folder / "pyodide.tar", "w") as archive:
        archive.add(python, "pyodide")
    return folder / "pyodide.tar"


@pytest.fixture
def student(browser, www):  # noqa: F811
    """A new browser profile, whose `base` is the server. Any other request fails the test."""
    with serving(www) as address, browser.new_context(reduced_motion="reduce") as context:
        address = address.replace("127.0.0.1", LAN_HOST)
        context.base, context.answered, asked = address, set(), set()
        context.on("request", lambda request: asked.add(request.url))
        yield context
    assert {x for x in asked if not x.startswith((address, "data:", "blob:"))} == context.answered


def play_cdn(context, folder):
    """Answer from this folder what is asked of Pyodide's CDN."""

    def answer(route):
        context.answered.add(route.request.url)
        name = route.request.url.rpartition("/")[2]
        route.fulfill(path=folder / name, headers={"Access-Control-Allow-Origin": "*"})

    context.route(f"**/pyodide/v{pyodide.VERSION}/full/*", answer)


NOT_COMPILED = """import os, sys, json.decoder
files = [x.__spec__.cached for x in list(sys.modules.values()) if "site-packages" in repr(x)]
lacking = [x for x in files if x and not os.path.exists(x)]
print(len(files) > 400, lacking, json.decoder.__file__.endswith(".pyc"))"""


def test_python_starts_from_bytecode_and_still_shows_a_librarys_lines(student):
    tab = Tab(student, f"{student.base}/course/first/")
    tab.run("import numpy")
    tab.wait_for(tab.run("answer_1 =", NOT_COMPILED), "True [] True")
    source = tab.run("answer_2 =", "import inspect; print(inspect.getsource(json.decoder.scanner))")
    tab.wait_for(source, "def py_make_scanner(context):")


def test_without_node_a_site_is_made_and_said_to_be_slower(release, tmp_path, monkeypatch):
    monkeypatch.setattr(bytecode.shutil, "which", lambda name: None)
    said = package("web", LESSON, tmp_path / "site", None, pyodide=release)
    assert "starts a few seconds later" in said[1] and "Node.js is not installed" in said[1]
    assert (tmp_path / "site/static/pyodide" / bytecode.STANDARD_LIBRARY).exists()


def test_from_the_first_check_to_a_grade(student, www, release, tmp_path):
    site = copy_site(www, "course/edited")
    tab = Tab(student, f"{student.base}/course/edited/")
    tab.run("import numpy")
    tab.run("def scale_scores", UNSCALED)
    tab.wait_for(tab.run("check(scale_scores)"), observation("divided-by-dk"))
    for topic in ("kept", "hand-in", "loop"):
        assert observation(f"web-help-{topic}") in tab.bar.inner_text()
    assert "matplotlib cannot be imported" in tab.bar.inner_text()

    # The search for a faulty line works in the browser. Its time is ample, so load is no matter.
    tab.run("answer_1 =", "import selfcheck; selfcheck.SEARCH_SECONDS = 60")
    tab.run("def softmax", LAST_TERM_ONLY)
    pointed = tab.run("check(softmax)")
    tab.wait_for(pointed, observation("suspect-line"))
    tab.wait_for(pointed, "total = np.exp(x[i, j])")

    tab.run("def scale_scores", SCALED)
    tab.wait_for(tab.run("check(scale_scores)"), "✓ scale_scores")
    tab.wait_for(tab.bar, observation("web-saved"))

    # A new edition brings its self-check and data to the next Python, and leaves the work alone.
    edition = add_data(copy_lesson(tmp_path))
    edit(edition / "lesson.en.md", "# Self-attention", "# Corrected: self-attention")
    edit(edition / "handout.py", r"\Z", '\nprint("second edition")\n')
    package("web", Assignment(edition), site, None, pyodide=release)
    endless = tab.run("check(softmax)", "while True:\n    print('looping')")
    tab.wait_for(endless, observation("web-too-much"))
    tab.wait_for(tab.bar, observation("web-busy"))
    tab.page.get_by_role("button", name="Stop Python").click()
    tab.wait_for(tab.bar, observation("web-stopped"))
    output = tab.run("while True", f"import selfcheck\n{READ_DATA}")
    tab.wait_for(output, "second edition intact: True.")
    tab.wait_for(tab.bar, observation("web-ready"))
    tab.wait_for(tab.bar, observation("web-saved"))

    # After a reload, Python has forgotten what the outputs show, and the site says so.
    assert SCALED in tab.reload()
    tab.told("new-edition")
    tab.wait_for(tab.cell("check(scale_scores)"), "✓ scale_scores")
    tab.told("stopped")
    output = tab.run("check(scale_scores)")
    tab.wait_for(output, "NameError")
    tab.press("run-above")
    tab.wait_for(output, "✓ scale_scores")
    tab.wait_for(tab.run("answer_3 =", "print(not_defined)"), "NameError")
    tab.press("run-above")
    tab.wait_for(tab.cell("not_defined"), "NameError")
    assert observation("web-not-run") not in tab.bar.inner_text()  # Now it is the student's slip.

    assert tab.download(tmp_path / "class/kari.ipynb") == FILE
    tab.page.close()
    done = run("grade", tmp_path / "class", "--out", tmp_path / "graded")
    assert done.returncode == 0, done.stderr
    assert totals(tmp_path / "graded") == {"kari": f"{POINTS['scale_scores']:g}"}


@pytest.mark.parametrize("name", shipped_names())
def test_a_solved_lesson_passes_its_checks(student, www, release, tmp_path, name):
    """The first lesson has had its own Python above. Here it gets the default, from the CDN."""
    lesson, by_default = Assignment.named(name), name == LESSON.name
    said = package("web", lesson, www / name, "nb", pyodide=None if by_default else release)
    assert ("outside hosts" in said[1]) == by_default
    assert not [line for line in said if "may not fit" in line]
    wheels = {path.name for path in (www / name).glob("static/pyodide/*")}
    assert wheels & {"matplotlib.whl", "scipy.whl"} == (set() if by_default else {"matplotlib.whl"})
    if by_default:
        play_cdn(student, www / "course/first/static/pyodide")
    solved = notebook_text(name, lesson.notebook("nb", solved=True))
    (www / name / f"files/{name}.ipynb").write_text(solved, "utf-8")

    tab = Tab(student, f"{student.base}/{name}")
    finished = tab.cell("progress()").locator(".jp-OutputArea-output")
    assert observation("web-help-kept", "nb") in tab.bar.inner_text()
    tab.menu("Run", "Run All Cells")
    finished.or_(tab.page.locator("[data-mime-type$='.stderr']")).first.wait_for(state="attached")
    tab.download(tmp_path / "ran.ipynb")
    ran = nbformat.read(tmp_path / "ran.ipynb", 4)
    outputs = [output for cell in ran.cells for output in cell.get("outputs", ())]
    assert [x for x in outputs if x.output_type == "error" or x.get("name") == "stderr"] == []
    count, shown = len(lesson.public.questions), [x for x in outputs if x.get("data")]
    assert f"{count} av {count} deler består" in shown[-1].data["text/plain"]
    assert ran.metadata.language_info.version == pyodide.PYTHON


def test_a_lesson_that_needs_what_pip_lacks_is_refused(tmp_path):
    tool("npm")
    lesson = with_data(tmp_path / "own")
    edit(lesson.folder / "lesson.en.md", "import numpy as np", "import numpy as np, matplotlib.cm")
    with pytest.raises(UserError, match="uses matplotlib.*--pyodide"):
        package("web", Assignment(lesson.folder), tmp_path / "out", None, self_contained=True)
    assert not (tmp_path / "out").exists()
