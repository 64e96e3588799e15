"""The global state that tests and notebook would share in one process: seeds and print options."""

import ctypes
import random
import sys
from collections.abc import Collection
from importlib import import_module
from typing import Any

import numpy as np

from autograder.sandbox.boundary.recipes import set_legacy_state

PANDAS_OPTIONS = """
    max_rows min_rows max_columns max_colwidth max_seq_items precision width expand_frame_repr
    show_dimensions
"""
MT19937_BYTES = 625 * 4  # of the generator's state: 624 words, and the position among them


def _numpy_state() -> tuple[Any, ...]:
    """Return the state of NumPy's global generator, with its array of words as bytes."""
    _, key, *rest = np.random.get_state()
    return np.asarray(key).tobytes(), *rest


class SharedStates:
    """Tracks the global generators of `random`, NumPy and PyTorch, and PyTorch's gradient mode.

    A test may seed a generator, and then call a function of the notebook's that draws from it. So
    the tests' changes are sent to the notebook. The notebook's are never taken, or it could choose
    the inputs that a test draws.
    """

    def __init__(self) -> None:
        # NumPy draws normal numbers in pairs, and keeps the second outside its bit generator.
        self._has_spare_normal = False
        self._known = self._now()

    def _numpy_now(self) -> object:
        """Return a value that changes whenever NumPy's global generator does.

        This is asked for every message, and reading the generator's memory is far quicker than
        `get_state`. NumPy has given access to it since version 1.24.
        """
        bits = getattr(np.random, "get_bit_generator", object)()
        if self._has_spare_normal or type(bits) is not np.random.MT19937:
            return _numpy_state()
        return ctypes.string_at(bits.ctypes.state_address, MT19937_BYTES)

    def _now(self) -> dict[str, Any]:
        """Return the state of each random generator, and PyTorch's gradient mode, by name.

        The entry "numpy" shows only whether that generator has changed. It cannot restore it.
        """
        states = {"random": random.getstate(), "numpy": self._numpy_now()}
        if torch := sys.modules.get("torch"):
            states["torch"] = torch.get_rng_state().numpy().tobytes()
            states["gradients"] = torch.is_grad_enabled()
        return states

    def has_changed(self) -> bool:
        """Return whether a state has changed since the last exchange."""
        return self._now() != self._known

    def changed_names(self) -> list[str]:
        """Return the names of the states that have changed, and count them as known from now."""
        before, self._known = self._known, self._now()
        return [name for name, state in self._known.items() if state != before.get(name)]

    def changes(self) -> dict[str, Any]:
        """Return each changed state in full, by name, for the other process to pass to `take`."""
        states = {name: self._known[name] for name in self.changed_names()}
        if "numpy" in states:
            states["numpy"] = _numpy_state()
            _, _, self._has_spare_normal, _ = states["numpy"]
            self._known["numpy"] = self._numpy_now()
        return states

    def take(self, states: dict[str, Any]) -> None:
        """Set this process's generators to the `states` that the other process has sent."""
        if "random" in states:
            random.setstate(states["random"])
        if "numpy" in states:
            key, position, self._has_spare_normal, normal = states["numpy"]
            key = np.frombuffer(key, np.uint32)
            set_legacy_state(np.random, [key, position, self._has_spare_normal, normal])
        if "torch" in states:  # Whether this side had PyTorch preloaded must make no difference.
            torch = import_module("torch")
            torch.set_rng_state(torch.frombuffer(bytearray(states["torch"]), dtype=torch.uint8))
        if "gradients" in states:
            import_module("torch").set_grad_enabled(states["gradients"])
        self._known = self._now()

    def move_on(self, names: Collection[str] = ("random", "numpy", "torch")) -> None:
        """Reseed these generators from their own next number, and do not count that as a change.

        This follows a draw by the notebook, so that a test's next `seed(0)` is a change again.
        """
        if "random" in names:
            random.seed(random.getrandbits(31))
        if "numpy" in names:
            np.random.seed(np.random.randint(2**31 - 1))
            self._has_spare_normal = False
        if "torch" in names and (torch := sys.modules.get("torch")):
            torch.default_generator.manual_seed(int(torch.randint(2**31, ())))
        self._known = self._now()


def print_options() -> dict[str, dict[str, Any]]:
    """Return NumPy's and pandas' print options, by which a doctest prints its values."""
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
