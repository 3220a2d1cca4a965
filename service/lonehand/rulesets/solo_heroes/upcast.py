"""Reading what older versions of the rules stored."""

import re
from collections.abc import Callable, Iterable
from itertools import product
from types import ModuleType

from msgspec.structs import replace

from lonehand.engine import ENGLISH, Fact, OldStep, Phrase, Words, cached, speaking
from lonehand.rulesets.solo_heroes.content import Content
from lonehand.rulesets.solo_heroes.content.classes import Skill
from lonehand.rulesets.solo_heroes.content.dungeon import Way
from lonehand.rulesets.solo_heroes.content.equipment import UNARMED
from lonehand.rulesets.solo_heroes.content.monsters import Effect
from lonehand.rulesets.solo_heroes.events.adventure import DungeonKeyed, StatBlockRead
from lonehand.rulesets.solo_heroes.setup import DungeonKind
from lonehand.rulesets.solo_heroes.state.places import Direction
from lonehand.rulesets.solo_heroes.words import PHRASES, names, notes, purposes

_AS_TYPED = ("custom", "monsters", "readings")
"""These hold a user's own monsters, whose names are not phrases."""
_PLACES = {
    "DungeonKeyed", "AdventureBegan", "RoomEntered", "RoomRevisited", "ExitFound", "ExitCleared",
    "TrapSpotted", "TrapSetOff", "TreasureSeen", "TreasureTaken", "ObstaclePosed",
    "ObstacleSimplified", "ObstacleLeft", "EvilSensed", "MagicSensed",
}  # fmt: skip
"""The facts that speak of the dungeon. In any other, a name is a figure's."""
_PLACE_FIELDS = ("name", "note", "description", "text", "goalText", "prize", "finds", "openedBy")


def upcast(old: OldStep, content: Content) -> None:
    if old.version < 2:
        if old.setup is not None:
            old.setup["dungeon"] = DungeonKind.CLASSIC
        old.rephrase(lambda fact: _english(content).readers(fact["type"]), leave=_AS_TYPED)


def without_remarks(fact: Fact) -> Fact:
    """A stat block that gives the same monster plays the same, whatever was said of it."""
    if isinstance(fact, StatBlockRead):
        return replace(fact, note="", doubts=())
    if isinstance(fact, DungeonKeyed):
        return replace(fact, dungeon=replace(fact.dungeon, readings={}))
    return fact


@cached(1)
def _english(content: Content) -> "_English":
    with speaking(ENGLISH):
        return _English(content)


def _fixed_in(module: ModuleType) -> list[Phrase]:
    return [member for member in vars(module).values() if isinstance(member, Phrase)]


def _match(pattern: str, text: str) -> re.Match[str] | None:
    """A pattern with several blanks has atomic groups, so that it takes linear time."""
    return re.fullmatch(pattern, text, re.ASCII | re.DOTALL)


class _English:
    """Version 1 stored English where phrases are now. What is not recognised stays as it is."""

    def __init__(self, content: Content) -> None:
        def by_text(*groups: Iterable[Phrase]) -> dict[str, Words]:
            return {PHRASES.say(content, phrase): phrase for group in groups for phrase in group}

        delve, spells = content.delve, [*map(names.spell, content.spell_list)]
        self.monsters = by_text(map(names.monster, content.monsters))
        self.one = {monster.name: key for key, monster in content.monsters.items()}
        self.many = {names.english_plural(name): key for name, key in self.one.items()}
        self.hoards = by_text(notes.hoard(*counts) for counts in product(range(13), repeat=2))
        self.heroes = by_text(names.nameless_hero(names.hero_class(key)) for key in content.classes)
        self.items = by_text(map(names.item, [*UNARMED, *content.item_list]))
        self.attacks = by_text(_fixed_in(names), map(names.known_attack, content.attack_names))
        self.purposes = by_text(
            _fixed_in(purposes),
            purposes.ABILITIES.values(),
            map(purposes.effect, Effect),
            [notes.FRAY, notes.BURNING_WEB, *spells],
            (purposes.power(names.known_attack(key)) for key in content.attack_names),
        )
        self.places = by_text(
            (names.dungeon(*title) for title in product(delve.adjectives, delve.nouns)),
            map(names.room, delve.rooms),
            map(names.room_description, delve.rooms),
            map(names.trap, delve.traps),
            map(names.obstacle, delve.obstacles),
            map(names.prize, delve.prizes),
            (names.plain_exit(*exit) for exit in product(Way, Direction)),
            (names.secret_exit(*exit) for exit in product(Way, Direction)),
            [names.REFEREES_ADVENTURE, notes.STOCK["portcullis"]],
        )
        self.notes = self.places | by_text(
            spells,
            map(notes.skill, Skill),
            (notes.purchase(names.item(key)) for key in content.item_list),
            (notes.your_weapon(names.item(key)) for key in [*UNARMED, *content.item_list]),
            notes.STOCK.values(),
            _fixed_in(notes),
        )

    def readers(self, fact: str) -> dict[str, Callable[[str], Words]]:
        """How to read each field of one type of fact."""
        readers: dict[str, Callable[[str], Words]] = {"purpose": self.purpose}
        if fact in _PLACES:
            readers |= dict.fromkeys(_PLACE_FIELDS, self.place)
            return readers | {"name": self.treasure} if fact == "TreasureSeen" else readers
        if fact in ("NoteAdded", "StatBlockRead", "ThreatPresented"):
            return readers
        return readers | {
            "name": self.figure,
            "note": self.blow if fact == "AttackRolled" else self.note,
            "source": self.source,
            "weapon": self.attack,
            "danger": self.danger,
            "retreats": self.note,
        }

    def purpose(self, text: str) -> Words:
        if text not in self.purposes and (found := _match(r"the (.+)", text)):
            return purposes.power(found[1])
        return self.purposes.get(text, text)

    def attack(self, text: str) -> Words:
        return self.attacks.get(text, text)

    def figure(self, text: str) -> Words:
        if found := _match(r"henchman ([1-9]\d{0,5})", text):
            return names.henchman(int(found[1]))
        if found := _match(r"the charmed (.+)", text):
            return names.charmed(self.kind(found[1]))
        if found := _match(r"(.+) ([1-9]\d?)", text):
            return names.numbered(self.kind(found[1]), int(found[2]))
        return self.heroes.get(text) or self.kind(text)

    def kind(self, text: str) -> Words:
        if text.startswith("small ") and (parent := self.monsters.get(text.removeprefix("small "))):
            return names.offshoot(parent)
        return self.monsters.get(text, text)

    def note(self, text: str) -> Words:
        if found := _match(r"climb (.+)", text):
            return notes.climb(self.place(found[1]))
        return self.notes.get(text, text)

    def source(self, text: str) -> Words:
        if text not in self.notes and (found := _match(r"(.+)'s (.+)", text)):
            foe, attack = self.figure(found[1]), self.attack(found[2])
            if isinstance(foe, Phrase) or isinstance(attack, Phrase):
                return notes.foes_attack(foe, attack)
        return self.notes.get(text) or self.figure(text)

    def blow(self, text: str) -> Words:
        if found := _match(r"you (attack|backstab) (?>(.+) \()(.+)\)", text):
            blow = notes.you_attack if found[1] == "attack" else notes.you_backstab
            return blow(self.figure(found[2]), self.items.get(found[3], found[3]))
        if found := _match(r"(?>(.+?) attacks )(?>(.+) \()(.+)\)", text):
            foe, attack = self.figure(found[1]), self.attack(found[3])
            if found[2] == "you":
                return notes.attacks_you(foe, attack)
            return notes.attacks_henchman(foe, self.figure(found[2]), attack)
        if found := _match(r"(.+) attacks (.+)", text):
            return notes.henchman_attacks(self.figure(found[1]), self.figure(found[2]))
        return text

    def danger(self, text: str) -> Words:
        """One group from the bestiary, as a rolled dungeon has."""
        if found := _match(r"([1-9]\d?) (.+) of ([1-9]\d?) HD", text):
            count, hit_dice = int(found[1]), int(found[3])
            if key := (self.one if count == 1 else self.many).get(found[2]):
                return notes.all_of(notes.group(key, names.monster(key), count, hit_dice))
        return text

    def place(self, text: str) -> Words:
        if found := _match(r"Bring back (?>(.+?) from )(.+) on level ([1-9]\d?)\.", text):
            if found[1] in self.places and found[2] in self.places:
                return notes.bring_back(self.places[found[1]], self.places[found[2]], int(found[3]))
        elif found := _match(r"Drive out whatever lairs in (.+) on level ([1-9]\d?)\.", text):
            return notes.drive_out(self.places.get(found[1], found[1]), int(found[2]))
        return self.places.get(text) or self.hoards.get(text, text)

    def treasure(self, text: str) -> Words:
        """A rolled hoard, then perhaps a prize, then perhaps an item."""
        most, joined, last = text.rpartition(" and ")
        if not joined:
            return notes.all_of(self.place(text))
        hoard, comma, prize = most.rpartition(", ")
        things = [hoard, prize] if comma and prize in self.places else [most]
        return notes.all_of(*map(self.place, things), self.items.get(last) or self.place(last))
