"""The board and the cards, against the counts printed on the box."""

import pytest

from lonehand.engine import Invalid, Square
from lonehand.rulesets.heroquest.content import CONTENT, board
from lonehand.rulesets.heroquest.content.cards import StatLine


def test_the_board_has_22_rooms_and_148_corridor_squares():
    assert (board.WIDTH, board.HEIGHT, len(board.ROOMS), len(board.ROOM_AT)) == (26, 19, 22, 346)
    corridor = set(board.squares_of(board.CORRIDORS))
    assert len(corridor) == 148
    assert corridor == set(board.SQUARES) - set(board.ROOM_AT)


def test_a_junction_lies_in_each_corridor_that_covers_it():
    assert board.AREAS_AT[Square(0, 9)] == ("left-edge", "left-spoke")


@pytest.mark.parametrize(("room", "beside"), [("K", ""), ("P", "LMNOQ"), ("S", "RTU")])
def test_which_rooms_share_a_wall(room, beside):
    assert {board.ROOM_AT.get(outside) for _, outside in board.walls_of(room)} == {None, *beside}


def test_the_box_holds_its_figures_pieces_and_cards():
    assert sum(card.figures for card in CONTENT.monsters.values()) == 31
    assert sum(card.count for card in CONTENT.furniture.values()) == 15
    assert sum(card.count for card in CONTENT.treasure_cards.values()) == 24
    assert sum(card.count * card.gold for card in CONTENT.treasure_cards.values()) == 250
    assert (len(CONTENT.spells), len(CONTENT.dread_spells)) == (12, 12)
    assert sum(card.artifact for card in CONTENT.items.values()) == 10
    assert sum(card.price is not None for card in CONTENT.items.values()) == 12


def test_every_base_box_monster_has_one_body_in_the_classic_line():
    assert {
        card.stats(StatLine.CLASSIC).body for card in CONTENT.monsters.values() if card.figures
    } == {1}


def test_a_monster_answers_to_either_name():
    assert CONTENT.monster_names.find("Fimir") is CONTENT.monster_names.find("abomination")
    assert CONTENT.monster_names.find("ChaosWarrior").key == "dread-warrior"
    with pytest.raises(Invalid, match="Did you mean 'goblin'"):
        CONTENT.monster_names.find("gobiln")
