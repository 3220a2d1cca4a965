"""A game at the terminal. It knows no rules: only the prompt, the choices and the text."""

import shlex
from dataclasses import dataclass
from itertools import groupby
from typing import Any

import click
import yaml

from lonehand.cli.output import say
from lonehand.engine import percent
from lonehand.engine.display import harmless
from lonehand_sdk import (
    Choice,
    Forbidden,
    Game,
    IllegalAction,
    InvalidInput,
    Mode,
    NotFound,
    RollsNeeded,
    TooLarge,
    VersionConflict,
)

_HELP = """\
  NUMBER or KEY        make a choice
  TYPE name=value ...  send a typed action; put quotes round a value with spaces, lists in [a,b]
  h  hint              u  undo          a  list all the choices
  v  show the position ?  this help     q  quit (the game is saved)"""
_FOLDED = 12
"""A group with more choices than this is listed by key, in a few lines."""


class _Quit(Exception):
    pass


@dataclass
class Terminal:
    game: Game[Any, Any, Any]
    _told: int = 0
    """How many events of the action in progress were shown while asking for dice."""

    def recap(self) -> None:
        for entry in self.game.log(after=max(-1, self.game.version - 2)):
            self._tell(entry.events)

    def play(self) -> None:
        try:
            while self.game.active and self.game.choices:
                self._show()
                while not self._attempt(_ask("> ")):
                    pass
        except _Quit:
            say()
            return
        self._show()

    def follow_hints(self) -> None:
        while self.game.prompt and self.game.prompt.waiting_for == "HERO":
            hint = self.game.hint()
            label = next(c.label for c in self.game.choices if c.key == hint.choice)
            say(f"> {label}. {hint.reason}", dim=True)
            self._tell(self.game.act(hint.choice, on_roll=lambda r: [None] * r.dice.count))
        self._show()

    def _show(self) -> None:
        say(f"\n{self.game.picture()}\n")
        if self.game.prompt:
            self._list(fold=True)
        elif outcome := self.game.outcome:
            score = "" if outcome.score is None else f" Score: {outcome.score}."
            say(
                f"{self.game.status}: {outcome.reason.lower().replace('_', ' ')}.{score}", bold=True
            )

    def _list(self, *, fold: bool) -> None:
        prompt = self.game.prompt
        assert prompt is not None
        say(prompt.text, bold=True)
        for group, run in groupby(enumerate(self.game.choices, 1), lambda pair: pair[1].group):
            numbered = list(run)
            say(f" {group}", dim=True)
            if fold and len(numbered) > _FOLDED and all(choice.path for _, choice in numbered):
                places = (f"{n:>4} {c.key}".replace(" ", "\0") for n, c in numbered)
                say(click.wrap_text(" ".join(places), 80).replace("\0", " "))
            else:
                for number, choice in numbered:
                    say(f"{number:>4} {choice.label}{_chance(choice)}")
        if prompt.typed_actions:
            say(f" Typed actions: {', '.join(prompt.typed_actions)}", dim=True)
        hint = "h for a hint, u to undo, " if self.game.mode is Mode.CASUAL else ""
        say(f" Type a number, {hint}? for help, q to quit.", dim=True)

    def _attempt(self, line: str) -> bool:
        """Do what was typed, and say whether the position should be shown again."""
        try:
            return self._do(line)
        except VersionConflict:
            say("The game has moved on elsewhere.", fg="yellow")
            self.game.refresh()
            return True
        except (IllegalAction, InvalidInput, Forbidden, NotFound, TooLarge) as refusal:
            say(refusal.message, fg="yellow")
        except (ValueError, yaml.YAMLError) as error:
            say(f"That cannot be read: {' '.join(str(error).split())}. ? gives help.", fg="yellow")
        return False

    def _do(self, line: str) -> bool:
        match line.lower():
            case "q" | "quit":
                raise _Quit
            case "" | "?" | "help":
                say(_HELP)
            case "a" | "all":
                self._list(fold=False)
            case "h" | "hint":
                hint = self.game.hint()
                keys = [choice.key for choice in self.game.choices]
                if hint.choice not in keys:
                    self.game.refresh()
                    return True
                place = keys.index(hint.choice)
                say(f"{place + 1:>4} {self.game.choices[place].label}. {hint.reason}", fg="cyan")
            case "v" | "view":
                self.game.refresh()
                return True
            case "u" | "undo":
                self.game.undo()
                return True
            case _:
                self._told = 0
                self._tell(self.game.act(self._move(line), on_roll=self._roll)[self._told :])
                return True
        return False

    def _move(self, line: str) -> Any:
        if line.isdecimal():
            if not 1 <= int(line) <= len(self.game.choices):
                raise ValueError(f"the choices run from 1 to {len(self.game.choices)}")
            return self.game.choices[int(line) - 1]
        if line.startswith("{"):
            return yaml.safe_load(line)
        kind, *pairs = shlex.split(line)
        if not pairs:
            return kind
        if not all("=" in pair for pair in pairs):
            raise ValueError("each value needs a name, as in name=value")
        fields = (pair.split("=", 1) for pair in pairs)
        return {"type": kind, **{name: _value(text) for name, text in fields}}

    def _roll(self, pause: RollsNeeded) -> list[str | None]:
        # Dice rolled on the way to this pause come again, with the event that they lead to.
        settled = [event for event in pause.events if event.type != "DiceRolled"]
        self._tell(pause.events[self._told :])
        self._told = len(settled)
        faces = [str(face) for face in pause.dice.faces]
        numbered = faces[0].isdecimal()
        known = f"1 to {faces[-1]}" if numbered else ", ".join(faces).lower()
        while True:
            words = _ask(f"{pause.message} ({known}; Enter rolls for you) ").upper()
            given = [
                [face for face in faces if face == word or (not numbered and face.startswith(word))]
                for word in words.replace("SHIELD", "").replace(",", " ").split()
            ]
            if not given:
                return [None] * pause.dice.count
            if len(given) == pause.dice.count and all(len(matches) == 1 for matches in given):
                return [face for [face] in given]
            say(f"Type {pause.dice.count} of those faces, with spaces between.", fg="yellow")

    def _tell(self, events: list[Any]) -> None:
        for event in events:
            say(event.text)
            for roll in event.rolls:
                faces = " ".join(str(face).lower() for face in roll.faces)
                say(f"    {roll.purpose} ({roll.die}): {faces}", dim=True)


def _ask(question: str) -> str:
    try:
        return input(harmless(question)).strip()
    except (EOFError, KeyboardInterrupt):
        raise _Quit from None


def _chance(choice: Choice[Any]) -> str:
    return f" ({percent(choice.chance.value)})" if choice.chance else ""


def _value(text: str) -> object:
    """Lists, objects, whole numbers and booleans are read as such, and all else is text."""
    if text.startswith(("[", "{")) or text in ("true", "false"):
        return yaml.safe_load(text)
    return int(text) if text.removeprefix("-").isdecimal() else text
