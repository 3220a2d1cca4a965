"""The service as an operator meets it: open streams, metrics and processes."""

import json
from contextlib import contextmanager, suppress

import httpx2
import psutil
from prometheus_client.parser import text_string_to_metric_families

from lonehand_sdk import Client
from tests.support.api import socket

HTTP = httpx2.Client(timeout=60, limits=httpx2.Limits(max_keepalive_connections=0))
"""Each request has a new connection, so any worker or replica may answer it."""


@contextmanager
def new_game(server, **options):
    with Client(server.url, retries=0, **options) as client:
        yield client, client.hinterlands.create(seed="operations")


@contextmanager
def event_stream(server, game):
    """The lines of a game's stream, opened as a browser would, with a token in the URL."""
    address = f"{server.url}/v1/games/{game.id}/stream?token={game.share().token}"
    with HTTP.stream("GET", address) as reply:
        lines = reply.iter_lines()
        assert (reply.status_code, next(lines)) == (200, "retry: 1000")
        yield lines


def next_data(lines):
    return next(json.loads(line[6:]) for line in lines if line.startswith("data: "))


@contextmanager
def subscription(server, game, **options):
    """A WebSocket that is subscribed to the game's later entries."""
    query = f'subscription {{ gameUpdates(id: "{game.id}", after: {game.version}) {{ version }} }}'
    with socket(server, game.share().token, **options) as opened:
        opened.subscribe(query)
        yield opened


def metric(server, name, **labels):
    """The sum of the series that have these labels, or None if there are none."""
    families = text_string_to_metric_families(HTTP.get(f"{server.url}/metrics").text)
    values = [
        sample.value
        for family in families
        for sample in family.samples
        if sample.name == name and labels.items() <= sample.labels.items()
    ]
    return sum(values) if values else None


def workers_of(pid):
    return [p for p in psutil.Process(pid).children() if "--multiprocessing-fork" in p.cmdline()]


def is_gone(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() == psutil.STATUS_ZOMBIE
    return True


@contextmanager
def paused(worker):
    """While one of two workers is paused, the other takes every new connection."""
    worker.suspend()
    try:
        yield
    finally:
        worker.resume()
