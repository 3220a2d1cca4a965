"""Forms, through the running service."""

import pytest

from lonehand_sdk import InvalidInput
from tests.support import tables
from tests.support.api import graphql

FIELDS = "fields { path kind label most options { value label sends } when { path values } }"


def test_a_setups_form_follows_house_rules(client, http):
    rules = "heroes: {elf: {name: Sylph}}"
    form = client.heroquest.form(rules)
    [heroes] = [field.options for field in form.fields if field.path == "party.hero"]
    assert ("elf", "Sylph") in [(option.value, option.label) for option in heroes]

    query = f"""query ($rules: String) {{
        setupForm(ruleset: "heroquest", houseRules: $rules) {{ {FIELDS} }}
    }}"""
    fields = graphql(http, query, rules=rules)["data"]["setupForm"]["fields"]
    assert [field["label"] for field in fields] == [field.label for field in form.fields]

    with pytest.raises(InvalidInput) as refusal:
        client.heroquest.form("heroes: 3")
    assert refusal.value.field == "houseRules"


def test_a_games_forms_are_for_its_version_and_wait_for_table_dice(client, http):
    game = client.heroquest.create(dice="TABLE", setup=tables.setup())
    query = f"query ($id: ID!) {{ forms(gameId: $id) {{ version forms {{ action {FIELDS} }} }} }}"
    found = graphql(http, query, id=game.id)["data"]["forms"]
    actions = [form.action for form in game.forms()]
    assert "correctBody" in actions
    assert (found["version"], [form["action"] for form in found["forms"]]) == (0, actions)

    game.act("rollMovement")
    assert game.forms() == []


def test_a_strict_game_has_no_forms_for_corrections(client):
    game = client.heroquest.create(mode="STRICT", setup=tables.setup())
    actions = {form.action for form in game.forms()}
    assert "askOracle" in actions
    assert "correctBody" not in actions
