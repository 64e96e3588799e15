"""Comparing names, which each system spells in its own way."""

import re
import unicodedata

MAX_WORDS = 10


def words_of(name: str) -> list[str]:
    """Return a name's words in lower case, without accents and punctuation."""
    plain = unicodedata.normalize("NFKD", name.casefold()).replace("ø", "o").replace("æ", "ae")
    parts = re.split(r"[\s,._-]+", plain)
    return list(filter(None, ("".join(filter(str.isalnum, part)) for part in parts)))


def run_together(name: str) -> str:
    """Return a name's normalised words joined: "karinordmann" for "Kari Nordmann"."""
    return "".join(words_of(name))


def spellings(name: str) -> set[str]:
    """Return each rotation of a name's words, joined, so that word order does not matter.

    "Nordmann, Kari" and "Kari Nordmann" both give "karinordmann" and "nordmannkari".
    """
    words = words_of(name)[:MAX_WORDS]
    return {"".join(words[turn:] + words[:turn]) for turn in range(len(words))}


def conflict(first: str, second: str) -> bool:
    """Return whether two names have no word in common. An empty name conflicts with none.

    A one-word name may be several words joined, so "nordmannkari" fits "Kari Nordmann".
    """
    short, long = sorted((words_of(first), words_of(second)), key=len)
    joined = len(short) == 1 and short[0].startswith(tuple(long))
    return bool(short) and not joined and set(short).isdisjoint(long)


def agree(first: str, second: str) -> bool:
    """Return whether two names can be one person's, allowing for initials and missing words.

    For example, "Kari Nordmann" and "Kari E. Nordmann" both agree with "Kari Elise Nordmann".
    """
    short, long = sorted((words_of(first), words_of(second)), key=len)
    if len(short) == 1 and len(long) > 1 and short[0] not in long:  # as Canvas joins a name
        made_of_them = re.fullmatch(f"({'|'.join(long[:MAX_WORDS])}){{2,4}}", short[0])
        has_them = short[0].startswith(tuple(long)) and all(word in short[0] for word in long)
        return bool(made_of_them) or has_them
    initials = {word[0] for word in long}
    return all(word in long or word in initials or word[0] in long for word in short)


def group_key(name: str) -> str:
    """Return a key that is equal for spellings of a group's name, such as "Group 3" and "3"."""
    return re.sub(r"^(group|gruppe|team)(?=\d+$)", "", run_together(name))
