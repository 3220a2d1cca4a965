"""The course of a quest: its start, its turns and its goal."""

from msgspec.structs import replace

from lonehand.engine import Deck, Event, Square, counted, listed
from lonehand.rulesets.heroquest.content.cards import HEROES, Element
from lonehand.rulesets.heroquest.words import belongings, name_of, place, subject
from lonehand.rulesets.heroquest.state.pieces import Objective
from lonehand.rulesets.heroquest.setup import Options
from lonehand.rulesets.heroquest.state import Activation, ClockRoll, Hero, Standing, State, Turn
from lonehand.rulesets.heroquest.rules.tables import Likelihood, oracle_words


class QuestBegan(Event, frozen=True):
    """A game began."""

    name: str
    """The quest's title."""
    quest_options: Options
    """The rules that it is played by."""
    quest_objective: Objective
    """Its goal."""
    cards: tuple[str, ...]
    """The treasure deck, in no order."""

    def apply(self, state: State) -> None:
        state.title, state.options = self.name, self.quest_options
        state.objective, state.deck = self.quest_objective, Deck(list(self.cards))

    def text(self) -> str:
        return f'The quest "{self.name}" begins. The goal: "{self.quest_objective.description}"'


class HeroEntered(Event, frozen=True):
    """A hero took their place at the start."""

    hero: str
    """The hero."""
    name: str
    """The name on their sheet."""
    square: Square
    """Where they start."""
    body: int
    """Their Body Points."""
    mind: int
    """Their Mind Points, before any item adds to them."""
    gold: int
    """Their gold."""
    items: tuple[str, ...]
    """What they carry."""
    spell_elements: tuple[Element, ...]
    """Their elements."""
    spells: tuple[str, ...]
    """Their spells."""

    def apply(self, state: State) -> None:
        state.starts += (self.square,)
        state.heroes[self.hero] = Hero(
            self.hero,
            self.name,
            self.square,
            self.body,
            self.mind,
            self.gold,
            self.items,
            self.spell_elements,
            self.spells,
        )

    def text(self) -> str:
        called = "" if self.name == HEROES[self.hero].name else f", {self.name},"
        magic = listed(element.title() for element in self.spell_elements)
        return (
            f"{subject(self.hero)}{called} starts at {place(self.square)} with "
            f"{belongings(self.items, self.gold)}{f', and {magic} spells' if self.spells else ''}."
        )


class TurnBegan(Event, frozen=True):
    """A hero's turn began."""

    hero: str
    """The hero."""
    turn: int
    """The round, from 1."""

    def apply(self, state: State) -> None:
        state.turn, state.round, state.shopping = Turn(self.hero), self.turn, False

    def text(self) -> str:
        return f"Round {self.turn}: {name_of(self.hero)}'s turn."


class TurnLost(Event, frozen=True):
    """A trap, a hazard, a spell or a hug ended a hero's turn."""

    hero: str
    """The hero."""

    def apply(self, state: State) -> None:
        state.turn.over = True

    def text(self) -> str:
        return f"{subject(self.hero)} can do no more this turn."


class ZargonTurnBegan(Event, frozen=True):
    """Every hero has had a turn."""

    monsters: tuple[str, ...]
    """The figures that Zargon will activate, in order."""

    def apply(self, state: State) -> None:
        state.turn = Turn("", over=True)
        if state.options.dread_clock:
            state.pending.append(ClockRoll(""))
        state.pending += map(Activation, reversed(self.monsters))

    def text(self) -> str:
        return "Zargon's turn."


class PatrolAlerted(Event, frozen=True):
    """A patrol takes a turn in the middle of a hero's."""

    monsters: tuple[str, ...]
    """Its monsters, in the order that they act."""

    def apply(self, state: State) -> None:
        state.pending += map(Activation, reversed(self.monsters))

    def text(self) -> str:
        return "The patrol acts at once."


class DreadClockRolled(Event, frozen=True):
    """The Dread Clock was rolled at the end of Zargon's turn."""

    marked: bool
    """Whether the die showed a black shield."""
    count: int
    """The marks now on the clock. A third mark clears it, and brings a wandering monster."""

    def apply(self, state: State) -> None:
        state.settle("", ClockRoll)
        state.clock_marks = self.count

    def text(self) -> str:
        if self.marked and not self.count:
            return "The Dread Clock fills."
        verb = "moves on to" if self.marked else "stays at"
        return f"The Dread Clock {verb} {counted(self.count, 'mark')}."


class ObjectiveFound(Event, frozen=True):
    """The heroes saw the room to secure, or the square to reach."""

    quest_objective: Objective
    """The goal, with its place."""

    def apply(self, state: State) -> None:
        state.objective = self.quest_objective

    def text(self) -> str:
        square, room = self.quest_objective.square, self.quest_objective.room
        return f"The objective is {f'at {place(square)}' if square else f'in room {room}'}."


class ObjectiveMet(Event, frozen=True):
    """The quest's goal was achieved."""

    def apply(self, state: State) -> None:
        state.objective = replace(state.objective, met=True)

    def text(self) -> str:
        return "The goal is achieved."


class HeroLeft(Event, frozen=True):
    """A hero left the dungeon alive."""

    hero: str
    """The hero."""

    def apply(self, state: State) -> None:
        state.take_off(self.hero, Standing.LEFT)

    def text(self) -> str:
        return f"{subject(self.hero)} leaves the dungeon."


class NoteRead(Event, frozen=True):
    """A written quest's introduction, or one of its notes, was read out."""

    note: str
    """Its words."""

    def text(self) -> str:
        return f'The quest reads: "{self.note}"'


class OracleAnswered(Event, frozen=True):
    """The Skull Oracle answered a question."""

    note: str
    """The question, if it was given."""
    likelihood: Likelihood
    """How likely a yes was."""
    yes: bool
    """The answer."""
    twist: bool
    """Whether it is "Yes, and" or "No, and"."""

    def text(self) -> str:
        asked = f', asked "{self.note}",' if self.note else ""
        return f"The Skull Oracle{asked} says: {oracle_words(yes=self.yes, twist=self.twist)}"
