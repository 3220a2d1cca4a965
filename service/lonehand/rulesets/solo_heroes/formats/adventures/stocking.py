"""An adventure's monsters, whether named, given field by field or pasted."""

from collections.abc import Iterator

from lonehand.authoring import Document
from lonehand.engine import Refusal, _
from lonehand.rulesets.solo_heroes.content import Content
from lonehand.rulesets.solo_heroes.content.damage import check_monster
from lonehand.rulesets.solo_heroes.content.dungeon import Band, Reading
from lonehand.rulesets.solo_heroes.content.monsters import MOST_FOES, Monster
from lonehand.rulesets.solo_heroes.content.notation import DiceExpression, parse_dice
from lonehand.rulesets.solo_heroes.formats.adventures.keys import fresh_key
from lonehand.rulesets.solo_heroes.formats.adventures.model import (
    Adventure,
    AdventureBand,
    AdventureMonster,
)
from lonehand.rulesets.solo_heroes.formats.stat_blocks.reader import read_for_the_log
from lonehand.rulesets.solo_heroes.words import said

MAX_BAND = 30
MAX_DAMAGE = 1000
MAX_CARRIED = 100_000


def checked_dice(
    text: str, place: str, document: Document[Adventure], most: int = MAX_DAMAGE
) -> DiceExpression | None:
    try:
        dice = parse_dice(text)
    except Refusal as refusal:
        document.mistake(place, refusal.message)
        return None
    if dice.highest > most:
        document.mistake(
            place,
            _(
                "{dice!r} can come to {highest}, and the most is {most}.",
                dice=text,
                highest=dice.highest,
                most=most,
            ),
        )
    if dice.coin not in (None, "gp"):
        document.mistake(
            place, _("{dice!r} counts {coin}; give its worth in gold.", dice=text, coin=dice.coin)
        )
    return dice


class Stock:
    """Turns bands into keys, and gathers the adventure's own monsters as it goes."""

    def __init__(
        self, content: Content, adventure: Adventure, document: Document[Adventure]
    ) -> None:
        self.content = content
        self.document = document
        self.monsters: dict[str, Monster] = {}
        self.readings: dict[str, Reading] = {}
        self._read: dict[Monster, Reading] = {}
        self._blocks: dict[str, Monster | None] = {}
        self._keys: dict[str, str] = {}
        self._inline: dict[Monster, str] = {}
        for n, entry in enumerate(adventure.monsters):
            if (entry.stats is None) == (entry.stat_block is None):
                document.mistake(f"monsters[{n}]", _("Give one of 'stats' and 'statBlock'."))
            elif monster := self._monster(entry, f"monsters[{n}]"):
                self._keys[entry.key] = self._keep(entry.key, monster)

    def bands(self, bands: tuple[AdventureBand, ...], place: str) -> tuple[Band, ...]:
        read = (self._band(band, f"{place}.monsters[{n}]") for n, band in enumerate(bands))
        return tuple(filter(None, read))

    def check_crowd(self, bands: tuple[Band, ...], place: str) -> None:
        if self.document.mistakes:
            return
        kinds = self.content.monsters | self.monsters
        most = sum(parse_dice(band.number or kinds[band.monster].number).highest for band in bands)
        if most > MOST_FOES:
            self.document.notice(
                f"{place}.monsters",
                _(
                    "These can come to {count}, and a fight holds {most}: the rest are left out.",
                    count=most,
                    most=MOST_FOES,
                ),
            )

    def _band(self, band: AdventureBand, place: str) -> Band | None:
        if [band.monster, band.stats, band.stat_block].count(None) != 2:
            self.document.mistake(place, _("Give one of 'monster', 'stats' and 'statBlock'."))
            return None
        if band.monster:
            key = self._keys.get(band.monster, band.monster)
        elif monster := self._monster(band, place):
            key = self._inline.get(monster) or self._keep(monster.name, monster)
            self._inline[monster] = key
        else:
            return None
        if band.number:
            return Band(key, self._number(band.number, f"{place}.number"))
        if key in self.monsters:
            self._number(self.monsters[key].number, place)
        return Band(key)

    def _keep(self, name: str, monster: Monster) -> str:
        key = fresh_key(name, "monster", {*self.content.monsters, *self.monsters})
        self.monsters[key] = monster
        if monster in self._read:
            self.readings[key] = self._read[monster]
        return key

    def _number(self, text: str, place: str) -> str:
        dice = checked_dice(text, place, self.document, MAX_BAND)
        if dice and dice.lowest < 1:
            self.document.mistake(
                place,
                _("{dice!r} can come to {lowest}; the least is 1.", dice=text, lowest=dice.lowest),
            )
        return str(dice)

    def _monster(self, given: AdventureBand | AdventureMonster, place: str) -> Monster | None:
        if given.stats:
            dice = [
                checked_dice(text, f"{place}.stats.{inner}", self.document, most)
                for inner, text, most in _dice_of(given.stats)
            ]
            return self._playable(given.stats, f"{place}.stats") if all(dice) else given.stats
        # YAML's aliases let a short file give one long block thousands of times.
        if (text := given.stat_block or "") not in self._blocks:
            self._blocks[text] = self._from_block(text, f"{place}.statBlock")
        return self._blocks[text]

    def _from_block(self, text: str, place: str) -> Monster | None:
        try:
            block, reading = read_for_the_log(self.content, text)
        except Refusal as refusal:
            self.document.mistake(place, refusal.message)
            return None
        dice = [
            checked_dice(t, place, self.document, most)
            for _inner, t, most in _dice_of(block.monster)
        ]
        echo, *doubts = said(self.content, (block.echo, *block.ambiguities))
        for notice in (_("The block is read as: {echo}.", echo=echo), *doubts):
            self.document.notice(place, notice)
        self._read[block.monster] = reading
        return self._playable(block.monster, place) if all(dice) else block.monster

    def _playable(self, monster: Monster, place: str) -> Monster:
        try:
            check_monster(monster, place)
        except Refusal as refusal:
            self.document.mistake(place, refusal.message)
        return monster


def _dice_of(monster: Monster) -> Iterator[tuple[str, str, int]]:
    """Each dice expression in a monster, with its place and the most that it may come to."""
    damages = {}
    for n, attack in enumerate(monster.attacks):
        damages[f"attacks[{n}]"] = attack.damage
        for m, special in enumerate(attack.specials):
            damages[f"attacks[{n}].specials[{m}]"] = special.damage
    for n, power in enumerate(monster.powers):
        damages[f"powers[{n}]"] = power.damage
        damages[f"powers[{n}].special"] = power.special.damage if power.special else None
    yield from ((f"{place}.damage", text, MAX_DAMAGE) for place, text in damages.items() if text)
    yield "number", monster.number, MAX_DAMAGE
    if monster.carries:
        yield "carries", monster.carries, MAX_CARRIED
