"""What is true of every position that play can reach."""

from collections import Counter

from lonehand.engine import Status, ensure
from lonehand.rulesets.heroquest.content.board import HEIGHT, ROOMS, WALLS, WIDTH, on_board
from lonehand.rulesets.heroquest.content.tables import TrapKind
from lonehand.rulesets.heroquest.rules.figures import can_stand
from lonehand.rulesets.heroquest.rules.sheets import most_body
from lonehand.rulesets.heroquest.setup import FULL_PARTY
from lonehand.rulesets.heroquest.state import ClockRoll, Defence, LastBreath, Leap, Standing, State
from lonehand.rulesets.heroquest.state.pieces import Effect, ObjectiveKind


def check(state: State) -> None:
    heroes = [hero for hero in state.heroes.values() if not hero.captive]
    ensure(1 <= len(heroes) <= FULL_PARTY, "a party has one to four heroes")
    _check_chart(state)
    _check_figures(state)
    _check_cards(state)
    if state.status is Status.ACTIVE:
        _check_turn(state)


def _check_chart(state: State) -> None:
    chart = state.chart
    for rows in (chart.seen, state.searched):
        ensure([len(row) for row in rows] == [WIDTH] * HEIGHT, "rows cover the board")
    ensure(
        all(room in ROOMS and chart.shows(ROOMS[room][0]) for room in state.rooms),
        "a revealed room is seen",
    )
    ensure(all(door.sides in WALLS for door in chart.doors), "every door joins two areas")
    ensure(len({door.sides for door in chart.doors}) == len(chart.doors), "no doors overlap")
    ensure(
        all(piece.card in state.content.furniture for piece in chart.furniture),
        "furniture is from the box",
    )
    covered = [*chart.stairs, *(square for piece in chart.furniture for square in piece.squares)]
    covered += [trap.square for trap in state.traps if trap.kind is not TrapKind.CHEST]
    ensure(all(map(on_board, [*covered, *chart.exits, *state.starts])), "pieces are on the board")
    ensure(len(set(covered)) == len(covered), "no pieces overlap")
    ensure(
        0 <= state.clock_marks < state.content.rules.clock_marks, "a full Dread Clock is cleared"
    )


def _check_figures(state: State) -> None:
    for figure in state.figures:
        ensure(
            on_board(figure.square) and state.terrain.is_floor(figure.square),
            "figures stand on seen floor",
        )
    squares = [monster.square for monster in state.monsters.values()]
    ensure(len(set(squares)) == len(squares), "monsters share no square")
    for key, monster in state.monsters.items():
        ensure(
            key == monster.key and monster.card in state.content.monsters,
            "monsters are from the box",
        )
        ensure(0 < monster.body <= monster.stats.body, "a monster on the board is alive")
        held = state.heroes.get(monster.hugging or "")
        ensure(
            not monster.hugging or (held and Effect.HUGGED in held.effects), "a hug holds a hero"
        )
    for key, hero in state.heroes.items():
        ensure(
            key == hero.key and state.seat_of(key) in state.content.heroes,
            "heroes are from the box",
        )
        ensure(
            0 <= hero.body <= most_body(state, hero) and hero.gold >= 0,
            "Body and gold are in range",
        )
        fallen = hero.standing is Standing.DEAD or LastBreath(key) in state.pending
        ensure(fallen == (hero.body == 0), "a hero at 0 Body is dead or dying")
    ensure(
        all(can_stand(state, h, h.square) for h in state.party), "heroes share only stairs and pits"
    )


def _check_cards(state: State) -> None:
    content, treasure = state.content, state.content.treasure_cards
    for hero in state.heroes.values():
        ensure(all(item in content.items for item in hero.items), "items are from the box")
        ensure(all(spell in content.spells for spell in hero.spells), "spells are from the box")
    for card, count in Counter(state.deck.pile).items():
        ensure(card in treasure and count <= treasure[card].count, "the deck gains no cards")


def _check_turn(state: State) -> None:
    ensure(state.party, "an active game has heroes")
    emptied = state.objective.kind is ObjectiveKind.EMPTY_DECK and not state.deck.size
    ensure(state.pending or not emptied, "an empty deck ends a HANSINGER game")
    keys = {figure.key for figure in state.figures}
    ensure(
        all(s.figure in keys or isinstance(s, ClockRoll) for s in state.pending),
        "pending steps have figures",
    )
    if state.pending:
        ensure(
            isinstance(state.next_step, Defence | LastBreath | Leap), "play pauses for decisions"
        )
    else:
        ensure(
            state.shopping or (state.turn.hero in keys and not state.turn.over), "someone is to act"
        )
