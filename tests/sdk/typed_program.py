"""Never run: a type checker must accept this, and must need each of its ignores."""

from typing import assert_type

from lonehand_sdk import AsyncClient, Client
from lonehand_sdk.models import hinterlands


def blocking(client: Client) -> None:
    game = client.hinterlands.create(setup=hinterlands.Setup(leader="wizard"))
    assert_type(game.view, hinterlands.View)
    assert_type(game.view.turn, int)
    assert_type(game.choices[0].action, hinterlands.Action)
    for event in game.act(hinterlands.Recruit(hero="wizard")):
        assert_type(event.text, str)
        if isinstance(event, hinterlands.HeroRecruited):
            assert_type(event.hero, str)
    game.act(3)  # type: ignore[arg-type]
    hinterlands.Recruit(crad="wizard")  # type: ignore[call-arg]
    print(game.view.dungeon)  # type: ignore[attr-defined]


async def awaiting(client: AsyncClient) -> None:
    game = await client.hinterlands.get("id")
    async for update in game.watch():
        assert_type(update.events, list[hinterlands.Event])
