"""Serialising values as trees of plain data, and keeping both copies of a mutable value alike.

A list, array or frame that has crossed the boundary is *shared*: both sides know it by one number.
Each message has a *table* of the shared values that have changed, and the receiver updates its
copies in place. So a test sees what a function did to its argument, and `f(x) is x` holds.

A *node* is a serialised value: a number, text, bytes or None, or else a list that starts with its
kind.
"""

import sys
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import chain, count, islice
from typing import Any

import msgspec
import numpy as np

from autograder.sandbox.boundary.recipes import Recipe

Node = Any
SCALARS = {type(None), bool, int, float, str, bytes}
NUMPY_NUMBERS = {np.float64, np.float32, np.int64, np.bool_}
FEW = 8  # More `NUMPY_NUMBERS` or tuples than this are far quicker to send together than singly.
# A value that is nested deeper, or has more entries, is sent as a proxy instead of a copy.
MAX_DEPTH, MAX_SIZE = 60, 5_000_000
MAX_SHARED_ITEMS = 400  # The items of a longer container are copies, and not shared.
MAX_SHARED_CELLS = 50_000  # A larger table or container is shared only as a call's argument.
# Each message reports changes in a call's arguments, and in this many recently shared values.
WATCHED, WATCHED_BYTES = 64, 2**21

pack = msgspec.msgpack.Encoder().encode


@dataclass
class Shared:
    """This side's copy of a mutable value that both sides have."""

    value: Any
    kind: str  # its recipe's name
    content: bytes = b""  # as it was when the two sides last agreed
    idle: int = 0  # the messages that have checked it since it last changed or crossed


def package_of(kind: type) -> str:
    """Return the name of the top-level package that defines a class, such as "numpy"."""
    return str(kind.__module__).partition(".")[0]


def _size(value: Any) -> int:
    """Return the number of entries in a container or array, or 0 for any other value."""
    if isinstance(value, list | tuple | dict | set):
        return len(value)
    size = getattr(value, "size", 0)
    return size if isinstance(size, int) else 0


class Copier:
    """Serialises and rebuilds values for one side, and keeps that side's shared values.

    `first_number` is 0 on one side and 1 on the other, so that their numbers never collide.
    """

    def __init__(self, recipes: Mapping[str, Recipe], first_number: int) -> None:
        self.recipes = recipes
        self.shared: dict[int, Shared] = {}  # in the order in which they last crossed
        self._numbers: dict[int, int] = {}  # by `id`
        self._next = count(first_number, 2)
        self._kinds: dict[type, tuple[str, bool]] = {}
        self._table: dict[int, Any] = {}  # of the message that is being written or read
        self._visited: set[int] = set()
        self._sharing = True
        self._reading = 0  # messages that are half read, so that some values are half built
        self.changed: list[int] = []  # the shared values that the last message brought

    def encode_other(self, value: Any, depth: int) -> Node:
        """Return the node for a value that no recipe can copy. Subclasses implement this.

        A node is a value's serialised form, and `depth` is how deeply the value is nested.
        """
        raise NotImplementedError

    def decode_other(self, node: Node) -> Any:
        """Return the value for a node that `encode_other` made. Subclasses implement this."""
        raise NotImplementedError

    def known_node(self, value: Any) -> Node | None:
        """Return the node that names the other side's object if `value` is its proxy, or None."""
        raise NotImplementedError

    def kind_of(self, value: Any) -> tuple[str, bool]:
        """Return the name of the value's recipe or "", and whether that recipe fits it exactly.

        It does not for a subclass from another package, such as a student's subclass of `list`.
        """
        cls = type(value)
        if cls not in self._kinds:
            names = (f"{package_of(base)}.{base.__name__}" for base in cls.__mro__)
            name = next((each for each in names if each in self.recipes), "")
            self._kinds[cls] = name, name.startswith(f"{package_of(cls)}.")
        return self._kinds[cls]

    def _plain_rows(self, parts: list[Any], row: type) -> bool:
        """Return whether the `parts`, all of type `row`, are tuples or lists of plain scalars.

        Lists count only if none is shared, and if they are too many to become shared.
        """
        is_long = row is list and len(parts) > MAX_SHARED_ITEMS
        if not (row is tuple or (is_long and self._numbers.keys().isdisjoint(map(id, parts)))):
            return False
        types = set(map(type, chain.from_iterable(parts)))
        return types <= SCALARS and (float not in types or np.nan not in chain.from_iterable(parts))

    def _compact(self, parts: list[Any], depth: int) -> Node | None:
        """Return `parts` in a form that needs no node for each of them, or None if there is none.

        Raises `OverflowError` or `UnicodeError` for a number or text that msgpack cannot hold.
        """
        types = set(map(type, parts))
        if types <= SCALARS:
            has_nan = float in types and np.nan in parts
            places = [n for n, part in enumerate(parts) if part is np.nan] if has_nan else []
            packed = msgspec.Raw(pack(parts))
            is_long = len(parts) > MAX_SHARED_ITEMS  # The reader then need not look at each.
            return {"plain": packed, "nans": places} if has_nan or is_long else packed
        if len(parts) <= FEW or len(types) > 1:
            return None
        if (only := types.pop()) in NUMPY_NUMBERS:
            return {"each": self.encode(np.array(parts), depth + 1, share=False)}
        if not self._plain_rows(parts, only):
            return None
        packed = msgspec.Raw(pack(parts))
        return {"tuples": packed} if only is tuple else {"plain": packed, "nans": []}

    def _parts(self, kind: str, parts: list[Any], depth: int) -> Node:
        """Return the node for a value that the recipe `kind` has taken apart into `parts`."""
        with suppress(OverflowError, UnicodeError):
            if (compact := self._compact(parts, depth)) is not None:
                return [kind, compact]
        first = self.recipes[kind].items_from
        first = len(parts) if first is None or len(parts) > MAX_SHARED_ITEMS else first
        nodes = [self.encode(x, depth + 1, share=n >= first) for n, x in enumerate(parts)]
        return [kind, nodes]

    def by_value(self, value: Any, kind: str, depth: int, share: bool) -> Node | None:
        """Return the node that copies `value` by the recipe `kind`, or None if the recipe fails.

        With `share`, a mutable value becomes shared. A shared value has a copy in each process, and
        changes to either copy are sent to the other. `depth` is how deeply the value is nested.
        """
        try:
            parts = list(self.recipes[kind].parts(value))
        except MemoryError:
            raise
        except Exception:
            return None
        if not (share and self._sharing and self.recipes[kind].refill):
            return self._parts(kind, parts, depth)
        return self._reference(self._share(next(self._next), value, kind), depth, parts)

    def _share(self, number: int, value: Any, kind: str) -> int:
        """Register `value` as shared under `number`, and return that number."""
        self.shared[number], self._numbers[id(value)] = Shared(value, kind), number
        return number

    def _reference(self, number: int, depth: int, parts: list[Any] | None = None) -> Node:
        """Return the node that refers to the shared value `number`.

        If the value has changed, it is put in the message's table. `parts` are its recipe's parts,
        if the caller has them already.
        """
        if number not in self._visited:
            self._visited.add(number)
            entry = self.shared[number] = self.shared.pop(number)
            if parts is None:
                parts = list(self.recipes[entry.kind].parts(entry.value))
            if (content := pack(self._parts(entry.kind, parts, depth))) != entry.content:
                entry.content, entry.idle, self._table[number] = content, 0, msgspec.Raw(content)
        return ["shared", number]

    def is_shareable(self, value: Any, depth: int) -> bool:
        """Return whether `value` may become shared: it is an array, or has few enough entries."""
        return hasattr(value, "__array_interface__") or _size(value) <= MAX_SHARED_CELLS

    def encode(self, value: Any, depth: int = 0, share: bool = True) -> Node:
        """Return the node, or serialised form, of any value.

        That is a copy if a recipe fits, and otherwise `encode_other`'s node. `depth` is how deeply
        the value is nested. Without `share`, it does not become shared.
        """
        cls = type(value)
        if value is np.nan:  # It equals nothing, so tests know it by its identity.
            return ["nan"]
        if cls in SCALARS and (
            abs(value) < 2**63 if cls is int else cls is not str or value.isascii()
        ):
            return value
        if (number := self._numbers.get(id(value))) is not None:
            self.shared[number].idle = 0
            return self._reference(number, depth)
        if node := self.known_node(value):
            return node
        kind, exact = self.kind_of(value)
        if exact and (cls in SCALARS or (depth <= MAX_DEPTH and _size(value) <= MAX_SIZE)):
            share = share and self.is_shareable(value, depth)
            if node := self.by_value(value, kind, depth, share):
                return node
        return self.encode_other(value, depth)

    def decode(self, node: Node) -> Any:
        """Return the value that a node from the other side describes."""
        if type(node) is not list:
            return node
        if node[0] == "nan":
            return np.nan
        if node[0] == "shared":
            return self._resolve(node[1])
        if node[0] in self.recipes:
            return self.recipes[node[0]].build(self._decoded(node[1]))
        return self.decode_other(node)

    def _decoded(self, nodes: list[Node] | dict[str, Node]) -> list[Any]:
        """Return the list of parts that `_parts` serialised, in any of its compact forms."""
        if not isinstance(nodes, dict):
            return [self.decode(node) if type(node) is list else node for node in nodes]
        if "each" in nodes:
            return list(np.ndarray.ravel(self.decode(nodes["each"])))
        if "tuples" in nodes:  # msgpack has made lists of them.
            return list(map(tuple, nodes["tuples"]))
        values = list(nodes["plain"])
        for place in nodes["nans"]:
            values[place] = np.nan
        return values

    def _head(self, nodes: list[Node] | dict[str, Node], recipe: Recipe) -> list[Any]:
        """Return the parts that come before a container's items, such as a deque's `maxlen`."""
        if not (length := recipe.items_from):
            return []
        if isinstance(nodes, dict):  # In a compact form, no part refers back to the container.
            return self._decoded(nodes)[:length]
        return self._decoded(nodes[:length])

    def _resolve(self, number: int) -> Any:
        """Return the shared value `number`, after creating or updating it from the message's table.

        A container is registered before its items are read, as an item may refer back to it.
        """
        if number in self._table:
            kind, nodes = self._table.pop(number)
            recipe, known = self.recipes[kind], self.shared.get(number)
            if not recipe.refill or (known and known.kind != kind):
                raise ValueError("this value cannot be shared")
            if not known and not recipe.may_hold_itself:
                self._share(number, recipe.build(self._decoded(nodes)), kind)
            else:
                if not known:
                    self._share(number, recipe.build(self._head(nodes, recipe)), kind)
                recipe.refill(self.shared[number].value, self._decoded(nodes))
        entry = self.shared[number] = self.shared.pop(number)
        entry.idle = 0
        return entry.value

    def watched(self) -> list[int]:
        """Return the numbers of the recently shared values that each message checks for changes."""
        numbers, size = [], 0
        for number in islice(reversed(self.shared), 0 if self._reading else WATCHED):
            if size + len(self.shared[number].content) <= WATCHED_BYTES:
                size += len(self.shared[number].content)
                numbers.append(number)
        return numbers[::-1]

    def write(
        self, values: Iterable[Any], also: Iterable[Any]
    ) -> tuple[list[Node], dict[int, Any]]:
        """Serialise `values` for a message. Return their nodes, and the table of changed values.

        Recently shared values are checked for changes, and so are those in `also`, however large.
        """
        self._table, self._visited, watched = {}, set(), self.watched()
        for each in watched:
            self.shared[each].idle += 1
        for number in [*watched, *(self._numbers.get(id(value)) for value in also)]:
            if number is not None:
                self._reference(number, 0)
        return [self.encode(value) for value in values], self._table

    def read(self, nodes: list[Node], table: dict[int, Any]) -> list[Any]:
        """Return the values of a message's `nodes`, and update the shared values in its `table`."""
        self._table, self.changed = table, (changed := list(table))
        self._reading += 1
        try:
            values = self._decoded(nodes)
            for number in changed:
                self._resolve(number)
        finally:
            self._reading -= 1
        # Record how the received values serialise on this side. Other shared values are skipped,
        # as a local change in one of them would otherwise count as already sent.
        self._visited, self._sharing = set(self.shared).difference(changed), False
        try:
            for number in changed:
                self._reference(number, 0)
        finally:
            self._table, self._sharing = {}, True
        return values

    @contextmanager
    def nested_message(self) -> Iterator[None]:
        """Save the state of the message in progress, so that another can be exchanged meanwhile.

        For example, rebuilding a set of proxies needs a request for each proxy's hash.
        """
        state, self._sharing = (self._table, self._visited, self._sharing), True
        try:
            yield
        finally:
            self._table, self._visited, self._sharing = state

    def unused(self) -> list[int]:
        """Return the numbers of the recently shared values that this side no longer refers to."""
        latest = islice(reversed(self.shared.items()), 0 if self._reading else 4 * WATCHED)
        # Lists and dicts cannot be weakly referenced, so references are counted instead.
        unreferenced = Shared([], "")
        least = sys.getrefcount(unreferenced.value)
        return [number for number, entry in latest if sys.getrefcount(entry.value) <= least]

    def forget(self, numbers: Iterable[int]) -> None:
        """Stop sharing the values with these numbers, so that their memory can be freed."""
        for number in numbers:
            if entry := self.shared.pop(number, None):
                self._numbers.pop(id(entry.value), None)
