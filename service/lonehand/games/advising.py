"""Hints and tools."""

import secrets

from msgspec.structs import replace

from lonehand.engine import Hint, Input, Seats, SeededInput, Shape, _
from lonehand.games.access import Call, require_casual
from lonehand.games.log import deciding, history
from lonehand.games.log.history import Saved
from lonehand.games.log.workers import Caller
from lonehand.rulesets import RULESETS


async def get_hint(call: Call, game_id: str) -> Hint:
    game = await call.open(game_id)
    require_casual(game.head, _("A strict game gives no hints."))
    await call.charge_costly()
    async with call.service.advice_worker.turn(game.caller, len(game.head.base)) as run:
        with history.blaming_the_file(game.head.header):
            return await run(_hint, game.head, game.seats)


async def use_tool(call: Call, ruleset: str, tool: str, question: Input) -> Shape:
    if isinstance(question, SeededInput) and not question.seed:
        question = replace(question, seed=secrets.token_hex(16))
    await call.charge_costly()
    size = len(history.encode(question))
    async with call.service.advice_worker.turn(Caller(call.address), size) as run:
        return await run(_answer, ruleset, tool, question)


def _answer(ruleset: str, tool: str, question: Input) -> Shape:
    return RULESETS[ruleset].tools[tool].run(question)


def _hint(saved: Saved, seats: Seats) -> Hint:
    position = saved.thaw()
    deciding.require_no_pause(position, saved.header, saved.summary.pause)
    return position.hint(seats)
