"""What the game is waiting for, and what may be done about it."""

from lonehand.engine import Action, Choice, Prompt, action_type, counted, offer
from lonehand.rulesets.heroquest.actions import (
    AskOracle,
    Attack,
    CorrectBody,
    CorrectGold,
    CorrectMind,
    CorrectSquare,
    EndTurn,
    Give,
    GrantItem,
    LeaveArmoury,
    Move,
    RemoveFigure,
    RemoveItem,
    Succumb,
)
from lonehand.rulesets.heroquest.words import name_of, subject
from lonehand.rulesets.heroquest.rules.combat import offer_attacks, offer_defence
from lonehand.rulesets.heroquest.rules.exploring import offer_doors
from lonehand.rulesets.heroquest.rules.gear import (
    offer_artifacts,
    offer_gifts,
    offer_pickups,
    offer_potions,
    offer_purchases,
)
from lonehand.rulesets.heroquest.rules.decisions import Decision, decider, decision
from lonehand.rulesets.heroquest.rules.movement import (
    moves_left,
    offer_disarms,
    offer_jumps,
    offer_moves,
    offer_roll,
)
from lonehand.rulesets.heroquest.rules.oracle import ORACLE_CHOICES
from lonehand.rulesets.heroquest.rules.searching import offer_searches, offer_treasure
from lonehand.rulesets.heroquest.rules.spells import offer_spells
from lonehand.rulesets.heroquest.rules.traps import offer_dodges
from lonehand.rulesets.heroquest.rules.turns import (
    offer_giving_up,
    offer_last_resorts,
    offer_leaving,
    score,
)
from lonehand.rulesets.heroquest.state import Defence, Hero, LastBreath, Leap, State


def _types(*actions: type[Action]) -> tuple[str, ...]:
    return tuple(map(action_type, actions))


_CORRECTIONS = _types(
    CorrectSquare, RemoveFigure, CorrectBody, CorrectMind, CorrectGold, GrantItem, RemoveItem
)
_TYPED = _types(Move, Attack, Give, AskOracle) + _CORRECTIONS


def prompt(state: State) -> Prompt:
    now, hero = decision(state), decider(state)
    name = subject(hero.key)
    match now, state.next_step:
        case Decision.ARMOURY, _:
            text = f"The armoury is open, and the party has {score(state)} gold."
            return Prompt(now, text, typed_actions=_CORRECTIONS)
        case Decision.TURN, _:
            return Prompt(
                now, f"{name}'s turn: {_left(state)}.", subject=hero.key, typed_actions=_TYPED
            )
        case _, Defence(attacker=attacker, skulls=skulls):
            text = f"{name} faces {counted(skulls, 'skull')} from {name_of(attacker)}. Drink first?"
        case _, LastBreath():
            text = f"{name} is at 0 Body, and must heal or die."
        case _, Leap():
            text = f"A block is falling on {name_of(hero.key)}. Which way?"
        case _:
            text = f"Which spell does {name_of(hero.key)} store in the Spell Ring?"
    return Prompt(now, text, subject=hero.key)


def _left(state: State) -> str:
    moves = moves_left(state.turn)
    movement = (
        "yet to roll for movement" if moves is None else f"{counted(moves, 'square')} to move"
    )
    if state.turn.follow_up:
        return f"{movement}, and may {'cast' if state.turn.spells else 'attack'} again"
    return f"{movement}, and {'has acted' if state.turn.acted else 'yet to act'}"


def choices(state: State) -> list[Choice]:
    now, hero = decision(state), decider(state)
    match now, state.next_step:
        case Decision.TURN, _:
            return _turn_choices(state, hero)
        case Decision.ARMOURY, _:
            return [offer(LeaveArmoury(), "Begin the quest", "Turn"), *offer_purchases(state)]
        case _, Defence() as blow:
            return [offer_defence(state, hero, blow), *offer_last_resorts(state, hero)]
        case _, LastBreath():
            death = offer(Succumb(), f"Let {name_of(hero.key)} die", "Turn", subject=hero.key)
            return [*offer_last_resorts(state, hero), death]
        case _, Leap() as leap:
            return list(offer_dodges(hero, leap))
    return list(offer_artifacts(state, hero))


def _turn_choices(state: State, hero: Hero) -> list[Choice]:
    """What cannot be undone comes before ending the turn, so the first choice never loops."""
    return [
        *offer_attacks(state, hero),
        *offer_doors(state, hero),
        offer(EndTurn(), "End the turn", "Turn", subject=hero.key),
        *offer_leaving(state, hero),
        *offer_roll(state, hero),
        *offer_moves(state, hero),
        *offer_jumps(state, hero),
        *offer_disarms(state, hero),
        *offer_treasure(state, hero),
        *offer_searches(state, hero),
        *offer_spells(state, hero),
        *(choice for drinker in state.party for choice in offer_potions(state, drinker)),
        *offer_artifacts(state, hero),
        *offer_pickups(state, hero),
        *offer_gifts(state, hero),
        *offer_giving_up(state, hero),
        *ORACLE_CHOICES,
    ]
