"""The invader, who makes the app's choices before each round, unseen (XC-47)."""

from xenogym.envs.xcom.model import actions
from xenogym.envs.xcom.model.components import GROUND_SLOTS, INVADER, ORBIT
from xenogym.envs.xcom.model.variant import Prices
from xenogym.envs.xcom.rules.events import EventKind
from xenogym.envs.xcom.rules.position import Position
from xenogym.envs.xcom.rules.public import Public
from xenogym.envs.xcom.rules.questions import Prompt, Question
from xenogym.envs.xcom.rules.timed import companion_app
from xenogym.envs.xcom.rules.timed.orders import NO_ORDERS, Orders
from xenogym.envs.xcom.rules.timed.schedule import SCRAMBLABLE, Phase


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
        position.push(Question(Prompt.DESCEND, INVADER))
    elif orders.points:
        position.push(Question(Prompt.BUY, INVADER))
    elif orders.scrambles:
        position.push(Question(Prompt.SCRAMBLE, INVADER))
    else:
        position.secrets.orders = NO_ORDERS
        companion_app.begin_timed_phase(position, orders)


def purchases(public: Public, orders: Orders) -> list[int]:
    """The legal actions while the invader has points."""
    prices, plan = public.variant.prices, public.plan
    legal = [actions.DONE]
    for zone in [*public.unfallen(), ORBIT]:
        if sum(bought == zone for bought in orders.ufos) < prices.ufos_per_zone:
            legal.append(actions.ZONE + zone)
    most_enemies = min(GROUND_SLOTS, plan.enemies_due[public.round] + 1)
    if orders.points >= prices.enemy_cost and orders.enemies < most_enemies:
        legal.append(actions.BUY_ENEMY)
    if orders.points >= prices.crisis_cost and orders.crises <= plan.crises_due[public.round]:
        legal.append(actions.BUY_CRISIS)
    return legal


def price(prices: Prices, action: int) -> int:
    if action == actions.BUY_ENEMY:
        return prices.enemy_cost
    if action == actions.BUY_CRISIS:
        return prices.crisis_cost
    return 0 if action == actions.DONE else 1


def unscrambled(orders: Orders) -> list[int]:
    """The indices in `SCRAMBLABLE` of the actions that can still be scrambled."""
    return [index for index, action in enumerate(SCRAMBLABLE) if action not in orders.scrambled]


def descend(position: Position, continent: int) -> None:
    position.secrets.orders.descents.append(continent)
    position.record(EventKind.ORDERED_DESCENT, zone=continent, secret_of=INVADER)
    _go_on(position)


def buy(position: Position, action: int) -> None:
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


def scramble(position: Position, index: int) -> None:
    orders = position.secrets.orders
    orders.scrambled.append(SCRAMBLABLE[index])
    orders.scrambles -= 1
    position.record(EventKind.ORDERED_SCRAMBLE, SCRAMBLABLE[index], secret_of=INVADER)
    _go_on(position)
