"""Setting up Escape positions by hand."""

from functools import cache
from pathlib import Path

from xenogym.envs.escape.game import Escape
from xenogym.envs.escape.model.actions import PASS, SECTOR
from xenogym.envs.escape.model.components import Character, SectorCard
from xenogym.envs.escape.rules.player import new_player
from xenogym.envs.escape.rules.public import Prompt

LAB = Path(__file__).parent / "fixtures" / "lab_zone.txt"
PLAIN = LAB.with_name("plain_aliens.yaml")  # a training config of one stage
SAMPLES = Path(__file__).parents[2] / "shared" / "samples" / "escape"

ALIEN = Character.ALIEN
CREW = [Character.CAPTAIN, Character.PILOT, Character.PSYCHOLOGIST, Character.SOLDIER]


@cache
def load(scenario="standard", rules_version=None, **options):
    return Escape.load(scenario, {"zone": LAB} | options, rules_version=rules_version)


class Rig:
    """A game whose cast is given: "HAHA" seats humans and aliens, or list the characters."""

    def __init__(self, cast="HAHA", scenario="standard", seed=0, **options):
        self.game = load(scenario, players=len(cast), **options)
        self.state = self.game.new_state(seed)
        self.public = self.state.position.public
        self.secrets = self.state.position.secrets
        self.zone = self.game.variant.zone
        crew = iter(CREW)
        for seat, role in enumerate(cast):
            character = {"A": ALIEN}.get(role) or (next(crew) if role == "H" else role)
            self.secrets.players[seat] = new_player(character)
            if scenario != "arena":
                self.secrets.players[seat].go_to(self.game.variant.starts(character)[0])
        self.refresh()

    def refresh(self):
        self.state.forget_decision()
        return self

    def sector(self, label):
        return next(s for s in range(self.zone.size) if self.zone.label(s) == label)

    def where(self, seat):
        return self.zone.label(self.secrets.players[seat].sector)

    def hand(self, seat):
        return list(self.secrets.players[seat].hand)

    def status(self, seat):
        return self.public.statuses[seat]

    def put(self, *labels):
        """Place the seats in order. None leaves one where it is."""
        for player, label in zip(self.secrets.players, labels):
            if label:
                player.go_to(self.sector(label))
        return self.refresh()

    def give(self, seat, *items):
        for item in items:
            if item in self.secrets.item_deck:
                self.secrets.item_deck.remove(item)
        self.secrets.players[seat].hand += items
        self.status(seat).items += len(items)
        self.public.item_cards = len(self.secrets.item_deck)
        return self.refresh()

    def stack(self, card):
        self.secrets.sector_deck = [card] * 9
        return self

    def pods_give(self, *colours):
        self.state.rng.script([0 if colour == "green" else 3 for colour in colours])
        return self

    def skip_to(self, seat):
        self.public.turn = self.state.to_move = seat
        self.public.prompt = Prompt.MOVE
        self.public.legs = 0
        self.public.attacked = self.public.tried_pod = False
        return self.refresh()

    def names(self):
        return [self.state.describe(action) for action in self.state.legal_actions()]

    def sectors(self):
        return {self.zone.label(a - SECTOR) for a in self.state.legal_actions() if a >= SECTOR}

    def do(self, *moves):
        """Play actions by name. A label means that sector, and "pass" means action 0."""
        for move in moves:
            if move == "pass":
                self.state.apply(PASS)
            elif move[0].isupper():
                self.state.apply(SECTOR + self.sector(move))
            else:
                self.state.apply(self.state.legal_actions()[self.names().index(move)])
        return self

    def finish_turn(self):
        seat = self.state.seat
        while self.state.seat == seat and self.public.prompt is not Prompt.MOVE:
            self.state.apply(self.state.legal_actions()[0])
        return self

    def strike(self, seat, label):
        return self.skip_to(seat).do(label, f"attack {label}")

    def idle_to_the_end(self):
        """Everyone keeps to the first legal sector, far from the pods, and never attacks."""
        while not self.state.over:
            self.stack(SectorCard.SILENCE)
            self.state.apply(self.state.legal_actions()[0])
        return self

    def log(self, seat):
        return self.state.events(seat)
