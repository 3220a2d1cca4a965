"""Turns the names in a quest, as its author spelt them, into the catalogue's keys."""

from collections.abc import Iterable
from typing import Any, TypeVar

from msgspec.structs import replace

from lonehand.authoring import Document, find_name
from lonehand.engine import Invalid
from lonehand.rulesets.heroquest.content import Content
from lonehand.rulesets.heroquest.content.cards import Names
from lonehand.rulesets.heroquest.formats.quests.model import GoalKind, GoalPart, Quest
from lonehand.rulesets.heroquest.formats.quests.triggers import Trigger

G = TypeVar("G", bound=GoalPart)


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

    def aimed(goal: G) -> G:
        return replace(goal, target=goal.target and _spelt(goal.target, targets(quest, goal.kind)))

    def wired(trigger: Trigger, place: str) -> Trigger:
        gift, guard = trigger.give, trigger.protection
        return replace(
            trigger,
            target=trigger.target and _spelt(trigger.target, foes),
            after=tuple(_spelt(name, triggers) for name in trigger.after),
            wake=tuple(_spelt(name, sleeping) for name in trigger.wake),
            protection=guard
            and replace(guard, item=key(items, guard.item, f"{place}.protection.item")),
            give=gift and replace(gift, items=keys(items, gift.items, f"{place}.give.items")),
        )

    monsters, items, wanderers = content.monster_names, content.item_names, quest.wandering_monsters
    foes, triggers = targets(quest, GoalKind.DEFEAT), targets(quest, GoalKind.SPECIAL)
    sleeping = [*foes, *(prisoner.name for prisoner in quest.prisoners)]
    return replace(
        quest,
        heroes=keys(content.hero_names, quest.heroes, "heroes"),
        goal=replace(aimed(quest.goal), parts=tuple(map(aimed, quest.goal.parts))),
        wandering_monster=key(monsters, quest.wandering_monster, "wanderingMonster"),
        wandering_monsters=wanderers and keys(monsters, wanderers, "wanderingMonsters"),
        furniture=tuple(
            replace(piece, kind=key(content.furniture_names, piece.kind, f"furniture[{n}].kind"))
            for n, piece in enumerate(quest.furniture)
        ),
        monsters=tuple(
            replace(
                monster,
                kind=key(monsters, monster.kind, f"monsters[{n}].kind"),
                spells=keys(content.dread_spell_names, monster.spells, f"monsters[{n}].spells"),
                harmed_by=keys(items, monster.harmed_by, f"monsters[{n}].harmedBy"),
            )
            for n, monster in enumerate(quest.monsters)
        ),
        treasures=tuple(
            replace(treasure, items=keys(items, treasure.items, f"treasures[{n}].items"))
            for n, treasure in enumerate(quest.treasures)
        ),
        bounties=tuple(
            replace(bounty, kind=key(monsters, bounty.kind, f"bounties[{n}].kind"))
            for n, bounty in enumerate(quest.bounties)
        ),
        triggers=tuple(wired(each, f"triggers[{n}]") for n, each in enumerate(quest.triggers)),
    )


def _spelt(name: str, known: list[str]) -> str:
    return name if name in known else find_name(name, known) or name


def targets(quest: Quest, kind: GoalKind) -> list[str]:
    """The names that a kind of goal could have as its target. A group is there once."""
    names: Iterable[str | None]
    if kind is GoalKind.FIND:
        gifts = (trigger.give.name for trigger in quest.triggers if trigger.give)
        names = [*(treasure.name for treasure in quest.treasures), *gifts]
    elif kind is GoalKind.SPECIAL:
        names = (trigger.name for trigger in quest.triggers)
    else:
        named = [monster.name for monster in quest.monsters]
        names = [*named, *dict.fromkeys(m.group for m in quest.monsters if m.group not in named)]
    return list(filter(None, names))
