"""A bare XCOM table for tests, to be laid out by hand and played with fixed dice."""

import xenogym
from xenogym.envs.core import Rng
from xenogym.envs.xcom.content.options import DATA
from xenogym.envs.xcom.model import actions, components as box
from xenogym.envs.xcom.rules import rolls, schedule
from xenogym.envs.xcom.rules.money import bill
from xenogym.envs.xcom.rules.pieces import Slot
from xenogym.envs.xcom.rules.schedule import Call
from xenogym.envs.xcom.rules.setup import new_play
from xenogym.envs.xcom.rules.steps import Do, Step
from xenogym.envs.xcom.state import XcomState

NA, SA, EU, AF, AS, AU = range(box.CONTINENTS)
LAB_1, LAB_2, LAB_3 = range(box.FIRST_LAB, box.BASE)
ASSAULT, HEAVY, SNIPER, SUPPORT = range(0, box.SOLDIER_KINDS, 2)
ELITE = 1
G, K, SCI = box.INTERCEPTOR, box.SATELLITE, box.SCIENTIST
HIT, BLANK = 0, 5  # faces of an XCOM die


class Rig:
    """Round 1 with no panic, no cards and nothing in the queue. The base is in Europe."""

    def __init__(self, scenario="occupation", seed=0, **options):
        self.game = xenogym.load("xcom", scenario, **{"hq": "europe", **options})
        self.play = play = new_play(self.game.rules, Rng(seed))
        play.agenda, play.owned, play.round, play.panic = [], [], 1, [0] * box.CONTINENTS
        self.state = XcomState(self.game, play)
        self.forces = play.forces

    # Laying out

    def put(self, zone, *units):
        for unit in units:
            if box.is_elite(unit) and not self.forces.count(box.RESERVE, unit):
                self.forces.promote(unit - ELITE, box.RESERVE)
            self.forces.move(unit, box.RESERVE, zone)

    def card(self, name):
        return [card.name for card in self.play.cards].index(name)

    def take_tech(self, name):
        if self.card(name) in self.play.techs.cards:
            self.play.techs.cards.remove(self.card(name))
        return self.card(name)

    def give(self, *names):
        self.play.owned = sorted(self.play.owned + [self.take_tech(name) for name in names])

    def research(self, zone, name, markers=0):
        self.play.labs[zone - box.FIRST_LAB] = self.take_tech(name)
        self.play.markers[zone - box.FIRST_LAB] = markers

    def stack(self, deck, cards, *names):
        """Put these on top of a deck, the first uppermost, and return them."""
        found = []
        for name in names:
            found.append(next(card for card in deck.cards if cards[card].name == name))
            deck.cards.remove(found[-1])
        deck.cards = deck.cards + found[::-1]
        return found

    def enemy(self, name):
        self.stack(self.play.enemies, self.play.plan.enemies, name)
        card = self.play.enemies.cards.pop()
        return Slot(self.play.plan.enemies[card], card)

    def invade(self, *names):
        self.play.slots(box.BASE).extend(map(self.enemy, names))

    def salvage(self, *names):
        self.play.salvage = [self.enemy(name).enemy for name in names]

    def mission(self, name, *enemies):
        self.stack(self.play.missions, self.play.rules.missions, name)
        self.play.mission = self.play.missions.cards.pop()
        self._lay_out(box.MISSION, self.play.rules.missions[self.play.mission].tasks, enemies)

    def final(self, *enemies):
        self._lay_out(box.FINAL_MISSION, self.play.plan.tasks, enemies)

    def _lay_out(self, zone, tasks, enemies):
        names = iter(enemies)
        self.play.slots(zone).extend(Slot(one) if one else self.enemy(next(names)) for one in tasks)

    def clear(self, zone, *places):
        for place in places:
            self.play.slots(zone)[place] = Slot(None)

    def crises(self, *names):
        """The last is on top of the pile."""
        self.stack(self.play.crises, self.play.rules.crises, *names)
        self.play.crisis_pile = self.play.crises.draw(len(names))

    # Playing

    def call(self, *calls):
        """Begin a timed phase of just these actions. A last Fund action keeps it from ending."""
        queue = [one if isinstance(one, Call) else Call(one) for one in calls]
        self._begin([*queue, Call(schedule.EMERGENCY_FUND)])

    def resolve(self, budget=None):
        """Begin the resolution phase, by default with just enough money."""
        self.play.budget = bill(self.play) if budget is None else budget
        self._begin([])

    def _begin(self, queue):
        self.play.queue, self.play.agenda, self.play.offer = queue, [Step(Do.NEXT_ACTION)], []
        self.state.settle()

    def do(self, *moves):
        """A string is the start of an action's name."""
        for move in moves:
            if isinstance(move, str):
                (move,) = [one for one in self.legal if self.state.describe(one).startswith(move)]
            self.state.apply(move)

    def use(self, name):
        self.do(actions.CARD + self.card(name))

    def can_use(self, name):
        return actions.CARD + self.card(name) in self.legal

    def roll(self, successes, alien):
        self.play.rng.script([HIT] * successes + [BLANK] * (self.dice - successes) + [alien - 1])
        self.do(actions.ROLL)

    # Looking

    @property
    def dice(self):
        return rolls.dice_for(self.play, rolls.team_to_roll(self.play))

    @property
    def legal(self):
        return self.state.legal_actions()

    @property
    def step(self):
        return self.play.agenda[-1]

    @property
    def threat(self):
        return self.play.attempt.threat

    def log(self, seat=box.COMMANDER):
        return self.state.events(seat)

    def count(self, place, unit):
        return self.forces.count(place, unit)


def zones(*numbers):
    return [actions.ZONE + zone for zone in numbers]


def soldiers(*kinds):
    return [actions.SOLDIER + kind for kind in kinds]


def edited(folder, option, old, new):
    """A copy of a shipped file with one change."""
    text = (DATA / option / "base.yaml").read_text()
    assert old in text
    path = folder / f"my_{option}.yaml"
    path.write_text(text.replace(old, new, 1))
    return path
