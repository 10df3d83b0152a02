"""What must hold in every state, real or resampled."""

from collections import Counter

from xenogym.envs.escape.inference.belief_filter import Tracker
from xenogym.envs.escape.model.components import Character
from xenogym.envs.escape.model.zone import NOWHERE
from xenogym.envs.escape.rules.position import Ship


def check(ship: Ship, tracker: Tracker) -> None:
    _check_cast(ship)
    _check_cards(ship)
    beliefs = tracker.beliefs(ship.public.log)
    for seat, player in enumerate(ship.players):
        if ship.public.statuses[seat].aboard and player.sector != NOWHERE:
            chance = beliefs[seat].chance_at(player.sector, float(player.human))
            assert chance > 0, f"the beliefs rule out where seat {seat} really is"


def _check_cast(ship: Ship) -> None:
    crew = [one.character for one in ship.players if one.character is not Character.ALIEN]
    assert len(set(crew)) == len(crew) == ship.rules.humans, "the human characters are wrong"
    seats = list(zip(ship.players, ship.public.statuses))
    aboard = sum(player.human and status.aboard for player, status in seats)
    assert aboard == ship.public.humans_aboard, "the count of humans aboard is wrong"
    for player, status in seats:
        assert status.character in (None, player.character), "a shown character is wrong"
        assert not (status.shown_alien if player.human else status.shown_human), "a role is wrong"


def _check_cards(ship: Ship) -> None:
    items = [*ship.item_deck, *ship.public.shown_discards]
    for player, status in zip(ship.players, ship.public.statuses):
        items += player.hand + player.discards
        assert status.items == len(player.hand + player.unreported), "an item count is wrong"
    assert Counter(items) == Counter(ship.rules.items), "items were lost or made"
    assert len(ship.item_deck) == ship.public.item_cards, "the item deck's size is wrong"
    assert Counter(ship.sector_deck) <= Counter(ship.rules.sector_cards), "sector cards were made"
    if not any(player.card for player in ship.players):
        assert len(ship.sector_deck) == ship.public.sector_cards, "the deck's size is wrong"
