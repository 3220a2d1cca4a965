"""Quest files as people really save them, past the limits, and damaged at random."""

import os
import random
import re
from base64 import b64encode
from pathlib import Path

import pytest

from lonehand.authoring import MAX_BYTES, FileToCheck
from lonehand.engine import TooLarge
from lonehand.rulesets.heroquest.content import CONTENT
from lonehand.rulesets.heroquest.formats.quests import check, read_quest

FUZZ_FILES = int(os.environ.get("FUZZ_FILES", "100"))

YAML, XML = (
    Path(__file__).with_name(f"crypt.{suffix}").read_text("utf-8") for suffix in ("yaml", "xml")
)


def curly(text):
    return re.sub(r'"([^"]*)"', "\u201c\\1\u201d", text)


SAVED = {
    "utf-8": lambda text: text.encode(),
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "byte-order mark in text": lambda text: f"\ufeff{text}",
    "utf-16": lambda text: text.encode("utf-16"),
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "blank lines first": lambda text: f"\n\n{text}",
    "curly quotes": curly,
    "non-breaking indents": lambda text: text.replace("\n  ", "\n\u00a0\u00a0"),
}


@pytest.mark.parametrize("text", [YAML, XML], ids=["yaml", "xml"])
@pytest.mark.parametrize("save", SAVED.values(), ids=list(SAVED))
def test_a_file_reads_the_same_however_it_was_saved(text, save):
    assert read_quest(CONTENT, save(text)) == read_quest(CONTENT, text)


def test_letter_case_matters_only_in_prose():
    keys = re.sub(r"\w+:|kind: \w+|side: \w+", lambda found: found[0].swapcase(), YAML)
    markup = re.sub(r'</?\w+|\w+=|(id|rotation)="\w+"', lambda found: found[0].upper(), XML)
    assert read_quest(CONTENT, keys) == read_quest(CONTENT, YAML)
    assert read_quest(CONTENT, markup) == read_quest(CONTENT, XML)


def test_non_breaking_spaces_in_xml_are_spaces():
    assert read_quest(CONTENT, XML.replace(" ", "\u00a0")) == read_quest(CONTENT, XML)


@pytest.mark.parametrize(
    ("declared", "saved"),
    [
        ("ISO-8859-1", "cp1252"),
        ("windows-1252", "cp1252"),
        ("macintosh", "mac-roman"),
        ("ISO-8859-1", "utf-8"),
        ("UTF-16", "utf-8"),
    ],
)
def test_xml_in_a_legacy_encoding(declared, saved):
    text = XML.replace("?>", f' encoding="{declared}"?>').replace("why", "\u201cwhy\u201d")
    assert "\u201cwhy\u201d at the café" in read_quest(CONTENT, text.encode(saved)).introduction
    assert read_quest(CONTENT, text.encode(saved)) == read_quest(CONTENT, text)


@pytest.mark.parametrize("declaration", ["", ' encoding="rot13"', ' encoding="klingon"'])
def test_an_encoding_is_never_guessed(declaration):
    content = XML.replace("?>", f"{declaration}?>").encode("cp1252")
    (mistake,) = check(FileToCheck(base64=b64encode(content).decode()), CONTENT).mistakes
    assert mistake.line == 26
    assert "Save the file as UTF-8" in mistake.message


ALIASES = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40))
PAST_A_LIMIT = {
    "yaml size": YAML + "#" * MAX_BYTES,
    "yaml depth": "notes: " + "[" * 5000,
    "yaml aliases": ALIASES,
    "xml size": XML + " " * MAX_BYTES,
    "xml depth": "<quest><note>" + "<b>" * 5000,
    "xml elements": "<quest>" + "<dark/>" * 5000,
}


@pytest.mark.parametrize("text", PAST_A_LIMIT.values(), ids=list(PAST_A_LIMIT))
def test_a_file_past_a_limit_is_refused(text):
    with pytest.raises(TooLarge, match="at most"):
        read_quest(CONTENT, text)


SCRAPS = [
    *"<>&\"':,-#[]{}\n\0\u00a0\u201c\ud800",
    "",
    "0",
    "18",
    "25",
    "-1",
    "1e9",
    "null",
    "NORTH",
]


def damaged(text, rng):
    tokens = re.findall(r"\w+|\W", text)
    numbers = [place for place, token in enumerate(tokens) if token.isdigit()]
    for _ in range(rng.randint(1, 3)):
        if rng.random() < 0.6:
            tokens[rng.choice(numbers)] = str(rng.randint(0, 26))
        else:
            tokens[rng.randrange(len(tokens))] = rng.choice(rng.choice([SCRAPS, tokens]))
    return "".join(tokens)


@pytest.mark.parametrize("text", [YAML, XML], ids=["yaml", "xml"])
def test_a_damaged_file_is_either_playable_or_has_its_mistakes_explained(text):
    rng, outcomes = random.Random("damage"), set()
    for _ in range(FUZZ_FILES):
        report = check(FileToCheck(damaged(text, rng)), CONTENT)
        outcomes.add(report.valid)
        assert report.valid != bool(report.mistakes)
        assert all(mistake.line and mistake.message[-1] in ".?" for mistake in report.mistakes)
        if report.valid:
            assert read_quest(CONTENT, report.document).name == report.name
    assert outcomes == {True, False}
