"""Names, lists, chances and dice in words."""

from collections.abc import Iterable, Mapping
from typing import Any

from lonehand.engine.language import N_, _
from lonehand.engine.model import Event, Roll

_PAIRS = {"and": N_("{first} and {last}"), "or": N_("{first} or {last}")}


def card_name(cards: Mapping[Any, Any], key: str) -> str:
    """A card's `name`. One that has left the game goes by its key, so an old log still reads."""
    return _(cards[key].name) if key in cards else key


def counted(number: int, noun: str, plural: str | None = None) -> str:
    """Gives "1 skull" or "2 skulls", in English only. `ngettext` can be translated."""
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def listed(words: Iterable[str], last: str = "and") -> str:
    """Gives "a", "a and b" or "a, b and c"."""
    *rest, final = list(words) or [_("nothing")]
    if not rest:
        return final
    pair = _PAIRS.get(last) or "{first} " + last + " {last}"
    return _(pair, first=", ".join(rest), last=final)


def percent(chance: float) -> str:
    """Gives "47%". What is only nearly certain, or nearly impossible, is never called so."""
    if 0 < chance < 0.01:
        return _("under 1%")
    return _("over 99%") if 0.99 < chance < 1 else f"{chance:.0%}"


def narrate(event: Event) -> str:
    """An event's sentence, followed by its dice."""
    if not event.rolls:
        return event.text()
    return f"{event.text()} [{'; '.join(map(_shown, event.rolls))}]"


def _shown(roll: Roll) -> str:
    faces = " ".join(str(face).lower() for face in roll.faces)
    if roll.entered:
        return _(
            "{purpose}, {die}, own dice: {faces}", purpose=roll.purpose, die=roll.die, faces=faces
        )
    return _("{purpose}, {die}: {faces}", purpose=roll.purpose, die=roll.die, faces=faces)
