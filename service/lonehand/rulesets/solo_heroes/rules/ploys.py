"""Ways through an encounter other than force of arms: talk, stealth and turning the undead."""

from fractions import Fraction

from lonehand.engine import D6, N_, Choice, Objection, Table, _, offer, rule
from lonehand.rulesets.solo_heroes.actions import Hide, Parley, PassBy, PickPocket, TurnUndead
from lonehand.rulesets.solo_heroes.content.classes import HeroClass, Skill
from lonehand.rulesets.solo_heroes.content.conditions import Condition
from lonehand.rulesets.solo_heroes.content.monsters import Mood, Trait
from lonehand.rulesets.solo_heroes.events.fight import FoeRemoved
from lonehand.rulesets.solo_heroes.events.meeting import Ending, FightBegan, PloyTried
from lonehand.rulesets.solo_heroes.rules import clock, purse, streams
from lonehand.rulesets.solo_heroes.rules.decisions import Decision
from lonehand.rulesets.solo_heroes.rules.harm import succeeds
from lonehand.rulesets.solo_heroes.rules.meeting import reaction_bonus
from lonehand.rulesets.solo_heroes.rules.rounds import end_encounter, heros_round
from lonehand.rulesets.solo_heroes.rules.sheet import skill_odds
from lonehand.rulesets.solo_heroes.rules.tables import probability, turning_needed, two_dice_at_most
from lonehand.rulesets.solo_heroes.state import Foe, Ploy, Standing, State, Surprise
from lonehand.rulesets.solo_heroes.words import notes, purposes


def _tried(state: State, ploy: Ploy) -> Objection | None:
    if ploy in state.fight.tried:
        return Objection("ploy-tried", _("You have had your one try at that."))
    return None


def _barred(state: State) -> bool:
    return state.fight.mood in (Mood.UNFRIENDLY, Mood.HOSTILE)


def _cannot_pass_by(state: State, action: PassBy) -> Objection | None:
    return Objection("way-is-barred", _("They will not let you by.")) if _barred(state) else None


def _offer_pass_by(state: State, action: PassBy) -> Choice:
    return offer(action, _("Let them be"), N_("Talk"))


@rule(Decision.ENCOUNTER, unless=_cannot_pass_by, offer=_offer_pass_by)
def pass_by(table: Table[State], action: PassBy) -> None:
    """Monsters that do not bar the way can be left in peace."""
    end_encounter(table, Ending.PARTED)


def _parley_limit(state: State) -> int:
    """A parley is a new reaction roll: neutral will do before a fight, and indifferent in one."""
    limit = 5 if state.fight.mood is Mood.HOSTILE else 8
    return limit - reaction_bonus(state.content, state.hero)


def _parley_chance(state: State) -> Fraction:
    return two_dice_at_most(_parley_limit(state))


def _cannot_parley(state: State, action: Parley) -> Objection | None:
    fight = state.fight
    if not _barred(state):
        return Objection("way-is-open", _("They are not in your way."))
    if any(Trait.CLEVER not in state.kind(foe).traits for foe in fight.fighting):
        return Objection("foes-do-not-talk", _("They cannot be talked to."))
    if Condition.SILENCED in state.hero.conditions:
        return Objection("cannot-talk-in-silence", _("Nobody can talk in this silence."))
    return _tried(state, Ploy.PARLEY)


def _offer_parley(state: State, action: Parley) -> Choice:
    return offer(action, _("Parley"), N_("Talk"), chance=probability(_parley_chance(state)))


@rule(Decision.ENCOUNTER, unless=_cannot_parley, offer=_offer_parley)
def parley(table: Table[State], action: Parley) -> None:
    """Clever foes that are talked round count as outwitted."""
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


def _cannot_hide(state: State, action: Hide) -> Objection | None:
    fight = state.fight
    if not skill_odds(state.content, state.hero, Skill.HIDE).faces:
        return Objection("class-cannot-hide", _("Only a thief or a halfling can hide."))
    exposed = fight.engaged and fight.mood is Mood.HOSTILE and not fight.surprised(Surprise.FOES)
    if fight.round > 1 or exposed:
        return Objection("too-late-to-hide", _("It is too late to hide."))
    return _tried(state, Ploy.HIDE)


def _offer_hide(state: State, action: Hide) -> Choice:
    chance = probability(skill_odds(state.content, state.hero, Skill.HIDE).chance)
    return offer(action, _("Hide"), N_("Tactics"), chance=chance)


@rule(Decision.ENCOUNTER, unless=_cannot_hide, offer=_offer_hide)
def hide(table: Table[State], action: Hide) -> None:
    """A hero who hides before the first blow is unseen for the next one."""
    hidden = succeeds(
        table, skill_odds(table.state.content, table.state.hero, Skill.HIDE), purposes.HIDING
    )
    table.emit(PloyTried(Ploy.HIDE, hidden))
    if hidden:
        clock.gain(table, Condition.HIDDEN)
    elif table.state.fight.mood is Mood.HOSTILE:
        _fumble(table)


def _cannot_pick_pocket(state: State, action: PickPocket) -> Objection | None:
    fight = state.fight
    if state.hero.hero_class is not HeroClass.THIEF:
        return Objection("only-a-thief-picks-pockets", _("Only a thief can pick pockets."))
    if fight.mood is Mood.HOSTILE:
        return Objection("foes-are-fighting", _("They are too busy fighting you."))
    if not any(Trait.CLEVER in state.kind(foe).traits for foe in fight.fighting):
        return Objection("no-pockets", _("They have no pockets."))
    return _tried(state, Ploy.PICK_POCKET)


def _offer_pick_pocket(state: State, action: PickPocket) -> Choice:
    chance = probability(skill_odds(state.content, state.hero, Skill.PICK_POCKETS).chance)
    return offer(action, _("Pick a pocket"), N_("Tactics"), chance=chance)


@rule(Decision.ENCOUNTER, unless=_cannot_pick_pocket, offer=_offer_pick_pocket)
def pick_pocket(table: Table[State], action: PickPocket) -> None:
    """A purse is worth more, the more hit dice its owner has."""
    state = table.state
    lifted = succeeds(
        table, skill_odds(state.content, state.hero, Skill.PICK_POCKETS), purposes.PICKING_A_POCKET
    )
    table.emit(PloyTried(Ploy.PICK_POCKET, lifted))
    if lifted:
        richest = max(state.kind(foe).full_hit_dice for foe in state.fight.fighting)
        gold = (
            table.roll(D6, purposes.PURSE, streams.FOES)
            * state.content.rules.pocket_gold_a_pip
            * richest
        )
        purse.win_treasure(table, gold, notes.PICKED_POCKET)
    else:
        _fumble(table)


def _undead(state: State) -> list[tuple[int, Foe]]:
    """Weakest first, with the hit dice that each is turned as."""
    fight = state.fight
    undead = [
        (state.kind(foe).turned_as or state.kind(foe).full_hit_dice, foe)
        for foe in fight.fighting
        if Trait.UNDEAD in state.kind(foe).traits
    ]
    return sorted(undead, key=lambda pair: pair[0])


def _turning_chance(state: State) -> Fraction:
    """Of turning at least the weakest."""
    return 1 - two_dice_at_most(turning_needed(state.hero.level, _undead(state)[0][0]) - 1)


def _cannot_turn_undead(state: State, action: TurnUndead) -> Objection | None:
    if state.hero.hero_class is not HeroClass.CLERIC or "holy-symbol" not in state.hero.items:
        return Objection(
            "needs-a-holy-symbol", _("It takes a cleric with a holy symbol to turn the undead.")
        )
    if not _undead(state):
        return Objection("no-undead", _("There are no undead here."))
    if not _turning_chance(state):
        return Objection("undead-too-strong", _("These undead are too strong for you to turn."))
    return _tried(state, Ploy.TURN_UNDEAD)


def _offer_turn_undead(state: State, action: TurnUndead) -> Choice:
    chance = probability(_turning_chance(state))
    return offer(action, _("Turn the undead"), N_("Spells"), chance=chance)


@rule(Decision.ENCOUNTER, unless=_cannot_turn_undead, offer=_offer_turn_undead)
def turn_undead(table: Table[State], action: TurnUndead) -> None:
    """One 2d6 says which undead can be turned, and another how many hit dice of them."""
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
                fate = (
                    Standing.SLAIN
                    if level - hit_dice >= table.state.content.rules.destroying_lead
                    else Standing.FLED
                )
                table.emit(FoeRemoved(foe.key, foe.name, fate))
