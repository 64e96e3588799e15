"""A plain web server, and what a student does on a lesson's site."""

import contextlib
import functools
import http.server
import re
import threading

from playwright.sync_api import expect

PATIENCE = 180_000  # ms; other tests share the cores


class QuietHandler(http.server.SimpleHTTPRequestHandler):
    def end_headers(self):
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, *args):
        pass


@contextlib.contextmanager
def serving(folder):
    """Gives the folder's address."""
    handler = functools.partial(QuietHandler, directory=folder)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


class Tab:
    """A lesson's site, open in a browser."""

    def __init__(self, context, address):
        self.page = context.new_page()
        self.page.set_default_timeout(PATIENCE)
        self.page.goto(address, wait_until="commit")
        self.cells = self.page.locator(".jp-Notebook .jp-CodeCell")
        self.bar = self.page.locator("#lesson")

    def wait_for(self, locator, text):
        expect(locator).to_contain_text(text, timeout=PATIENCE)

    def cell(self, code):
        """The first one that holds this code, scrolled to as a student would."""
        self.page.wait_for_selector("#lesson-download:enabled")
        index = self.page.evaluate(
            """(code) => [...jupyterapp.shell.currentWidget.model.cells]
                .filter((cell) => cell.type === "code")
                .findIndex((cell) => cell.sharedModel.source.includes(code))""",
            code,
        )
        assert index >= 0, f"no cell holds {code}"
        self.cells.nth(index).scroll_into_view_if_needed()
        return self.cells.nth(index)

    def run(self, code, typed=None):
        """Run the cell that holds this code, with `typed` in its place. Returns its output."""
        cell = self.cell(code)
        cell.locator(".cm-content").click()
        if typed:
            self.page.keyboard.press("ControlOrMeta+a")
            self.page.keyboard.insert_text(typed)
        self.page.keyboard.press("Shift+Enter")
        return cell.locator(".jp-OutputArea")

    def menu(self, name, item):
        self.page.get_by_role("menuitem", name=name, exact=True).click()
        self.page.get_by_role("menuitem", name=re.compile(f"^{item}")).first.click()

    def download(self, path):
        with self.page.expect_download() as started:
            self.page.click("#lesson-download")
        started.value.save_as(path)
        return started.value.suggested_filename
