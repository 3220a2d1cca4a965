"""A position as plain text: the sheet, the explored map and the encounter."""

import textwrap
from collections.abc import Iterator

from lonehand.engine import listed
from lonehand.rulesets.solo_heroes.content.catalogue import CLASSES, ITEMS, SPELLS
from lonehand.rulesets.solo_heroes.content.classes import Ability, Save
from lonehand.rulesets.solo_heroes.events.hero import DOOM_WORDS
from lonehand.rulesets.solo_heroes.state import Phase, Standing
from lonehand.rulesets.solo_heroes.state.places import Direction, Exit, KnownRoom
from lonehand.rulesets.solo_heroes.view import EncounterStatus, ExploredMap, View
from lonehand.rulesets.solo_heroes.words import opening, sentence, spoken

WIDTH = 80
_CELL = 6
_REACH = 4
"""How many rooms are drawn on each side of the hero's."""
_LEGEND = "@ you  M monsters  $ treasure  ! trap  <> stairs  ? unexplored  # blocked"
_STEPS = {
    Direction.NORTH: (0, -1),
    Direction.EAST: (1, 0),
    Direction.SOUTH: (0, 1),
    Direction.WEST: (-1, 0),
}


def picture(view: View) -> str:
    parts = [_wrapped(_sheet(view)), _wrapped(_adventure(view))]
    if view.map.here:
        parts += [_plan(view.map), _wrapped(_room(view.map))]
    if view.encounter:
        parts.append(_wrapped(_encounter(view.encounter)))
    parts.append(_wrapped(_pending(view)))
    return "\n\n".join(filter(None, parts))


def _wrapped(lines: Iterator[str]) -> str:
    return "\n".join(textwrap.fill(line, WIDTH, subsequent_indent="    ") for line in lines)


def _sheet(view: View) -> Iterator[str]:
    hero = view.hero
    goal = f"/{hero.next_level_xp}" if hero.next_level_xp else ""
    weapon = ITEMS[hero.weapon].name if hero.weapon else "fists"
    yield f"{opening(hero.name)}, level {hero.level} {CLASSES[hero.hero_class].name}"
    yield (
        f"HP {hero.hit_points}/{hero.max_hit_points}  AC {hero.armour_class}  Move {hero.move}  "
        f"XP {hero.xp}{goal} (+{hero.unbanked_xp // 4} due)  Gold {hero.gold}"
    )
    yield "  ".join(f"{a[:3].title()} {hero.abilities.score(a)}" for a in Ability)
    yield "Saves: " + ", ".join(f"{spoken(save)} {hero.saves.against(save)}" for save in Save)
    yield (
        f"{opening(weapon)} {hero.damage}, AC 0 on {hero.to_hit - hero.hit_bonus}  "
        f"Fray d{hero.fray_die}  Defy Death {hero.defiance_dice}"
    )
    pack = (ITEMS[s.item].name + f" x{s.count}" * (s.count > 1) for s in hero.items)
    yield f"Pack: {', '.join(pack) or 'empty'}"
    if hero.prepared:
        ready = (
            f"{SPELLS[key].name} {hero.spells.count(key)}/{hero.prepared.count(key)}"
            for key in dict.fromkeys(hero.prepared)
        )
        yield f"Spells: {', '.join(ready)}"
    if hero.conditions:
        yield f"You are {listed(active.condition.words for active in hero.conditions)}."
    if view.henchmen:
        yield "With you: " + ", ".join(f"{h.name} ({h.hit_dice} HD)" for h in view.henchmen)


def _adventure(view: View) -> Iterator[str]:
    adventure, hero = view.adventure, view.hero
    where = ", in town" if view.situation is Phase.TOWN else ""
    light = f", light for {hero.light_turns}" if hero.light_turns else ", dark" * (not hero.can_see)
    title = f"{opening(adventure.name)} ({spoken(adventure.progress)})"
    yield f"{title}, turn {view.turn}{where}{light}"
    if adventure.goal:
        yield adventure.goal
    if adventure.finds:
        yield f"Found: {listed(adventure.finds)}"


def _plan(explored: ExploredMap) -> str:
    """The hero's level. Each room is a cell, with a sign on each side that has an exit."""
    here = next(room for room in explored.rooms if room.key == explored.here)
    rooms = [
        room
        for room in explored.rooms
        if room.level == here.level and max(abs(room.x - here.x), abs(room.y - here.y)) <= _REACH
    ]
    left, top = min(room.x for room in rooms), min(room.y for room in rooms)
    canvas: dict[tuple[int, int], str] = {}
    for room in rooms:
        column, row = (room.x - left) * _CELL + 3, (room.y - top) * 2 + 1
        exits = [exit for exit in explored.exits if room.key in (exit.room, exit.leads_to)]
        for offset, letter in enumerate(f"[{_contents(room, exits, here):^3.3}]", -2):
            canvas[column + offset, row] = letter
        for exit in exits:
            if step := _STEPS.get(exit.heading(room.key)):
                canvas[column + 3 * step[0], row + step[1]] = _sign(exit, across=bool(step[0]))
    columns, rows = (range(max(place) + 1) for place in zip(*canvas, strict=True))
    drawn = ("".join(canvas.get((x, y), " ") for x in columns).rstrip() for y in rows)
    return "\n".join([f"Level {here.level}", *filter(None, drawn), _LEGEND])


def _contents(room: KnownRoom, exits: list[Exit], here: KnownRoom) -> str:
    headings = {exit.heading(room.key) for exit in exits}
    signs = {
        "@": room is here,
        "M": room.occupants,
        "<": Direction.UP in headings,
        ">": Direction.DOWN in headings,
        "$": room.treasure,
        "!": room.trap_armed,
    }
    return "".join(sign for sign, shown in signs.items() if shown)


def _sign(exit: Exit, *, across: bool) -> str:
    if not exit.clear:
        return "#"
    if not exit.leads_to:
        return "?"
    return "-" if across else "|"


def _room(explored: ExploredMap) -> Iterator[str]:
    here = next(room for room in explored.rooms if room.key == explored.here)
    yield f"{sentence(here.name)} {sentence(here.description)}"
    exits = [exit for exit in explored.exits if here.key in (exit.room, exit.leads_to)]
    yield f"Exits: {listed(exit.words(here.key) for exit in exits)}"
    if here.treasure:
        yield f"Treasure: {here.treasure}"
    if here.trap_armed:
        yield f"Trap: {here.trap}"


def _encounter(fight: EncounterStatus) -> Iterator[str]:
    stage = f"Round {fight.round}" if fight.round else opening(spoken(fight.mood))
    yield f"{stage}, {'in melee' if fight.in_melee else 'at range'}, Fray dice {fight.fray_dice}"
    for foe in fight.foes:
        if foe.standing is Standing.FIGHTING:
            notes = [
                *map(spoken, foe.marks),
                *["webbed"] * foe.webbed,
                *["no Fray"] * (not foe.in_fray),
            ]
            numbers = f"HD {foe.hit_dice}/{foe.full_hit_dice}  AC {foe.armour_class}"
            yield f"  {foe.name:<24} {numbers}  {', '.join(notes)}"
        else:
            yield f"  {foe.name:<24} {spoken(foe.standing)}"
    yield f"Retreat: {listed(fight.threat.retreats, 'or')}"


def _pending(view: View) -> Iterator[str]:
    if view.threat:
        yield f"Threat: {view.threat.danger}"
        yield f"Retreat: {listed(view.threat.retreats, 'or')}"
    if view.obstacle:
        yield f"Obstacle: {view.obstacle.name}, for {view.obstacle.actors}"
    if view.call:
        yield f"Roll called for: {view.call.note}"
    for doom in view.dooms:
        yield f"Doom: {DOOM_WORDS[doom.effect]} from {doom.source}"
