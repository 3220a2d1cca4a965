"""Both APIs against the floor and boardgame.io."""

from collections import defaultdict
from contextlib import contextmanager

from tests.bench import recordings, report, stage
from tests.bench.clients import FloorPlayer, GraphqlPlayer, PeerPlayer, RestPlayer
from tests.bench.load import Run, replay

REST, GRAPHQL, PEER = "Lonehand, REST", "Lonehand, GraphQL", "boardgame.io on Redis"


async def warm_up(kind, servers, store, ruleset, size):
    """With other games than the timed ones, so that no cache has seen a position before."""
    await replay(kind, servers, store, recordings.games(ruleset, size.actions // 4 + 1, "warm-up"))


async def compare(rulesets, size):
    for ruleset in rulesets:
        games = recordings.games(ruleset, size.actions)
        runs = await _interleave(ruleset, games, size)
        medians = {name: Run.median_of(each) for name, each in runs.items()}
        actions, state = sum(len(g.choices) for g in games), sum(len(g.state) for g in games)
        report.table(
            f"{ruleset}: {len(games)} games, {actions:,} actions,"
            f" a state of {state // len(games):,} bytes",
            [
                *("Server", "CPU µs", "Range", "Per CPU-second, against the peer on Redis"),
                *("Actions/s", "p50 ms", "p99 ms", "Redis µs", "Reply bytes"),
            ],
            [
                [
                    *(name, run.cpu, _range(runs[name]), report.times(medians[PEER].cpu, run.cpu)),
                    *(run.rate, run.p50, run.p99, run.redis_cpu, round(run.reply_bytes)),
                ]
                for name, run in medians.items()
            ],
        )
        ratio = report.times(medians[GRAPHQL].cpu, medians[REST].cpu)
        print(f"\nGraphQL takes {ratio} the CPU of REST.")


async def _interleave(ruleset, games, size):
    runs = defaultdict(list)
    with _others() as others:
        # These keep their processes, since V8 is slow until it has compiled the hot paths.
        for kind, server, store in others.values():
            await replay(kind, [server], store, games)
        for _ in range(size.rounds):
            for name, kind in ((REST, RestPlayer), (GRAPHQL, GraphqlPlayer)):
                with stage.store() as store, stage.service(store) as server:
                    await warm_up(kind, [server], store, ruleset, size)
                    runs[name].append(await replay(kind, [server], store, games))
            for name, (kind, server, store) in others.items():
                runs[name].append(await replay(kind, [server], store, games))
    return runs


@contextmanager
def _others():
    with (
        stage.store() as store,
        stage.peer(store) as on_redis,
        stage.peer() as in_memory,
        stage.floor(store) as floor,
    ):
        yield {
            PEER: (PeerPlayer, on_redis, store),
            "boardgame.io in memory": (PeerPlayer, in_memory, None),
            "Floor": (FloorPlayer, floor, store),
        }


def _range(runs):
    return f"{min(run.cpu for run in runs):.0f} to {max(run.cpu for run in runs):.0f}"
