"""A library's object that a test makes, such as a model or a tree's node, and gives to a notebook.

The notebook gets a true copy, whose attributes are shared. It cannot send such an object back,
except as that copy.
"""

from typing import Any

from autograder.sandbox.boundary.recipes import Parts, Recipe, flat_items, paired

INSTANCE = "instance"


def is_only_its_attributes(value: Any) -> bool:
    cls = type(value)
    try:
        object.__new__(cls)  # This refuses a class that has a part in C.
        vars(value)
    except TypeError:
        return False
    return not any(vars(base).get("__slots__") for base in cls.__mro__)


def instance_recipe(trusted: bool) -> Recipe:
    """`trusted` is whether the other side is."""

    def build(parts: Parts) -> Any:
        if not trusted:
            raise TypeError("a notebook's objects cross by proxy")
        return object.__new__(parts[0])

    def refill(old: Any, parts: Parts) -> None:
        attributes = paired(parts[1:])
        if not trusted:  # It must not replace a method, or pose as an array.
            attributes = {
                name: value
                for name, value in attributes.items()
                if not (name.startswith("__") or callable(getattr(type(old), name, None)))
            }
        vars(old).clear()
        vars(old).update(attributes)

    return Recipe(lambda value: [type(value), *flat_items(vars(value))], build, refill, 1, True)
