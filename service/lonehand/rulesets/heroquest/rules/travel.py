"""Travel: many turns of walking in one action. It adds no rule, and only takes single actions."""

from collections.abc import Iterable
from typing import Any

from lonehand.engine import (
    N_,
    Action,
    Choice,
    Event,
    Objection,
    Square,
    Table,
    _,
    offer,
    once_per_state,
    public,
    rule,
    suggest,
)
from lonehand.rulesets.heroquest.actions import EndTurn, Move, OpenDoor, RollMovement, Travel
from lonehand.rulesets.heroquest.content.board import ROOMS
from lonehand.rulesets.heroquest.events import exploring as seen
from lonehand.rulesets.heroquest.events.fighting import FigureActivated
from lonehand.rulesets.heroquest.events.searching import TrapsPlaced
from lonehand.rulesets.heroquest.events.turns import DreadClockRolled, TurnBegan, ZargonTurnBegan
from lonehand.rulesets.heroquest.rules import exploring, movement, turns
from lonehand.rulesets.heroquest.rules.decisions import Decision, decider, decision
from lonehand.rulesets.heroquest.rules.figures import called, can_stand, live_monsters
from lonehand.rulesets.heroquest.rules.flow import play_on
from lonehand.rulesets.heroquest.rules.objections import not_on_board
from lonehand.rulesets.heroquest.rules.paths import OUT_OF_REACH, routes
from lonehand.rulesets.heroquest.rules.quests.teleports import teleports
from lonehand.rulesets.heroquest.rules.sight import in_sight
from lonehand.rulesets.heroquest.rules.travel_routes import (
    STAIRS,
    costs_until,
    journey_end,
    outward,
    with_doors_open,
)
from lonehand.rulesets.heroquest.state import Hero, State
from lonehand.rulesets.heroquest.state.pieces import Effect
from lonehand.rulesets.heroquest.state.quest_pieces import TileKind
from lonehand.rulesets.heroquest.words import place

MOST_ROUNDS = 10
MOST_EVENTS = 200
HAZARD_TOLL = 4
"""The detour that a square of ice or the like is worth."""

_SINGLE_ACTIONS: dict[type[Action], Any] = {
    RollMovement: movement.roll_movement,
    Move: movement.move,
    OpenDoor: exploring.open_door,
    EndTurn: turns.end_turn,
}


def obstacles(state: State) -> dict[Square, int]:
    """Known traps and monsters, each with a toll that is dearer than any way round."""
    squares = (
        piece.square for pieces in (state.traps, state.monsters.values()) for piece in pieces
    )
    return dict.fromkeys(squares, OUT_OF_REACH)


def faces_a_monster(state: State, hero: Hero) -> bool:
    """Whether a hero sees a monster that is not merely lurking."""
    awake = (m for m in live_monsters(state) if Effect.LURKING not in m.effects)
    return any(in_sight(state.terrain, hero.square, monster.square) for monster in awake)


class Journey:
    """Who is going, and how far every square on their way is from its end."""

    def __init__(self, state: State, action: Travel) -> None:
        self.state, self.obstacles = state, obstacles(state)
        end = journey_end(state.chart, state.monsters, action)
        self.end = [square for square in end if square not in self.obstacles] or end
        sent = [hero for hero in state.party if action.hero in ("", hero.key)]
        self.teleports = teleports(state) - set(self.end if action.column is not None else ())
        hazards = (tile.square for tile in state.tiles if tile.kind is TileKind.HAZARD)
        tolls = dict.fromkeys(hazards, HAZARD_TOLL) | self.obstacles
        walk = outward(with_doors_open(state.chart), self.end, tolls)
        self.costs = costs_until(walk, (hero.square for hero in sent))
        self.travellers = [hero for hero in sent if hero.square in self.costs]

    @property
    def over(self) -> bool:
        return not any(map(self._can_get_nearer, self.travellers))

    @property
    def awaits_a_turn(self) -> bool:
        """At a door or a square, the next decision is for whoever stands there, or the leader."""
        there = (hero for hero in self.travellers if hero.square in self.end)
        return len(self.end) == 1 and decider(self.state) is not next(there, self.travellers[0])

    @property
    def barred(self) -> bool:
        return any(self.costs[hero.square] >= OUT_OF_REACH for hero in self.travellers)

    def next_action(self) -> Action:
        """What the hero in turn does next."""
        hero, turn = decider(self.state), self.state.turn
        if hero not in self.travellers or not self._can_get_nearer(hero):
            return EndTurn()
        if door := self._door_onward(hero):
            return OpenDoor(door)
        if movement.moves_left(turn) is None:
            return RollMovement()
        square = self._nearest(hero, movement.destinations(self.state))
        return Move(square.x, square.y) if square else EndTurn()

    def _can_get_nearer(self, hero: Hero) -> bool:
        """By a step, through a door, or past the friends who are in the way."""
        steps, here = self.state.terrain, hero.square
        return bool(
            self._nearest(hero, steps[here])
            or self._door_onward(hero)
            or self._nearest(hero, routes(steps, here, len(self.state.party), self.obstacles))
        )

    def _door_onward(self, hero: Hero) -> str | None:
        here = hero.square
        for key, door in exploring.closed_doors(self.state).items():
            if here in door.sides and self._gains(hero, door.beyond(here)):
                return key
        return None

    def _nearest(self, hero: Hero, squares: Iterable[Square]) -> Square | None:
        """The best of some squares, if it is a gain. One square for all is left to the leader."""
        reserved = self.end if len(self.end) == 1 and hero is not self.travellers[0] else ()
        barred = self.teleports.union(reserved)
        better = (s for s in squares if self._gains(hero, s) and s not in barred)
        clear = sorted((s for s in better if s not in self.obstacles), key=self.costs.__getitem__)
        return next((square for square in clear if can_stand(self.state, hero, square)), None)

    def _gains(self, hero: Hero, square: Square) -> bool:
        return square in self.costs and self.costs[square] < self.costs[hero.square]


def _not_a_place(state: State, action: Travel) -> Objection | None:
    coordinates = (action.column is not None) + (action.row is not None)
    if coordinates != (0 if action.target else 2):
        message = _("Say where to travel with either a target, or both a column and a row.")
        return Objection("not-one-destination", message, field="action.target", invalid=True)
    if journey_end(state.chart, state.monsters, action):
        return None
    if action.column is not None and action.row is not None:
        square = place(Square(action.column, action.row))
        message = _("{square} is not open floor that the heroes have seen.", square=square)
        return Objection("not-seen-floor", message, "travel")
    if action.target == STAIRS:
        return Objection("no-way-out-seen", _("The heroes have seen no way out."), "travel")
    known = [STAIRS, *state.rooms, *state.monsters, *(door.key for door in state.chart.doors)]
    message = _("{key!r} is not a door, room or monster that can be reached.", key=action.target)
    message += suggest(action.target, known)
    return Objection("not-a-place-to-travel-to", message, field="action.target")


@once_per_state
def _cannot_travel(state: State, action: Travel) -> Objection | None:
    absent = not_on_board(state, action.hero, "action.hero") if action.hero else None
    if objection := absent or _not_a_place(state, action):
        return objection
    journey = Journey(state, action)
    if not journey.travellers:
        return Objection("no-known-way", _("No way that has been seen leads there."), "travel")
    if not journey.over:
        return None
    if journey.barred:
        return Objection("way-is-barred", _("A trap or a monster bars the way there."), "travel")
    return Objection("there-already", _("Nobody who is sent can get any nearer."), "travel")


def _destination(state: State, action: Travel) -> str:
    if action.target == STAIRS:
        return _("the stairs") if state.chart.stairs else _("the way out")
    if action.target in state.monsters:
        return called(state, action.target)
    if action.target in ROOMS:
        return _("room {room}", room=action.target)
    square = place(journey_end(state.chart, state.monsters, action)[0])
    return _("the door at {square}", square=square) if action.target else square


def _offer_travel(state: State, action: Travel) -> Choice:
    hero = action.hero or (state.turn.hero if len(state.party) == 1 else None)
    where = _destination(state, action)
    if hero is None:
        label = _("Send the party to {place}", place=where)
    elif hero == state.turn.hero:
        label = _("Send {hero} to {place}", hero=called(state, hero), place=where)
    else:
        name = called(state, hero)
        label = _("End the turn, and send {hero} to {place}", hero=name, place=where)
    return offer(action, label, N_("Travel"), subject=hero, target=action.target or None)


@rule(Decision.TURN, unless=_cannot_travel, offer=_offer_travel)
def travel(table: Table[State], action: Travel) -> None:
    """Those who are sent roll and move, turn after turn, and the others wait. A player who
    holds only some seats gets as far as another player's turn.

    Whatever would change the way is news, which ends the journey. So it is worked out only once.
    """
    state, journey = table.state, Journey(table.state, action)
    last_round, step = state.round + MOST_ROUNDS, journey.next_action()
    while True:
        done = len(table.facts)
        _SINGLE_ACTIONS[type(step)].resolve(table, step)
        play_on(table)
        table.show_rolls()
        if decision(state) is not Decision.TURN or any(map(_is_news, public(table.facts[done:]))):
            return
        if not table.may_play(state.seat_of(decider(state).key)) or (
            journey.over and not journey.awaits_a_turn
        ):
            return
        if state.round >= last_round or len(table.facts) >= MOST_EVENTS:
            return
        previous, step = step, journey.next_action()
        unbidden = isinstance(step, EndTurn) or (isinstance(previous, EndTurn) and not action.hero)
        if unbidden and faces_a_monster(state, decider(state)):
            return


def _is_news(event: Event) -> bool:
    """Everything is, but for walking, the turns passing, and tables that gave nothing."""
    match event:
        case seen.MovementRolled() | seen.HeroMoved() | seen.DoorOpened() | seen.AreaEntered():
            return False
        case TurnBegan() | ZargonTurnBegan() | DreadClockRolled():
            return False
        case seen.DoorsPlaced(()) | seen.MonstersPlaced(()) | TrapsPlaced(()):
            return False
        case FigureActivated():
            return bool(event.path)
    return True
