"""Finds a monster of the bestiary to play each one that a generator only names."""

import re
from dataclasses import dataclass, field
from functools import cached_property

from msgspec.structs import replace

from lonehand.authoring import Document, fold
from lonehand.engine import _
from lonehand.rulesets.solo_heroes.content import Content
from lonehand.rulesets.solo_heroes.content.dungeon import ImportNote
from lonehand.rulesets.solo_heroes.content.monsters import Trait
from lonehand.rulesets.solo_heroes.formats.adventures.generated.areas import clipped
from lonehand.rulesets.solo_heroes.formats.adventures.generated.floor import Floor
from lonehand.rulesets.solo_heroes.formats.adventures.model import (
    Adventure,
    AdventureBand,
    AdventureMonster,
)
from lonehand.rulesets.solo_heroes.formats.adventures.stocking import MAX_BAND
from lonehand.rulesets.solo_heroes.formats.stat_blocks.headings import singular

_MOST_BANDS = 6
_MOST_KINDS = 100
_PEOPLE = r"npc|level|warrior|man\b|elf\b|dwarf|gnome|halfling|bandit|cultist|guard"
_DEEPER = 2
"""A namesake from more levels further down than this would be too strong a stand-in."""


@dataclass
class Casting:
    content: Content
    plan: Floor
    document: Document[Adventure]
    _own: dict[str, AdventureMonster] = field(default_factory=dict)

    @property
    def stand_ins(self) -> tuple[AdventureMonster, ...]:
        return tuple(self._own.values())

    def bands(self, text: str) -> tuple[AdventureBand, ...]:
        """From "2 x Orc and 1 x Wolf (cr 1), on patrol", which is cut at its comma."""
        listed = re.split(r";|, (?!\d+ x )", re.sub(r"\([^()]*\)", "", text))[0]
        bands = []
        for words in re.split(r" and |, ", listed)[:_MOST_BANDS]:
            if found := re.fullmatch(r"(?:([0-9]{1,4}) x )?(\w.*)", clipped(words)):
                count = min(MAX_BAND, max(1, int(found[1] or 1)))
                bands.append(AdventureBand(self._key(singular(found[2]), count), str(count)))
        return tuple(bands)

    def _key(self, name: str, count: int) -> str:
        if key := self._by_name.get(fold(name)):
            return key
        if fold(name) not in self._own:
            key = self._namesake(name) or self._match(name, count)
            kin = self.content.monsters[key]
            message = _(
                "The bestiary has no {name!r}, so its {kin} stands in.", name=name, kin=kin.name
            )
            self.document.notice("", message)
            self.plan.tally[ImportNote.STAND_INS] += 1
            if len(self._own) == _MOST_KINDS:
                return key
            stats = replace(kin, name=clipped(f"{clipped(name, 60)} (as {kin.name})"), number="1")
            self._own[fold(name)] = AdventureMonster(f"stand-in-{len(self._own) + 1}", stats)
        return self._own[fold(name)].key

    @cached_property
    def _by_name(self) -> dict[str, str]:
        return {fold(key): key for key in self.content.monsters}

    def _namesake(self, name: str) -> str | None:
        """A giant rat for a Dire Rat, and a zombie for a Bugbear Zombie."""
        kinds = {
            key.rpartition("-")[2]: key
            for key, entry in reversed(self.content.bestiary.items())
            if entry.dungeon_level <= self.plan.level + _DEEPER
        }
        *others, last = name.lower().split()
        words = [last, *(word for word in reversed(others) if word != "giant")]
        return next((kinds[word] for word in words if word in kinds), None)

    def _match(self, name: str, count: int) -> str:
        """A monster with no special powers, of which that many would suit the dungeon's level."""
        is_person = bool(re.search(_PEOPLE, name, re.IGNORECASE))
        hit_dice = (self.plan.level + 1) / count

        def unlikeness(key: str) -> tuple[bool, bool, float]:
            monster = self.content.monsters[key]
            special = bool(monster.specials or monster.powers or monster.harmed_only_by)
            return (
                special,
                is_person and Trait.PERSON not in monster.traits,
                abs(monster.hit_dice - hit_dice),
            )

        return min(self.content.monsters, key=unlikeness)
