"""The exact odds of a duel: one hero and one monster, in melee, to the end."""

from collections import defaultdict
from dataclasses import dataclass
from fractions import Fraction
from math import comb, log10

from lonehand.engine import TooLarge, _
from lonehand.rulesets.solo_heroes.content import Content
from lonehand.rulesets.solo_heroes.content.monsters import (
    Effect,
    Monster,
    MonsterAttack,
    Special,
    Trait,
)
from lonehand.rulesets.solo_heroes.content.notation import parse_dice
from lonehand.rulesets.solo_heroes.rules import sheet
from lonehand.rulesets.solo_heroes.rules.damage import Distribution, distribution, pool
from lonehand.rulesets.solo_heroes.rules.foes import acts_early, needed_against
from lonehand.rulesets.solo_heroes.rules.harm import DOOMS, immune, save_against
from lonehand.rulesets.solo_heroes.rules.tables import d20_chance, face_to_hit
from lonehand.rulesets.solo_heroes.rules.wounds import divisor
from lonehand.rulesets.solo_heroes.state import Hero
from lonehand.rulesets.solo_heroes.words import terms

MOST_HIT_DICE = 20
"""Half that for a monster that regenerates."""
MOST_DIGITS_A_ROUND = 60
"""Of the number of ways in which a monster's dice can fall."""
MOST_DIGITS = 3500
"""The longest fraction that a duel may come to."""
MOST_WORK = 2_000_000
"""Its positions times those digits."""

NOTHING: Distribution = {0: Fraction(1)}
Matrix = list[dict[int, Fraction]]


@dataclass(frozen=True)
class Duel:
    hero_wins: Fraction
    hero_falls: Fraction
    never_ends: bool


def _add(first: Distribution, second: Distribution, most: int) -> Distribution:
    """The sum of two rolls. All that reaches `most` is the same, since it ends the fight."""
    total: Distribution = defaultdict(Fraction)
    for a, p in first.items():
        for b, q in second.items():
            total[min(most, a + b)] += p * q
    return total


def _mix(*parts: tuple[Fraction, Distribution]) -> Distribution:
    total: Distribution = defaultdict(Fraction)
    for weight, part in parts:
        for points, chance in part.items() if weight else ():
            total[points] += weight * chance
    return total


def _divided(damage: Distribution, share: int) -> Distribution:
    return _mix(
        *((p, {points // share if share else 0: Fraction(1)}) for points, p in damage.items())
    )


def hero_needs(content: Content, hero: Hero, monster: Monster) -> int:
    bonus = sheet.hit_bonus(content, hero, sheet.in_hand(content, hero))
    return face_to_hit(sheet.to_hit(content, hero), monster.armour_class, bonus)


def _hero_round(content: Content, hero: Hero, monster: Monster) -> Distribution:
    weapon, hit = sheet.in_hand(content, hero), d20_chance(hero_needs(content, hero, monster))
    blow = distribution(content.scale, sheet.weapon_dice(content, hero, weapon))
    blow = _divided(blow, divisor(monster, sheet.weapon_harms(hero, weapon)))
    fray = NOTHING
    if sheet.frays(hero, monster.full_hit_dice):
        fray = distribution(content.fray_scale, pool(1, hero.rules(content).fray_die))
        fray = _divided(fray, divisor(monster, sheet.fray_harms(content, hero)))
    return _add(_mix((hit, blow), (1 - hit, NOTHING)), fray, monster.full_hit_dice)


def _ends_it(hero: Hero, special: Special) -> bool:
    if special.effect is Effect.DRAIN:
        return special.levels >= hero.level
    return special.effect in DOOMS and special.effect is not Effect.SWALLOW


def doom_chance(content: Content, hero: Hero, special: Special) -> Fraction:
    """That an effect takes hold, once its attack has hit."""
    if immune(hero, special):
        return Fraction(0)
    save = save_against(content, special)
    saved = (
        d20_chance(sheet.save_needed(content, hero, save, special.save_bonus))
        if save
        else Fraction(0)
    )
    return (1 - saved) / special.one_in


def _damage(content: Content, dice: str | None) -> Distribution:
    return distribution(content.scale, parse_dice(dice)) if dice else NOTHING


def _hits(content: Content, hero: Hero, attack: MonsterAttack) -> list[Distribution]:
    """The damage of each number of hits. A doom counts as all of the hero's hit points."""
    most, one = hero.hit_points, _damage(content, attack.damage)
    for special in attack.specials:
        if _ends_it(hero, special):
            lands = doom_chance(content, hero, special)
            one = _mix((lands, {most: Fraction(1)}), (1 - lands, one))
    totals = [NOTHING]
    for _hit in range(attack.count):
        totals.append(_add(totals[-1], one, most))
    for special in attack.specials:
        if special.effect is Effect.REND:
            totals[-1] = _add(totals[-1], _damage(content, special.damage), most)
    return totals


def _monster_round(content: Content, hero: Hero, monster: Monster) -> Distribution:
    by_bonus: dict[int, Distribution] = {0: NOTHING}
    for attack in (attack for attack in monster.attacks if not attack.volleys):
        pins = any(special.effect is Effect.PIN for special in attack.specials)
        before, by_bonus, totals = by_bonus, defaultdict(dict), _hits(content, hero, attack)
        for bonus, so_far in before.items():
            hit = d20_chance(needed_against(content, hero, monster, attack, bonus))
            for hits, damage in enumerate(totals):
                chance = comb(attack.count, hits) * hit**hits * (1 - hit) ** (attack.count - hits)
                after = content.rules.pin_bonus if pins and hits else bonus
                total = _add(so_far, damage, hero.hit_points)
                by_bonus[after] = _mix((Fraction(1), by_bonus[after]), (chance, total))
    return _mix(*((Fraction(1), part) for part in by_bonus.values()))


def left_out(content: Content, hero: Hero, monster: Monster) -> list[str]:
    """The monster's abilities that the duel takes no account of."""
    reckoned = (Effect.REND, Effect.PIN)
    abilities = [content.attack_words(power.name) for power in monster.powers]
    for attack in monster.attacks:
        if attack.volleys:
            abilities.append(content.attack_words(attack.name))
            continue
        skipped = (s for s in attack.specials if s.effect not in reckoned and not _ends_it(hero, s))
        abilities += [_(terms.EFFECTS[special.effect]) for special in skipped]
    if Trait.SPLITS in monster.traits:
        abilities.append(_("splitting"))
    return list(dict.fromkeys(abilities))


def duel(content: Content, hero: Hero, monster: Monster, *, automatic_initiative: bool) -> Duel:
    """Solves the Markov chain over hit points, hit dice and, for regeneration, odd rounds."""
    most = MOST_HIT_DICE // (1 + (Trait.REGENERATES in monster.traits))
    if monster.full_hit_dice > most:
        raise TooLarge(
            _("A duel with such a monster is limited to {most} HD.", most=most),
            key="duel-too-many-hit-dice",
            field="custom",
        )
    if sum(attack.count * _digits(attack) for attack in monster.attacks) > MOST_DIGITS_A_ROUND:
        raise TooLarge(
            _("This monster rolls too many dice for exact odds."),
            key="duel-too-many-dice",
            field="custom",
        )
    dealt, taken = _hero_round(content, hero, monster), _monster_round(content, hero, monster)
    if not any(dealt) or not any(taken):
        harms, harmed = any(dealt), any(taken)
        return Duel(Fraction(harms), Fraction(harmed), not harms and not harmed)
    initiatives = (False,) if automatic_initiative else (False, True)
    struck_first = Fraction(
        sum(acts_early(monster, lost) for lost in initiatives), len(initiatives)
    )
    moves, kills = _moves(monster, dealt)
    settle = _inverse(moves, taken.get(0, Fraction(0)))
    # wins[n][place] is the chance of winning with n hit points, from one of the monster's places.
    wins: list[list[Fraction]] = [[]]
    for left in range(1, hero.hit_points + 1):
        wounds = [(points, chance) for points, chance in taken.items() if points < left]
        strikes = 1 - struck_first * (1 - sum(chance for _points, chance in wounds))
        hurt = [
            sum(
                (chance * wins[left - points][place] for points, chance in wounds if points),
                Fraction(0),
            )
            for place in range(len(moves))
        ]
        later = _apply(moves, hurt)
        wins.append(
            _apply(settle, [kill * strikes + on for kill, on in zip(kills, later, strict=True)])
        )
        _refuse_if_vast(wins, hero.hit_points)
    chance = wins[-1][monster.full_hit_dice - 1]
    return Duel(chance, 1 - chance, False)


def _digits(attack: MonsterAttack) -> float:
    texts = (attack.damage, *(special.damage for special in attack.specials))
    dice = [sides for text in texts if text for sides in parse_dice(text).dice]
    saves = [20 * special.one_in for special in attack.specials]
    return sum(map(log10, (20, *dice, *saves)))


def _refuse_if_vast(wins: list[list[Fraction]], hit_points: int) -> None:
    """Each hit point lengthens the fractions about equally, so the first few foretell the rest."""
    if len(wins) < 3:
        return
    before, now = (log10(max(chance.denominator for chance in row)) for row in wins[-2:])
    digits = now + (now - before) * (hit_points + 1 - len(wins))
    if digits > MOST_DIGITS or digits * len(wins[-1]) * hit_points > MOST_WORK:
        message = _("The exact odds of this duel are too long to work out. Try fewer hit points.")
        raise TooLarge(message, key="duel-too-long", field="sheet.hitPoints")


def _moves(monster: Monster, dealt: Distribution) -> tuple[Matrix, list[Fraction]]:
    """From each place, where a round leaves a monster that lives, and the chance that it dies."""
    full, beats = monster.full_hit_dice, 1 + (Trait.REGENERATES in monster.traits)
    moves, kills = [], []
    for beat in range(beats):
        for hit_dice in range(1, full + 1):
            row: dict[int, Fraction] = defaultdict(Fraction)
            for points, chance in dealt.items():
                if points < hit_dice:
                    row[(beat + 1) % beats * full + min(full, hit_dice - points + beat) - 1] += (
                        chance
                    )
            moves.append(row)
            kills.append(1 - sum(row.values(), Fraction(0)))
    return moves, kills


def _apply(matrix: Matrix, vector: list[Fraction]) -> list[Fraction]:
    return [sum((v * vector[place] for place, v in row.items()), Fraction(0)) for row in matrix]


def _inverse(moves: Matrix, unhurt: Fraction) -> Matrix:
    """Of (I - unhurt * moves), which sums any number of rounds in which the hero is not hurt.

    It is diagonally dominant, so Gauss-Jordan elimination needs no pivoting.
    """
    size = len(moves)
    rows = [
        [(r == c) - unhurt * moves[r].get(c, 0) for c in range(size)]
        + [Fraction(r == c) for c in range(size)]
        for r in range(size)
    ]
    for r in range(size):
        rows[r] = [value / rows[r][r] for value in rows[r]]
        for other in range(size):
            if other != r and (factor := rows[other][r]):
                rows[other] = [a - factor * b for a, b in zip(rows[other], rows[r], strict=True)]
    return [{c: value for c, value in enumerate(row[size:]) if value} for row in rows]
