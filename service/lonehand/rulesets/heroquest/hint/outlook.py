"""What the advisor knows: the view, the choices, and how far things are."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from heapq import heappop, heappush

from msgspec.structs import replace

from lonehand.engine import Action, Choice, Hint, Square
from lonehand.rulesets.heroquest.content import Content
from lonehand.rulesets.heroquest.content.tables import TrapKind
from lonehand.rulesets.heroquest.rules.paths import Steps, spread
from lonehand.rulesets.heroquest.state.chart import Chart
from lonehand.rulesets.heroquest.state.pieces import Monster
from lonehand.rulesets.heroquest.view import View

Costs = dict[Square, int]

PATIENCE = 4
"""A hero who is waiting for the others goes on regardless, once in so many rounds.
With no Dread Clock they wait three times as long."""

_TRAP_COSTS = {TrapKind.PIT: 8, TrapKind.SPEAR: 6, TrapKind.FALLING_BLOCK: 40, TrapKind.CHEST: 0}
"""The detour that each is worth."""
_MONSTER_COST = 12


class Outlook:
    def __init__(self, content: Content, view: View, choices: Sequence[Choice]) -> None:
        self.content = content
        self.view = view
        self.chart = Chart(view.seen, view.doors, view.furniture, view.stairs, view.exit_squares)
        self.squares = {hero.key: hero.square for hero in view.heroes if hero.square}
        self.heroes = {hero.key: hero for hero in view.heroes}
        self.monsters = {monster.key: monster for monster in view.monsters}
        self.held = {monster.square for monster in view.monsters}
        self.traps = {trap.square: trap for trap in view.known_traps}
        self._choices: dict[type[Action], list[Choice]] = {}
        for choice in choices:
            self._choices.setdefault(type(choice.action), []).append(choice)

    def offered(self, kind: type[Action]) -> list[Choice]:
        return self._choices.get(kind, [])

    def first(self, kind: type[Action], reason: str, target: str | None = None) -> Hint | None:
        """The first choice of a kind, if there is one with this target."""
        fitting = (choice for choice in self.offered(kind) if target in (None, choice.target))
        return next((Hint(choice.key, reason) for choice in fitting), None)

    @property
    def out_of_patience(self) -> bool:
        return self.view.round % (PATIENCE * (3 if self.view.dread_clock is None else 1)) == 0

    @cached_property
    def steps(self) -> Steps:
        """The ways between seen squares, once every door is opened."""
        doors = tuple(replace(door, open=True) for door in self.chart.doors)
        return replace(self.chart, doors=doors).terrain

    @cached_property
    def homeward(self) -> set[Square]:
        """The squares from which there is a way out."""
        return {square for square, _steps in spread(self.steps, self.chart.ways_out)}

    def posts(self, hero: str, monsters: Iterable[Monster]) -> set[Square]:
        """The squares from which a hero could attack some monsters, and that no one else is on."""
        taken = self.held | {square for key, square in self.squares.items() if key != hero}
        beside = {square for monster in monsters for square in self.chart.terrain[monster.square]}
        return beside - taken - set(self.traps)

    def toll(self, square: Square) -> int:
        trap = self.traps.get(square)
        return (_TRAP_COSTS[trap.kind] if trap else 0) + _MONSTER_COST * (square in self.held)

    def outward(self, origins: Iterable[Square]) -> Iterator[tuple[Square, int]]:
        """Squares by the cost of walking from them to the nearest origin, tolls included."""
        done: set[Square] = set()
        queue = sorted((0, square) for square in origins)
        while queue:
            cost, here = heappop(queue)
            if here not in done:
                done.add(here)
                yield here, cost
                cost += 1 + self.toll(here)
                for there in self.steps[here]:
                    if there not in done:
                        heappush(queue, (cost, there))

    def costs(self, origins: Iterable[Square], until: Square) -> Costs:
        """The costs of all squares that are no dearer than one."""
        costs: Costs = {}
        for square, cost in self.outward(origins):
            costs[square] = cost
            if square == until:
                break
        return costs
