"""HeroQuest on the standard board, with rules in place of the Zargon player. Unofficial."""

from lonehand.authoring import read_house_rules
from lonehand.engine import N_, Ruleset
from lonehand.rulesets.heroquest import (
    campaign,
    check,
    choices,
    forms,
    hint,
    picture,
    tools,
    upcast,
    view,
)
from lonehand.rulesets.heroquest.content import CONTENT
from lonehand.rulesets.heroquest.events import FACTS
from lonehand.rulesets.heroquest.formats.quests import Quest
from lonehand.rulesets.heroquest.rules import RULEBOOK, scoring, start
from lonehand.rulesets.heroquest.seats import SEATING
from lonehand.rulesets.heroquest.setup import PRESETS, Setup
from lonehand.rulesets.heroquest.state import State
from lonehand.rulesets.heroquest.words import PHRASES

RULESET = Ruleset(
    id="heroquest",
    name=N_("HeroQuest"),
    description=N_(
        "Up to four heroes explore a random dungeon or a written quest, with no Zargon."
    ),
    credit=N_(
        "HeroQuest is Stephen Baker's game, published by Milton Bradley and Avalon Hill. The solo "
        "rules follow Mitchel Hansinger's random dungeon rules (1994) and the fan guide \"Two Ways "
        'to Play Without Zargon". Unofficial.'
    ),
    version=2,
    upcast=upcast.upcast,
    setup=Setup,
    state=State,
    view_type=view.View,
    catalogue=CONTENT.catalogue(),
    terms=view.TERMS,
    content=CONTENT,
    house_rules=read_house_rules,
    phrases=PHRASES,
    facts=FACTS,
    start=start.start,
    rules=RULEBOOK.rules,
    prompt=choices.prompt,
    choices=choices.choices,
    view=view.view,
    picture=picture.picture,
    check=check.check,
    hint=hint.hint,
    score=scoring.score,
    seating=SEATING,
    sequel=campaign.sequel,
    presets=PRESETS,
    setup_form=forms.setup_form,
    forms=forms.action_forms,
    tool_functions=tools.TOOLS,
    file_formats={"quest": Quest},
)
