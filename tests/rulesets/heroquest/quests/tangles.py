"""Seeded quests whose triggers, doors and teleports are wired to each other at random.

They all use the board's top left corner: the rooms A, B, D and E.
"""

from random import Random

from lonehand.rulesets.heroquest.formats.quests.triggers import Cue

DOORS = [(4, 2, "EAST"), (2, 3, "SOUTH"), (6, 3, "SOUTH"), (4, 6, "EAST"), (2, 8, "SOUTH")]
FLOOR = [(x, y) for x in range(1, 9) for y in range(1, 9) if x > 2 or y > 2]


def tangle(seed):
    rng = Random(seed)
    free = [{"x": x, "y": y} for x, y in rng.sample(FLOOR, len(FLOOR))]
    kinds = ["PLAIN"] * 5 + ["LOCKED", "LOCKED", "FALSE", "TELEPORT"]
    doors = [{"x": x, "y": y, "side": side, "kind": rng.choice(kinds)} for x, y, side in DOORS]
    quest = {
        "name": "A Tangle",
        "stairs": {"x": 1, "y": 1},
        "heroes": rng.sample(["barbarian", "dwarf", "elf", "wizard"], rng.randint(1, 4)),
        "doors": doors[:3] + doors[4:],
        "secretDoors": doors[3:4],
        "blocked": [{"x": 0, "y": 9}, {"x": 5, "y": 9}],
        "monsters": [free.pop() | _monster(rng, group) for group in ("one", "two", "two")],
        "traps": [free.pop() | {"kind": rng.choice(["PIT", "SPEAR", "FALLING_BLOCK"])}],
        "teleports": [free.pop() | rng.choice([{"to": free.pop()}, {}]) for _ in range(2)],
        "numberedSquares": [
            free.pop() | {"totals": totals} for totals in ([2, 3, 4, 5, 6], [7, 8], [9, 10, 11, 12])
        ],
        "prisoners": [free.pop() | {"name": "Ada, the Cook", "held": rng.random() < 0.2}],
        "burdens": [free.pop() | {"name": "A bell", "handsFull": rng.random() < 0.3}],
        "bounties": [{"kind": "goblin", "gold": 5}],
        "wanderingMonsters": ["goblin"] * rng.randint(0, 2),
        "gearAt": rng.choice([None, None, free.pop()]),
    }
    goals = [
        {"kind": "DEFEAT", "target": rng.choice([None, "two"])},
        {"kind": "REACH", "at": free.pop()},
        {"kind": "RESCUE"},
        {"kind": "CARRY"},
        {"kind": "SPECIAL", "target": "t0"},
    ]
    quest["goal"] = rng.choice([*goals, {"kind": "ALL", "parts": rng.sample(goals, 2)}])
    quest["triggers"] = [_trigger(rng, quest, free, number) for number in range(10)]
    return quest


def _monster(rng, group):
    starts = "DORMANT" if group == "one" else rng.choice(["AWAKE", "DORMANT", "ABSENT"])
    ward = {"harmedBy": ["broadsword"]} if rng.random() < 0.1 else {}
    kind = rng.choice(["goblin", "goblin", "orc", "elven-archer"])
    return {"kind": kind, "group": group, "starts": starts} | ward


def _place(piece, *keys):
    return {key: piece[key] for key in ("x", "y", *keys)}


def _trigger(rng, quest, free, number):
    doors = quest["doors"] + quest["secretDoors"]
    opening = [_place(door, "side") for door in doors if door["kind"] in ("PLAIN", "LOCKED")]
    when = rng.choice([cue for cue in Cue if opening or cue is not Cue.OPENED])
    cue = {
        Cue.OPENED: {"door": opening and rng.choice(opening)},
        Cue.DEFEATED: {"target": rng.choice([None, "one", "two"])},
        Cue.ROUND: {"round": rng.randint(1, 6)},
        Cue.SPRUNG: {"at": _place(quest["traps"][0])},
        Cue.TELEPORTED: {"at": _place(quest["teleports"][0]), "repeats": True},
        Cue.STEPPED_ON: {"at": rng.choice(free), "repeats": rng.random() < 0.5, "tile": "Ice"},
    }.get(when, {"at": rng.choice(free)})
    trigger = {"when": when, "name": f"t{number}"}
    if when in (Cue.WON, Cue.ENDED):
        return trigger | {"give": {"gold": 7, "shared": True}}
    effects = [
        {"text": "Click.", "onRoll": 4},
        {"open": rng.sample(opening, min(2, len(opening)))},
        {"reveal": [_place(quest["secretDoors"][0], "side")]},
        {"alarm": True},
        {"block": [rng.choice(free)]},
        {"moveTo": rng.choice(free), "everyone": rng.random() < 0.5},
        {"harm": rng.randint(1, 2)},
        {"wake": ["one"], "atOnce": True},
        {"wake": [m["group"] for m in quest["monsters"] if m["starts"] != "AWAKE"]},
        {"wander": True},
        {"endTurn": True},
        {"after": [f"t{rng.randrange(10)}"]},
        {"meetGoal": rng.random() < 0.2, "finish": rng.random() < 0.1},
    ]
    return (
        trigger | cue | {key: v for effect in rng.sample(effects, 3) for key, v in effect.items()}
    )
