"""The forms for typed actions. A ruling whose every value is among the choices has none."""

from collections.abc import Iterable, Iterator

from lonehand.engine import (
    N_,
    Action,
    Ask,
    FieldKind,
    FormOption,
    Questionnaire,
    Seats,
    _,
    capitalised,
    card_options,
    choice_options,
    keyed_options,
    options_named,
    yes_or_no,
)
from lonehand.rulesets.solo_heroes import actions as do
from lonehand.rulesets.solo_heroes.actions import referee as rulings
from lonehand.rulesets.solo_heroes.content import Content
from lonehand.rulesets.solo_heroes.content.monsters import MELEE_EFFECTS
from lonehand.rulesets.solo_heroes.rules import RULEBOOK
from lonehand.rulesets.solo_heroes.rules.sheet import skill_odds
from lonehand.rulesets.solo_heroes.rules.spells import SPELL_BOOK
from lonehand.rulesets.solo_heroes.state import HERO, State, Surprise
from lonehand.rulesets.solo_heroes.words import PHRASES, terms

_SURPRISES = {
    Surprise.NOBODY: N_("Nobody"),
    Surprise.HERO: N_("The hero"),
    Surprise.FOES: N_("The foes"),
}
_PASTED, _OWN = "PASTED", "OWN"


def action_forms(state: State, seats: Seats) -> Iterator[Questionnaire]:
    yield from _of_the_hero(state)
    if state.refereed:
        yield _start_encounter(state.content)
        yield from _dangers(state)
        yield from _wounds(state)
        yield from _goods(state)
        yield from _story()


def _of_the_hero(state: State) -> Iterator[Questionnaire]:
    """The choices name only some of the rooms and foes."""

    def one_of(kind: type[Action], title: str, label: str, them: Iterable[Action]) -> Questionnaire:
        options = choice_options(RULEBOOK.offers(state, them))
        return Questionnaire(kind, title, [Ask("choice", label, options=options)])

    if not state.encounter:
        yield one_of(do.Travel, _("Travel"), _("Where"), map(do.Travel, state.venture.rooms))
        return
    foes = [foe.key for foe in state.encounter.fighting]
    shots = (do.Shoot(item, foe) for item in state.hero.items for foe in foes)
    spells = dict.fromkeys(state.hero.spells)
    casts = (do.CastSpell(spell, aim) for spell in spells for aim in SPELL_BOOK[spell].aims(state))
    yield one_of(do.Strike, _("Strike"), _("Target"), map(do.Strike, foes))
    yield one_of(do.Shoot, _("Shoot or throw"), _("Target"), shots)
    yield one_of(do.CastSpell, _("Cast a spell"), _("Spell"), casts)


def _start_encounter(content: Content) -> Questionnaire:
    bestiary = keyed_options(content.monsters)
    monsters = [
        FormOption(_PASTED, _("Paste a stat block"), sends={}),
        FormOption(_OWN, _("Make one up"), sends={}),
        *sorted(bestiary, key=lambda option: option.label),
    ]
    rolled = FormOption("", _("Roll for it"))
    asks = [
        Ask("groups", _("Monsters"), required=True),
        Ask("groups.monster", _("Monster"), options=monsters, required=True),
        Ask("groups.statBlock", _("Stat block"), required=True, when={"groups.monster": [_PASTED]}),
        Ask("groups.custom", _("Monster"), required=True, when={"groups.monster": [_OWN]}),
        Ask("groups.custom.name", _("Name")),
        Ask("groups.custom.hitDice", _("Hit dice")),
        Ask("groups.custom.armourClass", _("Armour class"), _("9 is unarmoured.")),
        Ask("groups.custom.morale", _("Morale")),
        Ask("groups.custom.attacks", _("Attacks")),
        _dice("groups.custom.attacks.damage", _("Damage")),
        Ask("groups.custom.attacks.count", _("How many")),
        Ask("groups.custom.traits", _("Traits"), options=options_named(terms.TRAITS)),
        Ask("groups.number", _("How many"), _("A number or dice. Leave it blank for the usual.")),
        Ask("mood", _("Mood"), options=[rolled, *options_named(terms.MOODS)]),
        Ask("surprise", _("Who is surprised"), options=[rolled, *options_named(_SURPRISES)]),
        Ask(
            "inMelee",
            _("Distance"),
            options=[rolled, *yes_or_no("inMelee", _("In melee"), _("At range"))],
        ),
    ]
    return Questionnaire(rulings.StartEncounter, _("Start an encounter"), asks)


def _dangers(state: State) -> Iterator[Questionnaire]:
    asks = [Ask("note", _("The danger")), Ask("retreats", _("Ways to retreat"))]
    yield Questionnaire(rulings.PresentThreat, _("Present a threat"), asks)

    effects = {e: name for e, name in terms.EFFECTS.items() if e not in MELEE_EFFECTS}
    asks = [
        Ask("save", _("Saving throw"), options=options_named(terms.SAVES)),
        _reason(),
        _dice("halvedDamage", _("Damage that it halves")),
        Ask("avoidedEffect", _("Effect that it avoids"), options=options_named(effects)),
        Ask("saveBonus", _("Bonus")),
        _harm(),
    ]
    yield Questionnaire(rulings.CallForSave, _("Call for a save"), asks)

    content, hero = state.content, state.hero
    skills = {s: name for s, name in terms.SKILLS.items() if skill_odds(content, hero, s).faces}
    asks = [Ask("skill", _("Skill"), options=options_named(skills)), _reason()]
    yield Questionnaire(rulings.CallForSkill, _("Call for a skill roll"), asks)

    asks = [Ask("doomEffect", _("Doom"), options=options_named(terms.DOOMS)), _reason()]
    yield Questionnaire(rulings.DeclareDoom, _("Declare a doom"), asks)

    asks = [
        Ask("name", _("Obstacle")),
        Ask("actors", _("People that it takes")),
        Ask("climbable", _("It can be climbed")),
    ]
    yield Questionnaire(rulings.PoseObstacle, _("Pose an obstacle"), asks)


def _wounds(state: State) -> Iterator[Questionnaire]:
    foes = state.encounter.fighting if state.encounter else []
    names = {HERO: state.hero.name}
    names |= {henchman.key: henchman.name for henchman in state.henchmen.values()}
    names |= {foe.key: foe.name for foe in foes}
    say = PHRASES.say
    targets = [FormOption(key, capitalised(say(state.content, n))) for key, n in names.items()]
    asks = [Ask("target", _("Target"), options=targets), _dice("damageDice", _("Damage"))]
    yield Questionnaire(rulings.DealDamage, _("Deal damage"), [*asks, _reason(), _harm()])

    asks = [_dice("healingDice", _("Healing")), _reason()]
    yield Questionnaire(rulings.GrantHealing, _("Heal the hero"), asks)

    scale = _("1 for an edge, 2 for a strong advantage, 3 or more for a decisive one.")
    asks = [Ask("count", _("How many"), scale), _reason()]
    yield Questionnaire(rulings.GrantFrayDice, _("Grant Fray dice"), asks)

    asks = [Ask("outwitted", _("The foes who are left count for experience"))]
    yield Questionnaire(rulings.EndEncounter, _("End the encounter"), asks)


def _goods(state: State) -> Iterator[Questionnaire]:
    items, hero = state.content.item_list, state.hero
    asks = [
        Ask("gold", _("Gold")),
        Ask("partyXp", _("Further experience"), _("As a whole party would earn it.")),
        Ask("stacks", _("Items")),
        Ask("stacks.item", _("Item"), options=card_options(items.values())),
        Ask("stacks.count", _("How many")),
        _reason(),
    ]
    yield Questionnaire(rulings.AwardTreasure, _("Award treasure"), asks)

    carried = card_options(items[key] for key in hero.items)
    asks = [
        Ask("gold", _("Gold"), most=hero.gold),
        Ask("stacks", _("Items"), most_rows=len(carried)),
        Ask("stacks.item", _("Item"), options=carried, distinct=True),
        *(
            Ask("stacks.count", _("How many"), most=held, when={"stacks.item": [key]})
            for key, held in hero.items.items()
        ),
        _reason(),
    ]
    yield Questionnaire(rulings.TakeAway, _("Take gold or items away"), asks)


def _story() -> Iterator[Questionnaire]:
    yield Questionnaire(rulings.PassTime, _("Pass time"), [Ask("count", _("Turns of ten minutes"))])
    yield Questionnaire(rulings.AddNote, _("Write in the log"), [Ask("note", _("Note"))])


def _dice(path: str, label: str) -> Ask:
    return Ask(path, label, _("As a module prints it, such as 2d6+1."))


def _reason() -> Ask:
    return Ask("note", _("Cause"), kind=FieldKind.LINE)


def _harm() -> Ask:
    return Ask("harm", _("Kind of damage"), options=options_named(terms.HARMS))
