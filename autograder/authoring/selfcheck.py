"""`selfcheck.py`: the kit's modules joined into one file, with an assignment's public data."""

import ast
import json
from pathlib import Path

from autograder.assignment import PACKAGE, Assignment
from autograder.assignment.errors import blaming, read_text
from autograder.authoring.stored import questions_text
from autograder.kit.questions import Question
from autograder.phrases import engine_phrases

MODULES = (
    *("messages", "values", "questions", "calling", "answers"),
    *("examining", "diagnosis", "findings", "pictures", "checking"),
)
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

SELFCHECK = SelfCheck(
    {{question.id: question for question in read_questions(QUESTIONS)}},
    {{name: Wording(*words) for name, words in json.loads(WORDINGS).items()}},
    "{language}",
)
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


def selfcheck_text(assignment: Assignment, questions: list[Question], language: str) -> str:
    kit = [_split(PACKAGE / "kit" / f"{name}.py") for name in MODULES]
    own = [_split(path) for path in assignment.folder.glob("handout.py")]
    imports = {line for lines, _ in kit + own for line in lines}
    ids = [name for topic in TOPICS for name in engine_phrases(topic)]
    ids += [name for question in questions for known in question.known for name in known.ids]
    ids += [probe.blame for question in questions for probe in question.probes if probe.blame]
    wordings = {
        name: list(vars(assignment.outline.wording(name, language)).values())
        for name in [*ids, *assignment.own_phrases]
    }
    footer = FOOTER.format(
        wordings=json.dumps(wordings, ensure_ascii=False).replace('], "', '],\n "'),
        questions=questions_text(questions),
        language=language,
    )
    ordered = sorted(imports, key=lambda line: (line.startswith("from"), line))
    parts = [HEADER.format(name=assignment.name), "\n".join(ordered) + "\n"]
    return "\n".join([*parts, *(body for _, body in kit), footer, *(body for _, body in own)])
