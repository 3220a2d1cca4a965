"""The shipped games are written alike, store no English, and can be translated whole."""

import ast
import inspect
import random
import re
from collections import Counter, defaultdict
from functools import cache
from importlib import import_module
from pathlib import Path
from unittest.mock import patch

import msgspec
import pytest

from lonehand.api.rulesets import catalogue_of, describe_rulesets
from lonehand.engine import Refusal, Side, action_type, public, speaking
from lonehand.engine.homes import HOMES, PHRASEBOOKS
from lonehand.local.simulation import random_choice
from lonehand.rulesets import RULESETS
from tests.support import pseudo
from tests.support.play import Match

SHIPPED = [RULESETS[name] for name in ("heroquest", "solo-heroes", "hinterlands")]
OPTIONAL = {"locale", "formats", "seats", "campaign"}
LAYOUT = {
    *("__init__", "setup", "state", "actions", "view", "check", "picture", "tools", "choices"),
    *("words", "upcast", "content", "rules", "events", "forms", "hint", "odds"),
}

every_ruleset = pytest.mark.parametrize("ruleset", SHIPPED, ids=lambda ruleset: ruleset.id)
every_setup = pytest.mark.parametrize(
    ("ruleset", "setup"),
    [
        pytest.param(ruleset, setup, id=f"{ruleset.id}-{name}")
        for ruleset in SHIPPED
        for name, setup in {"default": ruleset.setup(), **ruleset.presets}.items()
        # What the author of a quest or an adventure wrote is kept as it was typed.
        if not any(getattr(setup, kind) for kind in ruleset.file_formats)
    ],
)


def folder(ruleset):
    return Path(inspect.getfile(inspect.getmodule(type(ruleset.content)))).parent.parent


@cache
def all_nodes(ruleset):
    files = sorted(folder(ruleset).rglob("*.py"))
    return [(file, node) for file in files for node in ast.walk(ast.parse(file.read_text()))]


def nodes(ruleset, kind):
    return [(file, node) for file, node in all_nodes(ruleset) if isinstance(node, kind)]


def played(ruleset, setup):
    """The facts of a game, and all that was said in it."""
    match, rng, said, seen = Match(ruleset, setup), random.Random(ruleset.id), [], []
    while match.active and len(match.steps) < 200:
        choices = list(match.choices.values())
        said += [match.prompt.text, *(text for c in choices for text in (c.label, c.group_label))]
        seen.append(choice := random_choice(choices, rng))
        position = match.position.copy()
        try:
            position.decide(rng.choice(seen).action, position.dice("late"))
        except Refusal as refusal:
            # A key is the same in every language. It stands in quotes, or in a closing list.
            said.append(re.sub(r"'[\w-]+'|: [\w-]+(, [\w-]+)*\.$", "", refusal.message))
        if match.prompt.waiting_for is Side.HERO:
            said.append((hint := match.position.hint()).reason)
            choice = match.choices[hint.choice] if rng.random() < 0.7 else choice
        match.act(choice)
    facts = [fact for step in match.steps for fact in step.facts]
    for event in map(ruleset.tell, public(facts)):
        said += [event.wording, *(roll.purpose for roll in event.rolls)]
    return facts, said


def strings(value):
    if isinstance(value, dict):
        return {text for name, item in value.items() if name != "type" for text in strings(item)}
    if isinstance(value, list | tuple):
        return {text for item in value for text in strings(item)}
    return {value} if isinstance(value, str) else set()


@every_ruleset
def test_the_same_things_are_in_the_same_places(ruleset):
    sources = [file.relative_to(folder(ruleset)) for file in folder(ruleset).rglob("*.py")]
    assert {Path(file.parts[0]).stem for file in sources} - OPTIONAL == LAYOUT
    rules = {Path(file.parts[1]).stem for file in sources if file.parts[0] == "rules"}
    assert rules >= {"decisions", "flow", "scoring", "start", "streams"}
    assert ruleset.score.__module__.endswith(".rules.scoring")


@every_ruleset
def test_every_rule_is_written_one_way(ruleset):
    package = ruleset.state.__module__.removesuffix(".state")
    decision = import_module(f"{package}.rules.decisions").Decision
    assert decision.__module__ == f"{package}.rules.decisions"
    for _, function in nodes(ruleset, ast.FunctionDef):
        for call in function.decorator_list:
            if ast.unparse(call).startswith("rule("):
                assert all(re.match(r"Decision\.|\*", ast.unparse(arg)) for arg in call.args)
                for part in call.keywords:
                    prefix = {"unless": "_cannot_", "offer": "_offer_"}[part.arg]
                    assert ast.unparse(part.value) == prefix + function.name
    assert import_module(f"{package}.choices").do.__name__ == f"{package}.actions"


@every_ruleset
def test_a_rule_refuses_only_by_an_objection_unless_it_reads_a_setup_or_monsters(ruleset):
    refusing = {
        function.name
        for file, function in nodes(ruleset, ast.FunctionDef)
        if "rules" in file.relative_to(folder(ruleset)).parts and file.stem != "start"
        if re.search(r"raise (Invalid|Illegal)", ast.unparse(function))
    }
    assert refusing <= {"start_encounter", "_arrivals"}


@every_ruleset
def test_an_action_s_tag_is_marked_for_the_journal_s_translator(ruleset):
    tags = [word.value for _, word in nodes(ruleset, ast.keyword) if word.arg == "tag"]
    assert {f"N_({action_type(cls)!r})" for cls in ruleset.deciders} <= set(map(ast.unparse, tags))


@every_ruleset
def test_content_is_passed_and_not_imported(ruleset):
    imports = nodes(ruleset, ast.ImportFrom)
    importers = {file for file, node in imports if "CONTENT" in [name.name for name in node.names]}
    assert importers == {folder(ruleset) / "__init__.py"}


@every_ruleset
def test_every_stored_type_declares_its_tag(ruleset):
    tagged = {
        c.name for _, c in nodes(ruleset, ast.ClassDef) if "tag" in [k.arg for k in c.keywords]
    }
    assert {cls.__name__ for cls in (*ruleset.facts, *ruleset.deciders)} - tagged == set()


@every_ruleset
def test_an_objection_s_key_stands_for_one_message(ruleset):
    messages = defaultdict(set)
    for _, call in nodes(ruleset, ast.Call):
        if ast.unparse(call.func) == "Objection" and isinstance(call.args[1], ast.Call):
            messages[ast.unparse(call.args[0])].add(ast.unparse(call.args[1].args[0]))
    assert messages
    assert {key: texts for key, texts in messages.items() if len(texts) > 1} == {}


def test_no_two_games_share_a_phrase_s_key():
    keys = Counter(key for ruleset in SHIPPED for key in ruleset.phrases)
    assert [key for key, count in keys.items() if count > 1] == []


@every_setup
def test_the_log_holds_no_words_and_all_that_is_said_can_be_translated(ruleset, setup):
    in_english, _ = played(ruleset, setup)
    # With no homes, a phrase that is worded without the game's own content raises.
    with (
        speaking(pseudo.translations()),
        patch.dict(HOMES, clear=True),
        patch.dict(PHRASEBOOKS, clear=True),
    ):
        facts, said = played(ruleset, setup)
    assert facts == in_english
    stored = strings(msgspec.to_builtins(facts))
    assert {text for text in stored if re.search(r"[a-z] [a-z]|^[A-Z][a-z]{2}", text)} == set()
    assert {text for text in said if re.search(r"[A-Za-z][a-z]{2}", text)} == set()


def test_the_list_of_games_and_their_catalogues_are_in_the_language_of_the_moment():
    assert describe_rulesets()[0].name == "Heroes of the Hinterlands"
    assert catalogue_of("heroquest").heroes[0].name == "Barbarian"
    with speaking(pseudo.translations()):
        assert describe_rulesets()[0].name == "ⓗⓔⓡⓞⓔⓢ ⓞⓕ ⓣⓗⓔ ⓗⓘⓝⓣⓔⓡⓛⓐⓝⓓⓢ"
        assert catalogue_of("heroquest").heroes[0].name == "ⓑⓐⓡⓑⓐⓡⓘⓐⓝ"
