"""All that a game works out once for its observations and features."""

from typing import final

from xenogym.envs.glorious_day.encoding import layouts_v1
from xenogym.envs.glorious_day.encoding.card_encoder import CardEncoder
from xenogym.envs.glorious_day.encoding.evidence_layouts import CardEvidence
from xenogym.envs.glorious_day.encoding.map_encoder import MapEncoder
from xenogym.envs.glorious_day.model.variant import Variant


@final
class Encoders:
    """Each state keeps this, since compiled code is slow to read the attributes of a `Game`."""

    def __init__(self, variant: Variant) -> None:
        self.maps = [MapEncoder(mission_map) for mission_map in variant.maps]
        self.cards = CardEncoder(variant.cards)
        self.more_cards = layouts_v1.more_cards(variant.more_kinds)
        self.card_evidence = CardEvidence(variant)
