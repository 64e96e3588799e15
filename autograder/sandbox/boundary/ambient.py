"""What tests and notebook would have in common in one process, besides their variables."""

import random
import sys
from importlib import import_module
from typing import Any

import numpy as np

from autograder.sandbox.boundary.recipes import set_legacy_state

PANDAS_OPTIONS = """
    max_rows min_rows max_columns max_colwidth max_seq_items precision width expand_frame_repr
    show_dimensions
"""


class RandomStates:
    """The global generators. A test may seed one, and then call a function that draws from it."""

    def __init__(self) -> None:
        self._known: dict[str, Any] = {}

    @staticmethod
    def _now() -> dict[str, Any]:
        _, key, *rest = np.random.get_state()
        states = {"random": random.getstate(), "numpy": (np.asarray(key).tobytes(), *rest)}
        if torch := sys.modules.get("torch"):
            states["torch"] = torch.get_rng_state().numpy().tobytes()
        return states

    def has_changed(self) -> bool:
        return self._now() != self._known

    def changes(self) -> dict[str, Any]:
        before, self._known = self._known, self._now()
        return {name: state for name, state in self._known.items() if state != before.get(name)}

    def take(self, states: dict[str, Any]) -> None:
        if "random" in states:
            random.setstate(states["random"])
        if "numpy" in states:
            key, *rest = states["numpy"]
            set_legacy_state(np.random, [np.frombuffer(key, np.uint32), *rest])
        if "torch" in states:  # Whether this side had PyTorch preloaded must make no difference.
            torch = import_module("torch")
            torch.set_rng_state(torch.frombuffer(bytearray(states["torch"]), dtype=torch.uint8))
        self._known = self._now()


def print_options() -> dict[str, dict[str, Any]]:
    """A doctest compares printed text, so it must print as the notebook does."""
    options: dict[str, dict[str, Any]] = {"numpy": dict(np.get_printoptions())}
    if pandas := sys.modules.get("pandas"):
        names = [*PANDAS_OPTIONS.split(), "float_format"]
        options["pandas"] = {name: pandas.get_option(f"display.{name}") for name in names}
    return options


def take_print_options(options: dict[str, dict[str, Any]]) -> None:
    """Set NumPy's and pandas' print options to those that `print_options` gave the other side."""
    if options == print_options():
        return
    np.set_printoptions(**options["numpy"])
    for name, value in options.get("pandas", {}).items():
        import_module("pandas").set_option(f"display.{name}", value)
