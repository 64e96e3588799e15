"""The web app: its pages, its errors, and the server."""

import getpass
import secrets
import socket
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import jinja2
from flask import Flask, jsonify, make_response, render_template, request
from waitress.server import create_server
from werkzeug.exceptions import HTTPException
from werkzeug.wrappers import Response

from autograder.gradebook.store import to_json
from autograder.model.errors import UserError
from autograder.reports.pages import environment
from autograder.review import marking_page, questions_page, student_page
from autograder.review.desk import Desk
from autograder.review.guard import guard
from autograder.review.rendering import markdown, render_cells
from autograder.review.web import MARKER, done, marker

PORT = 8642  # The same at each start, so that a page which is open finds the app again.


def _problem(error: Exception) -> tuple[Response | str, int]:
    """For our script as JSON, and otherwise as a page."""
    text, code = str(error), 422
    if isinstance(error, HTTPException):
        text, code = error.description or error.name, error.code or 400
    if request.method != "GET":
        return jsonify(problem=text), code
    if code in (400, 403):  # Not admitted, so the style would be refused too.
        return Response(text, mimetype="text/plain"), code
    return render_template("problem.html", problem=text), code


def _ask_for_name() -> Response | str | None:
    """Every mark is signed, so a marker says who they are first."""
    if marker() or request.endpoint in ("static", "base_style", "set_name"):
        return None
    if request.method != "GET":
        raise UserError("Reload the page, and say who you are.")
    return _name_page()


def _name_page() -> str:
    login = ""
    with suppress(OSError, KeyError):
        login = getpass.getuser()
    return render_template("name.html", suggested=marker() or login)


def _set_name() -> Response | str:
    if request.method == "GET":
        return _name_page()
    if not (name := " ".join(request.form["name"].split())[:60]):
        raise UserError("Type your name.")
    response = make_response(done("" if not marker() else "/"))
    response.set_cookie(MARKER, name, max_age=365 * 86400, httponly=True, samesite="Lax")
    return response


def create_app(desk: Desk, token: str) -> Flask:
    app = Flask(__name__)
    app.config.update(DESK=desk, MAX_CONTENT_LENGTH=2**20)
    app.jinja_options = {"undefined": jinja2.StrictUndefined, "trim_blocks": True}
    shared = environment()
    assert shared.loader and app.jinja_loader
    app.jinja_env.loader = jinja2.ChoiceLoader([app.jinja_loader, shared.loader])
    app.jinja_env.filters.update(
        shared.filters, markdown=markdown, cells=render_cells, json=to_json
    )
    guard(app, token)
    app.before_request(_ask_for_name)
    for kind in (UserError, HTTPException):
        app.register_error_handler(kind, _problem)
    app.add_url_rule("/name", "set_name", _set_name, methods=["GET", "POST"])
    for page in (questions_page, marking_page, student_page):
        app.register_blueprint(page.routes)

    @app.get("/base.css")
    def base_style() -> Response:
        return Response(render_template("base.css"), mimetype="text/css")

    @app.context_processor
    def on_every_page() -> dict[str, Any]:
        return {"marker": marker(), "desk": desk}

    return app


def _listen(port: int | None) -> socket.socket:
    try:
        return socket.create_server(("127.0.0.1", PORT if port is None else port))
    except OSError as error:
        if port is None:
            return _listen(0)
        raise UserError(f"Port {port} cannot be used: {error.strerror}.") from None


def serve(
    out: Path, port: int | None, grade: Callable[[], None], started: Callable[[str], None]
) -> str:
    """Until Ctrl-C. `started` gets the address. Returns why files are out of date, if they are."""
    desk, token, listening = Desk(out, grade), secrets.token_urlsafe(24), _listen(port)
    server = create_server(create_app(desk, token), sockets=[listening], threads=8)
    desk.refresher.start()
    with suppress(KeyboardInterrupt):
        started(f"http://127.0.0.1:{listening.getsockname()[1]}/?token={token}")
        server.run()
    server.close()
    desk.refresher.finish()
    return desk.refresher.problem
