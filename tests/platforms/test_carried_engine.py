"""A student's package carries the part of the engine that it runs, and no more."""

import shutil
import sys

import pytest
from platforms.common import FILE, NOTEBOOKS, PUBLIC, environment, execute

from autograder.platforms.engine_files import engine_for

FOR_STAFF = (
    *("/gradebook/", "/cli/", "/review/", "/authoring/", "/assignment/", "/otter/", "/templates/"),
    *("pipeline.py", "hidden_", "answer_key.py", "scoring.py", "cluster.py", "overview"),
)
# The installed engine's import hook and path entry are left out, as `site` does not run.
ALONE = """
import runpy, site, sys
sys.path += site.getsitepackages([{prefix!r}])
runpy.run_path({program!r}, run_name="__main__")
"""


@pytest.mark.parametrize("platform", ["github", "classroom50"])
def test_it_has_nothing_that_is_for_staff(packaged, platform):
    def parts_in(folder):
        paths = [f"/{x.relative_to(folder).as_posix()}" for x in folder.rglob("*") if x.is_file()]
        return {part for part in FOR_STAFF if any(part in path for path in paths)}

    assert parts_in(packaged("github-staff")) == set(FOR_STAFF)
    assert parts_in(packaged(platform)) == set()


def test_a_module_brings_its_imports_its_packages_and_its_data():
    files = {name.removeprefix("autograder/") for name in engine_for("autograder.model.phrases")}
    assert {"__init__.py", "selfcheck/messages.py", "model/locales/findings.toml"} <= files
    assert "model/results.py" not in files


@pytest.mark.slow
@pytest.mark.parametrize(
    ("platform", "program"), [("github", ".autograder"), ("classroom50", "engine")]
)
def test_it_runs_alone_and_imports_nearly_all_that_it_carries(
    packaged, tmp_path, platform, program
):
    """Python leaves a compiled file for each module that the judge or a worker has imported."""
    engine = shutil.copytree(packaged(platform) / program, tmp_path / "engine")
    (work := tmp_path / "work").mkdir()
    (work / FILE).write_text(NOTEBOOKS["partly"], "utf-8")
    code = ALONE.format(prefix=sys.prefix, program=str(engine))
    done = execute([sys.executable, "-I", "-S", "-c", code], cwd=work, env=environment(tmp_path))
    assert f"{sum(PUBLIC['partly'].values())} of 100 points" in done.stdout
    carried = list(engine.glob("autograder/**/*.py"))
    idle = [x.name for x in carried if not any(x.parent.glob(f"__pycache__/{x.stem}.*.pyc"))]
    assert len(idle) <= 6, idle  # those for other systems, and for other notebooks' habits
