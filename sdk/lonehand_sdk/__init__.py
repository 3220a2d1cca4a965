"""A typed client for Lonehand.

with Client("http://localhost:8000") as client:
    game = client.hinterlands.create(seed="tuesday")
    while game.active:
        for event in game.act(game.choices[0]):
            print(event.text)
"""

from lonehand_sdk import models
from lonehand_sdk._async.client import AsyncClient
from lonehand_sdk._async.game import AsyncGame
from lonehand_sdk._errors import (
    Forbidden,
    GameDamaged,
    GameOver,
    IdempotencyMismatch,
    IllegalAction,
    InternalError,
    InvalidInput,
    LimitReached,
    LonehandError,
    NotFound,
    RateLimited,
    RollsNeeded,
    TooLarge,
    Unauthenticated,
    Unavailable,
    VersionConflict,
)
from lonehand_sdk._position import Events, NewShare
from lonehand_sdk._sync.client import Client
from lonehand_sdk._sync.game import Game
from lonehand_sdk.models.core import (
    Choice,
    DiceMode,
    Mode,
    Role,
    Status,
    UnknownAction,
    UnknownEvent,
)

__all__ = [
    "AsyncClient",
    "AsyncGame",
    "Choice",
    "Client",
    "DiceMode",
    "Events",
    "Forbidden",
    "Game",
    "GameDamaged",
    "GameOver",
    "IdempotencyMismatch",
    "IllegalAction",
    "InternalError",
    "InvalidInput",
    "LimitReached",
    "LonehandError",
    "Mode",
    "NewShare",
    "NotFound",
    "RateLimited",
    "Role",
    "RollsNeeded",
    "Status",
    "TooLarge",
    "Unauthenticated",
    "Unavailable",
    "UnknownAction",
    "UnknownEvent",
    "VersionConflict",
    "models",
]
