"""Putting a prompt together, within its bound, from what one seat knows."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from xenogym.envs.core import Game, InputError, State, View
from xenogym.envs.core.engine import internals
from xenogym.envs.core.parts.log import added
from xenogym.envs.drawing.table import Line
from xenogym.envs.files.settings import validate
from xenogym.language.answers import read_answer
from xenogym.language.cards import CardWriter, gauges_line
from xenogym.language.guides import without_clicks
from xenogym.language.limits import MAX_CHARS, NOTICE_CHARS, Limits, clipped, leading, size
from xenogym.language.menu import TURN_PAGE, menu
from xenogym.language.moves import Move, named_moves
from xenogym.language.phrases import Names, Reading
from xenogym.language.rules import rules_text

GAP = "\n\n"
RULES_SHARE = 0.42
SMALLEST_MENU = 220  # A page holds at least the longest name, and the note on turning it.
HOW_TO_ANSWER = 'Choose one move. End your reply with "Answer: " and its name or number.'
NEWS, POSITION, MOVES = "\nNew since your last prompt:", "\nPosition:", "Legal moves:"
CUT = "(More is left out for lack of room.)"
PROSE = re.compile(r"[^\W\d_]{4}")


@dataclass(frozen=True)
class Prompt:
    """What a seat is told at one decision, or at the end of its game.

    Example:
        state = xenogym.load("escape").new_state(seed=1)
        prompt = xenogym.language.Prompter().prompt(state.view(state.seat))
        state.apply(prompt.read("Answer: 1").action)
    """

    rules: str
    """The same at every decision, for as long as the seat stays on one side."""
    pages: Sequence[str]
    """There is one page, unless even the bare names of the moves do not fit on it."""
    moves: Sequence[Move] = ()
    """Every legal move, with its `action` and its `name`."""
    numbered: Sequence[Move] = ()
    """Those that are shown with numbers, from 1."""

    @property
    def text(self) -> str:
        """The first page."""
        return self.pages[0]

    def read(self, answer: str) -> Reading:
        """Find the move that an answer names.

        Args:
            answer: All that the model wrote.

        Returns:
            The `action`, or else None and the `problem`, which is worded for the model. On a prompt
            of several pages, an action of -1 asks for the next page.
        """
        turning = [TURN_PAGE] if len(self.pages) > 1 else []
        return read_answer(answer, Names([*self.moves, *turning], self.numbered))


class Prompter:
    """Writes the prompts of one game, and remembers how much of it each seat has been told.

    Args:
        max_chars: The most characters in the rules and one page together, from 2,000 up.

    Example:
        state = xenogym.load("xcom").new_state(seed=1)
        prompt = xenogym.language.Prompter(max_chars=12_000).prompt(state.view(state.seat))
        print(prompt.rules, prompt.text)
    """

    def __init__(self, max_chars: int = MAX_CHARS) -> None:
        self.max_chars = validate(Limits, {"max_chars": max_chars}).max_chars
        self._told: dict[int, list[str]] = {}

    def prompt(self, view: View) -> Prompt:
        """Write the seat's next prompt. What it says is new will not be new in the one after.

        Args:
            view: That of the deciding seat, or of any seat once the game is over.

        Returns:
            The rules, the text, and the moves that the text names.

        Raises:
            InputError: If it is another seat's turn.
        """
        # A presenter takes the whole state, but uses only what the seat that it is given knows.
        state, game, seat = internals.state_of(view), view.game, view.seat
        if not state.over and state.seat != seat:
            raise InputError(f"{game.seats[seat]} has no decision to make now, so it has no prompt")
        rules = rules_text(game, view.side, int(RULES_SHARE * self.max_chars))
        room = self.max_chars - len(rules) - NOTICE_CHARS - 2 * len(GAP)
        news = self._news(state, seat)
        if state.over:
            return Prompt(rules, [_ending(state, seat, news, room)])
        return _decision(state, rules, news, room)

    def _news(self, state: State, seat: int) -> list[Line]:
        story = state.game.presenter.story(state, seat)
        texts = [line.text for line in story]
        count = len(added(self._told.get(seat, []), texts))
        self._told = self._told | {seat: texts}  # A shallow copy of the prompter keeps its own.
        return story[len(story) - count :]


def _decision(state: State, rules: str, news: list[Line], room: int) -> Prompt:
    """The moves have the first claim on the room, then the board, the news and the cards."""
    game, seat, presenter = state.game, state.to_move, state.game.presenter
    table = presenter.table(state, seat)
    opening = [clipped(f"You play {game.seat_title(seat)}. {table.goal}".strip(), room // 6)]
    question = without_clicks(game, presenter.question(state))
    asking = [clipped(f"\nYour decision: {question}", room // 5), MOVES]
    room -= size([*opening, NEWS, POSITION, *asking, HOW_TO_ANSWER])

    board = [*filter(None, [gauges_line(table)]), *_board_lines(game, state.board_text(seat))]
    kept_for_news = min(size(_news_lines(news, room)), room // 6)
    moves = named_moves(state)
    listed = menu(moves, max(room - size(board) - kept_for_news, room * 2 // 5, SMALLEST_MENU))
    room -= max(map(size, listed.pages))
    board = _fitted_board(board, room - kept_for_news)
    room -= size(board)

    mentions = "\n".join([*board, *(line.text for line in news), *listed.pages[0]])
    cards = CardWriter(game, rules).lines(table, mentions)
    told = _news_lines(news, max(room - size(cards), room // 3, min(room, kept_for_news)))
    cards = leading(cards, room - size(told), CUT)
    before = [*opening, NEWS, *told, POSITION, *board, *cards, *asking]
    pages = ["\n".join([*before, *page, HOW_TO_ANSWER]) for page in listed.pages]
    return Prompt(rules, pages, moves, listed.numbered)


def _ending(state: State, seat: int, news: list[Line], room: int) -> str:
    outcome, reason = state.outcomes()[seat], state.game.presenter.reason(state, seat)
    verdict = clipped(f"The game is over, and it is a {outcome} for you. {reason}", room // 2)
    return "\n".join([verdict, NEWS, *_news_lines(news, room - size([verdict, NEWS]))])


def _board_lines(game: Game, text: str) -> list[str]:
    """Seats get the titles by which the story knows them."""
    for seat, name in enumerate(game.seats):
        text = re.sub(rf"\b{re.escape(name)}\b", game.seat_title(seat).replace("\\", r"\\"), text)
    return text.splitlines()


def _fitted_board(lines: list[str], room: int) -> list[str]:
    """Part of a map would mislead, so its rows go first and all together."""
    if size(lines) <= room:
        return lines
    prose = [line for line in lines if PROSE.search(line)]
    if 0 < len(prose) < len(lines):
        lines = ["(The map is left out for lack of room.)", *prose]
    return leading(lines, room, CUT)


def _news_lines(news: list[Line], room: int) -> list[str]:
    """The oldest of the minor lines are the first to go, and then the oldest of the rest."""
    lines = [f"[{line.text}]" if line.weight == "heading" else line.text for line in news]
    lines = lines or ["Nothing."]
    excess = size(lines) - room
    if excess <= 0:
        return lines
    note = "({} of these events are left out for lack of room.)"
    excess += size([note.format(len(lines))])
    dropped = set()
    for index in sorted(range(len(news)), key=lambda index: news[index].weight != "minor"):
        if excess > 0:
            dropped.add(index)
            excess -= size([lines[index]])
    kept = [line for index, line in enumerate(lines) if index not in dropped]
    return [] if excess > 0 else [note.format(len(dropped)), *kept]
