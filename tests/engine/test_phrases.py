"""Words are stored as keys, and made on reading in the reader's language."""

from gettext import NullTranslations

import msgspec
import pytest

from lonehand.engine import (
    OldStep,
    Phrase,
    Phrasebook,
    Roll,
    Shape,
    Words,
    _,
    cached,
    listed,
    ngettext,
    pgettext,
    reworded,
    speaking,
)

PHRASES = Phrasebook()
TRAP = PHRASES.fixed("trap", "a trap")
SAVE = PHRASES.template("save", "{hero}'s save against {danger} (again)", "danger", "hero")


@PHRASES.computed("card")
def card(content, key):
    return content[key]


class Shouting(NullTranslations):
    def gettext(self, message):
        return message.replace("a trap", "A TRAP").replace(" and ", " AND ")

    def ngettext(self, singular, plural, count):
        return singular if count < 2 else plural

    def pgettext(self, context, message):
        return f"{message} ({context})"


class Wound(Shape, frozen=True):
    source: Words | None = None
    key: str = "kept"


class Report(Shape, frozen=True):
    wounds: tuple[Wound, ...]
    notes: dict[str, list[Words]]
    roll: Roll


def test_a_phrase_is_stored_as_its_key_and_values():
    assert msgspec.json.encode(SAVE(TRAP, "Ann")) == b'["save",[["trap",[]],"Ann"]]'


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (SAVE(TRAP, "{Ann}"), "{Ann}'s save against a trap (again)"),
        (SAVE(card("orc"), "Ann"), "Ann's save against an orc (again)"),
        ("trap", "trap"),
        (Phrase("long-gone", (1,)), "long gone"),
    ],
)
def test_a_phrase_is_said_from_the_games_content(words, said):
    assert PHRASES.say({"orc": "an orc"}, words) == said


def test_sentences_are_in_the_language_of_their_block():
    once = cached(4)(lambda: _("a trap"))

    def sentences():
        coins = ngettext("{count} {metal} coin", "{count} {metal} coins", 0, metal="tin")
        save = pgettext("dice", "{hero} saves", hero="Ann")
        return [PHRASES.say(None, TRAP), once(), listed("abc"), coins, save]

    english = ["a trap", "a trap", "a, b and c", "0 tin coins", "Ann saves"]
    assert sentences() == english
    with speaking(Shouting()):
        assert sentences() == ["A TRAP", "A TRAP", "a, b AND c", "0 tin coin", "Ann saves (dice)"]
    assert sentences() == english


def test_two_phrases_cannot_share_a_key():
    with pytest.raises(ValueError, match="'trap'"):
        PHRASES.fixed("trap", "a snare")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("a trap", TRAP),
        ("Ann's save against a trap (again)", SAVE(TRAP, "Ann")),
        ("A\nnn's save against x (again) y (again)", SAVE("x (again) y", "A\nnn")),
        ("Ann's save against a trap (again)!", "Ann's save against a trap (again)!"),
        ("Ann's save against a trap again", "Ann's save against a trap again"),
    ],
)
def test_old_english_is_recognised_or_kept_as_text(text, words):
    assert PHRASES.recognise(text) == words


def test_only_what_is_declared_as_words_is_reworded_at_any_depth():
    report = Report((Wound(TRAP), Wound()), {"a": [TRAP, "Mine"]}, Roll(TRAP, "d6", (1,)))
    assert reworded(report, lambda words: PHRASES.say(None, words)) == Report(
        (Wound("a trap"), Wound()),
        {"a": ["a trap", "Mine"]},
        Roll("a trap", "d6", (1,), purpose_key="trap"),
    )
    assert reworded(Wound("x"), str.upper) == Wound("X", "kept")


def test_a_purpose_in_plain_text_is_given_a_key_too():
    assert reworded(Roll("The first throw!", "d6", ()), str).purpose_key == "the-first-throw"


def test_an_upcast_rephrases_the_fields_that_it_names():
    def facts(trap):
        return [
            {"type": "Hurt", "source": trap, "rolls": [{"purpose": trap, "die": "a trap"}]},
            {
                "type": "Noted",
                "source": "a trap",
                "purpose": [trap, 3],
                "own": {"purpose": "a trap"},
            },
        ]

    old = OldStep(1, None, None, facts("a trap"))
    fields = {"Hurt": ["purpose", "source"], "Noted": ["purpose"]}
    old.rephrase(lambda fact: dict.fromkeys(fields[fact["type"]], PHRASES.recognise), leave=["own"])
    assert msgspec.json.encode(old.facts) == msgspec.json.encode(facts(["trap", []]))


def test_a_template_may_use_a_blank_twice():
    phrases = Phrasebook()
    duel = phrases.template("duel", "{foe} fights {hero}, and {foe} falls", "foe", "hero")
    assert phrases.say(None, duel("Orc", "Ann")) == "Orc fights Ann, and Orc falls"
    assert phrases.recognise("Orc fights Ann, and Orc falls") == duel("Orc", "Ann")
    assert phrases.recognise(other := "Orc fights Ann, and Bob falls") == other


def test_nesting_a_phrase_that_repeats_a_blank_cannot_make_it_grow_without_end():
    phrases = Phrasebook()
    echo = phrases.template("echo", "{cry}, {cry}", "cry")
    cry = echo(echo("Ho"))
    assert phrases.say(None, cry) == "Ho, Ho, Ho, Ho"
    for _level in range(10):
        cry = echo(cry)
    with pytest.raises(ValueError, match="'echo' says too much"):
        phrases.say(None, cry)


def test_a_templates_last_blank_takes_all_the_rest():
    phrases = Phrasebook()
    bite = phrases.template("bite", "the bite of {monster}", "monster")
    assert phrases.recognise("the bite of a wolf") == bite("a wolf")
