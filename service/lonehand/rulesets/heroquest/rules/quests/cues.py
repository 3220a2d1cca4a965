"""Which of a quest's triggers are due. Most cues are simply read from the state."""

from collections.abc import Collection, Iterable, Iterator
from functools import cache

from msgspec import msgpack

from lonehand.engine import Square, Table, cached
from lonehand.rulesets.heroquest.content import Content
from lonehand.rulesets.heroquest.content.board import AREAS_AT, ROOM_AT
from lonehand.rulesets.heroquest.events.hidden import TriggerTripped
from lonehand.rulesets.heroquest.events.searching import FOR_SECRET_DOORS, FOR_TRAPS
from lonehand.rulesets.heroquest.formats.quests import Layout, Quest
from lonehand.rulesets.heroquest.formats.quests.model import Presence, QuestMonster
from lonehand.rulesets.heroquest.formats.quests.triggers import Cue, Trigger
from lonehand.rulesets.heroquest.state import Hero, State
from lonehand.rulesets.heroquest.state.pieces import Effect, Monster

_SEARCHES = {
    Cue.SEARCHED_FOR_TRAPS: FOR_TRAPS,
    Cue.SEARCHED_FOR_SECRET_DOORS: FOR_SECRET_DOORS,
}


@cached(64)
def _unfold(content: Content, encoded: bytes) -> Layout:
    return Layout(content, msgpack.decode(encoded, type=Quest))


def layout_of(state: State) -> Layout:
    return _unfold(state.content, state.secrets.quest)


def fired(state: State) -> list[Trigger]:
    triggers = layout_of(state).triggers
    return [triggers[number] for number in state.secrets.fired]


def armed(state: State, *cues: Cue) -> Iterator[tuple[int, Trigger]]:
    """The triggers that wait for nothing but their cue, of some kinds or of any."""
    done = {trigger.name for trigger in fired(state)}
    for number, trigger in enumerate(layout_of(state).triggers):
        wanted = not cues or trigger.when in cues
        if wanted and number not in state.secrets.spent and done.issuperset(trigger.after):
            yield number, trigger


def trip(table: Table[State], hero: Hero, squares: Collection[Square], *cues: Cue) -> None:
    """Note a cue that leaves no trace in the state."""
    for number, trigger in list(armed(table.state, *cues)):
        again = hero.key in table.state.secrets.tripped.get(number, ())
        if not again and any(map(trigger.covers, squares)):
            table.emit(TriggerTripped(number, hero.key))


def due(state: State) -> Iterator[tuple[int, Trigger]]:
    foes = cache(lambda: labels_left(state))
    for number, trigger in armed(state):
        beaten = trigger.when is Cue.DEFEATED and trigger.target not in foes()
        if beaten or _has_its_cue(state, trigger, state.secrets.tripped.get(number, ())):
            yield number, trigger


def _has_its_cue(state: State, trigger: Trigger, tripped: Collection[str]) -> bool:
    squares = trigger.at.squares if trigger.at else ()
    match trigger.when:
        case Cue.SEEN:
            return any(map(state.chart.shows, squares))
        case Cue.ENTERED:
            return any(area in state.entered for square in squares for area in AREAS_AT[square])
        case Cue.SEARCHED_FOR_TREASURE:
            return looted(state, squares)
        case Cue.SEARCHED_FOR_TRAPS | Cue.SEARCHED_FOR_SECRET_DOORS:
            return searched(state, squares, _SEARCHES[trigger.when])
        case Cue.SEARCHED:
            return looted(state, squares) or searched(state, squares, FOR_TRAPS | FOR_SECRET_DOORS)
        case Cue.PASSED:
            clear = not any(trigger.covers(figure.square) for figure in state.figures)
            return clear and all(hero.key in tripped for hero in state.party)
        case Cue.OPENED:
            return bool(trigger.door and trigger.door.wall in state.terrain.doorways)
        case Cue.ROUND:
            return state.round >= (trigger.round or 0)
    return bool(tripped)


def searched(state: State, squares: Iterable[Square], sought: int) -> bool:
    return any(int(state.searched[square.y][square.x]) & sought for square in squares)


def looted(state: State, squares: Iterable[Square]) -> bool:
    """Whether the room of any of some squares has been searched for treasure."""
    places = {place for hero in state.heroes.values() for place in hero.looted}
    return any(ROOM_AT.get(square) in places for square in squares)


def is_woken(state: State, written: QuestMonster) -> bool:
    return written.starts is Presence.AWAKE or not written.labels.isdisjoint(state.secrets.woken)


def labels_left(state: State) -> set[str | None]:
    """The names and groups of the monsters that are yet to be defeated, and None if any of them
    is awake. So this holds the target of each DEFEAT goal or trigger that is still to be met."""
    left: set[str | None] = set()
    for monster in (*state.monsters.values(), *state.secrets.escaped):
        left |= labels_of(state, monster)
        left |= set() if Effect.DORMANT in monster.effects else {None}
    for written in layout_of(state).quest.monsters:
        awake = is_woken(state, written)
        if not state.chart.shows(written.square) or (
            written.starts is Presence.ABSENT and not awake
        ):
            left |= written.labels | ({None} if awake else set())
    return left


def labels_of(state: State, monster: Monster) -> set[str]:
    labels = monster.name, state.secrets.groups.get(monster.key)
    return {label for label in labels if isinstance(label, str)}
