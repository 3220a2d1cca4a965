"""The odds tools: their questions and answers."""

from fractions import Fraction
from itertools import accumulate
from typing import Annotated

from msgspec import Meta

from lonehand.engine import Key, Probability, Quantity, Question, Shape, card_name
from lonehand.rulesets.heroquest.content import Content
from lonehand.rulesets.heroquest.content.cards import StatLine
from lonehand.rulesets.heroquest.odds.fight import Fight, cost_of_winning, solve, unhurt_wins
from lonehand.rulesets.heroquest.odds.strike import (
    Defender,
    Distribution,
    blocks,
    mean,
    net_damage,
    skulls,
    wound_probability,
)

# At these limits, and with the most Body that house rules give a hero, a fraction has about 950
# digits a side. Python prints no more than 4,300.
MOST_DICE = 12
MOST_ATTACKS = 2
MOST_HERO_BODY = 12
MOST_MONSTER_BODY = 20
MOST_ROUNDS = 20

DiceCount = Annotated[int, Meta(ge=0, le=MOST_DICE)]


class Fighter(Shape, frozen=True):
    """The numbers that one side was given."""

    name: str
    """The hero or monster whose card they start from."""
    attack: int
    """Dice in each attack."""
    defend: int
    """Defend dice."""
    body: int
    """Body Points."""
    attacks: int = 1
    """Attacks a turn. Their skulls are added, and meet one defence roll."""
    hug: int = 0
    """The Body that its hug costs in each round, or 0 if it does not hug in this fight."""

    @property
    def dice(self) -> int:
        return self.attack * self.attacks


class Matchup(Question, frozen=True):
    """A hero and a monster. Any number that is left out comes from the fighter's card."""

    hero: Key = "barbarian"
    """The hero, with the starting weapon and no armour."""
    monster: Key = "goblin"
    """The monster, by any of its names."""
    stats: StatLine = StatLine.MODERN
    """Which monster cards to use."""
    hero_attack: DiceCount | None = None
    """The hero's attack dice."""
    hero_defend: DiceCount | None = None
    """The hero's defend dice."""
    hero_body: Annotated[int, Meta(ge=1, le=MOST_HERO_BODY)] | None = None
    """The hero's Body Points."""
    monster_attack: DiceCount | None = None
    """The dice in each of the monster's attacks."""
    monster_defend: DiceCount | None = None
    """The monster's defend dice."""
    monster_body: Annotated[int, Meta(ge=1, le=MOST_MONSTER_BODY)] | None = None
    """The monster's Body Points."""
    monster_attacks: Annotated[int, Meta(ge=1, le=MOST_ATTACKS)] | None = None
    """The monster's attacks a turn."""


class AttackQuestion(Matchup, frozen=True):
    """One attack by a hero on a monster, or by the monster on the hero."""

    defender: Defender = Defender.MONSTER
    """Which of the two is attacked."""


class AttackOdds(Shape, frozen=True):
    """How one attack can fall. Each list gives the chance of 0, of 1, of 2 and so on."""

    attacker: Fighter
    """Who attacks."""
    defender: Fighter
    """Who defends."""
    skulls: tuple[Probability, ...]
    """The attacker's skulls."""
    blocks: tuple[Probability, ...]
    """The defender's shields that count."""
    damage: tuple[Probability, ...]
    """Skulls less blocks, however little Body the defender has."""
    expected_damage: Quantity
    """The mean of `damage`."""
    wounds: Probability
    """The chance of any damage."""
    kills: Probability
    """The chance of damage that takes all the defender's Body."""


class DuelQuestion(Matchup, frozen=True):
    """A fight to the death, with no spells, potions or running away."""

    monster_first: bool = False
    """Whether the monster strikes first in each round."""
    hug: bool = False
    """Whether a Yeti may hug. The rules spare a lone hero, who could never be freed."""
    rounds: Annotated[int, Meta(ge=1, le=MOST_ROUNDS)] = 5
    """How many rounds `unhurtWinByRound` lists."""


class RoundOdds(Shape, frozen=True):
    """The hero's chance of having won unhurt, at one round."""

    round: int
    """The round, from 1."""
    exactly: Probability
    """In this very round."""
    cumulative: Probability
    """In this round or an earlier one."""


class DuelOdds(Shape, frozen=True):
    """How a fight to the death can end."""

    hero: Fighter
    """The hero."""
    monster: Fighter
    """The monster."""
    hero_wins: Probability
    """The chance that the monster dies."""
    hero_dies: Probability
    """The chance that the hero dies."""
    never_ends: bool
    """Whether neither can hurt the other. Then both chances are 0."""
    final_body: tuple[Probability, ...]
    """The chance that the hero is left with 0 Body, with 1, with 2 and so on."""
    expected_body_lost: Quantity
    """The mean Body that the hero loses."""
    expected_damage_if_undying: Quantity | None
    """The mean damage that a hero who could not die would take. Null if she might never win."""
    expected_rounds: Quantity | None
    """The mean number of rounds begun. Null if the fight never ends."""
    unhurt_win: Probability
    """The chance that the hero wins and loses no Body."""
    unhurt_win_by_round: tuple[RoundOdds, ...]
    """That chance, round by round."""


def attack(question: AttackQuestion, content: Content) -> AttackOdds:
    """The exact odds of one attack: its skulls, blocks and damage."""
    hero, monster = _hero(content, question), _monster(content, question)
    side = question.defender
    attacker, defender = (monster, hero) if side is Defender.HERO else (hero, monster)
    damage = net_damage(attacker.dice, defender.defend, side)
    return AttackOdds(
        attacker=attacker,
        defender=defender,
        skulls=_chances(skulls(attacker.dice)),
        blocks=_chances(blocks(defender.defend, side)),
        damage=_chances(damage),
        expected_damage=Quantity.of(mean(damage)),
        wounds=wound_probability(attacker.dice, defender.defend, side),
        kills=wound_probability(attacker.dice, defender.defend, side, defender.body),
    )


def duel(question: DuelQuestion, content: Content) -> DuelOdds:
    """The exact odds of a fight to the death between one hero and one monster."""
    hero, monster = _hero(content, question), _monster(content, question, hugs=question.hug)
    fight = Fight(
        hero_body=hero.body,
        monster_body=monster.body,
        hero_blow=net_damage(hero.dice, monster.defend, Defender.MONSTER),
        monster_blow=net_damage(monster.dice, hero.defend, Defender.HERO),
        monster_first=question.monster_first,
        hug=monster.hug,
    )
    ending = solve(fight)
    wins = Fraction(0) if fight.endless else 1 - ending.final_body[0]
    by_round = unhurt_wins(fight, question.rounds)
    return DuelOdds(
        hero=hero,
        monster=monster,
        hero_wins=Probability.of(wins),
        hero_dies=Probability.of(ending.final_body[0]),
        never_ends=fight.endless,
        final_body=_chances(ending.final_body),
        expected_body_lost=Quantity.of(hero.body - mean(ending.final_body)),
        expected_damage_if_undying=_quantity(cost_of_winning(fight)),
        expected_rounds=_quantity(ending.mean_rounds),
        unhurt_win=Probability.of(min(wins, ending.final_body[-1])),
        unhurt_win_by_round=tuple(
            RoundOdds(place + 1, Probability.of(by_round[place]), Probability.of(so_far))
            for place, so_far in enumerate(accumulate(by_round))
        ),
    )


def _hero(content: Content, matchup: Matchup) -> Fighter:
    card = content.hero_names.find(matchup.hero, "hero")
    return Fighter(
        name=card_name(content.heroes, card.key),
        attack=_given(matchup.hero_attack, card.attack),
        defend=_given(matchup.hero_defend, card.defend),
        body=_given(matchup.hero_body, card.body),
    )


def _monster(content: Content, matchup: Matchup, *, hugs: bool = False) -> Fighter:
    card = content.monster_names.find(matchup.monster, "monster")
    stats = card.stats(matchup.stats)
    return Fighter(
        name=card_name(content.monsters, card.key),
        attack=_given(matchup.monster_attack, stats.attack),
        defend=_given(matchup.monster_defend, stats.defend),
        body=_given(matchup.monster_body, stats.body),
        attacks=_given(matchup.monster_attacks, card.attacks),
        hug=card.hug if hugs else 0,
    )


def _given(number: int | None, printed: int) -> int:
    return printed if number is None else number


def _chances(distribution: Distribution) -> tuple[Probability, ...]:
    return tuple(map(Probability.of, distribution))


def _quantity(number: Fraction | None) -> Quantity | None:
    return None if number is None else Quantity.of(number)
