"""What must hold in every state, real or resampled."""

from collections import Counter

from xenogym.envs.escape.model.components import Character
from xenogym.envs.escape.rules.position import Position


def check(position: Position) -> None:
    _check_cast(position)
    _check_cards(position)


def _check_cast(position: Position) -> None:
    cast = [player.character for player in position.secrets.players]
    crew = [character for character in cast if character is not Character.ALIEN]
    assert len(set(crew)) == len(crew) == position.variant.humans, "the human characters are wrong"
    seats = list(zip(position.secrets.players, position.public.statuses))
    aboard = sum(player.human and status.aboard for player, status in seats)
    assert aboard == position.public.humans_aboard, "the count of humans aboard is wrong"
    for player, status in seats:
        assert status.character in (None, player.character), "a shown character is wrong"
        assert not (status.shown_alien if player.human else status.shown_human), "a role is wrong"


def _check_cards(position: Position) -> None:
    items = [*position.secrets.item_deck, *position.public.shown_discards]
    for player, status in zip(position.secrets.players, position.public.statuses):
        items += player.hand + player.discards
        assert status.items == len(player.hand + player.unreported), "an item count is wrong"
    assert Counter(items) == Counter(position.variant.items), "items were lost or made"
    assert len(position.secrets.item_deck) == position.public.item_cards, (
        "the item deck's size is wrong"
    )
    assert Counter(position.secrets.sector_deck) <= Counter(position.variant.sector_cards), (
        "sector cards were made"
    )
    if not any(player.card for player in position.secrets.players):
        assert len(position.secrets.sector_deck) == position.public.sector_cards, (
            "the deck's size is wrong"
        )
