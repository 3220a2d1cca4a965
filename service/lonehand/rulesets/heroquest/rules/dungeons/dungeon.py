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

    def conclude(self, table: Table[State]) -> None:
        """The last hero is off the board, and one at least is alive."""
        return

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

    def read_notes(self, table: Table[State], searched: Collection[Square]) -> None:
        """Some squares have been searched, for anything."""
        return

    def hiding_places(self, state: State, room: str | None, pit: Trap | None) -> list[str]:
        """What a hero in a room or a pit can search for treasure. This reads no secret."""
        return [pit.key] if pit else [room] if room else []

    def give_special_treasure(self, table: Table[State], hero: Hero, place: str) -> bool:
        """Give a place's first searcher what it hides, if it hides anything."""
        return False

    def return_escaped(self, table: Table[State]) -> None:
        """Place any monster that escaped to a square that has been seen."""
        return

    def figures_for(self, state: State, cards: Iterable[str]) -> list[str]:
        """The monsters that appear when these are called for."""
        return list(cards)

    def answer_search(self, table: Table[State], hero: Hero) -> None:
        """A hero has drawn a wandering monster: it comes beside them, or else into their room."""
        beside = table.state.terrain[hero.square]
        near = list(vacant_near(table.state, hero.square))
        near.sort(key=lambda square: (square not in beside, not share_area(square, hero.square)))
        self.ambush(table, hero, near)

    def ambush(self, table: Table[State], hero: Hero, squares: Iterable[Square]) -> None:
        """A wandering monster takes the first of some squares, and attacks at once if it can."""
        state = table.state
        cards = self.figures_for(state, [self.wandering_monster(table, WANDERER_DICE)])
        for monster in place_monsters(table, cards, squares, wandering=True):
            if state.terrain.adjacent(monster.square, hero.square):
                strike_hero(table, monster, hero)
