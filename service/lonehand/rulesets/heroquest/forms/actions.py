"""The forms for typed actions. A move or an attack has none, since each is among the choices."""

from collections.abc import Iterable, Iterator, Sequence

from lonehand.engine import (
    N_,
    Ask,
    FormOption,
    Questionnaire,
    Seats,
    Square,
    _,
    capitalised,
    card_options,
    choice_options,
    options_named,
)
from lonehand.rulesets.heroquest import actions as do
from lonehand.rulesets.heroquest.content.board import AREAS_AT, SQUARES
from lonehand.rulesets.heroquest.content.tables import Likelihood
from lonehand.rulesets.heroquest.formats.quests.basics import Edge
from lonehand.rulesets.heroquest.forms.setup import STATS
from lonehand.rulesets.heroquest.rules import RULEBOOK
from lonehand.rulesets.heroquest.rules.decisions import decider
from lonehand.rulesets.heroquest.rules.figures import called
from lonehand.rulesets.heroquest.rules.sheets import most_body
from lonehand.rulesets.heroquest.rules.travel_routes import STAIRS
from lonehand.rulesets.heroquest.setup import MOST_GOLD
from lonehand.rulesets.heroquest.state import Figure, Hero, State
from lonehand.rulesets.heroquest.words import area_name, place

_LIKELIHOODS = {
    Likelihood.ALMOST_CERTAIN: N_("Almost certain"),
    Likelihood.LIKELY: N_("Likely"),
    Likelihood.EVEN: N_("Even odds"),
    Likelihood.UNLIKELY: N_("Unlikely"),
    Likelihood.VERY_UNLIKELY: N_("Very unlikely"),
}
_WALLS = {
    Edge.NORTH: N_("{square}, top wall"),
    Edge.EAST: N_("{square}, right wall"),
    Edge.SOUTH: N_("{square}, bottom wall"),
    Edge.WEST: N_("{square}, left wall"),
}


def action_forms(state: State, seats: Seats) -> Iterator[Questionnaire]:
    def theirs(figure: Figure) -> bool:
        return not seats or state.seat_of(figure.key) in seats

    yield from (_travel(state), _give(state), _ask_oracle())
    yield from _correct_figures(state, list(filter(theirs, state.figures)))
    yield from _correct_belongings(state, list(filter(theirs, state.survivors)))
    yield _correct_square(state, filter(theirs, [*state.heroes.values(), *state.monsters.values()]))
    yield from (_place_monster(state), _correct_stats(state), _correct_door(state))
    if not state.objective.met:
        yield Questionnaire(do.MeetGoal, _("Count the goal as met"))


def _travel(state: State) -> Questionnaire:
    sent = ["", decider(state).key] if len(state.party) > 1 else [""]
    trips = (do.Travel(target, hero) for hero in sent for target in (STAIRS, *state.rooms))
    options = choice_options(RULEBOOK.offers(state, trips))
    return Questionnaire(do.Travel, _("Travel"), [Ask("journey", _("Where"), options=options)])


def _give(state: State) -> Questionnaire:
    giver = decider(state)
    takers, items = [], []
    for taker in state.party:
        gifts = [i for i in giver.items if not RULEBOOK.objection(state, do.Give(taker.key, i))]
        if gifts or not RULEBOOK.objection(state, do.Give(taker.key, gold=1)):
            takers.append(taker)
        if gifts:
            options, when = _items(state, gifts), {"target": [taker.key]}
            items.append(
                Ask("item", _("Item"), options=options, required=not giver.gold, when=when)
            )
    gold = [Ask("gold", _("Gold"), most=giver.gold)] if giver.gold else []
    asks = [Ask("target", _("Hero"), options=_figures(state, takers)), *items, *gold]
    return Questionnaire(do.Give, _("Give an item or gold"), asks)


def _ask_oracle() -> Questionnaire:
    odds = options_named(_LIKELIHOODS)
    asks = [
        Ask("note", _("Question")),
        Ask("likelihood", _("How likely is a yes?"), options=odds, default=Likelihood.EVEN),
    ]
    return Questionnaire(do.AskOracle, _("Ask the Skull Oracle"), asks)


def _correct_figures(state: State, figures: Sequence[Figure]) -> Iterator[Questionnaire]:
    who = Ask("figure", _("Figure"), options=_figures(state, figures))
    bodies, minds = [], []
    for figure in figures:
        when, most = {"figure": [figure.key]}, most_body(state, figure)
        bodies.append(Ask("body", _("Body Points"), default=figure.body, most=most, when=when))
        mind = figure.mind if isinstance(figure, Hero) else figure.stats.mind
        minds.append(Ask("mind", _("Mind Points"), default=mind, when=when))
    yield Questionnaire(do.CorrectBody, _("Set Body Points"), [who, *bodies])
    yield Questionnaire(do.CorrectMind, _("Set Mind Points"), [who, *minds])
    warning = _("A monster counts as defeated, and a hero as dead.")
    yield Questionnaire(do.RemoveFigure, _("Remove a figure"), [who], warning)


def _correct_belongings(state: State, heroes: Sequence[Hero]) -> Iterator[Questionnaire]:
    who = Ask("hero", _("Hero"), options=_figures(state, heroes))
    amounts = [
        Ask(
            "amount",
            _("Gold"),
            _("A negative number takes gold away."),
            least=-hero.gold,
            most=MOST_GOLD - hero.gold,
            when={"hero": [hero.key]},
        )
        for hero in heroes
    ]
    yield Questionnaire(do.CorrectGold, _("Add or take gold"), [who, *amounts])

    any_item = Ask("item", _("Item"), options=_items(state, state.content.items))
    yield Questionnaire(do.GrantItem, _("Add an item"), [who, any_item])

    carriers = [hero for hero in heroes if hero.items]
    who = Ask("hero", _("Hero"), options=_figures(state, carriers))
    carried = [
        Ask("item", _("Item"), options=_items(state, hero.items), when={"hero": [hero.key]})
        for hero in carriers
    ]
    yield Questionnaire(do.RemoveItem, _("Take an item away"), [who, *carried])


def _correct_square(state: State, figures: Iterable[Figure]) -> Questionnaire:
    asks = [Ask("figure", _("Figure"), options=_figures(state, figures)), _free_square(state)]
    remark = _("A hero who was dead or had left comes back.")
    return Questionnaire(do.CorrectSquare, _("Move a figure"), asks, remark)


def _place_monster(state: State) -> Questionnaire:
    asks = [
        Ask("monster", _("Monster"), options=card_options(state.content.monsters.values())),
        _free_square(state),
        Ask("villain", _("Name")),
    ]
    return Questionnaire(do.PlaceMonster, _("Place a monster"), asks)


def _correct_stats(state: State) -> Questionnaire:
    asks = [Ask("figure", _("Monster"), options=_figures(state, state.monsters.values()))]
    for monster in state.monsters.values():
        stats, when = monster.stats, {"figure": [monster.key]}
        asks += [
            Ask(n, _(label), default=getattr(stats, n), when=when) for n, label in STATS.items()
        ]
    return Questionnaire(do.CorrectStats, _("Change a monster's numbers"), asks)


def _correct_door(state: State) -> Questionnaire:
    walls = [
        FormOption(
            f"{square.x}.{square.y}.{side}",
            _(label, square=_square_name(square)),
            sends={"x": square.x, "y": square.y, "wall": side},
            square=square,
        )
        for square in filter(state.terrain.is_floor, SQUARES)
        for side, label in _WALLS.items()
        if not RULEBOOK.objection(state, do.CorrectDoor(square.x, square.y, side))
    ]
    asks = [Ask("doorway", _("Where"), options=walls), Ask("open", _("Open it too"))]
    return Questionnaire(do.CorrectDoor, _("Reveal or unlock a door"), asks)


def _figures(state: State, figures: Iterable[Figure]) -> list[FormOption]:
    return [FormOption(figure.key, capitalised(called(state, figure.key))) for figure in figures]


def _items(state: State, keys: Iterable[str]) -> list[FormOption]:
    return card_options(state.content.items[key] for key in keys)


def _free_square(state: State) -> Ask:
    occupied = state.occupied
    free = (s for s in SQUARES if state.terrain.is_floor(s) and s not in occupied)
    options = [
        FormOption(f"{s.x}.{s.y}", _square_name(s), sends={"x": s.x, "y": s.y}, square=s)
        for s in free
    ]
    return Ask("square", _("Where"), options=options)


def _square_name(square: Square) -> str:
    area = area_name(AREAS_AT[square][0])
    return capitalised(_("{area} at {square}", area=area, square=place(square)))
