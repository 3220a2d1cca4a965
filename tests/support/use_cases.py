"""The use cases in the test's own process, on a real Redis, where it can change their rules."""

import json
from contextlib import contextmanager
from uuid import uuid4

import pytest

from lonehand.engine import Refusal
from lonehand.games import accounts, creating, playing, reading
from lonehand.games.access import Call
from lonehand.games.requests import NewAction, NewGame, NewUndo


class Player:
    """One token, at one address, calling one service."""

    def __init__(self, service, address, token):
        self.call = Call(service, "test", address, token)

    @classmethod
    async def new(cls, service, address=None):
        """By default at an address of their own, since Redis keeps each one's rates."""
        player = cls(service, address or uuid4().hex, None)
        player.call.token = (await accounts.create_player(player.call)).token
        return player

    def on(self, service):
        return Player(service, self.call.address, self.call.token)

    async def create(self, *moves, ruleset="pig", **options):
        """A game's id. Each move is a choice's key, or a version to undo to."""
        game = (await creating.create(self.call, NewGame(ruleset, **options))).id
        for move in moves:
            await (self.act(game, move) if isinstance(move, str) else self.undo(game, move))
        return game

    async def act(self, game, choice, key=None, **options):
        return (await playing.act(self.call, game, NewAction(choice, **options), key)).game

    async def undo(self, game, version=None):
        return (await playing.undo(self.call, game, NewUndo(version))).game

    async def get(self, game, version=None):
        return await reading.get_game(self.call, game, version)

    async def export(self, game):
        return json.loads(await reading.export_game(self.call, game))

    async def load(self, export):
        return await creating.import_game(self.call, json.dumps(export).encode())


@contextmanager
def refused(key):
    with pytest.raises(Refusal) as caught:
        yield caught
    assert caught.value.key == key, caught.value.message
