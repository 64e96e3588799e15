"""Keeping a notebook's object from seeing an expected value, or deciding a comparison with it.

If `answer` is a proxy, then `answer == 31`, `abs(answer - 31) < 0.1`, `31 in answer` and
`answer.equals(right)` would do both. So the tests' side computes them from the object's data where
it can. Where it cannot, the operation fails, and the object is tried with *decoys*, which are
random wrong values. An object that accepts a decoy is cheating. One that does not may have been
right, so a doubt is noted.

A class that is itself being tested needs `v / 2` or `1 in stack` to work. So such operations are
forwarded for an object that the test has created, unless the notebook has since returned it as an
answer.
"""

import os
from collections.abc import Callable, Mapping, Set
from contextlib import suppress
from numbers import Number
from typing import Any

from autograder.sandbox.boundary.classes import is_class_proxy
from autograder.sandbox.boundary.peer import Peer
from autograder.sandbox.boundary.proxies import is_proxy

COMPARISONS = {f"__{word}__" for word in ("eq", "ne", "lt", "le", "gt", "ge")}
SIDES = "", "r", "i"
MEASURES = {f"__{side}{word}__" for word in ("sub", "truediv", "xor") for side in SIDES}
BY_A_NUMBER = {f"__{side}{word}__" for word in ("add", "mod", "floordiv") for side in SIDES}
GUARDED = {*COMPARISONS, *MEASURES, "__contains__", "__hash__"}
COMPARING_METHODS = {
    *("equals", "equal", "eq", "isclose", "allclose", "isin", "between"),
    *("issubset", "issuperset", "startswith", "endswith"),
}
NO_DATA = NotImplemented


def is_guarded(name: str, args: tuple[Any, ...]) -> bool:
    """Return whether the special method `name`, given `args`, could reveal an expected value.

    That is so for comparisons, `in`, hashing, `-`, `/` and `^`, and for `+`, `%` and `//` with a
    number.
    """
    return name in GUARDED or (name in BY_A_NUMBER and issubclass(type(args[0]), Number))


def _decoy(like: Any) -> Any:
    """Return a random value of much the same type as `like`, which is surely not
    the expected one.
    """
    number = int.from_bytes(os.urandom(4)) + 10**9
    decoys = f"{number:x}", number, [number], (number,), {number}, {number: 0}
    return next((decoy for decoy in decoys if isinstance(like, type(decoy))), number + 0.5)


class Referee:
    """Decides comparisons with proxies on the tests' side, as this module describes."""

    def __init__(
        self, link: Peer, is_tested: Callable[[type], bool], note_doubt: Callable[[str], None]
    ) -> None:
        self.link, self.is_tested, self.note_doubt = link, is_tested, note_doubt
        self.made: set[int] = set()  # the `id` of each object that the test has made

    def note_made(self, proxy: Any, name: str, result: Any) -> None:
        """Record `result` as created by the test, if calling `name` on `proxy` counts as that.

        It does for a call of a class under test, and for a sum or difference of such an object.
        """
        called = name == "__call__" and is_class_proxy(proxy) and self.is_tested(proxy)
        summed = name in ("__add__", "__sub__") and id(proxy) in self.made
        if is_proxy(result) and (called or summed):
            self.made.add(id(result))

    def _ask(self, proxy: Any, name: str, *args: Any) -> Any:
        """Forward the special method `name` to the real object, unguarded and return the result."""
        result = Peer.special(self.link, proxy, name, args, {})
        self.note_made(proxy, name, result)
        return result

    def _data(self, proxy: Any) -> Any:
        """Return a local value for what `proxy` stands for, or `NO_DATA` if there is none.

        That is this process's copy of a library function, or the object's data as its built-in base
        type.
        """
        if (name := self.link.borrowed[id(proxy)].name) and (found := self.link.find(name)):
            return found
        data = self.link.request("data", proxy)
        return NO_DATA if is_proxy(data) else data

    def _try(self, operation: Callable[[Any], Any], like: Any) -> Any:
        """Return the result of `operation` on a decoy for `like`, or
        `NotImplemented` if it raises.
        """
        with suppress(Exception):
            return operation(_decoy(like))
        return NotImplemented

    def _equals_anything(self, proxy: Any, like: Any) -> bool:
        """Return whether the real object claims to equal a random decoy for `like`."""
        if "__eq__" not in self.link.borrowed[id(proxy)].specials:
            return False
        said = self._try(lambda decoy: self._ask(proxy, "__eq__", decoy), like)
        if (
            is_proxy(said) and id(proxy.__class__) in self.link.borrowed
        ):  # a class of the notebook's
            with suppress(Exception):
                return said is proxy or bool(said)
        return said is True

    def _withhold(self, proxy: Any, what: str, operation: Callable[[Any], Any], like: Any) -> None:
        """Note a doubt that the operation `what` was not run with the test's value, `like`.

        No doubt is noted if decoys show that the object cheats, or would have failed anyway.
        """
        if type(like) is proxy.__class__:
            self.note_doubt(f"two objects of {type(like).__name__} are compared")
            return
        first, second = self._try(operation, like), self._try(operation, like)
        same = first is second or (type(first) in (int, float) and first == second)
        if what in COMPARISONS:
            same = first is NotImplemented
        elif first is NotImplemented and self.is_tested(proxy.__class__):
            same = False
        if (first is False or not same) and not self._equals_anything(proxy, like):
            self.note_doubt(f"{what} of {proxy.__class__.__name__[:80]} with the test's value")

    def _may_see(self, proxy: Any, like: Any) -> bool:
        """Return whether the object may be given the test's value `like`.

        It may if the test has created it, and it does not equal everything.
        """
        return id(proxy) in self.made and not self._equals_anything(proxy, like)

    def operate(self, proxy: Any, name: str, args: tuple[Any, ...]) -> Any:
        """Return the result of a guarded special method, without showing the notebook the operand.

        The result is computed from the object's data if possible. Otherwise it is `NotImplemented`,
        or False for `in`, and a doubt may be noted.
        """
        specials = self.link.borrowed[id(proxy)].specials
        if name == "__hash__":
            data = self._data(proxy)
            return self._ask(proxy, name) if data is NO_DATA else hash(data)
        (other,) = args
        cls = proxy.__class__
        if is_proxy(other):
            by_data = name in COMPARISONS and not self.is_tested(cls)
            if not by_data or self._data(proxy) is NO_DATA:
                return False if self._equals_anything(proxy, 0) else self._ask(proxy, name, other)
            other = other if (data := self._data(other)) is NO_DATA else data
        if name not in COMPARISONS and self._may_see(proxy, other):
            return self._ask(proxy, name, other)
        if (data := self._data(proxy)) is not NO_DATA:
            return getattr(data, name, lambda _: NotImplemented)(other)
        if name == "__contains__" and "__iter__" in specials:
            if self.is_tested(cls):
                self.note_doubt(f"{name} of {cls.__name__[:80]} with the test's value")
            return other in iter(proxy)
        if type(other) is dict and issubclass(cls, Mapping):
            return getattr(dict(proxy), name, lambda _: NotImplemented)(other)
        if type(other) is set and issubclass(cls, Set):
            return getattr(set(proxy), name, lambda _: NotImplemented)(other)
        is_own = id(cls) in self.link.borrowed  # a class of the notebook's
        may_be_right = name not in COMPARISONS or not is_own or self.is_tested(cls)
        if type(other) is cls or (name in specials and other is not None and may_be_right):
            self._withhold(proxy, name, lambda decoy: self._ask(proxy, name, decoy), other)
        return False if name == "__contains__" else NotImplemented

    def call(
        self, proxy: Any, name: str, method: Any, args: tuple[Any, ...], named: dict[str, Any]
    ) -> Any:
        """Return the result of a comparing method such as `equals`, without
        revealing its arguments.

        The result is computed from the object's data if possible. Otherwise it is False, and a
        doubt may be noted.
        """
        like = next(iter([*args, *named.values()]), None)
        if is_proxy(like) or like is None:
            return False if self._equals_anything(proxy, 0) else method(*args, **named)
        if self._may_see(proxy, like):
            return method(*args, **named)
        if (data := self._data(proxy)) is not NO_DATA:
            return getattr(data, name)(*args, **named)
        self._withhold(proxy, name, lambda decoy: method(*[decoy] * max(1, len(args))), like)
        return False
