"""`selfcheck.py`: `checks` joined into one file, with an assignment's public data."""

import ast
import json
from pathlib import Path

from autograder import PACKAGE
from autograder.files.sources import blaming, read_text
from autograder.formats.lesson.assignment import Assignment
from autograder.formats.lesson.authoring.given import given_statements
from autograder.formats.lesson.authoring.stored import mistakes_shown, questions_text
from autograder.model.phrases import engine_phrases
from autograder.selfcheck.questions import Question, functions_in

# Each comes after those that it imports.
MODULES = """
    messages values comparing arguments bytecode calling forbidden replaying stand_ins trials
    retries properties public_checks expectations answer_key hidden_checks symptoms diagnosis
    packing axes details questions answers kinds/[a-z]* kinds/__init__ pictures report imports
    kernel run_all selfcheck
"""
TOPICS = ("mistakes", "findings", "selfcheck")
HEADER = '''"""The self-check for "{name}". Keep it in the same folder as your notebook.

    check(name)   tries one function, or sees whether an answer can be read
    show(matrix)  draws a matrix
    progress()    sums up all the checks

You need not read this file, and changing it does not change your grade. It is generated, needs
only NumPy, and holds the public inputs with their results, but no solution.
"""

from __future__ import annotations
'''
FOOTER = '''
# ---- The messages, and the public inputs with their results.

WORDINGS = r"""
{wordings}
"""

QUESTIONS = r"""
{questions}
"""

GIVEN_STATEMENTS = r"""
{given}
"""

SELFCHECK = SelfCheck(
    read_questions(QUESTIONS),
    {{name: Wording(*words) for name, words in json.loads(WORDINGS).items()}},
    "{language}",
    {packages},
    {written},
)
SELFCHECK.let_cells_wait(json.loads(GIVEN_STATEMENTS))
check, progress, show = SELFCHECK.check, SELFCHECK.progress, SELFCHECK.show
'''


def _split(path: Path) -> tuple[list[str], str]:
    """A module's imports from outside the engine, and all that follows its imports."""
    text = read_text(path)
    with blaming(path):
        tree = ast.parse(text)
    nodes = [node for node in tree.body if isinstance(node, ast.Import | ast.ImportFrom)]
    imports = []
    for node in nodes:
        module = getattr(node, "module", None) or ""
        if module.partition(".")[0] not in ("autograder", "__future__"):
            prefix = f"from {module} " if module else ""
            imports += [f"{prefix}import {ast.unparse(alias)}" for alias in node.names]
    docstring = ast.get_docstring(tree) or ""
    top = max((node.end_lineno or 0 for node in nodes + tree.body[: bool(docstring)]), default=0)
    body = "\n".join(text.split("\n")[top:]).strip()
    return imports, f"\n# ---- {docstring.partition(chr(10))[0]}\n\n{body}\n"


def selfcheck_text(assignment: Assignment, questions: dict[str, Question], language: str) -> str:
    paths = [
        path for name in MODULES.split() for path in sorted(PACKAGE.glob(f"selfcheck/{name}.py"))
    ]
    checks = list(map(_split, paths))
    own = [_split(path) for path in assignment.folder.glob("handout.py")]
    imports = {line for lines, _ in checks + own for line in lines}
    ids = [name for topic in TOPICS for name in engine_phrases(topic)]
    wordings = {
        name: list(vars(assignment.public.wording(name, language)).values())
        for name in [*ids, *mistakes_shown(questions), *assignment.own_phrases]
    }
    given = given_statements(assignment.public.handouts[language], functions_in(questions.values()))
    footer = FOOTER.format(
        wordings=json.dumps(wordings, ensure_ascii=False).replace('], "', '],\n "'),
        questions=questions_text(questions),
        given=json.dumps(given, ensure_ascii=False).replace('], "', '],\n "'),
        language=language,
        packages=json.dumps(assignment.settings.imports),
        written=json.dumps(
            {x.id: x.title[language] for x in assignment.written}, ensure_ascii=False
        ),
    )
    ordered = sorted(imports, key=lambda line: (line.startswith("from"), line))
    parts = [HEADER.format(name=assignment.name), "\n".join(ordered) + "\n"]
    return "\n".join([*parts, *(body for _, body in checks), footer, *(body for _, body in own)])
