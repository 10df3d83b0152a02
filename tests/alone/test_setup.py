import pytest
from alone_rig import load

from xenogym.envs.alone.model import actions
from xenogym.envs.alone.model.geometry import members
from xenogym.envs.alone.rules.steps import Prompt

rule = pytest.mark.rule


def asked(state):
    return state.position.question().prompt


def offered(state):
    return {action - actions.SECTOR for action in state.legal_actions()}


def set_up(state):
    while not state.position.public.progress.round:
        state.apply(state.legal_actions()[-1])
    return state


@rule("AL-09")
def test_evil_sets_the_station_up_in_order():
    state, order = load().new_state(3), []
    position, before = state.position, state.position.secrets.map.rooms
    secret_map = position.secrets.map
    while not position.public.progress.round:
        order += [] if order[-1:] == [asked(state)] else [asked(state)]
        if asked(state) is Prompt.START:
            assert offered(state) == set(range(48)) - set(secret_map.rooms)
        if asked(state) is Prompt.LAIR:
            rooms = [secret_map.rooms[room] for room in position.public.progress.rooms]
            near = {
                *rooms,
                *(beside for room in rooms for beside in secret_map.station.neighbours(room)),
            }
            assert offered(state) == near - {
                secret_map.hero,
                *(creature.sector for creature in secret_map.creatures),
            }
        state.apply(state.legal_actions()[-1])
    names = "SWAP SWAP_WITH START DECK DRAW FIRST_CREATURE LAIR FIRST_CREATURE LAIR FIRST_DANGER"
    assert [prompt.name for prompt in order] == names.split()
    assert sum(old != new for old, new in zip(before, secret_map.rooms)) == 2
    assert [sector // 24 for sector in members(secret_map.danger)] == [0, 0, 1, 1]
    assert members(secret_map.revealed) == [secret_map.hero] and len(secret_map.creatures) == 2
    assert "noise" not in state.text(0) and "Evil takes the Traps and Terror decks" in state.text(0)


@rule("AL-10")
@pytest.mark.parametrize(("seats", "size"), [(1, 10), (2, 6), (3, 4)])
def test_hands_go_by_the_number_of_seats(seats, size):
    position = set_up(load(evil_seats=seats, decks="fury traps").new_state(1)).position
    decks = [{card // 7 for card in hand} for hand in position.secrets.piles.hands[1:]]
    assert [len(hand) for hand in position.secrets.piles.hands[1:]] == [size] * seats
    assert decks == [[{3}], [{0}, {3}], [{0}, {3}, {3}]][seats - 1]
