"""Everything that a game's events have established."""

from enum import StrEnum
from typing import ClassVar

from msgspec import field, msgpack

from lonehand import engine
from lonehand.engine import Part, Shape, Words, cached
from lonehand.rulesets.solo_heroes.content import Content
from lonehand.rulesets.solo_heroes.content.classes import ClassRules, HeroClass, Save, Skill
from lonehand.rulesets.solo_heroes.content.conditions import HELPLESS, ActiveCondition, Condition
from lonehand.rulesets.solo_heroes.content.dungeon import Dungeon, Obstacle
from lonehand.rulesets.solo_heroes.content.monsters import Effect, Harm, Monster, Mood
from lonehand.rulesets.solo_heroes.setup import Abilities, DungeonKind, PlayStyle
from lonehand.rulesets.solo_heroes.state.places import Exit, KnownRoom, routes

HERO = "hero"
"""The hero's key."""
OBSTACLE = "obstacle"
"""The key of the obstacle that a referee has posed."""


class Surprise(StrEnum):
    """Who is surprised, and so loses the first round."""

    NOBODY = "NOBODY"
    HERO = "HERO"
    FOES = "FOES"


class Standing(StrEnum):
    """Whether a foe is still in the fight, or what took it out."""

    FIGHTING = "FIGHTING"
    SLAIN = "SLAIN"
    FLED = "FLED"
    ASLEEP = "ASLEEP"
    HELD = "HELD"
    CHARMED = "CHARMED"


class Mark(StrEnum):
    """Something that has befallen a foe. SEARED stops regeneration; GORGED holds the hero."""

    BLINDED = "BLINDED"
    SILENCED = "SILENCED"
    CLINGING = "CLINGING"
    GORGED = "GORGED"
    SEARED = "SEARED"


class Ploy(StrEnum):
    """Something that the hero can try only once in an encounter."""

    PARLEY = "PARLEY"
    TURN_UNDEAD = "TURN_UNDEAD"
    HIDE = "HIDE"
    PICK_POCKET = "PICK_POCKET"


class Progress(StrEnum):
    """How an adventure stands. ACHIEVED has its goal in hand, and is WON on coming home."""

    UNDER_WAY = "UNDER_WAY"
    ACHIEVED = "ACHIEVED"
    WON = "WON"
    FAILED = "FAILED"


class Setback(StrEnum):
    """What an enduring hero suffers in place of death.

    LOST_TIME fails the adventure. CAPTURE costs half the hero's gold and all unbanked XP.
    LOST_GEAR costs the weapon and armour in use. SECOND_TRY, once an adventure, starts again from
    the entrance with half hit points and no spells. Each loses a goal that was in hand.
    """

    LOST_TIME = "LOST_TIME"
    CAPTURE = "CAPTURE"
    LOST_GEAR = "LOST_GEAR"
    SECOND_TRY = "SECOND_TRY"


class Doom(Shape, frozen=True):
    """A fate that will befall the hero unless it is defied."""

    effect: Effect
    """What it will do."""
    source: Words
    """What it comes from."""
    levels: int = 1
    """How many levels a DRAIN will take."""
    foe: str | None = None
    """The key of the foe that brings it."""


class Call(Shape, frozen=True):
    """A roll that the referee has asked of the hero."""

    note: Words
    """What it is for."""
    save: Save | None = None
    """The saving throw, if it is one."""
    skill: Skill | None = None
    """The skill, if it is one."""
    bonus: int = 0
    """Added to a saving throw."""
    damage: str | None = None
    """Damage that the save halves."""
    effect: Effect | None = None
    """An effect that the save avoids."""
    harm: Harm | None = None
    """What the danger is made of."""


class Threat(Shape, frozen=True):
    """A danger, and the ways out of it."""

    danger: Words
    """What threatens the hero."""
    retreats: tuple[Words, ...]
    """The ways to retreat."""


class Henchman(Shape, frozen=True):
    """A follower, who takes damage as a monster does."""

    key: str
    """Its key."""
    name: Words
    """Its name."""
    hit_dice: int
    """Hit dice left."""
    full_hit_dice: int
    """Hit dice when unhurt."""
    armour_class: int
    """Its armour class."""
    damage: str
    """The damage of its attack, before conversion."""
    morale: int
    """It leaves when its loyalty is tested and 2d6 shows more."""
    charmed: bool = False
    """Whether a spell holds it, and not wages."""
    paralysed: bool = False
    """Whether it is out of this fight."""


class Hero(Part, array_like=True):
    name: Words = ""
    hero_class: HeroClass = HeroClass.FIGHTER
    level: int = 1
    abilities: Abilities = Abilities()
    hit_points: int = 1
    max_hit_points: int = 1
    xp: int = 0
    xp_fraction: int = 0
    """In four-hundredths of a point."""
    unbanked_xp: int = 0
    """A party's award, before the hero's part is taken."""
    gold: int = 0
    unbanked_gold: int = 0
    items: dict[str, int] = field(default_factory=dict)
    weapon: str | None = None
    armour: str | None = None
    prepared: tuple[str, ...] = ()
    """The spells that a night's rest restores."""
    spells: list[str] = field(default_factory=list)
    conditions: dict[Condition, ActiveCondition] = field(default_factory=dict)
    defiances: int = 0
    first_aid_to: int = 0
    """The hit points with which the last fight began, until first aid is given."""
    first_aid_turn: int = 0
    """The last turn in which it can be."""
    light_until: int = 0

    def rules(self, content: Content) -> ClassRules:
        return content.classes[self.hero_class]

    @property
    def helpless(self) -> bool:
        return not HELPLESS.isdisjoint(self.conditions)

    def hold(self, item: str, count: int) -> None:
        """Set how many of an item are carried."""
        if count:
            self.items[item] = count
            return
        self.items.pop(item, None)
        self.weapon = None if self.weapon == item else self.weapon
        self.armour = None if self.armour == item else self.armour


class Foe(Part, array_like=True):
    key: str
    monster: str
    name: Words
    hit_dice: int
    standing: Standing = Standing.FIGHTING
    marks: list[Mark] = field(default_factory=list)
    webbed_until: int = 0
    """The last round that it spends in a web."""
    used: dict[str, int] = field(default_factory=dict)
    """How often it has used each power and missile, by name."""


class Encounter(Part, array_like=True):
    foes: list[Foe]
    monsters: dict[str, Monster]
    """The kinds of foe that the bestiary does not have."""
    mood: Mood
    surprise: Surprise
    engaged: bool
    threat: Threat
    wandering: bool
    starting_hit_points: int
    round: int = 0
    foes_first: bool = False
    hero_to_act: bool = False
    hero_hit: bool = False
    """The hero has been hurt in this round, and so cannot cast."""
    provoked: bool = False
    """The hero's side has done harm."""
    morale_tests: int = 0
    granted_fray_dice: int = 0
    tried: list[Ploy] = field(default_factory=list)
    names: dict[str, Words] = field(default_factory=dict)
    """What each kind of foe is called."""
    fleeing: bool = False
    """The hero has broken away, and is gone once this round's dooms are settled."""

    @property
    def fighting(self) -> list[Foe]:
        return [foe for foe in self.foes if foe.standing is Standing.FIGHTING]

    def foe(self, key: str) -> Foe:
        return next(foe for foe in self.foes if foe.key == key)

    def kind(self, content: Content, foe: Foe) -> Monster:
        return self.monsters.get(foe.monster) or content.monsters[foe.monster]

    def surprised(self, side: Surprise) -> bool:
        return self.surprise is side and self.round <= 1

    def webbed(self, foe: Foe) -> bool:
        return foe.webbed_until >= max(1, self.round)


class Venture(Part, array_like=True):
    """The present adventure, as the hero knows it."""

    number: int = 0
    name: Words = ""
    goal: Words = ""
    progress: Progress = Progress.UNDER_WAY
    trips: int = 0
    second_try_used: bool = False
    finds: list[Words] = field(default_factory=list)
    rooms: dict[str, KnownRoom] = field(default_factory=dict)
    """In the order entered, so the entrance is first."""
    exits: dict[str, Exit] = field(default_factory=dict)
    here: str = ""
    came_from: str | None = None
    paces: int = 0
    """Moves through known rooms, several of which take a turn."""
    rested_turn: int = 0
    threat: Threat | None = None
    obstacle: Obstacle | None = None
    simplified: bool = False
    goal_left_in: str | None = None
    """The room to which a hero who fell must come again, to regain the goal."""
    deadline: int | None = None
    """The turn at which it is too late to achieve the goal."""
    road_turns: int = 0
    too_late: bool = False
    import_summary: tuple[Words, ...] = ()

    @property
    def open(self) -> bool:
        return self.progress in (Progress.UNDER_WAY, Progress.ACHIEVED)

    @property
    def homeward(self) -> bool:
        """Whether nothing is left but to go home."""
        return self.progress is Progress.ACHIEVED or self.too_late

    @property
    def room(self) -> KnownRoom:
        return self.rooms[self.here]

    @property
    def entrance(self) -> str:
        return next(iter(self.rooms))

    @property
    def exits_here(self) -> list[Exit]:
        return [exit for exit in self.exits.values() if self.here in (exit.room, exit.leads_to)]

    def exit_here(self, key: str | None) -> Exit | None:
        exit = self.exits.get(key or "")
        return exit if exit and self.here in (exit.room, exit.leads_to) else None

    def routes(self) -> dict[str, list[Exit]]:
        return routes(self.here, self.rooms, list(self.exits.values()))


class Secrets(Part):
    packed_dungeon: bytes = b""
    """It never changes and most actions never read it, so a snapshot leaves it encoded."""
    passages: dict[str, int] = field(default_factory=dict)
    """The place, among the dungeon's passages, of each exit that has been seen."""
    plots: tuple[tuple[str, str], ...] = ()
    """The site and the goal of each expedition so far."""


@cached(64)
def _unpack(packed: bytes) -> Dungeon:
    return msgpack.decode(packed, type=Dungeon)


class State(engine.State):
    content: ClassVar[Content]

    play_style: PlayStyle = PlayStyle.DELVE
    enduring: bool = False
    automatic_initiative: bool = True
    dungeon_kind: DungeonKind = DungeonKind.CLASSIC
    hero: Hero = field(default_factory=Hero)
    henchmen: dict[str, Henchman] = field(default_factory=dict)
    recruited: int = 0
    turn: int = 0
    in_town: bool = True
    adventures_won: int = 0
    venture: Venture = field(default_factory=Venture)
    encounter: Encounter | None = None
    dooms: list[Doom] = field(default_factory=list)
    call: Call | None = None
    fallen: bool = False
    secrets: Secrets = field(default_factory=Secrets)

    @property
    def refereed(self) -> bool:
        return self.play_style is PlayStyle.REFEREED

    @property
    def underground(self) -> bool:
        """Whether the hero is in a dungeon that the service runs."""
        return not self.in_town and not self.refereed

    @property
    def fight(self) -> Encounter:
        """The encounter, where the caller knows that there is one."""
        assert self.encounter
        return self.encounter

    @property
    def dungeon(self) -> Dungeon:
        return _unpack(self.secrets.packed_dungeon)

    @property
    def helpers(self) -> list[Henchman]:
        """The henchmen who are standing."""
        return [henchman for henchman in self.henchmen.values() if not henchman.paralysed]

    def kind(self, foe: Foe) -> Monster:
        """The numbers of a foe in the present encounter."""
        return self.fight.kind(self.content, foe)
