"""The position as text."""

from collections.abc import Iterable
from functools import partial
from textwrap import fill

from msgspec.structs import asdict

from lonehand.engine import N_, _, card_name, listed, percent
from lonehand.rulesets.hinterlands import words
from lonehand.rulesets.hinterlands.content import Content
from lonehand.rulesets.hinterlands.content.board import COLUMNS, SIZE
from lonehand.rulesets.hinterlands.content.cards import DRAGON, term, to_capture
from lonehand.rulesets.hinterlands.rules.hand import HandCard
from lonehand.rulesets.hinterlands.rules.party import Battle
from lonehand.rulesets.hinterlands.state import DeckName
from lonehand.rulesets.hinterlands.view import Holder, Standing, Territory, View

_WIDTH = 80
_CELL = 14
_RULE = "  +" + f"{'-' * _CELL}+" * SIZE
_FORESEEN = {
    DeckName.TOWN: N_("Next town"),
    DeckName.ITEM: N_("Next item"),
    DeckName.FOE: N_("Next foe"),
}


def picture(view: View, content: Content) -> str:
    captured = sum(territory.standing is Standing.CAPTURED for territory in view.territories)
    heading = _(
        "Turn {turn}, {phase} phase.  Fame {fame}.  Score {score}.  Captured {captured} of {all}.",
        turn=view.turn,
        phase=words.phase_name(view.phase),
        fame=view.fame,
        score=view.score_so_far,
        captured=captured,
        all=to_capture(territory.land for territory in view.territories),
    )
    return "\n".join([heading, *_map(content, view), *filter(None, _town(content, view))])


def _map(content: Content, view: View) -> list[str]:
    cells = {
        (territory.x, territory.y): _cell(content, territory) for territory in view.territories
    }
    cells[0, 0] = ("", _("== TOWN =="), "")
    lines = [_RULE]
    for y in reversed(range(SIZE)):
        for line, margin in enumerate((" ", y + 1, " ")):
            texts = (f"{cells[x, y][line]:^{_CELL}.{_CELL}}" for x in range(SIZE))
            lines.append(f"{margin} |{'|'.join(texts)}|")
        lines.append(_RULE)
    return [*lines, "   " + " ".join(f"{column:^{_CELL}}" for column in COLUMNS).rstrip()]


def _cell(content: Content, territory: Territory) -> tuple[str, str, str]:
    land = card_name(content.cards, territory.land)
    if len(land) > _CELL:
        land = land.rsplit(maxsplit=1)[0]
    if territory.foe:
        weakness = term(content.foe_cards[territory.foe].weakness)
        return (
            land,
            card_name(content.cards, territory.foe),
            f"{territory.foe_strength}, {weakness}",
        )
    if territory.standing is Standing.CAPTURED:
        return land, _("== yours =="), ""
    if territory.standing is Standing.IMPASSABLE:
        return land, "~~~~~~", ""
    return land, "", _("danger {danger}", danger=content.plots[territory.key].danger)


def _town(content: Content, view: View) -> list[str]:
    town = view.totals
    totals = _(
        "food {food}, gold {gold}, board {board} ({upkeep} of each in use), defence {defence},"
        " brews {brews}, visitors {visitors}, hand limit {hand_limit}",
        **asdict(town),
    )
    border = [each for each in view.territories if each.standing is Standing.BORDER]
    return [
        _row(_("Totals"), [totals]),
        _row(_("Support"), (term(each.attribute) for each in town.support if each.sources)),
        _row(_("Resources"), map(term, town.resources)),
        *_list(_("Border"), (_prize(content, territory) for territory in border)),
        *_list(_("Heroes"), (_hero(content, hero, view.town_leader) for hero in view.town_heroes)),
        _row(_("Buildings"), (_holder(content, building) for building in view.buildings)),
        *_list(_("Hand"), (_hand_card(content, held) for held in view.hand_cards)),
        _row(
            _("Marked"),
            map(
                partial(card_name, content.cards), view.discarding.marked if view.discarding else ()
            ),
        ),
        _row(_("Decks"), (f"{words.deck_name(pile.deck_name)} {pile.size}" for pile in view.piles)),
        *(
            _row(_(_FORESEEN[p.deck_name]), map(partial(card_name, content.cards), p.foreseen))
            for p in view.piles
        ),
        _row(_("Battle"), [_battle(content, view.battle)] if view.battle else ()),
    ]


def _row(title: str, parts: Iterable[str]) -> str:
    margin = f"{title:<11}"
    return fill(", ".join(parts), _WIDTH, initial_indent=margin, subsequent_indent=" " * 11)


def _list(title: str, entries: Iterable[str]) -> list[str]:
    """One entry a line, for those that have commas of their own."""
    return [
        fill(
            entry,
            _WIDTH,
            initial_indent=f"{'' if place else title:<11}",
            subsequent_indent=" " * 13,
        )
        for place, entry in enumerate(entries)
    ]


def _prize(content: Content, territory: Territory) -> str:
    land = card_name(content.cards, territory.land)
    return f"{territory.key} {land}: {content.effect(territory.land)}"


def _hero(content: Content, hero: Holder, leader: str | None) -> str:
    if hero.key == DRAGON:
        worth = _("Strength {strength}", strength=content.foe_cards[DRAGON].strength)
    else:
        worth = content.effect(hero.key)
    return f"{_holder(content, hero, leader)}: {worth}"


def _holder(content: Content, holder: Holder, leader: str | None = None) -> str:
    notes = [_("leader")] if holder.key == leader else []
    notes += map(partial(card_name, content.cards), holder.items)
    name = card_name(content.cards, holder.key)
    return f"{name} ({', '.join(notes)})" if notes else name


def _hand_card(content: Content, held: HandCard) -> str:
    card = f"{card_name(content.cards, held.card)}: {content.effect(held.card)}"
    return _("{card} (needs {needs})", card=card, needs=listed(held.lacks)) if held.lacks else card


def _battle(content: Content, fight: Battle) -> str:
    return _(
        "{heroes}, at {ours}, against the {foe}, at {theirs}: win {win}, tie {tie}, lose {loss}",
        heroes=content.names(fight.heroes) if fight.heroes else _("no hero"),
        ours=fight.town_strength,
        foe=card_name(content.cards, fight.foe),
        theirs=fight.foe_strength,
        win=percent(fight.odds.win.value),
        tie=percent(fight.odds.tie.value),
        loss=percent(fight.odds.loss.value),
    )
