"""A game at the terminal. It knows no rules: only the prompt, the choices and the text."""

import re
import shlex
from collections.abc import Callable
from dataclasses import dataclass
from itertools import groupby
from typing import Any

import click
import yaml

from lonehand.cli.output import say
from lonehand.engine import N_, _, ngettext, percent
from lonehand.engine.display import harmless
from lonehand.engine.language import code_words
from lonehand.engine.words import faces_shown
from lonehand_sdk import (
    Choice,
    Forbidden,
    Game,
    IllegalAction,
    InvalidInput,
    Mode,
    NotFound,
    Role,
    TooLarge,
    VersionConflict,
)
from lonehand_sdk.models.core import DiceWanted, PendingRoll

_HELP = N_("""\
  NUMBER or KEY        make a choice
  TYPE name=value ...  send a typed action; put quotes round a value with spaces, lists in [a,b]
  h  hint              u  undo          a  list all the choices
  v  show the position ?  this help     q  quit (the game is saved)
  s  show the last spoiler, or type spoilers for all of them
  w  wait for another player's move""")
_REMINDERS = {
    True: N_("Type a number, h for a hint, u to undo, ? for help, q to quit."),
    False: N_("Type a number, ? for help, q to quit."),
}
"""By whether the game is casual."""
_STATUSES = N_("ACTIVE"), N_("WON"), N_("LOST"), N_("ENDED")
"""Marked for translators, since a game's status is shown by `_(status)`."""
_FOLDED = 12
"""A group with more choices than this is listed by key, in a few lines."""


class _Unreadable(Exception):
    """What is wrong with a line that the player typed."""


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
            while self.game.active:
                roll = self.game.pending_roll
                if roll and roll.may_roll:
                    while not self._attempt(self._roll_at_the_table):
                        pass
                elif self._has_a_move():
                    self._show()
                    while not self._attempt(lambda: self._do(_ask("> "))):
                        pass
                elif self.game.role is Role.WATCH:
                    break
                else:
                    self._wait()
        except (_Quit, KeyboardInterrupt):
            say()
            return
        self._show()

    def follow_hints(self) -> None:
        while (prompt := self.game.prompt) and prompt.waiting_for == "HERO":
            if self.game.seats and prompt.seat not in (None, *self.game.seats):
                self._wait()
            elif roll := self.game.pending_roll:
                try:
                    self._finish(self.game.roll([None] * roll.count))
                except VersionConflict:  # Any seat may roll for the monsters.
                    self._catch_up()
            else:
                hint = self.game.hint()
                label = next((c.label for c in self.game.choices if c.key == hint.choice), "")
                say(f"> {label or hint.choice}. {hint.reason}", dim=True)
                self._tell(self.game.act(hint.choice, on_roll=lambda r: [None] * r.dice.count))
        self._show()

    def _has_a_move(self) -> bool:
        prompt = self.game.prompt
        return bool(self.game.choices or (prompt and prompt.typed_actions and not self.game.seats))

    def _wait(self) -> None:
        """Tell the next entry that somebody else makes."""
        if prompt := self.game.prompt:
            say(_("Waiting: {prompt} (Ctrl-C quits.)", prompt=prompt.text), dim=True)
        update = next(self.game.watch())
        if not update.paused:
            self._finish(update.events)

    def _show(self) -> None:
        say(f"\n{self.game.picture()}\n")
        if self.game.prompt:
            self._list(fold=True)
        elif outcome := self.game.outcome:
            score = "" if outcome.score is None else _("Score: {score}.", score=outcome.score)
            status, reason = _(self.game.status), code_words(outcome.reason)
            say(f"{status}: {reason}. {score}".strip(), bold=True)

    def _list(self, *, fold: bool) -> None:
        prompt = self.game.prompt
        assert prompt is not None
        say(prompt.text, bold=True)
        for group, run in groupby(enumerate(self.game.choices, 1), lambda pair: pair[1].group):
            numbered = list(run)
            say(f" {numbered[0][1].group_label or group}", dim=True)
            if fold and len(numbered) > _FOLDED and all(choice.path for _n, choice in numbered):
                places = (f"{n:>4} {c.key}".replace(" ", "\0") for n, c in numbered)
                say(click.wrap_text(" ".join(places), 80).replace("\0", " "))
            else:
                for number, choice in numbered:
                    say(f"{number:>4} {choice.label}{_chance(choice)}")
        if prompt.typed_actions:
            say(" " + _("Typed actions: {types}", types=", ".join(prompt.typed_actions)), dim=True)
        say(" " + _(_REMINDERS[self.game.mode is Mode.CASUAL]), dim=True)

    def _attempt(self, do: Callable[[], bool]) -> bool:
        """Do what was typed, and say whether the position should be shown again."""
        try:
            return do()
        except VersionConflict:
            say(_("The game has moved on elsewhere."), fg="yellow")
            self._catch_up()
            return True
        except (IllegalAction, InvalidInput, Forbidden, NotFound, TooLarge) as refusal:
            say(refusal.message, fg="yellow")
        except _Unreadable as fault:
            say(_("That cannot be read: {fault}. ? gives help.", fault=fault), fg="yellow")
        except (ValueError, yaml.YAMLError):
            say(_("That cannot be read: check its quotes and brackets. ? gives help."), fg="yellow")
        return False

    def _do(self, line: str) -> bool:
        match line.lower():
            case "q" | "quit":
                raise _Quit
            case "" | "?" | "help":
                say(_(_HELP))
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
                self._catch_up()
                return True
            case "s" | "spoilers" as asked:
                moves = ("\n".join(filter(None, map(_spoiler, e.events))) for e in self.game.log())
                spoilers = list(filter(None, moves))[-1 if asked == "s" else 0 :]
                say("\n".join(spoilers) or _("There are none."), fg="cyan")
            case "w" | "wait":
                self._wait()
                return True
            case "u" | "undo":
                self.game.undo()
                return True
            case _:
                self._told = 0
                move = self._move(line)
                self._finish(self.game.act(move, on_roll=lambda p: self._roll(p.dice, p.events)))
                return True
        return False

    def _move(self, line: str) -> Any:
        if line.isdecimal():
            if not 1 <= int(line) <= len(self.game.choices):
                raise _Unreadable(
                    _("the choices run from 1 to {last}", last=len(self.game.choices))
                )
            return self.game.choices[int(line) - 1]
        if line.startswith("{"):
            return yaml.safe_load(line)
        kind, *pairs = shlex.split(line)
        if not pairs:
            return kind
        if not all("=" in pair for pair in pairs):
            raise _Unreadable(_("each value needs a name, as in name=value"))
        fields = (pair.split("=", 1) for pair in pairs)
        return {"type": kind, **{name: _value(text) for name, text in fields}}

    def _catch_up(self) -> None:
        seen = self.game.version
        self.game.refresh()
        for entry in self.game.log(after=seen):
            if entry.version <= self.game.version and not entry.paused:
                self._finish(entry.events)

    def _roll_at_the_table(self) -> bool:
        roll = self.game.pending_roll
        assert roll is not None
        events = self.game.roll(self._roll(roll, roll.events))
        if not self.game.pending_roll:
            self._finish(events)
        return True

    def _finish(self, events: list[Any]) -> None:
        """Tell what is left of an action, now that all its dice are rolled."""
        self._tell(events[self._told :])
        self._told = 0

    def _roll(self, dice: DiceWanted | PendingRoll[Any], events: list[Any]) -> list[str | None]:
        # Dice rolled on the way to this pause come again, with the event that they lead to.
        settled = [event for event in events if event.type != "DiceRolled"]
        self._tell(events[self._told :])
        self._told = len(settled)
        faces = {str(face): code_words(str(face)) for face in dice.faces}
        numbered = all(map(str.isdecimal, faces))
        question = ngettext(
            "Roll {count} {die} die for {purpose}. ({faces}; Enter rolls for you)",
            "Roll {count} {die} dice for {purpose}. ({faces}; Enter rolls for you)",
            dice.count,
            die=code_words(dice.die),
            purpose=dice.purpose,
            faces=_("1 to {last}", last=dice.faces[-1]) if numbered else ", ".join(faces.values()),
        )
        while True:
            if (line := _ask(f"{question} ").lower()) in ("q", "quit"):
                raise _Quit
            if not line:
                return [None] * dice.count
            if len(given := _faces_in(line, faces)) == dice.count:
                return [*given]
            message = _("Type {count} of those faces, with spaces between.", count=dice.count)
            say(message, fg="yellow")

    def _tell(self, events: list[Any]) -> None:
        for event in events:
            secret = _spoiler(event)
            say(event.text.replace(secret, _("(type s to see it)")) if secret else event.text)
            for roll in event.rolls:
                faces = faces_shown(roll.faces)
                say(f"    {roll.purpose} ({code_words(roll.die)}): {faces}", dim=True)


def _ask(question: str) -> str:
    try:
        return input(harmless(question)).strip()
    except (EOFError, KeyboardInterrupt):
        raise _Quit from None


def _faces_in(line: str, labels: dict[str, str]) -> list[str]:
    """The faces that were typed, or none if a word is unclear. A face goes by its number, or by the
    start of a word that only its label has: "white" counts, and "shield" is passed over."""
    words = [(word, face) for face, label in labels.items() for word in label.lower().split()]
    shared = {word for word, face in words if any(w == word and f != face for w, f in words)}
    given: list[str] = []
    for typed in re.findall(r"[^\s,_]+", line):
        if typed not in shared:
            meant = {
                face
                for word, face in words
                if word not in shared
                and (word == typed if word.isdecimal() else word.startswith(typed))
            }
            if len(meant) != 1:
                return []
            given += meant
    return given


def _spoiler(event: object) -> str:
    """The part of an event's text that is shown only when it is asked for."""
    return getattr(event, "spoiler", "")


def _chance(choice: Choice[Any]) -> str:
    return f" ({percent(choice.chance.value)})" if choice.chance else ""


def _value(text: str) -> object:
    """Lists, objects, whole numbers and booleans are read as such, and all else is text."""
    if text.startswith(("[", "{")) or text in ("true", "false"):
        return yaml.safe_load(text)
    return int(text) if text.removeprefix("-").isdecimal() else text
