"""Each case edits the source of a tiny SDK or a tiny command."""

import sys
from types import ModuleType

import pytest

from tests.compatibility import command, sdk

SDK = """
from enum import StrEnum
from msgspec import Struct

class Role(StrEnum):
    OWNER = "OWNER"
    WATCH = "WATCH"

class Square(Struct, kw_only=True):
    x: int

class Move(Struct, kw_only=True, tag="move"):
    to: Square
    speed: int = 1

class Rest(Struct, tag="rest"): ...

class Moved(Struct, kw_only=True):
    steps: list[int]
    note: str | None = None

Action = Move | Rest

class Refused(Exception):
    def __init__(self, code: str):
        self.code = code

class Conflict(Refused): ...

class Client:
    def __enter__(self) -> None: ...
    @property
    def token(self) -> str: ...
    def act(self, game: str, move: Move | str, *, tries: int = 6) -> Moved: ...
"""

COMMAND = """
import click

@click.group()
def main(): ...

@main.command()
@click.argument("ruleset", required=False)
@click.option("-p", "--port", type=click.IntRange(0, 99), default=8, envvar="PORT")
@click.option("--log/--no-log")
@click.option("--stats", type=click.Choice(["classic", "modern"]))
@click.option("--hero", multiple=True)
@click.option("--inner", hidden=True)
def serve(): ...
"""


@pytest.fixture
def found(monkeypatch):
    def describe(checker, source):
        module = ModuleType("tiny")
        monkeypatch.setitem(sys.modules, "tiny", module)
        exec(source, vars(module))
        return checker.describe(module if checker is sdk else module.main)

    def breaks(checker, source, old, new):
        assert old in source
        sources = source, source.replace(old, new)
        return list(checker.breaks(*(describe(checker, one) for one in sources)))

    return breaks


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("class Client", "class Caller", "Client was removed"),
        ("def act", "def _act", "Client.act was removed"),
        ("def __enter__", "def enter", "Client.__enter__ was removed"),
        ("def act", "async def act", "Client.act is called in another way"),
        ("game: str", "id: str", "parameter game was removed"),
        ("game: str, move: Move | str", "move: Move | str, game: str", "game has another place"),
        ("move: Move | str, *,", "*, move: Move | str,", "move has another place"),
        ("Move | str", "Move", "move takes less than it did"),
        ("tries: int = 6", "tries: int", "tries is now required"),
        ("tries: int = 6", "tries: int = 6, key: str", "key is now required"),
        ("tries: int = 6", "tries: int = 0", "tries has another default"),
        ("-> Moved", "-> Moved | None", "Client.act gives another type"),
        ("token(self) -> str", "token(self) -> bytes", "Client.token gives another type"),
        ("self.code = code", "self.cause = code", "Conflict.code was removed"),
        ("Conflict(Refused)", "Conflict(Exception)", "Conflict no longer has Refused"),
        ('WATCH = "WATCH"', "", "Role no longer has WATCH"),
        ("steps: list[int]", "", "Moved.steps was removed"),
        ("steps: list[int]", "steps: list[str]", "Moved.steps gives another type"),
        ("x: int", "x: int; y: int", "Square's parameter y is now required"),
        ("speed: int = 1", "speed: int = 2", "Move's parameter speed has another default"),
        ('tag="move"', 'tag="walk"', "Move no longer has tag move"),
        ("Move | Rest", "Move | Square", "Action no longer has Rest"),
    ],
)
def test_a_break_to_the_sdk_is_caught(found, old, new, said):
    assert said in " ".join(found(sdk, SDK, old, new))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("class Client:", "class Other: ...\nclass Client:\n    def undo(self) -> None: ..."),
        ("tries: int = 6", "key: str = '', tries: int = 6"),
        ("game: str", "game: str | int"),
        ('WATCH = "WATCH"', 'WATCH = "WATCH"; PLAY = "PLAY"'),
        ("steps: list[int]", "turn: int; steps: list[int]"),
        ("note: str | None = None", "note: str"),
        ("x: int", "x: int; y: int = 0"),
        ("Move | Rest", "Move | Rest | Square"),
    ],
)
def test_an_addition_to_the_sdk_is_allowed(found, old, new):
    assert found(sdk, SDK, old, new) == []


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("def serve", "def run", "lonehand serve was removed"),
        ('"-p", ', "", "-p was removed"),
        ("/--no-log", "", "--no-log was removed"),
        ("/--no-log", "", "--log has another type"),
        ('@click.argument("ruleset", required=False)', "", "argument 1 was removed"),
        ("required=False", "required=True", "argument 1 is now required"),
        ("hidden=True", "required=True", "--inner is now required"),
        ("default=8", "default=9", "--port has another default"),
        ('"PORT"', '"HARBOUR"', "--port has another variable"),
        ("(0, 99)", "(1, 99)", "--port has a narrower range"),
        ("(0, 99)", "(0, 98)", "--port has a narrower range"),
        ('"classic", ', "", "--stats classic was removed"),
        (", multiple=True", "", "--hero can no longer be repeated"),
    ],
)
def test_a_break_to_the_command_is_caught(found, old, new, said):
    assert said in " ".join(found(command, COMMAND, old, new))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("def main(): ...", "def main(): ...\n@main.command()\ndef play(): ..."),
        ("def serve", "@click.option('--seed')\ndef serve"),
        ('"classic", ', '"classic", "house", '),
        ("click.IntRange(0, 99)", "int"),
        ("--inner", "--other"),
    ],
)
def test_an_addition_to_the_command_is_allowed(found, old, new):
    assert found(command, COMMAND, old, new) == []
