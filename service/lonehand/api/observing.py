"""The outermost layer: request ids, the language, metrics, the log, and the last catch."""

import os
import random
import re
import time
from datetime import UTC, datetime
from functools import lru_cache
from ipaddress import IPv6Address, IPv6Network

import prometheus_client as prometheus
from prometheus_client import multiprocess
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from lonehand.api import http, wire
from lonehand.api.json_log import AccessLog
from lonehand.api.language import answer_in, wishes_of
from lonehand.engine import Code
from lonehand.games import tokens
from lonehand.games.access import Call
from lonehand.games.service import Service

prometheus.disable_created_metrics()  # type: ignore[no-untyped-call]

_SECONDS = prometheus.Histogram(
    "lonehand_request_seconds",
    "Time from the start of an HTTP request to the start of its reply.",
    ["method", "route", "status"],
    buckets=(0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5),
)
_PROBLEMS = prometheus.Counter("lonehand_problems", "Failed requests, in either API.", ["code"])
ACTIONS = prometheus.Counter("lonehand_actions", "Actions and undos stored.", ["ruleset"])
WATCHERS = prometheus.Gauge("lonehand_watchers", "Open streams.", multiprocess_mode="livesum")

# Each starts at zero, since Prometheus sees no increase in a series that is born at one.
_PROBLEM_COUNTS = {code: _PROBLEMS.labels(code) for code in Code}

_METHODS = {"GET", "HEAD", "POST", "PATCH", "DELETE", "OPTIONS"}
_PROBES = {"/healthz", "/readyz", "/metrics"}
_SAFE_ID = re.compile(rb"(?!.*lh[a-z]_)[\w.-]{1,64}")
_HANDSHAKES = {"websocket.accept": 101, "websocket.close": 403}


class Observer:
    def __init__(self, app: ASGIApp, service: Service) -> None:
        self._app = app
        self._service = service
        self._access_log = AccessLog()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        call, began, status = self._begin(scope), time.perf_counter(), 0

        async def send_noting(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status = message["status"]
                message["headers"] = [*message["headers"], *added]
                self._note(scope, call, status, time.perf_counter() - began)
            elif not status and (status := _HANDSHAKES.get(message["type"], 0)):
                self._note(scope, call, status, time.perf_counter() - began)
            await send(message)

        added = (
            (b"x-request-id", call.request_id.encode()),
            (b"content-language", (await answer_in(wishes_of(scope))).encode()),
            (b"vary", b"Accept-Language"),
        )
        if scope["type"] == "websocket":
            return await self._app(scope, receive, send_noting)
        try:
            await self._app(scope, receive, send_noting)
        except ClientDisconnect:
            pass
        except Exception as error:
            problem = report(error, call)
            if not status:
                await http.respond_problem(send_noting, error, problem)

    def _begin(self, scope: Scope) -> Call:
        headers = scope["lonehand.headers"] = dict(scope["headers"])
        given = headers.get(b"x-request-id", b"")
        host = (scope.get("client") or ("",))[0]
        call = scope["lonehand.call"] = Call(
            service=self._service,
            request_id=given.decode() if _SAFE_ID.fullmatch(given) else random.randbytes(8).hex(),
            address=_subscriber(host) if ":" in host else host,
            token=tokens.from_header(http.header(scope, b"authorization")),
            api_key=http.header(scope, b"x-api-key"),
            backend_key=http.header(scope, b"x-backend-key"),
        )
        return call

    def _note(self, scope: Scope, call: Call, status: int, seconds: float) -> None:
        # The route's pattern and never the URL: that is the caller's text, and may hold a token.
        route = getattr(scope.get("route"), "path", "other")
        method = scope.get("method", "GET")
        method = method if method in _METHODS else "OTHER"
        _timer(method, route, status).observe(seconds)
        if self._service.settings.access_log and (route not in _PROBES or status != 200):
            line = {
                "time": datetime.now(UTC),
                "level": "info",
                "message": "request",
                "requestId": call.request_id,
                "method": method,
                "route": route,
                "status": status,
                "ms": round(seconds * 1000, 2),
            }
            if call.problem:
                line["problem"] = call.problem
            self._access_log.add(line)


@lru_cache(maxsize=4096)
def _subscriber(host: str) -> str:
    """Whoever has one IPv6 address has its whole /64, so that counts as one address."""
    try:
        address = IPv6Address(host)
    except ValueError:  # A trusted proxy may name its client in any way.
        return host
    return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))


@lru_cache(maxsize=2048)
def _timer(method: str, route: str, status: int) -> prometheus.Histogram:
    return _SECONDS.labels(method, route, status)


def report(error: BaseException, call: Call) -> wire.Problem:
    """Note an error in the metrics and the log, and give the problem to send for it."""
    problem = wire.problem_of(error, call.request_id)
    _PROBLEM_COUNTS[problem.code].inc()
    call.problem = problem.code
    return problem


def metrics() -> bytes:
    """The metrics of every worker, in Prometheus's text format."""
    if "PROMETHEUS_MULTIPROC_DIR" not in os.environ:
        return prometheus.generate_latest()
    registry = prometheus.CollectorRegistry()
    multiprocess.MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    return prometheus.generate_latest(registry)
