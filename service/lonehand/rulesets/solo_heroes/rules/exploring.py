"""What the hero does between encounters: moving, doors, searching, treasure and first aid."""

from lonehand.engine import Table
from lonehand.rulesets.solo_heroes.actions import (
    ForceDoor,
    GiveFirstAid,
    Go,
    GoHome,
    Listen,
    PickLock,
    RemoveTrap,
    SearchRoom,
    TakeTreasure,
    Travel,
)
from lonehand.rulesets.solo_heroes.content.catalogue import BESTIARY, ITEMS
from lonehand.rulesets.solo_heroes.content.classes import HeroClass, Skill
from lonehand.rulesets.solo_heroes.content.conditions import Condition
from lonehand.rulesets.solo_heroes.content.dungeon import Aim, Way
from lonehand.rulesets.solo_heroes.content.monsters import Trait
from lonehand.rulesets.solo_heroes.events.delve import (
    DoorHeld,
    DoorUnfastened,
    Listened,
    LockHeld,
    RoomSearched,
    TrapWorkedOn,
    TreasureTaken,
)
from lonehand.rulesets.solo_heroes.events.hero import FirstAidGiven
from lonehand.rulesets.solo_heroes.rules import purse, rooms, streams
from lonehand.rulesets.solo_heroes.rules.flow import AT_LEISURE, rule
from lonehand.rulesets.solo_heroes.rules.harm import succeeds
from lonehand.rulesets.solo_heroes.rules.safety import come_home
from lonehand.rulesets.solo_heroes.rules.sheet import Odds, can_see, first_aid, skill_odds, strength
from lonehand.rulesets.solo_heroes.state import Hero, Phase, State


def _no_exit(key: str) -> str:
    return f"This room has no exit with the key {key!r}."


def _cannot_go(state: State, action: Go) -> str | None:
    if not (exit := state.venture.exit_here(action.door)):
        return _no_exit(action.door)
    if exit.obstacle:
        return f"First you must get past {exit.obstacle.name}."
    return f"The door is {exit.way.lower()}." if exit.shut else None


@rule(Phase.EXPLORING, unless=_cannot_go)
def go(table: Table[State], action: Go) -> None:
    rooms.walk(table, table.state.venture.exits[action.door])


def _journey(table: Table[State], room: str) -> bool:
    """Walk towards a known room. Gives whether the hero got there with nothing in the way."""
    state = table.state
    for exit in state.venture.routes()[room]:
        hit_points = state.hero.hit_points
        rooms.walk(table, exit)
        if state.phase is not Phase.EXPLORING or state.hero.hit_points < hit_points:
            return False
    return True


def _no_route(state: State, action: Travel) -> str | None:
    if action.room == state.venture.here:
        return "You are there already."
    return None if action.room in state.venture.routes() else f"You know no way to {action.room!r}."


@rule(Phase.EXPLORING, unless=_no_route)
def travel(table: Table[State], action: Travel) -> None:
    _journey(table, action.room)


@rule(Phase.EXPLORING)
def go_home(table: Table[State], action: GoHome) -> None:
    if _journey(table, table.state.venture.entrance):
        come_home(table)


def forcing_odds(hero: Hero, way: Way) -> Odds:
    faces = 2 + strength(hero) + ("crowbar" in hero.items) - (way is Way.LOCKED)
    return Odds(min(5, max(1, faces)))


def _cannot_force(state: State, action: ForceDoor) -> str | None:
    if not (exit := state.venture.exit_here(action.door)):
        return _no_exit(action.door)
    return None if exit.way in (Way.STUCK, Way.LOCKED) else "It is not a stuck or locked door."


@rule(Phase.EXPLORING, unless=_cannot_force)
def force_door(table: Table[State], action: ForceDoor) -> None:
    state = table.state
    if succeeds(table, forcing_odds(state.hero, state.venture.exits[action.door].way), purposes.FORCING):
        table.emit(DoorUnfastened(action.door, notes.SHOULDER))
    else:
        table.emit(DoorHeld(action.door, Condition.SILENCED not in state.hero.conditions))
        rooms.spend_turns(table)


def _no_thiefs_work(state: State) -> str | None:
    if state.hero.hero_class is not HeroClass.THIEF or "thieves-tools" not in state.hero.items:
        return "That takes a thief with thieves' tools."
    return None if can_see(state) else "You cannot see to work."


def _cannot_pick(state: State, action: PickLock) -> str | None:
    if not (exit := state.venture.exit_here(action.door)):
        return _no_exit(action.door)
    if exit.way is not Way.LOCKED:
        return "It has no lock to pick."
    return "That lock has beaten you already." if exit.lock_tried else _no_thiefs_work(state)


@rule(Phase.EXPLORING, unless=_cannot_pick)
def pick_lock(table: Table[State], action: PickLock) -> None:
    picked = succeeds(table, skill_odds(table.state.hero, Skill.PICK_LOCKS), purposes.PICKING_THE_LOCK)
    table.emit(DoorUnfastened(action.door, notes.PICKS) if picked else LockHeld(action.door))
    rooms.spend_turns(table)


def _cannot_listen(state: State, action: Listen) -> str | None:
    if not (exit := state.venture.exit_here(action.door)):
        return _no_exit(action.door)
    if exit.leads_to or exit.listened:
        return "There is nothing more to learn by listening there."
    return "You are in silence." if Condition.SILENCED in state.hero.conditions else None


@rule(Phase.EXPLORING, unless=_cannot_listen)
def listen(table: Table[State], action: Listen) -> None:
    state = table.state
    beyond = rooms.monsters_in(state, rooms.far_side(state, state.venture.exits[action.door]))
    kinds = [state.dungeon.monsters.get(key) or BESTIARY[key] for key in beyond]
    sharp = succeeds(table, skill_odds(state.hero, Skill.HEAR), purposes.LISTENING, streams.SEARCH)
    table.emit(Listened(action.door, sharp and any(Trait.UNDEAD not in k.traits for k in kinds)))


def searching_odds(hero: Hero) -> Odds:
    """Of finding a secret door or hidden treasure, where there is one."""
    return Odds(1 + (hero.hero_class is HeroClass.ELF))


def _cannot_search(state: State, action: SearchRoom) -> str | None:
    return None if can_see(state) else "You cannot see to search."


@rule(Phase.EXPLORING, unless=_cannot_search)
def search_room(table: Table[State], action: SearchRoom) -> None:
    state, room = table.state, table.state.venture.room
    stream = streams.SEARCH.at(room.key)
    table.emit(RoomSearched(room.key, room.searches + 1))
    if succeeds(table, skill_odds(state.hero, Skill.FIND_TRAPS), purposes.FINDING_TRAPS, stream):
        rooms.spot_trap(table)
    if succeeds(table, searching_odds(state.hero), purposes.SEARCHING, stream):
        rooms.show_treasure(table)
        rooms.reveal_secret_doors(table)
    rooms.spend_turns(table)


def _cannot_disarm(state: State, action: RemoveTrap) -> str | None:
    room = state.venture.room
    if not room.trap_armed:
        return "You know of no armed trap here."
    return "That trap has beaten you already." if room.disarm_tried else _no_thiefs_work(state)


@rule(Phase.EXPLORING, unless=_cannot_disarm)
def remove_trap(table: Table[State], action: RemoveTrap) -> None:
    state = table.state
    done = succeeds(table, skill_odds(state.hero, Skill.FIND_TRAPS), purposes.REMOVING_THE_TRAP)
    table.emit(TrapWorkedOn(state.venture.here, done))
    rooms.spend_turns(table)


def _no_treasure(state: State, action: TakeTreasure) -> str | None:
    return None if state.venture.room.treasure else "You see no treasure here."


@rule(Phase.EXPLORING, unless=_no_treasure)
def take_treasure(table: Table[State], action: TakeTreasure) -> None:
    state = table.state
    room, goal = rooms.keyed_room(state), state.dungeon.goal
    assert room.treasure
    rooms.risk_trap(table)
    table.emit(TreasureTaken(room.key, room.treasure.finds))
    purse.win_treasure(table, room.treasure.gold, notes.TREASURE)
    for item in room.treasure.items:
        purse.gain_item(table, item, ITEMS[item].bundle)
    rooms.try_keys(table)
    if goal.aim is Aim.FIND and goal.prize in room.treasure.finds:
        rooms.achieve(table)


def _no_first_aid(state: State, action: GiveFirstAid) -> str | None:
    return None if first_aid(state) else "First aid mends only the wounds of a fight just ended."


@rule(*AT_LEISURE, unless=_no_first_aid)
def give_first_aid(table: Table[State], action: GiveFirstAid) -> None:
    amount = first_aid(table.state)
    table.emit(FirstAidGiven(amount, table.state.hero.hit_points + amount))
