"""The secret rolls that both kinds of rolled dungeon are stocked with."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypeVar

from lonehand.engine import D100, Roller
from lonehand.rulesets.solo_heroes.content import Content
from lonehand.rulesets.solo_heroes.content.dungeon import Obstacle, Trap
from lonehand.rulesets.solo_heroes.content.notation import parse_dice
from lonehand.rulesets.solo_heroes.rules.damage import roll_total
from lonehand.rulesets.solo_heroes.rules.streams import DUNGEON
from lonehand.rulesets.solo_heroes.words import names, purposes

T = TypeVar("T")

STEPS = ((0, -1), (1, 0), (0, 1), (-1, 0))


@dataclass
class Stocker:
    content: Content
    roller: Roller
    hero_level: int

    @property
    def top_level(self) -> int:
        """The goal is one level down, so it is never deeper than the hero's level + 1."""
        return (self.hero_level + 1) // 2

    def pick(self, options: Iterable[T]) -> T:
        return self.roller.pick(list(options), DUNGEON)

    def shuffled(self, things: Iterable[T]) -> list[T]:
        left = list(things)
        return [left.pop(self.pick(range(count))) for count in range(len(left), 0, -1)]

    def d100(self) -> int:
        return self.roller.roll(D100, purposes.STOCKING, DUNGEON)

    def percent(self, chance: int) -> bool:
        return self.d100() <= chance

    def total(self, dice: str) -> int:
        return max(0, roll_total(self.roller, parse_dice(dice), purposes.STOCKING, DUNGEON))

    def obstacle(self) -> Obstacle:
        key, obstacle = self.pick(self.content.delve.obstacles.items())
        return obstacle.called(names.obstacle(key))

    def trap(self) -> Trap:
        key, trap = self.pick(self.content.delve.traps.items())
        return trap.called(names.trap(key))
