"""Solo Heroes: a Labyrinth Lord adventure for one hero."""

from lonehand.engine import Ruleset
from lonehand.rulesets.solo_heroes import check, choices, hint, picture, tools, view
from lonehand.rulesets.solo_heroes.content.catalogue import CATALOGUE
from lonehand.rulesets.solo_heroes.content.classes import HeroClass
from lonehand.rulesets.solo_heroes.events import FACTS
from lonehand.rulesets.solo_heroes.formats import adventures, stat_blocks
from lonehand.rulesets.solo_heroes.rules import start
from lonehand.rulesets.solo_heroes.rules.flow import RULES
from lonehand.rulesets.solo_heroes.setup import PlayStyle, Setup
from lonehand.rulesets.solo_heroes.state import State

RULESET = Ruleset(
    id="solo-heroes",
    name="Solo Heroes",
    description="Old-school dungeon adventures for one hero, with a referee or without.",
    credit=(
        "An unofficial implementation of Kevin Crawford's Solo Heroes, "
        "over Daniel Proctor's Labyrinth Lord."
    ),
    version=1,
    setup=Setup,
    state=State,
    view_type=view.View,
    catalogue=CATALOGUE,
    facts=FACTS,
    start=start.start,
    rules=RULES,
    prompt=choices.prompt,
    choices=choices.choices,
    view=view.view,
    picture=picture.picture,
    check=check.check,
    hint=hint.hint,
    score=lambda state: state.hero.xp,
    presets={
        "refereed": Setup(play_style=PlayStyle.REFEREED, enduring=True),
        "caster": Setup(hero_class=HeroClass.MAGIC_USER, level=5),
        "thief": Setup(hero_class=HeroClass.THIEF, rolled=True, enduring=True),
        "veteran": Setup(hero_class=HeroClass.CLERIC, level=12, automatic_initiative=False),
        "lighthouse": Setup(adventure="the-dark-lighthouse"),
    },
    tool_functions=[*tools.TOOLS, *stat_blocks.TOOLS, *adventures.TOOLS],
    questions={"stat-block": {"text": "Orc: AC 6, HD 1, #AT 1, DG 1d6, ML 8"}},
    file_formats={"adventure": adventures.Adventure},
)
