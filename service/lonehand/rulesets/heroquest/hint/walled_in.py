"""Getting out by magic, for a hero whom a fallen block has cut off from the stairs."""

from lonehand.engine import D6, Action, Hint, Square, _
from lonehand.rulesets.heroquest.actions import Cast, EndTurn, Move, RollMovement, UseArtifact
from lonehand.rulesets.heroquest.content.board import NEIGHBOURS
from lonehand.rulesets.heroquest.hint.outlook import Outlook, effect_of
from lonehand.rulesets.heroquest.rules.paths import routes
from lonehand.rulesets.heroquest.state.pieces import Effect
from lonehand.rulesets.heroquest.view import HeroSheet

_RING = "ring-of-return"


def can_break_out(outlook: Outlook, hero: HeroSheet) -> bool:
    if outlook.squares[hero.key] in outlook.homeward:
        return False
    return _RING in hero.items or bool(_landings(outlook, hero))


def break_out(outlook: Outlook, hero: HeroSheet) -> Hint:
    """The next step for a hero who can."""
    steps: list[Action] = [UseArtifact(_RING)]
    if Effect.PASS_THROUGH_ROCK in hero.effects:
        steps += [
            *(Move(square.x, square.y) for square in _landings(outlook, hero)),
            RollMovement(),
        ]
    else:
        steps += [Cast(spell, hero.key) for spell in _rock_spells(hero)]
    kinds = (UseArtifact, Cast, Move, RollMovement, EndTurn)
    keys = {choice.action: choice.key for kind in kinds for choice in outlook.offered(kind)}
    step = next(step for step in (*steps, EndTurn()) if step in keys)
    return Hint(keys[step], _("Only magic leads out of here."))


def _rock_spells(hero: HeroSheet) -> list[str]:
    return [spell for spell in hero.spells if effect_of(spell) is Effect.PASS_THROUGH_ROCK]


def _landings(outlook: Outlook, hero: HeroSheet) -> list[Square]:
    """The squares with a way home that the hero's best roll could reach through the rock."""
    if not _rock_spells(hero) and Effect.PASS_THROUGH_ROCK not in hero.effects:
        return []
    rules, slow = outlook.content.rules, any(outlook.content.items[i].slow for i in hero.items)
    best_roll = max(D6.sides) * (rules.slow_movement_dice if slow else rules.movement_dice)
    barred, traps = outlook.held | outlook.chart.terrain.furnished, outlook.traps.keys()
    near = routes(NEIGHBOURS, outlook.squares[hero.key], best_roll, barred, traps)
    taken = traps | outlook.squares.values()
    return [square for square in near if square in outlook.homeward and square not in taken]
