import json
import random
from pathlib import Path

import msgspec
import pytest

from lonehand.engine import Invalid, TooLarge
from lonehand.rulesets.solo_heroes import RULESET
from lonehand.rulesets.solo_heroes.content import CONTENT
from lonehand.rulesets.solo_heroes.content.monsters import Monster
from lonehand.rulesets.solo_heroes.content.notation import parse_dice
from lonehand.rulesets.solo_heroes.events.adventure import StatBlockRead
from lonehand.rulesets.solo_heroes.formats.stat_blocks.reader import (
    read_for_the_log,
    read_stat_block,
)

PLAIN = {
    "hd": "HD 2",
    "ac": "AC 6",
    "attacks": "#AT 1; D 1d6",
    "move": "MV 90' (30')",
    "save": "SV F1",
    "morale": "ML 7",
}
IMPS = "Mire Imps (4): AC 7; MV 9; HD 1-1; hp 4 each; #AT 1; D 1-6; AL LE; XP 7 each"
HOWLER = "Slate Howler: AC 14, HD 3, #At 2 claws/1 bite, Dam 1d3/1d3/1d8, Mv 40', Sv F3, Ml 8"
LURKER = (
    "Fen Lurker  ENC: 1d4 (2d4); AL: N; MV: 60` (20`); AC: 6; HD: 2+2; ATK: 1 (bite); "
    "DMG: 1d6 + poison; SV: F1; ML: 7; XP: 47"
)
ADDER = (
    "Glass Adder  AC 6 [13], HD 2* (9hp), Att 1 \u00d7 bite (1d4 + poison), THAC0 18 [+1], "
    "MV 90\u2019 (30\u2019), SV D12 W13 P14 B15 S16 (1), ML 7, XP 25"
)
LONG = """\
Fen Lurker
No. Enc.: 1d4 (2d4)
Alignment: Neutral
Movement: 60' (20')
Armor Class: 6
Hit Dice: 2 + 2
No. of Attacks: 1 (bite)
Damage: 1d6 + poison
Save As: Fighter: 1
Morale: 7
Hoard Class: XXI
XP: 47
"""


def read_block(text, field=None):
    return RULESET.worded(read_stat_block(CONTENT, text, field))


def block(**parts):
    return read_block("Beast: " + "; ".join({**PLAIN, **parts}.values()))


def routine(monster):
    return [
        (a.count, a.name, a.damage, *(special.effect for special in a.specials))
        for a in monster.attacks
    ]


def doubted(read, words):
    """Whether a remark has these words or, given none, whether there is no warning at all."""
    remarks = (*read.ambiguities, *read.defaults)
    return any(words in remark for remark in remarks) if words else not read.ambiguities


@pytest.mark.parametrize(
    ("part", "text", "fields", "doubt"),
    [
        ("hd", "HD 4+1", {"hit_dice": 4, "hit_dice_bonus": 1}, ""),
        ("hd", "HD: 4 + 1", {"hit_dice": 4, "hit_dice_bonus": 1}, ""),
        ("hd", "HD 1-1", {"hit_dice": 1, "hit_dice_bonus": -1}, ""),
        ("hd", "HD: 1 -1", {"hit_dice": 1, "hit_dice_bonus": -1}, ""),
        ("hd", "HD: 7-9", {"hit_dice": 7, "hit_dice_bonus": 0}, "choice of sizes"),
        ("hd", "HD: 7--10", {"hit_dice": 7, "hit_dice_bonus": 0}, "choice of sizes"),
        ("hd", "HD 1/2", {"hit_dice": 0}, ""),
        ("hd", "HD \u00bd", {"hit_dice": 0}, ""),
        ("hd", "HD 1/2 (1d4 hit points)", {"hit_dice": 0}, ""),
        ("hd", "HD: 1d4 hp", {"hit_dice": 0}, ""),
        ("hd", "HD 1 hp", {"hit_dice": 0}, ""),
        ("hd", "HD 1 Hit Point", {"hit_dice": 0}, ""),
        ("hd", "HD 3* (13hp)", {"hit_dice": 3}, "stars"),
        ("hd", "HD 7+1**", {"hit_dice": 7, "hit_dice_bonus": 1}, "stars"),
        ("hd", "HD 1/2 (1d4 hit points) *", {"hit_dice": 0}, "stars"),
        ("hd", "HD 9** (+8)", {"hit_dice": 9, "hit_dice_bonus": 0}, "stars"),
        ("hd", "HD: 2 (turn as 3 HD)", {"hit_dice": 2, "turned_as": 3, "traits": ("UNDEAD",)}, ""),
        ("hd", "HD 4d8", {"hit_dice": 4}, ""),
        ("hd", "HD 1d8+1", {"hit_dice": 1, "hit_dice_bonus": 1}, ""),
        ("hd", "HD: 8, 12, 16", {"hit_dice": 8}, "choice of sizes"),
        ("hd", "HD ; hp 18", {"hit_dice": 4}, "18 hit points are read as 4"),
        ("hd", "HD 4 (hp 18)", {"hit_dice": 4}, ""),
        ("hd", "3+1 HD", {"hit_dice": 3, "hit_dice_bonus": 1}, ""),
        ("hp", "hp 5, 4; XP 20", {"number": "2", "xp": 20}, "for each one"),
        ("move", "MV (40')", {"move": 120}, ""),
        ("treasure", "Treasure Type B\n\u25b6 Glows: dimly.", {}, "Glows: dimly"),
        ("hp", "hp 4 each", {"number": "1"}, ""),
        ("hp", "hp 5, 4, 3", {"number": "3"}, ""),
        ("ac", "AC 5 [14]", {"armour_class": 5}, ""),
        ("ac", "AC 14 [5]", {"armour_class": 5}, ""),
        ("ac", "AC 15", {"armour_class": 5}, "5 in Basic Fantasy and 4 in most"),
        ("ac", "AC6", {"armour_class": 6}, ""),
        ("ac", "AC: \u22121", {"armour_class": -1}, ""),
        ("ac", "AC: 7 (9)", {"armour_class": 7}, '"AC (9)" is not applied'),
        ("ac", "AC 17 (m)", {"armour_class": 3, "harmed_only_by": ("MAGIC",)}, "ascending"),
        ("ac", "AC: NA", {"armour_class": 9}, "taken as 9"),
        ("ac", "AC: Armor type", {"armour_class": 9}, "taken as 9"),
        ("save", "Sv F2", {"save_class": "FIGHTER", "save_level": 2}, ""),
        ("save", "Save As: Fighter 6", {"save_level": 6}, ""),
        ("save", "Save As: Magic-User: 4", {"save_class": "MAGIC_USER", "save_level": 4}, ""),
        ("save", "Save D4", {"save_class": "DWARF", "save_level": 4}, ""),
        ("save", "Save: 0 human", {"save_level": 0}, ""),
        ("save", "Save As: Normal Man", {"save_level": 0}, ""),
        ("save", "SV NH", {"save_level": 0}, ""),
        ("save", "SV D10 W11 P12 B13 S14 (4)", {"save_class": "FIGHTER", "save_level": 4}, ""),
        ("save", "SV D14 W15 P16 B17 S18 (NH)", {"save_level": 0}, ""),
        ("save", "SV: 13", {"save_level": None}, "names no class"),
        ("thac0", "THAC0 15 [+4]", {"hit_dice": 2}, ""),
        ("move", "MV 120' (40')", {"move": 120}, ""),
        ("move", "MV 90\u2019 (30\u2019)", {"move": 90}, ""),
        ("move", "MV 12\u201d", {"move": 120}, ""),
        ("move", "MV 9", {"move": 90}, ""),
        ("move", "MV 30' (10') / 180' (60') flying", {"move": 180, "traits": ("FLIES",)}, ""),
        ("morale", "Ml 9", {"morale": 9}, ""),
        ("morale", "ML: N/A", {"morale": 8}, "taken as 8"),
        ("morale", "ML 7 (12 if defending a nest)", {"morale": 7}, "defending a nest"),
        ("number", "NA 1d6 (2d6)", {"number": "1d6"}, ""),
        ("number", "NA 0 (2d6)", {"number": "2d6"}, ""),
        ("number", "#APP: 1-6 (2-12)", {"number": "1d6"}, ""),
        ("number", "No. Appearing: 1d6, Wild 3d6, Lair 3d6", {"number": "1d6"}, ""),
        ("number", "No. Enc.: 1d6 \u00d7 10", {"number": "1d6x10"}, ""),
        ("xp", "XP: 1,070", {"xp": 1070}, ""),
        ("xp", "XP 7 each", {"xp": 7}, ""),
        ("xp", "LV/XP: 4/120", {"xp": 120}, ""),
        ("special", "Special: undead, immune to gas", {"traits": ("UNDEAD",)}, "immune to"),
        (
            "special",
            "SD Immune to some spells, poison",
            {},
            '"immune to some spells" is not applied',
        ),
        ("special", "Special: immune to sleep, paralysis", {"traits": ("SLEEPLESS",)}, "paralysis"),
        ("special", "SD Immune to fire/acid", {"immune_to": ("FIRE", "ACID")}, ""),
        ("special", "SD +1 wpn or silver to-hit", {"harmed_only_by": ("SILVER", "MAGIC")}, ""),
        ("special", "SA +3 to hit with a sling", {"harmed_only_by": ()}, "sling"),
        ("special", "SA Surprise on 1-4", {"surprise": 4}, ""),
        (
            "other",
            "PAGE: 9 Can only be hit with magic weapons",
            {"harmed_only_by": ("MAGIC",)},
            "mean",
        ),
        ("xp", "XP 20+2/hp", {"xp": 38}, ""),
    ],
)
def test_a_fragment_has_its_reading_and_any_doubt(part, text, fields, doubt):
    read = block(**{part: text})
    assert {name: getattr(read.monster, name) for name in fields} == fields
    assert routine(read.monster) == [(1, "attack", "1d6")]
    assert doubted(read, doubt), read.ambiguities


CLAWS_AND_BITE = [(2, "claw", "1d3"), (1, "bite", "1d4")]


@pytest.mark.parametrize(
    ("text", "attacks", "doubt"),
    [
        ("#AT 2 claws/1 bite, D 1d3/1d3/1d4", CLAWS_AND_BITE, ""),
        ("ATK: 3 (2 claws, bite); DMG: 1d3/1d3/1d4", CLAWS_AND_BITE, ""),
        ("Att 2 claws (1d3), 1 bite (1d4)", CLAWS_AND_BITE, ""),
        ("Att claws d3 & d3, bite d4", CLAWS_AND_BITE, ""),
        ("#At 2 claws, 1 bite, Dam 1d3 claw, 1d4 bite", CLAWS_AND_BITE, ""),
        ("Att [2 x claw (1d3), 1 x bite (1d4)] or 1 x rock (2d6)", CLAWS_AND_BITE, "never"),
        ("Att 1 \u00d7 club (1d10)", [(1, "club", "1d10")], ""),
        ("#AT 3; D 1-3/1-3/2-8", [(2, "attack", "1d3"), (1, "attack", "2d4")], ""),
        ("#AT 3; D 1d4/1d6", [(1, "attack", "1d4"), (2, "attack", "1d6")], "paired in order"),
        (
            "D 1d3/1d4 + paralysis",
            [(1, "attack", "1d3"), (1, "attack", "1d4", "PARALYSIS")],
            "the last attack only",
        ),
        ("DG 1d8", [(1, "attack", "1d8")], ""),
        ("1d8 damage", [(1, "attack", "1d8")], ""),
        ("D 8-32", [(1, "attack", "8d4")], ""),
        ("D 3-12", [(1, "attack", "3d4")], "could be 1d10+2"),
        ("D 3-18 (+1-4 acid)", [(1, "attack", "3d6+1d4")], ""),
        ("D 1d6 or weapon", [(1, "attack", "1d6")], ""),
        ("D 2d4 or by weapon +1", [(1, "attack", "2d4")], ""),
        ("D 1d4 or weapon-1", [(1, "attack", "1d4")], ""),
        ("Att 1 x weapon (1d8+1 or by weapon)", [(1, "weapon", "1d8+1")], ""),
        ("D by weapon", [(1, "attack", "1d6")], "names no dice"),
        ("D 1d3 + poison", [(1, "attack", "1d3", "POISON")], ""),
        ("D 1 + poison", [(1, "attack", "1", "POISON")], ""),
        ("#AT 8; D paralysis", [(8, "attack", None, "PARALYSIS")], ""),
        ("#AT 1 bite; D 1d4; SA poison", [(1, "bite", "1d4", "POISON")], ""),
        ("D 1d4 + 1d4/round", [(1, "attack", "1d4", "CLING")], "clings"),
        ("D 1d10 per head", [(1, "attack", "1d10")], '"per head" is not applied'),
        ("D: 4d6kh3", [(1, "attack", "4d6kh3")], ""),
        ("D: 3w6+-1", [(1, "attack", "3d6-1")], ""),
        ("D 1d4-1", [(1, "attack", "1d4-1")], ""),
        ("ATK: Attack: 2 claws (1d3), 1 bite (1d4)", CLAWS_AND_BITE, ""),
        ("D 1D20", [(1, "attack", "1d20")], ""),
        ("D d%", [(1, "attack", "1d100")], ""),
        ("D D20+5+D6", [(1, "attack", "1d20+1d6+5")], ""),
        ("D 1d6+1d4+1d8", [(1, "attack", "1d6+1d4+1d8")], ""),
        ("#AT 1", [(1, "attack", "1d6")], "no damage given"),
        ("#AT none", [], "can do no harm"),
        ("#AT 1; D 1d6 + 1d4 Strength", [(1, "attack", "1d6")], "1d4 Strength"),
        ("#AT 1; D 1d6x2", [(1, "attack", "1d6x2")], ""),
        ("#AT 2; D 1d6x2", [(2, "attack", "1d6")], ""),
        (
            "#AT 2 claws/1 bite or breath/1 tail; D 1d3/1d3/1d4 or breath/1d8",
            [*CLAWS_AND_BITE, (1, "tail", "1d8")],
            "breath",
        ),
        (
            "#AT 1 bite; D 1d4. Its bite is poisonous.",
            [(1, "bite", "1d4", "POISON")],
            "mean poison",
        ),
        ("#AT 1 bite; D 1d4. It is not paralysed by cold.", [(1, "bite", "1d4")], "not applied"),
        ("#AT 2 claws, 1 bite; D 1d4 bite, 1d3 claw", CLAWS_AND_BITE, ""),
        ("#AT 0; D Nil", [], "can do no harm"),
        ("D 1d4 (no poison)", [(1, "attack", "1d4")], '"(no poison)" is not applied'),
        ("D 1d4; SA +2 save versus paralysis and poison", [(1, "attack", "1d4")], '"+2 save'),
        ("D 1d4; SA detect poison, vulnerable to disease", [(1, "attack", "1d4")], "not applied"),
        ("D 1d4; SA immune to fear, charm and hold", [(1, "attack", "1d4")], "fear, charm, hold"),
        ("D 1d4; SA fire resistance, poison", [(1, "attack", "1d4", "POISON")], "resistance"),
        ("D 1d4; SA non-lethal poison", [(1, "attack", "1d4")], "not applied"),
        ("D 1d4; SA lethal poison", [(1, "attack", "1d4", "POISON")], ""),
        (
            "D 1d4 + sleep poison",
            [(1, "attack", "1d4", "POISON")],
            '"sleep poison" is taken to mean deadly poison',
        ),
        ("D 1d4 + 40% disease", [(1, "attack", "1d4", "DISEASE")], "disease on one hit in 2"),
        ("Att 1 x fist (2d8), magic", [(1, "fist", "2d8")], '"magic" is not applied'),
    ],
)
def test_attacks_are_paired_with_their_damage(text, attacks, doubt):
    read = block(attacks=text)
    assert routine(read.monster) == attacks
    assert doubted(read, doubt), read.ambiguities


CASES = json.loads((Path(__file__).parent / "cases.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("case", CASES, ids=[case["kind"] for case in CASES])
def test_a_block_that_is_easy_to_misread(case):
    monster = read_block(case["text"]).monster
    read = msgspec.json.decode(msgspec.json.encode(monster)) | {
        "damages": [attack.damage for attack in monster.attacks for _ in range(attack.count)],
        "effects": list(dict.fromkeys(special.effect for special in monster.specials)),
    }
    assert {name: read[name] for name in case["expected"]} == case["expected"]


def test_an_effect_keeps_its_chance_and_its_levels():
    (disease,) = block(attacks="D 1d4 + 5% chance of disease").monster.specials
    (drain,) = block(attacks="D 1d4; SA Energy drain (2 lvls)").monster.specials
    assert (disease.one_in, drain.levels) == (20, 2)
    (disease,) = block(attacks="D 1d4; SA Disease (25%)").monster.specials
    (drain,) = block(attacks="D 1d4 + level drain; SA drains 2 levels").monster.specials
    assert (disease.one_in, drain.levels) == (4, 2)


@pytest.mark.parametrize(
    ("text", "field", "value"),
    [
        ("SD immune to fire, cold, and acid", "immune_to", {"FIRE", "COLD", "ACID"}),
        ("SD immune to fire, regenerates", "traits", {"REGENERATES"}),
        ("SD cannot be hit by normal weapons", "harmed_only_by", {"MAGIC"}),
        ("SA undead", "traits", {"UNDEAD"}),
        ("SA undead control", "traits", set()),
        ("MV 6, Fl 36", "traits", {"FLIES"}),
    ],
)
def test_an_ability_is_read_from_its_whole_phrase(text, field, value):
    assert set(getattr(read_block(f"Beast: HD 2; {text}").monster, field)) == value


def test_labels_need_no_punctuation_between_them():
    read = read_block("Beast AC 7 [12] HD 2 Att bite (1d3) ML 8 AL Any XP 5 NA 2d6 (3d6) TT None")
    assert (read.number, read.ambiguities) == ("2d6", ())


def test_defaults_are_kept_apart_from_warnings_and_not_told_in_play():
    text = "Slate Howler: AC 14, HD 3, #At 1, Dam 1d8 + howl, Mv 40', Sv F3"
    read, reading = read_for_the_log(CONTENT, text)
    assert RULESET.worded(read).ambiguities == ('"howl" is not applied.',)
    assert len(read.defaults) == 3
    told = StatBlockRead("Slate Howler", reading.echo, reading.doubts).tell(CONTENT)
    assert told.endswith('move 120 feet a turn. "howl" is not applied.')


def test_an_older_export_need_not_match_what_was_said_of_a_block():
    then, now = StatBlockRead("Eel", "HD 1", ("Hm.",)), StatBlockRead("Eel", "hit dice 1", ())
    assert RULESET.without_remarks(then) == RULESET.without_remarks(now)


def test_a_breath_or_a_gaze_is_a_power():
    dragon = block(attacks="ATK: 3 or 1 (2 claws, bite or breath); DMG: 1d3/1d3/1d4 or 3d6").monster
    assert routine(dragon) == CLAWS_AND_BITE
    assert [(power.delivery, power.damage) for power in dragon.powers] == [("BREATH", "3d6")]
    (gaze,) = block(attacks="Att 1 x bite (1d10), 1 x gaze (petrification)").monster.powers
    assert (gaze.delivery, gaze.special.effect) == ("GAZE", "PETRIFY")


@pytest.mark.parametrize(
    ("text", "summary", "attacks"),
    [
        (IMPS, ("Mire Imp", "4", 1, 7, 90, 8, 7), [(1, "attack", "1d6")]),
        (
            HOWLER,
            ("Slate Howler", "1", 3, 6, 120, 8, None),
            [(2, "claw", "1d3"), (1, "bite", "1d8")],
        ),
        (LURKER, ("Fen Lurker", "1d4", 2, 6, 60, 7, 47), [(1, "bite", "1d6", "POISON")]),
        (ADDER, ("Glass Adder", "1", 2, 6, 90, 7, 25), [(1, "bite", "1d4", "POISON")]),
    ],
)
def test_a_whole_line_in_each_style(text, summary, attacks):
    read = read_block(text)
    m = read.monster
    assert (m.name, read.number, m.hit_dice, m.armour_class, m.move, m.morale, m.xp) == summary
    assert routine(m) == attacks


SAVED = {
    "several lines": LONG,
    "crlf and a mark": "\ufeff" + LONG.replace("\n", "\r\n"),
    "non-breaking spaces": LONG.replace(" ", "\u00a0"),
    "tabs": LONG.replace(": ", "\t"),
    "values below": LONG.replace("Armor Class: ", "Armour Class\n").replace("e: 1d6", "e:\n1d6"),
    "markdown": LONG.replace("Fen Lurker", "## Fen Lurker").replace("Hit Dice:", "**Hit Dice:**"),
    "wrapped": LURKER.replace("1d6 + ", "1d6 +\n"),
    "no punctuation": LURKER.replace(";", "").replace(":", ""),
    "bracketed": f"Fen Lurker (AC 6; {LURKER[12:].replace('AC: 6; ', '')})",
    "lower case": "Fen Lurker" + LURKER[10:].lower(),
    "upper case": "Fen Lurker" + LONG[10:].upper(),
}


@pytest.mark.parametrize("how", SAVED)
def test_a_block_reads_the_same_however_it_was_pasted(how):
    read = read_block(SAVED[how])
    assert (read.monster, read.ambiguities) == (read_block(LURKER).monster, ())


@pytest.mark.parametrize(
    ("heading", "name", "number"),
    [
        ("3 Dire Wolves", "Dire Wolf", "3"),
        ("Bog Zombies x2", "Bog Zombie", "2"),
        ("12. Lizard Men (2-8)", "Lizard Man", "2d4"),
        ("Two Sea Harpies", "Sea Harpy", "2"),
        ("Speed Demon", "Speed Demon", "1"),
        ("Al the Cyclops", "Al the Cyclops", "1"),
    ],
)
def test_the_heading_gives_a_name_and_a_number(heading, name, number):
    read = read_block(f"{heading}: AC 6, HD 1")
    assert (read.monster.name, read.number) == (name, number)


def test_the_tool_echoes_every_part_and_owns_up_to_what_it_left():
    tool = RULESET.tools["stat-block"]
    read = tool.run(tool.input(LONG + "\nIt hunts at dusk."))
    assert tool.name == "stat-block"
    assert len(read.readings) == 11
    assert "attacks 1 x bite (1d6 + deadly poison); hit dice 2+2" in RULESET.say(read.echo)
    assert read.ambiguities == ('"It hunts at dusk" is not applied.',)


def test_a_monster_of_the_bestiary_keeps_its_nature_and_says_so():
    read = read_block("Ghouls (2): AC 6, HD 2, #AT 1, D 1-3")
    assert "UNDEAD" in read.monster.traits
    assert doubted(read, "takes from the bestiary's ghoul")
    assert doubted(read, "has paralysis, but this one does not")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("an ogre", "needs hit dice"),
        ("Ogre: AC 5; HD ; D 1d10", "needs hit dice"),
        ("Ogre: HD lots", 'Cannot read "HD lots"'),
        ("Ogre: HD 99", "hitDice"),
        ("Ogre: HD 4, D 1d0", "from 1 to 1000 sides"),
        ("Ogre: HD 4, #AT 99999999999", "at most 24 attacks"),
        ("Ogre: hp " + "9" * 400, "at most 12 digits"),
        ("Ogres (0): HD 4", "at least one"),
        (IMPS + "\n" + HOWLER, "one monster"),
    ],
)
def test_an_unreadable_block_is_refused_with_its_cause(text, cause):
    with pytest.raises(Invalid, match=cause) as refused:
        read_block(text, "statBlock")
    assert refused.value.field == "statBlock"


def test_a_long_block_is_refused():
    with pytest.raises(TooLarge):
        read_block(IMPS + " " * 4000)


def test_a_damaged_block_gives_a_playable_monster_or_a_clear_error():
    rng = random.Random(1)
    pieces = [
        *"0123456789d+-/*()[],;:' \n\u00bd\u0663\u017f",
        " or ",
        " x ",
        "HD",
        "hp ",
        "9" * 11,
    ]
    read = 0
    for _ in range(1500):
        text = rng.choice([IMPS, HOWLER, LURKER, ADDER, LONG])
        for _ in range(rng.randint(1, 6)):
            at = rng.randrange(len(text))
            text = text[:at] + rng.choice(pieces) + text[at + rng.randint(0, 3) :]
        try:
            monster = read_block(text).monster
        except Invalid:
            continue
        read += 1
        assert msgspec.json.decode(msgspec.json.encode(monster), type=Monster) == monster
        assert all(parse_dice(attack.damage or "1").highest >= 0 for attack in monster.attacks)
    assert read > 1000
