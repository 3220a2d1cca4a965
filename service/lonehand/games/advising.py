"""Hints and tools."""

import secrets

from msgspec.structs import replace

from lonehand.engine import Hint, Input, SeededInput, Shape
from lonehand.games.access import Call, require_casual
from lonehand.games.log.history import Saved
from lonehand.rulesets import RULESETS


async def get_hint(call: Call, game: str) -> Hint:
    saved = await call.service.loader.load(await call.in_game(game), game)
    require_casual(saved, "gives no hints")
    await call.charge_costly()
    return await call.service.adviser.run(_hint, saved)


async def use_tool(call: Call, ruleset: str, tool: str, question: Input) -> Shape:
    if isinstance(question, SeededInput) and not question.seed:
        question = replace(question, seed=secrets.token_hex(16))
    await call.charge_costly()
    return await call.service.adviser.run(_answer, ruleset, tool, question)


def _answer(ruleset: str, tool: str, question: Input) -> Shape:
    return RULESETS[ruleset].tools[tool].run(question)


def _hint(saved: Saved) -> Hint:
    return saved.thaw().hint()
