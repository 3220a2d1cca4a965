"""Names for keys, and the phrases that the log holds in place of words."""

from collections.abc import Iterable

from lonehand.engine import N_, Phrasebook, Square, UserName, Words, _, cached, card_name, listed
from lonehand.rulesets.heroquest.content import Content
from lonehand.rulesets.heroquest.content.board import ROOMS
from lonehand.rulesets.heroquest.content.cards import Element
from lonehand.rulesets.heroquest.content.tables import TrapKind
from lonehand.rulesets.heroquest.state.pieces import Effect, ObjectiveKind

PHRASES = Phrasebook()

CORRIDOR_NAMES = {
    "top-edge": N_("the top edge corridor"),
    "bottom-edge": N_("the bottom edge corridor"),
    "left-edge": N_("the left edge corridor"),
    "right-edge": N_("the right edge corridor"),
    "top-spoke": N_("the top spoke corridor"),
    "bottom-spoke": N_("the bottom spoke corridor"),
    "left-spoke": N_("the left spoke corridor"),
    "right-spoke": N_("the right spoke corridor"),
    "inner-left": N_("the inner left corridor"),
    "inner-right": N_("the inner right corridor"),
    "inner-top": N_("the inner top corridor"),
    "inner-bottom": N_("the inner bottom corridor"),
}
EFFECT_NAMES = {
    Effect.SWIFT_WIND: N_("Swift Wind"),
    Effect.PASS_THROUGH_ROCK: N_("Pass Through Rock"),
    Effect.VEIL_OF_MIST: N_("Veil of Mist"),
    Effect.ROCK_SKIN: N_("Rock Skin"),
    Effect.COURAGE: N_("Courage"),
    Effect.HEROIC_BREW: N_("Heroic Brew"),
    Effect.POTION_OF_STRENGTH: N_("Potion of Strength"),
    Effect.POTION_OF_DEFENSE: N_("Potion of Defense"),
    Effect.SLEEP: N_("Sleep"),
    Effect.TEMPEST: N_("Tempest"),
    Effect.CLOUD_OF_DREAD: N_("Cloud of Dread"),
    Effect.COMMAND: N_("Command"),
    Effect.FEAR: N_("Fear"),
    Effect.HUGGED: N_("Hugged"),
    Effect.LURKING: N_("Lurking"),
    Effect.DORMANT: N_("Dormant"),
    Effect.STIRRING: N_("Stirring"),
}
ELEMENT_NAMES = {
    Element.AIR: N_("Air"),
    Element.EARTH: N_("Earth"),
    Element.FIRE: N_("Fire"),
    Element.WATER: N_("Water"),
}
A_TRAP = {
    TrapKind.PIT: N_("a pit trap"),
    TrapKind.SPEAR: N_("a spear trap"),
    TrapKind.FALLING_BLOCK: N_("a falling block trap"),
    TrapKind.CHEST: N_("a chest trap"),
}
TRAP_NAMES = {
    TrapKind.PIT: N_("Pit trap"),
    TrapKind.SPEAR: N_("Spear trap"),
    TrapKind.FALLING_BLOCK: N_("Falling block trap"),
    TrapKind.CHEST: N_("Chest trap"),
}
THE_TRAP = {
    TrapKind.PIT: N_("the pit trap"),
    TrapKind.SPEAR: N_("the spear trap"),
    TrapKind.FALLING_BLOCK: N_("the falling block trap"),
    TrapKind.CHEST: N_("the chest trap"),
}


def name_of(content: Content, figure: str) -> str:
    """Gives "the Barbarian", "Orc 3" or a villain's name."""
    return figure if isinstance(figure, UserName) else _name_in(content, figure)


@cached(1024)
def _name_in(content: Content, figure: str) -> str:
    if figure in content.heroes:
        return _("the {hero}", hero=card_name(content.heroes, figure))
    card, _dash, number = figure.rpartition("-")
    if card in content.monsters:
        return _("{monster} {number}", monster=card_name(content.monsters, card), number=number)
    return figure.replace("-", " ")


def area_name(area: str) -> str:
    """Gives "room K" or "the top edge corridor"."""
    return _("room {room}", room=area) if area in ROOMS else _(CORRIDOR_NAMES[area])


def place(square: Square) -> str:
    return f"({square.x}, {square.y})"


def hiding_place(content: Content, key: str) -> str:
    """Gives "room K", "the Chest" or "the pit"."""
    if key in ROOMS:
        return area_name(key)
    card = key.rsplit("-", 2)[0]
    if card == "trap":
        return _("the pit")
    return _("the {furniture}", furniture=card_name(content.furniture, card))


def coins(gold: int) -> str:
    return _("{gold} gold", gold=gold)


def belongings(content: Content, items: Iterable[str], gold: int) -> str:
    """Gives "Dagger, Helmet and 25 gold"."""
    names = [card_name(content.items, item) for item in items]
    return listed([*names, coins(gold)] if gold else names)


def oracle_words(*, yes: bool, twist: bool) -> str:
    if twist:
        return _("Yes, and...") if yes else _("No, and...")
    return _("Yes.") if yes else _("No.")


# The names of figures that nobody has named.


@PHRASES.computed("sheet-name")
def sheet_name(content: Content, hero: str) -> str:
    return card_name(content.heroes, hero)


@PHRASES.computed("figure-name")
def figure_name(content: Content, figure: str) -> str:
    return name_of(content, figure)


# The titles and goals of quests that have none of their own.

UNMAPPED_HALLS = PHRASES.fixed("unmapped-halls", N_("The Unmapped Halls"))
HANSINGERS_DUNGEON = PHRASES.fixed("hansingers-dungeon", N_("Hansinger's Dungeon"))
GOALS = {
    ObjectiveKind.SECURE_ROOM: PHRASES.fixed(
        "goal-secure-room", N_("Find the objective room, clear it, and return to the stairs.")
    ),
    ObjectiveKind.EMPTY_DECK: PHRASES.fixed(
        "goal-empty-deck", N_("Search the furniture until the treasure deck is empty.")
    ),
    ObjectiveKind.DEFEAT: PHRASES.fixed("goal-defeat", N_("Defeat the enemy, and get out.")),
    ObjectiveKind.FIND: PHRASES.fixed("goal-find", N_("Find the treasure, and get out.")),
    ObjectiveKind.REACH: PHRASES.fixed("goal-reach", N_("Reach the goal, and get out.")),
    ObjectiveKind.ESCAPE: PHRASES.fixed("goal-escape", N_("Find the way out.")),
    ObjectiveKind.RESCUE: PHRASES.fixed("goal-rescue", N_("Lead every prisoner out alive.")),
    ObjectiveKind.CARRY: PHRASES.fixed("goal-carry", N_("Carry every burden to the way out.")),
    ObjectiveKind.SPECIAL: PHRASES.fixed(
        "goal-special", N_("Do what the quest asks, and get out.")
    ),
    ObjectiveKind.ALL: PHRASES.fixed("goal-all", N_("Meet every part of the goal, and get out.")),
}


def goal_words(kind: ObjectiveKind, text: str) -> Words:
    """An author's own words for a goal, unless they are missing or are the usual ones."""
    usual = GOALS[kind]
    return usual if not text or PHRASES.recognise(text) == usual else text


# What dice are rolled for.

STARTING_AREA = PHRASES.fixed("starting-area", N_("the starting area"))
STARTING_ROOM = PHRASES.fixed("starting-room", N_("the starting room"))
STAIRS_CORNER = PHRASES.fixed("stairs-corner", N_("the corner for the stairs"))
ROOM_TABLE = PHRASES.fixed("room-table", N_("the Room Table"))
ROOM_DOOR = PHRASES.fixed("room-door", N_("a door"))
ROOM_FURNITURE = PHRASES.fixed("room-furniture", N_("furniture"))
AREA_TRAP = PHRASES.fixed("area-trap", N_("a trap"))
MONSTER_ROLL = PHRASES.fixed("monster-roll", N_("the Monster Roll"))
MONSTER_TYPE = PHRASES.fixed("type-of-monster", N_("the type of monster"))
MONSTER_NUMBER = PHRASES.fixed("size-of-force", N_("the number of monsters"))
WANDERER = PHRASES.fixed("type-of-wanderer", N_("the wandering monster"))
TRAPPED_ROOM = PHRASES.fixed("trapped-room", N_("the trapped room"))
FALLING_BLOCK = PHRASES.fixed("falling-block", N_("the falling block"))
SPEAR_TRAP = PHRASES.fixed("spear-trap", N_("the spear trap"))
LUCK = PHRASES.fixed("heros-luck", N_("the hero's luck"))
GENIE_ATTACK = PHRASES.fixed("genie-attack", N_("the Genie's attack"))
DREAD_CLOCK = PHRASES.fixed("dread-clock", N_("the Dread Clock"))
SKULL_ORACLE = PHRASES.fixed("skull-oracle", N_("the Skull Oracle"))
ORACLE_TWIST = PHRASES.fixed("skull-oracle-twist", N_("a twist"))

door_to = PHRASES.template("corridor-door", N_("a door to room {room}"), "room")


@PHRASES.computed("corridor-monster")
def monster_along(content: Content, corridor: str) -> str:
    return _("a monster in {corridor}", corridor=area_name(corridor))


@PHRASES.computed("figure-move")
def move_of(content: Content, figure: str) -> str:
    return _("{figure}'s move", figure=name_of(content, figure))


@PHRASES.computed("figure-teleport")
def teleport_of(content: Content, figure: str) -> str:
    return _("{figure}'s teleport", figure=name_of(content, figure))


@PHRASES.computed("figure-jump")
def jump_of(content: Content, figure: str) -> str:
    return _("{figure}'s jump", figure=name_of(content, figure))


@PHRASES.computed("figure-disarming")
def disarming_of(content: Content, figure: str) -> str:
    return _("{figure}'s disarming", figure=name_of(content, figure))


@PHRASES.computed("figure-attack")
def attack_of(content: Content, figure: str) -> str:
    return _("{figure}'s attack", figure=name_of(content, figure))


@PHRASES.computed("figure-defence")
def defence_of(content: Content, figure: str) -> str:
    return _("{figure}'s defence", figure=name_of(content, figure))


@PHRASES.computed("figure-save")
def save_of(content: Content, figure: str, spell: str) -> str:
    name = card_name(content.dread_spells | content.spells, spell)
    return _("{figure}'s save against {spell}", figure=name_of(content, figure), spell=name)


@PHRASES.computed("figure-mind")
def mind_against(content: Content, figure: str, effect: str) -> str:
    name = _(EFFECT_NAMES[Effect(effect)])
    return _("{figure}'s Mind against {spell}", figure=name_of(content, figure), spell=name)


@PHRASES.computed("potion-healing")
def healing_by(content: Content, potion: str) -> str:
    return _("the {potion}", potion=card_name(content.items, potion))


@PHRASES.computed("dread-summons")
def summons_by(content: Content, spell: str) -> str:
    return card_name(content.dread_spells, spell)
