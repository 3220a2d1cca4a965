"""Moving and looking. Events named Placed say what to put on a real board."""

from collections.abc import Container, Iterable

from msgspec.structs import replace

from lonehand.engine import N_, Event, Importance, Square, _, card_name, listed, ngettext
from lonehand.rulesets.heroquest.content import Content
from lonehand.rulesets.heroquest.content.board import ROOM_AT, ROOMS
from lonehand.rulesets.heroquest.content.tables import RoomKind
from lonehand.rulesets.heroquest.state import State
from lonehand.rulesets.heroquest.state.chart import BLOCKED, marked
from lonehand.rulesets.heroquest.state.pieces import Door, Furniture, Monster
from lonehand.rulesets.heroquest.words import area_name, name_of, place


class MovementRolled(Event, frozen=True, tag="MovementRolled"):
    """A hero rolled for movement."""

    hero: str
    """The hero."""
    total: int
    """The squares that they may move."""

    def apply(self, state: State) -> None:
        state.turn.moves = self.total

    def tell(self, content: Content) -> str:
        return ngettext(
            "{hero} may move {count} square.",
            "{hero} may move {count} squares.",
            self.total,
            hero=name_of(content, self.hero),
        )


class HeroMoved(Event, frozen=True, tag="HeroMoved"):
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

    def tell(self, content: Content) -> str:
        hero, square = name_of(content, self.hero), place(self.path[-1])
        if self.jumped:
            return _("{hero} jumps to {square}.", hero=hero, square=square)
        return ngettext(
            "{hero} moves {count} square to {square}.",
            "{hero} moves {count} squares to {square}.",
            len(self.path),
            hero=hero,
            square=square,
        )


class HeroTransported(Event, frozen=True, tag="HeroTransported"):
    """The Ring of Return took a hero back to the start."""

    matters = Importance.NOTABLE

    hero: str
    """The hero."""
    square: Square
    """Where they are now."""

    def apply(self, state: State) -> None:
        state.release(self.hero)
        state.heroes[self.hero].square = self.square

    def tell(self, content: Content) -> str:
        hero = name_of(content, self.hero)
        return _("{hero} is carried back to {square}.", hero=hero, square=place(self.square))


class DoorOpened(Event, frozen=True, tag="DoorOpened"):
    """A hero, or their Genie, opened a door."""

    hero: str
    """The hero."""
    door: str
    """The door."""

    def apply(self, state: State) -> None:
        doors = (replace(d, open=True) if d.key == self.door else d for d in state.chart.doors)
        state.chart = replace(state.chart, doors=tuple(doors))

    def tell(self, content: Content) -> str:
        return _("{hero} opens a door.", hero=name_of(content, self.hero))


def show_squares(state: State, squares: Iterable[Square], blocked: Container[Square]) -> None:
    symbols = ((s, BLOCKED if s in blocked else ROOM_AT.get(s, ".")) for s in squares)
    state.chart = replace(state.chart, seen=marked(state.chart.seen, symbols))


def with_rubble(sentence: str, blocked: tuple[Square, ...]) -> str:
    if not blocked:
        return sentence
    return sentence + " " + _("Blocked: {squares}.", squares=listed(map(place, blocked)))


class RoomRevealed(Event, frozen=True, tag="RoomRevealed"):
    """A room came into view. The events after this one place what is in it."""

    matters = Importance.NOTABLE

    room: str
    """The room."""
    blocked_squares: tuple[Square, ...] = ()
    """Its squares that are blocked."""

    def apply(self, state: State) -> None:
        state.rooms.append(self.room)
        show_squares(state, ROOMS[self.room], self.blocked_squares)

    def tell(self, content: Content) -> str:
        return with_rubble(_("Room {room} is revealed.", room=self.room), self.blocked_squares)


class CorridorRevealed(Event, frozen=True, tag="CorridorRevealed"):
    """Corridor squares came into view."""

    matters = Importance.ROUTINE

    corridor_squares: tuple[Square, ...]
    """The squares."""
    blocked_squares: tuple[Square, ...] = ()
    """Those of them that are blocked."""

    def apply(self, state: State) -> None:
        show_squares(state, self.corridor_squares, self.blocked_squares)

    def tell(self, content: Content) -> str:
        seen = ngettext(
            "The heroes see {count} more square of corridor.",
            "The heroes see {count} more squares of corridor.",
            len(self.corridor_squares),
        )
        return with_rubble(seen, self.blocked_squares)


class AreaEntered(Event, frozen=True, tag="AreaEntered"):
    """A hero was the first to set foot in a room or corridor."""

    matters = Importance.ROUTINE

    hero: str
    """The hero."""
    board_area: str
    """The room's or corridor's key."""

    def apply(self, state: State) -> None:
        state.entered.append(self.board_area)

    def tell(self, content: Content) -> str:
        hero = name_of(content, self.hero)
        return _("{hero} is first into {area}.", hero=hero, area=area_name(self.board_area))


_LOOKS = {
    RoomKind.EMPTY: N_("Room {room} looks empty."),
    RoomKind.DREAD_LAIR: N_("Room {room} is a Dread lair."),
    RoomKind.GUARDED: N_("Room {room} is guarded."),
    RoomKind.STOREROOM: N_("Room {room} is a storeroom."),
    RoomKind.PATROL: N_("Room {room} is on a patrol's round."),
    RoomKind.THRONE_ROOM: N_("Room {room} is a throne room."),
}


class RoomRolled(Event, frozen=True, tag="RoomRolled"):
    """A room was rolled on the Room Table."""

    matters = Importance.ROUTINE

    room: str
    """The room."""
    room_kind: RoomKind
    """The result. A TRAPPED or QUIET room is given as EMPTY, and all three with no dice.
    Nor has a THRONE_ROOM any, if it is one because a short game can go no further."""

    def tell(self, content: Content) -> str:
        return _(_LOOKS.get(self.room_kind, _LOOKS[RoomKind.EMPTY]), room=self.room)


class WayOutPlaced(Event, frozen=True, tag="WayOutPlaced"):
    """The stairs, or another way out, came into view."""

    matters = Importance.NOTABLE

    exit_squares: tuple[Square, ...]
    """The squares from which a hero can leave."""
    stairway: bool
    """Whether they are the stairs."""

    def apply(self, state: State) -> None:
        if self.stairway:
            state.chart = replace(state.chart, stairs=state.chart.stairs + self.exit_squares)
        else:
            state.chart = replace(state.chart, exits=state.chart.exits + self.exit_squares)

    def tell(self, content: Content) -> str:
        squares = listed(map(place, self.exit_squares))
        if self.stairway:
            return _("Place the stairs on {squares}.", squares=squares)
        return _("Place a way out on {squares}.", squares=squares)


def _door_words(door: Door) -> str:
    first, second = place(door.first), place(door.second)
    if door.secret:
        return _("a secret door between {first} and {second}", first=first, second=second)
    return _("a door between {first} and {second}", first=first, second=second)


class DoorsPlaced(Event, frozen=True, tag="DoorsPlaced"):
    """Closed doors came into view, or were found."""

    matters = Importance.ROUTINE

    placed_doors: tuple[Door, ...]
    """The doors. There are none if the search or the door table gave none."""

    def apply(self, state: State) -> None:
        state.chart = replace(state.chart, doors=state.chart.doors + self.placed_doors)

    def tell(self, content: Content) -> str:
        if not self.placed_doors:
            return _("There is no new door.")
        return _("Place {things}.", things="; ".join(map(_door_words, self.placed_doors)))


def _furniture_words(content: Content, piece: Furniture) -> str:
    name = card_name(content.furniture, piece.card)
    first, last = place(piece.squares[0]), place(piece.squares[-1])
    if first == last:
        return _("the {furniture} on {square}", furniture=name, square=first)
    return _("the {furniture} on {first} to {last}", furniture=name, first=first, last=last)


class FurniturePlaced(Event, frozen=True, tag="FurniturePlaced"):
    """Furniture came into view."""

    matters = Importance.ROUTINE

    placed_furniture: tuple[Furniture, ...]
    """The pieces."""

    def apply(self, state: State) -> None:
        state.chart = replace(state.chart, furniture=state.chart.furniture + self.placed_furniture)

    def tell(self, content: Content) -> str:
        pieces = (_furniture_words(content, piece) for piece in self.placed_furniture)
        return _("Place {things}.", things=listed(pieces))


def add_monster(state: State, monster: Monster) -> None:
    key, name = monster.key, monster.name
    state.monsters[key] = monster
    state.monsters_placed += 1
    state.secrets.escaped = [other for other in state.secrets.escaped if other.key != key]
    if isinstance(name, str) and (name != key.replace("-", " ") or key in state.user_names):
        state.user_names[key] = name


class MonstersPlaced(Event, frozen=True, tag="MonstersPlaced"):
    """Monsters came into view, wandered in or were summoned."""

    matters = Importance.NOTABLE

    placed_monsters: tuple[Monster, ...]
    """The monsters. There are none if a corridor's die gave none."""
    wandering: bool = False
    """Whether it is a wandering monster."""

    def apply(self, state: State) -> None:
        for monster in self.placed_monsters:
            add_monster(state, monster)

    def tell(self, content: Content) -> str:
        if not self.placed_monsters:
            return _("There is no monster.")
        monsters = listed(
            _("{monster} on {square}", monster=monster.name, square=place(monster.square))
            for monster in self.placed_monsters
        )
        if self.wandering:
            return _("A monster wanders in. Place {things}.", things=monsters)
        return _("Place {things}.", things=monsters)
