"""The files of a JupyterLite site that opens the handout."""

import sys
from pathlib import Path

from autograder.files.names import imports_in
from autograder.files.packages import top_level_imports
from autograder.model.assignment import PublicAssignment
from autograder.model.errors import UserError
from autograder.platforms.parts import PackageSource
from autograder.platforms.web import pages, pyodide, text, tools
from autograder.platforms.web.bytecode import Compiled, compiled
from autograder.platforms.web.lite import jupyterlite
from autograder.platforms.web.startup import startup_files
from autograder.platforms.writing import Files

# What an assignment may import in a browser, and the name of each in Pyodide.
SAME_NAME = "numpy matplotlib scipy pandas sympy mpmath networkx statsmodels xarray nltk regex tqdm"
OTHER_NAME = {
    "sklearn": "scikit-learn",
    "skimage": "scikit-image",
    "PIL": "pillow",
    "yaml": "pyyaml",
}
PACKAGES = {name: name for name in SAME_NAME.split()} | OTHER_NAME
OUTSIDE_HOSTS = "Browsers get Python from outside hosts. --self-contained puts it in the site."
NOT_COMPILED = "The site works, but starts a few seconds later, as its Python was not compiled."
PUBLISH = "Next: publish the folder, on GitHub Pages or any web server, and give students its link."


def _allowed_packages(assignment: PublicAssignment) -> dict[str, str]:
    """Return Pyodide's package for each allowed import. Raises if a browser cannot run one."""
    names = sorted({"numpy", *assignment.imports} - {*sys.stdlib_module_names, "IPython"})
    if others := [name for name in names if name not in PACKAGES]:
        raise UserError(
            f"{assignment.name} allows `import {others[0]}`, which a site cannot run in a browser. "
            f"Use `package colab` instead. A site can have {', '.join(PACKAGES)}."
        )
    return {name: PACKAGES[name] for name in names}


def site(
    source: PackageSource, self_contained: bool, release: Path | None
) -> tuple[Files, list[str]]:
    """Return the site's files, and the advice to print.

    With `self_contained`, or with Pyodide's `release` archive, Python itself is put in the site.
    """
    assignment, language = source.public, source.language
    allowed = _allowed_packages(assignment)
    tools.kernel_extension()  # to say that it is missing before anything is fetched
    contents = source.handout()
    code = [cell for _, cell in source.packaging.solution(language).code_cells()]
    code += [data.decode() for name, data in contents.items() if name.endswith(".py")]
    imported = top_level_imports(code)
    used = [package for name, package in allowed.items() if name in imported]

    python: Files = {}
    lacking: list[str] = []
    if release:
        python = pyodide.from_release(release, allowed.values())
    elif self_contained:
        python, lacking = pyodide.from_pip_and_npm(allowed.values())
    get_it = f"To have it, download {pyodide.RELEASE} from Pyodide, and name it with --pyodide."
    if needed := [name for name in lacking if name in used]:
        raise UserError(
            f"{assignment.name} uses {needed[0]}, which pip cannot get for a browser. {get_it}"
        )

    notebook = f"{assignment.name}.ipynb"
    present = [name for name, package in allowed.items() if package not in lacking]
    contents[notebook] = text.for_site(contents[notebook], assignment, language, present)
    misfits = text.misfits(contents[notebook], lacking)

    startup = startup_files(assignment.wording("web-too-much", language).observation)
    # The kernel would fetch its own packages one after another, and only later. It also loads what
    # a cell imports, but does not see what `selfcheck.py` does.
    preloaded = [*pyodide.KERNEL_NEEDS, *(pyodide.KERNEL_ADDS if python else ()), *used]
    notes = [f"Students cannot import {name} there. {get_it}" for name in lacking]
    runtime = Compiled(python, {})
    if python:
        modules = {x.module for source in code for x in imports_in(source, indented=False)}
        try:
            runtime = compiled(python, preloaded, modules)
        except UserError as error:
            notes.append(f"{NOT_COMPILED} {error}")
    files = jupyterlite(contents, startup, preloaded, runtime)
    files |= pages.around(files[pages.NOTEBOOK_PAGE], assignment, language, lacking)
    return files, [*(notes if python else [OUTSIDE_HOSTS]), *misfits, PUBLISH]
