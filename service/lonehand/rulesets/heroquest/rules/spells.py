"""The heroes' spells."""

from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache

from lonehand.engine import Choice, Probability, Table, offer
from lonehand.rulesets.heroquest.actions import Cast
from lonehand.rulesets.heroquest.content.cards import MONSTERS, SPELLS, SpellCard
from lonehand.rulesets.heroquest.content.dice import HERO_DICE
from lonehand.rulesets.heroquest.events.fighting import EffectBegan, SpellCast
from lonehand.rulesets.heroquest.rules.figures import sees_a_monster
from lonehand.rulesets.heroquest.words import name_of, place
from lonehand.rulesets.heroquest.odds import Defender, wound_probability
from lonehand.rulesets.heroquest.state.pieces import Effect, Monster
from lonehand.rulesets.heroquest.rules.combat import roll_defence, rouse_lurkers
from lonehand.rulesets.heroquest.rules.exploring import closed_doors, swing_open
from lonehand.rulesets.heroquest.rules.decisions import (
    Decision,
    Objection,
    acted,
    expect,
    forbid,
    one_of,
)
from lonehand.rulesets.heroquest.rules.wounds import burn, heal, roll_mind
from lonehand.rulesets.heroquest.rules.sheets import defend_dice, mind_of
from lonehand.rulesets.heroquest.state import Figure, FollowUp, Hero, State
from lonehand.rulesets.heroquest.rules.tables import roll_skulls

_LASTING = {
    s.key: Effect.of(s.key) for s in SPELLS.values() if not (s.heals or s.attack or s.damage)
}


def _cannot_cast(state: State, hero: Hero, spell: SpellCard) -> Objection:
    if not hero.body:
        if not spell.heals:
            return "Only healing can help a hero at 0 Body."
        return acted(state) if state.turn.hero == hero.key else None
    if state.turn.follow_up and spell.key in state.turn.spells:
        return "The Wand of Magic's second spell must be a different one."
    return acted(state, FollowUp.SPELL)


def _unfit(state: State, spell: SpellCard, target: Figure) -> Objection:
    if isinstance(target, Hero) != spell.on_hero:
        return "That spell is for a hero." if spell.on_hero else "That spell is for a monster."
    if isinstance(target, Monster):
        card = MONSTERS[target.card]
        if card.immune_to_spells or (card.undead and spell.key == "sleep"):
            return "That monster is immune to that spell."
    elif spell.heals and target.body == target.most_body:
        return "That hero is unhurt."
    elif spell.key == "courage" and not sees_a_monster(state, target):
        return "Courage would fade at once, with no monster in that hero's sight."
    if _LASTING.get(spell.key) in target.effects:
        return "That spell is already on that figure."
    return None


def _in_reach(state: State, hero: Hero) -> dict[str, Figure]:
    """A caster's targets: themselves, and any figure in sight unless they are dying."""
    if not hero.body:
        return {hero.key: hero}
    sees, figures = state.terrain.in_sight, state.occupied
    return {f.key: f for f in state.figures if sees(hero.square, f.square, figures)}


def offer_spells(state: State, hero: Hero) -> Iterator[Choice]:
    spells = [SPELLS[key] for key in dict.fromkeys(hero.spells)]
    if not (spells := [spell for spell in spells if not _cannot_cast(state, hero, spell)]):
        return
    targets = _in_reach(state, hero).values()
    for spell in spells:
        for target in targets:
            if not _unfit(state, spell, target):
                yield _offer(hero.key, spell.key, target.key, _chance(state, spell, target))
        if spell.key == "genie":
            for key, door in closed_doors(state).items():
                label = f"Cast Genie on the door at {place(door.first)}"
                yield offer(Cast("genie", key), label, "Spells", subject=hero.key, target=key)


@lru_cache(maxsize=2048)
def _offer(hero: str, spell: str, target: str, chance: Probability | None) -> Choice:
    label = f"Cast {SPELLS[spell].name} on {name_of(target)}"
    return offer(Cast(spell, target), label, "Spells", subject=hero, target=target, chance=chance)


def _chance(state: State, spell: SpellCard, target: Figure) -> Probability | None:
    """That the spell wounds, or that Sleep outlasts the first Mind roll."""
    if spell.attack:
        return wound_probability(spell.attack, defend_dice(state, target), Defender.MONSTER)
    if spell.saves:
        return Probability.of(1 - Fraction(1, 3) ** spell.saves)
    return Probability.of(Fraction(5, 6) ** mind_of(target)) if spell.key == "sleep" else None


def cast(table: Table[State], action: Cast) -> None:
    state = table.state
    hero = expect(state, Decision.TURN, Decision.LAST_BREATH)
    known = {key: SPELLS[key] for key in hero.spells}
    spell = one_of(known, action.spell, "a spell that this hero has left", "spell")
    forbid(_cannot_cast(state, hero, spell), "spells")
    again = "wand-of-magic" in hero.items and state.turn.hero == hero.key and not state.turn.acted
    casting = SpellCast(hero.key, spell.key, action.target, FollowUp.SPELL if again else None)

    if spell.key == "genie" and (door := closed_doors(state).get(action.target)):
        table.emit(casting)
        swing_open(table, hero, door)
        return
    target = one_of(_in_reach(state, hero), action.target, "a figure in sight", "target")
    forbid(_unfit(state, spell, target), "spells")
    table.emit(casting)
    _take_effect(table, spell, target)
    if isinstance(target, Monster):
        rouse_lurkers(table)


def _take_effect(table: Table[State], spell: SpellCard, target: Figure) -> None:
    if spell.heals and isinstance(target, Hero):
        heal(table, target, spell.heals)
    elif spell.attack:
        skulls = roll_skulls(table, spell.attack, "the Genie's attack", HERO_DICE)
        roll_defence(table, target, skulls)
    elif spell.damage:
        burn(table, target.key, spell)
    else:
        table.emit(EffectBegan(target.key, _LASTING[spell.key]))
        if spell.key == "sleep":
            roll_mind(table, target.key, Effect.SLEEP)
