"""Teleports, teleport doors, and whatever else puts a figure somewhere far away."""

from itertools import chain

from msgspec.structs import replace

from lonehand.engine import D6, N_, Choice, Objection, Square, Table, _, offer, rule, suggest
from lonehand.rulesets.heroquest import words
from lonehand.rulesets.heroquest.actions import GoThrough
from lonehand.rulesets.heroquest.content.board import SQUARES
from lonehand.rulesets.heroquest.events.hidden import MonsterHeldBack
from lonehand.rulesets.heroquest.events.passages import FigureCarried, MonsterBanished
from lonehand.rulesets.heroquest.formats.quests.triggers import Cue
from lonehand.rulesets.heroquest.rules.decisions import Decision, decider
from lonehand.rulesets.heroquest.rules.exploring import explore, reveal
from lonehand.rulesets.heroquest.rules.figures import can_stand, vacant, vacant_near
from lonehand.rulesets.heroquest.rules.immunity import shrugs_off
from lonehand.rulesets.heroquest.rules.quests.cues import layout_of, trip
from lonehand.rulesets.heroquest.rules.streams import UNWARY_DICE, ZARGON_DICE
from lonehand.rulesets.heroquest.rules.wounds import wound
from lonehand.rulesets.heroquest.state import Figure, Hero, State
from lonehand.rulesets.heroquest.state.pieces import Monster
from lonehand.rulesets.heroquest.state.quest_pieces import TileKind
from lonehand.rulesets.heroquest.words import place


def teleports(state: State) -> set[Square]:
    return {tile.square for tile in state.tiles if tile.kind is TileKind.TELEPORT}


def _cannot_go_through(state: State, action: GoThrough) -> Objection | None:
    here, portals = decider(state).square, state.chart.portals
    beside = [door.key for door in state.chart.doors if door.key in portals and here in door.sides]
    if action.door not in beside:
        message = _("{key!r} is not an adjacent teleport door.", key=action.door)
        message += suggest(action.door, beside)
        return Objection("not-an-adjacent-teleport-door", message, field="action.door")
    if state.turn.moves == 0 or state.turn.moved_first:
        message = _("A hero whose move is over cannot go through a door.")
        return Objection("move-is-over", message, "movement")
    return None


def _offer_go_through(state: State, action: GoThrough) -> Choice:
    door = next(door for door in state.chart.doors if door.key == action.door)
    beyond = place(door.beyond(decider(state).square))
    label = _("Go through the teleport door towards {square}", square=beyond)
    return offer(action, label, N_("Doors"), subject=state.turn.hero, target=action.door)


@rule(Decision.TURN, unless=_cannot_go_through, offer=_offer_go_through)
def go_through(table: Table[State], action: GoThrough) -> None:
    """Two red dice say which of the numbered squares the hero comes out on."""
    _scatter(table, decider(table.state))


def take_teleport(table: Table[State], hero: Hero) -> None:
    """A hero has ended a move on one."""
    here = hero.square
    teleport = next(t for t in layout_of(table.state).quest.teleports if t.square == here)
    trip(table, hero, [here], Cue.TELEPORTED)
    if teleport.to:
        carry(table, hero, teleport.to.square, here)
    else:
        _scatter(table, hero)


def carry(
    table: Table[State], figure: Figure, square: Square, through: Square | None = None
) -> None:
    """Put a figure on a square, or the nearest that is free. It springs no trap there."""
    reveal(table, [square])
    table.emit(
        FigureCarried(figure.key, _landing(table.state, figure, square), through, ends_move=True)
    )
    if isinstance(figure, Hero):
        explore(table, figure, figure.square)


def _landing(state: State, figure: Figure, square: Square) -> Square:
    """Never a teleport, so that a hero can step onto one to go back."""
    shared = isinstance(figure, Hero) and can_stand(state, figure, square)
    free = chain([square] if shared else [], vacant_near(state, square), vacant(state, SQUARES))
    barred = {teleport.square for teleport in layout_of(state).quest.teleports}
    return next((each for each in free if each not in barred), figure.square)


def _scatter(table: Table[State], hero: Hero) -> None:
    """Whoever is landed on loses 1 Body and is sent on, so the chain cannot go on for ever."""
    state, square = table.state, None
    figure: Figure | None = hero
    while figure:
        square = _roll_for_a_square(table, figure, square)
        if isinstance(figure, Monster) and not state.chart.shows(square):
            table.emit(MonsterHeldBack(replace(figure, square=square, hugging=None)))
            table.emit(MonsterBanished(figure.key))
            break
        reveal(table, [square])
        if (under := _in_the_way(state, figure, square)) is None:
            carry(table, figure, square)
            break
        table.emit(FigureCarried(figure.key, square, ends_move=True))
        wound(table, under.key, 1)
        figure = next((each for each in state.figures if each.key == under.key), None)
    for each in state.party:
        explore(table, each, each.square)


def _roll_for_a_square(table: Table[State], figure: Figure, unless: Square | None) -> Square:
    state, numbered = table.state, layout_of(table.state).quest.numbered_squares
    dice = UNWARY_DICE.by(state.seat_of(figure.key)) if isinstance(figure, Hero) else ZARGON_DICE
    while True:
        total = table.roll(D6, words.teleport_of(figure.key), dice, 2)
        if (square := next(each.square for each in numbered if total in each.totals)) != unless:
            return square


def _in_the_way(state: State, figure: Figure, square: Square) -> Figure | None:
    """The figure on a square, unless heroes may share it, or a fall could not hurt that figure."""
    if square in state.chart.ways_out or state.pit_at(square):
        return None
    under = next((f for f in state.figures if f.square == square and f.key != figure.key), None)
    if isinstance(under, Monster) and shrugs_off(state.wards, under):
        return None
    return under if under and under.body else None
