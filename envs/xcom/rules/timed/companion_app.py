"""Our model of the app, which secretly fixes each round at its start (XC-40 to XC-44)."""

from typing import Final

from mypy_extensions import i64

from xenogym.envs.xcom.model import bits, groups
from xenogym.envs.xcom.model.components import CENTRAL_OFFICER, CONTINENTS, SKIES, WAVES
from xenogym.envs.xcom.rules.events import EventKind
from xenogym.envs.xcom.rules.position import Position
from xenogym.envs.xcom.rules.public import Public
from xenogym.envs.xcom.rules.timed import schedule
from xenogym.envs.xcom.rules.timed.orders import Orders
from xenogym.envs.xcom.rules.timed.schedule import PLAIN_CALLS, Call, Phase

TOP_SCRAMBLING: Final = 0.9


def budget(public: Public) -> i64:
    return max(0, public.variant.level.funding - public.red_count() - 2 * public.fallen_count())


def forecasts(public: Public) -> i64:
    return max(0, public.variant.level.forecasts - public.left_in_orbit)


def roll_ufo_count(position: Position) -> i64:
    public = position.public
    return max(0, public.plan.ufos_due[public.round] + position.rng.below(3, "UFO count") - 1)


def roll_scrambled(position: Position) -> list[int]:
    in_orbit = float(position.public.left_in_orbit)
    chance = min(TOP_SCRAMBLING, position.variant.level.scrambling * in_orbit)
    return [
        action
        for action in schedule.SCRAMBLABLE
        if position.rng.happens(chance, "scrambling", action)
    ]


def roll_orders(position: Position) -> Orders:
    public, rng = position.public, position.rng
    orders, weights, unfallen = Orders(), _weights(public), bits.members(public.unfallen())
    if unfallen:
        orders.ufos = [rng.weighted(weights, "UFO") for _ in range(roll_ufo_count(position))]
        orders.descents = [rng.choice(unfallen, "descent") for _ in range(public.left_in_orbit)]
    orders.enemies = public.plan.enemies_due[public.round]
    orders.crises = public.plan.crises_due[public.round]
    orders.scrambled = roll_scrambled(position)
    return orders


def _weights(public: Public) -> list[float]:
    weights = [public.plan.continent_weight] * CONTINENTS + [public.plan.orbit_weight]
    weights[public.hq] = public.plan.hq_weight
    return [0.0 if public.has_fallen(zone) else weights[zone] for zone in range(SKIES)]


def loose_calls(enemies: i64, crises: i64, scrambled: list[int]) -> list[Call]:
    calls = [PLAIN_CALLS[schedule.ENEMY]] * enemies + [PLAIN_CALLS[schedule.CRISIS]] * crises
    return calls + [Call(action, scrambled=True) for action in scrambled]


def begin_timed_phase(position: Position, orders: Orders) -> None:
    public, rng = position.public, position.rng
    loose = schedule.forecast_some(orders.waves(), forecasts(public), rng)
    loose += loose_calls(orders.enemies, orders.crises, orders.scrambled)
    descent = Call(schedule.DESCENT, orders.descents)
    opening = [PLAIN_CALLS[schedule.NEW_TECH], PLAIN_CALLS[schedule.BUDGET], descent]
    position.secrets.set_queue(opening + schedule.rest_of_queue(loose, 0, 0, rng))
    public.all_forecast = forecasts(public) >= WAVES
    public.phase = Phase.TIMED


def announce(position: Position, waves: list[Call]) -> None:
    """The waves are sorted, since a forecast does not say when each will come (XC-43)."""
    for zones in sorted([sorted(wave.zones) for wave in waves]):
        position.record(EventKind.FORECAST, number=groups.of(zones), secret_of=CENTRAL_OFFICER)


def forecast_the_rest(position: Position) -> None:
    queue, unknown = position.secrets.queue, []
    for index, call in enumerate(queue):
        if call.action == schedule.WAVE and not call.forecast:
            queue[index] = Call(schedule.WAVE, call.zones, forecast=True)
            unknown.append(call)
    position.secrets.set_queue(queue)
    announce(position, unknown)
    position.public.all_forecast = True
