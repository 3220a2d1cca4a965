"""The Dragon's Egg, and the Dragon's fickle service."""

from collections.abc import Iterable

from lonehand.engine import D6, Stream
from lonehand.rulesets.hinterlands.catalogue import DRAGON, DRAGONS_EGG
from lonehand.rulesets.hinterlands.decks import draw
from lonehand.rulesets.hinterlands.events.items import (
    DragonHatched,
    DragonLeft,
    DragonStayed,
    EggTended,
)
from lonehand.rulesets.hinterlands.state import DeckName, Table

EGG_CARDS = 5
LEAVES_ON = (4, 5, 6)
LOYALTY = Stream("dragon")


def tend_egg(table: Table) -> None:
    attached = table.state.attached
    herder = next((holder for holder, held in attached.items() if DRAGONS_EGG in held), None)
    if herder and (foes := draw(table, DeckName.FOE, EGG_CARDS)):
        table.emit(EggTended(foes))
        if DRAGON in foes:
            table.emit(DragonHatched(herder))


def roll_for_dragon(table: Table, fighters: Iterable[str]) -> None:
    """After a round that it fought and survived, the Dragon may leave."""
    if DRAGON in fighters and DRAGON in table.state.heroes:
        leaves = table.roll(D6, "the Dragon's loyalty", LOYALTY) in LEAVES_ON
        table.emit(DragonLeft() if leaves else DragonStayed())
