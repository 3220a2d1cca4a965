"""Losing and regaining Body, dying, and shaking off spells."""

from lonehand.engine import D6, Stream, Table
from lonehand.rulesets.heroquest import words
from lonehand.rulesets.heroquest.content.cards import DreadSpellCard, SpellCard
from lonehand.rulesets.heroquest.events.belongings import GearDropped, TreasureGained
from lonehand.rulesets.heroquest.events.fighting import (
    Defended,
    Healed,
    HeroDied,
    MonsterSlain,
    Wounded,
)
from lonehand.rulesets.heroquest.events.spells import EffectEnded, EffectHeld
from lonehand.rulesets.heroquest.rules.sheets import mind_of, most_body
from lonehand.rulesets.heroquest.rules.streams import HERO_DICE, ZARGON_DICE
from lonehand.rulesets.heroquest.state import Hero, State
from lonehand.rulesets.heroquest.state.pieces import Effect, FallenGear, Monster


def wound(table: Table[State], key: str, damage: int) -> None:
    """Take Body from a figure. A monster at 0 dies; a hero at 0 has a last breath pending."""
    figure = table.state.figure(key)
    if not (damage := min(damage, figure.body)):
        return
    left = figure.body - damage
    table.emit(Wounded(key, damage, left))
    end_effect(table, key, Effect.ROCK_SKIN)
    if not left and isinstance(figure, Monster):
        table.emit(MonsterSlain(key))
        _pay_bounty(table, figure)


def _pay_bounty(table: Table[State], slain: Monster) -> None:
    state = table.state
    hero, gold = state.heroes.get(state.turn.hero), state.bounties.get(slain.card)
    if gold and hero and hero.body and not hero.captive:
        table.emit(TreasureGained(hero.key, (), gold, hero.gold + gold))


def burn(table: Table[State], key: str, spell: SpellCard | DreadSpellCard) -> None:
    """Deal a spell's damage, less the victim's saves."""
    state, damage = table.state, spell.damage
    if spell.saves:
        faces = table.faces(D6, words.save_of(key, spell.key), dice_of(state, key), spell.saves)
        saves = min(damage, sum(face >= state.content.rules.saves_from for face in faces))
        damage -= saves
        table.emit(Defended(key, saves, damage))
    wound(table, key, damage)


def heal(table: Table[State], hero: Hero, amount: int) -> None:
    amount = min(amount, most_body(table.state, hero) - hero.body)
    table.emit(Healed(hero.key, amount, hero.body + amount))


def die(table: Table[State], hero: Hero) -> None:
    if hero.items or hero.gold:
        taken = {gear.key for gear in table.state.fallen_gear}
        key = min({f"gear-{n + 1}" for n in range(len(taken) + 1)} - taken)
        table.emit(GearDropped(FallenGear(key, hero.square, hero.gold, hero.items)))
    table.emit(HeroDied(hero.key))


def end_effect(table: Table[State], key: str, effect: Effect) -> None:
    if effect in table.state.figure(key).effects:
        table.emit(EffectEnded(key, effect))


def roll_mind(table: Table[State], key: str, effect: Effect) -> None:
    """One red die for each Mind Point: any 6 ends the effect.

    A hero always gets one die, or a party with no Mind left could sleep for ever.
    """
    state = table.state
    dice = max(mind_of(state, state.figure(key)), int(key in state.heroes))
    freed = 6 in table.faces(D6, words.mind_against(key, effect.value), dice_of(state, key), dice)
    table.emit(EffectEnded(key, effect) if freed else EffectHeld(key, effect))


def dice_of(state: State, figure: str) -> Stream:
    return HERO_DICE.by(state.seat_of(figure)) if figure in state.heroes else ZARGON_DICE
