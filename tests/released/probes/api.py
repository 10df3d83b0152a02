"""The server's routes, what they take, and the keys of their replies."""

import re
from pathlib import Path

from released.probes.documents import SMALL, json_keys
from web_rig import Seat, Server

OPTIONS = {key: value for key, value in SMALL.items() if key != "scenario"}
VARIANT = {"game": "escape", "scenario": SMALL["scenario"], "options": OPTIONS}
MATCH = VARIANT | {"people": [{"side": "marines", "seats": "one"}], "seed": 1}
MATCH |= {"agents": {"aliens": "novice"}}


def describe():
    with Server(Path("replays")) as server:
        games = server.http.get("/api/games").json()["games"]
        return {
            "routes": _routes(server.http.get("/api/openapi.json").json()),
            "replies": {name: _reply(answer) for name, answer in _answers(server)},
            "options": {game["name"]: _choices(game["options"]) for game in games},
        }


def _choices(options):
    """These include the names of the shipped data files."""
    return {one["name"]: {"$includes": one["choices"]} for one in options if one.get("choices")}


def _routes(schema):
    return {
        f"{method.upper()} {re.sub(r'{.*?}', '{}', path)}": _request(route, schema)
        for path, methods in schema["paths"].items()
        for method, route in methods.items()
    }


def _request(route, schema):
    given = [one for one in route.get("parameters", []) if one["in"] != "path"]
    parameters = {f"{one['in']} {one['name']}": one for one in given}
    found = {name: {"default": one["schema"].get("default")} for name, one in parameters.items()}
    found["$required"] = [name for name, one in parameters.items() if one["required"]]
    if body := route.get("requestBody"):
        found["body"] = _body(body["content"]["application/json"]["schema"], schema)
    return found


def _body(part, schema):
    if (reference := part.get("items", part).get("$ref")) is None:
        return {"default": part.get("default")}
    model = schema["components"]["schemas"][reference.rpartition("/")[2]]
    keys = {name: _body(one, schema) for name, one in model["properties"].items()}
    return {"$required": model.get("required", []), **keys}


def _reply(answer):
    kind = answer.headers.get("content-type", "").partition(";")[0]
    found = {"status": answer.status_code}
    if answer.content and kind == "application/json":
        return found | json_keys(answer.json()) | {"error": answer.json().get("error")}
    return found | ({"type": kind} if answer.content else {})


def _answers(server):
    http = server.http
    yield "the page", http.get("/")
    yield "games", http.get("/api/games")
    yield "a picture", http.get("/api/games/escape/picture.svg")
    yield "sides", http.post("/api/sides", json={"game": "aliens1989"})
    yield "a bad request", http.post("/api/matches", json={"game": "chess"})
    yield "a wrong method", http.put("/api/games")
    yield "an unknown replay", http.get("/api/replays/none")
    yield "a new match", (hosted := http.post("/api/matches", json=MATCH))
    seat = Seat(server, hosted.json()["match"], hosted.json()["tokens"][0])
    yield from _one_match(seat)
    yield "replays", http.get("/api/replays")
    address = f"/api/replays/{seat.match}"
    yield "a replay's end", http.get(address, params={"position": 10**6})
    yield "a replay as a seat", http.get(address, params={"position": 1, "seat": "player_0"})
    [seat] = server.host(**MATCH)
    yield "leaving", seat.send("DELETE")
    yield "a view after leaving", seat.send("GET")


def _one_match(seat):
    view = seat.view()
    yield "no token", seat.server.http.get(f"/api/matches/{seat.match}")
    yield "a wrong token", Seat(seat.server, seat.match, "wrong").send("GET")
    yield "a view", seat.send("GET", include="board,text,observation")
    yield "no later view", seat.send("GET", after=view["moment"])
    yield "a hint", seat.send("GET", "/hint")
    yield "an illegal move", seat.move(view, 10**6)
    yield "a move", seat.move(view, step=True)
    yield "a repeated move", seat.move(view)
    view = seat.play()
    yield "the last view", seat.send("GET")
    yield "a move after the end", seat.move(view, 0)
