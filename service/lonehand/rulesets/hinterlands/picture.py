"""The position as text."""

from collections.abc import Iterable
from textwrap import fill

from lonehand.engine import listed, percent
from lonehand.rulesets.hinterlands.board import COLUMNS, PLOTS, SIZE
from lonehand.rulesets.hinterlands.cards import spoken
from lonehand.rulesets.hinterlands.catalogue import DRAGON, FOES, effect, name, names
from lonehand.rulesets.hinterlands.equipment import TERRITORIES_TO_WIN
from lonehand.rulesets.hinterlands.hand import HandCard
from lonehand.rulesets.hinterlands.party import Battle
from lonehand.rulesets.hinterlands.view import Holder, Standing, Territory, View

_WIDTH = 80
_CELL = 14
_RULE = "  +" + f"{'-' * _CELL}+" * SIZE


def picture(view: View) -> str:
    captured = sum(territory.standing is Standing.CAPTURED for territory in view.territories)
    heading = (
        f"Turn {view.turn}, {view.phase.title()} phase.  Fame {view.fame}."
        f"  Score {view.score_so_far}.  Captured {captured} of {TERRITORIES_TO_WIN}."
    )
    return "\n".join([heading, *_map(view), *filter(None, _town(view))])


def _map(view: View) -> list[str]:
    cells = {(territory.x, territory.y): _cell(territory) for territory in view.territories}
    cells[0, 0] = ("", "== TOWN ==", "")
    lines = [_RULE]
    for y in reversed(range(SIZE)):
        for line, margin in enumerate((" ", y + 1, " ")):
            texts = (f"{cells[x, y][line]:^{_CELL}.{_CELL}}" for x in range(SIZE))
            lines.append(f"{margin} |{'|'.join(texts)}|")
        lines.append(_RULE)
    return [*lines, "   " + " ".join(f"{column:^{_CELL}}" for column in COLUMNS).rstrip()]


def _cell(territory: Territory) -> tuple[str, str, str]:
    land = name(territory.land)
    if len(land) > _CELL:
        land = land.rpartition(" ")[0]
    if territory.foe:
        weakness = spoken(FOES[territory.foe].weakness)
        return land, name(territory.foe), f"{territory.foe_strength}, {weakness}"
    if territory.standing is Standing.CAPTURED:
        return land, "== yours ==", ""
    if territory.standing is Standing.IMPASSABLE:
        return land, "~~~~~~", ""
    return land, "", f"danger {PLOTS[territory.key].danger}"


def _town(view: View) -> list[str]:
    town = view.totals
    totals = (
        f"food {town.food}, gold {town.gold}, board {town.board} ({town.upkeep} of each in use)",
        f"defence {town.defence}",
        f"brews {town.brews}",
        f"visitors {town.visitors}",
        f"hand limit {town.hand_limit}",
    )
    return [
        _row("Totals", totals),
        _row("Support", (spoken(each.attribute) for each in town.support if each.sources)),
        _row("Resources", map(spoken, town.resources)),
        *_list("Border", (_prize(t) for t in view.territories if t.standing is Standing.BORDER)),
        *_list("Heroes", (_hero(hero, view.town_leader) for hero in view.town_heroes)),
        _row("Buildings", map(_holder, view.buildings)),
        *_list("Hand", map(_hand_card, view.hand_cards)),
        _row("Marked", map(name, view.discarding.marked if view.discarding else ())),
        _row("Decks", (f"{pile.deck_name.title()} {pile.size}" for pile in view.piles)),
        *(_row(f"Next {p.deck_name.lower()}", map(name, p.foreseen)) for p in view.piles),
        _row("Battle", [_battle(view.battle)] if view.battle else ()),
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


def _prize(territory: Territory) -> str:
    return f"{territory.key} {name(territory.land)}: {effect(territory.land)}"


def _hero(hero: Holder, leader: str | None) -> str:
    worth = f"Strength {FOES[DRAGON].strength}" if hero.key == DRAGON else effect(hero.key)
    return f"{_holder(hero, leader)}: {worth}"


def _holder(holder: Holder, leader: str | None = None) -> str:
    notes = ["leader"] * (holder.key == leader) + [name(item) for item in holder.items]
    return f"{name(holder.key)} ({', '.join(notes)})" if notes else name(holder.key)


def _hand_card(held: HandCard) -> str:
    needs = f" (needs {listed(held.lacks)})" if held.lacks else ""
    return f"{name(held.card)}: {effect(held.card)}{needs}"


def _battle(fight: Battle) -> str:
    odds = fight.odds
    return (
        f"{names(fight.heroes) if fight.heroes else 'no hero'}, at {fight.town_strength},"
        f" against the {name(fight.foe)}, at {fight.foe_strength}:"
        f" win {percent(odds.win.value)}, tie {percent(odds.tie.value)},"
        f" lose {percent(odds.loss.value)}"
    )
