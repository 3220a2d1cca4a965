"""What every part of the advisor works from: the view and the choices, and nothing else."""

from collections.abc import Sequence

from lonehand.engine import Action, Choice, Hint
from lonehand.rulesets.solo_heroes.actions import UseItem
from lonehand.rulesets.solo_heroes.content import Content
from lonehand.rulesets.solo_heroes.state import Hero
from lonehand.rulesets.solo_heroes.view import View


class Advisor:
    def __init__(self, content: Content, view: View, choices: Sequence[Choice]) -> None:
        self.content = content
        self.view = view
        self.offered = {choice.action: choice for choice in choices}
        sheet = view.hero
        self.hero = Hero(
            hero_class=sheet.hero_class,
            level=sheet.level,
            abilities=sheet.abilities,
            hit_points=sheet.hit_points,
            max_hit_points=sheet.max_hit_points,
            gold=sheet.gold,
            items={stack.item: stack.count for stack in sheet.items},
            weapon=sheet.weapon,
            armour=sheet.armour,
            prepared=sheet.prepared,
            conditions={active.condition: active for active in sheet.conditions},
            defiances=sheet.defiances,
        )

    @property
    def health(self) -> float:
        return self.hero.hit_points / self.hero.max_hit_points

    def advise(self, action: Action, reason: str) -> Hint | None:
        """That action, if it is on offer."""
        choice = self.offered.get(action)
        return Hint(choice.key, reason) if choice else None

    def uses(self, spell: str, aim: str | None = None) -> list[Action]:
        """The potions and scrolls on offer that work a spell."""
        items = (key for key in self.hero.items if self.content.item_list[key].spell == spell)
        return [use for key in items if (use := UseItem(key, aim)) in self.offered]

    def chance(self, action: Action) -> float:
        """0 for what is not on offer, and 1 for what needs no roll."""
        choice = self.offered.get(action)
        if not choice:
            return 0
        return choice.chance.value if choice.chance else 1
