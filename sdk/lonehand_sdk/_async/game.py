"""One game."""

import uuid
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from inspect import isawaitable
from types import EllipsisType
from typing import Any, Literal, Self

import msgspec

from lonehand_sdk._async.transport import AsyncTransport, present
from lonehand_sdk._decoding import Types
from lonehand_sdk._errors import Faces, RollsNeeded
from lonehand_sdk._position import A, E, Events, NewShare, Position, V, game_path, segment
from lonehand_sdk.models import core


class _Ruleset(msgspec.Struct):
    ruleset: str


class AsyncGame(Position[V, A, E]):
    """A game, as of the latest reply. Get one from a client."""

    def __init__(self, transport: AsyncTransport, reply: bytes) -> None:
        self._transport = transport
        self._types = Types.of(msgspec.json.decode(reply, type=_Ruleset).ruleset)
        self._take(self._types.decode(reply, core.Game))

    async def act(
        self,
        move: core.Choice[A] | str | A | Mapping[str, Any],
        *,
        rolls: Faces = (),
        on_roll: Callable[[RollsNeeded], Any] | None = None,
        expected_version: int | EllipsisType | None = ...,
        idempotency_key: str | None = None,
        reply: Literal["FULL", "EVENTS"] | None = None,
    ) -> Events[E]:
        """Take a choice, its key or a typed action. It lands once, however often it is retried.

        It is refused if the game is not at `expected_version`: by default the version that this
        object holds, and with None any. With own dice, `on_roll` is asked for the faces of each
        roll; without it, `RollsNeeded` is raised and can be resumed. With `reply="EVENTS"`, this
        object has no `choices` or `view` until it is refreshed.
        """
        given = move.key if isinstance(move, core.Choice) else move
        expected = self.version if expected_version is ... else expected_version
        body = {
            "choice" if isinstance(given, str) else "action": given,
            "expectedVersion": expected,
            "reply": reply,
        }
        key, faces = idempotency_key or uuid.uuid4().hex, list(rolls)
        while True:
            try:
                return await self._change("/actions", body | {"rolls": faces or None}, key)
            except RollsNeeded as pause:
                pause.resume = lambda more: self.act(
                    move,
                    rolls=[*faces, *more],
                    expected_version=expected,
                    idempotency_key=key,
                    reply=reply,
                )
                if on_roll is None:
                    raise
                more = on_roll(pause)
                more = await more if isawaitable(more) else more  # Only when awaiting.
                if not more:
                    raise
                faces.extend(more)

    async def roll(
        self,
        faces: Faces,
        *,
        expected_version: int | EllipsisType | None = ...,
        idempotency_key: str | None = None,
    ) -> Events[E]:
        """With table dice, answer `pending_roll`: a face for each die, or None to have it rolled.

        There are no events until the roll that finishes the action.
        """
        expected = self.version if expected_version is ... else expected_version
        body = {"faces": list(faces), "expectedVersion": expected}
        return await self._change("/rolls", body, idempotency_key or uuid.uuid4().hex)

    async def undo(
        self,
        to_version: int | None = None,
        *,
        expected_version: int | EllipsisType | None = ...,
        idempotency_key: str | None = None,
    ) -> None:
        """Take back the last move that still stands, or go back to a version."""
        expected = self.version if expected_version is ... else expected_version
        body = {"toVersion": to_version, "expectedVersion": expected}
        await self._change("/undo", body, idempotency_key or uuid.uuid4().hex)

    async def refresh(self) -> None:
        """Catch up with moves made elsewhere."""
        self._take(await self._get("", core.Game))

    async def at(self, version: int) -> core.Game[V, A]:
        """The game as it was at a version."""
        game: core.Game[V, A] = await self._get("", core.Game, version=version)
        return game

    async def hint(self) -> core.Hint:
        hint: core.Hint = await self._get("/hint", core.Hint)
        return hint

    async def picture(self) -> str:
        """The position, drawn in plain text."""
        return str((await self._get("/picture", core.Picture, version=self.version)).text)

    async def catalogue(self) -> Any:
        """The ruleset's `Catalogue` as this game has it, under any house rules."""
        return await self._get("/catalogue", self._types.catalogue)

    async def forms(self) -> list[core.Form]:
        """What to ask a person for the typed actions that the caller may send now."""
        found: core.FormList = await self._get("/forms", core.FormList)
        return found.forms

    async def log(self, after: int = -1) -> AsyncIterator[core.Entry[A, E]]:
        """Every entry after a version, oldest first."""
        cursor: int | None = after
        while cursor is not None:
            page = await self._get("/log", core.LogPage, after=cursor)
            for entry in page.entries:
                yield entry
            cursor = page.next

    async def watch(self, after: int | None = None) -> AsyncIterator[core.Update[V, A, E]]:
        """Each entry after a version (by default, this object's), keeping this object up to date.

        It reconnects by itself, and goes on until you stop, the game is deleted (`NotFound`), the
        token is revoked (`Unauthenticated`) or the log no longer holds what was seen
        (`VersionConflict`).
        """
        cursor: dict[str, Any] = {"after": after, "game": True}
        if after in (None, self.version):
            cursor.update(after=self.version, seenAt=self.updated_at.isoformat())
        async for data in self._transport.follow(f"{game_path(self.id)}/stream", cursor):
            update = self._types.decode(data, core.Update)
            cursor.update(after=update.version, seenAt=update.at.isoformat())
            self._advance(update.game)
            yield update

    async def fork(
        self,
        version: int | None = None,
        *,
        name: str | None = None,
        idempotency_key: str | None = None,
    ) -> Self:
        """A new game that is a copy of this one up to a version, or up to its latest."""
        body, key = present({"version": version, "name": name}), idempotency_key or uuid.uuid4().hex
        return type(self)(self._transport, await self._send("POST", "/forks", body, key=key))

    async def update(
        self,
        *,
        name: str | EllipsisType | None = ...,
        external_id: str | EllipsisType | None = ...,
    ) -> None:
        """Change the game's name or external id. None clears one."""
        given = {"name": name, "externalId": external_id}
        body = {field: value or "" for field, value in given.items() if value is not ...}
        reply = await self._send("PATCH", "", body)
        self._take(self._types.decode(reply, core.Game))

    async def campaign(self) -> list[core.GameSummary]:
        """The games that this one continues and is continued by, with itself, in order."""
        return list((await self._get("/campaign", core.Campaign)).games)

    async def share(
        self,
        role: core.Role | str = "WATCH",
        *,
        name: str | None = None,
        seats: Sequence[str] | None = None,
        label: str | None = None,
    ) -> NewShare:
        """Make a WATCH, PLAY or REFEREE token for this game. A PLAY token may hold some `seats`."""
        body = present({"role": role, "name": name, "seats": seats, "label": label})
        reply = await self._send("POST", "/shares", body)
        share: NewShare = self._types.decode(reply, NewShare)
        return share

    async def shares(self) -> list[core.Share]:
        return list((await self._get("/shares", core.ShareList)).shares)

    async def revoke_share(self, share: core.Share | str) -> None:
        share_id = share if isinstance(share, str) else share.id
        await self._send("DELETE", f"/shares/{segment(share_id, 'share')}")

    async def export(self) -> str:
        """The whole game as one JSON document, for `import_game`."""
        return (await self._send("GET", "/export")).decode()

    async def journal(self) -> str:
        """The game told in Markdown."""
        return (await self._send("GET", "/journal")).decode()

    async def delete(self) -> None:
        await self._send("DELETE", "")

    async def _change(self, path: str, body: Mapping[str, Any], key: str) -> Events[E]:
        reply = await self._send("POST", path, present(body), key=key)
        lean = body.get("reply") == "EVENTS"
        result = self._types.decode(reply, core.LeanResult if lean else core.ActionResult)
        self._advance(result.game)
        events: Events[E] = Events(result.events)
        events.replayed = result.replayed
        return events

    def _advance(self, game: core.Game[V, A]) -> None:
        """A first answer given again, or an old entry, may be behind what this object holds."""
        if game.version >= self.version:
            self._take(game)

    async def _get(self, path: str, model: Any, **query: object) -> Any:
        return self._types.decode(await self._send("GET", path, query=query), model)

    async def _send(self, method: str, path: str, body: object = None, **options: Any) -> bytes:
        where = game_path(self.id) + path
        return await self._transport.send(method, where, body, types=self._types, **options)
