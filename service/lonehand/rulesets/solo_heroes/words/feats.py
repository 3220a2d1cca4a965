"""Whole sentences about each thing that a hero can try."""

from typing import cast

from lonehand.engine import N_, Phrase, Words, _
from lonehand.rulesets.solo_heroes.content import Content
from lonehand.rulesets.solo_heroes.content.classes import Skill
from lonehand.rulesets.solo_heroes.words import PHRASES, notes

CALLED_FOR = {
    Skill.PICK_LOCKS: N_("The referee calls for a roll to pick locks: {note}."),
    Skill.FIND_TRAPS: N_("The referee calls for a roll to find traps: {note}."),
    Skill.PICK_POCKETS: N_("The referee calls for a roll to pick pockets: {note}."),
    Skill.MOVE_SILENTLY: N_("The referee calls for a roll to move silently: {note}."),
    Skill.CLIMB: N_("The referee calls for a roll to climb: {note}."),
    Skill.HIDE: N_("The referee calls for a roll to hide: {note}."),
    Skill.HEAR: N_("The referee calls for a roll to hear: {note}."),
    Skill.READ_LANGUAGES: N_("The referee calls for a roll to read languages: {note}."),
}
UNSKILLED = {
    Skill.PICK_LOCKS: N_("This {hero_class} cannot pick locks."),
    Skill.FIND_TRAPS: N_("This {hero_class} cannot find traps."),
    Skill.PICK_POCKETS: N_("This {hero_class} cannot pick pockets."),
    Skill.MOVE_SILENTLY: N_("This {hero_class} cannot move silently."),
    Skill.CLIMB: N_("This {hero_class} cannot climb."),
    Skill.HIDE: N_("This {hero_class} cannot hide."),
    Skill.HEAR: N_("This {hero_class} cannot hear."),
    Skill.READ_LANGUAGES: N_("This {hero_class} cannot read languages."),
}
_MANAGED: dict[Words, str] = {
    notes.BREAK_AWAY: N_("You manage to break away."),
    notes.GET_CLEAR: N_("You manage to get clear."),
    notes.READ_THE_SCROLL: N_("You manage to read the scroll."),
    notes.BREAK_THE_SEAL: N_("You manage to break the seal."),
    notes.FIND_A_HENCHMAN: N_("You manage to find a henchman."),
    notes.skill(Skill.PICK_LOCKS): N_("You manage to pick locks."),
    notes.skill(Skill.FIND_TRAPS): N_("You manage to find traps."),
    notes.skill(Skill.PICK_POCKETS): N_("You manage to pick pockets."),
    notes.skill(Skill.MOVE_SILENTLY): N_("You manage to move silently."),
    notes.skill(Skill.CLIMB): N_("You manage to climb."),
    notes.skill(Skill.HIDE): N_("You manage to hide."),
    notes.skill(Skill.HEAR): N_("You manage to hear."),
    notes.skill(Skill.READ_LANGUAGES): N_("You manage to read languages."),
}
_FAILED: dict[Words, str] = {
    notes.BREAK_AWAY: N_("You fail to break away."),
    notes.GET_CLEAR: N_("You fail to get clear."),
    notes.READ_THE_SCROLL: N_("You fail to read the scroll."),
    notes.BREAK_THE_SEAL: N_("You fail to break the seal."),
    notes.FIND_A_HENCHMAN: N_("You fail to find a henchman."),
    notes.skill(Skill.PICK_LOCKS): N_("You fail to pick locks."),
    notes.skill(Skill.FIND_TRAPS): N_("You fail to find traps."),
    notes.skill(Skill.PICK_POCKETS): N_("You fail to pick pockets."),
    notes.skill(Skill.MOVE_SILENTLY): N_("You fail to move silently."),
    notes.skill(Skill.CLIMB): N_("You fail to climb."),
    notes.skill(Skill.HIDE): N_("You fail to hide."),
    notes.skill(Skill.HEAR): N_("You fail to hear."),
    notes.skill(Skill.READ_LANGUAGES): N_("You fail to read languages."),
}


def outcome(content: Content, feat: Words, *, succeeded: bool) -> str:
    if sentence := (_MANAGED if succeeded else _FAILED).get(feat):
        return _(sentence)
    if isinstance(feat, Phrase) and feat.key == notes.climb().key:
        climbed = N_("You manage to climb {it}.") if succeeded else N_("You fail to climb {it}.")
        return _(climbed, it=PHRASES.say(content, cast(Words, feat.values[0])))
    # What is left is English that an old log holds.
    tried = N_("You manage to {feat}.") if succeeded else N_("You fail to {feat}.")
    return _(tried, feat=PHRASES.say(content, feat))
