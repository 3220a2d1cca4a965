"""The cards, tables and named numbers. The board is no part of them: every game has the same."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Annotated, Self

import msgspec
from msgspec import Meta

from lonehand import engine
from lonehand.engine import N_, load_cards, load_data
from lonehand.rulesets.heroquest.content.board import BOARD
from lonehand.rulesets.heroquest.content.cards import (
    C,
    Draught,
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
from lonehand.rulesets.heroquest.content.catalogue import QUESTS, Catalogue
from lonehand.rulesets.heroquest.content.faults import faults
from lonehand.rulesets.heroquest.content.knock_on import with_knock_ons
from lonehand.rulesets.heroquest.content.rules import Rules
from lonehand.rulesets.heroquest.content.summaries import shown
from lonehand.rulesets.heroquest.content.tables import (
    Hansinger,
    Likelihood,
    MonsterType,
    OneDie,
    OracleRow,
    RoomKind,
    TwoDice,
)


class Content(engine.Content, frozen=True):
    """All that one game is played with."""

    heroes: Annotated[dict[str, HeroCard], Meta(max_length=20)]
    """The heroes. The first four are the party, unless the setup names another."""
    monsters: Annotated[dict[str, MonsterCard], Meta(max_length=100)]
    """The types of monster."""
    furniture: dict[str, FurnitureCard]
    """The types of furniture."""
    spells: Annotated[dict[str, SpellCard], Meta(max_length=40)]
    """The heroes' spells. A hero has all those of their elements."""
    dread_spells: dict[str, DreadSpellCard]
    """The monsters' spells."""
    items: Annotated[dict[str, ItemCard], Meta(max_length=100)]
    """The armoury, the potions and the artifacts."""
    treasure_cards: dict[str, TreasureCard]
    """The treasure deck."""
    hansinger: Hansinger
    """The tables of a HANSINGER dungeon. A ROOM_TABLE one takes its start and doors from them."""
    room_table: dict[TwoDice, RoomKind]
    """The Room Table, by the total of two red dice."""
    monster_types: dict[OneDie, MonsterType]
    """The monsters of a ROOM_TABLE dungeon, by the face of a red die."""
    oracle: dict[Likelihood, OracleRow]
    """The Skull Oracle's rows."""
    rules: Rules
    """The named numbers and switches."""

    def catalogue(self) -> Catalogue:
        return Catalogue(
            board=BOARD,
            heroes=self._shown(self.heroes),
            monsters=self._shown(self.monsters),
            furniture=self._shown(self.furniture),
            spells=self._shown(self.spells),
            dread_spells=self._shown(self.dread_spells),
            items=self._shown(self.items),
            treasure_cards=self._shown(self.treasure_cards),
            rules=self.rules,
            quests=QUESTS,
        )

    def _shown(self, cards: Mapping[str, C]) -> tuple[C, ...]:
        return tuple(shown(self, card) for card in cards.values())

    def changed(self, changes: str) -> Self:
        return with_knock_ons(self, super().changed(changes), msgspec.json.decode(changes))

    def faults(self) -> Iterator[tuple[str, str]]:
        return faults(self)

    def stand_ins(self, monster: str) -> list[MonsterCard]:
        """A type of monster, and then each that takes its place as figures run out."""
        line: list[MonsterCard] = []
        while (card := self.monsters.get(monster)) and card not in line:
            line.append(card)
            monster = card.stand_in or ""
        return line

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
        cards = self.items.values()
        return frozenset(c.key for c in cards if c.heals or c.draught is Draught.HEALING)

    @cached_property
    def good_treasure(self) -> frozenset[str]:
        """The treasure cards that are neither hazards nor wandering monsters."""
        return frozenset(key for key, card in self.treasure_cards.items() if card.gold or card.item)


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
