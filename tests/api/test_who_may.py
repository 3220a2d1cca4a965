"""Every operation of both APIs against every kind of token. A new operation needs a row here."""

import json
import re
from functools import cached_property
from uuid import uuid4

import pytest

from lonehand.api.graphql.roots import ROOTS
from lonehand.api.graphql.schema import CORE_SCHEMA
from lonehand.api.rest.operations import OPERATIONS
from lonehand.contract.names import camel
from lonehand.games.tokens import claim_of
from lonehand.rulesets import RULESETS
from tests.support import tables
from tests.support.api import rest, socket
from tests.support.identities import BACKEND_KEY

NOBODY = ["no token", "revoked", "revoked share", "backend key"]
SHARES = {
    "watcher": {"role": "WATCH"},
    "player": {"role": "PLAY"},
    "seat": {"role": "PLAY", "seats": ["barbarian"]},
    "other seat": {"role": "PLAY", "seats": ["elf"]},
    "referee": {"role": "REFEREE"},
}
CALLERS = [*NOBODY, "stranger", *SHARES, "owner"]
TOOLS = [camel(f"{r.id}-{tool}") for r in RULESETS.values() for tool in r.tools]

ALLOWED = {
    "createPlayer listRulesets rulesets getCatalogue catalogue getSetupForm setupForm "
    + " ".join(TOOLS): CALLERS,
    """getPlayer me deletePlayer linkIdentity unlinkIdentity addToken listTokens tokens revokeToken
    revokeOneToken createCode createCursor exportGames watchPlayer playerUpdates createGame
    listGames games importGame""": ["owner", "stranger"],
    """getGame game position getCampaign campaign getLog log watchGame gameUpdates getPicture
    picture getGameCatalogue gameCatalogue getHint hint getForms forms""": ["owner", *SHARES],
    "act roll": ["owner", "player", "seat"],
    "undo": ["owner", "seat", "referee"],
    """updateGame deleteGame forkGame shareGame listShares shares revokeShares revokeShare
    exportGame getJournal journal""": ["owner"],
}
MAY = {name: callers for names, callers in ALLOWED.items() for name in names.split()}


def expected(name, caller):
    if caller in MAY[name]:
        return "OK"
    if caller in NOBODY:
        return "UNAUTHENTICATED"
    return "NOT_FOUND" if caller == "stranger" else "FORBIDDEN"


class World:
    """A player with a game in which it is the Barbarian's turn. Tokens are made on demand."""

    def __init__(self, client):
        self.owner, self.tokens = client.with_token(client.create_player()), {}

    @cached_property
    def game(self):
        return self.owner.heroquest.create(dice="TABLE", setup=tables.setup())

    def token(self, caller):
        if caller not in self.tokens:
            self.tokens[caller] = self._mint(caller)
        return self.tokens[caller]

    def _mint(self, caller):
        if caller in SHARES:
            return self.game.share(**SHARES[caller]).token
        if caller == "revoked":
            self.owner.with_token(token := self.owner.add_token()).revoke_token()
            return token
        if caller == "revoked share":
            self.game.revoke_share(share := self.game.share("PLAY"))
            return share.token
        if caller == "stranger":
            return self.owner.create_player()
        return {"owner": self.owner.token, "backend key": BACKEND_KEY}.get(caller)

    def prepare(self, http, name, caller):
        """Give an operation something to work on, and give the input with which it can succeed."""
        mine = auth(self.token(caller if caller == "stranger" else "owner"))
        match name:
            case "act":
                return {"choice": "endTurn"}
            case "roll":
                if not self.game.pending_roll:
                    self.game.act("rollMovement")
                return {"faces": [1, 1]}
            case "undo":
                mover = self.owner.with_token(
                    self.token(caller if caller in MAY[name] else "owner")
                )
                mover.game(self.game.id).act("correctGold.barbarian.1")
            case "createGame":
                return {"ruleset": "hinterlands"}
            case "importGame":
                return json.loads(self.game.export())
            case "linkIdentity":
                return {"externalId": uuid4().hex}
            case "unlinkIdentity":
                http.post("/v1/me/identities", json={"externalId": uuid4().hex}, headers=mine)
                return {
                    "identityId": http.get("/v1/me", headers=mine).json()["identities"][0]["id"]
                }
            case "revokeToken" | "revokeOneToken":
                spare = http.post("/v1/me/tokens", headers=mine).json()["token"]
                return {"tokenId": claim_of(spare).token_id}
            case "revokeShare":
                return {"shareId": self.game.share().id}
        return {}


def auth(token):
    return {"Authorization": f"Bearer {token}"} if token else {}


def by_rest(http, operation, world, token, given):
    places = {key: given.pop(key) for key in re.findall(r"{(\w+Id)}", operation.path)}
    if "{id}" in operation.path:
        places["id"] = "heroquest" if "rulesets" in operation.path else world.game.id
    body = given if operation.body else None
    path = operation.path.format(**places)
    with http.stream(operation.method, path, json=body, headers=auth(token)) as reply:
        return "OK" if reply.is_success else json.loads(reply.read())["code"]


def by_graphql(server, http, kind, root, world, token, given):
    field = getattr(CORE_SCHEMA, f"{kind}_type").fields[root.name]
    if root.name == "importGame":
        given = {"document": given}
    elif own_id := given.pop("identityId", None) or given.pop("tokenId", None):
        given["id"] = own_id
    elif root.name in MAY and MAY[root.name] is not CALLERS:
        given |= {key: world.game.id for key in ("id", "gameId") if key in field.args}
    given |= {"version": 0} if root.name == "position" else {}
    given |= {"ruleset": "heroquest"} if root.name in ("catalogue", "setupForm") else {}
    declared = ", ".join(f"${key}: {field.args[key].type}" for key in given)
    passed = ", ".join(f"{key}: ${key}" for key in given)
    scalar = str(field.type) in ("String", "JSON")
    selection = "{ error { code } }" if kind == "mutation" else "" if scalar else "{ __typename }"
    query = f"{kind} ({declared}) {{ it: {root.name}({passed}) {selection} }}".replace("()", "")
    if kind == "subscription":
        return by_socket(server, world, token, query, given)
    body = {"query": query, "variables": given}
    result = http.post("/graphql", json=body, headers=auth(token)).json()
    if result.get("errors"):
        return result["errors"][0]["extensions"]["code"]
    error = kind == "mutation" and result["data"]["it"]["error"]
    return error["code"] if error else "OK"


def by_socket(server, world, token, query, given):
    """An open subscription is known by its first update, so make changes until there is a reply."""
    with socket(server, token) as opened:
        opened.subscribe(query, **given)
        while True:
            try:
                message = json.loads(opened.connection.recv(0.03))
            except TimeoutError:
                world.game.act("askOracle.EVEN", expected_version=None)
                world.owner.with_token(world.token("stranger")).hinterlands.create()
            else:
                payload = message["payload"]
                errors = payload if message["type"] == "error" else payload.get("errors")
                return errors[0]["extensions"]["code"] if errors else "OK"


def test_every_operation_has_a_row():
    roots = {name for each in ROOTS.values() for name in each}
    assert set(MAY) == {operation.name for operation in OPERATIONS} | roots


@pytest.mark.parametrize("api", ["REST", "GraphQL"])
def test_each_token_may_do_what_the_table_says_and_no_more(server, client, api):
    if api == "REST":
        rows = [(each.name, each.method != "GET", each) for each in OPERATIONS]
    else:
        rows = [(n, k == "mutation", (k, r)) for k, each in ROOTS.items() for n, r in each.items()]
    answers, wanted, shared, paused = {}, {}, World(client), World(client)
    with rest(server, **{"X-Backend-Key": BACKEND_KEY}) as http:
        for name, writes, operation in rows:
            for caller in ["no token"] if name in TOOLS else CALLERS:
                world = paused if name == "roll" else shared
                if writes and caller in MAY[name] and MAY[name] is not CALLERS:
                    world = World(client)
                given, token = world.prepare(http, name, caller), world.token(caller)
                if api == "REST":
                    answer = by_rest(http, operation, world, token, given)
                else:
                    answer = by_graphql(server, http, *operation, world, token, given)
                # A tool is asked nothing, and a hint is for the seat whose turn it is.
                past_the_guard = name in TOOLS or (name.endswith("int") and caller == "other seat")
                let_in = past_the_guard and answer in ("INVALID_INPUT", "ILLEGAL_ACTION")
                answers[name, caller] = "OK" if let_in else answer
                wanted[name, caller] = expected(name, caller)
    assert answers == wanted
