"""Corrections, for when a real board has drifted. They wait until no decision is half made."""

from msgspec.structs import replace

from lonehand.engine import Objection, Square, Table, _, capitalised, rule, suggest
from lonehand.rulesets.heroquest.actions import (
    CorrectBody,
    CorrectDoor,
    CorrectGold,
    CorrectMind,
    CorrectSquare,
    CorrectStats,
    GrantItem,
    MeetGoal,
    PlaceMonster,
    RemoveFigure,
    RemoveItem,
)
from lonehand.rulesets.heroquest.content.board import WALLS, square_at
from lonehand.rulesets.heroquest.content.cards import Stats
from lonehand.rulesets.heroquest.events.corrections import (
    BodyCorrected,
    DoorCorrected,
    FigureRemoved,
    GoalCorrected,
    GoldCorrected,
    ItemCorrected,
    MindCorrected,
    MonsterCorrected,
    SquareCorrected,
    StatsCorrected,
)
from lonehand.rulesets.heroquest.formats.quests.basics import Doorway
from lonehand.rulesets.heroquest.rules.decisions import Decision
from lonehand.rulesets.heroquest.rules.exploring import explore, look_around, reveal
from lonehand.rulesets.heroquest.rules.figures import (
    as_villain,
    called,
    can_stand,
    new_monster,
    taken_keys,
)
from lonehand.rulesets.heroquest.rules.objections import not_carried, overloaded
from lonehand.rulesets.heroquest.rules.sheets import most_body
from lonehand.rulesets.heroquest.setup import MOST_GOLD, Villain
from lonehand.rulesets.heroquest.state import Hero, State
from lonehand.rulesets.heroquest.state.pieces import Door
from lonehand.rulesets.heroquest.words import place

_BETWEEN_DECISIONS = (Decision.TURN, Decision.ARMOURY)


def _no_such_figure(state: State, key: str) -> Objection | None:
    if key in (figures := [figure.key for figure in state.figures]):
        return None
    message = _("{key!r} is not a figure on the board.", key=key) + suggest(key, figures)
    return Objection("not-a-figure-on-the-board", message, field="action.figure")


def _not_alive(state: State, key: str) -> Objection | None:
    if key in (heroes := [hero.key for hero in state.survivors]):
        return None
    message = _("{key!r} is not a living hero.", key=key) + suggest(key, heroes)
    return Objection("not-a-living-hero", message, field="action.hero")


def _cannot_correct_square(state: State, action: CorrectSquare) -> Objection | None:
    square = square_at(action.x, action.y)
    if hero := state.heroes.get(action.figure):
        free = can_stand(state, hero, square)
    elif monster := state.monsters.get(action.figure):
        free = state.terrain.is_floor(square) and square not in state.occupied - {monster.square}
    else:
        return _no_such_figure(state, action.figure)
    return None if free else _not_free(square)


def _not_free(square: Square) -> Objection:
    message = _("{square} is not a free square in view.", square=place(square))
    return Objection("square-not-free", message, "correction")


@rule(*_BETWEEN_DECISIONS, unless=_cannot_correct_square)
def correct_square(table: Table[State], action: CorrectSquare) -> None:
    """Move a figure. A hero sees what there is to see, but springs no trap."""
    figure, square = table.state.figure(action.figure), square_at(action.x, action.y)
    table.emit(SquareCorrected(figure.key, square, max(figure.body, 1)))
    if isinstance(figure, Hero):
        explore(table, figure, square)


def _cannot_remove_figure(state: State, action: RemoveFigure) -> Objection | None:
    return _no_such_figure(state, action.figure)


@rule(*_BETWEEN_DECISIONS, unless=_cannot_remove_figure)
def remove_figure(table: Table[State], action: RemoveFigure) -> None:
    """Take a figure off the board."""
    table.emit(FigureRemoved(action.figure))


def _cannot_correct_body(state: State, action: CorrectBody) -> Objection | None:
    if objection := _no_such_figure(state, action.figure):
        return objection
    if action.body <= (most := most_body(state, state.figure(action.figure))):
        return None
    figure = called(state, action.figure)
    message = capitalised(_("{figure} has at most {most} Body.", figure=figure, most=most))
    return Objection("too-much-body", message, field="action.body")


@rule(*_BETWEEN_DECISIONS, unless=_cannot_correct_body)
def correct_body(table: Table[State], action: CorrectBody) -> None:
    """Set a figure's Body, up to what it started with."""
    table.emit(BodyCorrected(action.figure, action.body))


def _cannot_correct_mind(state: State, action: CorrectMind) -> Objection | None:
    return _no_such_figure(state, action.figure)


@rule(*_BETWEEN_DECISIONS, unless=_cannot_correct_mind)
def correct_mind(table: Table[State], action: CorrectMind) -> None:
    """Set a figure's Mind."""
    table.emit(MindCorrected(action.figure, action.mind))


def _cannot_correct_gold(state: State, action: CorrectGold) -> Objection | None:
    if objection := _not_alive(state, action.hero):
        return objection
    gold = state.heroes[action.hero].gold
    if 0 <= gold + action.amount <= MOST_GOLD:
        return None
    message = _(
        "{hero} has {gold} gold, and must keep from 0 to {most}.",
        hero=called(state, action.hero),
        gold=gold,
        most=MOST_GOLD,
    )
    return Objection("gold-out-of-range", capitalised(message), field="action.amount")


@rule(*_BETWEEN_DECISIONS, unless=_cannot_correct_gold)
def correct_gold(table: Table[State], action: CorrectGold) -> None:
    """Give a living hero gold, or take it."""
    gold = table.state.heroes[action.hero].gold + action.amount
    table.emit(GoldCorrected(action.hero, action.amount, gold))


def _cannot_grant_item(state: State, action: GrantItem) -> Objection | None:
    return _not_alive(state, action.hero) or overloaded(state, "correction")


@rule(*_BETWEEN_DECISIONS, unless=_cannot_grant_item)
def grant_item(table: Table[State], action: GrantItem) -> None:
    """Give a living hero an item. A name that no item has is invalid in any position."""
    card = table.state.content.item_names.find(action.item, "action.item")
    table.emit(ItemCorrected(action.hero, card.key, granted=True))


def _cannot_remove_item(state: State, action: RemoveItem) -> Objection | None:
    if objection := _not_alive(state, action.hero):
        return objection
    card = state.content.item_names.named(action.item)
    return not_carried(state.heroes[action.hero], card.key) if card else None


@rule(*_BETWEEN_DECISIONS, unless=_cannot_remove_item)
def remove_item(table: Table[State], action: RemoveItem) -> None:
    """Take an item from a living hero. A name that no item has is invalid in any position."""
    card = table.state.content.item_names.find(action.item, "action.item")
    table.emit(ItemCorrected(action.hero, card.key, granted=False))


def _cannot_place_monster(state: State, action: PlaceMonster) -> Objection | None:
    square = square_at(action.x, action.y)
    return (
        None
        if state.terrain.is_floor(square) and square not in state.occupied
        else _not_free(square)
    )


@rule(*_BETWEEN_DECISIONS, unless=_cannot_place_monster)
def place_monster(table: Table[State], action: PlaceMonster) -> None:
    """Place a monster, which first acts in Zargon's next turn. The box's figures are no limit."""
    state = table.state
    card = state.content.monster_names.find(action.monster, "action.monster")
    monster = new_monster(state, card.key, square_at(action.x, action.y))
    if action.villain:
        monster = as_villain(monster, Villain(action.villain), taken_keys(state))
    table.emit(MonsterCorrected(monster))


def _cannot_correct_stats(state: State, action: CorrectStats) -> Objection | None:
    if action.figure in state.monsters:
        return None
    message = _("{key!r} is not a monster on the board.", key=action.figure)
    message += suggest(action.figure, state.monsters)
    return Objection("not-a-monster-on-the-board", message, field="action.figure")


@rule(*_BETWEEN_DECISIONS, unless=_cannot_correct_stats)
def correct_stats(table: Table[State], action: CorrectStats) -> None:
    """Set a monster's numbers."""
    stats = Stats(action.move, action.attack, action.defend, action.body, action.mind)
    table.emit(StatsCorrected(action.figure, stats))


def _cannot_correct_door(state: State, action: CorrectDoor) -> Objection | None:
    doorway = Doorway(action.x, action.y, action.wall)
    square, terrain = place(doorway.square), state.terrain
    if doorway.wall not in WALLS:
        message = _(
            "There is no wall on the {side} side of {square}.", side=action.wall, square=square
        )
        return Objection("no-wall-there", message, field="action.wall")
    if not terrain.is_floor(doorway.square):
        message = _("{square} is not open floor that the heroes have seen.", square=square)
        return Objection("not-seen-floor", message, "correction")
    if doorway.wall in terrain.doorways or Door.between(*doorway.wall).key in state.chart.portals:
        message = _("That door is open already, or is a teleport.")
        return Objection("door-needs-no-correction", message, "correction")
    return None


@rule(*_BETWEEN_DECISIONS, unless=_cannot_correct_door)
def correct_door(table: Table[State], action: CorrectDoor) -> None:
    """Put an unlocked door in a wall. An open one shows what is behind it."""
    sides = Doorway(action.x, action.y, action.wall).wall
    known = (door for door in table.state.chart.doors if door.sides == sides)
    door = next(known, Door.between(*sides, secret=True))
    table.emit(DoorCorrected(replace(door, open=action.open)))
    if action.open:
        reveal(table, sides)
        look_around(table)


def _cannot_meet_goal(state: State, action: MeetGoal) -> Objection | None:
    if not state.objective.met:
        return None
    return Objection("goal-met-already", _("The goal has been met already."), "correction")


@rule(*_BETWEEN_DECISIONS, unless=_cannot_meet_goal)
def meet_goal(table: Table[State], action: MeetGoal) -> None:
    """Count the goal as met. The heroes must still leave."""
    table.emit(GoalCorrected())
