"""Who may use the app: a browser on this machine that has been given the token."""

import secrets

from flask import Flask, abort, redirect, request
from werkzeug.wrappers import Response

HOSTS = ["127.0.0.1", "localhost"]  # at any port, as `ssh -L` may forward another
HEADERS = {
    # Only our own files run, so a script would be dead even if it got past `rendering.py`.
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src data:; "
        "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "Cache-Control": "no-store",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
NO_TOKEN = "Open the whole address that `autograder review` printed. It is new after each start."


def guard(app: Flask, token: str) -> None:
    """Make the app refuse every request that lacks the token, or that comes from another site.

    The token comes once in the address, and is then kept in a cookie.
    """
    app.config["TRUSTED_HOSTS"] = HOSTS

    def is_token(text: str) -> bool:
        return secrets.compare_digest(text.encode(errors="replace"), token.encode())

    @app.before_request
    def admit() -> Response | None:
        own = f"http://{request.host}"  # Reading it refuses a host that is not trusted.
        if request.headers.get("Origin", own if request.method == "GET" else "") != own:
            abort(403, "This request came from another site.")
        cookie = f"autograder-{request.host.rpartition(':')[2]}"  # All ports share cookies.
        if request.method == "GET" and is_token(request.args.get("token", "")):
            response = redirect("/")
            response.set_cookie(cookie, token, httponly=True, samesite="Lax")
            return response
        if not is_token(request.cookies.get(cookie, "")):
            abort(403, NO_TOKEN)
        return None

    @app.after_request
    def restrict(response: Response) -> Response:
        response.headers.update(HEADERS)
        return response
