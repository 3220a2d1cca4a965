"""What each part of the advisor answers with."""

from typing import NamedTuple

from lonehand.engine import Action


class Advice(NamedTuple):
    action: Action
    reason: str
