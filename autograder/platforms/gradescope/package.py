"""The zip to upload as a Gradescope assignment's autograder."""

from pathlib import Path

from autograder.files.zips import zipped
from autograder.platforms import parts
from autograder.platforms.engine_files import read
from autograder.platforms.parts import PackageSource
from autograder.platforms.writing import ZIP, Files

ADVICE = [parts.SECRET, "Next: upload it under Configure Autograder."]


def files(source: PackageSource) -> Files:
    """Return the zip to upload, by its name. It holds the solution and the hidden tests."""
    scripts = {x: read(Path(__file__).with_name(x)) for x in ("setup.sh", "run_autograder")}
    program = parts.staff_program("autograder.platforms.gradescope.run", source)
    return {ZIP: zipped({**scripts, **program, "language.txt": source.language.encode()})}
