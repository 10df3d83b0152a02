"""A real server in a thread, and a client that holds a seat."""

import threading
import time

import httpx

import xenogym
from xenogym.web.allowlist import Allowlist
from xenogym.web.match_store import MatchStore
from xenogym.web.replay_store import ReplayStore
from xenogym.web.routes import make_app
from xenogym.web.serving import listen, make_server


class Server:
    def __init__(self, folder):
        self.folder, self.port = folder, 0

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()

    def start(self, allowlist=None, seed=None):
        self.matches = MatchStore(self.folder, allowlist or Allowlist(), seed)
        listener = listen(self.port)
        self.port = listener.getsockname()[1]
        self.address = f"http://127.0.0.1:{self.port}"
        self.http = httpx.Client(base_url=self.address, trust_env=False, timeout=60, verify=False)
        self._server = make_server(make_app(self.matches, ReplayStore(self.folder)))
        self._thread = threading.Thread(target=self._server.run, args=[[listener]], daemon=True)
        self._thread.start()
        while self._thread.is_alive() and not self._server.started:
            time.sleep(0.01)
        return self

    def stop(self):
        self.http.close()
        self._server.should_exit = True
        self._thread.join()

    def restart(self, allowlist=None, seed=None):
        self.stop()
        return self.start(allowlist, seed)

    def host(self, game="escape", **request):
        answer = self.http.post("/api/matches", json={"game": game, **request})
        assert answer.status_code == 201, answer.text
        return [Seat(self, answer.json()["match"], token) for token in answer.json()["tokens"]]


class Seat:
    def __init__(self, server, match, token):
        self.server, self.match, self.token = server, match, token

    def send(self, method, path="", json=None, **query):
        headers = {"Authorization": f"Bearer {self.token}"}
        address = f"/api/matches/{self.match}{path}"
        return self.server.http.request(method, address, json=json, params=query, headers=headers)

    def view(self, **query):
        return self.send("GET", **query).raise_for_status().json()

    def move(self, view, action=None, **query):
        action = view["actions"][0]["id"] if action is None else action
        return self.send("POST", "/moves", {"moment": view["moment"], "action": action}, **query)

    def play(self, moves=100_000):
        """Follow the hints of the novice."""
        view = self.view()
        for _ in range(moves):
            if view["actions"]:
                hint = self.send("GET", "/hint", agent="novice").json()
                view = self.move(view, hint["action"]).raise_for_status().json()
            else:
                break
        return view

    def advance(self, agent, moves=100_000):
        """Let an agent play a lone person's moves, without the cost of a request for each."""
        with self.server.matches.hold(self.match, self.token) as (match, session):
            bot = xenogym.agent(agent, match.game)
            while moves and not match.is_closed:
                match.play(session, session.count, bot.act(match.state.view(match.state.to_move)))
                moves -= 1

    def live(self):
        """The server's own match, secrets and all."""
        with self.server.matches.hold(self.match, self.token) as (match, _):
            return match
