"""Setting up positions of Another Glorious Day by hand.

The lab has an open board (A01 to L12), and beside it corridors with doors on rows 1 and 3.
"""

from functools import cache
from pathlib import Path

import xenogym
from xenogym.envs.drawing.squares import read_square
from xenogym.envs.glorious_day.model import grid
from xenogym.envs.glorious_day.model.components import NAMES, NO_CARD, NO_ONE, NOWHERE, SIDE, Status
from xenogym.envs.glorious_day.rules.gear import reset_dial, slot_for
from xenogym.envs.glorious_day.rules.piles import SEEN
from xenogym.envs.glorious_day.rules.position import Step, Task, Turn

FIXTURES = Path(__file__).parent / "fixtures"
LAB = {"boards": FIXTURES / "lab_boards.yaml", "missions": FIXTURES / "lab_missions.yaml"}
FILLER = "weld_shut"  # a card that sets off nobody's ability but Gorman's


@cache
def load(scenario="newt", **options):
    return xenogym.load("glorious_day", scenario, **options)


def square(label):
    column, row = read_square(label)
    return row * SIDE + column


class Rig:
    """`squad` gives each character as "SQUARE GEAR...". The first `heroes` of them have seats."""

    def __init__(self, squad, aliens="", heroes=None, scenario="resupply", seed=0, **options):
        players = heroes or len([name for name in squad if name != "newt"])
        self.game = load(scenario, **LAB, players=players, **options)
        self.state = self.game.new_state(seed)
        self.play = play = self.state.play
        self.rules, self.board = play.rules, play.board
        for character in play.characters:
            play.put(character, NOWHERE)
            character.status, character.seat = Status.ABSENT, NO_ONE
            character.gear, character.changes = [NO_CARD] * 4, [0] * 6
            character.activated = character.wanted = False
        for figure in list(play.figures):
            play.remove_figure(figure)
        for seat, (name, text) in enumerate(squad.items()):
            self._enlist(name, seat if seat < players and name != "newt" else NO_ONE, *text.split())
        for text in aliens.split():
            self.add(text)
        self.board.squad, self.board.threat = len(squad), 0
        self.piles(deck=20)
        self._told = play.log.size

    def _enlist(self, name, seat, label, *gear):
        character = self[name]
        character.status, character.seat = Status.STANDING, seat
        self.play.put(character, square(label))
        for card in map(self.card, gear):
            character.gear[slot_for(self.rules, character, card)] = card
        reset_dial(self.rules, character)

    def __getitem__(self, name):
        return self.play.characters[NAMES.index(name)]

    def card(self, name):
        return [card.name for card in self.rules.cards].index(name)

    def add(self, text):
        """`D04` is an Alien, `D04x3` a swarm, `D04?2` a blip and `D04f` a facehugger."""
        figure = self.play.add_figure(square(text[:3]), int(text[4:] or 1))
        figure.blip, figure.facehugger = "?" in text, text.endswith("f")
        if figure.blip:
            self.play.pool.remove(figure.size)
        return self

    def piles(self, deck=0, exhaust=0, top="", hand="", seat=0):
        """`top` names the first cards of the deck, which count among its `deck`."""
        piles, named = self.play.piles, [self.card(name) for name in reversed(top.split())]
        piles.above = [self.card(FILLER)] * (deck - len(named)) + named
        piles.below, piles.discarded = [], []
        piles.exhausted = [self.card(FILLER)] * exhaust
        piles.hands[seat] = [self.card(name) for name in hand.split()]
        return self

    def sizes(self):
        piles = self.play.piles
        return piles.deck_size(), len(piles.exhausted), len(piles.discarded)

    def names_of(self, cards):
        return [self.rules.cards[card % SEEN].name for card in cards if card != NO_CARD]

    def rolls(self, *faces):
        self.state.rng.script([face - 1 for face in faces])
        return self

    def run(self, *tasks):
        self.play.turn, self.play.agenda = Turn(), []
        self.play.plan(list(tasks))
        self.state.settle()
        return self

    def activate(self, name):
        """Once it is over, the next round begins."""
        character = self[name]
        return self.run(Task(Step.ACTIVATE, character.number, max(character.seat, 0)))

    def new_round(self):
        return self.run()

    def aliens_act(self):
        return self.run(Task(Step.ALIEN_PHASE))

    def end_phase(self):
        return self.run(Task(Step.END_PHASE))

    def draw_tracker(self, kind, at, level, text=""):
        """The next card is the first that fits."""
        number = next(
            number
            for number, card in enumerate(self.rules.tracker)
            if (card.type, card.at, card.level) == (kind, at, level)
            and (not text or text in [effect.verb.value for effect in card.effects])
        )
        self.board.tracker_cards, self.board.threat = (number,), level
        self.board.tracker_left = tuple(int(one == level) for one in (1, 2, 3))
        return self.run(Task(Step.TRACKER_CARD))

    def choices(self):
        return [self.state.describe(action) for action in self.state.legal_actions()]

    def offers(self, start):
        return {name.split()[-1] for name in self.choices() if name.startswith(start)}

    def do(self, *moves):
        """Play the first action whose name starts with each move."""
        for move in moves:
            place = next(n for n, name in enumerate(self.choices()) if name.startswith(move))
            self.state.apply(self.state.legal_actions()[place])
        return self

    def where(self, name):
        return None if self[name].square == NOWHERE else grid.name(self[name].square)

    def aliens(self):
        return {grid.name(one.square): one.size for one in self.play.figures if not one.blip}

    def blips(self):
        return {grid.name(one.square) for one in self.play.figures if one.blip}

    def sees(self, first, second):
        return self.play.sees(square(first), square(second))

    def door(self, first, second):
        return self.play.site().grid.door_between(square(first), square(second))

    def barricade(self, first, second):
        self.board.barricaded_doors |= 1 << self.door(first, second)
        return self

    def log(self, seat=0):
        return self.state.events(seat)[self._told :]

    def lines(self, text):
        return [line for line in self.log() if text in line]


def played(scenario="newt", player="scripted", seed=0, until=None, **options):
    """A real game, played to its end or until a test of the state is passed."""
    state = load(scenario, **options).new_state(seed)
    bot = xenogym.agent(player, state.game)
    while not state.over and not (until and until(state)):
        state.apply(bot.act(state.view(state.seat)))
    return state
