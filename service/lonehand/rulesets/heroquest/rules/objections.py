"""Objections that several chapters make."""

from lonehand.engine import Objection, _, suggest
from lonehand.rulesets.heroquest.setup import MOST_ITEMS
from lonehand.rulesets.heroquest.state import Hero, State
from lonehand.rulesets.heroquest.state.pieces import FallenGear


def only_a_prisoner(rule: str) -> Objection:
    message = _("A prisoner can only move and defend, and carries nothing.")
    return Objection("only-a-prisoner", message, rule)


def second_action(state: State, rule: str) -> Objection:
    if state.heroes[state.turn.hero].captive:
        return only_a_prisoner(rule)
    return Objection("one-action-a-turn", _("A hero has only one action a turn."), rule)


def only_healing_helps(rule: str) -> Objection:
    return Objection("only-healing-helps", _("Only healing can help a hero at 0 Body."), rule)


def unhurt(rule: str) -> Objection:
    return Objection("hero-unhurt", _("That hero is unhurt."), rule)


def not_on_board(state: State, hero: str, field: str) -> Objection | None:
    party = [each.key for each in state.party]
    if hero in party:
        return None
    message = _("{key!r} is not a hero on the board.", key=hero) + suggest(hero, party)
    return Objection("not-a-hero-on-the-board", message, field=field)


def not_carried(hero: Hero, item: str) -> Objection | None:
    if item in hero.items:
        return None
    message = _("{key!r} is not an item that this hero carries.", key=item)
    return Objection("item-not-carried", message + suggest(item, hero.items), field="action.item")


def overloaded(state: State, rule: str) -> Objection | None:
    packs: list[Hero | FallenGear] = [*state.heroes.values(), *state.fallen_gear]
    if sum(len(pack.items) for pack in packs) < MOST_ITEMS:
        return None
    message = _("A party carries at most {most} items.", most=MOST_ITEMS)
    return Objection("too-many-items", message, rule)
