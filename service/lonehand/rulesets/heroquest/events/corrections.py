"""Changes that the game's owner made to match a real table."""

from msgspec.structs import replace

from lonehand.engine import Event, Square
from lonehand.rulesets.heroquest.content.cards import ITEMS
from lonehand.rulesets.heroquest.words import name_of, place
from lonehand.rulesets.heroquest.state import Standing, State, without


class SquareCorrected(Event, frozen=True):
    """A correction put a figure on another square."""

    figure: str
    """The figure."""
    square: Square
    """Where it is now."""
    body: int
    """Its Body, which is 1 for a hero brought back from the dead."""

    def apply(self, state: State) -> None:
        state.release(self.figure)
        state.change(self.figure, square=self.square, body=self.body)
        if self.figure in state.heroes:
            state.change(self.figure, standing=Standing.ON_BOARD, in_rock=False)

    def text(self) -> str:
        return f"Correction: {name_of(self.figure)} is at {place(self.square)}."


class FigureRemoved(Event, frozen=True):
    """A correction took a figure off the board. A hero counts as dead, but keeps their gear."""

    figure: str
    """The figure."""

    def apply(self, state: State) -> None:
        state.change(self.figure, body=0)
        state.take_off(self.figure)

    def text(self) -> str:
        return f"Correction: {name_of(self.figure)} is off the board."


class BodyCorrected(Event, frozen=True):
    """A correction set a figure's Body."""

    figure: str
    """The figure."""
    body: int
    """The new total."""

    def apply(self, state: State) -> None:
        state.change(self.figure, body=self.body)

    def text(self) -> str:
        return f"Correction: {name_of(self.figure)} has {self.body} Body."


class MindCorrected(Event, frozen=True):
    """A correction set a figure's Mind."""

    figure: str
    """The figure."""
    mind: int
    """The new total, before any item adds to it."""

    def apply(self, state: State) -> None:
        if monster := state.monsters.get(self.figure):
            state.change(self.figure, stats=replace(monster.stats, mind=self.mind))
        else:
            state.heroes[self.figure].mind = self.mind

    def text(self) -> str:
        return f"Correction: {name_of(self.figure)} has {self.mind} Mind."


class GoldCorrected(Event, frozen=True):
    """A correction gave a hero gold, or took it."""

    hero: str
    """The hero."""
    amount: int
    """The change."""
    gold: int
    """The new total."""

    def apply(self, state: State) -> None:
        state.heroes[self.hero].gold = self.gold

    def text(self) -> str:
        return f"Correction: {name_of(self.hero)} has {self.gold} gold ({self.amount:+})."


class ItemCorrected(Event, frozen=True):
    """A correction gave a hero an item, or took one."""

    hero: str
    """The hero."""
    item: str
    """The item."""
    granted: bool
    """Whether it was given."""

    def apply(self, state: State) -> None:
        hero = state.heroes[self.hero]
        hero.items = (*hero.items, self.item) if self.granted else without(hero.items, self.item)

    def text(self) -> str:
        verb = "gains" if self.granted else "loses"
        return f"Correction: {name_of(self.hero)} {verb} the {ITEMS[self.item].name}."
