"""The Dragon's Egg, and the Dragon's fickle service."""

from collections.abc import Iterable

from lonehand.engine import D6, Table
from lonehand.rulesets.hinterlands import words
from lonehand.rulesets.hinterlands.content.cards import DRAGON, DRAGONS_EGG
from lonehand.rulesets.hinterlands.events.items import (
    DragonHatched,
    DragonLeft,
    DragonStayed,
    EggTended,
)
from lonehand.rulesets.hinterlands.rules import streams
from lonehand.rulesets.hinterlands.rules.decks import draw
from lonehand.rulesets.hinterlands.state import DeckName, State


def tend_egg(table: Table[State]) -> None:
    """While a herder holds the egg, Foe cards are turned up. It hatches if one is the Dragon."""
    attached = table.state.attached
    herder = next((holder for holder, held in attached.items() if DRAGONS_EGG in held), None)
    if herder and (foes := draw(table, DeckName.FOE, table.state.content.rules.egg_cards)):
        table.emit(EggTended(foes))
        if DRAGON in foes:
            table.emit(DragonHatched(herder))


def roll_for_dragon(table: Table[State], fighters: Iterable[str]) -> None:
    """After a round that it fought and survived, the Dragon may leave."""
    if DRAGON in fighters and DRAGON in table.state.heroes:
        face = table.roll(D6, words.DRAGONS_LOYALTY, streams.LOYALTY)
        leaves = face >= table.state.content.rules.dragon_leaves_on
        table.emit(DragonLeft() if leaves else DragonStayed())
