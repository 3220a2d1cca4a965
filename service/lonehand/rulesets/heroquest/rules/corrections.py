"""Corrections, for when a real board has drifted. They wait until no decision is half made."""

from lonehand.engine import Objection, Table, _, capitalised, rule, suggest
from lonehand.rulesets.heroquest.actions import (
    CorrectBody,
    CorrectGold,
    CorrectMind,
    CorrectSquare,
    GrantItem,
    RemoveFigure,
    RemoveItem,
)
from lonehand.rulesets.heroquest.content.board import square_at
from lonehand.rulesets.heroquest.events.corrections import (
    BodyCorrected,
    FigureRemoved,
    GoldCorrected,
    ItemCorrected,
    MindCorrected,
    SquareCorrected,
)
from lonehand.rulesets.heroquest.rules.decisions import Decision
from lonehand.rulesets.heroquest.rules.exploring import explore
from lonehand.rulesets.heroquest.rules.figures import can_stand
from lonehand.rulesets.heroquest.rules.objections import not_carried, overloaded
from lonehand.rulesets.heroquest.rules.sheets import most_body
from lonehand.rulesets.heroquest.setup import MOST_GOLD
from lonehand.rulesets.heroquest.state import Hero, State
from lonehand.rulesets.heroquest.words import name_of, place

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
    if free:
        return None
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
    figure = name_of(state.content, action.figure)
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
        hero=name_of(state.content, action.hero),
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
