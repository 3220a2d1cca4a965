"""The scale that damage dice are read on, and the most damage that a game can be asked to roll."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from lonehand.engine import Invalid, Shape, _
from lonehand.rulesets.solo_heroes.content.monsters import Monster
from lonehand.rulesets.solo_heroes.content.notation import DiceExpression, parse_dice

MOST_DAMAGE_DICE = 20
MOST_DAMAGE_MULTIPLIER = 100
MOST_ATTACKS = 20


class Step(Shape, frozen=True):
    """One row of the damage scale."""

    roll: Annotated[int, Meta(ge=1, le=100)]
    """The least roll that it covers."""
    points: Annotated[int, Meta(ge=1, le=10)]
    """What such a die is worth."""


class Scale(Shape, frozen=True, cache_hash=True):
    """What damage and healing are worth."""

    steps: Annotated[tuple[Step, ...], Meta(min_length=1, max_length=6)]
    """Lowest first. A roll below them all is worth nothing."""
    flat: Annotated[int, Meta(ge=1, le=100)]
    """The flat damage that is worth one point."""

    def convert(self, roll: int) -> int:
        """What one die is worth."""
        return next((step.points for step in reversed(self.steps) if roll >= step.roll), 0)

    def with_no_blanks(self) -> "Scale":
        """Its lowest row reaches down to a roll of 1."""
        return replace(self, steps=(replace(self.steps[0], roll=1), *self.steps[1:]))


def read_damage(text: str, field: str) -> DiceExpression:
    dice = parse_dice(text, field)
    if len(dice.dice) > MOST_DAMAGE_DICE or dice.multiplier > MOST_DAMAGE_MULTIPLIER:
        message = _(
            "Damage has at most {dice} dice, times {multiplier}.",
            dice=MOST_DAMAGE_DICE,
            multiplier=MOST_DAMAGE_MULTIPLIER,
        )
        raise Invalid(message, key="too-much-damage", field=field)
    return dice


def check_monster(monster: Monster, field: str) -> Monster:
    """Refuse what the type alone cannot, so that nothing fails in the middle of a fight."""
    if not monster.name.strip():
        raise Invalid(_("A monster needs a name."), key="nameless-monster", field=field)
    if sum(attack.count for attack in monster.attacks) > MOST_ATTACKS:
        message = _("A monster has at most {most} attacks in a round.", most=MOST_ATTACKS)
        raise Invalid(message, key="too-many-attacks", field=field)
    for part in (*monster.attacks, *monster.powers, *monster.specials):
        if damage := getattr(part, "damage", None):
            read_damage(damage, field)
    for text in filter(None, (monster.number, monster.carries)):
        parse_dice(text, field)
    return monster
