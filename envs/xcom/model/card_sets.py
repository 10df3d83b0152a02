"""The assets and technologies, sorted once into the sets that the rules ask for."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from xenogym.envs.xcom.model import bits
from xenogym.envs.xcom.model.bits import Bits
from xenogym.envs.xcom.model.cards import Card, Verb, Window
from xenogym.envs.xcom.model.components import CENTRAL_OFFICER, XCOM_SEATS
from xenogym.envs.xcom.model.old_rules import OldRules


@final
class CardSets:
    """They hold for any base, since each continent's asset is one that the Commander exhausts."""

    def __init__(self, cards: list[Card], old: OldRules) -> None:
        self._by_role = vec[i64](
            [_marked([card.owner == role for card in cards]) for role in range(XCOM_SEATS)]
        )
        self.timed = _marked([card.window is Window.TIMED for card in cards])
        self.before_roll = _marked([card.window is Window.BEFORE for card in cards])
        self.after_roll = _marked([card.window is Window.AFTER for card in cards])
        self.passive = _marked([card.window is Window.PASSIVE for card in cards])
        # These are the cards with which the Central Officer forecasts.
        forecasting = _marked([card.amount(Verb.PEEK) > 0 for card in cards])
        self.scanners = forecasting & self._by_role[CENTRAL_OFFICER]
        self.exhausting = _marked([card.exhausts for card in cards])
        # These work as often as they can be paid for (XC-36).
        paid_for = _marked([card.is_paid_for() and not card.exhausts for card in cards])
        self.unlimited: Bits = 0 if old.three_uses_whatever_the_cost else paid_for

    def of_role(self, role: i64) -> Bits:
        return self._by_role[role]


def _marked(marks: list[bool]) -> Bits:
    return bits.of([number for number, is_marked in enumerate(marks) if is_marked])
