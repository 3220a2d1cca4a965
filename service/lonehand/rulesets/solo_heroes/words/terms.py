"""What each member of an enum is called. Pass these to `_`."""

from lonehand.engine import N_, _, ngettext
from lonehand.rulesets.solo_heroes.content import Content
from lonehand.rulesets.solo_heroes.content.classes import Ability, Save, Skill
from lonehand.rulesets.solo_heroes.content.conditions import Condition
from lonehand.rulesets.solo_heroes.content.dungeon import Cost, Omen, Way
from lonehand.rulesets.solo_heroes.content.monsters import Effect, Harm, Mood, Trait
from lonehand.rulesets.solo_heroes.state import Mark, Progress, Setback, Standing
from lonehand.rulesets.solo_heroes.state.places import Direction

ABILITIES = {
    Ability.STRENGTH: N_("Strength"),
    Ability.DEXTERITY: N_("Dexterity"),
    Ability.CONSTITUTION: N_("Constitution"),
    Ability.INTELLIGENCE: N_("Intelligence"),
    Ability.WISDOM: N_("Wisdom"),
    Ability.CHARISMA: N_("Charisma"),
}
SHORT_ABILITIES = {
    Ability.STRENGTH: N_("Str"),
    Ability.DEXTERITY: N_("Dex"),
    Ability.CONSTITUTION: N_("Con"),
    Ability.INTELLIGENCE: N_("Int"),
    Ability.WISDOM: N_("Wis"),
    Ability.CHARISMA: N_("Cha"),
}
SAVES = {
    Save.BREATH: N_("breath"),
    Save.POISON: N_("poison"),
    Save.PETRIFY: N_("petrify"),
    Save.WANDS: N_("wands"),
    Save.SPELLS: N_("spells"),
}
SKILLS = {
    Skill.PICK_LOCKS: N_("pick locks"),
    Skill.FIND_TRAPS: N_("find traps"),
    Skill.PICK_POCKETS: N_("pick pockets"),
    Skill.MOVE_SILENTLY: N_("move silently"),
    Skill.CLIMB: N_("climb"),
    Skill.HIDE: N_("hide"),
    Skill.HEAR: N_("hear"),
    Skill.READ_LANGUAGES: N_("read languages"),
}
CONDITIONS = {
    Condition.BLESSED: N_("blessed"),
    Condition.DETECTING_EVIL: N_("detecting evil"),
    Condition.DETECTING_MAGIC: N_("detecting magic"),
    Condition.FEARLESS: N_("fearless"),
    Condition.FINDING_TRAPS: N_("finding traps"),
    Condition.FLYING: N_("flying"),
    Condition.HASTED: N_("hasted"),
    Condition.INVISIBLE: N_("invisible"),
    Condition.LEVITATING: N_("levitating"),
    Condition.LIT: N_("lit by a steady glow"),
    Condition.MIRRORED: N_("among mirror images"),
    Condition.MISSILE_PROOF: N_("proof against missiles"),
    Condition.PORTAL_HELD: N_("behind a held door"),
    Condition.PROTECTED: N_("protected from evil"),
    Condition.RESISTING_COLD: N_("resisting cold"),
    Condition.RESISTING_FIRE: N_("resisting fire"),
    Condition.SHIELDED: N_("shielded"),
    Condition.SILENCED: N_("silenced"),
    Condition.STRIKING: N_("armed with a charged weapon"),
    Condition.BLIND: N_("blind"),
    Condition.CHARMED: N_("charmed"),
    Condition.CURSED: N_("cursed"),
    Condition.DISEASED: N_("diseased"),
    Condition.LYCANTHROPY: N_("infected with lycanthropy"),
    Condition.NAUSEATED: N_("nauseated"),
    Condition.PARALYSED: N_("paralysed"),
    Condition.ROTTING: N_("rotting"),
    Condition.SICK: N_("sick"),
    Condition.SWALLOWED: N_("swallowed"),
    Condition.WEAKENED: N_("weakened"),
    Condition.WEARY: N_("weary"),
    Condition.WEBBED: N_("webbed"),
    Condition.HIDDEN: N_("hidden"),
    Condition.IN_DOORWAY: N_("holding the doorway"),
    Condition.LOOKING_AWAY: N_("looking away"),
}
"""What the hero is while each holds."""
EFFECTS = {
    Effect.DEATH: N_("death"),
    Effect.POISON: N_("poison"),
    Effect.PETRIFY: N_("petrify"),
    Effect.PARALYSIS: N_("paralysis"),
    Effect.FEAR: N_("fear"),
    Effect.CHARM: N_("charm"),
    Effect.DRAIN: N_("drain"),
    Effect.SWALLOW: N_("swallow"),
    Effect.SICKNESS: N_("sickness"),
    Effect.DISEASE: N_("disease"),
    Effect.ROT: N_("rot"),
    Effect.LYCANTHROPY: N_("lycanthropy"),
    Effect.CURSE: N_("curse"),
    Effect.BLINDNESS: N_("blindness"),
    Effect.STENCH: N_("stench"),
    Effect.WEAKNESS: N_("weakness"),
    Effect.WEB: N_("web"),
    Effect.CLING: N_("cling"),
    Effect.CORRODE: N_("corrode"),
    Effect.REND: N_("rend"),
    Effect.PIN: N_("pin"),
}
DOOMS = {
    Effect.DEATH: N_("death"),
    Effect.POISON: N_("death by poison"),
    Effect.PETRIFY: N_("being turned to stone"),
    Effect.PARALYSIS: N_("paralysis"),
    Effect.FEAR: N_("paralysing terror"),
    Effect.CHARM: N_("being charmed"),
    Effect.DRAIN: N_("level drain"),
    Effect.SWALLOW: N_("being swallowed"),
}
HARMS = {
    Harm.SILVER: N_("silver"),
    Harm.MAGIC: N_("magic"),
    Harm.FIRE: N_("fire"),
    Harm.COLD: N_("cold"),
    Harm.LIGHTNING: N_("lightning"),
    Harm.ACID: N_("acid"),
}
TRAITS = {
    Trait.UNDEAD: N_("undead"),
    Trait.PERSON: N_("person"),
    Trait.CLEVER: N_("clever"),
    Trait.BEAST: N_("beast"),
    Trait.MINDLESS: N_("mindless"),
    Trait.LARGE: N_("large"),
    Trait.FLIES: N_("flies"),
    Trait.ENCHANTED: N_("enchanted"),
    Trait.SLEEPLESS: N_("sleepless"),
    Trait.ACTS_FIRST: N_("acts first"),
    Trait.ACTS_LAST: N_("acts last"),
    Trait.RELENTLESS: N_("relentless"),
    Trait.CHARGES: N_("charges"),
    Trait.SPLITS: N_("splits"),
    Trait.GLOWS: N_("glows"),
    Trait.REGENERATES: N_("regenerates"),
}
MOODS = {
    Mood.FRIENDLY: N_("friendly"),
    Mood.INDIFFERENT: N_("indifferent"),
    Mood.NEUTRAL: N_("neutral"),
    Mood.UNFRIENDLY: N_("unfriendly"),
    Mood.HOSTILE: N_("hostile"),
}
MARKS = {
    Mark.BLINDED: N_("blinded"),
    Mark.SILENCED: N_("silenced"),
    Mark.CLINGING: N_("clinging"),
    Mark.GORGED: N_("gorged"),
    Mark.SEARED: N_("seared"),
}
STANDINGS = {
    Standing.FIGHTING: N_("fighting"),
    Standing.SLAIN: N_("slain"),
    Standing.FLED: N_("fled"),
    Standing.ASLEEP: N_("asleep"),
    Standing.HELD: N_("held"),
    Standing.CHARMED: N_("charmed"),
}
PROGRESS = {
    Progress.UNDER_WAY: N_("under way"),
    Progress.ACHIEVED: N_("achieved"),
    Progress.WON: N_("won"),
    Progress.FAILED: N_("failed"),
}
SETBACKS = {
    Setback.LOST_TIME: N_("Lost time"),
    Setback.CAPTURE: N_("Capture"),
    Setback.LOST_GEAR: N_("Lost gear"),
    Setback.SECOND_TRY: N_("Second try"),
}
DIRECTIONS = {
    Direction.NORTH: N_("north"),
    Direction.EAST: N_("east"),
    Direction.SOUTH: N_("south"),
    Direction.WEST: N_("west"),
    Direction.UP: N_("up"),
    Direction.DOWN: N_("down"),
}
WAYS = {
    Way.ARCH: N_("arch"),
    Way.DOOR: N_("door"),
    Way.STUCK: N_("stuck door"),
    Way.LOCKED: N_("locked door"),
    Way.SEALED: N_("sealed door"),
    Way.STAIRS: N_("stairs"),
}
OMENS = {
    Omen.BRUTE: N_("something too strong"),
    Omen.DOOM: N_("something deadly"),
    Omen.RICHES: N_("guarded riches"),
    Omen.SNARED_RICHES: N_("riches and a deadly trap"),
}
IN_VIEWS = (
    SHORT_ABILITIES,
    SAVES,
    CONDITIONS,
    EFFECTS | DOOMS,
    MOODS,
    MARKS,
    STANDINGS,
    PROGRESS,
    DIRECTIONS,
    WAYS,
)

_FEW_TURNS = {1: N_("a turn"), 2: N_("two turns"), 3: N_("three turns")}


def turns(count: int) -> str:
    return ngettext("{count} turn", "{count} turns", count)


def cost(content: Content, price: Cost) -> str:
    if price is Cost.TIME:
        count = content.rules.obstacle_turns
        return _(_FEW_TURNS[count]) if count in _FEW_TURNS else turns(count)
    return _("noise") if price is Cost.NOISE else _("a risk of injury")
