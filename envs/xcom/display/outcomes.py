"""What sending units, rolling and stopping would lead to, in words for an offer."""

from xenogym.envs.core.engine.sentinels import NO_CARD
from xenogym.envs.drawing.wording import counted, listed, percent
from xenogym.envs.xcom.display import chances
from xenogym.envs.xcom.display.names import UNIT_NAMES, ZONE_NAMES
from xenogym.envs.xcom.model import components as box, groups
from xenogym.envs.xcom.model.cards import Verb
from xenogym.envs.xcom.rules.public import Public
from xenogym.envs.xcom.rules.resolving import attempts


def with_units(public: Public, zone: int, units: list[int]) -> Public:
    """A copy in which these have been sent from the reserve."""
    twin = public.clone()
    for unit in units:
        twin.forces.move(unit, box.RESERVE, zone)
    return twin


def prospects(public: Public, zone: int) -> str:
    """What the units that are in a zone could do there."""
    if zone >= box.BASE:
        return _dice_by_task(public, zone)
    if not public.forces.at(zone):
        return ""
    roll = chances.next_roll(chances.about_to_roll(public, zone))
    if not roll.need:
        return "No UFO is there now."
    chance = percent(chances.rolling_on(roll)[0])
    return f"{chance} to {aim(public, zone)}, rolling until done or lost."


def _dice_by_task(public: Public, zone: int) -> str:
    squad, dice = public.forces.squad(zone), []
    for index, slot in enumerate(public.slots(zone)):
        if slot.task is not None and slot.task.icons.most_dice(squad):
            dice.append(chances.next_roll(chances.about_to_roll(public, zone, index)).dice)
        elif slot.task is not None:
            dice.append(0)
    if not dice:
        return "There is nothing to fight there now."
    return f"Dice by {'enemy' if zone == box.BASE else 'task'}: {', '.join(map(str, dice))}."


def aim(public: Public, zone: int) -> str:
    """What finishing the task in hand means."""
    if zone < box.SKIES:
        ufos = public.ufos_at(zone)
        return "destroy " + {1: "the UFO", 2: "both UFOs"}.get(ufos, f"all {ufos} UFOs")
    if zone < box.BASE:
        return f"finish {public.cards[public.card_in_lab(zone)].name}"
    slot = public.slots(zone)[public.attempt.slot]
    assert slot.task is not None
    return f"{'finish' if slot.enemy == NO_CARD else 'kill the'} {slot.task.name}"


def named(units: list[int]) -> str:
    """Soldiers by their classes, and other units, which are all alike, by their number."""
    if units[0] < box.SOLDIER_KINDS:
        return listed([UNIT_NAMES[unit] for unit in units])
    return counted(len(units), UNIT_NAMES[units[0]])


def is_deadly(zone: int) -> bool:
    """Whether a loss there does more than exhaust its units."""
    return box.unit_for(zone) not in (box.SATELLITE, box.SCIENTIST)


def _losing(public: Public) -> str:
    team = named(groups.members(attempts.team_to_roll(public)))
    return f"{'lose' if is_deadly(public.attempt.zone) else 'exhaust'} {team}"


def loss_risk(public: Public, chance: float) -> str:
    return f"{percent(chance)} to {_losing(public)}."


def overspending(public: Public, units: int = 0) -> str:
    short = public.bill() + units - public.budget
    return f"{short} over budget: {short} panic, unless it is covered." if short > 0 else ""


def _damage_due(public: Public) -> int:
    enemies = [public.plan.enemies[slot.enemy] for slot in public.slots(box.BASE)]
    extra = [effect for enemy in enemies for effect in enemy.survive if effect.verb is Verb.DAMAGE]
    return len(enemies) + sum(effect.number for effect in extra)


def if_left(public: Public, zone: int) -> str:
    """What happens if nothing more is done in a zone this round."""
    if zone == box.BASE:
        damage = _damage_due(public)
        total = min(public.damage + damage, box.OVERRUN)
        return f"The base takes {damage} damage, to {total} of {box.OVERRUN}." if damage else ""
    if zone >= box.SKIES or not public.ufos_at(zone) or public.has_fallen(zone):
        return ""
    ufos = public.ufos_at(zone)
    if zone == box.ORBIT:
        return f"{counted(ufos, 'UFO')} in orbit will add {ufos} panic, and descend."
    panic = min(public.panic_at(zone) + ufos, box.FALLEN)
    return f"Panic in {ZONE_NAMES[zone]} rises to {panic} of {box.FALLEN}."


def disaster(public: Public, zone: int) -> str:
    """The same, if that fells a continent or loses the game."""
    if zone == box.BASE and public.damage + _damage_due(public) >= box.OVERRUN:
        return "The base will be overrun, and you lose."
    if zone < box.CONTINENTS and not public.has_fallen(zone):
        falls = public.panic_at(zone) + public.ufos_at(zone) >= box.FALLEN
        return f"{ZONE_NAMES[zone]} will fall." if falls else ""
    is_last = public.fallen_count() >= box.LOSING_FALLS or public.round == box.LAST_ROUND
    return (
        "This is your last chance: you will lose." if zone == box.FINAL_MISSION and is_last else ""
    )


def on_the_table(public: Public) -> tuple[str, str]:
    """What accepting the roll gains, and what it loses."""
    attempt = public.attempt
    scored = counted(attempt.successes, "success", "successes")
    gain = f"{scored}, of {attempts.missing(public)} needed."
    if not attempts.is_loss(public) or attempt.saved >= groups.size(attempt.team):
        return f"{gain} Nobody is lost.", ""
    if attempt.saved:
        return gain, f"You {_losing(public)}, less the {attempt.saved} saved."
    return gain, f"You {_losing(public)}."
