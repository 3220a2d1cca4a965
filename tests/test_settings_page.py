import re
from pathlib import Path

from lonehand.api.graphql import limits
from lonehand.api.graphql.roots import COSTLY, ROOTS
from lonehand.settings import Settings

PAGE = (Path(__file__).parents[1] / "docs/settings.md").read_text("utf-8")


def test_every_setting_is_on_the_page():
    flags = {f"--{name.replace('_', '-')}" for name in Settings.__struct_fields__}
    assert flags - set(re.findall(r"--[a-z-]+", PAGE)) == set()


def test_the_page_has_the_graphql_limits_and_costs():
    rows = re.findall(r"^\| GraphQL: .*? \| (.*?) \|", PAGE, re.MULTILINE)
    stated = {int(number.replace(",", "")) for row in rows for number in row.split(";")}
    assert stated >= {value for name, value in vars(limits).items() if name.startswith("MOST_")}
    for root in (*ROOTS["query"].values(), *ROOTS["mutation"].values()):
        if root.cost > COSTLY:
            assert re.search(rf"^\| {root.cost} \|.*`{root.name}`", PAGE, re.MULTILINE)


def test_a_player_has_room_for_as_many_ordinary_games_as_they_may_keep():
    largest = 441 * 559  # A game of HeroQuest, by docs/performance.md.
    assert Settings().max_player_bytes > Settings().max_games * largest
