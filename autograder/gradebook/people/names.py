"""Comparing names, which each system spells in its own way."""

import re
import unicodedata

MAX_WORDS = 10


def words_of(name: str) -> list[str]:
    """Without case, accents and punctuation, which systems drop from names and file names."""
    plain = unicodedata.normalize("NFKD", name.casefold()).replace("ø", "o").replace("æ", "ae")
    parts = re.split(r"[\s,._-]+", plain)
    return list(filter(None, ("".join(filter(str.isalnum, part)) for part in parts)))


def run_together(name: str) -> str:
    return "".join(words_of(name))


def spellings(name: str) -> set[str]:
    """The name run together from each of its words on: "Nordmann, Kari" is "Kari Nordmann"."""
    words = words_of(name)[:MAX_WORDS]
    return {"".join(words[turn:] + words[:turn]) for turn in range(len(words))}


def conflict(first: str, second: str) -> bool:
    """Whether two names have not one word in common. A name of one word may be several joined."""
    short, long = sorted((words_of(first), words_of(second)), key=len)
    joined = len(short) == 1 and short[0].startswith(tuple(long))
    return bool(short) and not joined and set(short).isdisjoint(long)


def agree(first: str, second: str) -> bool:
    """Whether two names can be one person's: one may lack a middle name, or have its initial."""
    short, long = sorted((words_of(first), words_of(second)), key=len)
    if len(short) == 1 and len(long) > 1 and short[0] not in long:  # as Canvas joins a name
        made_of_them = re.fullmatch(f"({'|'.join(long[:MAX_WORDS])}){{2,4}}", short[0])
        has_them = short[0].startswith(tuple(long)) and all(word in short[0] for word in long)
        return bool(made_of_them) or has_them
    initials = {word[0] for word in long}
    return all(word in long or word in initials or word[0] in long for word in short)


def group_key(name: str) -> str:
    """Equal for spellings of a group's name. "Group 3" is also "3"."""
    return re.sub(r"^(group|gruppe|team)(?=\d+$)", "", run_together(name))
