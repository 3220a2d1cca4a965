"""Damage dice, as an event shows them."""

from lonehand.engine import Shape


class DamageRoll(Shape, frozen=True):
    """Damage or healing dice, before and after conversion."""

    raw: tuple[int, ...]
    """Each die, with the modifier added to one of them. Flat damage is a single number."""
    converted: tuple[int, ...]
    """What each of those is worth."""
    points: int
    """Their sum, times any multiplier, before any halving."""

    def __str__(self) -> str:
        return "+".join(map(str, self.raw))
