"""Keeping a test from running the notebook's text or pickles in the tester.

Such code could give itself points. A case that tries is given up, and left to its second opinion.
"""

import os
import re
import sys
from collections.abc import Callable
from pathlib import Path
from types import CodeType, FrameType

TEST_FILES = "tests/"  # how their file names start. Their code comes from the judge


def _is_formula(code: CodeType) -> bool:
    """Return whether `code`, which SymPy has made of a text, uses only SymPy's mathematics."""
    sympy = sys.modules["sympy"]
    return all(
        isinstance(found := getattr(sympy, name, None), sympy.Basic)
        or (isinstance(found, type) and issubclass(found, sympy.Basic))
        or name in ("sqrt", "sympy")  # The parser itself runs `from sympy import *`.
        for name in code.co_names
    )


def is_test_file(filename: str) -> bool:
    """Return whether code with this file name is a doctest's, or that of a file in `tests/`."""
    return filename.startswith(("<doctest", TEST_FILES))


def may_be_the_notebooks(
    code: CodeType,
    caller: FrameType,
    data: Path,
    scratch: Path,
    is_test_code: Callable[[str], bool] = is_test_file,
) -> bool:
    """Return whether the notebook may have written `code`, which `caller` is about to execute.

    That is so for a file in its folder `scratch`, and for any text that is evaluated by a test, by
    a helper in the assignment's folder `data` or by SymPy's parser. Literals and formulas are safe.
    `is_test_code` tells a test's code by its file name.
    """
    if not (code.co_filename.startswith("<") or is_test_code(code.co_filename)):
        path = Path(os.path.abspath(code.co_filename))
        if path.is_relative_to(scratch) and path.exists():
            return True
    has_functions = any(isinstance(each, CodeType) for each in code.co_consts)
    if not (code.co_names or has_functions):
        return False
    if str(caller.f_globals.get("__name__")).startswith("sympy.parsing."):
        return has_functions or not _is_formula(code)
    place = caller.f_code.co_filename
    return is_test_code(place) or Path(place).is_relative_to(data)


def is_foreign_query(text: object, caller: FrameType, test_source: str) -> bool:
    """Return whether pandas' `query` or `eval` is parsing a `text` that could run any function.

    That is one with a call, and with a word that `test_source` lacks. `caller` is compiling it.
    """
    parser = caller.f_back.f_globals.get("__name__") if caller.f_back else ""
    is_parsing = caller.f_globals.get("__name__") == "ast" and str(parser).startswith("pandas.")
    if not (is_parsing and isinstance(text, str | bytes)):
        return False
    code = os.fsdecode(text).replace("__pd_eval_local_", "")  # pandas' spelling of "@"
    calls = set(re.findall(r"(\w+|[])])\s*\(", code)) - {"and", "or", "not", "in"}
    return bool(calls) and not set(re.findall(r"\w+", code)) <= set(re.findall(r"\w+", test_source))
