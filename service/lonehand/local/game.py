"""A game in this process. It takes and gives the SDK's types, so a policy runs on either."""

from collections.abc import Iterator, Mapping
from functools import cached_property, partial
from typing import Any, Generic, Literal, Self, TypeVar, cast, overload

from lonehand.engine import parse
from lonehand.engine.display import harmless
from lonehand.games.log import history
from lonehand.games.requests import AtVersion, LogRange, NewGame, NewUndo
from lonehand.games.showing import show_entry, show_events
from lonehand.local.playthrough import Playthrough
from lonehand.local.translating import as_json, encode, read_move, read_seed, sdk_errors, shown
from lonehand.rulesets import find_ruleset
from lonehand_sdk import Events
from lonehand_sdk.extending import Types
from lonehand_sdk.models import core, heroquest, hinterlands, solo_heroes

V = TypeVar("V")
A = TypeVar("A")
E = TypeVar("E")

Json = Mapping[str, Any]


class Game(Generic[V, A, E]):
    """A game as its owner sees it. Get one from `new_game` or `load`."""

    def __init__(self, playthrough: Playthrough, seed: str | None = None) -> None:
        self._playthrough = playthrough
        self._errors = partial(sdk_errors, playthrough.header)
        self.ruleset = playthrough.header.ruleset
        self.seed = playthrough.seed if seed is None else seed

    def __repr__(self) -> str:
        return f"<local {self.ruleset} game at version {self.version}, {self.status}>"

    @property
    def version(self) -> int:
        """0 at the start, and 1 more for each action or undo."""
        return self._playthrough.version

    @property
    def active(self) -> bool:
        return self._playthrough.position.active

    @property
    def status(self) -> core.Status:
        return core.Status(self._playthrough.position.state.status)

    @property
    def outcome(self) -> core.Outcome | None:
        outcome = self._playthrough.position.state.outcome
        return shown(self.ruleset, outcome=outcome and outcome.labelled()).outcome

    @property
    def rank(self) -> int | None:
        """Once it is over, a number to sort games of one ruleset by, the best result highest."""
        state = self._playthrough.position.state
        return state.outcome.rank(state.status) if state.outcome else None

    @cached_property
    def prompt(self) -> core.Prompt | None:
        with self._errors():
            return shown(self.ruleset, prompt=self._playthrough.position.prompt()).prompt

    @cached_property
    def choices(self) -> list[core.Choice[A]]:
        with self._errors():
            return shown(self.ruleset, choices=self._playthrough.position.choices()).choices

    @cached_property
    def view(self) -> V:
        with self._errors():
            return cast(V, shown(self.ruleset, view=self._playthrough.position.view()).view)

    def act(self, move: core.Choice[A] | str | A | Json) -> Events[E]:
        """Take a choice, its key or a typed action. If it is refused, nothing changes."""
        with self._errors():
            step = self._playthrough.act(read_move(self._playthrough.position, move))
            self._forget()
            events = show_events(self._playthrough.position.ruleset, step.facts)
        return Events(shown(self.ruleset, events=events).events)

    def undo(self, to_version: int | None = None) -> None:
        """Take back the last action that still stands, or go back to a version."""
        with self._errors():
            self._playthrough.undo(parse({"toVersion": to_version}, NewUndo).to_version)
        self._forget()

    def fork(self, version: int | None = None, *, seed: str | None = None) -> Self:
        """A copy of this game up to a version, or up to its latest.

        With a `seed`, the copy has other dice and draws from here on, and cannot be exported. All
        that has been settled stays, seen or not: a written quest, or a trap already placed.
        """
        with self._errors():
            version = parse({"version": version}, AtVersion).version
            copy = self._playthrough.fork(version, read_seed(seed))
        return type(self)(copy, self.seed if seed is None else seed)

    def hint(self) -> core.Hint:
        with self._errors():
            hint = self._playthrough.position.hint()
        return core.Hint(choice=hint.choice, reason=hint.reason)

    def picture(self) -> str:
        """The position, drawn in plain text."""
        position = self._playthrough.position
        with self._errors():
            return harmless(position.ruleset.picture(position.view()))

    def catalogue(self) -> Any:
        """The ruleset's `Catalogue` as this game has it, under any house rules."""
        types, catalogue = (
            Types.of(self.ruleset),
            self._playthrough.position.ruleset.worded_catalogue(),
        )
        return types.decode(encode(catalogue), types.catalogue)

    def log(self, after: int = -1) -> Iterator[core.Entry[A, E]]:
        """Every entry after a version, oldest first."""
        header, records = self._playthrough.header, self._playthrough.records
        with self._errors():
            first = parse({"after": after}, LogRange).after + 1
            entries = [show_entry(header, record) for record in records[first:]]
        return iter(shown(self.ruleset, entries=entries).entries)

    def export(self) -> str:
        """The whole game as one JSON document, for `load` or the SDK's `import_game`."""
        with self._errors():
            return self._playthrough.export().decode()

    def _forget(self) -> None:
        for name in ("prompt", "choices", "view"):
            vars(self).pop(name, None)


HeroQuest = Game[heroquest.View, heroquest.Action, heroquest.Event]
Hinterlands = Game[hinterlands.View, hinterlands.Action, hinterlands.Event]
SoloHeroes = Game[solo_heroes.View, solo_heroes.Action, solo_heroes.Event]


@overload
def new_game(
    ruleset: Literal["heroquest"],
    *,
    seed: str | None = None,
    setup: heroquest.Setup | Json | None = None,
) -> HeroQuest: ...
@overload
def new_game(
    ruleset: Literal["hinterlands"],
    *,
    seed: str | None = None,
    setup: hinterlands.Setup | Json | None = None,
) -> Hinterlands: ...
@overload
def new_game(
    ruleset: Literal["solo-heroes"],
    *,
    seed: str | None = None,
    setup: solo_heroes.Setup | Json | None = None,
) -> SoloHeroes: ...
@overload
def new_game(
    ruleset: str, *, seed: str | None = None, setup: object = None
) -> Game[Any, Any, Any]: ...
def new_game(ruleset: str, *, seed: str | None = None, setup: object = None) -> Game[Any, Any, Any]:
    """Start a game. With no setup it is the ruleset's default one. With no seed, any will do."""
    with sdk_errors():
        ask = parse(as_json({"ruleset": ruleset, "seed": seed}), NewGame)
        return Game(Playthrough.start(ask, find_ruleset(ask.ruleset).read_setup(as_json(setup))))


def load(export: str | bytes | Json) -> Game[Any, Any, Any]:
    """Go on with an exported game, which is verified as the service verifies an import."""
    with sdk_errors():
        if isinstance(export, str):
            export = export.encode(errors="surrogatepass")
        document = export if isinstance(export, bytes) else history.encode(as_json(export))
        return Game(Playthrough.load(document))
