"""Everything that a game's events have established."""

from enum import StrEnum
from typing import ClassVar

from msgspec import field
from msgspec.structs import replace

from lonehand import engine
from lonehand.engine import Deck, Part, Shape, Square, Words
from lonehand.rulesets.heroquest.content import Content
from lonehand.rulesets.heroquest.content.cards import Element
from lonehand.rulesets.heroquest.setup import Options, Villain
from lonehand.rulesets.heroquest.state.chart import Chart, Rows, Terrain, filled
from lonehand.rulesets.heroquest.state.pieces import (
    Effect,
    FallenGear,
    Monster,
    Objective,
    ObjectiveKind,
    Trap,
)
from lonehand.rulesets.heroquest.state.quest_pieces import Burden, Note, Tile, Ward


class Standing(StrEnum):
    """Whether a hero is ON_BOARD, has LEFT the dungeon alive, or is DEAD."""

    ON_BOARD = "ON_BOARD"
    LEFT = "LEFT"
    DEAD = "DEAD"


class FollowUp(StrEnum):
    """What may still follow a turn's action: an ATTACK (Heroic Brew), the SAME_WEAPON against
    another of its foes (Orc's Bane), or a second SPELL (Wand of Magic)."""

    ATTACK = "ATTACK"
    SAME_WEAPON = "SAME_WEAPON"
    SPELL = "SPELL"


class Captive(Part):
    """What a freed prisoner has in place of a hero's card."""

    escort: str
    """The hero who found them, and whose player moves them."""
    body: int
    defend: int
    move_dice: int


class Stowed(Part):
    """What a hero has to get back, in a quest that starts without gear."""

    items: tuple[str, ...]
    spells: tuple[str, ...]


class Hero(Part, omit_defaults=True):
    """A hero, or a prisoner who has joined the party."""

    key: str
    name: Words
    square: Square
    """Where the hero is, or last was."""
    body: int
    mind: int
    """Before any item adds to it."""
    gold: int
    items: tuple[str, ...]
    elements: tuple[Element, ...]
    spells: tuple[str, ...]
    standing: Standing = Standing.ON_BOARD
    effects: tuple[Effect, ...] = ()
    wielded: str = ""
    """The weapon of the last attack, which decides whether a hand is free for a shield."""
    looted: tuple[str, ...] = ()
    """The rooms, furniture and pits that this hero has searched for treasure."""
    ring_named: bool = False
    in_rock: bool = False
    """Whether they were lost in solid rock, from which no elixir brings them back."""
    captive: Captive | None = None
    stowed: Stowed | None = None


Figure = Hero | Monster


class Turn(Part):
    """A hero's turn."""

    hero: str
    moves: int | None = None
    """What is left of the movement roll, once it has been made."""
    moved: bool = False
    acted: bool = False
    moved_first: bool = False
    spells: tuple[str, ...] = ()
    follow_up: FollowUp | None = None
    over: bool = False

    def act(self, follow_up: FollowUp | None = None) -> None:
        self.acted, self.moved_first, self.follow_up = True, self.moved, follow_up


class _Step(Shape, frozen=True, tag=True):
    """Something that must happen before play returns to a hero's turn."""

    figure: str


class Activation(_Step, frozen=True):
    """A monster, or a hero under Command, is yet to take its part in Zargon's turn."""


class Withdrawal(_Step, frozen=True):
    """A monster that has attacked, or cast a spell, is yet to make its move."""


class ClockRoll(_Step, frozen=True):
    """The Dread Clock is yet to be rolled. It concerns no figure."""


class Defence(_Step, frozen=True):
    """A hero must defend. It is a decision if they have a Potion of Defense."""

    attacker: str
    skulls: int


class LastBreath(_Step, frozen=True):
    """A hero is at 0 Body. It is a decision if they can heal themselves."""


class Leap(_Step, frozen=True):
    """A block is falling on a hero. It is a decision if they have two ways to go."""

    squares: tuple[Square, ...]
    damage: int


Pending = Activation | Withdrawal | ClockRoll | Defence | LastBreath | Leap


class Secrets(Part, omit_defaults=True):
    quest: bytes = b""
    """A written quest, encoded: it is decoded once a process, and not once an action."""
    traps: list[Trap] = field(default_factory=list)
    trapped_rooms: list[str] = field(default_factory=list)
    quiet_rooms: list[str] = field(default_factory=list)
    villain: Villain | None = None
    spells: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """The Dread spells that each monster has left."""
    refuges: dict[str, Square] = field(default_factory=dict)
    """Where the Escape spell takes each monster."""
    escaped: list[Monster] = field(default_factory=list)
    notes_found: list[int] = field(default_factory=list)
    spent: tuple[int, ...] = ()
    """The triggers that have had their one cue, by their places in the quest."""
    fired: tuple[int, ...] = ()
    """Those that have had their effects."""
    tripped: dict[int, tuple[str, ...]] = field(default_factory=dict)
    """For a trigger that waits for a step, a trap or a teleport, the heroes who gave the cue."""
    woken: tuple[str, ...] = ()
    groups: dict[str, str] = field(default_factory=dict)
    """The hidden label of each monster that has one."""
    unlocked: tuple[str, ...] = ()
    rubble: tuple[Square, ...] = ()
    """What fell where nobody could see it."""
    gear_stowed: bool = False


class State(engine.State, omit_defaults=True):
    content: ClassVar[Content]

    title: Words = ""
    options: Options = Options()
    objective: Objective = Objective(ObjectiveKind.SECURE_ROOM, "")
    shopping: bool = False
    next_quest: str | None = None
    import_summary: tuple[Words, ...] = ()
    notes: tuple[Note, ...] = ()
    """Those read so far that are to be applied by hand or have a spoiler."""
    goal_parts: tuple[Objective, ...] = ()
    tiles: tuple[Tile, ...] = ()
    burdens: tuple[Burden, ...] = ()
    wards: tuple[Ward, ...] = ()
    bounties: dict[str, int] = field(default_factory=dict)
    gear_room: str | None = None

    chart: Chart = field(default_factory=Chart)
    starts: tuple[Square, ...] = ()
    rooms: list[str] = field(default_factory=list)
    """Those that have been seen, in order."""
    entered: list[str] = field(default_factory=list)
    """The areas that a hero has set foot in."""
    searched: Rows = filled("0")
    traps: list[Trap] = field(default_factory=list)
    fallen_gear: list[FallenGear] = field(default_factory=list)
    deck: Deck[str] = field(default_factory=Deck)

    heroes: dict[str, Hero] = field(default_factory=dict)
    """In order of play."""
    monsters: dict[str, Monster] = field(default_factory=dict)
    """In order of figure number."""
    monsters_placed: int = 0

    round: int = 0
    turn: Turn = field(default_factory=lambda: Turn("", over=True))
    """The turn in progress. During Zargon's, it has no hero."""
    pending: list[Pending] = field(default_factory=list)
    """A stack: the last is next."""
    clock_marks: int = 0
    last_searcher: str | None = None

    secrets: Secrets = field(default_factory=Secrets)

    @property
    def party(self) -> list[Hero]:
        """The heroes on the board, and any prisoners with them."""
        return [hero for hero in self.heroes.values() if hero.standing is Standing.ON_BOARD]

    @property
    def survivors(self) -> list[Hero]:
        """The heroes who live, prisoners aside."""
        heroes = self.heroes.values()
        return [hero for hero in heroes if hero.standing is not Standing.DEAD and not hero.captive]

    @property
    def figures(self) -> list[Figure]:
        return [*self.party, *self.monsters.values()]

    @property
    def occupied(self) -> set[Square]:
        return {figure.square for figure in self.figures}

    @property
    def terrain(self) -> Terrain:
        return self.chart.terrain

    @property
    def next_step(self) -> Pending | None:
        return self.pending[-1] if self.pending else None

    def figure(self, key: str) -> Figure:
        return self.heroes.get(key) or self.monsters[key]

    def seat_of(self, key: str) -> str:
        """The hero whose player decides and rolls for a member of the party."""
        hero = self.heroes.get(key)
        return hero.captive.escort if hero and hero.captive else key

    def burden_of(self, key: str) -> Burden | None:
        return next((b for b in self.burdens if b.carrier == key), None) if self.burdens else None

    def trap_at(self, square: Square) -> Trap | None:
        """The known trap on a square."""
        for trap in self.traps:
            if trap.square == square:
                return trap
        return None

    def pit_at(self, square: Square) -> Trap | None:
        trap = self.trap_at(square)
        return trap if trap and trap.sprung else None

    # The rest is for events to call.

    def change(self, key: str, **values: object) -> None:
        """Set fields that heroes and monsters both have."""
        if key in self.monsters:
            self.monsters[key] = replace(self.monsters[key], **values)
        else:
            for name, value in values.items():
                setattr(self.heroes[key], name, value)

    def lift(self, key: str, effect: Effect) -> None:
        self.change(key, effects=tuple(e for e in self.figure(key).effects if e is not effect))

    def settle(self, key: str, kind: type[_Step] = _Step) -> None:
        """Drop a figure's pending steps of one kind, or of every kind."""
        self.pending = [s for s in self.pending if s.figure != key or not isinstance(s, kind)]

    def release(self, key: str) -> None:
        """End any hug that a figure is in."""
        for holder in list(self.monsters.values()):
            if holder.hugging and key in (holder.key, holder.hugging):
                self.lift(holder.hugging, Effect.HUGGED)
                self.change(holder.key, hugging=None)

    def take_off(self, key: str, standing: Standing = Standing.DEAD) -> None:
        self.settle(key)
        self.release(key)
        if key in self.monsters:
            del self.monsters[key]
        else:
            self.change(key, standing=standing, effects=())


def without(things: tuple[str, ...], thing: str) -> tuple[str, ...]:
    """A hero's items or spells, less one copy of one."""
    at = things.index(thing)
    return things[:at] + things[at + 1 :]
