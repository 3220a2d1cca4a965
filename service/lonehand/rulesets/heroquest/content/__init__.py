"""The cards, tables and named numbers. The board is no part of them: every game has the same."""

from collections.abc import Mapping
from functools import cached_property

from lonehand import engine
from lonehand.engine import N_, Shape, load_cards, load_data
from lonehand.rulesets.heroquest.content.board import BOARD
from lonehand.rulesets.heroquest.content.cards import (
    C,
    DreadSpellCard,
    FurnitureCard,
    HeroCard,
    ItemCard,
    MonsterCard,
    Names,
    Slot,
    SpellCard,
    TreasureCard,
)
from lonehand.rulesets.heroquest.content.catalogue import Catalogue
from lonehand.rulesets.heroquest.content.tables import (
    Hansinger,
    Likelihood,
    MonsterType,
    OracleRow,
    RoomKind,
)


class Rules(Shape, frozen=True):
    """The rulebook's named numbers."""

    movement_dice: int
    """Red dice that a hero rolls to move."""
    slow_movement_dice: int
    """The same, in armour that slows its wearer."""
    jump_cost: int
    """Squares of movement that a hero needs to jump a trap."""
    falling_block_dice: int
    """Combat dice that a falling block attacks with."""
    bonus_dice: int
    """What Courage, or a Potion of Strength or Defense, adds."""
    saves_from: int
    """The lowest face of a red die that cancels a point of a spell's damage."""
    clock_marks: int
    """Marks that fill the Dread Clock."""
    enough_doors: int
    """Doors after which a random dungeon's room rolls for no more."""
    corridor_monster_from: int
    """The lowest face of a red die that puts a monster in a corridor, beside the Room Table."""
    objective_from: int
    """Rooms explored before a lair or throne room holds the objective."""
    objective_by: int
    """Rooms explored before any room with monsters does."""
    twist_from: int
    """The lowest face of a red die that gives the oracle's answer a twist."""


class Content(engine.Content, frozen=True):
    """All that one game is played with."""

    heroes: dict[str, HeroCard]
    monsters: dict[str, MonsterCard]
    furniture: dict[str, FurnitureCard]
    spells: dict[str, SpellCard]
    dread_spells: dict[str, DreadSpellCard]
    items: dict[str, ItemCard]
    treasure_cards: dict[str, TreasureCard]
    hansinger: Hansinger
    room_table: dict[int, RoomKind]
    monster_types: dict[int, MonsterType]
    oracle: dict[Likelihood, OracleRow]
    rules: Rules

    def catalogue(self) -> Catalogue:
        return Catalogue(
            board=BOARD,
            heroes=_shown(self.heroes),
            monsters=_shown(self.monsters),
            furniture=_shown(self.furniture),
            spells=_shown(self.spells),
            dread_spells=_shown(self.dread_spells),
            items=_shown(self.items),
            treasure_cards=_shown(self.treasure_cards),
        )

    @cached_property
    def hero_names(self) -> Names[HeroCard]:
        return Names(self.heroes, "no-such-hero", N_("There is no hero {name!r}."))

    @cached_property
    def monster_names(self) -> Names[MonsterCard]:
        return Names(self.monsters, "no-such-monster", N_("There is no monster {name!r}."))

    @cached_property
    def furniture_names(self) -> Names[FurnitureCard]:
        return Names(self.furniture, "no-such-furniture", N_("There is no furniture {name!r}."))

    @cached_property
    def dread_spell_names(self) -> Names[DreadSpellCard]:
        refusal = N_("There is no Dread spell {name!r}.")
        return Names(self.dread_spells, "no-such-dread-spell", refusal)

    @cached_property
    def item_names(self) -> Names[ItemCard]:
        return Names(self.items, "no-such-item", N_("There is no item {name!r}."))

    @cached_property
    def for_sale(self) -> dict[str, ItemCard]:
        return {key: card for key, card in self.items.items() if card.price is not None}

    @cached_property
    def potions(self) -> frozenset[str]:
        return frozenset(key for key, card in self.items.items() if card.slot is Slot.POTION)

    @cached_property
    def healing_potions(self) -> frozenset[str]:
        fixed = (key for key, card in self.items.items() if card.heals)
        return frozenset({"potion-of-healing", *fixed})

    @cached_property
    def good_treasure(self) -> frozenset[str]:
        """The treasure cards that are neither hazards nor wandering monsters."""
        return frozenset(key for key, card in self.treasure_cards.items() if card.gold or card.item)


def _shown(cards: Mapping[str, C]) -> tuple[C, ...]:
    return tuple(card.translated() for card in cards.values())


CONTENT = Content(
    heroes=load_cards(__package__, "heroes", list[HeroCard]),
    monsters=load_cards(__package__, "monsters", list[MonsterCard]),
    furniture=load_cards(__package__, "furniture", list[FurnitureCard]),
    spells=load_cards(__package__, "spells", list[SpellCard]),
    dread_spells=load_cards(__package__, "dread_spells", list[DreadSpellCard]),
    items=load_cards(__package__, "items", list[ItemCard]),
    treasure_cards=load_cards(__package__, "treasure_cards", list[TreasureCard]),
    hansinger=load_data(__package__, "hansinger", Hansinger),
    room_table=load_data(__package__, "room_table", dict[int, RoomKind]),
    monster_types=load_data(__package__, "monster_types", dict[int, MonsterType]),
    oracle=load_data(__package__, "oracle", dict[Likelihood, OracleRow]),
    rules=load_data(__package__, "rules", Rules),
)
