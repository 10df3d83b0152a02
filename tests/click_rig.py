"""Counts the clicks at XCOM's table that make exactly the moves of `scripted`.

`python tests/click_rig.py 30` prints them for 30 games, by the question that was asked.
"""

import sys
from collections import Counter

import xenogym
from xenogym.testing.play import positions
from xenogym.web.tables import with_spots


def _offers(state):
    """As the page gets them, with every shape on the board that stands for one."""
    presenter = state.game.presenter
    return with_spots(presenter.table(state, state.to_move).scene, presenter.offers(state))[1]


def price(offer, offers):
    """A thing with several moves opens a menu, and a move that asks again takes a click more."""
    clicks = 1 + bool(offer.confirm)
    if offer.is_listed or not offer.on:
        return clicks
    pointed_at = {offer.on[-1], _ground_under(offer.on[-1])}
    return clicks + (sum(bool(pointed_at & set(one.on)) for one in offers) > 1)


def _ground_under(key):
    kind, _, rest = key.partition(":")
    return f"zone:{rest.partition(':')[0]}" if kind in ("unit", "slot") else key


def _end_of(offer, start, goals, moves):
    """How far the server would play it, or None if it would make any other move."""
    if offer.action != moves[start]:
        return None
    end = start + 1
    while offer.is_run and end < len(moves) and (step := goals[end].get(offer.goal)):
        if step.confirm not in ("", offer.confirm):
            break
        if step.action != moves[end]:
            return None
        end += 1
    return end


def fewest_clicks(states):
    """Each is a move's number, the offer that is clicked there, and its price. None is a bot's."""
    bot, asked = xenogym.agent("scripted", states[0].game), states[:-1]
    moves = [bot.act(state.view(state.to_move)) for state in asked]
    offers = [_offers(state) for state in asked]
    goals = [{one.goal: one for one in made if one.goal} for made in offers]
    best = {len(moves): (0, [])}
    for start in reversed(range(len(moves))):
        ways = []
        for offer in offers[start]:
            if end := _end_of(offer, start, goals, moves):
                paid, (rest, later) = price(offer, offers[start]), best[end]
                ways.append((paid + rest, [(start, offer, paid), *later]))
        best[start] = min(ways, key=lambda way: way[0])
    return best[0][1]


def main(games):
    game, decisions, clicks, rounds = xenogym.load("xcom"), Counter(), Counter(), 0
    for seed in range(games):
        states = [state.clone() for state in positions(game, seed, "scripted")]
        prompts = [state.position.question().prompt.name for state in states[:-1]]
        decisions.update(prompts)
        rounds += states[-1].result().rounds
        for start, _, paid in fewest_clicks(states):
            clicks[prompts[start]] += paid
    print(f"{'For each round':16}{'Decisions':>10}{'Clicks':>8}")
    rows = [(name, count, clicks[name]) for name, count in decisions.most_common()]
    for name, count, paid in [*rows, ("All", decisions.total(), clicks.total())]:
        print(f"{name:16}{count / rounds:10.1f}{paid / rounds:8.1f}")


if __name__ == "__main__":
    main(int(sys.argv[1]))
