import pytest

from lonehand.engine import counted, listed, percent


@pytest.mark.parametrize(
    ("chance", "words"),
    [
        (0, "0%"),
        (0.0001, "under 1%"),
        (0.01, "1%"),
        (0.4665, "47%"),
        (0.99, "99%"),
        (0.9999, "over 99%"),
        (1, "100%"),
    ],
)
def test_a_percentage_never_rounds_to_a_certainty(chance, words):
    assert percent(chance) == words


def test_a_noun_is_plural_unless_there_is_one():
    assert [counted(n, "skull") for n in (0, 1, 2)] == ["0 skulls", "1 skull", "2 skulls"]
    assert counted(2, "die", "dice") == "2 dice"


def test_any_word_can_join_the_last_of_a_list():
    assert listed("abc", "then") == "a, b then c"
