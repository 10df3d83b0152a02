"""What must hold between any two decisions."""

from collections import Counter

from xenogym.envs.core.engine.sentinels import NO_CARD
from xenogym.envs.glorious_day.model.components import MOST_FIGURES, SQUARES, Prompt, Status
from xenogym.envs.glorious_day.model.kits import Kit
from xenogym.envs.glorious_day.rules.pieces import SECRET
from xenogym.envs.glorious_day.rules.position import Position
from xenogym.envs.glorious_day.rules.public import Public
from xenogym.envs.glorious_day.rules.queries.surroundings import barricades_left


def check(position: Position) -> None:
    _check_pieces(position.public)
    _check_what_is_kept(position)
    _check_blips(position)
    _check_cards(position)


def _check_pieces(public: Public) -> None:
    people = [character.square for character in public.on_board()]
    hostile = [figure.square for figure in public.figures]
    assert len(set(people + hostile)) == len(people + hostile), "two pieces share a square"
    assert sorted(people) == [square for square in range(SQUARES) if public.characters_on(square)]
    assert sorted(hostile) == [square for square in range(SQUARES) if public.is_hostile(square)]
    assert all(map(public.grid.is_floor, people + hostile)), "a piece is off the floor"
    assert len(hostile) <= MOST_FIGURES and barricades_left(public) >= 0


def _check_what_is_kept(position: Position) -> None:
    """All that is kept up to date for speed is as it would be if it were worked out afresh."""
    public, fresh, secrets = position.public, position.public.clone(), position.secrets
    fresh.recount()
    assert public.map is fresh.map and public.grid is fresh.grid
    assert sorted(public.character_squares) == sorted(fresh.character_squares)
    assert sorted(public.standing_squares) == sorted(fresh.standing_squares)
    assert public.watched_zones == fresh.watched_zones, "the watched zones are stale"
    for character in public.characters:
        assert character.stands == (character.status is Status.STANDING)
        assert character.bonuses == Kit(character.gear, public.variant.cards).bonuses
    assert secrets.sorted_hands == [sorted(hand) for hand in secrets.hands]
    assert secrets.hand_sizes == [len(hand) for hand in secrets.hands]


def _check_blips(position: Position) -> None:
    public, secrets = position.public, position.secrets
    blips = [figure for figure in public.figures if figure.blip]
    unshown = {figure.number for figure in public.figures if figure.size == SECRET}
    assert unshown == set(secrets.blip_values), "a figure has no size, or two"
    shown = [blip.size for blip in blips if blip.size != SECRET]
    values = secrets.pool + shown + list(secrets.blip_values.values())
    assert sorted(values) == position.variant.blips, "a blip is lost"
    for character in public.on_board():
        assert not any(public.sees(character.square, blip.square) for blip in blips), (
            "a blip is in plain sight"
        )


def _check_cards(position: Position) -> None:
    public, secrets, cards = position.public, position.secrets, position.variant.cards
    held = [card for hand in secrets.hands for card in hand]
    assert not any(cards[card].is_hazard for card in held), "a hazard is in a hand"
    found = held + secrets.above.cards() + secrets.below.cards() + secrets.exhausted.cards()
    found += secrets.crated + public.discarded + public.removed
    found += [card for character in public.characters for card in character.gear if card != NO_CARD]
    if public.turn.prompt is Prompt.BEARER:
        found.append(public.turn.gear_on_offer)
    printed = Counter({number: card.copies for number, card in enumerate(cards)})
    assert Counter(found) == printed, "an endurance card is lost"
