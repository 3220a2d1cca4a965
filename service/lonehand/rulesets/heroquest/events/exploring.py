"""Moving, looking, searching and traps. Events named Placed say what to put on a real board."""

from collections.abc import Container, Iterable

from msgspec.structs import replace

from lonehand.engine import Event, Square, counted, listed
from lonehand.rulesets.heroquest.content.board import ROOM_AT, ROOMS, area_name, squares_of
from lonehand.rulesets.heroquest.content.cards import FURNITURE
from lonehand.rulesets.heroquest.state.chart import BLOCKED, marked
from lonehand.rulesets.heroquest.words import name_of, place, subject
from lonehand.rulesets.heroquest.state.pieces import Door, Furniture, Monster, Trap
from lonehand.rulesets.heroquest.state import Leap, State
from lonehand.rulesets.heroquest.rules.tables import RoomKind

FOR_TRAPS, FOR_SECRET_DOORS = 1, 2
"""The bits of a square's digit in `searched`."""


class MovementRolled(Event, frozen=True):
    """A hero rolled for movement."""

    hero: str
    """The hero."""
    total: int
    """The squares that they may move."""

    def apply(self, state: State) -> None:
        state.turn.moves = self.total

    def text(self) -> str:
        return f"{subject(self.hero)} may move {counted(self.total, 'square')}."


class HeroMoved(Event, frozen=True):
    """A hero walked, or jumped a trap."""

    hero: str
    """The hero."""
    path: tuple[Square, ...]
    """The squares passed, the destination last."""
    moves_left: int
    """What is left of the movement roll."""
    jumped: bool = False
    """Whether the path's first square was jumped."""

    def apply(self, state: State) -> None:
        state.heroes[self.hero].square = self.path[-1]
        state.turn.moves, state.turn.moved, state.turn.follow_up = self.moves_left, True, None

    def text(self) -> str:
        how = "jumps" if self.jumped else f"moves {counted(len(self.path), 'square')}"
        return f"{subject(self.hero)} {how} to {place(self.path[-1])}."


class HeroTransported(Event, frozen=True):
    """The Ring of Return took a hero back to the start."""

    hero: str
    """The hero."""
    square: Square
    """Where they are now."""

    def apply(self, state: State) -> None:
        state.release(self.hero)
        state.heroes[self.hero].square = self.square

    def text(self) -> str:
        return f"{subject(self.hero)} is carried back to {place(self.square)}."


class DoorOpened(Event, frozen=True):
    """A hero, or their Genie, opened a door."""

    hero: str
    """The hero."""
    door: str
    """The door."""

    def apply(self, state: State) -> None:
        doors = (replace(d, open=True) if d.key == self.door else d for d in state.chart.doors)
        state.chart = replace(state.chart, doors=tuple(doors))

    def text(self) -> str:
        return f"{subject(self.hero)} opens a door."


def _show(state: State, squares: Iterable[Square], blocked: Container[Square]) -> None:
    symbols = ((s, BLOCKED if s in blocked else ROOM_AT.get(s, ".")) for s in squares)
    state.chart = replace(state.chart, seen=marked(state.chart.seen, symbols))


def _rubble(blocked: tuple[Square, ...]) -> str:
    return f" Blocked: {listed(map(place, blocked))}." if blocked else ""


class RoomRevealed(Event, frozen=True):
    """A room came into view. The events after this one place what is in it."""

    room: str
    """The room."""
    blocked_squares: tuple[Square, ...] = ()
    """Its squares that are blocked."""

    def apply(self, state: State) -> None:
        state.rooms.append(self.room)
        _show(state, ROOMS[self.room], self.blocked_squares)

    def text(self) -> str:
        return f"Room {self.room} is revealed.{_rubble(self.blocked_squares)}"


class CorridorRevealed(Event, frozen=True):
    """Corridor squares came into view."""

    corridor_squares: tuple[Square, ...]
    """The squares."""
    blocked_squares: tuple[Square, ...] = ()
    """Those of them that are blocked."""

    def apply(self, state: State) -> None:
        _show(state, self.corridor_squares, self.blocked_squares)

    def text(self) -> str:
        squares = counted(len(self.corridor_squares), "more square")
        return f"The heroes see {squares} of corridor.{_rubble(self.blocked_squares)}"


class AreaEntered(Event, frozen=True):
    """A hero was the first to set foot in a room or corridor."""

    hero: str
    """The hero."""
    board_area: str
    """The room's or corridor's key."""

    def apply(self, state: State) -> None:
        state.entered.append(self.board_area)

    def text(self) -> str:
        return f"{subject(self.hero)} is first into {area_name(self.board_area)}."


class RoomRolled(Event, frozen=True):
    """A room was rolled on the Room Table."""

    room: str
    """The room."""
    room_kind: RoomKind
    """The result. A TRAPPED or QUIET room is given as EMPTY, and all three with no dice."""

    def text(self) -> str:
        looks = {
            RoomKind.DREAD_LAIR: "is a Dread lair",
            RoomKind.GUARDED: "is guarded",
            RoomKind.STOREROOM: "is a storeroom",
            RoomKind.PATROL: "is on a patrol's round",
            RoomKind.THRONE_ROOM: "is a throne room",
        }
        return f"Room {self.room} {looks.get(self.room_kind, 'looks empty')}."


class WayOutPlaced(Event, frozen=True):
    """The stairs, or another way out, came into view."""

    exit_squares: tuple[Square, ...]
    """The squares from which a hero can leave."""
    stairway: bool
    """Whether they are the stairs."""

    def apply(self, state: State) -> None:
        if self.stairway:
            state.chart = replace(state.chart, stairs=state.chart.stairs + self.exit_squares)
        else:
            state.chart = replace(state.chart, exits=state.chart.exits + self.exit_squares)

    def text(self) -> str:
        what = "the stairs" if self.stairway else "a way out"
        return f"Place {what} on {listed(map(place, self.exit_squares))}."


class DoorsPlaced(Event, frozen=True):
    """Closed doors came into view, or were found."""

    placed_doors: tuple[Door, ...]
    """The doors. There are none if the search or the door table gave none."""

    def apply(self, state: State) -> None:
        state.chart = replace(state.chart, doors=state.chart.doors + self.placed_doors)

    def text(self) -> str:
        doors = [
            f"a {'secret ' * door.secret}door between {place(door.first)} and {place(door.second)}"
            for door in self.placed_doors
        ]
        return f"Place {'; '.join(doors)}." if doors else "There is no new door."


class FurniturePlaced(Event, frozen=True):
    """Furniture came into view."""

    placed_furniture: tuple[Furniture, ...]
    """The pieces."""

    def apply(self, state: State) -> None:
        state.chart = replace(state.chart, furniture=state.chart.furniture + self.placed_furniture)

    def text(self) -> str:
        pieces = (
            f"the {FURNITURE[piece.card].name} on "
            + " to ".join(map(place, dict.fromkeys((piece.squares[0], piece.squares[-1]))))
            for piece in self.placed_furniture
        )
        return f"Place {listed(pieces)}."


class MonstersPlaced(Event, frozen=True):
    """Monsters came into view, wandered in or were summoned."""

    placed_monsters: tuple[Monster, ...]
    """The monsters. There are none if a corridor's die gave none."""
    wandering: bool = False
    """Whether it is a wandering monster."""

    def apply(self, state: State) -> None:
        state.monsters |= {monster.key: monster for monster in self.placed_monsters}
        state.monsters_placed += len(self.placed_monsters)
        state.secrets.escaped = [m for m in state.secrets.escaped if m.key not in state.monsters]

    def text(self) -> str:
        if not self.placed_monsters:
            return "There is no monster."
        monsters = listed(f"{m.name} on {place(m.square)}" for m in self.placed_monsters)
        return f"{'A monster wanders in. ' * self.wandering}Place {monsters}."


class _Search(Event, frozen=True):
    hero: str
    """Who searched."""
    board_areas: tuple[str, ...]
    """The rooms or corridors, as far as they had been seen. There are none for a hero in a pit."""

    def mark(self, state: State, bit: int) -> None:
        seen = filter(state.chart.shows, squares_of(self.board_areas))
        squares = list(seen) or [state.heroes[self.hero].square]
        digits = ((s, str(int(state.searched[s.y][s.x]) | bit)) for s in squares)
        state.searched, state.last_searcher = marked(state.searched, digits), self.hero
        state.turn.act()

    def words(self, sought: str) -> str:
        where = listed(map(area_name, self.board_areas)) if self.board_areas else "the pit"
        return f"{subject(self.hero)} searches {where} for {sought}."


class SearchedForTraps(_Search, frozen=True):
    """A hero searched for traps. Any that were found follow."""

    def apply(self, state: State) -> None:
        self.mark(state, FOR_TRAPS)

    def text(self) -> str:
        return self.words("traps")


class SearchedForSecretDoors(_Search, frozen=True):
    """A hero searched for secret doors. Any that were found follow."""

    def apply(self, state: State) -> None:
        self.mark(state, FOR_SECRET_DOORS)

    def text(self) -> str:
        return self.words("secret doors")


def _clear_trap(state: State, square: Square) -> None:
    state.traps = [trap for trap in state.traps if trap.square != square]
    state.secrets.traps = [trap for trap in state.secrets.traps if trap.square != square]


class TrapsPlaced(Event, frozen=True):
    """Armed traps were found."""

    placed_traps: tuple[Trap, ...]
    """The traps. There are none if the search or the trap table gave none."""

    def apply(self, state: State) -> None:
        for trap in self.placed_traps:
            _clear_trap(state, trap.square)
            state.traps.append(trap)

    def text(self) -> str:
        traps = (f"a {trap.kind.label} on {place(trap.square)}" for trap in self.placed_traps)
        return f"Mark {listed(traps)}." if self.placed_traps else "There is no trap."


class TrapSprung(Event, frozen=True):
    """A hero set off a trap, or fell into an open pit."""

    hero: str
    """The hero."""
    sprung_trap: Trap
    """The trap. It stays on the board if it is now `sprung`."""
    damage: int
    """The Body that it will take."""
    dodge_squares: tuple[Square, ...] = ()
    """Where the hero can go from under a falling block."""

    def apply(self, state: State) -> None:
        _clear_trap(state, self.sprung_trap.square)
        if self.sprung_trap.sprung:
            state.traps.append(self.sprung_trap)
        if self.dodge_squares:
            state.pending.append(Leap(self.hero, self.dodge_squares, self.damage))

    def text(self) -> str:
        trap = self.sprung_trap
        what = "falls into a pit" if trap.sprung else f"springs a {trap.kind.label}"
        unhurt = "" if self.damage else ", and is unhurt"
        return f"{subject(self.hero)} {what} at {place(trap.square)}{unhurt}."


class BlockFell(Event, frozen=True):
    """A hero got out from under a falling block, which fills its square for good."""

    hero: str
    """The hero."""
    square: Square
    """Where they are now."""
    blocked_squares: tuple[Square, ...]
    """The square that is now blocked."""

    def apply(self, state: State) -> None:
        state.settle(self.hero, Leap)
        state.heroes[self.hero].square = self.square
        _show(state, self.blocked_squares, self.blocked_squares)

    def text(self) -> str:
        return f"{subject(self.hero)} dives to {place(self.square)}.{_rubble(self.blocked_squares)}"


class DisarmTried(Event, frozen=True):
    """A hero tried to disarm a trap. If they failed, it springs next."""

    hero: str
    """The hero."""
    square: Square
    """Where the trap is."""
    disarmed: bool
    """Whether it is gone."""

    def apply(self, state: State) -> None:
        state.turn.act()
        if self.disarmed:
            _clear_trap(state, self.square)

    def text(self) -> str:
        verb = "disarms" if self.disarmed else "fails to disarm"
        return f"{subject(self.hero)} {verb} the trap at {place(self.square)}."


class RoomTrapFound(Event, frozen=True):
    """A search made one of the Room Table's trapped rooms safe."""

    room: str
    """The room."""

    def apply(self, state: State) -> None:
        state.secrets.trapped_rooms.remove(self.room)

    def text(self) -> str:
        return f"Room {self.room} was trapped, and is now safe."


class RoomTrapSprung(Event, frozen=True):
    """A hero stepped into one of the Room Table's trapped rooms."""

    hero: str
    """The hero."""
    room: str
    """The room."""
    damage: int
    """The Body that it will take."""

    def apply(self, state: State) -> None:
        state.secrets.trapped_rooms.remove(self.room)

    def text(self) -> str:
        fate = "is caught" if self.damage else "is unhurt"
        return f"Room {self.room} is trapped, and {name_of(self.hero)} {fate}."
