"""Starting the service: its port, its store and its server."""

import asyncio
import errno
import gc
import os
import re
import signal
import socket
import sys
import tempfile
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path

import click
import uvicorn
from msgspec.structs import replace

import lonehand.rulesets  # noqa: F401  It names any plug-in that cannot be loaded, once.
from lonehand.api.json_log import log_as_json
from lonehand.cli.connections import ImpatientProtocol
from lonehand.cli.sockets import CompressingProtocol
from lonehand.cli.supervisor import Supervisor
from lonehand.settings import Settings
from lonehand.store import health
from lonehand.store.embedded import ADDRESS_FILE, data_folder, embedded_redis
from lonehand.store.nodes import Nodes

GRACE_SECONDS = 10
"""How long requests in flight are given to finish."""


def serve(settings: Settings, *, until_stdin_closes: bool = False) -> None:
    # uvicorn raises the signal again once it has stopped; the store must still be closed then.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    with ExitStack() as stack:
        folder = None if settings.redis_url else data_folder(settings.data_dir)
        settings = stack.enter_context(_with_store(settings, folder))
        listeners = [stack.enter_context(listener) for listener in _listeners(settings)]
        url = _url(listeners[0])
        if folder:
            (folder / ADDRESS_FILE).write_text(url)
            stack.callback((folder / ADDRESS_FILE).unlink, missing_ok=True)
        if settings.workers > 1:
            metrics = stack.enter_context(tempfile.TemporaryDirectory(prefix="lonehand-metrics-"))
            os.environ["PROMETHEUS_MULTIPROC_DIR"] = metrics
        if until_stdin_closes:
            threading.Thread(target=_stop_with_stdin, daemon=True).start()
        settings.export()
        click.echo(f"Lonehand is at {url} (GraphiQL at {url}/graphql). Ctrl-C stops it.")
        if folder:
            click.echo(f"Games are kept in {folder}.")
        _run(settings, listeners)


def _stop_with_stdin() -> None:
    os.read(0, 1)
    os.kill(os.getpid(), signal.SIGTERM)


@contextmanager
def _with_store(settings: Settings, folder: Path | None) -> Iterator[Settings]:
    if folder is None:
        _require_redis(settings)
        yield settings
        return
    if settings.wait_replicas:
        raise click.ClickException("The embedded store has no replicas to wait for.")
    with embedded_redis(folder) as url:
        yield replace(settings, redis_url=url, rate_limits=bool(settings.rate_limits))


def _require_redis(settings: Settings) -> None:
    async def trouble(url: str) -> str | None:
        nodes = Nodes(url, settings.redis_timeout)
        try:
            return await health.trouble(nodes)
        finally:
            await nodes.close()

    url = settings.redis_url or ""
    if re.match(r"rediss?://[^/?#@]*:[^/?#@]*[/?#][^=]*@", url):
        # Any other complaint would quote part of the password as a port.
        raise click.ClickException("In a Redis URL, percent-encode a password's /, ? and #.")
    try:
        cause = asyncio.run(trouble(url))
    except (ValueError, TypeError) as error:
        cause = str(error)
    if cause:
        shown = re.sub(r"(?<=://).*@|^[^/]*@|\?.*", "", url)
        raise click.ClickException(f"Cannot use the Redis at {shown}: {cause.rstrip('.')}.")


def _listeners(settings: Settings) -> Iterator[socket.socket]:
    """For `::` there are two, since one socket would show a proxy as ::ffff:10.0.0.1."""
    if settings.host != "::":
        yield _listen(settings.host, settings.port, settings.client_timeout)
        return
    yield (first := _listen("0.0.0.0", settings.port, settings.client_timeout))
    if socket.has_dualstack_ipv6():
        yield _listen("::", first.getsockname()[1], settings.client_timeout)


def _listen(host: str, port: int, patience: float) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            message = f"Port {port} is already in use. Stop what has it, or pass another --port."
        else:
            message = f"Cannot listen on {host} port {port}: {error.strerror or error}."
        raise click.ClickException(message) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    if hasattr(socket, "TCP_USER_TIMEOUT"):  # Linux then drops a client that takes no more bytes.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, int(patience * 1000))
    return listener


def _url(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    host = "127.0.0.1" if host == "0.0.0.0" else host
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _run(settings: Settings, listeners: list[socket.socket]) -> None:
    config = uvicorn.Config(
        "lonehand.api.app:serve_app",
        factory=True,
        http=partial(ImpatientProtocol, settings.client_timeout),  # type: ignore[arg-type]
        workers=settings.workers,
        lifespan="on",
        log_config=None,
        access_log=False,
        server_header=False,
        forwarded_allow_ips=settings.trusted_proxies,
        timeout_keep_alive=75,
        timeout_lame_duck=settings.drain_seconds,
        timeout_graceful_shutdown=GRACE_SECONDS,
        timeout_worker_healthcheck=60,
        ws=partial(CompressingProtocol, settings.socket_compressors),  # type: ignore[arg-type]
        ws_max_size=settings.max_body_bytes,
        ws_ping_interval=settings.heartbeat,
        ws_per_message_deflate=False,
    )
    try:
        if settings.workers > 1:
            gc.enable()
            log_as_json(settings)
            Supervisor(config, listeners).run()
        else:
            uvicorn.Server(config).run(listeners)
    except KeyboardInterrupt:
        pass
