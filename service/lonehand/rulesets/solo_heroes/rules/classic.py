"""Rolls a classic dungeon of three levels, with the goal on the second and a fair way to it."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from msgspec.structs import replace

from lonehand.engine import Roller
from lonehand.rulesets.solo_heroes.content import Content
from lonehand.rulesets.solo_heroes.content.catalogue import BestiaryEntry
from lonehand.rulesets.solo_heroes.content.dungeon import (
    Aim,
    Band,
    Dungeon,
    Goal,
    Passage,
    Room,
    Treasure,
    Wanderers,
    Way,
)
from lonehand.rulesets.solo_heroes.rules.stocking import STEPS, Stocker
from lonehand.rulesets.solo_heroes.words import names, notes

LEVELS = 3
GRID = 5


def roll_classic(content: Content, roller: Roller, hero_level: int) -> Dungeon:
    return _Builder(content, roller, hero_level).build()


def restock(
    content: Content, roller: Roller, hero_level: int, dungeon: Dungeon, keys: Sequence[str]
) -> Dungeon:
    """Roll for some rooms of a written dungeon, and for wanderers if their level has none."""
    builder = _Builder(content, roller, hero_level, rooms={r.key: r for r in dungeon.rooms})
    levels = {builder.rooms[key].level for key in keys} - {each.level for each in dungeon.wanderers}
    for key in keys:
        builder.stock(builder.rooms[key], on_path=True)
    wanderers = (*dungeon.wanderers, *map(builder.wanderers, sorted(levels)))
    return replace(dungeon, rooms=tuple(builder.rooms.values()), wanderers=wanderers)


@dataclass
class _Builder(Stocker):
    looks: list[str] = field(default_factory=list)
    """The keys of the kinds of room that are still unused."""
    rooms: dict[str, Room] = field(default_factory=dict)
    parents: dict[str, str] = field(default_factory=dict)
    """The room that each was dug from. Following them leads to the entrance."""

    def build(self) -> Dungeon:
        top = self.top_level
        levels = range(top, top + LEVELS)
        upper = self.dig_level(top, None)
        middle = self.dig_level(top + 1, upper[-1])
        self.dig_level(top + 2, self.pick(middle[1:-1]))
        entrance, lair = upper[0], middle[-1]
        path = self.path_to(lair.key)
        passages = [self.join(key, on_path=key in path) for key in self.parents]
        passages += [loop for level in levels if (loop := self.loop(level))]
        for room in list(self.rooms.values()):
            if room not in (entrance, lair):
                self.stock(room, on_path=room.key in path)
        goal = self.set_goal(lair)
        return Dungeon(
            name=names.dungeon(
                self.pick(self.content.delve.adjectives), self.pick(self.content.delve.nouns)
            ),
            goal=goal,
            entrance=entrance.key,
            rooms=tuple(self.rooms.values()),
            passages=tuple(passages),
            wanderers=tuple(self.wanderers(level) for level in levels),
        )

    def dig(self, level: int, x: int, y: int, parent: Room | None) -> Room:
        self.looks = self.looks or list(self.content.delve.rooms)
        look = self.looks.pop(self.pick(range(len(self.looks))))
        name, description = names.room(look), names.room_description(look)
        room = Room(f"room-{level}-{x}-{y}", name, x, y, level, description)
        self.rooms[room.key] = room
        if parent:
            self.parents[room.key] = parent.key
        return room

    def dig_level(self, level: int, above: Room | None) -> list[Room]:
        """The level's rooms, from its way in to the room furthest from that."""
        x, y = (above.x, above.y) if above else (GRID // 2, 0)
        rooms = [self.dig(level, x, y, above)]
        while len(rooms) < self.content.rules.rooms_a_level:
            taken = {(room.x, room.y) for room in rooms}
            sites = [
                (room.x + dx, room.y + dy, room)
                for room in rooms
                for dx, dy in STEPS
                if 0 <= room.x + dx < GRID and 0 <= room.y + dy < GRID
            ]
            rooms.append(self.dig(level, *self.pick([s for s in sites if s[:2] not in taken])))
        return sorted(rooms, key=lambda room: len(self.path_to(room.key)))

    def path_to(self, key: str) -> list[str]:
        return [key, *self.path_to(self.parents[key])] if key in self.parents else [key]

    def join(self, key: str, *, on_path: bool) -> Passage:
        """Nothing secret or sealed lies on the way to the goal."""
        parent, rules = self.parents[key], self.content.rules
        if self.rooms[parent].level != self.rooms[key].level:
            return Passage(parent, key, Way.STAIRS)
        if self.percent(rules.obstacle_percent):
            return Passage(parent, key, Way.ARCH, obstacle=self.obstacle())
        if not on_path and self.percent(rules.hidden_way_percent):
            sealed = self.percent(rules.sealed_percent)
            return Passage(parent, key, Way.SEALED if sealed else Way.DOOR, secret=not sealed)
        return Passage(parent, key, self.pick(self.content.delve.ways))

    def loop(self, level: int) -> Passage | None:
        """A second way between two neighbours, which may be a secret one."""
        rooms = [room for room in self.rooms.values() if room.level == level]
        pairs = [
            (a.key, b.key)
            for a in rooms
            for b in rooms
            if (b.x - a.x, b.y - a.y) in ((1, 0), (0, 1))
            and self.parents.get(a.key) != b.key
            and self.parents.get(b.key) != a.key
        ]
        secret = self.content.rules.secret_loop_percent
        return Passage(*self.pick(pairs), secret=self.percent(secret)) if pairs else None

    def stock(self, room: Room, *, on_path: bool) -> None:
        roll = self.d100()
        row = next(row for row in self.content.delve.stocking if roll <= row.up_to)
        if row.monsters and not room.bands:
            room = replace(room, bands=(self.band(room.level, fair=on_path),))
        if row.trap and not room.trap:
            room = replace(room, trap=self.trap())
        if not room.treasure and self.percent(row.treasure):
            room = replace(room, treasure=replace(self.treasure(room.level), hidden=row.hidden))
        self.rooms[room.key] = room

    def kinds(self, level: int, *, fair: bool) -> list[BestiaryEntry]:
        """A fair monster needs no silver or magic to harm it."""
        entries = self.content.bestiary.values()
        fitting = [e for e in entries if not (fair and e.monster.harmed_only_by)]
        table = max(e.dungeon_level for e in fitting if e.dungeon_level <= level)
        return [entry for entry in fitting if entry.dungeon_level == table]

    def band(self, level: int, *, fair: bool) -> Band:
        """The usual number, up to a limit that is higher for those that the Fray die hurts."""
        entry = self.pick(self.kinds(level, fair=fair))
        rules, hit_dice = self.content.rules, entry.monster.full_hit_dice
        times = rules.weak_band_multiplier if hit_dice <= self.hero_level else 1
        budget = rules.band_hit_dice + self.hero_level * times
        count = min(self.total(entry.monster.number), budget // hit_dice)
        return Band(entry.key, str(max(1, count)))

    def wanderers(self, level: int) -> Wanderers:
        return Wanderers(
            level,
            tuple(
                self.band(level, fair=True) for _kind in range(self.content.rules.wandering_kinds)
            ),
        )

    def treasure(self, level: int) -> Treasure:
        delve = self.content.delve
        hoard = next(row for row in reversed(delve.hoards) if row.level <= level)
        gold = self.total(hoard.silver) // self.content.rules.silver_a_gold
        if self.percent(hoard.gold_chance):
            gold += self.total(hoard.gold)
        number = f"1d{hoard.pieces}"
        gems = self.valuables(hoard.gems, number, delve.gems)
        jewels = self.valuables(hoard.jewellery, number, delve.jewellery)
        items = (self.pick(delve.magic),) if self.percent(hoard.magic) else ()
        return Treasure(
            gold + sum(gems) + sum(jewels), items, name=notes.hoard(len(gems), len(jewels))
        )

    def valuables(self, chance: int, number: str, worths: Sequence[int]) -> list[int]:
        """What each gem or jewel is worth, if there are any."""
        count = self.total(number) if self.percent(chance) else 0
        return [self.pick(worths) for _piece in range(count)]

    def set_goal(self, lair: Room) -> Goal:
        """The lair has guardians, and a hoard that always holds something magical."""
        guardians = self.band(lair.level, fair=True)
        hoard = replace(self.treasure(lair.level), items=(self.pick(self.content.delve.magic),))
        reward = self.content.rules.reward_a_level * lair.level
        if self.percent(self.content.rules.prize_percent):
            prize = names.prize(self.pick(self.content.delve.prizes))
            hoard = replace(hoard, finds=(prize,))
            text = notes.bring_back(prize, lair.name, lair.level)
            goal = Goal(Aim.FIND, text, lair.key, prize, reward)
        else:
            goal = Goal(Aim.DEFEAT, notes.drive_out(lair.name, lair.level), lair.key, None, reward)
        self.rooms[lair.key] = replace(lair, bands=(guardians,), hostile=True, treasure=hoard)
        return goal
