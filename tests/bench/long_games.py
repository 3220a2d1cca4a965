"""Whether a long log makes a game slower."""

from collections import defaultdict
from statistics import median

from msgspec.json import decode, encode

from tests.bench import recordings, report, stage
from tests.bench.clients import Http, RestPlayer
from tests.bench.load import play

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
        costs = await _costs(recordings.long_game(ruleset), size)
        for deed in ("an action", "a cold load"):
            young, old = (median(costs[deed, version]) for version in (YOUNG, size.long_game))
            rows.append([f"{ruleset}, {deed}", young, old, report.times(old, young)])
    headings = ["CPU µs", f"From version {YOUNG}", f"From version {size.long_game:,}", "Ratio"]
    report.table("Long games", headings, rows)


class _ColdReader(RestPlayer):
    """Acts through one server, and then reads the game from another that caches nothing."""

    async def send(self, _, choice, key):
        warm, cold = self.connections
        await super().send(warm, choice, key)
        return await cold.call("GET", f"/v1/games/{self.game}")


async def _costs(recording, size):
    costs, choices = defaultdict(list), recording.choices[YOUNG : YOUNG + _TIMED]
    copies = size.actions // 6 // len(choices) + 1
    with (
        stage.store() as store,
        stage.service(store) as warm,
        stage.service(store, cache_bytes=0) as cold,
    ):
        owner, originals = await Http.as_new_player(warm), {}
        for version in (YOUNG, size.long_game):
            export = await export_at(warm, recording, version)
            originals[version] = decode(await owner.call("POST", "/v1/imports", export))["id"]

        async def seat(kind, servers, version):
            fork = decode(await owner.call("POST", f"/v1/games/{originals[version]}/forks"))
            connections = [await Http.open(server, owner.token) for server in servers]
            return kind(connections, recording.ruleset, fork["id"], choices, version)

        deeds = {"an action": (RestPlayer, [warm]), "a cold load": (_ColdReader, [warm, cold])}
        for deed, (kind, servers) in deeds.items():
            for version in list(originals) * size.rounds:
                players = [await seat(kind, servers, version) for _ in range(copies)]
                costs[deed, version].append((await play(players, servers[-1:], store)).cpu)
                for player in players:
                    await player.leave()
        owner.close()
    return costs
