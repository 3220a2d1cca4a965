"""The Scout and Conquest phases."""

from lonehand.engine import Illegal
from lonehand.rulesets.hinterlands.actions import AddAttacker, Conquer, PlanAttack, RemoveAttacker
from lonehand.rulesets.hinterlands.board import TOWN, border
from lonehand.rulesets.hinterlands.catalogue import CLEARING, SWAMP, name
from lonehand.rulesets.hinterlands.decisions import Decision, refuse, require
from lonehand.rulesets.hinterlands.decks import draw
from lonehand.rulesets.hinterlands.dragon import roll_for_dragon
from lonehand.rulesets.hinterlands.equipment import find_item
from lonehand.rulesets.hinterlands.events.fights import (
    AttackerAdded,
    AttackerRemoved,
    AttackPlanned,
    TerritoryCaptured,
)
from lonehand.rulesets.hinterlands.events.turns import FoeScouted
from lonehand.rulesets.hinterlands.leader import kill_one
from lonehand.rulesets.hinterlands.party import amended, combatant, fight_round, party_being_picked
from lonehand.rulesets.hinterlands.state import DeckName, Party, Phase, State, Table
from lonehand.rulesets.hinterlands.strength import MOST_ATTACKERS

CAPTURE_FAME = 3


def scout(table: Table) -> None:
    state = table.state
    for territory in border(state.captured):
        if territory not in state.foes and state.lands[territory] not in (SWAMP, CLEARING):
            for foe in draw(table, DeckName.FOE, 1):
                table.emit(FoeScouted(territory, foe))


def targets(state: State) -> list[str]:
    """The territories that can be attacked or taken."""
    return [
        territory
        for territory in border(state.captured)
        if state.lands[territory] != SWAMP and (state.heroes or territory not in state.foes)
    ]


def conquest_phase(table: Table) -> Phase | None:
    return None if targets(table.state) else Phase.EQUIP


def party_for(state: State, territory: str) -> Party:
    """The party planned for a territory, or else the strongest against its foe."""
    return state.party if state.party.territory == territory else _strongest(state, territory)


def _strongest(state: State, territory: str) -> Party:
    if len(state.heroes) <= MOST_ATTACKERS:
        return Party(territory, list(state.heroes))

    def rank(hero: str) -> tuple[int, bool]:
        part = combatant(hero, state.items_of(hero), None, state.foes[territory])
        return -part.strength, hero == state.leader

    return Party(territory, sorted(state.heroes, key=rank)[:MOST_ATTACKERS])


def conquer(table: Table, action: Conquer) -> Phase | None:
    state, territory = table.state, action.territory
    _require_target(state, territory)
    if territory not in state.foes:
        _capture(table, territory)
        return Phase.EQUIP
    if action.attackers is None:
        party = party_for(state, territory)
    else:
        potions = state.party.potions if state.party.territory == territory else 0
        party = Party(territory, [fighter.hero for fighter in action.attackers], potions=potions)
    refuse(size_objection(len(party.attackers)), "party")
    fought = fight_round(table, amended(state, party, action.attackers, action.potion_count))
    won = fought.town_total > fought.foe_total
    if won:
        _capture(table, territory)
    elif fought.foe_total > fought.town_total:
        kill_one(table, fought.heroes)
    roll_for_dragon(table, fought.heroes)
    if won:
        find_item(table)
    return None if state.needs_leader else Phase.EQUIP


def plan_attack(table: Table, action: PlanAttack) -> None:
    state, territory = table.state, action.territory
    _require_target(state, territory)
    if territory not in state.foes:
        raise Illegal(f"There is no foe at {territory}, so it needs no party.", rule="conquest")
    table.emit(AttackPlanned(territory, tuple(_strongest(state, territory).attackers)))


def add_attacker(table: Table, action: AddAttacker) -> None:
    attackers = _attackers(table.state)
    if action.hero not in table.state.heroes or action.hero in attackers:
        raise Illegal(f"{name(action.hero)} is not one of your heroes at home.", rule="party")
    refuse(size_objection(len(attackers) + 1), "party")
    table.emit(AttackerAdded(action.hero))


def remove_attacker(table: Table, action: RemoveAttacker) -> None:
    if action.hero not in _attackers(table.state):
        raise Illegal(f"{name(action.hero)} is not in the party.", rule="party")
    table.emit(AttackerRemoved(action.hero))


def size_objection(size: int) -> str | None:
    if 1 <= size <= MOST_ATTACKERS:
        return None
    return f"An attack takes 1 to {MOST_ATTACKERS} heroes, not {size}."


def _attackers(state: State) -> list[str]:
    require(state, "pick attackers", Decision.CONQUEST)
    return party_being_picked(state).attackers


def _capture(table: Table, territory: str) -> None:
    land, fame = table.state.lands[territory], table.state.fame + CAPTURE_FAME
    table.emit(TerritoryCaptured(territory, land, CAPTURE_FAME, fame))


def _require_target(state: State, territory: str) -> None:
    require(state, "attack", Decision.CONQUEST)
    if territory not in targets(state):
        raise Illegal(_why_not_attack(state, territory), rule="conquest")


def _why_not_attack(state: State, territory: str) -> str:
    if territory == TOWN:
        return f"{TOWN} is your own town."
    if territory not in state.lands:
        return f"There is no territory {territory!r}: columns run from a to e, and rows 1 to 5."
    if territory in state.captured:
        return f"You already control {territory}."
    if state.lands[territory] == SWAMP:
        return "Heroes cannot enter the Swamp."
    if territory not in border(state.captured):
        return f"No side of {territory} touches the town or a territory that you control."
    return "You have no hero to attack with."
