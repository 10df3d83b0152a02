"""The card of each place and piece that is drawn on the table's board."""

from collections.abc import Iterator
from dataclasses import replace

from xenogym.envs.core.engine.sentinels import NO_CARD
from xenogym.envs.drawing.table import Card
from xenogym.envs.drawing.wording import capital, counted, listed
from xenogym.envs.xcom.display import board_text, briefing, cards, primer, things, words
from xenogym.envs.xcom.display.board import NO_THROW, Throw
from xenogym.envs.xcom.display.names import ROLE_NAMES, UNIT_NAMES, ZONE_NAMES
from xenogym.envs.xcom.model import bits, components as box
from xenogym.envs.xcom.rules.knowledge import Knowledge
from xenogym.envs.xcom.rules.public import Public

UFO = "Solid orange saucer. One success destroys it, and if it is left it adds 1 panic."
FORECAST = Card(
    things.FORECAST,
    "UFO on its way",
    text=["Hollow saucer, or a count such as +2. It will arrive later in this timed phase."],
    side="aliens",
)
JOBS = {
    box.INTERCEPTOR: "Blue arrowhead. It rolls 1 die against the UFOs of its continent.",
    box.SATELLITE: "Blue bow tie. It rolls 1 die against the UFOs in orbit.",
    box.SCIENTIST: "Blue flask. A scientist rolls 1 die for the technology in the lab.",
}
ELITE = "Elite, with a gold chevron: he rolls 1 more die, until he is lost."
STOCKS = {
    "Ready": box.RESERVE,
    "On cards": box.ON_CARDS,
    "In the pool": box.POOL,
    "Back next round": box.EXHAUSTED,
    "Back in two rounds": box.EXHAUSTED_ON_TASK,
}


def board_cards(known: Knowledge, throw: Throw) -> list[Card]:
    public = known.public
    made = [zone_card(known, zone) for zone in range(box.ZONES)]
    made += [FORECAST, _last_roll(throw), _next_step(known)]
    for zone in range(box.SKIES):
        made += [ufo(things.ufo(zone, index)) for index in range(public.ufos_at(zone))]
    for zone in range(box.BASE, box.ZONES):
        made += _slots(public, zone)
    kinds = [*range(0, box.SOLDIER_KINDS, 2), *JOBS]
    return [*made, *_units(public), *(_stock(public, kind) for kind in kinds)]


def ufo(key: str) -> Card:
    return Card(key, "UFO", text=[UFO], side="aliens")


def unit(public: Public, key: str, kind: int) -> Card:
    title = capital(UNIT_NAMES[kind])
    if kind in JOBS:
        return Card(key, title, text=[JOBS[kind]], side="marines")
    facts = {"Skills": cards.skills(public.variant.skills[kind // 2])}
    return Card(key, title, facts=facts, text=[ELITE] * box.is_elite(kind), side="marines")


def _units(public: Public) -> Iterator[Card]:
    for zone in range(box.BASE):
        kind = box.unit_for(zone)
        for index in range(public.forces.at(zone)):
            yield unit(public, things.unit(zone, kind, index), kind)
    for place in range(box.BASE, box.RESERVE + 1):
        for kind in bits.members(public.forces.soldiers(place)):
            yield unit(public, things.unit(place, kind), kind)


def _stock(public: Public, kind: int) -> Card:
    ranks = [kind] if kind in JOBS else [kind, kind + 1]
    counts = {
        name: sum(public.forces.count(place, rank) for rank in ranks)
        for name, place in STOCKS.items()
    }
    one = unit(public, things.stock(kind), kind)
    text = list(one.text)
    if counts["In the pool"]:
        text.append("Those in the pool join the reserve for 1 spare credit each, after the audit.")
    facts = {**one.facts, **{name: str(count) for name, count in counts.items() if count}}
    return replace(one, title=f"{one.title} reserve", facts=facts, text=text)


def _slots(public: Public, zone: int) -> Iterator[Card]:
    slots = public.slots(zone)
    if zone == box.FINAL_MISSION and not slots:
        slots = public.plan.slots
    for index, slot in enumerate(slots):
        key = things.slot(zone, index)
        if slot.task is not None:
            yield cards.task(key, slot.task, slot.markers, slot.enemy != NO_CARD)
        elif slot.face_down:
            text = "It is turned face up when the squad is next deployed to this mission."
            yield Card(key, "Unknown enemy", text=[text], side="aliens")


def zone_card(known: Knowledge, zone: int) -> Card:
    if zone < box.SKIES:
        card = _sky(known, zone)
    elif zone < box.BASE:
        card = _lab(known.public, zone)
    else:
        card = _ground(known.public, zone)
    return replace(card, state="acting") if known.question.zone == zone else card


def _sky(known: Knowledge, zone: int) -> Card:
    public, key, title = known.public, things.zone(zone), capital(ZONE_NAMES[zone])
    facts = {
        "UFOs": str(public.ufos_at(zone)),
        "On their way": str(known.expected_at(zone)),
        f"{UNIT_NAMES[box.unit_for(zone)].title()}s": str(public.forces.at(zone)),
    }
    if zone == box.ORBIT:
        return Card(key, title, facts=facts, text=[briefing.ORBIT])
    status = f"Panic {public.panic_at(zone)} of {box.FALLEN}"
    text = [briefing.CONTINENTS]
    if public.has_fallen(zone):
        status = "Fallen"
        text.append("UFOs that are sent here, or are left here, go to orbit.")
    if zone == public.hq:
        text.append("HQ: this is the base's continent.")
    return Card(key, title, status, facts, text)


def _lab(public: Public, zone: int) -> Card:
    key, title, number = things.zone(zone), capital(ZONE_NAMES[zone]), public.card_in_lab(zone)
    if number == NO_CARD:
        return Card(key, title, "Empty", text=[briefing.LABS])
    tech, need = cards.in_hand(public, number), public.cards[number].research
    status = f"{public.markers(zone)} of {counted(need, 'success', 'successes')}"
    return replace(tech, key=key, title=f"{title}: {tech.title}", status=status)


def _ground(public: Public, zone: int) -> Card:
    key = things.zone(zone)
    if zone == box.BASE:
        spaces = listed([str(damage) for damage in box.RED_DAMAGE])
        critical = f"At {spaces} damage: {cards.effects_rule(public.plan.critical)}"
        status = f"{public.damage} of {box.OVERRUN} damage"
        return Card(key, "The base", status, text=[briefing.BASE, critical])
    if zone == box.FINAL_MISSION:
        text = ["XCOM wins at once by completing it.", briefing.MISSIONS]
        if not public.final_is_open():
            text.append(briefing.unlocking(public.variant))
        status = "Open" if public.final_is_open() else capital(board_text.locked(public))
        return Card(key, "The final mission", status, text=text)
    facts = {"Missions completed": str(public.completed)}
    if public.mission == NO_CARD:
        return Card(key, "No mission", facts=facts, text=[briefing.MISSIONS])
    mission = public.variant.missions[public.mission]
    text = [cards.reward(mission), briefing.MISSIONS]
    return Card(key, f"Mission: {mission.name}", facts=facts, text=text)


def _last_roll(throw: Throw) -> Card:
    text = ["A die with a spot is a success. The diamond is the alien die.", primer.ROLLING]
    if throw == NO_THROW:
        return Card(things.LAST_ROLL, "The last roll", "None yet", text=text)
    facts = {
        "Successes": f"{throw.successes} of {throw.dice}",
        "Alien die": str(throw.alien),
        "Threat": str(throw.threat),
    }
    status = "A loss" if throw.is_loss() else "Safe"
    return Card(things.LAST_ROLL, f"The roll for {ZONE_NAMES[throw.zone]}", status, facts, text)


def _next_step(known: Knowledge) -> Card:
    status = "" if known.public.cause else f"The {ROLE_NAMES[known.deciding]} decides"
    rolling = board_text.roll(known.public)
    text = [f"{rolling}.", briefing.LOSSES] if rolling else [primer.TIMED_PHASE]
    return Card(things.NEXT_STEP, words.stage(known), status, text=text)
