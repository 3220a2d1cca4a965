"""Play Heroes of the Hinterlands to its end by following hints: python play.py [URL]"""

import sys

from lonehand_sdk import Client

with Client(sys.argv[1] if sys.argv[1:] else "http://localhost:8000") as client:
    game = client.hinterlands.create(seed="tuesday")
    while game.active:
        for event in game.act(game.hint().choice):
            print(event.text)
    print(game.picture())
