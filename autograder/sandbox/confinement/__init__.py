"""The ways of confining a worker: a `Backend` for each operating system."""

from autograder.sandbox.confinement.interface import Backend
from autograder.sandbox.confinement.linux import Linux
from autograder.sandbox.confinement.macos import MacOS
from autograder.sandbox.confinement.unconfined import Unconfined
from autograder.sandbox.protocol import Guards

CONFINING: dict[str, Backend] = {"linux": Linux(), "darwin": MacOS()}  # by `sys.platform`


def backend_for(guards: Guards | None) -> Backend:
    """Return the back end for the system that `guards` names, or the unconfined one for None."""
    return CONFINING[guards.system] if guards else Unconfined()
