"""Giving attempts their times from Moodle's worksheet, as Moodle's download has none."""

from collections.abc import Iterable

from msgspec.structs import replace

from autograder.files.dates import parse_time
from autograder.gradebook.attempts import counting
from autograder.gradebook.book import Gradebook
from autograder.model.people import Student


def take_times(book: Gradebook, listed: Iterable[Student]) -> list[str]:
    """Give each student's latest Moodle attempt the worksheet's time, unless it has a time.

    A time that one of their earlier attempts has is not used again: the worksheet is then older
    than the download. Returns a note for the instructor if a time cannot be read.
    """
    notes = []
    by_person = {row.listed: [row] for row in book.roll.rows}
    for person in (each for each in listed if each.submitted):
        try:
            time = parse_time(person.submitted).isoformat()
        except ValueError as error:
            notes.append(
                f'The time "{person.submitted}" in the worksheet {error}, or download the '
                "worksheet in English."
            )
            continue
        for row in by_person.get(person) or book.roll.fitting(replace(person, group=""))[0]:
            own = [x for x in book.attempts_of(row) if x.arrival.channel == "moodle"]
            latest = counting([x for x in own if not x.arrival.alone] or own)
            is_newest = all(x.arrival.submitted < time for x in own)
            if latest and not latest.arrival.submitted and is_newest:
                latest.arrival = replace(latest.arrival, submitted=time)
                book.changed(latest)
    return notes[:1] if book.policy else []
