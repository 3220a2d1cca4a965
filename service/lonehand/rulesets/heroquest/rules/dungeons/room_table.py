"""The random dungeon of "Two Ways to Play Without Zargon": find the objective, and get home."""

from collections.abc import Collection

from msgspec.structs import replace

from lonehand.engine import D6, Roll, Square, Stream, Table, Words
from lonehand.rulesets.heroquest import words
from lonehand.rulesets.heroquest.content.board import AREAS_AT, CORRIDORS, ROOM_AT, ROOMS
from lonehand.rulesets.heroquest.content.tables import RoomKind
from lonehand.rulesets.heroquest.events.exploring import MonstersPlaced, RoomRolled
from lonehand.rulesets.heroquest.events.hidden import RoomQuieted, RoomTrapped
from lonehand.rulesets.heroquest.events.searching import RoomTrapSprung
from lonehand.rulesets.heroquest.events.turns import ObjectiveFound, ObjectiveMet, PatrolAlerted
from lonehand.rulesets.heroquest.formats.quests import Quest
from lonehand.rulesets.heroquest.rules.dungeons.doors import (
    farthest_door,
    first_seen,
    new_openings,
    roll_corridor_doors,
    roll_room_door,
)
from lonehand.rulesets.heroquest.rules.dungeons.generated import (
    GeneratedDungeon,
    far_squares,
    furnish,
    garrison,
    spare_figures,
)
from lonehand.rulesets.heroquest.rules.figures import (
    as_villain,
    closest_first,
    deal_spells,
    monster_in,
    new_monster,
    place_monsters,
)
from lonehand.rulesets.heroquest.rules.streams import (
    CONTENTS_DICE,
    CORRIDOR_DICE,
    ROOM_DICE,
    UNWARY_DICE,
)
from lonehand.rulesets.heroquest.rules.tables import (
    EMPTY_LOOKING,
    holds_objective,
    roll_monster_type,
    roll_occupants,
    roll_skulls,
    roll_store,
    room_kind,
)
from lonehand.rulesets.heroquest.rules.wounds import wound
from lonehand.rulesets.heroquest.state import Hero, State
from lonehand.rulesets.heroquest.state.pieces import Door, Objective, ObjectiveKind, Trap


class RoomTableDungeon(GeneratedDungeon):
    def briefing(self, quest: Quest | None) -> tuple[Words, Objective]:
        goal = ObjectiveKind.SECURE_ROOM
        return words.UNMAPPED_HALLS, Objective(goal, words.GOALS[goal])

    def stock_room(self, table: Table[State], room: str) -> None:
        state, content, stream = table.state, table.state.content, CONTENTS_DICE.at(room)
        kind = _roll_room(table, room)
        roll_room_door(table, room)
        if kind is RoomKind.STOREROOM:
            furnish(table, room, roll_store(table, stream), stream)
        if kind is RoomKind.THRONE_ROOM:
            _enthrone(table, room)
        cards = roll_occupants(content, table, kind, len(state.survivors), stream)
        explored, unfound = _explored(state), state.objective.room is None
        found = kind is RoomKind.THRONE_ROOM or len(state.rooms) == len(ROOMS)
        found = unfound and (found or holds_objective(content, kind, explored, guarded=bool(cards)))
        if found and state.secrets.villain and kind is not RoomKind.THRONE_ROOM:
            _enthrone(table, room)
        monsters = garrison(table, room, cards)
        if found:
            table.emit(ObjectiveFound(replace(state.objective, room=room)))
        if kind is RoomKind.PATROL and monsters:
            table.emit(PatrolAlerted(closest_first(state, monsters)))

    def stock_corridor(self, table: Table[State], squares: tuple[Square, ...]) -> None:
        state = table.state
        for corridor in first_seen(state, squares):
            if state.content.rules.roll_corridors_on_sight:
                roll_corridor_doors(table, corridor, every_room=True)
            stream = CORRIDOR_DICE.at(corridor)
            roll = table.roll(D6, words.monster_along(corridor), stream)
            if roll >= state.content.rules.corridor_monster_from:
                cards = spare_figures(state, [self.wandering_monster(table, stream)])
                place_monsters(table, cards, far_squares(state, corridor), wandering=True)
            else:
                table.emit(MonstersPlaced(()))

    def enter(self, table: Table[State], hero: Hero, area: str, ahead: Square) -> None:
        if area in CORRIDORS and not table.state.content.rules.roll_corridors_on_sight:
            roll_corridor_doors(table, area, every_room=True)
        elif area in table.state.secrets.trapped_rooms:
            damage = roll_skulls(table, 1, words.TRAPPED_ROOM, UNWARY_DICE.by(hero.key))
            table.emit(RoomTrapSprung(hero.key, area, damage))
            wound(table, hero.key, damage)

    def wandering_monster(self, table: Table[State], stream: Stream) -> str:
        return roll_monster_type(table.state.content, table, 1, stream)[0]

    def secret_doors(self, state: State, searched: Collection[Square]) -> list[Door]:
        explored = {*state.rooms, *state.entered}
        for room in state.secrets.quiet_rooms:
            if ROOMS[room][0] in searched and (openings := new_openings(state, room)):
                onward = [o for o in openings if explored.isdisjoint(AREAS_AT[o[1]])]
                return [farthest_door(state, onward or openings, secret=True)]
        return []

    def hiding_places(self, state: State, room: str | None, pit: Trap | None) -> list[str]:
        stores = [piece.key for piece in state.chart.furniture if piece.room == room]
        return super().hiding_places(state, room, pit) + stores

    def review_objective(self, table: Table[State]) -> None:
        state, room = table.state, table.state.objective.room
        held = any(ROOM_AT.get(hero.square) == room for hero in state.party)
        if room and held and not monster_in(state, room):
            table.emit(ObjectiveMet())


def _explored(state: State) -> int:
    """Neither the starting room nor the one being rolled counts."""
    return len(state.rooms) - 2


def _roll_room(table: Table[State], room: str) -> RoomKind:
    """A short game's last room is a throne room, unless it would hold the objective anyway.

    The dice are shown unless they are overruled, or would tell a trapped or quiet room from an
    empty one.
    """
    state, content, explored = table.state, table.state.content, _explored(table.state)
    unfound = state.objective.room is None
    faces = table.faces(D6, words.ROOM_TABLE, ROOM_DICE.at(room), 2)
    ready = unfound and explored >= content.rules.objective_from
    kind = room_kind(content, sum(faces), objective_ready=ready)
    last = unfound and explored + 1 == state.options.rooms
    if last and not holds_objective(content, kind, explored, guarded=kind is RoomKind.GUARDED):
        table.emit(RoomRolled(room, RoomKind.THRONE_ROOM))
        return RoomKind.THRONE_ROOM
    if kind in EMPTY_LOOKING:
        table.emit(RoomRolled(room, RoomKind.EMPTY))
    else:
        table.emit(RoomRolled(room, kind, rolls=(Roll(words.ROOM_TABLE, D6.name, faces),)))
    if kind is RoomKind.TRAPPED:
        table.emit(RoomTrapped(room))
    elif kind is RoomKind.QUIET:
        table.emit(RoomQuieted(room))
    return kind


def _enthrone(table: Table[State], room: str) -> None:
    """Place the objective's own guard: the setup's villain, or else the rules'."""
    state = table.state
    if villain := state.secrets.villain:
        guard = new_monster(state, villain.monster, far_squares(state, room)[0])
        guard = as_villain(guard, villain, state.monsters)
        table.emit(MonstersPlaced((guard,)))
        deal_spells(table, guard, villain.spells)
    else:
        garrison(table, room, [state.content.rules.throne_guard])
