"""What a written quest does between decisions, as things come into view or come about."""

from lonehand.engine import Square, Table, cached
from lonehand.rulesets.heroquest.content.board import ROOM_AT, SQUARES
from lonehand.rulesets.heroquest.events.passages import PortalNoticed, TilesPlaced, TilesRemoved
from lonehand.rulesets.heroquest.events.quests import (
    GearFound,
    GearRegained,
    GearStowed,
    PrisonerFreed,
)
from lonehand.rulesets.heroquest.events.turns import SequelNamed
from lonehand.rulesets.heroquest.formats.quests import Layout
from lonehand.rulesets.heroquest.formats.quests.model import QuestDoorKind
from lonehand.rulesets.heroquest.formats.quests.triggers import AT_THE_END, Cue
from lonehand.rulesets.heroquest.rules.exploring import explore
from lonehand.rulesets.heroquest.rules.figures import prisoner_key, vacant
from lonehand.rulesets.heroquest.rules.quests.burdens import see_to_burdens
from lonehand.rulesets.heroquest.rules.quests.cues import armed, due, layout_of, looted
from lonehand.rulesets.heroquest.rules.quests.effects import fire, the_hero
from lonehand.rulesets.heroquest.rules.quests.monsters import nearest, return_escaped, stir
from lonehand.rulesets.heroquest.state import State
from lonehand.rulesets.heroquest.state.quest_pieces import Tile, TileKind


def keep_up(table: Table[State]) -> bool:
    """Bring the board up to date, and fire one trigger. False if none was due."""
    state = table.state
    if not state.round:  # The party has yet to leave the armoury.
        return False
    _see_to_gear(table)
    _free_prisoners(table)
    return_escaped(table)
    stir(table)
    _mark_portals(table)
    _lay_tiles(table)
    see_to_burdens(table)
    for number, trigger in due(state):
        fire(table, number, trigger)
        return True
    return False


def conclude(table: Table[State]) -> None:
    """The last hero is off the board, and one at least is alive."""
    won, sequel = table.state.objective.met, layout_of(table.state).quest.next
    while ready := next(armed(table.state, *(AT_THE_END if won else [Cue.ENDED])), None):
        fire(table, *ready)
    if won and sequel:
        table.emit(SequelNamed(sequel))


def _see_to_gear(table: Table[State]) -> None:
    state = table.state
    if not (spot := layout_of(state).quest.gear_at):
        return
    if not state.secrets.gear_stowed:
        table.emit(GearStowed())
    if not state.gear_room and looted(state, [spot.square]):
        table.emit(GearFound(ROOM_AT[spot.square]))
    for hero in state.party:
        if hero.stowed and state.gear_room and ROOM_AT.get(hero.square) == state.gear_room:
            table.emit(GearRegained(hero.key, hero.stowed.items, hero.stowed.spells))


def _free_prisoners(table: Table[State]) -> None:
    state = table.state
    for number, each in enumerate(layout_of(state).quest.prisoners):
        key, free = prisoner_key(number), not each.held or each.name in state.secrets.woken
        found = free and key not in state.heroes and state.chart.shows(each.square)
        if found and (square := nearest(each.square, vacant(state, SQUARES))):
            escort, numbers = state.seat_of(the_hero(state).key), (each.defend, each.move_dice)
            table.emit(PrisonerFreed(key, each.name, escort, square, each.body, *numbers))
            explore(table, state.heroes[key], square)


def _mark_portals(table: Table[State]) -> None:
    chart, kinds = table.state.chart, layout_of(table.state).door_kinds
    for door in chart.passable_doors:
        if kinds.get(door.sides) is QuestDoorKind.TELEPORT and not door.open:
            table.emit(PortalNoticed(door.key, *door.sides))


@cached(16)
def _tiles(layout: Layout, spent: tuple[int, ...]) -> dict[Square, tuple[TileKind, str]]:
    """A square shows one tile: its teleport, or else that of its last trigger."""
    quest = layout.quest
    tiles = {
        square: (TileKind.HAZARD if trigger.repeats else TileKind.PLATE, trigger.tile)
        for number, trigger in enumerate(quest.triggers)
        if trigger.tile and trigger.at and number not in spent
        for square in trigger.at.squares
    }
    return tiles | {each.square: (TileKind.TELEPORT, each.name or "") for each in quest.teleports}


def _lay_tiles(table: Table[State]) -> None:
    state = table.state
    tiles = _tiles(layout_of(state), state.secrets.spent).items()
    wanted = {square: look for square, look in tiles if state.terrain.is_floor(square)}
    if old := [t.square for t in state.tiles if wanted.get(t.square) != (t.kind, t.name)]:
        table.emit(TilesRemoved(tuple(old)))
    laid = {tile.square for tile in state.tiles}
    if fresh := [Tile(*look, square) for square, look in wanted.items() if square not in laid]:
        table.emit(TilesPlaced(tuple(fresh)))
