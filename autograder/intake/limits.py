"""The limits on what intake reads, and the exceptions with which it refuses a file."""

from collections import Counter

from autograder.selfcheck.messages import Message

MB = 2**20

# One notebook or script.
FILE_BYTES = 100 * MB
CODE_BYTES = 1 * MB
TEXT_BYTES = 4 * MB  # without pasted pictures
CELLS = 5_000
JSON_VALUES = 10_000_000

# One student.
TOTAL_BYTES = 500 * MB
ENTRIES = 20_000
CANDIDATES = 100  # notebooks and zips
FOLDER_DEPTH = 20
ZIP_DEPTH = 3
ZIP_INDEX_BYTES = 8 * MB
ZIP_MEMBERS = 100_000  # litter included
SOURCE_BYTES = 8 * MB

# One download.
CLASS_ENTRIES = 200_000
CLASS_INDEX_BYTES = 64 * MB
METADATA_BYTES = 64 * MB


class Refusal(Exception):
    """Raised when a file cannot be read as a notebook. The student's other files are still tried.

    `reason` is the message for the student.
    """

    def __init__(self, message_id: str, file: str, **values: object) -> None:
        super().__init__(message_id, file)
        shown = {name: str(value)[:300] for name, value in {"file": file, **values}.items()}
        self.reason = Message(message_id, shown)


class PastLimit(Refusal):
    """Raised when a limit is exceeded. The whole submission is then unreadable.

    No other file is graded instead, as the part left unread might be the real work.
    """


class Budget:
    """Running totals of what one student's files have used, such as bytes or zip members."""

    def __init__(self) -> None:
        self._used: Counter[str] = Counter()

    def spend(self, message_id: str, file: str, amount: int, limit: int, unit: int = 1) -> None:
        """Add `amount` to the total for `message_id`, and raise `PastLimit` if it passes `limit`.

        The message names `file`, and gives the limit in multiples of `unit`.
        """
        self._used[message_id] += amount
        if self._used[message_id] > limit:
            raise PastLimit(message_id, file, limit=limit // unit)
