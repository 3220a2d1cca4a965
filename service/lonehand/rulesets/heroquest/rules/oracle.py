"""The Skull Oracle, for whatever no table covers."""

from lonehand.engine import N_, Choice, Table, _, cached, offer, once_per_content, rule
from lonehand.rulesets.heroquest.actions import AskOracle
from lonehand.rulesets.heroquest.content import Content
from lonehand.rulesets.heroquest.content.tables import Likelihood
from lonehand.rulesets.heroquest.events.turns import OracleAnswered
from lonehand.rulesets.heroquest.rules.decisions import Decision
from lonehand.rulesets.heroquest.rules.tables import consult_oracle, oracle_chance
from lonehand.rulesets.heroquest.state import State

_LABELS = {
    Likelihood.ALMOST_CERTAIN: N_("Ask the Skull Oracle: almost certain"),
    Likelihood.LIKELY: N_("Ask the Skull Oracle: likely"),
    Likelihood.EVEN: N_("Ask the Skull Oracle: even"),
    Likelihood.UNLIKELY: N_("Ask the Skull Oracle: unlikely"),
    Likelihood.VERY_UNLIKELY: N_("Ask the Skull Oracle: very unlikely"),
}


@cached(64)
def _question(content: Content, action: AskOracle) -> Choice:
    chance = oracle_chance(content, action.likelihood)
    return offer(action, _(_LABELS[action.likelihood]), N_("Oracle"), chance=chance)


@once_per_content
def _offer_ask_oracle(content: Content, action: AskOracle) -> Choice:
    return _question(content, action)


@rule(Decision.TURN, offer=_offer_ask_oracle)
def ask_oracle(table: Table[State], action: AskOracle) -> None:
    """Enough skulls on the combat dice mean yes, and a red die may add a twist."""
    yes, twist = consult_oracle(table.state.content, table, action.likelihood)
    table.emit(OracleAnswered(action.note, action.likelihood, yes, twist))
