"""The bytes that a move takes on the wire, by each route."""

from tests.bench import clients, recordings, report, stage

ROUTES = {
    "REST": clients.RestPlayer,
    "REST, gzip": clients.GzipPlayer,
    "REST, `reply: EVENTS`": clients.LeanPlayer,
    "REST, `reply: EVENTS`, gzip": clients.LeanGzipPlayer,
    "GraphQL by HTTP": clients.GraphqlPlayer,
    "GraphQL by HTTP, persisted, gzip": clients.PersistedPlayer,
    "GraphQL by socket": clients.SocketPlayer,
    "GraphQL by socket, compressed": clients.DeflatePlayer,
    "GraphQL by socket, persisted, compressed": clients.PersistedSocketPlayer,
}


async def traffic(rulesets, size):
    with stage.store() as store, stage.service(store) as server:
        rows = [
            [name, *[await _bytes_an_action(kind, server, ruleset, size) for ruleset in rulesets]]
            for name, kind in ROUTES.items()
        ]
    report.table("Bytes an action, both ways, as TCP counts them", ["Route", *rulesets], rows)


async def _bytes_an_action(kind, server, ruleset, size):
    games, total = recordings.games(ruleset, size.actions // 4), 0
    for recording in games:
        player = await kind.seat([server], recording)
        for choice in recording.choices:
            await player.act(choice)
        total += player.traffic()
        await player.leave()
    return round(total / sum(len(game.choices) for game in games))
