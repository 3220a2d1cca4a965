from collections import Counter
from hashlib import blake2b

from lonehand.engine import D6, Deck, Dice, Roller, Stream

A, B = Stream("a"), Stream("b")


def test_a_die_is_the_documented_function_of_seed_stream_and_counter():
    key = blake2b(b"tuesday", digest_size=32).digest()
    digest = blake2b(b"combat:7:0", key=key, digest_size=8).digest()
    dice = Dice("tuesday", {"combat": 7})
    assert dice.pick("combat", range(1000)) == int.from_bytes(digest, "big") % 1000
    assert dice.moved == {"combat": 8}


def test_one_stream_does_not_disturb_another():
    quiet, busy = Roller(Dice("seed")), Roller(Dice("seed"))
    busy.faces(D6, "noise", B, 9)
    busy.faces(D6, "noise", A.at("room", 1), 9)
    assert busy.faces(D6, "test", A, 20) == quiet.faces(D6, "test", A, 20)


def test_a_d6_is_fair():
    counts = Counter(Roller(Dice("fair")).faces(D6, "test", A, 60_000))
    chi_square = sum((counts[face] - 10_000) ** 2 / 10_000 for face in range(1, 7))
    assert chi_square < 20.5  # the 99.9th percentile, with five degrees of freedom


def test_a_secret_roll_is_not_shown():
    roller = Roller(Dice("seed"))
    roller.roll(D6, "hidden", Stream("trap", secret=True))
    assert roller.take_rolls() == ()


def test_a_draw_does_not_depend_on_the_order_in_which_cards_are_held():
    cards = list("abcdeeffg")
    drawn = Roller(Dice("seed")).sample(cards, 20, A)
    assert drawn == Roller(Dice("seed")).sample(reversed(cards), 20, A)
    assert sorted(drawn) == cards


def test_cards_that_were_looked_at_are_drawn_in_that_order():
    deck, roller, drawn = Deck(list("abcd")), Roller(Dice("seed")), []
    deck.reveal(("d", "b"))
    while deck.size:
        drawn.append(deck.next_card(roller, A))
        deck.take(drawn[-1])
    assert (drawn[:2], sorted(drawn[2:])) == (["d", "b"], ["a", "c"])
