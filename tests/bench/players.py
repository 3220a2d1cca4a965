"""What deleting a player and downloading their games cost: `python -m tests.bench.players`."""

import tempfile
import time
from pathlib import Path

import psutil

from lonehand_sdk import Client
from tests.faults.servers import Redis
from tests.support.api import play
from tests.support.service import Server

FILL = "for i = ARGV[1], ARGV[2] do redis.call('SET', 'lh:{' .. i .. '}:tokens', '') end"


def download(server, folder):
    process = psutil.Process(server.process.pid)
    with Client(server.url) as client:
        game, made = play(client.hinterlands.create(seed="download"), 100), 1
        for games in (100, 1000):
            for _ in range(games - made):
                game.fork()
            made, before, began = games, process.memory_info().rss, time.perf_counter()
            client.export_games(file := folder / "games.zip")
            print(
                f"Download of {games} games of {len(game.export()):,} bytes:",
                f"{time.perf_counter() - began:.1f} s, {file.stat().st_size:,} bytes, and the",
                f"service grew by {process.memory_info().rss - before:,} bytes",
            )
        client.delete_player()


def deletion(server, redis):
    for keys in (10_000, 100_000, 1_000_000):
        for first in range(redis("DBSIZE"), keys, 10_000):
            redis("EVAL", FILL, 0, first, min(keys, first + 10_000) - 1)
        with Client(server.url) as client:
            for _ in range(10):
                client.hinterlands.create()
            began = time.perf_counter()
            client.delete_player()
        print(f"Deletion among {keys:,} keys: {time.perf_counter() - began:.2f} s")


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as scratch,
        Redis(Path(scratch, "redis")) as redis,
        Server(redis_url=redis.url, rate_limits=False, cache_bytes=0) as server,
    ):
        download(server, Path(scratch))
        deletion(server, redis)
