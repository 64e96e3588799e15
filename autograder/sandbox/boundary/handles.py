"""What stands for an object or a class of the other side's."""

import re
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from autograder.sandbox.boundary.peer import Peer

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
# Libraries trust these with addresses in memory, or hand them a whole operation with its operands.
HIDDEN = re.compile(r"__(array_|cuda|dlpack|arrow|torch|pandas|buffer|reduce)|_as_parameter_")


class Handle:
    """The base of all handles. Each has the special methods of what it stands for, and no more."""

    __slots__ = ("__weakref__",)


def is_handle(value: Any) -> bool:
    """`isinstance` would ask the handle, which gives the class of what it stands for."""
    return issubclass(type(value), Handle)


def specials_of(cls: type) -> int:
    """Which of `SPECIALS` the class has besides those of `object`, as bits."""
    own = {name for base in cls.__mro__[:-1] for name, x in vars(base).items() if x is not None}
    return sum(1 << bit for bit, name in enumerate(SPECIALS) if name in own)


def names_in(specials: int) -> set[str]:
    return {name for bit, name in enumerate(SPECIALS) if specials >> bit & 1}


def _forwarded(peer: "Peer", names: set[str]) -> dict[str, Any]:
    def forward(name: str) -> Callable[..., Any]:
        return lambda self, /, *args, **named: peer.special(self, name, args, named)

    return {name: forward(name) for name in names}


def _changes(peer: "Peer") -> dict[str, Any]:
    return {
        "__setattr__": lambda self, name, value: peer.request("setattr", self, name, value),
        "__delattr__": lambda self, name: peer.request("delattr", self, name),
    }


def handle_type(peer: "Peer", shown: type, specials: set[str]) -> type:
    """The class of the handles whose `__class__` is `shown`."""
    methods = _forwarded(peer, specials | ALWAYS) | {
        "__copy__": lambda self: peer.request("copy", self),
        "__deepcopy__": lambda self, memo: peer.request("deepcopy", self),
    }

    def attribute(self: Any, name: str) -> Any:
        if name in methods:
            return object.__getattribute__(self, name)
        return shown if name == "__class__" else peer.attribute(self, name)

    own = {"__getattribute__": attribute, "__slots__": ()}
    return type(shown.__name__, (Handle,), methods | _changes(peer) | own)


def derived_type(peer: "Peer", shown: type, base: type) -> type:
    """For a subclass of a built-in type: it acts as its base, and has the subclass's attributes."""
    own: dict[str, Any] = {"__class__": property(lambda self: shown)}
    own["__getattr__"] = lambda self, name: peer.attribute(self, name)
    return type(shown.__name__, (base,), _forwarded(peer, {"__repr__", "__str__"}) | own)


class ClassHandle(type):
    """The base of the metaclasses of classes that stand for the other side's."""


def class_handle(
    peer: "Peer", module: str, name: str, bases: list[type], real: type | None
) -> type:
    """A class with the same bases, whose calls and attributes are the other side's.

    If that is a library's class, which is here too, this one equals the `real` one.
    """

    def attribute(cls: type, name: str) -> Any:
        local = name.startswith("_abc_") or (name.startswith("__") and name != "__doc__")
        if not (local and name != "__init__") and peer.known_node(cls):
            return peer.attribute(cls, name)
        return type.__getattribute__(cls, name)

    def has_subclass(cls: type, other: type) -> bool:
        return issubclass(other, real) if real else type.__subclasscheck__(cls, other)

    methods = _forwarded(peer, {"__call__", "__iter__", "__len__", "__getitem__"}) | {
        "__getattribute__": attribute,
        "__setattr__": lambda cls, name, value: (
            peer.request("setattr", cls, name, value)
            if peer.known_node(cls)
            else type.__setattr__(cls, name, value)
        ),
        "__bool__": lambda cls: True,
        "__eq__": lambda cls, other: other is cls or (real is not None and other is real),
        "__hash__": lambda cls: hash(real) if real else id(cls),
        "__subclasscheck__": has_subclass,
        "__instancecheck__": lambda cls, value: has_subclass(cls, value.__class__),
    }
    namespace = {"__module__": module, "__qualname__": name}
    for kept in (bases, [base for base in bases if type(base) is type], []):
        with suppress(Exception):  # Some classes cannot be bases, or not without their metaclass.
            others = dict.fromkeys(type(base) for base in kept if type(base) is not type)
            meta = type("type", (*others, ClassHandle), methods)
            made: type = type.__new__(meta, name.rpartition(".")[2], tuple(kept), namespace)
            return made
    raise TypeError(f"{name} cannot be the name of a class")


def exception_like(cls: type, args: tuple[Any, ...], text: str) -> BaseException:
    """An exception of this class with these words. None of the class's own code is run."""
    builtin: Any = next(base for base in cls.__mro__ if base.__module__ == "builtins")
    with suppress(Exception):
        error: BaseException = builtin.__new__(cls, *args)
        builtin.__init__(error, *args)
        if str(error) == text:
            return error
    names = {name: getattr(cls, name) for name in ("__module__", "__qualname__")}
    worded = type.__new__(type(cls), cls.__name__, (cls,), names | {"__str__": lambda _: text})
    other: BaseException = builtin.__new__(worded)
    other.args = args
    return other
