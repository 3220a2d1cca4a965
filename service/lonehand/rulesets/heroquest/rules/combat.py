"""Attacking and defending."""

from collections.abc import Iterator
from fractions import Fraction

from lonehand.engine import Choice, Illegal, Probability, Square, Table, counted, offer
from lonehand.rulesets.heroquest.actions import Attack, Defend
from lonehand.rulesets.heroquest.content.cards import MONSTERS, ItemCard
from lonehand.rulesets.heroquest.content.dice import (
    BLACK_SHIELD,
    COMBAT,
    HERO_DICE,
    WHITE_SHIELD,
    ZARGON_DICE,
)
from lonehand.rulesets.heroquest.events.belongings import ItemSpent, ItemUse
from lonehand.rulesets.heroquest.events.fighting import AttackMade, Defended, HeroAttacked, HugBegan
from lonehand.rulesets.heroquest.rules.figures import can_target
from lonehand.rulesets.heroquest.words import name_of
from lonehand.rulesets.heroquest.odds import Defender, wound_probability
from lonehand.rulesets.heroquest.odds.strike import blocks
from lonehand.rulesets.heroquest.state.pieces import Effect, Monster
from lonehand.rulesets.heroquest.rules.decisions import (
    Decision,
    Objection,
    acted,
    expect,
    forbid,
    one_of,
)
from lonehand.rulesets.heroquest.rules.wounds import dice_of, end_effect, wound
from lonehand.rulesets.heroquest.rules.sheets import attack_dice, defend_dice, kit, zargon_dice
from lonehand.rulesets.heroquest.state import Defence, Figure, FollowUp, Hero, State
from lonehand.rulesets.heroquest.rules.tables import roll_skulls


def weapons_against(state: State, hero: Hero, monster: Monster) -> list[ItemCard | None]:
    """The hero's weapons that reach a monster, best first. None stands for bare hands."""
    weapons = kit(hero).weapons
    reaching: list[ItemCard | None]
    if state.terrain.adjacent(hero.square, monster.square):
        reaching = [weapon for weapon in weapons if not weapon.ranged]
        reaching = reaching or [None]
    else:
        diagonal = _diagonal(hero.square, monster.square)
        reaching = [w for w in weapons if w.ranged or w.thrown or (diagonal and w.diagonal)]
        if not reaching or not can_target(state, hero, monster):
            return []
    return sorted(
        reaching, key=lambda w: (_thrown(state, hero, monster, w), -_dice(state, hero, monster, w))
    )


def _diagonal(a: Square, b: Square) -> bool:
    return abs(a.x - b.x) == abs(a.y - b.y) == 1


def _dice(state: State, hero: Hero, monster: Monster, weapon: ItemCard | None) -> int:
    return attack_dice(state, hero, weapon, undead=MONSTERS[monster.card].undead)


def _thrown(state: State, hero: Hero, monster: Monster, weapon: ItemCard | None) -> bool:
    adjacent = state.terrain.adjacent(hero.square, monster.square)
    return bool(weapon and weapon.thrown and not adjacent)


def _spent(state: State, hero: Hero, monster: Monster, weapon: ItemCard | None) -> Objection:
    again = weapon and weapon.key == hero.wielded and weapon.twice_against == monster.card
    return acted(state, FollowUp.ATTACK) and acted(state, FollowUp.SAME_WEAPON if again else None)


def offer_attacks(state: State, hero: Hero) -> Iterator[Choice]:
    if acted(state, state.turn.follow_up):
        return
    for monster in state.monsters.values():
        for weapon in weapons_against(state, hero, monster):
            if _spent(state, hero, monster, weapon):
                continue
            dice = _dice(state, hero, monster, weapon)
            arm, foe = f"the {weapon.name}" if weapon else "bare hands", monster.name
            throws = _thrown(state, hero, monster, weapon)
            how = f"Throw {arm} at {foe}" if throws else f"Attack {foe} with {arm}"
            yield offer(
                Attack(monster.key, weapon.key if weapon else ""),
                f"{how} ({counted(dice, 'die', 'dice')})",
                "Attack",
                subject=hero.key,
                target=monster.key,
                chance=wound_probability(dice, defend_dice(state, monster), Defender.MONSTER),
            )


def attack(table: Table[State], action: Attack) -> None:
    state = table.state
    hero = expect(state)
    monster = one_of(state.monsters, action.target, "a monster on the board", "target")
    weapon = _chosen_weapon(state, hero, monster, action.weapon)
    forbid(_spent(state, hero, monster, weapon), "one-action")

    dice = _dice(state, hero, monster, weapon)
    skulls = roll_skulls(table, dice, f"{name_of(hero.key)}'s attack", HERO_DICE)
    follow_up = None if state.turn.acted else _follow_up(hero, monster, weapon)
    table.emit(AttackMade(hero.key, monster.key, weapon.key if weapon else "", skulls, follow_up))
    if weapon and _thrown(state, hero, monster, weapon):
        table.emit(ItemSpent(hero.key, weapon.key, ItemUse.THROWN))
    if follow_up is FollowUp.ATTACK:
        end_effect(table, hero.key, Effect.HEROIC_BREW)
    end_effect(table, hero.key, Effect.COURAGE)
    end_effect(table, hero.key, Effect.POTION_OF_STRENGTH)
    roll_defence(table, monster, skulls)
    rouse_lurkers(table)


def _chosen_weapon(state: State, hero: Hero, monster: Monster, key: str) -> ItemCard | None:
    reaching = weapons_against(state, hero, monster)
    if key:
        usable = {weapon.key: weapon for weapon in kit(hero).weapons}
        named = one_of(usable, key, "a weapon that this hero has and can use", "weapon")
        reaching = [named] if named in reaching else []
    if not reaching:
        raise Illegal(f"{monster.name} is out of that attack's reach or sight.", rule="reach")
    return next((w for w in reaching if not _spent(state, hero, monster, w)), reaching[0])


def _follow_up(hero: Hero, monster: Monster, weapon: ItemCard | None) -> FollowUp | None:
    if weapon and weapon.twice_against == monster.card:
        return FollowUp.SAME_WEAPON
    return FollowUp.ATTACK if Effect.HEROIC_BREW in hero.effects else None


def roll_defence(table: Table[State], figure: Figure, skulls: int) -> int:
    """Defend against some skulls, and take the damage that gets through."""
    if not skulls:
        return 0
    dice = defend_dice(table.state, figure)
    faces = table.faces(COMBAT, f"{name_of(figure.key)}'s defence", dice_of(figure.key), dice)
    blocked = min(skulls, faces.count(WHITE_SHIELD if isinstance(figure, Hero) else BLACK_SHIELD))
    table.emit(Defended(figure.key, blocked, skulls - blocked))
    if dice:
        end_effect(table, figure.key, Effect.POTION_OF_DEFENSE)
    wound(table, figure.key, skulls - blocked)
    return skulls - blocked


def strike_hero(table: Table[State], attacker: Figure, hero: Hero) -> None:
    """Roll Zargon's attack. The hero's defence is left pending."""
    dice = zargon_dice(table.state, attacker)
    skulls = roll_skulls(table, dice, f"{name_of(attacker.key)}'s attack", ZARGON_DICE)
    table.emit(HeroAttacked(attacker.key, hero.key, skulls))
    rouse_lurkers(table)


def meet_blow(table: Table[State], blow: Defence) -> None:
    state = table.state
    hero, monster = state.heroes[blow.figure], state.monsters.get(blow.attacker)
    hurt = roll_defence(table, hero, blow.skulls)
    hugs = monster and MONSTERS[monster.card].hug and Effect.HUGGED not in hero.effects
    if hurt and hugs and len(state.party) > 1:
        table.emit(HugBegan(blow.attacker, hero.key))


def offer_defence(state: State, hero: Hero, blow: Defence) -> Choice:
    dice = defend_dice(state, hero)
    all_blocked = sum(blocks(dice, Defender.HERO)[blow.skulls :], Fraction(0))
    return offer(
        Defend(),
        f"Defend with {counted(dice, 'die', 'dice')}",
        "Defend",
        subject=hero.key,
        target=blow.attacker,
        chance=Probability.of(all_blocked),
    )


def defend(table: Table[State], action: Defend) -> None:
    expect(table.state, Decision.DEFENCE)
    blow = table.state.next_step
    assert isinstance(blow, Defence)
    meet_blow(table, blow)


def rouse_lurkers(table: Table[State]) -> None:
    """A hero has attacked or been attacked, which is what lurking monsters wait for."""
    for monster in list(table.state.monsters):
        end_effect(table, monster, Effect.LURKING)
