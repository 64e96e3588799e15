"""What every page needs to know of the request that it answers."""

from datetime import datetime
from urllib.parse import unquote

from flask import current_app, jsonify, request
from werkzeug.wrappers import Response

from autograder.review.desk import Desk

# `forms.js` sets both to the tab's name, URL-encoded. A cookie is shared by all of a browser's
# tabs, so it is only the default for a new tab, and for requests that the script does not make.
NAME_HEADER, NAME_COOKIE = "Autograder-Name", "autograder-name"


def desk() -> Desk:
    """Return the results folder that the app serves."""
    found: Desk = current_app.config["DESK"]
    return found


def tidy_name(name: str) -> str:
    """Return a marker's name with single spaces, and at most 60 characters long."""
    return " ".join(name.split())[:60]


def marker() -> str:
    """Return the name given in the tab that sent the request, or "" if none has been given."""
    return tidy_name(
        unquote(request.headers.get(NAME_HEADER) or request.cookies.get(NAME_COOKIE, ""))
    )


def now() -> str:
    """Return the local time in ISO 8601, for signing a mark or an override."""
    return datetime.now().astimezone().isoformat(timespec="seconds")


def done(address: str = "", name: str = "") -> Response:
    """Return the reply to a saved form. `forms.js` then goes to `address`, or else reloads.

    With a `name`, the tab signs with that from then on.
    """
    return jsonify(address=address, name=name)
