"""The phrases that a log holds for the names of cards, figures and places."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict

from lonehand.engine import N_, Phrase, Words, _, cached, card_name, card_text, ngettext
from lonehand.rulesets.solo_heroes.content import Content
from lonehand.rulesets.solo_heroes.content.dungeon import Way
from lonehand.rulesets.solo_heroes.content.monsters import Monster
from lonehand.rulesets.solo_heroes.state.places import Direction, Exit
from lonehand.rulesets.solo_heroes.words import PHRASES, terms

_EXITS = {
    Way.ARCH: N_("the arch {direction}"),
    Way.DOOR: N_("the door {direction}"),
    Way.STUCK: N_("the stuck door {direction}"),
    Way.LOCKED: N_("the locked door {direction}"),
    Way.SEALED: N_("the sealed door {direction}"),
    Way.STAIRS: N_("the stairs {direction}"),
}
_SECRET_EXITS = {
    Way.ARCH: N_("the secret arch {direction}"),
    Way.DOOR: N_("the secret door {direction}"),
    Way.STUCK: N_("the secret stuck door {direction}"),
    Way.LOCKED: N_("the secret locked door {direction}"),
    Way.SEALED: N_("the secret sealed door {direction}"),
    Way.STAIRS: N_("the secret stairs {direction}"),
}
_PLURALS = {"wolf": "wolves", "folk": "folk", "man": "men", "ch": "ches", "sh": "shes", "s": "s"}


def _word(words: Mapping[str, str], key: str) -> str:
    return card_text(key, words[key]) if key in words else key


def several_items(content: Content, key: str, count: int) -> str:
    return _several(content.item_list, key, key, count)


def several_monsters(content: Content, key: str, name: Words, count: int) -> str:
    """`name` is for a kind that the bestiary does not have."""
    return _several(content.monsters, key, PHRASES.say(content, name), count)


def _several(cards: Mapping[str, Any], key: str, typed: str, count: int) -> str:
    one, english = (card_name(cards, key), cards[key].name) if key in cards else (typed, typed)
    # Translators: {plural} is English. Ask {thing} for a form instead.
    return ngettext(
        "{count} {thing}", "{count} {plural}", count, thing=one, plural=english_plural(english)
    )


@cached(256)
def english_plural(name: str) -> str:
    """People type a name in the singular only, and so do the data files."""
    for ending, plural in _PLURALS.items():
        if name.endswith(ending):
            return name.removesuffix(ending) + plural
    return f"{name[:-1]}ies" if name.endswith("y") and name[-2:-1] not in "aeiou" else f"{name}s"


@PHRASES.computed("class-name")
def hero_class(content: Content, key: str) -> str:
    return card_name(content.classes, key)


@PHRASES.computed("equipment-name")
def item(content: Content, key: str) -> str:
    return card_name(content.equipment, key)


@PHRASES.computed("spell-list-name")
def spell(content: Content, key: str) -> str:
    return card_name(content.spell_list, key)


@PHRASES.computed("bestiary-name")
def monster(content: Content, key: str) -> str:
    return card_name(content.monsters, key)


nameless_hero = PHRASES.template("nameless-hero", N_("the {hero_class}"), "hero_class")
henchman = PHRASES.template("hired-henchman", N_("henchman {number}"), "number")
charmed = PHRASES.template("charmed-foe", N_("the charmed {monster}"), "monster")
numbered = PHRASES.template("numbered-foe", N_("{monster} {number}"), "monster", "number")
offshoot = PHRASES.template("offshoot", N_("small {monster}"), "monster")

GULLET = PHRASES.fixed("gullet", N_("gullet"))
HOLD = PHRASES.fixed("clinging-hold", N_("hold"))
GRIP = PHRASES.fixed("crushing-grip", N_("crushing grip"))
REFEREES_ADVENTURE = PHRASES.fixed("referees-adventure", N_("the referee's adventure"))


def kind(content: Content, key: str, numbers: Monster) -> Words:
    """The name of a kind of monster: the bestiary's, or as its author typed it."""
    return monster(key) if key in content.monsters else numbers.name


@PHRASES.computed("bestiary-attack")
def known_attack(content: Content, key: str) -> str:
    return _word(content.attack_names, key)


def attack(content: Content, name: str) -> Words:
    """A monster's attack or power. One that no monster of the bestiary has stays as typed."""
    return known_attack(content.attack_keys[name]) if name in content.attack_keys else name


def attack_on_card(content: Content, words: Words) -> str:
    """The reverse of `attack`, and so the same in every language."""
    if isinstance(words, str):
        return words
    key = str(words.values[0])
    return content.attack_names.get(key, key)


@PHRASES.computed("delve-name")
def dungeon(content: Content, adjective: str, noun: str) -> str:
    adjective, noun = _word(content.delve.adjectives, adjective), _word(content.delve.nouns, noun)
    return _("The {adjective} {noun}", adjective=adjective, noun=noun)


@PHRASES.computed("delve-room")
def room(content: Content, key: str) -> str:
    return card_name(content.delve.rooms, key)


@PHRASES.computed("delve-room-description")
def room_description(content: Content, key: str) -> str:
    rooms = content.delve.rooms
    return card_text(key, rooms[key].description) if key in rooms else ""


@PHRASES.computed("delve-trap")
def trap(content: Content, key: str) -> str:
    return card_name(content.delve.traps, key)


@PHRASES.computed("delve-obstacle")
def obstacle(content: Content, key: str) -> str:
    return card_name(content.delve.obstacles, key)


@PHRASES.computed("delve-prize")
def prize(content: Content, key: str) -> str:
    return _word(content.delve.prizes, key)


@PHRASES.computed("expedition")
def expedition(content: Content, *path: str) -> str:
    """The words at a place in the expedition's tables, such as "brutes", "ogre"."""
    words: object = content.expedition
    key = ""
    for step in path:
        if isinstance(words, dict):
            words, key = words.get(step), step
        else:
            words = asdict(words).get(step) if isinstance(words, Struct) else None
    return card_text(key, words) if isinstance(words, str) else " ".join(path)


@PHRASES.computed("exit")
def plain_exit(content: Content, way: str, heading: str) -> str:
    return _(_EXITS[Way(way)], direction=_(terms.DIRECTIONS[Direction(heading)]))


@PHRASES.computed("secret-exit")
def secret_exit(content: Content, way: str, heading: str) -> str:
    return _(_SECRET_EXITS[Way(way)], direction=_(terms.DIRECTIONS[Direction(heading)]))


def exit(seen: Exit, seen_from: str) -> Phrase:
    """Such as "the stuck door north"."""
    return (secret_exit if seen.secret else plain_exit)(seen.way, seen.heading(seen_from))


@cached(512)
def exit_name(content: Content, seen: Exit, seen_from: str) -> str:
    return PHRASES.say(content, exit(seen, seen_from))


def exit_names(content: Content, exits: list[Exit], room: str) -> dict[str, str]:
    """By key. A second door on one side of a room is numbered."""
    called: dict[str, str] = {}
    plain = [exit_name(content, seen, room) for seen in exits]
    for place, (seen, name) in enumerate(zip(exits, plain, strict=True)):
        before = plain[:place].count(name)
        called[seen.key] = _("{exit} ({number})", exit=name, number=before + 1) if before else name
    return called
