"""The heaviest things that one client can ask of a service, within its default limits.

Each load prepares its requests, and gives a function that sends one round of them.
"""

import asyncio
from collections import Counter
from contextlib import closing, suppress
from dataclasses import dataclass, field

from msgspec.json import decode, encode

from tests.bench import long_games, recordings
from tests.bench.clients import Http
from tests.bench.load import Size
from tests.bench.stage import Running

_REFEREED = {"playStyle": "REFEREED", "level": 14, "sheet": {"hitPoints": 200}}
_SPECIAL = {"effect": "STENCH", "save": "POISON", "saveBonus": 20}
_NAME = "\N{DRAGON}" * 100
_ATTACK = {"name": _NAME, "damage": None, "count": 10, "hitBonus": 20, "specials": [_SPECIAL] * 4}
_MONSTER = {
    "name": _NAME,
    "hitDice": 40,
    "armourClass": -10,
    "morale": 12,
    "attacks": [_ATTACK] * 2,
}


@dataclass
class Heavy:
    """A client that takes any answer, and counts them."""

    server: Running
    address: str
    size: Size
    token: str = ""
    answers: Counter = field(default_factory=Counter)

    def some(self, count):
        """So many in a full run, and fewer in a short one."""
        return max(1, int(count * self.size.heavy_share))

    async def connect(self):
        return closing(await Http.open(self.server, self.token, self.address))

    async def call(self, method, path, body=None):
        with await self.connect() as http:
            return decode(await http.call(method, path, encode(body) if body else b""))

    async def send(self, method, path, body=b""):
        with await self.connect() as http:
            status, reply = await http.exchange(method, path, body)
        self.answers[_outcome(status, reply)] += 1
        return reply

    async def send_many(self, count, method, path, body=b""):
        await asyncio.gather(*(self.send(method, path, body) for _ in range(self.some(count))))

    async def new_game(self, ruleset, setup):
        asked = {"ruleset": ruleset, "setup": setup, "seed": "a"}
        game = await self.call("POST", "/v1/games", asked)
        return f"/v1/games/{game['id']}"


def _outcome(status, reply):
    if b'"errors":[' in reply[:100]:
        return decode(reply)["errors"][0]["extensions"]["key"]
    return decode(reply)["key"] if status >= 400 else "done"


async def introspection(heavy):
    """49 aliases of the schema's types"""
    aliases = " ".join(f"a{number}: types {{ ...T }}" for number in range(49))
    fields = "name description fields { name description args { name } type { name } }"
    body = encode({"query": f"{{ __schema {{ {aliases} }} }} fragment T on __Type {{ {fields} }}"})
    return lambda: heavy.send_many(8, "POST", "/graphql", body)


async def false_import(heavy):
    """1.5 million list items in a mutation named `importGame`"""
    query = """mutation importGame($rolls: [DieFace!]) {
        act(gameId: "0", choice: "resign", rolls: $rolls) { replayed }
    }"""
    body = encode({"query": query, "variables": {"rolls": [1] * 1_500_000}})
    return lambda: heavy.send_many(8, "POST", "/graphql", body)


async def variables(heavy):
    """An `importGame` with 1.5 million variables"""
    query = "mutation($file: JSON!) { importGame(document: $file) { game { id } } }"
    body = encode({"query": query, "variables": dict.fromkeys(range(1_500_000), 0)})
    return lambda: heavy.send_many(4, "POST", "/graphql", body)


async def nested_lists(heavy):
    """Imports of 20 MB of nested empty lists"""
    lists = b",".join([b"[" * 20 + b"]" * 20] * heavy.some(480_000))
    body = b'{"format": "lonehand-game", "entries": [%b]}' % lists
    return lambda: heavy.send("POST", "/v1/imports", body)


async def unverified(heavy):
    """Unverified imports of 40 monsters and 9,990 notes, abandoned after a second"""
    game = await _fight(heavy, monsters=40)
    await heavy.call("POST", f"{game}/actions", {"action": {"type": "addNote", "note": "x"}})
    export = await heavy.call("GET", f"{game}/export") | {"rulesVersion": 1}
    export["entries"][0]["counters"] = {"unknown": 1}
    body = _extended(export, export["entries"][-1:] * heavy.some(9990))
    return lambda: _abandon(heavy.send("POST", "/v1/imports", body), after=1)


async def undos(heavy):
    """Imports of a quest with long notes and 9,999 undos"""
    notes = [{"x": x, "y": 0, "text": "x" * 8000} for x in range(26)]
    goal = {"kind": "REACH", "at": {"x": 25, "y": 0}, "text": "Walk."}
    quest = {"name": "Notes", "goal": goal, "exits": [{"x": 0, "y": 0}], "notes": notes}
    game = await heavy.new_game("heroquest", {"questFile": encode(quest).decode()})
    export = await heavy.call("GET", f"{game}/export")
    undo = {"kind": "UNDO", "role": "OWNER", "at": export["entries"][0]["at"]}
    body = _extended(export, [undo | {"restoredVersion": v} for v in range(heavy.some(9999))])
    return lambda: heavy.send("POST", "/v1/imports", body)


async def forks(heavy):
    """An import of 16 MB, and 64 forks of it"""
    game = await heavy.new_game("solo-heroes", _REFEREED)
    await heavy.call("POST", f"{game}/actions", {"action": {"type": "addNote", "note": "x" * 2000}})
    export = await heavy.call("GET", f"{game}/export")
    note = export["entries"][-1]
    body = _extended(export, [note] * heavy.some(16_000_000 // len(encode(note))))

    async def round_():
        if copy := decode(await heavy.send("POST", "/v1/imports", body)).get("id"):
            await heavy.send_many(64, "POST", f"/v1/games/{copy}/forks")

    return round_


async def duels(heavy):
    """200 large duels at once, abandoned after a second"""
    monster = _MONSTER | {"hitDice": 20, "attacks": [{"damage": "1d2", "count": 8}]}
    body = encode({"custom": monster, "level": 14, "sheet": {"hitPoints": 60}})
    path = "/v1/tools/solo-heroes/duel"
    return lambda: _abandon(heavy.send_many(200, "POST", path, body), after=1)


async def imports(heavy):
    """70 imports of a long game at once, abandoned after five seconds"""
    recording = recordings.long_game("hinterlands")
    body = await long_games.export_at(heavy.server, recording, heavy.size.long_game // 3)
    return lambda: _abandon(heavy.send_many(70, "POST", "/v1/imports", body), after=5)


async def stalls(heavy):
    """30 stalled imports, 100 half-sent headers and 100 silent sockets"""
    with await heavy.connect() as http:
        most_of_an_import = http.head("POST", "/v1/imports", 20_000_000) + bytes(19_000_000)
    starts = {most_of_an_import: 30, b"GET /healthz HTTP/1.1\r\nHost: loc": 100, b"": 100}

    async def stall(start):
        with await heavy.connect() as http, suppress(ConnectionError):
            http.writer.write(start)
            await http.reader.read()
        heavy.answers["closed"] += 1

    return lambda: asyncio.gather(
        *(stall(start) for start, count in starts.items() for _ in range(heavy.some(count)))
    )


async def monsters(heavy):
    """Strikes among 40 of the largest monsters, log pages, and 20 unread streams"""
    crowded, largest = await _fight(heavy, monsters=40), await _fight(heavy, monsters=3)
    for _ in range(heavy.some(60)):  # Entries that are just small enough to be stored.
        await heavy.call("POST", f"{largest}/actions", await _strike(heavy, largest))
        await heavy.call("POST", f"{largest}/undo")
    strike = encode(await _strike(heavy, crowded))

    async def leave_unread():
        with await heavy.connect() as http:
            await http.begin("GET", f"{largest}/stream?after=-1&game=true")
            http.writer.transport.pause_reading()
            await asyncio.sleep(heavy.size.heavy_seconds)

    return lambda: asyncio.gather(
        heavy.send_many(10, "POST", f"{crowded}/actions", strike),
        heavy.send_many(10, "GET", f"{largest}/log?limit=200"),
        *(leave_unread() for _ in range(heavy.some(20))),
    )


async def _abandon(requests, after):
    with suppress(TimeoutError):
        await asyncio.wait_for(requests, after)


async def _fight(heavy, monsters):
    game = await heavy.new_game("solo-heroes", _REFEREED)
    group = {"custom": _MONSTER, "number": str(monsters)}
    start = {"groups": [group], "mood": "HOSTILE", "surprise": "NOBODY", "inMelee": True}
    await heavy.call("POST", f"{game}/actions", {"action": {"type": "startEncounter"} | start})
    return game


async def _strike(heavy, game):
    keys = (choice["key"] for choice in (await heavy.call("GET", game))["choices"])
    return {"choice": next(key for key in keys if key.startswith("strike"))}


def _extended(export, more):
    entries = [entry | {"version": v} for v, entry in enumerate(export["entries"] + more)]
    return encode(export | {"entries": entries, "version": len(entries) - 1})


LOADS = [
    introspection,
    false_import,
    variables,
    nested_lists,
    unverified,
    undos,
    forks,
    duels,
    imports,
    stalls,
    monsters,
]
