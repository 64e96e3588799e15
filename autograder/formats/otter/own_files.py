"""Grading a student's own modules: with the course's notebook, over the zip's stubs, or alone."""

import re

from msgspec.structs import replace

from autograder.files.names import names_in
from autograder.formats.otter.assignment import OtterAssignment
from autograder.model.notebook import Notebook
from autograder.model.results import Result
from autograder.selfcheck.messages import Message

# What only a script that was exported from a notebook has.
EXPORTED = re.compile(r"^# ?(In ?\[|%%)|get_ipython\(|otter\.Notebook\(", re.MULTILINE)
MADE_BY_DOCTEST = re.compile(r">>> (?:def |import |from \S+ import )(\w+)|>>> (\w+) =[^=]")


def _script_of(notebook: Notebook) -> str | None:
    """Return the source of a hand-in that is a `.py` file, or None if it is a notebook."""
    return notebook.cells[0].source if notebook.filename.endswith(".py") else None


def notebook_to_run(assignment: OtterAssignment, handed_in: Notebook) -> Notebook:
    """Return the notebook that Otter would run for this hand-in, with the student's files.

    That is the student's own, unless the zip has a notebook that imports a module of theirs. For
    example, students hand in only `lab.py`, and the zip's `lab.ipynb` imports it. If they hand in
    `lab.ipynb` too, Otter overwrites that with the zip's.
    """
    if not (course := assignment.course_notebook):
        return handed_in
    files = dict(handed_in.files)
    if (script := _script_of(handed_in)) is not None:
        files[handed_in.filename] = script.encode()
    elif handed_in.filename != course.filename:
        return handed_in
    modules = {x.partition("/")[0].removesuffix(".py") for x in files if x.endswith(".py")}
    if not modules & assignment.expected_modules:
        return handed_in
    return replace(course, language=handed_in.language, files=tuple(sorted(files.items())))


def _notes_on_replaced_modules(assignment: OtterAssignment, notebook: Notebook) -> list[Message]:
    """Return a note for each module of the student's that the zip's own version overwrites."""
    return [
        Message("module-replaced", {"name": name})
        for name, content in notebook.files
        if name.endswith(".py")
        and (ours := assignment.modules.get(name.removesuffix(".py"))) is not None
        and content.decode("utf-8", "replace").split() != ours.split()
    ]


def _doubts_for_missing_notebook(
    assignment: OtterAssignment, notebook: Notebook, result: Result
) -> dict[str, str]:
    """Return a doubt for each question that may have lost points to a missing notebook, by id.

    Otter grades a lone `.py` file as the whole answer, and so do we. But it may be a module whose
    notebook was not handed in. So a question is in doubt if it has lost points, and its tests ask
    for a name that the file does not define. A script that was exported from a notebook is whole.
    """
    if (script := _script_of(notebook)) is None or EXPORTED.search(script):
        return {}
    made_by_tests = MADE_BY_DOCTEST.findall(" ".join(assignment.tests.values()))
    defined = names_in(script).bound | {name for pair in made_by_tests for name in pair}
    lost = {name for name, mark in result.questions.items() if mark.score < mark.max}
    return {
        test.question.id: f"{notebook.filename} does not define {min(missing)}. It may be a "
        "module whose notebook was not handed in."
        for test in assignment.loaded
        if test.question.id in lost and (missing := test.names - defined)
    }


def with_remarks_on_files(
    assignment: OtterAssignment, notebook: Notebook, result: Result
) -> Result:
    """Return the notebook's result with the notes and doubts that the student's files call for."""
    doubts = _doubts_for_missing_notebook(assignment, notebook, result)
    marks = {name: replace(result.questions[name], doubt=doubt) for name, doubt in doubts.items()}
    notes = [Message("notebook-missing", {"name": notebook.filename})] if doubts else []
    notes += _notes_on_replaced_modules(assignment, notebook)
    return replace(result, questions=result.questions | marks, notes=[*notes, *result.notes])
