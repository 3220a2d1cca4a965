"""What dice are rolled for. Each completes "Roll 2 d6 dice for ..."."""

from lonehand.engine import N_, _
from lonehand.rulesets.solo_heroes.content import Content
from lonehand.rulesets.solo_heroes.content.classes import Ability
from lonehand.rulesets.solo_heroes.content.monsters import Effect
from lonehand.rulesets.solo_heroes.words import PHRASES, terms

STARTING_GOLD = PHRASES.fixed("heros-gold", N_("gold"))
HIT_POINTS = PHRASES.fixed("hit-points", N_("hit points"))
SETBACK = PHRASES.fixed("setback", N_("a setback"))
HIRING = PHRASES.fixed("hiring", N_("hiring"))
LOYALTY = PHRASES.fixed("loyalty", N_("a henchman's loyalty"))
NUMBER = PHRASES.fixed("number-appearing", N_("their number"))
DISTANCE = PHRASES.fixed("distance", N_("distance"))
YOUR_SURPRISE = PHRASES.fixed("your-surprise", N_("your surprise"))
THEIR_SURPRISE = PHRASES.fixed("their-surprise", N_("their surprise"))
MOVING_SILENTLY = PHRASES.fixed("moving-silently", N_("moving silently"))
REACTION = PHRASES.fixed("reaction", N_("reaction"))
TEMPER = PHRASES.fixed("temper", N_("their temper"))
INITIATIVE = PHRASES.fixed("initiative", N_("initiative"))
THEIR_INITIATIVE = PHRASES.fixed("their-initiative", N_("their initiative"))
YOUR_ATTACK = PHRASES.fixed("your-attack", N_("your attack"))
ATTACK = PHRASES.fixed("attack-roll", N_("an attack"))
YOUR_DAMAGE = PHRASES.fixed("your-damage", N_("your damage"))
DAMAGE = PHRASES.fixed("damage-roll", N_("damage"))
HEALING = PHRASES.fixed("healing-roll", N_("healing"))
SAVE = PHRASES.fixed("saving-throw", N_("a saving throw"))
DURATION = PHRASES.fixed("duration", N_("its turns"))
TURNS_HELPLESS = PHRASES.fixed("turns-helpless", N_("turns helpless"))
DEFYING_DEATH = PHRASES.fixed("defying-death", N_("defying death"))
MORALE = PHRASES.fixed("morale", N_("morale"))
THEIR_GOLD = PHRASES.fixed("their-gold", N_("their gold"))
DAYS_OF_LIGHT = PHRASES.fixed("days-of-light", N_("days of light"))
BAIT = PHRASES.fixed("taking-the-bait", N_("the bait"))
ESCAPE = PHRASES.fixed("escape-on-foot", N_("escape"))
PARLEY = PHRASES.fixed("parley", N_("the parley"))
HIDING = PHRASES.fixed("hiding", N_("hiding"))
PICKING_A_POCKET = PHRASES.fixed("picking-a-pocket", N_("picking a pocket"))
PURSE = PHRASES.fixed("purse", N_("the purse"))
TURNING = PHRASES.fixed("turning", N_("turning"))
HIT_DICE_TURNED = PHRASES.fixed("hit-dice-turned", N_("hit dice turned"))
READING_THE_SCROLL = PHRASES.fixed("reading-the-scroll", N_("reading the scroll"))
FOES_CAUGHT = PHRASES.fixed("foes-caught", N_("the foes caught"))
HIT_DICE_ASLEEP = PHRASES.fixed("hit-dice-asleep", N_("hit dice put to sleep"))
MISSILE = PHRASES.fixed("magic-missile", N_("a missile"))
IMAGES = PHRASES.fixed("mirror-images", N_("images"))
DISPELLING = PHRASES.fixed("dispelling", N_("dispelling"))
FORCING = PHRASES.fixed("forcing", N_("forcing"))
PICKING_THE_LOCK = PHRASES.fixed("picking-the-lock", N_("picking the lock"))
LISTENING = PHRASES.fixed("listening", N_("listening"))
SEARCHING = PHRASES.fixed("searching", N_("searching"))
FINDING_TRAPS = PHRASES.fixed("finding-traps", N_("finding traps"))
REMOVING_THE_TRAP = PHRASES.fixed("removing-the-trap", N_("removing the trap"))
TRAP = PHRASES.fixed("trap-springing", N_("a trap"))
CLIMBING = PHRASES.fixed("climbing", N_("climbing"))
WANDERERS = PHRASES.fixed("wanderers", N_("wanderers"))
STOCKING = PHRASES.fixed("stocking", N_("stocking"))
SKILL = PHRASES.fixed("called-skill", N_("the skill"))
ROLL = PHRASES.fixed("free-roll", N_("the roll"))

ABILITIES = {
    Ability.STRENGTH: PHRASES.fixed("strength-score", N_("strength")),
    Ability.DEXTERITY: PHRASES.fixed("dexterity-score", N_("dexterity")),
    Ability.CONSTITUTION: PHRASES.fixed("constitution-score", N_("constitution")),
    Ability.INTELLIGENCE: PHRASES.fixed("intelligence-score", N_("intelligence")),
    Ability.WISDOM: PHRASES.fixed("wisdom-score", N_("wisdom")),
    Ability.CHARISMA: PHRASES.fixed("charisma-score", N_("charisma")),
}

power = PHRASES.template("using-a-power", N_("the {power}"), "power")


@PHRASES.computed("special-effect")
def effect(content: Content, key: str) -> str:
    return _(terms.EFFECTS[Effect(key)])
