"""A written quest, played with its map covered. Each piece is placed when its square is seen."""

from collections.abc import Collection, Container, Iterable, Sequence

from msgspec.structs import replace

from lonehand.engine import Square, Stream, Table, Words
from lonehand.rulesets.heroquest.content.board import ROOM_AT, ROOMS, SQUARES
from lonehand.rulesets.heroquest.content.tables import TrapKind
from lonehand.rulesets.heroquest.events.belongings import TreasureGained
from lonehand.rulesets.heroquest.events.exploring import (
    DoorsPlaced,
    FurniturePlaced,
    MonstersPlaced,
    WayOutPlaced,
)
from lonehand.rulesets.heroquest.events.hidden import NoteFound, TrapsHidden
from lonehand.rulesets.heroquest.events.quests import BountyOffered, GoalDivided
from lonehand.rulesets.heroquest.events.turns import ImportSummarised, NoteRead, ObjectiveFound
from lonehand.rulesets.heroquest.formats.quests import Quest
from lonehand.rulesets.heroquest.formats.quests.model import (
    Presence,
    QuestDoor,
    QuestDoorKind,
    QuestTrap,
)
from lonehand.rulesets.heroquest.formats.quests.summary import shortfall
from lonehand.rulesets.heroquest.formats.quests.triggers import Cue
from lonehand.rulesets.heroquest.rules.dungeons.dungeon import Dungeon
from lonehand.rulesets.heroquest.rules.quests.cues import (
    armed,
    due,
    fired,
    is_woken,
    layout_of,
    trip,
)
from lonehand.rulesets.heroquest.rules.quests.goals import as_told, review_goal
from lonehand.rulesets.heroquest.rules.quests.monsters import nearest, place_written, return_escaped
from lonehand.rulesets.heroquest.state import Hero, State
from lonehand.rulesets.heroquest.state.pieces import Door, Objective, Trap


class WrittenDungeon(Dungeon):
    def briefing(self, quest: Quest | None) -> tuple[Words, Objective]:
        assert quest
        return quest.name, as_told(quest.goal)

    def prepare(self, table: Table[State]) -> Sequence[Square]:
        layout = layout_of(table.state)
        table.emit(TrapsHidden(tuple(map(_trap, layout.quest.traps))))
        if layout.quest.introduction:
            table.emit(NoteRead(layout.quest.introduction))
        if parts := layout.quest.goal.parts:
            table.emit(GoalDivided(tuple(map(as_told, parts))))
        for bounty in layout.quest.bounties:
            table.emit(BountyOffered(bounty.kind, bounty.gold))
        if lines := layout.quest.import_summary:
            table.emit(ImportSummarised(tuple(shortfall(s.kind.value, s.count) for s in lines)))
        return layout.starts

    def stock_room(self, table: Table[State], room: str) -> None:
        self._stock(table, frozenset(ROOMS[room]))

    def stock_corridor(self, table: Table[State], squares: tuple[Square, ...]) -> None:
        self._stock(table, frozenset(squares))

    def _stock(self, table: Table[State], seen: frozenset[Square]) -> None:
        state, layout = table.state, layout_of(table.state)
        quest, goal = layout.quest, layout.quest.goal.at
        if stairs := tuple(square for square in layout.stairs if square in seen):
            table.emit(WayOutPlaced(stairs, stairway=True))
        if exits := tuple(spot.square for spot in quest.exits if spot.square in seen):
            table.emit(WayOutPlaced(exits, stairway=False))
        if doors := _new_doors(state, quest.doors, seen - layout.blocked):
            table.emit(DoorsPlaced(tuple(doors)))
        gone = {spot.square for trigger in fired(state) for spot in trigger.remove}
        standing = (piece for piece in layout.furniture if gone.isdisjoint(piece.squares))
        in_view = (piece for piece in standing if not seen.isdisjoint(piece.squares))
        if furniture := tuple(piece for piece in in_view if piece not in state.chart.furniture):
            table.emit(FurniturePlaced(furniture))
        here = (monster for monster in quest.monsters if monster.square in seen)
        place_written(
            table, [m for m in here if m.starts is Presence.DORMANT or is_woken(state, m)]
        )
        return_escaped(table)
        for note in quest.notes:
            if note.when is Cue.SEEN and note.square in seen:
                table.emit(NoteRead(note.text, note.spoiler, note.by_hand))
        if goal and goal.square in seen:
            table.emit(ObjectiveFound(replace(state.objective, square=goal.square)))

    def rock(self, state: State) -> frozenset[Square]:
        return layout_of(state).blocked.union(state.secrets.rubble)

    def footing(self, state: State, square: Square) -> Square:
        layout = layout_of(state)
        taken = self.rock(state) | layout.furnished | state.terrain.blocked | state.occupied
        taken |= {m.square for m in layout.quest.monsters if not state.chart.shows(m.square)}
        return nearest(square, (s for s in SQUARES if s not in taken)) or square

    def secret_doors(self, state: State, searched: Collection[Square]) -> list[Door]:
        layout = layout_of(state)
        doors = _new_doors(state, layout.quest.secret_doors, set(searched) - layout.blocked)
        return [replace(door, secret=True) for door in doors if not self.is_locked(state, door)]

    def is_locked(self, state: State, door: Door) -> bool:
        kind = layout_of(state).door_kinds.get(door.sides)
        fast = kind in (QuestDoorKind.FALSE, QuestDoorKind.LOCKED)
        return fast and door.key not in state.secrets.unlocked

    def watches(self, state: State, square: Square) -> bool:
        return any(trigger.covers(square) for _number, trigger in armed(state, Cue.STEPPED_ON))

    def interrupts(self, state: State) -> bool:
        return any(due(state))

    def tread(self, table: Table[State], hero: Hero, path: Sequence[Square]) -> None:
        trip(table, hero, path, Cue.STEPPED_ON, Cue.PASSED)

    def spring(self, table: Table[State], hero: Hero, trap: Trap) -> None:
        trip(table, hero, [trap.square], Cue.SPRUNG)

    def read_notes(self, table: Table[State], searched: Collection[Square]) -> None:
        for number, note in enumerate(layout_of(table.state).quest.notes):
            unread = number not in table.state.secrets.notes_found
            if note.when is Cue.SEARCHED and note.square in searched and unread:
                table.emit(NoteFound(number))
                table.emit(NoteRead(note.text, note.spoiler, note.by_hand))

    def give_special_treasure(
        self, table: Table[State], hero: Hero, place: str, *, first: bool
    ) -> bool:
        state, quest = table.state, layout_of(table.state).quest
        found = next((t for t in quest.treasures if ROOM_AT.get(t.square) == place), None)
        if found and first:
            name, gold = found.name or "", hero.gold + found.gold
            table.emit(TreasureGained(hero.key, found.items, found.gold, gold, name))
            return True
        searches = (
            trigger for _n, trigger in due(state) if trigger.when is Cue.SEARCHED_FOR_TREASURE
        )
        gear = first and quest.gear_at and ROOM_AT[quest.gear_at.square] == place
        if gear or any(trigger.give or trigger.by_hand for trigger in searches):
            return True
        if found and found.nothing_else:
            table.emit(TreasureGained(hero.key, (), 0, hero.gold))
            return True
        return False

    def return_escaped(self, table: Table[State]) -> None:
        return_escaped(table)

    def wandering_monster(self, table: Table[State], stream: Stream) -> str:
        return layout_of(table.state).quest.wandering_monster

    def wanderers(self, table: Table[State]) -> Sequence[str]:
        quest = layout_of(table.state).quest
        if quest.wandering_text:
            table.emit(NoteRead(quest.wandering_text))
        elif quest.wandering_monsters == ():
            table.emit(MonstersPlaced(()))
        several = quest.wandering_monsters
        return super().wanderers(table) if several is None else several

    def review_objective(self, table: Table[State]) -> None:
        review_goal(table)


def _trap(written: QuestTrap) -> Trap:
    kind = TrapKind(written.kind)
    return Trap.at(kind, written.square, written.damage if kind is TrapKind.CHEST else 1)


def _new_doors(state: State, doors: Iterable[QuestDoor], squares: Container[Square]) -> list[Door]:
    placed = {door.sides for door in state.chart.doors}
    walls = dict.fromkeys(d.wall for d in doors if d.square in squares or d.beyond in squares)
    return [Door.between(*sides) for sides in walls if sides not in placed]
