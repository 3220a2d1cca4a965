"""Where figures can stand, what they see, and putting monsters on the board."""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Container, Iterable, Iterator

from msgspec.structs import replace

from lonehand.engine import Square, Table
from lonehand.rulesets.heroquest import words
from lonehand.rulesets.heroquest.content import Content
from lonehand.rulesets.heroquest.content.board import ROOM_AT, distance
from lonehand.rulesets.heroquest.content.cards import Stats
from lonehand.rulesets.heroquest.events.exploring import MonstersPlaced
from lonehand.rulesets.heroquest.events.hidden import SpellsDealt
from lonehand.rulesets.heroquest.formats.quests.model import MOST_PRISONERS, QuestMonster
from lonehand.rulesets.heroquest.rules.paths import spread, steps_to
from lonehand.rulesets.heroquest.rules.sight import in_sight
from lonehand.rulesets.heroquest.rules.streams import DREAD_SPELL_DECK
from lonehand.rulesets.heroquest.setup import Villain
from lonehand.rulesets.heroquest.state import Figure, Hero, State
from lonehand.rulesets.heroquest.state.pieces import Effect, Monster


def can_stand(state: State, hero: Hero, square: Square) -> bool:
    """Whether a hero may end a move on a square. Heroes share only the stairs and pits."""
    if not state.terrain.is_floor(square):
        return False
    shared = square in state.chart.ways_out or state.pit_at(square)
    others = state.monsters.values() if shared else state.figures
    return all(other.square != square or other is hero for other in others)


def vacant(state: State, squares: Iterable[Square]) -> Iterator[Square]:
    """Those of some squares that hold no figure and no known trap."""
    taken = state.occupied | {trap.square for trap in state.traps}
    return (s for s in squares if s not in taken and state.terrain.is_floor(s))


def vacant_near(state: State, square: Square) -> Iterator[Square]:
    """Vacant squares by walking distance from one square, which may be the first of them."""
    return vacant(state, (near for near, _steps in spread(state.terrain, [square])))


def farthest_first(state: State, squares: Iterable[Square]) -> list[Square]:
    """Squares by their distance from the nearest hero, and then in reading order."""
    heroes = [hero.square for hero in state.party] or state.chart.stairs
    return sorted(squares, key=lambda s: (-min(distance(s, h) for h in heroes), s.y, s.x))


def can_target(state: State, viewer: Figure, target: Figure) -> bool:
    """Whether one figure has another in sight, with no figure between them."""
    return in_sight(state.terrain, viewer.square, target.square, state.occupied)


def sees_a_monster(state: State, hero: Hero) -> bool:
    """Whether any monster is in view, even one that another figure shields from attack."""
    return any(in_sight(state.terrain, hero.square, m.square) for m in live_monsters(state))


def live_monsters(state: State) -> list[Monster]:
    """Those on the board, but for statues."""
    return [m for m in state.monsters.values() if Effect.DORMANT not in m.effects]


def called(state: State, figure: str) -> str:
    """Gives "the Barbarian", "Orc 3", or a villain's name just as it was written."""
    return state.user_names.get(figure) or words.name_of(state.content, figure)


def monster_in(state: State, room: str) -> bool:
    return any(ROOM_AT.get(monster.square) == room for monster in live_monsters(state))


def from_the_box(
    content: Content, cards: Iterable[str], on_board: Iterable[Monster] = ()
) -> list[str]:
    """The figures for some monsters. For a type that has run out, the next weaker stands in."""
    in_use = Counter(monster.card for monster in on_board)
    found = []
    for card in cards:
        for stand_in in content.stand_ins(card):
            if in_use[stand_in.key] < stand_in.figures:
                in_use[stand_in.key] += 1
                found.append(stand_in.key)
                break
    return found


def new_monster(state: State, card: str, square: Square, place_in_line: int = 0) -> Monster:
    """The next monster to be placed, or one that many places after it."""
    key = f"{card}-{state.monsters_placed + place_in_line + 1}"
    stats = state.content.monsters[card].stats(state.options.stats)
    return Monster(key, card, words.figure_name(key), square, stats.body, stats)


def prisoner_key(number: int) -> str:
    return f"Prisoner-{number + 1}"


def taken_keys(state: State) -> set[str]:
    """The keys that a new villain cannot have, since the state knows them for something else."""
    secrets, prisoners = state.secrets, map(prisoner_key, range(MOST_PRISONERS))
    others = (
        *(ward.monster for ward in state.wards),
        *(monster.key for monster in secrets.escaped),
    )
    return {*state.monsters, *secrets.refuges, *secrets.groups, *prisoners, *others}


def as_villain(monster: Monster, own: Villain | QuestMonster, taken: Container[str]) -> Monster:
    """A monster with a name and numbers of its own, where it has them."""
    numbers = {name: getattr(own, name) for name in Stats.__struct_fields__}
    stats = replace(monster.stats, **{name: n for name, n in numbers.items() if n is not None})
    key = _villain_key(own.name or "")
    return replace(
        monster,
        key=key if key and key not in taken else monster.key,
        name=own.name or monster.name,
        body=stats.body,
        stats=stats,
    )


def place_monsters(
    table: Table[State],
    cards: Iterable[str],
    squares: Iterable[Square],
    *,
    wandering: bool = False,
    lurking: bool = False,
) -> list[Monster]:
    """Place monsters on squares, in order, for as long as there are squares."""
    effects = (Effect.LURKING,) if lurking else ()
    monsters = [
        replace(new_monster(table.state, card, square, number), effects=effects)
        for number, (card, square) in enumerate(zip(cards, squares, strict=False))
    ]
    if monsters:
        table.emit(MonstersPlaced(tuple(monsters), wandering))
    for monster in monsters:
        deal_spells(table, monster)
    return monsters


def deal_spells(table: Table[State], monster: Monster, spells: tuple[str, ...] = ()) -> None:
    """Give a monster its spells. A Dread Sorcerer with none gets one, face down."""
    if not spells and monster.card == "dread-sorcerer":
        deck = [spell for spell in table.state.content.dread_spells if spell != "escape"]
        spells = (table.pick(deck, DREAD_SPELL_DECK),)
    if spells:
        table.emit(SpellsDealt(monster.key, spells))


def closest_first(state: State, monsters: Collection[Monster]) -> tuple[str, ...]:
    """Monsters in the order that they act: by their walk to a hero, then by figure number."""
    heroes = (hero.square for hero in state.party)
    far = steps_to(state.terrain, heroes, [monster.square for monster in monsters])
    return tuple(monster.key for monster in sorted(monsters, key=lambda m: far[m.square]))


def _villain_key(name: str) -> str:
    """A key that reads back as the name. Its capital keeps it apart from every other key."""
    plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode()
    key = "-".join(re.findall("[A-Za-z0-9]+", plain.replace("'", "")))[:40].rstrip("-")
    return key[:1].upper() + key[1:]
