"""Hints and tools."""

import secrets

from msgspec.structs import replace

from lonehand.engine import Hint, Input, SeededInput, Shape, Tool
from lonehand.games.access import Call, require_casual
from lonehand.games.log.history import Saved


async def get_hint(call: Call, game: str) -> Hint:
    saved = await call.service.loader.load(await call.in_game(game), game)
    require_casual(saved, "gives no hints")
    await call.charge_costly()
    return await call.service.adviser.run(_hint, saved)


async def use_tool(call: Call, tool: Tool, question: Input) -> Shape:
    if isinstance(question, SeededInput) and not question.seed:
        question = replace(question, seed=secrets.token_hex(16))
    await call.charge_costly()
    return await call.service.adviser.run(tool.run, question)


def _hint(saved: Saved) -> Hint:
    return saved.thaw().hint()
