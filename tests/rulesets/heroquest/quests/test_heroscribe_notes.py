"""What the HeroScribe reader makes of prose. Each quest has a letter A in the centre room."""

import os
import random

import pytest

from lonehand.authoring import FileToCheck
from lonehand.engine import Square, speaking
from lonehand.languages import language
from lonehand.rulesets.heroquest.content import CONTENT
from lonehand.rulesets.heroquest.content.board import ROOM_AT
from lonehand.rulesets.heroquest.formats.quests import check
from lonehand.rulesets.heroquest.formats.quests.basics import Doorway, Edge, QuestBlock, Spot
from lonehand.rulesets.heroquest.formats.quests.heroscribe.vocabulary import VOCABULARY
from lonehand.rulesets.heroquest.formats.quests.model import (
    Bounty,
    QuestMonster,
    QuestNote,
    QuestPrisoner,
)
from lonehand.rulesets.heroquest.formats.quests.triggers import Cue, Gift, Trigger
from tests.rulesets.heroquest.quests.test_heroscribe import (
    CENTRE,
    STAIRS,
    converted,
    icon,
    on_sight,
)

FUZZ_FILES = int(os.environ.get("FUZZ_FILES", "60"))
ORC, CROSS = icon("Orc", 13, 9), icon("LetterX", 15, 11)
CHEST, SECOND_CHEST = icon("TreasureChest", 11, 12), icon("TreasureChest", 11, 11)
STATS = "GORRUM: MOVEMENT 9 ATTACK 4 DEFEND 5 BODY 3 MIND 2"
NUMBERS = {"move": 9, "attack": 4, "defend": 5, "body": 3, "mind": 2}
EARLY = "If a Hero searches for treasure before the trap is disarmed,"


def read(*notes, objects=(), speech=""):
    return converted(CENTRE, icon("LetterA", 12, 9), *objects, notes=notes, speech=speech)[0]


def summary(quest):
    return {line.kind.value: line.count for line in quest.import_summary}


def by_hand(quest):
    return [n.text or n.spoiler for n in (*quest.notes, *quest.triggers) if n.by_hand]


FINDS = [
    ("The chest holds 1,200 gold coins.", 1200, ()),
    ("Die Truhe enthält 40 Goldmünzen.", 40, ()),
    ("These two chests each contain 40 gold coins.", 80, ()),
    ("He finds the Wizard\u2019s Staff and a helmet.", 0, ("wizards-staff", "helmet")),
    (
        "He will find an old staff. It is the artifact called the Wizard's Staff.",
        0,
        ("wizards-staff",),
    ),
    ("If a player searches for treasure, a long-\nsword is found in the straw.", 0, ("longsword",)),
    (
        "He finds a Potion of Healing, which will restore up to 4 Body Points.",
        0,
        ("healing-flask",),
    ),
    ("He finds a Potion of Healing. It will restore up to two Body Points.", 0, ("half-flask",)),
    ("The chest holds f\u0131ve gold.", 5, ()),
    ("The chest is empty.", 0, ()),
]
DOUBTS = [
    "The chest contains 3 gold rings.",
    "A ruby lies in the chest.",
    "The chest contains a Crossbow, which is broken.",
    "A sign says the chest contains 500 gold coins.",
    "Each Hero who searches for treasure will find 50 gold coins.",
    "The first Hero to search for treasure will find 50 gold coins in the next room.",
    "The chest contains 50 gold coins and a ruby.",
    "The chest does not contain the 50 gold.",
    "The chest contains 50 gold coins if the Dwarf opens it.",
    "The chest contains 20000 gold coins.",
    "The chest contains 50 gold coins, which are fake.",
    "One hundred and ten gold coins are found in the chest.",
    "The first Hero to search for treasure will find a letter about the Spirit Blade.",
    "The first Hero to search for treasure will find the Spirit Blade missing.",
]


@pytest.mark.parametrize(("note", "gold", "items"), FINDS)
def test_what_a_note_plainly_says_is_found_is_treasure(note, gold, items):
    quest = read(f"A: {note}", objects=[CHEST, SECOND_CHEST])
    assert [(hoard.gold, hoard.items) for hoard in quest.treasures] == [(gold, items)]
    assert by_hand(quest) == []


@pytest.mark.parametrize("note", DOUBTS)
def test_any_other_treasure_is_left_to_the_players_until_they_search(note):
    quest = read(f"A: {note}", objects=[CHEST])
    assert quest.treasures == ()
    assert quest.notes == (QuestNote(11, 8, note, Cue.SEARCHED_FOR_TREASURE, by_hand=True),)
    assert summary(quest)["NOTES_BY_HAND"] == 1


def test_a_find_that_is_told_twice_is_given_once():
    quest = read("A: The chest contains 9 gold coins. He will find 9 gold coins.")
    assert (quest.treasures[0].gold, len(by_hand(quest))) == (9, 1)


def test_a_sentence_is_applied_whole_or_not_at_all():
    quest = read("A: The chest contains 50 gold coins, but it has a trap on it.")
    assert (quest.treasures, len(by_hand(quest))) == ((), 1)


def test_a_potion_that_no_card_matches_is_corrected_by_hand():
    quest = read("A: He finds a Potion of Healing, which restores 3 Body Points.")
    assert by_hand(quest) == ["This flask restores up to 3 Body."]


@pytest.mark.parametrize(
    ("result", "damage", "left"),
    [
        ("he loses 3 Body Points.", 3, 0),
        ("a bell rings.", 0, 1),
        ("he loses 3 Body Points and his hat.", 0, 1),
    ],
)
def test_a_chests_trap_does_what_its_note_says(result, damage, left):
    quest = read(f"A: This chest has a trap on it. {EARLY} {result}", objects=[CHEST])
    assert [(trap.square, trap.damage) for trap in quest.traps] == [(Square(10, 11), damage)]
    assert [note.when for note in quest.notes if note.by_hand] == [Cue.SPRUNG] * left


VILLAINS = [
    ["A. Gorrum is the Orc in this room.", STATS],
    ["A. The Orc Gorrum is in this room. His stats are as follows:", STATS.split(":")[1]],
    ["GORRUM", "Use an Orc piece for Gorrum.", "Move 9", "Attack 4 dice", "Defend 5 Mind 2 Body 3"],
    ["A. Gorrum is an Orc.\n\nMovement Attack Defend Body Mind\n-----\n9 4 5 3 2"],
]


@pytest.mark.parametrize("notes", VILLAINS)
def test_a_villain_gets_his_stats_and_they_are_not_read_out(notes):
    quest = read(*notes, objects=[ORC], speech="Slay Gorrum, the orc chief.")
    assert quest.monsters == (QuestMonster(12, 8, "orc", "Gorrum", **NUMBERS),)
    assert (quest.goal.kind, quest.goal.target) == ("DEFEAT", "Gorrum")
    assert (quest.notes, quest.triggers) == ((), ())


SORCERER = [
    "Use the Chaos Warlock figure for Gorrum. Water spells do not affect him.",
    "He knows the following spells: Fear (which he can cast twice), Rust and Escape.",
    'The Escape spell will take him to the square marked "XX".',
    "Only the Spirit Blade can harm him.",
    STATS,
]


def test_a_villain_who_is_not_drawn_stands_on_the_x():
    twin = icon("LetterX", 8.75, 1), icon("LetterX", 9.25, 1)
    speech = "Now that you have found the Spirit Blade, you must destroy Gorrum."
    quest = read(*SORCERER, objects=[CROSS, *twin], speech=speech)
    (villain,) = quest.monsters
    assert (villain.square, villain.kind, villain.body) == (Square(14, 10), "dread-sorcerer", 3)
    assert (villain.spells, villain.escapes_to) == (("fear", "fear", "rust", "escape"), Spot(8, 0))
    assert (villain.immune_to, villain.harmed_by) == (("WATER",), ("spirit-blade",))
    assert quest.triggers == (Trigger(when=Cue.ROUND, round=1, give=Gift(items=("spirit-blade",))),)


def test_a_villain_with_no_mark_is_the_farthest_of_his_kind_and_that_is_a_guess():
    quest = read("Use an Orc figure for Gorrum.", STATS, objects=[ORC, icon("Orc", 5, 1)])
    assert [monster.name for monster in quest.monsters] == ["Gorrum", None]
    assert summary(quest)["PLACES_GUESSED"] == 1


@pytest.mark.parametrize(("marks", "room"), [([], "V"), ([CROSS], "K")])
def test_the_place_of_a_villain_who_is_not_drawn_may_be_a_guess(marks, room):
    notes = "Use a Mummy figure for Gorrum.", STATS, "He flees to the X."
    quest = read(*notes, objects=[*marks, icon("Door", 25, 18)])
    assert ROOM_AT[quest.monsters[0].square] == room
    assert summary(quest)["PLACES_GUESSED"] == 1


@pytest.mark.parametrize(
    "note",
    [
        "The Orc gains Attack 2.",
        "The Orc's pet has Body 4.",
        "The Orc knows the following spells: Fear, Fireball and Sleep.",
        "Some say that only the Spirit Blade can harm the Orc.",
    ],
)
def test_a_trait_with_other_words_around_it_is_left_to_the_players(note):
    quest = read(f"A. {note}", objects=[ORC])
    assert (quest.monsters, by_hand(quest)) == ((QuestMonster(12, 8, "orc"),), [note])


def test_a_villain_with_no_place_is_left_to_the_players():
    quest = read(STATS)
    assert (quest.monsters, by_hand(quest)) == ((), [STATS])
    assert summary(quest)["MONSTERS_LEFT_OUT"] == 1


def test_a_friend_with_stats_is_never_made_a_monster():
    quest = read(STATS, objects=[CROSS], speech="You must protect Gorrum.")
    assert (quest.monsters, by_hand(quest)) == ((), [STATS])


def test_stats_go_only_to_whom_they_are_given():
    notes = [
        "All the Orcs in this quest may roll an extra defend die.",
        "A. This Mummy rolls 5 attack dice. The Hero rolls 1 die to attack.",
    ]
    quest = read(
        *notes, objects=[ORC, icon("Orc", 5, 1), icon("Mummy", 14, 9), icon("Mummy", 6, 1)]
    )
    stats = [(monster.attack, monster.defend) for monster in quest.monsters]
    assert stats == [(None, 3), (None, 3), (5, None), (None, None)]
    assert by_hand(quest) == ["The Hero rolls 1 die to attack."]


PRISONER = [
    "FINDING WREN: When Wren is found, an alarm sounds. All doors are now open.",
    "Wren must be led back to the stairs. She may roll 1 die to defend. She has 3 Body Points.",
]


def test_a_prisoner_is_found_at_the_x_and_is_the_goal():
    quest = read(*PRISONER, objects=[CROSS], speech="Rescue Wren.")
    assert quest.prisoners == (QuestPrisoner(14, 10, "Wren", body=3, defend=1),)
    assert quest.triggers == (Trigger(when=Cue.SEEN, at=QuestBlock(14, 10), alarm=True),)
    assert (quest.goal.kind, by_hand(quest)) == ("RESCUE", [])


def test_a_prisoner_is_held_by_the_guards_that_the_note_names():
    note = "A. If a Hero kills the Orcs, Wren is freed. He must lead Wren to the stairs."
    quest = read(note, "Wren has 2 Body Points.", objects=[ORC, icon("Goblin", 14, 9)])
    (freeing,) = quest.triggers
    assert [monster.group for monster in quest.monsters] == [freeing.target, None]
    assert (quest.prisoners[0].held, freeing.wake) == (True, ("Wren",))


SLEEPERS = [
    (f"{EARLY} the Orc will spring to life.", "DORMANT", Cue.SPRUNG),
    ("The Orc will be released when the Heroes enter the room.", "ABSENT", Cue.ENTERED),
    ("The Orc may not be moved until one of the Heroes opens the door.", "DORMANT", Cue.OPENED),
]


@pytest.mark.parametrize(("note", "starts", "cue"), SLEEPERS)
def test_a_monster_waits_for_what_wakes_it(note, starts, cue):
    quest = read(f"A. {note}", objects=[ORC, CHEST, icon("Door", 13, 12)])
    (monster,), (trigger,) = quest.monsters, quest.triggers
    assert (monster.starts, trigger.when, trigger.wake) == (starts, cue, (monster.group,))
    assert trigger.door == (Doorway(12, 11, Edge.SOUTH) if cue is Cue.OPENED else None)


GOALS = [
    ("Find the Talisman.", "A. He finds the Talisman of Lore.", "FIND", "Talisman of Lore"),
    ("Recover the Salt Crown.", "A. The Salt Crown is in the Orc's hand.", "FIND", "Salt Crown"),
    ("Return the chests.", "A. A Hero can carry one chest at a time.", "CARRY", None),
    ("You must escape.", "A. The Heroes start in this room.", "ESCAPE", None),
    ("Kill all the monsters.", "A. Dust.", "DEFEAT", None),
    ("Find out what happened to Gorrum.", "A. The Orc in this room is Gorrum.", "REACH", None),
    ("Slay Gorrum, a foul Orc. Find the Spell Ring.", "A. He finds the Spell Ring.", "ALL", None),
]


@pytest.mark.parametrize(("speech", "note", "kind", "target"), GOALS)
def test_the_goal_is_the_one_that_the_speech_names(speech, note, kind, target):
    quest = read(note, objects=[ORC, CHEST], speech=speech)
    assert (quest.goal.kind, quest.goal.target) == (kind, target)
    assert "GOAL_GUESSED" not in summary(quest)


@pytest.mark.parametrize(
    "speech",
    [
        "Do not kill Gorrum.",
        "Kill Gorrum's dog.",
        "Gorrum was slain.",
        "You must escape.",
        "Others set out to kill Gorrum.",
        "If you kill Gorrum, all is lost.",
        "Kill the guards and capture Gorrum.",
        "Kill the guards of Gorrum.",
        "Kill all the monsters in the throne room.",
    ],
)
def test_a_goal_that_is_not_plainly_asked_for_is_a_guess(speech):
    quest = read("A. Gorrum is an Orc.", objects=[ORC], speech=speech)
    assert (quest.goal.target, summary(quest)["GOAL_GUESSED"]) == (None, 1)


@pytest.mark.parametrize(
    ("speech", "is_whole"),
    [
        ("Slay Gorrum and rescue the princess.", False),
        ("You must free the miners, and then slay Gorrum.", False),
        ("Find Gorrum, and slay Gorrum, and then find your way home.", True),
    ],
)
def test_a_goal_with_a_part_left_out_says_so(speech, is_whole):
    quest = read("A. Gorrum is an Orc.", objects=[ORC], speech=speech)
    assert (quest.goal.target, "GOAL_GUESSED" not in summary(quest)) == ("Gorrum", is_whole)


def test_an_escape_that_is_only_told_of_is_a_guess():
    quest = read("A. The Heroes start in this room.", speech="The thief managed to escape.")
    assert summary(quest)["GOAL_GUESSED"] == 1


def test_the_guess_is_an_artifact_that_the_speech_mentions():
    quest = read("A. He finds the Talisman of Lore.", objects=[ORC], speech="Ada lost a Talisman.")
    assert (quest.goal.target, summary(quest)["GOAL_GUESSED"]) == ("Talisman of Lore", 1)


REWARDS = [
    (
        "You will get 90 gold coins to be divided.",
        Trigger(when=Cue.WON, give=Gift(gold=90, shared=True)),
    ),
    ("You will each be paid 90 gold.", Trigger(when=Cue.WON, everyone=True, give=Gift(gold=90))),
    (
        "Whoever kills Gorrum will be paid 90 gold.",
        Trigger(when=Cue.DEFEATED, target="Gorrum", give=Gift(gold=90)),
    ),
    *(
        (words, Trigger(when=Cue.WON, text=words, by_hand=True))
        for words in (
            "They stole 90 gold coins and divided them.",
            "You will pay the ferryman 9 gold coins each.",
            "If you are quick, you will receive 90 gold coins each.",
            "You will be fined 9 gold coins for each Orc killed.",
            "I pay 9 gold coins for each Orc killed with a dagger.",
        )
    ),
]


@pytest.mark.parametrize(("promise", "trigger"), REWARDS)
def test_a_reward_goes_to_whom_it_is_promised(promise, trigger):
    assert read(objects=[ORC], speech=f"Slay Gorrum, an Orc. {promise}").triggers == (trigger,)


def test_bounties_and_what_a_monster_drops():
    note = "A. Whoever kills the Orc may take its sword. The sword is Orcs Bane."
    quest = read(note, objects=[ORC], speech="I pay 5 gold coins for each Orc or Fimir killed.")
    assert set(quest.bounties) == {Bounty("orc", 5), Bounty("abomination", 5)}
    assert [(t.when, t.give.items) for t in quest.triggers] == [(Cue.DEFEATED, ("orcs-bane",))]


TELEPORTS = "He will be teleported to the square with the same number as the dice total."
TOTALS = [icon(f"Number{n}", n + 2, 1) for n in range(3, 12)]


def test_doors_lead_to_numbered_squares_only_if_every_total_has_one():
    quest = read(TELEPORTS, objects=[*TOTALS, icon("Number2-12", 4, 4)])
    assert {door.kind for door in quest.doors} == {"TELEPORT"}
    assert {s.totals: s.square for s in quest.numbered_squares}[2, 12] == Square(3, 3)
    quest = read(TELEPORTS, objects=[*TOTALS, icon("Number2-12", 11, 12), CHEST])
    assert ({door.kind for door in quest.doors}, by_hand(quest)) == ({"PLAIN"}, [TELEPORTS])


DOORS = [
    "A. If a Hero searches for treasure, the throne will slide away, revealing a secret door.",
    "B. This is a false door.",
]


def test_false_doors_and_a_door_that_only_a_search_for_treasure_reveals():
    hidden = icon("SecretDoor", 16, 9, "leftward"), icon("Throne", 16, 9)
    quest = read(*DOORS, objects=[*hidden, icon("Door", 7, 1), icon("LetterB", 7, 2)])
    assert [d.kind for d in (*quest.doors, *quest.secret_doors)][2:] == ["FALSE", "LOCKED"]
    (trigger,) = quest.triggers
    assert (trigger.remove, trigger.reveal) == ((Spot(15, 8),), (Doorway(15, 8, Edge.EAST),))


ROCKS = [
    ("A. This falling block trap will collapse after the last Hero passes.", Cue.PASSED, 0),
    (
        "Falling blocks differ here. Any Hero who moves onto one of these squares must roll a die. "
        "If he rolls a 5 or 6, he will lose 2 Body Points.",
        Cue.STEPPED_ON,
        2,
    ),
]


@pytest.mark.parametrize(("note", "cue", "harm"), ROCKS)
def test_a_falling_block_with_rules_of_its_own_is_no_trap(note, cue, harm):
    quest = read(note, objects=[icon("FallingRock", 13, 9)])
    effects = [(t.when, t.at, t.harm) for t in quest.triggers if t.at]
    assert (quest.traps, effects) == ((), [(cue, QuestBlock(12, 8), harm)])


def test_the_heroes_start_in_the_one_bare_room_without_their_gear():
    notes = "The Heroes begin in the room marked CELL.", "A. The Heroes' equipment is stored here."
    quest = read(*notes, objects=[CHEST, icon("Door", 7, 1)])
    assert (quest.start, quest.gear_at) == ((Spot(6, 1),), Spot(11, 8))
    assert summary(quest)["START_GUESSED"] == 1


def test_notes_that_name_only_one_hero_are_for_that_hero():
    note = (
        "A. If the Elf searches for treasure, 5 gold coins are found. The Elf hums. The Elf sits."
    )
    quest = read(note)
    assert (quest.heroes, quest.treasures[0].gold) == (("elf",), 5)
    assert summary(quest)["PARTY_GUESSED"] == 1
    quest = read(note, "The Heroes are tired.")
    assert (quest.heroes, quest.treasures) == ((), ())


@pytest.mark.parametrize(
    ("told", "secret"),
    [
        ("", "The miller wears an orc's skin."),
        ("The chest holds a green flask.", "Drinking it turns a man to stone."),
        ("", "The chest holds a flask that is really poison."),
    ],
)
def test_only_what_has_just_happened_is_read_out_openly(told, secret):
    (note,) = read(f"A. {told} {secret}", objects=[CHEST]).notes
    assert (note.text, note.spoiler, note.by_hand) == (told, secret, True)


def test_an_unlettered_note_is_not_read_out_with_the_letter_before_it():
    later, last = "A goblin has the key.", "When the Quest is over, reveal the traitor."
    quest = read("A. Dust.", later, last, "Gorrum is an Orc.", "Gorrum must sing.", objects=[ORC])
    assert quest.notes == (on_sight(11, 8, "Dust."), on_sight(12, 8, "Gorrum must sing."))
    assert quest.triggers == (
        Trigger(when=Cue.ROUND, round=1, spoiler=later, by_hand=True),
        Trigger(when=Cue.ENDED, text=last, by_hand=True),
    )


def test_a_note_that_has_lost_its_letter_takes_the_one_that_is_missing():
    quest = read(". Dust.", "B. Drip.", objects=[icon("LetterB", 5, 1)])
    assert (quest.notes[0], summary(quest)["PLACES_GUESSED"]) == (on_sight(11, 8, "Dust."), 1)


@pytest.mark.parametrize(("cut_off", "ready"), [(1, True), (2, False)])
def test_a_quest_that_lost_most_of_its_monsters_is_not_ready(cut_off, ready):
    orcs = icon("Orc", 5, 1) + "".join(icon("Orc", 20, 3 + n) for n in range(cut_off))
    text = f"<quest><board>{STAIRS}{orcs}</board><speech>Kill every monster.</speech></quest>"
    report = check(FileToCheck(text), CONTENT)
    assert (report.valid, report.ready) == (True, ready)


IDS = [
    *VOCABULARY.furniture,
    *VOCABULARY.traps,
    *VOCABULARY.doors * 4,
    *VOCABULARY.secret_doors,
    *VOCABULARY.block_widths,
    *VOCABULARY.tiles,
    *("Stairway", "Barbarian", "Elf", "Yeti", "Portcullis", "Arrow", "Number2-12"),
    *("Orc", "LetterA", "LetterB", "LetterX", "TrapDoor", "TreasureChest") * 3,
]
PROSE = [
    *DOUBTS,
    *SORCERER,
    *PRISONER,
    *DOORS,
    *(note for notes in VILLAINS for note in notes),
    *(row[0] for row in (*FINDS, *SLEEPERS, *REWARDS, *ROCKS)),
    *(text for row in GOALS for text in row[:2]),
    TELEPORTS,
]


def jumble(rng, prose):
    words = " ".join(rng.sample(prose, rng.randint(1, 4))).split(" ")
    for _ in range(rng.randint(0, 2)):
        words[rng.randrange(len(words))] = rng.choice([*words, "0", "99", "Gorrum", "(", "\u0130"])
    return " ".join(words)


def drawing(rng, prose=PROSE):
    """A small part of the board makes pieces clash."""
    corner, size = rng.choice([(0, (6, 5)), (0, (27, 20)), (8, (9, 5))])
    objects = rng.choice(["", CENTRE + icon("LetterA", 12, 9) + ORC])
    for _ in range(rng.randint(0, 40)):
        left, top = (corner + rng.randint(0, side) for side in size)
        objects += icon(rng.choice(IDS), left, top, rng.choice(["upward", "leftward"]))
    notes = "".join(
        f"<note>{rng.choice(['A: ', 'B: ', ''])}{jumble(rng, prose)}</note>" for _ in range(6)
    )
    return f"<quest><board>{objects}</board><speech>{jumble(rng, prose)}</speech>{notes}</quest>"


def test_any_drawing_with_any_prose_converts_to_a_playable_quest():
    rng = random.Random("drawings")
    for _ in range(FUZZ_FILES):
        text = drawing(rng)
        assert check(FileToCheck(text), CONTENT).mistakes == (), text


def test_a_quest_is_the_same_in_whatever_language_it_is_imported():
    note, speech = "A The chest holds the Spirit Blade.", "You must find the Spirit Blade."
    english = read(note, objects=[CHEST], speech=speech)
    assert [hoard.name for hoard in english.treasures] == ["Spirit Blade"]
    with speaking(language("de")):
        assert read(note, objects=[CHEST], speech=speech) == english
