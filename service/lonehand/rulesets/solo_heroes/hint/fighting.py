"""Advice in an encounter, from a rough reckoning of what the fight will cost."""

from dataclasses import dataclass
from math import inf

from lonehand.engine import Hint, _
from lonehand.rulesets.solo_heroes import actions as do
from lonehand.rulesets.solo_heroes.content.conditions import Condition
from lonehand.rulesets.solo_heroes.content.equipment import Item, ItemKind
from lonehand.rulesets.solo_heroes.content.monsters import (
    Delivery,
    Harm,
    Monster,
    Mood,
    Special,
    Trait,
)
from lonehand.rulesets.solo_heroes.content.notation import parse_dice
from lonehand.rulesets.solo_heroes.hint.advice import Advisor
from lonehand.rulesets.solo_heroes.odds import doom_chance
from lonehand.rulesets.solo_heroes.rules import sheet
from lonehand.rulesets.solo_heroes.rules.damage import mean, pool
from lonehand.rulesets.solo_heroes.rules.foes import MIRROR, needed_against
from lonehand.rulesets.solo_heroes.rules.harm import DOOMS
from lonehand.rulesets.solo_heroes.rules.tables import d20_chance, face_to_hit
from lonehand.rulesets.solo_heroes.rules.wounds import divisor
from lonehand.rulesets.solo_heroes.state import Mark, Standing
from lonehand.rulesets.solo_heroes.view import EncounterStatus, FoeStatus

_NERVE = 0.7
"""The share of the hero's hit points that a fight may be expected to cost."""
_NERVE_A_RETREAT = 0.3
"""Monsters that have driven the hero out must be faced some time."""
_WORTH_A_SPELL = 0.25
_TOO_MANY_ROUNDS = 100
_HENCHMAN_DAMAGE = 0.3
_DISABLING = ("sleep", "hold-person", "web", "charm-person")
_DAMAGING = {
    "lightning-bolt": (Harm.LIGHTNING, Harm.MAGIC),
    "fireball": (Harm.FIRE, Harm.MAGIC),
    "magic-missile": (Harm.MAGIC,),
}


@dataclass(frozen=True)
class _Threat:
    foe: FoeStatus
    monster: Monster
    damage: float
    """The hit points that it takes in a round."""


def advise(advisor: Advisor, fight: EncounterStatus) -> Hint | None:
    if peace := advisor.advise(do.PassBy(), _("They will let you by, which costs nothing.")):
        return peace
    threats = _threats(advisor, fight)
    if arm := _better_weapon(advisor, threats):
        return arm
    danger = _cost(advisor, threats) / advisor.hero.hit_points
    if fight.mood is not Mood.HOSTILE or (danger > _NERVE and fight.round == 1):
        talk = advisor.advise(do.Parley(), _("Talk may get you past them unhurt."))
        if talk:
            return talk
    if danger > _WORTH_A_SPELL and (magic := _magic(advisor, fight, threats)):
        return magic
    too_much = danger > _nerve(advisor, fight) or fight.round > _TOO_MANY_ROUNDS
    return (
        (too_much and _retreat(advisor, fight))
        or _gaze(advisor)
        or _attack(advisor, fight, threats)
    )


def _nerve(advisor: Advisor, fight: EncounterStatus) -> float:
    explored = advisor.view.map
    retreats = sum(room.retreats for room in explored.rooms if room.key == explored.here)
    return _NERVE + (0 if fight.wandering else _NERVE_A_RETREAT * retreats)


def _threats(advisor: Advisor, fight: EncounterStatus) -> list[_Threat]:
    """The foes, in the order in which to fell them."""
    kinds = {custom.key: custom.monster for custom in fight.custom_monsters}
    damage: dict[str, float] = {}
    threats = []
    for foe in (foe for foe in fight.foes if foe.standing is Standing.FIGHTING):
        monster = kinds.get(foe.monster) or advisor.content.monsters[foe.monster]
        if foe.monster not in damage:
            damage[foe.monster] = _damage_a_round(advisor, monster)
        threats.append(_Threat(foe, monster, damage[foe.monster] * (0.2 if foe.webbed else 1)))
    return sorted(threats, key=lambda threat: -threat.damage / threat.foe.hit_dice)


def _doom_cost(advisor: Advisor, special: Special | None) -> float:
    """A doom costs what defying it does, and makes the next one dearer."""
    hero = advisor.hero
    if not special or special.effect not in DOOMS:
        return 0
    return float(
        doom_chance(advisor.content, hero, special)
        * mean(
            advisor.content.scale,
            sheet.defiance_dice(advisor.content, hero.level, hero.defiances + 1),
        )
    )


def _damage_a_round(advisor: Advisor, monster: Monster) -> float:
    scale, total = advisor.content.scale, 0.0
    for attack in (attack for attack in monster.attacks if not attack.volleys):
        hit = float(mean(scale, parse_dice(attack.damage or "0")))
        hit += sum(_doom_cost(advisor, special) for special in attack.specials)
        total += (
            attack.count
            * hit
            * float(d20_chance(needed_against(advisor.content, advisor.hero, monster, attack)))
        )
    for power in monster.powers:
        if power.delivery is Delivery.BREATH and not power.special:
            dice = parse_dice(power.damage) if power.damage else pool(monster.full_hit_dice, 8)
            total += float(mean(scale, dice)) / 3
        total += _doom_cost(advisor, power.special) / 3
    return total


def _blow(advisor: Advisor, weapon: Item, monster: Monster) -> float:
    """The hit dice that a round with this weapon takes."""
    content, hero = advisor.content, advisor.hero
    share = divisor(monster, sheet.weapon_harms(hero, weapon))
    if not share:
        return 0
    needed = face_to_hit(
        sheet.to_hit(content, hero), monster.armour_class, sheet.hit_bonus(content, hero, weapon)
    )
    damage = mean(content.scale, sheet.weapon_dice(content, hero, weapon))
    return float(d20_chance(needed) * damage) / share**2


def _fray(advisor: Advisor) -> float:
    """The hit dice that one Fray die takes."""
    return float(mean(advisor.content.fray_scale, pool(1, advisor.view.hero.fray_die)))


def _cost(advisor: Advisor, threats: list[_Threat]) -> float:
    """The hit points that felling them one by one should cost."""
    hero = advisor.hero
    helpers = sum(not henchman.paralysed for henchman in advisor.view.henchmen)
    fray, incoming, cost = _fray(advisor), sum(threat.damage for threat in threats), 0.0
    for threat in threats:
        monster = threat.monster
        rate = (
            _blow(advisor, sheet.in_hand(advisor.content, hero), monster)
            + fray * threat.foe.in_fray
        )
        rate += _HENCHMAN_DAMAGE * helpers * bool(divisor(monster, ())) / 2
        if Trait.REGENERATES in monster.traits and Mark.SEARED not in threat.foe.marks:
            rate -= 0.5
        if rate <= 0:
            return inf
        cost += incoming * threat.foe.hit_dice / rate * (0.75 if monster.morale <= 9 else 1)
        incoming -= threat.damage
    return cost / (1 + helpers / 4)


def _better_weapon(advisor: Advisor, threats: list[_Threat]) -> Hint | None:
    """Change weapons only for one that can harm what the one in hand cannot."""

    def reach(weapon: Item) -> int:
        harms = sheet.weapon_harms(advisor.hero, weapon)
        return sum(bool(divisor(threat.monster, harms)) for threat in threats)

    in_hand = reach(sheet.in_hand(advisor.content, advisor.hero))
    for key in advisor.hero.items if in_hand < len(threats) else ():
        if do.Equip(key) in advisor.offered and reach(advisor.content.item_list[key]) > in_hand:
            return advisor.advise(do.Equip(key), _("This weapon can harm them."))
    return None


def _magic(advisor: Advisor, fight: EncounterStatus, threats: list[_Threat]) -> Hint | None:
    if advisor.chance(do.TurnUndead()) > 0.4:
        return advisor.advise(do.TurnUndead(), _("Your faith may rout them."))
    target = threats[0]
    spells = [
        spell
        for spell, harms in _DAMAGING.items()
        if divisor(target.monster, harms) and not (spell == "fireball" and fight.in_melee)
    ]
    spells = [*_DISABLING, *spells] if not target.foe.webbed else spells
    if (
        not _blow(advisor, sheet.in_hand(advisor.content, advisor.hero), target.monster)
        or target.foe.hit_dice > 4
    ):
        spells.append("striking")
    for spell in spells:
        for aim in (None, target.foe.key):
            for action in (do.CastSpell(spell, aim), *advisor.uses(spell, aim)):
                if advisor.chance(action):
                    return advisor.advise(action, _("This fight is dangerous enough for magic."))
    for potion in advisor.uses("haste"):
        return advisor.advise(potion, _("Two blows a round will end it sooner."))
    return None


def _retreat(advisor: Advisor, fight: EncounterStatus) -> Hint | None:
    flight = max((do.Flee(), do.Flee(bait=True)), key=advisor.chance)
    defiance = advisor.chance(do.DefyDeath())
    if defiance > advisor.chance(flight) and (fight.in_melee or defiance > 0.9):
        return advisor.advise(do.DefyDeath(), _("This fight is too much, and running is unsure."))
    if advisor.chance(flight) >= 0.5 or fight.round > _TOO_MANY_ROUNDS:
        return advisor.advise(flight, _("This fight would cost more than you can spare."))
    return None


def _gaze(advisor: Advisor) -> Hint | None:
    hero = advisor.hero
    if Condition.LOOKING_AWAY in hero.conditions:
        return None
    if (
        MIRROR in hero.items
        or sheet.defiance_chance(advisor.content, hero.level, hero.defiances, hero.hit_points) < 1
    ):
        return advisor.advise(do.LookAway(), _("You cannot afford to meet that gaze."))
    return None


def _attack(advisor: Advisor, fight: EncounterStatus, threats: list[_Threat]) -> Hint | None:
    hero, weapon = advisor.hero, sheet.in_hand(advisor.content, advisor.hero)
    hurtable = [threat for threat in threats if _blow(advisor, weapon, threat.monster)]
    if not hurtable and not any(threat.foe.in_fray for threat in threats):
        reason = _("Your weapons cannot harm them.")
        if way_out := advisor.advise(do.Flee(), reason) or advisor.advise(do.DefyDeath(), reason):
            return way_out
    if _doorway_pays(advisor, fight, threats):
        reason = _("Extra Fray dice will do more than one blow.")
        if hold := advisor.advise(do.HoldDoorway(), reason):
            return hold
    missiles = [
        key for key in hero.items if advisor.content.item_list[key].kind is ItemKind.MISSILE
    ]
    for threat in hurtable or threats:
        for missile in missiles:
            if shot := advisor.advise(
                do.Shoot(missile, threat.foe.key), _("Shoot while they close.")
            ):
                return shot
        if not fight.in_melee and threat.foe.in_fray and advisor.content.rules.doorway_fray_dice:
            hold = advisor.advise(do.HoldDoorway(), _("Let them come to you, at the doorway."))
            if hold:
                return hold
        alike = all(other.foe.monster == threat.foe.monster for other in threats)
        reason = _("Press the attack.") if alike else _("Fell the most dangerous one first.")
        if blow := advisor.advise(do.Strike(threat.foe.key), reason):
            return blow
    return None


def _doorway_pays(advisor: Advisor, fight: EncounterStatus, threats: list[_Threat]) -> bool:
    """Whether the extra dice should do more in the rest of the fight than this round's attack."""
    weak = [threat for threat in threats if threat.foe.in_fray]
    extra = advisor.content.rules.doorway_fray_dice
    if not weak or fight.fray_dice > extra:
        return False
    fray = _fray(advisor)
    blow = _blow(advisor, sheet.in_hand(advisor.content, advisor.hero), weak[0].monster)
    rounds = sum(threat.foe.hit_dice for threat in weak) / ((1 + extra) * fray + blow)
    return (1 + extra - fight.fray_dice) * fray * rounds > blow + (0 if fight.in_melee else fray)
