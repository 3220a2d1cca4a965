"""What both SDKs do, wherever they run. Each scenario is written once, in the Python names."""

import re
from contextlib import ExitStack
from functools import partial
from itertools import islice
from uuid import uuid4

import pytest

from lonehand_sdk import (
    Client,
    Forbidden,
    GameOver,
    IdempotencyMismatch,
    IllegalAction,
    InvalidInput,
    LonehandError,
    NotFound,
    RollsNeeded,
    Unauthenticated,
    Unavailable,
    VersionConflict,
)
from tests.e2e.sdks.bridge import Bridge
from tests.support.identities import BACKEND_KEY
from tests.support.service import eventually, free_port

A_MOVES_REPLY = b'"replayed":'
WITH_SOCKET = ("node-with-socket", "react-native")


@pytest.fixture(scope="module", params=["python", "node", *WITH_SOCKET])
def runtime(request):
    return request.param


@pytest.fixture(scope="module")
def client_class(runtime, request):
    if runtime == "python":
        yield Client
    else:
        with Bridge(request.getfixturevalue("app"), runtime) as bridge:
            yield bridge.client


@pytest.fixture
def connect(client_class, network):
    with ExitStack() as stack:

        def connect(url=network.url, **options):
            client = client_class(url, **{"retries": 2} | options)
            stack.callback(client.close)
            return client

        yield connect


@pytest.fixture
def client(connect):
    return connect()


@pytest.fixture
def start(client, network, runtime):
    """Makes a game at version 2 with nothing played, whose next move takes any socket there is."""

    def start(ruleset="hinterlands", client=client, **options):
        game = client.ruleset(ruleset).create(seed="tuesday", **options)
        game.act("resign")
        if runtime in WITH_SOCKET and ruleset != "pearl-diver":
            eventually(lambda: b"connection_ack" in network.traffic)
        game.refresh()
        game.undo()
        return game

    return start


@pytest.fixture
def game(start):
    return start()


@pytest.fixture
def elsewhere(service, client):
    """Opens a game on another device, whose network never fails."""
    with ExitStack() as stack:
        yield lambda game: stack.enter_context(Client(service.url, token=client.token)).game(
            game.id
        )


def move(game, **options):
    return game.act(game.choices[0], **options)


def versions(entries, count=None):
    return [entry.version for entry in islice(entries, count)]


def texts(events):
    return [event.text for event in events]


@pytest.mark.parametrize("ruleset", ["hinterlands", "heroquest", "solo-heroes", "pearl-diver"])
def test_a_game_is_played_by_choice_or_key_and_watched(client, start, elsewhere, ruleset):
    game = start(ruleset)
    told = [texts(move(game)), texts(game.act(game.hint().choice))]
    assert told == [texts(entry.events) for entry in elsewhere(game).log(after=2)]
    assert told == [texts(update.events) for update in islice(game.watch(after=2), 2)]
    assert (game.version, game.active, game.view) == (4, True, client.game(game.id).view)
    assert game.picture() == elsewhere(game).picture()
    assert game.catalogue() == client.ruleset(ruleset).catalogue()
    assert ruleset in [info.id for info in client.rulesets()]


def test_a_typed_action_is_taken_or_refused(game):
    with pytest.raises(IllegalAction) as refusal:
        game.act({"type": "build", "card": "moon"})
    assert all([refusal.value.key, refusal.value.request_id])
    with pytest.raises(InvalidInput, match="card"):
        game.act({"type": "build", "card": 5})
    assert [event.type for event in game.act({"type": "resign"})] == ["GameEnded"]
    with pytest.raises(GameOver):
        game.act("resign")


def test_a_lost_reply_is_retried_and_lands_once(game, network, runtime):
    network.lose(A_MOVES_REPLY, times=2)
    network.traffic.clear()
    assert move(game).replayed
    assert (b'"data":{"act"' in network.traffic) == (runtime in WITH_SOCKET)
    assert (game.version, versions(game.log())) == (3, [0, 1, 2, 3])


def test_a_game_is_made_and_deleted_once_though_the_replies_are_lost(client, network):
    assert list(client.games()) == []
    network.lose(b"201 Created", times=2)
    game = client.hinterlands.create()
    assert [summary.id for summary in client.games()] == [game.id]
    network.lose(b"204 No Content")
    game.delete()
    assert list(client.games()) == []


def test_a_program_that_restarts_sends_its_unanswered_move_again(connect, client, game, network):
    choice, token, game_id = game.choices[0].key, client.token, game.id
    network.lose(A_MOVES_REPLY, times=3)
    with pytest.raises(Unavailable) as failure:
        game.act(choice)
    client.close()

    game = connect(token=token).game(game_id)
    assert game.act(choice, idempotency_key=failure.value.idempotency_key).replayed
    assert game.version == 3


def test_a_key_may_be_any_text_but_names_one_request(game):
    key, choice = " Zoë's 🎲\n", game.choices[0].key
    assert [game.act(choice, idempotency_key=key).replayed for _ in range(2)] == [False, True]
    with pytest.raises(IdempotencyMismatch):
        game.act("resign", idempotency_key=key)


def test_a_conflict_is_not_retried(game, elsewhere, network):
    move(elsewhere(game))
    with pytest.raises(VersionConflict) as conflict:
        game.act("resign")
    assert (conflict.value.current_version, game.version) == (3, 2)
    assert network.traffic.count(b'"code":"VERSION_CONFLICT"') == 1
    game.act("resign", expected_version=None)
    assert (game.version, game.active) == (4, False)


def test_a_call_that_makes_a_token_is_not_retried(game, network):
    network.lose(b"201 Created")
    with pytest.raises(Unavailable):
        game.share()
    assert len(game.shares()) == 1


def test_with_no_service_there_is_a_clear_error(connect):
    url = f"http://127.0.0.1:{free_port()}"
    with pytest.raises(Unavailable, match=f"No answer from {url}"):
        connect(url, retries=0).rulesets()


def test_a_watch_resumes_with_no_gap_or_repeat(game, elsewhere, network):
    other, updates = elsewhere(game), game.watch()
    move(other)
    assert versions(updates, 1) == [3]
    network.lose(b'"kind":"UNDO"')
    other.undo()
    move(other)
    assert versions(updates, 2) == [4, 5]
    network.cut()
    move(game)
    assert (versions(updates, 1), game.version) == ([6], 6)
    other.delete()
    with pytest.raises(NotFound):
        next(updates)


def test_a_players_watch_resumes(client, game, elsewhere, network):
    other, changes = elsewhere(game), client.watch(after=client.create_cursor())
    other.update(name="One\u2028line")
    assert next(changes).game.name == "One\u2028line"
    network.cut()
    fork = other.fork()
    assert next(changes).game_id == fork.id


def test_a_share_watches_until_it_is_revoked(client, game):
    share = game.share("WATCH", name="Screen")
    watched = client.with_token(share.token).game(game.id)
    with pytest.raises(Forbidden):
        watched.act("resign")
    updates = watched.watch()
    move(game)
    assert (next(updates).version, watched.version, watched.role) == (3, 3, "WATCH")
    assert [each.name for each in game.shares()] == ["Screen"]
    game.revoke_share(share.id)
    with pytest.raises(Unauthenticated):
        next(updates)


def test_own_dice_are_asked_for_or_resumed(start):
    def faces(events):
        return [face for event in events for roll in event.rolls for face in roll.faces]

    game = start("heroquest", dice="OWN")
    with pytest.raises(RollsNeeded) as pause:
        game.act("rollMovement")
    assert (pause.value.dice.count, game.version) == (2, 2)
    assert faces(pause.value.resume([6, 5])) == [6, 5]
    game.undo()
    assert faces(game.act("rollMovement", on_roll=lambda p: [1] * p.dice.count)) == [1, 1]
    game.undo()
    with pytest.raises(RollsNeeded):
        game.act("rollMovement", on_roll=lambda pause: None)


def test_table_dice_are_entered_from_a_seat(client, start):
    game = start("heroquest", dice="TABLE")
    seat = client.with_token(game.share("PLAY", seats=["barbarian"]).token).game(game.id)
    assert (seat.act("rollMovement"), seat.seats) == ([], ["barbarian"])
    assert seat.roll([3] * seat.pending_roll.count)[0].rolls[0].faces == [3, 3]
    game.refresh()
    assert (game.version, game.pending_roll) == (4, None)


def test_a_lean_reply_leaves_no_stale_view(game):
    assert move(game, reply="EVENTS")
    assert (game.version, getattr(game, "view", None)) == (3, None)


def test_a_game_is_renamed_forked_exported_and_told(client, game):
    game.update(name="First", external_id="user/1&2")
    assert [each.id for each in client.games(external_id="user/1&2")] == [game.id]
    game.update(external_id=None)
    assert (game.name, game.external_id, game.at(1).status) == ("First", None, "ENDED")
    assert (game.fork(1, name="Copy").active, "First" in game.journal()) == (False, True)
    copy = client.import_game(game.export())
    assert (copy.id != game.id, copy.version, copy.view) == (True, 2, game.view)


def test_a_campaign_goes_on(client):
    first = client.heroquest.create(seed="tuesday")
    first.act("resign")
    second = client.heroquest.create(continues=first.id)
    assert [game.id for game in second.campaign()] == [first.id, second.id]


def test_all_games_move_to_another_player_once(client, game, runtime, tmp_path):
    client.export_games(file := tmp_path / "games.zip")
    other = client.with_token(client.create_player())
    if runtime == "react-native":
        with pytest.raises(InvalidInput, match="Nothing here can unzip"):
            other.import_games(file)
        return
    assert other.import_games(file) == other.import_games(file) == {game.id: next(other.games()).id}


def test_a_player_links_devices_and_identities(connect, issuer):
    phone = connect(label="Phone", backend_key=BACKEND_KEY)
    tablet = connect(code=phone.create_code().code, label="Tablet")
    me, id_token, external_id = tablet.me().id, issuer.token(), uuid4().hex
    phone.add_token(label="Bot")
    assert [token.label for token in phone.tokens()] == ["Phone", "Tablet", "Bot"]
    phone.link(id_token=id_token)
    first, _ = phone.link(external_id=external_id).identities
    assert (
        connect(id_token=id_token).me().id == phone.sign_in(external_id=external_id).me().id == me
    )
    phone.unlink(first.id)
    phone.revoke_token(None, others=True)
    assert (len(phone.me().identities), len(phone.tokens())) == (1, 1)
    phone.delete_player()
    with pytest.raises(Unauthenticated):
        phone.me()


def test_forms_say_what_to_ask_for(client):
    assert "leader" in [field.path for field in client.hinterlands.form().fields]
    game = client.solo_heroes.create(setup={"playStyle": "REFEREED"})
    assert len(game.forms()) > 1


def test_a_tool_needs_no_player(client, network):
    assert 0 < client.heroquest.duel(hero="barbarian", monster="goblin").hero_dies.value < 0.01
    assert b"/v1/players" not in network.traffic


def test_graphql_has_the_same_retries_and_errors(client, game, network):
    act = partial(
        client.graphql,
        """mutation ($id: ID!, $choice: String, $idempotencyKey: String) {
          act(gameId: $id, choice: $choice, idempotencyKey: $idempotencyKey) {
            replayed error { code message } } }""",
    )
    with pytest.raises(IllegalAction, match="not one of"):
        act({"id": game.id, "choice": "fly"})
    network.lose(A_MOVES_REPLY)
    assert act({"id": game.id, "choice": "resign"})["act"]["replayed"]
    network.lose(b'"data":')
    with pytest.raises(Unavailable):
        client.graphql('mutation { addToken(label: "$idempotencyKey") { token } }')
    with pytest.raises(InvalidInput):
        client.graphql("{ nope }")


def test_an_id_or_a_filter_cannot_mean_something_else(client, game):
    for wrong in (partial(client.game, f"{game.id}/log"), partial(client.heroquest.get, game.id)):
        with pytest.raises(NotFound):
            wrong()
    with pytest.raises(InvalidInput):
        next(client.games(external_id=""))
    with pytest.raises(Unauthenticated):
        client.with_token("").me()


def test_what_a_newer_service_adds_breaks_nothing(game, network):
    network.rewrites = {
        b'"GameEnded"': b'"CometSeen"',
        b'"mode":"CASUAL"': b'"mode":"DREAMY"',
        b'"name":null': b'"hint":"Hi"',
        b'"GAME_OVER"': b'"TOO_NOISY"',
    }
    [comet] = game.act("resign")
    assert (comet.type, bool(comet.text), game.mode) == ("CometSeen", True, "DREAMY")
    with pytest.raises(LonehandError) as refusal:
        game.hint()
    assert refusal.value.code == "TOO_NOISY"


def test_every_request_and_stream_names_the_language(connect, start, network):
    next(start(client=connect(language="de")).watch(after=0))
    heads = re.findall(rb"(?:GET|POST) /.*?\r\n\r\n", network.traffic, re.DOTALL)
    assert all(re.search(rb"(?i)accept-language: de\r|[?&]lang=de\b", head) for head in heads)
    assert len(heads) >= 5
