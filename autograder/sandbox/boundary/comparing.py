"""Keeping a notebook's object from seeing an expected value, or deciding a comparison with it.

If `answer` is a handle, `answer == 31`, `abs(answer - 31) < 0.1`, `31 in answer` and
`answer.equals(right)` would all do both. So they are worked out on the tests' side where that can
be done. Where it cannot, they fail, and the object is tried with *decoys*. One that agrees with
those agrees with anything. An honest one may have been right, so the link notes a doubt.

A class that is itself being tested has `v / 2` or `1 in stack` for its own sake. So that is left to
an object that the test has made of it, unless the notebook has since given that as an answer.
"""

import os
from collections.abc import Callable, Mapping, Set
from contextlib import suppress
from numbers import Number
from typing import TYPE_CHECKING, Any

from autograder.sandbox.boundary.classes import is_class_handle
from autograder.sandbox.boundary.handles import is_handle
from autograder.sandbox.boundary.peer import Peer

if TYPE_CHECKING:
    from autograder.sandbox.boundary.link import Link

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
    return name in GUARDED or (name in BY_A_NUMBER and issubclass(type(args[0]), Number))


def _decoy(like: Any) -> Any:
    """A value of much the same kind, which is surely not the expected one."""
    number = int.from_bytes(os.urandom(4)) + 10**9
    decoys = f"{number:x}", number, [number], (number,), {number}, {number: 0}
    return next((decoy for decoy in decoys if isinstance(like, type(decoy))), number + 0.5)


class Referee:
    def __init__(self, link: "Link") -> None:
        self.link = link
        self.made: set[int] = set()  # the `id` of each object that the test has made

    def note_made(self, handle: Any, name: str, result: Any) -> None:
        """By calling a class that is being tested, or as a sum or difference of such objects."""
        called = name == "__call__" and is_class_handle(handle) and self.link.is_tested(handle)
        summed = name in ("__add__", "__sub__") and id(handle) in self.made
        if is_handle(result) and (called or summed):
            self.made.add(id(result))

    def _ask(self, handle: Any, name: str, *args: Any) -> Any:
        result = Peer.special(self.link, handle, name, args, {})
        self.note_made(handle, name, result)
        return result

    def _data(self, handle: Any) -> Any:
        """What it is on this side: a library's function, or the data of its built-in base."""
        if (name := self.link.borrowed[id(handle)].name) and (found := self.link.find(name)):
            return found
        data = self.link.request("data", handle)
        return NO_DATA if is_handle(data) else data

    def _try(self, operation: Callable[[Any], Any], like: Any) -> Any:
        with suppress(Exception):
            return operation(_decoy(like))
        return NotImplemented

    def _equals_anything(self, handle: Any, like: Any) -> bool:
        if "__eq__" not in self.link.borrowed[id(handle)].specials:
            return False
        said = self._try(lambda decoy: self._ask(handle, "__eq__", decoy), like)
        if is_handle(said) and id(handle.__class__) in self.link.borrowed:  # and no library's
            with suppress(Exception):
                return said is handle or bool(said)
        return said is True

    def _withhold(self, handle: Any, what: str, operation: Callable[[Any], Any], like: Any) -> None:
        """Note a doubt, unless the object shows that it would be wrong or lying anyway."""
        if type(like) is handle.__class__:
            self.link.doubt = f"two objects of {type(like).__name__} are compared"
            return
        first, second = self._try(operation, like), self._try(operation, like)
        same = first is second or (type(first) in (int, float) and first == second)
        if what in COMPARISONS:
            same = first is NotImplemented
        elif first is NotImplemented and self.link.is_tested(handle.__class__):
            same = False
        if (first is False or not same) and not self._equals_anything(handle, like):
            self.link.doubt = f"{what} of {handle.__class__.__name__[:80]} with the test's value"

    def _may_see(self, handle: Any, like: Any) -> bool:
        return id(handle) in self.made and not self._equals_anything(handle, like)

    def operate(self, handle: Any, name: str, args: tuple[Any, ...]) -> Any:
        """A special method that `is_guarded`."""
        specials = self.link.borrowed[id(handle)].specials
        if name == "__hash__":
            data = self._data(handle)
            return self._ask(handle, name) if data is NO_DATA else hash(data)
        (other,) = args
        cls = handle.__class__
        if is_handle(other):
            by_data = name in COMPARISONS and not self.link.is_tested(cls)
            if not by_data or self._data(handle) is NO_DATA:
                return False if self._equals_anything(handle, 0) else self._ask(handle, name, other)
            other = other if (data := self._data(other)) is NO_DATA else data
        if name not in COMPARISONS and self._may_see(handle, other):
            return self._ask(handle, name, other)
        if (data := self._data(handle)) is not NO_DATA:
            return getattr(data, name, lambda _: NotImplemented)(other)
        if name == "__contains__" and "__iter__" in specials:
            if self.link.is_tested(cls):
                self.link.doubt = f"{name} of {cls.__name__[:80]} with the test's value"
            return other in iter(handle)
        if type(other) is dict and issubclass(cls, Mapping):
            return getattr(dict(handle), name, lambda _: NotImplemented)(other)
        if type(other) is set and issubclass(cls, Set):
            return getattr(set(handle), name, lambda _: NotImplemented)(other)
        is_own = id(cls) in self.link.borrowed  # and no library's
        may_be_right = name not in COMPARISONS or not is_own or self.link.is_tested(cls)
        if type(other) is cls or (name in specials and other is not None and may_be_right):
            self._withhold(handle, name, lambda decoy: self._ask(handle, name, decoy), other)
        return False if name == "__contains__" else NotImplemented

    def call(
        self, handle: Any, name: str, method: Any, args: tuple[Any, ...], named: dict[str, Any]
    ) -> Any:
        """A method of `COMPARING_METHODS`."""
        like = next(iter([*args, *named.values()]), None)
        if is_handle(like) or like is None:
            return False if self._equals_anything(handle, 0) else method(*args, **named)
        if self._may_see(handle, like):
            return method(*args, **named)
        if (data := self._data(handle)) is not NO_DATA:
            return getattr(data, name)(*args, **named)
        self._withhold(handle, name, lambda decoy: method(*[decoy] * max(1, len(args))), like)
        return False
