"""What a game is waiting for, and what can be done about it."""

from functools import cache

from lonehand.engine import Choice, Prompt, Side, action_type
from lonehand.rulesets.solo_heroes.actions import CastSpell, Shoot, Strike, Travel
from lonehand.rulesets.solo_heroes.choices import encounter, exploring, refereed, town
from lonehand.rulesets.solo_heroes.choices.listing import Listing
from lonehand.rulesets.solo_heroes.events.hero import DOOM_WORDS
from lonehand.rulesets.solo_heroes.rules.flow import actions_in
from lonehand.rulesets.solo_heroes.rules.obstacles import passable
from lonehand.rulesets.solo_heroes.state import HERO, Mood, Phase, Progress, State
from lonehand.rulesets.solo_heroes.words import sentence

_LISTERS = {
    Phase.TOWN: town.in_town,
    Phase.EXPLORING: exploring.in_dungeon,
    Phase.SCENE: refereed.in_scene,
    Phase.ENCOUNTER: encounter.in_encounter,
    Phase.DOOM: encounter.at_doom,
    Phase.CALL: refereed.at_call,
    Phase.OBSTACLE: refereed.at_posed_obstacle,
    Phase.SETBACK: refereed.at_setback,
}
_OPEN_ENDED = {Phase.EXPLORING: (Travel,), Phase.ENCOUNTER: (Strike, Shoot, CastSpell)}
"""The hero's actions that can name more rooms or foes than are listed."""


def choices(state: State) -> list[Choice]:
    listing = Listing(state)
    _LISTERS[state.phase](listing)
    if state.refereed and state.phase is Phase.ENCOUNTER:
        refereed.over_encounter(listing)
    return listing.choices


def prompt(state: State) -> Prompt:
    phase, obstacle = state.phase, state.venture.obstacle
    stuck = phase is Phase.OBSTACLE and obstacle and not passable(state, obstacle)
    typed = _typed_actions(phase, state.refereed)
    if stuck or phase in (Phase.SCENE, Phase.SETBACK):
        return Prompt(phase, _question(state), Side.REFEREE, None, typed)
    return Prompt(phase, _question(state), Side.HERO, HERO, typed)


@cache
def _typed_actions(phase: Phase, with_referee: bool) -> tuple[str, ...]:
    rulings = [a for a in actions_in(phase) if with_referee and a.side is Side.REFEREE]
    return tuple(map(action_type, [*_OPEN_ENDED.get(phase, ()), *rulings]))


def _question(state: State) -> str:
    venture = state.venture
    if state.fallen:
        return "The hero has fallen. What is the setback?"
    if state.dooms:
        doom = state.dooms[0]
        return f"You face {DOOM_WORDS[doom.effect]} from {doom.source}. Do you Defy Death?"
    if state.call:
        return sentence(f"The referee calls for a roll: {state.call.note}")
    if fight := state.encounter:
        stage = (
            f"Round {fight.round}"
            if fight.mood is Mood.HOSTILE
            else f"They are {fight.mood.lower()}"
        )
        return f"{stage}. What do you do?"
    if state.in_town:
        return " ".join(filter(None, ["You are in town.", venture.goal * venture.open]))
    if venture.obstacle:
        return f"In the way is {venture.obstacle.name}. How does the hero get past?"
    if state.refereed:
        return "What happens next?"
    homeward = venture.progress is Progress.ACHIEVED
    return (
        f"You are in {venture.room.name}. {'It is time to go home.' if homeward else 'Where next?'}"
    )
