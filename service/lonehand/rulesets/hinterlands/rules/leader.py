"""The death of a hero, the leader's succession, and defeat."""

from collections.abc import Sequence

from lonehand.engine import Illegal, Status, Stream, suggest
from lonehand.rulesets.hinterlands.actions import ChooseLeader
from lonehand.rulesets.hinterlands.catalogue import HEROES, name
from lonehand.rulesets.hinterlands.decisions import Decision, require
from lonehand.rulesets.hinterlands.events.fights import HeroKilled
from lonehand.rulesets.hinterlands.events.town import LeaderAppointed
from lonehand.rulesets.hinterlands.setup import seat_founder
from lonehand.rulesets.hinterlands.state import Phase, State, Table
from lonehand.rulesets.hinterlands.totals import score, totals

LEADER_FAME = 2
CASUALTIES = Stream("casualties")


def candidates(state: State) -> list[str]:
    return list(HEROES) if state.phase is Phase.SETUP else state.townsfolk


def choose_leader(table: Table, action: ChooseLeader) -> Phase | None:
    state, hero = table.state, action.hero
    require(state, "choose a leader", Decision.LEADER)
    if hero not in (able := candidates(state)):
        raise Illegal(f"{name(hero)} cannot lead the town.{suggest(hero, able)}", rule="leader")
    if state.phase is Phase.SETUP:
        return seat_founder(table, hero)
    table.emit(LeaderAppointed(hero))
    return None if state.raid else Phase.EQUIP


def kill_one(table: Table, heroes: Sequence[str]) -> None:
    state = table.state
    hero = table.pick(sorted(heroes), CASUALTIES)
    led = hero == state.leader
    change = totals(state).funeral_fame - (LEADER_FAME if led else 0)
    lost = () if state.raid else state.items_of(hero)
    table.emit(HeroKilled(hero, lost, led, change, state.fame + change))
    lose_if_forgotten(table, "FAME_LOST_WITH_LEADER")
    appoint_sole_hero(table)


def appoint_sole_hero(table: Table) -> None:
    """A leaderless town with one hero has no choice to make."""
    if table.state.leader is None and len(heirs := table.state.townsfolk) == 1:
        table.emit(LeaderAppointed(heirs[0]))


def lose_if_forgotten(table: Table, reason: str) -> None:
    """The game is lost as soon as no Fame is left."""
    if table.state.fame <= 0:
        table.end(Status.LOST, reason, score(table.state))
