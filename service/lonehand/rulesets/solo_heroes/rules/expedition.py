"""Rolls an expedition: two levels, each a ring with a short cut and a long way round.

A brute bars one short cut and a horror lurks in the other, and each leaves a sign. Rabble hold the
long ways, each of which passes a vault. An obstacle blocks the stairs, and the goal lies where the
lower ring closes.
"""

from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import pairwise

from msgspec.structs import replace

from lonehand.engine import Roller, Words
from lonehand.rulesets.solo_heroes.content import Content
from lonehand.rulesets.solo_heroes.content.classes import HeroClass
from lonehand.rulesets.solo_heroes.content.dungeon import (
    Aim,
    Band,
    Dungeon,
    Goal,
    Omen,
    Passage,
    Room,
    Sign,
    Treasure,
    Wanderers,
    Way,
)
from lonehand.rulesets.solo_heroes.content.expedition import Site, Stock
from lonehand.rulesets.solo_heroes.content.monsters import MOST_FOES
from lonehand.rulesets.solo_heroes.rules.stocking import STEPS, Stocker
from lonehand.rulesets.solo_heroes.state import Hero
from lonehand.rulesets.solo_heroes.words import names, notes

_ENTRANCE = (8, 8)
"""Far enough in for the longest rings to keep to positive cells, which the rooms' keys spell."""


def roll_expedition(
    content: Content, roller: Roller, hero: Hero, earlier: Sequence[tuple[str, str]] = ()
) -> Dungeon:
    """`earlier` has the site and the goal of each expedition that the game has had."""
    return _Builder(content, roller, hero.level, hero.hero_class).build(earlier)


@dataclass
class _Builder(Stocker):
    hero_class: HeroClass
    site_key: str = ""
    looks: list[tuple[Words, Words]] = field(default_factory=list)
    """The names and descriptions that are still unused."""
    drawn: list[str] = field(default_factory=list)
    """The keys of the snares, signs and riches so far."""
    rooms: list[Room] = field(default_factory=list)
    passages: list[Passage] = field(default_factory=list)

    @property
    def site(self) -> Site:
        return self.content.expedition.sites[self.site_key]

    def build(self, earlier: Sequence[tuple[str, str]]) -> Dungeon:
        tables, rules = self.content.expedition, self.content.rules
        self.site_key = self.least_used(tables.sites, [site for site, _goal in earlier])
        errand = self.least_used(self.site.goals, [g for s, g in earlier if s == self.site_key])
        first, second = self.pick([(self.brute, self.horror), (self.horror, self.brute)])

        entrance, short_cut, stairhead = self.dig_level(self.top_level, *_ENTRANCE)
        self.rooms += [entrance, first(short_cut), self.rabble(stairhead)]
        landing, short_cut, end = self.dig_level(self.top_level + 1, stairhead.x, stairhead.y)
        self.rooms += [landing, second(short_cut)]
        goal = self.set_goal(end, errand)
        stairs = Passage(stairhead.key, landing.key, Way.STAIRS, obstacle=self.obstacle())
        return Dungeon(
            name=self.site_words("name"),
            introduction=self.site_words("introduction"),
            goal=goal,
            entrance=entrance.key,
            rooms=tuple(self.rooms),
            # The order in which exits are listed must not tell which is the short cut.
            passages=(*self.shuffled(self.passages), stairs),
            wanderers=(self.wanderers(entrance.level), self.wanderers(landing.level)),
            plot=(self.site_key, errand),
            days=rules.expedition_days,
            road_turns=rules.road_turns,
        )

    def least_used(self, keys: Iterable[str], used: Sequence[str]) -> str:
        uses = {key: used.count(key) for key in keys}
        return self.pick(key for key in uses if uses[key] == min(uses.values()))

    def fresh(self, keys: Iterable[str]) -> str:
        """One that this dungeon does not have yet, if any is left."""
        self.drawn.append(self.least_used(keys, self.drawn))
        return self.drawn[-1]

    def site_words(self, *path: str) -> Words:
        return names.expedition("sites", self.site_key, *path)

    def dig_level(self, level: int, x: int, y: int) -> list[Room]:
        """Stock the long way round, and give the way in, the short cut and the far end, bare."""
        cells = self.ring(x, y)
        ring = [self.dig(level, *cell) for cell in cells]
        for start, end in pairwise([*ring, ring[0]]):
            self.join(start, end)
        long_way = self.shuffled(ring[3:])
        held = self.content.rules.bands_a_detour
        self.rooms += [*map(self.rabble, long_way[:held]), *map(self.quiet, long_way[held:])]

        self.rooms.append(self.vault(self.dig_beside(self.pick(long_way), cells)))
        return ring[:3]

    def dig_beside(self, room: Room, taken: Container[tuple[int, int]]) -> Room:
        around = ((room.x + dx, room.y + dy) for dx, dy in STEPS)
        annexe = self.dig(room.level, *self.pick(cell for cell in around if cell not in taken))
        self.join(room, annexe)
        return annexe

    def ring(self, x: int, y: int) -> list[tuple[int, int]]:
        """The cells of a rectangle two rooms wide, in order round it from the given one."""
        length = 2 + self.pick(self.content.expedition.detours)
        cells = [(n, 0) for n in range(length)] + [(n, 1) for n in reversed(range(length))]
        cells = self.pick([cells, cells[::-1]])
        cells = self.pick([cells, [(down, across) for across, down in cells]])
        start = self.pick(range(len(cells)))
        cells = cells[start:] + cells[:start]
        return [(x + across - cells[0][0], y + down - cells[0][1]) for across, down in cells]

    def dig(self, level: int, x: int, y: int) -> Room:
        self.looks = self.looks or self.all_looks()
        name, description = self.looks.pop(0)
        return Room(f"room-{level}-{x}-{y}", name, x, y, level, description)

    def all_looks(self) -> list[tuple[Words, Words]]:
        """The site's own come first."""
        own = [
            (self.site_words("rooms", key, "name"), self.site_words("rooms", key, "description"))
            for key in self.shuffled(self.site.rooms)
        ]
        common = self.shuffled(self.content.delve.rooms)
        return own + [(names.room(key), names.room_description(key)) for key in common]

    def join(self, start: Room, end: Room) -> None:
        self.passages.append(Passage(start.key, end.key, self.pick(self.content.expedition.ways)))

    def band(self, kinds: Iterable[str], stock: Stock) -> Band:
        tables, level = self.content.expedition, self.hero_level
        for_class = Fraction(tables.class_percent[self.hero_class], 100)
        for_level = Fraction(tables.level_percent[:level][-1], 100)
        wanted = round((stock.lead + Fraction(level * stock.level_percent, 100)) * for_class)
        sizes = {key: self.content.monsters[key].full_hit_dice for key in kinds}
        nearest = min(abs(size - wanted) for size in sizes.values())
        kind = self.pick(key for key in sizes if abs(sizes[key] - wanted) <= nearest + stock.spread)
        count = round(self.total(stock.hit_dice) * for_class * for_level) // sizes[kind]
        return Band(kind, str(min(MOST_FOES, max(1, count))))

    def folk(self) -> list[str]:
        """They may bar the way to the goal, so none needs silver or magic to harm it."""
        return [key for key in self.site.folk if not self.content.monsters[key].harmed_only_by]

    def weak_band(self, stock: Stock) -> Band:
        """Of folk whom the Fray die can hurt, if the site has any."""
        monsters = self.content.monsters
        weak = [key for key in self.folk() if monsters[key].full_hit_dice <= self.hero_level]
        return self.band(weak or self.folk(), stock)

    def chief(self) -> Band:
        """Never of the smallest folk, however frail the hero, unless the site has no other."""
        sizes = {key: self.content.monsters[key].full_hit_dice for key in self.folk()}
        larger = [key for key in sizes if sizes[key] > min(sizes.values())]
        return self.band(larger or sizes, self.content.expedition.bands.chief)

    def wanderers(self, level: int) -> Wanderers:
        stock, kinds = self.content.expedition.bands.wanderers, self.content.rules.wandering_kinds
        return Wanderers(level, tuple(self.weak_band(stock) for _kind in range(kinds)))

    def gold(self, dice: str) -> int:
        return self.total(dice) * self.hero_level

    def coins(self, dice: str) -> Treasure:
        return Treasure(self.gold(dice), name=notes.PURSE)

    def riches(self, dice: str) -> Treasure:
        looks = names.expedition("riches", self.fresh(self.content.expedition.riches))
        return Treasure(self.gold(dice), name=looks)

    def quiet(self, room: Room) -> Room:
        trapped = self.percent(self.content.rules.quiet_trap_percent)
        return replace(room, trap=self.trap() if trapped else None)

    def rabble(self, room: Room) -> Room:
        tables = self.content.expedition
        return replace(
            room,
            bands=(self.weak_band(tables.bands.rabble),),
            hostile=self.percent(self.content.rules.hostile_rabble_percent),
            treasure=self.coins(tables.gold.purse),
        )

    def brute(self, room: Room) -> Room:
        tables = self.content.expedition
        band = self.band(tables.brutes, tables.bands.brute)
        sign = Sign(Omen.BRUTE, names.expedition("brutes", band.monster))
        hoard = self.coins(tables.gold.den)
        return replace(room, bands=(band,), barred=True, sign=sign, treasure=hoard)

    def horror(self, room: Room) -> Room:
        tables = self.content.expedition
        band = self.band(tables.horrors, tables.bands.horror)
        sign = Sign(Omen.DOOM, names.expedition("horrors", band.monster))
        hoard = self.coins(tables.gold.den)
        return replace(room, bands=(band,), hostile=True, sign=sign, treasure=hoard)

    def vault(self, room: Room) -> Room:
        """It has a snare or guards, and always something magical."""
        tables = self.content.expedition
        if self.percent(self.content.rules.snared_vault_percent):
            key = self.fresh(tables.snares)
            name = names.expedition("snares", key, "trap", "name")
            room = replace(room, trap=tables.snares[key].trap.called(name))
            sign = Sign(Omen.SNARED_RICHES, names.expedition("snares", key, "sign"))
        else:
            room = replace(self.rabble(room), hostile=True)
            sign = Sign(Omen.RICHES, names.expedition("glints", self.fresh(tables.glints)))
        hoard, magic = self.riches(tables.gold.vault), self.pick(self.content.delve.magic)
        hoard = replace(hoard, items=(magic,), looks=notes.with_magic(hoard.name))
        return replace(room, sign=sign, treasure=hoard)

    def set_goal(self, end: Room, key: str) -> Goal:
        """A chief holds the far end. A room to REACH lies behind it, so talk may be enough."""
        tables, aim = self.content.expedition, self.site.goals[key].aim
        prize = self.site_words("goals", key, "prize") if aim is Aim.FIND else None
        room = replace(
            end,
            bands=(self.chief(), self.weak_band(tables.bands.escort)),
            hostile=aim is not Aim.REACH,
            barred=aim is Aim.REACH,
            treasure=replace(self.riches(tables.gold.lair), finds=(prize,) if prize else ()),
        )
        if aim is Aim.REACH:
            self.rooms.append(room)
            room = self.dig_beside(end, [(r.x, r.y) for r in self.rooms if r.level == end.level])
        name, look = (
            self.site_words("goals", key, "lair", part) for part in ("name", "description")
        )
        self.rooms.append(replace(room, name=name, description=look))
        story = self.site_words("goals", key, "text")
        if prize:
            text = notes.story_to_fetch(story, prize, name, room.level)
        else:
            text = notes.story_to_go(story, name, room.level)
        return Goal(aim, text, room.key, prize, self.gold(tables.gold.reward))
