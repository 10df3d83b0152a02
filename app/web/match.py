"""One game between people and agents."""

import logging
import threading
from time import monotonic

from xenogym.envs.adapters.stepping.game_runner import agent_seed
from xenogym.envs.core import Agent, State
from xenogym.evaluate.replays import Recorder, Replay
from xenogym.evaluate.replays.files import PERSON
from xenogym.web.errors import ApiError
from xenogym.web.session import Session

logger = logging.getLogger("xenogym")


class Match:
    def __init__(
        self, name: str, recorder: Recorder, sessions: list[Session], agents: dict[str, Agent]
    ) -> None:
        self.name = name
        self.recorder = recorder
        self.game = recorder.game
        self.sessions = sessions
        self.agents = agents
        self.lock = threading.Lock()
        self.abandoned = False
        self._holders = {seat: session for session in sessions for seat in session.seats}
        seats = range(len(self.game.seats))
        self._bots = {seat: self._bot(seat) for seat in seats if seat not in self._holders}
        self._asked_at: float | None = None
        # Between rivals, a forced move that was made at once would show that it was forced.
        sides = {self.state.starting_side(seat) for seat in self._holders}
        self._asks_always = len(sessions) > 1 and (self.game.secret_roles or len(sides) > 1)
        self._update_sessions()

    def _bot(self, seat: int) -> Agent:
        bot = self.agents[self.state.starting_side(seat)].for_seat()
        bot.reset(seat, agent_seed(self.recorder.seed, seat))
        return bot

    @property
    def state(self) -> State:
        return self.recorder.state

    @property
    def is_closed(self) -> bool:
        return self.abandoned or self.state.over

    def players(self) -> list[str]:
        seats = range(len(self.game.seats))
        return [self._bots[seat].name if seat in self._bots else PERSON for seat in seats]

    def replay(self, logs: bool = True) -> Replay:
        return self.recorder.replay(self.players(), logs=logs)

    def session(self, token: str) -> Session | None:
        return next((session for session in self.sessions if session.holds(token)), None)

    def catch_up(self) -> None:
        """Play until a person is asked, and move on if their time has run out."""
        if not self.abandoned and self.seconds_left() == 0:
            self.recorder.let_time_pass(self.state.seconds_left() or 0.0)
            self._moved(self.state.to_move)
        while not self.is_closed and self._asked() is None:
            seat = self.state.to_move
            self._play_for(seat)
            self._moved(seat)

    def _play_for(self, seat: int) -> None:
        legal = self.state.legal_actions()
        if len(legal) == 1:
            self.recorder.apply(legal[0])
            return
        bot = self._bots[seat]
        try:
            self.recorder.apply(bot.act(self.state.view(seat)))
        except Exception:
            logger.exception("The agent %s failed.", bot.name)  # its error may hold its secrets
            message = f"The agent {bot.name} failed. The server's terminal says how."
            raise ApiError(500, "agent_failed", message) from None

    def play(self, session: Session, moment: int, action: int) -> None:
        self.check_turn(session)
        if moment != session.count:
            raise ApiError(
                409, "stale", f"That was for moment {moment}, and it is now {session.count}."
            )
        seat, trial, spent = self.state.to_move, self.state.clone(), self._seconds_spent()
        trial.let_time_pass(spent)
        if trial.to_move != seat or action not in trial.legal_actions():
            raise ApiError(422, "illegal", f"Action {action} is not one of your legal moves.")
        if spent:
            self.recorder.let_time_pass(spent)
        self.recorder.apply(action)
        self._moved(seat)
        self.catch_up()

    def check_turn(self, session: Session) -> None:
        if self.is_closed:
            raise ApiError(409, "over", "The game is over.")
        if not session.is_asked:
            raise ApiError(409, "not_your_turn", "It is not your turn.")

    def abandon(self) -> None:
        self.abandoned = not self.state.over
        if self.abandoned:
            for session in self.sessions:
                session.is_asked = True  # which makes the next snapshot worth keeping
                session.update(self.state, False)

    def _asked(self) -> Session | None:
        has_choice = self._asks_always or len(self.state.legal_actions()) > 1
        return self._holders.get(self.state.to_move) if has_choice else None

    def _moved(self, seat: int) -> None:
        self._asked_at = None
        # Where roles are secret, a pause within a turn could show that there was a choice to make.
        if self.game.secret_roles and self.state.to_move == seat:
            if session := self._holders.get(seat):
                session.update(self.state, session is self._asked())
        else:
            self._update_sessions()

    def _update_sessions(self) -> None:
        for session in self.sessions:
            session.update(self.state, session is self._asked())

    # The clock runs from when the question is first sent, and never while the server is down.

    def start_clock(self) -> None:
        if self._asked_at is None:
            self._asked_at = monotonic()

    def seconds_left(self) -> float | None:
        allowed = self.state.seconds_left()
        if allowed is None or self._asked_at is None:
            return None
        return max(0.0, allowed - (monotonic() - self._asked_at))

    def _seconds_spent(self) -> float:
        """Never quite all: the move came in time, or `catch_up` would have moved on."""
        allowed, left = self.state.seconds_left(), self.seconds_left()
        if allowed is None or left is None:
            return 0.0
        return max(0.0, round(allowed - left - 0.01, 2))
