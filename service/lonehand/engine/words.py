"""Small pieces of English for labels and event sentences."""

from collections.abc import Iterable

from lonehand.engine.model import Event, Roll


def counted(number: int, noun: str, plural: str | None = None) -> str:
    """Gives "1 skull" or "2 skulls"."""
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def listed(words: Iterable[str], last: str = "and") -> str:
    """Gives "a", "a and b" or "a, b and c"."""
    *rest, final = list(words) or ["nothing"]
    return f"{', '.join(rest)} {last} {final}" if rest else final


def percent(chance: float) -> str:
    """Gives "47%". What is only nearly certain, or nearly impossible, is never called so."""
    if 0 < chance < 0.01:
        return "under 1%"
    return "over 99%" if 0.99 < chance < 1 else f"{chance:.0%}"


def narrate(event: Event) -> str:
    """An event's sentence, followed by its dice."""
    if not event.rolls:
        return event.text()
    return f"{event.text()} [{'; '.join(map(_shown, event.rolls))}]"


def _shown(roll: Roll) -> str:
    faces = " ".join(str(face).lower() for face in roll.faces)
    return f"{roll.purpose}, {roll.die}{', own dice' if roll.entered else ''}: {faces}"
