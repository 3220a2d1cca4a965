"""An author's names for things, as the keys that play uses."""

import re
import unicodedata
from collections.abc import Container
from itertools import chain, count

_STEM = 24


def fresh_key(name: str, fallback: str, taken: Container[str]) -> str:
    """Lower-case letters, digits and hyphens, with a number at the end if it needs one."""
    plain = re.sub(r"['\u2019\u0300-\u036f]", "", unicodedata.normalize("NFKD", name.lower()))
    stem = "-".join(re.findall(r"[a-z0-9]+", plain))[:_STEM].rstrip("-") or fallback
    return next(key for key in chain([stem], (f"{stem}-{n}" for n in count(2))) if key not in taken)
