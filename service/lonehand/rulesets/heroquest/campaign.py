"""The setup of the quest that follows a finished one."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from lonehand.engine import Invalid, Role, Status, _
from lonehand.rulesets.heroquest.setup import DungeonKind, PartyMember, Setup
from lonehand.rulesets.heroquest.state import State
from lonehand.rulesets.heroquest.view import view


def sequel(state: State, before: Setup, changes: Mapping[str, Any]) -> Setup:
    """The survivors go on with the same options, to the next quest or back to one not yet won."""
    ended = view(state, Role.OWNER)
    setup = replace(before, heroes=None, party=None)
    if any(changes.get(name) for name in ("dungeon", "quest", "quest_file")):
        setup = replace(setup, dungeon=None, quest=None, quest_file=None, rooms=None, villain=None)
    elif state.status is Status.WON and state.options.dungeon is DungeonKind.WRITTEN:
        setup = replace(setup, dungeon=None, quest=ended.next_quest, quest_file=None)
    setup = replace(setup, **changes)
    if setup.party:
        return setup
    party = _party(state, ended.next_party or (), setup, setup.house_rules != before.house_rules)
    return replace(setup, heroes=None, party=party)


def _party(
    state: State, survivors: tuple[PartyMember, ...], setup: Setup, has_new_rules: bool
) -> tuple[PartyMember, ...]:
    """Of the heroes who are named, survivors keep what they have and the others start afresh."""
    if not (setup.heroes or survivors):
        message = _("No hero survived that quest. Name new ones in `heroes`.")
        raise Invalid(message, key="no-survivors", field="setup.heroes")
    veterans = {member.hero: member for member in survivors}
    names = state.content.hero_names

    def key_of(hero: str) -> str:
        if has_new_rules and not names.named(hero):  # They may add one, as the start will see.
            return hero
        return names.find(hero, "setup.heroes").key

    keys = map(key_of, setup.heroes or veterans)
    return tuple(veterans.get(key, PartyMember(key)) for key in keys)
