from lonehand.engine import Outcome, Status


def test_any_win_is_above_any_loss_and_any_loss_above_resigning():
    worst_first = [
        (Status.ENDED, "RESIGNED", None),
        (Status.ENDED, "RESIGNED", 10**12),
        (Status.LOST, "SLAIN", -(10**12)),
        (Status.ENDED, "RETIRED", 5),
        (Status.LOST, "SLAIN", 10**12),
        (Status.WON, "ESCAPED", -(10**12)),
        (Status.WON, "ESCAPED", 0),
        (Status.WON, "ESCAPED", 10**12),
    ]
    ranks = [Outcome(reason, score).rank(status) for status, reason, score in worst_first]
    assert ranks == sorted(set(ranks))
    assert max(map(abs, ranks)) < 2**31


def test_a_game_has_a_rank_once_it_is_over(client):
    game = client.hinterlands.create()
    assert game.rank is None
    game.act("resign")
    # 10 Fame and the Outpost.
    assert game.rank == next(client.games()).rank == -(10**9) + 11
