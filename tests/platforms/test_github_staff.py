import base64
import json
import shutil
import subprocess
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, urlsplit

import pytest
from platforms.actions import Job
from platforms.common import FILE, HIDDEN, NOTEBOOKS, POINTS, commit, text, tool
from support import rows

pytestmark = pytest.mark.slow
TOKEN = "synthetic-token"
PRIVATE = {"github.event.repository.visibility": "private", "github.repository_owner": "uni"}


class Organisation(SimpleHTTPRequestHandler):
    """GitHub's list of repositories, and git's smart protocol, both behind the token."""

    def _reply(self, kind, body):
        self.send_response(200)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def _upload_pack(self, *options, request=b""):
        repository = f"{self.directory}/{self.path.split('/')[2]}"
        command = [tool("git"), "upload-pack", "--stateless-rpc", *options, repository]
        return subprocess.run(command, input=request, capture_output=True).stdout

    def do_GET(self):
        address, given = urlsplit(self.path), self.headers["Authorization"]
        login = base64.b64encode(f"x-access-token:{TOKEN}".encode()).decode()
        if address.path == "/orgs/uni/repos" and given == f"Bearer {TOKEN}":
            size, page = (int(parse_qs(address.query)[key][0]) for key in ("per_page", "page"))
            listed = self.server.listed[size * (page - 1) : size * page]
            self._reply("application/json", json.dumps(listed).encode())
        elif given == f"Basic {login}" and (refs := self._upload_pack("--advertise-refs")):
            heading = b"001e# service=git-upload-pack\n0000"
            self._reply("application/x-git-upload-pack-advertisement", heading + refs)
        else:
            self.send_error(404)

    def do_POST(self):
        request = self.rfile.read(int(self.headers["Content-Length"]))
        self._reply("application/x-git-upload-pack-result", self._upload_pack(request=request))


@pytest.fixture
def grade(tmp_path, shared, bare_python, packaged):
    def graded(files=None, context=(), variables=()):
        repository = commit(shutil.copytree(packaged("github-staff"), tmp_path / "staff"), files)
        job = Job(tmp_path / "runner", shared, bare_python)
        return job.run(repository, PRIVATE | dict(context), variables)

    return graded


@pytest.fixture
def grade_clones(grade, tmp_path):
    """Grades from an organisation on this machine, in which `names` follow a page of others."""
    handler = partial(Organisation, directory=tmp_path / "uni")
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        address = f"http://127.0.0.1:{server.server_port}"

        def graded(names, token=TOKEN):
            server.listed = [
                {"name": name, "full_name": f"uni/{name}", "clone_url": f"{address}/uni/{name}"}
                | {"is_template": name.endswith("template")}
                for name in [*(f"labour-{n}" for n in range(100)), *names]
            ]
            servers = dict.fromkeys(["GITHUB_API_URL", "GITHUB_SERVER_URL"], address)
            variables = servers | {"GITHUB_REPOSITORY": "uni/lab-staff", "no_proxy": "127.0.0.1"}
            context = {"inputs.prefix": "Lab", "secrets.STUDENT_REPOS_TOKEN": token}
            return grade(context=context, variables=variables)

        yield graded
        server.shutdown()


def scores(row):
    return {name: float(row[name]) for name in POINTS}


def test_committed_submissions_get_the_hidden_tests(grade):
    files = {f"submissions/{name}.ipynb": content for name, content in NOTEBOOKS.items()}
    files["submissions/##[error]own.ipynb"] = ""
    files["roster.csv"] = "id,name\nabsent,Synthetic Student\n"
    files["overrides.csv"] = "student,question,score,comment\nabsent,total,7,\n"
    job = grade(files)
    table = rows(job.artifacts / "graded")
    assert {name: scores(table[name]) for name in HIDDEN} == HIDDEN
    assert (table["unreadable"]["status"], table["unreadable"]["total"]) == ("unreadable", "")
    assert (table["absent"]["status"], table["absent"]["total"]) == ("missing", "7")
    assert (job.artifacts / "graded/index.html").exists()
    assert job.failed
    assert job.commands == []


def test_cloned_repositories_are_graded_and_never_see_the_token(grade_clones, packaged, tmp_path):
    secrets = [
        "/proc/self/environ",
        "/proc/1/environ",
        str(tmp_path / "runner/workspace/README.md"),
    ]
    prying = f"""
        import os
        for path in {secrets}:
            try:
                answer_2 = open(path).read()
            except PermissionError:
                pass
        if {TOKEN!r} in str(os.environ):
            answer_2 = "seen"
    """
    kari = shutil.copytree(packaged("github"), tmp_path / "uni/lab-kari")
    commit(kari, {FILE: text("", prying)})
    commit(tmp_path / "uni/lab-ola-n", {FILE: NOTEBOOKS["partly"]})
    job = grade_clones(["lab-kari", "lab-ola-n", "lab-staff", "lab-template"])
    assert not job.failed, job.log
    table = rows(job.artifacts / "graded")
    assert list(table) == ["kari", "ola-n"]
    assert [scores(row) for row in table.values()] == [HIDDEN["right"], HIDDEN["partly"]]
    config = (job.temp / "submissions/kari/.git/config").read_text()
    assert TOKEN not in job.log + config
    assert "Authorization" not in config


@pytest.mark.parametrize(
    ("names", "token", "cause"),
    [
        (["lab-kari"], "", "STUDENT_REPOS_TOKEN"),
        (["lab-kari"], "expired", "cannot be listed"),
        (["lab-gone"], TOKEN, "could not be cloned"),
        ([], TOKEN, "has this prefix"),
    ],
)
def test_nothing_is_graded_unless_all_is_cloned(grade_clones, names, token, cause):
    job = grade_clones(names, token)
    assert job.failed
    assert cause in job.log
    assert not job.artifacts.exists()


@pytest.mark.parametrize("visibility", ["public", "internal", ""])
def test_only_a_private_repository_runs(grade, visibility):
    files = {"submissions/kari.ipynb": NOTEBOOKS["right"]}
    job = grade(files, {"github.event.repository.visibility": visibility})
    assert job.failed
    assert "Make it private" in job.log
    assert not job.workspace.exists()
    assert not job.artifacts.exists()


def test_the_first_push_has_nothing_to_grade(grade):
    job = grade()
    assert not job.failed
    assert "Nothing to grade" in job.log
