"""The course of a quest: its start, its turns and its goal."""

from msgspec.structs import replace

from lonehand.engine import (
    N_,
    Deck,
    Event,
    Importance,
    Square,
    Words,
    _,
    card_name,
    listed,
    ngettext,
)
from lonehand.rulesets.heroquest.content import Content
from lonehand.rulesets.heroquest.content.cards import Element
from lonehand.rulesets.heroquest.content.catalogue import QUESTS
from lonehand.rulesets.heroquest.content.tables import Likelihood
from lonehand.rulesets.heroquest.setup import Options
from lonehand.rulesets.heroquest.state import Activation, ClockRoll, Hero, Standing, State, Turn
from lonehand.rulesets.heroquest.state.pieces import Objective
from lonehand.rulesets.heroquest.state.quest_pieces import Note
from lonehand.rulesets.heroquest.words import (
    ELEMENT_NAMES,
    belongings,
    name_of,
    oracle_words,
    place,
)


class QuestBegan(Event, frozen=True, tag="QuestBegan"):
    """A game began."""

    name: Words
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

    def tell(self, content: Content) -> str:
        goal = self.quest_objective.description
        return _('The quest "{title}" begins. The goal: "{goal}"', title=self.name, goal=goal)


class HeroEntered(Event, frozen=True, tag="HeroEntered"):
    """A hero took their place at the start."""

    matters = Importance.ROUTINE

    hero: str
    """The hero."""
    name: Words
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
        if isinstance(self.name, str) and self.name != state.content.heroes[self.hero].name:
            state.user_names[self.hero] = self.name

    def tell(self, content: Content) -> str:
        named = self.name != card_name(content.heroes, self.hero)
        if named and self.spells:
            sentence = N_("{hero}, {name}, starts at {square} with {gear}, and {elements} spells.")
        elif named:
            sentence = N_("{hero}, {name}, starts at {square} with {gear}.")
        elif self.spells:
            sentence = N_("{hero} starts at {square} with {gear}, and {elements} spells.")
        else:
            sentence = N_("{hero} starts at {square} with {gear}.")
        return _(
            sentence,
            hero=name_of(content, self.hero),
            name=self.name,
            square=place(self.square),
            gear=belongings(content, self.items, self.gold),
            elements=listed(_(ELEMENT_NAMES[element]) for element in self.spell_elements),
        )


class TurnBegan(Event, frozen=True, tag="TurnBegan"):
    """A hero's turn began."""

    matters = Importance.ROUTINE

    hero: str
    """The hero."""
    turn: int
    """The round, from 1."""

    def apply(self, state: State) -> None:
        state.turn = Turn(self.hero, acted=bool(state.heroes[self.hero].captive))
        state.round, state.shopping = self.turn, False

    def tell(self, content: Content) -> str:
        return _("Round {round}: {hero}'s turn.", round=self.turn, hero=name_of(content, self.hero))


class TurnLost(Event, frozen=True, tag="TurnLost"):
    """A trap, a hazard, a spell or a hug ended a hero's turn."""

    hero: str
    """The hero."""

    def apply(self, state: State) -> None:
        state.turn.over = True

    def tell(self, content: Content) -> str:
        return _("{hero} can do no more this turn.", hero=name_of(content, self.hero))


class ZargonTurnBegan(Event, frozen=True, tag="ZargonTurnBegan"):
    """Every hero has had a turn."""

    matters = Importance.ROUTINE

    monsters: tuple[str, ...]
    """The figures that Zargon will activate, in order."""

    def apply(self, state: State) -> None:
        state.turn = Turn("", over=True)
        if state.options.dread_clock:
            state.pending.append(ClockRoll(""))
        state.pending += map(Activation, reversed(self.monsters))

    def tell(self, content: Content) -> str:
        return _("Zargon's turn.")


class PatrolAlerted(Event, frozen=True, tag="PatrolAlerted"):
    """A patrol takes a turn in the middle of a hero's."""

    matters = Importance.NOTABLE

    monsters: tuple[str, ...]
    """Its monsters, in the order that they act."""

    def apply(self, state: State) -> None:
        state.pending += map(Activation, reversed(self.monsters))

    def tell(self, content: Content) -> str:
        return _("The patrol acts at once.")


class DreadClockRolled(Event, frozen=True, tag="DreadClockRolled"):
    """The Dread Clock was rolled at the end of Zargon's turn."""

    marked: bool
    """Whether the die showed a black shield."""
    count: int
    """The marks now on the clock. Filling it clears it, and brings a wandering monster."""

    def apply(self, state: State) -> None:
        state.settle("", ClockRoll)
        state.clock_marks = self.count

    def tell(self, content: Content) -> str:
        if not self.marked:
            return ngettext(
                "The Dread Clock stays at {count} mark.",
                "The Dread Clock stays at {count} marks.",
                self.count,
            )
        if not self.count:
            return _("The Dread Clock fills.")
        return ngettext(
            "The Dread Clock moves on to {count} mark.",
            "The Dread Clock moves on to {count} marks.",
            self.count,
        )

    def weigh(self) -> Importance:
        return Importance.NOTABLE if self.marked else Importance.ROUTINE


class ObjectiveFound(Event, frozen=True, tag="ObjectiveFound"):
    """The heroes saw the room to secure, or the square to reach."""

    matters = Importance.NOTABLE

    quest_objective: Objective
    """The goal, with its place."""

    def apply(self, state: State) -> None:
        state.objective = self.quest_objective

    def tell(self, content: Content) -> str:
        if square := self.quest_objective.square:
            return _("The objective is at {square}.", square=place(square))
        return _("The objective is in room {room}.", room=self.quest_objective.room)


class ObjectiveMet(Event, frozen=True, tag="ObjectiveMet"):
    """The quest's goal was achieved."""

    matters = Importance.MAJOR

    def apply(self, state: State) -> None:
        state.objective = replace(state.objective, met=True)

    def tell(self, content: Content) -> str:
        return _("The goal is achieved.")


class HeroLeft(Event, frozen=True, tag="HeroLeft"):
    """A hero left the dungeon alive, which meets an ESCAPE goal."""

    matters = Importance.NOTABLE

    hero: str
    """The hero."""

    def apply(self, state: State) -> None:
        state.take_off(self.hero, Standing.LEFT)
        state.objective = replace(state.objective, met=state.objective.time_to_leave)

    def tell(self, content: Content) -> str:
        return _("{hero} leaves the dungeon.", hero=name_of(content, self.hero))


class NoteRead(Event, frozen=True, tag="NoteRead"):
    """A written quest's introduction, or one of its notes, was read out."""

    matters = Importance.READ_OUT

    note: str
    """Its words."""
    spoiler: str = ""
    """Further words that give a secret away. Show them only when they are asked for."""
    by_hand: bool = False
    """Whether the players must apply it themselves, by corrections."""

    def apply(self, state: State) -> None:
        note = Note(self.note, self.spoiler, self.by_hand)
        if (self.spoiler or self.by_hand) and note not in state.notes:
            state.notes += (note,)

    def tell(self, content: Content) -> str:
        sentences = [_("Apply this note by hand.")] if self.by_hand else []
        if self.note or not self.spoiler:
            sentences.append(_('The quest reads: "{note}"', note=self.note))
        if self.spoiler:
            sentences.append(_('Spoiler: "{spoiler}"', spoiler=self.spoiler))
        return " ".join(sentences)


class ImportSummarised(Event, frozen=True, tag="ImportSummarised"):
    """The quest was converted from another format, and not all of it came through."""

    matters = Importance.READ_OUT

    import_summary: tuple[Words, ...]
    """What was left out or guessed, as sentences that give no secret away."""

    def apply(self, state: State) -> None:
        state.import_summary = self.import_summary

    def tell(self, content: Content) -> str:
        return " ".join([_("This quest was converted."), *map(str, self.import_summary)])


class SequelNamed(Event, frozen=True, tag="SequelNamed"):
    """The heroes have won a quest that another follows."""

    matters = Importance.NOTABLE

    next_quest: str
    """Its key."""

    def apply(self, state: State) -> None:
        state.next_quest = self.next_quest

    def tell(self, content: Content) -> str:
        title = next((q.name for q in QUESTS if q.key == self.next_quest), self.next_quest)
        return _('The story goes on in "{title}".', title=title)


class OracleAnswered(Event, frozen=True, tag="OracleAnswered"):
    """The Skull Oracle answered a question."""

    matters = Importance.READ_OUT

    note: str
    """The question, if it was given."""
    likelihood: Likelihood
    """How likely a yes was."""
    yes: bool
    """The answer."""
    twist: bool
    """Whether it is "Yes, and" or "No, and"."""

    def tell(self, content: Content) -> str:
        answer = oracle_words(yes=self.yes, twist=self.twist)
        if not self.note:
            return _("The Skull Oracle says: {answer}", answer=answer)
        return _('The Skull Oracle, asked "{note}", says: {answer}', note=self.note, answer=answer)
