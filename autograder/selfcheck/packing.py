"""Mistakes' signatures as short lines of text. Pairs are too many to be stored as plain numbers."""

import base64
from collections.abc import Sequence

import numpy as np

from autograder.selfcheck.diagnosis import MistakeSignature

PACKED_UNIT = 1e-6  # a third of the signatures' tolerance
PACKED_ZERO = 10**9  # Signatures lie around 0 to 1000. This keeps them clear of 0, which is None.


def pack_mistake(mistake: MistakeSignature, ids: Sequence[str]) -> str:
    """The positions of its ids among `ids`, and then its signatures."""
    whole = [0 if x is None else PACKED_ZERO + round(x / PACKED_UNIT) for x in mistake.signatures]
    packed = base64.b64encode(np.clip(whole, 0, 2**32 - 1).astype("<u4").tobytes()).decode()
    return " ".join([*(str(ids.index(name)) for name in mistake.ids), packed])


def unpack_mistake(line: str, ids: Sequence[str]) -> MistakeSignature:
    *positions, packed = line.split()
    whole = np.frombuffer(base64.b64decode(packed), "<u4").tolist()
    signatures = [(each - PACKED_ZERO) * PACKED_UNIT if each else None for each in whole]
    return MistakeSignature([ids[int(position)] for position in positions], signatures)
