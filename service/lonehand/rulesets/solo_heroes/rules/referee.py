"""One referee and one player: the referee runs the module, and these rules do the arithmetic."""

from fractions import Fraction
from math import prod

from lonehand.engine import N_, Action, Choice, Invalid, Objection, Table, _, card_name, offer, rule
from lonehand.rulesets.solo_heroes.actions import AnswerCall
from lonehand.rulesets.solo_heroes.actions import referee as rulings
from lonehand.rulesets.solo_heroes.content import Content
from lonehand.rulesets.solo_heroes.content.classes import Save
from lonehand.rulesets.solo_heroes.content.damage import check_monster, read_damage
from lonehand.rulesets.solo_heroes.content.monsters import MELEE_EFFECTS, MOST_FOES
from lonehand.rulesets.solo_heroes.content.notation import parse_dice
from lonehand.rulesets.solo_heroes.events.adventure import (
    CallAnswered,
    RollCalled,
    StatBlockRead,
    ThreatPresented,
)
from lonehand.rulesets.solo_heroes.events.hero import FeatTried
from lonehand.rulesets.solo_heroes.events.meeting import Arrivals, Ending, FrayDiceGranted
from lonehand.rulesets.solo_heroes.formats.stat_blocks.reader import read_for_the_log
from lonehand.rulesets.solo_heroes.rules import (
    harm,
    meeting,
    rounds,
    streams,
    wounds,
)
from lonehand.rulesets.solo_heroes.rules.combat import find_foe
from lonehand.rulesets.solo_heroes.rules.damage import roll_damage
from lonehand.rulesets.solo_heroes.rules.decisions import AFIELD, Decision
from lonehand.rulesets.solo_heroes.rules.sheet import save_needed, skill_odds
from lonehand.rulesets.solo_heroes.rules.tables import d20_chance, probability
from lonehand.rulesets.solo_heroes.state import HERO, Call, Hero, State, Threat
from lonehand.rulesets.solo_heroes.words import feats, notes, purposes, terms

_FRAY_RULINGS = (
    N_("Rule no advantage (+0 Fray)"),
    N_("Rule a useful edge (+1 Fray)"),
    N_("Rule a strong advantage (+2 Fray)"),
    N_("Rule a decisive setup (+3 Fray)"),
)


def offer_ruling(
    action: Action, label: str, *, target: str | None = None, concedes: bool = False
) -> Choice:
    return offer(action, label, N_("Referee"), target=target, concedes=concedes)


@rule(Decision.SCENE)
def present_threat(table: Table[State], action: rulings.PresentThreat) -> None:
    """The referee names a danger and the ways out, which the next encounter takes up."""
    table.emit(ThreatPresented(Threat(action.note, action.retreats)))


def _arrivals(table: Table[State], group: rulings.FoeGroup, place: int) -> Arrivals:
    content = table.state.content
    field, key, number = f"action.groups[{place}]", f"custom{place + 1}", group.number
    if sum(given is not None for given in (group.monster, group.custom, group.stat_block)) != 1:
        message = _("Give one of monster, custom and statBlock.")
        raise Invalid(message, key="one-way-to-give-a-monster", field=field)
    if group.stat_block:
        block, reading = read_for_the_log(content, group.stat_block, f"{field}.statBlock")
        monster, number = check_monster(block.monster, f"{field}.statBlock"), number or block.number
        table.emit(StatBlockRead(monster.name, reading.echo, reading.doubts))
    elif group.custom:
        monster = check_monster(group.custom, f"{field}.custom")
    else:
        key = group.monster or ""
        monster = content.from_bestiary(key, f"{field}.monster")
    number = number or monster.number
    if parse_dice(number, f"{field}.number").highest < 1:
        raise Invalid(
            _("A group has at least one monster."), key="empty-group", field=f"{field}.number"
        )
    return meeting.arrivals_of(
        content, key, monster, meeting.roll_number(table, number, streams.MEETING)
    )


def _cannot_start_encounter(state: State, action: rulings.StartEncounter) -> Objection | None:
    if not (action.groups or action.bestiary_key):
        message = _("An encounter needs groups, or a bestiaryKey.")
        return Objection("empty-encounter", message, field="action.groups", invalid=True)
    return None


def _offer_start_encounter(state: State, action: rulings.StartEncounter) -> Choice:
    monster = card_name(state.content.monsters, action.bestiary_key or "")
    return offer_ruling(action, _("Start an encounter: {monster}", monster=monster))


@rule(Decision.SCENE, unless=_cannot_start_encounter, offer=_offer_start_encounter)
def start_encounter(table: Table[State], action: rulings.StartEncounter) -> None:
    """The referee brings on monsters, and the dice settle whatever is not given."""
    groups = list(action.groups)
    if action.bestiary_key:
        table.state.content.from_bestiary(action.bestiary_key, "action.bestiaryKey")
        groups.append(rulings.FoeGroup(action.bestiary_key))
    arrivals = [_arrivals(table, group, place) for place, group in enumerate(groups)]
    if (count := sum(group.count for group in arrivals)) > MOST_FOES:
        message = _(
            "That makes {count} foes, and a fight holds {most}.", count=count, most=MOST_FOES
        )
        raise Invalid(message, key="too-many-foes", field="action.groups")
    meeting.begin_encounter(
        table, arrivals, mood=action.mood, surprise=action.surprise, in_melee=action.in_melee
    )


def _offer_end_encounter(state: State, action: rulings.EndEncounter) -> Choice:
    return offer_ruling(action, _("End the encounter"))


@rule(Decision.ENCOUNTER, offer=_offer_end_encounter)
def end_encounter(table: Table[State], action: rulings.EndEncounter) -> None:
    """The referee may stop an encounter where it stands."""
    rounds.end_encounter(table, Ending.OUTWITTED if action.outwitted else Ending.PARTED)


def _offer_grant_fray_dice(state: State, action: rulings.GrantFrayDice) -> Choice:
    return offer_ruling(action, _(_FRAY_RULINGS[action.count]))


@rule(Decision.ENCOUNTER, offer=_offer_grant_fray_dice)
def grant_fray_dice(table: Table[State], action: rulings.GrantFrayDice) -> None:
    """Only the strongest circumstance counts, so a grant replaces the one before."""
    table.emit(FrayDiceGranted(action.count, notes.given(action.note)))


def _cannot_call_for_save(state: State, action: rulings.CallForSave) -> Objection | None:
    if action.avoided_effect in MELEE_EFFECTS:
        message = _(
            "{effect} belongs to a monster's attack, and not to a save.",
            effect=action.avoided_effect,
        )
        return Objection(
            "effect-needs-an-attack", message, field="action.avoidedEffect", invalid=True
        )
    return None


def _offer_call_for_save(state: State, action: rulings.CallForSave) -> Choice:
    return offer_ruling(action, _("Call for a save ({save})", save=_(terms.SAVES[action.save])))


@rule(*AFIELD, unless=_cannot_call_for_save, offer=_offer_call_for_save)
def call_for_save(table: Table[State], action: rulings.CallForSave) -> None:
    """The game waits for the hero to make the saving throw."""
    if action.halved_damage:
        read_damage(action.halved_damage, "action.halvedDamage")
    call = Call(
        note=notes.given(action.note),
        save=action.save,
        bonus=action.save_bonus,
        damage=action.halved_damage,
        effect=action.avoided_effect,
        harm=action.harm,
    )
    table.emit(RollCalled(call))


def _cannot_call_for_skill(state: State, action: rulings.CallForSkill) -> Objection | None:
    if skill_odds(state.content, state.hero, action.skill).faces:
        return None
    hero_class = card_name(state.content.classes, state.hero.hero_class)
    return Objection("unskilled", _(feats.UNSKILLED[action.skill], hero_class=hero_class))


@rule(*AFIELD, unless=_cannot_call_for_skill)
def call_for_skill(table: Table[State], action: rulings.CallForSkill) -> None:
    """The game waits for the hero to roll for the skill."""
    table.emit(RollCalled(Call(notes.given(action.note), skill=action.skill)))


def _tries(content: Content, hero: Hero, call: Call) -> tuple[int, ...]:
    return harm.save_tries(
        hero, call.effect, call.bonus + harm.resistance(content, hero, call.harm)
    )


def _call_chance(state: State, call: Call) -> Fraction:
    content = state.content
    if call.skill:
        return skill_odds(content, state.hero, call.skill).chance
    hero, save = state.hero, call.save or Save.SPELLS
    failures = (
        1 - d20_chance(save_needed(content, hero, save, bonus))
        for bonus in _tries(content, hero, call)
    )
    return 1 - prod(failures, start=Fraction(1))


def _offer_answer_call(state: State, action: AnswerCall) -> Choice:
    assert state.call
    return offer(action, _("Roll"), N_("Roll"), chance=probability(_call_chance(state, state.call)))


@rule(Decision.CALL, offer=_offer_answer_call)
def answer_call(table: Table[State], action: AnswerCall) -> None:
    """A save halves the call's damage, and avoids its effect."""
    call = table.state.call
    assert call
    table.emit(CallAnswered())
    if call.skill:
        odds = skill_odds(table.state.content, table.state.hero, call.skill)
        table.emit(FeatTried(notes.skill(call.skill), harm.succeeds(table, odds, purposes.SKILL)))
        return
    save, tries = call.save or Save.SPELLS, _tries(table.state.content, table.state.hero, call)
    saved = any(harm.saves(table, save, call.note, bonus) for bonus in tries)
    if call.damage:
        roll = harm.roll_against_hero(table, parse_dice(call.damage), streams.PERIL, call.harm)
        harm.hurt(table, roll, call.note, roll.points // (1 + saved))
    if call.effect and not saved:
        harm.afflict(table, call.effect, call.note)


def _cannot_deal_damage(state: State, action: rulings.DealDamage) -> Objection | None:
    if action.target in (HERO, *state.henchmen) or find_foe(state, action.target):
        return None
    return Objection(
        "no-such-target", _("Nobody here has the key {target!r}.", target=action.target)
    )


@rule(*AFIELD, unless=_cannot_deal_damage)
def deal_damage(table: Table[State], action: rulings.DealDamage) -> None:
    """The referee's damage is converted like any other."""
    dice = read_damage(action.damage_dice, "action.damageDice")
    if action.target == HERO:
        roll = harm.roll_against_hero(table, dice, streams.PERIL, action.harm)
        harm.hurt(table, roll, notes.given(action.note))
        return
    roll = roll_damage(table, dice, purposes.DAMAGE, streams.PERIL)
    if foe := find_foe(table.state, action.target):
        wounds.wound(
            table, roll, notes.given(action.note), [foe], [action.harm] if action.harm else []
        )
    else:
        harm.hurt_henchman(table, action.target, roll, roll.points)


@rule(*AFIELD)
def grant_healing(table: Table[State], action: rulings.GrantHealing) -> None:
    """Healing is converted as damage is."""
    harm.heal(
        table, read_damage(action.healing_dice, "action.healingDice"), notes.given(action.note)
    )


def _cannot_declare_doom(state: State, action: rulings.DeclareDoom) -> Objection | None:
    if action.doom_effect not in harm.DOOMS:
        message = _("A doom is one of: {dooms}.", dooms=", ".join(sorted(harm.DOOMS)))
        return Objection("not-a-doom", message, field="action.doomEffect", invalid=True)
    return None


def _offer_declare_doom(state: State, action: rulings.DeclareDoom) -> Choice:
    return offer_ruling(action, _("Declare a doom"))


@rule(*AFIELD, unless=_cannot_declare_doom, offer=_offer_declare_doom)
def declare_doom(table: Table[State], action: rulings.DeclareDoom) -> None:
    """A doom that the referee declares allows no save, but can be defied."""
    harm.afflict(table, action.doom_effect, notes.given(action.note))
