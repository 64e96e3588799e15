"""Reading the public data that `autograder build` has stored as JSON."""

import base64
import json
import zlib
from collections.abc import Iterable
from typing import Any

import numpy as np

from autograder.selfcheck.diagnosis import MistakeSignature
from autograder.selfcheck.questions import Picture, PublicCase, Question
from autograder.selfcheck.trials import Probe


def decompressed(block: str) -> str:
    """Return the text in a block that was compressed with zlib and encoded as Base64."""
    return zlib.decompress(base64.b64decode(block)).decode()


def read_stored(text: str, kinds: Iterable[type[Question]]) -> Any:
    """Parse JSON, and make each object with the key "is" into the array or record that it names.

    `kinds` are the classes of the questions in it.
    """
    records = {x.__name__: x for x in (Probe, PublicCase, MistakeSignature, Picture, *kinds)}

    def revive(data: dict[str, Any]) -> Any:
        stored_type = data.pop("is", None)
        if stored_type == "array":
            return np.array(data["values"], data["dtype"]).reshape(data["shape"])
        return records[stored_type](**data) if stored_type else data

    return json.loads(text, object_hook=revive)
