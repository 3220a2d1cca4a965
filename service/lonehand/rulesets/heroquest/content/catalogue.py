"""What clients are shown of the box."""

from lonehand import engine
from lonehand.engine import Shape, load_data
from lonehand.rulesets.heroquest.content.board import Board
from lonehand.rulesets.heroquest.content.cards import (
    DreadSpellCard,
    FurnitureCard,
    HeroCard,
    ItemCard,
    MonsterCard,
    SpellCard,
    TreasureCard,
)
from lonehand.rulesets.heroquest.content.rules import Rules


class ShippedQuest(Shape, frozen=True):
    """A written quest that comes with the game."""

    key: str
    """What to give as a setup's `quest`."""
    name: str
    """Its title."""
    summary: str
    """Whom it is for and what it is about, with no secret given away."""
    next: str | None = None
    """The quest that follows it in a campaign."""


QUESTS = load_data(__package__, "quests", tuple[ShippedQuest, ...])


class Catalogue(engine.Catalogue, frozen=True, tag="heroquest"):
    """The board, and everything else in the box."""

    board: Board
    """The printed board."""
    heroes: tuple[HeroCard, ...]
    """The heroes, in the usual order of play."""
    monsters: tuple[MonsterCard, ...]
    """The types of monster."""
    furniture: tuple[FurnitureCard, ...]
    """The types of furniture."""
    spells: tuple[SpellCard, ...]
    """The heroes' spells."""
    dread_spells: tuple[DreadSpellCard, ...]
    """The monsters' spells."""
    items: tuple[ItemCard, ...]
    """The armoury, the potions and the artifacts."""
    treasure_cards: tuple[TreasureCard, ...]
    """The treasure deck."""
    rules: Rules
    """The named numbers and switches."""
    quests: tuple[ShippedQuest, ...] = ()
    """The written quests that come with the game."""
