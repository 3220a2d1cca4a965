"""HeroQuest on the standard board, with rules in place of the Zargon player. Unofficial."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from lonehand.engine import Action, Ruleset, Table
from lonehand.rulesets.heroquest import odds, quests
from lonehand.rulesets.heroquest.content.cards import CATALOGUE
from lonehand.rulesets.heroquest.check import check
from lonehand.rulesets.heroquest.choices import choices, prompt
from lonehand.rulesets.heroquest.events import FACTS
from lonehand.rulesets.heroquest.hint import hint
from lonehand.rulesets.heroquest.picture import picture
from lonehand.rulesets.heroquest.rules import (
    combat,
    corrections,
    exploring,
    gear,
    movement,
    searching,
    spells,
    traps,
    turns,
)
from lonehand.rulesets.heroquest.rules.oracle import ask_oracle
from lonehand.rulesets.heroquest.rules.start import start
from lonehand.rulesets.heroquest.setup import DungeonKind, Setup, ZargonKind
from lonehand.rulesets.heroquest.state import State
from lonehand.rulesets.heroquest.tools import ROLLING_TOOLS
from lonehand.rulesets.heroquest.view import View, view


def _then_play_on(rule: Callable[[Table[State], Any], None]) -> Callable[[Table[State], Any], None]:
    @wraps(rule)
    def to_the_next_decision(table: Table[State], action: Action) -> None:
        rule(table, action)
        turns.play_on(table)

    return to_the_next_decision


_RULES: list[Callable[[Table[State], Any], None]] = [
    movement.roll_movement,
    movement.move,
    movement.jump,
    movement.disarm,
    traps.dodge,
    exploring.open_door,
    combat.attack,
    combat.defend,
    spells.cast,
    searching.search_for_treasure,
    searching.search_for_traps,
    searching.search_for_secret_doors,
    gear.drink,
    gear.use_artifact,
    gear.give,
    gear.pick_up,
    gear.buy,
    turns.succumb,
    turns.leave,
    turns.end_turn,
    turns.leave_armoury,
    ask_oracle,
    corrections.correct_square,
    corrections.remove_figure,
    corrections.correct_body,
    corrections.correct_mind,
    corrections.correct_gold,
    corrections.grant_item,
    corrections.remove_item,
]

RULESET = Ruleset(
    id="heroquest",
    name="HeroQuest",
    description="Up to four heroes explore a random dungeon or a written quest, with no Zargon.",
    credit=(
        "HeroQuest is Stephen Baker's game, published by Milton Bradley and Avalon Hill. The solo "
        "rules follow Mitchel Hansinger's random dungeon rules (1994) and the fan guide \"Two Ways "
        'to Play Without Zargon". Unofficial.'
    ),
    version=1,
    setup=Setup,
    state=State,
    view_type=View,
    catalogue=CATALOGUE,
    facts=FACTS,
    start=start,
    rules=[_then_play_on(rule) for rule in _RULES],
    prompt=prompt,
    choices=choices,
    view=view,
    picture=picture,
    check=check,
    hint=hint,
    score=turns.score,
    presets={
        "hansinger": Setup(dungeon=DungeonKind.HANSINGER),
        "ruthless": Setup(zargon=ZargonKind.RUTHLESS),
        "lone-hero": Setup(heroes=("barbarian",), rooms=6),
        "short": Setup(heroes=("barbarian", "wizard"), rooms=4),
        "written": Setup(quest="the-drowned-bell"),
    },
    tool_functions=[*odds.TOOLS, *ROLLING_TOOLS, *quests.TOOLS],
    file_formats={"quest": quests.Quest},
)
