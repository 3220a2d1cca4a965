"""Checks a monster that a user has given, by key, in full or as a stat block."""

from lonehand.engine import Invalid, _, suggest
from lonehand.rulesets.solo_heroes.content import Content
from lonehand.rulesets.solo_heroes.content.monsters import Monster
from lonehand.rulesets.solo_heroes.content.notation import DiceExpression, parse_dice

MOST_DAMAGE_DICE = 20
MOST_DAMAGE_MULTIPLIER = 100
MOST_ATTACKS = 20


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


def from_bestiary(content: Content, key: str, field: str) -> Monster:
    if key not in content.monsters:
        message = _("The bestiary has no {key!r}.", key=key) + suggest(key, content.monsters)
        raise Invalid(message, key="no-such-monster", field=field)
    return content.monsters[key]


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
