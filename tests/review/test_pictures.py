"""Pictures that an answer links to, and that are handed in beside the notebook."""

import base64
import json

import pytest
from intake_support import zipped
from written_support import WRONG, Marker, grade_class, handed_in, tree

from autograder.gradebook.opening import read_gradebook


def shows(ada, student, picture):
    page = ada.get(ada.answer_of(student, "why")).partition('id="answer"')[2]
    return f"base64,{base64.b64encode(picture).decode()}" in page


def test_a_picture_is_found_however_the_link_is_spelt(course):
    links = {
        "![](./figs/a.png)": "figs/a.png",
        '![mine](my%20plot.png "A title")': "my plot.png",
        "![](<my plot (1).jpg>)": "my plot (1).jpg",
        "<img width=300 src='blåbær.png'/>": "blåbær.png",
        "![][1]\n\n[1]: a.png?raw=1": "a.png",
        "[See](https://example.org) and [my sketch](a.png)": "a.png",
        "![](C:\\Users\\me\\Sketch.PNG)": "sketch.png",
        "![](../shared/a.png)": "../shared/a.png",
    }
    files = {}
    for n, (link, path) in enumerate(links.items()):
        path = path.removeprefix("../") if path.startswith("../") else f"work/{path}"
        files[f"s{n}.zip"] = zipped({"work/hw.ipynb": handed_in(link), path: f"picture {n}"})
    grade_class(course, files)
    ada = Marker(course)
    assert [x for n, x in enumerate(links) if not shows(ada, f"s{n}", b"picture %d" % n)] == []


def test_a_picture_that_is_uploaded_to_canvas_on_its_own_is_found(course):
    files = {"kari_4021_7_hw.ipynb": handed_in("![](a.png)"), "kari_4021_8_a-1.png": "mine"}
    grade_class(course, files)
    assert shows(Marker(course), "4021", b"mine")


def test_a_lessons_picture_is_stored_but_is_not_part_of_the_work(course):
    notebook = handed_in("![](a.png)")
    files = {"kari/hw.ipynb": notebook, "kari/a.png": "first", "kari/unused.png": "other"}
    grade_class(course, files | {"ola/hw.ipynb": notebook})
    kari, ola = read_gradebook(course.out).counting_attempts()
    assert (kari.work, sorted(kari.files)) == (ola.work, ["kari/a.png", "kari/hw.ipynb"])
    Marker(course).mark("kari", "why", score=3)
    assert course.grade("--time-limit", "7") == 0
    assert shows(Marker(course), "kari", b"first")
    assert grade_class(course, {"kari/a.png": "second"}) == 1
    assert "why has changed since it was marked" in course.rows["kari"]["reason"]
    assert shows(Marker(course), "kari", b"second")


def test_a_file_that_staff_choose_keeps_its_picture(course):
    files = {"kari/a.ipynb": handed_in("![](a.png)"), "kari/b.ipynb": handed_in(code=WRONG)}
    grade_class(course, files | {"kari/a.png": "mine", "ola/a.ipynb": handed_in()})
    ada = Marker(course)
    assert "cannot be graded" in ada.on_student("kari", "count", attempt=1, source="kari/a.png")
    assert ada.on_student("kari", "count", attempt=1, source="kari/a.ipynb") == ""
    assert shows(ada, "kari", b"mine")


@pytest.mark.parametrize("student", ["kari", "ola"])
def test_a_picture_in_the_prompts_cell_tells_answers_apart_too(course, student):
    notebook = tree()
    prompt = next(x for x in notebook["cells"] if "name: why" in "".join(x["source"]))
    prompt["source"] = "".join(prompt["source"]) + "\n\n![](a.png)"
    for name in ("kari", "ola"):
        course.write({f"class/{name}/a.png": name, f"class/{name}/a.ipynb": json.dumps(notebook)})
    grade_class(course, {})
    assert shows(Marker(course), student, student.encode())
