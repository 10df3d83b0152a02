"""Our model of the app, which secretly fixes each round at its start (XC-40 to XC-44)."""

from typing import Final

from xenogym.envs.xcom.model.components import CENTRAL_OFFICER, CONTINENTS, ORBIT, WAVES, ZONE_NAMES
from xenogym.envs.xcom.rules import schedule
from xenogym.envs.xcom.rules.events import Kind
from xenogym.envs.xcom.rules.position import Play
from xenogym.envs.xcom.rules.schedule import Call, Orders
from xenogym.envs.xcom.rules.steps import Do, Phase, Step

TOP_SCRAMBLING: Final = 0.9


def budget(play: Play) -> int:
    return max(0, play.rules.funding - play.red_count() - 2 * play.fallen_count())


def forecasts(play: Play) -> int:
    return max(0, play.rules.forecasts - play.left_in_orbit)


def rounds_to_unlock(play: Play) -> int:
    return max(0, play.rules.unlock - play.round - play.completed)


def roll_ufo_count(play: Play) -> int:
    return max(0, play.plan.ufos_due[play.round] + play.rng.below(3) - 1)


def roll_scrambled(play: Play) -> list[int]:
    chance = min(TOP_SCRAMBLING, play.rules.scrambling * float(play.left_in_orbit))
    return [action for action in schedule.SCRAMBLABLE if play.rng.random() < chance]


def roll_orders(play: Play) -> Orders:
    orders, weights, unfallen = Orders(), _weights(play), play.unfallen()
    if unfallen:
        orders.ufos = [play.rng.weighted(weights) for _ in range(roll_ufo_count(play))]
        orders.descents = [play.rng.choice(unfallen) for _ in range(play.left_in_orbit)]
    orders.enemies = play.plan.enemies_due[play.round]
    orders.crises = play.plan.crises_due[play.round]
    orders.scrambled = roll_scrambled(play)
    return orders


def _weights(play: Play) -> list[float]:
    weights = [play.plan.continent_weight] * CONTINENTS + [play.plan.orbit_weight]
    weights[play.hq] = play.plan.hq_weight
    return [0.0 if play.has_fallen(zone) else weights[zone] for zone in range(ORBIT + 1)]


def loose_calls(enemies: int, crises: int, scrambled: list[int]) -> list[Call]:
    calls = [Call(schedule.ENEMY)] * enemies + [Call(schedule.CRISIS)] * crises
    return calls + [Call(action, scrambled=True) for action in scrambled]


def begin_timed_phase(play: Play, orders: Orders) -> None:
    loose = schedule.forecast_some(orders.waves(), forecasts(play), play.rng)
    loose += loose_calls(orders.enemies, orders.crises, orders.scrambled)
    play.queue = [Call(schedule.NEW_TECH), Call(schedule.BUDGET)]
    play.queue.append(Call(schedule.DESCENT, orders.descents))
    play.queue += schedule.rest_of_queue(loose, [], play.rng)
    play.all_forecast = forecasts(play) >= WAVES
    play.phase = Phase.TIMED
    play.next(Step(Do.NEXT_ACTION))


def announce(play: Play, waves: list[Call]) -> None:
    """In sorted order, since a forecast does not say when a wave will come."""
    for zones in sorted([sorted(wave.zones) for wave in waves]):
        names = ", ".join([ZONE_NAMES[zone] for zone in zones])
        play.whisper(CENTRAL_OFFICER, Kind.FORECAST, names)


def forecast_the_rest(play: Play) -> None:
    unknown = []
    for place, call in enumerate(play.queue):
        if call.action == schedule.WAVE and not call.forecast:
            play.queue[place] = Call(schedule.WAVE, call.zones, forecast=True)
            unknown.append(call)
    announce(play, unknown)
    play.all_forecast = True
