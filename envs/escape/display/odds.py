"""Chances and distances, worked out from what one seat knows."""

import math

from xenogym.envs.core.parts.graph import FAR
from xenogym.envs.drawing.wording import counted
from xenogym.envs.escape.analysis.analysis import Analysis
from xenogym.envs.escape.model.components import Character, SectorCard
from xenogym.envs.escape.model.variant import Variant
from xenogym.envs.escape.rules.knowledge import Knowledge
from xenogym.envs.escape.rules.public import Public

ROUNDING = 1e-9  # Sums of chances miss 1 by less than this.


def percent(chance: float) -> str:
    """Only what is certain or impossible is rounded to be so."""
    if 0 < chance < 0.01:
        return "under 1%"
    return "99%" if 0.99 < chance < 1 - ROUNDING else f"{chance:.0%}"


def pod_deck(variant: Variant, public: Public) -> tuple[int, int]:
    """The green and the red cards from which the next is drawn (ESC-27)."""
    if public.greens + public.reds:
        return public.greens, public.reds
    return variant.greens, variant.reds


def pod_chance(known: Knowledge) -> float:
    """That the next pod works, if this seat is the one to try it (ESC-26, ESC-41)."""
    greens, reds = pod_deck(known.variant, known.public)
    if not reds:
        return 1.0
    is_engineer = known.variant.powers and known.me.character is Character.ENGINEER
    drawn = min(2 if is_engineer else 1, greens + reds)
    return 1 - math.comb(reds, drawn) / math.comb(greens + reds, drawn)


def silence_chance(variant: Variant, public: Public) -> float:
    """That the next sector card is a Silence, of which everyone can keep count (ESC-10)."""
    silences = variant.sector_cards.count(SectorCard.SILENCE)
    if not public.sector_cards:
        return silences / len(variant.sector_cards)
    return int(silences - public.silences) / int(public.sector_cards)


def chance_on(analysis: Analysis, sector: int, human: bool) -> float:
    """An estimate that at least one other player of this role is on the sector.

    Treating the seats as independent falls short while roles are in doubt, and treating the players
    of the role as alike falls short once one is found. So this takes the greater.
    """
    known, beliefs = analysis.known, analysis.beliefs()
    expected = (beliefs.humans if human else beliefs.aliens)[sector]
    if expected == 0:
        return 0.0
    by_seat, players = 1.0, 0.0
    for seat, status in enumerate(known.public.statuses):
        if seat != known.seat and status.aboard:
            in_role = beliefs.human_chances[seat] if human else 1 - beliefs.human_chances[seat]
            by_seat *= 1 - in_role * beliefs.by_seat[seat].in_role(human)[sector]
            players += in_role
    alike = max(round(players), 1)
    return 1 - max(min(by_seat, max(1 - expected / alike, 0.0) ** alike), 0.0)


def pod_distance(known: Knowledge, sector: int) -> str:
    """How far the nearest open pod is, such as "7 steps"."""
    steps = known.exits().steps[sector]
    return counted(steps, "step") if steps < FAR else "out of reach"
