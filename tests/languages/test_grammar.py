"""Forms, as a translator writes them in a file."""

import pickle

import pytest
from babel.messages import Catalog
from babel.messages.pofile import write_po

from lonehand.engine import _, card_text, listed, ngettext, speaking
from lonehand.languages import best_for, extracting, files_for, reading

SPANISH = {
    ("grammar", "{name}"): "{name}|al=a {name}",
    ("orc", "Orc"): "Orco|gender=m",
    ("mummy", "Mummy"): "Momia|gender=f",
    "the {foe}": "{foe:el/f=la} {foe}|al={foe:al/f=a la} {foe}|gender={foe:gender}",
    "{first}, {then}": "{first}, {then}|al={first:al}, {then:al}",
    "{first} and {last}": "{first} y {last}|al={first:al} y {last:al}",
    "You hit {foe}.": "Golpeas {foe:al}.",
    "Hit {foe}!": "¡{foe:Al}!",
    "{foe} is dead.": "{foe} está muert{foe:o/f=a}.",
    "{name!r} gives {bonus:+}.": "{name!r} da {bonus:+} | o no.",
    ("{count} die", "{count} dice"): ("un dado", "{count} de dados", "{count} dados"),
}


def written(folder, messages, name="es.po", locale="es"):
    catalog = Catalog(locale, fuzzy=False)
    for english, text in messages.items():
        if isinstance(english, tuple) and isinstance(text, str):
            catalog.add(english[1], text, context=english[0])
        else:
            catalog.add(english, text)
    with (folder / name).open("wb") as file:
        write_po(file, catalog)
    return folder / name


@pytest.fixture
def spanish(tmp_path):
    with speaking(reading.translations("es", [written(tmp_path, SPANISH)])):
        yield


def the(key):
    return _("the {foe}", foe=card_text(key, key.title()))


@pytest.mark.usefixtures("spanish")
class TestInSpanish:
    def test_a_name_contracts_by_its_gender_and_a_user_s_stays_whole(self):
        said = [_("You hit {foe}.", foe=foe) for foe in (the("orc"), the("mummy"), "el Cid")]
        assert said == ["Golpeas al Orco.", "Golpeas a la Momia.", "Golpeas a el Cid."]

    def test_a_list_passes_a_form_on_to_each_of_its_names(self):
        foes = listed([the("orc"), "Conan", the("mummy")])
        assert foes == "el Orco, Conan y la Momia"
        assert _("Hit {foe}!", foe=foes) == "¡Al Orco, a Conan y a la Momia!"

    def test_a_word_agrees_with_a_name(self):
        said = [_("{foe} is dead.", foe=foe) for foe in (the("mummy"), "Grak")]
        assert said == ["la Momia está muerta.", "Grak está muerto."]

    def test_python_s_own_formats_and_a_plain_bar_are_left_alone(self):
        assert _("{name!r} gives {bonus:+}.", name="x", bonus=2) == "'x' da +2 | o no."

    def test_plurals(self):
        said = [ngettext("{count} die", "{count} dice", count) for count in (0, 1, 2)]
        assert said == ["0 dados", "un dado", "2 dados"]

    @pytest.mark.parametrize("typed", ["{foe:al}", "{0} {", "x|al=y", "", "Orc"])
    def test_what_a_user_typed_stays_text(self, typed):
        assert card_text("mummy", typed) == typed
        assert _("You hit {foe}.", foe=typed) == f"Golpeas a {typed}."

    def test_a_missing_sentence_is_english(self):
        assert _("{foe} flees.", foe=the("orc")) == "el Orco flees."

    def test_words_come_back_from_a_worker_as_plain_text(self):
        assert type(pickle.loads(pickle.dumps(the("orc")))) is str


@pytest.mark.parametrize(
    "wrong",
    [
        "Hola {nombre}",
        "Hola {name",
        "Hola {}",
        "Hola {name.x}",
        "Hola {name:+}",
        "a|al={x}",
        "a|a_l=b",
    ],
)
def test_a_translation_that_could_fail_gives_way_to_english(tmp_path, caplog, wrong):
    file = written(tmp_path, {"Hello {name}": wrong, "Bye": "Adiós"})
    with speaking(reading.translations("es", [file])):
        assert (_("Hello {name}", name="Ann"), _("Bye")) == ("Hello Ann", "Adiós")
    assert "es.po" in caplog.text


def test_the_first_file_wins_and_one_that_is_no_po_file_is_left_out(tmp_path):
    (broken := tmp_path / "broken.po").write_bytes(b"msgid \xff\nnonsense")
    first = written(tmp_path, {"One": "Uno", "Two": ""}, "first.po")
    second = written(tmp_path, {"One": "Otro", "Two": "Dos"}, "second.po")
    with speaking(reading.translations("es", [broken, first, second])):
        assert (_("One"), _("Two")) == ("Uno", "Dos")


@pytest.mark.parametrize("forms", ["al=a {name:al}", "al={name:a/f=la}|gender={name:Al}"])
def test_a_form_that_is_made_from_itself_is_left_out(tmp_path, caplog, forms):
    file = written(tmp_path, SPANISH | {("grammar", "{name}"): "{name}|" + forms})
    with speaking(reading.translations("es", [file])):
        assert _("You hit {foe}.", foe="Grak") == "Golpeas Grak."
    assert "is made from itself" in caplog.text


def test_each_file_keeps_its_own_rule_for_plurals_and_a_wrong_one_is_left_out(tmp_path):
    dice, orcs = ("{count} die", "{count} dice"), ("{count} orc", "{count} orcs")
    wrong = written(tmp_path, {dice: ("a", "b")}, "wrong.po", "de")
    wrong.write_text(wrong.read_text().replace("n != 1", "n <> 1"))
    three = written(tmp_path, {dice: ("kość", "kości", "{count} kości")}, "three.po", "pl")
    two = written(tmp_path, {orcs: ("ork", "orki")}, "two.po", "de")
    with speaking(reading.translations("pl", [wrong, three, two])):
        assert (ngettext(*dice, 5), ngettext(*orcs, 5)) == ("5 kości", "orki")


def test_a_region_falls_back_on_its_language(tmp_path):
    (folder := tmp_path / "locale").mkdir()
    written(folder, {"Car": "Coche", "Two": "Dos"})
    written(folder, {"Car": "Carro"}, "es_MX.po")
    for tag, car in {"es-MX": "Carro", "es": "Coche"}.items():
        with speaking(reading.translations(tag, files_for(tag, tmp_path))):
            assert (_("Car"), _("Two")) == (car, "Dos")


def test_the_table_takes_no_forms():
    message = Catalog().add("Hit {foe}", "Golpea {foe:al}", locations=[("ui/log.js", None)])
    assert reading.fault_of(message) == "The table's sentences have no forms."


@pytest.mark.parametrize(
    ("messages", "fault"),
    [
        ({"Hit {foe}": "Golpea {foe:al}"}, None),
        ({}, "It lacks 'Hit {foe}'"),
        ({"Hit {foe}": "Golpea {foe}", "Old": "Viejo"}, "no longer used"),
        ({"Hit {foe}": ""}, "not translated"),
        ({"Hit {foe}": "Golpea"}, "leaves out {foe}"),
        ({"Hit {foe}": "Golpea {foe} {hero}"}, "no such placeholder as {hero}"),
        ({"Hit {foe}": "Golpea {foe:del}"}, "a form called del"),
    ],
)
def test_a_check_finds_what_is_stale_or_wrong(tmp_path, messages, fault):
    (english := Catalog()).add("Hit {foe}")
    found = list(extracting.faults(written(tmp_path, messages), english, {"al"}))
    assert [fault in each for each in found] == ([True] if fault else [])


@pytest.mark.parametrize(
    ("wishes", "tag"),
    [
        ("de", "de"),
        ("DE-at", "de"),
        ("es_MX", "es"),
        ("es-419,en;q=0.8", "es"),
        ("en-GB, de;q=0.9", "en"),
        ("fr, de;q=0.5, es;q=0.7", "es"),
        ("de;q=0, es;q=0.1", "es"),
        ("de-AT, de;q=0", "en"),
        ("de,en-US,en;q=0.9,de;q=0.8", "de"),
        ("fr", "en"),
        ("*", "en"),
        ("", "en"),
        ("de;q=lots, ../es", "en"),
    ],
)
def test_the_best_language_for_a_header(wishes, tag):
    assert best_for(wishes) == tag
