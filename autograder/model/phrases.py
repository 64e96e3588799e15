"""Loading the wording of the engine's messages from `locales/`."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from autograder.selfcheck.messages import Wording

LANGUAGES = ("en", "nb")


class Phrase(Struct):
    """The wording of one message id, by language."""

    text: dict[str, Wording]
    summary: str = ""  # for instructors, after a share of the class: "ran softmax down the columns"


def read_phrase(table: dict[str, Any]) -> Phrase:
    """Return the `Phrase` in a TOML table that has an entry for each language.

    An entry is a table of `observation` and `hint`, or a single string for a label.
    """
    text = {
        language: Wording(entry) if isinstance(entry, str) else msgspec.convert(entry, Wording)
        for language in LANGUAGES
        if (entry := table.get(language)) is not None
    }
    return msgspec.convert({"text": text, "summary": table.get("summary", "")}, Phrase)


@cache
def engine_phrases(topic: str = "*") -> dict[str, Phrase]:
    """Return the phrases in `locales/<topic>.toml` by message id. By default, read all files."""
    return {
        message_id: read_phrase(table)
        for path in sorted(Path(__file__).with_name("locales").glob(f"{topic}.toml"))
        for message_id, table in tomllib.loads(path.read_text("utf-8")).items()
    }
