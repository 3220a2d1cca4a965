"""What a form offers is accepted, in a player's words, and gives nothing away."""

import re
from gettext import NullTranslations

import msgspec
import pytest

from lonehand.contract.forms import action_forms, setup_form
from lonehand.engine import FieldKind, Position, Refusal, Role, speaking
from lonehand.rulesets import RULESETS
from lonehand.testing import Match
from tests.support import pig
from tests.support.forms import filled, offers

HEROQUEST, SOLO = RULESETS["heroquest"], RULESETS["solo-heroes"]
GEAR = [{"item": "oil-flask", "count": 2}]
REFEREED = {"playStyle": "REFEREED", "heroClass": "ELF", "level": 3, "sheet": {"items": GEAR}}
ORCS = {"type": "startEncounter", "groups": [{"monster": "orc", "number": "3"}]}


def played(ruleset, setup, *actions, hints=0):
    match = Match(ruleset, ruleset.read_setup(setup), seed="forms")
    for action in actions:
        match.act(action if isinstance(action, str) else ruleset.read_action(action))
    for _ in range(hints):
        match.act(match.position.hint().choice)
    return match.position


@pytest.fixture(scope="module")
def positions():
    party = [{"hero": "barbarian", "gold": 9, "items": ["dagger"]}, {"hero": "elf"}]
    quest = played(
        HEROQUEST, {"quest": "the-toll-keeper", "party": party, "armoury": False}, hints=3
    )
    orc = filled(by_action(quest)["placeMonster"], {"monster": "orc"})
    quest.decide(HEROQUEST.read_action(orc), quest.dice("forms"))
    return {
        "quest": quest,
        "scene": played(SOLO, REFEREED),
        "fight": played(
            SOLO, REFEREED, ORCS | {"mood": "HOSTILE", "surprise": "NOBODY", "inMelee": False}
        ),
        "delve": played(SOLO, {"adventure": "the-dark-lighthouse"}, hints=12),
    }


def by_action(position, *role, **caller):
    return {form.action: form for form in action_forms(position, *role, **caller)}


def labels(form, path):
    return [o.label for field in form.fields if field.path == path for o in field.options]


def start(ruleset, setup):
    position = Position.blank(ruleset)
    position.start(ruleset.read_setup(setup), position.dice("forms"))
    return position


NEEDS_SOMETHING = {"not-a-gift", "no-goods"}
"""A form in which nothing was filled in, such as a gift of no gold."""


@pytest.mark.parametrize("name", ["quest", "scene", "fight", "delve"])
def test_whatever_an_actions_form_offers_is_accepted(positions, name):
    position, refused = positions[name], []
    forms = action_forms(position)
    assert forms
    for form in forms:
        for answers in offers(form, most=16):
            if form.action == "startEncounter":
                own = any(path.startswith("groups.custom") for path in answers)
                answers = {"groups.monster": "OWN" if own else "orc"} | answers
                answers["groups.statBlock"] = "Orc: AC 6, HD 1, #AT 1, DG 1d6, ML 8"
            action = position.ruleset.read_action(filled(form, answers))
            try:
                position.copy().decide(action, position.dice("forms"))
            except Refusal as refusal:
                if refusal.key not in NEEDS_SOMETHING:
                    refused.append((form.action, answers, refusal.message))
    assert refused == []


def test_each_open_action_has_a_form_unless_the_choices_cover_it(positions):
    formless = {
        action
        for position in positions.values()
        for action in position.prompt().typed_actions
        if not any(action in by_action(other) for other in positions.values())
    }
    assert formless == {"move", "attack", "reachSafety", "endAdventure"}


@pytest.mark.parametrize("ruleset", RULESETS.values(), ids=RULESETS)
def test_whatever_a_setups_form_offers_starts_a_game(ruleset):
    form, refused = setup_form(ruleset), []
    for answers in offers(form, most=10):
        if answers.get("party.hero") == "wizard" and "party.elements" in answers:
            continue  # He takes three at once.
        if answers.get("dungeon") in ("WRITTEN", "FILE") or answers.get("sheet.xp"):
            continue  # Right only with a file, or with a level, which are the player's to give.
        try:
            start(ruleset, filled(form, answers))
        except Refusal as refusal:
            refused.append((answers, refusal.message))
    assert refused == []


@pytest.mark.parametrize("ruleset", [HEROQUEST, SOLO], ids=lambda ruleset: ruleset.id)
def test_a_blank_form_and_its_presets_start_the_rulesets_own_games(ruleset):
    form = setup_form(ruleset)
    assert start(ruleset, filled(form)) == start(ruleset, None)
    assert [preset.name for preset in form.presets] == list(ruleset.presets)
    for preset in form.presets:
        values = dict(preset.values)
        party = {"party": values.pop("party")} if "party" in values else {}
        own = msgspec.to_builtins(ruleset.presets[preset.name])
        assert start(ruleset, filled(form, values) | party) == start(ruleset, own)


def test_things_are_offered_by_name(positions):
    assert labels(by_action(positions["quest"])["removeItem"], "item") == ["Dagger", "Shortsword"]
    targets = labels(by_action(positions["fight"])["dealDamage"], "target")
    assert targets[1:] == ["Orc 1", "Orc 2", "Orc 3"]


def test_only_squares_that_have_been_seen_are_offered(positions):
    position = positions["quest"]
    forms, seen = by_action(position), position.state.chart.seen
    for action in ("correctSquare", "placeMonster", "correctDoor"):
        squares = [o.square for field in forms[action].fields for o in field.options if o.square]
        assert squares
        assert {seen[square.y][square.x] for square in squares}.isdisjoint(seen[9][13])


def test_no_form_reads_a_secret(positions):
    for position in positions.values():
        blind = position.copy()
        blind.state.secrets = None
        assert action_forms(blind) == action_forms(position)


def test_a_caller_is_offered_only_what_they_may_do(positions):
    quest, fight = positions["quest"], positions["fight"]
    assert by_action(quest, Role.WATCH) == {}
    assert "correctBody" not in by_action(quest, strict=True)
    assert "strike" in by_action(fight, Role.PLAY)
    assert "dealDamage" not in by_action(fight, Role.PLAY)
    elf = by_action(quest, Role.PLAY, seats=("elf",))
    assert labels(elf["correctBody"], "figure") == ["The Elf"]
    assert "placeMonster" not in elf


class Marked(NullTranslations):
    def gettext(self, message):
        return f"{message}§"

    def pgettext(self, context, message):
        return f"{message}§"


def test_every_word_is_translated_and_none_is_code(positions):
    with speaking(Marked()):
        forms = [setup_form(ruleset) for ruleset in RULESETS.values()]
        forms += [form for position in positions.values() for form in action_forms(position)]
    fields = [field for form in forms for field in form.fields]
    things = [*fields, *(option for field in fields for option in field.options)]
    words = {text for thing in things for text in (thing.label, thing.help) if text}
    words |= {form.title for form in forms} | {p.label for form in forms for p in form.presets}
    written = (*HEROQUEST.catalogue.quests, *SOLO.catalogue.adventures)
    as_written = {text for one in written for text in (one.name, one.summary)}
    assert [text for text in words - as_written if "§" not in text] == []
    assert [text for text in words if re.search(r"`|_|\b[a-z]+[A-Z]|\bkey\b", text)] == []


def test_house_rules_change_what_a_setup_offers():
    changed = SOLO.under("classes: {FIGHTER: {name: Brute}}")
    assert "Brute" in labels(setup_form(changed), "heroClass")


def test_a_ruleset_that_says_nothing_gets_forms_from_its_types():
    [award] = action_forms(Match(pig.PIG).position)
    assert (award.action, award.title) == ("award", "Award")
    assert [(f.label, f.kind, f.required) for f in award.fields] == [
        ("Points", FieldKind.NUMBER, True)
    ]
    form = setup_form(pig.PIG)
    assert start(pig.PIG, filled(form)) == start(pig.PIG, None)
    for preset in form.presets:
        own = pig.PIG.presets[preset.name]
        assert pig.PIG.read_setup(filled(form, preset.values)) == own
