"""Both APIs against the floor and boardgame.io."""

from contextlib import ExitStack
from statistics import mean

from tests.bench import clients, recordings, report, stage
from tests.bench.clients import FloorPlayer, PeerPlayer, RestPlayer
from tests.bench.turns import Entrant, Run, contest, cpu_ratio

REST, GRAPHQL, PEER = "Lonehand, REST", "Lonehand, GraphQL", "boardgame.io on Redis"
GERMAN, BESIDE = f"{REST}, German", "The other checkout, REST"
_HEADINGS = [
    "Server",
    "CPU µs",
    "Per CPU-second, against the peer on Redis",
    "Actions/s",
    "p50 ms",
    "p99 ms",
    "Redis µs",
    "Reply bytes",
]


async def compare(rulesets, size, beside=None):
    """`beside` is the folder of another checkout, whose service is measured too."""
    for ruleset in rulesets:
        with ExitStack() as stack:
            runs = await contest(_entrants(ruleset, stack.enter_context, beside), size)
        rows = []
        for name, each in runs.items():
            run = Run.median_of(each)
            figures = (run.rate, run.p50, run.p99, run.redis_cpu, round(run.reply_bytes))
            rows.append([name, run.cpu, cpu_ratio(runs[PEER], each), *figures])
        state = mean(len(game.state) for game in recordings.games(ruleset, size.actions))
        report.table(f"{ruleset}, with a state of {state:,.0f} bytes", _HEADINGS, rows)
        print(f"\nGraphQL takes {cpu_ratio(runs[GRAPHQL], runs[REST])} the CPU of REST.")
        print(f"German takes {cpu_ratio(runs[GERMAN], runs[REST])} the CPU of English.")
        if beside:
            print(f"REST takes {cpu_ratio(runs[REST], runs[BESIDE])} that of the other checkout.")


def _entrants(ruleset, start, beside):
    """Each has a process of its own, so that none finds in a cache what another worked out."""
    store = start(stage.store())
    servers = {
        REST: (RestPlayer, stage.service(store)),
        f"{REST}, gzip": (clients.GzipPlayer, stage.service(store)),
        GERMAN: (clients.GermanPlayer, stage.service(store)),
        f"{REST}, EVENTS": (clients.LeanPlayer, stage.service(store)),
        f"{REST}, EVENTS, gzip": (clients.LeanGzipPlayer, stage.service(store)),
        GRAPHQL: (clients.GraphqlPlayer, stage.service(store)),
        "Lonehand, socket": (clients.SocketPlayer, stage.service(store)),
        "Lonehand, socket, compressed": (clients.DeflatePlayer, stage.service(store)),
        PEER: (PeerPlayer, stage.peer(store)),
        "boardgame.io in memory": (PeerPlayer, stage.peer()),
        "Floor": (FloorPlayer, stage.floor(store)),
        "Floor, with the rules": (clients.RulesFloorPlayer, stage.floor(store, ruleset)),
    }
    if beside:
        path = {"PYTHONPATH": f"{beside}/service:{beside}/sdk"}
        servers[BESIDE] = RestPlayer, stage.service(store, env=path)
    return {
        name: Entrant.replaying(kind, [start(server)], store, recordings.endless(ruleset))
        for name, (kind, server) in servers.items()
    }
