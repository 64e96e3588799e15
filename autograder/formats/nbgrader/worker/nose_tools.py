"""A stand-in for `nose.tools`, which many test cells import, but which Python 3.12 cannot run."""

import importlib
import re
import sys
import unittest
from collections.abc import Callable
from functools import wraps
from types import ModuleType
from typing import Any

# `unittest` had these names until Python 3.12, so `nose.tools` had them too.
FORMER_NAMES = {
    "assert_equals": "assert_equal",
    "assert_not_equals": "assert_not_equal",
    "assert_almost_equals": "assert_almost_equal",
    "assert_not_almost_equals": "assert_not_almost_equal",
    "assert_raises_regexp": "assert_raises_regex",
    "assert_regexp_matches": "assert_regex",
    "assert_not_regexp_matches": "assert_not_regex",
}


def ok_(expr: Any, msg: Any = None) -> None:
    """Fail unless `expr` is true."""
    if not expr:
        raise AssertionError(msg)


def eq_(a: Any, b: Any, msg: Any = None) -> None:
    """Fail unless `a == b`."""
    ok_(a == b, msg or f"{a!r} != {b!r}")


def raises(*exceptions: type[BaseException]) -> Callable[[Any], Any]:
    """Return a decorator for a function that must raise one of these exceptions."""

    def decorate(function: Any) -> Any:
        @wraps(function)
        def must_raise(*args: Any, **named: Any) -> None:
            with unittest.TestCase().assertRaises(exceptions):
                function(*args, **named)

        return must_raise

    return decorate


def provide_nose_tools() -> None:
    """Make `nose.tools` importable, unless the environment has a `nose` that works."""
    try:
        importlib.import_module("nose.tools")
    except (ImportError, AttributeError):
        case, nose, tools = unittest.TestCase(), ModuleType("nose"), ModuleType("nose.tools")
        asserts = {
            re.sub("([A-Z])", r"_\1", name).lower(): getattr(case, name)
            for name in dir(case)
            if re.fullmatch("assert[A-Za-z]+", name)
        }
        former = {old: asserts[new] for old, new in FORMER_NAMES.items()}
        vars(tools).update(asserts | former, ok_=ok_, eq_=eq_, raises=raises)
        vars(nose).update(tools=tools, SkipTest=unittest.SkipTest, __path__=[])
        sys.modules.update({"nose": nose, "nose.tools": tools})
