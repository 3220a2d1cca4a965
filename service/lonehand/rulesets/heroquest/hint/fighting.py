"""Choosing a hero's action in a fight. A choice's worth is the attack dice that it should end."""

from collections.abc import Callable, Sequence

from lonehand.engine import Action, Hint, Square, _, capitalised
from lonehand.rulesets.heroquest.actions import Attack, Cast, Drink, Give, Move, RollMovement
from lonehand.rulesets.heroquest.content import Content
from lonehand.rulesets.heroquest.content.board import distance
from lonehand.rulesets.heroquest.content.cards import SpellCard
from lonehand.rulesets.heroquest.hint.outlook import Outlook
from lonehand.rulesets.heroquest.odds import Defender, net_damage
from lonehand.rulesets.heroquest.odds.strike import spell_damage
from lonehand.rulesets.heroquest.rules.paths import OUT_OF_REACH, routes, steps_to
from lonehand.rulesets.heroquest.rules.sight import in_sight
from lonehand.rulesets.heroquest.state.pieces import Effect, Monster
from lonehand.rulesets.heroquest.view import HeroSheet, HeroTurn
from lonehand.rulesets.heroquest.words import name_of

SPELL_COST = 0.6
"""What a spell must gain over a weapon, since it can be cast only once."""
LOW_BODY = 2
USUAL_ROLL = 7


def heal_someone(outlook: Outlook) -> Hint | None:
    for choice in outlook.offered(Cast):
        assert isinstance(choice.action, Cast)
        if amount := outlook.content.spells[choice.action.spell].heals:
            hero = outlook.heroes[choice.action.target]
            if hero.most_body - hero.body >= amount and hero.body <= LOW_BODY + 1:
                reason = _("{hero} is badly hurt.", hero=name_of(outlook.content, hero.key))
                return Hint(choice.key, capitalised(reason))
    return None


def share_healing(outlook: Outlook, hero: HeroSheet) -> Hint | None:
    """Only its holder can drink a potion at 0 Body, so it belongs with whoever is nearest that."""
    healing = outlook.content.healing_potions
    for choice in outlook.offered(Give):
        assert isinstance(choice.action, Give)
        other, item = outlook.heroes[choice.action.target], choice.action.item
        needier = other.body < hero.body and healing.isdisjoint(other.items)
        if item in healing and needier:
            reason = _("{hero} is likelier to need it.", hero=name_of(outlook.content, other.key))
            return Hint(choice.key, capitalised(reason))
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
                return Hint(choice.key, _("This monster is tough enough to be worth a potion."))
    return Hint(best.key, _("It does the most to blunt Zargon's next turn."))


def _fit(hero: HeroSheet) -> bool:
    return hero.attack > 1 and hero.body > LOW_BODY


def _engaged(outlook: Outlook, square: Square) -> bool:
    return not outlook.held.isdisjoint(outlook.chart.terrain[square])


def hangs_back(outlook: Outlook, hero: HeroSheet) -> bool:
    """A weak or badly hurt hero leaves a fight to a fitter one who can get to it.

    They might be standing in that one's way, so they move up if no fight is joined for a while.
    """
    fighters = [square for key, square in outlook.squares.items() if _fit(outlook.heroes[key])]
    joined = any(_engaged(outlook, square) for square in fighters)
    if _fit(hero) or (outlook.out_of_patience and not joined):
        return False
    far = steps_to(outlook.steps, [outlook.squares[hero.key]], fighters)
    return any(steps < OUT_OF_REACH for steps in far.values())


def manoeuvre(outlook: Outlook, turn: HeroTurn, hero: HeroSheet) -> Hint | None:
    """Having struck, step back for a hero with no place to fight. Before casting, find a view."""
    here, terrain = outlook.squares[hero.key], outlook.chart.terrain
    if turn.moved or not outlook.held:
        return None
    if turn.acted and _engaged(outlook, here) and _should_make_way(outlook, hero):
        return _step_to(outlook, lambda square: True, _("Step back, and let another hero in."))
    if turn.acted or _fit(hero):
        return None
    if targets := [
        m.square for m in outlook.view.monsters if _has_a_shot(outlook.content, hero, m)
    ]:
        figures = outlook.held | set(outlook.squares.values()) - {here}
        return _step_to(
            outlook,
            lambda square: any(in_sight(terrain, square, target, figures) for target in targets),
            _("Get a monster in sight for a spell."),
        )
    return None


def _has_a_shot(content: Content, hero: HeroSheet, monster: Monster) -> bool:
    if monster.effects or content.monsters[monster.card].immune_to_spells:
        return False
    spells = (content.spells[spell] for spell in hero.spells)
    harmful = (spell for spell in spells if spell.attack or spell.damage)
    return any(_spell_worth(content, spell, monster) > SPELL_COST for spell in harmful)


def _should_make_way(outlook: Outlook, hero: HeroSheet) -> bool:
    order = list(outlook.squares)
    relief = order[order.index(hero.key) + 1 :] if _fit(hero) else order
    for key in relief:
        square = outlook.squares[key]
        if _fit(outlook.heroes[key]) and not _engaged(outlook, square):
            near = routes(outlook.chart.terrain, square, USUAL_ROLL, outlook.held)
            shut_out = outlook.posts(key, outlook.view.monsters).isdisjoint(near)
            if outlook.squares[hero.key] in near and (shut_out or not _fit(hero)):
                return True
    return False


def _step_to(outlook: Outlook, suits: Callable[[Square], bool], reason: str) -> Hint | None:
    """Roll, and take the shortest move to a suitable square that no monster is next to."""
    for choice in outlook.offered(Move):
        assert isinstance(choice.action, Move)
        square = choice.action.square
        if square not in outlook.traps and not _engaged(outlook, square) and suits(square):
            return Hint(choice.key, reason)
    return outlook.first(RollMovement, reason)


def _worth(outlook: Outlook, hero: HeroSheet, action: Action) -> float:
    assert isinstance(action, Attack | Cast)
    content, monster = outlook.content, outlook.monsters.get(action.target)
    if isinstance(action, Cast):
        return _spell_worth(content, content.spells[action.spell], monster) - SPELL_COST
    assert monster
    weapon = content.items.get(action.weapon)
    if weapon and weapon.thrown and distance(outlook.squares[hero.key], monster.square) > 1:
        return 0
    return _harm(content, _attack_damage(weapon.attack if weapon else 1, monster), monster) + 0.01


def _spell_worth(content: Content, spell: SpellCard, monster: Monster | None) -> float:
    if monster is None:
        return SPELL_COST + 0.005 if spell.key == "rock-skin" else 0
    if spell.attack:
        return _harm(content, _attack_damage(spell.attack, monster), monster)
    if spell.damage:
        damage = spell_damage(spell.damage, spell.saves, content.rules.saves_from)
        return _harm(content, [float(chance) for chance in damage], monster)
    if monster.effects:
        return 0
    lasts = 0.3 if spell.key == "tempest" else 0.6 * (5 / 6) ** monster.stats.mind
    return lasts * _threat(content, monster)


def _attack_damage(dice: int, monster: Monster) -> list[float]:
    defend = 0 if Effect.SLEEP in monster.effects else monster.stats.defend
    return [float(chance) for chance in net_damage(dice, defend, Defender.MONSTER)]


def _harm(content: Content, damage: Sequence[float], monster: Monster) -> float:
    """A monster's threat, times the share of its Body that it can expect to lose."""
    lost = sum(chance * min(amount, monster.body) for amount, chance in enumerate(damage))
    return _threat(content, monster) * lost / monster.body


def _threat(content: Content, monster: Monster) -> float:
    return max(1, monster.stats.attack * content.monsters[monster.card].attacks) - 0.5
