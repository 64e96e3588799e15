"""A matplotlib backend that draws nothing. As in Jupyter, a figure is closed once it is shown."""

import sys
from contextlib import suppress
from typing import Any

BACKEND = f"module://{__name__}"


def show(*args: object, **named: object) -> None:
    """Close all open figures without drawing them, as Jupyter does after showing them."""
    if pyplot := sys.modules.get("matplotlib.pyplot"):
        with suppress(Exception):
            pyplot.close("all")


def __getattr__(name: str) -> Any:
    """Provide `FigureCanvas` on first use, so that importing this module needs no matplotlib."""
    if name != "FigureCanvas":
        raise AttributeError(name)
    from matplotlib.backends.backend_agg import FigureCanvasAgg

    return globals().setdefault(name, FigureCanvasAgg)
