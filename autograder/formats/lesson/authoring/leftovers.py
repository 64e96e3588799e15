"""What an author's files still say of a dropped question, or of points that have changed."""

import re
from collections.abc import Iterator
from pathlib import Path

from autograder.files.sources import error_at, error_in, read_text
from autograder.formats.lesson.assignment import SETTINGS, Assignment
from autograder.formats.lesson.assignment.fences import fences_in
from autograder.formats.lesson.assignment.lesson import HEADING, SLOT
from autograder.formats.lesson.assignment.samples import Sample, names_in_sample, read_samples

TYPED_POINTS = re.compile(r"\((\d+(?:[.,]\d+)?) (?:points?|poeng)\)")


def dropped_questions(assignment: Assignment) -> list[str]:
    """Return the names that are no longer questions, but still have tests, samples or mistakes."""
    named = set(assignment.mistakes.answers)
    for _, sample in read_samples(assignment.folder).values():
        named |= {*sample.mistakes, *sample.loses}
    named &= set(assignment.reference.definitions)
    tested = {path.stem for path in assignment.folder.glob("tests/*.py")}
    return sorted((named | tested) - {*assignment.settings.questions, *assignment.settings.written})


def samples_in_use(assignment: Assignment) -> dict[str, tuple[Path, Sample]]:
    """Return the lesson's samples by name, without those that involve a dropped question."""
    dropped = set(dropped_questions(assignment))
    filed = read_samples(assignment.folder).items()
    return {name: each for name, each in filed if not dropped & names_in_sample(each[1])}


def _lessons(assignment: Assignment) -> list[Path]:
    """Return the path of the lesson's Markdown file in each of its languages."""
    return [assignment.folder / f"lesson.{language}.md" for language in assignment.languages]


def _mentions_of(assignment: Assignment, name: str) -> Iterator[object]:
    """Yield a message for each place in the author's files that still has question `name`."""
    folder, reference, mistakes = assignment.folder, assignment.reference, assignment.mistakes
    if (tests := folder / "tests" / f"{name}.py").exists():
        yield error_at(tests, 1, "these tests are not run.")
    definition = reference.definitions.get(name)
    called = any(name in reference.reach(each) for each in assignment.settings.questions)
    if definition and definition.path.parent == folder:
        cause = "keep it, as a later solution calls it." if called else "no solution calls it."
        unused = cause if name in reference.functions else "its key is not used."
        yield error_at(definition.path, definition.node.lineno, unused)
    variants = [each.id for each in mistakes.variants if each.owner == name and not called]
    for each in dict.fromkeys([*variants, *mistakes.answers.get(name, {})]):
        if mistakes.paths[each].parent == folder:
            yield error_in(mistakes.paths[each], each, f"{each} speaks of it.", name)
    skipped: dict[Path, list[str]] = {}
    for sample_name, (path, sample) in read_samples(folder).items():
        if name in names_in_sample(sample):
            skipped.setdefault(path, []).append(sample_name)
    for path, names in skipped.items():
        yield error_in(path, names[0], f"samples that are skipped: {', '.join(names)}.")
    for mutant in assignment.settings.equivalent:
        if mutant.startswith((f"{name}:", f"{name}.")):
            yield error_in(folder / SETTINGS, "equivalent", "this mutant is not made.", mutant)
    for path in [*_lessons(assignment), *folder.glob("handout.py")]:
        for number, line in enumerate(read_text(path).split("\n"), 1):
            if re.search(rf"\b{re.escape(name)}\b", line):
                yield error_at(path, number, "it is still named here, in what students get.")


def _stale_headings(assignment: Assignment, path: Path) -> Iterator[object]:
    """Yield a message for each heading whose typed "(N points)" differs from its questions' sum."""
    questions = assignment.settings.questions | assignment.settings.written
    sections: list[tuple[int, str, list[str]]] = []
    text = read_text(path)
    fenced = {n for fence in fences_in(text) for n in range(fence.first, fence.last + 1)}
    for number, line in enumerate(text.split("\n"), 1):
        if HEADING.match(line) and number not in fenced:
            sections.append((number, line, []))
        elif (
            sections
            and (slot := SLOT.fullmatch(line))
            and (name := slot[2].partition(".")[0]) in questions
        ):
            sections[-1][2].extend({name} - set(sections[-1][2]))
    for number, heading, names in sections:
        typed, points = TYPED_POINTS.search(heading), sum(questions[x].points for x in names)
        if names and typed and float(typed[1].replace(",", ".")) != points:
            slot_text = "{{ points " + " + ".join(names) + " }}"
            yield error_at(path, number, f"it is worth {points}. Write ({slot_text}) here.")


def leftovers(assignment: Assignment) -> Iterator[str]:
    """Yield warnings for the author about dropped questions and outdated points.

    None is an error.
    """
    for name in dropped_questions(assignment):
        yield f"{SETTINGS} has no [questions.{name}]. Left over:"
        yield from (f"  {each}" for each in _mentions_of(assignment, name))
    for path in _lessons(assignment):
        yield from map(str, _stale_headings(assignment, path))
