import pytest

from lonehand.engine import percent


@pytest.mark.parametrize(
    ("chance", "words"),
    [(0, "0%"), (0.0001, "under 1%"), (0.4665, "47%"), (0.9999, "over 99%"), (1, "100%")],
)
def test_a_percentage_never_rounds_to_a_certainty(chance, words):
    assert percent(chance) == words
