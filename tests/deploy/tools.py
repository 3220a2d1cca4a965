"""Running the real tools that judge deploy/ and k8s/."""

import json
import shutil
import subprocess
from contextlib import contextmanager
from functools import cache
from pathlib import Path

import pytest
import redis

from lonehand.store.program import server_program
from tests.support.service import clean_environment, eventually, free_port

ROOT = Path(__file__).parents[2]
DEPLOY = ROOT / "deploy"
PASSWORD = "5f2b9c0e7a41d386"


def program(name):
    return shutil.which(name) or pytest.fail(f"{name} is not on PATH: .ci/deploy installs it.")


def attempt(name, *args, input=None, env=None):
    return subprocess.run(
        [program(name), *map(str, args)],
        input=input,
        env=clean_environment(**(env or {})),
        capture_output=True,
        text=True,
        timeout=900,
        check=False,
    )


def run(name, *args, **options):
    """The output of a command that must succeed."""
    done = attempt(name, *args, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@contextmanager
def running(name, *args, log, env=None):
    command, env = [program(name), *map(str, args)], clean_environment(**(env or {}))
    with (
        log.open("a") as output,
        subprocess.Popen(
            command, env=env, cwd=log.parent, stdin=subprocess.DEVNULL, stdout=output, stderr=output
        ) as process,
    ):
        try:
            yield process
        finally:
            process.kill()


def compose(password):
    """Compose's reading of the file, whatever a local deploy/.env may say."""
    files = ("--env-file", "/dev/null", "--file", DEPLOY / "compose.yaml")
    env = {"REDIS_PASSWORD": password}
    return attempt("docker-compose", *files, "config", "--format", "json", env=env)


@cache
def services():
    done = compose(PASSWORD)
    assert (done.returncode, done.stderr) == (0, "")
    return json.loads(done.stdout)["services"]


@contextmanager
def shipped_redis(command, folder):
    """A real server, on loopback, with the arguments of a shipped command. Gives its port."""
    port = free_port()
    local = ("--bind", "127.0.0.1", "--port", port)
    with running(server_program(), *command[1:], *local, log=folder / "redis.log"):
        eventually(lambda: answers_ping(port))
        yield port


class Proxy:
    def __init__(self, url, log):
        self.url, self.log = url, log


@contextmanager
def shipped_proxy(replicas, folder):
    port, log = free_port(), folder / "caddy.log"
    env = {"SITE": f":{port}", "REPLICAS": " ".join(replicas)}
    config = json.loads(run("caddy", "adapt", "--config", DEPLOY / "Caddyfile", env=env))
    config["apps"]["http"]["servers"]["srv0"]["listen"] = [f"127.0.0.1:{port}"]
    (folder / "caddy.json").write_text(json.dumps(config))
    homes = {"XDG_DATA_HOME": str(folder), "XDG_CONFIG_HOME": str(folder)}
    with running("caddy", "run", "--config", "caddy.json", log=log, env=homes):
        eventually(lambda: "serving initial configuration" in log.read_text())
        yield Proxy(f"http://127.0.0.1:{port}", log)


def answers_ping(port):
    try:
        with redis.Redis.from_url(url_of(port)) as client:
            return client.ping()
    except redis.RedisError:
        return False


def url_of(port):
    return f"redis://:{PASSWORD}@127.0.0.1:{port}"


def assert_keeps_games(command, probe, folder):
    """The Redis of a shipped command wants its password, and loses nothing to `kill -9`."""
    with shipped_redis(command, folder) as port, redis.Redis.from_url(url_of(port)) as client:
        client.set("move", "kept")
        assert client.config_get("appendonly", "appendfsync", "maxmemory-policy") == {
            "appendonly": "yes",
            "appendfsync": "always",
            "maxmemory-policy": "noeviction",
        }
        cli = server_program().with_name(server_program().name.replace("server", "cli"))
        assert attempt(cli, "-p", port, *probe[1:], env={"REDISCLI_AUTH": PASSWORD}).returncode == 0
        assert attempt(cli, "-p", port, *probe[1:]).returncode != 0
    with shipped_redis(command, folder) as port, redis.Redis.from_url(url_of(port)) as client:
        assert client.get("move") == b"kept"
