"""Ways through an encounter other than force of arms: talk, stealth and turning the undead."""

from fractions import Fraction

from lonehand.engine import D6, Table
from lonehand.rulesets.solo_heroes.actions import Hide, Parley, PassBy, PickPocket, TurnUndead
from lonehand.rulesets.solo_heroes.content.classes import HeroClass, Skill
from lonehand.rulesets.solo_heroes.content.conditions import Condition
from lonehand.rulesets.solo_heroes.content.monsters import Trait
from lonehand.rulesets.solo_heroes.events.fight import FoeRemoved
from lonehand.rulesets.solo_heroes.events.meeting import Ending, FightBegan, PloyTried
from lonehand.rulesets.solo_heroes.rules import clock, purse, streams
from lonehand.rulesets.solo_heroes.rules.flow import rule
from lonehand.rulesets.solo_heroes.rules.harm import succeeds
from lonehand.rulesets.solo_heroes.rules.meeting import reaction_bonus
from lonehand.rulesets.solo_heroes.rules.rounds import end_encounter, heros_round
from lonehand.rulesets.solo_heroes.rules.sheet import skill_odds
from lonehand.rulesets.solo_heroes.rules.tables import turning_needed, two_dice_at_most
from lonehand.rulesets.solo_heroes.state import Foe, Mood, Phase, Ploy, Standing, State, Surprise



def _tried(state: State, ploy: Ploy) -> str | None:
    return "You have had your one try at that." if ploy in state.fight.tried else None


def _barred(state: State) -> bool:
    return state.fight.mood in (Mood.UNFRIENDLY, Mood.HOSTILE)


def _cannot_pass(state: State, action: PassBy) -> str | None:
    return "They will not let you by." if _barred(state) else None


@rule(Phase.ENCOUNTER, unless=_cannot_pass)
def pass_by(table: Table[State], action: PassBy) -> None:
    end_encounter(table, Ending.PARTED)


def _parley_limit(state: State) -> int:
    """A parley is a new reaction roll: neutral will do before a fight, and indifferent in one."""
    return (5 if state.fight.mood is Mood.HOSTILE else 8) - reaction_bonus(state.hero)


def parley_chance(state: State) -> Fraction:
    return two_dice_at_most(_parley_limit(state))


def _cannot_parley(state: State, action: Parley) -> str | None:
    fight = state.fight
    if not _barred(state):
        return "They are not in your way."
    if any(Trait.CLEVER not in fight.kind(foe).traits for foe in fight.fighting):
        return "They cannot be talked to."
    if Condition.SILENCED in state.hero.conditions:
        return "Nobody can talk in this silence."
    return _tried(state, Ploy.PARLEY)


@rule(Phase.ENCOUNTER, unless=_cannot_parley)
def parley(table: Table[State], action: Parley) -> None:
    agreed = table.roll(D6, purposes.PARLEY, streams.FEAT, 2) <= _parley_limit(table.state)
    table.emit(PloyTried(Ploy.PARLEY, agreed))
    if agreed:
        end_encounter(table, Ending.OUTWITTED)
    else:
        _fumble(table)


def _fumble(table: Table[State]) -> None:
    """A ploy that fails gives the hero away. It starts the fight, or else uses up a round."""
    fight = table.state.fight
    clock.end(table, {Condition.HIDDEN})
    if fight.mood is not Mood.HOSTILE and not fight.surprised(Surprise.FOES):
        table.emit(FightBegan())
        return
    with heros_round(table):
        pass


def _cannot_hide(state: State, action: Hide) -> str | None:
    fight = state.fight
    if not skill_odds(state.hero, Skill.HIDE).faces:
        return "Only a thief or a halfling can hide."
    exposed = fight.engaged and fight.mood is Mood.HOSTILE and not fight.surprised(Surprise.FOES)
    if fight.round > 1 or exposed:
        return "It is too late to hide."
    return _tried(state, Ploy.HIDE)


@rule(Phase.ENCOUNTER, unless=_cannot_hide)
def hide(table: Table[State], action: Hide) -> None:
    hidden = succeeds(table, skill_odds(table.state.hero, Skill.HIDE), purposes.HIDING)
    table.emit(PloyTried(Ploy.HIDE, hidden))
    if hidden:
        clock.gain(table, Condition.HIDDEN)
    elif table.state.fight.mood is Mood.HOSTILE:
        _fumble(table)


def _cannot_pick_pocket(state: State, action: PickPocket) -> str | None:
    fight = state.fight
    if state.hero.hero_class is not HeroClass.THIEF:
        return "Only a thief can pick pockets."
    if fight.mood is Mood.HOSTILE:
        return "They are too busy fighting you."
    if not any(Trait.CLEVER in fight.kind(foe).traits for foe in fight.fighting):
        return "They have no pockets."
    return _tried(state, Ploy.PICK_POCKET)


@rule(Phase.ENCOUNTER, unless=_cannot_pick_pocket)
def pick_pocket(table: Table[State], action: PickPocket) -> None:
    state = table.state
    lifted = succeeds(table, skill_odds(state.hero, Skill.PICK_POCKETS), purposes.PICKING_A_POCKET)
    table.emit(PloyTried(Ploy.PICK_POCKET, lifted))
    if lifted:
        richest = max(state.fight.kind(foe).full_hit_dice for foe in state.fight.fighting)
        gold = table.roll(D6, purposes.PURSE, streams.FOES) * C_.rules.pocket_gold_a_pip * richest
        purse.win_treasure(table, gold, notes.PICKED_POCKET)
    else:
        _fumble(table)


def _undead(state: State) -> list[tuple[int, Foe]]:
    """Weakest first, with the hit dice that each is turned as."""
    fight = state.fight
    undead = [
        (fight.kind(foe).turned_as or fight.kind(foe).full_hit_dice, foe)
        for foe in fight.fighting
        if Trait.UNDEAD in fight.kind(foe).traits
    ]
    return sorted(undead, key=lambda pair: pair[0])


def turning_chance(state: State) -> Fraction:
    """Of turning at least the weakest."""
    return 1 - two_dice_at_most(turning_needed(state.hero.level, _undead(state)[0][0]) - 1)


def _cannot_turn(state: State, action: TurnUndead) -> str | None:
    if state.hero.hero_class is not HeroClass.CLERIC or "holy-symbol" not in state.hero.items:
        return "It takes a cleric with a holy symbol to turn the undead."
    if not _undead(state):
        return "There are no undead here."
    if not turning_chance(state):
        return "These undead are too strong for you to turn."
    return _tried(state, Ploy.TURN_UNDEAD)


@rule(Phase.ENCOUNTER, unless=_cannot_turn)
def turn_undead(table: Table[State], action: TurnUndead) -> None:
    level, undead = table.state.hero.level, _undead(table.state)
    with heros_round(table):
        total = table.roll(D6, purposes.TURNING, streams.FEAT, 2)
        turned = [
            (hit_dice, foe) for hit_dice, foe in undead if total >= turning_needed(level, hit_dice)
        ]
        table.emit(PloyTried(Ploy.TURN_UNDEAD, bool(turned)))
        if not turned:
            return
        budget = max(turned[0][0], table.roll(D6, purposes.HIT_DICE_TURNED, streams.FEAT, 2))
        for hit_dice, foe in turned:
            budget -= hit_dice
            if budget >= 0:
                fate = Standing.SLAIN if level - hit_dice >= C_.rules.destroying_lead else Standing.FLED
                table.emit(FoeRemoved(foe.key, foe.name, fate))
