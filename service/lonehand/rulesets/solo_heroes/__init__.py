"""Solo Heroes: a Labyrinth Lord adventure for one hero."""

from lonehand.authoring import read_house_rules
from lonehand.engine import N_, Ruleset
from lonehand.rulesets.solo_heroes import check, choices, forms, hint, picture, tools, upcast, view
from lonehand.rulesets.solo_heroes.content import CONTENT
from lonehand.rulesets.solo_heroes.events import FACTS
from lonehand.rulesets.solo_heroes.formats.adventures.model import Adventure
from lonehand.rulesets.solo_heroes.rules import RULEBOOK, scoring, start
from lonehand.rulesets.solo_heroes.setup import PRESETS, Setup
from lonehand.rulesets.solo_heroes.state import State
from lonehand.rulesets.solo_heroes.words import PHRASES, terms

RULESET = Ruleset(
    id="solo-heroes",
    name=N_("Solo Heroes"),
    description=N_("Old-school dungeon adventures for one hero, with a referee or without."),
    credit=N_(
        "An unofficial implementation of Kevin Crawford's Solo Heroes, "
        "over Daniel Proctor's Labyrinth Lord."
    ),
    version=2,
    upcast=upcast.upcast,
    without_remarks=upcast.without_remarks,
    setup=Setup,
    state=State,
    view_type=view.View,
    catalogue=CONTENT.catalogue(),
    terms=terms.IN_VIEWS,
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
    presets=PRESETS,
    setup_form=forms.setup_form,
    forms=forms.action_forms,
    tool_functions=tools.TOOLS,
    questions={"stat-block": {"text": "Orc: AC 6, HD 1, #AT 1, DG 1d6, ML 8"}},
    file_formats={"adventure": Adventure},
)
