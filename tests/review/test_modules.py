"""The modules that a student has handed in are on their page."""

import pytest
from homework import ok_test, save_notebook, write_homework
from playwright.sync_api import expect
from written_support import Marker, words

TOOLS = "def triple(x):\n    return 3 * x  # <img src=x onerror=alert(1)>\n"


def grade(course, modules):
    write_homework(course.folder / "hw", {"q1": ok_test("q1", ">>> triple(2)\n6")})
    save_notebook(course.folder / "class/kari/hw.ipynb", "from tools import triple")
    course.write({f"class/kari/{name}": text for name, text in modules.items()})
    assert (course.grade("class", "--assignment", "hw"), course.totals) == (0, {"kari": "1"})


def test_the_page_links_to_those_that_it_has_no_room_for(course):
    modules = {f"big/m{n:02}.py": f"value = 'number {n}'" for n in range(40)}
    grade(course, {"tools.py": TOOLS} | modules)
    page = Marker(course).page_of("kari")
    assert "return 3 * x" in words(page) and "number 28" in page and "number 29" not in page
    assert "source=kari/big/m39.py" in page


@pytest.mark.slow
def test_they_are_shown_as_text(course, serve, enter):
    grade(course, {"tools.py": TOOLS, "&amp;.py": "a = 1", "data.csv": "a", "__init__.py": ""})
    page = enter(server := serve(), "Ada")
    page.goto(f"{server.root}/student?id=kari")
    shown = page.locator("#modules")
    expect(shown.locator("summary")).to_have_text(["kari/&amp;.py", "kari/tools.py"])
    expect(shown.get_by_text("<img src=x onerror=alert(1)>")).to_be_visible()
