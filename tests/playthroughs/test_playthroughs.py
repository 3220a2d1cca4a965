import os
import subprocess
import sys
from pathlib import Path

import pytest

from lonehand.rulesets import RULESETS
from tests.playthroughs.transcript import FILES, read, replay


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_a_golden_playthrough_is_unchanged(file):
    golden = file.read_text("utf-8")
    assert replay(golden) == golden, "if the change is meant, run `make playthroughs`"


def test_every_ruleset_has_one():
    assert {read(file.read_text("utf-8"))[0].id for file in FILES} == set(RULESETS)


@pytest.mark.parametrize("hash_seed", ["1", "2"])
def test_another_process_with_another_hash_seed_plays_the_same(hash_seed):
    program = (
        "from tests.playthroughs.transcript import FILES, replay\n"
        "print([f.name for f in FILES if replay(t := f.read_text('utf-8')) != t])"
    )
    differing = subprocess.check_output(
        [sys.executable, "-c", program],
        cwd=Path(__file__).parents[2],
        env={**os.environ, "PYTHONHASHSEED": hash_seed},
        text=True,
    )
    assert differing.strip() == "[]"
