"""The Conquest phase."""

from lonehand.engine import (
    N_,
    Choice,
    Objection,
    Table,
    _,
    card_name,
    offer,
    once_per_content,
    once_per_state,
    rule,
)
from lonehand.rulesets.hinterlands.actions import AddAttacker, Conquer, PlanAttack, RemoveAttacker
from lonehand.rulesets.hinterlands.content import Content
from lonehand.rulesets.hinterlands.content.board import TOWN
from lonehand.rulesets.hinterlands.content.cards import SWAMP
from lonehand.rulesets.hinterlands.events.fights import (
    AttackerAdded,
    AttackerRemoved,
    AttackPlanned,
    TerritoryCaptured,
)
from lonehand.rulesets.hinterlands.rules.decisions import Decision
from lonehand.rulesets.hinterlands.rules.dragon import roll_for_dragon
from lonehand.rulesets.hinterlands.rules.equipment import find_item
from lonehand.rulesets.hinterlands.rules.leader import kill_one
from lonehand.rulesets.hinterlands.rules.party import (
    amended,
    battle,
    combatant,
    fight_round,
    no_fight,
    wrong_amendment,
)
from lonehand.rulesets.hinterlands.state import Party, Phase, State


def conquest_phase(table: Table[State]) -> Phase | None:
    has_target = any(not _out_of_reach(table.state, each) for each in border(table.state))
    return None if has_target else Phase.EQUIP


@once_per_state
def border(state: State) -> list[str]:
    return state.content.border(state.captured)


def _out_of_reach(state: State, territory: str) -> Objection | None:
    if territory == TOWN:
        return Objection("own-town", _("{town} is your own town.", town=TOWN), rule="conquest")
    if territory not in state.lands:
        message = _(
            "There is no territory {key!r}: columns run from a to e, and rows 1 to 5.",
            key=territory,
        )
        return Objection("no-such-territory", message, rule="conquest")
    if territory in state.captured:
        message = _("You already control {territory}.", territory=territory)
        return Objection("already-captured", message, rule="conquest")
    if state.lands[territory] == SWAMP:
        return Objection("swamp-impassable", _("Heroes cannot enter the Swamp."), rule="conquest")
    if territory not in border(state):
        message = _(
            "No side of {territory} touches the town or a territory that you control.",
            territory=territory,
        )
        return Objection("not-on-the-border", message, rule="conquest")
    if territory in state.foes and not state.heroes:
        return Objection("no-attackers", _("You have no hero to attack with."), rule="conquest")
    return None


def wrong_party_size(content: Content, size: int) -> Objection | None:
    most = content.rules.most_attackers
    if not 1 <= size <= most:
        message = _("An attack takes 1 to {most} heroes, not {size}.", most=most, size=size)
        return Objection("wrong-party-size", message, rule="party")
    return None


@once_per_state
def _strongest(state: State, territory: str) -> list[str]:
    """All of the heroes if they can go, or else the best, sparing the leader among equals."""
    if len(state.heroes) <= (most := state.content.rules.most_attackers):
        return list(state.heroes)

    def rank(hero: str) -> tuple[int, bool]:
        part = combatant(state.content, hero, state.items_of(hero), None, state.foes[territory])
        return -part.strength, hero == state.leader

    return sorted(state.heroes, key=rank)[:most]


@once_per_state
def _party(state: State, action: Conquer) -> Party:
    """The party that the action names, or the one planned for its territory, or the strongest."""
    planned = state.party.territory == action.territory
    if action.attackers is not None:
        named = [fighter.hero for fighter in action.attackers]
        return Party(action.territory, named, potions=state.party.potions if planned else 0)
    return state.party if planned else Party(action.territory, _strongest(state, action.territory))


def _cannot_conquer(state: State, action: Conquer) -> Objection | None:
    if objection := _out_of_reach(state, action.territory):
        return objection
    if action.territory not in state.foes:
        return None
    party = _party(state, action)
    if objection := wrong_party_size(state.content, len(party.attackers)):
        return objection
    return wrong_amendment(state, party, action.attackers, action.potion_count)


def _offer_conquer(state: State, action: Conquer) -> Choice:
    territory = action.territory
    land = card_name(state.content.cards, state.lands[territory])
    if territory not in state.foes:
        label = _("Take the {land} at {territory}", land=land, territory=territory)
        return offer(action, label, N_("Attack"), target=territory)
    fight = battle(state, _party(state, action))
    label = _(
        "Attack the {foe} in the {land} at {territory}, {ours} against {theirs}",
        foe=card_name(state.content.cards, fight.foe),
        land=land,
        territory=territory,
        ours=fight.town_strength,
        theirs=fight.foe_strength,
    )
    return offer(action, label, N_("Attack"), target=territory, chance=fight.odds.win)


@rule(Decision.CONQUEST, unless=_cannot_conquer, offer=_offer_conquer)
def conquer(table: Table[State], action: Conquer) -> Phase | None:
    """Fight one round. A win captures the territory and finds an item; a loss kills an attacker.

    A territory with no foe is simply taken.
    """
    state = table.state
    if action.territory not in state.foes:
        _capture(table, action.territory)
        return Phase.EQUIP
    party = amended(_party(state, action), action.attackers, action.potion_count)
    fought = fight_round(table, party)
    won = fought.town_total > fought.foe_total
    if won:
        _capture(table, action.territory)
    elif fought.foe_total > fought.town_total:
        kill_one(table, fought.heroes)
    roll_for_dragon(table, fought.heroes)
    if won:
        find_item(table)
    return None if state.needs_leader else Phase.EQUIP


def _capture(table: Table[State], territory: str) -> None:
    state, gain = table.state, table.state.content.rules.capture_fame
    table.emit(TerritoryCaptured(territory, state.lands[territory], gain, state.fame + gain))


def _cannot_plan_attack(state: State, action: PlanAttack) -> Objection | None:
    if objection := _out_of_reach(state, action.territory):
        return objection
    if action.territory not in state.foes:
        message = _(
            "There is no foe at {territory}, so it needs no party.", territory=action.territory
        )
        return Objection("no-party-needed", message, rule="conquest")
    return None


@once_per_content
def _offer_plan_attack(content: Content, action: PlanAttack) -> Choice:
    label = _("Pick a party for {territory}", territory=action.territory)
    return offer(action, label, N_("Plan"), target=action.territory)


@rule(Decision.CONQUEST, unless=_cannot_plan_attack, offer=_offer_plan_attack)
def plan_attack(table: Table[State], action: PlanAttack) -> None:
    """A plan starts from the strongest party, and commits to nothing."""
    table.emit(AttackPlanned(action.territory, tuple(_strongest(table.state, action.territory))))


def _cannot_add_attacker(state: State, action: AddAttacker) -> Objection | None:
    if objection := no_fight(state):
        return objection
    if action.hero not in state.heroes or action.hero in state.party.attackers:
        hero = state.content.mention(action.hero)
        message = _("{hero} is not one of your heroes at home.", hero=hero)
        return Objection("hero-not-at-home", message, rule="party")
    return wrong_party_size(state.content, len(state.party.attackers) + 1)


@once_per_content
def _offer_add_attacker(content: Content, action: AddAttacker) -> Choice:
    label = _("Take the {hero}", hero=card_name(content.cards, action.hero))
    return offer(action, label, N_("Party"), subject=action.hero)


@rule(Decision.CONQUEST, unless=_cannot_add_attacker, offer=_offer_add_attacker)
def add_attacker(table: Table[State], action: AddAttacker) -> None:
    """Any hero can join the party while it has room."""
    table.emit(AttackerAdded(action.hero))


def _cannot_remove_attacker(state: State, action: RemoveAttacker) -> Objection | None:
    if objection := no_fight(state):
        return objection
    if action.hero not in state.party.attackers:
        message = _("{hero} is not in the party.", hero=state.content.mention(action.hero))
        return Objection("not-an-attacker", message, rule="party")
    return None


@once_per_content
def _offer_remove_attacker(content: Content, action: RemoveAttacker) -> Choice:
    label = _("Leave the {hero} at home", hero=card_name(content.cards, action.hero))
    return offer(action, label, N_("Party"), subject=action.hero)


@rule(Decision.CONQUEST, unless=_cannot_remove_attacker, offer=_offer_remove_attacker)
def remove_attacker(table: Table[State], action: RemoveAttacker) -> None:
    """A hero who stays at home adds nothing to the attack, and cannot be killed in it."""
    table.emit(AttackerRemoved(action.hero))
