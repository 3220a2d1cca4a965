"""The Raiders phase."""

from lonehand.engine import D6, Stream
from lonehand.rulesets.hinterlands.actions import Defend
from lonehand.rulesets.hinterlands.catalogue import FOES
from lonehand.rulesets.hinterlands.decisions import Decision, require
from lonehand.rulesets.hinterlands.decks import draw
from lonehand.rulesets.hinterlands.dragon import roll_for_dragon
from lonehand.rulesets.hinterlands.events.fights import (
    BuildingDestroyed,
    NothingHarmed,
    RaidBegan,
    RaidEnded,
    RaidersStayedAway,
    RaidRepelled,
    TownLooted,
)
from lonehand.rulesets.hinterlands.leader import CASUALTIES, kill_one, lose_if_forgotten
from lonehand.rulesets.hinterlands.party import amended, fight_round
from lonehand.rulesets.hinterlands.state import DeckName, Phase, Table

RAID_ON = 6
DESTROY_ON = (1, 2)
KILL_ON = (3, 4)
LOOTED_FAME = 2

# Raids come on the same turns, and as strong, however the player has fought.
RAIDS = Stream("raids")
RAID_STRENGTH = Stream("raid-strength")
RAID_RESULTS = Stream("raid-results")


def raiders_phase(table: Table) -> Phase | None:
    raided = table.roll(D6, "raiders", RAIDS) == RAID_ON
    for foe in draw(table, DeckName.FOE, 1) if raided else ():
        strength = FOES[foe].strength + table.roll(D6, "their strength", RAID_STRENGTH)
        table.emit(RaidBegan(foe, strength))
        return None
    table.emit(RaidersStayedAway())
    return Phase.CONQUEST


def defend(table: Table, action: Defend) -> Phase | None:
    """Fight one round. After a raid there is no Conquest phase."""
    state = table.state
    require(state, "defend the town", Decision.RAID)
    fought = fight_round(table, amended(state, state.party, action.defenders, action.potion_count))
    over = fought.town_total > fought.foe_total
    if over:
        gain = table.roll(D6, "Fame", RAID_RESULTS)
        table.emit(RaidRepelled(gain, state.fame + gain))
    elif fought.foe_total > fought.town_total:
        over = _suffer_losses(table)
    roll_for_dragon(table, fought.heroes)
    if not over:
        return None
    assert state.raid
    table.emit(RaidEnded(state.raid.foe, tuple(state.raid.dropped)))
    return Phase.EQUIP


def _suffer_losses(table: Table) -> bool:
    """Roll for what the raiders do, and say whether they leave."""
    state = table.state
    face = table.roll(D6, "the raiders' harm", RAID_RESULTS)
    if face not in DESTROY_ON + KILL_ON:
        table.emit(TownLooted(LOOTED_FAME, state.fame - LOOTED_FAME))
        lose_if_forgotten(table, "FAME_LOST_TO_LOOTING")
        return True
    if face in DESTROY_ON and state.buildings:
        table.emit(BuildingDestroyed(table.pick(sorted(state.buildings), CASUALTIES)))
    elif face in KILL_ON and state.heroes:
        kill_one(table, state.heroes)
    else:
        table.emit(NothingHarmed())
    return False
