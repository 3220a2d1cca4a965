"""What is on the table."""

from enum import StrEnum

from lonehand import engine
from lonehand.engine import Deck, Role, Shape, Status, cached
from lonehand.rulesets.hinterlands.content import Content
from lonehand.rulesets.hinterlands.content.cards import SWAMP
from lonehand.rulesets.hinterlands.rules.hand import HandCard, hand_cards
from lonehand.rulesets.hinterlands.rules.logistics import is_idle, owed
from lonehand.rulesets.hinterlands.rules.party import Battle, battle
from lonehand.rulesets.hinterlands.rules.scoring import score
from lonehand.rulesets.hinterlands.rules.strength import foe_strength
from lonehand.rulesets.hinterlands.rules.totals import Totals, totals
from lonehand.rulesets.hinterlands.state import DeckName, Phase, State


class Standing(StrEnum):
    """Whose a territory is. Only one on the BORDER can be attacked; the Swamp is IMPASSABLE."""

    CAPTURED = "CAPTURED"
    BORDER = "BORDER"
    DISTANT = "DISTANT"
    IMPASSABLE = "IMPASSABLE"


class Territory(Shape, frozen=True):
    """A square of the map. The town is at column 0, row 0."""

    key: str
    """Its column's letter and its row's number, such as "b1"."""
    x: int
    """Its column, from 0 at the left."""
    y: int
    """Its row, from 0 at the bottom."""
    land: str
    """Its Land card."""
    standing: Standing
    """Whether it is captured or can be."""
    foe: str | None
    """The foe that scouts have found there."""
    foe_strength: int | None
    """That foe's strength, with the territory's danger and any Lair."""


class Holder(Shape, frozen=True):
    """A hero or a building in play."""

    key: str
    """Its card."""
    items: tuple[str, ...]
    """The items attached to it."""


class Pile(Shape, frozen=True):
    """A deck and its discards."""

    deck_name: DeckName
    """Which deck."""
    size: int
    """How many cards can be drawn before a reshuffle."""
    foreseen: tuple[str, ...]
    """Its next cards, as far as the Fortune Teller has shown them."""
    discards: tuple[str, ...]
    """The discards, the latest last."""


class Discarding(Shape, frozen=True):
    """Cards being picked to discard."""

    count: int
    """How many must go."""
    marked: tuple[str, ...]
    """Those picked so far."""
    shipment: str | None
    """The shipment that they pay for, or null if the hand is over its limit."""


class View(engine.View, frozen=True, tag="hinterlands"):
    """A game of Heroes of the Hinterlands. Cards are keys into the catalogue."""

    turn: int
    """The turn, from 1; it is 0 until the first leader is chosen."""
    phase: Phase
    """The phase of the latest decision."""
    fame: int
    """The town's Fame. The game is lost at 0."""
    score_so_far: int
    """The score if the game ended now."""
    idle: bool
    """Whether this turn costs 1 Fame unless it brings a capture."""
    totals: Totals
    """The town's running totals."""
    territories: tuple[Territory, ...]
    """The 24 territories, row by row from the bottom."""
    town_leader: str | None
    """The leader's card."""
    town_heroes: tuple[Holder, ...]
    """The heroes in play, with the Dragon while it stays."""
    buildings: tuple[Holder, ...]
    """The buildings in play."""
    shipments: tuple[str, ...]
    """The shipments in play."""
    hand_cards: tuple[HandCard, ...]
    """The hand, the newest card last."""
    piles: tuple[Pile, ...]
    """The Town, Item and Foe decks."""
    battle: Battle | None
    """The raid in progress or the attack being planned, with its odds."""
    dropped_items: tuple[str, ...]
    """The items that return to the hand when the raid is over."""
    loose_item: str | None
    """The item in the hand that must be attached before the Equip phase ends."""
    discarding: Discarding | None
    """The cards being picked to discard."""


def view(state: State, role: Role) -> View:
    attached = tuple(state.attached.items())
    active = state.status is Status.ACTIVE
    fighting = active and (state.raid or state.party.territory)
    discarding = active and (state.shipping or state.phase is Phase.LOGISTICS)
    return View(
        turn=state.turn,
        phase=state.phase,
        fame=state.fame,
        score_so_far=score(state),
        idle=is_idle(state),
        totals=totals(state),
        territories=_map(
            state.content,
            tuple(state.lands.values()),
            tuple(state.foes.items()),
            tuple(state.captured),
        ),
        town_leader=state.leader,
        town_heroes=_holders(tuple(state.heroes), attached),
        buildings=_holders(tuple(state.buildings), attached),
        shipments=tuple(state.shipments),
        hand_cards=hand_cards(state),
        piles=tuple(_pile(name, deck) for name, deck in state.decks.items()),
        battle=battle(state, state.party) if fighting else None,
        dropped_items=tuple(state.raid.dropped) if state.raid else (),
        loose_item=state.loose_item,
        discarding=_discarding(state) if discarding else None,
    )


def _discarding(state: State) -> Discarding:
    return Discarding(owed(state, state.shipping), tuple(state.marked), state.shipping)


def _pile(name: DeckName, deck: Deck[str]) -> Pile:
    return Pile(name, deck.size, tuple(deck.top), tuple(deck.discards))


@cached(512)
def _holders(
    cards: tuple[str, ...], attached: tuple[tuple[str, tuple[str, ...]], ...]
) -> tuple[Holder, ...]:
    items = dict(attached)
    return tuple(Holder(card, items.pop(card, ())) for card in cards)


@cached(512)
def _map(
    content: Content,
    lands: tuple[str, ...],
    foes: tuple[tuple[str, str], ...],
    captured: tuple[str, ...],
) -> tuple[Territory, ...]:
    standings = dict.fromkeys(content.plots, Standing.DISTANT)
    standings |= dict.fromkeys(content.border(captured), Standing.BORDER)
    standings |= dict.fromkeys(captured, Standing.CAPTURED)
    foe_at = dict(foes)
    return tuple(
        _territory(content, key, land, standings[key], foe_at.get(key))
        for key, land in zip(content.plots, lands, strict=True)
    )


@cached(2048)
def _territory(
    content: Content, key: str, land: str, standing: Standing, foe: str | None
) -> Territory:
    return Territory(
        key=key,
        x=content.plots[key].x,
        y=content.plots[key].y,
        land=land,
        standing=Standing.IMPASSABLE if land == SWAMP else standing,
        foe=foe,
        foe_strength=foe_strength(content, foe, key, land) if foe else None,
    )
