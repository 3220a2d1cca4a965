"""Names, lists, chances and dice in words."""

import re
from collections.abc import Iterable, Mapping
from functools import reduce
from typing import Any

from lonehand.engine.language import N_, _, code_words, pgettext
from lonehand.engine.model import Event, Face, Roll

_PAIRS = {"and": N_("{first} and {last}"), "or": N_("{first} or {last}")}


def card_name(cards: Mapping[Any, Any], key: str) -> str:
    """A card's `name`. One that has left the game goes by its key, so an old log still reads."""
    return pgettext(key, cards[key].name) if key in cards else key


def card_text(key: str, text: str) -> str:
    """Some of a card's words. They are translated only for that card, so what house rules have
    put in their place stays as it was written."""
    return pgettext(key, text)


def action_words(tag: str) -> str:
    """The English for a type of action: "endTurn" is "End turn"."""
    return re.sub(r"(?=[A-Z])", " ", tag).strip().capitalize()


def counted(number: int, noun: str, plural: str | None = None) -> str:
    """Gives "1 skull" or "2 skulls", in English only. `ngettext` can be translated."""
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def listed(words: Iterable[str], last: str = "and") -> str:
    """Gives "a", "a and b" or "a, b and c"."""
    *rest, final = list(words) or [_("nothing")]
    if not rest:
        return final
    first = reduce(lambda first, then: _("{first}, {then}", first=first, then=then), rest)
    pair = _PAIRS.get(last) or "{first} " + last + " {last}"
    return _(pair, first=first, last=final)


def percent(chance: float) -> str:
    """Gives "47%". What is only nearly certain, or nearly impossible, is never called so."""
    if 0 < chance < 0.01:
        return _("under 1%")
    return _("over 99%") if 0.99 < chance < 1 else _("{percent}%", percent=round(100 * chance))


def narrate(event: Event) -> str:
    """An event's sentence, followed by its dice."""
    if not event.rolls:
        return event.text()
    return f"{event.text()} [{'; '.join(map(_shown, event.rolls))}]"


def faces_shown(faces: Iterable[Face]) -> str:
    """Gives "3 5" or "skull white_shield". Translated names, which have spaces, get commas."""
    codes = [str(face) for face in faces]
    words = [_(code) for code in codes]
    return " ".join(codes).lower() if words == codes else ", ".join(words)


def _shown(roll: Roll) -> str:
    die, faces = code_words(roll.die), faces_shown(roll.faces)
    if roll.entered:
        return _("{purpose}, {die}, own dice: {faces}", purpose=roll.purpose, die=die, faces=faces)
    return _("{purpose}, {die}: {faces}", purpose=roll.purpose, die=die, faces=faces)
