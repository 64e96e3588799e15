"""Proxies for the other process's objects."""

import re
from collections.abc import Callable
from types import FunctionType, MethodType
from typing import Any, Protocol

ARITHMETIC = "add sub mul matmul truediv floordiv mod divmod pow lshift rshift and or xor"
WORDS = """
    eq ne lt le gt ge hash bool repr str format dir call len iter next reversed contains getitem
    setitem delitem enter exit neg pos abs invert int float complex index round trunc floor ceil
    array fspath
"""
SPECIALS = [
    *(f"__{word}__" for word in WORDS.split()),
    *(f"__{side}{word}__" for word in ARITHMETIC.split() for side in ("", "r", "i")),
]
ALWAYS = {"__eq__", "__hash__", "__repr__", "__str__", "__format__", "__dir__"}
# Attributes that a proxy never forwards. Libraries would read memory addresses from them, or pass
# them an operation with all its operands, expected values included.
HIDDEN = re.compile(r"__(array_|cuda|dlpack|arrow|torch|pandas|buffer|reduce)|_as_parameter_")


class Forwarder(Protocol):
    """What a proxy needs from its end of the boundary. `Peer` implements and documents it."""

    may_look_inside: bool

    def request(self, *request: Any) -> Any: ...

    def attribute(self, proxy: Any, name: str) -> Any: ...

    def special(
        self, proxy: Any, name: str, args: tuple[Any, ...], named: dict[str, Any]
    ) -> Any: ...

    def known_node(self, value: Any) -> Any: ...

    def unreadable(self, cause: str) -> Exception: ...


class Proxy:
    """The base class of proxies for objects.

    Each has just the special methods of its real object.
    """

    __slots__ = ("__weakref__",)


def is_proxy(value: Any) -> bool:
    """Return whether `value` is an object's proxy.

    `isinstance` would see the real object's class.
    """
    return issubclass(type(value), Proxy)


def specials_of(cls: type) -> int:
    """Return a bit mask of the `SPECIALS` that a class has, besides those inherited
    from `object`.
    """
    own = {name for base in cls.__mro__[:-1] for name, x in vars(base).items() if x is not None}
    own |= {"__array__"} if "__array_interface__" in own else set()
    return sum(1 << bit for bit, name in enumerate(SPECIALS) if name in own)


def special_names(specials: int) -> set[str]:
    """Return the names of the special methods in a bit mask that `specials_of` made."""
    return {name for bit, name in enumerate(SPECIALS) if specials >> bit & 1}


def forwarded(peer: Forwarder, names: set[str]) -> dict[str, Any]:
    """Return a method for each of these special names, which forwards its call through `peer`."""

    def forward(name: str) -> Callable[..., Any]:
        return lambda self, /, *args, **named: peer.special(self, name, args, named)

    return {name: forward(name) for name in names}


def _changes(peer: Forwarder) -> dict[str, Any]:
    """Return `__setattr__` and `__delattr__` methods that forward to the real object."""
    return {
        "__setattr__": lambda self, name, value: peer.request("setattr", self, name, value),
        "__delattr__": lambda self, name: peer.request("delattr", self, name),
    }


def proxy_type(peer: Forwarder, shown: type, specials: set[str]) -> type:
    """Return a proxy class that forwards attributes and `specials`, and reports
    `shown` as its class.
    """
    methods = forwarded(peer, specials | ALWAYS) | {
        "__copy__": lambda self: peer.request("copy", self),
        "__deepcopy__": lambda self, memo: peer.request("deepcopy", self),
    }

    def attribute(self: Any, name: str) -> Any:
        if name in methods:
            return object.__getattribute__(self, name)
        return shown if name == "__class__" else peer.attribute(self, name)

    own: dict[str, Any] = {"__getattribute__": attribute, "__slots__": ()}
    if shown is FunctionType:  # In a class, it is a method.
        own["__get__"] = lambda self, of, cls=None: self if of is None else MethodType(self, of)
    return type(shown.__name__, (Proxy,), methods | _changes(peer) | own)


def derived_type(peer: Forwarder, shown: type, base: type) -> type:
    """Return a class for local copies of instances of `shown`, a subclass of the built-in `base`.

    A copy behaves as `base`, but fetches its other attributes and its text from the real object.
    """
    own: dict[str, Any] = {"__class__": property(lambda self: shown)}
    own["__getattr__"] = lambda self, name: peer.attribute(self, name)
    return type(shown.__name__, (base,), forwarded(peer, {"__repr__", "__str__"}) | own)
