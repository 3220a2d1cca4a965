"""What a trigger does when it fires."""

from lonehand.engine import D6, Square, Table
from lonehand.rulesets.heroquest import words
from lonehand.rulesets.heroquest.content.board import NEIGHBOURS, ROOM_AT, SQUARES
from lonehand.rulesets.heroquest.events.belongings import TreasureGained
from lonehand.rulesets.heroquest.events.exploring import DoorsPlaced
from lonehand.rulesets.heroquest.events.hidden import LockTurned, RubbleHidden, TriggerFired
from lonehand.rulesets.heroquest.events.passages import (
    DoorSwung,
    DoorUnlocked,
    FigureCarried,
    FurnitureRemoved,
    RubbleFell,
)
from lonehand.rulesets.heroquest.events.searching import FOR_SECRET_DOORS
from lonehand.rulesets.heroquest.events.turns import HeroLeft, NoteRead, ObjectiveMet, TurnLost
from lonehand.rulesets.heroquest.formats.quests.basics import Doorway
from lonehand.rulesets.heroquest.formats.quests.model import QuestDoorKind
from lonehand.rulesets.heroquest.formats.quests.triggers import Gift, Trigger
from lonehand.rulesets.heroquest.rules.dungeons import dungeon_of
from lonehand.rulesets.heroquest.rules.exploring import look_around, reveal
from lonehand.rulesets.heroquest.rules.figures import vacant_near
from lonehand.rulesets.heroquest.rules.quests.cues import layout_of, searched
from lonehand.rulesets.heroquest.rules.quests.monsters import wake
from lonehand.rulesets.heroquest.rules.quests.teleports import carry
from lonehand.rulesets.heroquest.rules.streams import UNWARY_DICE
from lonehand.rulesets.heroquest.rules.wounds import wound
from lonehand.rulesets.heroquest.state import Hero, State
from lonehand.rulesets.heroquest.state.pieces import Door


def the_hero(state: State, *suspects: str) -> Hero:
    """Whom something happens to: the first of these who is on the board, or else of the party."""
    on_board = {hero.key: hero for hero in state.party}
    keys = (key for key in (*suspects, state.turn.hero, *on_board) if key in on_board)
    return next((on_board[key] for key in keys), None) or state.survivors[0]


def fire(table: Table[State], number: int, trigger: Trigger) -> None:
    state = table.state
    hero = the_hero(state, *reversed(state.secrets.tripped.get(number, ())))
    dice, least = UNWARY_DICE.by(state.seat_of(hero.key)), _least_roll(state, hero, trigger)
    worked = not least or table.roll(D6, words.LUCK, dice) >= least
    table.emit(TriggerFired(number, trigger.repeats, worked))
    if not worked:
        table.show_rolls()
        return
    if trigger.text or trigger.spoiler:
        table.emit(NoteRead(trigger.text, trigger.spoiler, trigger.by_hand))
    if trigger.give:
        _give(table, hero, trigger.give, to_each=trigger.everyone)
    _change_the_map(table, trigger)
    _befall(table, hero, trigger)
    if trigger.meet_goal and not state.objective.met:
        table.emit(ObjectiveMet())
    for each in state.party if trigger.finish else ():
        if each.body:  # The dying must first heal or die.
            table.emit(HeroLeft(each.key))


def _least_roll(state: State, hero: Hero, trigger: Trigger) -> int | None:
    guard = trigger.protection
    if guard and guard.item in hero.items and hero.key in state.content.items[guard.item].users:
        return guard.on_roll
    return trigger.on_roll


def _give(table: Table[State], hero: Hero, gift: Gift, *, to_each: bool) -> None:
    """A prisoner's finds go to a hero. Coins that will not divide go to the first heroes."""
    living = table.state.survivors
    finder = hero if hero in living else living[0]
    for place, each in enumerate(living):
        whole = to_each or each is finder
        gold = (gift.gold + len(living) - 1 - place) // len(living) if gift.shared else gift.gold
        if whole or (gift.shared and gold):
            items, name = (gift.items, gift.name or "") if whole else ((), "")
            table.emit(TreasureGained(each.key, items, gold, each.gold + gold, name))


def _change_the_map(table: Table[State], trigger: Trigger) -> None:
    for piece in table.state.chart.furniture:
        if any(spot.square in piece.squares for spot in trigger.remove):
            table.emit(FurnitureRemoved(piece))
    for doorway in trigger.doorways:
        _unlock(table, Door.between(*doorway.wall))
    # No search is made twice, so one that a lock defeated counts now.
    sought = (d for d in trigger.unlock if searched(table.state, d.wall, FOR_SECRET_DOORS))
    for doorway in (*sought, *trigger.reveal, *trigger.open):
        _place(table, doorway)
    if trigger.alarm:
        _raise_the_alarm(table)
    for doorway in trigger.open:
        _swing(table, Door.between(*doorway.wall))
    for spot in trigger.block:
        _block(table, spot.square)
    if trigger.open or trigger.alarm:
        look_around(table)


def _unlock(table: Table[State], door: Door) -> None:
    """The heroes hear of it only if they know of the lock."""
    if door.key not in table.state.secrets.unlocked:
        table.emit(LockTurned(door.key))
    if door.key in table.state.chart.locked:
        table.emit(DoorUnlocked(door.key, *door.sides))


def _place(table: Table[State], doorway: Doorway) -> None:
    state = table.state
    if all(door.sides != doorway.wall for door in state.chart.doors):
        secret = any(door.wall == doorway.wall for door in layout_of(state).quest.secret_doors)
        table.emit(DoorsPlaced((Door.between(*doorway.wall, secret=secret),)))


def _swing(table: Table[State], door: Door) -> None:
    if door.sides not in table.state.terrain.doorways:
        table.emit(DoorSwung(door.key, *door.sides))
        reveal(table, door.sides)


def _raise_the_alarm(table: Table[State]) -> None:
    layout = layout_of(table.state)
    corridor = layout.reachable.difference(ROOM_AT)
    ends = {end for square in corridor for end in NEIGHBOURS[square] if end not in ROOM_AT}
    reveal(table, [square for square in SQUARES if square in layout.reachable or square in ends])
    for door in table.state.chart.doors:
        if not door.secret and layout.door_kinds.get(door.sides) is QuestDoorKind.PLAIN:
            _swing(table, door)


def _block(table: Table[State], square: Square) -> None:
    """The roof holds if those under it have nowhere to go."""
    state = table.state
    under = [figure for figure in state.figures if figure.square == square]
    if not state.chart.shows(square):
        if square not in state.secrets.rubble:
            table.emit(RubbleHidden(square))
    elif state.terrain.is_floor(square) and len(under) <= len(room := _aside(state, square)):
        table.emit(RubbleFell((square,)))
        for figure, refuge in zip(under, room, strict=False):
            table.emit(FigureCarried(figure.key, refuge))
        look_around(table)


def _aside(state: State, square: Square) -> list[Square]:
    return [each for each in vacant_near(state, square) if each != square]


def _befall(table: Table[State], hero: Hero, trigger: Trigger) -> None:
    state = table.state
    for each in state.party if trigger.everyone else [hero]:
        if trigger.move_to:
            carry(table, each, trigger.move_to.square)
        wound(table, each.key, trigger.harm)
    nobody_dying = not state.pending
    wake(table, trigger.wake, at_once=trigger.at_once and nobody_dying)
    if trigger.wander and nobody_dying:
        dungeon_of(state).answer_search(table, hero)
    if trigger.end_turn and state.turn.hero == hero.key and not state.turn.over:
        table.emit(TurnLost(hero.key))
