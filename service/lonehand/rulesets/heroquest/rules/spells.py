"""The heroes' spells."""

from fractions import Fraction

from lonehand.engine import (
    N_,
    Choice,
    Objection,
    Probability,
    Table,
    _,
    card_name,
    offer,
    once_per_state,
    rule,
    suggest,
)
from lonehand.rulesets.heroquest import words
from lonehand.rulesets.heroquest.actions import Cast
from lonehand.rulesets.heroquest.content.cards import SpellCard
from lonehand.rulesets.heroquest.events.spells import EffectBegan, SpellCast
from lonehand.rulesets.heroquest.odds.strike import Defender, spell_damage, wound_probability
from lonehand.rulesets.heroquest.rules.combat import roll_defence, rouse_lurkers
from lonehand.rulesets.heroquest.rules.decisions import Decision, decider, has_acted
from lonehand.rulesets.heroquest.rules.exploring import closed_doors, swing_open
from lonehand.rulesets.heroquest.rules.figures import called, sees_a_monster
from lonehand.rulesets.heroquest.rules.immunity import resists
from lonehand.rulesets.heroquest.rules.objections import only_healing_helps, second_action, unhurt
from lonehand.rulesets.heroquest.rules.sheets import defend_dice, kit, mind_of, most_body
from lonehand.rulesets.heroquest.rules.sight import in_sight
from lonehand.rulesets.heroquest.rules.streams import HERO_DICE
from lonehand.rulesets.heroquest.rules.tables import roll_skulls
from lonehand.rulesets.heroquest.rules.wounds import burn, heal, roll_mind
from lonehand.rulesets.heroquest.state import Figure, FollowUp, Hero, State
from lonehand.rulesets.heroquest.state.pieces import Door, Effect, Monster
from lonehand.rulesets.heroquest.words import place


def can_cast_on_themselves(state: State, hero: Hero) -> bool:
    return any(not _cannot_cast(state, Cast(spell, hero.key)) for spell in hero.spells)


@once_per_state
def spell_targets(state: State) -> dict[str, Figure]:
    """The caster, and any figure in their sight unless they are dying."""
    hero = decider(state)
    if not hero.body:
        return {hero.key: hero}
    terrain, figures = state.terrain, state.occupied
    return {f.key: f for f in state.figures if in_sight(terrain, hero.square, f.square, figures)}


def _untimely(state: State, hero: Hero, spell: SpellCard) -> Objection | None:
    if not hero.body:
        if not spell.heals:
            return only_healing_helps("spells")
        return (
            second_action(state, "spells")
            if state.turn.hero == hero.key and has_acted(state)
            else None
        )
    if state.turn.follow_up and spell.key in state.turn.spells:
        message = _("The Wand of Magic's second spell must be a different one.")
        return Objection("same-spell-twice", message, "spells")
    return second_action(state, "spells") if has_acted(state, FollowUp.SPELL) else None


def _unfit(state: State, spell: SpellCard, target: Figure) -> Objection | None:
    if isinstance(target, Monster):
        card = state.content.monsters[target.card]
        if spell.on_hero:
            return Objection("spell-is-for-a-hero", _("That spell is for a hero."), "spells")
        sleepless = card.undead and spell.key == "sleep"
        if sleepless or resists(state.content, state.wards, target, spell):
            return Objection(
                "immune-to-spell", _("That monster is immune to that spell."), "spells"
            )
    elif not spell.on_hero:
        return Objection("spell-is-for-a-monster", _("That spell is for a monster."), "spells")
    elif spell.heals and target.body == most_body(state, target):
        return unhurt("spells")
    elif spell.key == "courage" and not sees_a_monster(state, target):
        message = _("Courage would fade at once, with no monster in that hero's sight.")
        return Objection("courage-would-fade", message, "spells")
    lasting = not (spell.heals or spell.attack or spell.damage)
    if lasting and target.effects and Effect.of(spell.key) in target.effects:
        return Objection("spell-at-work", _("That spell is already on that figure."), "spells")
    return None


def _cannot_cast(state: State, action: Cast) -> Objection | None:
    hero = decider(state)
    if action.spell not in hero.spells:
        message = _("{key!r} is not a spell that this hero has left.", key=action.spell)
        message += suggest(action.spell, hero.spells)
        return Objection("spell-not-left", message, field="action.spell")
    spell = state.content.spells[action.spell]
    if objection := _untimely(state, hero, spell):
        return objection
    if _door_to_open(state, action):
        return None
    if action.target not in (targets := spell_targets(state)):
        message = _("{key!r} is not a figure in sight.", key=action.target)
        message += suggest(action.target, targets)
        return Objection("not-a-figure-in-sight", message, field="action.target")
    return _unfit(state, spell, targets[action.target])


def _offer_cast(state: State, action: Cast) -> Choice:
    content, chance = state.content, None
    spell = card_name(content.spells, action.spell)
    if door := _door_to_open(state, action):
        label = _("Cast {spell} on the door at {square}", spell=spell, square=place(door.first))
    else:
        figure = called(state, action.target)
        label = _("Cast {spell} on {figure}", spell=spell, figure=figure)
        chance = _chance(state, content.spells[action.spell], state.figure(action.target))
    caster = decider(state).key
    return offer(action, label, N_("Spells"), subject=caster, target=action.target, chance=chance)


@rule(Decision.TURN, Decision.LAST_BREATH, unless=_cannot_cast, offer=_offer_cast)
def cast(table: Table[State], action: Cast) -> None:
    """A hero casts each spell once a quest, on themselves or on a figure in sight."""
    state, hero = table.state, decider(table.state)
    wand = "wand-of-magic" in kit(state, hero).usable
    again = wand and state.turn.hero == hero.key and not state.turn.acted
    table.emit(SpellCast(hero.key, action.spell, action.target, FollowUp.SPELL if again else None))
    if door := _door_to_open(state, action):
        swing_open(table, hero, door)
        return
    target = state.figure(action.target)
    _take_effect(table, state.content.spells[action.spell], target)
    if isinstance(target, Monster):
        rouse_lurkers(table)


def _door_to_open(state: State, action: Cast) -> Door | None:
    return closed_doors(state).get(action.target) if action.spell == "genie" else None


def _chance(state: State, spell: SpellCard, target: Figure) -> Probability | None:
    """That the spell wounds, or that Sleep outlasts the first Mind roll."""
    if spell.attack:
        return wound_probability(spell.attack, defend_dice(state, target), Defender.MONSTER)
    if spell.saves:
        damage = spell_damage(spell.damage, spell.saves, state.content.rules.saves_from)
        return Probability.of(1 - damage[0])
    if spell.key == "sleep":
        return Probability.of(Fraction(5, 6) ** mind_of(state, target))
    return None


def _take_effect(table: Table[State], spell: SpellCard, target: Figure) -> None:
    if spell.heals and isinstance(target, Hero):
        heal(table, target, spell.heals)
    elif spell.attack:
        by_caster = words.attack_of(table.state.turn.hero)
        purpose = words.GENIE_ATTACK if spell.key == "genie" else by_caster
        skulls = roll_skulls(table, spell.attack, purpose, HERO_DICE.by(decider(table.state).key))
        roll_defence(table, target, skulls)
    elif spell.damage:
        burn(table, target.key, spell)
    else:
        table.emit(EffectBegan(target.key, Effect.of(spell.key)))
        if spell.key == "sleep":
            roll_mind(table, target.key, Effect.SLEEP)
