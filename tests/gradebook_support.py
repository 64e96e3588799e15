"""A synthetic assignment and class, for tests of the gradebook and the reports."""

import csv
import io
import random
from pathlib import Path
from typing import NamedTuple

from autograder.files.atomic import write_atomically
from autograder.gradebook import exports
from autograder.gradebook.exports.sheets import ExportOptions
from autograder.gradebook.filing import Filing
from autograder.gradebook.history.recording import record_changes
from autograder.gradebook.opening import open_gradebook
from autograder.gradebook.remembering import remember_assignment
from autograder.gradebook.views.tables import table_files
from autograder.model.assignment import PublicAssignment, QuestionInfo
from autograder.model.people import Identity, Student
from autograder.model.phrases import Phrase
from autograder.model.results import Code, FinalGrade, Mark, Override, Record, Result
from autograder.model.submissions import Arrival, Submission
from autograder.selfcheck.messages import Message, Wording

MISTAKES = {
    "project": {"wrong-weights": "used one weight matrix twice"},
    "attention_scores": {"keys-queries-swapped": "swapped queries and keys"},
    "scale_scores": {"divided-by-dk": "divided by `d_k` instead of its root"},
    "softmax": {"wrong-axis": "ran softmax down the columns", "unstable": "let `exp` overflow"},
    "weighted_sum": {"elementwise": "wrote `*` for `@`"},
    "self_attention": {"no-softmax": "left out softmax", "raised": "raised an exception"},
}
ASSIGNMENT = PublicAssignment(
    name="self-attention",
    title={"en": "Self-attention", "nb": "Selvoppmerksomhet"},
    questions=[
        QuestionInfo("project", {"en": "Queries, keys and values"}, 15),
        QuestionInfo("attention_scores", {"en": "Attention scores"}, 10),
        QuestionInfo("scale_scores", {"en": "Scaling"}, 10),
        QuestionInfo("softmax", {"en": "Softmax"}, 20),
        QuestionInfo("weighted_sum", {"en": "Weighted sum"}, 10),
        QuestionInfo("self_attention", {"en": "Self-attention"}, 20),
        QuestionInfo("answer_1", {"en": "The order of the steps"}, 5, "ordering", "ABCDE"),
        QuestionInfo("answer_2", {"en": "Why scores are scaled"}, 5, "choice", "ABCD"),
        QuestionInfo("answer_3", {"en": "What scores are made of"}, 5, "choice", "ABCD"),
    ],
    phrases={
        "cut-off": Phrase({"en": Wording("`{file}` is cut off.", "Hand it in again.")}),
        "unrecognised": Phrase({}, "gave a wrong answer that we do not recognise"),
        "wrong-answer": Phrase({}, "chose a wrong answer"),
        **{
            mistake: Phrase({}, summary)
            for mistakes in MISTAKES.values()
            for mistake, summary in mistakes.items()
        },
    },
    handouts={},
    identifying_names=[],
)
KEY = {"answer_1": "CAEBD", "answer_2": "B", "answer_3": "D"}


def record(student, marks=None, system="file", **fields):
    """Full marks, but for `marks`: a score or a `Mark` by question id."""
    questions = {
        q.id: Mark(q.points, q.points, answer=KEY.get(q.id, "")) for q in ASSIGNMENT.questions
    }
    for question, mark in (marks or {}).items():
        questions[question] = (
            mark if isinstance(mark, Mark) else Mark(mark, questions[question].max)
        )
    defaults = {"status": "graded", "assignment": ASSIGNMENT.name, "language": "en"}
    if fields.get("status", "graded") == "graded":
        defaults |= {"questions": questions, "digest": "first", "graded_with": "engine"}
        defaults |= {"guards": {"files": True, "network": True}}
    aliases = [Identity("email" if "@" in x else "list", x) for x in fields.get("aliases", ())]
    identities = (Identity(system, student), *aliases)
    return Record(student=student, identities=identities, **defaults | fields)


def file_records(book, records):
    """Store each as an attempt with its result, but without a notebook."""
    submissions = [
        Submission(
            Student(each.identities, each.name),
            Arrival(each.identities[0].system, late=each.late, submitted=each.submitted),
            each.source or f"{each.student}.ipynb",
            status=each.status,
            reason=each.reason,
            work=each.digest,
        )
        for each in records
    ]
    filing = Filing(book, [(each.student, each.arrival) for each in submissions], "")
    for each, submission in zip(records, submissions, strict=True):
        if attempt := filing.add(submission, each.language):
            attempt.result = Result(each.questions, each.notes, each.guards)
            attempt.graded_with = each.graded_with
            book.changed(attempt)
    list(filing.finish())
    filing.close()


def grade(out, *records, assignment=ASSIGNMENT):
    """A run that brings these results, without pages. Returns the final grades by student."""
    with open_gradebook(out, create=True) as book:
        remember_assignment(book, assignment, None, {})
        book.memory.graded_with = "engine"
        file_records(book, records)
        grades = book.final_grades()
        book.save()
        record_changes(book)
        for path, data in table_files(out, assignment, grades):
            write_atomically(path, data)
        book.mark_published()
    return {final.record.student: final for final in grades}


class Exported(NamedTuple):
    path: Path
    filled: int
    left_out: list
    notes: list


def export(target, results, out=None, **options):
    with open_gradebook(results) as book:
        path, file = exports.export(target, book, out, ExportOptions(**options))
    return Exported(path, file.filled, file.left_out, file.notes)


def write_overrides(out, *lines, header="student,question,score,comment"):
    out.mkdir(exist_ok=True)
    text = "\n".join([header, *lines, ""])
    (out / "overrides.csv").write_text(text, "utf-8")


def read_csv(path, delimiter=",", encoding="utf-8-sig"):
    text = io.StringIO(path.read_bytes().decode(encoding), newline="")
    return list(csv.DictReader(text, delimiter=delimiter))


def synthetic_class(size, seed=0):
    """Standings with a spread of mistakes, statuses and overrides."""
    rng = random.Random(seed)
    first = ["Kari", "Bjørn", "Åse", "Ola", "Amina", "Wei", "Ingrid", "Mateusz", "Sølvi", "Noah"]
    last = ["Nordmann", "Sæther", "Hansen", "Ali", "Ødegård", "Nguyen", "Berg", "Kowalski-Lie"]
    grades = []
    for index in range(size):
        student = str(4000 + index)
        fields = {"name": f"{rng.choice(first)} {rng.choice(last)}", "late": rng.random() < 0.06}
        slips = rng.betavariate(1.2, 3.5)
        marks = {q.id: _wrong_mark(rng, q) for q in ASSIGNMENT.questions if rng.random() < slips}
        overrides = {}
        match index % 97:
            case 2:
                reason = Message("cut-off", {"file": "attention.ipynb"})
                fields |= {"status": "unreadable", "reason": reason}
            case 4:
                overrides["softmax"] = Override(17.5, "Right idea, one typo", stale=index < 200)
            case 6:
                overrides["total"] = Override(80, "Oral exam")
            case 7:
                fields |= {"status": "missing", "late": False}
            case 9 if index < 200:
                fault = 'Traceback (most recent call last):\n  File "judge.py"\nKeyError: 3'
                fields |= {"status": "grader-error", "fault": fault}
        grades.append(FinalGrade(record(student, marks, **fields), overrides))
    return grades


def _wrong_mark(rng, question):
    if question.kind != "function":
        wrong = [letter for letter in question.options if letter != KEY[question.id]]
        answer = "".join(rng.sample(wrong, 5)) if question.kind == "ordering" else rng.choice(wrong)
        return Mark(0, question.points, ["wrong-answer"], answer=answer)
    if rng.random() < 0.15:
        factor = int(rng.paretovariate(0.8)) + 1
        code = Code(7, 1, f"def {question.id}(x):\n    return x / {factor}")
        return Mark(0, question.points, ["unrecognised"], code=code, behaviour=str(factor))
    mistake = rng.choice(list(MISTAKES[question.id]))
    return Mark(15 if mistake == "unstable" else 0, question.points, [mistake])
