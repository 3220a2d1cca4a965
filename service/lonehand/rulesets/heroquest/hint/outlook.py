"""What the advisor knows: the view, the choices, and how far things are."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import takewhile

from lonehand.engine import Action, Choice, Hint, Square
from lonehand.rulesets.heroquest.actions import EndTurn, Move
from lonehand.rulesets.heroquest.content import Content
from lonehand.rulesets.heroquest.content.board import ROOM_AT, ROOMS
from lonehand.rulesets.heroquest.content.tables import TrapKind
from lonehand.rulesets.heroquest.hint.threats import EARSHOT, shunned, watched_squares
from lonehand.rulesets.heroquest.rules.paths import OUT_OF_REACH, spread
from lonehand.rulesets.heroquest.rules.travel import HAZARD_TOLL
from lonehand.rulesets.heroquest.rules.travel_routes import outward, with_doors_open
from lonehand.rulesets.heroquest.state import Standing
from lonehand.rulesets.heroquest.state.chart import Chart
from lonehand.rulesets.heroquest.state.pieces import (
    Effect,
    Furniture,
    Monster,
    Objective,
    ObjectiveKind,
)
from lonehand.rulesets.heroquest.state.quest_pieces import TileKind
from lonehand.rulesets.heroquest.view import HeroSheet, HeroTurn, View

PATIENCE = 4
"""A hero who is waiting for something goes on regardless, once in so many rounds.
With no Dread Clock they wait three times as long."""
LAST_RESORT = 24
"""Once in so many rounds, a hero does even what is rash, so that no wait is endless."""
LOW_BODY = 2
"""With this much or less, one blow could be a hero's last."""
SPARE_BODY = 2
"""What it is worth to hold a potion or spell that heals at 0 Body."""

_TRAP_TOLLS = {TrapKind.PIT: 8, TrapKind.SPEAR: 6, TrapKind.FALLING_BLOCK: 40, TrapKind.CHEST: 0}
"""The detour that each is worth."""
_MONSTER_TOLL = 12
_WATCHED_TOLL = 2
_ARMS_LENGTH = 2


def effect_of(spell: str) -> Effect | None:
    """What a spell leaves on a figure, if anything."""
    try:
        return Effect.of(spell)
    except ValueError:
        return None


def _chart(view: View, statues: list[Monster]) -> Chart:
    """A monster that will neither move nor fall is as good as furniture."""
    fixed = (Furniture(m.key, m.card, m.square.x, m.square.y, 1, 1) for m in statues)
    ways_out, shut = (view.stairs, view.exit_squares), (view.locked_doors, view.teleport_doors)
    return Chart(view.seen, view.doors, (*view.furniture, *fixed), *ways_out, *shut)


class Outlook:
    def __init__(self, content: Content, view: View, choices: Sequence[Choice]) -> None:
        self.content = content
        self.view = view
        self.party = [hero for hero in view.heroes if hero.square]
        self.squares = {hero.key: hero.square for hero in view.heroes if hero.square}
        self.heroes = {hero.key: hero for hero in view.heroes}
        self.monsters = {monster.key: monster for monster in view.monsters}
        self.held = {monster.square for monster in view.monsters}
        self.traps = {trap.square: trap for trap in view.known_traps}
        self.teleports = {t.square: t for t in view.tiles if t.kind is TileKind.TELEPORT}
        self.beatable = [m for m in view.monsters if self._can_be_beaten(m)]
        unbeatable = [m for m in view.monsters if m not in self.beatable]
        self.stalkers = [m for m in unbeatable if m.stats.move and Effect.DORMANT not in m.effects]
        """The monsters that nobody can harm, and that must be kept away from."""
        self.chart = _chart(view, [m for m in unbeatable if m not in self.stalkers])
        self.steps = with_doors_open(self.chart)
        self.shunned = shunned(content, view)
        self.watched = watched_squares(self.chart, self.shunned) if self.shunned else frozenset()
        self.shunned_floor = {s for m in self.shunned for s in ROOMS[ROOM_AT[m.square]]}
        self.tolls = dict.fromkeys(self.watched, _WATCHED_TOLL)
        self.tolls |= {t.square: HAZARD_TOLL for t in view.tiles if t.kind is TileKind.HAZARD}
        self.tolls |= {square: _TRAP_TOLLS[trap.kind] for square, trap in self.traps.items()}
        self.tolls |= dict.fromkeys(self.held, _MONSTER_TOLL)
        self.tolls |= {monster.square: OUT_OF_REACH for monster in self.stalkers}
        self.tolls |= dict.fromkeys(self.shunned_floor, OUT_OF_REACH)
        self._choices: dict[type[Action], list[Choice]] = {}
        self.teleport_moves: list[Choice] = []
        """These are kept apart from the other moves, so that none is made by accident."""
        for choice in choices:
            if (
                choice.path
                and choice.path[-1] in self.teleports
                and isinstance(choice.action, Move)
            ):
                self.teleport_moves.append(choice)
            else:
                self._choices.setdefault(type(choice.action), []).append(choice)

    def _can_be_beaten(self, monster: Monster) -> bool:
        if Effect.DORMANT in monster.effects:
            return False
        wards = [ward for ward in self.view.wards if ward.monster == monster.key and ward.harmed_by]
        return not wards or any(self.can_harm(hero, monster) for hero in self.party)

    def can_harm(self, hero: HeroSheet, monster: Monster) -> bool:
        """By hand, now or once it has stirred."""
        banes = [b for w in self.view.wards if w.monster == monster.key for b in w.harmed_by]
        usable = (item for item in hero.items if hero.key in self.content.items[item].users)
        return not banes or any(item in banes for item in usable)

    def wasted_weapons(self, hero: HeroSheet) -> dict[str, list[Square]]:
        """The artifact weapons that a hero cannot use, each with where those stand who can."""
        cards = (self.content.items[item] for item in hero.items)
        wasted = (c for c in cards if c.artifact and c.attack and hero.key not in c.users)
        return {c.key: [s for key, s in self.squares.items() if key in c.users] for c in wasted}

    def wants(self, *kinds: ObjectiveKind) -> bool:
        """Whether a part of the goal that is of some kinds has yet to be met."""
        return any(goal.kind in kinds for goal in self.goals)

    @cached_property
    def goals(self) -> list[Objective]:
        """What is left to do before leaving."""
        whole = self.view.objective
        return (
            [] if whole.time_to_leave else [g for g in self.view.goal_parts or [whole] if not g.met]
        )

    @property
    def lost_cause(self) -> bool:
        dead = (hero for hero in self.view.heroes if hero.standing is Standing.DEAD)
        return self.wants(ObjectiveKind.RESCUE) and any(hero.escort for hero in dead)

    @property
    def turn(self) -> HeroTurn:
        assert self.view.hero_turn
        return self.view.hero_turn

    @property
    def hero(self) -> HeroSheet:
        """The hero in turn."""
        return self.heroes[self.turn.hero]

    @property
    def here(self) -> Square:
        return self.squares[self.turn.hero]

    def offered(self, kind: type[Action]) -> list[Choice]:
        return self._choices.get(kind, [])

    def first(self, kind: type[Action], reason: str, target: str | None = None) -> Hint | None:
        """The first choice of a kind, if there is one with this target."""
        fitting = (choice for choice in self.offered(kind) if target in (None, choice.target))
        return next((Hint(choice.key, reason) for choice in fitting), None)

    def end_turn(self, reason: str) -> Hint:
        return Hint(self.offered(EndTurn)[0].key, reason)

    def stamina(self, hero: HeroSheet) -> int:
        potion = not self.content.healing_potions.isdisjoint(hero.items)
        spell = any(self.content.spells[spell].heals for spell in hero.spells)
        return hero.body + SPARE_BODY * (potion or spell)

    @cached_property
    def fighters(self) -> list[HeroSheet]:
        """The heroes who are fit to stand in front. One attack die will do only if none has two."""
        least = max(1, min(2, max(hero.attack for hero in self.party)))
        return [h for h in self.party if h.attack >= least and self.stamina(h) > LOW_BODY]

    @cached_property
    def champion(self) -> HeroSheet:
        return max(self.fighters or self.party, key=lambda hero: hero.attack * self.stamina(hero))

    @property
    def strength(self) -> int:
        return sum(map(self.stamina, self.fighters))

    @property
    def long_haul(self) -> bool:
        """Emptying the treasure deck takes so many fights that even an easy one needs care."""
        return self.view.objective.kind is ObjectiveKind.EMPTY_DECK

    @property
    def unhurried(self) -> bool:
        return self.view.dread_clock is None

    @property
    def out_of_patience(self) -> bool:
        return self.view.round % (PATIENCE * (3 if self.unhurried else 1)) == 0

    @property
    def at_wits_end(self) -> bool:
        return self.view.round % LAST_RESORT == 0

    @property
    def must_force_a_fight(self) -> bool:
        """Or both sides could keep their distance for ever."""
        return self.out_of_patience and (self.hero is self.champion or self.at_wits_end)

    @cached_property
    def menaced(self) -> dict[Square, int]:
        """The squares close to a monster that nobody can harm, each with its steps from one."""
        walk = spread(self.chart.terrain, (monster.square for monster in self.stalkers))
        return dict(takewhile(lambda step: step[1] <= _ARMS_LENGTH, walk))

    @cached_property
    def homeward(self) -> set[Square]:
        """The squares from which there is a way out."""
        return {square for square, _steps in spread(self.steps, self.chart.ways_out)}

    @cached_property
    def foes(self) -> list[Monster]:
        """The monsters that are in a fight with the party, nearest first."""
        at = {m.square: m for m in self.beatable if m not in self.shunned}
        walk = self.on_foot(self.squares.values()) if at else ()
        return [at[s] for s, _far in takewhile(lambda step: step[1] <= EARSHOT, walk) if s in at]

    @cached_property
    def under_attack(self) -> bool:
        return any(Effect.LURKING not in foe.effects for foe in self.foes)

    @property
    def stalking(self) -> bool:
        """Lurking monsters can be taken at leisure. The champion starts a turn beside one, and so
        can strike and then make way for the next hero."""
        return bool(self.foes) and not self.under_attack and not self.must_force_a_fight

    def on_foot(self, origins: Iterable[Square]) -> Iterator[tuple[Square, int]]:
        """Squares by their steps from the nearest origin, with no door to open or trap to cross."""
        origins = set(origins)
        tolls = dict.fromkeys(self.traps.keys() - origins, OUT_OF_REACH)
        walk = outward(self.chart.terrain, origins, tolls)
        return takewhile(lambda step: step[1] < OUT_OF_REACH, walk)

    def outward(self, origins: Iterable[Square]) -> Iterator[tuple[Square, int]]:
        """Squares by the cost of walking from them to the nearest origin, tolls included."""
        return outward(self.steps, origins, self.tolls)
