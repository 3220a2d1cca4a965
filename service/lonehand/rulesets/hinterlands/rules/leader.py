"""The town's leader, the death of a hero, and defeat."""

from collections.abc import Sequence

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
    rule,
    suggest,
)
from lonehand.rulesets.hinterlands.actions import ChooseLeader
from lonehand.rulesets.hinterlands.content import Content
from lonehand.rulesets.hinterlands.events.fights import HeroKilled
from lonehand.rulesets.hinterlands.events.town import FounderChosen, LeaderAppointed
from lonehand.rulesets.hinterlands.events.turns import CardsDrawn
from lonehand.rulesets.hinterlands.rules import streams
from lonehand.rulesets.hinterlands.rules.decisions import Decision
from lonehand.rulesets.hinterlands.rules.decks import draw
from lonehand.rulesets.hinterlands.rules.scoring import score
from lonehand.rulesets.hinterlands.rules.totals import totals
from lonehand.rulesets.hinterlands.state import DeckName, Phase, State


def possible_leaders(state: State) -> list[str]:
    return state.content.founders if state.phase is Phase.SETUP else state.townsfolk


def _cannot_choose_leader(state: State, action: ChooseLeader) -> Objection | None:
    if action.hero not in (able := possible_leaders(state)):
        message = _("{hero} cannot lead the town.", hero=state.content.mention(action.hero))
        return Objection("cannot-lead", message + suggest(action.hero, able), rule="leader")
    return None


@once_per_content
def _offer_choose_leader(content: Content, action: ChooseLeader) -> Choice:
    name, effect = card_name(content.cards, action.hero), content.effect(action.hero)
    label = _("Make the {hero} leader: {effect}", hero=name, effect=effect)
    return offer(action, label, N_("Leader"), subject=action.hero)


@rule(Decision.LEADER, unless=_cannot_choose_leader, offer=_offer_choose_leader)
def choose_leader(table: Table[State], action: ChooseLeader) -> Phase | None:
    """Any hero card can be the first leader. A dead one is succeeded by a hero in play."""
    if table.state.phase is Phase.SETUP:
        return seat_founder(table, action.hero)
    table.emit(LeaderAppointed(action.hero))
    return None if table.state.raid else Phase.EQUIP


def seat_founder(table: Table[State], hero: str) -> Phase:
    """Take the leader from the Town deck, and only then deal the hand."""
    table.emit(FounderChosen(hero))
    table.emit(CardsDrawn(draw(table, DeckName.TOWN, table.state.content.rules.starting_hand)))
    return Phase.SCOUT


def kill_one(table: Table[State], heroes: Sequence[str]) -> None:
    """One of the heroes dies, at random. A leader's death costs Fame."""
    state = table.state
    hero = table.pick(sorted(heroes), streams.CASUALTIES)
    led = hero == state.leader
    change = totals(state).funeral_fame - (state.content.rules.leader_fame if led else 0)
    lost = () if state.raid else state.items_of(hero)
    table.emit(HeroKilled(hero, lost, was_leader=led, amount=change, fame=state.fame + change))
    lose_if_forgotten(table, N_("FAME_LOST_WITH_LEADER"))
    appoint_sole_hero(table)


def appoint_sole_hero(table: Table[State]) -> None:
    """A leaderless town with one hero has no choice to make."""
    if table.state.leader is None and len(heirs := table.state.townsfolk) == 1:
        table.emit(LeaderAppointed(heirs[0]))


def lose_if_forgotten(table: Table[State], reason: str) -> None:
    """The game is lost as soon as no Fame is left."""
    if table.state.fame <= 0:
        table.end(Status.LOST, reason, score(table.state))
