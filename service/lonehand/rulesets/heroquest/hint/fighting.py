"""Choosing a hero's action in a fight. A choice's worth is the attack dice that it should end."""

from collections.abc import Sequence
from itertools import product

from lonehand.engine import Action, Hint
from lonehand.rulesets.heroquest.actions import Attack, Cast, Drink
from lonehand.rulesets.heroquest.board import distance
from lonehand.rulesets.heroquest.catalogue import ITEMS, MONSTERS, SPELLS, SpellCard
from lonehand.rulesets.heroquest.chart import OUT_OF_REACH, steps_to
from lonehand.rulesets.heroquest.hint.outlook import Outlook
from lonehand.rulesets.heroquest.names import subject
from lonehand.rulesets.heroquest.odds import Defender, net_damage
from lonehand.rulesets.heroquest.pieces import Effect, Monster
from lonehand.rulesets.heroquest.view import HeroSheet

SPELL_COST = 0.6
"""What a spell must gain over a weapon, since it can be cast only once."""
LOW_BODY = 2


def heal_someone(outlook: Outlook) -> Hint | None:
    for choice in outlook.offered(Cast):
        assert isinstance(choice.action, Cast)
        if amount := SPELLS[choice.action.spell].heals:
            hero = outlook.heroes[choice.action.target]
            if hero.most_body - hero.body >= amount and hero.body <= LOW_BODY + 1:
                return Hint(choice.key, f"{subject(hero.key)} is badly hurt.")
    return None


def fight(outlook: Outlook, hero: HeroSheet) -> Hint | None:
    options = [*outlook.offered(Attack), *outlook.offered(Cast)]
    worths = [_worth(outlook, hero, choice.action) for choice in options]
    if not worths or max(worths) <= 0:
        return None
    best = options[worths.index(max(worths))]
    if isinstance(best.action, Attack) and outlook.monsters[best.action.target].body > 1:
        for choice in outlook.offered(Drink):
            if choice.subject == hero.key and choice.target in (
                "potion-of-strength",
                "heroic-brew",
            ):
                return Hint(choice.key, "This monster is tough enough to be worth a potion.")
    return Hint(best.key, "It does the most to blunt Zargon's next turn.")


def hangs_back(outlook: Outlook, hero: HeroSheet) -> bool:
    """A weak or badly hurt hero leaves a fight to a fitter one who can get to it.

    They might be standing in that one's way, so they move up if no fight is joined for a while.
    """

    def fit(sheet: HeroSheet) -> bool:
        return sheet.attack > 1 and sheet.body > LOW_BODY

    fighters = [square for key, square in outlook.squares.items() if fit(outlook.heroes[key])]
    adjacent = outlook.chart.terrain.adjacent
    joined = any(adjacent(s, monster.square) for s in fighters for monster in outlook.view.monsters)
    if fit(hero) or (outlook.out_of_patience and not joined):
        return False
    far = steps_to(outlook.steps, [outlook.squares[hero.key]], fighters)
    return any(steps < OUT_OF_REACH for steps in far.values())


def _worth(outlook: Outlook, hero: HeroSheet, action: Action) -> float:
    assert isinstance(action, Attack | Cast)
    monster = outlook.monsters.get(action.target)
    if isinstance(action, Cast):
        return _spell_worth(SPELLS[action.spell], monster) - SPELL_COST
    assert monster
    weapon = ITEMS.get(action.weapon)
    if weapon and weapon.thrown and distance(outlook.squares[hero.key], monster.square) > 1:
        return 0
    return _harm(_attack_damage(weapon.attack if weapon else 1, monster), monster) + 0.01


def _spell_worth(spell: SpellCard, monster: Monster | None) -> float:
    if monster is None:
        return SPELL_COST + 0.005 if spell.key == "rock-skin" else 0
    if spell.attack:
        return _harm(_attack_damage(spell.attack, monster), monster)
    if spell.damage:
        damage = [0.0] * (spell.damage + 1)
        for saves in product((0, 0, 1), repeat=spell.saves):
            damage[spell.damage - sum(saves)] += 1 / 3**spell.saves
        return _harm(damage, monster)
    if monster.effects:
        return 0
    lasts = 0.3 if spell.key == "tempest" else 0.6 * (5 / 6) ** monster.stats.mind
    return lasts * _threat(monster)


def _attack_damage(dice: int, monster: Monster) -> list[float]:
    defend = 0 if Effect.SLEEP in monster.effects else monster.stats.defend
    return [float(chance) for chance in net_damage(dice, defend, Defender.MONSTER)]


def _harm(damage: Sequence[float], monster: Monster) -> float:
    """A monster's threat, times the share of its Body that it can expect to lose."""
    lost = sum(chance * min(amount, monster.body) for amount, chance in enumerate(damage))
    return _threat(monster) * lost / monster.body


def _threat(monster: Monster) -> float:
    return max(1, monster.stats.attack * MONSTERS[monster.card].attacks) - 0.5
