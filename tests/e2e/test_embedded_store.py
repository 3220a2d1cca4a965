import shlex
import shutil
import socket
import subprocess
from contextlib import suppress
from types import SimpleNamespace

import psutil
import pytest
import redis

from lonehand.store import program
from lonehand.store.embedded import embedded_redis
from lonehand_sdk import Client
from tests.support.api import play, position, raw_redis
from tests.support.service import Server, eventually, free_port, lonehand


def alive(processes):
    return [p for p in processes if p.is_running() and p.status() != psutil.STATUS_ZOMBIE]


def one_line(result):
    assert (result.returncode, result.stderr.count("\n")) == (1, 1), result.stderr
    return result.stderr


def test_with_no_redis_on_path_games_are_kept_in_the_data_folder_through_kill_9(tmp_path):
    env = {"PATH": str(tmp_path), "XDG_DATA_HOME": str(tmp_path / "data")}
    with Server(env) as first, Client(first.url) as client:
        game = play(client.hinterlands.create(), 5)
        game.hint()  # Starts a worker, which must not outlive the service either.
        refusal = one_line(lonehand("serve", "--port", "0", env=env))
        children = psutil.Process(first.process.pid).children(recursive=True)
        first.kill()
    assert f"already using {tmp_path / 'data' / 'lonehand'}" in refusal
    with Server(env) as second, Client(second.url, token=client.token) as again:
        assert position(again.game(game.id)) == position(game)
    assert eventually(lambda: not alive(children))


def test_a_killed_server_is_started_again_with_its_data(tmp_path):
    with embedded_redis(tmp_path / ("a long folder name " * 8)) as url:
        store = raw_redis(url)
        store.set("kept", "yes")
        first = store.info()["process_id"]
        psutil.Process(first).kill()

        def restarted():
            try:
                return store.info()["process_id"] != first and store.get("kept")
            except Exception:
                return False

        assert eventually(restarted) == b"yes"


def server_of(url):
    with suppress(redis.RedisError):
        return psutil.Process(raw_redis(url).info()["process_id"])


def test_a_killed_guardian_takes_its_server_with_it_and_both_are_replaced(tmp_path):
    with embedded_redis(tmp_path) as url:
        raw_redis(url).set("kept", "yes")
        first = server_of(url)
        first.parent().kill()
        eventually(lambda: not alive([first]))
        second = eventually(lambda: server_of(url))
        assert raw_redis(url).get("kept") == b"yes"
    assert not alive([second])


def test_a_server_does_not_outlive_a_service_and_a_guardian_that_are_both_killed(tmp_path):
    with Server(data_dir=tmp_path) as service:
        server = server_of(f"unix://{tmp_path}/redis.sock")
        guardian = server.parent()
        guardian.suspend()
        service.kill()
        guardian.kill()
    assert eventually(lambda: not alive([server]), 10)


def test_a_full_disk_is_named_when_the_server_stops(tmp_path, monkeypatch, caplog):
    with embedded_redis(tmp_path) as url:
        monkeypatch.setattr(shutil, "disk_usage", lambda folder: SimpleNamespace(free=0))
        server_of(url).kill()
        eventually(lambda: f"The disk that holds {tmp_path} is full" in caplog.text, 10)


def test_a_zero_filled_end_gets_a_command_that_repairs_it(tmp_path):
    folder = tmp_path / "my games"
    with embedded_redis(folder) as url:
        raw_redis(url).set("kept", "yes")
    [file] = folder.glob("appendonlydir/*.incr.aof")
    file.write_bytes(file.read_bytes() + bytes(4096))

    with pytest.raises(program.StoreError, match="is damaged") as refusal, embedded_redis(folder):
        pass
    repair = shlex.split(refusal.value.message.partition("with: ")[2])
    subprocess.run(repair, input=b"y\n", check=True)

    with embedded_redis(folder) as url:
        assert raw_redis(url).get("kept") == b"yes"


@pytest.mark.parametrize("record", ["server.version", "redis.log"])
def test_the_server_that_wrote_a_folder_is_preferred_to_an_older_one(tmp_path, monkeypatch, record):
    real, folder = program.server_program(), tmp_path / "games"
    with embedded_redis(folder):
        pass
    for other in {"server.version", "redis.log"} - {record}:
        (folder / other).unlink()
    (older := tmp_path / "valkey-server").write_text("#!/bin/sh\necho Server v=7.0.0\n")
    older.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    (tmp_path / "redis-server").symlink_to(real)

    assert program.server_program() == older
    with embedded_redis(folder) as url:
        assert raw_redis(url).ping()


def test_the_server_does_not_depend_on_the_users_locale(tmp_path, monkeypatch):
    monkeypatch.setenv("LC_ALL", "xx_XX.UTF-8")
    with embedded_redis(tmp_path) as url:
        assert raw_redis(url).ping()


def test_when_no_server_can_be_fetched_it_says_how_to_install_one(tmp_path, monkeypatch):
    (tmp_path / "rattler.py").write_text("raise OSError('the network is down')")
    for name in ("PATH", "PYTHONPATH", "XDG_CACHE_HOME"):
        monkeypatch.setenv(name, str(tmp_path))
    with pytest.raises(program.StoreError, match=r"the network is down.*apt install redis-server"):
        program.server_program()


def test_a_taken_port_gets_one_clear_line(redis_url):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = lonehand("serve", "--port", port, "--redis-url", redis_url)
    assert f"Port {port} is already in use" in one_line(result)


@pytest.mark.parametrize("scheme", ["redis", "http"])
def test_a_bad_redis_url_gets_one_clear_line_without_its_password(scheme):
    place = f"127.0.0.1:{free_port()}"
    line = one_line(lonehand("serve", "--redis-url", f"{scheme}://user:hunter2@{place}"))
    assert f"Cannot use the Redis at {scheme}://{place}" in line
    assert "hunter2" not in line


def test_an_unusable_data_folder_gets_one_clear_line(tmp_path):
    (tmp_path / "file").touch()
    assert "Cannot keep games in" in one_line(lonehand("serve", "--data-dir", tmp_path / "file"))


def test_a_user_with_no_home_is_told_to_name_a_folder():
    assert "no home folder" in one_line(lonehand("serve", "--data-dir", "~no-such-user/games"))
