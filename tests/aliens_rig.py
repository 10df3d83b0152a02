"""Setting up positions of Aliens (1989) by hand."""

import tempfile
from functools import cache
from pathlib import Path

import xenogym
from xenogym.envs.aliens1989.content.options import DATA
from xenogym.envs.aliens1989.model.components import REACTOR_SQUAD, Creature, Health, Hold
from xenogym.envs.aliens1989.rules.battle import Prompt
from xenogym.envs.aliens1989.rules.expansion_state import Lair
from xenogym.envs.aliens1989.rules.missions import captives, lair
from xenogym.envs.aliens1989.rules.optional import ammunition
from xenogym.envs.aliens1989.rules.pieces import Alien, Marine
from xenogym.envs.aliens1989.rules.public import Door, Operations
from xenogym.envs.aliens1989.rules.secrets import Phase
from xenogym.envs.core import Rng
from xenogym.envs.core.engine.sentinels import NOBODY, NONE, NOWHERE

LAB = Path(__file__).parent / "fixtures" / "lab_map.yaml"
LAB_LAIR = Path(__file__).parent / "aliens1989" / "lab_lair.yaml"
WOUNDED, DOWN, DEAD = Health.WOUNDED, Health.INCAPACITATED, Health.DEAD
QUIET_TURN = 50  # the Operations chart has run out
IN_THE_LAIR = ("rescue_newt", "marine_assault", "hunt_queen")
SCRATCH = tempfile.TemporaryDirectory()


@cache
def load(scenario="reactor_room", **options):
    return xenogym.load("aliens1989", scenario, **options)


@cache
def without_waves():
    path = Path(SCRATCH.name, "calm.yaml")
    path.write_text((DATA / "expansion/base.yaml").read_text().replace("waves: 3", "waves: 0"))
    return path


class Rig:
    """Only the named Marines are on the map, in that order of play, and no Aliens are due."""

    def __init__(self, marines, aliens="", scenario="reactor_room", seed=0, **options):
        in_reactor = scenario in ("reactor_room", "petty_revenge", "movie", "complete_movie")
        calm = {"map": LAB, "drops": (0, 0)} if in_reactor else {}
        if scenario in (*IN_THE_LAIR, "complete_movie"):
            calm |= {"expansion": without_waves(), "third_map" if in_reactor else "map": LAB_LAIR}
        self.game = load(scenario, **calm | options)
        self.state = self.game.new_state(seed)
        self.position = position = self.state.position
        self.variant = position.variant
        position.public.operations = Operations()
        position.public.operations.door = Door.BROKEN
        position.public.turn, position.public.unordered, position.public.unplaced = (
            20 if in_reactor else QUIET_TURN,
            (),
            (),
        )
        position.mover, position.secrets.arrivals, position.choices = NONE, (), ()
        position.secrets.ripley_spent = 0
        for number, marine in enumerate(position.marines):
            fresh = position.marines[number] = Marine(number)
            card = self.variant.cards[number]
            fresh.weapon = card.top if in_reactor else card.bottom
            fresh.has_grenade = marine.has_grenade
            fresh.twin_weapon, fresh.reloads = marine.twin_weapon, marine.reloads
            ammunition.load(self.variant, fresh)
            joins_later = self.variant.campaign and number >= len(REACTOR_SQUAD)
            if card.name.lower() not in marines and not joins_later:
                fresh.health = DEAD
            fresh.aside = joins_later and self.variant.branching
        if scenario in IN_THE_LAIR:
            position.public.lair = Lair()
            lair.set_up(position)
        for name, label in marines.items():
            self[name].square = self.square(label)
        position.public.order = tuple(self[name].number for name in marines)
        position.aliens = [Alien(self.square(label)) for label in aliens.split()]

    def __getitem__(self, name):
        return self.position.marines[[card.name.lower() for card in self.variant.cards].index(name)]

    def square(self, label):
        grid = self.position.public.grid()
        return next(square for square in range(grid.size) if grid.name(square) == label)

    def where(self, name):
        return (
            None
            if self[name].square == NOWHERE
            else self.position.public.grid().name(self[name].square)
        )

    def aliens(self):
        return {self.position.public.grid().name(alien.square) for alien in self.position.aliens}

    def hurt(self, name, health):
        self[name].health = health
        return self

    def held(self, name, hold=Hold.GRABBED):
        self.position.aliens.append(Alien(self[name].square))
        self.position.aliens[-1].victim, self[name].hold = self[name].number, hold
        return self

    def add(self, kind, label, asleep=False):
        self.position.aliens.append(Alien(self.square(label), Creature[kind.upper()]))
        self.position.aliens[-1].asleep = asleep
        return self

    def cocooned(self, name, label):
        captives.cocoon(self.position, self[name], self.square(label))
        return self

    def offers(self, move):
        return any(name.startswith(move) for name in self.names())

    def rolls(self, *faces):
        self.state.rng.script(faces)
        return self

    def begin(self, phase):
        self.position.secrets.phase, self.position.prompt = phase, Prompt.NONE
        self.position.actor, self.position.next_in_order = NOBODY, 0
        self.state.settle()
        return self

    def marines_act(self):
        return self.begin(Phase.MARINES_ACT)

    def aliens_move(self):
        return self.begin(Phase.SET_UP)

    def actor(self):
        return self.variant.cards[self.position.actor].name.lower()

    def names(self):
        return [self.state.describe(action) for action in self.state.legal_actions()]

    def steps(self):
        moves = [name.split() for name in self.names()]
        return {words[-1] for words in moves if words[0] in ("step", "escape", "push")}

    def do(self, *moves):
        """Play the one action whose name starts with each move, or that steps to a label."""
        for move in moves:
            (place,) = [
                place
                for place, name in enumerate(self.names())
                if name.startswith(move) or name.endswith(f"to {move}")
            ]
            self.state.apply(self.state.legal_actions()[place])
        return self

    def wait_until(self, turn):
        while not self.state.over and self.position.public.turn < turn:
            self.state.apply(self.state.legal_actions()[0])
        return self

    def log(self, seat=0):
        return self.state.events(seat)


class Opening(Rig):
    """A real game, whose first rolls are fixed."""

    def __init__(self, scenario, *rolls, **options):
        rng = Rng(0)
        rng.script(rolls)
        self.game = load(scenario, **options)
        self.state = self.game._new_state(rng)
        self.position, self.variant = self.state.position, self.game.variant


def played(scenario="reactor_room", player="scripted", seed=0, until=None, **options):
    """A real game, played to the start of a turn or to its end."""
    state = load(scenario, **options).new_state(seed)
    bot = xenogym.agent(player, state.game)
    while not state.over and (until is None or state.position.public.turn < until):
        state.apply(bot.act(state.view(state.seat)))
    return state


def turns(state):
    """The log of a game, turn by turn, from turn 0."""
    parts = [[]]
    for line in state.events(0):
        parts.append([]) if line.startswith("Turn ") else parts[-1].append(line)
    return parts
