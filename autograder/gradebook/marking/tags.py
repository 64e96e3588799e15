"""The tags by which a stored mark names the students that it was given to.

An attempt's own `tag` is not enough. `undo` removes attempts but keeps marks, and the next attempt
gets the same number, whoever hands it in. So both kinds of tag here include the submitter.
"""

import hashlib

from autograder.gradebook.attempts import Attempt


def _tag(attempt: Attempt, subject: str) -> str:
    text = "\0".join([*attempt.submitter.identity, subject])
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:16]


def answer_tag(attempt: Attempt, answer: str) -> str:
    """Return a tag that all this submitter's attempts with the answer key `answer` share.

    It finds Kari's mark when the marked attempt is undone, and another of hers has that answer.
    """
    return _tag(attempt, answer)


def attempt_tag(attempt: Attempt) -> str:
    """Return a tag for this one attempt, which no other submitter's attempt can get.

    It finds Kari's mark when a corrected handout gives the answer in her notebook another key.
    """
    return _tag(attempt, attempt.tag)
