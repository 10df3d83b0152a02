"""Drawing afresh all that one seat does not know."""

from xenogym.envs.core.engine.rng import Rng
from xenogym.envs.core.parts.log import Log
from xenogym.envs.xcom.model.components import (
    CENTRAL_OFFICER,
    CHIEF_SCIENTIST,
    COMMANDER,
    SQUAD_LEADER,
    WAVES,
)
from xenogym.envs.xcom.rules import companion_app, invader, schedule
from xenogym.envs.xcom.rules.events import Event
from xenogym.envs.xcom.rules.knowledge import Knowledge
from xenogym.envs.xcom.rules.pieces import Deck
from xenogym.envs.xcom.rules.position import Play
from xenogym.envs.xcom.rules.schedule import Call
from xenogym.envs.xcom.rules.steps import Phase


def redraw(known: Knowledge) -> None:
    play = known.play
    told: Log[Event] = Log()
    for event in known.events():
        told.add(event)
    play.log = told
    _redraw_cards(known)
    play.called = [Call(call.action, scrambled=call.scrambled) for call in play.called]
    if play.phase is Phase.TIMED:
        loose = _invaders_calls(play) if known.is_invader else _likely_calls(known)
        play.queue = schedule.rest_of_queue(loose, play.called, play.rng)
    elif play.phase is Phase.PLANNING and not known.is_invader:
        play.agenda = []
        invader.begin(play)


def _redraw_cards(known: Knowledge) -> None:
    play, rng = known.play, known.play.rng
    _redeal(play.techs, [] if known.is_told(CHIEF_SCIENTIST) else play.hand, rng)
    play.hand.sort()
    for deck, action, role in (
        (play.crises, schedule.CRISIS, COMMANDER),
        (play.missions, schedule.CHOOSE_MISSION, SQUAD_LEADER),
    ):
        is_secret = known.is_offering(action) and not known.is_told(role)
        _redeal(deck, play.offer if is_secret else [], rng)
    face_down = [slot for slots in play.ground for slot in slots if slot.face_down]
    enemies = [slot.enemy for slot in face_down]
    _redeal(play.enemies, enemies, rng)
    for slot, enemy in zip(face_down, enemies):
        slot.enemy, slot.task = enemy, play.plan.enemies[enemy]


def _redeal(deck: Deck, held: list[int], rng: Rng) -> None:
    """Shuffle the cards that nobody could follow among their places. Sorting forgets the order."""
    unseen = sorted([card for card in held + deck.cards if card not in deck.tracked])
    rng.shuffle(unseen)
    for pile in (held, deck.cards):
        for place in range(len(pile)):
            if pile[place] not in deck.tracked:
                pile[place] = unseen.pop()


def _count(calls: list[Call], action: int) -> int:
    return sum(call.action == action for call in calls)


def _invaders_calls(play: Play) -> list[Call]:
    """It knows what it ordered, but neither when that comes nor what was forecast."""
    queue = play.queue
    waves = sorted([call.zones for call in queue if call.action == schedule.WAVE])
    share = float(WAVES if play.all_forecast else companion_app.forecasts(play)) / float(WAVES)
    forecasts = min(len(waves), int(share * float(len(waves)) + play.rng.random()))
    scrambled = sorted([call.action for call in queue if call.scrambled])
    others = companion_app.loose_calls(
        _count(queue, schedule.ENEMY), _count(queue, schedule.CRISIS), scrambled
    )
    return schedule.forecast_some(waves, forecasts, play.rng) + others


def _likely_calls(known: Knowledge) -> list[Call]:
    """A new round from the app, less what has been called already."""
    play, called = known.play, known.play.called
    gap, gaps = schedule.open_gap(called), len(schedule.BEFORE_GAPS)
    if gap == gaps:
        return []
    orders = companion_app.roll_orders(play)
    scrambled = [
        action
        for action in orders.scrambled
        if not _count(called, action) and play.rng.below(gaps) >= gap
    ]
    enemies = max(0, orders.enemies - _count(called, schedule.ENEMY))
    crises = max(0, orders.crises - _count(called, schedule.CRISIS))
    return _likely_waves(known, orders.waves()) + companion_app.loose_calls(
        enemies, crises, scrambled
    )


def _likely_waves(known: Knowledge, fresh: list[list[int]]) -> list[Call]:
    play = known.play
    arrived = _count(play.called, schedule.WAVE)
    if not known.is_told(CENTRAL_OFFICER):
        forecasts = WAVES if play.all_forecast else companion_app.forecasts(play)
        return schedule.forecast_some(fresh, forecasts, play.rng)[arrived:]
    foreseen = sorted([sorted(call.zones) for call in play.queue if call.forecast])
    waves = [Call(schedule.WAVE, zones, forecast=True) for zones in foreseen]
    if play.all_forecast:
        return waves
    return waves + schedule.forecast_some(fresh, 0, play.rng)[arrived + len(waves) :]
