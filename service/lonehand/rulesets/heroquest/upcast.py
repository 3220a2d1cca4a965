"""Brings the entries of older logs up to today's types. Version 1 stored English."""

import re
from itertools import chain, repeat
from typing import Any

import msgspec

from lonehand.engine import OldStep, Words
from lonehand.rulesets.heroquest import words
from lonehand.rulesets.heroquest.words import PHRASES, goal_words

Json = dict[str, Any]

_ROLLS_OF_A_FIGURE = {
    "move": words.move_of,
    "jump": words.jump_of,
    "disarming": words.disarming_of,
    "attack": words.attack_of,
    "defence": words.defence_of,
}


def upcast(old: OldStep) -> None:
    if old.version < 2:
        old.rephrase(lambda fact: {"purpose": lambda text: _purpose(text, fact)})
        for fact in old.facts:
            _rephrase_monsters(fact)
            _rephrase_quest(fact)
        _rephrase_heroes(old)
        old.facts = msgspec.to_builtins(old.facts)


def _purpose(text: str, fact: Json) -> Words:
    """A figure's roll is carried by the event that tells its result, which has the figure's key."""
    if (phrase := PHRASES.recognise(text)) != text:
        return phrase
    figure = next((fact[f] for f in ("attacker", "defender", "hero", "figure") if f in fact), "")
    _name, possessive, what = text.rpartition("'s ")
    if possessive and what in _ROLLS_OF_A_FIGURE:
        return _ROLLS_OF_A_FIGURE[what](figure)
    if what.startswith("save against "):
        return words.save_of(figure, _key(what.removeprefix("save against ")))
    if what.startswith("Mind against "):
        return words.mind_against(figure, fact["figureEffect"])
    if found := re.fullmatch("a monster in the (.+) corridor", text):
        return words.monster_along(_key(found[1]))
    if text == "the Potion of Healing":
        return words.healing_by("potion-of-healing")
    return words.summons_by(_key(text)) if text.startswith("Summon ") else text


def _rephrase_monsters(fact: Json) -> None:
    """A monster that is no villain was named after its key."""
    for monster in fact.get("placedMonsters", ()):
        key = monster["key"]
        if key.startswith(monster["card"]) and key == _key(monster["name"]):
            monster["name"] = words.figure_name(key)


def _rephrase_quest(fact: Json) -> None:
    if fact["type"] == "QuestBegan" and fact["questOptions"]["dungeon"] != "WRITTEN":
        fact["name"] = PHRASES.recognise(fact["name"])
    if objective := fact.get("questObjective"):
        objective["description"] = goal_words(objective["kind"], objective["description"])
        if objective["kind"] == "ESCAPE":  # Version 1 counted it as met from the start.
            objective["met"] = False


def _rephrase_heroes(old: OldStep) -> None:
    """A hero whom the setup gave no name had their card's."""
    party: list[Json] = (old.setup or {}).get("party") or []
    entrances = (fact for fact in old.facts if fact["type"] == "HeroEntered")
    for fact, member in zip(entrances, chain(party, repeat(Json())), strict=False):
        if not member.get("name") and _key(fact["name"]) == fact["hero"]:
            fact["name"] = words.sheet_name(fact["hero"])


def _key(name: str) -> str:
    """In version 1 every card's key was spelt from its name."""
    return name.lower().replace("'", "").replace(" ", "-")
