"""What a client is sent about a position. While a game is open, all of it comes from one `View`."""

from collections.abc import Container
from typing import Any

from xenogym.envs.core import Game, Scene, State
from xenogym.envs.drawing.svg import to_svg
from xenogym.evaluate.replays import Playback
from xenogym.web.match import Match
from xenogym.web.session import Session, Snapshot

Json = dict[str, Any]
EXTRAS = ("board", "text", "observation")


def seat_view(match: Match, session: Session, snapshot: Snapshot, extras: Container[str]) -> Json:
    view, game = snapshot.state.view(snapshot.seat), match.game
    is_latest = snapshot.number == session.count
    is_asked = is_latest and session.is_asked and not match.is_closed
    if is_asked:
        match.start_clock()
    legal = view.legal_actions() if is_asked else []
    sent = heading(game) | {
        "moment": snapshot.number,
        "latest": is_latest,
        "seat": game.seats[view.seat],
        "seat_title": game.seat_title(view.seat),
        "seats": [game.seats[seat] for seat in session.seats],
        "side": view.side,
        "prompt": view.prompt() if is_asked else None,
        "actions": [{"id": action, "name": view.describe(action)} for action in legal],
        "seconds_left": match.seconds_left() if is_asked else None,
        "log": view.events(),
        "fresh": snapshot.fresh,
        "ending": None,
    }
    if is_latest and match.is_closed:
        sent["ending"] = ending(match.state, match.players()) | {"replay": match.name}
    if "board" in extras:
        sent["board"] = board(view.scene())
    if "text" in extras:
        sent["text"] = view.board_text()
    if "observation" in extras:
        sent["observation"] = view.observe().tolist()
    return sent


def replay_view(playback: Playback, position: int, seat: int | None) -> Json:
    game, replay = playback.game, playback.replay
    is_last, is_whole = position == playback.length, playback.length == len(replay.moves)
    log = playback.log(position, seat)
    if is_last and not is_whole:
        log = replay.events.get(game.seats[seat or 0], log)
    players = [replay.players.get(name, "") for name in game.seats]
    return heading(game) | {
        "position": position,
        "length": playback.length,
        "previous": playback.step(position, seat, -1),
        "next": playback.step(position, seat, 1),
        "players": _players(playback.state(0), players),
        "difference": playback.difference,
        "board": board(playback.scene(position, seat)),
        "log": log,
        "ending": ending(playback.state(position), players) if is_last and is_whole else None,
    }


def heading(game: Game) -> Json:
    return {"game": game.name, "title": game.title or game.name, "scenario": game.scenario}


def board(scene: Scene) -> Json:
    return {"svg": to_svg(scene.without_panel()), "notes": scene.notes, "layers": scene.layers()}


def ending(state: State, players: list[str]) -> Json:
    seats = _players(state, players)
    if not state.over:
        return {"cause": None, "why": "The game was left unfinished.", "seats": seats}
    result, primer = state.result(), state.game.primer
    return {
        "cause": result.cause,
        "why": primer.ending(result.cause),
        "rounds": result.rounds,
        "figures": result.figures,
        "seats": [seat | {"outcome": outcome} for seat, outcome in zip(seats, state.outcomes())],
    }


def _players(state: State, players: list[str]) -> list[Json]:
    game = state.game
    return [
        {
            "seat": name,
            "title": game.seat_title(seat),
            "side": state.starting_side(seat),
            "player": player,
        }
        for seat, (name, player) in enumerate(zip(game.seats, players))
    ]
