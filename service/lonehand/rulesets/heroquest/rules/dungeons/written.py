"""A written quest, played with its map covered. Each piece is placed when its square is seen."""

from collections.abc import Collection, Container, Iterable, Sequence

import msgspec
from msgspec.structs import replace

from lonehand.engine import Square, Stream, Table, Words, cached
from lonehand.rulesets.heroquest.content import Content
from lonehand.rulesets.heroquest.content.board import ROOM_AT, ROOMS, SQUARES, distance, share_area
from lonehand.rulesets.heroquest.content.tables import TrapKind
from lonehand.rulesets.heroquest.events.belongings import TreasureGained
from lonehand.rulesets.heroquest.events.exploring import (
    DoorsPlaced,
    FurniturePlaced,
    MonstersPlaced,
    WayOutPlaced,
)
from lonehand.rulesets.heroquest.events.hidden import NoteFound, SpellsDealt, TrapsHidden
from lonehand.rulesets.heroquest.events.turns import (
    ImportSummarised,
    NoteRead,
    ObjectiveFound,
    ObjectiveMet,
    SequelNamed,
)
from lonehand.rulesets.heroquest.formats.quests import Layout, Quest
from lonehand.rulesets.heroquest.formats.quests.model import (
    GoalKind,
    QuestDoor,
    QuestMonster,
    QuestTrap,
)
from lonehand.rulesets.heroquest.formats.quests.summary import shortfall
from lonehand.rulesets.heroquest.formats.quests.triggers import Cue
from lonehand.rulesets.heroquest.rules.dungeons.dungeon import Dungeon
from lonehand.rulesets.heroquest.rules.figures import as_villain, new_monster, vacant
from lonehand.rulesets.heroquest.state import Hero, State
from lonehand.rulesets.heroquest.state.pieces import (
    Door,
    Monster,
    Objective,
    ObjectiveKind,
    Trap,
)
from lonehand.rulesets.heroquest.words import goal_words


@cached(64)
def _unfold(content: Content, encoded: bytes) -> Layout:
    return Layout(content, msgspec.msgpack.decode(encoded, type=Quest))


def _layout(state: State) -> Layout:
    return _unfold(state.content, state.secrets.quest)


class WrittenDungeon(Dungeon):
    def briefing(self, quest: Quest | None) -> tuple[Words, Objective]:
        assert quest
        kind = ObjectiveKind(quest.goal.kind)
        return quest.name, Objective(kind, goal_words(kind, quest.goal.text))

    def prepare(self, table: Table[State]) -> Sequence[Square]:
        layout = _layout(table.state)
        table.emit(TrapsHidden(tuple(map(_trap, layout.quest.traps))))
        if layout.quest.introduction:
            table.emit(NoteRead(layout.quest.introduction))
        if lines := layout.quest.import_summary:
            table.emit(ImportSummarised(tuple(shortfall(s.kind.value, s.count) for s in lines)))
        return layout.starts

    def conclude(self, table: Table[State]) -> None:
        if table.state.objective.met and (sequel := _layout(table.state).quest.next):
            table.emit(SequelNamed(sequel))

    def stock_room(self, table: Table[State], room: str) -> None:
        self._stock(table, frozenset(ROOMS[room]))

    def stock_corridor(self, table: Table[State], squares: tuple[Square, ...]) -> None:
        self._stock(table, frozenset(squares))

    def _stock(self, table: Table[State], seen: frozenset[Square]) -> None:
        state, layout = table.state, _layout(table.state)
        quest, goal = layout.quest, layout.quest.goal.at
        if stairs := tuple(square for square in layout.stairs if square in seen):
            table.emit(WayOutPlaced(stairs, stairway=True))
        if exits := tuple(spot.square for spot in quest.exits if spot.square in seen):
            table.emit(WayOutPlaced(exits, stairway=False))
        if doors := _new_doors(state, quest.doors, seen - layout.blocked):
            table.emit(DoorsPlaced(tuple(doors)))
        in_view = (piece for piece in layout.furniture if not seen.isdisjoint(piece.squares))
        if furniture := tuple(piece for piece in in_view if piece not in state.chart.furniture):
            table.emit(FurniturePlaced(furniture))
        _place_written_monsters(table, [m for m in quest.monsters if m.square in seen])
        self.return_escaped(table)
        for note in quest.notes:
            if note.when is Cue.SEEN and note.square in seen:
                table.emit(NoteRead(note.text, note.spoiler, note.by_hand))
        if goal and goal.square in seen:
            table.emit(ObjectiveFound(replace(state.objective, square=goal.square)))

    def rock(self, state: State) -> frozenset[Square]:
        return _layout(state).blocked

    def footing(self, state: State, square: Square) -> Square:
        layout = _layout(state)
        taken = layout.blocked | layout.furnished | state.terrain.blocked | state.occupied
        taken |= {m.square for m in layout.quest.monsters if not state.chart.shows(m.square)}
        return _nearest(square, (s for s in SQUARES if s not in taken))

    def secret_doors(self, state: State, searched: Collection[Square]) -> list[Door]:
        layout = _layout(state)
        doors = _new_doors(state, layout.quest.secret_doors, set(searched) - layout.blocked)
        return [replace(door, secret=True) for door in doors]

    def read_notes(self, table: Table[State], searched: Collection[Square]) -> None:
        for number, note in enumerate(_layout(table.state).quest.notes):
            unread = number not in table.state.secrets.notes_found
            if note.when is Cue.SEARCHED and note.square in searched and unread:
                table.emit(NoteFound(number))
                table.emit(NoteRead(note.text, note.spoiler, note.by_hand))

    def give_special_treasure(self, table: Table[State], hero: Hero, place: str) -> bool:
        quest = _layout(table.state).quest
        for found in quest.treasures:
            if ROOM_AT.get(found.square) == place:
                name, gold = found.name or "", hero.gold + found.gold
                table.emit(TreasureGained(hero.key, found.items, found.gold, gold, name))
                if quest.goal.kind is GoalKind.FIND and name == quest.goal.target:
                    table.emit(ObjectiveMet())
                return True
        return False

    def return_escaped(self, table: Table[State]) -> None:
        state = table.state
        for monster in state.secrets.escaped:
            if state.chart.shows(monster.square):
                square = _nearest(monster.square, vacant(state, SQUARES))
                table.emit(MonstersPlaced((replace(monster, square=square),)))

    def wandering_monster(self, table: Table[State], stream: Stream) -> str:
        return _layout(table.state).quest.wandering_monster

    def review_objective(self, table: Table[State]) -> None:
        state, quest = table.state, _layout(table.state).quest
        if quest.goal.kind is not GoalKind.DEFEAT:
            return
        left = [monster.name for monster in (*state.monsters.values(), *state.secrets.escaped)]
        left += [m.name or "" for m in quest.monsters if not state.chart.shows(m.square)]
        if not left or (quest.goal.target and quest.goal.target not in left):
            table.emit(ObjectiveMet())


def _trap(written: QuestTrap) -> Trap:
    kind = TrapKind(written.kind)
    return Trap.at(kind, written.square, written.damage if kind is TrapKind.CHEST else 1)


def _new_doors(state: State, doors: Iterable[QuestDoor], squares: Container[Square]) -> list[Door]:
    placed = {door.sides for door in state.chart.doors}
    walls = dict.fromkeys(d.wall for d in doors if d.square in squares or d.beyond in squares)
    return [Door.between(*sides) for sides in walls if sides not in placed]


def _nearest(square: Square, free: Iterable[Square]) -> Square:
    return min(free, key=lambda s: (not share_area(s, square), distance(s, square)))


def _place_written_monsters(table: Table[State], written: list[QuestMonster]) -> None:
    """Each takes its own square, or the nearest free one if a hero got there first."""
    state, monsters = table.state, list[Monster]()
    for each in written:
        square = each.square
        if square in state.occupied:
            claimed = {other.square for other in written} | {other.square for other in monsters}
            square = _nearest(square, (s for s in vacant(state, SQUARES) if s not in claimed))
        keys = {*state.monsters, *state.secrets.refuges, *(other.key for other in monsters)}
        monsters.append(
            as_villain(new_monster(state, each.kind, square, len(monsters)), each, keys)
        )
    if monsters:
        table.emit(MonstersPlaced(tuple(monsters)))
    for monster, each in zip(monsters, written, strict=True):
        if each.spells:
            refuge = each.escapes_to.square if each.escapes_to else None
            table.emit(SpellsDealt(monster.key, each.spells, refuge))
