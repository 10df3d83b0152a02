"""What the acting Marine can do besides walking and fighting, with what each thing does."""

from dataclasses import replace

from xenogym.envs.aliens1989.display import dangers, words
from xenogym.envs.aliens1989.display.ground import Cropped
from xenogym.envs.aliens1989.display.phrases import LIKELY, names_of, prose
from xenogym.envs.aliens1989.model import actions
from xenogym.envs.aliens1989.model.components import NEVER, Mission
from xenogym.envs.aliens1989.model.odds import kill_chance
from xenogym.envs.aliens1989.rules import ending, grenades
from xenogym.envs.aliens1989.rules.battle import Battle
from xenogym.envs.aliens1989.rules.expansion_state import GONE_UP
from xenogym.envs.aliens1989.rules.knowledge import Knowledge
from xenogym.envs.aliens1989.rules.long_tasks import SUCCEEDS_FROM
from xenogym.envs.aliens1989.rules.missions import drop_ship, elevator, reactor
from xenogym.envs.aliens1989.rules.optional import (
    ammo_pouch,
    ammunition,
    backup_weapons,
    door,
    extra_aim,
    fires,
)
from xenogym.envs.aliens1989.rules.pieces import Marine
from xenogym.envs.drawing.table import Offer
from xenogym.envs.drawing.wording import capital, counted

FREE, ONE, WHOLE = "no Action", "1 Action", "the rest of the turn"
KEEPS_HIS_HEAD = 1 - kill_chance(SUCCEEDS_FROM - 1)
# The cost of each, which is a number of Actions if it may be spread over turns, and its effect
TASKS: dict[int, tuple[str | int, str]] = {
    actions.DRAW: (drop_ship.DRAWING, "The pistol can then be fired."),
    actions.EJECT: (WHOLE, "Ferro lives, and the Drop Ship is lost."),
    actions.CALL_ELEVATOR: (ONE, "The car comes in 0 to 9 turns."),
    actions.WELD: (WHOLE, f"The Door gains up to {door.WELD_PER_TURN} strength."),
    actions.READY_GRENADE: (grenades.READYING, "One more Action then throws it."),
    actions.LAST_GRENADE: (WHOLE, "It bursts here, and kills every Alien beside this square."),
    actions.BLOW_UP_BURKE: (ONE, "It bursts on Burke, who then cannot seal the Door."),
    actions.SEARCH_BODY: (FREE, "If the pouch is here and is found, it or its clips can be taken."),
    actions.TAKE_CLIP: (ONE, "A clip lets its owner load a rifle."),
    actions.TAKE_POUCH: (ammo_pouch.TAKING_POUCH, "Its clips can then be handed out."),
    actions.GIVE_CLIP: (ONE, "A neighbour can then load a rifle."),
    actions.LOAD_CLIP: (ammo_pouch.LOADING, "The rifle replaces the present weapon."),
    actions.PULL_UP: ("the extra step", "The run goes straight on, and ends with this turn."),
    actions.AIM: (
        WHOLE,
        f"The aim is kept for next turn. Each Action beyond a turn's adds {extra_aim.EXTRA_BONUS} "
        f"to the roll that hits, up to {extra_aim.MOST_EXTRA} times. Anything else loses it.",
    ),
    actions.RELOAD: (ammunition.RELOADING, "Any shots that are left are thrown away."),
    actions.BACKUP: (backup_weapons.SWITCHING, "The present weapon is dropped for good."),
    actions.HAND_GRENADE: (ONE, "It bursts on this square next turn, after the Aliens attack."),
    actions.CUT: (FREE, "The Door opens {cutting} later."),
    actions.WORK_DOOR: (f"up to {door.WORKING} Actions", "Until it is welded, Aliens can open it."),
    actions.FREE_CAPTIVE: (WHOLE, "The captive gets up next turn, wounded and unarmed."),
    actions.GIVE_WEAPON: (WHOLE, "It takes the freed Marine's turn too."),
    actions.PASS_BODY: (FREE, "The body changes hands."),
    actions.CHECK_AMMO: (ONE, "It shows how many shots are left."),
    actions.COCK: (ONE, "The shotgun or the launcher can then fire again."),
    actions.RUN: (FREE, "Next turn brings one more step, but only forwards and with no shooting."),
    actions.INITIATIVE: (WHOLE, "After a good roll, {reward} from next turn."),
}


def task(known: Knowledge, page: Cropped, action: int) -> Offer:
    marine, label = known.acting_marine(), capital(words.action_name(known, action))
    if action == actions.GO_UP:
        return _go_up(known, marine, label)
    if action < actions.PICK:
        spot = page.spot(fires.aimed_at(known.grid, marine.square, action), is_bright=False)
        effect = "No Alien can enter it on their next move."
        return Offer(action, label, spot=spot, cost=ONE, effect=effect)
    cost, effect = TASKS[action]
    if isinstance(cost, int):
        cost = counted(cost - marine.spent_on(action), "Action")
        cost += ", which may be spread over turns"
    effect = effect.format(
        cutting=counted(known.variant.cutting_turns, "turn"),
        reward="Ferro may eject" if known.map.is_ship else "clips can be handed out",
    )
    offer = Offer(action, label, chance=_chance(known, marine, action), cost=cost, effect=effect)
    return _with_warning(known, marine, offer)


def _chance(known: Knowledge, marine: Marine, action: int) -> float | None:
    if action == actions.LAST_GRENADE:
        return KEEPS_HIS_HEAD
    if action not in (actions.INITIATIVE, actions.SEARCH_BODY):
        return None
    suspects = known.public.extras.suspects
    return KEEPS_HIS_HEAD / (1 if known.map.is_ship else max(len(suspects), 1))


def _with_warning(known: Knowledge, marine: Marine, offer: Offer) -> Offer:
    action = offer.action
    if action == actions.EJECT:
        return replace(offer, confirm="This gives up the Drop Ship.")
    if action not in (actions.HAND_GRENADE, actions.LAST_GRENADE, actions.BLOW_UP_BURKE):
        return offer
    victim = known.marines[known.variant.burke] if action == actions.BLOW_UP_BURKE else marine
    perils = dangers.blast(known, known.grid, victim.square)
    name = names_of(known, [victim])
    confirm = f"The blast will kill {name}."
    if action == actions.HAND_GRENADE:
        steps = counted(known.actions - 1, "Action")
        confirm = f"The grenade drops at {name}'s feet, with only {steps} left to get away."
    risk = dangers.spelled(known, "Where they stand, the blast reaches", perils)
    return replace(offer, risk=risk, confirm=confirm)


def _go_up(known: Knowledge, marine: Marine, label: str) -> Offer:
    lair, aboard = known.public.lair, elevator.passengers(known, marine)
    behind = [one for one in known.marines if known.is_in_play(one) and one not in aboard]
    is_last = not known.variant.optional.elevator_delay or GONE_UP in lair.cars or not behind
    is_race = lair.countdown != NEVER and lair.countdown <= reactor.RISKY_UP_TO
    chance = kill_chance(lair.countdown - 1) if is_race else None
    fate = "will be left behind to die" if is_last else "must take the other car"
    is_early = known.public.mission() is Mission.HUNT and not known.public.story.queen_dead
    verdict = _verdict(known, aboard) if is_last and not known.variant.campaign else ""
    warning = prose(
        f"{names_of(known, behind)} {fate}." * bool(behind),
        "The Queen is still alive." * is_early,
        {"loss": "You will lose the game.", "draw": "The game will be a draw."}.get(verdict, ""),
        "The explosion is likely to catch the car." * (chance is not None and chance <= LIKELY),
    )
    return Offer(
        actions.GO_UP,
        label,
        chance=chance,
        effect="It does not come back." + " This wins the game." * (verdict == "win"),
        risk="If the explosion catches the car, all aboard die." * is_race,
        confirm=warning,
        group="Leaving too soon" if (behind or is_early) and verdict != "win" else "",
    )


def _verdict(known: Knowledge, aboard: list[Marine]) -> str:
    """The Marines' outcome if these were the last to get out."""
    public, marines = known.public.clone(), [marine.clone() for marine in known.marines]
    for marine in aboard:
        marines[marine.number].escaped = True
    if public.mission() is Mission.RESCUE:
        public.lair.reached_captives = not marines[known.variant.newt].cocooned
    return ending.marines_outcome(Battle(known.variant, public, marines, []))
