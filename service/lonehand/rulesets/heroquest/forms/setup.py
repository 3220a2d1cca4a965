"""The form for a new game."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from lonehand.engine import (
    N_,
    Ask,
    FormOption,
    FormPreset,
    Questionnaire,
    _,
    card_options,
    keyed_options,
    options_named,
    yes_or_no,
)
from lonehand.rulesets.heroquest.content import Content
from lonehand.rulesets.heroquest.content.cards import StatLine
from lonehand.rulesets.heroquest.content.catalogue import QUESTS
from lonehand.rulesets.heroquest.setup import PRESETS, DungeonKind, Setup, ZargonKind
from lonehand.rulesets.heroquest.state.pieces import ObjectiveKind
from lonehand.rulesets.heroquest.words import ELEMENT_NAMES, GOALS, HANSINGERS_DUNGEON, PHRASES

STATS = {
    "move": N_("Movement"),
    "attack": N_("Attack dice"),
    "defend": N_("Defend dice"),
    "body": N_("Body Points"),
    "mind": N_("Mind Points"),
}
_PRESETS = {
    "hansinger": N_("Hansinger's Dungeon"),
    "ruthless": N_("Ruthless Zargon"),
    "lone-hero": N_("A lone hero"),
    "short": N_("A short game"),
    "written": N_("A written quest"),
}
_ZARGONS = {ZargonKind.PRIORITY: N_("Predictable"), ZargonKind.RUTHLESS: N_("Ruthless")}
_CARDS = {StatLine.MODERN: N_("North America 1990, and 2021"), StatLine.CLASSIC: N_("Europe 1989")}
_ROOM_TABLE = {"dungeon": [DungeonKind.ROOM_TABLE]}


def setup_form(content: Content) -> Questionnaire:
    usual = FormOption("", _("As usual for this quest"))
    asks = [
        Ask("dungeon", _("Quest"), options=_quests(content), default=DungeonKind.ROOM_TABLE),
        Ask(
            "questFile",
            _("Quest file"),
            _("YAML, JSON or HeroScribe XML."),
            required=True,
            when={"dungeon": [DungeonKind.WRITTEN]},
        ),
        Ask(
            "rooms",
            _("Most rooms"),
            _("For a short game: the objective is in this room at the latest."),
            when=_ROOM_TABLE,
        ),
        *_party(content),
        Ask("houseRules", _("House rules")),
    ]
    advanced = [
        Ask("zargon", _("Zargon"), options=[usual, *options_named(_ZARGONS)]),
        Ask(
            "dreadClock",
            _("Dread Clock"),
            _("Slow play brings wandering monsters."),
            options=[usual, *yes_or_no("dreadClock", _("Yes"), _("No"))],
        ),
        Ask(
            "armoury",
            _("Visit the armoury first"),
            options=[
                FormOption("", _("If the party can afford anything")),
                *yes_or_no("armoury", _("Yes"), _("No")),
            ],
        ),
        Ask("stats", _("Monster cards"), options=options_named(_CARDS)),
        Ask("villain", _("Villain"), _("Who guards the objective."), when=_ROOM_TABLE),
    ]
    asks += [*(replace(ask, advanced=True) for ask in advanced), *_villain(content)]
    return Questionnaire(Setup, _("New game"), asks, presets=list(map(_preset, PRESETS)))


def _quests(content: Content) -> Iterator[FormOption]:
    say = partial(PHRASES.say, content)
    yield FormOption(
        DungeonKind.ROOM_TABLE,
        _("A random dungeon"),
        say(GOALS[ObjectiveKind.SECURE_ROOM]),
    )
    yield FormOption(
        DungeonKind.HANSINGER,
        say(HANSINGERS_DUNGEON),
        say(GOALS[ObjectiveKind.EMPTY_DECK]),
    )
    for quest in QUESTS:
        yield FormOption(quest.key, quest.name, quest.summary, sends={"quest": quest.key})
    yield FormOption(DungeonKind.WRITTEN, _("From a file"))


def _party(content: Content) -> Iterator[Ask]:
    heroes = keyed_options(content.heroes)
    yield Ask("party", _("Heroes"), _("Add none, and the quest's usual party plays."))
    yield Ask("party.hero", _("Hero"), options=heroes, distinct=True)
    yield Ask("party.name", _("Name"))
    yield Ask("party.gold", _("Gold"), advanced=True)
    yield Ask(
        "party.items",
        _("Items"),
        _("Add none, and the hero has their starting weapon."),
        options=card_options(content.items.values()),
        advanced=True,
    )
    for caster in (card for card in content.heroes.values() if card.elements):
        yield Ask(
            "party.elements",
            _("Spells"),
            options=options_named(ELEMENT_NAMES),
            most_rows=caster.elements,
            distinct=True,
            when={"party.hero": [caster.key]},
            advanced=True,
        )


def _villain(content: Content) -> Iterator[Ask]:
    spells = (card for card in content.dread_spells.values() if card.key != "escape")
    yield Ask("villain.name", _("Name"))
    yield Ask("villain.monster", _("Monster"), options=card_options(content.monsters.values()))
    yield from (Ask(f"villain.{name}", _(label), advanced=True) for name, label in STATS.items())
    yield Ask("villain.spells", _("Spells"), options=card_options(spells), advanced=True)


def _preset(name: str) -> FormPreset:
    setup = PRESETS[name]
    values = {
        "dungeon": setup.quest or setup.dungeon,
        "rooms": setup.rooms,
        "party": [{"hero": hero} for hero in setup.heroes or ()],
        "zargon": setup.zargon,
    }
    return FormPreset(name, _(_PRESETS[name]), {path: v for path, v in values.items() if v})
