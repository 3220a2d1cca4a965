"""Whether a service grows when every game has house rules of its own."""

from msgspec.json import decode, encode

from tests.bench import report, stage
from tests.bench.clients import Http

_SECTIONS = {
    "hinterlands": "foeCards.kobolds",
    "heroquest": "monsters.orc",
    "solo-heroes": "itemList.torch",
}
_MOVES = 10
_SAMPLES = 5


async def house_rules(rulesets, size):
    """Each game is made, hinted at and played a little. The cache of games is kept small."""
    games = size.actions // 2 // _SAMPLES
    with stage.store() as store, stage.service(store, cache_bytes=1 << 20) as server:
        http, rows = await Http.as_new_player(server), []
        for sample in range(_SAMPLES):
            cpu = server.cpu_seconds()
            for number in range(sample * games, (sample + 1) * games):
                await _play(http, rulesets[number % len(rulesets)], number)
            each = (server.cpu_seconds() - cpu) * 1000 / games
            own, *workers = (process.memory_info().rss / 1e6 for process in server.family())
            rows.append([f"{(sample + 1) * games:,}", own, sum(workers), each])
        http.close()
    headings = ["Different files", "Service RSS MB", "Workers RSS MB", "CPU ms a game"]
    report.table("House rules", headings, rows)


async def _play(http, ruleset, number):
    section, key = _SECTIONS[ruleset].split(".")
    setup = {"houseRules": f"{section}: {{{key}: {{name: Number {number}}}}}"}
    game = decode(
        await http.call("POST", "/v1/games", encode({"ruleset": ruleset, "setup": setup}))
    )
    path = f"/v1/games/{game['id']}"
    await http.call("GET", f"{path}/catalogue")
    for _move in range(_MOVES):
        if game["status"] == "ACTIVE":
            choice = decode(await http.call("GET", f"{path}/hint"))["choice"]
            reply = await http.call("POST", f"{path}/actions", encode({"choice": choice}))
            game = decode(reply)["game"]
