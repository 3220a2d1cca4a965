"""Names and users' text, made fit for a sentence."""

from enum import StrEnum

from lonehand.engine import counted

_PLURALS = {"wolf": "wolves", "folk": "folk", "man": "men", "ch": "ches", "sh": "shes", "s": "s"}


def opening(words: str) -> str:
    """With a capital."""
    words = words.strip()
    return words[:1].upper() + words[1:]


def sentence(words: str) -> str:
    words = opening(words)
    return words if not words or words[-1] in ".!?" else f"{words}."


def spoken(member: StrEnum) -> str:
    return member.lower().replace("_", " ")


def several(count: int, name: str) -> str:
    """Gives "1 harpy" or "2 harpies"."""
    for ending, plural in _PLURALS.items():
        if name.endswith(ending):
            return counted(count, name, name.removesuffix(ending) + plural)
    if name.endswith("y") and name[-2:-1] not in "aeiou":
        return counted(count, name, f"{name[:-1]}ies")
    return counted(count, name)
