"""What a client is sent about a recorded game."""

from collections.abc import Container, Iterator
from functools import cache, lru_cache

from xenogym.envs.core import State
from xenogym.envs.drawing.table import Line
from xenogym.evaluate.replays import Playback
from xenogym.evaluate.replays.review import review
from xenogym.web import tables, views
from xenogym.web.tables import Json

LONGEST_LEAP = 16  # moves, so that a log which forgets its oldest lines still overlaps itself


def replay_view(
    playback: Playback, position: int, seat: int | None, extras: Container[str]
) -> Json:
    game, replay, state = playback.game, playback.replay, playback.state(position)
    is_last, is_whole = position == playback.length, playback.length == len(replay.moves)
    log = playback.log(position, seat)
    if is_last and not is_whole:
        log = replay.events.get(game.seats[seat or 0], log)
    players = [replay.players.get(name, "") for name in game.seats]
    previous = playback.step(position, seat, -1)
    sent = views.heading(game) | {
        "position": position,
        "length": playback.length,
        "previous": previous,
        "next": playback.step(position, seat, 1),
        "players": views.players(playback.state(0), players),
        "difference": playback.difference,
        "board": views.board(playback.scene(position, seat)),
        "log": log,
        "ending": views.ending(state, players, seat) if is_last and is_whole else None,
    }
    if "table" in extras:
        sent["table"] = tables.table(state, seat, playback.state(previous), is_asked=False)
    if "rules" in extras:
        sent["rules"] = tables.rules(game, state.starting_side(seat or 0))
    return sent


@lru_cache(maxsize=8)
def review_view(playback: Playback, seat: int | None) -> Json:
    chances, mistakes = ([], []) if seat is None else review(playback, seat)
    return {
        "moments": [
            {"position": position, "text": line.text, "tone": line.tone}
            for position, line in _key_moments(playback, seat)
        ],
        "chances": [one._asdict() for one in chances],
        "mistakes": [
            {"position": one.position, "loss": one.loss}
            | _labels(playback.state(one.position), played=one.played, better=one.better)
            for one in mistakes
        ],
    }


def _labels(state: State, **actions: int) -> dict[str, str]:
    offers = state.game.presenter.offers(state)
    labels = {offer.action: offer.label for offer in offers if not offer.is_run}
    return {name: labels[action] for name, action in actions.items()}


def _key_moments(playback: Playback, seat: int | None) -> Iterator[tuple[int, Line]]:
    """Halves each stretch that has a key line, since a long story is slow to tell at every move."""

    @cache
    def story(position: int) -> list[Line]:
        return playback.game.presenter.story(playback.state(position), seat)

    def between(start: int, stop: int) -> Iterator[tuple[int, Line]]:
        lines = [one for one in tables.new_lines(story(start), story(stop)) if one.weight == "key"]
        if stop - start == 1:
            yield from ((stop, line) for line in lines)
        elif lines:
            yield from between(start, (start + stop) // 2)
            yield from between((start + stop) // 2, stop)

    for start in range(0, playback.length, LONGEST_LEAP):
        yield from between(start, min(start + LONGEST_LEAP, playback.length))
