"""A game of HeroQuest that several phones share."""

import json

ROOM = {
    "name": "The Guardroom",
    "goal": {"kind": "REACH", "at": {"x": 10, "y": 7}},
    "wanderingMonster": "orc",
    "stairs": {"x": 10, "y": 7},
}
ORC = {"kind": "orc", "x": 14, "y": 10}


def setup(*, monsters=(), **more):
    """The Barbarian and the Elf, in a quest whose goal is met where they start."""
    quest = json.dumps(ROOM | {"monsters": list(monsters)})
    return {"questFile": quest, "heroes": ["barbarian", "elf"], "dreadClock": False} | more


def seated(client, game, *seats, label=None):
    """The game as a share with some seats sees it, through `client`'s replica."""
    return client.with_token(game.share("PLAY", seats=seats, label=label).token).game(game.id)


def fresh(game):
    game.refresh()
    return game


def walk_out(game):
    """Win that quest."""
    while game.active:
        game.act("leave")
    return game
