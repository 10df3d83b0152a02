"""What a client is sent about a position. While a game is open, it is what one seat knows."""

from collections.abc import Container

from xenogym.envs.core import Game, Scene, State
from xenogym.envs.drawing.svg import to_svg
from xenogym.web import tables
from xenogym.web.match import Match
from xenogym.web.session import Session, Snapshot
from xenogym.web.tables import Json

EXTRAS = ("board", "text", "observation", "table", "rules")


def seat_view(
    match: Match,
    session: Session,
    snapshot: Snapshot,
    extras: Container[str],
    starts_clock: bool = True,
) -> Json:
    view, game = snapshot.state.view(snapshot.seat), match.game
    is_latest = snapshot.number == session.count
    is_asked = is_latest and session.is_asked and not match.is_closed
    if is_asked and starts_clock:
        match.clock.start()
    legal = view.legal_actions() if is_asked else []
    sent = heading(game) | {
        "moment": snapshot.number,
        "latest": is_latest,
        "seat": game.seats[view.seat],
        "seat_title": game.presenter.seat_title(snapshot.state, view.seat),
        "seats": [game.seats[seat] for seat in session.seats],
        "people": len(match.sessions),
        "side": view.side,
        "prompt": view.prompt() if is_asked else None,
        "actions": [{"id": action, "name": view.describe(action)} for action in legal],
        "seconds_left": match.clock.seconds_left(match.state) if is_asked else None,
        "log": view.events(),
        "fresh": snapshot.fresh,
        "ending": None,
    }
    if not starts_clock:
        is_timed = is_asked and match.state.seconds_left() is not None
        sent["clock_waits"] = is_timed and sent["seconds_left"] is None
    if is_latest and match.is_closed:
        sent["ending"] = ending(match.state, match.players(), view.seat) | {"replay": match.name}
    if "board" in extras:
        sent["board"] = board(view.scene())
    if "text" in extras:
        sent["text"] = view.board_text()
    if "observation" in extras:
        sent["observation"] = view.observe().tolist()
    if "table" in extras:
        sent["table"] = tables.table(
            snapshot.state, view.seat, snapshot.since, is_asked, session.seats
        )
        sent["can_take_back"] = is_asked and match.can_take_back()
    if "rules" in extras:
        sent["rules"] = tables.rules(game, view.side)
    return sent


def heading(game: Game) -> Json:
    return {"game": game.name, "title": game.title or game.name, "scenario": game.scenario}


def board(scene: Scene) -> Json:
    return {"svg": to_svg(scene.without_panel()), "notes": scene.notes, "layers": scene.layers()}


def ending(state: State, names: list[str], seat: int | None) -> Json:
    seats = players(state, names)
    if not state.over:
        return {"cause": None, "why": "The game was left unfinished.", "seats": seats}
    result, presenter = state.result(), state.game.presenter
    return {
        "cause": result.cause,
        "why": presenter.reason(state, seat),
        "rounds": result.rounds,
        "figures": result.figures,
        "score": presenter.score(state, seat),
        "seats": [one | {"outcome": outcome} for one, outcome in zip(seats, state.outcomes())],
    }


def players(state: State, names: list[str]) -> list[Json]:
    game = state.game
    return [
        {
            "seat": name,
            "title": game.seat_title(seat),
            "side": state.starting_side(seat),
            "player": player,
        }
        for seat, (name, player) in enumerate(zip(game.seats, names))
    ]
