"""Checks of what a game's presenter lays before a person."""

from dataclasses import replace

from xenogym.envs.core import Game, State
from xenogym.envs.drawing.table import Offer, Table
from xenogym.testing.play import some_positions


def tables_are_sound(game: Game, seed: int) -> None:
    """Every legal move is offered, on things that are there, and every thing can be read."""
    presenter = game.presenter
    assert all(all(presenter.briefing(side).values()) for side in game.sides), "an empty rule"
    for state in some_positions(game, seed, 4):
        for seat in (0 if state.over else state.to_move, None):
            table = presenter.table(state, seat)
            _check_things(table)
            assert all(line.text for line in presenter.story(state, seat)), "an empty line"
            if state.over:
                assert presenter.reason(state, seat), "an ending has no reason"
                assert all(presenter.score(state, seat).values()), "an empty figure"
            elif seat is not None:
                check_offers(state, table, presenter.offers(state))


def _check_things(table: Table) -> None:
    cards = {card.key for card in table.cards()}
    unread = {shape.thing for shape in table.scene.shapes if shape.thing} - cards
    assert not unread, f"these things have no card: {sorted(unread)}"


def check_offers(state: State, table: Table, offers: list[Offer]) -> None:
    legal = state.legal_actions()
    single = [offer.action for offer in offers if not offer.is_run]
    assert sorted(single, key=lambda action: action or 0) == legal, "an action lacks its one offer"
    assert len({offer.label for offer in offers}) == len(offers), "two offers have one label"
    goals = [offer.goal for offer in offers if offer.goal]
    assert len(set(goals)) == len(goals), "two offers have one goal"
    in_sight = {shape.thing for shape in table.scene.shapes}
    in_sight |= {card.key for card in replace(table, on_board=()).cards()}
    for offer in offers:
        assert set(offer.on) <= in_sight, f"{offer.label!r} is on something that is not there"
        assert not offer.is_run or offer.goal, f"the run {offer.label!r} has no goal"
        assert offer.action is None or offer.action in legal, f"{offer.label!r} is not legal"
        assert offer.chance is None or 0 <= offer.chance <= 1, f"{offer.label!r} has no real chance"
