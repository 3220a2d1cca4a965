"""What a client can do about its player, as against one game."""

from collections.abc import AsyncIterator
from pathlib import Path
from tempfile import TemporaryDirectory

from lonehand_sdk._async.transport import AsyncTransport, present
from lonehand_sdk._decoding import UNKNOWN
from lonehand_sdk._errors import Unauthenticated
from lonehand_sdk._position import segment
from lonehand_sdk.models import core


class AsyncPlayer:
    _transport: AsyncTransport

    async def me(self) -> core.Player:
        """The player's id, and the identities that sign in as them."""
        player: core.Player = UNKNOWN.decode(
            await self._transport.send("GET", "/v1/me"), core.Player
        )
        return player

    async def link(
        self, *, id_token: str | None = None, external_id: str | None = None
    ) -> core.Player:
        """Let an identity sign in as this player. One that has a player already is `Forbidden`."""
        body = present({"idToken": id_token, "externalId": external_id})
        reply = await self._transport.send("POST", "/v1/me/identities", body, repeatable=True)
        player: core.Player = UNKNOWN.decode(reply, core.Player)
        return player

    async def unlink(self, identity: core.Identity | str) -> None:
        identity_id = identity if isinstance(identity, str) else identity.id
        await self._transport.send(
            "DELETE", f"/v1/me/identities/{segment(identity_id, 'identity')}"
        )

    async def add_token(self, *, label: str | None = None) -> str:
        """Another token for this player."""
        reply = await self._transport.send("POST", "/v1/me/tokens", present({"label": label}))
        return str(UNKNOWN.decode(reply, core.Token).token)

    async def tokens(self) -> list[core.TokenInfo]:
        reply = await self._transport.send("GET", "/v1/me/tokens")
        return list(UNKNOWN.decode(reply, core.TokenList).tokens)

    async def revoke_token(
        self, token: core.TokenInfo | str | None = None, *, others: bool = False
    ) -> None:
        """Revoke this client's token, one of `tokens()` or its id, or all the player's others."""
        token_id = token.id if isinstance(token, core.TokenInfo) else token
        path = (
            "/v1/me/tokens" if token_id is None else f"/v1/me/tokens/{segment(token_id, 'token')}"
        )
        await self._transport.send("DELETE", path, query={"others": others or None})

    async def create_code(self) -> core.DeviceCode:
        """A code for another device to sign in with, once and soon."""
        reply = await self._transport.send("POST", "/v1/me/codes", repeatable=True)
        code: core.DeviceCode = UNKNOWN.decode(reply, core.DeviceCode)
        return code

    async def create_cursor(self) -> str:
        """This moment in the player's stream, for `watch`."""
        reply = await self._transport.send("POST", "/v1/me/cursors", repeatable=True)
        return str(UNKNOWN.decode(reply, core.StreamCursor).cursor)

    async def watch(self, after: str | None = None) -> AsyncIterator[core.Change]:
        """Changes to any of the player's games after a cursor, or from when you begin to iterate.

        It reconnects by itself, and goes on until you stop, the token is revoked
        (`Unauthenticated`) or the cursor is too old (`VersionConflict`).
        """
        query = {"after": after or await self.create_cursor()}
        async for data in self._transport.follow("/v1/me/stream", query):
            change = UNKNOWN.decode(data, core.Change)
            query["after"] = change.cursor
            yield change

    async def export_games(self, file: str | Path) -> None:
        """Save all the player's games as a ZIP file, for `import_games`.

        The file is replaced only once the whole download has come.
        """
        with TemporaryDirectory(dir=Path(file).parent) as folder:
            partial = Path(folder, "download")
            with partial.open("wb") as output:
                await self._transport.download("/v1/me/export", output)
            partial.replace(file)

    async def delete_player(self) -> None:
        """Delete the player for good, with all their games, tokens and identities."""
        await self._transport.send("DELETE", "/v1/me", gone=Unauthenticated)
