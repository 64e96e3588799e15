"""A notebook's cells as HTML in which nothing runs, loads, or can pass for the app's own parts.

Formulas become MathML, which browsers draw themselves. SVG is shown only as a picture.
"""

import base64
import html
import re
from collections.abc import Iterable, Mapping
from typing import Any
from urllib.parse import unquote

import nh3
from latex2mathml.converter import convert
from markdown_it import MarkdownIt
from markupsafe import Markup
from mdit_py_plugins.amsmath import amsmath_plugin
from mdit_py_plugins.dollarmath import dollarmath_plugin

from autograder.files.linked_pictures import link_path, picture_links
from autograder.files.notebook_cells import Bundle, SavedCell

MAX_MARKDOWN, MAX_PRINTED, MAX_TABLE, MAX_FORMULA = 50_000, 20_000, 200_000, 5_000  # characters
MAX_OUTPUTS = 100  # of one cell
SVG = "image/svg+xml"
PICTURES = ("image/png", "image/jpeg", "image/gif", "image/webp", SVG)
TEXT_TAGS = (
    "a b blockquote br caption center code dd del div dl dt em h1 h2 h3 h4 h5 h6 hr i img ins kbd "
    "li mark ol p pre s small span strike strong sub sup table tbody td tfoot th thead tr tt u ul"
)
MATH_TAGS = (
    "math menclose mfrac mi mmultiscripts mn mo mover mpadded mphantom mprescripts mroot mrow ms "
    "mspace msqrt mstyle msub msubsup msup mtable mtd mtext mtr munder munderover"
)
MATH_ATTRIBUTES = (
    "accent columnalign display displaystyle fence form linethickness mathvariant maxsize minsize "
    "movablelimits scriptlevel stretchy width"
)
ATTRIBUTES = {tag: set(MATH_ATTRIBUTES.split()) for tag in MATH_TAGS.split()} | {
    "a": {"href"},
    "img": {"src", "alt"},
    "ol": {"start"},
    "td": {"colspan", "rowspan"},
    "th": {"colspan", "rowspan"},
}
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]*[A-Za-z]")
_MACRO = re.compile(r"\\(?:(?:re)?new(?:command|environment)|[egx]?def|DeclareMathOperator)\b")
_ALIGNED = re.compile(r"(\\(?:begin|end))\{(?:aligned|align|eqnarray)\*?\}")
_PLAIN = re.compile(r"\\(?:begin|end)\{(?:equation|displaymath)\*?\}")
_NEEDS_NO_END = {"br", "hr", "img", "p", "li", "dd", "dt", "td", "th", "tr", "tbody", "thead"}
# A `<`, with the rest of its tag if it begins one whose attributes all have values.
_ANGLE = re.compile(
    r"""<(?:/\w+\s*>|(?P<tag>[a-z][\w-]*+)"""
    r"""(?:\s++[\w:-]++\s*+=\s*+(?:"[^"]*+"|'[^']*+'|[^\s"'<>]++))*+\s*+(?P<closed>/?)>)?""",
    re.IGNORECASE,
)
_ABSENT = '<span class="badge warn">a picture that is not in the notebook, nor beside it</span>'


def _escape_false_tags(fragment: str, whole: str) -> str:
    """Return the HTML `fragment` with each `<` escaped that only seems to begin a tag.

    A browser would swallow the middle of `x<y and y>z`, `a<b>c` or `List<int>`. So a tag counts
    only if its attributes have values, and if it needs no end tag or has one in the `whole` text.
    """
    ended = {tag.lower() for tag in re.findall(r"</(\w+)", whole)} | _NEEDS_NO_END
    last_comment_end = fragment.rfind("-->")

    def escaped(found: re.Match[str]) -> str:
        if found["tag"]:
            is_real = found["closed"] or found["tag"].lower() in ended
        else:
            is_comment = fragment.startswith("<!--", found.start())
            is_real = found[0] != "<" or (is_comment and found.start() < last_comment_end)
        return found[0] if is_real else html.escape(found[0])

    return _ANGLE.sub(escaped, fragment)


def _formula(latex: str, display: bool) -> str:
    """Return the formula as MathML, or as typed if it is faulty or has a macro, which may loop.

    With `display`, it stands on a line of its own, and not inline.
    """
    if len(latex) <= MAX_FORMULA and not _MACRO.search(latex):
        plain = _PLAIN.sub("", _ALIGNED.sub(r"\1{align*}", latex))
        try:
            mathml = convert(plain, display="block" if display else "inline")
            return _escape_false_tags(mathml, mathml)
        except Exception:  # The converter's exceptions have no common base class.
            pass
    return f"<code>{html.escape(latex)}</code>"


def _dollars(latex: str, options: dict[str, Any]) -> str:
    return _formula(latex, options["display_mode"])


_MARKDOWN = (
    MarkdownIt("commonmark")
    .enable(["table", "strikethrough"])
    .use(dollarmath_plugin, allow_labels=False, double_inline=True, renderer=_dollars)
    .use(amsmath_plugin, renderer=lambda latex: _formula(latex, True))
)


def _to_html(text: str) -> str:
    """Return Markdown as HTML that is not yet cleaned."""
    tokens = _MARKDOWN.parse(text)
    end_tags = "".join(set(re.findall(r"</\w+", text)))
    for token in [*tokens, *(child for each in tokens for child in each.children or ())]:
        if token.type in ("html_block", "html_inline"):
            token.content = _escape_false_tags(token.content, end_tags)
    return str(_MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {}))


def _picture_address(bundle: Bundle) -> str | None:
    """Return the bundle's picture as a `data:` URL, if it has one."""
    for kind in filter(bundle.__contains__, PICTURES):
        data = bundle[kind]
        if "<" in data:  # Outputs hold SVG as text.
            data = base64.b64encode(data.encode()).decode()
        return f"data:{kind};base64,{''.join(data.split())}"
    return None


def _cleaned(text: str, pictures: Mapping[str, Bundle]) -> Markup:
    """Return HTML with only harmless tags, in which `pictures` replace the links to them."""

    shown: set[str] = set()

    def address(tag: str, attribute: str, value: str) -> str | None:
        if attribute == "href":
            return value if value.startswith(("https://", "http://")) else None
        if attribute != "src" or value.startswith(tuple(f"data:{kind}" for kind in PICTURES)):
            return value
        pasted = value.startswith("attachment:")
        name = unquote(value.removeprefix("attachment:")) if pasted else link_path(value)
        shown.add(name)
        return _picture_address(pictures.get(name, {}))

    cleaned = nh3.clean(
        text,
        tags={*TEXT_TAGS.split(), *MATH_TAGS.split()},
        attributes=ATTRIBUTES | {"*": set()},
        attribute_filter=address,
        url_schemes={"http", "https", "data", "attachment"},
        set_tag_attribute_values={"a": {"target": "_blank"}},
    )
    # A plain link such as `[my sketch](sketch.png)` leads nowhere here, so its picture follows.
    linked = [name for name in picture_links(text) if name in pictures and name not in shown]
    addresses = filter(None, (_picture_address(pictures[name]) for name in linked))
    below = Markup().join(
        map(Markup('<p><img src="{}" alt="A linked picture"></p>').format, addresses)
    )
    return Markup(re.sub(r'<img(?: alt="[^"]*")?>', _ABSENT, cleaned)) + below


def _rest(text: str, limit: int) -> Markup:
    """Return a note on how much of the text is beyond `limit`, or nothing if none is."""
    note = Markup('<p class="badge warn">{:,} more characters are not shown</p>')
    return note.format(len(text) - limit) if len(text) > limit else Markup()


def markdown(text: str, pasted: Mapping[str, Bundle] | None = None) -> Markup:
    """Return Markdown as safe HTML. `pasted` has its pictures, by attachment name or link path.

    Pictures that are embedded as `data:` URLs do not count towards `MAX_MARKDOWN`.
    """
    pictures = dict(pasted or {})

    def set_aside(found: re.Match[str]) -> str:
        pictures[name := f"inline-{len(pictures)}"] = {found[1]: found[2]}
        return f"attachment:{name}"

    text = re.sub(r"data:(image/[\w+]+);base64,([\w+/=]+)", set_aside, text)
    return _cleaned(_to_html(text[:MAX_MARKDOWN]), pictures) + _rest(text, MAX_MARKDOWN)


def _printed(text: str) -> Markup:
    shown = _COLOUR_CODE.sub("", text[:MAX_PRINTED])
    return Markup("<pre>{}</pre>").format(shown) + _rest(text, MAX_PRINTED)


def _output(bundle: Bundle) -> Markup:
    """Return a code cell's output in the richest of its forms that needs no script."""
    if address := _picture_address(bundle):
        return Markup('<img src="{}" alt="A plot">').format(address)
    if text := bundle.get("text/markdown") or bundle.get("text/latex"):
        return markdown(text)
    page = bundle.get("text/html", "")
    if page and len(page) <= MAX_TABLE:
        cleaned = _cleaned(page, {})
        if "<img " in cleaned or cleaned.striptags():
            return cleaned
    note = Markup('<p class="badge warn">an output that can be seen only in Jupyter</p>')
    plain = bundle.get("text/plain", "")
    return (_printed(plain) if plain else Markup()) + note * bool(set(bundle) - {"text/plain"})


def _cell(cell: SavedCell) -> Markup:
    if not cell.is_code:
        return Markup('<div class="text">{}</div>').format(
            markdown(cell.source, dict(cell.attachments))
        )
    parts = [Markup('<pre class="code">{}</pre>').format(cell.source[:MAX_TABLE])]
    parts += [_rest(cell.source, MAX_TABLE)]
    parts += [
        Markup('<div class="output">{}</div>').format(_output(x))
        for x in cell.outputs[:MAX_OUTPUTS]
    ]
    if len(cell.outputs) > MAX_OUTPUTS:
        parts.append(Markup('<p class="badge warn">its later outputs are not shown</p>'))
    return Markup().join(parts)


def render_cells(cells: Iterable[SavedCell]) -> Markup:
    """Return the cells as safe HTML, numbered from 1 as the feedback numbers them."""
    cell = Markup('<div class="cell" data-number="{}">{}</div>')
    return Markup().join(cell.format(n, _cell(each)) for n, each in enumerate(cells, 1))
