"""The JSON API, and the page that uses it."""

from pathlib import Path
from typing import Annotated

from fastapi import APIRouter, Depends, FastAPI, Header, Query, Response
from fastapi.responses import JSONResponse
from fastapi.staticfiles import StaticFiles

from xenogym.agents.catalogue import agent, default_agent
from xenogym.agents.pretrained import TRAINED
from xenogym.envs.build import VERSION
from xenogym.envs.errors import pick_name
from xenogym.envs.files.lists import split_list
from xenogym.envs.registry import game_type, games
from xenogym.web import lobby, views
from xenogym.web.allowlist import Allowlist
from xenogym.web.errors import ApiError
from xenogym.web.guards import MAX_REQUEST_BYTES, guard
from xenogym.web.match_store import MatchStore
from xenogym.web.replay_store import ReplayStore
from xenogym.web.requests import Choice, NewMatch, Variant
from xenogym.web.views import Json

STATIC = Path(__file__).parent / "static"
LISTED_REPLAYS = 1000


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
    for routes in (_lobby(matches.allowlist, preset or {}), _matches(matches), _replays(replays)):
        app.include_router(routes, prefix="/api")
    app.mount("/", StaticFiles(directory=STATIC, html=True))
    return app


def _lobby(allowlist: Allowlist, preset: Json) -> APIRouter:
    routes = APIRouter()

    @routes.get("/games")
    def list_games() -> Json:
        return {
            "games": [lobby.describe_game(name, allowlist) for name in games()],
            "preset": preset,
        }

    @routes.get("/games/{name}/picture.svg")
    def draw_game(name: str) -> Response:
        return Response(lobby.picture(game_type(name)), media_type="image/svg+xml")

    @routes.post("/sides")
    def list_sides(variant: Variant) -> Json:
        return lobby.describe_sides(variant, allowlist)

    return routes


def _matches(matches: MatchStore) -> APIRouter:
    routes = APIRouter(prefix="/matches")

    @routes.post("", status_code=201)
    def host(request: NewMatch) -> Json:
        match, tokens = matches.create(request)
        return {"match": match.name, "tokens": tokens}

    @routes.get("/{name}")
    def look(name: str, token: Token, extras: Extras, after: int | None = None) -> Response:
        with matches.hold(name, token) as (match, session):
            if (snapshot := session.after(after)) is None:
                return Response(status_code=204)
            return JSONResponse(views.seat_view(match, session, snapshot, extras))

    @routes.post("/{name}/moves")
    def move(
        name: str, token: Token, extras: Extras, choice: Choice, step: bool = False
    ) -> Response:
        with matches.hold(name, token) as (match, session):
            match.play(session, choice.moment, choice.action)
            snapshot = session.after(choice.moment if step else None) or session.snapshots[-1]
            return JSONResponse(views.seat_view(match, session, snapshot, extras))

    @routes.get("/{name}/hint")
    def hint(
        name: str, token: Token, by: Annotated[str | None, Query(alias="agent")] = None
    ) -> Json:
        with matches.hold(name, token) as (match, session):
            match.check_turn(session)
            game, state = match.game, match.state
            view, side = state.view(state.to_move), state.starting_side(state.to_move)
            if by is not None:
                adviser = matches.allowlist.agent(by, game, side)
            elif TRAINED in matches.allowlist.agent_names(game, side):
                adviser = agent(TRAINED, game, side, greedy=True)
            else:
                adviser = agent(default_agent(game), game, side)
            adviser.reset(view.seat, 0)
            action = int(adviser.act(view))
            return {"moment": session.count, "action": action, "name": view.describe(action)}

    @routes.delete("/{name}", status_code=204)
    def leave(name: str, token: Token) -> None:
        with matches.hold(name, token, play=False) as (match, _):
            match.abandon()

    return routes


def _replays(replays: ReplayStore) -> APIRouter:
    routes = APIRouter(prefix="/replays")

    @routes.get("")
    def list_replays() -> Json:
        return {"replays": list(replays.paths())[:LISTED_REPLAYS]}

    @routes.get("/{name}")
    def watch(
        name: str, position: Annotated[int, Query(ge=0)] = 0, seat: str | None = None
    ) -> Response:
        playback = replays.playback(name)
        watcher = None if seat is None else playback.game.seat_index(seat)
        return JSONResponse(views.replay_view(playback, min(position, playback.length), watcher))

    return routes
