"""How the terminal's commands reach a service, and as whom."""

import json
import os
import sys
import tempfile
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any, TypeVar

import click
import httpx2

from lonehand.child_service import DidNotStart, child_service
from lonehand.cli.output import say
from lonehand.engine import speaking
from lonehand.languages import best_for, language, tags
from lonehand.store.embedded import data_folder, running_at
from lonehand_sdk import Client, LonehandError, Unauthenticated

F = TypeVar("F", bound=Callable[..., Any])

_OPTIONS = {
    "url": "The service to use. By default, the embedded store, or the service running on it.",
    "token": "A player's token or a share token. By default, this terminal's own player.",
    "api-key": "The service's API key, if it needs one to make a player.",
    "data-dir": "Where the embedded store, and this terminal's tokens, are kept.",
    "lang": "The language to play in, such as de or es. By default, English.",
}


@dataclass(frozen=True)
class Where:
    url: str | None
    token: str | None
    api_key: str | None
    data_dir: str | None
    lang: str | None = None


def where_options(command: F) -> F:
    for name, text in reversed(_OPTIONS.items()):
        variable = f"LONEHAND_{name.upper().replace('-', '_')}"
        command = click.option(f"--{name}", envvar=variable, show_envvar=True, help=text)(command)
    return command


@contextmanager
def connected(where: Where, *, sign_in: Mapping[str, Any] | None = None) -> Iterator[Client]:
    """With `sign_in`, which has arguments for the client, its new token becomes the terminal's."""
    folder = data_folder(where.data_dir)
    with ExitStack() as stack:
        stack.enter_context(speaking(language(tag := _tag_of(where))))
        url = where.url or running_at(folder) or stack.enter_context(_own_service(folder))
        if not url.startswith(("http://", "https://")):
            url = f"http://{url}"
        tokens, place = folder / "tokens.json", url.rstrip("/") if where.url else "embedded"
        saved = _read_tokens(tokens)
        token = None if sign_in else where.token or saved.get(place)
        try:
            with Client(
                url, token=token, api_key=where.api_key, retries=4, language=tag, **sign_in or {}
            ) as client:
                if token is None:
                    _keep_token(tokens, saved, place, client.token)
                yield client
        except httpx2.InvalidURL as error:
            raise click.ClickException(f"{url} is not a URL: {error}.") from None
        except LonehandError as error:
            stale = isinstance(error, Unauthenticated) and token and not where.token
            advice = f" Remove it from {tokens} to play as a new player." if stale else ""
            raise click.ClickException(error.message + advice) from None


def _tag_of(where: Where) -> str:
    tag = best_for(where.lang or "en")
    if tag == "en" and not (where.lang or "en").lower().startswith("en"):
        raise click.UsageError(f"There is no language {where.lang!r}. Use: {', '.join(tags())}.")
    return tag


def forget_token(where: Where, token: str) -> None:
    file = data_folder(where.data_dir) / "tokens.json"
    if token in (saved := _read_tokens(file)).values():
        _write_tokens(file, {place: kept for place, kept in saved.items() if kept != token})


def _keep_token(file: Path, saved: dict[str, str], place: str, token: str) -> None:
    """An earlier token stays in the file, since it may be the only way to its player's games."""
    if earlier := saved.get(place):
        saved = saved | {f"{place} (until {datetime.now().isoformat()})": earlier}
        say(f"The token that this terminal had is still in {file}, for --token.", err=True)
    _write_tokens(file, saved | {place: token})


@contextmanager
def _own_service(folder: Path) -> Iterator[str]:
    environment = {name: value for name, value in os.environ.items() if name != "LONEHAND_HOST"}
    try:
        with child_service(folder, environment) as url:
            yield url
    except DidNotStart:
        sys.exit(1)  # It has said why.


def _read_tokens(file: Path) -> dict[str, str]:
    try:
        with suppress(FileNotFoundError):
            return dict(json.loads(file.read_bytes()))
    except (OSError, ValueError, TypeError) as error:
        raise click.ClickException(f"Cannot read {file}: {error}.") from None
    return {}


def _write_tokens(file: Path, tokens: dict[str, str]) -> None:
    try:
        file.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
        with tempfile.NamedTemporaryFile("w", dir=file.parent, delete=False) as private:
            json.dump(tokens, private, indent=1)
            private.flush()
            os.fsync(private.fileno())
        Path(private.name).replace(file)
    except OSError as error:
        raise click.ClickException(f"Cannot save a token in {file}: {error.strerror}.") from None
