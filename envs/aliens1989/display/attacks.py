"""The acting Marine's shots, blows and grenades, each with its chance and its risk."""

from dataclasses import replace

from xenogym.envs.aliens1989.display import dangers
from xenogym.envs.aliens1989.display.ground import Cropped
from xenogym.envs.aliens1989.display.phrases import name_of, names_of, prose
from xenogym.envs.aliens1989.display.pieces import creature_key
from xenogym.envs.aliens1989.display.words import weapon_name
from xenogym.envs.aliens1989.model import actions
from xenogym.envs.aliens1989.model.components import DIE, Weapon, weapon_index
from xenogym.envs.aliens1989.model.odds import kill_chance
from xenogym.envs.aliens1989.rules.aiming import Targets
from xenogym.envs.aliens1989.rules.close_combat import melee_square
from xenogym.envs.aliens1989.rules.knowledge import Knowledge
from xenogym.envs.aliens1989.rules.missions import reactor
from xenogym.envs.aliens1989.rules.optional import door, hard_melee, weapon_effects
from xenogym.envs.aliens1989.rules.pieces import Alien, Shot
from xenogym.envs.core.engine.sentinels import NOBODY
from xenogym.envs.drawing.table import Offer
from xenogym.envs.drawing.wording import counted, listed


def melee(known: Knowledge, action: int) -> Offer:
    marine, alien = known.acting_marine(), known.alien_at(melee_square(known, action))
    assert alien is not None
    needed = known.variant.cards[marine.number].melee
    lacking = hard_melee.BLOWS_TO_STUN - alien.blows if hard_melee.applies(known, alien) else 1
    effect = prose("A blow stuns it for a turn and pushes it away.", _frees(known, alien))
    return Offer(
        action,
        f"Melee {_called(known, alien)}",
        on=[creature_key(known, alien)],
        chance=kill_chance(needed),
        cost="1 Action",
        effect=effect if lacking <= 1 else f"It takes {lacking} more blows this turn to stun it.",
        risk=prose("It may strike back." * (lacking > 1), _wakes(alien)),
        is_listed=action == actions.MELEE_HERE,
    )


def _called(known: Knowledge, alien: Alien) -> str:
    return f"the {alien.kind.name.title()} on {known.grid.name(alien.square)}"


def _frees(known: Knowledge, alien: Alien) -> str:
    is_holding = alien.victim != NOBODY and not alien.is_queen()
    return f"That frees {known.variant.cards[alien.victim].name}." if is_holding else ""


def _wakes(alien: Alien) -> str:
    woken = "the Queen and her guards" if alien.is_queen() else "the Queen's guards"
    return f"It wakes {woken}." * alien.asleep


def shot(known: Knowledge, page: Cropped, action: int, second: Alien | None = None) -> Offer:
    """With `second`, this is the answer to the question of a double's second target."""
    targets, aim = Targets(known), actions.fire_aim(action)
    aimed = targets.aimed(action, second)
    aliens = [alien for square in aimed.squares if (alien := known.alien_at(square))]
    is_open = second is None and len(targets.second_targets(action)) > 1
    names = (
        [_called(known, aliens[0]), "a second"]
        if is_open
        else [_called(known, one) for one in aliens]
    )
    is_flame = aimed.weapon is Weapon.FLAME
    return Offer(
        action,
        f"{'Flame' if is_flame else 'Shoot'} {listed(names)}, aim {aim}",
        on=[creature_key(known, second or aliens[0])],
        path=[page.centre(square) for square in (aimed.origin, *aimed.squares)],
        chance=kill_chance(aimed.needed),
        cost=counted(aim, "Action") + _reactor_cost(known, aimed.weapon),
        effect=prose(
            "The figures are for the easiest second target." * is_open,
            _hit(known, aimed, aliens[0]),
            _frees(known, aliens[0]) * (not is_flame),
            "It is rolled once all have acted." * known.variant.optional.simultaneous_fire,
        ),
        risk=_shot_risk(known, aimed, aliens),
        confirm=_burns_a_friend(known, aimed, aliens[0]),
    )


def _reactor_cost(known: Knowledge, weapon: Weapon) -> str:
    damage = known.variant.expansion.reactor_damage[weapon_index(weapon)]
    return f", and {damage} damage to the reactor" if damage and reactor.is_at_risk(known) else ""


def _hit(known: Knowledge, aimed: Shot, alien: Alien) -> str:
    variant, needed = known.variant, aimed.needed
    roll = "It cannot miss" if needed >= DIE - 1 else f"A roll of {needed} or less hits"
    if alien.is_queen():
        safe = variant.expansion.safe_hits - known.public.lair.queen_hits
        then = (
            f"She shrugs off {counted(safe, 'more hit')}" if safe > 0 else "1 hit in 10 kills her"
        )
        return f"{roll}. {then}."
    if not weapon_effects.exact_roll_matters(variant, aimed.weapon):
        return f"{roll}, and a hit kills."
    is_helpless = alien.stunned and known.grid.range(aimed.origin, alien.square) <= 1
    if aimed.weapon is Weapon.PISTOL and not is_helpless:
        return f"{roll}, but only stuns."
    exact = f" A roll of exactly {needed} may only stun." * (needed < DIE)
    return f"{roll}, and a hit kills.{exact}"


def _shot_risk(known: Knowledge, aimed: Shot, aliens: list[Alien]) -> str:
    is_far = weapon_effects.is_smartgun(known.variant, aimed.weapon)
    sprayed = [peril for alien in aliens for peril in dangers.acid(known, alien, is_far)]
    is_uncounted = known.variant.optional.ammo and not known.acting_marine().counted
    return prose(
        dangers.spelled(known, "On a hit, acid sprays", sprayed)
        * (aimed.weapon is not Weapon.FLAME),
        _stray(known, aimed),
        f"The {weapon_name(aimed.weapon)} may be empty." * is_uncounted,
        _wakes(aliens[0]),
    )


def _stray(known: Knowledge, aimed: Shot) -> str:
    """What a miss may do to a friend."""
    miss = 1 - kill_chance(aimed.needed)
    if aimed.weapon is Weapon.FLAME and known.variant.optional.wild_flame:
        sides = weapon_effects.side_squares(known.grid, aimed.origin, aimed.squares[0])
        beside = [one for one in known.marines if one.square in sides and known.is_in_play(one)]
        if not beside or not miss:
            return ""
        each = " each" * (len(beside) > 1)
        return (
            f"A miss may burn {names_of(known, beside)} to death ({miss / len(sides):.0%}{each})."
        )
    near_miss = kill_chance(aimed.needed + aimed.screen_penalty) - kill_chance(aimed.needed)
    if not near_miss or weapon_effects.is_smartgun(known.variant, aimed.weapon):
        return ""
    friend = name_of(known, known.marines[aimed.screen])
    return f"{friend} is in the way, and may be hit ({near_miss / DIE:.0%})."


def _burns_a_friend(known: Knowledge, aimed: Shot, alien: Alien) -> str:
    if aimed.weapon is not Weapon.FLAME or alien.victim == NOBODY:
        return ""
    return f"A hit also burns {known.variant.cards[alien.victim].name} to death, on that square."


def grenade(known: Knowledge, page: Cropped, action: int) -> Offer:
    """With only one square to burst on he is not asked, so this must tell him all about it."""
    targets = Targets(known)
    alien, verb = targets.grenade_target(action), "Launch" if action < actions.THROW else "Throw"
    bursts = [burst(known, page, action, square) for square in targets.bursts(action)]
    offer = bursts[0]
    if len(bursts) > 1:
        offer = replace(
            offer,
            path=(),
            effect="A burst kills every Alien on or beside its square. You choose that next.",
            risk="Its blast may reach Marines." * any(one.risk for one in bursts),
            confirm="Wherever it bursts, a Marine is likely to be killed or incapacitated."
            * all(one.confirm for one in bursts),
        )
    label = f"{verb} a grenade at {_called(known, alien)}"
    return replace(offer, label=label, on=[creature_key(known, alien)], spot=None)


def burst(known: Knowledge, page: Cropped, action: int, square: int) -> Offer:
    origin = known.acting_marine().square
    grid = known.map.open if door.can_fire_through(known, origin, square) else known.grid
    caught = [one for one in known.aliens if grid.touches(square, one.square)]
    killed = [alien for alien in caught if not alien.is_queen()]
    hit = killed + [alien for alien in caught if alien.is_queen() and alien.square == square]
    blasted = dangers.blast(known, grid, square)
    sprayed = [peril for alien in hit for peril in dangers.acid(known, alien)]
    grave = [peril.marine for peril in blasted if peril.is_grave()]
    return Offer(
        action,
        f"Burst on {grid.name(square)}",
        spot=page.spot(square),
        path=[page.centre(origin), page.centre(square)],
        cost="1 Action" + ", and 0 to 9 damage to the reactor" * reactor.is_at_risk(known),
        effect=f"It kills {counted(len(killed), 'Alien')}"
        + (", and hits the Queen." if len(hit) > len(killed) else "."),
        risk=prose(
            dangers.spelled(known, "The blast reaches", blasted),
            dangers.spelled(known, "Acid sprays", sprayed),
        ),
        confirm=f"It is likely to kill or incapacitate {names_of(known, grave)}." * bool(grave),
    )
