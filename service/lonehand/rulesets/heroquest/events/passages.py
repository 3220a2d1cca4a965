"""A written quest's doors, tiles and teleports."""

from msgspec.structs import replace

from lonehand.engine import N_, Event, Importance, Square, _, card_name, listed
from lonehand.rulesets.heroquest.content import Content
from lonehand.rulesets.heroquest.events.exploring import show_squares, with_rubble
from lonehand.rulesets.heroquest.events.searching import clear_trap
from lonehand.rulesets.heroquest.state import State
from lonehand.rulesets.heroquest.state.pieces import Furniture
from lonehand.rulesets.heroquest.state.quest_pieces import Tile, TileKind
from lonehand.rulesets.heroquest.words import name_of, place


class _OfADoor(Event, frozen=True):
    door: str
    """The door."""
    first: Square
    """The square above it or to its left."""
    second: Square
    """The square below it or to its right."""

    def say(self, sentence: str) -> str:
        return _(sentence, first=place(self.first), second=place(self.second))

    def unlock(self, state: State) -> None:
        locked = tuple(key for key in state.chart.locked if key != self.door)
        state.chart = replace(state.chart, locked=locked)


class DoorHeld(_OfADoor, frozen=True, tag="DoorHeld"):
    """A door that was tried is false or locked."""

    matters = Importance.NOTABLE

    def apply(self, state: State) -> None:
        state.chart = replace(state.chart, locked=(*state.chart.locked, self.door))

    def tell(self, content: Content) -> str:
        return self.say(N_("The door between {first} and {second} will not open."))


class DoorUnlocked(_OfADoor, frozen=True, tag="DoorUnlocked"):
    """A door that would not open now can."""

    matters = Importance.NOTABLE

    def apply(self, state: State) -> None:
        self.unlock(state)

    def tell(self, content: Content) -> str:
        return self.say(N_("The door between {first} and {second} is unlocked."))


class DoorSwung(_OfADoor, frozen=True, tag="DoorSwung"):
    """A door opened with no hero's help."""

    matters = Importance.NOTABLE

    def apply(self, state: State) -> None:
        self.unlock(state)
        doors = (replace(d, open=True) if d.key == self.door else d for d in state.chart.doors)
        state.chart = replace(state.chart, doors=tuple(doors))

    def tell(self, content: Content) -> str:
        return self.say(N_("The door between {first} and {second} swings open."))


class PortalNoticed(_OfADoor, frozen=True, tag="PortalNoticed"):
    """A door that has been placed teleports whoever goes through it."""

    matters = Importance.NOTABLE

    def apply(self, state: State) -> None:
        state.chart = replace(state.chart, portals=(*state.chart.portals, self.door))

    def tell(self, content: Content) -> str:
        return self.say(N_("The door between {first} and {second} is a teleport."))


def _tile_words(tile: Tile) -> str:
    if not tile.name:
        return _("a teleport on {square}", square=place(tile.square))
    if tile.kind is TileKind.TELEPORT:
        return _('"{name}", a teleport, on {square}', name=tile.name, square=place(tile.square))
    return _('"{name}" on {square}', name=tile.name, square=place(tile.square))


class TilesPlaced(Event, frozen=True, tag="TilesPlaced"):
    """Teleports, or other squares that are no ordinary floor, came into view."""

    placed_tiles: tuple[Tile, ...]
    """The tiles."""

    def apply(self, state: State) -> None:
        state.tiles += self.placed_tiles

    def tell(self, content: Content) -> str:
        return _("Place {things}.", things="; ".join(map(_tile_words, self.placed_tiles)))


class TilesRemoved(Event, frozen=True, tag="TilesRemoved"):
    """Tiles have done all that they do."""

    matters = Importance.ROUTINE

    tile_squares: tuple[Square, ...]
    """Where they were."""

    def apply(self, state: State) -> None:
        state.tiles = tuple(tile for tile in state.tiles if tile.square not in self.tile_squares)

    def tell(self, content: Content) -> str:
        return _("Take the tile off {squares}.", squares=listed(map(place, self.tile_squares)))


class FigureCarried(Event, frozen=True, tag="FigureCarried"):
    """A teleport or the quest put a figure somewhere else."""

    matters = Importance.NOTABLE

    figure: str
    """The figure."""
    square: Square
    """Where it is now."""
    through: Square | None = None
    """The teleport that it took, if that always leads here."""
    ends_move: bool = False
    """Whether a hero whose turn it is can move no further."""

    def apply(self, state: State) -> None:
        state.release(self.figure)
        state.change(self.figure, square=self.square)
        state.tiles = tuple(
            replace(tile, leads_to=self.square) if tile.square == self.through else tile
            for tile in state.tiles
        )
        if self.ends_move and state.turn.hero == self.figure:
            state.turn.moves, state.turn.moved, state.turn.follow_up = 0, True, None

    def tell(self, content: Content) -> str:
        figure = name_of(content, self.figure)
        return _("{figure} is carried to {square}.", figure=figure, square=place(self.square))


class MonsterBanished(Event, frozen=True, tag="MonsterBanished"):
    """A monster was teleported out of sight. It is placed again when its square is in view."""

    matters = Importance.NOTABLE

    monster: str
    """The monster."""

    def apply(self, state: State) -> None:
        state.take_off(self.monster)

    def tell(self, content: Content) -> str:
        return _("{monster} vanishes.", monster=name_of(content, self.monster))


class FurnitureRemoved(Event, frozen=True, tag="FurnitureRemoved"):
    """A piece of furniture slid away, and any trap in it too."""

    removed_furniture: Furniture
    """The piece."""

    def apply(self, state: State) -> None:
        left = tuple(piece for piece in state.chart.furniture if piece != self.removed_furniture)
        state.chart = replace(state.chart, furniture=left)
        for square in self.removed_furniture.squares:
            clear_trap(state, square)

    def tell(self, content: Content) -> str:
        piece = self.removed_furniture
        name, square = card_name(content.furniture, piece.card), place(piece.squares[0])
        return _("Take the {furniture} off {square}.", furniture=name, square=square)


class RubbleFell(Event, frozen=True, tag="RubbleFell"):
    """A square is blocked for good."""

    matters = Importance.NOTABLE

    blocked_squares: tuple[Square, ...]
    """The square."""

    def apply(self, state: State) -> None:
        show_squares(state, self.blocked_squares, self.blocked_squares)
        for square in self.blocked_squares:
            clear_trap(state, square)

    def tell(self, content: Content) -> str:
        return with_rubble(_("The roof falls in."), self.blocked_squares)
