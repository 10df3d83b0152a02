"""Setting up a game."""

from xenogym.envs.core.engine.rng import Rng
from xenogym.envs.core.parts.log import Log
from xenogym.envs.escape.model.components import Character
from xenogym.envs.escape.model.variant import Variant
from xenogym.envs.escape.rules.movement import start_on
from xenogym.envs.escape.rules.player import Player, new_player
from xenogym.envs.escape.rules.position import Position
from xenogym.envs.escape.rules.public import Public, Status
from xenogym.envs.escape.rules.secrets import Secrets


def new_position(variant: Variant, rng: Rng) -> Position:
    """Deal, and put everyone on a start unless they are to choose their own (ESC-03, ESC-47)."""
    players = _deal_characters(variant, rng)
    secrets = Secrets(players, variant.sector_cards.copy(), variant.items.copy())
    position = Position(variant, rng, Log(), _new_public(variant), secrets)
    if not variant.arena:
        for seat, player in enumerate(players):
            start_on(position, seat, rng.choice(variant.starts(player.character), "start", seat))
    return position


def _deal_characters(variant: Variant, rng: Rng) -> list[Player]:
    """ESC-01, ESC-02: half the players are human, and each character is dealt in secret."""
    crew = variant.crew.copy()
    rng.mix(crew)
    characters = crew[: variant.humans] + [Character.ALIEN] * (variant.players - variant.humans)
    rng.shuffle(characters, "side")
    if rng.hosted:
        _settle_humans(characters, crew[variant.humans :], rng)
    return [new_player(character) for character in characters]


def _settle_humans(characters: list[Character], left_out: list[Character], rng: Rng) -> None:
    """A host may give a human any of the crew, including those that the seed left in the box."""
    seats = [seat for seat, character in enumerate(characters) if character is not Character.ALIEN]
    crew = [characters[seat] for seat in seats] + left_out
    rng.settle(crew, len(seats), "character", seats)
    for seat, character in zip(seats, crew):
        characters[seat] = character


def _new_public(variant: Variant) -> Public:
    public = Public([Status() for _ in range(variant.players)])
    public.humans_aboard = variant.humans
    public.open_pods = variant.all_pods
    public.greens = variant.greens
    public.reds = variant.reds
    public.sector_cards = len(variant.sector_cards)
    public.item_cards = len(variant.items)
    for status in public.statuses:
        status.shown_alien = variant.arena
    return public
