"""What the rules ask of a dungeon. The answers given here are the rulebook's own."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Sequence

from lonehand.engine import Square, Stream, Table, Words
from lonehand.rulesets.heroquest.content.board import share_area
from lonehand.rulesets.heroquest.formats.quests import Quest
from lonehand.rulesets.heroquest.rules.combat import strike_hero
from lonehand.rulesets.heroquest.rules.figures import place_monsters, vacant_near
from lonehand.rulesets.heroquest.rules.streams import WANDERER_DICE
from lonehand.rulesets.heroquest.state import Hero, State
from lonehand.rulesets.heroquest.state.pieces import Door, Objective, Trap


class Dungeon(ABC):
    """It holds nothing: all that it has decided is in the state."""

    returns_cards = True
    """Whether hazards and wandering monsters go back into the treasure deck."""

    @abstractmethod
    def briefing(self, quest: Quest | None) -> tuple[Words, Objective]:
        """The quest's title and goal."""

    @abstractmethod
    def prepare(self, table: Table[State]) -> Sequence[Square]:
        """Get ready for the heroes, and give the squares that four would start on."""

    @abstractmethod
    def stock_room(self, table: Table[State], room: str) -> None:
        """Place what is in a room that has just been revealed."""

    @abstractmethod
    def stock_corridor(self, table: Table[State], squares: tuple[Square, ...]) -> None:
        """Place what is on corridor squares that have just come into view."""

    @abstractmethod
    def wandering_monster(self, table: Table[State], stream: Stream) -> str:
        """The type of the next wandering monster."""

    @abstractmethod
    def review_objective(self, table: Table[State]) -> None:
        """Say so, if the goal has been met."""

    def enter(self, table: Table[State], hero: Hero, area: str, ahead: Square) -> None:
        """A hero is the first to set foot in an area."""
        return

    def rock(self, state: State) -> frozenset[Square]:
        """The squares that were blocked from the start, seen or not."""
        return frozenset()

    def footing(self, state: State, square: Square) -> Square:
        """Where a hero comes out who passes through rock to an unseen square."""
        return square

    def secret_doors(self, state: State, searched: Collection[Square]) -> list[Door]:
        """What a search of some squares finds."""
        return []

    def is_locked(self, state: State, door: Door) -> bool:
        return False

    def watches(self, state: State, square: Square) -> bool:
        """Whether something happens to a hero who steps on a square."""
        return False

    def interrupts(self, state: State) -> bool:
        """Whether something is about to happen, for which a hero's move must stop."""
        return False

    def tread(self, table: Table[State], hero: Hero, path: Sequence[Square]) -> None:
        """A hero has stepped on some squares."""
        return

    def spring(self, table: Table[State], hero: Hero, trap: Trap) -> None:
        """A hero has set off a trap."""
        return

    def read_notes(self, table: Table[State], searched: Collection[Square]) -> None:
        """Some squares have been searched, for anything."""
        return

    def hiding_places(self, state: State, room: str | None, pit: Trap | None) -> list[str]:
        """What a hero in a room or a pit can search for treasure. This reads no secret."""
        return [pit.key] if pit else [room] if room else []

    def give_special_treasure(
        self, table: Table[State], hero: Hero, place: str, *, first: bool
    ) -> bool:
        """Give a place's searcher what it hides, and say whether that stands in for a card."""
        return False

    def return_escaped(self, table: Table[State]) -> None:
        """Place any monster that escaped to a square that has been seen."""
        return

    def figures_for(self, state: State, cards: Iterable[str]) -> list[str]:
        """The monsters that appear when these are called for."""
        return list(cards)

    def wanderers(self, table: Table[State]) -> Sequence[str]:
        """The types of the monsters that wander in together."""
        return self.figures_for(table.state, [self.wandering_monster(table, WANDERER_DICE)])

    def answer_search(self, table: Table[State], hero: Hero) -> None:
        """A hero has drawn a wandering monster: it comes beside them, or else into their room."""
        beside = table.state.terrain[hero.square]
        near = list(vacant_near(table.state, hero.square))
        near.sort(key=lambda square: (square not in beside, not share_area(square, hero.square)))
        self.ambush(table, hero, near)

    def ambush(self, table: Table[State], hero: Hero, squares: Iterable[Square]) -> None:
        """A wandering monster takes the first of some squares, and attacks at once if it can."""
        state = table.state
        for monster in place_monsters(table, self.wanderers(table), squares, wandering=True):
            if state.terrain.adjacent(monster.square, hero.square):
                strike_hero(table, monster, hero)
