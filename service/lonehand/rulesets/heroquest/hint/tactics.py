"""Where to stand in a fight. An easy one is charged, and a hard one is weighed square by square."""

from collections.abc import Iterator
from typing import NamedTuple

from lonehand.engine import Hint, Square, _
from lonehand.rulesets.heroquest.actions import Move, RollMovement, Travel
from lonehand.rulesets.heroquest.hint.fighting import attack_worth, kill_chance, spell_worth
from lonehand.rulesets.heroquest.hint.forecast import Forecast
from lonehand.rulesets.heroquest.hint.outlook import Outlook
from lonehand.rulesets.heroquest.hint.threats import danger
from lonehand.rulesets.heroquest.rules.paths import OUT_OF_REACH
from lonehand.rulesets.heroquest.rules.sight import in_sight
from lonehand.rulesets.heroquest.state.pieces import Monster
from lonehand.rulesets.heroquest.view import HeroSheet

EASY = 0.8
"""The danger, for each point of the party's strength, that is not worth taking pains over."""
HARM = 0.5
"""What an attack die taken from Zargon is worth, in the heroes' Body Points."""
LURE = 0.35
"""What it is worth, for each of its attack dice, to draw one monster out of a group."""
IMPATIENT_LURE = 3
"""The same when a fight must be forced. It outweighs the blow."""
IN_THE_WAY = 0.5
"""What it costs for a weak hero to take up a square that a fighter could attack from."""
NEAR = 5
"""Steps that a hero can count on rolling."""
STEP = 0.03
"""What it costs to stand a step farther from the monsters."""


def manoeuvre(outlook: Outlook) -> Hint | None:
    """None if the hero has no fight to walk to."""
    far = dict(outlook.on_foot(foe.square for foe in outlook.foes))
    if outlook.here not in far:
        return None
    easy = danger(outlook.content, outlook.foes) <= EASY * outlook.strength
    easy = easy and all(outlook.can_harm(h, foe) for h in outlook.fighters for foe in outlook.foes)
    if easy and not outlook.long_haul and not _should_move(outlook, far):
        return _charge(outlook)
    return _take_up_position(outlook, far)


def back_off(outlook: Outlook) -> Hint | None:
    """From a monster that nobody can harm. If it bars the way, it may follow, and so clear it."""
    if outlook.here not in outlook.menaced or outlook.turn.moved:
        return None
    reason = _("Nothing here can harm that monster, so keep away from it.")
    ends = {
        c.path[-1]: c for c in outlook.offered(Move) if c.path and c.path[-1] not in outlook.traps
    }
    best = max([outlook.here, *ends], key=lambda square: outlook.menaced.get(square, OUT_OF_REACH))
    return Hint(ends[best].key, reason) if best in ends else outlook.first(RollMovement, reason)


def _should_move(outlook: Outlook, far: dict[Square, int]) -> bool:
    """Whether one who is no fighter has a monster to get away from, or a tough one to cast at."""
    hero = outlook.hero
    if hero in outlook.fighters:
        return False
    tough = (foe for foe in outlook.foes if foe.body > 1 and not outlook.turn.acted)
    worths = (spell_worth(outlook, spell, foe) for foe in tough for spell in hero.spells)
    return far[outlook.here] == 1 or any(worth > 0 for worth in worths)


def _charge(outlook: Outlook) -> Hint:
    """The fit heroes go in one after another, and the others leave it to them."""
    for choice in outlook.offered(Travel):
        sent = outlook.heroes.get(choice.subject or "")
        if (
            sent in outlook.fighters
            and outlook.monsters.get(choice.target or "") in outlook.beatable
        ):
            return Hint(choice.key, _("The party is more than a match for this, so close in."))
    return outlook.end_turn(_("There is nothing more to gain this turn."))


def _take_up_position(outlook: Outlook, far: dict[Square, int]) -> Hint:
    if rolling := outlook.first(RollMovement, _("See how far this hero could move.")):
        return rolling
    ends = ((choice.path[-1], choice) for choice in outlook.offered(Move) if choice.path)
    moves = {square: choice for square, choice in ends if square not in outlook.traps}
    if moves and not (outlook.turn.acted and outlook.turn.moved):
        if outlook.stalking:
            best = _place_in_ambush(outlook, [outlook.here, *moves], far)
            reason = _("The monster is only lurking, so gather before the first blow.")
        else:
            best = max([outlook.here, *moves], key=_Ground(outlook, far).value)
            reason = _("It is the best place to fight from.")
        if best in moves:
            return Hint(moves[best].key, reason)
    return outlook.end_turn(_("This is the best place to meet Zargon's turn."))


def _place_in_ambush(outlook: Outlook, squares: list[Square], far: dict[Square, int]) -> Square:
    """The champion goes beside the monster, the other fighters behind, and the rest behind them."""
    hero = outlook.hero
    rank = 1 if hero is outlook.champion else 2 if hero in outlook.fighters else len(outlook.party)
    far_enough = (square for square in squares if far.get(square, 0) >= rank)
    return min(far_enough, key=far.__getitem__, default=outlook.here)


class _Strike(NamedTuple):
    foe: Monster
    worth: float
    kill_chance: float


class _Ground:
    """What each square is worth to the hero in turn, in Body Points."""

    def __init__(self, outlook: Outlook, far: dict[Square, int]) -> None:
        self._outlook, self._far, self._forecast = outlook, far, Forecast(outlook)
        self._relief = self._find_relief()

    def value(self, square: Square) -> float:
        outlook = self._outlook
        squares = outlook.squares | {outlook.hero.key: square}
        values = [-self._risk(squares, outlook.foes)]
        if not outlook.turn.acted:
            values += (self._after(s, squares) for s in self._strikes(outlook.hero, square))
        elif self._relief and square != outlook.here:
            relieved = squares | {self._relief.key: outlook.here}
            values += (self._after(s, relieved) for s in self._blows(self._relief, outlook.here))
        steps = self._far.get(square, OUT_OF_REACH)
        in_the_way = steps == 1 and outlook.fighters and outlook.hero not in outlook.fighters
        return max(values) - STEP * steps - (IN_THE_WAY if in_the_way else 0)

    def _find_relief(self) -> HeroSheet | None:
        """A fit hero who has yet to play this round, and could step into this hero's place."""
        outlook = self._outlook
        for hero in outlook.party[outlook.party.index(outlook.hero) + 1 :]:
            if 1 < self._far.get(outlook.squares[hero.key], 0) <= NEAR and hero in outlook.fighters:
                return hero
        return None

    def _after(self, strike: _Strike, squares: dict[str, Square]) -> float:
        """A strike's worth, less the risk from the monsters that it leaves."""
        foes = self._outlook.foes
        if_killed = self._risk(squares, [foe for foe in foes if foe is not strike.foe])
        risk = strike.kill_chance * if_killed + (1 - strike.kill_chance) * self._risk(squares, foes)
        return HARM * strike.worth - risk

    def _risk(self, squares: dict[str, Square], foes: list[Monster]) -> float:
        blows = self._forecast.blows(squares, [*foes, *self._outlook.shunned])
        lured = max((max(dice) for dice in blows.values()), default=0)
        lure = IMPATIENT_LURE if self._outlook.must_force_a_fight else LURE * (len(foes) > 1)
        return self._forecast.cost(blows) - lure * lured

    def _strikes(self, hero: HeroSheet, square: Square) -> Iterator[_Strike]:
        """What a hero could do from a square, by hand or by magic."""
        yield from self._blows(hero, square)
        outlook = self._outlook
        figures = outlook.held | set(outlook.squares.values()) - {outlook.here}
        for foe in outlook.foes if hero.spells else ():
            worth = max(spell_worth(outlook, spell, foe) for spell in hero.spells)
            if worth > 0 and in_sight(outlook.chart.terrain, square, foe.square, figures):
                yield _Strike(foe, worth, 0)

    def _blows(self, hero: HeroSheet, square: Square) -> Iterator[_Strike]:
        for foe in self._outlook.foes:
            if foe.square in self._outlook.chart.terrain[square] and self._outlook.can_harm(
                hero, foe
            ):
                worth = attack_worth(self._outlook.content, hero.attack, foe)
                yield _Strike(foe, worth, kill_chance(hero.attack, foe))
