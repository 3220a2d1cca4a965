"""How a pasted stat block was understood. A game's log repeats it when the monster is met."""

from lonehand.engine import N_, Phrase, Words, _, ngettext
from lonehand.rulesets.solo_heroes.content import Content
from lonehand.rulesets.solo_heroes.content.monsters import Trait
from lonehand.rulesets.solo_heroes.words import PHRASES, said, terms

PARTS = {
    part: PHRASES.fixed(f"block-{part}", text)
    for part, text in {
        "name": N_("name"),
        "hit-dice": N_("hit dice"),
        "hit-points": N_("hit points"),
        "armour-class": N_("armour class"),
        "attacks": N_("attacks"),
        "to-hit": N_("to hit"),
        "move": N_("move"),
        "save": N_("save"),
        "morale": N_("morale"),
        "number": N_("number"),
        "level-and-xp": N_("level and XP"),
        "xp": N_("XP"),
        "special": N_("special"),
        "defence": N_("defence"),
        "alignment": N_("alignment"),
        "treasure": N_("treasure"),
        "other": N_("other"),
    }.items()
}

# What a part was taken to mean.
NONE = PHRASES.fixed("block-none", N_("none"))
so_many = PHRASES.template("block-so-many", N_("{number} x {name}"), "number", "name")
attack = PHRASES.template("block-attack", N_("{name} ({harm})"), "name", "harm")
HARMLESS = PHRASES.fixed("block-harmless", N_("harmless"))
BY_HIT_DICE = PHRASES.fixed("block-by-hit-dice", N_("by hit dice"))
DEADLY_POISON = PHRASES.fixed("block-deadly-poison", N_("deadly poison"))
one_hit_in = PHRASES.template(
    "block-one-hit-in", N_("{effect} on one hit in {hits}"), "effect", "hits"
)
UNDER_ONE = PHRASES.fixed("block-under-one", N_("less than 1"))
turned_as = PHRASES.template("block-turned-as", N_("undead, turned as {hit_dice}"), "hit_dice")
attack_bonus = PHRASES.template(
    "block-attack-bonus", N_("{bonus} is an attack bonus, for which its hit dice stand"), "bonus"
)
FOR_HIT_DICE = PHRASES.fixed("block-for-hit-dice", N_("used in place of hit dice"))
one_each = PHRASES.template(
    "block-one-each", N_("one figure for each of {count} monsters"), "count"
)
unarmoured = PHRASES.template("block-unarmoured", N_("{armour}, unarmoured"), "armour")
descending = PHRASES.template("block-descending", N_("{armour}, descending"), "armour")
NEEDS_MAGIC = PHRASES.fixed("block-needs-magic", N_("harmed only by magic"))
NEEDS_SILVER = PHRASES.fixed("block-needs-silver", N_("harmed only by silver or magic"))
AS_A_HUMAN = PHRASES.fixed("block-as-a-human", N_("as a normal human"))
AS_A_FIGHTER = PHRASES.fixed("block-as-a-fighter", N_("as a fighter of its hit dice"))
as_a_class = PHRASES.template(
    "block-as-a-class", N_("as a level {level} {hero_class}"), "level", "hero_class"
)
feet = PHRASES.template("block-feet", N_("{feet} feet a turn"), "feet")
FASTEST = PHRASES.fixed("block-fastest", N_("at its fastest"))
FLYING = PHRASES.fixed("block-flying", N_("flying"))
wandering = PHRASES.template("block-wandering", N_("{number}, the number that wanders"), "number")
in_a_lair = PHRASES.template("block-in-a-lair", N_("{number}, the number in a lair"), "number")
XP_BY_HIT_DICE = PHRASES.fixed("block-xp-by-hit-dice", N_("by its hit dice"))
xp_each = PHRASES.template("block-xp-each", N_("{xp} each"), "xp")

# Parts that make no difference.
UNUSED = PHRASES.fixed("block-unused", N_("not used"))
UNUSED_HIT_POINTS = PHRASES.fixed(
    "block-unused-hit-points", N_("not used, since monsters lose hit dice")
)
UNUSED_TO_HIT = PHRASES.fixed(
    "block-unused-to-hit", N_("not used, since monsters attack by their hit dice")
)
unused_number = PHRASES.template(
    "block-unused-number", N_("not used, since this block is for {number}"), "number"
)

# What was guessed, assumed or left out.
_NOT_APPLIED = N_("{text} is not applied.")
set_aside = PHRASES.template("default-not-applied", _NOT_APPLIED, "text")
not_applied = PHRASES.template("doubt-not-applied", _NOT_APPLIED, "text")
AC = PHRASES.fixed("block-ac", N_("AC"))
OR = PHRASES.fixed("block-or", N_("or"))
NO_NAME = PHRASES.fixed("doubt-no-name", N_("No name is given."))
unclear_name = PHRASES.template("doubt-unclear-name", N_("No name is plain from {text}."), "text")
two_readings = PHRASES.template(
    "doubt-range", N_("{text} is read as {dice}, but could be {other}."), "text", "dice", "other"
)
small_die = PHRASES.template(
    "doubt-small-die", N_("{text} is read as hit points, so as less than one hit die."), "text"
)
sizes = PHRASES.template(
    "doubt-sizes",
    N_("{text} is read as a choice of sizes, and {hit_dice} is taken."),
    "text",
    "hit_dice",
)
no_hit_dice = PHRASES.template(
    "doubt-no-hit-dice",
    N_("Hit dice are not given, so {points} hit points are read as {hit_dice}."),
    "points",
    "hit_dice",
)
miscounted = PHRASES.template(
    "doubt-miscounted",
    N_("Hit points are listed for {count}, but the number is {number}."),
    "count",
    "number",
)
no_armour = PHRASES.template(
    "doubt-no-armour",
    N_("No armour class is given as a number, so it is taken as {armour}."),
    "armour",
)
two_armours = PHRASES.template(
    "doubt-two-armours",
    N_("The two numbers of AC {text} do not agree; {armour} is taken."),
    "text",
    "armour",
)
ARMOUR_TEN = PHRASES.fixed(
    "doubt-armour-ten", N_("AC 10 is read as descending. If it ascends, write AC 9.")
)
_ASCENDING = (
    N_(
        "AC {given} is read as ascending: that is {basic} in Basic Fantasy and {usual} in "
        "most other games. {taken} is taken; write AC {usual} or AC {basic} to settle it."
    ),
    "given",
    "basic",
    "usual",
    "taken",
)
ascending_as_usual = PHRASES.template("default-ascending", *_ASCENDING)
ascending = PHRASES.template("doubt-ascending", *_ASCENDING)
_NO_SAVE = N_("The save {text} names no class and level, so it saves as a fighter of its hit dice.")
one_save = PHRASES.template("default-one-save", _NO_SAVE, "text")
no_save = PHRASES.template("doubt-no-save", _NO_SAVE, "text")
no_move = PHRASES.template(
    "doubt-no-move", N_("The move {text} has no number, so it is taken as 120 feet a turn."), "text"
)
inches = PHRASES.template(
    "doubt-inches",
    N_("A move of {speed} is read as {feet} feet a turn, not {speed}."),
    "speed",
    "feet",
)
by_the_round = PHRASES.template(
    "doubt-by-the-round",
    N_("A move of {speed} is read as feet a round, as in Basic Fantasy."),
    "speed",
)
by_the_turn = PHRASES.template(
    "doubt-by-the-turn",
    N_("A move of {speed} is read as feet a turn. A round's would be {feet}."),
    "speed",
    "feet",
)
no_morale = PHRASES.template(
    "doubt-no-morale", N_("The morale {text} is not from 2 to 12, so it is taken as 8."), "text"
)
no_number = PHRASES.template(
    "doubt-no-number", N_("The number {text} gives none in a dungeon, so it is taken as 1."), "text"
)
whose_xp = PHRASES.template(
    "doubt-whose-xp", N_("XP {xp} is read as the award for each one, not for them all."), "xp"
)
last_effect = PHRASES.template(
    "doubt-last-effect", N_("The effect that ends {text} is given to the last attack only."), "text"
)
last_attack = PHRASES.template(
    "doubt-last-attack", N_("{text} is given to its last attack, the {attack}."), "text", "attack"
)
BARE_BREATH = PHRASES.fixed(
    "doubt-bare-breath",
    N_("Its breath has no damage given, so it does 1d8 for each hit die it has left."),
)
rate = PHRASES.template(
    "doubt-rate", N_("{rate} attacks a round is read as {count}."), "rate", "count"
)
wrong_total = PHRASES.template(
    "doubt-wrong-total",
    N_("{text} lists {count} attacks, not {total}; the list is taken."),
    "text",
    "count",
    "total",
)
spread = PHRASES.template("doubt-spread", N_("{text} is read as {count} a round."), "text", "count")
no_dice = PHRASES.template(
    "doubt-no-dice", N_("{text} names no dice, so it is read as {dice}."), "text", "dice"
)
clings = PHRASES.template(
    "doubt-clings",
    N_("{text} is read as one attack that clings, hitting again each round."),
    "text",
)
no_damage = PHRASES.template(
    "doubt-no-damage", N_("An attack has no damage given, so it is taken as {dice}."), "dice"
)
unpaired = PHRASES.template(
    "doubt-unpaired",
    N_(
        "The attacks number {attacks} and the damages {damages}. They are paired in order, "
        "and the last damage serves any attack left over."
    ),
    "attacks",
    "damages",
)
other_routine = PHRASES.template(
    "doubt-other-routine", N_("It always uses its first routine, and never {text}."), "text"
)
later_routine = PHRASES.template(
    "doubt-later-routine",
    N_("No damage is given for its first routine, so {text} takes that place."),
    "text",
)
from_prose = PHRASES.template(
    "doubt-from-prose", N_("{text} is taken to mean {ability}."), "text", "ability"
)
WEAPON_IMMUNITY = PHRASES.fixed("block-weapon-immunity", N_("that ordinary weapons do it no harm"))
NO_HARM = PHRASES.fixed("doubt-no-harm", N_("As it is read, it can do no harm."))
xp_by_points = PHRASES.template(
    "default-xp-by-points", N_("Its XP is worked out for its mean hit points, {points}."), "points"
)
STARS = PHRASES.fixed(
    "doubt-stars", N_("Its stars stand for special abilities that the block does not spell out.")
)
unlike_kin = PHRASES.template(
    "doubt-unlike-kin",
    N_("The bestiary's {monster} has {effects}, but this one does not."),
    "monster",
    "effects",
)
like_kin = PHRASES.template(
    "doubt-like-kin",
    N_("By its name, it takes from the bestiary's {monster}: {traits}."),
    "monster",
    "traits",
)
IMMUNITIES = PHRASES.fixed("block-immunities", N_("its immunities"))
silent = PHRASES.template(
    "doubt-silent", N_("Where the block is silent, it is given {numbers}."), "numbers"
)
USUAL_ARMOUR = PHRASES.fixed("block-usual-armour", N_("armour class 9"))
USUAL_MOVE = PHRASES.fixed("block-usual-move", N_("a move of 120 feet a turn"))
USUAL_SAVES = PHRASES.fixed("block-usual-saves", N_("a fighter's saves at its hit dice"))
USUAL_MORALE = PHRASES.fixed("block-usual-morale", N_("morale 8"))


def quoted(text: str) -> str:
    text = " ".join(text.split())
    return f'"{text}"' if len(text) <= 60 else f'"{text[:57]}..."'


@PHRASES.computed("block-quotation")
def quotation(content: Content, words: Words) -> str:
    return quoted(PHRASES.say(content, words))


_DEFAULTS = ("default-", "doubt-silent", "doubt-by-the-", "doubt-no-number", "doubt-whose-xp")


def is_default(remark: Words) -> bool:
    """Whether it only says that the usual thing was done, and so is no warning."""
    return isinstance(remark, Phrase) and remark.key.startswith(_DEFAULTS)


def is_unused(meaning: Words) -> bool:
    return isinstance(meaning, Phrase) and meaning.key.startswith(UNUSED.key)


@PHRASES.computed("block-stars")
def stars(content: Content, count: int) -> str:
    return ngettext("{count} special ability", "{count} special abilities", count)


@PHRASES.computed("block-trait")
def trait(content: Content, key: str) -> str:
    return _(terms.TRAITS[Trait(key)])


@PHRASES.computed("block-notes")
def with_commas(content: Content, *notes: Words) -> str:
    return ", ".join(said(content, notes))


@PHRASES.computed("block-harms")
def with_pluses(content: Content, *harms: Words) -> str:
    return " + ".join(said(content, harms))


part = PHRASES.template("block-part", N_("{part} {meaning}"), "part", "meaning")


@PHRASES.computed("block-echo")
def echo(content: Content, *parts: Words) -> str:
    return "; ".join(said(content, parts))
