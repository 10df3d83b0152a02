"""Setting up positions of Another Glorious Day by hand.

The lab has an open board (A01 to L12), and beside it corridors with doors on rows 1 and 3.
"""

from functools import cache
from pathlib import Path

import xenogym
from xenogym.envs.core import NO_CARD, NOBODY, NOWHERE, Deck
from xenogym.envs.drawing.squares import read_square
from xenogym.envs.glorious_day.game import GloriousDay
from xenogym.envs.glorious_day.model.components import NAMES, SIDE, THREAT_LEVELS, Status
from xenogym.envs.glorious_day.model.grid import name_of
from xenogym.envs.glorious_day.model.kits import NO_CHANGES
from xenogym.envs.glorious_day.rules import ending
from xenogym.envs.glorious_day.rules.aliens import alien_phase, motion_tracker
from xenogym.envs.glorious_day.rules.marines import activation
from xenogym.envs.glorious_day.rules.marines.gear import reset_dial, slot_for
from xenogym.envs.glorious_day.rules.pieces import SECRET
from xenogym.envs.glorious_day.rules.position import step
from xenogym.envs.glorious_day.rules.turn import Turn

FIXTURES = Path(__file__).parent / "fixtures"
LAB = {name: FIXTURES / f"lab_{name}.yaml" for name in ("boards", "missions", "cards")}
FILLER = "weld_shut"  # a card that sets off nobody's ability but Gorman's
D10 = range(1, 11)


@cache
def load(scenario="newt", rules_version=None, **options):
    return GloriousDay.load(scenario, options, rules_version=rules_version)


def start_of(scenario="newt", **options):
    """The position at the first decision of a real game."""
    return load(scenario, **options).new_state(0).position


def square(label):
    column, row = read_square(label)
    return row * SIDE + column


class Rig:
    """`squad` gives each character as "SQUARE GEAR...". The first `heroes` of them have seats."""

    def __init__(self, squad, aliens="", heroes=None, scenario="resupply", seed=0, **options):
        players = heroes or len([name for name in squad if name != "newt"])
        self.game = load(scenario, players=players, **LAB | options)
        self.state = self.game.new_state(seed)
        self.position = position = self.state.position
        self.variant, self.public, self.secrets = (
            position.variant,
            position.public,
            position.secrets,
        )
        for character in self.public.characters:
            self.public.put(character, NOWHERE)
            self.public.set_status(character, Status.ABSENT)
            character.seat = NOBODY
            character.drop_gear()
            character.changes = NO_CHANGES
            character.activated = character.wanted = False
        for figure in list(self.public.figures):
            self.public.remove_figure(figure)
        self.secrets.pool, self.secrets.blip_values = self.variant.blips.copy(), {}
        for seat, (name, text) in enumerate(squad.items()):
            self._enlist(name, seat if seat < players and name != "newt" else NOBODY, *text.split())
        for text in aliens.split():
            self.add(text)
        self.mission.squad, self.mission.threat = len(squad), 0
        self.piles(deck=20)
        self._told = position.log.size

    @property
    def mission(self):
        return self.public.mission

    def _enlist(self, name, seat, label, *gear):
        character = self[name]
        self.public.set_status(character, Status.STANDING)
        character.seat = seat
        self.public.put(character, square(label))
        for card in map(self.card, gear):
            character.set_gear(slot_for(self.variant, character, card), card, self.variant.kits)
        reset_dial(self.variant, character)

    def __getitem__(self, name):
        return self.public.characters[NAMES.index(name)]

    def set_status(self, names, status):
        for name in names.split():
            self.public.set_status(self[name], status)

    def card(self, name):
        return [card.name for card in self.variant.cards].index(name)

    def add(self, text):
        """`D04` is an Alien, `D04x3` a swarm, `D04?2` a blip and `D04f` a facehugger."""
        figure = self.public.add_figure(square(text[:3]), int(text[4:] or 1))
        figure.blip, figure.facehugger = "?" in text, text.endswith("f")
        if figure.blip:
            self.secrets.pool.remove(figure.size)
            self.secrets.blip_values[figure.number], figure.size = figure.size, SECRET
        return self

    def piles(self, deck=0, exhaust=0, top="", hand="", seat=0):
        """`top` names the first cards of the deck, which count among its `deck`."""
        secrets, named = self.secrets, [self.card(name) for name in reversed(top.split())]
        secrets.above = Deck([self.card(FILLER)] * (deck - len(named)) + named)
        secrets.below, self.public.discarded = Deck([]), []
        secrets.exhausted = Deck([self.card(FILLER)] * exhaust)
        secrets.set_hand(seat, [self.card(name) for name in hand.split()])
        return self

    def sizes(self):
        piles = self.secrets.pile_sizes()
        return piles.deck, piles.exhausted, len(self.public.discarded)

    def names_of(self, cards):
        return [self.variant.cards[card].name for card in cards if card != NO_CARD]

    def rolls(self, *faces):
        self.state.rng.script([face - 1 for face in faces])
        return self

    def run(self, *steps):
        self.public.turn = Turn()
        self.position.agenda.clear()
        self.position.agenda.push_in_order(list(steps))
        self.state.settle()
        return self

    def activate(self, name):
        """Once it is over, the next round begins."""
        character = self[name]
        return self.run(step(activation.begin, character.number, max(character.seat, 0)))

    def new_round(self):
        return self.run()

    def aliens_act(self):
        return self.run(step(alien_phase.begin))

    def end_phase(self):
        return self.run(step(ending.judge))

    def draw_tracker(self, kind, at, level, text=""):
        """The next card is the first that fits."""
        number = next(
            number
            for number, card in enumerate(self.variant.tracker)
            if (card.type, card.at, card.level) == (kind, at, level)
            and (not text or text in [effect.verb.value for effect in card.effects])
        )
        self.mission.tracker_cards, self.mission.threat = (number,), level
        self.mission.tracker_left = tuple(int(threat == level) for threat in THREAT_LEVELS)
        return self.run(step(motion_tracker.draw))

    def seen(self, name, seat=None):
        """A piece of the newest observation, of the deciding seat unless another is given."""
        observation = self.state.observe(self.state.seat if seat is None else seat, 1)
        return self.game.layout.at_version(1).read(observation, name)

    def feature(self, name):
        """A column of the newest features, by the name of each action."""
        column = self.game.features.at_version(1).read(self.state.action_features(1), name)
        return dict(zip(self.choices(), column.ravel().tolist()))

    def advice(self, player="scripted"):
        action = xenogym.agent(player, self.game).act(self.state.view(self.state.seat))
        return self.state.describe(action)

    def for_old_bots(self):
        return [self.state.describe(action) for action in self.state._shortlist_under(1)]

    def choices(self):
        return [self.state.describe(action) for action in self.state.legal_actions()]

    def offers(self, start):
        return {name.split()[-1] for name in self.choices() if name.startswith(start)}

    def do(self, *moves):
        """Play the first action whose name starts with each move."""
        for move in moves:
            index = next(
                index for index, name in enumerate(self.choices()) if name.startswith(move)
            )
            self.state.apply(self.state.legal_actions()[index])
        return self

    def where(self, name):
        return None if self[name].square == NOWHERE else name_of(self[name].square)

    def aliens(self):
        return {
            name_of(alien.square): alien.size for alien in self.public.figures if not alien.blip
        }

    def blips(self):
        return {name_of(figure.square) for figure in self.public.figures if figure.blip}

    def sees(self, first, second):
        return self.public.sees(square(first), square(second))

    def door(self, first, second):
        return self.public.map.grid.door_between(square(first), square(second))

    def barricade(self, first, second):
        self.mission.barricaded_doors |= 1 << self.door(first, second)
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
