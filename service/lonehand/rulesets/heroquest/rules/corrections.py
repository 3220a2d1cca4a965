"""Corrections, for when a real board has drifted. They wait until no decision is half made."""

from lonehand.engine import Illegal, Table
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
from lonehand.rulesets.heroquest.content.cards import ITEMS
from lonehand.rulesets.heroquest.events.corrections import (
    BodyCorrected,
    FigureRemoved,
    GoldCorrected,
    ItemCorrected,
    MindCorrected,
    SquareCorrected,
)
from lonehand.rulesets.heroquest.rules.figures import can_stand
from lonehand.rulesets.heroquest.words import place, subject
from lonehand.rulesets.heroquest.rules.exploring import explore
from lonehand.rulesets.heroquest.rules.gear import carried, overloaded
from lonehand.rulesets.heroquest.rules.decisions import Decision, expect, forbid, one_of
from lonehand.rulesets.heroquest.setup import MOST_GOLD
from lonehand.rulesets.heroquest.state import Figure, Hero, State

_BETWEEN_DECISIONS = (Decision.TURN, Decision.ARMOURY)


def _figure(state: State, key: str) -> Figure:
    expect(state, *_BETWEEN_DECISIONS)
    return one_of({f.key: f for f in state.figures}, key, "a figure on the board", "figure")


def _hero(state: State, key: str) -> Hero:
    expect(state, *_BETWEEN_DECISIONS)
    return one_of({hero.key: hero for hero in state.survivors}, key, "a living hero", "hero")


def correct_square(table: Table[State], action: CorrectSquare) -> None:
    state, square = table.state, square_at(action.x, action.y)
    expect(state, *_BETWEEN_DECISIONS)
    figure = state.heroes.get(action.figure) or _figure(state, action.figure)
    if isinstance(figure, Hero):
        free = can_stand(state, figure, square)
    else:
        free = state.terrain.is_floor(square) and square not in state.occupied - {figure.square}
    if not free:
        raise Illegal(f"{place(square)} is not a free square in view.", rule="correction")
    table.emit(SquareCorrected(figure.key, square, max(figure.body, 1)))
    if isinstance(figure, Hero):
        explore(table, figure, square)


def remove_figure(table: Table[State], action: RemoveFigure) -> None:
    table.emit(FigureRemoved(_figure(table.state, action.figure).key))


def correct_body(table: Table[State], action: CorrectBody) -> None:
    figure = _figure(table.state, action.figure)
    most = figure.most_body if isinstance(figure, Hero) else figure.stats.body
    if action.body > most:
        raise Illegal(f"{subject(figure.key)} has at most {most} Body.", field="action.body")
    table.emit(BodyCorrected(figure.key, action.body))


def correct_mind(table: Table[State], action: CorrectMind) -> None:
    table.emit(MindCorrected(_figure(table.state, action.figure).key, action.mind))


def correct_gold(table: Table[State], action: CorrectGold) -> None:
    hero = _hero(table.state, action.hero)
    if not 0 <= (gold := hero.gold + action.amount) <= MOST_GOLD:
        raise Illegal(
            f"{subject(hero.key)} has {hero.gold} gold, and must keep from 0 to {MOST_GOLD}.",
            field="action.amount",
        )
    table.emit(GoldCorrected(hero.key, action.amount, gold))


def grant_item(table: Table[State], action: GrantItem) -> None:
    hero = _hero(table.state, action.hero)
    card = ITEMS.find(action.item, "action.item")
    forbid(overloaded(table.state), "correction")
    table.emit(ItemCorrected(hero.key, card.key, granted=True))


def remove_item(table: Table[State], action: RemoveItem) -> None:
    hero = _hero(table.state, action.hero)
    item = carried(hero, ITEMS.find(action.item, "action.item").key)
    table.emit(ItemCorrected(hero.key, item, granted=False))
