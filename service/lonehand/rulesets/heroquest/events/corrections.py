"""Changes that the game's owner made to match a real table."""

from msgspec.structs import asdict, replace

from lonehand.engine import N_, Event, Square, _, card_name
from lonehand.rulesets.heroquest.content import Content
from lonehand.rulesets.heroquest.content.cards import Stats
from lonehand.rulesets.heroquest.events.exploring import add_monster
from lonehand.rulesets.heroquest.state import Standing, State, without
from lonehand.rulesets.heroquest.state.pieces import Door, Monster
from lonehand.rulesets.heroquest.words import name_of, place


class SquareCorrected(Event, frozen=True, tag="SquareCorrected"):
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

    def tell(self, content: Content) -> str:
        figure = name_of(content, self.figure)
        return _("Correction: {figure} is at {square}.", figure=figure, square=place(self.square))


class FigureRemoved(Event, frozen=True, tag="FigureRemoved"):
    """A correction took a figure off the board. A hero counts as dead, but keeps their gear."""

    figure: str
    """The figure."""

    def apply(self, state: State) -> None:
        state.change(self.figure, body=0)
        state.take_off(self.figure)

    def tell(self, content: Content) -> str:
        return _("Correction: {figure} is off the board.", figure=name_of(content, self.figure))


class BodyCorrected(Event, frozen=True, tag="BodyCorrected"):
    """A correction set a figure's Body."""

    figure: str
    """The figure."""
    body: int
    """The new total."""

    def apply(self, state: State) -> None:
        state.change(self.figure, body=self.body)

    def tell(self, content: Content) -> str:
        figure = name_of(content, self.figure)
        return _("Correction: {figure} has {body} Body.", figure=figure, body=self.body)


class MindCorrected(Event, frozen=True, tag="MindCorrected"):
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

    def tell(self, content: Content) -> str:
        figure = name_of(content, self.figure)
        return _("Correction: {figure} has {mind} Mind.", figure=figure, mind=self.mind)


class GoldCorrected(Event, frozen=True, tag="GoldCorrected"):
    """A correction gave a hero gold, or took it."""

    hero: str
    """The hero."""
    amount: int
    """The change."""
    gold: int
    """The new total."""

    def apply(self, state: State) -> None:
        state.heroes[self.hero].gold = self.gold

    def tell(self, content: Content) -> str:
        return _(
            "Correction: {hero} has {gold} gold ({change:+}).",
            hero=name_of(content, self.hero),
            gold=self.gold,
            change=self.amount,
        )


class ItemCorrected(Event, frozen=True, tag="ItemCorrected"):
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

    def tell(self, content: Content) -> str:
        hero, item = name_of(content, self.hero), card_name(content.items, self.item)
        if self.granted:
            return _("Correction: {hero} gains the {item}.", hero=hero, item=item)
        return _("Correction: {hero} loses the {item}.", hero=hero, item=item)


class MonsterCorrected(Event, frozen=True, tag="MonsterCorrected"):
    """A correction placed a monster."""

    placed_monster: Monster
    """The monster."""

    def apply(self, state: State) -> None:
        add_monster(state, self.placed_monster)

    def tell(self, content: Content) -> str:
        name, square = self.placed_monster.name, place(self.placed_monster.square)
        return _("Correction: place {monster} on {square}.", monster=name, square=square)


class StatsCorrected(Event, frozen=True, tag="StatsCorrected"):
    """A correction set a monster's numbers."""

    monster: str
    """The monster."""
    monster_stats: Stats
    """Its numbers. It is unhurt."""

    def apply(self, state: State) -> None:
        state.change(self.monster, stats=self.monster_stats, body=self.monster_stats.body)

    def tell(self, content: Content) -> str:
        return _(
            "Correction: {monster} has move {move}, attack {attack}, defend {defend}, "
            "Body {body} and Mind {mind}.",
            monster=name_of(content, self.monster),
            **asdict(self.monster_stats),
        )


class DoorCorrected(Event, frozen=True, tag="DoorCorrected"):
    """A correction placed a door, unlocked it or opened it."""

    placed_door: Door
    """The door as it is now."""

    def apply(self, state: State) -> None:
        door, chart = self.placed_door, state.chart
        doors = {each.key: each for each in (*chart.doors, door)}
        locked = tuple(key for key in chart.locked if key != door.key)
        state.chart = replace(chart, doors=tuple(doors.values()), locked=locked)
        if door.key not in state.secrets.unlocked:
            state.secrets.unlocked += (door.key,)

    def tell(self, content: Content) -> str:
        sentence = N_("Correction: there is a door between {first} and {second}, which can open.")
        if self.placed_door.open:
            sentence = N_("Correction: there is an open door between {first} and {second}.")
        first, second = map(place, self.placed_door.sides)
        return _(sentence, first=first, second=second)


class GoalCorrected(Event, frozen=True, tag="GoalCorrected"):
    """A correction met the quest's goal."""

    def apply(self, state: State) -> None:
        state.objective = replace(state.objective, met=True)

    def tell(self, content: Content) -> str:
        return _("Correction: the goal is achieved.")
