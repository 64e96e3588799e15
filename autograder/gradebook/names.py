"""Comparing names, which each system spells in its own way."""

import re
import unicodedata

MAX_WORDS = 10


def words_of(name: str) -> list[str]:
    """Without case, accents and punctuation, which Canvas and Moodle drop from file names."""
    parts = re.split(r"[\s,._-]+", unicodedata.normalize("NFKD", name.casefold()))
    return list(filter(None, ("".join(filter(str.isalnum, part)) for part in parts)))


def run_together(name: str) -> str:
    return "".join(words_of(name))


def spellings(name: str) -> set[str]:
    """The name run together from each of its words on: "Nordmann, Kari" is "Kari Nordmann"."""
    words = words_of(name)[:MAX_WORDS]
    return {"".join(words[turn:] + words[:turn]) for turn in range(len(words))}


def shared_words(first: str, second: str) -> int:
    """How many words two names share. A name of one word may be several, run together."""
    short, long = sorted((words_of(first), words_of(second)), key=len)
    if len(short) == 1 and short[0].startswith(tuple(long)):
        return sum(word in short[0] for word in long)
    return len(set(short) & set(long))


def agree(first: str, second: str) -> bool:
    """Whether two names can be one person's, who may have a middle name in only one of them."""
    short, long = sorted((words_of(first), words_of(second)), key=len)
    return shared_words(first, second) >= 2 or set(short) <= set(long)


def group_key(name: str) -> str:
    """Equal for spellings of a group's name. "Group 3" is also "3"."""
    return re.sub(r"^(group|gruppe|team)(?=\d+$)", "", run_together(name))
