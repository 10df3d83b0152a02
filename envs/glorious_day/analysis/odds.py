"""What to expect from the Marines' weapons, and from their defence rolls."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from xenogym.envs.core.engine.sentinels import NO_CARD
from xenogym.envs.glorious_day.model import actions
from xenogym.envs.glorious_day.model.cards import Card
from xenogym.envs.glorious_day.model.components import BURST_COST, MARINE_DIE, Prompt
from xenogym.envs.glorious_day.model.variant import Variant
from xenogym.envs.glorious_day.rules.knowledge import Knowledge
from xenogym.envs.glorious_day.rules.marines.gear import fire_cost
from xenogym.envs.glorious_day.rules.pieces import Character, Figure
from xenogym.envs.glorious_day.rules.public import Public
from xenogym.envs.glorious_day.rules.queries.surroundings import fallen_beside
from xenogym.envs.glorious_day.rules.queries.targeting import in_area

USUAL_DIAL: Final = 6
LARGE_SWARM: Final = 3
# The chance that one die misses, by the number of its faces that hit
MISSES: Final = vec[float](
    [1.0 - float(faces) / float(MARINE_DIE) for faces in range(MARINE_DIE + 1)]
)


def hit_chance(weapon: Card, dial: i64) -> float:
    miss = MISSES[min(max(dial - weapon.roll, 0), MARINE_DIE)]
    all_miss = 1.0
    for _ in range(weapon.dice):
        all_miss *= miss
    return 1.0 - all_miss


def expected_hits(weapon: Card, dial: i64, size: i64) -> float:
    """On one figure, with Full Auto held down until it is dead."""
    if weapon.area:
        return hit_chance(weapon, dial) * float(size)
    hits, going = 0.0, 1.0
    while size > 0 and (hits == 0.0 or weapon.full_auto) and going > 0.0:
        going *= hit_chance(weapon, dial)
        hits += going * float(min(weapon.hits, size))
        size, dial = size - weapon.hits, max(dial - 1, 1)
    return hits


def firepower(weapon: Card) -> float:
    """One figure by which to compare weapons."""
    return expected_hits(weapon, USUAL_DIAL, LARGE_SWARM)


def defensive_power(variant: Variant, character: Character, size: i64) -> float:
    """The hits to expect from this character's defensive fire at a swarm."""
    best = 0.0
    for slot in range(actions.WEAPON_SLOTS):
        card = character.gear[slot]
        if card != NO_CARD and not variant.cards[card].cumbersome:
            best = max(best, expected_hits(variant.cards[card], character.dial, size))
    return best


def _aliens_in_area(public: Public, target: Figure) -> i64:
    return sum(alien.size for alien in in_area(public, target))


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Shot:
    """One attack that the actor could make."""

    def __init__(self, known: Knowledge, action: i64) -> None:
        public, shooter = known.public, known.public.actor()
        self.weapon = weapon = known.variant.cards[shooter.gear[actions.fired_slot(action)]]
        self.target = target = known.target_of(action)
        struck = _aliens_in_area(public, target) if weapon.area else target.size
        self.chance = hit_chance(weapon, shooter.dial)
        self.hits = expected_hits(weapon, shooter.dial, struck)
        is_burst = known.prompt is Prompt.BURST
        self.cost: i64 = i64(BURST_COST) if is_burst else fire_cost(known.variant, shooter, weapon)
        self.steps = public.steps_to_anyone(target.square)
        self.saves_friend = fallen_beside(public, target.square) is not None


def chance_to_fall(defence: i64, size: i64) -> float:
    """That an attack by this many Aliens knocks down or kills, with no reroll (GD-36)."""
    if size <= 0:
        return 0.0
    safe_rolls = min(defence, MARINE_DIE - 1) - (size - 1)
    return 1.0 - float(max(safe_rolls, 0)) / float(MARINE_DIE)
