"""Never run: a type checker must accept this, and must need each of its ignores."""

from typing import assert_type

from lonehand import local
from lonehand_sdk import AsyncClient, Client
from lonehand_sdk.models import heroquest, hinterlands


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


def strings_for_enums(client: Client, odds: str) -> None:
    game = client.heroquest.create(setup=heroquest.Setup(dungeon="HANSINGER"), mode="STRICT")
    question = heroquest.AskOracle(likelihood=odds)
    assert_type(question.likelihood, heroquest.Likelihood)
    client.heroquest.oracle(likelihood="LIKELY")
    heroquest.AskOracle(likelihood=3)  # type: ignore[arg-type]
    if game.status != "WON":
        assert_type(game.share("PLAY").token, str)
    assert_type(game.shares()[0].token, str | None)


def in_process(ruleset: str) -> None:
    game = local.new_game("hinterlands", setup=hinterlands.Setup(leader="wizard"))
    assert_type(game.fork(seed="other").view, hinterlands.View)
    assert_type(game.act(game.choices[0])[0], hinterlands.Event)
    game.act(heroquest.EndTurn())  # type: ignore[arg-type]
    assert_type(local.new_game("heroquest").view, heroquest.View)
    report = local.simulate(ruleset, policy=lambda game: game.choices[0])
    assert_type(report.games[0].seed, str)
