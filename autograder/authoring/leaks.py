"""Searching what students get for what they must not see."""

import ast
import json
import re
from collections.abc import Iterator, Mapping

import numpy as np

from autograder.authoring.stored import plain
from autograder.checks.answers import AnswerQuestion
from autograder.grading.hidden_judge import HiddenJudge

MIN_CODE = 8  # characters; shorter lines, such as `d_k=4`, occur in prose
MIN_PROSE = 40  # a model answer's shorter lines, such as a formula, may be the lesson's too


def _squeezed(text: str) -> str:
    """Without spaces, nor the escapes of a notebook's JSON."""
    return re.sub(r"\\n|\s|\\", "", text.replace("\\n", ";").replace("\n", ";")).replace("'", '"')


def secrets(judge: HiddenJudge) -> Iterator[tuple[str, str]]:
    """What it is, and its text."""
    assignment = judge.assignment
    for name, question in judge.questions.items():
        definition = assignment.reference.definitions[name]
        if isinstance(question, AnswerQuestion):
            yield f"the key of {name}", definition.source
            yield f"the key of {name}", f'"{name}": "{question.key(judge.key.reference)}"'
            continue
        for line in definition.secret_lines:
            if len(code := _squeezed(line.partition("#")[0])) >= MIN_CODE and "=" in code:
                yield f"the solution of {name}", line.partition("#")[0]
        public = [array for probe in judge.key.functions[name].probes for array in probe.args]
        for array in (array for probe in judge.key.hidden[name] for array in probe.args):
            telling = isinstance(array, np.ndarray) and len(np.unique(array)) > 3
            if telling and not any(np.array_equal(array, other) for other in public):
                yield f"a hidden input of {name}", json.dumps(plain(array)["values"])[1:-1]
    for written in assignment.written:
        for line in written.model_answer.split("\n"):
            if len(line) >= MIN_PROSE:
                yield f"the model answer of {written.id}", line
    for variant in assignment.mistakes.variants:
        for statement in (line for lines in variant.edits.values() for line in lines):
            if len(_squeezed(code := ast.unparse(statement))) >= 2 * MIN_CODE:
                yield f"the code of {variant.id}", code
    for patterns in assignment.mistakes.answers.values():
        for name in set(patterns) & set(assignment.mistakes.phrases):
            for wording in assignment.mistakes.phrases[name].text.values():
                yield f"the explanation of {name}", wording.observation


def find_leaks(judge: HiddenJudge, files: Mapping[str, str]) -> list[str]:
    """A line for each secret in one of these files, which are given as name and text."""
    squeezed = {name: _squeezed(text) for name, text in files.items()}
    found = [
        f"{name} holds {what}: {text.strip()[:80]}"
        for what, text in secrets(judge)
        for name, content in squeezed.items()
        if (wanted := _squeezed(text)) in content
        and re.search(rf"(?<![\w.]){re.escape(wanted)}(?![\w.(\[])", content)
    ]
    return list(dict.fromkeys(found))
