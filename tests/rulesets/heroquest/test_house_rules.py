"""What the numbers, switches and tables of house rules change in play."""

import pytest

from lonehand.engine import Square, Status, parse
from lonehand.rulesets.heroquest import RULESET
from lonehand.rulesets.heroquest.content.rules import Rules
from lonehand.rulesets.heroquest.events.exploring import DoorsPlaced, MonstersPlaced, RoomRolled
from lonehand.rulesets.heroquest.events.fighting import FigureActivated, HeroAttacked
from lonehand.rulesets.heroquest.events.turns import OracleAnswered
from lonehand.rulesets.heroquest.state.pieces import Door
from tests.rulesets.heroquest.scenes import (
    B,
    S,
    W,
    follow_hints,
    game,
    mark,
    put,
    roll,
    scene,
    sheet,
    show_corridors,
    zargon,
)
from tests.rulesets.heroquest.test_dungeons import IN_Q, at_a_door, cards, open_it
from tests.support.play import of_type, only


def longest_move(ruleset, *items):
    match = scene(items={"barbarian": items}, ruleset=ruleset, barbarian=(13, 9))
    (rolled,) = match.act("rollMovement")
    return 6 * len(rolled.rolls[0].faces)


def moves_after_a_jump(ruleset):
    match = scene(ruleset=ruleset, barbarian=(12, 9))
    pit = mark(match, "PIT", 13, 9)
    roll(match)
    match.act(f"jump.14.9.{pit}", [W])
    return match.view.hero_turn.moves_left


def dice_of_a_block(ruleset):
    match = scene(ruleset=ruleset, barbarian=(12, 9))
    mark(match, "FALLING_BLOCK", 13, 9)
    roll(match)
    return sum(len(r.faces) for event in match.act("move.13.9") for r in event.rolls)


def attack_when_strong(ruleset):
    items = {"elf": ["shortsword", "potion-of-strength"]}
    match = scene(items=items, ruleset=ruleset, elf=(12, 9))
    match.act("drink.elf.potion-of-strength")
    return sheet(match, "elf").attack


def burnt_on_a_4(ruleset):
    match = scene(ruleset=ruleset, wizard=(12, 9))
    match.act(f"cast.fire-of-wrath.{put(match, 'orc', 14, 9)}", [4])
    return not match.view.monsters


def victim(ruleset, orc):
    match = scene(ruleset=ruleset, barbarian=(12, 9), wizard=(12, 11))
    put(match, "orc", *orc)
    return only(zargon(match), HeroAttacked).defender


def monsters_at_the_first_mark(ruleset):
    match = scene(setup={"dreadClock": True}, ruleset=ruleset, barbarian=(12, 9))
    zargon(match, {"dread-clock": [B]})
    return cards(match)


def doors_after_none(ruleset):
    events = open_it(at_a_door(ruleset=ruleset), room=[2, 2], doors=[1])
    return len(only(events, DoorsPlaced).placed_doors)


def doors_of_a_room_with_two(ruleset):
    match = at_a_door(ruleset=ruleset)
    DoorsPlaced((Door.between(Square(4, 15), Square(5, 15)),)).apply(match.state)
    return len(of_type(open_it(match, room=[2, 2]), DoorsPlaced))


def looks_out(ruleset, dice=(), **setup):
    match = game(dice=IN_Q, ruleset=ruleset, **setup)
    match.state.party[0].square = Square(9, 13)
    return match.act("openDoor.door-9-12-south", dice)


def rolled_on_sight(ruleset):
    events = looks_out(ruleset, dungeon="HANSINGER")
    return {type(event) for event in events} & {DoorsPlaced, MonstersPlaced}


def corridor_monsters_on_a_5(ruleset):
    events = looks_out(ruleset, {"corridor": [5]})
    return len(of_type(events, MonstersPlaced)[0].placed_monsters)


def room(ruleset, explored, dice):
    match = at_a_door(explored, ruleset=ruleset)
    open_it(match, room=dice, contents=[W] * 4)
    return match


def twist_on_a_4(ruleset):
    match = scene(ruleset=ruleset, elf=(12, 9))
    return only(match.act("askOracle.EVEN", [S, 4]), OracleAnswered).twist


LAIR, GUARDED, THRONE = [1, 1], [3, 4], [6, 6]
NUMBERS = {
    # The name: its house value, what to measure, and that by the rulebook and by the house.
    "movement_dice": (3, longest_move, 12, 18),
    "slow_movement_dice": (2, lambda r: longest_move(r, "plate-mail"), 6, 12),
    "jump_cost": (5, moves_after_a_jump, 10, 7),
    "falling_block_dice": (1, dice_of_a_block, 3, 1),
    "bonus_dice": (4, attack_when_strong, 4, 6),
    "saves_from": (4, burnt_on_a_4, True, False),
    "priorities": (["MOVE_AND_ATTACK"], lambda r: victim(r, (13, 9)), "barbarian", "wizard"),
    "tie_breaks": (["NEXT_TO_PLAY"], lambda r: victim(r, (12, 10)), "wizard", "barbarian"),
    "clock_marks": (1, monsters_at_the_first_mark, [], ["orc"]),
    "enough_doors": (3, doors_of_a_room_with_two, 0, 1),
    "reroll_dead_ends": (True, doors_after_none, 0, 1),
    "roll_corridors_on_sight": (True, rolled_on_sight, set(), {DoorsPlaced, MonstersPlaced}),
    "corridor_monster_from": (5, corridor_monsters_on_a_5, 0, 1),
    "objective_from": (2, lambda r: room(r, 2, LAIR).view.objective.room, None, "P"),
    "objective_by": (2, lambda r: room(r, 2, GUARDED).view.objective.room, None, "P"),
    "lair_guard": ("mummy", lambda r: cards(room(r, 0, LAIR)), ["dread-warrior"], ["mummy"]),
    "throne_guard": ("mummy", lambda r: cards(room(r, 5, THRONE)), ["gargoyle"], ["mummy"]),
    "twist_from": (4, twist_on_a_4, False, True),
}


@pytest.mark.parametrize("name", Rules.__struct_fields__)
def test_each_named_number_and_switch_changes_play(name):
    value, measure, usual, changed = NUMBERS[name]
    house = RULESET.under(f"rules: {{{name}: {value}}}")
    assert (measure(RULESET), measure(house)) == (usual, changed)


@pytest.mark.parametrize(
    ("order", "monster", "told"),
    [
        ("[APPROACH, ATTACK_ADJACENT]", (13, 9), "who is adjacent (rule 2)."),
        ("[APPROACH, MOVE_AND_ATTACK]", (15, 9), "as far as (12, 8) (rule 1)."),
        ("[ATTACK_ADJACENT]", (15, 9), "stays where it is (rule 2)."),
    ],
)
def test_a_monster_cites_the_rule_by_its_place_in_the_house_list(order, monster, told):
    house = RULESET.under(f"rules: {{priorities: {order}}}")
    match = scene(ruleset=house, barbarian=(12, 9))
    show_corridors(match)
    put(match, "orc", *monster)
    assert house.tell(only(zargon(match), FigureActivated)).wording.endswith(told)


@pytest.mark.parametrize("dungeon", ["ROOM_TABLE", "HANSINGER"])
def test_a_dungeon_can_be_won_with_both_of_hansingers_rules_as_he_wrote_them(dungeon):
    rules = """
    rules: {rerollDeadEnds: true, rollCorridorsOnSight: true}
    hansinger: {numbers: {2: 1, 3: 1, 4: 1, 5: 1, 6: 1, 7: 1, 8: 1, 9: 1, 10: 1, 11: 1, 12: 1}}
    heroes: {barbarian: {body: 20, defend: 6}}
    """
    assert follow_hints(game(dungeon=dungeon, houseRules=rules)) is Status.WON


def test_the_room_table_and_its_monsters_can_be_changed():
    rules = "{roomTable: {4: PATROL}, monsterTypes: {1: {first: [mummy], rest: zombie}}}"
    match = at_a_door(houseRules=rules)
    events = open_it(match, room=[2, 2], contents=[S, S, W, W, 1])
    assert (only(events, RoomRolled).room_kind, cards(match)) == ("PATROL", ["mummy", "zombie"])


def test_hansingers_tables_can_be_changed():
    rules = """hansinger:
      {roomDoors: {1: NORTH}, furniture: {2: throne}, monsters: {2: orc}, numbers: {2: 1},
       traps: {12: SPEAR}}"""
    match = at_a_door(dungeon="HANSINGER", houseRules=rules)
    events = open_it(match, doors=[1], furniture=[1, 1], monsters=[1, 1, 1, 1])
    roll(match)
    match.act("move.8.15", {"traps": [6, 6]})
    assert only(events, DoorsPlaced).placed_doors[0].sides == (Square(5, 17), Square(5, 18))
    assert ([piece.card for piece in match.view.furniture], cards(match)) == (["throne"], ["orc"])
    assert [trap.kind for trap in match.view.known_traps] == ["SPEAR"]


def test_the_starting_areas_can_be_changed():
    assert game(houseRules="hansinger: {areas: [K]}").view.rooms == ("K",)


def test_the_oracles_rows_can_be_changed_in_a_game_and_in_its_tool():
    rules = "oracle: {EVEN: {dice: 2, skulls: 2}}"
    match, tool = scene(setup={"houseRules": rules}, elf=(12, 9)), RULESET.tools["oracle"]
    assert match.choices["askOracle.EVEN"].chance.fraction == "1/4"
    assert not only(match.act("askOracle.EVEN", [S, W, 1]), OracleAnswered).yes
    assert tool.run(parse({"houseRules": rules}, tool.input)).chance.fraction == "1/4"


@pytest.mark.parametrize(
    ("name", "question", "field", "expected"),
    [
        ("roll-room", {"explored": 5}, "monsters", ("zombie", "mummy")),
        ("hansinger-start", {}, "room", "K"),
        ("hansinger-room", {}, "monsters", ("mummy", "mummy", "abomination")),
        ("hansinger-corridor", {}, "doors", (True, True)),
    ],
)
def test_each_rolling_tool_follows_the_house_tables(name, question, field, expected):
    rolls = range(2, 13)
    rules = {
        "roomTable": dict.fromkeys(rolls, "THRONE_ROOM"),
        "monsterTypes": {face: {"first": ["mummy"], "rest": "mummy"} for face in range(1, 7)},
        "hansinger": {
            "areas": ["K"],
            "corridorDoorFrom": 1,
            "monsters": dict.fromkeys(rolls, "mummy"),
            "numbers": dict.fromkeys(rolls, 3),
        },
        "rules": {"throneGuard": "zombie"},
    }
    tool = RULESET.tools[name]
    answer = tool.run(parse(question | {"seed": "a", "houseRules": str(rules)}, tool.input))
    given = getattr(answer, field)
    assert (given[:2] if name == "roll-room" else given) == expected
