"""The Equip phase, after which the last capture wins the game."""

from functools import partial

from lonehand.engine import (
    N_,
    Choice,
    Objection,
    Status,
    Table,
    _,
    card_name,
    offer,
    once_per_content,
    once_per_state,
    rule,
)
from lonehand.rulesets.hinterlands.actions import Attach, PickUp
from lonehand.rulesets.hinterlands.content import Content
from lonehand.rulesets.hinterlands.content.cards import to_capture
from lonehand.rulesets.hinterlands.events.items import ItemAttached, ItemFound, ItemPickedUp
from lonehand.rulesets.hinterlands.rules.decisions import Decision
from lonehand.rulesets.hinterlands.rules.decks import draw
from lonehand.rulesets.hinterlands.rules.scoring import score
from lonehand.rulesets.hinterlands.state import DeckName, Phase, State


def equip_phase(table: Table[State]) -> Phase | None:
    state = table.state
    can_attach = any(holders(state, item) for item in items_in_hand(state))
    can_move = any(_is_movable(state, item) for held in state.attached.values() for item in held)
    return None if can_attach or can_move else finish_equipping(table)


def finish_equipping(table: Table[State]) -> Phase:
    if len(table.state.captured) == to_capture(table.state.lands.values()):
        table.end(Status.WON, N_("ALL_TERRITORIES_CAPTURED"), score(table.state))
    return Phase.LOGISTICS


def find_item(table: Table[State]) -> None:
    """A lasting item that is found must be attached, if anything can hold it."""
    state = table.state
    for item in draw(table, DeckName.ITEM, 1):
        must_attach = not state.content.item_cards[item].one_use and bool(holders(state, item))
        table.emit(ItemFound(item, must_attach))


def items_in_hand(state: State) -> list[str]:
    return [card for card in dict.fromkeys(state.hand) if card in state.content.item_cards]


@once_per_state
def holders(state: State, item: str) -> list[str]:
    """The heroes and buildings in play that can hold an item."""
    able = state.content.holders[item]
    return [holder for holder in dict.fromkeys(state.heroes + state.buildings) if holder in able]


def _is_movable(state: State, item: str) -> bool:
    return len(holders(state, item)) > 1


def loose_item_first(state: State) -> Objection | None:
    if state.loose_item:
        message = _(
            "Attach the {item} first.", item=card_name(state.content.cards, state.loose_item)
        )
        return Objection("loose-item-first", message, rule="equip")
    return None


def _cannot_attach(state: State, action: Attach) -> Objection | None:
    content, item, holder = state.content, action.item, action.holder
    if item not in content.item_cards or item not in state.hand:
        message = _("{item} is not an item in your hand.", item=content.mention(item))
        return Objection("item-not-in-hand", message, rule="equip")
    if holder not in state.heroes and holder not in state.buildings:
        message = _(
            "{holder} is not a hero or building in your town.", holder=content.mention(holder)
        )
        return Objection("holder-not-in-town", message, rule="equip")
    if holder not in content.holders[item]:
        message = _(
            "The {holder} cannot hold the {item}. {description}",
            holder=card_name(content.cards, holder),
            item=card_name(content.cards, item),
            description=content.description(item),
        )
        return Objection("unsuitable-holder", message, rule="equip")
    return None if item == state.loose_item else loose_item_first(state)


@once_per_content
def _offer_attach(content: Content, action: Attach) -> Choice:
    name = partial(card_name, content.cards)
    label = _("Give the {item} to the {holder}", item=name(action.item), holder=name(action.holder))
    return offer(action, label, N_("Attach"), subject=action.item, target=action.holder)


@rule(Decision.EQUIP, unless=_cannot_attach, offer=_offer_attach)
def attach(table: Table[State], action: Attach) -> Phase | None:
    """An item goes to a hero with one of its attributes, or to a building of its trade."""
    table.emit(ItemAttached(action.item, action.holder))
    return equip_phase(table)


def _cannot_pick_up(state: State, action: PickUp) -> Objection | None:
    mention, item, holder = state.content.mention, action.item, action.holder
    if objection := loose_item_first(state):
        return objection
    if item not in state.items_of(holder):
        message = _("{holder} holds no {item}.", holder=mention(holder), item=mention(item))
        return Objection("holds-no-such-item", message, rule="equip")
    if not _is_movable(state, item):
        message = _("Nothing else in the town can hold the {item}.", item=mention(item))
        return Objection("no-other-holder", message, rule="equip")
    return None


@once_per_content
def _offer_pick_up(content: Content, action: PickUp) -> Choice:
    item, holder = (
        card_name(content.cards, action.item),
        card_name(content.cards, action.holder),
    )
    label = _("Move the {item} from the {holder}", item=item, holder=holder)
    return offer(action, label, N_("Move"), subject=action.item, target=action.holder)


@rule(Decision.EQUIP, unless=_cannot_pick_up, offer=_offer_pick_up)
def pick_up(table: Table[State], action: PickUp) -> None:
    """An item is moved by picking it up, and then attaching it before anything else is done."""
    table.emit(ItemPickedUp(action.item, action.holder))
