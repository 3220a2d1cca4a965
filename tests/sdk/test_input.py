"""Values that cannot go in a path, a header or a body as they are."""

import pytest

from lonehand_sdk import NotFound


@pytest.mark.parametrize("given", ["", ".", "..", "{}/log"])
def test_an_id_never_leads_to_another_route(client, given):
    game = client.hinterlands.create()
    share = game.share()
    for call in (client.game, game.revoke_share):
        with pytest.raises(NotFound):
            call(given.format(game.id))
    assert [kept.id for kept in game.shares()] == [share.id]
