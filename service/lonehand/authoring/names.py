"""Names compared as people mean them."""

import re
import unicodedata
from collections.abc import Iterable

_IGNORED = re.compile(r"[\s_'\u2018\u2019\u00ad\u200b-\u2015\u2060\ufeff-]+")


def fold(name: str) -> str:
    """What Giant Rat, giant-rat, GIANT_RAT and giantRat have in common."""
    return _IGNORED.sub("", unicodedata.normalize("NFKC", name).casefold())


def find_name(name: str, known: Iterable[str]) -> str | None:
    """The known name that differs from this one only in case, spaces and hyphens."""
    folded = fold(name)
    return next((option for option in known if fold(option) == folded), None)
