"""One game between people and agents."""

import logging
import threading
from collections import deque

from xenogym.envs.adapters.stepping.game_runner import agent_seed
from xenogym.envs.core import Agent, State
from xenogym.envs.drawing.table import Offer
from xenogym.evaluate.replays import Recorder, Replay
from xenogym.evaluate.replays.files import PERSON
from xenogym.web.advice import advice
from xenogym.web.clock import Clock
from xenogym.web.errors import ApiError
from xenogym.web.session import Session
from xenogym.web.slips import taught_nothing
from xenogym.web.tables import offers_to

MOST_TAKEN_BACK = 40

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
        self.clock = Clock()
        self.abandoned = False
        self._holders = {seat: session for session in sessions for seat in session.seats}
        seats = range(len(self.game.seats))
        self._bots = {seat: self._bot(seat) for seat in seats if seat not in self._holders}
        self._run_action: int | None = None  # the next of a person's run
        # The positions in which a person chose, each with the number of moves before it.
        self._choices: deque[tuple[int, State]] = deque(maxlen=MOST_TAKEN_BACK)
        # Between rivals, a forced move that was made at once would show that it was forced.
        sides = {self.state.starting_side(seat) for seat in self._holders}
        self._asks_always = len(sessions) > 1 and (self.game.secret_roles or len(sides) > 1)
        self._round = self.game.round_of(self.state)
        for session in sessions:
            if not session.snapshots:
                self._update(session)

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
        if not self.abandoned and self.clock.seconds_left(self.state) == 0:
            seat = self.state.to_move
            self.recorder.let_time_pass(self.state.seconds_left() or 0.0)
            self._moved(seat)
        while not self.is_closed and self._asked() is None:
            seat = self.state.to_move
            self._play_for(seat)
            self._moved(seat)

    def _play_for(self, seat: int) -> None:
        if seat in self._bots and (seconds := self.game.presenter.bot_seconds(self.state)):
            self.recorder.let_time_pass(seconds)
        legal = self.state.legal_actions()
        if len(legal) == 1 or self._run_action is not None:
            self.recorder.apply(legal[0] if self._run_action is None else self._run_action)
            return
        bot = self._bots[seat]
        try:
            self.recorder.apply(bot.act(self.state.view(seat)))
        except Exception:
            logger.exception("The agent %s failed.", bot.name)  # its error may hold its secrets
            message = f"The agent {bot.name} failed. The server's terminal says how."
            raise ApiError(500, "agent_failed", message) from None

    # What a person may do

    def play(self, session: Session, moment: int, action: int, run: Offer | None = None) -> None:
        self._check_moment(session, moment)
        seat, trial = self.state.to_move, self.state.clone()
        spent = self.clock.seconds_spent(self.state)
        trial.let_time_pass(spent)
        if trial.to_move != seat or action not in trial.legal_actions():
            raise ApiError(422, "illegal", f"Action {action} is not one of your legal moves.")
        self._choices.append((len(self.recorder.moves), trial))
        session.chose_in(trial)
        session.run = run
        if spent:
            self.recorder.let_time_pass(spent)
        self.recorder.apply(action)
        self._moved(seat)
        self.catch_up()

    def start_run(self, session: Session, moment: int, goal: str) -> None:
        self._check_moment(session, moment)
        if (run := self._offer_for(session, goal)) is None:
            raise ApiError(422, "illegal", "That is not the goal of one of your moves.")
        self.play(session, moment, self._action_of(run), run)

    def can_take_back(self) -> bool:
        """The last choice, if nobody else has moved since and nothing was rolled or revealed."""
        if len(self.sessions) > 1 or self.is_closed or not self._choices:
            return False
        made, before = self._choices[-1]
        moves = self.recorder.moves[made:]
        if before.seconds_left() is not None or any(move.seat in self._bots for move in moves):
            return False
        return taught_nothing(before, moves, self.state)

    def take_back(self, session: Session, moment: int) -> None:
        self._check_moment(session, moment)
        if not self.can_take_back():
            raise ApiError(409, "final", "The last move cannot be taken back.")
        made, before = self._choices.pop()
        del self.recorder.moves[made:]
        self.recorder.state = before.clone()
        self.clock.reset()
        session.chose_in(before)
        self._update(session)

    def abandon(self) -> None:
        self.abandoned = not self.state.over
        if self.abandoned:
            for session in self.sessions:
                session.is_asked = True  # which makes the next snapshot worth keeping
                session.update(self.recorder, is_asked=False)

    def check_turn(self, session: Session) -> None:
        if self.is_closed:
            raise ApiError(409, "over", "The game is over.")
        if not session.is_asked:
            raise ApiError(409, "not_your_turn", "It is not your turn.")

    def _check_moment(self, session: Session, moment: int) -> None:
        self.check_turn(session)
        if moment != session.count:
            raise ApiError(409, "stale", "The game moved on before that arrived. Look again.")

    # After each move

    def _asked(self) -> Session | None:
        has_choice = self._asks_always or len(self.state.legal_actions()) > 1
        is_open = has_choice and self._run_action is None
        return self._holders.get(self.state.to_move) if is_open else None

    def _moved(self, seat: int) -> None:
        self.clock.reset()
        self._run_action = self._go_on_with_run()
        # A run is shown whole, since its steps may leave a piece halfway with nothing yet told.
        running = None if self._run_action is None else self._holders[self.state.to_move]
        for session in self._due_news(seat):
            if session is not running:
                self._update(session)

    def _update(self, session: Session) -> None:
        session.update(self.recorder, session is self._asked())

    def _due_news(self, seat: int) -> list[Session]:
        """Where roles are secret, the moments at which the news pauses must not betray one."""
        mover = self._holders.get(seat)
        if not self.game.secret_roles or self.state.over:
            return self.sessions
        # A pause within a turn could show that there was a choice to make.
        if self.state.to_move == seat:
            return [mover] if mover else []
        # A pause before a seat's turn would show that a person holds it.
        last_round, self._round = self._round, self.game.round_of(self.state)
        if len(self.sessions) == 1 or self._round != last_round:
            return self.sessions
        return [session for session in self.sessions if session in (mover, self._asked())]

    def _go_on_with_run(self) -> int | None:
        """A run never makes a move that asks again, unless the person has been asked."""
        session = self._holders.get(self.state.to_move)
        if session is None or session.run is None:
            return None
        offer = self._offer_for(session, session.run.goal)
        if offer and offer.confirm in ("", session.run.confirm):
            return self._action_of(offer)
        if self._asks_always or len(self.state.legal_actions()) > 1:
            session.run = None
        return None

    def _offer_for(self, session: Session, goal: str | None) -> Offer | None:
        offers = offers_to(self.state, session.seats)
        return next((offer for offer in offers if offer.goal == goal), None)

    def _action_of(self, offer: Offer) -> int:
        view = self.state.view(self.state.to_move)
        return advice(view) if offer.action is None else offer.action
