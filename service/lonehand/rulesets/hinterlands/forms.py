"""The form for a new game. Every typed action can also be made choice by choice, so has none."""

from lonehand.engine import Ask, FormOption, Questionnaire, _, card_name
from lonehand.rulesets.hinterlands.content import Content
from lonehand.rulesets.hinterlands.setup import Setup


def setup_form(content: Content) -> Questionnaire:
    leaders = [
        FormOption(hero, card_name(content.cards, hero), content.description(hero))
        for hero in content.founders
    ]
    asks = [
        Ask("leader", _("Leader"), options=[FormOption("", _("Choose at the table")), *leaders]),
        Ask("houseRules", _("House rules")),
    ]
    return Questionnaire(Setup, _("New game"), asks)
