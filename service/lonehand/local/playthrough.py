"""A game's log, kept in memory, and the position that it has reached."""

from dataclasses import dataclass
from functools import reduce
from typing import Self

from msgspec.structs import replace

from lonehand.engine import (
    Action,
    Illegal,
    Position,
    Role,
    RollsNeeded,
    Setup,
    Step,
    _,
)
from lonehand.games.files.export import write_export
from lonehand.games.files.replay import replay
from lonehand.games.log import deciding, history, recording
from lonehand.games.log.history import Saved
from lonehand.games.log.rebuilding import whole_game
from lonehand.games.requests import NewGame, Rolls
from lonehand.store.records import EntryKind, Header, LastMove, Record


@dataclass(slots=True)
class Playthrough:
    """It makes the records that the service would store, so the two can exchange games."""

    header: Header
    records: list[Record]
    position: Position
    seed: str
    """The seed of the dice to come."""
    reseeded: bool = False
    """Whether a fork has changed the seed, so that replaying the log would not give this game."""

    @classmethod
    def start(cls, ask: NewGame, setup: Setup) -> Self:
        header = recording.new_header(ask, setup)
        position = Saved.blank(header).thaw()
        step = position.start(setup, position.dice(header.seed))
        record = recording.start_record(position.ruleset, header, setup, step)
        return cls(header, [record], position, header.seed)

    @classmethod
    def load(cls, document: bytes) -> Self:
        saved, entries, _snapshots = replay(document)
        records = [history.read_record(saved.header, entry) for entry in entries]
        return cls(saved.header, records, saved.thaw(), saved.header.seed)

    @property
    def version(self) -> int:
        return len(self.records) - 1

    def act(self, action: Action) -> Step:
        """In a game with own or table dice, each die is entered as "roll this one for me"."""
        rolls: Rolls = ()
        while True:
            try:
                step = self._decide(action, rolls)
                break
            except RollsNeeded as pause:
                rolls += (None,) * pause.wanted.count
        self.records.append(recording.with_move(self._next(EntryKind.ACTION), action, rolls, step))
        return step

    def undo(self, to_version: int | None) -> None:
        _start, standing = history.standing(self.records, after=-1)
        last = reduce(history.last_move, standing, LastMove())
        target = recording.undo_target(to_version, self.version, last.undo_to)
        self.position = self._position_at(target)
        self.records.append(replace(self._next(EntryKind.UNDO), restored_version=target))

    def fork(self, version: int | None = None, seed: str | None = None) -> "Playthrough":
        if version is None:
            version, position = self.version, self.position.copy().remember()
        else:
            position = self._position_at(version)
        seed = self.seed if seed is None else seed
        if self.reseeded and seed == self.header.seed:
            seed += "/other"  # Or a policy's `fork(seed=game.seed)` would roll the real dice.
        reseeded = self.reseeded or seed != self.seed
        return Playthrough(self.header, self.records[: version + 1], position, seed, reseeded)

    def export(self) -> bytes:
        if self.reseeded:
            message = _(
                "This copy has other dice than the game that it came from, so no one seed gives"
                " it, and it cannot be exported."
            )
            raise Illegal(message, key="fork-has-other-dice")
        saved, entries, _snapshots = whole_game(self.header, [*map(history.store, self.records)])
        return write_export(saved, entries)

    def _next(self, kind: EntryKind) -> Record:
        return recording.next_record(self.position.ruleset, self.version, kind, Role.OWNER)

    def _decide(self, action: Action, rolls: Rolls) -> Step:
        header = replace(self.header, seed=self.seed)
        before = self.position.dump()
        try:
            return deciding.decide(self.position, header, action, rolls=rolls)
        except BaseException:  # The rules may have stopped halfway.
            self.position = Position.load(self.position.ruleset, before).remember()
            raise

    def _position_at(self, version: int) -> Position:
        recording.require_reached(version, self.version)
        _start, standing = history.standing(self.records[: version + 1], after=-1)
        position = Position.blank(self.position.ruleset).remember()
        for record in standing:
            history.apply(record, position)
        return position
