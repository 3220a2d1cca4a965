"""Odds that need no game."""

from collections.abc import Collection, Sequence
from typing import Annotated

from msgspec import Meta

from lonehand.authoring import check_house_rules
from lonehand.engine import (
    D6,
    N_,
    Invalid,
    Key,
    Probability,
    Quantity,
    Question,
    Shape,
    _,
    card_name,
    ngettext,
    suggest,
)
from lonehand.rulesets.hinterlands.actions import Fighter, Fighters, Keys, PotionCount
from lonehand.rulesets.hinterlands.content import Content
from lonehand.rulesets.hinterlands.content.cards import DRAGON, OUTPOST, POTION
from lonehand.rulesets.hinterlands.odds.raids import Garrison, raid_to_its_end
from lonehand.rulesets.hinterlands.odds.rounds import RoundOdds, round_odds
from lonehand.rulesets.hinterlands.rules.conquest import wrong_party_size
from lonehand.rulesets.hinterlands.rules.strength import bonus, hero_strength

_UNKNOWN = {
    "foe": N_("There is no foe {key!r}."),
    "land": N_("There is no land {key!r}."),
    "building": N_("There is no building {key!r}."),
    "hero": N_("There is no hero {key!r}."),
    "item": N_("There is no item {key!r}."),
}


class ConquestQuestion(Question, frozen=True):
    """An attack on a territory."""

    foe: Key
    """The foe's card."""
    attackers: Annotated[tuple[Fighter, ...], Meta(min_length=1, max_length=27)]
    """The party, each hero with any item."""
    danger: Annotated[int, Meta(ge=0, le=100)] = 0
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


class RaidQuestion(Question, frozen=True):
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


def conquest(question: ConquestQuestion, content: Content) -> ConquestOdds:
    """The exact odds of an attack on a territory by a chosen party."""
    _check_fight(content, question, question.attackers, "attackers")
    if objection := wrong_party_size(content, len(question.attackers)):
        raise Invalid(objection.message, key=objection.key, field="attackers")
    against = content.foe_cards[question.foe].strength + question.danger
    if question.land is not None:
        _check_known(question.land, content.land_cards, "land", "land")
        against += content.land_cards[question.land].foe_bonus
    strength = (
        sum(
            hero_strength(content, each.hero, each.item, question.foe)
            for each in question.attackers
        )
        + sum(content.building_cards[building].gives.brews for building in question.buildings)
        + question.potion_count * bonus(content, POTION)
    )
    odds = round_odds(strength - against, content.rules.conquest_dice)
    return ConquestOdds(strength, against, odds)


def raid(question: RaidQuestion, content: Content) -> RaidOdds:
    """The exact odds of a raid fought to its end, as each loss weakens the town."""
    _check_fight(content, question, question.defenders, "defenders")
    heroes: list[int] = []
    dragon: list[int] = []
    opening = question.potion_count * bonus(content, POTION)
    for each in question.defenders:
        spent = (
            bonus(content, each.item) if each.item and content.item_cards[each.item].one_use else 0
        )
        opening += spent
        strength = hero_strength(content, each.hero, each.item, question.foe) - spent
        (dragon if each.hero == DRAGON else heroes).append(strength)
    gifts = [content.building_cards[building].gives for building in question.buildings]
    walls = [gift.defence + gift.brews for gift in gifts]
    rolls = [question.strength_roll] if question.strength_roll else D6.sides
    tally = raid_to_its_end(
        content,
        Garrison(tuple(sorted(heroes)), tuple(sorted(walls)), tuple(dragon)),
        [content.foe_cards[question.foe].strength + roll for roll in rolls],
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
    content: Content,
    question: ConquestQuestion | RaidQuestion,
    fighters: Sequence[Fighter],
    field: str,
) -> None:
    _check_known(question.foe, content.foe_cards, "foe", "foe")
    for place, building in enumerate(question.buildings):
        _check_known(building, content.building_cards, "building", f"buildings[{place}]")
    for place, each in enumerate(fighters):
        _check_known(each.hero, [*content.hero_cards, DRAGON], "hero", f"{field}[{place}].hero")
        if each.item is not None:
            _check_known(each.item, content.item_cards, "item", where := f"{field}[{place}].item")
            if each.hero not in content.holders[each.item]:
                message = _(
                    "The {hero} cannot use the {item}. {description}",
                    hero=card_name(content.cards, each.hero),
                    item=card_name(content.cards, each.item),
                    description=content.description(each.item),
                )
                raise Invalid(message, key="unsuitable-item", field=where)
    _check_copies(content, [POTION] * question.potion_count, "potionCount")
    _check_copies(content, question.buildings, "buildings")
    _check_copies(
        content, [card for each in fighters for card in (each.hero, each.item) if card], field
    )


def _check_known(key: str, known: Collection[str], kind: str, field: str) -> None:
    if key not in known:
        message = _(_UNKNOWN[kind], key=key) + suggest(key, known)
        raise Invalid(message, key=f"no-such-{kind}", field=field)


def _check_copies(content: Content, cards: Sequence[str], field: str) -> None:
    for card in cards:
        if cards.count(card) > (copies := content.cards[card].copies):
            message = ngettext(
                "The game has only one {card}.",
                "The game has {count} copies of the {card}.",
                copies,
                card=card_name(content.cards, card),
            )
            raise Invalid(message, key="only-one-copy", field=field)


TOOLS = (conquest, raid, check_house_rules)
