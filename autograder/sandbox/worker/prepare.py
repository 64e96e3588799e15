"""The entry point of the statement executor: all that is done before a notebook comes."""

import importlib
from collections.abc import Callable

import psutil
from msgspec.structs import replace

from autograder.sandbox.channel import Channel
from autograder.sandbox.confinement import backend_for
from autograder.sandbox.confinement.readable import package_paths
from autograder.sandbox.libraries import libraries_of
from autograder.sandbox.protocol import Known, Setup
from autograder.sandbox.worker.cells import statements_of
from autograder.sandbox.worker.imports import ImportRule
from autograder.sandbox.worker.namespace import new_namespace
from autograder.sandbox.worker.rehearsal import rehearse
from autograder.sandbox.worker.serve import Surroundings, serve
from autograder.sandbox.worker.warm_up import libraries_mb, warm_up

PRELOADED = ["numpy.linalg", "numpy.random", "numpy.ma", "math", "typing", "time", "encodings.idna"]
# These are slow to import, and are left for later by their package's own import.
SLOW_SUBMODULES = {"scipy": ["scipy.stats", "scipy.signal"], "sklearn": ["sklearn.linear_model"]}


def _import_allowed(setup: Setup) -> None:
    """Import the allowed packages, and their submodules that notebooks are likely to use.

    An allowed package that cannot be imported raises, which stops the grading.
    """
    packages = [name for name in setup.imports if name != "matplotlib"]
    for name in [*PRELOADED, *packages, *setup.preload]:
        importlib.import_module(name)
    given = libraries_of((source for cells in setup.handouts for _, source in cells), {})
    parts = [name for name in sorted(given) if name.partition(".")[0] in packages]
    parts += [part for name in packages for part in SLOW_SUBMODULES.get(name, [])]
    warm_up(parts, rehearse=setup.uses_libraries or backend_for(setup.guards).forks)


def _handout_statements(setup: Setup) -> list[str]:
    """Return the text of every statement in the handouts, and cache their analysis."""
    statements = [x for cells in setup.handouts for cell in cells for x in statements_of(*cell)]
    for statement in statements:  # Worked out here, they are ready in every forked worker.
        _ = statement.bound, statement.only_binds, statement.checked
    return [statement.text for statement in statements]


def prepare(setup: Setup, scratch: str) -> tuple[Known, Callable[[Channel], None]]:
    """Import the libraries and build a namespace.

    Return the `Known`, and what serves a notebook. `Known` holds the slow look-ups that later
    workers can reuse. `scratch` is the worker's folder.
    """
    backend = backend_for(setup.guards)
    _import_allowed(setup)
    if (known := setup.known) is None:
        packages = package_paths([*setup.imports, "IPython"])
        installed = [path.name.partition(".")[0] for path in packages]
        known = Known(backend.readable_paths(packages, setup), installed)
    imports = ImportRule(setup.imports, known.installed, scratch)
    # A warm parent, or the first fresh worker, parses the handouts, which may have magics.
    ipython = "IPython" in setup.preload or not setup.known
    variables = new_namespace(imports, scratch, ipython)
    known.handout = known.handout or _handout_statements(setup)
    process = None if backend.limits_memory else psutil.Process()
    limits = replace(setup.limits, memory_mb=setup.limits.memory_mb + libraries_mb())
    around = Surroundings(variables, imports, set(known.handout), scratch, limits, process)
    if backend.forks:
        rehearse(around)

    def work(channel: Channel) -> None:
        imports.enforce()
        serve(channel, around)

    return known, work
