"""The ways of confining a worker, one for each system. The judge and the worker both ask here."""

from autograder.sandbox.confinement.interface import Backend
from autograder.sandbox.confinement.linux import Linux
from autograder.sandbox.confinement.macos import MacOS
from autograder.sandbox.confinement.unconfined import Unconfined
from autograder.sandbox.protocol import Guards

CONFINING: dict[str, Backend] = {"linux": Linux(), "darwin": MacOS()}  # by `sys.platform`


def backend_for(guards: Guards | None) -> Backend:
    return CONFINING[guards.system] if guards else Unconfined()
