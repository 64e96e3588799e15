"""Reading one hand-in as a `Submission`: the work to grade, or a status that says why not."""

from contextlib import ExitStack
from functools import partial

from autograder.intake.hand_in import HandIn
from autograder.intake.handouts import Handouts, SeveralFiles
from autograder.intake.limits import PastLimit, Refusal
from autograder.intake.pick_files import SeveralFilesSearch
from autograder.intake.pick_notebook import OneFileSearch
from autograder.intake.search import Search
from autograder.model.submissions import Status, Submission
from autograder.selfcheck.messages import Message

_STATUS: dict[str, Status] = {
    "file-ambiguous": "ambiguous",
    "file-beside-damaged": "ambiguous",
    "file-other-assignment": "wrong-assignment",
    "file-unrelated": "wrong-assignment",
    "file-none-expected": "wrong-assignment",
    "file-unlike-handout": "wrong-assignment",
    "missing": "missing",
}


def read_hand_in(hand_in: HandIn, handouts: Handouts) -> Submission:
    """Pick and read the work to grade. If there is none, the result's status says why."""
    known = partial(Submission, hand_in.student, hand_in.arrival)
    with ExitStack() as stack:
        search: Search
        if isinstance(handouts, SeveralFiles):
            search = SeveralFilesSearch(stack, handouts=handouts)
        else:
            search = OneFileSearch(stack, handouts=handouts)
        try:
            source, notebook, files = search.work(hand_in.entries)
        except Refusal as refusal:
            status = _STATUS.get(refusal.reason.id, "unreadable")
            return known(
                source=refusal.reason.values["file"] or hand_in.entries[0].label,
                status=status,
                reason=Message("missing") if status == "missing" else refusal.reason,
                language=search.language,
                work=search.digest(),
                files={} if isinstance(refusal, PastLimit) else search.contents(),
                parts=search.rivals,
            )
    language, work = notebook.language, notebook.digest()
    return known(source, notebook, language=language, work=work, files=files, parts=notebook.parts)
