"""The foes' part of a round: powers, missiles, melee, morale and regeneration."""

from lonehand.engine import D6, D20, Table, Words
from lonehand.rulesets.solo_heroes.content import Content
from lonehand.rulesets.solo_heroes.content.classes import HeroClass, Save
from lonehand.rulesets.solo_heroes.content.conditions import Condition
from lonehand.rulesets.solo_heroes.content.monsters import (
    Delivery,
    Effect,
    Monster,
    MonsterAttack,
    Power,
    Special,
    Trait,
)
from lonehand.rulesets.solo_heroes.content.notation import parse_dice
from lonehand.rulesets.solo_heroes.events.fight import (
    AttackRolled,
    FoeMarked,
    FoeRegenerated,
    FoeRemoved,
    MeleeJoined,
    PowerUsed,
)
from lonehand.rulesets.solo_heroes.events.meeting import MoraleTested
from lonehand.rulesets.solo_heroes.rules import clock, harm, streams
from lonehand.rulesets.solo_heroes.rules.damage import most, pool, roll_damage
from lonehand.rulesets.solo_heroes.rules.sheet import (
    Odds,
    airborne,
    armour_class,
    can_see,
    has_light,
)
from lonehand.rulesets.solo_heroes.rules.tables import face_to_hit, monster_to_hit
from lonehand.rulesets.solo_heroes.state import (
    HERO,
    Foe,
    Hero,
    Mark,
    Standing,
    State,
    Surprise,
)
from lonehand.rulesets.solo_heroes.words import names, notes, purposes

NEVER_BREAKS = 12
NEVER_FIGHTS = 2
MIRROR = "steel-mirror"


def acts_early(monster: Monster, foes_first: bool) -> bool:
    """Whether it acts before the hero in a round."""
    if Trait.ACTS_FIRST in monster.traits:
        return True
    return foes_first and Trait.ACTS_LAST not in monster.traits


def foes_act(table: Table[State], *, early: bool, fleeing: bool = False) -> None:
    """Those foes act whose time it is. Each attacks one of the hero's side, picked at random."""
    state, fight = table.state, table.state.fight
    if fight.surprised(Surprise.FOES):
        return
    at_range = not fight.engaged
    gazers: set[str] = set()
    for foe in fight.fighting:
        monster = state.kind(foe)
        if acts_early(monster, fight.foes_first) != early or fight.webbed(foe):
            continue
        if monster.morale <= NEVER_FIGHTS:
            table.emit(FoeRemoved(foe.key, foe.name, Standing.FLED))
            continue
        if monster.powers:
            _auras(table, foe)
            if foe.monster not in gazers and _is_seen(state, foe):
                gazers.add(foe.monster)
                _gaze(table, foe)
        victims = [*[HERO] * (not state.hero.helpless), *(h.key for h in state.helpers)]
        if victims and not _hold_on(table, foe) and not _active_power(table, foe):
            victim = table.pick(victims, streams.VICTIMS) if state.helpers else HERO
            _attack(table, foe, victim, at_range, fleeing)


def _auras(table: Table[State], foe: Foe) -> None:
    """Once in a fight for each kind of foe, however many there are."""
    fight = table.state.fight
    for power in table.state.kind(foe).powers:
        if power.delivery is Delivery.AURA and not any(
            power.name in kin.used for kin in fight.foes if kin.monster == foe.monster
        ):
            _use(table, foe, power)


def _hero_looks(state: State) -> bool:
    averted = Condition.LOOKING_AWAY in state.hero.conditions or state.hero.helpless
    return can_see(state) and not averted


def _is_seen(state: State, foe: Foe) -> bool:
    """Henchmen do not look away, so only darkness keeps a gaze from them."""
    watched = bool(state.helpers) and (can_see(state) or has_light(state))
    return (_hero_looks(state) or watched) and Mark.BLINDED not in foe.marks


def _gaze(table: Table[State], foe: Foe) -> None:
    for power in table.state.kind(foe).powers:
        if power.delivery is Delivery.GAZE:
            _use(table, foe, power)


def _active_power(table: Table[State], foe: Foe) -> bool:
    """A breath or a song is used at the first chance, and after that on 3 in 6."""
    state = table.state
    silent = Mark.SILENCED in foe.marks or Condition.SILENCED in state.hero.conditions
    for power in state.kind(foe).powers:
        used = foe.used.get(power.name, 0)
        able = power.delivery is Delivery.BREATH or (power.delivery is Delivery.SONG and not silent)
        if not able or used >= power.uses:
            continue
        purpose = purposes.power(names.attack(state.content, power.name))
        if not used or harm.succeeds(table, Odds(3), purpose, streams.FOES):
            _use(table, foe, power)
            return True
    return False


def _use(table: Table[State], foe: Foe, power: Power) -> None:
    state, name = table.state, names.attack(table.state.content, power.name)
    source = notes.foes_attack(foe.name, name)
    table.emit(PowerUsed(foe.key, foe.name, name, foe.used.get(power.name, 0) + 1))
    spared = power.delivery is Delivery.GAZE and not _hero_looks(state)
    if power.damage or (power.delivery is Delivery.BREATH and not power.special):
        dice = parse_dice(power.damage) if power.damage else pool(foe.hit_dice, 8)
        roll = harm.roll_against_hero(table, dice, streams.FOES, power.harm)
        harm.engulf(table, roll, Save.BREATH, source, power.harm, spares_hero=spared)
    if power.special:
        if not spared:
            harm.threaten(table, power.special, source, foe.key)
        for key in list(state.henchmen):
            harm.threaten_henchman(table, key, power.special, source)


def _hold_on(table: Table[State], foe: Foe) -> bool:
    """A foe that has swallowed the hero, or clings, does its damage with no attack roll."""
    if Mark.GORGED in foe.marks:
        effect, source = Effect.SWALLOW, notes.foes_attack(foe.name, names.GULLET)
    elif Mark.CLINGING in foe.marks:
        effect, source = Effect.CLING, notes.foes_attack(foe.name, names.HOLD)
    else:
        return False
    for attack in table.state.kind(foe).attacks:
        for special in attack.specials:
            if special.effect is effect:
                _damage(table, HERO, special.damage or attack.damage, source)
                return True
    return False


def _routine(monster: Monster, foe: Foe, at_range: bool) -> list[MonsterAttack]:
    missiles = [a for a in monster.attacks if foe.used.get(a.name, 0) < a.volleys]
    melee = [attack for attack in monster.attacks if not attack.volleys]
    return missiles if at_range else melee or missiles


def _warded_off(state: State, monster: Monster) -> bool:
    protected = Condition.PROTECTED in state.hero.conditions
    return protected and Trait.ENCHANTED in monster.traits and not state.fight.provoked


def _attack(table: Table[State], foe: Foe, victim: str, at_range: bool, fleeing: bool) -> None:
    state, fight = table.state, table.state.fight
    monster = state.kind(foe)
    routine, charging = _routine(monster, foe, at_range), False
    if at_range and not routine:
        if not fight.engaged:
            table.emit(MeleeJoined())
        charging = Trait.CHARGES in monster.traits
        routine = _routine(monster, foe, False) if charging else []
    bonus = 0
    for attack in routine:
        if victim not in (HERO, *state.henchmen):
            return
        if attack.volleys:
            name = names.attack(state.content, attack.name)
            table.emit(PowerUsed(foe.key, foe.name, name, foe.used.get(attack.name, 0) + 1))
        elif victim == HERO and _warded_off(state, monster):
            continue
        hits = _roll_attack(table, foe, attack, victim, bonus, fleeing)
        for swallows in hits:
            _hit(table, foe, attack, victim, swallows, 1 + charging)
        for special in attack.specials if hits else ():
            if special.effect is Effect.PIN:
                bonus = state.content.rules.pin_bonus
            elif special.effect is Effect.REND and len(hits) == attack.count:
                _damage(table, victim, special.damage, notes.foes_attack(foe.name, names.GRIP))


def needed_against(
    content: Content,
    hero: Hero,
    monster: Monster,
    attack: MonsterAttack,
    bonus: int = 0,
    *,
    fleeing: bool = False,
) -> int:
    """What a monster's d20 must show to hit the hero."""
    conditions, missile = hero.conditions, attack.volleys > 0
    armour = armour_class(content, hero, shield=not fleeing, missile=missile)
    if hero.hero_class is HeroClass.HALFLING and Trait.LARGE in monster.traits:
        armour -= 2
    bonus += (
        attack.hit_bonus
        + content.rules.fleeing_bonus * fleeing
        - (Condition.PROTECTED in conditions)
    )
    if Condition.LOOKING_AWAY in conditions and MIRROR not in hero.items:
        bonus += 2
    out_of_reach = airborne(hero) and not missile and Trait.FLIES not in monster.traits
    if out_of_reach or Condition.INVISIBLE in conditions:
        bonus -= 4
    return face_to_hit(
        monster_to_hit(content, monster.hit_dice, monster.hit_dice_bonus), armour, bonus
    )


def _roll_attack(
    table: Table[State], foe: Foe, attack: MonsterAttack, victim: str, bonus: int, fleeing: bool
) -> list[bool]:
    """One entry for each hit: whether it was good enough to swallow."""
    content, state, monster = table.state.content, table.state, table.state.kind(foe)
    name = names.attack(content, attack.name)
    bonus -= 4 * (Mark.BLINDED in foe.marks)
    if victim == HERO:
        count, note = _past_wards(table, attack), notes.attacks_you(foe.name, name)
        needed = needed_against(content, state.hero, monster, attack, bonus, fleeing=fleeing)
    else:
        count = attack.count
        note = notes.attacks_henchman(foe.name, state.henchmen[victim].name, name)
        to_hit = monster_to_hit(content, monster.hit_dice, monster.hit_dice_bonus)
        needed = face_to_hit(to_hit, state.henchmen[victim].armour_class, bonus + attack.hit_bonus)
    hits = [
        face for face in table.faces(D20, purposes.ATTACK, streams.FOES, count) if face >= needed
    ]
    if count:
        table.emit(AttackRolled(foe.key, victim, note, needed, len(hits)))
    return [face >= min(20, needed + content.rules.swallowing_margin) for face in hits]


def _past_wards(table: Table[State], attack: MonsterAttack) -> int:
    """How many of these attacks are left once missiles are turned and images are spent."""
    conditions = table.state.hero.conditions
    if attack.volleys and Condition.MISSILE_PROOF in conditions:
        return 0
    images = conditions.get(Condition.MIRRORED)
    if not images:
        return attack.count
    if images.amount > attack.count:
        turns = (images.until_turn or 0) - table.state.turn
        clock.gain(table, Condition.MIRRORED, turns, images.amount - attack.count)
    else:
        clock.end(table, {Condition.MIRRORED})
    return max(0, attack.count - images.amount)


def _damage(
    table: Table[State], victim: str, dice: str | None, source: Words, times: int = 1
) -> None:
    if dice and victim in (HERO, *table.state.henchmen):
        roll = roll_damage(table, parse_dice(dice), purposes.DAMAGE, streams.FOES)
        if victim == HERO:
            harm.hurt(table, roll, source, roll.points * times)
        else:
            harm.hurt_henchman(table, victim, roll, roll.points * times)


def _hit(
    table: Table[State], foe: Foe, attack: MonsterAttack, victim: str, swallows: bool, times: int
) -> None:
    source = notes.foes_attack(foe.name, names.attack(table.state.content, attack.name))
    _damage(table, victim, attack.damage, source, times)
    for special in attack.specials:
        if special.effect is Effect.SWALLOW and not swallows:
            continue
        purpose = purposes.effect(special.effect)
        if not harm.succeeds(table, Odds(1, special.one_in), purpose, streams.FOES):
            continue
        if victim != HERO:
            harm.threaten_henchman(table, victim, special, source)
        elif special.effect is not Effect.CLING:
            harm.threaten(table, special, source, foe.key)
        elif Mark.CLINGING not in foe.marks:
            table.emit(FoeMarked(foe.key, foe.name, Mark.CLINGING))


def check_morale(table: Table[State]) -> None:
    fight = table.state.fight
    while fight.morale_tests < _shocks(table.state):
        wavering = [foe for foe in fight.fighting if table.state.kind(foe).morale < NEVER_BREAKS]
        if not wavering:
            return
        total = table.roll(D6, purposes.MORALE, streams.FOES, 2)
        table.emit(MoraleTested(total, fight.morale_tests + 1))
        for foe in wavering:
            if total > table.state.kind(foe).morale and Mark.GORGED not in foe.marks:
                table.emit(FoeRemoved(foe.key, foe.name, Standing.FLED))


def _shocks(state: State) -> int:
    """A group tests at its first loss and at half; a lone foe at its first wound and a quarter."""
    fight = state.fight
    if len(fight.foes) == 1:
        left, full = fight.foes[0].hit_dice, state.kind(fight.foes[0]).full_hit_dice
        return (left < full) + (left * 4 <= full)
    lost = len(fight.foes) - len(fight.fighting)
    return (lost > 0) + (lost * 2 >= len(fight.foes))


def regenerate(table: Table[State]) -> None:
    """At the end of every second round."""
    fight = table.state.fight
    for foe in fight.fighting if fight.round % 2 == 0 else ():
        monster = table.state.kind(foe)
        heals = Trait.REGENERATES in monster.traits and Mark.SEARED not in foe.marks
        if heals and foe.hit_dice < monster.full_hit_dice:
            table.emit(FoeRegenerated(foe.key, foe.name, foe.hit_dice + 1))


def dangerous(state: State, foe: Foe) -> bool:
    """Whether a foe has anything left that could bring the hero down."""
    monster = state.kind(foe)

    def tells(damage: str | None, specials: tuple[Special, ...]) -> bool:
        dice = [damage, *(special.damage for special in specials)]
        return any(most(state.content.scale, parse_dice(text)) for text in dice if text) or any(
            not harm.immune(state.hero, special)
            and (special.effect in harm.DOOMS or special.effect is Effect.WEAKNESS)
            for special in specials
        )

    attacks = [] if _warded_off(state, monster) else _routine(monster, foe, False)
    return any(tells(attack.damage, attack.specials) for attack in attacks) or any(
        tells(power.damage, (power.special,) if power.special else ())
        if power.delivery is Delivery.GAZE
        else power.delivery is Delivery.BREATH and foe.used.get(power.name, 0) < power.uses
        for power in monster.powers
    )
