"""The goal and the rewards that a file's speech names.

A goal's words become part of the quest, which is stored, so they are never translated.
"""

import re
from collections.abc import Iterator

from lonehand.engine import _, card_name
from lonehand.rulesets.heroquest.content.cards import Slot
from lonehand.rulesets.heroquest.formats.quests.heroscribe.draft import Draft, quoted, spot
from lonehand.rulesets.heroquest.formats.quests.heroscribe.figures import Unsure, only
from lonehand.rulesets.heroquest.formats.quests.heroscribe.notes import Note
from lonehand.rulesets.heroquest.formats.quests.heroscribe.pieces import Pieces
from lonehand.rulesets.heroquest.formats.quests.heroscribe.readings import Readings, checked
from lonehand.rulesets.heroquest.formats.quests.heroscribe.wording import (
    TABLE,
    Wording,
    any_of,
    number,
    plain,
    wording_of,
)
from lonehand.rulesets.heroquest.formats.quests.layout import Layout
from lonehand.rulesets.heroquest.formats.quests.model import GoalKind, GoalPart, QuestGoal
from lonehand.rulesets.heroquest.formats.quests.summary import Shortfall
from lonehand.rulesets.heroquest.formats.quests.triggers import Cue, Gift, Trigger

_MOST_PARTS = 8
_TARGET = "TARGET"


def read_goal(draft: Draft, pieces: Pieces, speech: Note, notes: list[Note]) -> QuestGoal:
    """Every goal that the speech asks for and the quest can hold. Failing that, a guess."""
    layout = draft.layout()
    candidates = list(_candidates(draft, speech))
    parts = [part for part, key, name in candidates if _asks(draft, [speech], key, name)]
    _own_up_to_other_deeds(
        draft, speech, [name for part, _key, name in candidates if name and part in parts]
    )
    for villain in (m for m in layout.quest.monsters if m.name and not parts):
        if _asks(draft, [speech], "REACH", villain.name or ""):
            text = f"Find {villain.name}."
            parts = [GoalPart(GoalKind.REACH, at=spot(villain.square), text=text)]
    if not parts and layout.quest.monsters and _asks(draft, [speech, *notes], "CLEAR"):
        parts = [_clear()]
    if not parts and _starts_away(layout) and _asks(draft, [speech], "ESCAPE"):
        parts = [_escape()]
    if 1 < len(parts) <= _MOST_PARTS:
        text = " ".join(part.text for part in parts)
        return QuestGoal(GoalKind.ALL, text=text, parts=tuple(parts))
    finds = ((part, name) for part, key, name in candidates if key == "FIND")
    mentioned = (part for part, name in finds if _TARGET in "".join(_aimed_at(name, [speech])))
    goal = parts[0] if len(parts) == 1 else next(mentioned, None) or _guess(layout, pieces)
    if len(parts) != 1:
        message = _("No goal could be read from the speech, so it is this: {goal}", goal=goal.text)
        draft.tell(speech.source, message, Shortfall.GOAL_GUESSED)
    return QuestGoal(goal.kind, goal.target, goal.at, goal.text)


def _own_up_to_other_deeds(draft: Draft, speech: Note, names: list[str]) -> None:
    """Of "Slay Gorrum and rescue the princess", a quest with no prisoner holds only half."""
    deed, target = wording_of(draft.content)["<deed>"], _spellings(names)
    for sentence in speech.sentences if names else ():
        clauses = re.split(r" (?:and|then) ", plain(sentence.text))
        others = [clause for clause in clauses if not re.search(target, clause)]
        if len(others) < len(clauses) and any(map(deed.search, others)):
            message = _("Part of this goal is left out: {text}", text=quoted(sentence.text))
            draft.tell(speech.source, message, Shortfall.GOAL_GUESSED)


def _candidates(draft: Draft, speech: Note) -> Iterator[tuple[GoalPart, str, str]]:
    """Each goal that the quest could have, with its key in the table and the name to look for."""
    for prisoner in draft["prisoners"][:1]:
        text = f"Bring {prisoner.name} out alive."
        yield GoalPart(GoalKind.RESCUE, text=text), "RESCUE", prisoner.name
    if draft["burdens"]:
        yield GoalPart(GoalKind.CARRY, text="Carry every chest out."), "CARRY", ""
    names = [monster.name for monster in draft["monsters"] if monster.name]
    for name in (name for name in names if names.count(name) == 1):
        titled = any(f"the {name}" in plain(sentence.text) for sentence in speech.sentences)
        text = f"Defeat the {name}." if titled else f"Defeat {name}."
        yield GoalPart(GoalKind.DEFEAT, name, text=text), "DEFEAT", name
    finds = [*draft["treasures"], *(t.give for t in draft["triggers"] if t.give)]
    names = [find.name for find in finds if find.name]
    for name in (name for name in names if names.count(name) == 1):
        yield GoalPart(GoalKind.FIND, name, text=f"Find the {name}."), "FIND", name


def name_artifacts(draft: Draft) -> None:
    """A treasure takes the name of the artifact in it, so that a goal can ask for it."""
    cards = draft.content.items
    for hoard in draft["treasures"]:
        rare = [
            k for k in hoard.items if cards[k].price is None and cards[k].slot is not Slot.POTION
        ]
        if len(rare) == 1:
            draft.change("treasures", hoard, name=cards[rare[0]].name)


def _spellings(names: list[str]) -> str:
    """A name such as "Crown of Thorns" may be cut to its first part."""
    return rf"\b(?:{any_of([*names, *(name.split(' of ')[0] for name in names)])})\b"


def _aimed_at(name: str, notes: list[Note]) -> Iterator[str]:
    """Sentences with a name marked."""
    spellings = _spellings([name])
    for sentence in (sentence for note in notes for sentence in note.sentences):
        text = plain(sentence.text)
        yield re.sub(spellings, _TARGET, text) if name else text


def _asks(draft: Draft, notes: list[Note], key: str, name: str = "") -> bool:
    wording = wording_of(draft.content)
    for text in _aimed_at(name, notes):
        found = wording[TABLE.goals[key]].search(text)
        ordered = found and (not found.start() or wording["<order>"].search(text))
        if found and ordered and not wording["<denial>|<supposing>"].search(text, 0, found.end()):
            return True
    return False


def _guess(layout: Layout, pieces: Pieces) -> GoalPart:
    one_way = any(door.name == "DoorIn" for door in pieces.rim_doors)
    if _starts_away(layout) and (one_way or not layout.quest.monsters):
        return _escape()
    if layout.quest.monsters:
        return _clear()
    farthest = spot(layout.walk(layout.starts)[-1])
    return GoalPart(GoalKind.REACH, at=farthest, text="Reach the far end of the dungeon.")


def _starts_away(layout: Layout) -> bool:
    return not set(layout.starts) <= set(layout.ways_out)


def _clear() -> GoalPart:
    return GoalPart(GoalKind.DEFEAT, text="Defeat every monster.")


def _escape() -> GoalPart:
    return GoalPart(GoalKind.ESCAPE, text="Find the way out.")


def read_rewards(draft: Draft, pieces: Pieces, speech: Note, goal: QuestGoal) -> None:
    """Gold that the speech promises in other words is left to the players, once they have won."""
    wording = wording_of(draft.content)
    for sentence in speech.sentences:
        text = plain(sentence.text)
        for brought in wording["<brought>"].finditer(text):
            _equip(draft, speech, brought["item"])
        if not wording["<coins>"].search(text):
            continue
        bounties, rest = wording.strike(["<bounty>"], text)
        try:
            if not wording["<promise>"].search(text) or wording["<denial>|<proviso>"].search(text):
                raise Unsure
            if not wording["<coins>"].search(rest):
                for words in bounties:
                    Readings(draft, pieces, speech, sentence, None).bounty(**words)
                continue
            reward = _reward(wording, text, goal)
        except Unsure:
            message = _("This is to be applied by hand: {text}", text=quoted(sentence.text))
            draft.tell(speech.source, message)
            reward = Trigger(when=Cue.WON, text=sentence.text, by_hand=True)
        draft.add("triggers", reward, speech.source)


def _equip(draft: Draft, speech: Note, name: str) -> None:
    """The quest takes it that the heroes have this, and without it a villain cannot be harmed."""
    item = draft.content.item_names.named(name)
    if item and any(item.key in monster.harmed_by for monster in draft["monsters"]):
        gift = Trigger(when=Cue.ROUND, round=1, give=Gift(items=(item.key,)))
        draft.add("triggers", gift, speech.source)
        card = card_name(draft.content.items, item.key)
        draft.tell(speech.source, _("The first hero is given the {item}.", item=card))


def _reward(wording: Wording, text: str, goal: QuestGoal) -> Trigger:
    gold = number(only([found[0] for found in wording["<coins>"].finditer(text)]))
    payee = only([key for key, pattern in TABLE.rewards.items() if wording[pattern].search(text)])
    gift = checked(Gift(gold=gold, shared=payee == "shared"))
    if payee != "slayer":
        return Trigger(when=Cue.WON, give=gift, everyone=payee == "each")
    if goal.kind is not GoalKind.DEFEAT or not goal.target or goal.target not in text:
        raise Unsure
    return Trigger(when=Cue.DEFEATED, target=goal.target, give=gift)
