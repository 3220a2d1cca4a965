"""The position as plain text: the part of the board that has been seen, then the sheets."""

import textwrap
from collections.abc import Iterator
from string import ascii_lowercase

from lonehand.engine import N_, Square, _, card_name, ngettext
from lonehand.rulesets.heroquest.content import Content
from lonehand.rulesets.heroquest.content.board import ROOMS, SQUARES, WIDTH, on_board, wall_between
from lonehand.rulesets.heroquest.content.tables import TrapKind
from lonehand.rulesets.heroquest.state import Standing
from lonehand.rulesets.heroquest.state.chart import BLOCKED, UNSEEN
from lonehand.rulesets.heroquest.state.pieces import Effect, Monster, Objective
from lonehand.rulesets.heroquest.state.quest_pieces import TileKind
from lonehand.rulesets.heroquest.view import HeroSheet, View
from lonehand.rulesets.heroquest.words import EFFECT_NAMES, PHRASES, belongings, place

_TRAP_MARKS = {
    TrapKind.PIT: "^p",
    TrapKind.SPEAR: "^s",
    TrapKind.FALLING_BLOCK: "^b",
    TrapKind.CHEST: "^c",
}
_TILE_MARKS = {TileKind.TELEPORT: "<>", TileKind.PLATE: "::", TileKind.HAZARD: "~~"}
_KEY = N_(
    "Key: + closed door, / open door, >> way out, [] furniture, ## blocked, () pit, ^ trap, "
    "$$ fallen gear, ** goal. A number is a monster. Columns (x) run across, and rows (y) down."
)
_ABSENCES = {Standing.LEFT: N_("{hero}: left"), Standing.DEAD: N_("{hero}: dead")}


def picture(view: View, content: Content) -> str:
    labels = _labels(view, content)
    text = [
        f"{_progress(content, view)} {_goal(content, view.objective)}",
        *(f"{labels[hero.key]} {_hero(content, hero)}" for hero in view.heroes),
        *(f"{labels[monster.key]} {_monster(monster)}" for monster in view.monsters),
        *_quest_lines(view),
        _(_KEY),
    ]
    heading, *rest = (textwrap.fill(line, 80, subsequent_indent="  ") for line in text)
    return "\n".join([heading, *_board(view, labels), *rest])


def _quest_lines(view: View) -> Iterator[str]:
    """What a written quest has added, each with its mark on the board."""
    for part in view.goal_parts:
        yield _(N_("Done: {part}") if part.met else N_("To do: {part}"), part=part.description)
    names = {hero.key: hero.name for hero in view.heroes}
    for burden in view.burdens:
        if burden.square:
            yield f"%% {burden.name} {place(burden.square)}"
        elif burden.carrier:
            yield _("%% {name}, carried by {hero}", name=burden.name, hero=names[burden.carrier])
    for kind, name in dict.fromkeys((tile.kind, tile.name) for tile in view.tiles):
        yield _TILE_MARKS[kind] + " " + (name or _("Teleport"))
    if view.locked_doors or view.teleport_doors:
        yield _("A door marked x will not open, and one marked ~ is a teleport.")
    if view.gear_room and any(hero.without_gear and hero.square for hero in view.heroes):
        yield _("The heroes' gear is in room {room}.", room=view.gear_room)


def _progress(content: Content, view: View) -> str:
    if view.dread_clock is None:
        return ngettext(
            "{quest}, round {round}, {count} treasure card.",
            "{quest}, round {round}, {count} treasure cards.",
            view.treasure_cards_left,
            quest=view.quest_name,
            round=view.round,
        )
    return ngettext(
        "{quest}, round {round}, Dread Clock {marks}/{full}, {count} treasure card.",
        "{quest}, round {round}, Dread Clock {marks}/{full}, {count} treasure cards.",
        view.treasure_cards_left,
        quest=view.quest_name,
        round=view.round,
        marks=view.dread_clock,
        full=content.rules.clock_marks,
    )


def _goal(content: Content, objective: Objective) -> str:
    if objective.met:
        return _("The goal is met.")
    goal = PHRASES.say(content, objective.description)
    return goal + " " + _("It is room {room}.", room=objective.room) if objective.room else goal


def _hero(content: Content, hero: HeroSheet) -> str:
    if hero.square is None:
        return _(_ABSENCES[hero.standing], hero=hero.name)
    numbers = _(
        "{hero} {square}: Body {body}/{most}, Mind {mind}, attack {attack}, defend {defend}",
        hero=hero.name,
        square=place(hero.square),
        body=hero.body,
        most=hero.most_body,
        mind=hero.mind,
        attack=hero.attack,
        defend=hero.defend,
    )
    sheet = f"{numbers}{_effects(hero.effects)}; {belongings(content, hero.items, hero.gold)}."
    spells = ", ".join(card_name(content.spells, spell) for spell in hero.spells)
    return sheet + " " + _("Spells: {spells}.", spells=spells) if spells else sheet


def _monster(monster: Monster) -> str:
    stats = monster.stats
    numbers = _(
        "{monster} {square}: Body {body}/{most}, move {move}, attack {attack}, defend {defend}",
        monster=monster.name,
        square=place(monster.square),
        body=monster.body,
        most=stats.body,
        move=stats.move,
        attack=stats.attack,
        defend=stats.defend,
    )
    return numbers + _effects(monster.effects)


def _effects(effects: tuple[Effect, ...]) -> str:
    return "".join(", " + _(EFFECT_NAMES[effect]) for effect in effects)


def _labels(view: View, content: Content) -> dict[str, str]:
    """Two characters a figure: the end of its number, or letters that no figure before it has."""
    labels: dict[str, str] = {}
    prisoners = {hero.key for hero in view.heroes if hero.escort}
    for key in (*(hero.key for hero in view.heroes), *(monster.key for monster in view.monsters)):
        if key in prisoners:
            labels[key] = key[0] + key[-1]
        elif (number := key.rpartition("-")[2]).isdigit():
            labels[key] = f"{number[-2:]:0>2}"
        else:
            word = _word_for(content, key)
            pairs = ((word[0] + second).title() for second in word[1:] + ascii_lowercase)
            labels[key] = next((pair for pair in pairs if pair not in labels.values()), "??")
    return labels


def _word_for(content: Content, key: str) -> str:
    """What a figure's letters come from: its key, unless it is a hero whose card is translated."""
    name = card_name(content.heroes, key)
    return name if key in content.heroes and name != content.heroes[key].name else key


def _marks(view: View, labels: dict[str, str]) -> dict[Square, str]:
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
    marks |= {tile.square: _TILE_MARKS[tile.kind] for tile in view.tiles}
    marks |= {burden.square: "%%" for burden in view.burdens if burden.square}
    marks |= {gear.square: "$$" for gear in view.fallen_gear}
    marks |= {t.square: "()" if t.sprung else _TRAP_MARKS[t.kind] for t in view.known_traps}
    marks |= {goal.square: "**" for goal in (view.objective, *view.goal_parts) if goal.square}
    figures: list[HeroSheet | Monster] = [*view.monsters, *view.heroes]
    return marks | {figure.square: labels[figure.key] for figure in figures if figure.square}


def _board(view: View, labels: dict[str, str]) -> list[str]:
    """Each square is two characters and a wall: 26 of them, and a row's number, fill 80 columns."""
    marks = _marks(view, labels)
    shut = dict.fromkeys(view.locked_doors, "x") | dict.fromkeys(view.teleport_doors, "~")
    doors = {door.sides: "/" if door.open else shut.get(door.key, "+") for door in view.doors}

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
