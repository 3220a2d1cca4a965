import json
import random
from base64 import b64encode
from enum import StrEnum
from typing import Annotated

import msgspec
import pytest
from msgspec import Meta

from lonehand.authoring import (
    MAX_BYTES,
    FileToCheck,
    find_name,
    outline,
    read_document,
    write_document,
)
from lonehand.engine import Input, Invalid, Name, TooLarge

OPEN, CLOSE, NBSP = "\u201c", "\u201d", "\u00a0"


class Lock(StrEnum):
    NONE = "NONE"
    IRON_BAR = "IRON_BAR"


class Cell(Input, frozen=True):
    name: Name
    gold: Annotated[int, Meta(ge=0, le=5000)] = 0
    lock: Lock = Lock.NONE
    lit: bool = False
    read_aloud: str | None = None
    at: tuple[int, int] | None = None


class Jail(Input, frozen=True):
    title: str
    cells: Annotated[tuple[Cell | str, ...], Meta(max_length=100)] = ()
    notes: dict[str, str] | None = None


CLEAN = """\
title: "Jail: east"
cells:
  - name: 'Pit'  # the deep one
    gold: 1200
    lock: IRON_BAR
    readAloud: |
      Damp.
      Dark.
  - {name: "Loft, top", lit: true, at: [1, 2]}
"""
JAIL = Jail(
    "Jail: east",
    (
        Cell("Pit", 1200, Lock.IRON_BAR, read_aloud="Damp.\nDark."),
        Cell("Loft, top", lit=True, at=(1, 2)),
    ),
)
JSON = json.dumps(msgspec.to_builtins(JAIL), indent="\t")


def curled(text):
    pieces = text.replace("'Pit'", "\u2018Pit\u2019").split('"')
    return "".join(piece + (OPEN, CLOSE)[n % 2] for n, piece in enumerate(pieces))[:-1]


def read(content):
    return read_document(content, Jail).accepted()


def mistakes(content):
    return [(m.line, m.place, m.message) for m in read_document(content, Jail).mistakes]


SAVED = {
    "clean": CLEAN,
    "json": JSON,
    "compact json": msgspec.json.encode(JAIL),
    "json with a schema": '{"$schema": "jail.json",' + JSON[1:],
    "mark": "\ufeff" + CLEAN,
    "marked bytes": CLEAN.encode("utf-8-sig"),
    "utf-16": CLEAN.encode("utf-16"),
    "unmarked utf-16": CLEAN.encode("utf-16-be"),
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "case": CLEAN.replace("readAloud", "Read Aloud").replace("IRON_BAR", "iron-bar"),
    "curly": curled(CLEAN),
    "curly json": curled(JSON),
    "nbsp": CLEAN.replace("  ", NBSP * 2).replace("- ", f"-{NBSP}").replace("d: ", f"d:{NBSP}"),
    "trailing nbsp": CLEAN.replace("\n", f"{NBSP}\n").replace(f".{NBSP}", "."),
    "thousands": CLEAN.replace("1200", "1,200"),
    "markers": f"---\n{curled(CLEAN)}---\n",
}


@pytest.mark.parametrize("how", SAVED)
def test_a_file_reads_the_same_however_it_was_saved(how):
    assert read(SAVED[how]) == JAIL


@pytest.mark.parametrize(
    ("written", "text"),
    [
        ("<Halt,> he says. <Go.>", "<Halt,> he says. <Go.>"),
        ("He says\n  <Go away>", "He says <Go away>"),
        ("|\n  <Go>\n  sign: <Keep_out>", "<Go>\nsign: <Keep_out>"),
        ('"a: <b>, c_d"', "a: <b>, c_d"),
        ('<A <b> and "c">', 'A <b> and "c"'),
        ("<Two\n  lines>", "Two lines"),
        ("10_feet", "10_feet"),
        ("no", "no"),
        ("1:30", "1:30"),
        ("010", "010"),
        ("2024-01-02", "2024-01-02"),
    ],
)
def test_prose_keeps_its_own_characters(written, text):
    fancy = str.maketrans("<>_", OPEN + CLOSE + NBSP)
    assert read(f"title: {written}\ncells: [a]".translate(fancy)).title == text.translate(fancy)


@pytest.mark.parametrize(
    ("written", "title"),
    [
        ("{title: Why? <No>, cells: [<a>]}", "Why? <No>"),
        ("title:\t<Why?>\ncells: [a]", "Why?"),
        ("cells: [a]\n? <title>\n: <Why?>", "Why?"),
    ],
)
def test_a_question_mark_or_a_tab_does_not_hide_where_values_lie(written, title):
    fancy = str.maketrans("<>", OPEN + CLOSE)
    assert read(written.translate(fancy)).title == title.translate(fancy)


def test_json_may_escape_an_emoji():
    assert read(json.dumps({"title": "\U0001f409 \\ud83d"})).title == "\U0001f409 \\ud83d"


def test_a_number_is_decimal_and_no_is_false_only_where_a_boolean_is_wanted():
    assert read("title: t\ncells: [{name: no, lit: no, gold: 010}]").cells == (Cell("no", 10),)


def test_text_cut_short_by_a_hash_is_noticed():
    (notice,) = read_document("title: Cell #3\ncells: [a] # fine", Jail).notices
    assert (notice.line, notice.place) == (1, "title")
    assert "'#3' is read as a comment" in notice.message


def test_aliases_and_merges_work():
    jail = read("title: t\ncells:\n- &a {name: A, gold: 5}\n- *a\n- {<<: *a, Name: B}")
    assert jail.cells == (Cell("A", 5), Cell("A", 5), Cell("B", 5))


def test_every_mistake_is_reported_with_its_place():
    text = "title: t\ncells:\n- nmae: A\n  gold: 1:30\n- name: B\n  lock: iron bra\n  Name: C\n- {}"
    assert mistakes(text) == [
        (3, "cells[0].nmae", "There is no key 'nmae' here. Did you mean 'name'?"),
        (4, "cells[0].gold", "Expected a whole number, not '1:30'."),
        (6, "cells[1].lock", "'iron bra' is not one of the choices. Did you mean 'IRON_BAR'?"),
        (7, "cells[1].Name", "'Name' is given twice: it is also on line 5."),
        (8, "cells[2]", "'name' is missing."),
    ]


@pytest.mark.parametrize(
    ("content", "line", "cause"),
    [
        ("", 1, "empty"),
        ("just words", 1, "Expected keys with values"),
        ("title:", 1, "no value"),
        ("title: t\ncells: a", 2, "square brackets"),
        ("title: t\ncells: [{name: A, gold: 5001}]", 2, "the most is 5000"),
        ("title: t\ncells: [{name: A, at: [1]}]", 2, "Expected 2 entries"),
        ("title: t\ncells: [{name: Big, damp room}]", 2, "before a comma"),
        ("cells: []\ntitle: Orc AC: 6", 2, "colon in text"),
        ("title: t\ncells:\n\t- a", 3, "not tabs"),
        ('cells: []\ntitle: "open\n\n', 2, "never closed"),
        ("```yaml\ntitle: t\n```", 1, "backticks"),
        ('{\n// mine\n"title": "t"}', 2, "begins with #"),
        ("title: t\n---\ntitle: u", 3, "one document"),
        ("title: !!python/name:os.system", 1, "cannot begin with a !"),
        ("title: t\ncells: &a [*a]", 2, "No finished value"),
        ('title: "\\e[31m"', 1, "control character"),
        ("title: t\n\x00", 2, "U+0000"),
        ("cells: []\ntitle: caf\u00e9".encode("cp1252"), 2, "Save the file as UTF-8"),
    ],
)
def test_a_mistake_names_its_line_and_cause(content, line, cause):
    ((found, _, message),) = mistakes(content)
    assert found == line
    assert cause in message


def test_a_later_check_finds_the_line_of_any_place():
    document = read_document(CLEAN.replace("gold", "GOLD"), Jail)
    places = ["cells[0].gold", "cells[0].lit", "cells[1].at[1]", "notes.x"]
    assert [document.line(place) for place in places] == [4, 3, 9, 1]
    document.mistake("cells[0].gold", "Too rich.")
    assert document.report("jail").document is None
    with pytest.raises(Invalid, match=r"line 4, cells\[0\].gold: Too rich."):
        document.accepted()


LAUGHS = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n},' * 9}]\n" for n in range(12))
TOO_LARGE = {
    "size": "#" * (MAX_BYTES + 1),
    "brackets": "[" * 100_000,
    "curly brackets": OPEN + "a" + CLOSE + ": " + "[" * 100_000,
    "dashes": "- " * 100_000,
    "values": "[" + "1," * 40_000 + "]",
    "aliases": LAUGHS,
    "aliased text": f"a: &a {'x' * 100_000}\nb: [*a, *a]",
    "aliased depth": "a0: &a0 []\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(30)),
}


@pytest.mark.parametrize("limit", TOO_LARGE)
def test_a_file_past_a_limit_is_refused(limit):
    with pytest.raises(TooLarge, match="at most"):
        read_document(TOO_LARGE[limit], Jail)


def test_mistakes_stop_at_fifty():
    assert len(mistakes("title: t\n" + "".join(f"k{n}: 1\n" for n in range(500)))) == 50


PIECES = [*" \n\t:-,[]{}#&*!|>'\"\\?%a1\u2018\u2019\u2028", OPEN, CLOSE, NBSP, ": ", "- ", "null"]


def test_what_is_written_reads_back_the_same():
    rng = random.Random(1)
    for _ in range(500):
        a, b, c = ("".join(rng.choices(PIECES, k=rng.choice([1, 4, 90]))).rstrip() for _ in "abc")
        jail = Jail(a, (b, Cell("x", read_aloud=c)), {"k": a})
        assert read(write_document(jail)) == jail


def test_a_damaged_file_gives_a_value_or_mistakes_with_lines():
    rng = random.Random(2)
    for _ in range(2000):
        text = rng.choice([CLEAN, JSON, SAVED["curly"], SAVED["curly json"]])
        for _ in range(rng.randint(1, 4)):
            at = rng.randrange(len(text))
            text = text[:at] + rng.choice(PIECES) + text[at + rng.randint(0, 3) :]
        document = read_document(text, Jail)
        assert (document.value is None) == bool(document.mistakes)
        assert all(mistake.line and mistake.message for mistake in document.mistakes)


def test_a_file_to_check_is_text_or_bytes():
    assert FileToCheck(text="a").content() == "a"
    assert FileToCheck(base64="/w\n==").content() == b"\xff"
    for wrong in (FileToCheck(), FileToCheck("a", "YQ=="), FileToCheck(base64="\u00e9?")):
        with pytest.raises(Invalid):
            wrong.content()
    with pytest.raises(TooLarge):
        FileToCheck(base64=b64encode(bytes(MAX_BYTES + 1)).decode()).content()


def test_names_ignore_case_and_spacing_and_an_outline_goes_two_deep():
    assert find_name(f"Giant{NBSP}Rat", ["rat", "giant-rat"]) == "giant-rat"
    assert outline("a: [x]\nB: {c: {d: 1}}") == {"a": None, "B": {"c": None}}
