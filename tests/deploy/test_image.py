"""The image, built by buildah with no registry: its base is Debian's Python, unpacked locally."""

import json
import platform
import ssl
from contextlib import ExitStack, contextmanager
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest

from tests.deploy.tools import (
    DEPLOY,
    ROOT,
    attempt,
    program,
    run,
    running,
    services,
    shipped_redis,
    url_of,
)
from tests.support.operating import HTTP, event_stream, metric, new_game, paused, workers_of
from tests.support.service import eventually, free_port

APT_SOURCES = ("sources.list", "debian.sources")
PACKAGES = "base-files,dash,libc-bin,python3-pip,python3-venv"
# What `docker run --read-only` gives a container. buildah has no such option.
MOUNTS = """
mount --bind --read-only "$0" "$0"
mount --rbind /dev "$0/dev"
mount --types tmpfs shm "$0/dev/shm"
mount --types proc proc "$0/proc"
exec "$@"
"""


class Container:
    def __init__(self, folder):
        self.buildah = ["buildah", "--storage-driver=vfs"]
        self.buildah += [f"--root={folder / 'root'}", f"--runroot={folder / 'run'}"]
        self._make_base(folder / "base")
        trusted = f"--volume={ssl.get_default_verify_paths().cafile}:/trusted.pem:ro"
        recipe = ("--build-arg=BASE=localhost/base", f"--file={DEPLOY / 'Dockerfile'}", ROOT)
        options = ("--isolation=chroot", "--format=docker", "--pull-never", "--tag=lonehand")
        run(*self.buildah, "build", *options, trusted, *recipe)
        self.config = json.loads(run(*self.buildah, "inspect", "lonehand"))["Docker"]["config"]
        run(*self.buildah, "from", "--pull-never", "--name=app", "localhost/lonehand")
        self.root = Path(run(*self.buildah, "mount", "app").strip())

    def _make_base(self, files):
        release = platform.freedesktop_os_release()["VERSION_CODENAME"]
        sources = [path for path in Path("/etc/apt").rglob("*") if path.name in APT_SOURCES]
        run("mmdebstrap", "--variant=extract", f"--include={PACKAGES}", release, files, *sources)
        # pip trusts whatever this machine trusts, which is mounted for the build alone.
        (files / "etc/pip.conf").write_text("[global]\ncert = /trusted.pem\n")
        run(*self.buildah, "from", "--name=base", "scratch")
        run(*self.buildah, "copy", "base", files, "/")
        run(*self.buildah, "config", "--env=PATH=/usr/local/bin:/usr/bin:/bin", "base")
        run(*self.buildah, "commit", "--rm", "base", "localhost/base")

    def command(self, *words, **variables):
        """The command line that runs something as the image's user, with the image's variables."""
        variables["HOME"] = "/"  # As an engine sets it for a user who has no name.
        env = [*self.config["Env"], *(f"{name}={value}" for name, value in variables.items())]
        enter = [program("chroot"), f"--userspec={self.config['User']}", self.root]
        return [
            "unshare",
            "--mount",
            "sh",
            "-ec",
            MOUNTS,
            self.root,
            "env",
            "-i",
            *env,
            *enter,
            *words,
        ]

    def is_healthy(self, port):
        _, *check = self.config["Healthcheck"]["Test"]
        return attempt(*self.command(*check, LONEHAND_PORT=port)).returncode == 0


@pytest.fixture(scope="module")
def container(tmp_path_factory):
    folder = tmp_path_factory.mktemp("image")
    # In memory, since this storage driver copies every file for every layer.
    run("mount", "--types", "tmpfs", "image", folder)
    try:
        yield Container(folder)
    finally:
        run("umount", "--lazy", folder)


@contextmanager
def started(container, folder, workers):
    port, log = free_port(), folder / "container.log"
    entry = container.config["Entrypoint"] + container.config["Cmd"]
    with shipped_redis(services()["redis"]["command"], folder) as redis:
        settings = {
            "HOST": "127.0.0.1",
            "PORT": port,
            "REDIS_URL": url_of(redis),
            "WORKERS": workers,
        }
        env = {f"LONEHAND_{name}": value for name, value in settings.items()}
        with running(*container.command(*entry, **env), log=log) as main:
            eventually(lambda: main.poll() is not None or "Lonehand is at" in log.read_text())
            assert main.poll() is None, log.read_text()
            yield SimpleNamespace(url=f"http://127.0.0.1:{port}", port=port, pid=main.pid, log=log)
            main.terminate()
            assert main.wait(60) == 0, log.read_text()


def test_it_holds_the_pinned_packages_and_no_others(container):
    pins = {line.split()[0] for line in (ROOT / "constraints.txt").read_text().splitlines()}
    folders = container.root.glob("opt/lonehand/lib/*/site-packages/*.dist-info")
    installed = {path.stem.lower().replace("-", "==").replace("_", "-") for path in folders}

    assert [each.partition("==")[0] for each in installed - pins] == ["lonehand"]
    assert not any(each.startswith(("py-rattler", "pytest")) for each in installed)


def test_the_root_is_read_only_even_where_anyone_may_write(container):
    written = attempt(*container.command("sh", "-c", ": > /tmp/file"))

    assert "Read-only file system" in written.stderr


def test_with_no_redis_url_it_asks_for_one(container):
    refused = attempt(*container.command("lonehand", "serve"))

    assert refused.returncode == 1
    assert "--redis-url" in refused.stderr


@pytest.mark.parametrize("workers", [1, 2])
def test_it_serves_a_game_without_being_root(container, tmp_path, workers):
    with started(container, tmp_path, workers) as server, new_game(server) as (_, game):
        game.act(game.hint().choice)

        assert metric(server, "lonehand_actions_total") == 1
        assert "<html" in HTTP.get(server.url).text
        assert psutil.Process(server.pid).uids().effective == 10001
        assert container.is_healthy(server.port)
    assert not container.is_healthy(server.port)
    assert all(
        json.loads(line)["level"] == "info" for line in server.log.read_text().splitlines()[1:]
    )


def test_a_worker_that_dies_is_replaced_and_its_streams_are_not_counted(container, tmp_path):
    with started(container, tmp_path, 2) as server, ExitStack() as streams:
        workers = eventually(lambda: len(found := workers_of(server.pid)) == 2 and found)
        for other in workers:
            with paused(other), new_game(server) as (_, game):
                game.act(game.choices[0])
                streams.enter_context(event_stream(server, game))
        eventually(lambda: metric(server, "lonehand_watchers") == 2)

        workers[0].kill()

        eventually(lambda: metric(server, "lonehand_watchers") == 1)
        assert metric(server, "lonehand_actions_total") == 2
        assert f"Worker {workers[0].pid} ended with -9, and was replaced." in server.log.read_text()
