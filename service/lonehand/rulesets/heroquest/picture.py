"""The position as plain text: the part of the board that has been seen, then the sheets."""

import textwrap

from lonehand.engine import Square, counted
from lonehand.rulesets.heroquest.content.board import ROOMS, SQUARES, WIDTH, on_board, wall_between
from lonehand.rulesets.heroquest.content.cards import SPELLS
from lonehand.rulesets.heroquest.state.chart import BLOCKED, UNSEEN
from lonehand.rulesets.heroquest.words import belongings, place
from lonehand.rulesets.heroquest.state.pieces import Effect, Monster, TrapKind
from lonehand.rulesets.heroquest.view import HeroSheet, View

_TRAP_MARKS = {
    TrapKind.PIT: "^p",
    TrapKind.SPEAR: "^s",
    TrapKind.FALLING_BLOCK: "^b",
    TrapKind.CHEST: "^c",
}
_KEY = (
    "Key: + closed door, / open door, >> way out, [] furniture, ## blocked, () pit, ^ trap, "
    "$$ fallen gear, ** goal. A number is a monster. Columns (x) run across, and rows (y) down."
)


def picture(view: View) -> str:
    text = [_heading(view), *map(_hero_line, view.heroes), *map(_monster_line, view.monsters), _KEY]
    heading, *rest = (textwrap.fill(line, 80, subsequent_indent="  ") for line in text)
    return "\n".join([heading, *_board(view), *rest])


def _heading(view: View) -> str:
    goal = "The goal is met." if view.objective.met else view.objective.description
    room = (
        f" It is room {view.objective.room}."
        if view.objective.room and not view.objective.met
        else ""
    )
    clock = "" if view.dread_clock is None else f", Dread Clock {view.dread_clock}/3"
    cards = counted(view.treasure_cards_left, "treasure card")
    return f"{view.quest_name}, round {view.round}{clock}, {cards}. {goal}{room}"


def _hero_line(hero: HeroSheet) -> str:
    if hero.square is None:
        return f"{_mark(hero)} {hero.name}: {hero.standing.lower()}"
    spells = f" Spells: {', '.join(SPELLS[s].name for s in hero.spells)}." if hero.spells else ""
    return (
        f"{_mark(hero)} {hero.name} {place(hero.square)}: Body {hero.body}/{hero.most_body}, "
        f"Mind {hero.mind}, attack {hero.attack}, defend {hero.defend}{_effects(hero.effects)}; "
        f"{belongings(hero.items, hero.gold)}.{spells}"
    )


def _monster_line(monster: Monster) -> str:
    stats = monster.stats
    return (
        f"{_mark(monster)} {monster.name} {place(monster.square)}: "
        f"Body {monster.body}/{stats.body}, move {stats.move}, attack {stats.attack}, "
        f"defend {stats.defend}{_effects(monster.effects)}"
    )


def _effects(effects: tuple[Effect, ...]) -> str:
    return "".join(f", {effect.label}" for effect in effects)


def _mark(figure: HeroSheet | Monster) -> str:
    """Two characters: a hero's or villain's first letters, or the end of a figure number."""
    number = figure.key.rpartition("-")[2]
    return f"{number[-2:]:0>2}" if number.isdigit() else f"{figure.key[:2].title():2}"


def _marks(view: View) -> dict[Square, str]:
    """What is on each square. Later layers cover earlier ones."""
    marks = {
        s: "##" if view.seen[s.y][s.x] == BLOCKED else " ."
        for s in SQUARES
        if view.seen[s.y][s.x] != UNSEEN
    }
    for room in view.rooms:
        if marks[ROOMS[room][0]] == " .":
            marks[ROOMS[room][0]] = f" {room.lower()}"
    marks |= dict.fromkeys(view.stairs + view.exit_squares, ">>")
    marks |= {square: "[]" for piece in view.furniture for square in piece.squares}
    marks |= {gear.square: "$$" for gear in view.fallen_gear}
    marks |= {t.square: "()" if t.sprung else _TRAP_MARKS[t.kind] for t in view.known_traps}
    if view.objective.square:
        marks[view.objective.square] = "**"
    figures: list[HeroSheet | Monster] = [*view.monsters, *view.heroes]
    return marks | {figure.square: _mark(figure) for figure in figures if figure.square}


def _board(view: View) -> list[str]:
    """Each square is two characters and a wall: 26 of them, and a row's number, fill 80 columns."""
    marks = _marks(view)
    doors = {door.sides: "/" if door.open else "+" for door in view.doors}

    def edge(a: Square, b: Square, stroke: str) -> str:
        walled = (a in marks or b in marks) and on_board(a) and on_board(b) and wall_between(a, b)
        return doors.get((a, b), stroke) if walled else " "

    columns = range(max(0, min(s.x for s in marks) - 1), min(WIDTH, max(s.x for s in marks) + 2))
    rows = range(min(s.y for s in marks), max(s.y for s in marks) + 1)
    lines = ["  " + "".join(f" {x:2}" for x in columns)]
    for y in range(rows.start, rows.stop + 1):
        above = "".join(" " + edge(Square(x, y - 1), Square(x, y), "-") * 2 for x in columns)
        if above.strip():
            lines.append(f"  {above}")
        if y in rows:
            squares = (
                edge(Square(x - 1, y), Square(x, y), "|") + marks.get(Square(x, y), "  ")
                for x in columns
            )
            lines.append(f"{y:2}{''.join(squares)}")
    return [line.rstrip() for line in lines]
