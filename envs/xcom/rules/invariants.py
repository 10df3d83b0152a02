"""What must hold between any two decisions."""

from xenogym.envs.core.engine.sentinels import NO_CARD
from xenogym.envs.xcom.model import bits, components as box, tallies
from xenogym.envs.xcom.model.cards import Slot
from xenogym.envs.xcom.rules.forces import Forces
from xenogym.envs.xcom.rules.position import Position
from xenogym.envs.xcom.rules.public import Public
from xenogym.envs.xcom.rules.secrets import Secrets
from xenogym.envs.xcom.rules.timed import schedule
from xenogym.envs.xcom.rules.timed.schedule import Phase


def check(position: Position) -> None:
    public, secrets = position.public, position.secrets
    _check_units(public.forces)
    _check_sizes(public, secrets)
    _check_cards(public, secrets)
    _check_queue(secrets)
    _check_ground(public)
    assert all(public.panic_at(zone) <= box.FALLEN for zone in range(box.CONTINENTS))
    # A count that fell below zero would read as 255.
    assert sum(public.ufos_at(zone) for zone in range(box.SKIES)) <= box.UFOS
    assert 0 <= public.damage <= box.OVERRUN and public.budget >= 0 and public.fund >= 0
    assert 1 <= public.attempt.threat <= box.TOP_THREAT
    if public.phase is Phase.TIMED:
        whole_round = bits.members(public.called) + [call.action for call in secrets.queue]
        once = sorted([action for action in whole_round if action <= schedule.END])
        assert once == list(range(schedule.END + 1)), "an action is not called once"


def _check_queue(secrets: Secrets) -> None:
    sent = [zone for call in secrets.queue for zone in call.zones]
    foreseen = [zone for call in secrets.queue if call.forecast for zone in call.zones]
    assert (secrets.sent, secrets.foreseen) == (tallies.counting(sent), tallies.counting(foreseen))


def _check_ground(public: Public) -> None:
    for zone, slots in enumerate(_ground(public), start=box.BASE):
        assert public.has_tasks(zone) == (len(slots) > 0)
        assert public.ground_need(zone) == sum(slot.missing for slot in slots)


def _check_units(forces: Forces) -> None:
    places = range(box.PLACES)
    totals = [sum(forces.count(place, unit) for place in places) for unit in range(box.UNITS)]
    classes = [totals[kind] + totals[kind + 1] for kind in range(0, box.SOLDIER_KINDS, 2)]
    assert set(classes) == {box.SOLDIERS_PER_CLASS}, "a soldier is missing"
    assert totals[box.INTERCEPTOR :] == [box.INTERCEPTORS, box.SATELLITES, box.SCIENTISTS]
    assert forces.elites() <= box.ELITE_MARKERS
    assert all(
        forces.at(zone) == forces.count(zone, box.unit_for(zone)) for zone in range(box.ZONES)
    )
    assert all(forces.at(zone) <= box.TASK_LIMIT for zone in range(box.BASE))
    assert max(forces.at(box.MISSION), forces.at(box.FINAL_MISSION)) <= box.SQUAD_LIMIT


def _check_sizes(public: Public, secrets: Secrets) -> None:
    """What everyone sees of the hidden piles is true."""
    assert public.deck_sizes == [deck.size() for deck in secrets.decks]
    assert public.hand_size == secrets.hand.size() and public.hand_size <= box.HAND_SIZE
    assert bits.members(secrets.held) == secrets.hand.cards()
    assert public.offer_size == secrets.offer.size()
    face_down = [sum(slot.face_down for slot in slots) for slots in _ground(public)]
    assert sum(face_down) == max(face_down) == secrets.face_down.size()
    assert public.base_row.size <= box.GROUND_SLOTS


def _ground(public: Public) -> list[list[Slot]]:
    return [public.slots(zone) for zone in range(box.BASE, box.ZONES)]


def _check_cards(public: Public, secrets: Secrets) -> None:
    """Every card is in exactly one place, but for the missions that are complete."""
    variant = public.variant
    piles = [deck.cards() + discards for deck, discards in zip(secrets.decks, public.discards)]
    piles[box.TECH_DECK] += secrets.hand.cards() + bits.members(public.techs())
    piles[box.TECH_DECK] += [public.card_in_lab(lab) for lab in range(box.FIRST_LAB, box.BASE)]
    piles[box.CRISIS_DECK] += public.crisis_pile
    piles[box.ENEMY_DECK] += [*secrets.face_down.cards(), *public.salvage]
    piles[box.ENEMY_DECK] += [slot.enemy for slots in _ground(public) for slot in slots]
    piles[box.MISSION_DECK].append(public.mission)
    offering = box.CRISIS_DECK if public.is_offering(schedule.CRISIS) else box.MISSION_DECK
    piles[offering] += secrets.offer.cards()
    found = [sorted([card for card in pile if card != NO_CARD]) for pile in piles]
    assert found[box.TECH_DECK] == [box.FIRST_TECH + tech for tech in range(variant.techs)]
    assert found[box.CRISIS_DECK] == list(range(len(variant.crises)))
    assert found[box.ENEMY_DECK] == list(range(len(public.plan.enemies)))
    left = found[box.MISSION_DECK]
    assert len(set(left)) == len(left) == len(variant.missions) - public.completed
