"""Odds that need no game."""

from collections.abc import Collection, Sequence
from typing import Annotated

from msgspec import Meta

from lonehand.engine import D6, Input, Invalid, Key, Probability, Quantity, Shape, suggest
from lonehand.rulesets.hinterlands.actions import Fighter, Fighters, Keys, PotionCount
from lonehand.rulesets.hinterlands.catalogue import (
    BUILDINGS,
    DRAGON,
    FOES,
    HEROES,
    ITEMS,
    LANDS,
    OUTPOST,
    POTION,
    name,
)
from lonehand.rulesets.hinterlands.equipment import FITS
from lonehand.rulesets.hinterlands.odds import (
    CONQUEST_DICE,
    Garrison,
    RoundOdds,
    raid_to_its_end,
    round_odds,
)
from lonehand.rulesets.hinterlands.strength import MOST_ATTACKERS, bonus, hero_strength


class ConquestQuestion(Input, frozen=True):
    """An attack on a territory."""

    foe: Key
    """The foe's card."""
    attackers: Annotated[tuple[Fighter, ...], Meta(min_length=1, max_length=MOST_ATTACKERS)]
    """The party, each hero with any item."""
    danger: Annotated[int, Meta(ge=0, le=9)] = 0
    """The territory's danger."""
    land: Key | None = None
    """Its Land card, which matters if it is a Lair."""
    buildings: Keys = ()
    """The town's buildings, of which the Herbalist and the Alchemist matter."""
    potion_count: PotionCount = 0
    """How many Potions are drunk."""


class ConquestOdds(Shape, frozen=True):
    """How an attack may go. A win captures the territory, and a loss kills one attacker."""

    town_strength: int
    """The party's strength before the dice."""
    foe_strength: int
    """The foe's strength before the dice."""
    odds: RoundOdds
    """The chances of a win, a tie and a loss."""


class RaidQuestion(Input, frozen=True):
    """A raid on a town. One-use items and Potions count in its first round only."""

    foe: Key
    """The raiders' card."""
    strength_roll: Annotated[int, Meta(ge=1, le=6)] | None = None
    """The d6 added to their strength. Leave it out for the odds before it is rolled."""
    defenders: Fighters = ()
    """All of the town's heroes, each with any item."""
    buildings: Keys = (OUTPOST,)
    """All of the town's buildings, since any of them may be the one destroyed."""
    potion_count: PotionCount = 0
    """How many Potions are drunk."""


class RaidOdds(Shape, frozen=True):
    """How a raid may end, for a town with the Fame to see it through."""

    repelled: Probability
    """The raiders are driven off."""
    looted: Probability
    """The raiders loot the town and leave."""
    mean_rounds: Quantity
    """The mean number of rounds, ties included."""
    mean_heroes_killed: Quantity
    """The mean number of heroes killed."""
    mean_buildings_destroyed: Quantity
    """The mean number of buildings destroyed."""


def conquest(question: ConquestQuestion) -> ConquestOdds:
    """The exact odds of an attack on a territory by a chosen party."""
    _check_fight(question, question.attackers, "attackers")
    against = FOES[question.foe].strength + question.danger
    if question.land is not None:
        _check_known(question.land, LANDS, "land", "land")
        against += LANDS[question.land].foe_bonus
    strength = (
        sum(hero_strength(each.hero, each.item, question.foe) for each in question.attackers)
        + sum(BUILDINGS[building].gives.brews for building in question.buildings)
        + question.potion_count * bonus(POTION)
    )
    return ConquestOdds(strength, against, round_odds(strength - against, CONQUEST_DICE))


def raid(question: RaidQuestion) -> RaidOdds:
    """The exact odds of a raid fought to its end, as each loss weakens the town."""
    _check_fight(question, question.defenders, "defenders")
    heroes, opening = [], question.potion_count * bonus(POTION)
    for each in question.defenders:
        spent = bonus(each.item) if each.item and ITEMS[each.item].one_use else 0
        opening += spent
        if each.hero != DRAGON:
            heroes.append(hero_strength(each.hero, each.item, question.foe) - spent)
    gifts = [BUILDINGS[building].gives for building in question.buildings]
    walls = [gift.defence + gift.brews for gift in gifts]
    dragon = len(heroes) < len(question.defenders)
    rolls = [question.strength_roll] if question.strength_roll else D6.sides
    tally = raid_to_its_end(
        Garrison(tuple(sorted(heroes)), tuple(sorted(walls)), dragon),
        [FOES[question.foe].strength + roll for roll in rolls],
        opening,
    )
    return RaidOdds(
        repelled=Probability.of(tally.repelled),
        looted=Probability.of(1 - tally.repelled),
        mean_rounds=Quantity.of(tally.rounds),
        mean_heroes_killed=Quantity.of(tally.heroes_killed),
        mean_buildings_destroyed=Quantity.of(tally.buildings_destroyed),
    )


def _check_fight(
    question: ConquestQuestion | RaidQuestion, fighters: Sequence[Fighter], field: str
) -> None:
    _check_known(question.foe, FOES, "foe", "foe")
    for place, building in enumerate(question.buildings):
        _check_known(building, BUILDINGS, "building", f"buildings[{place}]")
    for place, each in enumerate(fighters):
        _check_known(each.hero, [*HEROES, DRAGON], "hero", f"{field}[{place}].hero")
        if each.item is not None:
            _check_known(each.item, ITEMS, "item", where := f"{field}[{place}].item")
            if each.hero not in FITS[each.item]:
                message = f"The {name(each.hero)} cannot use the {name(each.item)}."
                raise Invalid(f"{message} {ITEMS[each.item].summary}", field=where)
    _check_single(question.buildings, "buildings")
    _check_single([card for each in fighters for card in (each.hero, each.item) if card], field)


def _check_known(key: str, known: Collection[str], kind: str, field: str) -> None:
    if key not in known:
        raise Invalid(f"There is no {kind} {key!r}.{suggest(key, known)}", field=field)


def _check_single(cards: Sequence[str], field: str) -> None:
    for card in cards:
        if cards.count(card) > 1:
            raise Invalid(f"The game has only one {name(card)}.", field=field)
