"""Serialising a test's inputs, so that JSON and the worker's pipe can carry them.

Numbers, strings, None, lists and the usual arrays stay as they are. Anything else is *packed* as a
dict that names its `type`. The lesson's judge packs a function as its source.
"""

import __future__

import importlib
import pkgutil
import sys
from collections.abc import Callable, Iterator, Mapping, Set
from functools import cache
from types import CodeType
from typing import Any

import numpy as np
from numpy import ndarray

from autograder.selfcheck.values import MAX_EXACT, is_tensor, tensor_numbers

Packed = Any
TEST_FILE = "<test>"  # the file name of a packed function's code
CONTAINERS: dict[str, Callable[..., Any]] = {"tuple": tuple, "set": set, "dict": dict}
USUAL_DTYPES = np.dtype("float64"), np.dtype("int64"), np.dtype("bool")


def pack(value: Any, pack_other: Callable[[Any], Packed]) -> Packed:
    """Return `value` in the serialisable form from which `unpack` rebuilds it.

    Whatever is not data, such as a function, is passed to `pack_other`, which may raise
    `TypeError`.
    """
    value = value.item() if isinstance(value, np.generic) else value
    if type(value) is int and abs(value) > MAX_EXACT:
        return {"type": "int", "text": hex(value)}
    if value is None or type(value) in (bool, int, float, str):
        return value
    if isinstance(value, ndarray) and value.dtype.kind in "biuf":
        if (array := np.array(value)).dtype in USUAL_DTYPES:
            return array
        return {"type": "array", "of": array, "dtype": value.dtype.name}
    if is_tensor(value):
        kept = {"dtype": str(value.dtype).partition(".")[2], "grad": value.requires_grad}
        return {"type": "tensor", "of": tensor_numbers(value).copy(), **kept}
    if isinstance(value, bytes):
        return {"type": "bytes", "text": value.decode("latin-1")}
    if isinstance(value, list):
        return [pack(item, pack_other) for item in value]
    if isinstance(value, Mapping):
        return {"type": "dict", "items": [pack(list(x), pack_other) for x in value.items()]}
    if isinstance(value, Set):
        return {"type": "set", "items": pack(sorted(value, key=repr), pack_other)}
    if isinstance(value, tuple):
        return {"type": "tuple", "items": pack(list(value), pack_other)}
    return pack_other(value)


def refuse_to_pack(value: object) -> Packed:
    """Raise `TypeError`. Pass this to `pack` as `pack_other` to allow only data."""
    raise TypeError(f"a {type(value).__name__} is no plain data")


@cache
def _compiled(source: str) -> CodeType:
    """Compile the source of a packed function, without evaluating its annotations."""
    code: CodeType = compile(source, TEST_FILE, "exec", __future__.annotations.compiler_flag, True)
    return code


def _unpack_function(packed: Packed) -> Any:
    """Rebuild a packed function, with its defaults and the variables that it reads."""
    scope = {name: unpack(value) for name, value in packed["scope"].items()}
    exec(_compiled(packed["source"]), scope)
    function = scope[packed["name"]]
    function.__defaults__, function.__kwdefaults__ = unpack(packed["defaults"])
    return function


def unpack(packed: Packed, trusted: bool = True) -> Any:
    """Return a new copy of the value that `pack` was given.

    Unless `trusted`, a packed function or import raises `ValueError`, so that no code is run.
    """
    if isinstance(packed, ndarray):
        return packed.copy()
    if isinstance(packed, list):
        return [unpack(item, trusted) for item in packed]
    if not isinstance(packed, dict):
        return packed
    match packed["type"]:
        case "tuple" | "set" | "dict" as container:
            return CONTAINERS[container](unpack(packed["items"], trusted))
        case "int":
            return int(packed["text"], 16)
        case "bytes":
            return packed["text"].encode("latin-1")
        case "array" if np.dtype(str(packed["dtype"])).kind in "biuf":
            return packed["of"].astype(packed["dtype"])
        case "tensor" if trusted or "torch" in sys.modules:
            torch = importlib.import_module("torch")
            dtype = vars(torch)[packed["dtype"]]
            return torch.tensor(packed["of"], dtype=dtype, requires_grad=packed["grad"])
        case "imported" if trusted:
            return pkgutil.resolve_name(packed["name"])
        case "function" if trusted:
            return _unpack_function(packed)
    raise ValueError("this cannot be unpacked")


def atoms_in(packed: Packed) -> Iterator[Any]:
    """Yield every array, number and string inside a packed value, however deeply nested."""
    if isinstance(packed, (list, tuple)):
        for item in packed:
            yield from atoms_in(item)
    elif isinstance(packed, dict):
        inside = [packed[key] for key in ("of", "items", "text", "defaults") if key in packed]
        yield from atoms_in([*inside, *packed.get("scope", {}).values()])
    elif packed is not None:
        yield packed


def axis_count(packed: Packed) -> int:
    """Return the number of axes of a packed array or tensor, and 0 for any other value."""
    array = packed.get("of") if isinstance(packed, dict) else packed
    return array.ndim if isinstance(array, ndarray) else 0


def packed_text(packed: Packed, with_texts: bool = True) -> str:
    """Return a packed argument as feedback shows it: an array by its shape, a lambda by its code.

    Without `with_texts`, strings and containers other than lists show only their type's name.
    """
    if isinstance(packed, ndarray):
        return str(packed.shape)
    if isinstance(packed, list):
        return f"[{', '.join(packed_text(item, with_texts) for item in packed)}]"
    if not isinstance(packed, dict):
        return repr(packed) if with_texts or not isinstance(packed, str) else "str"
    if "of" in packed:
        return packed_text(packed["of"])
    if not with_texts:
        return str(packed["type"])
    if packed["type"] == "dict":
        pairs = (": ".join(map(packed_text, pair)) for pair in packed["items"])
        return f"{{{', '.join(pairs)}}}"
    if "items" in packed:
        return ("({})" if packed["type"] == "tuple" else "{{{}}}").format(
            packed_text(packed["items"])[1:-1]
        )
    if "name" in packed:
        return str(packed["source"][4:] if packed["name"] == "_" else packed["name"])
    return repr(unpack(packed))
