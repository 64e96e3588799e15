"""Changing a rubric in place. Scores are computed from it, so a change reaches every mark."""

from collections.abc import Collection

from autograder.files.tables import parse_number
from autograder.model.assignment import Points, add_points
from autograder.model.errors import UserError
from autograder.model.written import Rubric, RubricItem

MAX_TEXT = 2000


def _item(id: int, points: str, text: dict[str, str], rubric: Rubric, most: Points) -> RubricItem:
    """Return an item from a form's fields. In a rubric of deductions, "1" and "-1" both mean -1.

    `text` is its wording by language. `most` is the most points that it may add or take off.
    """
    number, worded = parse_number(points), {x: text[x].strip() for x in text if text[x].strip()}
    if number is None or abs(number) > most:
        raise UserError(f"An item's points must be a number, and at most {most}.")
    if not worded or max(map(len, worded.values())) > MAX_TEXT:
        raise UserError(f"Say what the item is for, in at most {MAX_TEXT} characters.")
    return RubricItem(id, add_points([number if rubric.adds else -abs(number)]), worded)


def _position(rubric: Rubric, seen: RubricItem) -> int:
    """Return the index of the item that the marker has `seen`, unless it has changed since."""
    if seen not in rubric.items:
        raise UserError(
            "Someone else has changed this item. Reload the page to see how. Your text is kept."
        )
    return rubric.items.index(seen)


def add_item(rubric: Rubric, points: str, text: dict[str, str], most: Points) -> None:
    """Add an item with this `text` by language, and these `points` as the marker typed them.

    `most` is the most points that it may add or take off.
    """
    rubric.last_id += 1
    rubric.items.append(_item(rubric.last_id, points, text, rubric, most))


def change_item(
    rubric: Rubric, seen: RubricItem, points: str, text: dict[str, str], most: Points
) -> None:
    """Give new points and text to the item that the marker has `seen`.

    `text` is by language. `most` is the most points that the item may add or take off.
    """
    rubric.items[_position(rubric, seen)] = _item(seen.id, points, text, rubric, most)


def delete_item(rubric: Rubric, seen: RubricItem, used: Collection[int]) -> None:
    """Stop offering an item, unless it is `used`: an id that some present answer's mark has."""
    if seen.id in used:
        raise UserError("Some answers have this item. Take it off them, or make it worth 0.")
    rubric.deleted.append(rubric.items.pop(_position(rubric, seen)))


def set_direction(rubric: Rubric, adds: bool) -> None:
    """Make an empty rubric add up from 0 if `adds`, or else take points off the full score."""
    if adds == rubric.adds:
        return
    if rubric.items:
        raise UserError("The rubric has items now. Delete them to count the other way.")
    rubric.adds, rubric.deleted = adds, []  # Their points would mean something else now.
