"""The Raiders phase."""

from lonehand.engine import D6, N_, Choice, Objection, Table, _, offer, rule
from lonehand.rulesets.hinterlands import words
from lonehand.rulesets.hinterlands.actions import Defend
from lonehand.rulesets.hinterlands.content.rules import Harm
from lonehand.rulesets.hinterlands.events.fights import (
    BuildingDestroyed,
    NothingHarmed,
    RaidBegan,
    RaidEnded,
    RaidersStayedAway,
    RaidRepelled,
    TownLooted,
)
from lonehand.rulesets.hinterlands.rules import streams
from lonehand.rulesets.hinterlands.rules.decisions import Decision
from lonehand.rulesets.hinterlands.rules.decks import draw
from lonehand.rulesets.hinterlands.rules.dragon import roll_for_dragon
from lonehand.rulesets.hinterlands.rules.leader import kill_one, lose_if_forgotten
from lonehand.rulesets.hinterlands.rules.party import amended, battle, fight_round, wrong_amendment
from lonehand.rulesets.hinterlands.state import DeckName, Phase, State


def raiders_phase(table: Table[State]) -> Phase | None:
    """On a high enough d6 the next foe raids, with another d6 added to its strength."""
    content = table.state.content
    if table.roll(D6, words.RAIDERS, streams.RAIDS) >= content.rules.raid_on:
        for foe in draw(table, DeckName.FOE, 1):
            extra = table.roll(D6, words.RAIDERS_STRENGTH, streams.RAID_STRENGTH)
            table.emit(RaidBegan(foe, content.foe_cards[foe].strength + extra))
            return None
    table.emit(RaidersStayedAway())
    return Phase.CONQUEST


def _cannot_defend(state: State, action: Defend) -> Objection | None:
    return wrong_amendment(state, state.party, action.defenders, action.potion_count)


def _offer_defend(state: State, action: Defend) -> Choice:
    fight = battle(state, state.party)
    ours, theirs = fight.town_strength, fight.foe_strength
    label = _("Fight a round, {ours} against {theirs}", ours=ours, theirs=theirs)
    return offer(action, label, N_("Defend"), target=fight.foe, chance=fight.odds.win)


@rule(Decision.RAID, unless=_cannot_defend, offer=_offer_defend)
def defend(table: Table[State], action: Defend) -> Phase | None:
    """Fight one round. A win or a looting ends the raid, and then there is no Conquest phase."""
    state = table.state
    fought = fight_round(table, amended(state.party, action.defenders, action.potion_count))
    over = fought.town_total > fought.foe_total
    if over:
        gain = table.roll(D6, words.RAID_FAME, streams.RAID_RESULTS)
        table.emit(RaidRepelled(gain, state.fame + gain))
    elif fought.foe_total > fought.town_total:
        over = _suffer_harm(table) is Harm.LOOT
    roll_for_dragon(table, fought.heroes)
    if not over:
        return None
    assert state.raid
    table.emit(RaidEnded(state.raid.foe, tuple(state.raid.dropped)))
    return Phase.EQUIP


def _suffer_harm(table: Table[State]) -> Harm:
    state, content = table.state, table.state.content
    harm = content.harms[table.roll(D6, words.RAIDERS_HARM, streams.RAID_RESULTS) - 1]
    if harm is Harm.LOOT:
        table.emit(TownLooted(content.rules.looted_fame, state.fame - content.rules.looted_fame))
        lose_if_forgotten(table, N_("FAME_LOST_TO_LOOTING"))
    elif harm is Harm.DESTROY and state.buildings:
        table.emit(BuildingDestroyed(table.pick(sorted(state.buildings), streams.CASUALTIES)))
    elif harm is Harm.KILL and state.heroes:
        kill_one(table, state.heroes)
    else:
        table.emit(NothingHarmed())
    return harm
