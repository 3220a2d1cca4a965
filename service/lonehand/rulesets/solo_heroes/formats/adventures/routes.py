"""Whether a hero can get to each room, and win."""

from lonehand.authoring import Document
from lonehand.engine import Words, _, listed
from lonehand.rulesets.solo_heroes.content import Content
from lonehand.rulesets.solo_heroes.content.dungeon import Aim, Dungeon, Room, Way
from lonehand.rulesets.solo_heroes.content.monsters import Harm
from lonehand.rulesets.solo_heroes.formats.adventures.model import Adventure
from lonehand.rulesets.solo_heroes.words import PHRASES, names, terms

_RARE_HARMS = frozenset({Harm.MAGIC, Harm.COLD, Harm.LIGHTNING, Harm.ACID})
"""The town sells no weapon that does these."""


def check_routes(content: Content, dungeon: Dungeon, document: Document[Adventure]) -> None:
    joined = _reachable(dungeon, breaking_seals=True)
    unsealed = _reachable(dungeon, breaking_seals=False)
    goal = dungeon.goal.room
    if goal not in joined:
        message = _(
            "No exits lead from the entrance, {entrance!r}, to {room!r}.",
            entrance=dungeon.entrance,
            room=goal,
        )
        document.mistake("goal.room", message)
    elif goal not in unsealed:
        document.notice(
            "goal.room",
            _(
                "The goal lies past a SEALED way whose key cannot be found first, so it takes "
                "magic or defying death."
            ),
        )
    for n, room in enumerate(dungeon.rooms):
        if room.key not in joined and room.key != goal:
            document.notice(
                f"rooms[{n}]", _("No exits lead from the entrance to {room!r}.", room=room.key)
            )
    if dungeon.goal.aim is not Aim.REACH:
        _check_weapons(content, dungeon, [joined[key] for key in joined if key != goal], document)


def _reachable(dungeon: Dungeon, *, breaking_seals: bool) -> dict[str, Room]:
    """The rooms that a hero can come to, gathering keys on the way."""
    rooms = {room.key: room for room in dungeon.rooms}
    reached: dict[str, Room] = {}
    finds: set[Words] = set()
    fresh = [dungeon.entrance]
    while fresh:
        for key in fresh:
            room = reached[key] = rooms[key]
            finds.update(room.treasure.finds if room.treasure else ())
        fresh = [
            passage.end if passage.start in reached else passage.start
            for passage in dungeon.passages
            if (passage.start in reached) != (passage.end in reached)
            and (breaking_seals or passage.way is not Way.SEALED or passage.opened_by in finds)
        ]
    return reached


def _check_weapons(
    content: Content, dungeon: Dungeon, before: list[Room], document: Document[Adventure]
) -> None:
    items = (
        content.item_list[key] for room in before if room.treasure for key in room.treasure.items
    )
    lacking = _RARE_HARMS.difference(*(item.harms for item in items))
    for band in dungeon.room(dungeon.goal.room).bands:
        monster = dungeon.monsters.get(band.monster) or content.monsters[band.monster]
        if monster.harmed_only_by and lacking.issuperset(monster.harmed_only_by):
            harms = listed((_(terms.HARMS[harm]) for harm in monster.harmed_only_by), "or")
            name = PHRASES.say(content, names.kind(content, band.monster, monster))
            message = _(
                "Only {harms} harms the {monster}, and no such weapon lies on the way.",
                harms=harms,
                monster=name,
            )
            document.notice("goal.room", message)
