"""The JSON API, and the page that uses it."""

import mimetypes
from pathlib import Path
from typing import Annotated

from fastapi import APIRouter, Depends, FastAPI, Header, Query, Response
from fastapi.responses import JSONResponse
from fastapi.staticfiles import StaticFiles

from xenogym.envs.build import VERSION
from xenogym.envs.errors import pick_name
from xenogym.envs.files.lists import split_list
from xenogym.envs.registry import game_type, games
from xenogym.web import lobby, replay_views, views
from xenogym.web.advice import advice
from xenogym.web.allowlist import Allowlist
from xenogym.web.errors import ApiError
from xenogym.web.guards import MAX_REQUEST_BYTES, guard
from xenogym.web.match import Match
from xenogym.web.match_store import MatchStore
from xenogym.web.replay_store import ReplayStore
from xenogym.web.requests import Answer, Choice, NewMatch, Run, Variant
from xenogym.web.session import Session
from xenogym.web.tables import Json

STATIC = Path(__file__).parent / "static"
LISTED_REPLAYS = 1000
DESCRIBED_REPLAYS = 50


def _read_token(authorization: Annotated[str, Header()] = "") -> str:
    scheme, _, token = authorization.partition(" ")
    if scheme.lower() != "bearer" or not token:
        raise ApiError(401, "no_token", "Send the seat's token, as Authorization: Bearer TOKEN.")
    return token.strip()


def _read_extras(include: str = "") -> list[str]:
    return (
        [pick_name("extra", name, views.EXTRAS) for name in split_list(include)] if include else []
    )


Token = Annotated[str, Depends(_read_token)]
Extras = Annotated[list[str], Depends(_read_extras)]
Position = Annotated[int, Query(ge=0)]


def make_app(matches: MatchStore, replays: ReplayStore, preset: Json | None = None) -> FastAPI:
    """`preset` is what the lobby starts with."""
    # FastAPI's own pages of documentation would load scripts from the network.
    app = FastAPI(
        title="xenogym",
        version=VERSION,
        openapi_url="/api/openapi.json",
        docs_url=None,
        redoc_url=None,
        max_body_size=MAX_REQUEST_BYTES,
        telemetry={"auto_configure": False},
    )
    guard(app)
    choosing = _lobby(matches.allowlist, preset or {})
    for routes in (choosing, _open_games(matches), _matches(matches), _replays(replays)):
        app.include_router(routes, prefix="/api")
    mimetypes.add_type("text/javascript", ".js")  # The registry of Windows often says otherwise.
    app.mount("/", StaticFiles(directory=STATIC, html=True))
    return app


def _lobby(allowlist: Allowlist, preset: Json) -> APIRouter:
    routes = APIRouter()

    @routes.get("/games")
    def list_games() -> Json:
        return {
            "games": [lobby.describe_game(name, allowlist) for name in games()],
            "preset": preset,
            "problems": allowlist.broken_runs(),
        }

    @routes.get("/games/{name}/picture.svg")
    def draw_game(name: str) -> Response:
        return Response(lobby.picture(game_type(name)), media_type="image/svg+xml")

    @routes.post("/sides")
    def list_sides(variant: Variant) -> Json:
        return lobby.describe_sides(variant, allowlist)

    return routes


def _open_games(matches: MatchStore) -> APIRouter:
    """These need no token, as they are for someone who has none in this browser."""
    routes = APIRouter(prefix="/open")

    @routes.get("")
    def list_open_games() -> Json:
        return {"open": lobby.describe_open_games(matches.files)}

    @routes.post("/{name}/token", status_code=201)
    def carry_on(name: str) -> Json:
        return {"token": matches.new_token(name)}

    @routes.delete("/{name}", status_code=204)
    def remove(name: str) -> None:
        matches.remove(name)

    return routes


def _matches(matches: MatchStore) -> APIRouter:
    routes = APIRouter(prefix="/matches")

    @routes.post("", status_code=201)
    def host(request: NewMatch) -> Json:
        match, tokens = matches.create(request)
        return {"match": match.name, "tokens": tokens}

    @routes.get("/{name}")
    def look(
        name: str, token: Token, extras: Extras, after: int | None = None, starts_clock: bool = True
    ) -> Response:
        with matches.hold(name, token) as (match, session):
            if (snapshot := session.after(after)) is None:
                return Response(status_code=204)
            return JSONResponse(views.seat_view(match, session, snapshot, extras, starts_clock))

    @routes.post("/{name}/moves")
    def move(
        name: str, token: Token, extras: Extras, choice: Choice, step: bool = False
    ) -> Response:
        with matches.hold(name, token) as (match, session):
            match.play(session, choice.moment, choice.action)
            return _reply(match, session, choice.moment if step else None, extras)

    @routes.post("/{name}/runs")
    def run(name: str, token: Token, extras: Extras, choice: Run, step: bool = False) -> Response:
        with matches.hold(name, token) as (match, session):
            match.start_run(session, choice.moment, choice.goal)
            return _reply(match, session, choice.moment if step else None, extras)

    @routes.post("/{name}/undo")
    def take_back(name: str, token: Token, extras: Extras, answer: Answer) -> Response:
        with matches.hold(name, token) as (match, session):
            match.take_back(session, answer.moment)
            return _reply(match, session, None, extras)

    @routes.get("/{name}/hint")
    def hint(
        name: str, token: Token, by: Annotated[str | None, Query(alias="agent")] = None
    ) -> Json:
        with matches.hold(name, token) as (match, session):
            match.check_turn(session)
            view = match.state.view(match.state.to_move)
            named = by is not None
            adviser = matches.allowlist.agent(by, match.game, view.starting_side) if named else None
            action = advice(view, adviser)
            return {"moment": session.count, "action": action, "name": view.describe(action)}

    @routes.delete("/{name}", status_code=204)
    def leave(name: str, token: Token) -> None:
        with matches.hold(name, token, play=False) as (match, _):
            match.abandon()

    return routes


def _reply(match: Match, session: Session, after: int | None, extras: list[str]) -> Response:
    snapshot = session.after(after) or session.snapshots[-1]
    return JSONResponse(views.seat_view(match, session, snapshot, extras))


def _replays(replays: ReplayStore) -> APIRouter:
    routes = APIRouter(prefix="/replays")

    @routes.get("")
    def list_replays(details: bool = False) -> Json:
        paths = replays.paths()
        listed: Json = {"replays": list(paths)[:LISTED_REPLAYS]}
        if details:
            newest = list(paths.values())[:DESCRIBED_REPLAYS]
            listed["details"] = [lobby.describe_replay(path) for path in newest]
        return listed

    @routes.get("/{name}")
    def watch(
        name: str, extras: Extras, position: Position = 0, seat: str | None = None
    ) -> Response:
        playback = replays.playback(name)
        watcher = None if seat is None else playback.game.seat_index(seat)
        position = min(position, playback.length)
        return JSONResponse(replay_views.replay_view(playback, position, watcher, extras))

    @routes.get("/{name}/review")
    def review(name: str, seat: str | None = None) -> Json:
        playback = replays.playback(name)
        watcher = None if seat is None else playback.game.seat_index(seat)
        return replay_views.review_view(playback, watcher)

    return routes
