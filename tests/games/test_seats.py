import json

import pytest

from lonehand_sdk import Forbidden, GameOver, IllegalAction, InvalidInput
from tests.support import tables
from tests.support.api import rest
from tests.support.tables import fresh, seated


@pytest.fixture
def game(client):
    return client.heroquest.create(seed="seats", setup=tables.setup())


@pytest.fixture
def ann(client, game):
    return seated(client, game, "barbarian", label="Ann")


@pytest.fixture
def bob(elsewhere, game):
    return seated(elsewhere, game, "elf", label="Bob")


def refusal(deed, *args, error=Forbidden, **named):
    with pytest.raises(error) as caught:
        deed(*args, **named)
    return caught.value.key


def test_a_seat_is_offered_and_allowed_only_its_own_turn(game, ann, bob):
    assert (bob.seats, bob.prompt.seat, bob.choices) == (["elf"], "barbarian", [])
    assert "move" not in bob.prompt.typed_actions
    assert refusal(bob.act, "endTurn") == "another-seat"
    assert refusal(bob.hint, error=IllegalAction) == "another-seat-to-move"
    assert {choice.subject for choice in ann.choices} <= {"barbarian", None}
    assert "resign" not in [choice.key for choice in ann.choices]
    assert refusal(ann.act, "resign") == "seats-cannot-resign"

    ann.act("endTurn")
    assert (ann.choices, ann.prompt.seat) == ([], "elf")
    fresh(bob).act(bob.hint().choice)
    fresh(game).act("endTurn")
    makers = [entry.by and (entry.by.label, list(entry.by.seats)) for entry in bob.log(after=0)]
    assert makers == [("Ann", ["barbarian"]), ("Bob", ["elf"]), None]


def test_a_seat_drinks_out_of_turn_and_corrects_only_its_own_hero(game, ann, bob):
    bob.act({"type": "grantItem", "hero": "elf", "item": "potion-of-strength"})
    assert [choice.key for choice in bob.choices] == ["drink.elf.potion-of-strength"]
    assert refusal(fresh(ann).act, bob.choices[0]) == "another-seat"
    assert refusal(ann.act, {"type": "correctBody", "figure": "elf", "body": 1}) == "another-seat"
    with pytest.raises(Forbidden, match="for 'orc-1', and you play only barbarian"):
        ann.act({"type": "removeFigure", "figure": "orc-1"})
    bob.act(bob.choices[0])
    assert fresh(game).view.heroes[1].effects == ["POTION_OF_STRENGTH"]


def test_a_seat_spends_no_gold_of_anothers(client):
    party = [{"hero": "barbarian", "gold": 130}, {"hero": "elf", "gold": 1000}]
    game = client.heroquest.create(setup=tables.setup(heroes=None, party=party))
    ann = seated(client, game, "barbarian")
    assert refusal(ann.act, "buy.barbarian.shield") == "another-seat"  # It costs 150.
    ann.act("buy.barbarian.helmet")
    fresh(game).act("buy.barbarian.shield")
    assert [hero.gold for hero in game.view.heroes] == [0, 855]


def test_a_seats_journey_stops_at_another_players_turn(client, game, ann):
    elf = game.view.heroes[1].square
    assert refusal(ann.act, "travel.~.elf.15.11") == "another-seat"
    ann.act("travel.~.~.15.11")
    assert (ann.prompt.seat, ann.view.round, ann.view.heroes[1].square) == ("elf", 1, elf)
    assert ann.view.heroes[0].square != game.view.heroes[0].square
    assert client.import_game(game.export()).provenance.verified


def test_a_seat_undoes_its_own_last_move_and_no_other(game, ann, bob):
    ann.act("rollMovement")
    ann.act("endTurn")
    assert refusal(fresh(bob).undo) == "not-your-move-to-undo"
    bob.act("rollMovement")
    assert refusal(fresh(ann).undo) == "not-your-move-to-undo"
    assert refusal(bob.undo, 0) == "not-your-move-to-undo"
    bob.undo()
    fresh(ann).undo()
    assert ann.view == game.at(1).view
    assert list(game.log())[-1].by.label == "Ann"


def test_every_share_that_acts_in_a_finished_game_is_told_that_it_is_over(client, game, ann):
    referee = client.with_token(game.share("REFEREE").token).game(game.id)
    game.act("resign")
    for share in (ann, referee):
        with pytest.raises(GameOver):
            fresh(share).act("endTurn")


def test_a_strict_game_allows_a_seat_no_undo_or_correction(client):
    ann = seated(client, client.heroquest.create(mode="STRICT"), "barbarian")
    ann.act("rollMovement")
    assert refusal(ann.undo) == "not-in-a-strict-game"
    gift = {"type": "correctGold", "hero": "barbarian", "amount": 5}
    assert refusal(ann.act, gift) == "strict-allows-no-corrections"


def test_a_file_in_which_a_seat_acts_for_another_is_refused(client, game, ann):
    ann.act("endTurn")
    ann.undo()
    export = json.loads(game.export())
    assert list(client.import_game(export).log())[1].by.label == "Ann"
    export["entries"][1]["by"]["seats"] = ["elf"]
    assert refusal(client.import_game, export, error=InvalidInput) == "another-seat"


def test_two_seats_do_not_share_an_etag(server, game):
    tags = set()
    for seat in ("barbarian", "elf"):
        with rest(server, game.share("PLAY", seats=[seat]).token) as http:
            tags.add(http.get(f"/v1/games/{game.id}").headers["etag"])
    assert len(tags) == 2


def test_seats_that_cannot_be_held_are_refused(client, game):
    with pytest.raises(InvalidInput, match=r"no seat 'elv'. Did you mean 'elf'"):
        game.share("PLAY", seats=["elv"])
    assert refusal(game.share, "WATCH", seats=["elf"], error=InvalidInput) == "seats-need-play"
    assert refusal(game.share, "PLAY", seats=[], error=InvalidInput)
    solitaire = client.hinterlands.create()
    assert refusal(solitaire.share, "PLAY", seats=["elf"], error=InvalidInput) == "no-seats"
    assert game.shares() == []


def test_a_referee_runs_the_scene_and_a_player_the_hero(client):
    game = client.solo_heroes.create(setup={"playStyle": "REFEREED"})
    referee, player = (
        client.with_token(game.share(role, label=role).token).game(game.id)
        for role in ("REFEREE", "PLAY")
    )
    fight = {"type": "startEncounter", "groups": [{"monster": "orc", "number": "1"}]}
    assert refusal(player.act, fight) == "only-the-owner-referees"
    referee.act(fight)
    assert refusal(referee.act, fresh(player).choices[0]) == "referees-do-not-play"
    assert refusal(referee.act, "resign") == "referees-do-not-play"
    assert not {c.key for c in referee.choices} & {c.key for c in player.choices}
    assert refusal(player.undo) == "only-the-owner"
    referee.undo()
    assert referee.view == game.view
    assert client.import_game(game.export()).provenance.verified
