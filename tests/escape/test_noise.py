"""Sector cards and announcements."""

from collections import Counter

import pytest
from escape_rig import Rig

from xenogym.envs.escape.model.actions import PASS
from xenogym.envs.escape.model.components import SectorCard

rule = pytest.mark.rule


@rule("ESC-08")
def test_only_a_dangerous_sector_draws_a_card_and_all_can_tell():
    safe = Rig().put("C02").stack(SectorCard.SILENCE).do("C03").finish_turn()
    dangerous = Rig().put("C02").stack(SectorCard.SILENCE).do("C01").finish_turn()
    assert (len(safe.secrets.sector_deck), len(dangerous.secrets.sector_deck)) == (9, 8)
    assert safe.log(1)[-1] == "player_0 draws no card."
    assert dangerous.log(1)[-1] == "player_0 announces silence."


@rule("ESC-09")
def test_what_each_card_lets_a_player_announce():
    def drawn(card):
        return Rig().put("C02").stack(card).do("C01", "pass")

    assert drawn(SectorCard.OWN_NOISE).names() == ["announce noise in C01"]
    assert drawn(SectorCard.SILENCE).names() == ["announce silence"]
    anywhere = {f"{column}0{row}" for column in "ABCDEF" for row in "1234"} - {"A01", "A04"}
    assert drawn(SectorCard.ANY_NOISE).sectors() == anywhere


@rule("ESC-09", "ESC-10")
def test_a_lie_sounds_like_the_truth():
    truth = Rig().put("C02").stack(SectorCard.OWN_NOISE).do("C01", "pass", "C01", "pass")
    lie = Rig().put("C02").stack(SectorCard.ANY_NOISE).do("B02", "pass", "C01", "pass")
    assert truth.state.text(1) == lie.state.text(1)


@rule("ESC-10")
def test_the_sector_deck_is_rebuilt_only_when_a_draw_finds_it_empty():
    rig, sizes = Rig(scenario="beginner"), []
    for _ in range(26):
        rig.skip_to(0).put("C02").do("C01").finish_turn()
        sizes.append(len(rig.secrets.sector_deck))
    assert rig.public.silences == (rig.secrets.players[0].cards_drawn[-1] is SectorCard.SILENCE)
    assert sizes == [*range(24, -1, -1), 24]
    cards = Counter(card.name for card in rig.secrets.players[0].cards_drawn[:25])
    expected = {"OWN_NOISE": 6, "OWN_NOISE_ICON": 4, "ANY_NOISE": 6, "ANY_NOISE_ICON": 4}
    assert cards == expected | {"SILENCE": 5}


def test_the_mask_of_a_lie_marks_its_legal_actions_and_is_the_callers_own():
    rig = Rig().do("A02").finish_turn().stack(SectorCard.ANY_NOISE).do("B03")
    rig.state.apply(PASS)
    rig.state.action_mask()[:] = 0
    mask = rig.state.action_mask()
    assert len(mask) == rig.game.num_actions and mask.sum() > 1
    assert mask.nonzero()[0].tolist() == rig.state.legal_actions()
