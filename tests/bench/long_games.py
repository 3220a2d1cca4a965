"""Whether a long log makes a game slower."""

from dataclasses import replace
from functools import partial

from msgspec.json import decode, encode

from tests.bench import recordings, report, stage
from tests.bench.clients import Http, RestPlayer
from tests.bench.turns import Entrant, Run, contest, cpu_ratio

YOUNG = 50
_TIMED = 128


async def export_at(server, recording, version):
    """A game in the position that it had at version `YOUNG`, but with a log of any length.

    It is played nearly to its end and undone, again and again. So a young game and an old one
    can go on with the very same actions.
    """
    player = await RestPlayer.seat([server], recording)
    [http], path = player.connections, f"/v1/games/{player.game}"
    for choice in recording.choices[:YOUNG]:
        await player.act(choice)
    while player.version < version:
        for choice in recording.choices[YOUNG:-1][: version - player.version - 1]:
            await player.act(choice)
        await http.call("POST", f"{path}/undo", encode({"toVersion": YOUNG}))
        player.version += 1
    export = await http.call("GET", f"{path}/export")
    await player.leave()
    return export


async def age(rulesets, size):
    rows = []
    for ruleset in rulesets:
        runs = await _runs(recordings.long_game(ruleset), size)
        for deed in ("an action", "a cold load"):
            young, old = runs[deed, YOUNG], runs[deed, size.long_game]
            costs = (Run.median_of(young).cpu, Run.median_of(old).cpu)
            rows.append([f"{ruleset}, {deed}", *costs, cpu_ratio(old, young)])
    headings = ["CPU µs", f"From version {YOUNG}", f"From version {size.long_game:,}", "Ratio"]
    report.table("Long games", headings, rows)


class _ColdReader(RestPlayer):
    """Acts through one server, and then reads the game from another that caches nothing."""

    async def send(self, _, choice, key):
        warm, cold = self.connections
        await super().send(warm, choice, key)
        return await cold.call("GET", f"/v1/games/{self.game}")


async def _runs(recording, size):
    choices = recording.choices[YOUNG : YOUNG + _TIMED]
    with (
        stage.store() as store,
        stage.service(store) as warm,
        stage.service(store, cache_bytes=0) as cold,
    ):
        token, originals = (owner := await Http.as_new_player(warm)).token, {}
        owner.close()

        async def seat(kind, servers, version):
            connections = [await Http.open(server, token) for server in servers]
            fork = await connections[0].call("POST", f"/v1/games/{originals[version]}/forks")
            return kind(connections, recording.ruleset, decode(fork)["id"], choices, version)

        for version in (YOUNG, size.long_game):
            export, owner = await export_at(warm, recording, version), await Http.open(warm, token)
            originals[version] = decode(await owner.call("POST", "/v1/imports", export))["id"]
            owner.close()
        deeds = {"an action": (RestPlayer, [warm]), "a cold load": (_ColdReader, [warm, cold])}
        entrants = {
            (deed, version): Entrant(partial(seat, kind, servers, version), servers[-1:], store)
            for deed, (kind, servers) in deeds.items()
            for version in originals
        }
        return await contest(entrants, replace(size, actions=size.actions // 5))
