"""What the players see: the sheet, the explored map and the encounter."""

from lonehand import engine
from lonehand.engine import N_, Role, Shape, Status, Words, _
from lonehand.rulesets.solo_heroes.choices import listed_as
from lonehand.rulesets.solo_heroes.content.classes import HeroClass, Saves
from lonehand.rulesets.solo_heroes.content.conditions import ActiveCondition
from lonehand.rulesets.solo_heroes.content.dungeon import Obstacle
from lonehand.rulesets.solo_heroes.content.monsters import Monster, Mood
from lonehand.rulesets.solo_heroes.rules import deadline, sheet
from lonehand.rulesets.solo_heroes.rules.decisions import Decision, decision
from lonehand.rulesets.solo_heroes.rules.rooms import known_routes
from lonehand.rulesets.solo_heroes.rules.wounds import (
    NoFray,
    extra_fray_dice,
    fray_targets,
    no_fray,
)
from lonehand.rulesets.solo_heroes.setup import Abilities, DungeonKind, PlayStyle, Stack
from lonehand.rulesets.solo_heroes.state import (
    Call,
    Doom,
    Encounter,
    Henchman,
    Mark,
    Progress,
    Standing,
    State,
    Surprise,
    Threat,
)
from lonehand.rulesets.solo_heroes.state.places import Exit, KnownRoom
from lonehand.rulesets.solo_heroes.words import PHRASES

_NO_FRAY = {
    NoFray.TOO_STRONG: N_("No Fray die: these foes have more hit dice than you have levels."),
    NoFray.IMMUNE: N_("No Fray die: it cannot harm these foes."),
    NoFray.AT_RANGE: N_("No Fray die at this range, unless you close in or shoot."),
}


class HeroSheet(Shape, frozen=True):
    """The hero's character sheet, with every present bonus and penalty worked in."""

    name: Words
    """The hero's name."""
    hero_class: HeroClass
    """The class."""
    level: int
    """The level."""
    abilities: Abilities
    """The ability scores."""
    hit_points: int
    """Hit points now."""
    max_hit_points: int
    """Hit points when unhurt."""
    armour_class: int
    """Lower is better."""
    to_hit: int
    """The roll that hits armour class 0, before bonuses."""
    hit_bonus: int
    """The bonus to hit with the weapon in hand."""
    damage: str
    """That weapon's damage, before conversion."""
    fray_die: int
    """The sides of the Fray die."""
    saves: Saves
    """The saving throws."""
    move: int
    """Feet a turn."""
    xp: int
    """Experience."""
    next_level_xp: int | None
    """The XP that the next level needs, if there is one."""
    unbanked_xp: int
    """A party's award for the deeds since town. The hero's part is paid in safety."""
    gold: int
    """Gold pieces."""
    items: tuple[Stack, ...]
    """All that is carried."""
    weapon: str | None
    """The key of the weapon in hand."""
    armour: str | None
    """The key of the armour worn."""
    spell_slots: tuple[int, ...]
    """How many slots there are of each spell level, from 1."""
    prepared: tuple[str, ...]
    """The keys of the spells that a rest in town restores."""
    spells: tuple[str, ...]
    """Those of them that have not been cast."""
    conditions: tuple[ActiveCondition, ...]
    """Spells, afflictions and stances."""
    defiances: int
    """The attempts to Defy Death in this adventure."""
    defiance_dice: str
    """What the next attempt costs, before conversion."""
    light_turns: int
    """The turns left in the burning torch or lantern."""
    can_see: bool
    """False when blind, or in the dark."""
    xp_due: int = 0
    """What the hero would gain from the unbanked XP by reaching safety now."""
    free_spell_slots: int = 0
    """How many of the slots hold no spell."""


class AdventureSummary(Shape, frozen=True):
    """The latest adventure."""

    number: int
    """Its number in this game."""
    name: Words
    """Its name."""
    goal: Words
    """What the hero must do. It is empty with a referee."""
    progress: Progress
    """How it stands."""
    trips: int
    """How often the hero has set out on it."""
    finds: tuple[Words, ...]
    """The keys and prizes that the hero has found in it."""
    goal_left_in: str | None = None
    """The key of the room where a goal that was lost in a fall can be regained."""
    turns_left: int | None = None
    """The turns within which the goal must be achieved, if it has a deadline. 0 is too late."""
    road_turns: int = 0
    """The turns that it takes to come from town, or to go back."""


class ExploredMap(Shape, frozen=True):
    """What the hero knows of the dungeon."""

    here: str | None
    """The key of the hero's room, or null in town."""
    rooms: tuple[KnownRoom, ...]
    """In the order entered. The first leads to town."""
    exits: tuple[Exit, ...]
    """Every exit seen."""
    reachable: tuple[str, ...] = ()
    """The keys of the rooms to which the hero can `travel` now, nearest first."""


class FoeStatus(Shape, frozen=True):
    """One monster in an encounter."""

    key: str
    """Its key."""
    monster: str
    """Its kind: a key of the encounter's custom monsters, or else of the bestiary."""
    name: Words
    """Its name."""
    hit_dice: int
    """Hit dice left."""
    full_hit_dice: int
    """Hit dice when unhurt."""
    armour_class: int
    """Its armour class."""
    standing: Standing
    """Whether it is still in the fight."""
    marks: tuple[Mark, ...]
    """What has befallen it."""
    webbed: bool
    """Whether a web keeps it from acting."""
    in_fray: bool
    """Whether the hero's Fray die can harm it."""
    listed_as: str | None = None
    """The key of a like foe that the choices name in its place. Each of those holds for it too."""


class CustomMonster(Shape, frozen=True):
    """A kind of foe that the bestiary does not have."""

    key: str
    """Its key in this encounter."""
    monster: Monster
    """Its numbers."""


class EncounterStatus(Shape, frozen=True):
    """The monsters that the hero faces."""

    mood: Mood
    """How they take to the hero."""
    surprise: Surprise
    """Who is surprised now."""
    in_melee: bool
    """Whether they are close, and not at range."""
    round: int
    """The round, or 0 before a fight."""
    threat: Threat
    """The danger, and the ways to retreat."""
    fray_dice: int
    """The hero's Fray dice this round, extra ones included. `noFray` may keep them unrolled."""
    wandering: bool
    """Whether they came upon the hero, and do not live here."""
    foes: tuple[FoeStatus, ...]
    """Every one of them, the fallen too."""
    custom_monsters: tuple[CustomMonster, ...]
    """The kinds that the bestiary does not have."""
    no_fray: NoFray | None = None
    """Why no Fray die will be rolled as things stand. None ever is for a hero who flees."""
    no_fray_reason: str | None = None
    """The same, as a sentence."""


class View(engine.View, frozen=True, tag="solo-heroes"):
    """A position in Solo Heroes."""

    play_style: PlayStyle
    """Who runs the adventure."""
    enduring: bool
    """Whether the hero suffers setbacks in place of death."""
    automatic_initiative: bool
    """Whether the hero acts first."""
    situation: Decision
    """What the game is waiting for."""
    turn: int
    """The turns of ten minutes since the game began."""
    hero: HeroSheet
    """The hero."""
    henchmen: tuple[Henchman, ...]
    """The hero's followers."""
    adventure: AdventureSummary
    """The latest adventure."""
    adventures_won: int
    """How many the hero has won."""
    map: ExploredMap
    """The explored map. It is empty with a referee."""
    encounter: EncounterStatus | None
    """The monsters that the hero faces."""
    dooms: tuple[Doom, ...]
    """The dooms that wait to be defied or accepted, next first."""
    call: Call | None
    """The roll that the referee has called for."""
    threat: Threat | None
    """The threat that the referee has presented."""
    obstacle: Obstacle | None
    """The obstacle that the referee has posed."""
    dungeon_kind: DungeonKind = DungeonKind.CLASSIC
    """The kind of dungeon that a delve rolls."""
    import_summary: tuple[Words, ...] = ()
    """What was left out or guessed when the adventure was imported, with no spoilers."""


def view(state: State, role: Role) -> View:
    venture, situation = state.venture, decision(state)
    exploring = situation is Decision.EXPLORING and state.status is Status.ACTIVE
    return View(
        play_style=state.play_style,
        enduring=state.enduring,
        automatic_initiative=state.automatic_initiative,
        situation=situation,
        turn=state.turn,
        hero=_hero(state),
        henchmen=tuple(state.henchmen.values()),
        adventure=AdventureSummary(
            number=venture.number,
            name=venture.name,
            goal=venture.goal,
            progress=venture.progress,
            trips=venture.trips,
            finds=tuple(venture.finds),
            goal_left_in=venture.goal_left_in,
            turns_left=deadline.turns_left(state),
            road_turns=venture.road_turns,
        ),
        adventures_won=state.adventures_won,
        map=ExploredMap(
            here=venture.here or None,
            rooms=tuple(venture.rooms.values()),
            exits=tuple(venture.exits.values()),
            reachable=tuple(known_routes(state))[1:] if exploring else (),
        ),
        encounter=_encounter(state, state.encounter) if state.encounter else None,
        dooms=tuple(state.dooms),
        call=state.call,
        threat=venture.threat,
        obstacle=venture.obstacle,
        dungeon_kind=state.dungeon_kind,
        import_summary=venture.import_summary,
    )


def _hero(state: State) -> HeroSheet:
    content = state.content
    hero, rules, weapon = state.hero, state.hero.rules(content), sheet.in_hand(content, state.hero)
    kept = hero.unbanked_xp - sheet.henchmens_share(state, hero.unbanked_xp)
    slots = sheet.slots(content, hero)
    return HeroSheet(
        name=hero.name,
        hero_class=hero.hero_class,
        level=hero.level,
        abilities=hero.abilities,
        hit_points=hero.hit_points,
        max_hit_points=hero.max_hit_points,
        armour_class=sheet.armour_class(content, hero),
        to_hit=sheet.to_hit(content, hero),
        hit_bonus=sheet.hit_bonus(content, hero, weapon),
        damage=str(sheet.weapon_dice(content, hero, weapon)),
        fray_die=rules.fray_die,
        saves=sheet.saves(content, hero),
        move=sheet.move(content, hero),
        xp=hero.xp,
        next_level_xp=rules.xp[hero.level] if hero.level < rules.top_level else None,
        unbanked_xp=hero.unbanked_xp,
        gold=hero.gold,
        items=tuple(map(Stack, hero.items, hero.items.values())),
        weapon=hero.weapon,
        armour=hero.armour,
        spell_slots=slots,
        prepared=hero.prepared,
        spells=tuple(hero.spells),
        conditions=tuple(hero.conditions.values()),
        defiances=hero.defiances,
        defiance_dice=str(sheet.defiance_dice(content, hero.level, hero.defiances)),
        light_turns=max(0, hero.light_until - state.turn),
        can_see=sheet.can_see(state),
        xp_due=sheet.xp_for(content, hero, kept)[0],
        free_spell_slots=sum(slots) - len(hero.prepared),
    )


def _encounter(state: State, fight: Encounter) -> EncounterStatus:
    in_fray = {foe.key for foe in fray_targets(state)}
    why_not = no_fray(state)
    twins = {key: first for key, first in listed_as(state).items() if key != first}
    return EncounterStatus(
        mood=fight.mood,
        surprise=fight.surprise if fight.round <= 1 else Surprise.NOBODY,
        in_melee=fight.engaged,
        round=fight.round,
        threat=fight.threat,
        fray_dice=1 + extra_fray_dice(state),
        wandering=fight.wandering,
        foes=tuple(
            FoeStatus(
                key=foe.key,
                monster=foe.monster,
                name=foe.name,
                hit_dice=foe.hit_dice,
                full_hit_dice=state.kind(foe).full_hit_dice,
                armour_class=state.kind(foe).armour_class,
                standing=foe.standing,
                marks=tuple(foe.marks),
                webbed=fight.webbed(foe),
                in_fray=foe.key in in_fray,
                listed_as=twins.get(foe.key),
            )
            for foe in fight.foes
        ),
        custom_monsters=tuple(
            CustomMonster(key, monster.called(PHRASES.say(state.content, fight.names[key])))
            for key, monster in fight.monsters.items()
        ),
        no_fray=why_not,
        no_fray_reason=_(_NO_FRAY[why_not]) if why_not else None,
    )
