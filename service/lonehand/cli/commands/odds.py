"""`lonehand odds`: the exact odds of HeroQuest fights."""

from collections.abc import Callable
from typing import Any, cast

import click

from lonehand.cli.house_rules import house_rules_option
from lonehand.cli.output import print_json, say
from lonehand.engine import Refusal
from lonehand.rulesets.heroquest import RULESET
from lonehand.rulesets.heroquest.content import Content
from lonehand.rulesets.heroquest.content.cards import StatLine
from lonehand.rulesets.heroquest.tools import odds as tools
from lonehand.rulesets.heroquest.tools.odds import DuelOdds, DuelQuestion, Fighter

BAR_WIDTH = 50
LONGEST_FRACTION = 40

_DICE = click.IntRange(0, tools.MOST_DICE)


class _Terse(click.Command):
    """Reports a bad option in one line, as it does a bad name."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        try:
            return super().parse_args(ctx, args)
        except click.UsageError as error:
            raise click.ClickException(error.format_message()) from None


@click.command(cls=_Terse)
@click.argument("hero", required=False)
@click.argument("monster", required=False)
@click.option(
    "--stats",
    type=click.Choice(StatLine, case_sensitive=False),
    default=StatLine.MODERN,
    help="Which monster cards to use. The default is modern.",
)
@click.option("--monster-first", is_flag=True, help="The monster strikes first.")
@click.option("--hug", is_flag=True, help="A Yeti may hug, though the hero is alone.")
@click.option("--hero-attack", type=_DICE, help="The hero's attack dice.")
@click.option("--hero-defend", type=_DICE, help="The hero's defend dice.")
@click.option("--hero-body", type=click.IntRange(1, tools.MOST_HERO_BODY), help="The hero's Body.")
@click.option("--monster-attack", type=_DICE, help="The dice in each of the monster's attacks.")
@click.option("--monster-defend", type=_DICE, help="The monster's defend dice.")
@click.option(
    "--monster-body", type=click.IntRange(1, tools.MOST_MONSTER_BODY), help="The monster's Body."
)
@click.option(
    "--monster-attacks",
    type=click.IntRange(1, tools.MOST_ATTACKS),
    help="The monster's attacks a turn.",
)
@click.option(
    "--rounds",
    type=click.IntRange(1, tools.MOST_ROUNDS),
    default=5,
    show_default=True,
    help="How many rounds of unhurt wins to list.",
)
@click.option("--json", "as_json", is_flag=True, help="Print exact fractions, as JSON.")
@house_rules_option
def command(
    hero: str | None, monster: str | None, as_json: bool, house_rules: str | None, **options: Any
) -> None:
    """Print the odds of a HeroQuest fight to the death between HERO and MONSTER.

    With neither, print a table of every hero against every monster. It needs no server.
    """
    if hero is not None and monster is None:
        raise click.ClickException("Name a hero and a monster, or neither for the whole table.")
    try:
        content = cast(Content, RULESET.under(house_rules).content)
        heroes = content.heroes if hero is None else [hero]
        monsters = content.monsters if monster is None else [monster]
        rows = [
            [tools.duel(DuelQuestion(h, m, **options), content) for h in heroes] for m in monsters
        ]
    except Refusal as refusal:
        raise click.ClickException(refusal.message) from None
    if hero is None:
        return print_json([odds for row in rows for odds in row]) if as_json else say(_tables(rows))
    [[odds]] = rows
    return print_json(odds) if as_json else say(_duel(odds, options["monster_first"]))


def _duel(odds: DuelOdds, monster_first: bool) -> str:
    first, second = (odds.monster, odds.hero) if monster_first else (odds.hero, odds.monster)
    lines = [f"{_fighter(first)} strikes first", f"against {_fighter(second)}.", ""]
    if odds.never_ends:
        return "\n".join([*lines, "Neither can hurt the other, so the fight never ends."])
    lines += [f"{title:<26}{text}" for title, text in _summary(odds)]
    lines += ["", "Body left"]
    for body, chance in reversed(list(enumerate(odds.final_body))):
        bar = "#" * round(chance.value * BAR_WIDTH)
        lines.append(f"{body or 'dead':>5} {_percent(chance.value):>11} {bar}".rstrip())
    lines += ["", "Unhurt win by round"]
    lines += [f"{r.round:>5} {_percent(r.cumulative.value):>11}" for r in odds.unhurt_win_by_round]
    return "\n".join(lines)


def _fighter(fighter: Fighter) -> str:
    attack = "+".join([str(fighter.attack)] * fighter.attacks)
    hug = f", hug {fighter.hug}" if fighter.hug else ""
    return f"{fighter.name} (attack {attack}, defend {fighter.defend}, Body {fighter.body}{hug})"


def _summary(odds: DuelOdds) -> list[tuple[str, str]]:
    chances = {
        "The hero wins": odds.hero_wins,
        "The hero wins unhurt": odds.unhurt_win,
        "The hero dies": odds.hero_dies,
    }
    means = {
        "Expected Body lost": odds.expected_body_lost,
        "  if death were no limit": odds.expected_damage_if_undying,
        "Expected rounds": odds.expected_rounds,
    }
    rows = [(title, _percent(p.value), p.fraction) for title, p in chances.items()]
    rows += [(title, f"{mean.value:.3f}", mean.fraction) for title, mean in means.items() if mean]
    return [
        (title, f"{text:<13}{fraction}" if len(fraction) <= LONGEST_FRACTION else text)
        for title, text, fraction in rows
    ]


def _tables(rows: list[list[DuelOdds]]) -> str:
    tables = [
        _table("The hero dies 1 time in", rows, lambda odds: _one_in(odds.hero_dies.value)),
        _table("Expected Body lost", rows, lambda odds: f"{odds.expected_body_lost.value:.2f}"),
    ]
    return "\n\n".join(tables)


def _table(title: str, rows: list[list[DuelOdds]], cell: Callable[[DuelOdds], str]) -> str:
    lines = [f"{title:<26}" + "".join(f"{odds.hero.name:>12}" for odds in rows[0])]
    for row in rows:
        lines.append(f"{row[0].monster.name:<26}" + "".join(f"{cell(odds):>12}" for odds in row))
    return "\n".join(lines)


def _percent(chance: float) -> str:
    """Enough digits that a small chance does not read as 0, nor a large one as certain."""
    if 0 < chance < 0.001:
        return f"{100 * chance:.3g}%"
    return ">99.99%" if 0.9999 < chance < 1 else f"{chance:.2%}"


def _one_in(chance: float) -> str:
    if not chance:
        return "never"
    fights = 1 / chance
    if fights < 100:
        return f"{fights:.1f}"
    return f"{fights:,.0f}" if fights < 1e8 else f"{fights:.1e}"
