"""What `lonehand simulate` prints: a run, and any other that it was played against."""

import csv
import io
from typing import Any, NamedTuple

import msgspec

from lonehand.engine import ngettext
from lonehand.local import Ending, Played, Report, compare
from lonehand.local.simulation import Trial


class Run(NamedTuple):
    trial: Trial
    policy_name: str
    report: Report


def as_json(run: Run, against: Run | None = None) -> dict[str, Any]:
    trial = run.trial
    figures = msgspec.to_builtins(run.report)
    del figures["games"]
    document = {
        "ruleset": trial.ruleset,
        "setup": trial.setup,
        "policy": run.policy_name,
        "games": trial.games,
        "seedPrefix": trial.seed_prefix,
        "maxActions": trial.max_actions,
        **figures,
    }
    if against:
        document |= {"against": as_json(against), "difference": compare(run.report, against.report)}
    return document


def as_csv(run: Run, against: Run | None) -> str:
    columns = list(Played.__struct_fields__)
    rows = [msgspec.structs.astuple(game) for game in run.report.games]
    if against:
        columns += [f"against_{column}" for column in columns[1:]]
        others = (msgspec.structs.astuple(game)[1:] for game in against.report.games)
        rows = [row + other for row, other in zip(rows, others, strict=True)]
    text = io.StringIO()
    csv.writer(text).writerows([columns, *(map(_no_formula, row) for row in rows)])
    return text.getvalue()


def _no_formula(cell: object) -> object:
    """A spreadsheet runs a cell that begins with one of these signs, unless a quote comes first."""
    is_formula = isinstance(cell, str) and cell.lstrip().startswith(("=", "+", "-", "@"))
    return f"'{cell}" if is_formula else cell


def in_words(run: Run, against: Run | None) -> str:
    trial = run.trial
    games = ngettext("{count} game", "{count} games", trial.games)
    heading = (
        f"{games} of {trial.ruleset} by the {run.policy_name} policy,"
        f" seeds {trial.seed_prefix}-1 to {trial.seed_prefix}-{trial.games}"
    )
    parts = [heading, _table(_figures(run))]
    if against:
        parts += ["Against the other setup, on the same seeds", _table(_figures(against))]
        parts.append(_table(_difference(run, against)))
    return "\n\n".join(parts)


def _table(rows: list[tuple[str, str]]) -> str:
    return "\n".join(f"{title:<14}{text}" for title, text in rows)


def _figures(run: Run) -> list[tuple[str, str]]:
    report = run.report
    rate, endings = report.win_rate, report.endings
    interval = f"{rate.confidence:.0%} interval {rate.low:.1%} to {rate.high:.1%}"
    rows = [("Win rate", f"{rate.value:.1%} ({interval})")]
    rows += [("Won", str(endings[Ending.WON])), ("Lost", str(endings[Ending.LOST]))]
    for cause, count in report.causes_of_loss.items():
        rows.append(("", f"{count} {cause.lower().replace('_', ' ')}"))
    if endings[Ending.ENDED]:
        rows.append(("Ended", f"{endings[Ending.ENDED]}, neither won nor lost"))
    rows.append(("Conceded", str(endings[Ending.CONCEDED])))
    cap = ngettext("{count} action", "{count} actions", run.trial.max_actions)
    rows.append(("Capped", f"{endings[Ending.CAPPED]} at {cap}"))
    spreads = {
        "Actions": report.actions,
        "Actions, won": report.actions_when_won,
        "Score": report.score,
        "Score, won": report.score_when_won,
    }
    for title, spread in spreads.items():
        if spread:
            middle = f"mean {spread.mean:.1f}, median {spread.median:g}"
            rows.append((title, f"{middle}, from {spread.least} to {spread.most}"))
    return rows


def _difference(run: Run, against: Run) -> list[tuple[str, str]]:
    gap = compare(run.report, against.report)
    interval = f"{gap.confidence:.0%} interval {gap.low * 100:+.1f} to {gap.high * 100:+.1f}"
    return [
        ("Difference", f"{gap.value * 100:+.1f} points of win rate ({interval})"),
        ("Seeds", f"{gap.gained} won only by the first setup, {gap.lost} only by the other"),
    ]
