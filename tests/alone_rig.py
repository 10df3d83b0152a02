"""Setting up positions of Alone by hand, on the station `twins`.

Control is in sector 0, Crew in 7, Lab in 16 and Pods in 18. The upper floor's sectors are 24 more.
"""

from functools import cache
from pathlib import Path

import xenogym
from xenogym.envs.alone.model import actions
from xenogym.envs.alone.model.components import KINDS
from xenogym.envs.alone.model.geometry import bit, members, sector_of
from xenogym.envs.alone.rules import creatures, setup, sight
from xenogym.envs.alone.rules.notebook import Notebook
from xenogym.envs.alone.rules.secret_map import Creature, World

ROOMS = [0, 16, 24, 7, 31, 40, 42, 18]
FACES = {"M": 0, "P": 2, "H": 4}
PLAIN_TABLES = Path(__file__).parent / "alone" / "plain_tables.yaml"


@cache
def load(scenario="random", **options):
    return xenogym.load("alone", scenario, **options)


class Rig:
    def __init__(self, hero=9, hand="", scenario="random", **options):
        if scenario == "random":
            options = {"missions": "pods crew control", "character": "engineer"} | options
        options = {"stations": "twins", "evil_setup": "random", "tables": PLAIN_TABLES} | options
        self.game = load(scenario, **options)
        self.state = self.game.new_state(0)
        self.play = play = self.state.play
        self.rules, self.hero, self.progress = play.rules, play.hero, play.progress
        self.world = play.world = World(play.world.station, ROOMS)
        play.notebook = Notebook()
        play.piles.items += [item for item, _ in play.hero.items]
        play.hero.items = []
        if hand:
            play.piles.hands[1] = sorted(map(self.card, hand.split()))
        setup.place_hero(play, hero)
        self.settle()
        self._told = len(self.state.events(0))

    def settle(self):
        self.state.settle()
        return self

    def card(self, name):
        return [card.name for card in self.rules.cards].index(name)

    def item(self, name):
        return [item.name for item in self.rules.items].index(name)

    def give(self, name, charges=None):
        item = self.item(name)
        self.play.piles.items.remove(item)
        self.hero.take(item, charges or self.rules.items[item].charges)
        return self.settle()

    def add(self, kind, sector):
        number = KINDS.index(kind)
        creature = Creature(creatures.supply(self.play, number)[0], number, sector)
        creature.unmet = self.world.is_hidden(sector)
        self.world.add(creature)
        self.settle()
        return creature

    def reveal(self, *sectors):
        for sector in sectors:
            sight.reveal(self.world, sector)
        return self.settle()

    def light(self, *sectors):
        self.world.set_light(self.world.lit | sum(map(bit, sectors)))
        return self.settle()

    def endanger(self, *sectors):
        self.world.set_danger(self.world.danger | sum(map(bit, sectors)))
        return self.settle()

    def moves(self):
        return {self.state.describe(action): action for action in self.state.legal_actions()}

    def find(self, wish):
        """A number is a sector, and words are the start of a move's name."""
        if isinstance(wish, int):
            action = actions.SECTOR + wish
            return action if action in self.state.legal_actions() else None
        return next((one for name, one in self.moves().items() if name.startswith(wish)), None)

    def sectors(self):
        offered = self.state.legal_actions()
        return {one - actions.SECTOR for one in offered if actions.SECTOR <= one < actions.TOKEN}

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

    def tracks(self):
        return self.hero.life, self.hero.self_control

    def charges(self, name):
        return self.hero.charges(self.item(name))

    def revealed(self):
        return set(members(self.world.revealed))

    def lit(self):
        return set(members(self.world.lit))

    def in_sight(self):
        return {sector_of(self.world.origin, cell) for cell in self.play.notebook.in_sight}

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
