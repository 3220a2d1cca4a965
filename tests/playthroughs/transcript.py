"""Golden playthroughs: whole games as readable text.

A file starts with its ruleset, seed and setup, and each `>` line is a choice key or a typed action.
`make playthroughs` replays those for as long as they are legal, follows hints from there to the end
of the game, and rewrites the file. A new playthrough needs only its first three lines.
A fourth, such as `language: de`, has it told in that language, with its prompts and choices.
"""

import json
import re
import sys
from hashlib import sha256
from pathlib import Path

import msgspec

from lonehand.engine import ENGLISH, Refusal, Side, narrate, public, speaking
from lonehand.languages import language
from lonehand.rulesets import RULESETS
from tests.support.play import Match

FILES = sorted(Path(__file__).parent.glob("*.txt"))
PICTURE_EVERY = 150


def read(text):
    """The ruleset, seed, setup and moves of a transcript. A move is a key or decoded JSON."""
    lines = text.splitlines()
    ruleset, seed, setup = (line.partition(": ")[2] for line in lines[:3])
    moves = [line[2:] for line in lines if line.startswith("> ")]
    moves = [json.loads(move) if move.startswith("{") else move for move in moves]
    return RULESETS[ruleset], seed, json.loads(setup), moves


def replay(text, *, finish=False):
    tag = re.match(r"(?:.*\n){3}(?:language: (.*))?", text + "\n")[1]
    with speaking(language(tag or "en")):
        return _replay(text, tag, finish)


def _replay(text, tag, finish):
    ruleset, seed, setup, moves = read(text)
    match = Match(ruleset, ruleset.read_setup(setup), seed)
    lines = [*text.splitlines()[: 4 if tag else 3], ""]

    def tell():
        lines.extend(f"    {narrate(ruleset.tell(e))}" for e in public(match.steps[-1].facts))

    def draw():
        lines.extend(
            ["", *(f"  | {row}".rstrip() for row in ruleset.picture(match.view).splitlines()), ""]
        )

    def play(move):
        if tag and isinstance(move, str):
            lines.append(f"? {match.prompt.text} [{match.choices[move].label}]")
        match.act(move if isinstance(move, str) else ruleset.read_action(move))
        lines.append(f"> {move if isinstance(move, str) else json.dumps(move)}")
        tell()
        if len(match.steps) % PICTURE_EVERY == 0:
            draw()

    tell()
    try:
        for move in moves:
            play(move)
    except Refusal:
        if not finish:
            raise
    while finish and match.active and match.prompt.waiting_for is Side.HERO:
        play(match.position.hint().choice)
    draw()
    # In words, and less their keys, the facts are as every version of the rules has stored them.
    with speaking(ENGLISH):
        stored = msgspec.json.encode([(ruleset.worded(s.facts), s.counters) for s in match.steps])
    stored = re.sub(rb',"purposeKey":"[^"]*"', b"", stored)
    lines.append(f"SHA-256 of every stored event and counter: {sha256(stored).hexdigest()}")
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    for file in map(Path, sys.argv[1:]) if sys.argv[1:] else FILES:
        file.write_text(replay(file.read_text("utf-8"), finish=True), "utf-8")
