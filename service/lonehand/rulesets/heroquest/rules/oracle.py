"""The Skull Oracle, for whatever no table covers."""

from lonehand.engine import Table, offer
from lonehand.rulesets.heroquest.actions import AskOracle
from lonehand.rulesets.heroquest.events.turns import OracleAnswered
from lonehand.rulesets.heroquest.rules.decisions import expect
from lonehand.rulesets.heroquest.state import State
from lonehand.rulesets.heroquest.rules.tables import Likelihood, consult_oracle, oracle_chance

ORACLE_CHOICES = [
    offer(
        AskOracle(likelihood),
        f"Ask the Skull Oracle: {likelihood.lower().replace('_', ' ')}",
        "Oracle",
        chance=oracle_chance(likelihood),
    )
    for likelihood in Likelihood
]


def ask_oracle(table: Table[State], action: AskOracle) -> None:
    expect(table.state)
    yes, twist = consult_oracle(table, action.likelihood)
    table.emit(OracleAnswered(action.note, action.likelihood, yes, twist))
