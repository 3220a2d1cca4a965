"""The phrases that the log holds in place of words, and the ways to say them."""

import re
from collections.abc import Iterable

from lonehand.engine import Phrasebook, Words, _, capitalised, listed
from lonehand.rulesets.solo_heroes.content import Content
from lonehand.rulesets.solo_heroes.state import Threat

PHRASES = Phrasebook()


def said(content: Content, phrases: Iterable[Words]) -> list[str]:
    return [PHRASES.say(content, phrase) for phrase in phrases]


def opening(words: str) -> str:
    """Text that a user may have typed, made fit to begin a line."""
    return capitalised(words.strip())


def sentence(words: str) -> str:
    """Text that a user may have typed, with a capital and a full stop."""
    words = opening(words)
    return words if not words or words[-1] in ".!?" else _("{words}.", words=words)


def one_stop(text: str) -> str:
    """A sentence that ends with a user's note, which may have brought a stop of its own."""
    return re.sub(r"(?<=[.!?])\s*\.\Z|(?<!\s)\s+(?=\.\Z)", "", text)


def retreats(content: Content, threat: Threat) -> str:
    return _("Retreat: {ways}", ways=listed(said(content, threat.retreats), "or"))


def retreats_in_full(content: Content, threat: Threat) -> str:
    return one_stop(_("Retreat: {ways}.", ways=listed(said(content, threat.retreats), "or")))
