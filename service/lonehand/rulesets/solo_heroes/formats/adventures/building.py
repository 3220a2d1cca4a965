"""Turns an adventure into the dungeon that is played, noting whatever stands in the way."""

from msgspec.structs import asdict, fields, replace

from lonehand.authoring import Document
from lonehand.engine import Words, _, listed
from lonehand.rulesets.solo_heroes.content import Content
from lonehand.rulesets.solo_heroes.content.dungeon import (
    Aim,
    Dungeon,
    Goal,
    Obstacle,
    Passage,
    Room,
    Trap,
    Treasure,
    Wanderers,
    Way,
)
from lonehand.rulesets.solo_heroes.content.monsters import Effect
from lonehand.rulesets.solo_heroes.formats.adventures.keys import fresh_key
from lonehand.rulesets.solo_heroes.formats.adventures.layout import STEPS, lay_out
from lonehand.rulesets.solo_heroes.formats.adventures.model import (
    Adventure,
    AdventureExit,
    AdventureRoom,
    AdventureTreasure,
)
from lonehand.rulesets.solo_heroes.formats.adventures.stocking import Stock, checked_dice
from lonehand.rulesets.solo_heroes.words import imports

DOOMS = (Effect.DEATH, Effect.POISON, Effect.PETRIFY, Effect.PARALYSIS, Effect.DRAIN)
TRAP_EFFECTS = (
    *DOOMS,
    Effect.SICKNESS,
    Effect.DISEASE,
    Effect.ROT,
    Effect.CURSE,
    Effect.BLINDNESS,
    Effect.WEAKNESS,
)


def to_dungeon(content: Content, adventure: Adventure) -> Dungeon:
    """The dungeon of an adventure that `read_adventure` gave."""
    return Builder(content, adventure, Document(adventure)).dungeon()


def import_summary(adventure: Adventure) -> tuple[Words, ...]:
    return tuple(imports.tally(line.note.value, line.count) for line in adventure.import_summary)


class Builder:
    """It takes an adventure whose names are all known. The rooms keep their order."""

    def __init__(
        self, content: Content, adventure: Adventure, document: Document[Adventure]
    ) -> None:
        self.adventure = adventure
        self.document = document
        self.stock = Stock(content, adventure, document)
        self.cells = lay_out(adventure)
        self.rooms = {room.key: room for room in adventure.rooms}
        self.keys: dict[str, str] = {}
        for key in self.rooms:
            self.keys[key] = fresh_key(key, "room", set(self.keys.values()))

    def dungeon(self) -> Dungeon:
        adventure = self.adventure
        return Dungeon(
            name=adventure.name,
            introduction=adventure.introduction or "",
            goal=self._goal(),
            entrance=self.keys[adventure.entrance or adventure.rooms[0].key],
            rooms=tuple(self._room(room, f"rooms[{n}]") for n, room in enumerate(adventure.rooms)),
            passages=self._passages(),
            wanderers=self._wanderers(),
            monsters=self.stock.monsters,
            readings=self.stock.readings,
        )

    def _goal(self) -> Goal:
        goal, mistake = self.adventure.goal, self.document.mistake
        room, prize = self.rooms[goal.room], goal.prize
        finds = room.treasure.finds if room.treasure else ()
        if goal.aim is Aim.FIND:
            if not prize and len(finds) == 1:
                prize = finds[0]
            if prize not in finds:
                held = listed(map(repr, finds))
                mistake(
                    "goal.prize",
                    _(
                        "The prize must be a find of {room!r}, which has {finds}.",
                        room=room.key,
                        finds=held,
                    ),
                )
        elif prize:
            mistake("goal.prize", _("Only a goal to FIND has a prize."))
        if goal.aim is Aim.DEFEAT and not room.monsters:
            mistake("goal.room", _("There are no monsters to defeat in {room!r}.", room=room.key))
        return Goal(goal.aim, goal.text, self.keys[goal.room], prize, goal.reward)

    def _room(self, room: AdventureRoom, place: str) -> Room:
        bands = self.stock.bands(room.monsters, place)
        self.stock.check_crowd(bands, place)
        return Room(
            self.keys[room.key],
            room.name,
            *self.cells[room.key],
            level=room.level,
            description=room.description or "",
            bands=bands,
            hostile=room.hostile,
            trap=self._trap(room, place),
            treasure=self._treasure(room.treasure, f"{place}.treasure") if room.treasure else None,
        )

    def _trap(self, room: AdventureRoom, place: str) -> Trap | None:
        trap, doom, mistake = room.trap, room.doom, self.document.mistake
        if doom:
            if trap:
                mistake(f"{place}.doom", _("A room has a trap or a doom, not both."))
            if doom.effect not in DOOMS:
                mistake(
                    f"{place}.doom.effect", _("A doom is {effects}.", effects=listed(DOOMS, "or"))
                )
            return Trap(doom.name, effect=doom.effect, save=doom.save, on_entry=True)
        if not trap:
            return None
        if not (trap.damage or trap.effect):
            mistake(f"{place}.trap", _("A trap needs 'damage', an 'effect' or both."))
        if trap.effect and trap.effect not in TRAP_EFFECTS:
            mistake(
                f"{place}.trap.effect",
                _("A trap's effect is {effects}.", effects=listed(TRAP_EFFECTS, "or")),
            )
        dice = trap.damage and checked_dice(trap.damage, f"{place}.trap.damage", self.document)
        return replace(Trap(**asdict(trap)), damage=str(dice) if dice else None)

    def _treasure(self, treasure: AdventureTreasure, place: str) -> Treasure:
        if not (treasure.gold or treasure.items or treasure.finds):
            self.document.mistake(place, _("A treasure needs 'gold', 'items' or 'finds'."))
        return replace(Treasure(**asdict(treasure)), name=treasure.name or "")

    def _passages(self) -> tuple[Passage, ...]:
        """One for each pair of rooms, though a module describes a door from both of its sides."""
        written: dict[frozenset[str], tuple[str, AdventureExit, str]] = {}
        for n, room in enumerate(self.adventure.rooms):
            for m, exit in enumerate(room.exits):
                place, pair = f"rooms[{n}].exits[{m}]", frozenset((room.key, exit.to))
                if exit.to == room.key:
                    self.document.mistake(f"{place}.to", _("An exit cannot lead to its own room."))
                elif pair in written:
                    start, first, first_place = written[pair]
                    written[pair] = start, self._joined(first, exit, place), first_place
                else:
                    written[pair] = room.key, exit, place
        return tuple(self._passage(*exit) for exit in written.values())

    def _joined(self, first: AdventureExit, second: AdventureExit, place: str) -> AdventureExit:
        if first.direction and second.direction:
            across, down = STEPS[first.direction]
            expected = (across, down) if first.to == second.to else (-across, -down)
            if STEPS[second.direction] != expected:
                message = _(
                    "The map follows this exit's first mention, which is {direction}.",
                    direction=first.direction,
                )
                self.document.notice(f"{place}.direction", message)
        for field in fields(AdventureExit):
            given, again = getattr(first, field.name), getattr(second, field.name)
            if field.name in ("to", "direction") or not again:
                continue
            if given and given != again:
                message = _("This exit is written twice, and the two disagree here.")
                self.document.mistake(f"{place}.{field.encode_name}", message)
            first = replace(first, **{field.name: again})
        return first

    def _passage(self, start: str, exit: AdventureExit, place: str) -> Passage:
        between_levels = self.rooms[start].level != self.rooms[exit.to].level
        usual = Way.LOCKED if exit.opened_by else Way.STAIRS if between_levels else Way.DOOR
        way = exit.way or usual
        if exit.opened_by and way not in (Way.LOCKED, Way.SEALED):
            self.document.mistake(f"{place}.openedBy", _("Only a LOCKED or SEALED way has a key."))
        obstacle = Obstacle(**asdict(exit.obstacle)) if exit.obstacle else None
        ends = self.keys[start], self.keys[exit.to]
        return Passage(*ends, way, exit.secret, exit.opened_by, obstacle)

    def _wanderers(self) -> tuple[Wanderers, ...]:
        levels = {room.level for room in self.adventure.rooms}
        tables: dict[int, Wanderers] = {}
        for n, table in enumerate(self.adventure.wandering):
            place = f"wandering[{n}]"
            if table.level in tables:
                self.document.mistake(
                    f"{place}.level", _("Level {level} is listed twice.", level=table.level)
                )
            elif table.level not in levels:
                self.document.notice(
                    f"{place}.level", _("No room is on level {level}.", level=table.level)
                )
            tables[table.level] = Wanderers(table.level, self.stock.bands(table.monsters, place))
        return tuple(tables.values())
