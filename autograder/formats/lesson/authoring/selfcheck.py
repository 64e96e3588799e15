"""Generating a lesson's `selfcheck.py`: the code that it needs, and its public data."""

import ast
import base64
import json
import re
import zlib
from collections.abc import Collection

from autograder.files.names import WORD, names_of_statements, ordered_names
from autograder.formats.lesson.assignment import Assignment
from autograder.formats.lesson.authoring.bundling import bundle, read_module, section
from autograder.formats.lesson.authoring.stored import json_text, mistakes_shown, stored_questions
from autograder.model.notebook import Notebook
from autograder.model.phrases import engine_phrases
from autograder.selfcheck.questions import Question, functions_in
from autograder.selfcheck.stored_data import decompressed

TOPICS = ("mistakes", "findings", "selfcheck")  # the files in `locales/` whose wording it gets
HEADER = '''"""The self-check for "{name}". Keep it in the same folder as your notebook.

    check(name)   tries one function, or sees whether an answer can be read
    show(matrix)  draws a matrix
    progress()    sums up all the checks

You need not read this file, and changing it does not change your grade. It is generated, needs
only NumPy, and holds the public inputs with their results, but no solution.
"""

from __future__ import annotations
'''
FOOTER = """
# ---- The messages, and the public inputs with their results, as compressed JSON.

COMPRESSED_DATA = "{block}"
STORED_DATA = read_stored(decompressed(COMPRESSED_DATA), [{kinds}])

SELFCHECK = SelfCheck(
    {{question.id: question for question in STORED_DATA["questions"]}},
    {{name: Wording(*words) for name, *words in STORED_DATA["wordings"]}},
    "{language}",
    {packages},
    {written},
)
SELFCHECK.let_cells_wait(dict(STORED_DATA["given"]))
check, progress, show = SELFCHECK.check, SELFCHECK.progress, SELFCHECK.show
"""
BLOCK = re.compile(r'(?<=COMPRESSED_DATA = ")[A-Za-z0-9+/=]+')


def with_data_decompressed(text: str) -> str:
    """Return the text of a `selfcheck.py` with its compressed block replaced by the JSON in it.

    Search and compare this form: the block's own bytes hide the words, and depend on the build of
    zlib. Text without such a block is returned unchanged.
    """
    return BLOCK.sub(lambda block: decompressed(block[0]), text)


def _has_check(statement: ast.stmt) -> bool:
    """Return whether the statement calls `check`, which must run however unfinished the work is."""
    calls = (node for node in ast.walk(statement) if isinstance(node, ast.Call))
    return any(ast.unparse(call.func).rpartition(".")[2] == "check" for call in calls)


def _loop_variables(statement: ast.stmt) -> set[str]:
    """Return the names that the `for` loops in a statement use as their variables."""
    loops = (node for node in ast.walk(statement) if isinstance(node, ast.For))
    return {x.id for loop in loops for x in ast.walk(loop.target) if isinstance(x, ast.Name)}


def given_statements(handout: Notebook, functions: Collection[str]) -> dict[str, list[str]]:
    """Return the handout's statements that depend on the student's `functions`, by their source.

    Each maps to the names that it needs: those functions, and results of earlier such statements.
    """
    given, pending = {}, set(functions)
    for _, source in handout.code_cells():
        try:
            statements = ast.parse(source).body
        except SyntaxError:  # It has a magic.
            continue
        for statement in statements:
            if isinstance(statement, ast.FunctionDef | ast.ClassDef) or _has_check(statement):
                continue
            names = names_of_statements(statement)
            made = set(names.defined)
            if needs := [name for name in names.read if name in pending]:
                given[ast.get_source_segment(source, statement) or ""] = needs
                # A loop that never runs leaves its variable unset.
                pending |= made - _loop_variables(statement)
            else:
                pending -= made - set(functions)
    return given


def _compressed_data(assignment: Assignment, questions: dict[str, Question], language: str) -> str:
    """Return the questions, the wording and the given statements as one block of Base64."""
    ids = [name for topic in TOPICS for name in engine_phrases(topic)]
    ids += [*mistakes_shown(questions), *assignment.own_phrases]
    wordings = {name: assignment.public.wording(name, language) for name in ids}
    given = given_statements(assignment.public.handouts[language], functions_in(questions.values()))
    data = {
        "questions": stored_questions(questions),
        "wordings": [(name, each.observation, each.hint) for name, each in wordings.items()],
        "given": list(given.items()),
    }
    return base64.b64encode(zlib.compress(json_text(data).encode(), 9)).decode()


def selfcheck_text(assignment: Assignment, questions: dict[str, Question], language: str) -> str:
    """Return the source of `selfcheck.py` in one language, with the author's `handout.py` last."""
    footer = FOOTER.format(
        block=_compressed_data(assignment, questions, language),
        kinds=", ".join(sorted({type(each).__name__ for each in questions.values()})),
        language=language,
        packages=json.dumps(assignment.settings.imports),
        written=json.dumps(
            {x.id: x.title[language] for x in assignment.written}, ensure_ascii=False
        ),
    )
    additions = [read_module(path) for path in assignment.folder.glob("handout.py")]
    wanted = set(ordered_names(BLOCK.sub("", footer)).read)
    wanted.update(name for each in additions for x in each.statements for name in x.names.read)
    for _, source in assignment.public.handouts[language].code_cells():
        if "selfcheck" in source:  # The cell may import more than `check`, `show` and `progress`.
            wanted.update(WORD.findall(source))
    imports, sections = bundle(wanted)
    imports.update(line for each in additions for line in each.imports)
    ordered = sorted(imports, key=lambda line: (line.startswith("from"), line))
    top = [HEADER.format(name=assignment.name), "\n".join(ordered) + "\n"]
    return "\n".join(
        [*top, *sections, footer, *(section(x.heading, x.statements) for x in additions)]
    )
