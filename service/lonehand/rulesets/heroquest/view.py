"""What the heroes have seen. The printed board is in the catalogue."""

from lonehand import engine
from lonehand.engine import N_, Role, Shape, Square, Status, Words
from lonehand.rulesets.heroquest.rules.movement import moves_left
from lonehand.rulesets.heroquest.rules.sheets import (
    attack_dice,
    defend_dice,
    hand_weapon,
    mind_of,
    most_body,
)
from lonehand.rulesets.heroquest.setup import MOST_GOLD, MOST_ITEMS, Options, PartyMember
from lonehand.rulesets.heroquest.state import Defence, FollowUp, Hero, Standing, State, Turn
from lonehand.rulesets.heroquest.state.pieces import (
    Door,
    Effect,
    FallenGear,
    Furniture,
    Monster,
    Objective,
    Trap,
)
from lonehand.rulesets.heroquest.state.quest_pieces import Burden, Note, Tile, TileKind, Ward
from lonehand.rulesets.heroquest.words import EFFECT_NAMES, PHRASES, TRAP_NAMES

_STANDINGS = {
    Standing.ON_BOARD: N_("In the dungeon"),
    Standing.LEFT: N_("Out of the dungeon"),
    Standing.DEAD: N_("Dead"),
}
_TILES = {
    TileKind.TELEPORT: N_("Teleport"),
    TileKind.PLATE: N_("Pressure plate"),
    TileKind.HAZARD: N_("Hazard"),
}
TERMS = (EFFECT_NAMES, TRAP_NAMES, _STANDINGS, _TILES)


class HeroSheet(Shape, frozen=True):
    """A hero's character sheet."""

    key: str
    """Which hero: their name in actions, events and the catalogue."""
    name: str
    """The name on the sheet."""
    standing: Standing
    """Whether they are on the board."""
    square: Square | None
    """Where they stand, if they are."""
    body: int
    """The Body Points that they have left."""
    most_body: int
    """Their Body Points when unhurt."""
    mind: int
    """Their Mind Points."""
    attack: int
    """Their dice against an adjacent monster, as things stand."""
    defend: int
    """Their defend dice, as things stand."""
    gold: int
    """Gold coins."""
    items: tuple[str, ...]
    """The keys of what they carry."""
    spells: tuple[str, ...]
    """The keys of the spells that they have left."""
    effects: tuple[Effect, ...]
    """What they are under."""
    looted: tuple[str, ...]
    """The rooms, furniture and pits that they have searched for treasure."""
    escort: str | None = None
    """If this is a freed prisoner, the hero whose player moves them."""
    without_gear: bool = False
    """Whether the quest has taken their items and spells, and they have yet to get them back."""


class HeroTurn(Shape, frozen=True):
    """A hero's turn in progress."""

    hero: str
    """Whose it is."""
    moves_left: int | None
    """The squares that they may still move, once they have rolled."""
    moved: bool
    """Whether they have moved. If so, acting ends the move."""
    acted: bool
    """Whether they have taken their action."""
    follow_up: FollowUp | None
    """What they may still do as part of it."""


class Blow(Shape, frozen=True):
    """An attack that a hero has yet to defend against."""

    attacker: str
    """Who made it."""
    defender: str
    """The hero."""
    skulls: int
    """The skulls rolled."""


class View(engine.View, frozen=True, tag="heroquest"):
    """The dungeon as far as it has been seen, and the heroes' sheets."""

    quest_name: str
    """The quest's title."""
    quest_options: Options
    """The rules in use."""
    objective: Objective
    """The goal, and how far it has got."""
    round: int
    """The round, from 1. It is 0 in the armoury."""
    hero_turn: HeroTurn | None
    """The hero's turn in progress. There is none in Zargon's turn, the armoury, or at the end."""
    blow: Blow | None
    """The attack that play has paused on, if it has."""
    dread_clock: int | None
    """The marks on the Dread Clock, if it runs. A full one brings a wandering monster."""
    heroes: tuple[HeroSheet, ...]
    """The heroes, and any prisoners whom they have freed, in order of play."""
    monsters: tuple[Monster, ...]
    """The monsters on the board."""
    seen: tuple[str, ...]
    """The board's rows, as seen[y][x]: "?" unseen, "#" blocked, "." corridor or a room's letter."""
    searched: tuple[str, ...]
    """The same rows: "1" searched for traps, "2" for secret doors, "3" for both, "0" neither."""
    rooms: tuple[str, ...]
    """The rooms that have been seen, in order."""
    entered_areas: tuple[str, ...]
    """The rooms and corridors that a hero has set foot in."""
    doors: tuple[Door, ...]
    """The doors that have been seen or found."""
    furniture: tuple[Furniture, ...]
    """The furniture that has been seen."""
    stairs: tuple[Square, ...]
    """The squares of the stairs."""
    exit_squares: tuple[Square, ...]
    """Any other squares from which a hero can leave."""
    known_traps: tuple[Trap, ...]
    """Traps that have been found, and open pits."""
    fallen_gear: tuple[FallenGear, ...]
    """What dead heroes have left lying."""
    treasure_cards_left: int
    """The cards in the treasure deck."""
    next_party: tuple[PartyMember, ...] | None
    """Once the game is over, any survivors with all that they keep: the next setup's `party`."""
    next_quest: str | None = None
    """Once the game is won, the key of any quest that follows: the next setup's `quest`."""
    import_summary: tuple[Words, ...] = ()
    """For a converted quest, what was left out or guessed. No line gives a secret away."""
    notes: tuple[Note, ...] = ()
    """The notes read so far that are to be applied by hand, or have a spoiler."""
    goal_parts: tuple[Objective, ...] = ()
    """The parts of an ALL goal."""
    locked_doors: tuple[str, ...] = ()
    """The keys of the doors that have been tried, and would not open."""
    teleport_doors: tuple[str, ...] = ()
    """The keys of the doors that teleport a hero who goes through them."""
    tiles: tuple[Tile, ...] = ()
    """The teleports, and other squares that are no ordinary floor."""
    burdens: tuple[Burden, ...] = ()
    """The heavy things that have been seen."""
    wards: tuple[Ward, ...] = ()
    """What protects those monsters that not everything can harm."""
    gear_room: str | None = None
    """Where heroes who are without their gear get it back, once it has been found."""


def view(state: State, role: Role) -> View:
    active = state.status is Status.ACTIVE
    chart, turn, step = state.chart, state.turn, state.next_step if active else None
    return View(
        quest_name=PHRASES.say(state.content, state.title),
        quest_options=state.options,
        objective=state.objective,
        round=state.round,
        hero_turn=_hero_turn(turn) if active and turn.hero else None,
        blow=Blow(step.attacker, step.figure, step.skulls) if isinstance(step, Defence) else None,
        dread_clock=state.clock_marks if state.options.dread_clock else None,
        heroes=tuple(_sheet(state, hero) for hero in state.heroes.values()),
        monsters=tuple(state.monsters.values()),
        seen=chart.seen,
        searched=state.searched,
        rooms=tuple(state.rooms),
        entered_areas=tuple(state.entered),
        doors=chart.doors,
        furniture=chart.furniture,
        stairs=chart.stairs,
        exit_squares=chart.exits,
        known_traps=tuple(state.traps),
        fallen_gear=tuple(state.fallen_gear),
        treasure_cards_left=state.deck.size,
        next_party=None if active else _next_party(state),
        next_quest=state.next_quest,
        import_summary=state.import_summary,
        notes=state.notes,
        goal_parts=state.goal_parts,
        locked_doors=chart.locked,
        teleport_doors=chart.portals,
        tiles=state.tiles,
        burdens=state.burdens,
        wards=state.wards,
        gear_room=state.gear_room,
    )


def _hero_turn(turn: Turn) -> HeroTurn:
    return HeroTurn(turn.hero, moves_left(turn), turn.moved, turn.acted, turn.follow_up)


def _sheet(state: State, hero: Hero) -> HeroSheet:
    return HeroSheet(
        key=hero.key,
        name=PHRASES.say(state.content, hero.name),
        standing=hero.standing,
        square=hero.square if hero.standing is Standing.ON_BOARD else None,
        body=hero.body,
        most_body=most_body(state, hero),
        mind=mind_of(state, hero),
        attack=attack_dice(state, hero, hand_weapon(state, hero)),
        defend=defend_dice(state, hero),
        gold=hero.gold,
        items=hero.items,
        spells=hero.spells,
        effects=hero.effects,
        looted=hero.looted,
        escort=hero.captive.escort if hero.captive else None,
        without_gear=bool(hero.stowed),
    )


def _next_party(state: State) -> tuple[PartyMember, ...] | None:
    """Gold, gear and potions are kept, as far as a setup can hold them."""
    party, room = [], MOST_ITEMS
    for hero in (each for each in state.survivors if each.body):
        items = hero.items[:room]
        room -= len(items)
        name = state.user_names.get(hero.key) or state.content.heroes[hero.key].name
        gold = min(hero.gold, MOST_GOLD)
        party.append(PartyMember(hero.key, name, gold, items, hero.elements or None))
    return tuple(party) or None
