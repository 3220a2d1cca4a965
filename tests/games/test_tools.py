"""Questions that need no game."""

from dataclasses import replace

import pytest

from lonehand.engine import SeededInput
from lonehand.games import advising
from lonehand.rulesets import RULESETS
from tests.support.pig import PIG
from tests.support.use_cases import Player

pytestmark = pytest.mark.anyio


async def test_a_tool_rolls_from_the_seed_that_it_is_given_or_else_a_fresh_one(start, monkeypatch):
    def echo(question: SeededInput) -> SeededInput:
        return question

    player = await Player.new(start())
    monkeypatch.setitem(RULESETS, "pig", replace(PIG, tool_functions=[echo]))
    given, first, second = [
        (await advising.use_tool(player.call, "pig", "echo", SeededInput(seed=seed))).seed
        for seed in ("mine", "", "")
    ]
    assert given == "mine"
    assert len({"", first, second}) == 3
