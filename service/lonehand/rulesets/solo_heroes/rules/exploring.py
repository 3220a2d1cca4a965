"""What the hero does between encounters: moving, doors, searching, treasure and first aid."""

from lonehand.engine import N_, Choice, Objection, Table, _, offer, rule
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
from lonehand.rulesets.solo_heroes.content import Content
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
from lonehand.rulesets.solo_heroes.rules.decisions import AT_LEISURE, Decision, decision
from lonehand.rulesets.solo_heroes.rules.harm import succeeds
from lonehand.rulesets.solo_heroes.rules.safety import come_home
from lonehand.rulesets.solo_heroes.rules.sheet import Odds, can_see, first_aid, skill_odds, strength
from lonehand.rulesets.solo_heroes.rules.tables import probability
from lonehand.rulesets.solo_heroes.state import Hero, Progress, State
from lonehand.rulesets.solo_heroes.words import PHRASES, notes, purposes, terms

_SHUT = {
    Way.STUCK: ("door-is-stuck", N_("The door is stuck.")),
    Way.LOCKED: ("door-is-locked", N_("The door is locked.")),
    Way.SEALED: ("door-is-sealed", N_("The door is sealed.")),
}


def _no_exit(key: str) -> Objection:
    return Objection("no-such-exit", _("This room has no exit with the key {key!r}.", key=key))


def _cannot_go(state: State, action: Go) -> Objection | None:
    if not (exit := state.venture.exit_here(action.door)):
        return _no_exit(action.door)
    if exit.obstacle:
        return Objection(
            "obstacle-in-the-way",
            _(
                "First you must get past {obstacle}.",
                obstacle=PHRASES.say(state.content, exit.obstacle.name),
            ),
        )
    if exit.way in _SHUT:
        key, message = _SHUT[exit.way]
        return Objection(key, _(message))
    return None


def _offer_go(state: State, action: Go) -> Choice:
    venture, exit = state.venture, rooms.exit_name(state, action.door)
    if beyond := venture.exits[action.door].beyond(venture.here):
        room = PHRASES.say(state.content, venture.rooms[beyond].name)
        label = _("Take {exit}, to {room}", exit=exit, room=room)
    elif sign := venture.exits[action.door].sign:
        label = _("Take {exit}, towards {omen}", exit=exit, omen=_(terms.OMENS[sign.omen]))
    else:
        label = _("Take {exit}", exit=exit)
    return offer(action, label, N_("Move"), target=action.door)


@rule(Decision.EXPLORING, unless=_cannot_go, offer=_offer_go)
def go(table: Table[State], action: Go) -> None:
    """An exit can be taken once nothing bars it."""
    rooms.walk(table, table.state.venture.exits[action.door])


def _journey(table: Table[State], room: str) -> bool:
    """Walk towards a known room. Gives whether the hero got there with nothing in the way."""
    state = table.state
    for exit in state.venture.routes()[room]:
        hit_points = state.hero.hit_points
        rooms.walk(table, exit)
        if decision(state) is not Decision.EXPLORING or state.hero.hit_points < hit_points:
            return False
    return True


def _cannot_travel(state: State, action: Travel) -> Objection | None:
    if action.room == state.venture.here:
        return Objection("already-there", _("You are there already."))
    if action.room in rooms.known_routes(state):
        return None
    return Objection("no-known-route", _("You know no way to {room!r}.", room=action.room))


def _offer_travel(state: State, action: Travel) -> Choice:
    room = PHRASES.say(state.content, state.venture.rooms[action.room].name)
    return offer(action, _("Travel to {room}", room=room), N_("Move"), target=action.room)


@rule(Decision.EXPLORING, unless=_cannot_travel, offer=_offer_travel)
def travel(table: Table[State], action: Travel) -> None:
    """The hero walks to a known room by the shortest way, until something happens."""
    _journey(table, action.room)


def _offer_go_home(state: State, action: GoHome) -> Choice:
    achieved = state.venture.progress is Progress.ACHIEVED
    return offer(
        action, _("Go home with your goal") if achieved else _("Go back to town"), N_("Move")
    )


@rule(Decision.EXPLORING, offer=_offer_go_home)
def go_home(table: Table[State], action: GoHome) -> None:
    """The way to town is through the entrance."""
    if _journey(table, table.state.venture.entrance):
        come_home(table)


def forcing_odds(content: Content, hero: Hero, way: Way) -> Odds:
    faces = 2 + strength(content, hero) + ("crowbar" in hero.items) - (way is Way.LOCKED)
    return Odds(min(5, max(1, faces)))


def _offer_at_door(
    state: State, action: ForceDoor | PickLock | Listen, label: str, odds: Odds
) -> Choice:
    label = _(label, exit=rooms.exit_name(state, action.door))
    return offer(action, label, N_("Doors"), target=action.door, chance=probability(odds.chance))


def _cannot_force_door(state: State, action: ForceDoor) -> Objection | None:
    if not (exit := state.venture.exit_here(action.door)):
        return _no_exit(action.door)
    if exit.way in (Way.STUCK, Way.LOCKED):
        return None
    return Objection("nothing-to-force", _("It is not a stuck or locked door."))


def _offer_force_door(state: State, action: ForceDoor) -> Choice:
    odds = forcing_odds(state.content, state.hero, state.venture.exits[action.door].way)
    return _offer_at_door(state, action, N_("Force {exit}"), odds)


@rule(Decision.EXPLORING, unless=_cannot_force_door, offer=_offer_force_door)
def force_door(table: Table[State], action: ForceDoor) -> None:
    """A failure takes a turn, and warns whatever is beyond."""
    state = table.state
    if succeeds(
        table,
        forcing_odds(state.content, state.hero, state.venture.exits[action.door].way),
        purposes.FORCING,
    ):
        table.emit(DoorUnfastened(action.door, notes.SHOULDER))
    else:
        table.emit(DoorHeld(action.door, Condition.SILENCED not in state.hero.conditions))
        rooms.spend_turns(table)


def _no_thiefs_work(state: State) -> Objection | None:
    if state.hero.hero_class is not HeroClass.THIEF or "thieves-tools" not in state.hero.items:
        return Objection("needs-thieves-tools", _("That takes a thief with thieves' tools."))
    return None if can_see(state) else Objection("too-dark-to-work", _("You cannot see to work."))


def _cannot_pick_lock(state: State, action: PickLock) -> Objection | None:
    if not (exit := state.venture.exit_here(action.door)):
        return _no_exit(action.door)
    if exit.way is not Way.LOCKED:
        return Objection("no-lock", _("It has no lock to pick."))
    if exit.lock_tried:
        return Objection("lock-tried", _("That lock has beaten you already."))
    return _no_thiefs_work(state)


def _offer_pick_lock(state: State, action: PickLock) -> Choice:
    odds = skill_odds(state.content, state.hero, Skill.PICK_LOCKS)
    return _offer_at_door(state, action, N_("Pick {exit}"), odds)


@rule(Decision.EXPLORING, unless=_cannot_pick_lock, offer=_offer_pick_lock)
def pick_lock(table: Table[State], action: PickLock) -> None:
    """A thief has one try at each lock, which takes a turn."""
    picked = succeeds(
        table,
        skill_odds(table.state.content, table.state.hero, Skill.PICK_LOCKS),
        purposes.PICKING_THE_LOCK,
    )
    table.emit(DoorUnfastened(action.door, notes.PICKS) if picked else LockHeld(action.door))
    rooms.spend_turns(table)


def _cannot_listen(state: State, action: Listen) -> Objection | None:
    if not (exit := state.venture.exit_here(action.door)):
        return _no_exit(action.door)
    if exit.leads_to or exit.listened:
        return Objection("nothing-to-hear", _("There is nothing more to learn by listening there."))
    if Condition.SILENCED in state.hero.conditions:
        return Objection("cannot-hear-in-silence", _("You are in silence."))
    return None


def _offer_listen(state: State, action: Listen) -> Choice:
    odds = skill_odds(state.content, state.hero, Skill.HEAR)
    return _offer_at_door(state, action, N_("Listen at {exit}"), odds)


@rule(Decision.EXPLORING, unless=_cannot_listen, offer=_offer_listen)
def listen(table: Table[State], action: Listen) -> None:
    """The hero listens once at an exit. The undead make no sound."""
    state = table.state
    beyond = rooms.monsters_in(state, rooms.far_side(state, state.venture.exits[action.door]))
    kinds = [state.dungeon.monsters.get(key) or state.content.monsters[key] for key in beyond]
    sharp = succeeds(
        table, skill_odds(state.content, state.hero, Skill.HEAR), purposes.LISTENING, streams.SEARCH
    )
    table.emit(Listened(action.door, sharp and any(Trait.UNDEAD not in k.traits for k in kinds)))


def searching_odds(hero: Hero) -> Odds:
    """Of finding a secret door or hidden treasure, where there is one."""
    return Odds(1 + (hero.hero_class is HeroClass.ELF))


def _cannot_search_room(state: State, action: SearchRoom) -> Objection | None:
    if can_see(state):
        return None
    return Objection("too-dark-to-search", _("You cannot see to search."))


def _offer_search_room(state: State, action: SearchRoom) -> Choice:
    chance = probability(searching_odds(state.hero).chance)
    return offer(action, _("Search the room"), N_("Room"), target=state.venture.here, chance=chance)


@rule(Decision.EXPLORING, unless=_cannot_search_room, offer=_offer_search_room)
def search_room(table: Table[State], action: SearchRoom) -> None:
    """A turn's search has one roll for traps, and one for all else that is hidden."""
    state, room = table.state, table.state.venture.room
    stream = streams.SEARCH.at(room.key)
    table.emit(RoomSearched(room.key, room.searches + 1))
    if succeeds(
        table,
        skill_odds(state.content, state.hero, Skill.FIND_TRAPS),
        purposes.FINDING_TRAPS,
        stream,
    ):
        rooms.spot_trap(table)
    if succeeds(table, searching_odds(state.hero), purposes.SEARCHING, stream):
        rooms.show_treasure(table)
        rooms.reveal_secret_doors(table)
    rooms.spend_turns(table)


def _cannot_remove_trap(state: State, action: RemoveTrap) -> Objection | None:
    room = state.venture.room
    if not room.trap_armed:
        return Objection("no-armed-trap", _("You know of no armed trap here."))
    if room.disarm_tried:
        return Objection("trap-tried", _("That trap has beaten you already."))
    return _no_thiefs_work(state)


def _offer_remove_trap(state: State, action: RemoveTrap) -> Choice:
    room = state.venture.room
    label = _("Disarm {trap}", trap=PHRASES.say(state.content, room.trap or ""))
    chance = probability(skill_odds(state.content, state.hero, Skill.FIND_TRAPS).chance)
    return offer(action, label, N_("Room"), target=room.key, chance=chance)


@rule(Decision.EXPLORING, unless=_cannot_remove_trap, offer=_offer_remove_trap)
def remove_trap(table: Table[State], action: RemoveTrap) -> None:
    """A thief has one try at each trap, which takes a turn."""
    state = table.state
    done = succeeds(
        table, skill_odds(state.content, state.hero, Skill.FIND_TRAPS), purposes.REMOVING_THE_TRAP
    )
    table.emit(TrapWorkedOn(state.venture.here, done))
    rooms.spend_turns(table)


def _cannot_take_treasure(state: State, action: TakeTreasure) -> Objection | None:
    if state.venture.room.treasure:
        return None
    return Objection("no-treasure", _("You see no treasure here."))


def _offer_take_treasure(state: State, action: TakeTreasure) -> Choice:
    room = state.venture.room
    label = _("Take {treasure}", treasure=PHRASES.say(state.content, room.treasure or ""))
    return offer(action, label, N_("Room"), target=room.key)


@rule(Decision.EXPLORING, unless=_cannot_take_treasure, offer=_offer_take_treasure)
def take_treasure(table: Table[State], action: TakeTreasure) -> None:
    """Taking a room's treasure risks its trap."""
    state = table.state
    room, goal = rooms.keyed_room(state), state.dungeon.goal
    assert room.treasure
    rooms.risk_trap(table)
    table.emit(TreasureTaken(room.key, room.treasure.finds))
    purse.win_treasure(table, room.treasure.gold, notes.TREASURE)
    for item in room.treasure.items:
        purse.gain_item(table, item, state.content.item_list[item].bundle)
    rooms.try_keys(table)
    if goal.aim is Aim.FIND and goal.prize in room.treasure.finds:
        rooms.achieve(table)


def _cannot_give_first_aid(state: State, action: GiveFirstAid) -> Objection | None:
    if first_aid(state):
        return None
    return Objection("no-first-aid", _("First aid mends only the wounds of a fight just ended."))


def _offer_give_first_aid(state: State, action: GiveFirstAid) -> Choice:
    return offer(action, _("Give first aid (+{amount})", amount=first_aid(state)), N_("Recover"))


@rule(*AT_LEISURE, unless=_cannot_give_first_aid, offer=_offer_give_first_aid)
def give_first_aid(table: Table[State], action: GiveFirstAid) -> None:
    """Just after a fight, the hero regains a few of the hit points lost in it."""
    amount = first_aid(table.state)
    table.emit(FirstAidGiven(amount, table.state.hero.hit_points + amount))
