"""A position as plain text: the sheet, the explored map and the encounter."""

import textwrap
from collections.abc import Iterator

from lonehand.engine import N_, _, card_name, listed
from lonehand.rulesets.solo_heroes.content import Content
from lonehand.rulesets.solo_heroes.content.classes import Ability, Save
from lonehand.rulesets.solo_heroes.content.equipment import FISTS
from lonehand.rulesets.solo_heroes.formats.adventures.plotting import Spot, line
from lonehand.rulesets.solo_heroes.rules.decisions import Decision
from lonehand.rulesets.solo_heroes.state import Standing
from lonehand.rulesets.solo_heroes.state.places import Direction, Exit, KnownRoom
from lonehand.rulesets.solo_heroes.view import EncounterStatus, ExploredMap, FoeStatus, View
from lonehand.rulesets.solo_heroes.words import (
    PHRASES,
    names,
    opening,
    retreats,
    said,
    sentence,
    terms,
)

WIDTH = 80
_CELL = 6
_REACH = 4
"""How many rooms are drawn on each side of the hero's."""
_LEGEND = N_("@ you  M monsters  $ treasure  ! trap  <> stairs  ? unexplored  # blocked")
_STEPS = {
    Direction.NORTH: (0, -1),
    Direction.EAST: (1, 0),
    Direction.SOUTH: (0, 1),
    Direction.WEST: (-1, 0),
}


def picture(view: View, content: Content) -> str:
    parts = [_wrapped(_sheet(content, view)), _wrapped(_adventure(content, view))]
    if view.map.here:
        parts += [_plan(view.map), _wrapped(_room(content, view.map))]
    if view.encounter:
        parts.append(_wrapped(_encounter(content, view.encounter)))
    parts.append(_wrapped(_pending(content, view)))
    return "\n\n".join(filter(None, parts))


def _wrapped(lines: Iterator[str]) -> str:
    return "\n".join(textwrap.fill(line, WIDTH, subsequent_indent="    ") for line in lines)


def _sheet(content: Content, view: View) -> Iterator[str]:
    hero = view.hero
    hero_class = card_name(content.classes, hero.hero_class)
    yield opening(
        _(
            "{name}, level {level} {hero_class}",
            name=hero.name,
            level=hero.level,
            hero_class=hero_class,
        )
    )
    xp = f"{hero.xp}/{hero.next_level_xp}" if hero.next_level_xp else hero.xp
    yield _(
        "HP {hit_points}/{most}  AC {armour_class}  Move {move}  XP {xp} (+{due} due)  Gold {gold}",
        hit_points=hero.hit_points,
        most=hero.max_hit_points,
        armour_class=hero.armour_class,
        move=hero.move,
        xp=xp,
        due=hero.xp_due,
        gold=hero.gold,
    )
    yield "  ".join(f"{_(terms.SHORT_ABILITIES[a])} {hero.abilities.score(a)}" for a in Ability)
    saves = (f"{_(terms.SAVES[save])} {hero.saves.against(save)}" for save in Save)
    yield _("Saves: {saves}", saves=", ".join(saves))
    yield _(
        "{weapon} {damage}, AC 0 on {needed}  Fray d{sides}  Defy Death {dice}",
        weapon=opening(card_name(content.equipment, hero.weapon or FISTS.key)),
        damage=hero.damage,
        needed=hero.to_hit - hero.hit_bonus,
        sides=hero.fray_die,
        dice=hero.defiance_dice,
    )
    pack = [
        card_name(content.equipment, s.item) + f" x{s.count}" * (s.count > 1) for s in hero.items
    ]
    yield _("Pack: {items}", items=", ".join(pack)) if pack else _("Pack: empty")
    if hero.spell_slots:
        slots = "/".join(map(str, hero.spell_slots))
        yield _("Spell slots: {slots} ({count} empty)", slots=slots, count=hero.free_spell_slots)
    if hero.prepared:
        ready = (
            f"{card_name(content.spell_list, key)} "
            f"{hero.spells.count(key)}/{hero.prepared.count(key)}"
            for key in dict.fromkeys(hero.prepared)
        )
        yield _("Spells: {spells}", spells=", ".join(ready))
    if hero.conditions:
        conditions = (_(terms.CONDITIONS[active.condition]) for active in hero.conditions)
        yield _("You are {condition}.", condition=listed(conditions))
    if view.henchmen:
        party = (
            _("{name} ({hit_dice} HD)", name=h.name, hit_dice=h.hit_dice) for h in view.henchmen
        )
        yield _("With you: {henchmen}", henchmen=", ".join(party))


def _adventure(content: Content, view: View) -> Iterator[str]:
    adventure, hero = view.adventure, view.hero
    name, progress = PHRASES.say(content, adventure.name), _(terms.PROGRESS[adventure.progress])
    captions = [f"{opening(name)} ({progress})", _("turn {number}", number=view.turn)]
    if view.situation is Decision.TOWN:
        captions.append(_("in town"))
    if hero.light_turns:
        captions.append(_("light for {turns}", turns=hero.light_turns))
    elif not hero.can_see:
        captions.append(_("dark"))
    yield ", ".join(captions)
    if adventure.goal:
        yield PHRASES.say(content, adventure.goal)
    if adventure.turns_left is not None:
        left, road = terms.turns(adventure.turns_left), terms.turns(adventure.road_turns)
        yield _("Time left: {left}. The road to town takes {road}.", left=left, road=road)
    if adventure.finds:
        yield _("Found: {finds}", finds=listed(said(content, adventure.finds)))


def _plan(explored: ExploredMap) -> str:
    """The hero's level. Lines join the rooms, and any other exit is a sign on its side."""
    here = next(room for room in explored.rooms if room.key == explored.here)
    rooms = [
        room
        for room in explored.rooms
        if room.level == here.level and max(abs(room.x - here.x), abs(room.y - here.y)) <= _REACH
    ]
    left, top = min(room.x for room in rooms), min(room.y for room in rooms)
    centres = {r.key: ((r.x - left) * _CELL + 3, (r.y - top) * 2 + 1) for r in rooms}
    canvas: dict[Spot, str] = {}
    joined = [e for e in explored.exits if e.clear and {e.room, e.leads_to} <= centres.keys()]
    for exit in joined:
        canvas.update(line(centres[exit.room], centres[exit.leads_to or ""]))
    for room in rooms:
        column, row = centres[room.key]
        exits = [exit for exit in explored.exits if room.key in (exit.room, exit.leads_to)]
        for offset, letter in enumerate(f"[{_contents(room, exits, here):^3.3}]", -2):
            canvas[column + offset, row] = letter
        for exit in exits:
            if (step := _STEPS.get(exit.heading(room.key))) and exit not in joined:
                spot = column + 3 * step[0], row + step[1]
                if not (exit.leads_to and exit.clear and spot in canvas):
                    canvas[spot] = _sign(exit, across=bool(step[0]))
    columns, rows = (range(max(place) + 1) for place in zip(*canvas, strict=True))
    drawn = ("".join(canvas.get((x, y), " ") for x in columns).rstrip() for y in rows)
    return "\n".join([_("Level {level}", level=here.level), *filter(None, drawn), _(_LEGEND)])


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


def _room(content: Content, explored: ExploredMap) -> Iterator[str]:
    here = next(room for room in explored.rooms if room.key == explored.here)
    yield " ".join(map(sentence, said(content, (here.name, here.description))))
    exits = [exit for exit in explored.exits if here.key in (exit.room, exit.leads_to)]
    called = names.exit_names(content, exits, here.key)
    yield _("Exits: {exits}", exits=listed(called.values()))
    for exit in exits:
        if exit.sign:
            way = opening(called[exit.key])
            yield _("{exit}: {sign}", exit=way, sign=exit.sign.text)
    if here.treasure:
        yield _("Treasure: {treasure}", treasure=here.treasure)
    if here.trap_armed:
        yield _("Trap: {trap}", trap=here.trap)


def _encounter(content: Content, fight: EncounterStatus) -> Iterator[str]:
    stage = _("Round {number}", number=fight.round) if fight.round else _(terms.MOODS[fight.mood])
    distance = _("in melee") if fight.in_melee else _("at range")
    yield f"{opening(stage)}, {distance}"
    yield fight.no_fray_reason or _("Fray dice: {count}", count=fight.fray_dice)
    for foe in fight.foes:
        yield f"  {PHRASES.say(content, foe.name):<24} {_standing(foe)}"
    yield retreats(content, fight.threat)


def _standing(foe: FoeStatus) -> str:
    if foe.standing is not Standing.FIGHTING:
        return _(terms.STANDINGS[foe.standing])
    marks = [_(terms.MARKS[mark]) for mark in foe.marks]
    if foe.webbed:
        marks.append(_("webbed"))
    if not foe.in_fray:
        marks.append(_("no Fray"))
    return _(
        "HD {hit_dice}/{full}  AC {armour_class}  {marks}",
        hit_dice=foe.hit_dice,
        full=foe.full_hit_dice,
        armour_class=foe.armour_class,
        marks=", ".join(marks),
    )


def _pending(content: Content, view: View) -> Iterator[str]:
    if view.threat:
        yield _("Threat: {danger}", danger=view.threat.danger)
        yield retreats(content, view.threat)
    if obstacle := view.obstacle:
        yield _(
            "Obstacle: {obstacle}, for {actors}", obstacle=obstacle.name, actors=obstacle.actors
        )
    if view.call:
        yield _("Roll called for: {note}", note=view.call.note)
    for doom in view.dooms:
        yield _("Doom: {doom} from {source}", doom=_(terms.DOOMS[doom.effect]), source=doom.source)
