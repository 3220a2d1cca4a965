from lonehand.testing import Match, check_ruleset
from pearl_diver import RULESET


def test_the_service_can_rely_on_it():
    check_ruleset(RULESET)


def test_a_diver_who_runs_out_of_breath_drops_the_haul():
    match = Match(RULESET)
    match.act("descend", dice=[6])
    match.act("descend", dice=[5])
    assert match.choices["descend"].chance.fraction == "1/6"
    ended, _next_dive = match.act("descend", dice=[2])
    assert (ended.dropped, match.view.coins, match.view.dives_left) == (True, 0, 2)
