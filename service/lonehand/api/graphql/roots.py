"""Every query, mutation and subscription.

A resolver takes the call and then some Structs, whose fields together are its arguments.
"""

import inspect
from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar, get_type_hints

from msgspec import Raw
from msgspec.structs import asdict

from lonehand.api import calls, rulesets, wire
from lonehand.api.graphql import model as g
from lonehand.contract import kinds
from lonehand.contract.kinds import Field, Kind, Named
from lonehand.contract.names import camel
from lonehand.engine import Catalogue, Form, Hint, Input, Invalid, Question, _, parse
from lonehand.games import (
    accounts,
    advising,
    campaigns,
    creating,
    downloading,
    following,
    owning,
    playing,
    reading,
    sharing,
    watching,
)
from lonehand.games import model as m
from lonehand.games import player_model as p
from lonehand.games import requests as ask
from lonehand.games.access import Call
from lonehand.rulesets import RULESETS

F = TypeVar("F", bound=Callable[..., Any])

CHEAP, COSTLY = 4, 20
"""What a root field counts towards a request's cost."""


@dataclass(frozen=True)
class Root:
    name: str
    description: str
    resolve: Callable[..., Any]
    inputs: tuple[type[Input], ...]
    result: Kind
    cost: int
    droppable: bool
    """Whether its work is dropped when the client hangs up."""

    @property
    def arguments(self) -> list[Field]:
        return [field for cls in self.inputs for field in kinds.fields_of(cls)]


ROOTS: dict[str, dict[str, Root]] = {"query": {}, "mutation": {}, "subscription": {}}


def root(
    operation: str, cost: int = CHEAP, *, result: object = None, droppable: bool = False
) -> Callable[[F], F]:
    def declare(resolve: F) -> F:
        *taken, returned = get_type_hints(resolve).values()
        name = camel(resolve.__name__.rstrip("_"))
        ROOTS[operation][name] = Root(
            name=name,
            description=inspect.getdoc(resolve) or "",
            resolve=resolve,
            inputs=tuple(cls for cls in taken if issubclass(cls, Input)),
            result=kinds.kind_of(result or returned),
            cost=cost,
            droppable=droppable,
        )
        return resolve

    return declare


query, mutation = partial(root, "query", droppable=True), partial(root, "mutation")


@query()
async def rulesets_(call: Call) -> list[m.RulesetInfo]:
    """The games on offer, and their options."""
    return rulesets.describe_rulesets()


@query()
async def catalogue(call: Call, of: g.OfRuleset) -> Catalogue:
    """A ruleset's cards, monsters and boards."""
    return rulesets.catalogue_of(of.ruleset)


@query(COSTLY)
async def setup_form(call: Call, of: g.OfRuleset, question: Question) -> Form:
    """What to ask a person for a ruleset's setup, under any house rules."""
    return await advising.get_setup_form(call, of.ruleset, question)


@query()
async def game(call: Call, by: g.ById) -> m.Game:
    """A game as it stands."""
    return await reading.get_game(call, by.id)


@query(COSTLY, result=g.Position)
async def position(call: Call, at: g.InGame, past: g.PastVersion) -> m.Game:
    """A game at any of its versions."""
    return await reading.get_game(call, at.game_id, past.version)


@query(COSTLY)
async def picture(call: Call, at: g.InGame, past: ask.AtVersion) -> m.Picture:
    """A position drawn in plain text."""
    return await reading.get_picture(call, at.game_id, past.version)


@query(COSTLY)
async def game_catalogue(call: Call, at: g.InGame) -> Catalogue:
    """The cards, monsters and boards that a game is played with, under any house rules."""
    return await reading.get_catalogue(call, at.game_id)


@query(COSTLY)
async def forms(call: Call, at: g.InGame) -> m.FormList:
    """What to ask a person for the typed actions that the caller may send now."""
    return await reading.get_forms(call, at.game_id)


@query(COSTLY)
async def games(call: Call, only: g.Filter, page: g.Paging) -> g.GameConnection:
    """The caller's games, last played first."""
    wanted = ask.GameFilter(
        ruleset=only.ruleset,
        status=only.status,
        external_id=only.external_id,
        after=page.after,
        limit=page.first,
    )
    found, more = await reading.find_games(call, wanted)
    edges = [g.GameEdge(*pair) for pair in found]
    info = _page_info([edge.cursor for edge in edges], page, more)
    return g.GameConnection(edges, [edge.node for edge in edges], info)


@query(COSTLY)
async def campaign(call: Call, at: g.InGame) -> m.Campaign:
    """The games that this one continues and is continued by, with itself, in order."""
    return await campaigns.get_campaign(call, at.game_id)


@query(COSTLY)
async def log(call: Call, at: g.InGame, page: g.Paging) -> g.EntryConnection:
    """A game's log, oldest first. A cursor is a version."""
    wanted = {"after": page.after or -1, "limit": page.first}
    found = await reading.get_log(call, at.game_id, parse(wanted, ask.LogRange, strict=False))
    edges = [g.EntryEdge(str(entry.version), entry) for entry in found.entries]
    more = None if found.next is None else str(found.next)
    return g.EntryConnection(
        edges, found.entries, _page_info([e.cursor for e in edges], page, more)
    )


@query(COSTLY)
async def hint(call: Call, at: g.InGame) -> Hint:
    """A good next move for the hero's side."""
    return await advising.get_hint(call, at.game_id)


@query()
async def shares(call: Call, at: g.InGame) -> list[m.Share]:
    """A game's share tokens."""
    return (await sharing.list_shares(call, at.game_id)).shares


@query(2 * COSTLY)
async def export_game(call: Call, at: g.InGame) -> Raw:
    """The whole game as one document, secrets included."""
    return Raw(await reading.export_game(call, at.game_id))


@query(2 * COSTLY)
async def journal(call: Call, at: g.InGame) -> str:
    """The game told in Markdown."""
    return await reading.get_journal(call, at.game_id)


@query()
async def me(call: Call) -> p.Player:
    """The caller's player."""
    return await accounts.get_player(call)


@query()
async def tokens(call: Call) -> list[p.TokenInfo]:
    """The caller's tokens, oldest first."""
    return (await accounts.list_tokens(call)).tokens


@query(3 * COSTLY)
async def export_games(call: Call, page: g.After) -> p.ExportPage:
    """All the caller's games, whole, a page at a time."""
    return await downloading.export_page(call, page.after)


@mutation(COSTLY)
async def create_player(call: Call, who: p.SignIn) -> g.TokenPayload:
    """Make an anonymous player, or get a new token for an identity's player or a code's."""
    return g.TokenPayload(**asdict(await accounts.create_player(call, who)))


@mutation(COSTLY)
async def delete_player(call: Call) -> g.DonePayload:
    """Delete the caller's player for good, with all their games, tokens and identities."""
    await accounts.delete_player(call)
    return g.DonePayload(True)


@mutation(COSTLY)
async def link_identity(call: Call, proof: p.Proof) -> g.PlayerPayload:
    """Let an identity that has no player sign in as the caller's."""
    return g.PlayerPayload(await accounts.link_identity(call, proof))


@mutation()
async def unlink_identity(call: Call, which: g.OneIdentity) -> g.DonePayload:
    """Stop an identity from signing in as the caller's player. Its tokens stay."""
    await accounts.unlink_identity(call, which.id)
    return g.DonePayload(True)


@mutation()
async def add_token(call: Call, new: p.NewToken) -> g.TokenPayload:
    """Make another token for the caller."""
    return g.TokenPayload(**asdict(await accounts.add_token(call, new)))


@mutation()
async def revoke_token(call: Call, which: ask.Revocation) -> g.DonePayload:
    """Revoke the token that makes this call, another, or all the others. An anonymous player's
    last one stays."""
    await accounts.revoke_token(call, which)
    return g.DonePayload(True)


@mutation()
async def create_code(call: Call) -> g.CodePayload:
    """Make a code for another device to sign in with. It replaces any earlier one."""
    return g.CodePayload(**asdict(await accounts.create_code(call)))


@mutation()
async def create_cursor(call: Call) -> g.CursorPayload:
    """Mark this moment in the caller's stream, to follow it from later."""
    return g.CursorPayload((await following.create_cursor(call)).cursor)


@mutation(COSTLY)
async def create_game(call: Call, new: ask.NewGame, once: g.Once) -> g.GamePayload:
    """Start a game."""
    return g.GamePayload(await creating.create(call, new, once.idempotency_key))


@mutation()
async def act(call: Call, at: g.InGame, move: ask.Move, once: g.Once) -> g.ActionPayload:
    """Take one action."""
    done = await calls.count_action(playing.act(call, at.game_id, move, once.idempotency_key))
    return g.ActionPayload(done.game, done.events, done.replayed)


@mutation()
async def roll(call: Call, at: g.InGame, dice: ask.Faces, once: g.Once) -> g.ActionPayload:
    """With table dice, enter the faces of the roll that a game is waiting for."""
    done = await calls.count_action(playing.roll(call, at.game_id, dice, once.idempotency_key))
    return g.ActionPayload(done.game, done.events, done.replayed)


@mutation(COSTLY)
async def undo(call: Call, at: g.InGame, back: ask.NewUndo, once: g.Once) -> g.ActionPayload:
    """Go back to an earlier position, dice included, by adding an entry."""
    done = await calls.count_action(playing.undo(call, at.game_id, back, once.idempotency_key))
    return g.ActionPayload(done.game, done.events, done.replayed)


@mutation(2 * COSTLY, droppable=True)
async def fork_game(call: Call, at: g.InGame, fork: ask.NewFork, once: g.Once) -> g.GamePayload:
    """Copy a game up to a version, as a new game."""
    return g.GamePayload(await creating.fork(call, at.game_id, fork, once.idempotency_key))


@mutation(3 * COSTLY, droppable=True)
async def import_game(call: Call, given: g.Document, once: g.Once) -> g.GamePayload:
    """Make a game from an export, replaying it against its seed."""
    file = given.document
    if file is None:
        raise Invalid(_("Send an export as `document`."), key="no-document", field="document")
    if isinstance(file, Raw) and memoryview(file)[0] == ord('"'):  # A large one comes undecoded.
        file = wire.decode(bytes(file), field="document")
    document = file.encode() if isinstance(file, str) else wire.encode(file)
    return g.GamePayload(await creating.import_game(call, document, once.idempotency_key))


@mutation()
async def update_game(call: Call, by: g.ById, changes: ask.GameChanges) -> g.GamePayload:
    """Change a game's name or external id."""
    return g.GamePayload(await owning.update_game(call, by.id, changes))


@mutation()
async def delete_game(call: Call, by: g.ById) -> g.DonePayload:
    """Delete a game for good. Its forks stay."""
    await owning.delete_game(call, by.id)
    return g.DonePayload(True)


@mutation()
async def share_game(call: Call, at: g.InGame, share: ask.NewShare) -> g.SharePayload:
    """Make a token that opens this game alone."""
    return g.SharePayload(await sharing.share_game(call, at.game_id, share))


@mutation()
async def revoke_share(call: Call, at: g.InGame, which: g.OneShare) -> g.DonePayload:
    """Revoke one of a game's share tokens, or all of them."""
    await sharing.revoke_share(call, at.game_id, which.share_id)
    return g.DonePayload(True)


@root("subscription", result=m.Update)
async def game_updates(
    call: Call, by: g.ById, resume: g.Resume, *, with_game: bool = True
) -> AsyncGenerator[m.Update]:
    """Each entry of a game's log, once and in order. It ends with an error that says why."""
    watch = await watching.watch(
        call, by.id, resume.after, with_game=with_game, seen_at=resume.seen_at
    )
    async with aclosing(calls.count_watcher(watch.updates())) as updates:
        async for update in updates:
            if update is not None:  # The WebSocket has pings of its own.
                yield update


@root("subscription", result=p.Change)
async def player_updates(
    call: Call, resume: p.AfterCursor, *, with_game: bool = True
) -> AsyncGenerator[p.Change]:
    """Changes to any of the caller's games, in order. It ends with an error that says why."""
    follower = await following.follow(call, resume.after, with_game=with_game)
    async with aclosing(calls.count_watcher(follower.updates())) as changes:
        async for change in changes:
            if change is not None:
                yield change


def _page_info(cursors: list[str], page: g.Paging, more: str | None) -> g.PageInfo:
    first, last = (cursors[0], cursors[-1]) if cursors else (None, None)
    return g.PageInfo(
        has_next_page=more is not None,
        has_previous_page=page.after is not None,
        start_cursor=first,
        end_cursor=more or last,
    )


async def _use(ruleset: str, tool: str, call: Call, question: Input) -> object:
    return await advising.use_tool(call, ruleset, tool, question)


for _ruleset in RULESETS.values():
    for _tool in _ruleset.tools.values():
        _name = camel(f"{_ruleset.id}-{_tool.name}")
        ROOTS["query"][_name] = Root(
            name=_name,
            description=_tool.description,
            resolve=partial(_use, _ruleset.id, _tool.name),
            inputs=(_tool.input,),
            result=Named(_tool.output),
            cost=COSTLY,
            droppable=True,
        )
