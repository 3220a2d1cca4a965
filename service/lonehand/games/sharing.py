"""Shares: the tokens that let other people into one game."""

from lonehand.engine import Invalid, Role, Seats, _, suggest
from lonehand.games import tokens
from lonehand.games.access import Call, require_owner
from lonehand.games.log import history
from lonehand.games.log.history import Saved
from lonehand.games.model import Share, ShareList
from lonehand.games.requests import NewShare
from lonehand.store.records import Grant


async def share_game(call: Call, game_id: str, ask: NewShare) -> Share:
    owner = await call.in_game(game_id)
    require_owner(owner.role, _("Only the game's owner can share it."))
    if ask.role is Role.OWNER:
        message = _("A share token's role is WATCH, PLAY or REFEREE.")
        raise Invalid(message, key="share-cannot-own", field="role")
    seats = _seats(ask, (await call.open(game_id)).head) if ask.seats else ()
    token = tokens.mint(ask.role, game_id, seated=bool(seats))
    grant = Grant(ask.role, history.now(), ask.name, label=ask.label, seats=seats)
    holder = tokens.claim_of(token)
    await call.service.players.grant(owner, holder, grant)
    return _share(holder.token_id, grant, token)


async def list_shares(call: Call, game_id: str) -> ShareList:
    game = await call.open(game_id)
    require_owner(game.role, _("Only the game's owner can see its shares."))
    grants = await call.service.players.grants(game.log.bearer, game.id)
    shares = [_share(token_id, grant) for token_id, grant in grants.items()]
    return ShareList(sorted(shares, key=lambda share: share.created_at))


async def revoke_share(call: Call, game_id: str, share: str | None) -> None:
    """Revoke one share, or with none named, all of them."""
    game = await call.open(game_id)
    require_owner(game.role, _("Only the game's owner can revoke a share."))
    if share == "":
        raise Invalid(_("A share's id is never empty."), key="empty-share-id", field="id")
    await call.service.players.revoke(game.log.bearer, share, game.id)


def _seats(ask: NewShare, saved: Saved) -> Seats:
    position = saved.thaw()
    if ask.role is not Role.PLAY:
        raise Invalid(_("Only a PLAY share holds seats."), key="seats-need-play", field="seats")
    if position.ruleset.seating is None:
        message = _("{game} has no seats.", game=_(position.ruleset.name))
        raise Invalid(message, key="no-seats", field="seats")
    known = position.ruleset.seating.seats(position.state)
    for seat in ask.seats or ():
        if seat not in known:
            message = _("This game has no seat {seat!r}.", seat=seat) + suggest(seat, known)
            raise Invalid(message, key="no-such-seat", field="seats")
    return tuple(dict.fromkeys(ask.seats or ()))


def _share(token_id: str, grant: Grant, token: str | None = None) -> Share:
    return Share(
        id=token_id,
        role=grant.role,
        name=grant.name,
        created_at=grant.created_at,
        token=token,
        label=grant.label,
        seats=grant.seats or None,
    )
