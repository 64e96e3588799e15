"""What both ends of the boundary share: proxies, requests and answers.

An end *lends* an object when it lets the other end have a proxy for it. The other end *borrows* it.
"""

from collections import Counter, OrderedDict
from collections.abc import Callable, Iterable, Mapping
from typing import Any, Literal, NamedTuple

import msgspec
import numpy as np
from msgspec import Struct

from autograder.sandbox.boundary import classes, proxies
from autograder.sandbox.boundary.copier import MAX_DEPTH, Copier, Node, pack
from autograder.sandbox.boundary.names import Name, imported, name_of
from autograder.sandbox.boundary.recipes import Recipe

MAX_CAUSES = 3  # in the chain behind an exception
DERIVABLE = (int, float, str, tuple, list, dict, set, frozenset, Counter, OrderedDict)


class Turn(Struct, array_like=True):
    """One message across the boundary. A request is answered, perhaps after requests in return."""

    kind: Literal["request", "result", "error", "unreadable"]
    nodes: list[Any]
    table: dict[int, Any]
    forget: list[int] = []  # the numbers of shared values that are no longer in use
    effects: list[tuple[str, Any]] = []  # what was printed, and the state of random generators


class Borrowed(NamedTuple):
    """An object of the other side's, with the number that it has there and its proxy here."""

    number: int
    value: Any  # its proxy on this side
    specials: set[str]  # the special methods that its class has
    name: Name | None  # if it is a library's function, class or module


class Peer(Copier):
    """One end of the boundary. `exchange` sends a message, and returns the other end's next one."""

    may_look_inside = False  # whether dunder attributes of the other side's classes are fetched

    def __init__(
        self, exchange: Callable[[bytes], bytes], recipes: Mapping[str, Recipe], first_number: int
    ) -> None:
        super().__init__(recipes, first_number)
        self.exchange = exchange
        self.lent: list[Any] = []
        self._lent_numbers: dict[int, int] = {}  # by `id`
        self._class_nodes: dict[int, Node] = {}
        self._by_number: dict[int, Borrowed] = {}
        self.borrowed: dict[int, Borrowed] = {}  # by the `id` of the proxy
        self._shown: dict[int, type] = {}
        self._types: dict[tuple[int, type | None], type] = {}

    def find(self, name: Name) -> Any:
        """Return this process's own library object with this name, or None."""
        return imported(name)

    def serve(self, action: str, *args: Any) -> Any:
        """Carry out one request from the other side, and return its result.

        Subclasses implement this. `action` names the request, such as "getattr", and `args` are its
        operands.
        """
        raise NotImplementedError

    def effects(self) -> list[tuple[str, Any]]:
        """Return the side effects, such as output, to send with the next message.

        By default, none.
        """
        return []

    def apply(self, effect: str, value: Any) -> None:
        """Repeat one of the other side's side effects in this process.

        Subclasses implement this.
        """
        raise NotImplementedError

    def wants_proxy(self, shown: type) -> bool:
        """Return whether instances of this subclass of a built-in get a proxy, and not a copy."""
        return False

    def note_copy(self, shown: type) -> None:
        """Note that an instance of `shown` is copied as its base class. By default, do nothing."""

    # Lending

    def _lend(self, value: Any) -> int:
        """Keep `value` for the other side to refer to, and return its number."""
        if (number := self._lent_numbers.setdefault(id(value), len(self.lent))) == len(self.lent):
            self.lent.append(value)
        return number

    def _class_node(self, cls: type) -> Node:
        """Return the node that describes a class by its name, bases and special methods."""
        if node := self.known_node(cls):
            return node
        if id(cls) not in self._class_nodes:
            bases = [self._class_node(base) for base in cls.__bases__ if base is not object]
            title = [str(cls.__module__), cls.__qualname__]
            specials = hex(proxies.specials_of(cls))
            self._class_nodes[id(cls)] = ["class", self._lend(cls), title, bases, specials]
        return self._class_nodes[id(cls)]

    def encode_other(self, value: Any, depth: int) -> Node:
        """Lend a class, an exception or any other object, and return the node that describes it."""
        if issubclass(type(value), type):
            return self._class_node(value)
        if issubclass(type(value), BaseException):
            args, text, cause = classes.exception_parts(value)
            parts = [args, text, cause if depth < MAX_CAUSES else None]
            nodes = [self.encode(part, depth + 1) for part in parts]
            return ["exception", self._lend(value), self._class_node(type(value)), *nodes]
        kind, exact = self.kind_of(value)
        derived = kind and not exact and depth <= MAX_DEPTH
        data = self.by_value(value, kind, depth + 10, share=False) if derived else None
        return ["object", self._lend(value), self._class_node(type(value)), name_of(value), data]

    def known_node(self, value: Any) -> Node | None:
        """Return the node that names the other side's object if `value` is its proxy, or None."""
        return ["yours", each.number] if (each := self.borrowed.get(id(value))) else None

    # Borrowing

    def _borrow(self, number: int, value: Any, specials: set[str], name: Name | None) -> Any:
        """Register `value` as the proxy for the other side's object `number`, and return it.

        `specials` are the object's special methods, and `name` is its importable name, if it has
        one.
        """
        borrowed = Borrowed(number, value, specials, name)
        self._by_number[number] = self.borrowed[id(value)] = borrowed
        return value

    def _class(self, node: Node) -> tuple[type, set[str]]:
        """Return the local class for a class's node, and the names of its special methods.

        That is this process's own class if it is a library's, and otherwise a proxy.
        """
        if node[0] == "yours":
            return self.lent[node[1]], proxies.special_names(
                proxies.specials_of(self.lent[node[1]])
            )
        _, number, (module, name), bases, specials = node
        if number not in self._shown:
            real = self.find((module, name))
            real = real if issubclass(type(real), type) else None
            own = [] if real else [self._class(base)[0] for base in bases]
            made = classes.class_proxy(self, module, name, own, real)
            self._borrow(
                number, made, proxies.special_names(int(specials, 16)), real and (module, name)
            )
            self._shown[number] = real or made
        return self._shown[number], self._by_number[number].specials

    def is_safe_class(self, real: type) -> bool:
        """Return whether to use this real class, not a proxy, when the other side names it."""
        return True

    def _object(self, number: int, class_node: Node, name: Name | None, data: Node) -> Any:
        """Return a proxy for the other side's object `number`, or a copy built from `data`.

        `class_node` describes the object's class, and `name` is its importable name, if it has one.
        """
        (shown, specials), base = self._class(class_node), None
        if data is not None and not self.wants_proxy(shown):
            self.note_copy(shown)
            base = type(value := self.decode(data))
            if base not in DERIVABLE:
                return value
        if (id(shown), base) not in self._types:
            self._types[id(shown), base] = (
                proxies.derived_type(self, shown, base)
                if base
                else proxies.proxy_type(self, shown, specials)
            )
        made = self._types[id(shown), base]
        return self._borrow(number, made(value) if base else made(), specials, name)

    def decode_other(self, node: Node) -> Any:
        """Return the proxy, class or exception for a node, or our own object if it was lent."""
        match node:
            case ["yours", int(number)]:
                return self.lent[number]
            case ["class", int(number), *_]:
                shown = self._class(node)[0]
                return shown if self.is_safe_class(shown) else self._by_number[number].value
            case ["object", int(number), class_node, name, data]:
                known = self._by_number.get(number)
                if known and not issubclass(type(known.value), list | dict | set):  # They change.
                    return known.value
                return self._object(number, class_node, name and (name[0], name[1]), data)
            case ["exception", int(number), class_node, *nodes]:
                args, text, cause = map(self.decode, nodes)
                error = classes.exception_like(self._class(class_node)[0], args, text)
                error.__cause__ = cause
                return self._borrow(number, error, set(), None)
        raise ValueError("this is no value")

    def attribute(self, proxy: Any, name: str) -> Any:
        """Fetch an attribute of the object behind `proxy`.

        An unsafe one raises `AttributeError`.
        """
        if proxies.HIDDEN.match(name):
            raise AttributeError(name)
        return self.request("getattr", proxy, name)

    def special(self, proxy: Any, name: str, args: tuple[Any, ...], named: dict[str, Any]) -> Any:
        """Call the special method `name` on the object behind `proxy`, and return its result."""
        return self.request("special", proxy, name, tuple(named), *args, *named.values())

    # Taking turns

    def message(self, kind: Any, values: Iterable[Any], also: Iterable[Any] = ()) -> bytes:
        """Serialise a message with these values, the changed shared values and the side effects.

        The shared values in `also` are checked for changes, however large they are. `kind` is the
        kind of message, such as "request" or "error".
        """
        return pack(Turn(kind, *self.write(values, also), [], self.effects()))

    def open(self, data: bytes) -> tuple[str, list[Any]]:
        """Deserialise a message, apply its changes and effects, and return its kind and values."""
        turn = msgspec.msgpack.decode(data, type=Turn)
        values = self.read(turn.nodes, turn.table)
        self.forget(turn.forget)
        for effect, node in turn.effects:
            self.apply(effect, self.decode(node))
        return turn.kind, values

    def error_values(self, error: BaseException) -> list[Any]:
        """Return the values to send when a request has raised `error`."""
        return [error]

    def error_from(self, error: BaseException, *more: Any) -> BaseException:
        """Return the exception to raise here for what the other side's `error_values` sent."""
        return error

    def unreadable(self, cause: str) -> Exception:
        """Return the error to raise when a value could not cross the boundary for this `cause`."""
        return ValueError(f"a value could not be passed on: {cause[:200]}")

    def answer(self, request: list[Any]) -> bytes:
        """Carry out the other side's request, and return the serialised result or error."""
        try:
            return self.message("result", [self.serve(*request)], request)
        except MemoryError:
            raise
        except BaseException as error:
            return self.message("error", self.error_values(error), request)

    def request(self, *request: Any) -> Any:
        """Send a request, and return its result or raise its error.

        Serve requests in return meanwhile. `request` is an action and its arguments, as the other
        side's `serve` takes them.
        """
        with self.nested_message():
            kind, values = self.open(self.exchange(self.message("request", request)))
            while kind == "request":
                kind, values = self.open(self.exchange(self.answer(values)))
        if kind == "unreadable":
            raise self.unreadable(str(values[0]))
        if kind == "error":
            raise self.error_from(*values)
        return values[0]


def call_special(target: Any, name: str, keys: tuple[str, ...], *values: Any) -> Any:
    """Call the special method `name` of `target` with `values`, and return its result.

    The last values are passed as the keyword arguments `keys`, and the others by position.
    """
    count = len(values) - len(keys)
    args, named = values[:count], dict(zip(keys, values[count:], strict=True))
    if name == "__call__":
        return target(*args, **named)
    if name == "__hash__":
        return hash(target)
    if name == "__array__" and not hasattr(type(target), name):
        return np.asarray(target)
    if (method := getattr(type(target), name, None)) is None:
        raise TypeError(f"'{type(target).__name__}' object has no {name}")
    return method(target, *args, **named)
