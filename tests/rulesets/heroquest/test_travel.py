"""Travel is many single actions in one, and the first choice always gets somewhere."""

from itertools import takewhile
from random import Random

import pytest

from lonehand.engine import Refusal, RollsNeeded, Square, Status
from lonehand.rulesets.heroquest.actions import EndTurn, Move, OpenDoor, RollMovement, Travel
from lonehand.rulesets.heroquest.content.board import SQUARES
from lonehand.rulesets.heroquest.content.tables import TrapKind
from lonehand.rulesets.heroquest.events.exploring import (
    CorridorRevealed,
    DoorOpened,
    HeroMoved,
    MovementRolled,
)
from lonehand.rulesets.heroquest.events.turns import DreadClockRolled, TurnBegan, ZargonTurnBegan
from lonehand.rulesets.heroquest.rules.travel_offers import journeys
from lonehand.rulesets.heroquest.state.pieces import Effect, Trap
from tests.rulesets.heroquest.scenes import (
    EAST_DOOR,
    game,
    mark,
    put,
    scene,
    show_corridors,
    where,
)
from tests.support.play import of_type

SETUPS = {
    "room table": {"dreadClock": False, "rooms": 5},
    "hansinger": {"dungeon": "HANSINGER"},
    "clock": {"heroes": ["wizard", "dwarf"], "zargon": "RUTHLESS"},
    "find": {"quest": "the-drowned-bell", "dreadClock": False},
    "escape": {"quest": "the-long-way-up", "dreadClock": False},
}


def single_action(facts):
    """The single action that would begin with these facts."""
    match facts[0]:
        case MovementRolled():
            return RollMovement()
        case DoorOpened(door=door):
            return OpenDoor(door)
        case HeroMoved():
            others = (DoorOpened, TurnBegan, ZargonTurnBegan)
            move = list(takewhile(lambda fact: not isinstance(fact, others), facts))
            path = sum((event.path for event in of_type(move, HeroMoved)), ())
            return Move(path[-1].x, path[-1].y, path)
    return EndTurn()


def known(position):
    view = position.view()
    bodies = [hero.body for hero in view.heroes]
    pieces = len(view.doors), view.monsters, view.known_traps
    return view.seen, pieces, bodies, view.objective, position.prompt().kind


def any_journey(state, rng):
    hero = rng.choice(["", "", *state.heroes])
    if rng.random() < 0.5:
        square = rng.choice([square for square in SQUARES if state.chart.shows(square)])
        return Travel(hero=hero, column=square.x, row=square.y)
    doors = [door.key for door in state.chart.doors]
    return Travel(rng.choice(["stairs", *doors, *state.rooms, *state.monsters]), hero)


@pytest.mark.parametrize("name", SETUPS)
def test_travel_gives_the_same_facts_as_single_actions_and_passes_nothing_new(name):
    rng, made = Random(name), 0
    match = game(name, **SETUPS[name])
    while made < 60:
        if not match.active:
            match = game(f"{name}-{made}", **SETUPS[name])
        singly, first = match.position.copy(), match.position.choices()[0].action
        action = any_journey(match.state, rng) if rng.random() < 0.2 else first
        try:
            match.act(action)
        except Refusal:
            assert action != first
            continue
        if isinstance(action, Travel):
            made += 1
            facts, before = match.steps[-1].facts, known(singly)
            while facts:
                assert known(singly) == before
                step = singly.decide(single_action(facts), singly.dice(match.seed))
                assert step.facts == facts[: len(step.facts)]
                facts = facts[len(step.facts) :]
            assert singly == match.position


def corridors(**options):
    match = scene(**options)
    show_corridors(match)
    return match


def test_the_party_gathers_at_a_door_which_is_left_shut_and_to_its_leader():
    match = scene(barbarian=(10, 7), wizard=(14, 9), setup={"dreadClock": True})
    assert match.choices[f"travel.{EAST_DOOR}"].label == "Send the party to the door at (15, 9)"
    events = match.act(f"travel.{EAST_DOOR}", [1, 1, "SKULL", 6, 6])
    assert (where(match, "barbarian"), where(match, "wizard")) == ((15, 9), (14, 9))
    assert (match.state.round, len(of_type(events, DreadClockRolled))) == (2, 1)
    assert f"openDoor.{EAST_DOOR}" in match.choices


def test_a_hero_who_is_at_the_door_already_has_the_turn_when_the_party_has_gathered():
    match = scene(barbarian=(10, 7), wizard=(15, 9))
    match.act(f"travel.{EAST_DOOR}", [6, 6])
    assert (match.state.round, match.state.turn.hero) == (1, "wizard")
    assert f"openDoor.{EAST_DOOR}" in match.choices


def test_one_hero_travels_while_the_others_wait():
    match = corridors(barbarian=(12, 9), elf=(13, 9))
    match.act(Travel(hero="elf", column=25, row=0))
    assert (where(match, "barbarian"), where(match, "elf")) == ((12, 9), (25, 0))


def test_a_door_on_the_way_is_opened():
    match = scene(barbarian=(12, 9))
    CorridorRevealed((Square(16, 9),)).apply(match.state)
    assert of_type(match.act(Travel(column=16, row=9), [6, 6]), DoorOpened)


def test_a_known_trap_is_walked_round_or_else_walked_up_to():
    match = corridors(barbarian=(12, 9))
    mark(match, "PIT", 17, 9)
    events = match.act(Travel(column=18, row=9))
    assert all(Square(17, 9) not in event.path for event in of_type(events, HeroMoved))
    assert where(match, "barbarian") == (18, 9)

    match = corridors(barbarian=(12, 9))
    mark(match, "PIT", 16, 9)
    match.act(Travel(column=18, row=9))
    assert where(match, "barbarian") == (15, 9)
    with pytest.raises(Refusal, match="A trap or a monster bars the way"):
        match.act(Travel(column=18, row=9))


def test_the_square_behind_a_trap_is_not_taken_to_be_barred():
    match = scene(barbarian=(12, 9))
    mark(match, "PIT", 13, 9)
    match.act(Travel(column=14, row=9), [6, 6])
    assert where(match, "barbarian") == (14, 9)


def test_a_hero_is_offered_the_nearest_monster_that_has_room_beside_it():
    match = scene(barbarian=(13, 11), dwarf=(14, 11), elf=(15, 10))
    hemmed_in, free = put(match, "orc", 15, 11), put(match, "orc", 13, 8)
    assert f"travel.{free}.barbarian" in match.choices
    assert f"travel.{hemmed_in}.barbarian" not in match.choices


def test_a_room_that_nobody_has_searched_is_offered_beside_one_that_is_half_done():
    match = game("rooms")
    while len(match.state.rooms) < 3 or match.state.monsters:
        match.act(match.position.hint().choice)
    *done, begun, fresh = match.state.rooms
    for hero in match.state.party:
        hero.looted = (*done, *(piece.key for piece in match.view.furniture))
    for nearer, farther in ((begun, fresh), (fresh, begun)):
        position = match.position.copy()
        position.state.party[0].looted += (nearer,)
        assert Travel(farther) in journeys(position.state)


def test_a_hidden_trap_is_not_avoided():
    match = corridors(barbarian=(17, 9))
    match.state.secrets.traps.append(Trap.at(TrapKind.PIT, Square(18, 9)))
    match.act(Travel(column=19, row=9))
    assert where(match, "barbarian") == (18, 9)


@pytest.mark.parametrize(("effects", "end"), [((), (12, 9)), ((Effect.LURKING,), (15, 9))])
def test_a_turn_with_a_monster_in_sight_is_left_to_the_player_unless_it_lurks(effects, end):
    match = scene(barbarian=(10, 9))
    put(match, "orc", 10, 11, effects=effects)
    match.act(f"travel.{EAST_DOOR}", [1, 1])
    assert where(match, "barbarian") == end


def test_the_party_stops_before_moving_a_hero_who_has_a_monster_in_sight():
    match = corridors(barbarian=(25, 0), elf=(12, 9))
    put(match, "orc", 12, 10)
    match.act("travel.stairs")
    assert match.prompt.subject == "elf"
    assert match.view.hero_turn.moves_left is None


def test_a_hero_who_has_acted_can_send_the_next_at_a_monster():
    match = scene(barbarian=(12, 9), dwarf=(15, 11))
    gargoyle = put(match, "gargoyle", 12, 10)
    match.act(f"attack.{gargoyle}", ["WHITE_SHIELD"] * 3)
    choice = match.choices[f"travel.{gargoyle}.dwarf"]
    assert choice.label == "End the turn, and send the Dwarf to Gargoyle 1"
    match.act(choice, [6, 6])
    assert f"attack.{gargoyle}.shortsword" in match.choices


def test_a_journey_ends_after_ten_rounds():
    match = corridors(barbarian=(25, 0))
    match.act(Travel(column=0, row=18), [1] * 20)
    assert match.state.round == 11


def test_a_journey_ends_after_the_turn_that_brings_its_events_to_200():
    match = corridors(barbarian=(25, 0))
    for square in (Square(x, y) for x in range(10, 16) for y in range(7, 12)):
        put(match, "orc", square.x, square.y, effects=(Effect.LURKING,))
    # A round is a roll, a move, Zargon's turn, 30 lurkers and the next turn.
    assert len(match.act(Travel(column=0, row=18), [1] * 12)) == 6 * 34


def test_own_dice_are_asked_for_one_turn_after_another():
    match = scene(barbarian=(10, 9))
    with pytest.raises(RollsNeeded) as pause:
        match.act(f"travel.{EAST_DOOR}", entered=[1, 2])
    assert pause.value.wanted.count == 2
    events = match.act(f"travel.{EAST_DOOR}", entered=[1, 2, 1, 1])
    assert [event.total for event in of_type(events, MovementRolled)] == [3, 2]
    assert where(match, "barbarian") == (15, 9)


@pytest.mark.parametrize(
    ("action", "key"),
    [
        (Travel(), "not-one-destination"),
        (Travel(column=12), "not-one-destination"),
        (Travel("stairs", column=12, row=9), "not-one-destination"),
        (Travel("stair"), "not-a-place-to-travel-to"),
        (Travel("A"), "not-a-place-to-travel-to"),
        (Travel(column=1, row=1), "not-seen-floor"),
        (Travel("stairs", "elf"), "not-a-hero-on-the-board"),
        (Travel(column=0, row=0), "no-known-way"),
        (Travel("stairs"), "there-already"),
    ],
)
def test_a_journey_that_cannot_be_made_is_refused(action, key):
    match = scene(barbarian=(10, 7))
    CorridorRevealed((Square(0, 0),)).apply(match.state)
    with pytest.raises(Refusal) as refusal:
        match.act(action)
    assert refusal.value.key == key


def first_choices(match):
    position = match.position
    for _ in range(1500):
        if position.active:
            position.decide(position.choices()[0].action, position.dice(match.seed))
    return match.state.status


@pytest.mark.parametrize("name", SETUPS)
def test_the_first_choice_ends_a_game(name):
    assert first_choices(game(name, **SETUPS[name])) in (Status.WON, Status.LOST)


def test_the_first_choice_gets_past_a_pit_and_a_secret_door():
    quest = {"doors": [], "secretDoors": [{"x": 15, "y": 9, "side": "EAST"}]}
    match = scene(quest | {"goal": {"kind": "REACH", "at": {"x": 16, "y": 9}}}, barbarian=(12, 9))
    mark(match, "PIT", 15, 9, sprung=True)
    assert first_choices(match) in (Status.WON, Status.LOST)
