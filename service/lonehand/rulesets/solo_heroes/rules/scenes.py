"""How a referee moves the story on: obstacles, treasure, time, and the end of an adventure."""

from msgspec.structs import replace

from lonehand.engine import Choice, Objection, Table, _, rule, suggest
from lonehand.rulesets.solo_heroes.actions import referee as rulings
from lonehand.rulesets.solo_heroes.content import Content
from lonehand.rulesets.solo_heroes.events.adventure import (
    NoteAdded,
    ObstaclePosed,
    ObstacleSimplified,
)
from lonehand.rulesets.solo_heroes.rules import clock, purse, safety
from lonehand.rulesets.solo_heroes.rules.decisions import AFIELD, Decision
from lonehand.rulesets.solo_heroes.rules.referee import offer_ruling
from lonehand.rulesets.solo_heroes.setup import Stack
from lonehand.rulesets.solo_heroes.state import OBSTACLE, State
from lonehand.rulesets.solo_heroes.words import notes, terms


def _offer_pose_obstacle(state: State, action: rulings.PoseObstacle) -> Choice:
    return offer_ruling(action, _("Pose a portcullis for two"))


@rule(Decision.SCENE, offer=_offer_pose_obstacle)
def pose_obstacle(table: Table[State], action: rulings.PoseObstacle) -> None:
    """An obstacle stays until the hero passes it or turns back."""
    table.emit(ObstaclePosed(notes.given(action.name), action.actors, action.climbable))


def _offer_simplify_obstacle(state: State, action: rulings.SimplifyObstacle) -> Choice:
    label = _("Let one hero pass, for {cost}", cost=terms.cost(state.content, action.lone_cost))
    return offer_ruling(action, label, target=OBSTACLE)


@rule(Decision.OBSTACLE, offer=_offer_simplify_obstacle)
def simplify_obstacle(table: Table[State], action: rulings.SimplifyObstacle) -> None:
    """The referee sets what the obstacle costs one pair of hands."""
    obstacle = table.state.venture.obstacle
    assert obstacle
    table.emit(ObstacleSimplified(replace(obstacle, cost=action.lone_cost)))


def _no_goods(content: Content, gold: int, stacks: tuple[Stack, ...]) -> Objection | None:
    if not gold and not stacks:
        return Objection("no-goods", _("Name some gold or items."), field="action", invalid=True)
    for place, stack in enumerate(stacks):
        if stack.item not in content.item_list:
            message = _("There is no item {item!r}.", item=stack.item)
            message += suggest(stack.item, content.item_list)
            field = f"action.stacks[{place}].item"
            return Objection("no-such-item", message, field=field, invalid=True)
    return None


def _cannot_award_treasure(state: State, action: rulings.AwardTreasure) -> Objection | None:
    return _no_goods(state.content, action.gold + action.party_xp, action.stacks)


def _offer_award_treasure(state: State, action: rulings.AwardTreasure) -> Choice:
    return offer_ruling(action, _("Award {amount} gold", amount=action.gold))


@rule(*AFIELD, Decision.TOWN, unless=_cannot_award_treasure, offer=_offer_award_treasure)
def award_treasure(table: Table[State], action: rulings.AwardTreasure) -> None:
    """Gold is worth XP, which is banked at once in town."""
    purse.win_treasure(table, action.gold, notes.given(action.note))
    purse.earn_xp(table, action.party_xp)
    for stack in action.stacks:
        purse.gain_item(table, stack.item, stack.count)
    if table.state.in_town:
        safety.bank_xp(table)


def _cannot_take_away(state: State, action: rulings.TakeAway) -> Objection | None:
    if action.gold > state.hero.gold:
        return Objection(
            "hero-lacks-gold", _("The hero has only {gold} gold.", gold=state.hero.gold)
        )
    for item in (stack.item for stack in action.stacks):
        held = state.hero.items.get(item, 0)
        if sum(stack.count for stack in action.stacks if stack.item == item) > held:
            return Objection(
                "hero-lacks-items", _("The hero has {held} of {item!r}.", held=held, item=item)
            )
    return _no_goods(state.content, action.gold, action.stacks)


@rule(*AFIELD, Decision.TOWN, unless=_cannot_take_away)
def take_away(table: Table[State], action: rulings.TakeAway) -> None:
    """The referee strikes off gold or items."""
    purse.spend_gold(table, action.gold, notes.given(action.note))
    for stack in action.stacks:
        purse.lose_item(table, stack.item, stack.count)


def _offer_pass_time(state: State, action: rulings.PassTime) -> Choice:
    return offer_ruling(action, _("Let a turn pass"))


@rule(Decision.SCENE, offer=_offer_pass_time)
def pass_time(table: Table[State], action: rulings.PassTime) -> None:
    """Spells and afflictions run out as the clock moves on."""
    clock.pass_turns(table, action.count)


@rule(*Decision)
def add_note(table: Table[State], action: rulings.AddNote) -> None:
    """A note changes nothing but the log."""
    table.emit(NoteAdded(action.note))


def _offer_reach_safety(state: State, action: rulings.ReachSafety) -> Choice:
    return offer_ruling(action, _("Return to town"))


@rule(Decision.SCENE, offer=_offer_reach_safety)
def reach_safety(table: Table[State], action: rulings.ReachSafety) -> None:
    """The hero comes to town, with the adventure still under way."""
    safety.come_home(table)


def _cannot_end_adventure(state: State, action: rulings.EndAdventure) -> Objection | None:
    return safety.no_adventure(state)


def _offer_end_adventure(state: State, action: rulings.EndAdventure) -> Choice:
    label = _("End the adventure, won") if action.won else _("End the adventure, failed")
    return offer_ruling(action, label, concedes=not action.won)


@rule(Decision.SCENE, Decision.TOWN, unless=_cannot_end_adventure, offer=_offer_end_adventure)
def end_adventure(table: Table[State], action: rulings.EndAdventure) -> None:
    """The referee says whether the goal was met, and the hero comes to town."""
    if not table.state.in_town:
        safety.come_home(table)
    safety.end_adventure(table, won=action.won)


def _cannot_choose_setback(state: State, action: rulings.ChooseSetback) -> Objection | None:
    possible = safety.setback_possible(state, action.setback)
    if possible:
        return None
    return Objection("second-try-used", _("There is one second try in an adventure."))


def _offer_choose_setback(state: State, action: rulings.ChooseSetback) -> Choice:
    return offer_ruling(action, _(terms.SETBACKS[action.setback]))


@rule(Decision.SETBACK, unless=_cannot_choose_setback, offer=_offer_choose_setback)
def choose_setback(table: Table[State], action: rulings.ChooseSetback) -> None:
    """The referee says what an enduring hero suffers in place of death."""
    safety.suffer_setback(table, action.setback)
