"""A synthetic class with written answers, and the review app on its results."""

import html
import json
import re
import shutil
import subprocess
import threading
from urllib.parse import urlsplit

from playwright.sync_api import expect
from support import COMMAND
from werkzeug.serving import make_server

from autograder.formats.lesson.assignment import Assignment
from autograder.formats.lesson.assignment.samples import Sample
from autograder.formats.lesson.authoring.notebooks import notebook_text
from autograder.formats.lesson.authoring.written_class import LESSON as FOLDER
from autograder.gradebook.marking.marks import Marking
from autograder.review.app import create_app
from autograder.review.desk import Desk

# It has `scale` (4 points, automatic), `why` (4, with items of 2, 1, 1) and `picture` (2).
WRITTEN = Assignment(FOLDER)
RIGHT = "def scale(scores, d):\n    return scores / np.sqrt(d)"
WRONG = "def scale(scores, d):\n    return scores / d"
ANSWERS = {"kari": r"It is $\frac{1}{\sqrt{d}}$.", "ola": "It is faster.", "per": "It is faster."}
HERE = "http://localhost"


def tree(why=None, picture=None, code=RIGHT):
    """The handout with these answers, each a text or a list of cells."""
    notebook = WRITTEN.sample_notebook(Sample(0, code, blank=True))
    data = json.loads(notebook_text(WRITTEN.name, notebook))
    for name, answer in {"why": why, "picture": picture}.items():
        at = next(i for i, x in enumerate(data["cells"]) if f"name: {name}" in "".join(x["source"]))
        if answer is not None:
            data["cells"][at + 1 : at + 2] = [text(answer)] if isinstance(answer, str) else answer
    return data


def handed_in(*answers, **named):
    return json.dumps(tree(*answers, **named))


def text(source, **more):
    return {"cell_type": "markdown", "metadata": {}, "source": source, **more}


def code(source, *outputs):
    shown = [{"output_type": "display_data", "metadata": {}, "data": each} for each in outputs]
    return {"cell_type": "code", "metadata": {}, "source": source, "outputs": shown}


def block(prompt, *answer):
    """A written question as Otter hands it out. The answer's cells may be given as texts."""
    cells = [text(each) if isinstance(each, str) else each for each in answer]
    return [text(f"<!-- BEGIN QUESTION -->\n\n{prompt}"), *cells, text("<!-- END QUESTION -->")]


def grade_class(course, files, *options):
    course.write({f"class/{name}": data for name, data in files.items()})
    return course.grade("class", "--assignment", FOLDER, *options)


def copy_written(parent):
    return shutil.copytree(FOLDER, parent / "lesson")


class Marker:
    """Someone who uses the app without a browser, sending what its pages would."""

    def __init__(self, course, name="Ada", app=None):
        self.name = name
        self.app = app or create_app(Desk(course.out, course.grade), "secret")
        self.client = self.app.test_client()
        self.client.get("/?token=secret")
        self.post("/name", name=name)

    def get(self, address):
        response = self.client.get(address, follow_redirects=True)
        assert response.status_code == 200, response.text
        return response.text

    def post(self, address, **form):
        """Returns why it was refused, or ""."""
        response = self.client.post(address, data=form, headers={"Origin": HERE})
        return response.json.get("problem", "")

    def page_of(self, student):
        return self.get(f"/student?id={student}")

    def total(self, student):
        return re.search(r'id="total">(.*?)<', self.page_of(student))[1]

    def answer_of(self, student, question):
        return re.search(rf'"(/mark/{question}/answer/\w+)"', self.page_of(student))[1]

    def send(self, address, seen=None, **decision):
        if seen is None:
            seen = int(field(self.get(address), "data-seen"))
        sent = {"decision": decision, "seen": seen}
        return self.client.post(address, json=sent, headers={"Origin": HERE})

    def mark(self, student, question, **decision):
        response = self.send(self.answer_of(student, question), **decision)
        assert response.status_code == 200, response.text

    def on_student(self, student, action, **form):
        state = field(self.page_of(student), 'name="state" value')
        return self.post(f"/student/{action}?id={student}", state=state, **form)

    def item(self, question, number):
        """A rubric item, as its form says that it was."""
        listed = self.get(f"/mark/{question}/all")
        page = self.get(re.search(r'"(/mark/\w+/answer/\w+)"', listed)[1])
        return field(page.partition(f'id="edit-{number}"')[2], 'name="seen" value')


def field(page, name):
    return html.unescape(re.search(rf'{name}="(.*?)"', page)[1])


def words(page):
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", page)).split())


class Server:
    """The real `autograder review`, in a process of its own."""

    def __init__(self, out, port=0, *options):
        command = [*COMMAND, "review", str(out), "--port", str(port), *options]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8")
        self.address = next(x.strip() for x in self.process.stdout if x.startswith("http"))
        self.port = urlsplit(self.address).port
        self.root = f"http://127.0.0.1:{self.port}"

    def stop(self, kill=False):
        """Returns the exit code."""
        self.process.kill() if kill else self.process.terminate()
        self.process.communicate(timeout=60)
        return self.process.returncode


class QuickServer:
    """The app in a thread of the test's own process, which starts far sooner than `Server`."""

    def __init__(self, course):
        self.app = create_app(Desk(course.out, course.grade), "secret")
        self._server = make_server("127.0.0.1", 0, self.app, threaded=True)
        self.root = f"http://127.0.0.1:{self._server.port}"
        self.address = f"{self.root}/?token=secret"
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()

    def stop(self):
        self._server.shutdown()
        self._server.server_close()


def stored_marks(course, question="why"):
    """Return every stored mark of the question, oldest first."""
    marks = Marking(course.out / "gradebook.sqlite", up_to=0).newer_marks()
    return [mark for mark in marks if mark.question == question]


def press(page, *keys, leaves=False):
    """Press keys in Chromium. With `leaves`, wait for the page that the last one leads to."""
    for key in keys[: -1 if leaves else None]:
        page.keyboard.press(key)
    if leaves:
        with page.expect_navigation():
            page.keyboard.press(keys[-1])


def reload(page):
    """Reload with F5. Headless Chromium only passes the key to the page, so do the rest too."""
    page.keyboard.press("F5")
    page.reload()


def follow(control):
    """Click a link or a button, and wait for the page that it leads to."""
    with control.page.expect_navigation():
        control.click()


def open_answer(page, server, student, question="why"):
    page.goto(f"{server.root}/student?id={student}")
    follow(page.locator(f"#q-{question}").get_by_text("Open the answer"))


def saved(page, points):
    """Wait until the marking page says that a mark with these points is saved."""
    expect(page.locator("#points")).to_have_text(points)
    expect(page.locator("#status")).to_have_text("Saved")
