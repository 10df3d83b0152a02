"""What must hold between any two decisions."""

from xenogym.envs.xcom.model import components as box
from xenogym.envs.xcom.rules import schedule
from xenogym.envs.xcom.rules.pieces import Deck
from xenogym.envs.xcom.rules.position import Play
from xenogym.envs.xcom.rules.steps import Phase


def check(play: Play) -> None:
    _check_units(play)
    _check_cards(play)
    assert all(0 <= panic <= box.FALLEN for panic in play.panic)
    assert min(play.ufos) >= 0 and sum(play.ufos) <= box.UFOS
    assert 0 <= play.damage <= box.OVERRUN and play.budget >= 0 and play.fund >= 0
    assert 1 <= play.attempt.threat <= box.TOP_THREAT
    if play.phase is Phase.TIMED:
        once = [call.action for call in play.called + play.queue if call.action <= schedule.END]
        assert sorted(once) == list(range(schedule.END + 1)), "an action is not called once"


def _check_units(play: Play) -> None:
    forces, places = play.forces, range(box.PLACES)
    assert all(forces.count(place, unit) >= 0 for place in places for unit in range(box.UNITS))
    totals = [sum(forces.count(place, unit) for place in places) for unit in range(box.UNITS)]
    classes = [totals[kind] + totals[kind + 1] for kind in range(0, box.SOLDIER_KINDS, 2)]
    assert set(classes) == {box.SOLDIERS_PER_CLASS}, "a soldier is missing"
    assert totals[box.INTERCEPTOR :] == [box.INTERCEPTORS, box.SATELLITES, box.SCIENTISTS]
    assert forces.elites() <= box.ELITE_MARKERS
    assert all(
        forces.at(zone) == forces.count(zone, box.unit_for(zone)) for zone in range(box.ZONES)
    )
    assert all(forces.at(zone) <= box.TASK_LIMIT for zone in range(box.BASE))
    assert max(forces.at(box.MISSION), forces.at(box.FINAL_MISSION)) <= box.SQUAD_LIMIT


def _check_cards(play: Play) -> None:
    rules = play.rules
    techs = [card for card in play.hand + play.labs + play.owned if card >= box.FIRST_TECH]
    assert _all_of(play.techs, techs) == [box.FIRST_TECH + tech for tech in range(rules.techs)]
    enemies = [slot.enemy for slots in play.ground for slot in slots] + play.salvage
    assert _all_of(play.enemies, enemies) == list(range(len(play.plan.enemies)))
    of_crises = bool(play.offer) and play.called[-1].action == schedule.CRISIS
    crises = play.crisis_pile + (play.offer if of_crises else [])
    assert _all_of(play.crises, crises) == list(range(len(rules.crises)))
    missions = _all_of(play.missions, [play.mission, *([] if of_crises else play.offer)])
    assert len(set(missions)) == len(missions) == len(rules.missions) - play.completed
    assert len(play.hand) <= box.HAND_SIZE and len(play.slots(box.BASE)) <= box.GROUND_SLOTS


def _all_of(deck: Deck, elsewhere: list[int]) -> list[int]:
    return sorted(card for card in deck.cards + deck.discards + elsewhere if card != box.NONE)
