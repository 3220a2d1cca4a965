"""Laying out a new game."""

from lonehand.engine import Invalid, Table, _, suggest
from lonehand.rulesets.hinterlands.content.cards import OUTPOST, whole_deck
from lonehand.rulesets.hinterlands.events.turns import DecksShuffled, LandsLaid, TownFounded
from lonehand.rulesets.hinterlands.rules import streams
from lonehand.rulesets.hinterlands.rules.flow import play_on
from lonehand.rulesets.hinterlands.rules.leader import seat_founder
from lonehand.rulesets.hinterlands.setup import Setup
from lonehand.rulesets.hinterlands.state import State


def start(table: Table[State], setup: Setup) -> None:
    content = table.state.content
    if setup.leader is not None and setup.leader not in content.founders:
        message = _("There is no hero {key!r}.", key=setup.leader)
        message += suggest(setup.leader, content.founders)
        raise Invalid(message, key="no-such-hero", field="setup.leader")
    table.emit(
        DecksShuffled(
            cards=whole_deck(content.town_cards),
            items=whole_deck(content.item_cards),
            foes=whole_deck(content.foe_cards),
        )
    )
    lands = table.sample(whole_deck(content.land_cards), len(content.plots), streams.LAND_DECK)
    table.emit(LandsLaid(lands))
    table.emit(TownFounded(OUTPOST, content.rules.starting_fame))
    if setup.leader:
        play_on(table, seat_founder(table, setup.leader))
