"""The Equip phase, after which the last capture wins the game."""

from lonehand.engine import Illegal, Status
from lonehand.rulesets.hinterlands.actions import Attach, PickUp
from lonehand.rulesets.hinterlands.board import PLOTS
from lonehand.rulesets.hinterlands.cards import ItemCard, TownCard, Trade
from lonehand.rulesets.hinterlands.catalogue import BUILDINGS, ITEMS, TOWN_CARDS, name
from lonehand.rulesets.hinterlands.decisions import Decision, refuse, require
from lonehand.rulesets.hinterlands.decks import draw
from lonehand.rulesets.hinterlands.events.items import ItemAttached, ItemFound, ItemPickedUp
from lonehand.rulesets.hinterlands.state import DeckName, Phase, State, Table
from lonehand.rulesets.hinterlands.totals import score

TERRITORIES_TO_WIN = len(PLOTS) - 1
"""All but the Swamp."""


def _fits(item: ItemCard, holder: TownCard) -> bool:
    if holder.key in BUILDINGS:
        return item.site is not None and item.site in (Trade.ANY, holder.trade)
    return any(attribute in item.wielders for attribute in holder.attributes)


FITS = {
    item.key: frozenset(holder.key for holder in TOWN_CARDS.values() if _fits(item, holder))
    for item in ITEMS.values()
}
"""The heroes and buildings that can hold each item."""


def holders(state: State, item: str) -> list[str]:
    """The heroes and buildings in play that can hold an item."""
    fits = FITS[item]
    return [holder for holder in (*state.heroes, *state.buildings) if holder in fits]


def attachments(state: State) -> list[tuple[str, str]]:
    """Each item that can be attached from the hand, with each holder."""
    items = [state.loose_item] if state.loose_item else dict.fromkeys(state.hand)
    return [(item, holder) for item in items if item in ITEMS for holder in holders(state, item)]


def movable(state: State) -> list[tuple[str, str]]:
    """Each attached item that another could hold, with its holder."""
    in_play = {*state.heroes, *state.buildings}
    return [
        (item, holder)
        for holder, held in state.attached.items()
        for item in dict.fromkeys(held)
        if len(FITS[item] & in_play) > 1
    ]


def loose_objection(state: State) -> str | None:
    return f"Attach the {name(state.loose_item)} first." if state.loose_item else None


def find_item(table: Table) -> None:
    for item in draw(table, DeckName.ITEM, 1):
        must_attach = not ITEMS[item].one_use and bool(holders(table.state, item))
        table.emit(ItemFound(item, must_attach))


def equip_phase(table: Table) -> Phase | None:
    return None if _can_equip(table.state) else finish_equipping(table)


def finish_equipping(table: Table) -> Phase:
    if len(table.state.captured) == TERRITORIES_TO_WIN:
        table.end(Status.WON, "ALL_TERRITORIES_CAPTURED", score(table.state))
    return Phase.LOGISTICS


def attach(table: Table, action: Attach) -> Phase | None:
    state, item, holder = table.state, action.item, action.holder
    require(state, "attach an item", Decision.EQUIP)
    if (item, holder) not in attachments(state):
        raise Illegal(_why_not_attach(state, item, holder), rule="equip")
    table.emit(ItemAttached(item, holder))
    return equip_phase(table)


def pick_up(table: Table, action: PickUp) -> None:
    state, item, holder = table.state, action.item, action.holder
    require(state, "move an item", Decision.EQUIP)
    refuse(loose_objection(state), "equip")
    if item not in state.items_of(holder):
        raise Illegal(f"{name(holder)} holds no {name(item)}.", rule="equip")
    if (item, holder) not in movable(state):
        raise Illegal(f"Nothing else in the town can hold the {name(item)}.", rule="equip")
    table.emit(ItemPickedUp(item, holder))


def _can_equip(state: State) -> bool:
    return bool(attachments(state) or movable(state))


def _why_not_attach(state: State, item: str, holder: str) -> str:
    if item not in ITEMS or item not in state.hand:
        return f"{name(item)} is not an item in your hand."
    if holder not in (*state.heroes, *state.buildings):
        return f"{name(holder)} is not a hero or building in your town."
    if holder not in FITS[item]:
        return f"The {name(holder)} cannot hold the {name(item)}. {ITEMS[item].summary}"
    return str(loose_objection(state))
