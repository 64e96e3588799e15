"""The commands `canvas pull`, `canvas push` and `canvas login`."""

import getpass
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from rich import progress

from autograder.cli import results, terminal
from autograder.cli.course import DEFAULT_OUT
from autograder.course.following import course_of, follow_course
from autograder.course.settings import SETTINGS, Course, CourseAssignment, find_course
from autograder.gradebook.opening import open_gradebook, read_gradebook
from autograder.gradebook.store import Store
from autograder.lms.access import CanvasAddress, checked_token, save_token
from autograder.lms.canvas import open_canvas
from autograder.lms.pull import Pull, notes_on_lateness
from autograder.lms.push import Delivery, PassMark, Push, PushPlan, Withheld, shown
from autograder.model.errors import UserError

if TYPE_CHECKING:  # `push` would be slow to start if it imported the graders.
    from autograder.pipeline import GradeOptions

T = TypeVar("T")


def _track(description: str, items: Sequence[T]) -> Iterable[T]:
    """Go through the items with a progress bar."""
    console = terminal.console
    hidden = not console.is_terminal
    return progress.track(items, description, console=console, transient=True, disable=hidden)


def _is_address(name: str) -> bool:
    return "://" in name or "/courses/" in name


def _in_course(name: str, out: Path) -> tuple[Course, CourseAssignment] | None:
    """Return the course and its assignment that NAME means, or else that has the folder `out`."""
    if out != DEFAULT_OUT or not (course := find_course()):
        found = course_of(out, Store(out).load_memory().terms)
        if found and name.casefold() not in ("", found[1].name.casefold()):
            raise UserError(f"{out}: is {found[1].name} of {found[0].file}. Give only that name.")
        return found
    if not name or _is_address(name):
        raise UserError(
            f"Name an assignment of {course.file}, which has the address in Canvas as "
            f'canvas = "https://…". {course.listing}'
        )
    return course, course.named(name)


def _locate(name: str, course: str, remembered: str) -> tuple[CanvasAddress, str]:
    """Return the arguments of `open_canvas` for NAME, which may be blank or an address.

    `course` is the course's address, if given. `remembered` is the results folder's, if it has one.
    """
    if _is_address(name):
        name, course = "", name
    if not (course or remembered):
        raise UserError(
            "Give the assignment's address in Canvas, as the browser shows it: `autograder canvas "
            f'pull URL`. In {SETTINGS}, give the course\'s at the top, as canvas = "URL".'
        )
    address, known = (CanvasAddress.parse(x) for x in (course or remembered, remembered or course))
    if name:
        return address._replace(assignment=0), name
    own = known.assignment if known.course == address.course else 0
    return address._replace(assignment=address.assignment or own), ""


def _locate_in_course(
    course: Course, assignment: CourseAssignment, given: str
) -> tuple[CanvasAddress, str]:
    """Do as `_locate` for a course's assignment. `given` replaces course.toml's address.

    Once pulled, the assignment may be renamed in Canvas.
    """
    remembered = Store(course.results(assignment)).load_memory().canvas.address
    name = str(assignment.canvas or ("" if remembered else assignment.name))
    if address := given or course.settings.canvas:  # It may be pasted from an assignment's page.
        address = str(CanvasAddress.parse(address)._replace(assignment=0))
    return _locate(name, address, remembered)


def pull(name: str, course: str, options: "GradeOptions", jobs: int | None) -> int:
    """Fetch and grade what is new in Canvas, and return the exit code of `grade`.

    `name` and `course` say which assignment in Canvas. `jobs` is how many are graded at a time.
    """
    from autograder.cli import grading

    if found := _in_course(name, options.out):
        own = options.assignment or found[1].name
        options = replace(options, out=found[0].results(found[1]), assignment=own)
        place = _locate_in_course(*found, course)
    else:
        place = _locate(name, course, Store(options.out).load_memory().canvas.address)
    with open_canvas(*place) as canvas:
        terminal.say(f'Pulling "{canvas.assignment.name}" from {canvas.address}.')
        fetching = Pull(
            canvas, lambda text: terminal.say(text, "yellow"), lambda x: _track("Downloading", x)
        )
        code = grading.grade(replace(options, source=fetching), jobs, None)
    for note in notes_on_lateness(read_gradebook(options.out), canvas.assignment):
        terminal.say(note, "yellow")
    return code


def _describe(sending: Push, delivery: Delivery) -> str:
    """Return a line such as "Kari (4021): 70 → 85, and feedback"."""
    old, new = shown(sending.canvas.grade_in(delivery.row)), shown(delivery.grade)
    grade = f"{new}, as before" if old == new else f"{old} → {new}"
    return f"{delivery.final.record.who}: {grade}{', with feedback' * delivery.needs_comment}"


def _say_withheld(heading: str, withheld: list[Withheld], style: str, most: int | None) -> None:
    terminal.say_list(heading, [f"{each.who}: {each.why}." for each in withheld], style, most)


def _show_plan(sending: Push, plan: PushPlan) -> None:
    canvas = sending.canvas
    terminal.say_list(
        f'To send to "{canvas.assignment.name}", at {canvas.address}:',
        [_describe(sending, each) for each in plan.deliveries],
        "bold",
        None,
    )
    if plan.unchanged:
        terminal.say(f"Canvas is up to date for {terminal.counted(plan.unchanged, 'student')}.")
    usual = [each for each in plan.withheld if not each.needs_a_person]
    _say_withheld("Left out:", usual, "", terminal.LISTED)
    others = [each for each in plan.withheld if each.needs_a_person]
    _say_withheld("Left out, and these need a person:", others, "yellow", None)
    if plan.deliveries:
        terminal.say_list("Before you send:", plan.notes, most=None)


def _is_confirmed(count: int) -> bool:
    try:
        answer = input(f"Send to {terminal.counted(count, 'student')}? [y/N] ")
    except EOFError:
        terminal.say("To send without being asked, add --yes.")
        return False
    return answer.strip().casefold() in ("y", "yes", "j", "ja")


def _send(sending: Push, deliveries: list[Delivery]) -> bool:
    """Send each delivery, and say how it went, also after an error. Return whether all went."""
    done, failed = 0, []
    try:
        for delivery in _track("Sending", deliveries):
            if withheld := sending.send(delivery):
                failed.append(withheld)
            done += not withheld
    finally:
        terminal.say(f"Sent to {done} of {terminal.counted(len(deliveries), 'student')}.", "bold")
        _say_withheld("Not sent:", failed, "red", None)
    return not failed


def push(name: str, out: Path, pass_mark: float | None, forced: list[str], yes: bool) -> int:
    """Send what has changed in the results folder `out`, after asking unless `yes` is given.

    The exit code is 1 if anyone needs a person, or if something that was listed was not sent.
    `name` is as for `pull`. `pass_mark` and `forced` are as for `Push`.
    """
    found = _in_course(name, out)
    out = found[0].results(found[1]) if found else out
    if not (remembered := Store(out).load_memory().canvas.address):
        raise UserError(f"{out}: has not been pulled from Canvas. Run `autograder canvas pull`.")
    place = _locate_in_course(*found, "") if found else _locate(name, "", remembered)
    with open_gradebook(out) as book, open_canvas(*place) as canvas:
        for note in follow_course(book):
            terminal.say(note, "yellow")
        book.read_overrides()
        results.catch_up(book)
        if pass_mark is not None and canvas.assignment.grading_type != "pass_fail":
            raise UserError(
                "--pass-mark is for an assignment that is Complete/Incomplete in Canvas."
            )
        given = book.memory.pass_mark if pass_mark is None else pass_mark
        approval = found[0].settings.approval if found else None
        by_course = PassMark(approval.pass_percent, in_percent=True) if approval else None
        sending = Push(book, canvas, by_course if given is None else PassMark(given), forced)
        book.save()
        _show_plan(sending, plan := sending.plan())
        needed = any(each.needs_a_person for each in plan.withheld)
        if plan.deliveries and not (yes or _is_confirmed(len(plan.deliveries))):
            terminal.say("Nothing was sent.", "bold")
            return 1
        if pass_mark is not None:
            book.memory.pass_mark = pass_mark
            book.save()
        if not plan.deliveries:
            terminal.say("Nothing to send.", "bold")
            return int(needed)
        return int(not _send(sending, plan.deliveries) or needed)


def login(course: str) -> None:
    """Ask for a token, and keep it in the keyring for the host of the address `course`."""
    address = CanvasAddress.parse(course)
    try:
        token = getpass.getpass(f"Access token for {address.host}: ")
    except EOFError:
        raise UserError("No token was given.") from None
    save_token(address, checked_token(token))
    terminal.say(f"The token for {address.host} is in the system's keyring.", "bold")
