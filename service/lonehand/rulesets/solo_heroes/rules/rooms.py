"""What a dungeon shows and does as the hero moves through it."""

from collections import Counter

from lonehand.engine import Table, Words, once_per_state
from lonehand.rulesets.solo_heroes.content.conditions import Condition
from lonehand.rulesets.solo_heroes.content.dungeon import Aim, Band, Passage, Room, Treasure, Way
from lonehand.rulesets.solo_heroes.content.monsters import Mood
from lonehand.rulesets.solo_heroes.content.notation import parse_dice
from lonehand.rulesets.solo_heroes.events.adventure import GoalAchieved
from lonehand.rulesets.solo_heroes.events.delve import (
    DoorUnfastened,
    EvilSensed,
    ExitFound,
    ExitKeyed,
    MagicSensed,
    RoomEntered,
    RoomRetaken,
    RoomRevisited,
    RoomYielded,
    TrapSetOff,
    TrapSpotted,
    TreasureCarriedOff,
    TreasureSeen,
    TreasureTaken,
)
from lonehand.rulesets.solo_heroes.rules import clock, deadline, harm, streams
from lonehand.rulesets.solo_heroes.rules.damage import roll_damage
from lonehand.rulesets.solo_heroes.rules.meeting import begin_encounter, roam, roll_bands
from lonehand.rulesets.solo_heroes.rules.sheet import Odds, airborne
from lonehand.rulesets.solo_heroes.state import Progress, State
from lonehand.rulesets.solo_heroes.state.places import Direction, Exit, Occupants
from lonehand.rulesets.solo_heroes.words import names, notes, purposes


def keyed_room(state: State) -> Room:
    """The room that the hero is in, with all its secrets."""
    return state.dungeon.room(state.venture.here)


def _other_end(state: State, passage: Passage) -> Room:
    return state.dungeon.room(passage.end if passage.start == state.venture.here else passage.start)


def far_side(state: State, exit: Exit) -> Room:
    return _other_end(state, state.dungeon.passages[state.secrets.passages[exit.key]])


def exit_name(state: State, key: str) -> str:
    """What an exit is called from the hero's room."""
    return _exit_names(state)[key]


@once_per_state
def _exit_names(state: State) -> dict[str, str]:
    return names.exit_names(state.content, state.venture.exits_here, state.venture.here)


def spend_turns(table: Table[State], turns: int = 1, *, noise: bool = False) -> None:
    """Time passes in a room, and wanderers may come. An action does this last."""
    since = table.state.turn
    clock.pass_turns(table, turns)
    roam(table, since, noise=noise)


def walk(table: Table[State], exit: Exit) -> None:
    """Go through a clear exit."""
    state = table.state
    destination = far_side(state, exit)
    if destination.key != state.venture.came_from:
        risk_trap(table)
        if state.dooms:
            return
    clock.end(table, {Condition.PORTAL_HELD})
    arrive(table, destination, exit)


def arrive(table: Table[State], room: Room, by: Exit | None = None) -> None:
    state, venture = table.state, table.state.venture
    first_visit = room.key not in venture.rooms
    if first_visit:
        _discover(table, room)
        bands = room.bands
    else:
        table.emit(RoomRevisited(room.key, room.name, venture.here or None))
        bands = tuple(Band(left.monster, str(left.count)) for left in venture.room.occupants)
    sense(table)
    _reach(table, room)
    if bands:
        stream = streams.MEETING.at(room.key)
        guarding = room.hostile or not first_visit or state.dungeon.goal.room == room.key
        begin_encounter(
            table,
            roll_bands(table, bands, stream),
            stream,
            mood=Mood.HOSTILE if guarding else Mood.UNFRIENDLY if room.barred else None,
            forewarned=not first_visit or bool(room.sign or (by and by.monsters_beyond)),
            announced=not first_visit or bool(by and by.rattled),
        )
    elif first_visit:
        secure(table)
    # The room is settled first, so that it is still whole if the trap brings the hero down.
    if first_visit and room.trap and room.trap.on_entry and not venture.room.trap:
        _spring(table, room)
    if not bands and (first_visit or venture.paces % state.content.rules.paces_a_turn == 0):
        spend_turns(table)


def _reach(table: Table[State], room: Room) -> None:
    """Coming to its room is enough for a goal to REACH, and for any that was lost in a fall."""
    goal, regained = table.state.dungeon.goal, table.state.venture.goal_left_in == room.key
    if regained and goal.aim is Aim.FIND and goal.prize:
        table.emit(TreasureTaken(room.key, (goal.prize,)))
    if regained or (goal.aim is Aim.REACH and goal.room == room.key):
        achieve(table)


def _discover(table: Table[State], room: Room) -> None:
    state = table.state
    passages = state.dungeon.passages
    joined = tuple(
        key
        for key, place in state.secrets.passages.items()
        if room.key in (passages[place].start, passages[place].end)
    )
    table.emit(
        RoomEntered(room.key, room.name, room.level, room.x, room.y, room.description, joined)
    )
    for place in _unseen_passages(state):
        if not passages[place].secret:
            _reveal(table, place)


def _unseen_passages(state: State) -> list[int]:
    seen, here = set(state.secrets.passages.values()), state.venture.here
    return [
        place
        for place, passage in enumerate(state.dungeon.passages)
        if place not in seen and here in (passage.start, passage.end)
    ]


def reveal_secret_doors(table: Table[State]) -> None:
    for place in _unseen_passages(table.state):
        _reveal(table, place)


def _reveal(table: Table[State], place: int) -> None:
    state, venture = table.state, table.state.venture
    passage, here = state.dungeon.passages[place], keyed_room(state)
    beyond = _other_end(state, passage)
    exit = Exit(
        key=f"exit-{len(venture.exits) + 1}",
        room=here.key,
        direction=_direction(here, beyond),
        way=passage.way,
        leads_to=beyond.key if beyond.key in venture.rooms else None,
        obstacle=passage.obstacle,
        secret=passage.secret,
        sign=None if beyond.key in venture.rooms else beyond.sign,
    )
    table.emit(ExitKeyed(exit.key, place))
    table.emit(ExitFound(exit))
    _try_key(table, exit.key, passage)


def _direction(start: Room, end: Room) -> Direction:
    if start.level != end.level:
        return Direction.DOWN if end.level > start.level else Direction.UP
    east, south = end.x - start.x, end.y - start.y
    if abs(east) >= abs(south):
        return Direction.EAST if east > 0 else Direction.WEST
    return Direction.SOUTH if south > 0 else Direction.NORTH


def try_keys(table: Table[State]) -> None:
    """A key counts as used on its door once the hero has both the key and sight of the door."""
    for key, place in table.state.secrets.passages.items():
        _try_key(table, key, table.state.dungeon.passages[place])


def _try_key(table: Table[State], key: str, passage: Passage) -> None:
    venture = table.state.venture
    locked = venture.exits[key].way in (Way.LOCKED, Way.SEALED)
    if locked and passage.opened_by and passage.opened_by in venture.finds:
        table.emit(DoorUnfastened(key, passage.opened_by))


def monsters_in(state: State, room: Room) -> list[str]:
    """The keys of the kinds of monster that are in a room now."""
    known = state.venture.rooms.get(room.key)
    return [o.monster for o in known.occupants] if known else [b.monster for b in room.bands]


def _has_magic(state: State, room: Room) -> bool:
    known = state.venture.rooms.get(room.key)
    if not room.treasure or (known and known.looted):
        return False
    return any(
        state.content.item_list[item].spell or state.content.item_list[item].bonus
        for item in room.treasure.items
    )


def sense(table: Table[State]) -> None:
    """What the hero's detection spells show from this room."""
    state, conditions = table.state, table.state.hero.conditions
    if not state.underground or not conditions:
        return
    room, venture = keyed_room(state), state.venture
    if Condition.FINDING_TRAPS in conditions:
        spot_trap(table)
    evil, magic = Condition.DETECTING_EVIL in conditions, Condition.DETECTING_MAGIC in conditions
    if magic and _has_magic(state, room):
        show_treasure(table)
    for exit in venture.exits_here if evil or magic else ():
        beyond = far_side(state, exit)
        if evil and not exit.monsters_beyond and monsters_in(state, beyond):
            table.emit(EvilSensed(exit.key, names.exit(exit, room.key)))
        if magic and not exit.magic_beyond and _has_magic(state, beyond):
            table.emit(MagicSensed(exit.key, names.exit(exit, room.key)))


def spot_trap(table: Table[State]) -> None:
    room = keyed_room(table.state)
    if room.trap and not table.state.venture.room.trap:
        table.emit(TrapSpotted(room.key, room.trap.name))


def show_treasure(table: Table[State]) -> None:
    room, known = keyed_room(table.state), table.state.venture.room
    if room.treasure and not known.looted and not known.treasure:
        table.emit(TreasureSeen(room.key, room.treasure.looks or _looks(room.treasure)))


def _looks(treasure: Treasure) -> Words:
    coins = treasure.name or (notes.gold(treasure.gold) if treasure.gold else "")
    return notes.all_of(*filter(None, [coins, *treasure.finds, *map(names.item, treasure.items)]))


def risk_trap(table: Table[State]) -> None:
    """A trap springs on 2 in 6, or on 1 in 6 once it has been found."""
    room, known = keyed_room(table.state), table.state.venture.room
    if not room.trap or (known.trap and not known.trap_armed):
        return
    if harm.succeeds(
        table, Odds(1 if known.trap else 2), purposes.TRAP, streams.TRAPS.at(room.key)
    ):
        _spring(table, room)


def _spring(table: Table[State], room: Room) -> None:
    trap = room.trap
    if not trap or (trap.fall and airborne(table.state.hero)):
        return
    table.emit(TrapSetOff(room.key, trap.name))
    if trap.save and harm.saves(table, trap.save, trap.name):
        return
    if trap.damage:
        roll = roll_damage(table, parse_dice(trap.damage), purposes.DAMAGE, streams.PERIL)
        harm.hurt(table, roll, trap.name)
    if trap.effect:
        harm.afflict(table, trap.effect, trap.name)


def secure(table: Table[State], *, peacefully: bool = False) -> None:
    """The room has no monsters now. Those that go in peace take their own treasure."""
    state, venture = table.state, table.state.venture
    room, goal = keyed_room(state), state.dungeon.goal
    if venture.room.occupants:
        table.emit(RoomRetaken(room.key))
    if room.treasure and not room.treasure.hidden:
        if peacefully and not room.treasure.finds:
            table.emit(TreasureCarriedOff(room.key))
        else:
            show_treasure(table)
    if goal.room == room.key and goal.aim is Aim.DEFEAT:
        achieve(table)


def achieve(table: Table[State]) -> None:
    deadline.watch(table)
    if table.state.venture.progress is Progress.UNDER_WAY and not table.state.venture.too_late:
        table.emit(GoalAchieved())


def yield_room(table: Table[State]) -> None:
    """Leave the room to the foes that live in it. Pieces split from them rejoin them."""
    state, fight = table.state, table.state.encounter
    if not state.underground or not fight or fight.wandering:
        return
    kinds = state.content.monsters | state.dungeon.monsters
    left = Counter(foe.monster for foe in fight.fighting if foe.monster in kinds)
    if left:
        occupants = tuple(
            Occupants(key, names.kind(state.content, key, kinds[key]), count)
            for key, count in left.items()
        )
        table.emit(RoomYielded(state.venture.here, occupants, state.venture.room.retreats + 1))
    else:
        secure(table)


@once_per_state
def known_routes(state: State) -> dict[str, list[Exit]]:
    return state.venture.routes()


def way_back(state: State) -> str | None:
    """The room to retreat to. From the entrance there is none, and the hero runs for town."""
    venture = state.venture
    if venture.came_from or venture.here == venture.entrance:
        return venture.came_from
    return venture.routes()[venture.entrance][0].beyond(venture.here)
