"""The finds and the numbers, which come from data/reef.yaml."""

from lonehand import engine
from lonehand.engine import Shape, card_text, load_data


class Find(Shape, frozen=True):
    """Something that lies on the reef."""

    name: str
    """What it is called."""
    worth: int
    """The coins that it sells for."""


class Rules(Shape, frozen=True):
    breath: int
    """What each dive begins with."""
    coins_for_each_dive: int
    """What the diver must earn to win."""


class Catalogue(engine.Catalogue, frozen=True, tag="pearl-diver"):
    """What the reef holds."""

    finds: tuple[Find, ...]
    """One for each fathom, from the top down."""


class Content(engine.Content, frozen=True):
    finds: dict[str, Find]
    rules: Rules

    def catalogue(self) -> Catalogue:
        finds = self.finds.items()
        return Catalogue(tuple(Find(card_text(key, find.name), find.worth) for key, find in finds))


CONTENT = load_data(__package__, "reef", Content)
