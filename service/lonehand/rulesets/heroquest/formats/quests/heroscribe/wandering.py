"""The line of a file's notes that names its wandering monster."""

import re
from collections import Counter
from difflib import get_close_matches

from msgspec.structs import replace

from lonehand.authoring import fold
from lonehand.engine import _, card_name
from lonehand.rulesets.heroquest.content import Content
from lonehand.rulesets.heroquest.formats.quests.basics import MOST_PROSE
from lonehand.rulesets.heroquest.formats.quests.heroscribe.draft import Draft, printable, quoted
from lonehand.rulesets.heroquest.formats.quests.heroscribe.markup import Element
from lonehand.rulesets.heroquest.formats.quests.heroscribe.vocabulary import VOCABULARY
from lonehand.rulesets.heroquest.formats.quests.heroscribe.wording import number, plain, wording_of
from lonehand.rulesets.heroquest.formats.quests.model import Quest
from lonehand.rulesets.heroquest.formats.quests.summary import Shortfall

_MOST_TOGETHER = 6


class Wandering:
    """Takes that line out of the notes, and keeps the rest as `texts`."""

    def __init__(self, draft: Draft, elements: list[Element]) -> None:
        self._draft, self._source, self._given = draft, elements[0], ""
        self.texts = [(note, self._rest(note)) for note in elements if note.tag == "note"]

    def _rest(self, note: Element) -> str:
        lines = note.text.strip().split("\n")
        for place in (0, len(lines) - 1):
            heading, colon, name = lines[place].partition(":")
            opening = " ".join(heading.lower().split()[:2])[:30]
            if self._source.tag != "note" and colon and _is_heading(opening):
                wrapped = not name.strip() and place + 1 < len(lines)
                self._source, self._given = note, printable(lines[place + 1] if wrapped else name)
                del lines[place : place + 1 + wrapped]
                break
        return "\n".join(lines)

    def added_to(self, quest: Quest) -> Quest:
        """Where the line is not understood, the base-box monster that is commonest here."""
        content, given = self._draft.content, self._given[:MOST_PROSE]
        wording, words = wording_of(content), plain(given).rstrip(".")
        kinds = _kinds(content, words)
        if len(kinds) == 1:
            return replace(quest, wandering_monster=kinds[0])
        if kinds or wording["<nobody>"].fullmatch(words):
            return replace(quest, wandering_monsters=kinds)
        sight = wording["<telling>"].sub("", words)
        if wording["<apparition>"].search(sight) and not wording["<ruleWord>"].search(sight):
            return replace(quest, wandering_monsters=(), wandering_text=given)
        common = Counter(m.kind for m in quest.monsters if content.monsters[m.kind].figures > 1)
        key = common.most_common(1)[0][0] if common else quest.wandering_monster
        message = _(
            "The wandering monster is one {monster}.", monster=card_name(content.monsters, key)
        )
        why = _("{name} is not known.", name=quoted(given)) if given else _("The notes name none.")
        self._draft.tell(self._source, f"{message} {why}", Shortfall.WANDERER_GUESSED)
        return replace(quest, wandering_monster=key)


def _is_heading(opening: str) -> bool:
    return bool(get_close_matches(opening, VOCABULARY.wandering_headings, n=1, cutoff=0.85))


def _kinds(content: Content, words: str) -> tuple[str, ...]:
    """The monsters of "2 Orcs and a Goblin", or none unless every word is understood."""
    german = {fold(name): key for name, key in VOCABULARY.german_monsters.items()}
    kinds: list[str] = []
    for part in re.split(r",? and |, | & ", words):
        count = wording_of(content)["<count:number>|an?"].match(part)
        name = part[count.end() :] if count else part
        card = monster_named(content, german.get(fold(name), name))
        if card is None:
            return ()
        kinds += [card] * (number(count["count"]) if count and count["count"] else 1)
        if len(kinds) > _MOST_TOGETHER:
            return ()
    return tuple(kinds)


def monster_named(content: Content, name: str) -> str | None:
    """The key of a monster, in the singular or the plural."""
    singular = re.sub("s$", "", name.casefold())
    for spelling in (name, singular, re.sub("ie$", "y", singular), re.sub("ve$", "f", singular)):
        if card := content.monster_names.named(spelling):
            return card.key
    return None
