"""What an Otter zip requires, and whether an environment has it."""

import json
import tomllib

import pytest
from packaging.specifiers import SpecifierSet
from support import ROOT

from autograder.environments.choosing import choose_environment
from autograder.environments.requirements import (
    PYTHONS,
    WORKER_PACKAGES,
    Requirements,
    applying,
    dotted,
    pinned,
    unmet,
)
from autograder.files.packages import installed_version, own_environment
from autograder.formats.otter.requirements import OTTER, read_requirements

OWN = own_environment()


def required(folder, conda=(), pip=""):
    (folder / "environment.yml").write_text(json.dumps({"dependencies": list(conda)}))
    (folder / "requirements.txt").write_text(pip)
    requirements, notes = read_requirements(folder, "hw.zip")
    return list(map(str, requirements.of_course((3, 12)))), notes


@pytest.mark.parametrize(
    ("entry", "expected"),
    [
        ("conda-forge::numpy=1.26", "numpy==1.26.*"),
        ("numpy 1.26.*", "numpy==1.26.*"),
        ("numpy=1.26.4=py311h64a7726_0", "numpy==1.26.4.*"),
        ("matplotlib-base>=3,<4", "matplotlib<4,>=3"),
        ("pytorch", "torch"),
        ("librosa", "librosa"),
        ("python=3.9", None),
        ("nb_conda_kernels", None),
        ("libgcc-ng", None),
        ("graphviz", None),
        ("zstd=1.5.5=hfc55251_0", None),
        ({"pip": ["-r file:requirements.txt"]}, None),
        ({"pip": ["graphviz"]}, "graphviz"),
    ],
)
def test_condas_entries_are_read_as_pips(tmp_path, entry, expected):
    assert required(tmp_path, [entry]) == ([expected] if expected else [], [])


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("sklearn", "scikit-learn"),
        ("PyYAML  # why", "pyyaml"),
        ("tqdm==4.66.1 \\\n  --hash=sha256:00", "tqdm==4.66.1"),
        ("numpy<2; python_version < '3.13'", "numpy<2"),
        ("absent; python_version < '3'", None),
        ("otter-grader==4.2.1\ngoogle-auth-oauthlib\nipython==7.0\npsutil==5.0", None),
        ("local.whl", "local-whl"),  # which uv would otherwise take for a file
    ],
)
def test_pips_lines_are_read_without_the_tooling(tmp_path, line, expected):
    assert required(tmp_path, pip=line) == ([expected] if expected else [], [])


def test_options_are_not_followed_and_the_instructor_is_told(tmp_path):
    lines = ["--index-url elsewhere", "tqdm --target=/x", "-e .", "./local", "seaborn"]
    packages, (note,) = required(tmp_path, pip="\n".join(lines))
    assert packages == ["seaborn"]
    assert note.endswith("ignored: --index-url elsewhere; tqdm --target=/x; -e .; and 1 more")


def test_what_is_unmet_is_told_with_the_installed_version():
    wanted = applying(["numpy<1", "NumPy", "absent", "otter-grader[r]"], OWN.version)
    numpy = installed_version("numpy", OWN)
    assert unmet(wanted, OWN) == {"numpy<1": numpy, "absent": "", "otter-grader[r]": ""}


def test_a_module_has_its_packages_version_under_another_name_too():
    assert installed_version("yaml", OWN) == OWN.distribution("PyYAML").version
    assert installed_version("absent", OWN) == ""


def test_our_own_environment_is_used_without_a_word_if_it_has_everything():
    notes, requirements = [], Requirements("hw.zip", ("numpy>=2", "pandas"), (OTTER,))
    assert (choose_environment(requirements, "", notes.append), notes) == (OWN, [])
    pins = [f"{name}=={installed_version(name, OWN)}" for name in ("numpy", "pandas")]
    assert list(pinned(requirements, OWN).packages) == pins


def test_what_a_worker_needs_is_what_the_project_declares():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    assert {*WORKER_PACKAGES, OTTER} <= set(project["dependencies"])
    supported = SpecifierSet(project["requires-python"])
    assert [(3, n) for n in range(30) if dotted((3, n)) in supported] == PYTHONS
