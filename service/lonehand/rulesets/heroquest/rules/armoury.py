"""Shopping before a quest."""

from lonehand.engine import (
    N_,
    Choice,
    Objection,
    Table,
    _,
    card_name,
    offer,
    rule,
    suggest,
)
from lonehand.rulesets.heroquest.actions import Buy
from lonehand.rulesets.heroquest.events.belongings import GearBought, GearGiven
from lonehand.rulesets.heroquest.rules.decisions import Decision
from lonehand.rulesets.heroquest.rules.figures import called
from lonehand.rulesets.heroquest.rules.objections import not_on_board, overloaded
from lonehand.rulesets.heroquest.state import State


def purchases(state: State) -> list[Buy]:
    """Everything on sale, for each hero."""
    return [Buy(hero.key, item) for hero in state.party for item in state.content.for_sale]


def can_buy_anything(state: State) -> bool:
    return any(not _cannot_buy(state, action) for action in purchases(state))


def _cannot_buy(state: State, action: Buy) -> Objection | None:
    if objection := not_on_board(state, action.hero, "action.hero"):
        return objection
    for_sale = state.content.for_sale
    if action.item not in for_sale:
        message = _("{key!r} is not for sale.", key=action.item) + suggest(action.item, for_sale)
        return Objection("not-for-sale", message, field="action.item")
    hero, card = state.heroes[action.hero], for_sale[action.item]
    if hero.key not in card.users:
        return Objection("hero-cannot-use-it", _("That hero cannot use that."), "armoury")
    if card.key in hero.items and not card.thrown:
        return Objection("hero-has-one", _("That hero has one already."), "armoury")
    if (card.price or 0) > sum(member.gold for member in state.party):
        return Objection("party-cannot-afford-it", _("The party cannot afford that."), "armoury")
    return overloaded(state, "armoury")


def contributions(state: State, action: Buy) -> dict[str, int]:
    """The gold that each of the other heroes would put towards a purchase."""
    if _cannot_buy(state, action):
        return {}
    lacking = (state.content.items[action.item].price or 0) - state.heroes[action.hero].gold
    shares: dict[str, int] = {}
    for friend in state.party:
        share = min(friend.gold, lacking - sum(shares.values()))
        if friend.key != action.hero and share > 0:
            shares[friend.key] = share
    return shares


def _offer_buy(state: State, action: Buy) -> Choice:
    content = state.content
    label = _(
        "Buy {hero} the {item} for {gold} gold",
        hero=called(state, action.hero),
        item=card_name(content.items, action.item),
        gold=content.items[action.item].price,
    )
    return offer(action, label, N_("Armoury"), subject=action.hero, target=action.item)


@rule(Decision.ARMOURY, unless=_cannot_buy, offer=_offer_buy)
def buy(table: Table[State], action: Buy) -> None:
    """The hero pays what they can, and the rest of the party makes up the price."""
    state = table.state
    hero, price = state.heroes[action.hero], state.content.items[action.item].price or 0
    for friend, gold in contributions(state, action).items():
        table.emit(GearGiven(friend, hero.key, (), gold))
    table.emit(GearBought(hero.key, action.item, price, hero.gold - price))
