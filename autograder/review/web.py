"""What every page needs of the request that it answers."""

from datetime import datetime

from flask import current_app, jsonify, request
from werkzeug.wrappers import Response

from autograder.review.desk import Desk

MARKER = "autograder-marker"  # the cookie with the marker's name


def desk() -> Desk:
    found: Desk = current_app.config["DESK"]
    return found


def marker() -> str:
    return request.cookies.get(MARKER, "")


def now() -> str:
    return datetime.now().astimezone().isoformat(timespec="seconds")


def done(address: str = "") -> Response:
    """The answer to a form, which `forms.js` has sent: go to this address, or else reload."""
    return jsonify(address=address)
