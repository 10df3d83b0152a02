"""The board as text, in lines that the picture uses too."""

from xenogym.envs.xcom.display import words
from xenogym.envs.xcom.model import components as box
from xenogym.envs.xcom.model.cards import Card, Task
from xenogym.envs.xcom.rules import abilities, companion_app, money, rolls
from xenogym.envs.xcom.rules.knowledge import Knowledge
from xenogym.envs.xcom.rules.pieces import Slot
from xenogym.envs.xcom.rules.position import Play
from xenogym.envs.xcom.rules.schedule import ACTION_NAMES
from xenogym.envs.xcom.rules.steps import Phase


def board_text(known: Knowledge) -> str:
    play = known.play
    lines = [words.stage(known), setting(play), words.request(known), clock(play), orders(known)]
    lines += [f"Budget {play.budget}, bill {unpaid(play)}, emergency fund {play.fund}"]
    lines += [_sky(known, zone) for zone in range(box.SKIES)]
    lines += [_lab(play, lab) for lab in range(box.LABS)]
    lines += [line for zone in range(box.BASE, box.ZONES) for line in _ground(known, zone)]
    lines += [f"Reserve: {_units(play, box.RESERVE)}", f"Pool: {_units(play, box.POOL)}"]
    lines += [f"Exhausted: {_units(play, box.EXHAUSTED)}", f"Salvage: {len(play.salvage)}"]
    lines += [crisis_pile(play), *(_cards(play, role) for role in range(box.INVADER))]
    lines += [f"In hand: {_tech(play.cards[card])}" for card in known.hand()]
    lines += [f"On offer: {line}" for line in _offer(known)]
    return "\n".join(line for line in [*lines, roll(play)] if line)


def setting(play: Play) -> str:
    return f"{play.plan.name}, {box.DIFFICULTIES[play.rules.difficulty]}"


def unpaid(play: Play) -> int:
    return money.bill(play) if play.phase is Phase.TIMED else 0


def clock(play: Play) -> str:
    if play.phase is Phase.TIMED and play.rules.counts_inputs:
        return f"Inputs left: {play.clock.inputs}, and {play.clock.spare_inputs} spare"
    if play.phase is Phase.TIMED and play.rules.counts_seconds:
        return f"Pause left: {play.clock.pause:.0f} s"
    return ""


def orders(known: Knowledge) -> str:
    if not known.is_invader or known.play.phase is not Phase.PLANNING:
        return ""
    chosen = known.orders()
    scrambled = ", ".join(ACTION_NAMES[action].lower() for action in chosen.scrambled)
    enemies = words.counted(chosen.enemies, "enemy", "enemies")
    bought = f"{enemies} and {words.counted(chosen.crises, 'crisis', 'crises')} bought"
    text = f"{words.counted(chosen.points, 'point')} left, {bought}"
    return f"{text}; scrambling {scrambled}" if scrambled else text


def roll(play: Play) -> str:
    attempt = play.attempt
    if attempt.zone == box.NONE:
        return ""
    text = f"Threat {attempt.threat} in {box.ZONE_NAMES[attempt.zone]}"
    text += f". Team: {words.team_text(attempt.team)}" if attempt.team else ""
    if attempt.dice:
        verdict = "a loss" if rolls.is_loss(play) else "safe"
        text += (
            f". Scored {attempt.successes} of {attempt.dice}; alien die {attempt.alien}, {verdict}"
        )
    return text


def crisis_pile(play: Play) -> str:
    crises = [play.rules.crises[card] for card in reversed(play.crisis_pile)]
    return (
        f"Crises to come: {'; '.join(words.effects_text(one.effects) for one in crises) or 'none'}"
    )


def locked(play: Play) -> str:
    return (
        f"opens in {words.counted(max(1, companion_app.rounds_to_unlock(play)), 'round')} at most"
    )


def _sky(known: Knowledge, zone: int) -> str:
    play = known.play
    facts = [] if zone == box.ORBIT else [f"panic {play.panic[zone]}"]
    facts += ["fallen"] * play.has_fallen(zone) + ["the base"] * (zone == play.hq)
    facts.append(words.counted(play.ufos[zone], "UFO"))
    facts += [f"{known.expected[zone]} on the way"] if known.expected[zone] else []
    facts += [_units(play, zone)] if play.forces.at(zone) else []
    return f"{words.capitalised(box.ZONE_NAMES[zone])}: {', '.join(facts)}"


def _lab(play: Play, lab: int) -> str:
    if play.labs[lab] == box.NONE:
        return f"Lab {lab + 1}: empty"
    staff = words.counted(play.forces.at(box.FIRST_LAB + lab), "scientist")
    markers = words.counted(play.markers[lab], "marker")
    return f"Lab {lab + 1}: {_tech(play.cards[play.labs[lab]])}; {markers}, {staff}"


def _tech(card: Card) -> str:
    owner = box.ROLE_NAMES[card.owner]
    return f"{card.name} (needs {card.research}; {owner}: {words.card_text(card)})"


def _ground(known: Knowledge, zone: int) -> list[str]:
    play = known.play
    if zone == box.BASE:
        critical = words.effects_text(play.plan.critical)
        title = f"Base: damage {play.damage} of {box.OVERRUN} (critical: {critical})"
    elif zone == box.FINAL_MISSION:
        title = f"Final mission: {'open' if play.final_is_open() else locked(play)}"
    elif play.mission == box.NONE:
        title = "Mission: none"
    else:
        mission = play.rules.missions[play.mission]
        title = f"Mission: {mission.name} ({words.effects_text(mission.rewards)})"
    lines = [f"  {place + 1}. {_slot(known, slot)}" for place, slot in enumerate(play.slots(zone))]
    return [title, *lines, f"  Soldiers: {_units(play, zone)}" if play.forces.at(zone) else ""]


def _slot(known: Knowledge, slot: Slot) -> str:
    task = known.task(slot)
    if task is None:
        return "an enemy, face down" if slot.face_down else "done"
    return f"{task.name} [{_task(task)}], {slot.markers} of {task.need}"


def _task(task: Task | None) -> str:
    return "enemy" if task is None else " ".join([task.icons.letters, *words.traits(task)])


def _units(play: Play, place: int) -> str:
    counts = [(play.forces.count(place, unit), box.UNIT_NAMES[unit]) for unit in range(box.UNITS)]
    named = [f"{name} x{count}" for count, name in counts if count]
    return ", ".join(named) or "none"


def _cards(play: Play, role: int) -> str:
    names = [
        play.cards[card].name + ("" if abilities.uses_left(play, card) else " (spent)")
        for card in play.owned
        if play.cards[card].owner == role
    ]
    return f"{box.ROLE_NAMES[role]}: {', '.join(names) or 'no cards'}"


def _offer(known: Knowledge) -> list[str]:
    lines = [f"{one.name}: {words.effects_text(one.effects)}" for one in known.offered_crises()]
    for one in known.offered_missions():
        tasks = ", ".join(map(_task, one.tasks))
        lines.append(f"{one.name} [{tasks}]: {words.effects_text(one.rewards)}")
    return lines
