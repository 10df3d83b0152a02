"""Drawing afresh all that one seat does not know."""

from xenogym.envs.core.parts.deck import redeal_unseen
from xenogym.envs.xcom.model.components import (
    CENTRAL_OFFICER,
    CHIEF_SCIENTIST,
    CRISIS_DECK,
    ENEMY_DECK,
    INVADER,
    MISSION_DECK,
    TECH_DECK,
    WAVES,
)
from xenogym.envs.xcom.rules.knowledge import is_told, sees_offer
from xenogym.envs.xcom.rules.position import Position
from xenogym.envs.xcom.rules.public import Public
from xenogym.envs.xcom.rules.timed import companion_app, invader, schedule
from xenogym.envs.xcom.rules.timed.schedule import Call, Phase


def resample(position: Position, seat: int) -> None:
    public = position.public
    position.log = position.log.seen_by(seat)
    _redeal_cards(position, seat)
    if public.phase is Phase.TIMED:
        loose = _invaders_calls(position) if seat == INVADER else _likely_calls(position, seat)
        queue = schedule.rest_of_queue(loose, public.called, public.open_gap(), position.rng)
        position.secrets.set_queue(queue)
    elif public.phase is Phase.PLANNING and seat != INVADER:
        position.drop_question()  # This is the invader's question, and it plans anew.
        invader.begin(position)


def _redeal_cards(position: Position, seat: int) -> None:
    """Each deck is shuffled together with those of its cards that the seat has not seen drawn."""
    public, secrets = position.public, position.secrets
    piles = [[deck] for deck in secrets.decks]
    if not is_told(position.variant, seat, CHIEF_SCIENTIST):
        piles[TECH_DECK].insert(0, secrets.hand)
    if not sees_offer(public, seat):
        offering = CRISIS_DECK if public.is_offering(schedule.CRISIS) else MISSION_DECK
        piles[offering].insert(0, secrets.offer)
    piles[ENEMY_DECK].insert(0, secrets.face_down)
    for deck in [TECH_DECK, CRISIS_DECK, MISSION_DECK, ENEMY_DECK]:
        redeal_unseen(position.rng, piles[deck])
    secrets.sort_hand()


def _invaders_calls(position: Position) -> list[Call]:
    """The invader knows what it ordered, but neither when that comes nor what was forecast."""
    queue, rng = position.secrets.queue, position.rng
    waves = sorted([call.zones for call in queue if call.action == schedule.WAVE])
    share = float(_forecasts(position.public)) / float(WAVES)
    forecasts = min(len(waves), int(share * float(len(waves)) + rng.random()))
    to_come = [call.action for call in queue]
    enemies, crises = to_come.count(schedule.ENEMY), to_come.count(schedule.CRISIS)
    scrambled = sorted([call.action for call in queue if call.scrambled])
    loose = companion_app.loose_calls(enemies, crises, scrambled)
    return schedule.forecast_some(waves, forecasts, rng) + loose


def _forecasts(public: Public) -> int:
    return WAVES if public.all_forecast else companion_app.forecasts(public)


def _likely_calls(position: Position, seat: int) -> list[Call]:
    """A new round from the app, less what has been called already."""
    public, gap = position.public, position.public.open_gap()
    if gap == schedule.GAPS:
        return []
    orders = companion_app.roll_orders(position)
    scrambled = [
        action
        for action in orders.scrambled
        if not public.was_called(action) and position.rng.below(schedule.GAPS) >= gap
    ]
    enemies = max(0, orders.enemies - public.times_called(schedule.ENEMY))
    crises = max(0, orders.crises - public.times_called(schedule.CRISIS))
    waves = _likely_waves(position, seat, orders.waves())
    return waves + companion_app.loose_calls(enemies, crises, scrambled)


def _likely_waves(position: Position, seat: int, fresh: list[list[int]]) -> list[Call]:
    public, rng = position.public, position.rng
    arrived = public.times_called(schedule.WAVE)
    if not is_told(position.variant, seat, CENTRAL_OFFICER):
        return schedule.forecast_some(fresh, _forecasts(public), rng)[arrived:]
    foreseen = sorted([sorted(call.zones) for call in position.secrets.queue if call.forecast])
    waves = [Call(schedule.WAVE, zones, forecast=True) for zones in foreseen]
    if public.all_forecast:
        return waves
    return waves + schedule.forecast_some(fresh, 0, rng)[arrived + len(waves) :]
