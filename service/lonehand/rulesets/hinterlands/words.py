"""The phrases that a log holds in place of words, and the names of the phases and decks."""

from lonehand.engine import N_, Phrasebook, _, card_name
from lonehand.rulesets.hinterlands.content import Content
from lonehand.rulesets.hinterlands.state import DeckName, Phase

PHRASES = Phrasebook()

# What dice are rolled for.
RAIDERS = PHRASES.fixed("raiders", N_("raiders"))
RAIDERS_STRENGTH = PHRASES.fixed("raiders-strength", N_("their strength"))
RAIDERS_HARM = PHRASES.fixed("raiders-harm", N_("the raiders' harm"))
RAID_FAME = PHRASES.fixed("raid-fame", N_("Fame"))
DRAGONS_LOYALTY = PHRASES.fixed("dragons-loyalty", N_("the Dragon's loyalty"))
CARDS_FORESEEN = PHRASES.fixed("cards-foreseen", N_("the cards foreseen"))
TOWN_SIDE = PHRASES.fixed("town-side", N_("your side"))


@PHRASES.computed("foe-side")
def foe_side(content: Content, foe: str) -> str:
    return _("the {foe}", foe=card_name(content.cards, foe))


PHASES = {
    Phase.SETUP: N_("Setup"),
    Phase.SCOUT: N_("Scout"),
    Phase.VISITORS: N_("Visitors"),
    Phase.BUILD: N_("Build"),
    Phase.RECRUIT: N_("Recruit"),
    Phase.RAIDERS: N_("Raiders"),
    Phase.CONQUEST: N_("Conquest"),
    Phase.EQUIP: N_("Equip"),
    Phase.LOGISTICS: N_("Logistics"),
}
DECKS = {DeckName.TOWN: N_("Town"), DeckName.ITEM: N_("Item"), DeckName.FOE: N_("Foe")}


def phase_name(phase: Phase) -> str:
    return _(PHASES[phase])


def deck_name(deck: DeckName) -> str:
    return _(DECKS[deck])


def shipping_cost(content: Content) -> str:
    """The rulebook's six is spelt out, and any other cost is in figures."""
    cost = content.rules.shipping_cost
    return _("six") if cost == 6 else str(cost)
