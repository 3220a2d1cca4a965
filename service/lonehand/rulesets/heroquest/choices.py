"""The question that a position asks, and its answers, with one that moves the game on first."""

from collections.abc import Iterable, Iterator

from lonehand.engine import N_, Action, Choice, Prompt, _, capitalised, ngettext
from lonehand.rulesets.heroquest import actions as do
from lonehand.rulesets.heroquest.content.cards import Slot
from lonehand.rulesets.heroquest.content.tables import Likelihood
from lonehand.rulesets.heroquest.rules import RULEBOOK
from lonehand.rulesets.heroquest.rules.armoury import purchases
from lonehand.rulesets.heroquest.rules.combat import weapons_against
from lonehand.rulesets.heroquest.rules.crossing import traps_beside
from lonehand.rulesets.heroquest.rules.decisions import Decision, decider, decision, has_acted
from lonehand.rulesets.heroquest.rules.exploring import closed_doors
from lonehand.rulesets.heroquest.rules.figures import called
from lonehand.rulesets.heroquest.rules.gear import artifact_uses
from lonehand.rulesets.heroquest.rules.movement import destinations, moves_left
from lonehand.rulesets.heroquest.rules.scoring import score
from lonehand.rulesets.heroquest.rules.searching import hiding_places, rooms_beyond
from lonehand.rulesets.heroquest.rules.sheets import kit
from lonehand.rulesets.heroquest.rules.spells import spell_targets
from lonehand.rulesets.heroquest.rules.traps import pending_leap
from lonehand.rulesets.heroquest.rules.travel_offers import journeys
from lonehand.rulesets.heroquest.rules.travel_routes import STAIRS
from lonehand.rulesets.heroquest.state import Defence, Hero, State, Turn

_CORRECTIONS = (
    "correctSquare",
    "removeFigure",
    "correctBody",
    "correctMind",
    "correctGold",
    "grantItem",
    "removeItem",
    "placeMonster",
    "correctStats",
    "correctDoor",
    "meetGoal",
)
_TYPED = {
    Decision.ARMOURY: _CORRECTIONS,
    Decision.TURN: ("move", "travel", "attack", "give", "askOracle", *_CORRECTIONS),
}

_QUESTIONS = {
    Decision.NAME_SPELL: N_("Which spell does {hero} store in the Spell Ring?"),
    Decision.LAST_BREATH: N_("{hero} is at 0 Body, and must heal or die."),
    Decision.DODGE: N_("A block is falling on {hero}. Which way?"),
}
_ORACLE_QUESTIONS = tuple(map(do.AskOracle, Likelihood))


def prompt(state: State) -> Prompt:
    kind = decision(state)
    hero = decider(state).key
    subject = None if kind is Decision.ARMOURY else hero
    text = capitalised(_question(state, kind))
    return Prompt(
        kind.value,
        text,
        subject=subject,
        typed_actions=_TYPED.get(kind, ()),
        seat=state.seat_of(hero),
    )


def _question(state: State, kind: Decision) -> str:
    hero = called(state, decider(state).key)
    if kind is Decision.ARMOURY:
        return _("The armoury is open, and the party has {gold} gold.", gold=score(state))
    if kind is Decision.TURN and decider(state).captive:
        return _("It is {hero}'s turn to move.", hero=hero)
    if kind is Decision.TURN:
        moves = moves_left(state.turn)
        if moves is None:
            return _before_rolling(state.turn, hero)
        return _after_rolling(state.turn, hero, moves)
    if isinstance(blow := state.next_step, Defence):
        return ngettext(
            "{hero} faces {count} skull from {figure}. Drink first?",
            "{hero} faces {count} skulls from {figure}. Drink first?",
            blow.skulls,
            hero=hero,
            figure=called(state, blow.attacker),
        )
    return _(_QUESTIONS[kind], hero=hero)


def _before_rolling(turn: Turn, hero: str) -> str:
    if turn.follow_up and turn.spells:
        return _("{hero}'s turn: yet to roll for movement, and may cast again.", hero=hero)
    if turn.follow_up:
        return _("{hero}'s turn: yet to roll for movement, and may attack again.", hero=hero)
    if turn.acted:
        return _("{hero}'s turn: yet to roll for movement, and has acted.", hero=hero)
    return _("{hero}'s turn: yet to roll for movement, and yet to act.", hero=hero)


def _after_rolling(turn: Turn, hero: str, moves: int) -> str:
    if turn.follow_up and turn.spells:
        return ngettext(
            "{hero}'s turn: {count} square to move, and may cast again.",
            "{hero}'s turn: {count} squares to move, and may cast again.",
            moves,
            hero=hero,
        )
    if turn.follow_up:
        return ngettext(
            "{hero}'s turn: {count} square to move, and may attack again.",
            "{hero}'s turn: {count} squares to move, and may attack again.",
            moves,
            hero=hero,
        )
    if turn.acted:
        return ngettext(
            "{hero}'s turn: {count} square to move, and has acted.",
            "{hero}'s turn: {count} squares to move, and has acted.",
            moves,
            hero=hero,
        )
    return ngettext(
        "{hero}'s turn: {count} square to move, and yet to act.",
        "{hero}'s turn: {count} squares to move, and yet to act.",
        moves,
        hero=hero,
    )


def choices(state: State) -> list[Choice]:
    """A candidate that is named twice is listed in its first place."""
    return RULEBOOK.offers(state, dict.fromkeys(_candidates(state)))


def _candidates(state: State) -> Iterator[Action]:
    hero = decider(state)
    match decision(state):
        case Decision.ARMOURY:
            yield do.LeaveArmoury()
            yield from purchases(state)
        case Decision.NAME_SPELL:
            yield from artifact_uses(state)
        case Decision.TURN:
            yield from _turn(state, hero)
        case Decision.DEFENCE:
            yield do.Defend()
            yield from _drinks(state, [hero])
        case Decision.LAST_BREATH:
            yield from _drinks(state, [hero])
            yield from _casts(state, hero)
            yield do.Succumb()
        case Decision.DODGE:
            yield from (do.Dodge(square.x, square.y) for square in pending_leap(state).squares)


def _turn(state: State, hero: Hero) -> Iterator[Action]:
    """Whatever leaves less to do comes before ending the turn, so the first choice never loops."""
    may_act, met = not has_acted(state, state.turn.follow_up), state.objective.time_to_leave
    leaving = [do.Leave()] if hero.square in state.chart.ways_out else []
    trips = journeys(state)
    # Once the most pressing journey is made, a lesser one would only lead away from it.
    under_way = bool(trips) and not RULEBOOK.objection(state, trips[0])
    trips.append(do.Travel(STAIRS))
    if may_act:
        yield from _attacks(state)
    yield from leaving if met else ()
    yield from (
        do.OpenDoor(door.key)
        for door in state.chart.doors
        if not door.open and hero.square in door.sides
    )
    if may_act:
        yield from _searches(state)
    yield from trips if under_way else ()
    yield from _crossings(state)
    if met:
        yield do.Succumb()
    yield do.EndTurn()
    yield from leaving
    yield from trips
    yield from map(do.GoThrough, state.chart.portals)
    yield from _moves(state)
    if may_act:
        yield from (do.Disarm(trap.key) for trap in state.traps)
        yield from _casts(state, hero)
    yield from _drinks(state, state.party)
    yield from artifact_uses(state)
    yield from (do.PickUp(gear.key) for gear in state.fallen_gear)
    if state.burdens:
        yield from (*(do.PickUp(burden.key) for burden in state.burdens), do.PutDown())
    yield from _gifts(state, hero)
    yield from _ORACLE_QUESTIONS


def _attacks(state: State) -> Iterator[Action]:
    for monster in state.monsters:
        for weapon in weapons_against(state, monster):
            yield do.Attack(monster, weapon.key if weapon else "")


def _crossings(state: State) -> Iterator[Action]:
    """The ways over a trap beside the hero, where a journey stops."""
    traps = traps_beside(state).values()
    if traps:
        yield do.RollMovement()
    for trap in traps:
        yield from (do.Jump(square.x, square.y, trap.key) for square in state.terrain[trap.square])
    yield from (do.Move(trap.square.x, trap.square.y) for trap in traps)


def _moves(state: State) -> Iterator[Action]:
    if state.turn.moves is None:
        yield do.RollMovement()
    yield from (do.Move(square.x, square.y) for square in destinations(state))


def _searches(state: State) -> Iterator[Action]:
    yield from map(do.SearchForTreasure, hiding_places(state))
    yield do.SearchForTraps()
    yield from map(do.SearchForTraps, rooms_beyond(state))
    yield do.SearchForSecretDoors()


def _casts(state: State, hero: Hero) -> Iterator[Action]:
    for spell in dict.fromkeys(hero.spells):
        on_hero = state.content.spells[spell].on_hero
        for key in spell_targets(state):
            if on_hero == (key in state.heroes):
                yield do.Cast(spell, key)
        if spell == "genie":
            yield from (do.Cast(spell, door) for door in closed_doors(state))


def _drinks(state: State, heroes: Iterable[Hero]) -> Iterator[Action]:
    for hero in heroes:
        for item in dict.fromkeys(hero.items):
            if item in state.content.potions:
                yield do.Drink(hero.key, item)


def _gifts(state: State, hero: Hero) -> Iterator[Action]:
    """Potions, and gear that only the other hero can use. A typed action can give anything."""
    usable = kit(state, hero).usable
    for item in dict.fromkeys(hero.items):
        card = state.content.items[item]
        if card.slot is Slot.POTION or item not in usable:
            takers = (other for other in state.party if other is not hero)
            yield from (do.Give(other.key, item) for other in takers if other.key in card.users)
