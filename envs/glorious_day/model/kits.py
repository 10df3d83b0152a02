"""The combinations of gear that characters carry."""

from typing import Final, final

from xenogym.envs.core.engine.sentinels import NO_CARD
from xenogym.envs.glorious_day.model.cards import Card
from xenogym.envs.glorious_day.model.components import SLOTS, STATS

NO_GEAR: Final[tuple[int, ...]] = tuple([NO_CARD] * SLOTS)
NO_CHANGES: Final[tuple[int, ...]] = tuple([0] * len(STATS))
MOST_KITS_KEPT: Final = 4096


@final
class Kit:
    def __init__(self, gear: tuple[int, ...], cards: list[Card]) -> None:
        self.gear = gear  # the card in each slot
        worn = [cards[card].abilities.bonuses for card in gear if card != NO_CARD]
        totals = [sum(bonuses[which] for bonuses in worn) for which in range(len(STATS))]
        self.bonuses = tuple(totals) if any(totals) else NO_CHANGES  # for each of `STATS`


@final
class Kits:
    """All the games of a variant share each kit, which so stays in the processor's cache."""

    def __init__(self, cards: list[Card]) -> None:
        self._cards = cards
        self._kits: dict[tuple[int, ...], Kit] = {}

    def of(self, gear: tuple[int, ...]) -> Kit:
        kit = self._kits.get(gear)
        if kit is None:
            if len(self._kits) == MOST_KITS_KEPT:
                self._kits.clear()
            kit = self._kits[gear] = Kit(gear, self._cards)
        return kit
