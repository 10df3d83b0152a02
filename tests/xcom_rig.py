"""A bare XCOM table for tests, to be laid out by hand and played with fixed dice."""

import xenogym
from xenogym.envs.core import Deck, Rng
from xenogym.envs.xcom.model import actions, bits, components as box, tallies
from xenogym.envs.xcom.model.cards import CLEARED, Slot
from xenogym.envs.xcom.rules import decks, sequence
from xenogym.envs.xcom.rules.resolving import attempts
from xenogym.envs.xcom.rules.setup import new_position
from xenogym.envs.xcom.rules.timed import schedule
from xenogym.envs.xcom.rules.timed.schedule import Call
from xenogym.envs.xcom.state import XcomState

NA, SA, EU, AF, AS, AU = range(box.CONTINENTS)
LAB_1, LAB_2, LAB_3 = range(box.FIRST_LAB, box.BASE)
ASSAULT, HEAVY, SNIPER, SUPPORT = range(0, box.SOLDIER_KINDS, 2)
ELITE = 1
G, K, SCI = box.INTERCEPTOR, box.SATELLITE, box.SCIENTIST
HIT, BLANK = 0, 5  # faces of an XCOM die


class Counts(list):
    """A tally of `Public` as a list, which passes on what is written to it."""

    def __init__(self, public, field, size):
        super().__init__(tallies.count(getattr(public, field), index) for index in range(size))
        self.public, self.field = public, field

    def __setitem__(self, index, count):
        super().__setitem__(index, count)
        setattr(self.public, self.field, tallies.of(list(self)))


def tally(field, size):
    return property(
        lambda rig: Counts(rig.public, field, size),
        lambda rig, counts: setattr(rig.public, field, tallies.of(counts)),
    )


class Rig:
    """Round 1 with no panic, no cards and nothing in the queue. The base is in Europe."""

    panic = tally("panic", box.CONTINENTS)
    ufos = tally("ufos", box.SKIES)

    def __init__(self, scenario="occupation", seed=0, **options):
        self.game = xenogym.load("xcom", scenario, **{"hq": "europe", **options})
        self.variant = self.game.variant
        self.position = new_position(self.variant, Rng(seed))
        self.public, self.secrets = self.position.public, self.position.secrets
        self.public.owned, self.public.round, self.public.panic = 0, 1, 0
        self.state = XcomState(self.game, self.position)
        self.forces = self.public.forces

    # Laying out

    def put(self, zone, *units):
        for unit in units:
            if box.is_elite(unit) and not self.forces.count(box.RESERVE, unit):
                self.forces.promote(unit - ELITE, box.RESERVE)
            self.forces.move(unit, box.RESERVE, zone)

    def card(self, name):
        return [card.name for card in self.public.cards].index(name)

    def set_deck(self, deck, cards):
        self.secrets.decks[deck], self.public.deck_sizes[deck] = Deck(cards), len(cards)

    def take(self, deck, name):
        """Take the first card of this name out of a deck."""
        faces = {
            box.TECH_DECK: self.public.cards,
            box.CRISIS_DECK: self.variant.crises,
            box.ENEMY_DECK: self.public.plan.enemies,
            box.MISSION_DECK: self.variant.missions,
        }[deck]
        self.public.deck_sizes[deck] -= 1
        return self.secrets.decks[deck].take(
            [faces[card].name for card in self.deck(deck)].index(name)
        )

    def stack(self, deck, *names):
        """Put these on top of a deck, the first uppermost, and return them."""
        found = [self.take(deck, name) for name in names]
        self.set_deck(deck, self.deck(deck) + found[::-1])
        return found

    def give(self, *names):
        for name in names:
            is_tech = self.card(name) >= box.FIRST_TECH
            card = self.take(box.TECH_DECK, name) if is_tech else self.card(name)
            self.public.owned |= bits.only(card)

    def deal(self, *names):
        """Put these technologies in the Chief Scientist's hand."""
        self.stack(box.TECH_DECK, *names)
        decks.deal_to_hand(self.position, len(names))

    def research(self, zone, name, markers=0):
        self.public.put_in_lab(zone, self.take(box.TECH_DECK, name), markers)

    def enemy(self, name):
        card = self.take(box.ENEMY_DECK, name)
        return Slot(self.public.plan.enemies[card], card)

    def invade(self, *names):
        self.public.lay_out(box.BASE, [*self.public.slots(box.BASE), *map(self.enemy, names)])

    def salvage(self, *names):
        self.public.salvage = tuple(self.take(box.ENEMY_DECK, name) for name in names)

    def mission(self, name, *enemies):
        self.public.mission = self.take(box.MISSION_DECK, name)
        self._lay_out(box.MISSION, self.variant.missions[self.public.mission].tasks, enemies)

    def final(self, *enemies):
        self._lay_out(box.FINAL_MISSION, self.public.plan.tasks, enemies)

    def _lay_out(self, zone, tasks, enemies):
        names = iter(enemies)
        slots = [Slot(task) if task else self.enemy(next(names)) for task in tasks]
        self.public.lay_out(zone, slots)

    def clear(self, zone, *indices):
        slots = self.public.slots(zone)
        for index in indices:
            slots[index] = CLEARED
        self.public.lay_out(zone, slots)

    def crises(self, *names):
        """The last is on top of the pile."""
        self.public.crisis_pile = tuple(self.take(box.CRISIS_DECK, name) for name in names)

    # Playing

    def call(self, *calls):
        """Begin a timed phase of just these actions. A last Fund action keeps it from ending."""
        queue = [call if isinstance(call, Call) else Call(call) for call in calls]
        self._begin([*queue, Call(schedule.EMERGENCY_FUND)])

    def resolve(self, budget=None):
        """Begin the resolution phase, by default with just enough money."""
        self.public.budget = self.public.bill() if budget is None else budget
        self._begin([])

    def _begin(self, queue):
        self._interrupt()
        self.secrets.set_queue(queue)
        sequence.push_phases(self.position)
        self.state.settle()

    def new_round(self, number=1, in_orbit=0):
        """Begin it, and return all its calls."""
        self._interrupt()
        self.public.round, self.ufos = number - 1, [0] * box.ORBIT + [in_orbit]
        sequence.begin_round(self.position)
        calls = self.secrets.queue.copy()
        self.state.settle()
        return calls

    def _interrupt(self):
        """Drop what was going on. Any missions on offer go back on their deck."""
        self.position.clear_agenda()
        offered = [decks.take_from_offer(self.position, 0) for _ in range(self.public.offer_size)]
        if offered:
            self.set_deck(box.MISSION_DECK, self.deck(box.MISSION_DECK) + offered)

    def do(self, *moves):
        """A string is the start of an action's name."""
        for move in moves:
            if isinstance(move, str):
                names = {action: self.state.describe(action) for action in self.legal}
                (move,) = [action for action, name in names.items() if name.startswith(move)]
            self.state.apply(move)

    def use(self, name):
        self.do(actions.CARD + self.card(name))

    def can_use(self, name):
        return actions.CARD + self.card(name) in self.legal

    def roll(self, successes, alien):
        self.state.rng.script([HIT] * successes + [BLANK] * (self.dice - successes) + [alien - 1])
        self.do(actions.ROLL)

    # Looking

    @property
    def dice(self):
        return attempts.dice_for(self.public, attempts.team_to_roll(self.public))

    @property
    def legal(self):
        return self.state.legal_actions()

    @property
    def question(self):
        return self.position.question()

    @property
    def threat(self):
        return self.public.attempt.threat

    @property
    def hand(self):
        return self.secrets.hand.cards()

    @property
    def labs(self):
        return [self.public.card_in_lab(lab) for lab in (LAB_1, LAB_2, LAB_3)]

    @property
    def markers(self):
        return [self.public.markers(lab) for lab in (LAB_1, LAB_2, LAB_3)]

    def soldiers(self, place):
        return bits.members(self.forces.soldiers(place))

    def deck(self, deck):
        """Its cards, from the bottom up."""
        return self.secrets.decks[deck].cards()

    def log(self, seat=box.COMMANDER):
        return self.state.events(seat)

    def count(self, place, unit):
        return self.forces.count(place, unit)


def zones(*numbers):
    return [actions.ZONE + zone for zone in numbers]


def soldiers(*kinds):
    return [actions.SOLDIER + kind for kind in kinds]


def calls_of(calls, action):
    return [call for call in calls if call.action == action]


def new_ufos(calls):
    return [zone for wave in calls_of(calls, schedule.WAVE) for zone in wave.zones]
