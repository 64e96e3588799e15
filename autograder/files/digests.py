"""Short digests, which tell whether a file, some code or a setting has changed."""

import ast
import hashlib
from collections.abc import Iterable
from pathlib import Path

import msgspec

_DOCUMENTED = (ast.Module, ast.ClassDef, ast.FunctionDef)


def digest_of(value: object) -> str:
    """Return a digest of any value that can be written as JSON."""
    return hashlib.sha256(msgspec.json.encode(value, order="deterministic")).hexdigest()[:16]


def digest_of_files(folder: Path, files: Iterable[Path]) -> str:
    """Return a digest of the files' contents and their paths in `folder`, ignoring line ends."""
    digest = hashlib.sha256()
    for name, path in sorted((path.relative_to(folder).as_posix(), path) for path in files):
        digest.update(name.encode() + b"\0" + path.read_bytes().replace(b"\r\n", b"\n") + b"\0")
    return digest.hexdigest()[:16]


def digest_of_code(source: str) -> str:
    """Return a digest of Python code that ignores its comments, docstrings and layout."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, _DOCUMENTED) and ast.get_docstring(node):
            del node.body[0]
    return digest_of(ast.unparse(tree))
