"""Putting light, tokens and creatures into a redrawn station, as the Hero might imagine them."""

from dataclasses import dataclass, field

from xenogym.envs.alone.inference.resample_cards import this_chapter
from xenogym.envs.alone.model import components as printed
from xenogym.envs.alone.model.cards import Verb
from xenogym.envs.alone.model.components import BOSS_TOKEN, RED, TOKENS_A_KIND
from xenogym.envs.alone.model.geometry import SECTORS, bit, floor_of, has, sector_of
from xenogym.envs.alone.rules import creatures, sight
from xenogym.envs.alone.rules.events import Event, News
from xenogym.envs.alone.rules.notebook import Glimpse, Scan
from xenogym.envs.alone.rules.position import Play
from xenogym.envs.alone.rules.secret_map import Creature, creature_like

NOISES_HEEDED = 3  # turns


@dataclass
class Hunches:
    """What the open log suggests about the hidden sectors."""

    creatures: float = printed.FIRST_CREATURES
    unseen_danger: int = 2 * printed.FIRST_DANGER
    switched: list[int] = field(default_factory=list)
    all_lit: bool = False
    undisturbed: set[int] = field(default_factory=set)  # cells hidden since Evil last played
    scan_holds: bool = False

    def read(self, play: Play, event: Event) -> None:
        news, facts = event.news, event.facts
        if news in (News.PLAYED, News.PLAYED_FACE_DOWN, News.FINAL_STARTED, News.KILLED):
            self.undisturbed, self.scan_holds = set(), False
        if news is News.PLAYED:
            effects = play.rules.cards[facts[1]].branches[0]
            self.creatures += sum(effect.verb is Verb.SPAWN for effect in effects)
        elif news is News.PLAYED_FACE_DOWN:
            self.creatures += 0.5
        elif news is News.KILLED:
            self.creatures -= 1
        elif news is News.SCANNED:
            self.scan_holds = True
        elif news is News.FADED:
            self.undisturbed |= set(facts[0])
        elif news is News.DANGER_DUE:
            self.unseen_danger += facts[0]
        elif news is News.SIGHTED and facts[2] is None:
            self.unseen_danger -= facts[1].danger
        elif news is News.SWITCHED:
            self.switched.append(facts[0])
        elif news in (News.ALL_LIT, News.ALL_DARK):
            self.switched, self.all_lit = [], news is News.ALL_LIT


def restock(play: Play) -> None:
    world, hunches = play.world, Hunches(all_lit=play.rules.lights_on)
    for event in this_chapter(play):
        hunches.read(play, event)
    world.hero = sector_of(world.origin, play.notebook.here)
    _light(play, hunches)
    _copy_notes(play, hunches)
    if play.progress.round:  # until then, Evil has yet to place them
        _add_danger(play, hunches.unseen_danger)
        _add_boss(play)
        _add_creatures(play, hunches)
    _darken_what_would_show(play)
    world.changed = 0


def _light(play: Play, hunches: Hunches) -> None:
    world = play.world
    world.lit = world.station.circuits if hunches.all_lit else 0
    for cell in hunches.switched:
        world.lit |= world.station.circuit_of(sector_of(world.origin, cell))


def _copy_notes(play: Play, hunches: Hunches) -> None:
    """Revealed cells come first, since their creatures must have tokens."""
    world, notebook = play.world, play.notebook
    for cell in sorted(notebook.sightings, key=lambda one: (not notebook.is_revealed(one), one)):
        seen, sector = notebook.sightings[cell], sector_of(world.origin, cell)
        world.lit = world.lit & ~bit(sector) | seen.lit << sector
        world.danger |= seen.danger << sector
        world.mines |= seen.mine << sector
        world.sabotage += seen.sabotage
        if notebook.is_revealed(cell):
            world.revealed |= bit(sector)
            for direction in range(4):
                if has(seen.blocks, direction):
                    sight.set_block(world, sector, direction, True)
        for glimpse in seen.creatures:
            if notebook.is_revealed(cell):
                world.add(creature_like(glimpse, _token_for(play, glimpse), sector))
            elif cell in hunches.undisturbed or _stays_put(play, glimpse):
                _remember(play, glimpse, sector)
    world.saboteur_arrived = world.sabotage > 0


def _token_for(play: Play, glimpse: Glimpse) -> int:
    return BOSS_TOKEN if glimpse.is_boss else creatures.supply(play, glimpse.kind)[0]


def _stays_put(play: Play, glimpse: Glimpse) -> bool:
    token = BOSS_TOKEN if glimpse.is_boss else TOKENS_A_KIND * glimpse.kind
    return not creatures.is_mobile(play, Creature(token, glimpse.kind, 0))


def _remember(play: Play, glimpse: Glimpse, sector: int) -> None:
    """If there is still room for it."""
    if glimpse.is_boss:
        fits = play.progress.boss_alive and play.world.creature(BOSS_TOKEN) is None
    else:
        fits = bool(creatures.supply(play, glimpse.kind)) and _has_room(play, sector)
    if fits:
        creature = Creature(_token_for(play, glimpse), glimpse.kind, sector)
        creature.wounds = glimpse.wounds
        play.world.add(creature)


def _has_room(play: Play, sector: int) -> bool:
    return play.world.count_on_floor(floor_of(sector)) < play.rules.creatures_a_floor


def _hidden(play: Play) -> list[int]:
    return [sector for sector in range(SECTORS) if play.world.is_hidden(sector)]


def _add_danger(play: Play, count: int) -> None:
    world = play.world
    unseen = [
        sector for sector in _hidden(play) if world.cell(sector) not in play.notebook.sightings
    ]
    play.shuffles.shuffle(unseen)
    for sector in unseen[: max(0, count)]:
        world.danger |= bit(sector)


def _add_boss(play: Play) -> None:
    world, mission = play.world, play.mission(RED)
    if mission.boss is None or not play.progress.boss_alive or world.creature(BOSS_TOKEN):
        return
    room = world.rooms[mission.room]
    sector = room if mission.boss.guards_room else play.shuffles.choice(_hidden(play))
    world.add(Creature(BOSS_TOKEN, mission.boss.kind, sector))


def _add_creatures(play: Play, hunches: Hunches) -> None:
    world, notebook = play.world, play.notebook
    free = [
        sector
        for sector in _hidden(play)
        if world.cell(sector) not in hunches.undisturbed and not has(world.mines, sector)
    ]
    if hunches.scan_holds:
        free = _satisfy(play, notebook.scans[-1], free)
    for noise in reversed(notebook.noises):
        if play.clock - noise.clock < NOISES_HEEDED and len(world.creatures) < hunches.creatures:
            heard_in = sector_of(world.origin, noise.cell)
            _add_one(play, _towards(play, heard_in, noise.direction, free))
    for _ in range(round(hunches.creatures) - len(world.creatures)):
        _add_one(play, free)


def _towards(play: Play, sector: int, direction: int, sectors: list[int]) -> list[int]:
    return [one for one in sectors if play.world.station.first_step(sector, one) == direction]


def _satisfy(play: Play, scan: Scan, free: list[int]) -> list[int]:
    """Make up the counts of a scan. Returns the free sectors that it did not cover."""
    world = play.world
    centre = sector_of(world.origin, scan.cell)
    covered = [
        one
        for one in range(SECTORS)
        if world.station.distance(centre, one) <= play.rules.scan_range
    ]
    for direction, count in enumerate(scan.creatures):
        area = _towards(play, centre, direction, covered)
        for _ in range(count - sum(creature.sector in area for creature in world.creatures)):
            _add_one(play, [sector for sector in area if sector in free])
    return [sector for sector in free if sector not in covered]


def _add_one(play: Play, sectors: list[int]) -> None:
    sectors, tokens = [one for one in sectors if _has_room(play, one)], creatures.supply(play)
    if sectors and tokens:
        token = play.shuffles.choice(tokens)
        play.world.add(Creature(token, token // TOKENS_A_KIND, play.shuffles.choice(sectors)))


def _darken_what_would_show(play: Play) -> None:
    """The first hidden sector along each line must be dark, or he would see it (AL-06)."""
    world = play.world
    for direction in range(4):
        for sector in [one for one in sight.line(world, direction) if world.is_hidden(one)][:1]:
            world.lit &= ~bit(sector)
