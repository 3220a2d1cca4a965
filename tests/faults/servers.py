"""Redis servers and Clusters that a test can kill, freeze and start again.

`python -m tests.faults.servers single|cluster COMMAND...` runs a command with TEST_REDIS_URL set.
"""

import os
import random
import signal
import socket
import subprocess
import sys
import tempfile
from contextlib import ExitStack, contextmanager, suppress
from itertools import pairwise
from pathlib import Path

import redis
from redis.backoff import NoBackoff
from redis.crc import key_slot
from redis.retry import Retry

from lonehand.store.program import server_program
from tests.support.service import eventually

HOST = "127.0.0.1"
SLOTS = 16384


def program():
    return Path(os.environ.get("TEST_REDIS_SERVER") or server_program())


def lasting_port():
    """A free port below the ephemeral range, so that it is still free for a restart."""
    while True:
        port = random.SystemRandom().randrange(10_000, 32_000)
        with suppress(OSError), socket.create_server((HOST, port)):
            return port


def certify(folder):
    """A folder with a self-signed certificate for the loopback address."""
    request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1"
    names = f"-subj /CN=test -addext subjectAltName=IP:{HOST} -keyout key.pem -out cert.pem"
    subprocess.run(
        ["openssl", *request.split(), *names.split()], cwd=folder, check=True, capture_output=True
    )
    return folder


class Redis:
    """One durable server. Options go by their names in redis.conf, with underscores."""

    def __init__(self, folder, *, tls=None, password=None, **options):
        folder.mkdir(parents=True, exist_ok=True)
        self.folder, self.port = folder, lasting_port()
        self.url = f"redis://{HOST}:{self.port}"
        self._options = {
            "bind": HOST,
            "port": self.port,
            "dir": folder,
            "save": "",
            "appendonly": "yes",
            "appendfsync": "always",
            "repl_diskless_sync_delay": 0,
            **options,
        }
        if password:
            self._options.update(requirepass=password, masterauth=password)
        if tls:
            self._options.update(port=0, tls_port=self.port, tls_key_file=tls / "key.pem")
            self._options.update(tls_cert_file=tls / "cert.pem", tls_ca_cert_file=tls / "cert.pem")
            self._options.update(tls_cluster="yes", tls_replication="yes", tls_auth_clients="no")
        security = {"ssl": True, "ssl_ca_certs": str(tls / "cert.pem")} if tls else {}
        plain = {"protocol": 2, "retry": Retry(NoBackoff(), 1), "socket_timeout": 30}
        self.client = redis.Redis(HOST, self.port, password=password, **plain, **security)

    def __call__(self, *command):
        return self.client.execute_command(*command)

    def start(self):
        flags = [(f"--{name.replace('_', '-')}", str(v)) for name, v in self._options.items()]
        with (self.folder / "redis.log").open("a") as log:
            command = [program(), *(part for flag in flags for part in flag)]
            self.process = subprocess.Popen(command, stdout=log, stderr=log)
        eventually(self._answers)

    def _answers(self):
        assert self.process.poll() is None, (self.folder / "redis.log").read_text()
        with suppress(redis.ConnectionError):
            return self.client.ping()

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.client.connection_pool.disconnect()

    @contextmanager
    def killed(self):
        self.kill()
        try:
            yield
        finally:
            self.start()

    @contextmanager
    def frozen(self):
        """It takes connections and answers nothing."""
        self.process.send_signal(signal.SIGSTOP)
        try:
            yield
        finally:
            self.process.send_signal(signal.SIGCONT)

    @contextmanager
    def configured(self, name, value):
        before = self.client.config_get(name)[name]
        self.client.config_set(name, value)
        try:
            yield
        finally:
            self.client.config_set(name, before)

    @property
    def is_primary(self):
        return self.client.info("replication")["role"] == "master"

    @property
    def is_replicated(self):
        """Whether a replica has confirmed all that has been written."""
        info = self.client.info("replication")
        replica = info.get("slave0", {})
        return replica.get("state") == "online" and self.client.wait(1, 100) == 1

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *error):
        self.kill()


class Cluster(ExitStack):
    """Three shards, each with a replica if that is asked for."""

    def __init__(self, folder, *, replicas=False, **options):
        super().__init__()
        options = {"cluster_enabled": "yes", "cluster_replica_validity_factor": 0, **options}
        self._buses = [lasting_port() for _ in range(6 if replicas else 3)]
        self.nodes = [Redis(folder / str(bus), cluster_port=bus, **options) for bus in self._buses]
        self.url = self.nodes[0].url

    def __enter__(self):
        with ExitStack() as stack:
            for node in self.nodes:
                stack.enter_context(node)
            self._form()
            self.push(stack.pop_all())
        return self

    def _form(self):
        primaries, replicas = self.nodes[:3], self.nodes[3:]
        bounds = pairwise(SLOTS * third // 3 for third in range(4))
        for node, (start, end) in zip(primaries, bounds, strict=True):
            node("CLUSTER", "ADDSLOTSRANGE", start, end - 1)
        for epoch, node in enumerate(self.nodes, 1):
            node("CLUSTER", "SET-CONFIG-EPOCH", epoch)
        for place, node in enumerate(self.nodes):
            for other, bus in zip(self.nodes[:place], self._buses, strict=False):
                node("CLUSTER", "MEET", HOST, other.port, bus)
        eventually(self._agreed)
        for replica, primary in zip(replicas, primaries, strict=False):
            replica("CLUSTER", "REPLICATE", primary("CLUSTER", "MYID"))
        self.settle()

    def _agreed(self):
        maps = [sorted(shard[:3] for shard in node("CLUSTER", "SLOTS")) for node in self.nodes]
        return all(seen == maps[0] for seen in maps) and all(
            b"cluster_state:ok" in node("CLUSTER", "INFO") for node in self.nodes
        )

    def settle(self):
        """Wait until the nodes agree, and every shard that should has a replica that all know."""
        eventually(self._agreed)
        if len(self.nodes) > 3:
            eventually(lambda: sum(node.is_replicated for node in self.nodes) == 3)
            eventually(
                lambda: all(len(shard) > 3 for n in self.nodes for shard in n("CLUSTER", "SLOTS"))
            )

    def primary_of(self, player, asking=None):
        slot, shards = key_slot(player.encode()), (asking or self.nodes[0])("CLUSTER", "SLOTS")
        [port] = [primary[1] for start, end, primary, *_ in shards if start <= slot <= end]
        return next(node for node in self.nodes if node.port == port)

    def await_failover(self, player, old):
        """Wait until another node has taken over a player's keys."""
        witness = next(node for node in self.nodes if node is not old)
        eventually(lambda: self.primary_of(player, witness) is not old)

    @contextmanager
    def moving(self, player):
        """Move a player's slot to another shard. Inside the block, half its keys have gone."""
        slot, source = key_slot(player.encode()), self.primary_of(player)
        primaries = [node for node in self.nodes if node.is_primary and node is not source]
        target = primaries[0]

        def migrate(count):
            if keys := source("CLUSTER", "GETKEYSINSLOT", slot, count):
                source("MIGRATE", HOST, target.port, "", 0, 30_000, "KEYS", *keys)

        target("CLUSTER", "SETSLOT", slot, "IMPORTING", source("CLUSTER", "MYID"))
        source("CLUSTER", "SETSLOT", slot, "MIGRATING", target("CLUSTER", "MYID"))
        migrate(source("CLUSTER", "COUNTKEYSINSLOT", slot) // 2)
        yield source
        migrate(100_000)
        for node in (target, source, *primaries[1:]):
            node("CLUSTER", "SETSLOT", slot, "NODE", target("CLUSTER", "MYID"))
        self.settle()


if __name__ == "__main__":
    kind = {"single": Redis, "cluster": Cluster}[sys.argv[1]]
    with tempfile.TemporaryDirectory() as scratch, kind(Path(scratch)) as store:
        sys.exit(subprocess.call(sys.argv[2:], env=os.environ | {"TEST_REDIS_URL": store.url}))
