"""The TypeScript SDK, in a Node process, behind the Python SDK's names."""

import json
import select
import subprocess
from base64 import b64decode, b64encode
from pathlib import Path

import lonehand_sdk
from lonehand.contract.names import camel


class Bridge:
    """Use it in a `with`. `app` is a folder in which the packed SDK is installed."""

    def __init__(self, app, runtime):
        command = ["node", "--experimental-vm-modules", "--no-warnings", "bridge.js", runtime]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        self.process = subprocess.Popen(command, cwd=app, encoding="utf-8", **pipes)
        self._read()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        with self.process:
            self.process.kill()

    def client(self, url, **options):
        return self.ask(0, "client", [url, _camel(options)])

    def ask(self, handle, name, args=None):
        """Call a method, or with no `args` read a property."""
        callbacks = []
        self.write({"handle": handle, "name": name, "args": args}, callbacks)
        while "callback" in (reply := self._read()):
            self.write({"result": callbacks[0](reply["callback"])})
        assert "crash" not in reply, reply["crash"]
        if error := reply.get("error"):
            raise type(error.name, (_Thrown, getattr(lonehand_sdk, error.name)), {})(error)
        return reply.get("value")

    def write(self, message, callbacks=None):
        def encode(value):
            if isinstance(value, bytes):
                return {"$bytes": b64encode(value).decode()}
            if isinstance(value, Path):
                return str(value)
            callbacks.append(value)
            return {"$callback": True}

        print(json.dumps(message, default=encode), file=self.process.stdin, flush=True)

    def _read(self):
        assert select.select([self.process.stdout], [], [], 60)[0], "Node has not answered."
        return json.loads(self.process.stdout.readline(), object_hook=self._decode)

    def _decode(self, fields):
        if "$handle" in fields:
            return Remote(self, fields["$handle"])
        if "$events" in fields:
            events = lonehand_sdk.Events(fields["$events"])
            events.replayed = fields["replayed"]
            return events
        return b64decode(fields["$bytes"]) if "$bytes" in fields else _Fields(fields)


class Remote:
    """An object in Node. Keyword arguments become its method's last argument."""

    def __init__(self, bridge, handle):
        self.bridge, self.handle = bridge, handle

    def __getattr__(self, name):
        def method(*args, **options):
            last = [_camel(options)] if options else []
            return self.bridge.ask(self.handle, camel(name), [*args, *last])

        value = self.bridge.ask(self.handle, camel(name))
        return method if value == {"$method": True} else value

    def __iter__(self):
        return self

    def __next__(self):
        if (step := self.next()).done:
            raise StopIteration
        return step.value

    def export_games(self, file):
        file.write_bytes(self.bridge.ask(self.handle, "exportGames", []))

    def import_games(self, file):
        return self.bridge.ask(self.handle, "importGames", [file.read_bytes()])


class _Fields(dict):
    def __getattr__(self, name):
        return self[camel(name)]


class _Thrown:
    """What Node threw, as the Python exception of the same name."""

    def __init__(self, remote):
        self.args, self._remote = (remote.message,), remote

    def __init_subclass__(cls):
        """This stands before the SDK's own, which would register the class for a code."""

    def __getattr__(self, name):
        if name.startswith("_"):
            raise AttributeError(name)
        return getattr(self._remote, name)

    dice = property(lambda self: self._remote.dice)
    events = property(lambda self: self._remote.events)


def _camel(options):
    return {camel(name): value for name, value in options.items()}
