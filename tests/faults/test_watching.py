"""A watcher on one process, of a game that is played through another."""

import time

from tests.faults.sites import move


def test_each_action_is_seen_once_across_silence_a_drop_and_a_restart(silence):
    followed, since, connections = silence
    game, watcher = followed.game, followed.watcher

    def two_more_are_seen():
        move(game)
        move(game)
        assert [watcher.next(), watcher.next()] == [game.version - 1, game.version]

    time.sleep(max(0, since + 65 - time.monotonic()))
    two_more_are_seen()
    assert followed.wire.connections == connections

    followed.wire.cut()
    two_more_are_seen()
    assert followed.wire.connections == connections + 1

    followed.store.kill()
    followed.store.start()
    two_more_are_seen()
    assert followed.wire.connections == connections + 1
