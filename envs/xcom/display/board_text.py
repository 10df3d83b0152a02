"""The board as text, in lines that the picture uses too."""

from xenogym.envs.core.engine.sentinels import NO_CARD, NOWHERE
from xenogym.envs.drawing.wording import capital, counted
from xenogym.envs.xcom.display import card_words, words
from xenogym.envs.xcom.display.names import ACTION_NAMES, ROLE_NAMES, UNIT_NAMES, ZONE_NAMES
from xenogym.envs.xcom.model import bits, components as box
from xenogym.envs.xcom.model.cards import Card, Slot, Task
from xenogym.envs.xcom.rules.knowledge import Knowledge
from xenogym.envs.xcom.rules.public import Public
from xenogym.envs.xcom.rules.resolving import attempts
from xenogym.envs.xcom.rules.timed.schedule import SCRAMBLABLE, Phase

LATE_ACTIONS = dict(zip(SCRAMBLABLE, ["base", "satellites", "interceptors", "fund"]))


def board_text(known: Knowledge) -> str:
    public = known.public
    lines = [words.stage(known), setting(public), words.prompt(known), clock(public), orders(known)]
    lines += [to_come(public)]
    lines += [f"Budget {public.budget}, bill {unpaid(public)}, emergency fund {public.fund}"]
    lines += [_sky(known, zone) for zone in range(box.SKIES)]
    lines += [_lab(public, lab) for lab in range(box.LABS)]
    lines += [line for zone in range(box.BASE, box.ZONES) for line in _ground(known, zone)]
    lines += [f"Reserve: {_units(public, box.RESERVE)}", f"Pool: {_units(public, box.POOL)}"]
    lines += [f"Exhausted: {_units(public, box.EXHAUSTED)}", f"Salvage: {len(public.salvage)}"]
    lines += [*_out_of_reserve(public), *_stock(public)]
    lines += [crisis_pile(public), *(_cards(public, role) for role in range(box.XCOM_SEATS))]
    lines += [f"In hand: {_tech(public.cards[card])}" for card in bits.members(known.hand)]
    lines += [f"On offer: {line}" for line in _offer(known)]
    return "\n".join(line for line in [*lines, roll(public)] if line)


def setting(public: Public) -> str:
    text = f"{public.plan.name}, {box.DIFFICULTIES[public.variant.level.difficulty]}"
    return f"{text}, 2 falls lose at once" if public.variant.panic_loses_at_once else text


def to_come(public: Public) -> str:
    """Which of the actions that can be scrambled the app has yet to call."""
    if public.phase is not Phase.TIMED:
        return ""
    left = [name for action, name in LATE_ACTIONS.items() if not public.was_called(action)]
    return f"Yet to be called: {', '.join(left)}" if left else ""


def unpaid(public: Public) -> int:
    return public.bill() if public.phase is Phase.TIMED else 0


def clock(public: Public) -> str:
    if public.phase is Phase.TIMED and public.variant.limits.counts_inputs:
        return f"Inputs left: {public.clock.inputs}, and {public.clock.spare_inputs} spare"
    if public.phase is Phase.TIMED and public.variant.limits.counts_seconds:
        return f"Pause left: {public.clock.pause:.0f} s"
    return ""


def orders(known: Knowledge) -> str:
    if not known.is_invader or known.public.phase is not Phase.PLANNING:
        return ""
    chosen = known.orders
    scrambled = ", ".join(ACTION_NAMES[action].lower() for action in chosen.scrambled)
    enemies = counted(chosen.enemies, "enemy", "enemies")
    bought = f"{enemies} and {counted(chosen.crises, 'crisis', 'crises')} bought"
    text = f"{counted(chosen.points, 'point')} left, {bought}"
    return f"{text}; scrambling {scrambled}" if scrambled else text


def roll(public: Public) -> str:
    attempt = public.attempt
    if attempt.zone == NOWHERE:
        return ""
    text = f"Threat {attempt.threat} in {ZONE_NAMES[attempt.zone]}"
    text += f". Team: {card_words.team_text(attempt.team)}" if attempt.team else ""
    if attempt.dice:
        verdict = "a loss" if attempts.is_loss(public) else "safe"
        text += (
            f". Scored {attempt.successes} of {attempt.dice}; alien die {attempt.alien}, {verdict}"
        )
    return f"{text}; {attempt.saved} saved" if attempt.saved else text


def crisis_pile(public: Public) -> str:
    crises = [public.variant.crises[card] for card in reversed(public.crisis_pile)]
    texts = [card_words.effects_text(crisis.effects) for crisis in crises]
    return f"Crises to come: {'; '.join(texts) or 'none'}"


def locked(public: Public) -> str:
    return f"opens in {counted(max(1, public.rounds_to_unlock()), 'round')} at most"


def _sky(known: Knowledge, zone: int) -> str:
    public = known.public
    facts = [] if zone == box.ORBIT else [f"panic {public.panic_at(zone)}"]
    if public.has_fallen(zone):
        facts.append("fallen")
    if zone == public.hq:
        facts.append("the base")
    facts.append(counted(public.ufos_at(zone), "UFO"))
    if known.expected_at(zone):
        facts.append(f"{known.expected_at(zone)} on the way")
    if public.forces.at(zone):
        facts.append(_units(public, zone))
    return f"{capital(ZONE_NAMES[zone])}: {', '.join(facts)}"


def _lab(public: Public, lab: int) -> str:
    zone = box.FIRST_LAB + lab
    if public.card_in_lab(zone) == NO_CARD:
        return f"Lab {lab + 1}: empty"
    staff = counted(public.forces.at(zone), "scientist")
    markers = counted(public.markers(zone), "marker")
    return f"Lab {lab + 1}: {_tech(public.cards[public.card_in_lab(zone)])}; {markers}, {staff}"


def _tech(card: Card) -> str:
    owner = ROLE_NAMES[card.owner]
    return f"{card.name} (needs {card.research}; {owner}: {card_words.card_text(card)})"


def _ground(known: Knowledge, zone: int) -> list[str]:
    public = known.public
    if zone == box.BASE:
        critical = card_words.effects_text(public.plan.critical)
        title = f"Base: damage {public.damage} of {box.OVERRUN} (critical: {critical})"
    elif zone == box.FINAL_MISSION:
        title = f"Final mission: {'open' if public.final_is_open() else locked(public)}"
    elif public.mission == NO_CARD:
        title = "Mission: none"
    else:
        mission = public.variant.missions[public.mission]
        title = f"Mission: {mission.name} ({card_words.effects_text(mission.rewards)})"
    lines = [f"  {index + 1}. {_slot(slot)}" for index, slot in enumerate(public.slots(zone))]
    if zone == box.FINAL_MISSION and not lines:
        lines = [f"  Tasks: {', '.join(map(_printed_task, public.plan.tasks))}"]
    return [title, *lines, f"  Soldiers: {_units(public, zone)}" if public.forces.at(zone) else ""]


def _slot(slot: Slot) -> str:
    task = slot.task
    if task is None:
        return "an enemy, face down" if slot.face_down else "done"
    text = f"{task.name} [{_task(task)}], {slot.markers} of {task.need}"
    if task.survive:
        text += f" (left alive in the base: {card_words.effects_text(task.survive)})"
    return text


def _printed_task(task: Task | None) -> str:
    return _task(task) + (f" (needs {task.need})" if task and task.need > 1 else "")


def _task(task: Task | None) -> str:
    return "enemy" if task is None else " ".join([task.icons.letters, *card_words.traits(task)])


def _units(public: Public, place: int) -> str:
    counts = [(public.forces.count(place, unit), UNIT_NAMES[unit]) for unit in range(box.UNITS)]
    named = [f"{name} x{count}" for count, name in counts if count]
    return ", ".join(named) or "none"


def _out_of_reserve(public: Public) -> list[str]:
    places = {"On cards": box.ON_CARDS, "Exhausted for the next round too": box.EXHAUSTED_ON_TASK}
    return [f"{name}: {_units(public, at)}" for name, at in places.items() if public.forces.at(at)]


def _stock(public: Public) -> list[str]:
    skills = [f"{name.title()} {icons}" for name, icons in zip(box.CLASSES, public.variant.skills)]
    return [f"Skills: {', '.join(skills)}", f"Missions completed: {public.completed}"]


def _cards(public: Public, role: int) -> str:
    names = [
        public.cards[card].name + ("" if public.uses_left(card) else " (spent)")
        for card in bits.members(public.owned)
        if public.cards[card].owner == role
    ]
    return f"{ROLE_NAMES[role]}: {', '.join(names) or 'no cards'}"


def _offer(known: Knowledge) -> list[str]:
    lines = []
    for crisis in known.offered_crises():
        lines.append(f"{crisis.name}: {card_words.effects_text(crisis.effects)}")
    for mission in known.offered_missions():
        tasks = ", ".join(map(_task, mission.tasks))
        lines.append(f"{mission.name} [{tasks}]: {card_words.effects_text(mission.rewards)}")
    return lines
