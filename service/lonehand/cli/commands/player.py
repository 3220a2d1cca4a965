"""`lonehand player`."""

from pathlib import Path
from typing import IO, Any
from zipfile import ZipFile

import click
import msgspec

from lonehand.cli.output import say
from lonehand.cli.session import Where, connected, forget_token, where_options

_id_token = click.option(
    "--id-token",
    type=click.File(),
    metavar="FILE",
    help="A file that holds an OpenID Connect ID token, or - for standard input.",
)


@click.group("player")
def command() -> None:
    """Sign in, manage your tokens, take your games away, or delete your player."""


@command.command()
@where_options
def show(**where: Any) -> None:
    """Show your player's id, identities and tokens."""
    with connected(Where(**where)) as client:
        player = client.me()
        say(f"Player    {player.id}")
        for identity in player.identities:
            say(f"Identity  {identity.id}  {identity.subject} at {identity.issuer or 'a backend'}")
        for token in client.tokens():
            made = f"{token.created_at.astimezone():%Y-%m-%d %H:%M}"
            label = " ".join((token.label or "").split()) + (" (this one)" if token.current else "")
            say(f"Token     {token.id}  {made}  {label.strip()}".rstrip())


@command.command()
@where_options
def code(**where: Any) -> None:
    """Print a code that signs one other device in as your player."""
    with connected(Where(**where)) as client:
        made = client.create_code()
    say(made.code)
    say(f"It works once, until {made.expires_at.astimezone():%H:%M:%S}.", err=True)


@command.command("sign-in")
@click.argument("code", required=False)
@_id_token
@click.option("--label", default="Terminal", help="What to call this terminal's token.")
@where_options
def sign_in(code: str | None, id_token: IO[str] | None, label: str, **where: Any) -> None:
    """Become the player of another device's CODE, or of an ID token."""
    if (code is None) == (id_token is None):
        raise click.UsageError("Give either a CODE or --id-token.")
    proof = {"code": code, "id_token": id_token and id_token.read().strip(), "label": label}
    with connected(Where(**where), sign_in=proof) as client:
        say(f"This terminal is now player {client.me().id}.")


@command.command()
@_id_token
@where_options
def link(id_token: IO[str] | None, **where: Any) -> None:
    """Let the identity of an ID token sign in as your player."""
    if id_token is None:
        raise click.UsageError("Give --id-token.")
    with connected(Where(**where)) as client:
        client.link(id_token=id_token.read().strip())


@command.command()
@click.argument("identity_id", metavar="ID")
@where_options
def unlink(identity_id: str, **where: Any) -> None:
    """Stop an identity that `show` lists from signing in."""
    with connected(Where(**where)) as client:
        client.unlink(identity_id)


@command.command()
@click.argument("token_id", metavar="ID")
@where_options
def revoke(token_id: str, **where: Any) -> None:
    """Revoke a token that `show` lists."""
    with connected(Where(**where)) as client:
        client.revoke_token(token_id)


@command.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@where_options
def download(file: Path, **where: Any) -> None:
    """Save all your games in one ZIP file, for `import`."""
    with connected(Where(**where)) as client:
        try:
            client.export_games(file)
        except OSError as error:
            raise click.ClickException(f"Cannot write {file}: {error.strerror}.") from None
    with ZipFile(file) as archive:
        for game, reason in msgspec.json.decode(archive.read("player.json"))["leftOut"].items():
            say(f"Game {game} was left out. {reason}", err=True)


@command.command()
@click.confirmation_option(prompt="Delete your player and all their games for good?")
@where_options
def delete(**where: Any) -> None:
    """Delete your player for good, with all their games, tokens and identities."""
    with connected(place := Where(**where)) as client:
        client.delete_player()
        forget_token(place, client.token)
