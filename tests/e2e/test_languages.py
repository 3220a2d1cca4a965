"""A language that a plug-in brings as files alone, and whole games under the pseudo-language."""

import json
import random
import re
from pathlib import Path

import pytest

from lonehand.rulesets import RULESETS
from tests.support import pseudo
from tests.support.api import rest
from tests.support.plug_ins import ROOT
from tests.support.service import Server, lonehand

MOST_MOVES = 400
WORDS = {
    *("text", "label", "groupLabel", "faceLabels", "purpose", "name", "title", "note", "source"),
    *("summary", "description", "effect", "reason", "message", "goalText", "credit", "subtitle"),
}
"""The fields that must hold words. Any other is held to it if it looks like words."""
NOT_SHOWN = "type", "group", "action", "nextParty"
"""Keys, and input to send back."""
PROSE = re.compile(r"[A-Za-z]{2,} +[A-Za-z]{2,}|^[A-Z][a-z]{2,}$")
KEYS = re.compile(r"'[^' ]*'|`.*?`|: [\w-]+(, [\w-]+)*\.$|\b[A-Z_]{2,}\b|\b[a-z]+([A-Z][a-z]+)+")
"""As a sentence shows them: quoted, in a closing list, or spelt as no word is."""


@pytest.fixture(scope="module")
def ringed(pseudo_server):
    token = rest(pseudo_server).post("/v1/players").json()["token"]
    with rest(pseudo_server, token, **{"Accept-Language": pseudo.TAG}) as http:
        yield http


def english_in(value, field="", also=()):
    if isinstance(value, dict):
        kept = (name for name in value if name not in (*NOT_SHOWN, *also))
        return {text for name in kept for text in english_in(value[name], name, also)}
    if isinstance(value, list):
        return {text for item in value for text in english_in(item, field, also)}
    if not isinstance(value, str):
        return set()
    words = re.search(r"[A-Za-z][a-z]{2}", KEYS.sub("", value)) if field in WORDS else None
    return {f"{field}: {value}"} if words or PROSE.search(KEYS.sub("", value)) else set()


SETUPS = [
    pytest.param(ruleset, name, id=f"{ruleset.id}-{name}")
    for ruleset in RULESETS.values()
    for name in (None, *ruleset.presets)
]


@pytest.mark.parametrize(("ruleset", "preset"), SETUPS)
def test_a_whole_game_and_its_refusals_show_no_english(ringed, ruleset, preset):
    listed = {each["id"]: each for each in ringed.get("/v1/rulesets").json()["rulesets"]}
    setup = {each["name"]: each["setup"] for each in listed[ruleset.id]["presets"]}.get(preset, {})
    rng, seen, asked = random.Random(preset), [], {"ruleset": ruleset.id, "setup": setup}
    game = ringed.post("/v1/games", json=asked | {"seed": "1"}).json()
    path, replies = f"/v1/games/{game['id']}", []
    while game["status"] == "ACTIVE":
        seen += (keys := [choice["key"] for choice in game["choices"] if not choice["concedes"]])
        move = rng.choice(seen) if game["version"] % 4 == 3 or not keys else rng.choice(keys)
        if game["prompt"]["waitingFor"] == "HERO" and rng.random() < 0.7:
            replies.append(hint := ringed.get(f"{path}/hint").json())
            move = hint["choice"]
        if game["version"] % 25 == 0:
            replies += [ringed.get(f"{path}/{part}").json() for part in ("forms", "picture")]
        move = "resign" if len(replies) > 2 * MOST_MOVES else move
        reply = ringed.post(f"{path}/actions", json={"choice": move}).json()
        replies.append({"message": reply["message"]} if "code" in reply else reply)
        game = reply.get("game", game)
    replies += [{"text": line} for line in ringed.get(f"{path}/journal").text.splitlines()]
    assert as_translated(english_in(replies), ruleset, setup) == set()


def as_translated(texts, ruleset, setup):
    """Less the words of the quest or adventure that is played, which stay as they were written."""
    folder = ROOT / "service/lonehand/rulesets" / ruleset.id.replace("-", "_")
    files = [f for kind in ruleset.file_formats for f in folder.rglob(f"{setup.get(kind)}.yaml")]
    if files:
        files += folder.glob("content/data/quests.yaml")
    written = set(re.findall(r"[a-z]+", " ".join(map(Path.read_text, files)).lower()))
    return {
        text
        for text in texts
        if set(re.findall(r"[a-z]{3,}", KEYS.sub("", text.partition(": ")[2]).lower())) - written
    }


@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_catalogue_shows_no_english(ringed, ruleset):
    catalogue = ringed.get(f"/v1/rulesets/{ruleset}/catalogue").json()
    assert english_in(catalogue, also=("quests", "adventures", "aliases", "enumName")) == set()


def test_a_plug_in_gains_a_language_by_a_file(plug_in, redis_url):
    locale, env = plug_in
    translate = ("translate", "pt-BR", "--ruleset", "pearl-diver")
    assert lonehand(*translate, env=env).returncode == 0
    text = (file := locale / "pt_BR.po").read_text()
    for english, ours in {"Swim deeper": "Mergulhar", "Conch": "Concha"}.items():
        assert f'msgid "{english}"' in text
        text = text.replace(f'msgid "{english}"\nmsgstr ""', f'msgid "{english}"\nmsgstr "{ours}"')
    file.write_text(text)
    lonehand(*translate, env=env)
    checked = lonehand(*translate, "--check", env=env)
    assert (checked.returncode, "not translated" in checked.stdout) == (1, True)
    with Server(env, redis_url=redis_url, rate_limits=False) as server:
        token = rest(server).post("/v1/players").json()["token"]
        with rest(server, token, **{"Accept-Language": "pt-br"}) as http:
            reply = http.post("/v1/games", json={"ruleset": "pearl-diver"})
            catalogue = http.get("/v1/rulesets/pearl-diver/catalogue").json()
    labels = [choice["label"] for choice in reply.json()["choices"]]
    assert (reply.headers["content-language"], labels[0], labels[-1]) == (
        "pt-BR",
        "Mergulhar",
        "Resign",
    )
    assert "Concha" in json.dumps(catalogue)
