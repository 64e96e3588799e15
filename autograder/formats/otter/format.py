"""An Otter assignment as the engine sees it."""

from collections.abc import Iterator
from pathlib import Path

from msgspec.structs import replace

from autograder.files.digests import digest_of, digest_of_code, digest_of_files
from autograder.files.packages import top_level_imports
from autograder.formats import OWN_FOLDER
from autograder.formats.base import Claim, Format
from autograder.formats.otter.assignment import OtterAssignment, is_otter_folder
from autograder.formats.otter.grader import OtterGrader
from autograder.formats.otter.hand_ins import OtterHandouts
from autograder.grading.grader import GraderConfig
from autograder.model.assignment import PublicAssignment
from autograder.model.errors import UserError


class OtterFormat(Format):
    """Otter's `autograder.zip`, packed or unpacked."""

    def __init__(self, folder: Path, place: Path) -> None:
        super().__init__(folder, place)
        self.zip = OtterAssignment(folder, place)

    @classmethod
    def recognises(cls, folder: Path) -> bool:
        return is_otter_folder(folder)

    @property
    def public(self) -> PublicAssignment:
        return self.zip.public

    @property
    def notes(self) -> list[str]:
        return self.zip.notes

    def handouts(self) -> OtterHandouts:
        return OtterHandouts(self.zip)

    @staticmethod
    def grader(folder: Path, config: GraderConfig) -> OtterGrader:
        return OtterGrader(OtterAssignment(folder), config)

    def test_digests(self) -> dict[str, str]:
        return {each.question.id: digest_of_code(each.source) for each in self.zip.loaded}

    def other_digests(self) -> dict[str, str]:
        data = [path for path in self.zip.files if path.is_relative_to(self.zip.data)]
        return {
            "otter_config.json": digest_of(replace(self.zip.config, assignment_name=None)),
            "the zip's files/": digest_of_files(self.folder, data),
        }

    def imported_modules(self) -> set[str]:
        doctests = (text.replace(">>> ", ";") for text in self.zip.tests.values())
        imported = top_level_imports([*doctests, *self.zip.modules.values()])
        return {"numpy", "otter", *imported} - self.zip.modules.keys()

    def case_digests(self) -> list[str]:
        if self.zip.config.assignment_name or self.zip.file_name:
            return []
        return [digest for each in self.zip.loaded for digest in each.case_digests]

    def files_to_carry(self) -> dict[str, Path]:
        return {f"{OWN_FOLDER}/{x.relative_to(self.folder).as_posix()}": x for x in self.zip.files}

    def verify(self, solved: Path | None, limits: dict[str, int | float]) -> Iterator[Claim]:
        from autograder.formats.otter.verifying import verify_otter

        if not solved:
            raise UserError("Name your solved notebook too: verify autograder.zip SOLVED.ipynb")
        self.public.limits = replace(self.public.limits, **limits)
        return verify_otter(self.zip, solved)
