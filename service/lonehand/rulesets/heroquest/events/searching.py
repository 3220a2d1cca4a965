"""Searches for traps and secret doors, and what traps do."""

from lonehand.engine import N_, Event, Importance, Square, _, listed
from lonehand.rulesets.heroquest.content import Content
from lonehand.rulesets.heroquest.content.board import squares_of
from lonehand.rulesets.heroquest.events.exploring import show_squares, with_rubble
from lonehand.rulesets.heroquest.state import Leap, State
from lonehand.rulesets.heroquest.state.chart import marked
from lonehand.rulesets.heroquest.state.pieces import Trap
from lonehand.rulesets.heroquest.words import A_TRAP, area_name, name_of, place

FOR_TRAPS, FOR_SECRET_DOORS = 1, 2
"""The bits of a square's digit in `searched`."""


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

    def where(self) -> str:
        return listed(map(area_name, self.board_areas)) if self.board_areas else _("the pit")


class SearchedForTraps(_Search, frozen=True, tag="SearchedForTraps"):
    """A hero searched for traps. Any that were found follow."""

    def apply(self, state: State) -> None:
        self.mark(state, FOR_TRAPS)

    def tell(self, content: Content) -> str:
        hero = name_of(content, self.hero)
        return _("{hero} searches {place} for traps.", hero=hero, place=self.where())


class SearchedForSecretDoors(_Search, frozen=True, tag="SearchedForSecretDoors"):
    """A hero searched for secret doors. Any that were found follow."""

    def apply(self, state: State) -> None:
        self.mark(state, FOR_SECRET_DOORS)

    def tell(self, content: Content) -> str:
        hero = name_of(content, self.hero)
        return _("{hero} searches {place} for secret doors.", hero=hero, place=self.where())


def clear_trap(state: State, square: Square) -> None:
    state.traps = [trap for trap in state.traps if trap.square != square]
    state.secrets.traps = [trap for trap in state.secrets.traps if trap.square != square]


class TrapsPlaced(Event, frozen=True, tag="TrapsPlaced"):
    """Armed traps were found."""

    matters = Importance.NOTABLE

    placed_traps: tuple[Trap, ...]
    """The traps. There are none if the search or the trap table gave none."""

    def apply(self, state: State) -> None:
        for trap in self.placed_traps:
            clear_trap(state, trap.square)
            state.traps.append(trap)

    def tell(self, content: Content) -> str:
        if not self.placed_traps:
            return _("There is no trap.")
        traps = listed(
            _("{trap} on {square}", trap=_(A_TRAP[trap.kind]), square=place(trap.square))
            for trap in self.placed_traps
        )
        return _("Mark {traps}.", traps=traps)


class TrapSprung(Event, frozen=True, tag="TrapSprung"):
    """A hero set off a trap, or fell into an open pit."""

    matters = Importance.MAJOR

    hero: str
    """The hero."""
    sprung_trap: Trap
    """The trap. It stays on the board if it is now `sprung`."""
    damage: int
    """The Body that it will take."""
    dodge_squares: tuple[Square, ...] = ()
    """Where the hero can go from under a falling block."""

    def apply(self, state: State) -> None:
        clear_trap(state, self.sprung_trap.square)
        if self.sprung_trap.sprung:
            state.traps.append(self.sprung_trap)
        if self.dodge_squares:
            state.pending.append(Leap(self.hero, self.dodge_squares, self.damage))

    def tell(self, content: Content) -> str:
        trap = self.sprung_trap
        if trap.sprung:
            sentence = N_("{hero} falls into a pit at {square}.")
        elif self.damage:
            sentence = N_("{hero} springs {trap} at {square}.")
        else:
            sentence = N_("{hero} springs {trap} at {square}, and is unhurt.")
        hero = name_of(content, self.hero)
        return _(sentence, hero=hero, trap=_(A_TRAP[trap.kind]), square=place(trap.square))


class BlockFell(Event, frozen=True, tag="BlockFell"):
    """A hero got out from under a falling block, which fills its square for good."""

    matters = Importance.NOTABLE

    hero: str
    """The hero."""
    square: Square
    """Where they are now."""
    blocked_squares: tuple[Square, ...]
    """The square that is now blocked."""

    def apply(self, state: State) -> None:
        state.settle(self.hero, Leap)
        state.heroes[self.hero].square = self.square
        show_squares(state, self.blocked_squares, self.blocked_squares)

    def tell(self, content: Content) -> str:
        hero = name_of(content, self.hero)
        dived = _("{hero} dives to {square}.", hero=hero, square=place(self.square))
        return with_rubble(dived, self.blocked_squares)


class DisarmTried(Event, frozen=True, tag="DisarmTried"):
    """A hero tried to disarm a trap. If they failed, it springs next."""

    matters = Importance.NOTABLE

    hero: str
    """The hero."""
    square: Square
    """Where the trap is."""
    disarmed: bool
    """Whether it is gone."""

    def apply(self, state: State) -> None:
        state.turn.act()
        if self.disarmed:
            clear_trap(state, self.square)

    def tell(self, content: Content) -> str:
        hero, square = name_of(content, self.hero), place(self.square)
        if self.disarmed:
            return _("{hero} disarms the trap at {square}.", hero=hero, square=square)
        return _("{hero} fails to disarm the trap at {square}.", hero=hero, square=square)


class RoomTrapFound(Event, frozen=True, tag="RoomTrapFound"):
    """A search made one of the Room Table's trapped rooms safe."""

    matters = Importance.NOTABLE

    room: str
    """The room."""

    def apply(self, state: State) -> None:
        state.secrets.trapped_rooms.remove(self.room)

    def tell(self, content: Content) -> str:
        return _("Room {room} was trapped, and is now safe.", room=self.room)


class RoomTrapSprung(Event, frozen=True, tag="RoomTrapSprung"):
    """A hero stepped into one of the Room Table's trapped rooms."""

    matters = Importance.MAJOR

    hero: str
    """The hero."""
    room: str
    """The room."""
    damage: int
    """The Body that it will take."""

    def apply(self, state: State) -> None:
        state.secrets.trapped_rooms.remove(self.room)

    def tell(self, content: Content) -> str:
        hero = name_of(content, self.hero)
        if self.damage:
            return _("Room {room} is trapped, and {hero} is caught.", room=self.room, hero=hero)
        return _("Room {room} is trapped, and {hero} is unhurt.", room=self.room, hero=hero)
