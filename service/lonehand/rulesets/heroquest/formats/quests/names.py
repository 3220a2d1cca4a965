"""Turns the names in a quest, as its author spelt them, into the catalogue's keys."""

from typing import Any

from msgspec.structs import replace

from lonehand.authoring import Document, find_name
from lonehand.engine import Invalid
from lonehand.rulesets.heroquest.content import Content
from lonehand.rulesets.heroquest.content.cards import Names
from lonehand.rulesets.heroquest.formats.quests.model import GoalKind, Quest


def with_keys(content: Content, quest: Quest, document: Document[Quest]) -> Quest:
    """The quest with a key for each name. A name that has none stays, and is a mistake."""

    def key(cards: Names[Any], name: str, place: str) -> str:
        try:
            return str(cards.find(name).key)
        except Invalid as error:
            document.mistake(place, error.message)
            return name

    def keys(cards: Names[Any], names: tuple[str, ...], place: str) -> tuple[str, ...]:
        return tuple(key(cards, name, f"{place}[{n}]") for n, name in enumerate(names))

    target = quest.goal.target
    return replace(
        quest,
        heroes=keys(content.hero_names, quest.heroes, "heroes"),
        goal=replace(quest.goal, target=target and (find_name(target, targets(quest)) or target)),
        wandering_monster=key(content.monster_names, quest.wandering_monster, "wanderingMonster"),
        furniture=tuple(
            replace(piece, kind=key(content.furniture_names, piece.kind, f"furniture[{n}].kind"))
            for n, piece in enumerate(quest.furniture)
        ),
        monsters=tuple(
            replace(
                monster,
                kind=key(content.monster_names, monster.kind, f"monsters[{n}].kind"),
                spells=keys(content.dread_spell_names, monster.spells, f"monsters[{n}].spells"),
            )
            for n, monster in enumerate(quest.monsters)
        ),
        treasures=tuple(
            replace(
                treasure, items=keys(content.item_names, treasure.items, f"treasures[{n}].items")
            )
            for n, treasure in enumerate(quest.treasures)
        ),
    )


def targets(quest: Quest) -> list[str]:
    """The names that the quest's kind of goal could have as its target."""
    pieces = quest.treasures if quest.goal.kind is GoalKind.FIND else quest.monsters
    return [piece.name for piece in pieces if piece.name]
