"""What a written quest asks of the heroes, and whom and what it puts in their way."""

from lonehand.engine import Event, Importance, Square, _, card_name, listed
from lonehand.rulesets.heroquest.content import Content
from lonehand.rulesets.heroquest.content.cards import Element
from lonehand.rulesets.heroquest.state import Activation, Captive, Hero, State, Stowed
from lonehand.rulesets.heroquest.state.pieces import Objective
from lonehand.rulesets.heroquest.state.quest_pieces import Burden, Ward
from lonehand.rulesets.heroquest.words import ELEMENT_NAMES, belongings, name_of, place


class GoalDivided(Event, frozen=True, tag="GoalDivided"):
    """The quest's goal has parts."""

    goal_parts: tuple[Objective, ...]
    """The parts, which may be met in any order."""

    def apply(self, state: State) -> None:
        state.goal_parts = self.goal_parts

    def tell(self, content: Content) -> str:
        parts = (_('"{part}"', part=part.description) for part in self.goal_parts)
        return _("The goal has these parts: {parts}.", parts=listed(parts))


class GoalPartAdvanced(Event, frozen=True, tag="GoalPartAdvanced"):
    """A part of the goal was met, or the square to reach for it was seen."""

    matters = Importance.NOTABLE

    part_number: int
    """Its place among the parts, from 0."""
    quest_objective: Objective
    """The part as it is now."""

    def apply(self, state: State) -> None:
        parts = list(state.goal_parts)
        parts[self.part_number] = self.quest_objective
        state.goal_parts = tuple(parts)

    def tell(self, content: Content) -> str:
        part = self.quest_objective
        if part.square and not part.met:
            return _("A part of the goal is at {square}.", square=place(part.square))
        return _('This part of the goal is achieved: "{part}"', part=part.description)


class BountyOffered(Event, frozen=True, tag="BountyOffered"):
    """The quest pays for each monster of a type that a hero slays."""

    matters = Importance.NOTABLE

    card: str
    """The type of monster."""
    amount: int
    """The gold for each."""

    def apply(self, state: State) -> None:
        state.bounties[self.card] = self.amount

    def tell(self, content: Content) -> str:
        monster = card_name(content.monsters, self.card)
        return _("Each {monster} is worth {gold} gold.", monster=monster, gold=self.amount)


class WardNoticed(Event, frozen=True, tag="WardNoticed"):
    """A monster that has been placed is proof against some weapons or spells."""

    matters = Importance.NOTABLE

    monster: str
    """The monster."""
    harmed_by: tuple[str, ...]
    """The only weapons that harm it. If there are any, no spell affects it."""
    immune_to: tuple[Element, ...]
    """The elements whose spells do not affect it."""

    def apply(self, state: State) -> None:
        state.wards += (Ward(self.monster, self.harmed_by, self.immune_to),)

    def tell(self, content: Content) -> str:
        monster = name_of(content, self.monster)
        if self.harmed_by:
            weapons = listed((card_name(content.items, item) for item in self.harmed_by), "or")
            return _("Only the {weapons} can harm {monster}.", weapons=weapons, monster=monster)
        elements = listed(_(ELEMENT_NAMES[element]) for element in self.immune_to)
        return _("{elements} spells do not affect {monster}.", elements=elements, monster=monster)


class MonstersRoused(Event, frozen=True, tag="MonstersRoused"):
    """Monsters that have been woken take a turn in the middle of a hero's."""

    matters = Importance.NOTABLE

    monsters: tuple[str, ...]
    """The monsters, in the order that they act."""

    def apply(self, state: State) -> None:
        state.pending += map(Activation, reversed(self.monsters))

    def tell(self, content: Content) -> str:
        return _("What has woken acts at once.")


class PrisonerFreed(Event, frozen=True, tag="PrisonerFreed"):
    """A prisoner joined the party. They have a sheet among the heroes', and a turn of their own."""

    matters = Importance.MAJOR

    figure: str
    """The prisoner's name in actions and events."""
    name: str
    """Their name for people."""
    hero: str
    """The hero after whom they move, and whose player moves them."""
    square: Square
    """Where they stand."""
    body: int
    """Their Body Points."""
    defend_dice: int
    """Their defend dice."""
    move_dice: int
    """The red dice that they move with."""

    def apply(self, state: State) -> None:
        captive = Captive(self.hero, self.body, self.defend_dice, self.move_dice)
        sheet = Hero(
            self.figure, self.name, self.square, self.body, 0, 0, (), (), (), captive=captive
        )
        order = list(state.heroes.values())
        order.insert(list(state.heroes).index(self.hero) + 1, sheet)
        state.heroes = {member.key: member for member in order}
        state.user_names[self.figure] = self.name

    def tell(self, content: Content) -> str:
        return _(
            "Place {name} on {square}, to be led out by {hero}.",
            name=self.name,
            square=place(self.square),
            hero=name_of(content, self.hero),
        )


class BurdenMoved(Event, frozen=True, tag="BurdenMoved"):
    """A burden came into view or was put down, was taken up, or reached a way out."""

    matters = Importance.NOTABLE

    burden: Burden
    """The burden as it is now. Taking it up ends a move that has been rolled for."""
    hero: str = ""
    """Who took it up, or brought it out."""

    def apply(self, state: State) -> None:
        burdens = {burden.key: burden for burden in (*state.burdens, self.burden)}
        state.burdens = tuple(burdens.values())
        if self.burden.carrier and state.turn.moves:
            state.turn.moves = 0

    def tell(self, content: Content) -> str:
        name, hero = self.burden.name, name_of(content, self.hero)
        if square := self.burden.square:
            return _('Place "{name}" on {square}.', name=name, square=place(square))
        if self.burden.carrier:
            return _('{hero} takes up "{name}".', hero=hero, name=name)
        return _('{hero} has brought "{name}" to safety.', hero=hero, name=name)


class GearStowed(Event, frozen=True, tag="GearStowed"):
    """The quest starts with the heroes' items and spells taken from them."""

    matters = Importance.NOTABLE

    def apply(self, state: State) -> None:
        state.secrets.gear_stowed = True
        for hero in state.heroes.values():
            hero.stowed, hero.items, hero.spells = Stowed(hero.items, hero.spells), (), ()

    def tell(self, content: Content) -> str:
        return _("The heroes have no items or spells until they find their gear.")


class GearFound(Event, frozen=True, tag="GearFound"):
    """A search turned up the heroes' gear."""

    matters = Importance.NOTABLE

    room: str
    """The room, in which each hero gets their own back."""

    def apply(self, state: State) -> None:
        state.gear_room = self.room

    def tell(self, content: Content) -> str:
        return _("The heroes' gear is in room {room}.", room=self.room)


class GearRegained(Event, frozen=True, tag="GearRegained"):
    """A hero has their items and spells again."""

    matters = Importance.NOTABLE

    hero: str
    """The hero."""
    items: tuple[str, ...]
    """The items."""
    spells: tuple[str, ...]
    """The spells."""

    def apply(self, state: State) -> None:
        hero = state.heroes[self.hero]
        hero.items, hero.spells, hero.stowed = hero.items + self.items, self.spells, None

    def tell(self, content: Content) -> str:
        hero, gear = name_of(content, self.hero), belongings(content, self.items, 0)
        if self.spells:
            return _("{hero} gets back their spells, and {gear}.", hero=hero, gear=gear)
        return _("{hero} gets back {gear}.", hero=hero, gear=gear)
