"""Proxies for the other process's classes, and local copies of its exceptions."""

import inspect
from contextlib import suppress
from typing import Any, NoReturn

from autograder.sandbox.boundary.proxies import Forwarder, forwarded

LOCAL_WORDS = """
    name qualname module class mro bases base subclasses subclasshook subclasscheck instancecheck
    new init_subclass
"""
LOCAL = {"_abc_impl", *(f"__{word}__" for word in LOCAL_WORDS.split())}


class ClassProxy(type):
    """The base of the metaclass of every class that is a proxy for one in the other process."""


def is_class_proxy(value: Any) -> bool:
    """Return whether `value` is a proxy for a class in the other process."""
    return issubclass(type(value), ClassProxy)


def _signature(cls: Any) -> inspect.Signature:
    """Return the signature for calling a class: that of its `__init__`, without `self`."""
    if not inspect.isfunction(start := cls.__init__):
        return inspect.Signature()
    return inspect.Signature(list(inspect.signature(start).parameters.values())[1:])


def class_proxy(
    peer: Forwarder, module: str, name: str, bases: list[type], real: type | None
) -> type:
    """Return a new class with these bases that forwards calls and attributes to the other process.

    `real` is this process's own copy of the class, if it is a library's. The proxy then equals
    `real`, and has the same instances and subclasses.
    """

    def attribute(cls: type, name: str) -> Any:
        hidden = name.startswith("__") and name != "__doc__" and not peer.may_look_inside
        if name in LOCAL or hidden or not peer.known_node(cls):
            return type.__getattribute__(cls, name)
        return _signature(cls) if name == "__signature__" else peer.attribute(cls, name)

    def exceptions_attribute(error: BaseException, name: str) -> Any:
        if name.startswith("__") or not peer.known_node(error):
            raise AttributeError(name)
        return peer.attribute(error, name)

    def refuse_subclass(*args: object) -> NoReturn:
        raise peer.unreadable(f"{name} cannot be subclassed in another process")

    def has_subclass(cls: type, other: type) -> bool:
        return issubclass(other, real) if real else type.__subclasscheck__(cls, other)

    methods = forwarded(peer, {"__call__", "__iter__", "__len__", "__getitem__"}) | {
        "__new__": refuse_subclass,
        "__getattribute__": attribute,
        "__setattr__": lambda cls, name, value: (
            peer.request("setattr", cls, name, value)
            if peer.known_node(cls)
            else type.__setattr__(cls, name, value)
        ),
        "__delattr__": lambda cls, name: peer.request("delattr", cls, name),
        "__dir__": lambda cls: peer.request("dir", cls),
        "__bool__": lambda cls: True,
        "__eq__": lambda cls, other: other is cls or (real is not None and other is real),
        "__hash__": lambda cls: hash(real) if real else id(cls),
        "__subclasscheck__": has_subclass,
        "__instancecheck__": lambda cls, value: has_subclass(cls, value.__class__),
    }
    namespace = {"__module__": module, "__qualname__": name, "__getattr__": exceptions_attribute}
    for kept in (bases, [base for base in bases if type(base) is type], []):
        with suppress(Exception):  # Some classes cannot be bases, or not without their metaclass.
            others = dict.fromkeys(type(base) for base in kept if type(base) is not type)
            meta = type("type", (*others, ClassProxy), methods)
            made: type = type.__new__(meta, name.rpartition(".")[2], tuple(kept), namespace)
            return made
    raise TypeError(f"{name} cannot be the name of a class")


def exception_parts(error: BaseException) -> tuple[tuple[Any, ...], str, BaseException | None]:
    """Return an exception's arguments, its message and its `__cause__`."""
    text = type(error).__name__
    with suppress(Exception):
        text = str(error)
    args: Any = OSError.__reduce__(error)[1] if isinstance(error, OSError) else error.args
    return args, text, error.__cause__


def exception_like(cls: type, args: tuple[Any, ...], text: str) -> BaseException:
    """Return an exception of class `cls` with these arguments, whose message is `text`.

    The class's own constructor is not run. A subclass is made if the message needs that.
    """
    builtin: Any = next(x for x in cls.__mro__ if x.__module__ == "builtins" and type(x) is type)
    if not issubclass(builtin, BaseException):
        raise TypeError("this is no exception")
    real = [base for base in cls.__mro__[:-1] if not is_class_proxy(base)]
    if is_class_proxy(cls) and not all(issubclass(base, BaseException) for base in real):
        cls = builtin  # Such a base could make it equal to anything.
    with suppress(Exception):
        error: BaseException = builtin.__new__(cls, *args)
        builtin.__init__(error, *args)
        if str(error) == text:
            return error
    names = {name: getattr(cls, name) for name in ("__module__", "__qualname__")}
    with_text = type.__new__(type(cls), cls.__name__, (cls,), names | {"__str__": lambda _: text})
    other: BaseException = builtin.__new__(with_text)
    other.args = args
    return other
