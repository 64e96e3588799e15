"""Grades notebooks with hidden Otter tests and names the student's mistake."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
# A wheel carries the shipped assignments inside the package; a checkout has them beside it.
SHIPPED = PACKAGE / "lessons" if (PACKAGE / "lessons").is_dir() else PACKAGE.parent / "solutions"
