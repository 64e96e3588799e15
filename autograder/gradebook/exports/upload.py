"""What the exports share: matching grades to a sheet's rows, and scaling them."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from pathlib import Path

from autograder.files.tables import Row, Table, parse_number
from autograder.gradebook.overrides import key
from autograder.model.assignment import PublicAssignment
from autograder.model.errors import UserError
from autograder.model.results import FinalGrade, Record


@dataclass
class Upload:
    """An export under way. It starts with the grades to send, and each format adds its outcome."""

    assignment: PublicAssignment
    grades: list[FinalGrade]  # those with a grade
    ungraded: list[Record]
    sheet: Path | None
    column: str | None
    max_points: float | None
    filled: int = 0
    left_out: list[tuple[str, str]] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def leave_out(self, record: Record, why: str) -> None:
        self.left_out.append((label(record.student, record.name), why))

    def maximum(self, cell: str, place: str) -> float:
        """The LMS's maximum, from its sheet or else from the instructor."""
        stated = parse_number(cell)
        if stated and self.max_points and stated != self.max_points:
            raise UserError(
                f"{self.sheet}: the maximum there is {stated:g}, not {self.max_points:g}. "
                "Leave out --max-points, or download the sheet again."
            )
        maximum = stated or self.max_points
        if maximum is None or maximum <= 0:
            raise UserError(
                f"{self.sheet}: found no maximum above 0 in {place}. Give --max-points."
            )
        return maximum

    def grade(self, final: FinalGrade, maximum: float, mark: str = ".") -> str:
        """The scaled grade with two decimals, never rounded past the maximum."""
        scaled = round((final.total or 0) * maximum / self.assignment.points, 2)
        return f"{scaled - 0.01 if scaled > maximum else scaled:.2f}".replace(".", mark)

    def match(
        self,
        table: Table,
        own_id: Callable[[Row], str],
        other_keys: Callable[[Row], Iterable[str]],
        came_from_lms: Callable[[Record], bool],
        name_column: int | None,
    ) -> list[tuple[Row, FinalGrade]]:
        """Pairs in which the row fits no other grade, and the grade no other row.

        An id that the LMS's download gave is looked for only among the LMS's own ids. An alias
        counts there only under the same name, as a student number could be someone else's id.
        """
        rows = {row.line: row for row in table.rows if own_id(row) or any(other_keys(row))}
        by_id, by_key = defaultdict(set), defaultdict(set)
        for line, row in rows.items():
            by_id[_key(own_id(row))].add(line)
            for name in filter(None, other_keys(row)):
                by_key[_key(name)].add(line)

        def lines_of(record: Record) -> set[int]:
            lines = set(by_id[_key(record.student)])
            if came_from_lms(record):
                return lines
            for name in (record.student, *record.aliases):
                lines |= by_key[_key(name)]
                for line in by_id[_key(name)]:
                    if record.name and _words(record.name) == _words(rows[line].get(name_column)):
                        lines.add(line)
            return lines

        found = [(final, sorted(lines_of(final.record))) for final in self.grades]
        claims = defaultdict(list)
        for final, lines in found:
            for line in lines:
                claims[line].append(final.record.student)
        pairs = []
        for final, lines in found:
            if not lines:
                self.leave_out(final.record, "is not in the sheet")
            elif len(lines) > 1:
                self.leave_out(final.record, f"fits lines {_listed(lines)} of the sheet")
            elif len(rivals := claims[lines[0]]) > 1:
                why = f"line {lines[0]} of the sheet fits {_listed(rivals)}"
                self.leave_out(final.record, why)
            else:
                pairs.append((rows[lines[0]], final))
        known = set(claims).union(*map(lines_of, self.ungraded))
        for line, row in rows.items():
            if line not in known:
                self.left_out.append((label(own_id(row), row.get(name_column)), "has no result"))
        return sorted(pairs, key=lambda pair: pair[0].line)


def label(student: str, name: str) -> str:
    return f"{name} ({student})" if name and name != student else student


def _key(text: str) -> str:
    """A spreadsheet drops the zeros in front of a number."""
    return text.lstrip("0") or "0" if text.isdigit() else key(text)


def _words(name: str) -> set[str]:
    return set(key(name.replace(",", " ")).split())


def _listed(items: Iterable[object]) -> str:
    return " and ".join(map(str, items))
