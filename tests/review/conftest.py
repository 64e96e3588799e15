"""Fixtures for the tests that use the app in real Chromium."""

import shutil

import pytest
from chromium import browser  # noqa: F401
from course import Course
from written_support import ANSWERS, QuickServer, grade_class, handed_in, press

# A move to another answer is cancelled if it is slow. So that no test depends on the machine's
# load, its time runs out only when a test calls `timeOut()`, or has called `useRealTime()`.
MANUAL_TIMEOUTS = """{
  const real = AbortSignal.timeout, pending = [];
  AbortSignal.timeout = () => (pending.push(new AbortController()), pending.at(-1).signal);
  window.timeOut = () => pending.splice(0).forEach((each) => each.abort());
  window.useRealTime = () => void (AbortSignal.timeout = real);
}"""


@pytest.fixture(scope="session")
def graded(tmp_path_factory):
    """A folder with the graded class of `ANSWERS`, to be copied. Only `why` is left to mark."""
    course = Course(tmp_path_factory.mktemp("review"))
    grade_class(course, {f"{name}.ipynb": handed_in(why) for name, why in ANSWERS.items()})
    course.override("*,picture,0")
    return course.folder


@pytest.fixture
def serve(course):
    """`serve()` starts the app on the course's results."""
    servers = []

    def serve():
        servers.append(QuickServer(course))
        return servers[-1]

    yield serve
    for server in servers:
        server.stop()


@pytest.fixture
def server(graded, course, serve):
    """The app on a copy of the `graded` class."""
    shutil.copytree(graded, course.folder, dirs_exist_ok=True)
    return serve()


@pytest.fixture
def enter(browser):  # noqa: F811
    """`enter(server, name)` signs a new browser in. A dialog or a script's error fails the test.

    A test that expects a dialog first removes `page.on_dialog` from the page's listeners.
    """
    contexts, faults = [], []

    def watch(page):
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on_dialog = lambda dialog: (faults.append(dialog.type), dialog.dismiss())
        page.on("dialog", page.on_dialog)

    def enter(server, name):
        contexts.append(browser.new_context())
        contexts[-1].on("page", watch)
        contexts[-1].add_init_script(MANUAL_TIMEOUTS)
        page = contexts[-1].new_page()
        page.goto(server.address)
        page.get_by_label("Your name").fill(name)
        press(page, "Enter", leaves=True)
        return page

    yield enter
    for context in contexts:
        context.close()
    assert faults == []
