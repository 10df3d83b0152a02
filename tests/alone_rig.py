"""Setting up positions of Alone by hand, on the station `twins`.

Control is in sector 0, Crew in 7, Lab in 16 and Pods in 18. The upper floor's sectors are 24 more.
"""

from functools import cache
from pathlib import Path

import xenogym
from xenogym.envs.alone.game import Alone
from xenogym.envs.alone.model import actions
from xenogym.envs.alone.model.components import KINDS
from xenogym.envs.alone.model.geometry import bit, lowest, members
from xenogym.envs.alone.rules import setup
from xenogym.envs.alone.rules.notebook import Notebook
from xenogym.envs.alone.rules.secret_map import Creature, SecretMap
from xenogym.testing.play import positions

ROOMS = [0, 16, 24, 7, 31, 40, 42, 18]
FACES = {"M": 0, "P": 2, "H": 4}
PLAIN_TABLES = Path(__file__).parent / "alone" / "plain_tables.yaml"


@cache
def load(scenario="random", rules_version=None, **options):
    if rules_version is not None:
        return Alone.load(scenario, options, rules_version=rules_version)
    return xenogym.load("alone", scenario, **options)


def at_turn(game, clock, *seed_and_agent):
    """The first state of a played game at which this many turns have begun."""
    played = positions(game, *seed_and_agent)
    return next(state for state in played if state.position.public.clock == clock)


class Rig:
    def __init__(self, hero=9, hand="", scenario="random", **options):
        if scenario == "random":
            options = {"missions": "pods crew control", "character": "engineer"} | options
        options = {"stations": "twins", "evil_setup": "random", "tables": PLAIN_TABLES} | options
        self.game = load(scenario, **options)
        self.state = self.game.new_state(0)
        self.position = position = self.state.position
        self.variant, self.hero, self.progress = (
            position.variant,
            position.public.hero,
            position.public.progress,
        )
        self.map = position.secrets.map = SecretMap(position.secrets.map.station, ROOMS)
        position.notebook = Notebook()
        position.secrets.piles.items += [item for item, _ in position.public.hero.items]
        position.public.hero.items = []
        if hand:
            position.secrets.piles.hands[1] = sorted(map(self.card, hand.split()))
        setup.place_hero(position, hero)
        self.settle()
        self._told = len(self.state.events(0))

    def settle(self):
        self.state.settle()
        return self

    def card(self, name):
        return [card.name for card in self.variant.cards].index(name)

    def item(self, name):
        return [item.name for item in self.variant.items].index(name)

    def give(self, name, charges=None):
        item = self.item(name)
        self.position.secrets.piles.items.remove(item)
        self.hero.take(item, charges or self.variant.items[item].charges)
        return self.settle()

    def add(self, kind, sector):
        number = KINDS.index(kind)
        creature = Creature(lowest(self.map.supply(number)), number, sector)
        creature.unmet = self.map.is_hidden(sector)
        self.map.add(creature)
        self.settle()
        return creature

    def reveal(self, *sectors):
        for sector in sectors:
            self.map.reveal(sector)
        return self.settle()

    def light(self, *sectors):
        self.map.light(sum(map(bit, sectors)))
        return self.settle()

    def endanger(self, *sectors):
        self.map.set_danger(self.map.danger | sum(map(bit, sectors)))
        return self.settle()

    def moves(self):
        return {self.state.describe(action): action for action in self.state.legal_actions()}

    def find(self, wish):
        """A number is a sector, and words are the start of a move's name."""
        if isinstance(wish, int):
            action = actions.SECTOR + wish
            return action if action in self.state.legal_actions() else None
        moves = self.moves()
        names = [name for name in moves if name.startswith(wish)]
        # A card goes face down only if the wish says so.
        return next((moves[name] for name in names if (" face" in name) == (" face" in wish)), None)

    def sectors(self):
        offered = self.state.legal_actions()
        return {move - actions.SECTOR for move in offered if actions.SECTOR <= move < actions.TOKEN}

    def do(self, *wishes, dice="", wait=False):
        """Play these moves, for whichever seat can. Evil passes otherwise, until the Hero's next.

        With `wait`, stop right after the last.
        """
        self.state.rng.script([FACES.get(face, 0) for face in dice])
        for wish in wishes:
            while (action := self.find(wish)) is None:
                assert self.state.seat, f"{wish!r} is not among {list(self.moves())}"
                self._pass()
            self.state.apply(action)
        while self.state.seat and not wait:
            self._pass()
        return self

    def _pass(self):
        self.state.apply(self.state.legal_actions()[0])

    def idle(self, turns):
        for _ in range(turns):
            self.do("wait")
        return self

    def observed(self, piece, seat=None):
        """A piece of the newest observation, by default that of the seat that is asked."""
        observation = self.state.observe(self.state.seat if seat is None else seat, 1)
        return self.game.layout.at_version(1).read(observation, piece)

    def feature(self, wish, piece):
        rows = self.state.action_features(1)
        return self.game.features.at_version(1).read(rows[self._row(wish)], piece)

    def _row(self, wish):
        return self.state.legal_actions().index(self.find(wish))

    def tracks(self):
        return self.hero.life, self.hero.self_control

    def charges(self, name):
        return self.hero.charges(self.item(name))

    def revealed(self):
        return set(members(self.map.revealed))

    def lit(self):
        return set(members(self.map.lit))

    def in_sight(self):
        return {self.map.sector(cell) for cell in self.position.notebook.in_sight}

    def news(self):
        """What the Hero has been told since the last time."""
        events = self.state.events(0)
        told, self._told = self._told, len(events)
        return " ".join(events[told:])

    def dice_rolled(self):
        """By each attack since the last news."""
        rolls = [part.partition(":")[0] for part in self.news().split(" (")[1:]]
        return [
            0 if roll == "no dice" else roll.count(",") + 1 for roll in rolls if ")" not in roll
        ]
