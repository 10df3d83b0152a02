"""The invader, who makes the app's choices before each round, unseen (XC-47)."""

from typing import Final

from mypy_extensions import i64

from xenogym.envs.xcom.model import actions, bits, tallies
from xenogym.envs.xcom.model.components import GROUND_SLOTS, INVADER, ORBIT
from xenogym.envs.xcom.model.variant import Prices
from xenogym.envs.xcom.rules.events import EventKind
from xenogym.envs.xcom.rules.position import Position
from xenogym.envs.xcom.rules.public import Public
from xenogym.envs.xcom.rules.questions import Prompt, Question
from xenogym.envs.xcom.rules.timed import companion_app
from xenogym.envs.xcom.rules.timed.orders import NO_ORDERS, Orders
from xenogym.envs.xcom.rules.timed.schedule import SCRAMBLABLE, Phase

DESCEND: Final = Question(Prompt.DESCEND, INVADER)
BUY: Final = Question(Prompt.BUY, INVADER)
SCRAMBLE: Final = Question(Prompt.SCRAMBLE, INVADER)


def begin(position: Position) -> None:
    public, prices, orders = position.public, position.variant.prices, Orders()
    points = companion_app.roll_ufo_count(position) + prices.extra_points
    points += prices.enemy_cost * public.plan.enemies_due[public.round]
    points += prices.crisis_cost * public.plan.crises_due[public.round]
    orders.points = max(1, points)
    orders.scrambles = len(companion_app.roll_scrambled(position))
    position.secrets.orders, public.phase = orders, Phase.PLANNING
    position.record(
        EventKind.POINTS, number=orders.points, limit=orders.scrambles, secret_of=INVADER
    )
    _go_on(position)


def _go_on(position: Position) -> None:
    """Ask for the next order, or hand them all to the app."""
    orders = position.secrets.orders
    if len(orders.descents) < position.public.left_in_orbit:
        position.ask(DESCEND)
    elif orders.points:
        position.ask(BUY)
    elif orders.scrambles:
        position.ask(SCRAMBLE)
    else:
        position.secrets.orders = NO_ORDERS
        companion_app.begin_timed_phase(position, orders)


def purchases(public: Public, orders: Orders) -> list[int]:
    """The legal actions while the invader has points."""
    prices, plan = public.variant.prices, public.plan
    full = tallies.at_least(tallies.counting(orders.ufos), prices.ufos_per_zone)
    zones = (public.unfallen() | bits.only(ORBIT)) & ~full
    legal = bits.members(bits.only(actions.DONE) | zones << actions.ZONE)
    most_enemies = min(GROUND_SLOTS, plan.enemies_due[public.round] + 1)
    if orders.points >= prices.enemy_cost and orders.enemies < most_enemies:
        legal.append(actions.BUY_ENEMY)
    if orders.points >= prices.crisis_cost and orders.crises <= plan.crises_due[public.round]:
        legal.append(actions.BUY_CRISIS)
    return legal


def price(prices: Prices, action: i64) -> i64:
    if action == actions.BUY_ENEMY:
        return prices.enemy_cost
    if action == actions.BUY_CRISIS:
        return prices.crisis_cost
    return 0 if action == actions.DONE else 1


def unscrambled(orders: Orders) -> list[int]:
    """The indices in `SCRAMBLABLE` of the actions that can still be scrambled."""
    return [index for index, action in enumerate(SCRAMBLABLE) if action not in orders.scrambled]


def descend(position: Position, continent: i64) -> None:
    position.secrets.orders.descents.append(continent)
    position.record(EventKind.ORDERED_DESCENT, zone=continent, secret_of=INVADER)
    _go_on(position)


def buy(position: Position, action: i64) -> None:
    orders = position.secrets.orders
    orders.points -= price(position.variant.prices, action)
    if action == actions.DONE:
        orders.points = 0
        position.record(EventKind.ORDERED_NOTHING, secret_of=INVADER)
    elif action == actions.BUY_ENEMY:
        orders.enemies += 1
        position.record(EventKind.ORDERED_ENEMY, secret_of=INVADER)
    elif action == actions.BUY_CRISIS:
        orders.crises += 1
        position.record(EventKind.ORDERED_CRISIS, secret_of=INVADER)
    else:
        orders.ufos.append(action - actions.ZONE)
        position.record(EventKind.ORDERED_UFO, zone=action - actions.ZONE, secret_of=INVADER)
    _go_on(position)


def scramble(position: Position, index: i64) -> None:
    orders = position.secrets.orders
    orders.scrambled.append(SCRAMBLABLE[index])
    orders.scrambles -= 1
    position.record(EventKind.ORDERED_SCRAMBLE, SCRAMBLABLE[index], secret_of=INVADER)
    _go_on(position)
