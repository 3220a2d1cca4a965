import pytest

from lonehand.engine import Role
from lonehand.games import campaigns, owning, reading, sharing
from lonehand.games.requests import GameChanges, GameFilter, NewShare
from lonehand.store import keys
from lonehand_sdk import Forbidden, IllegalAction, InvalidInput, NotFound
from tests.support import tables
from tests.support.api import graphql
from tests.support.tables import fresh, walk_out
from tests.support.use_cases import Player, refused

TOUGH = "heroes: {barbarian: {body: 12}}"


@pytest.fixture
def first(client):
    """A quest that is about to be won by a Barbarian with 70 gold. The Elf has died."""
    options = tables.setup(zargon="RUTHLESS", stats="CLASSIC", houseRules=TOUGH)
    game = client.heroquest.create(dice="TABLE", setup=options, name="Fridays", external_id="ann")
    game.act({"type": "correctGold", "hero": "barbarian", "amount": 70})
    game.act({"type": "removeFigure", "figure": "elf"})
    return game


def party(game):
    return [(hero.key, hero.gold, hero.body) for hero in game.view.heroes]


def test_the_survivors_go_on_with_everything_as_it_was(client, first):
    second = client.heroquest.create(continues=walk_out(first).id)
    assert party(second) == [("barbarian", 70, 12)]
    assert (second.dice, second.name, second.external_id) == ("TABLE", "Fridays", "ann")
    options = second.view.quest_options
    assert (options.zargon, options.stats, options.dread_clock) == ("RUTHLESS", "CLASSIC", False)
    assert (options.dungeon, second.continues) == ("ROOM_TABLE", first.id)
    assert client.import_game(second.export()).provenance.verified


def test_anything_can_be_changed_even_back_to_its_default(client, first):
    changes = {"heroes": ["Elf", "Barbarian"], "stats": "MODERN", "houseRules": "{}"}
    second = client.heroquest.create(
        continues=walk_out(first).id, dice="SEEDED", mode="STRICT", setup=changes
    )
    assert party(second) == [("elf", 0, 6), ("barbarian", 70, 8)]
    assert (second.dice, second.view.quest_options.stats) == ("SEEDED", "MODERN")
    assert not second.provenance.house_rules
    second.act("resign")
    assert client.heroquest.create(continues=second.id).mode == "STRICT"


def test_a_client_that_sends_null_for_all_that_it_has_not_set_loses_nothing(client, http, first):
    renamed = http.patch(f"/v1/games/{first.id}", json={"name": None, "externalId": "bob"}).json()
    assert (renamed["name"], renamed["externalId"]) == ("Fridays", "bob")
    nulls = dict.fromkeys(["seed", "mode", "dice", "name", "externalId"])
    setup = dict.fromkeys(["heroes", "party", "zargon", "stats", "houseRules"])
    asked = nulls | {"ruleset": "heroquest", "continues": walk_out(first).id, "setup": setup}
    second = client.game(http.post("/v1/games", json=asked).json()["id"])
    assert party(second) == [("barbarian", 70, 12)]
    options = second.view.quest_options
    assert (second.name, second.dice) == ("Fridays", "TABLE")
    assert (options.zargon, options.stats) == ("RUTHLESS", "CLASSIC")


def test_a_short_dungeon_stays_short_until_a_dungeon_is_named(client):
    (short := client.heroquest.create(setup={"rooms": 3})).act("resign")
    for setup, rooms in [({"rooms": None}, 3), ({"dungeon": "ROOM_TABLE"}, None)]:
        sequel = client.heroquest.create(continues=short.id, setup=setup)
        assert sequel.view.quest_options.rooms == rooms


def test_a_hero_whom_new_house_rules_add_can_join(client, first):
    bard = "heroes: {bard: {name: Bard, body: 5, mind: 3, attack: 1, defend: 2, weapon: dagger}}"
    changes = {"heroes": ["Barbarian", "Bard"]}
    with pytest.raises(InvalidInput, match="no hero 'Bard'") as caught:
        client.heroquest.create(continues=walk_out(first).id, setup=changes)
    assert caught.value.field == "setup.heroes"
    second = client.heroquest.create(continues=first.id, setup=changes | {"houseRules": bard})
    assert party(second) == [("barbarian", 70, 8), ("bard", 0, 5)]


def test_a_quest_that_was_not_won_is_tried_again_unless_another_is_named(client, first):
    first.act("resign")
    assert client.heroquest.create(continues=first.id).view.quest_name == "The Guardroom"
    other = client.heroquest.create(continues=first.id, setup={"dungeon": "HANSINGER"})
    assert other.view.quest_options.dungeon == "HANSINGER"


def test_a_seat_goes_on_with_its_token_and_no_other_share_does(client, first):
    seat, watcher = first.share("PLAY", seats=["barbarian"], label="Ann"), first.share("WATCH")
    second = client.heroquest.create(continues=walk_out(first).id)
    phone = client.with_token(seat.token)
    assert [game.id for game in phone.game(first.id).campaign()] == [first.id, second.id]
    assert [(share.label, share.seats) for share in second.shares()] == [("Ann", ["barbarian"])]
    phone.game(second.id).act("leaveArmoury")

    onlooker = client.with_token(watcher.token)
    assert [game.id for game in onlooker.game(first.id).campaign()] == [first.id]
    second.revoke_share(seat)
    for outsider in (onlooker, phone):
        with pytest.raises(NotFound):
            outsider.game(second.id)


def test_a_campaign_is_listed_in_order_without_forks_or_deleted_games(client, first, store):
    games = [walk_out(first)]
    for _quest in range(3):
        games.append(client.heroquest.create(continues=games[-1].id))
        games[-1].act("resign")
    games[1].undo()
    fork = games[2].fork()
    games.pop(2).delete()
    for game in games:
        assert [each.id for each in game.campaign()] == [each.id for each in games]
    assert [(each.id, each.continues) for each in fork.campaign()] == [(fork.id, None)]
    assert store.zcard(f"lh:{{{first.id[:16]}}}:campaigns") == 2


def test_what_cannot_be_continued_says_why(client, first):
    with pytest.raises(IllegalAction, match="not over"):
        client.heroquest.create(continues=first.id)
    first.act({"type": "removeFigure", "figure": "barbarian"})
    with pytest.raises(InvalidInput, match="No hero survived"):
        client.heroquest.create(continues=first.id)
    with pytest.raises(InvalidInput, match="no own or table dice"):
        client.heroquest.create(continues=first.id, mode="STRICT", setup={"heroes": ["elf"]})
    with pytest.raises(InvalidInput, match="is one of heroquest"):
        client.hinterlands.create(continues=first.id)
    with pytest.raises(InvalidInput, match="has no campaigns"):
        client.hinterlands.create(continues=client.hinterlands.create().id)
    with pytest.raises(NotFound):
        client.with_token(client.create_player()).heroquest.create(continues=first.id)


@pytest.mark.anyio
async def test_a_campaign_is_bounded_and_its_seats_expire_with_each_game(start, store, monkeypatch):
    monkeypatch.setattr(campaigns, "MOST_GAMES", 2)
    player = await Player.new(start(retention_days=1))
    first = await player.create("resign", ruleset="heroquest", setup=tables.setup())
    await sharing.share_game(player.call, first, NewShare(Role.PLAY, seats=("elf",)))
    second = await player.create(ruleset="heroquest", continues=first)
    assert store.ttl(keys.of_game(second).shares) > 0
    with refused("campaign-is-full"):
        await player.create(ruleset="heroquest", continues=first)


def test_graphql_continues_a_game_and_takes_back_a_party_as_apollo_read_it(http, first):
    read = """query ($id: ID!) { game(id: $id) {
      view { ... on HeroquestView { nextParty { __typename hero gold } } } } }"""
    survivors = graphql(http, read, id=walk_out(first).id)["data"]["game"]["view"]["nextParty"]
    create = """mutation ($id: ID!, $party: [HeroquestPartyMemberInput!]) {
      createGame(ruleset: "heroquest", continues: $id, setup: {heroquest: {party: $party}}) {
        game { dice view { ... on HeroquestView { questOptions { stats } heroes { gold } } } }
      } }"""
    assert graphql(http, create, id=first.id, party=survivors)["data"]["createGame"]["game"] == {
        "dice": "TABLE",
        "view": {"questOptions": {"stats": "CLASSIC"}, "heroes": [{"gold": 70}]},
    }


@pytest.mark.anyio
async def test_a_process_that_holds_a_game_sees_it_renamed_by_another(start):
    here = await Player.new(start())
    there, game = here.on(start()), await here.create(name="Old", external_id="ann")
    await owning.update_game(there.call, game, GameChanges(name="New"))
    assert (await here.get(game)).name == "New"
    await there.get(game)
    await owning.update_game(here.call, game, GameChanges(external_id="bob"))
    moved = await there.act(game, "throw")
    assert (moved.name, moved.external_id) == ("New", "bob")
    for reference, count in [("ann", 0), ("bob", 1)]:
        listed = await reading.list_games(here.call, GameFilter(external_id=reference))
        assert len(listed.games) == count


@pytest.mark.anyio
async def test_a_name_that_a_failover_lost_is_not_taken_for_the_next(start, store):
    here = await Player.new(start())
    there, game = here.on(start()), await here.create()
    replica = store.dump(meta := keys.of_game(game).meta)
    await owning.update_game(here.call, game, GameChanges(name="Lost"))
    await here.get(game)
    store.restore(meta, 0, replica, replace=True)
    await owning.update_game(there.call, game, GameChanges(name="Kept"))
    assert (await here.get(game)).name == "Kept"


def test_a_game_is_not_listed_under_an_external_id_that_it_has_lost(client, first, store):
    first.update(external_id="bob")
    store.zadd(keys.index(first.id[:16], "ann"), {first.id: 1})
    assert list(client.games(external_id="ann")) == []


def test_a_new_name_changes_the_etag_and_an_empty_one_clears_it(client, http, first):
    before = http.get(f"/v1/games/{first.id}").headers["etag"]
    first.update(name=None)
    assert (first.name, first.external_id, first.version) == (None, "ann", 2)
    assert http.get(f"/v1/games/{first.id}", headers={"If-None-Match": before}).status_code == 200
    fork = first.fork()
    fork.update(name="A copy")
    assert (fresh(fork).name, fresh(first).name) == ("A copy", None)
    with pytest.raises(Forbidden):
        client.with_token(first.share("PLAY").token).game(first.id).update(name="Mine")
