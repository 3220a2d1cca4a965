"""Pearl Diver: a push-your-luck game for one."""

from lonehand.engine import Ruleset, facts_in
from pearl_diver import check, choices, events, hint, picture, rules, view
from pearl_diver.content import CONTENT
from pearl_diver.setup import Setup
from pearl_diver.state import State
from pearl_diver.words import PHRASES

RULESET = Ruleset(
    id="pearl-diver",
    name="Pearl Diver",
    description="Dive for as long as your breath lasts, and earn enough by dusk.",
    credit="An original game, made as an example for Lonehand.",
    version=1,
    setup=Setup,
    state=State,
    view_type=view.View,
    catalogue=CONTENT.catalogue(),
    content=CONTENT,
    phrases=PHRASES,
    facts=facts_in(events),
    start=rules.start,
    rules=rules.RULEBOOK.rules,
    prompt=choices.prompt,
    choices=choices.choices,
    view=view.view,
    picture=picture.picture,
    check=check.check,
    hint=hint.hint,
    score=lambda state: state.coins,
)
