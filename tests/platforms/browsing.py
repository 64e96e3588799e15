"""A plain web server, and what a student does on a lesson's site."""

import contextlib
import functools
import http.server
import re
import threading

from playwright.sync_api import expect

PATIENCE = 180_000  # ms; other tests share the cores


class Server(http.server.ThreadingHTTPServer):
    request_queue_size = 128

    def handle_error(self, *args):
        """A page that is closed leaves its requests unread."""


class Handler(http.server.SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def end_headers(self):
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, *args):
        pass


@contextlib.contextmanager
def serving(folder):
    """Gives the folder's address."""
    handler = functools.partial(Handler, directory=folder)
    with Server(("127.0.0.1", 0), handler) as server:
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
        index = next(n for n, source in enumerate(self.code()) if code in source)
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

    def code(self):
        self.page.wait_for_selector("#lesson-download:enabled")
        return self.page.evaluate(
            """() => [...jupyterapp.shell.currentWidget.model.cells]
                .filter((cell) => cell.type === "code").map((cell) => cell.sharedModel.source)"""
        )

    def download(self, path):
        with self.page.expect_download() as started:
            self.page.click("#lesson-download")
        started.value.save_as(path)
        return started.value.suggested_filename
