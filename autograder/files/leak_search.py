"""Finding a secret's text in the files that students get, however it is spaced or packed."""

import io
import json
import re
import zipfile
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from typing import Any

ZIP_DEPTH = 3


def squeezed(text: str) -> str:
    """Return text in the form that is searched: no spaces or escapes, and one kind of quote."""
    return re.sub(r"\\n|\s|\\", "", text.replace("\\n", ";").replace("\n", ";")).replace("'", '"')


def holds(content: str, secret: str) -> bool:
    """Return whether the `squeezed` `content` has `secret`, and not as part of a longer name."""
    wanted = squeezed(secret)
    pattern = rf"(?<![\w.]){re.escape(wanted)}(?![\w.(\[])"
    return wanted in content and bool(re.search(pattern, content))


def _strings(tree: Any) -> Iterator[str]:
    """Yield the texts in a JSON tree. A list of lines, such as a cell's source, is one text."""
    if isinstance(tree, str):
        yield tree
    elif isinstance(tree, list) and all(isinstance(each, str) for each in tree):
        yield "".join(tree)
    elif isinstance(tree, list | dict):
        for each in tree.values() if isinstance(tree, dict) else tree:
            yield from _strings(each)


def _texts(name: str, data: bytes, depth: int = 0) -> Iterator[tuple[str, str]]:
    """Yield a file's name and text, also with its JSON decoded, or those of a zip's members.

    `depth` counts the zips around the file.
    """
    if data.startswith(b"PK\3\4") and depth < ZIP_DEPTH:
        unreadable = zipfile.BadZipFile, RuntimeError, NotImplementedError
        with suppress(*unreadable), zipfile.ZipFile(io.BytesIO(data)) as archive:
            for member in archive.namelist():
                yield from _texts(f"{name}/{member}", archive.read(member), depth + 1)
    yield name, (text := data.decode("utf-8-sig", "replace"))
    with suppress(ValueError, RecursionError):
        yield name, "\n".join(_strings(json.loads(text, strict=False)))


def leaks_in(files: Mapping[str, bytes], secrets: Iterable[tuple[str, str]]) -> list[str]:
    """Return a line for each secret that is in one of the `files`, which are given by their paths.

    Each of `secrets` is a description, such as "a hidden test of q1", and the text to look for.
    """
    wanted, found = [(what, text) for what, text in secrets if squeezed(text)], {}
    for path, data in files.items():
        for name, text in _texts(path, data):
            content = squeezed(text)
            for what, secret in wanted:
                if holds(content, secret):
                    found[name, what] = f"{name} holds {what}: {' '.join(secret.split())[:80]}"
    return list(found.values())
