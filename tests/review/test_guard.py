"""Who is let in. `test_browser.py` tries the same from a real browser."""

import pytest
from gradebook_support import grade, record
from written_support import HERE, Marker


@pytest.fixture
def ada(course):
    grade(course.out, record("kari"))
    return Marker(course)


def addresses(app):
    """Every route, with each of its methods."""
    values = {"question": "why", "key": "blank", "action": "add", "filename": "base.css"}
    for rule in app.url_map.iter_rules():
        for method in rule.methods - {"HEAD", "OPTIONS"}:
            yield method, rule.build({name: values[name] for name in rule.arguments})[1]


def test_no_route_answers_without_the_token(ada):
    stranger = ada.app.test_client()
    stranger.set_cookie("autograder-localhost", "guess")
    for method, address in addresses(ada.app):
        response = stranger.open(f"{address}?token=gjæt", method=method, headers={"Origin": HERE})
        assert (response.status_code, "kari" in response.text) == (403, False), address


@pytest.mark.parametrize("origin", ["http://localhost:9", "https://localhost", "null", ""])
def test_no_route_answers_another_origin(ada, origin):
    for method, address in addresses(ada.app):
        if origin or method == "POST":
            headers = {"Origin": origin} if origin else {}
            assert ada.client.open(address, method=method, headers=headers).status_code == 403


@pytest.mark.parametrize("host", ["example.org", "localhost.example.org", "127.0.0.1.example.org"])
def test_another_host_is_refused_even_with_the_token(ada, host):
    response = ada.app.test_client().get("/?token=secret", headers={"Host": host})
    assert (response.status_code, "Set-Cookie" in response.headers) == (400, False)


def test_the_token_leaves_the_address_and_is_out_of_a_scripts_reach(ada):
    response = ada.app.test_client().get("/?token=secret")
    assert (response.location, "HttpOnly" in response.headers["Set-Cookie"]) == ("/", True)
    assert "kari" in ada.get("/students")
