"""Hints, tools, and the form for a new game."""

import secrets
from typing import Any

from msgspec.structs import replace

from lonehand.contract.forms import setup_form
from lonehand.engine import (
    Code,
    Form,
    Hint,
    Input,
    Question,
    Ruleset,
    Seats,
    SeededInput,
    Shape,
    _,
    cached,
)
from lonehand.games.access import Call, require_casual
from lonehand.games.log import deciding, history
from lonehand.games.log.history import Saved
from lonehand.games.log.workers import Caller
from lonehand.rulesets import RULESETS, find_ruleset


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


async def get_setup_form(call: Call, ruleset: str, question: Question) -> Form:
    found = find_ruleset(ruleset, Code.NOT_FOUND)
    if question.house_rules is None:
        return _usual_form(found)
    await call.charge_costly()
    size = len(question.house_rules)
    async with call.service.advice_worker.turn(Caller(call.address), size) as run:
        return await run(_form_under, found.id, question.house_rules)


@cached(32)
def _usual_form(ruleset: Ruleset[Any, Any]) -> Form:
    return setup_form(ruleset)


def _form_under(ruleset: str, house_rules: str) -> Form:
    return setup_form(RULESETS[ruleset].under(house_rules, "houseRules"))


def _answer(ruleset: str, tool: str, question: Input) -> Shape:
    return RULESETS[ruleset].tools[tool].run(question)


def _hint(saved: Saved, seats: Seats) -> Hint:
    position = saved.thaw()
    deciding.require_no_pause(position, saved.header, saved.summary.pause)
    return position.hint(seats)
