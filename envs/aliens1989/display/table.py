"""A battle as it lies before one seat in the browser: the board, the gauges and the shelves."""

from collections import Counter

from xenogym.envs.aliens1989.display import cards, legend, rule_text, scene, words
from xenogym.envs.aliens1989.display.board_text import door_state, elevator_cars
from xenogym.envs.aliens1989.display.briefing import goal
from xenogym.envs.aliens1989.display.reminders import reminders
from xenogym.envs.aliens1989.display.verdicts import points_alive
from xenogym.envs.aliens1989.model.components import LAST_TURN, NEVER, Creature, Health, Mission
from xenogym.envs.aliens1989.rules import ending
from xenogym.envs.aliens1989.rules.arrivals import colours_on
from xenogym.envs.aliens1989.rules.knowledge import Knowledge
from xenogym.envs.core.engine.sentinels import SPECTATOR
from xenogym.envs.drawing.table import Card, Shelf, Table
from xenogym.envs.drawing.wording import counted, listed


def table(known: Knowledge) -> Table:
    aim = goal(known.variant, known.is_alien, known.public.mission())
    squad = cards.squad(known)
    return Table(
        scene.board(known),
        f"(The Marines) {aim}" if known.seat == SPECTATOR else aim,
        [_turn(known), *_headcount(known), *_aliens(known), *_mission(known)],
        [
            Shelf("The squad, in order of play", [one for one in squad if one.state != "spent"]),
            Shelf("Worth knowing", _notes(known)),
            Shelf("Out of the battle", [card for card in squad if card.state == "spent"]),
            Shelf("Key", legend.key(known), "folded"),
        ],
        [*(cards.creature(known, alien) for alien in known.aliens), *legend.rooms(known)],
    )


def _turn(known: Knowledge) -> Card:
    variant, public = known.variant, known.public
    last = variant.last_stand_turns if variant.last_stand else LAST_TURN
    status = f"{public.turn} of {last}" if variant.last_stand else str(public.turn)
    text = f"{words.title(variant, public.part)}. It ends after turn {last} at the latest."
    return Card("gauge:turn", "Turn", status, text=[text])


def _headcount(known: Knowledge) -> list[Card]:
    variant = known.variant
    text = ["The incapacitated count, but must be carried to get out. The doomed never count."]
    alive = sum(one.health is not Health.DEAD and not one.doomed for one in known.marines)
    gauge = Card("gauge:alive", "Alive", str(alive), text=text)
    if variant.campaign:
        status = f"{points_alive(known)}, need {variant.film_points + 1}"
        gauge = Card("gauge:alive", "Points alive", status, text=text)
    if variant.last_stand or known.map.is_ship or known.map.is_lair:
        return [gauge]
    return [gauge, Card("gauge:out", "Out", str(ending.survivors(known)), text=text)]


def _aliens(known: Knowledge) -> list[Card]:
    public = known.public
    title = "Aliens sensed" if known.fogged and not known.is_alien else "Aliens"
    text = [f"{public.kills} killed so far."]
    gauges = [Card("gauge:aliens", title, str(len(known.aliens)), text=text)]
    if known.map.is_reactor or known.map.is_operations:
        gauges.append(_due(known))
    return gauges


def _due(known: Knowledge) -> Card:
    due = Counter(colours_on(known.variant, known.public.part, known.public.turn + 1))
    text = [f"The chart brings {counted(due.total(), 'Alien')} next turn."]
    text += [
        f"{count} among {listed([known.grid.name(square) for square in known.map.drops[colour]])}."
        for colour, count in due.items()
        if colour in known.map.drops
    ]
    return Card("gauge:due", "Due next", str(due.total()), text=text)


def _mission(known: Knowledge) -> list[Card]:
    variant, public, lair, gauges = known.variant, known.public, known.public.lair, []
    if rule_text.has_door(known):
        gauges.append(Card("gauge:door", "Door", door_state(known), text=[rule_text.door(variant)]))
    if (opens_on := public.extras.exit_opens_on) > public.turn:
        status = "shut" if opens_on > LAST_TURN else f"opens on turn {opens_on}"
        gauges.append(Card("gauge:exit", "Exit", status, text=["It is shut until the APC comes."]))
    if public.mission() in (Mission.ASSAULT, Mission.HUNT):
        text = [rule_text.reactor_rules(variant)]
        damage = f"{lair.damage} of {variant.expansion.critical_damage}"
        gauges.append(
            Card("gauge:reactor", "Reactor", damage, text=text)
            if lair.countdown == NEVER
            else Card("gauge:reactor", "Countdown", str(lair.countdown), text=text, state="hurt")
        )
    if known.map.is_lair and (lair.queens_room is not None or public.mission() is Mission.HUNT):
        status = "not found" if lair.queens_room is None else counted(lair.queen_hits, "hit")
        text = [rule_text.creature(variant, Creature.QUEEN)]
        gauges.append(
            Card("gauge:queen", "Queen", "dead" if public.story.queen_dead else status, text=text)
        )
    return gauges


def _notes(known: Knowledge) -> list[Card]:
    lines = reminders(known)
    if known.map.is_lair and known.variant.optional.elevator_delay:
        lines.append(f"Elevator cars: {elevator_cars(known)}")
    parts = [line.partition(": ") for line in lines]
    return [Card(f"note:{title}", title, status) for title, _, status in parts]
