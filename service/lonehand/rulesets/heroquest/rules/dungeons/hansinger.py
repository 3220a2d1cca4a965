"""Mitchel Hansinger's random dungeon (1994). The quest ends with the treasure deck."""

from collections.abc import Iterable
from functools import partial

from lonehand.engine import Square, Stream, Table, Words
from lonehand.rulesets.heroquest import words
from lonehand.rulesets.heroquest.content.board import AREAS, CORRIDORS, SQUARES, distance
from lonehand.rulesets.heroquest.content.tables import TrapKind
from lonehand.rulesets.heroquest.events.belongings import FurnitureRestocked
from lonehand.rulesets.heroquest.events.searching import TrapsPlaced
from lonehand.rulesets.heroquest.events.turns import ObjectiveMet
from lonehand.rulesets.heroquest.formats.quests import Quest
from lonehand.rulesets.heroquest.rules.dungeons.doors import (
    first_seen,
    has_way_onward,
    roll_corridor_doors,
    roll_room_door,
)
from lonehand.rulesets.heroquest.rules.dungeons.generated import (
    GeneratedDungeon,
    can_obstruct,
    far_squares,
    furnish,
    garrison,
    spare_figures,
)
from lonehand.rulesets.heroquest.rules.figures import farthest_first, place_monsters, vacant
from lonehand.rulesets.heroquest.rules.sight import in_sight
from lonehand.rulesets.heroquest.rules.streams import (
    FURNITURE_DICE,
    MONSTER_DICE,
    TRAP_DICE,
    WANDERER_DICE,
)
from lonehand.rulesets.heroquest.rules.tables import (
    roll_force,
    roll_furniture,
    roll_trap,
    roll_wanderer,
)
from lonehand.rulesets.heroquest.state import Hero, State
from lonehand.rulesets.heroquest.state.pieces import Objective, ObjectiveKind, Trap


class HansingerDungeon(GeneratedDungeon):
    returns_cards = False

    def briefing(self, quest: Quest | None) -> tuple[Words, Objective]:
        goal = ObjectiveKind.EMPTY_DECK
        return words.HANSINGERS_DUNGEON, Objective(goal, words.GOALS[goal])

    def stock_room(self, table: Table[State], room: str) -> None:
        content, stream = table.state.content, FURNITURE_DICE.at(room)
        roll_room_door(table, room)
        furnish(table, room, roll_furniture(content, table, stream), stream)
        garrison(table, room, roll_force(content, table, MONSTER_DICE.at(room)))

    def stock_corridor(self, table: Table[State], squares: tuple[Square, ...]) -> None:
        if table.state.content.rules.roll_corridors_on_sight:
            for corridor in first_seen(table.state, squares):
                _roll_corridor(table, corridor)

    def enter(self, table: Table[State], hero: Hero, area: str, ahead: Square) -> None:
        state = table.state
        if area in CORRIDORS and not state.content.rules.roll_corridors_on_sight:
            _roll_corridor(table, area)
        if area != state.rooms[0]:
            kind = roll_trap(state.content, table, TRAP_DICE.at(area))
            table.emit(TrapsPlaced(_set_trap(state, kind, area, ahead) if kind else ()))

    def wandering_monster(self, table: Table[State], stream: Stream) -> str:
        return roll_wanderer(table.state.content, table, stream)

    def answer_search(self, table: Table[State], hero: Hero) -> None:
        state, sees = table.state, partial(in_sight, table.state.terrain)
        squares = farthest_first(state, vacant(state, SQUARES))
        _lurk(
            table,
            WANDERER_DICE,
            (s for s in squares if any(sees(h.square, s) for h in state.party)),
        )

    def hiding_places(self, state: State, room: str | None, pit: Trap | None) -> list[str]:
        return [] if pit else [piece.key for piece in state.chart.furniture if piece.room == room]

    def review_objective(self, table: Table[State]) -> None:
        state, pieces = table.state, table.state.chart.furniture
        all_searched = all(piece.key in hero.looted for hero in state.party for piece in pieces)
        if not state.deck.size:
            table.emit(ObjectiveMet())
        elif pieces and all_searched and not has_way_onward(state):
            table.emit(FurnitureRestocked())


def _roll_corridor(table: Table[State], corridor: str) -> None:
    roll_corridor_doors(table, corridor, every_room=False)
    _lurk(table, MONSTER_DICE.at(corridor), far_squares(table.state, corridor))


def _lurk(table: Table[State], stream: Stream, squares: Iterable[Square]) -> None:
    cards = spare_figures(table.state, [roll_wanderer(table.state.content, table, stream)])
    place_monsters(table, cards, squares, wandering=True, lurking=True)


def _set_trap(state: State, kind: TrapKind, area: str, ahead: Square) -> tuple[Trap, ...]:
    """On the square ahead or the nearest free one, unless a block could fall nowhere safely."""
    for square in sorted(vacant(state, AREAS[area]), key=partial(distance, ahead)):
        if kind is not TrapKind.FALLING_BLOCK or can_obstruct(state, (square,)):
            return (Trap.at(kind, square),)
    return ()
