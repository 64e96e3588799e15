"""The global state that tests and notebook would share in one process: seeds and print options."""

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
    """Keeps the global generators of `random`, NumPy and PyTorch alike in both processes.

    A test may seed one, and then call a function of the notebook's that draws from it.
    """

    def __init__(self) -> None:
        self._known: dict[str, Any] = {}

    @staticmethod
    def _now() -> dict[str, Any]:
        """Return the current state of each global generator, by its library's name."""
        _, key, *rest = np.random.get_state()
        states = {"random": random.getstate(), "numpy": (np.asarray(key).tobytes(), *rest)}
        if torch := sys.modules.get("torch"):
            states["torch"] = torch.get_rng_state().numpy().tobytes()
        return states

    def has_changed(self) -> bool:
        """Return whether a generator has been used or seeded since the states were
        last exchanged.
        """
        return self._now() != self._known

    def changes(self) -> dict[str, Any]:
        """Return the states that have changed since the last exchange, and count them as sent."""
        before, self._known = self._known, self._now()
        return {name: state for name, state in self._known.items() if state != before.get(name)}

    def take(self, states: dict[str, Any]) -> None:
        """Set this process's generators to the `states` that the other process has sent."""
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
    """Return NumPy's and pandas' print options, which a doctest needs to print as
    the notebook does.
    """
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
