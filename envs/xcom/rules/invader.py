"""The invader, who makes the app's choices before each round, unseen (XC-47)."""

from xenogym.envs.xcom.model import actions
from xenogym.envs.xcom.model.components import GROUND_SLOTS, INVADER, ORBIT
from xenogym.envs.xcom.rules import companion_app
from xenogym.envs.xcom.rules.events import Event, Kind
from xenogym.envs.xcom.rules.position import Play
from xenogym.envs.xcom.rules.schedule import ACTION_NAMES, SCRAMBLABLE, Orders
from xenogym.envs.xcom.rules.steps import Do, Phase, Prompt, Step, question


def begin(play: Play) -> None:
    rules, orders = play.rules, Orders()
    points = companion_app.roll_ufo_count(play) + rules.extra_points
    points += rules.enemy_cost * play.plan.enemies_due[play.round]
    points += rules.crisis_cost * play.plan.crises_due[play.round]
    orders.points = max(1, points)
    orders.scrambles = len(companion_app.roll_scrambled(play))
    play.orders, play.phase = orders, Phase.PLANNING
    play.log.add(Event(Kind.POINTS, "", 0, orders.points, orders.scrambles, INVADER))
    go_on(play)


def go_on(play: Play) -> None:
    orders = play.orders
    if len(orders.descents) < play.left_in_orbit:
        play.next(question(Prompt.DESCEND, INVADER))
    elif orders.points:
        play.next(question(Prompt.BUY, INVADER))
    elif orders.scrambles:
        play.next(question(Prompt.SCRAMBLE, INVADER))
    else:
        play.orders = Orders()
        companion_app.begin_timed_phase(play, orders)


def choices(play: Play, prompt: Prompt) -> list[int]:
    if prompt is Prompt.DESCEND:
        return [actions.ZONE + zone for zone in play.unfallen()]
    if prompt is Prompt.BUY:
        return _purchases(play)
    taken = play.orders.scrambled
    return [actions.PICK + place for place, one in enumerate(SCRAMBLABLE) if one not in taken]


def _purchases(play: Play) -> list[int]:
    rules, orders = play.rules, play.orders
    legal = [actions.DONE]
    for zone in [*play.unfallen(), ORBIT]:
        if sum(bought == zone for bought in orders.ufos) < rules.ufos_per_zone:
            legal.append(actions.ZONE + zone)
    most_enemies = min(GROUND_SLOTS, play.plan.enemies_due[play.round] + 1)
    if orders.points >= rules.enemy_cost and orders.enemies < most_enemies:
        legal.append(actions.BUY_ENEMY)
    if orders.points >= rules.crisis_cost and orders.crises <= play.plan.crises_due[play.round]:
        legal.append(actions.BUY_CRISIS)
    return legal


def order(play: Play, prompt: Prompt, action: int) -> None:
    orders = play.orders
    if prompt is Prompt.DESCEND:
        orders.descents.append(action - actions.ZONE)
        play.whisper(INVADER, Kind.ORDERED_DESCENT, zone=action - actions.ZONE)
    elif prompt is Prompt.SCRAMBLE:
        orders.scrambled.append(SCRAMBLABLE[action - actions.PICK])
        orders.scrambles -= 1
        play.whisper(INVADER, Kind.ORDERED_SCRAMBLE, ACTION_NAMES[orders.scrambled[-1]])
    else:
        _buy(play, action)
    play.next(Step(Do.PLAN))


def _buy(play: Play, action: int) -> None:
    orders = play.orders
    if action == actions.DONE:
        orders.points = 0
        play.whisper(INVADER, Kind.ORDERED, "nothing more")
    elif action == actions.BUY_ENEMY:
        orders.enemies += 1
        orders.points -= play.rules.enemy_cost
        play.whisper(INVADER, Kind.ORDERED, "an enemy")
    elif action == actions.BUY_CRISIS:
        orders.crises += 1
        orders.points -= play.rules.crisis_cost
        play.whisper(INVADER, Kind.ORDERED, "a crisis")
    else:
        orders.ufos.append(action - actions.ZONE)
        orders.points -= 1
        play.whisper(INVADER, Kind.ORDERED_UFO, zone=action - actions.ZONE)
