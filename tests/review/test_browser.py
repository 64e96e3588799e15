"""The real command, in real Chromium."""

import http.server
import shutil
import socket
import threading

import psutil
import pytest
from playwright.sync_api import expect
from support import wait_for
from written_support import (
    ANSWERS,
    WRONG,
    Marker,
    Server,
    code,
    grade_class,
    handed_in,
    open_answer,
    press,
    reload,
    saved,
    stored_marks,
    text,
)

from autograder.gradebook.opening import open_gradebook

pytestmark = pytest.mark.slow


@pytest.fixture
def start(graded, course):
    shutil.copytree(graded, course.folder, dirs_exist_ok=True)
    servers = []

    def start(port=0):
        servers.append(Server(course.out, port, "--unconfined"))
        return servers[-1]

    yield start
    for server in servers:
        if server.process.poll() is None:
            server.stop(kill=True)


def test_marking_by_keyboard_while_another_run_holds_the_folder(course, start, enter):
    server = start()
    page = enter(server, "Åse Ødegård")
    with open_gradebook(course.out):
        with page.expect_navigation():
            page.locator("#why").get_by_role("link", name="Mark").click()
        for _ in range(2):
            assert not any(name in page.inner_text("main") + page.url for name in ANSWERS)
            if page.locator("#shared").count():
                press(page, "f", "2", "m")
                page.keyboard.type("Of 1 or 2 things?")
                saved(page, "1")
                expect(page.locator("#signed")).to_contain_text("Åse Ødegård, 20")
            else:
                assert page.locator("#answer mfrac msqrt").bounding_box()["height"] > 5
                press(page, "1", "2", "3", "2")
            press(page, "Enter", leaves=True)
        expect(page.locator("#finished")).to_be_visible()
    wait_for(lambda: course.totals == {"kari": "7", "ola": "5", "per": "5"})
    wait_for(lambda: "Of 1 or 2 things?" in course.page("feedback/per.html"))
    open_answer(page, server, "kari")
    press(page, "n", "s", "3", ",", "5", "Tab")
    saved(page, "3.5")
    expect(page.locator("#names a")).to_be_visible()
    assert (server.stop(), course.totals["kari"]) == (0, "7.5")
    assert not list(course.out.glob("*sqlite-*"))


def test_two_markers_on_one_answer(start, enter):
    server = start()
    ada, bo = enter(server, "Ada"), enter(server, "Bo")
    for page in (ada, bo):
        open_answer(page, server, "kari")
    expect(bo.locator("#busy")).to_contain_text("Ada has this answer open")
    press(ada, "f")
    saved(ada, "4")
    press(bo, "1")
    expect(bo.locator("#conflict")).to_be_visible()
    press(bo, "2", "Enter", "Enter")  # A quick marker has not looked up yet.
    reload(ada)
    expect(ada.locator("#points")).to_have_text("4")
    expect(bo.locator("#signed")).to_contain_text("Ada")
    expect(bo.locator("#points")).to_have_text("4")
    bo.get_by_text("Use mine instead").click()
    saved(bo, "3")
    press(ada, "0")
    ada.get_by_text("Keep theirs").click()
    press(ada, "Enter", leaves=True)
    press(ada, "b", leaves=True)
    expect(ada.locator("#points")).to_have_text("3")
    expect(ada.locator("#signed")).to_contain_text("Bo")
    expect(ada.locator(".earlier")).to_contain_text("4 from Ada")


def test_a_changed_rubric_item_rescores_everyone_who_has_it(course, start, enter):
    server = start()
    page = enter(server, "Ada")
    open_answer(page, server, "ola")
    press(page, "a", *"Mentions speed", "Tab", *"0.5", "Enter", leaves=True)
    press(page, "4", "Enter", leaves=True)
    press(page, "1", "4", "e")
    saved(page, "2.5")
    points = page.locator("#edit-4").get_by_label("Points")
    points.fill("many")
    press(page, "Enter")
    expect(page.locator("#edit-4 .refusal")).to_contain_text("must be a number")
    points.fill("1.5")
    press(page, "Enter", leaves=True)
    expect(page.locator("#points")).to_have_text("3.5")
    assert (server.stop(), course.totals) == (0, {"kari": "7.5", "ola": "5.5", "per": "5.5"})


def test_nothing_is_lost_on_a_reload_or_a_kill(start, enter):
    server = start()
    page = enter(server, "Ada")
    open_answer(page, server, "kari")
    page.route("**/answer/*", lambda x: x.fallback() if x.request.method == "GET" else None)
    press(page, "1", "m", *"Nice")  # These never reach the app.
    page.unroute_all(behavior="ignoreErrors")
    reload(page)
    expect(page.locator("#points")).to_have_text("2")
    expect(page.locator("#message")).to_have_value("Nice")
    server.stop(kill=True)
    press(page, "Escape", "2")
    expect(page.locator("#trouble")).to_contain_text("does not answer")
    again, other = start(server.port), page.context.new_page()
    assert other.goto(server.address).status == 403
    other.goto(again.address)
    saved(page, "3")
    open_answer(other, again, "kari")
    expect(other.locator("#points")).to_have_text("3")
    expect(other.locator("#message")).to_have_value("Nice")


def test_keys_pressed_while_the_app_is_down_stay_with_the_answer_on_screen(course, start, enter):
    server = start()
    Marker(course, "Bo").mark("ola", "why", score=3)
    page = enter(server, "Ada")
    open_answer(page, server, "kari")
    address = page.url
    server.stop(kill=True)
    press(page, "2")
    expect(page.locator("#trouble")).to_contain_text("does not answer")
    press(page, "ArrowRight", "0", "Enter", "m", *"For Kari")
    page.context.new_page().goto(start(server.port).address)
    saved(page, "0")
    assert page.url == address
    marks = [(x.marker, x.decision.score, x.decision.message) for x in stored_marks(course)]
    assert marks == [("Bo", 3, ""), ("Ada", 0, "For Kari")]
    press(page, "Escape", "ArrowRight", leaves=True)
    expect(page.locator("#signed")).to_contain_text("Bo")


def test_nothing_of_a_hostile_notebook_runs_or_loads(course, start, enter):
    server = start()
    bait, run = f"{server.root}/bait", "window.ran=1;alert(1)"
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9" onload="{run}">'
    svg += f'<script>{run}</script><image href="{bait}"/></svg>'
    markup = (
        f'<script>{run}</script><img src="{bait}" onerror="{run}">{svg}'
        f'<iframe src="{bait}"></iframe>'
        f'<style>@import "{bait}"; aside {{ display: none }}</style><base href="{bait}/">'
        f'<meta http-equiv="refresh" content="0;{bait}"><a href="javascript:{run}">click</a>'
        f'<math><mtext><table><mglyph><style><img src=x onerror="{run}"></style></table></math>'
    )
    formula = rf"$\text{{</math><img src=x onerror={run}>}} \href{{javascript:{run}}}{{x}}$"
    outputs = [{"text/html": markup}, {"image/svg+xml": svg}, {"application/javascript": run}]
    outputs += [{"text/latex": formula}, {"image/png": f'"><script>{run}</script>'}]
    cells = [text(markup), text(formula), code(f"# </pre><script>{run}</script>", *outputs)]
    raising = f"def scale(scores, d):\n    raise ValueError('<img src=x onerror={run}>')"
    grade_class(course, {"<img src=x onerror=alert(1)>.ipynb": handed_in(cells, code=raising)})
    page, asked = enter(server, "<script>alert(1)</script>"), []
    page.context.on("request", lambda request: asked.append(request.url))

    def harmless():
        page.wait_for_load_state("networkidle")
        page.get_by_text("click", exact=True).first.click()
        assert page.evaluate("window.ran") is None
        assert not page.locator("main :is(script, svg, iframe, style, base, [onerror])").count()
        assert page.locator(".notebook img[src^='data:image/svg']").bounding_box()["width"] == 9

    for link in ("Students", "<img src=x"):
        with page.expect_navigation():
            page.get_by_role("link", name=link).click()
    harmless()
    with page.expect_navigation():
        page.locator("#q-why").get_by_text("Open the answer").click()
    harmless()
    assert [x for x in asked if "bait" in x or not x.startswith((server.root, "data:"))] == []


def test_a_request_without_the_token_or_from_another_origin_is_refused(browser, start, enter):
    server = start()
    listening = psutil.Process(server.process.pid).net_connections()
    assert {x.laddr.ip for x in listening if x.type == socket.SOCK_STREAM} == {"127.0.0.1"}
    with browser.new_context() as stranger:
        response = stranger.new_page().goto(f"{server.root}/students")
        assert (response.status, "kari" in response.text()) == (403, False)
    page = enter(server, "Ada")
    open_answer(page, server, "kari")
    answer = page.url

    class OtherSite(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.send_header("Content-Type", "text/html")
            self.end_headers()
            self.wfile.write(
                f'<form method="post" action="{server.root}/mark/why/rubric/add">'
                '<input name="en" value="Planted"><input name="points" value="4">'
                "<button>Go</button></form>".encode()
            )

    # On the same host, so the browser does send the marker's cookie.
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), OtherSite) as other:
        threading.Thread(target=other.serve_forever, daemon=True).start()
        page.goto(f"http://127.0.0.1:{other.server_port}")
        with page.expect_navigation() as sent:
            page.get_by_text("Go").click()
        other.shutdown()
    assert (sent.value.status, "another site" in sent.value.text()) == (403, True)
    page.goto(answer)
    expect(page.locator(".item")).to_have_count(3)


def test_settling_and_overriding_on_a_students_page(course, start, enter):
    two = {"pia/draft.ipynb": handed_in(code=WRONG), "pia/final.ipynb": handed_in()}
    server = start()
    grade_class(course, two)
    page = enter(server, "Ada")
    page.goto(f"{server.root}/students")
    page.keyboard.type("ambig")
    with page.expect_navigation():
        page.locator("#students").get_by_role("link").click()
    with page.expect_navigation():
        page.locator("#ambiguous form", has_text="draft").get_by_role("button").click()
    expect(page.locator("#q-scale .expected")).to_contain_text("shape (3, 4)")
    page.locator("#override-why summary").click()
    page.locator("#override-why").get_by_label("Score").fill("3")
    press(page, "Enter", leaves=True)
    expect(page.locator("#total")).to_have_text("3")
    assert (server.stop(), course.totals["pia"]) == (0, "3")
