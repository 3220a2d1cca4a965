"""Values that cannot go in a path, a header or a body as they are."""

import pytest

from lonehand_sdk import InvalidInput, NotFound, Unauthenticated


@pytest.mark.parametrize("given", ["", ".", "..", "{}/log"])
def test_an_id_never_leads_to_another_route(client, given):
    game = client.hinterlands.create()
    share = game.share()
    for call in (client.game, game.revoke_share):
        with pytest.raises(NotFound):
            call(given.format(game.id))
    assert [kept.id for kept in game.shares()] == [share.id]


def test_a_token_read_from_a_file_works(client):
    game = client.hinterlands.create()
    assert client.with_token(client.token + "\r\n").game(game.id).id == game.id


@pytest.mark.parametrize("token", ["", " ", "secret\u00e9", "secret\nline"])
def test_a_token_that_fits_no_header_is_refused_and_not_shown(client, token):
    with pytest.raises(Unauthenticated) as refusal:
        list(client.with_token(token).games())
    assert "secret" not in refusal.value.message


def test_an_idempotency_key_may_be_any_text(client):
    keys = ["Jos\u00e9", "Jos\u00e8", "\u7f8e\u54b2", "a\n", " a", "a"]
    first, again = ([client.hinterlands.create(idempotency_key=k).id for k in keys] for _ in "12")
    assert first == again
    assert len(set(first)) == len(keys)


@pytest.mark.parametrize("options", [{"idempotency_key": "k" * 256}, {"seed": "\udcff"}])
def test_text_that_cannot_be_sent_is_invalid_input(client, options):
    with pytest.raises(InvalidInput):
        client.hinterlands.create(**options)


def test_an_empty_external_id_does_not_list_every_game(client):
    client.hinterlands.create(external_id="someone")
    with pytest.raises(InvalidInput, match="never empty"):
        list(client.games(external_id=""))


@pytest.mark.parametrize("role", ["BOSS", "owner", "OWNER"])
def test_the_roles_that_an_error_offers_are_ones_that_a_share_can_have(client, role):
    with pytest.raises(InvalidInput, match="WATCH") as refusal:
        client.hinterlands.create().share(role)
    assert "OWNER" not in refusal.value.message
