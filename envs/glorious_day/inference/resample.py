"""Dealing afresh all that one seat does not know."""

from xenogym.envs.core.parts.deck import Deck, redeal_unseen
from xenogym.envs.glorious_day.rules.knowledge import sees_blips, sees_hand
from xenogym.envs.glorious_day.rules.pieces import SECRET
from xenogym.envs.glorious_day.rules.position import Position


def resample(position: Position, seat: int) -> None:
    """Each secret is first sorted together with the others of its kind, which forgets it."""
    _resample_cards(position, seat)
    _resample_blips(position, seat)
    position.log = position.log.seen_by(seat)


def _resample_cards(position: Position, seat: int) -> None:
    """Crates hold only main weapons, and hands hold no hazards."""
    variant, secrets = position.variant, position.secrets
    closed = [holder for holder in range(variant.players) if not sees_hand(variant, seat, holder)]
    crates, hands = Deck(secrets.crated), [Deck(secrets.hands[holder]) for holder in closed]
    fits_a_hand = [not card.is_hazard for card in variant.cards]
    restricted = [(crates, [card.is_main_weapon for card in variant.cards])]
    restricted += [(hand, fits_a_hand) for hand in hands]
    redeal_unseen(position.rng, [secrets.above, secrets.below, secrets.exhausted], restricted)
    secrets.crated = crates.cards()
    for holder, hand in zip(closed, hands):
        secrets.set_hand(holder, hand.cards())
    for holder in range(variant.players):
        secrets.set_hand(holder, sorted(secrets.hands[holder]))


def _resample_blips(position: Position, seat: int) -> None:
    secrets = position.secrets
    if sees_blips(position.variant, seat):
        secrets.pool.sort()
        return
    secrets.pool = sorted(secrets.pool + list(secrets.blip_values.values()))
    for figure in position.public.figures:
        if figure.size == SECRET:
            secrets.deal_value(figure, position.rng)
