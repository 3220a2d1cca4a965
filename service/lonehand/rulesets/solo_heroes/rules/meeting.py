"""How an encounter begins: numbers, surprise, distance and reaction."""

from collections.abc import Iterable, Sequence

from lonehand.engine import D6, Stream, Table
from lonehand.rulesets.solo_heroes.content import Content
from lonehand.rulesets.solo_heroes.content.classes import Skill
from lonehand.rulesets.solo_heroes.content.conditions import Condition
from lonehand.rulesets.solo_heroes.content.dungeon import Band
from lonehand.rulesets.solo_heroes.content.monsters import MOST_FOES, Monster, Mood, Trait
from lonehand.rulesets.solo_heroes.content.notation import parse_dice
from lonehand.rulesets.solo_heroes.events.adventure import StatBlockRead
from lonehand.rulesets.solo_heroes.events.meeting import Arrivals, EncounterBegan
from lonehand.rulesets.solo_heroes.rules import streams
from lonehand.rulesets.solo_heroes.rules.damage import roll_total
from lonehand.rulesets.solo_heroes.rules.harm import succeeds
from lonehand.rulesets.solo_heroes.rules.sheet import Odds, has_light, move, skill_odds
from lonehand.rulesets.solo_heroes.rules.tables import ability_band
from lonehand.rulesets.solo_heroes.state import Hero, State, Surprise, Threat
from lonehand.rulesets.solo_heroes.words import names, notes, purposes


def arrivals_of(content: Content, key: str, monster: Monster, count: int) -> Arrivals:
    custom = None if content.monsters.get(key) is monster else monster
    return Arrivals(key, names.kind(content, key, monster), count, monster.full_hit_dice, custom)


def _kind(content: Content, arrivals: Arrivals) -> Monster:
    return arrivals.custom or content.monsters[arrivals.monster]


def roll_number(table: Table[State], number: str, stream: Stream) -> int:
    return max(1, roll_total(table, parse_dice(number), purposes.NUMBER, stream))


def roll_bands(table: Table[State], bands: Iterable[Band], stream: Stream) -> list[Arrivals]:
    """A dungeon's monsters, as many as a fight can hold."""
    groups, room = [], MOST_FOES
    for band in bands:
        monster = (
            table.state.dungeon.monsters.get(band.monster)
            or table.state.content.monsters[band.monster]
        )
        if count := min(room, roll_number(table, band.number or monster.number, stream)):
            groups.append(arrivals_of(table.state.content, band.monster, monster, count))
            room -= count
            if reading := table.state.dungeon.readings.get(band.monster):
                table.emit(StatBlockRead(monster.name, reading.echo, reading.doubts))
    return groups


def reaction_bonus(content: Content, hero: Hero) -> int:
    """Lower is friendlier."""
    tainted = Condition.LYCANTHROPY in hero.conditions
    return ability_band(content, hero.abilities.charisma).reaction + 2 * tainted


def begin_encounter(
    table: Table[State],
    arrivals: Sequence[Arrivals],
    stream: Stream = streams.MEETING,
    *,
    mood: Mood | None = None,
    surprise: Surprise | None = None,
    in_melee: bool | None = None,
    wandering: bool = False,
    forewarned: bool = False,
    announced: bool = False,
) -> None:
    """Roll whatever is not given. `forewarned` is the hero; `announced` warns the monsters."""
    monsters = [_kind(table.state.content, group) for group in arrivals]
    if surprise is None:
        caught = not forewarned and _hero_surprised(table, monsters, stream)
        catches = not announced and _foes_surprised(table, stream)
        surprise = Surprise.NOBODY
        if caught != catches:
            surprise = Surprise.HERO if caught else Surprise.FOES
    if in_melee is None:
        close = surprise is not Surprise.NOBODY
        in_melee = (
            close
            or 10 * table.roll(D6, purposes.DISTANCE, stream, 2)
            <= table.state.content.rules.melee_feet
        )
    mood = mood or _reaction(table, monsters, stream)
    if surprise is Surprise.HERO and mood is not Mood.HOSTILE:
        surprise = Surprise.NOBODY  # Monsters that do not attack let the moment pass.
    threat = table.state.venture.threat or _threat(table.state, arrivals)
    table.emit(EncounterBegan(tuple(arrivals), mood, surprise, in_melee, wandering, threat))


def _hero_surprised(table: Table[State], monsters: list[Monster], stream: Stream) -> bool:
    if Condition.DETECTING_EVIL in table.state.hero.conditions:
        return False
    return succeeds(table, Odds(min(m.surprise for m in monsters)), purposes.YOUR_SURPRISE, stream)


def _foes_surprised(table: Table[State], stream: Stream) -> bool:
    state, hero = table.state, table.state.hero
    if Condition.INVISIBLE in hero.conditions:
        return True
    if succeeds(
        table,
        skill_odds(state.content, hero, Skill.MOVE_SILENTLY),
        purposes.MOVING_SILENTLY,
        stream,
    ):
        return True
    odds = Odds(2 - has_light(state) + 2 * (Condition.SILENCED in hero.conditions))
    return succeeds(table, odds, purposes.THEIR_SURPRISE, stream)


def _reaction(table: Table[State], monsters: list[Monster], stream: Stream) -> Mood:
    if any(Trait.MINDLESS in m.traits or Trait.UNDEAD in m.traits for m in monsters):
        return Mood.HOSTILE
    bonus = reaction_bonus(table.state.content, table.state.hero)
    total = table.roll(D6, purposes.REACTION, stream, 2) + bonus
    moods = table.state.content.tables.reactions.items()
    mood = next((mood for mood, most in moods if total <= most), Mood.HOSTILE)
    if mood is Mood.UNFRIENDLY and succeeds(table, Odds(3), purposes.TEMPER, stream):
        return Mood.HOSTILE
    return mood


def _threat(state: State, arrivals: Sequence[Arrivals]) -> Threat:
    monsters = [_kind(state.content, group) for group in arrivals]
    if move(state.content, state.hero) > max(monster.move for monster in monsters):
        retreats = [notes.OUTRUN]
    elif any(Trait.RELENTLESS in monster.traits for monster in monsters):
        retreats = [notes.DEFY_DEATH]
    else:
        retreats = [notes.RUN_AND_HOPE]
    if all(Trait.CLEVER in monster.traits for monster in monsters):
        retreats += [notes.TALK, notes.DROP_GOLD]
    elif all(Trait.BEAST in monster.traits for monster in monsters):
        retreats.append(notes.DROP_FOOD)
    groups = (notes.group(g.monster, g.name, g.count, g.hit_dice) for g in arrivals)
    return Threat(notes.all_of(*groups), tuple(retreats))


def roam(table: Table[State], since: int, *, noise: bool = False) -> None:
    """Check for wandering monsters: once for each even turn gone by, and on 3 in 6 for noise."""
    state, conditions = table.state, table.state.hero.conditions
    if not state.underground or state.encounter or Condition.PORTAL_HELD in conditions:
        return
    checks = [Odds(state.content.rules.wanderers_on)] * (state.turn // 2 - since // 2)
    if noise and Condition.SILENCED not in conditions:
        checks.append(Odds(3))
    level = state.venture.room.level
    bands = next((row.bands for row in state.dungeon.wanderers if row.level == level), ())
    if bands and any(
        succeeds(table, odds, purposes.WANDERERS, streams.WANDERERS) for odds in checks
    ):
        band = table.pick(bands, streams.WANDERERS)
        begin_encounter(table, roll_bands(table, [band], streams.MEETING), wandering=True)
