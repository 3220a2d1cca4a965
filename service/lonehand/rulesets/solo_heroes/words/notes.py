"""What an event says that something came from, was for, or looked like."""

from lonehand.engine import N_, Words, _, listed, ngettext
from lonehand.rulesets.solo_heroes.content import Content
from lonehand.rulesets.solo_heroes.content.classes import Skill
from lonehand.rulesets.solo_heroes.words import PHRASES, names, said, terms

# Where damage, gold or an open door came from, and what gold went on.
FRAY = PHRASES.fixed("fray", N_("the Fray"))
BURNING_WEB = PHRASES.fixed("burning-web", N_("the burning web"))
FALL = PHRASES.fixed("climbers-fall", N_("the fall"))
HEALING_MAGIC = PHRASES.fixed("healing-magic", N_("healing magic"))
SHOULDER = PHRASES.fixed("shoulder", N_("your shoulder"))
PICKS = PHRASES.fixed("picks", N_("your picks"))
DESPERATE_EFFORT = PHRASES.fixed("desperate-effort", N_("a desperate effort"))
TREASURE = PHRASES.fixed("room-treasure", N_("the treasure"))
FALLEN = PHRASES.fixed("fallen-foes", N_("the fallen"))
PICKED_POCKET = PHRASES.fixed("picked-pocket", N_("a picked pocket"))
REWARD = PHRASES.fixed("goal-reward", N_("the reward"))
SALE = PHRASES.fixed("sale", N_("the sale"))
BAIT = PHRASES.fixed("dropped-bait", N_("bait"))
DRINKS = PHRASES.fixed("drinks", N_("a round of drinks"))
TEMPLE = PHRASES.fixed("temple-fee", N_("the temple"))
SHARES = PHRASES.fixed("henchmens-shares", N_("the henchmen's shares"))
RANSOM = PHRASES.fixed("ransom", N_("a ransom"))
your_weapon = PHRASES.template("your-weapon", N_("your {weapon}"), "weapon")
foes_attack = PHRASES.template("foes-attack", N_("{foe}'s {attack}"), "foe", "attack")
purchase = PHRASES.template("purchase", N_("the {item}"), "item")

# Who attacked whom.
you_attack = PHRASES.template("you-attack", N_("you attack {foe} ({weapon})"), "foe", "weapon")
you_backstab = PHRASES.template(
    "you-backstab", N_("you backstab {foe} ({weapon})"), "foe", "weapon"
)
attacks_you = PHRASES.template("attacks-you", N_("{foe} attacks you ({attack})"), "foe", "attack")
attacks_henchman = PHRASES.template(
    "attacks-henchman", N_("{foe} attacks {henchman} ({attack})"), "foe", "henchman", "attack"
)
henchman_attacks = PHRASES.template(
    "henchman-attacks", N_("{henchman} attacks {foe}"), "henchman", "foe"
)

# What the hero tried. `feats` has the sentences for each.
BREAK_AWAY = PHRASES.fixed("break-away", N_("break away"))
GET_CLEAR = PHRASES.fixed("get-clear", N_("get clear"))
READ_THE_SCROLL = PHRASES.fixed("read-the-scroll", N_("read the scroll"))
BREAK_THE_SEAL = PHRASES.fixed("break-the-seal", N_("break the seal"))
FIND_A_HENCHMAN = PHRASES.fixed("find-a-henchman", N_("find a henchman"))
climb = PHRASES.template("climb-obstacle", N_("climb {obstacle}"), "obstacle")

# The ways to retreat.
OUTRUN = PHRASES.fixed("outrun", N_("outrun them"))
DEFY_DEATH = PHRASES.fixed("defy-death", N_("defy death"))
RUN_AND_HOPE = PHRASES.fixed("run-and-hope", N_("run and hope to lose them"))
TALK = PHRASES.fixed("talk", N_("talk"))
DROP_GOLD = PHRASES.fixed("drop-gold", N_("drop gold"))
DROP_FOOD = PHRASES.fixed("drop-food", N_("drop food"))

# What a referee's action says by default, or as a ready choice.
STOCK = {
    text: PHRASES.fixed(key, text)
    for key, text in {
        "situation": N_("the situation"),
        "danger": N_("the danger"),
        "attempt": N_("the attempt"),
        "ruling": N_("the referee's ruling"),
        "deadly-peril": N_("a deadly peril"),
        "awarded-treasure": N_("treasure"),
        "posed-portcullis": N_("portcullis"),
    }.items()
}

# Goals and treasure.
bring_back = PHRASES.template(
    "bring-back", N_("Bring back {prize} from {room} on level {level}."), "prize", "room", "level"
)
drive_out = PHRASES.template(
    "drive-out", N_("Drive out whatever lairs in {room} on level {level}."), "room", "level"
)
story_to_fetch = PHRASES.template(
    "story-to-fetch",
    N_("{story} Bring back {prize} from {room}, on level {level}."),
    "story",
    "prize",
    "room",
    "level",
)
story_to_go = PHRASES.template(
    "story-to-go", N_("{story} Make for {room}, on level {level}."), "story", "room", "level"
)
with_magic = PHRASES.template("with-magic", N_("{riches} and something magical"), "riches")
PURSE = PHRASES.fixed("bag-of-coins", N_("a bag of coins"))
gold = PHRASES.template("gold-pieces", N_("{amount} gold"), "amount")


def given(text: str) -> Words:
    """A referee's note: a phrase if the game supplied the words, or else as it was typed."""
    return STOCK.get(text, text)


@PHRASES.computed("hoard")
def hoard(content: Content, gems: int, jewels: int) -> str:
    parts = [_("coins")]
    if gems:
        parts.append(ngettext("{count} gem", "{count} gems", gems))
    if jewels:
        parts.append(ngettext("{count} jewel", "{count} jewels", jewels))
    return ", ".join(parts)


@PHRASES.computed("thief-skill")
def skill(content: Content, key: str) -> str:
    return _(terms.SKILLS[Skill(key)])


@PHRASES.computed("group-of-foes")
def group(content: Content, key: str, name: Words, count: int, hit_dice: int) -> str:
    foes = names.several_monsters(content, key, name, count)
    return _("{foes} of {hit_dice} HD", foes=foes, hit_dice=hit_dice)


@PHRASES.computed("all-of")
def all_of(content: Content, *things: Words) -> str:
    return listed(said(content, things))
