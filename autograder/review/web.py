"""What every page needs to know of the request that it answers."""

from urllib.parse import unquote

from flask import current_app, jsonify, request
from werkzeug.wrappers import Response

from autograder.review.desk import Desk

# `tab.js` sets both to the tab's id, a space and its marker's name, URL-encoded. All of a
# browser's tabs share the cookie, so it only serves for requests that the script does not make.
TAB_HEADER, TAB_COOKIE = "Autograder-Tab", "autograder-tab"


def desk() -> Desk:
    """Return the results folder that the app serves."""
    found: Desk = current_app.config["DESK"]
    return found


def tidy_name(name: str) -> str:
    """Return a marker's name with single spaces, and at most 60 characters long."""
    return " ".join(name.split())[:60]


def tab() -> tuple[str, str]:
    """Return the id of the tab that sent the request and its marker's name. Either may be ""."""
    signature = request.headers.get(TAB_HEADER) or request.cookies.get(TAB_COOKIE, "")
    id, _, name = unquote(signature).partition(" ")
    return id, tidy_name(name)


def marker() -> str:
    """Return the name that the request's tab signs with, or "" if none has been given."""
    return tab()[1]


def done(address: str = "", name: str = "") -> Response:
    """Return the reply to a saved form. `forms.js` then goes to `address`, or else reloads.

    With a `name`, the tab signs with that from then on.
    """
    return jsonify(address=address, name=name)
