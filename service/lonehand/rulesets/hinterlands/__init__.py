"""Heroes of the Hinterlands: build a town, hold off raiders, and clear the lands around it."""

from lonehand.authoring import read_house_rules
from lonehand.engine import N_, Ruleset
from lonehand.rulesets.hinterlands import check, choices, forms, hint, picture, tools, upcast, view
from lonehand.rulesets.hinterlands.content import CONTENT
from lonehand.rulesets.hinterlands.content.cards import TERMS
from lonehand.rulesets.hinterlands.events import FACTS
from lonehand.rulesets.hinterlands.rules import RULEBOOK, scoring, start
from lonehand.rulesets.hinterlands.setup import Setup
from lonehand.rulesets.hinterlands.state import State
from lonehand.rulesets.hinterlands.words import DECKS, PHASES, PHRASES

RULESET = Ruleset(
    id="hinterlands",
    name=N_("Heroes of the Hinterlands"),
    description=N_(
        "A solo card game: build a town, hold off raiders, and clear the lands around it."
    ),
    credit=N_('An unofficial implementation of the fan game "Heroes of the Hinterlands".'),
    version=2,
    upcast=upcast.upcast,
    setup=Setup,
    state=State,
    view_type=view.View,
    catalogue=CONTENT.catalogue(),
    terms=(TERMS, PHASES, DECKS),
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
    setup_form=forms.setup_form,
    forms=lambda state, seats: (),
    tool_functions=tools.TOOLS,
    questions={"conquest": {"foe": "dragon", "attackers": [{"hero": "wizard"}]}},
)
