"""Cells as HTML. `test_browser.py` shows that Chromium runs nothing of a hostile notebook."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from written_support import code, text

from autograder.files.notebook_cells import parse_cells
from autograder.files.question_blocks import blocks_in
from autograder.review.rendering import MAX_MARKDOWN, markdown, render_cells


def shown(*cells):
    return str(render_cells(parse_cells(json.dumps({"cells": cells}).encode())))


@pytest.mark.parametrize(
    ("source", "part"),
    [
        (r"so $\frac{a_1}{b_2}$ is *small*", "<mfrac><mrow><msub><mi>a</mi>"),
        (r"so $$\sqrt{d}$$ it is", 'display="block"'),
        ("$$\n\\begin{aligned} a &= b \\\\ c &= d \\end{aligned}\n$$", "<mtable"),
        ("\\begin{equation}\na^2\n\\end{equation}", "<msup>"),
        ("$a < b$", "<mo>&lt;</mo>"),
        (r"$\left( a$", r"<code>\left( a</code>"),
        (r"$\newcommand{\x}{\x\x}\x$", r"<code>\newcommand"),
        ("| a |\n|---|\n| 1 |", "<td>1</td>"),
        ("[a source](https://example.org)", 'href="https://example.org"'),
        ("![mine](plot.png)", "a picture that is not in the notebook"),
        ("![mine](https://example.org/plot.png)", "a picture that is not in the notebook"),
        (f"![mine](data:image/png;base64,{'A' * 2 * MAX_MARKDOWN})", 'src="data:image/png'),
        ("a" * (MAX_MARKDOWN + 7), "7 more characters are not shown"),
    ],
    ids=lambda value: value[:20],
)
def test_markdown_with_formulas_and_pictures(source, part):
    assert part in markdown(source)


def test_each_output_is_shown_in_its_richest_form_that_needs_no_script():
    page = shown(
        text("![](attachment:my%20plot.png)", attachments={"my plot.png": {"image/png": "AAAA"}}),
        code("a", {"image/png": "BBBB\n", "text/plain": "<Figure>"}),
        code("b", {"image/svg+xml": ["<svg/>"]}),
        code("c", {"text/html": "<table><tr><td>7</td></tr></table>", "text/plain": "seven"}),
        code("d", {"text/html": "<script>draw()</script>", "text/plain": "Chart"}),
    )
    for part in ("base64,AAAA", 'base64,BBBB"', "svg+xml;base64,PHN2Zy8+", "<td>7</td>", "Chart"):
        assert part in page
    assert page.count("only in Jupyter") == 1
    assert "seven" not in page and "draw()" not in page


def test_a_notebook_cannot_dress_up_as_the_app():
    page = markdown(
        '</div></div><p class="notice" id="mark" style="position:fixed" data-key="f">x</p>'
        '<form><button>Go</button></form><a href="/name">y</a>'
    )
    for part in ("class=", "id=", "style=", "data-key", "<form", "<button", "/name", "</div>"):
        assert part not in page


NAMES = "cells cell_type source outputs data attachments text ename text/html image/png"
KEYS = st.sampled_from(NAMES.split())
LEAVES = st.sampled_from([None, 1.5, "code", "$x", "<!-- BEGIN QUESTION -->", "\ud800", "<b"])
TREES = st.recursive(LEAVES, lambda x: st.lists(x, max_size=3) | st.dictionaries(KEYS, x))


@settings(derandomize=True, max_examples=25, deadline=None, database=None)
@given(st.lists(st.dictionaries(KEYS, TREES), min_size=1, max_size=3))
def test_any_json_can_be_shown_and_searched_for_answers(cells):
    parsed = parse_cells(json.dumps({"cells": cells}).encode())
    assert render_cells(parsed).encode().count(b'class="cell"') == len(cells)
    assert all(block.summary().digest for block in blocks_in(parsed))


@pytest.mark.parametrize(
    "source",
    [
        "so x<y and y>z",
        "so a<b and b>c",
        "so a<b>c",
        "a List<int> of <class 'int'>",
        "<p and q> hold",
        "<y and y>",
        "<div>if x<y then</div>",
        "<!-- never closed",
        "<?x and more",
    ],
)
def test_what_only_looks_like_a_tag_is_shown_as_typed(source):
    assert markdown(source).striptags() == source.removeprefix("<div>").removesuffix("</div>")


def test_real_tags_still_format_the_text():
    page = markdown('<b>a</b><br><font color="red">b</font><!-- hidden --> x<sub>1</sub>')
    assert page.strip() == "<p><b>a</b><br>b x<sub>1</sub></p>"
