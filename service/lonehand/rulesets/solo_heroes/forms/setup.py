"""The form for a new game."""

from collections.abc import Iterator
from itertools import groupby

from lonehand.engine import (
    N_,
    Ask,
    FormOption,
    FormPreset,
    Questionnaire,
    _,
    card_options,
    keyed_options,
)
from lonehand.rulesets.solo_heroes.content import Content
from lonehand.rulesets.solo_heroes.content.catalogue import SHIPPED_ADVENTURES
from lonehand.rulesets.solo_heroes.content.classes import ClassRules, HeroClass
from lonehand.rulesets.solo_heroes.rules.sheet import spells_fit
from lonehand.rulesets.solo_heroes.setup import PRESETS, DungeonKind, PlayStyle, Setup
from lonehand.rulesets.solo_heroes.state import Hero
from lonehand.rulesets.solo_heroes.words import terms

_PRESETS = {
    "refereed": N_("With a referee"),
    "caster": N_("A spellcaster"),
    "thief": N_("A thief"),
    "veteran": N_("A veteran"),
    "classic": N_("A classic dungeon"),
    "lighthouse": N_("The Dark Lighthouse"),
}
_FILE = "FILE"


def setup_form(content: Content) -> Questionnaire:
    classes = content.classes
    asks = [
        Ask("dungeon", _("Adventure"), options=_adventures()),
        Ask(
            "adventureFile",
            _("Adventure file"),
            _("YAML, JSON, or a dungeon from Watabou or donjon."),
            required=True,
            when={"dungeon": [_FILE]},
        ),
        Ask("name", _("Hero's name")),
        Ask("heroClass", _("Class"), options=keyed_options(classes)),
        *(
            Ask("level", _("Level"), most=rules.top_level, when={"heroClass": [hero_class]})
            for hero_class, rules in classes.items()
        ),
        Ask("rolled", _("Roll abilities, hit points and gold")),
        Ask("enduring", _("Enduring"), _("Full hit points, and a setback in place of death.")),
        Ask("houseRules", _("House rules")),
        Ask("automaticInitiative", _("The hero acts first, unless surprised"), advanced=True),
        *_sheet(content),
    ]
    return Questionnaire(Setup, _("New game"), asks, presets=list(map(_preset, PRESETS)))


def _adventures() -> Iterator[FormOption]:
    yield FormOption(
        DungeonKind.EXPEDITION,
        _("An expedition"),
        _("A random dungeon made for one hero, with a deadline."),
    )
    yield FormOption(
        DungeonKind.CLASSIC,
        _("A classic dungeon"),
        _("A random dungeon stocked as for a party, with no deadline."),
    )
    for one in SHIPPED_ADVENTURES:
        yield FormOption(one.key, one.name, one.summary, sends={"adventure": one.key})
    yield FormOption(_FILE, _("From a file"), sends={})
    yield FormOption(
        PlayStyle.REFEREED,
        _("With a referee"),
        _("You or a friend run the adventure, and the rules do the sums."),
        sends={"playStyle": PlayStyle.REFEREED},
    )


def _sheet(content: Content) -> Iterator[Ask]:
    blanks = _("What you leave out is as for a ready-made hero.")
    yield Ask("sheet", _("Your own character sheet"), blanks, advanced=True)
    yield Ask("sheet.hitPoints", _("Hit points"))
    yield Ask("sheet.xp", _("Experience"))
    yield Ask("sheet.gold", _("Gold"))
    yield Ask("sheet.abilities", _("Abilities"))
    for hero_class, rules in content.classes.items():
        for ability, name in terms.ABILITIES.items():
            least = content.rules.least_needed_score if ability in rules.needs else None
            path, when = f"sheet.abilities.{ability.lower()}", {"heroClass": [hero_class]}
            yield Ask(path, _(name), least=least, when=when)
    yield Ask("sheet.items", _("Items"))
    yield Ask("sheet.items.item", _("Item"), options=card_options(content.item_list.values()))
    yield Ask("sheet.items.count", _("How many"))
    for hero_class, rules in content.classes.items():
        yield from _spells(content, hero_class, rules)


def _spells(content: Content, hero_class: HeroClass, rules: ClassRules) -> Iterator[Ask]:
    """One field for each run of levels at which the class can prepare the same spells."""

    def within_reach(level: int) -> list[str]:
        hero = Hero(hero_class=hero_class, level=level)
        return [spell for spell in content.spell_list if spells_fit(content, hero, [spell])]

    casting_levels = range(1, rules.top_level + 1) if rules.tradition else ()
    for spells, levels in groupby(casting_levels, within_reach):
        if spells:
            options = card_options(content.spell_list[spell] for spell in spells)
            when = {"heroClass": [str(hero_class)], "level": list(map(str, levels))}
            yield Ask("sheet.spells", _("Spells"), options=options, when=when)


def _preset(name: str) -> FormPreset:
    usual = _values(Setup())
    values = {path: v for path, v in _values(PRESETS[name]).items() if v != usual[path]}
    return FormPreset(name, _(_PRESETS[name]), values)


def _values(setup: Setup) -> dict[str, object]:
    refereed = setup.play_style is PlayStyle.REFEREED
    return {
        "dungeon": setup.play_style if refereed else setup.adventure or setup.dungeon,
        "heroClass": setup.hero_class,
        "level": setup.level,
        "rolled": setup.rolled,
        "enduring": setup.enduring,
        "automaticInitiative": setup.automatic_initiative,
    }
