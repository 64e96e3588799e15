"""The packages that students can read: the public cases with stored results, and nothing else."""

import msgspec

from autograder.authoring.building import handout
from autograder.authoring.stored import public_questions, questions_text
from autograder.judge.hidden import Judge
from autograder.kit.messages import fill
from autograder.kit.questions import Question
from autograder.phrases import engine_phrases
from autograder.platforms import parts
from autograder.platforms.run.provisional import QUESTIONS, SETTINGS, Settings
from autograder.platforms.writing import Files, under
from autograder.records import Outline, Phrase

# With no Otter and no command line, this is all that the engine imports.
NEEDS = ("ipython", "jinja2", "msgspec", "packaging", "psutil", "py-landlock", "pyseccomp")


def _public_outline(outline: Outline, questions: list[Question]) -> Outline:
    """Only the phrases that the public cases can lead to. The others explain wrong answers."""
    ids = {name for question in questions for known in question.known for name in known.ids}
    ids |= {probe.blame for question in questions for probe in question.probes}
    ids |= set(engine_phrases())
    phrases = {name: Phrase(each.text) for name, each in outline.phrases.items() if name in ids}
    return msgspec.structs.replace(outline, phrases=phrases)


def _program(module: str, judge: Judge, questions: list[Question], language: str) -> Files:
    own = judge.assignment.settings
    outline = _public_outline(judge.assignment.outline, questions)
    settings = Settings(outline, own.imports, own.limits, language)
    return {
        **parts.program(f"autograder.platforms.run.{module}", own.imports, NEEDS),
        SETTINGS: msgspec.json.format(msgspec.json.encode(settings)) + b"\n",
        QUESTIONS: questions_text(questions).encode() + b"\n",
    }


def github(judge: Judge, language: str) -> Files:
    assignment, questions = judge.assignment, public_questions(judge)
    names = {"title": assignment.outline.title[language], "name": assignment.name}
    readme = fill(assignment.outline.wording("platform-readme", language).observation, names)
    texts = {"README.md": readme, **handout(assignment, questions, language)}
    return {
        **{name: text.encode() for name, text in texts.items()},
        **parts.repository("check.yml"),
        **under(".autograder", _program("github", judge, questions, language)),
    }


def classroom50(judge: Judge, language: str) -> Files:
    return {
        "autograder.py": parts.read(parts.HERE / "run/bundle.py"),
        **under("engine", _program("classroom50", judge, public_questions(judge), language)),
    }
