"""Placing a written quest's monsters, and waking those that wait."""

from collections.abc import Collection, Iterable

from msgspec.structs import replace

from lonehand.engine import Square, Table
from lonehand.rulesets.heroquest.content.board import SQUARES, distance, share_area
from lonehand.rulesets.heroquest.events.exploring import MonstersPlaced
from lonehand.rulesets.heroquest.events.hidden import MonsterGrouped, SleepersWoken, SpellsDealt
from lonehand.rulesets.heroquest.events.quests import MonstersRoused, WardNoticed
from lonehand.rulesets.heroquest.events.spells import EffectBegan, EffectEnded
from lonehand.rulesets.heroquest.formats.quests.model import Presence, QuestMonster
from lonehand.rulesets.heroquest.rules.figures import (
    as_villain,
    closest_first,
    new_monster,
    taken_keys,
    vacant,
)
from lonehand.rulesets.heroquest.rules.quests.cues import is_woken, labels_of, layout_of
from lonehand.rulesets.heroquest.state import State
from lonehand.rulesets.heroquest.state.pieces import Effect, Monster


def nearest(square: Square, free: Iterable[Square]) -> Square | None:
    return min(free, key=lambda s: (not share_area(s, square), distance(s, square)), default=None)


def place_written(table: Table[State], written: list[QuestMonster]) -> None:
    """Each takes its own square, or the nearest free one, for as long as there are squares."""
    state, placed = table.state, list[tuple[QuestMonster, Monster]]()
    for each in written:
        square: Square | None = each.square
        if each.square in state.occupied or not state.terrain.is_floor(each.square):
            claimed = {other.square for other in written} | {m.square for _each, m in placed}
            square = nearest(each.square, (s for s in vacant(state, SQUARES) if s not in claimed))
        if square:
            taken = taken_keys(state) | {other.key for _each, other in placed}
            monster = as_villain(new_monster(state, each.kind, square, len(placed)), each, taken)
            effects = () if is_woken(state, each) else (Effect.DORMANT,)
            placed.append((each, replace(monster, effects=effects)))
    if placed:
        table.emit(MonstersPlaced(tuple(monster for _each, monster in placed)))
    for each, monster in placed:
        if each.spells:
            refuge = each.escapes_to.square if each.escapes_to else None
            table.emit(SpellsDealt(monster.key, each.spells, refuge))
        if each.group:
            table.emit(MonsterGrouped(monster.key, each.group))
        if each.harmed_by or each.immune_to:
            table.emit(WardNoticed(monster.key, each.harmed_by, each.immune_to))


def return_escaped(table: Table[State]) -> None:
    state = table.state
    for monster in state.secrets.escaped:
        if state.chart.shows(monster.square) and (
            square := nearest(monster.square, vacant(state, SQUARES))
        ):
            table.emit(MonstersPlaced((replace(monster, square=square),)))


def wake(table: Table[State], labels: Collection[str], *, at_once: bool) -> None:
    state = table.state
    if not (labels := [label for label in labels if label not in state.secrets.woken]):
        return
    absent = (m for m in layout_of(state).quest.monsters if m.starts is Presence.ABSENT)
    waiting = [m for m in absent if state.chart.shows(m.square) and not is_woken(state, m)]
    table.emit(SleepersWoken(tuple(labels)))
    place_written(table, [written for written in waiting if is_woken(state, written)])
    stir(table)
    woken = [m for m in state.monsters.values() if not labels_of(state, m).isdisjoint(labels)]
    if at_once and woken:
        table.emit(MonstersRoused(closest_first(state, woken)))


def stir(table: Table[State]) -> None:
    """Bring to life the statues on the board that have been woken."""
    state = table.state
    for monster in [m for m in state.monsters.values() if Effect.DORMANT in m.effects]:
        if not labels_of(state, monster).isdisjoint(state.secrets.woken):
            table.emit(EffectEnded(monster.key, Effect.DORMANT))
            table.emit(EffectBegan(monster.key, Effect.STIRRING))
