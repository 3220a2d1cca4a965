"""SDK clients that play and watch while things go wrong, and then hold the logs to account."""

import asyncio
import itertools
import random
from collections import Counter
from contextlib import contextmanager
from dataclasses import dataclass, field

from lonehand.games.files.replay import replay
from lonehand.rulesets import RULESETS
from lonehand.store.keys import PLAYER_LENGTH
from lonehand_sdk import AsyncClient, VersionConflict
from tests.faults.proxy import Background
from tests.support.service import eventually

PLAYERS = 9
LONGEST_GAME = 90
UNDO_CHANCE = 0.04


def player_of(game):
    return game.id[:PLAYER_LENGTH]


@dataclass
class Ledger:
    """What one game's player was told, and what its watcher saw."""

    game: object
    acknowledged: list = field(default_factory=list)
    seen: list = field(default_factory=list)
    watcher: asyncio.Task | None = None


class Crowd(Background):
    """Players who send each move until it is answered, so a log must hold exactly their moves."""

    def __init__(self, url):
        self._url = url
        self._ledgers, self._latest, self._players = [], {}, []
        self._stopping = self._resting = False
        self.counts = Counter()

    def __enter__(self):
        super().__enter__()
        self.run(self._gather())
        return self

    @property
    def players(self):
        return [player_of(ledger.game) for ledger in self._latest.values()]

    def play(self, actions):
        """Go on until that many more are acknowledged, and some of them to every player."""
        goal = self.counts["acknowledged"] + actions
        before = self._progress()
        eventually(
            lambda: self.counts["acknowledged"] >= goal and not before & self._progress(), 120
        )

    @contextmanager
    def resting(self):
        """Leave the processor to something slow, such as a replica that is starting."""
        self._resting = True
        yield
        self._resting = False

    def audit(self):
        """Stop, and check every log against what was acknowledged, its seed, and what was seen."""
        self.run(self._audit())

    def _progress(self):
        for task in (*self._players, *(ledger.watcher for ledger in self._ledgers)):
            if task.done():
                task.result()
        return {(now.game.id, len(now.acknowledged)) for now in list(self._latest.values())}

    async def _gather(self):
        self._client = AsyncClient(self._url, retries=1000)
        self._clients = [
            self._client.with_token(await self._client.create_player()) for _ in range(PLAYERS)
        ]
        for number in range(PLAYERS):
            await self._new_game(number, 0)
        self._players = [asyncio.create_task(self._play(number)) for number in range(PLAYERS)]

    async def _new_game(self, number, count):
        client, ruleset = self._clients[number], list(RULESETS)[number % len(RULESETS)]
        ledger = Ledger(await client.ruleset(ruleset).create(seed=f"{number}-{count}"))
        ledger.watcher = asyncio.create_task(self._watch(client, ledger))
        self._ledgers.append(ledger)
        self._latest[number] = ledger

    async def _play(self, number):
        chance, games = random.Random(number), itertools.count(1)
        # Half of them name no version, so that only the key stands between a retry and a repeat.
        guard = {"expected_version": None} if number % 2 else {}
        while not self._stopping:
            while self._resting:
                await asyncio.sleep(0.05)
            ledger = self._latest[number]
            game = ledger.game
            if not game.active or game.version >= LONGEST_GAME:
                await self._new_game(number, next(games))
                continue
            if game.version and chance.random() < UNDO_CHANCE:
                await game.undo(game.version - 1, **guard)
                action, events = None, []
            else:
                choice = chance.choice([c for c in game.choices if not c.concedes] or game.choices)
                action, events = choice.action, await game.act(choice, **guard)
                self.counts["replayed"] += events.replayed
            ledger.acknowledged.append((game.version, action, list(events)))
            self.counts["acknowledged"] += 1

    async def _watch(self, client, ledger):
        game, seen = await client.game(ledger.game.id), ledger.seen
        while True:
            try:
                async for update in game.watch(after=len(seen)):
                    assert update.version == len(seen) + 1
                    seen.append((update.version, update.at, update.events))
            except VersionConflict:
                self.counts["reloads"] += 1
                await game.refresh()
                seen[:] = [(e.version, e.at, e.events) async for e in game.log(after=0)]
                del seen[game.version :]

    async def _audit(self):
        self._stopping = True
        await asyncio.gather(*self._players)
        for ledger in self._ledgers:
            log = [entry async for entry in ledger.game.log(after=0)]
            assert [(e.version, e.action, e.events) for e in log] == ledger.acknowledged
            saved = replay((await ledger.game.export()).encode()).saved
            assert saved.header.verified
            assert saved.summary.version == len(log)
            await self._caught_up(ledger, [(e.version, e.at, e.events) for e in log])
            self.counts.update(games=1, logged=len(log), watched=len(ledger.seen))
        listed = [summary.id for client in self._clients async for summary in client.games()]
        assert sorted(listed) == sorted(ledger.game.id for ledger in self._ledgers)
        await self._client.aclose()

    async def _caught_up(self, ledger, log):
        for _ in range(800):
            if ledger.seen == log or ledger.watcher.done():
                break
            await asyncio.sleep(0.05)
        if not ledger.watcher.cancel():
            ledger.watcher.result()
        assert ledger.seen == log
