"""The Jinja environment that every page is rendered in. Values are escaped unless marked."""

from functools import cache

import jinja2
from markupsafe import Markup, escape

from autograder.selfcheck.answers import spelled_out
from autograder.selfcheck.messages import fill_html


def number(value: float | None) -> str:
    """Return a score with at most two decimals, or a dash for none."""
    return "\N{EN DASH}" if value is None else f"{value:.2f}".rstrip("0").rstrip(".")


def words(template: str, values: dict[str, str] | None = None) -> Markup:
    """Return our wording as HTML. Its backticks mark code, and the `values` are escaped."""
    return Markup(fill_html(template, values or {}))


def numbered(code: str, first: int) -> Markup:
    """Return source code as escaped HTML with line numbers, which count up from `first`."""
    lines = enumerate(str(escape(code)).split("\n"), first)
    return Markup("".join(f"<span>{number}</span>{line}\n" for number, line in lines))


def english(texts: dict[str, str]) -> str:
    """Return the English one of these texts by language, or else the first."""
    return texts.get("en") or next(iter(texts.values()), "")


@cache
def environment() -> jinja2.Environment:
    pages = jinja2.Environment(
        loader=jinja2.PackageLoader("autograder.reports"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    pages.filters.update(number=number, words=words, english=english, spelled_out=spelled_out)
    pages.filters["numbered"] = numbered
    return pages


def render(template: str, /, **context: object) -> str:
    """Return a file of `templates/`, filled in. The result can always be encoded as UTF-8."""
    page = environment().get_template(template).render(context)
    return page.encode(errors="replace").decode()
