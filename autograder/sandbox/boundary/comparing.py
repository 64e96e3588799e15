"""Keeping a notebook's object from seeing an expected value, or deciding a comparison with it.

If `answer` is a proxy, then `answer == 31`, `abs(answer - 31) < 0.1`, `31 in answer` and
`answer.equals(right)` would do both. So the tests' side computes them from the object's data where
it can. Where it cannot, it assumes that the object has no answer, and notes that assumption. A
second opinion then shows what the object would have said.

An operation between two of the notebook's objects, such as `Vector(1) == Vector(2)`, is forwarded.
"""

import os
from collections.abc import Callable, Mapping, Set
from contextlib import suppress
from numbers import Number
from typing import Any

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


class Referee:
    """Decides comparisons with proxies on the tests' side, as this module describes.

    `assume` is called with a clause that says what the notebook's object was not asked.
    """

    def __init__(self, link: Peer, assume: Callable[[str], None]) -> None:
        self.link, self.assume = link, assume

    def _ask(self, proxy: Any, name: str, *args: Any) -> Any:
        """Forward the special method `name` to the real object unguarded, and return the result."""
        return Peer.special(self.link, proxy, name, args, {})

    def _data(self, proxy: Any) -> Any:
        """Return a local value for what `proxy` stands for, or `NO_DATA` if there is none.

        That is this process's copy of a library function, or the object's data as its built-in base
        type.
        """
        if (name := self.link.borrowed[id(proxy)].name) and (found := self.link.find(name)):
            return found
        data = self.link.request("data", proxy)
        return NO_DATA if is_proxy(data) else data

    def _equals_anything(self, proxy: Any) -> bool:
        """Return whether the real object claims to equal a random number."""
        if "__eq__" not in self.link.borrowed[id(proxy)].specials:
            return False
        with suppress(Exception):
            said = self._ask(proxy, "__eq__", int.from_bytes(os.urandom(4)) + 10**9)
            if is_proxy(said) and id(proxy.__class__) in self.link.borrowed:  # the notebook's class
                return said is proxy or bool(said)
            return said is True
        return False

    def _withhold(self, proxy: Any, name: str) -> None:
        """Note the assumption that the object's own method `name` would not change the verdict."""
        self.assume(f"{proxy.__class__.__name__[:80]}.{name} is not given the test's value")

    def operate(self, proxy: Any, name: str, args: tuple[Any, ...]) -> Any:
        """Return the result of a guarded special method, without showing the notebook the operand.

        The result is computed from the object's data if possible. Otherwise it is `NotImplemented`,
        or False for `in`.
        """
        specials, cls = self.link.borrowed[id(proxy)].specials, proxy.__class__
        if name == "__hash__":
            data = self._data(proxy)
            return self._ask(proxy, name) if data is NO_DATA else hash(data)
        (other,) = args
        if is_proxy(other):
            by_data = name in COMPARISONS and not self.link.wants_proxy(cls)
            if not by_data or self._data(proxy) is NO_DATA:
                return False if self._equals_anything(proxy) else self._ask(proxy, name, other)
            other = other if (data := self._data(other)) is NO_DATA else data
        data = self._data(proxy)
        if name in specials and (data is NO_DATA or id(cls) in self.link.borrowed):
            self._withhold(proxy, name)
        if data is not NO_DATA:
            return getattr(data, name, lambda _: NotImplemented)(other)
        if name == "__contains__":
            return "__iter__" in specials and other in iter(proxy)
        for plain, kind in ((dict, Mapping), (set, Set)):
            if type(other) is plain and issubclass(cls, kind):
                return getattr(plain(proxy), name, lambda _: NotImplemented)(other)
        return NotImplemented

    def call(
        self, proxy: Any, name: str, method: Any, args: tuple[Any, ...], named: dict[str, Any]
    ) -> Any:
        """Return the result of a method such as `equals`, without revealing the test's arguments.

        The result is computed from the object's data if possible, and is otherwise False. `name` is
        the method's name, and `args` and `named` are the call's arguments.
        """
        like = next(iter([*args, *named.values()]), None)
        if is_proxy(like) or like is None:
            return False if self._equals_anything(proxy) else method(*args, **named)
        self._withhold(proxy, name)
        data = self._data(proxy)
        return False if data is NO_DATA else getattr(data, name)(*args, **named)
