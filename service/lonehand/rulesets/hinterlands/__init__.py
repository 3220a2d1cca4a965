"""Heroes of the Hinterlands: build a town, hold off raiders, and clear the lands around it."""

from lonehand.engine import Ruleset
from lonehand.rulesets.hinterlands import check, choices, hint, picture, tools, totals, turn, view
from lonehand.rulesets.hinterlands.catalogue import CATALOGUE
from lonehand.rulesets.hinterlands.events import FACTS
from lonehand.rulesets.hinterlands.setup import Setup
from lonehand.rulesets.hinterlands.state import State

RULESET = Ruleset(
    id="hinterlands",
    name="Heroes of the Hinterlands",
    description="A solo card game: build a town, hold off raiders, and clear the lands around it.",
    credit='An unofficial implementation of the fan game "Heroes of the Hinterlands".',
    version=1,
    setup=Setup,
    state=State,
    view_type=view.View,
    catalogue=CATALOGUE,
    facts=FACTS,
    start=turn.start,
    rules=turn.RULES,
    prompt=choices.prompt,
    choices=choices.choices,
    view=view.view,
    picture=picture.picture,
    check=check.check,
    hint=hint.hint,
    score=totals.score,
    tool_functions=[tools.conquest, tools.raid],
    questions={"conquest": {"foe": "dragon", "attackers": [{"hero": "wizard"}]}},
)
