"""The cards of the sectors and the badges, and the key to the map."""

from xenogym.envs.core import NOWHERE
from xenogym.envs.drawing.table import Card
from xenogym.envs.drawing.wording import listed
from xenogym.envs.escape.analysis.analysis import Analysis
from xenogym.envs.escape.display import glossary, odds, things
from xenogym.envs.escape.display.board_text import CLOSED_POD, symbol
from xenogym.envs.escape.display.briefing import BADGES
from xenogym.envs.escape.display.names import SEAT_TITLES, sector_name
from xenogym.envs.escape.display.zone_picture import FAINTEST
from xenogym.envs.escape.model.variant import Variant
from xenogym.envs.escape.model.zone_map import Terrain
from xenogym.envs.escape.rules.knowledge import Knowledge

LOOKS = {
    Terrain.SAFE: "Light",
    Terrain.DANGEROUS: "Dark",
    Terrain.POD: "Green, numbered",
    Terrain.HUMAN_START: "H",
    Terrain.ALIEN_START: "A",
}
PIPS = "The larger it is and the stronger the tint, the likelier. Point at a sector for the figure."


def seen_by(analysis: Analysis) -> list[Card]:
    known = analysis.known
    heard = {
        seat: status.last_heard
        for seat, status in enumerate(known.public.statuses)
        if status.aboard and status.last_heard != NOWHERE
    }
    sectors = [
        _sector(known, sector, _chances(analysis, sector) | _who("Last heard", heard, sector))
        for sector in known.zone.sectors(*Terrain)
    ]
    return sectors + [_badge(known, seat) for seat in heard]


def in_the_open(everyone: list[Knowledge]) -> list[Card]:
    places = {known.seat: known.me.sector for known in everyone if known.status.aboard}
    return [
        _sector(everyone[0], sector, _who("Here", places, sector))
        for sector in everyone[0].zone.sectors(*Terrain)
    ]


def _who(heading: str, places: dict[int, int], sector: int) -> dict[str, str]:
    names = [SEAT_TITLES[seat] for seat, place in places.items() if place == sector]
    return {heading: listed(names)} if names else {}


def _chances(analysis: Analysis, sector: int) -> dict[str, str]:
    beliefs = analysis.beliefs()
    sides = [("A human here", beliefs.humans, True), ("An alien here", beliefs.aliens, False)]
    return {
        name: f"about {odds.percent(max(odds.chance_on(analysis, sector, human), 0.01))}"
        for name, expected, human in sides
        if expected[sector] >= FAINTEST
    }


def _sector(known: Knowledge, sector: int, facts: dict[str, str]) -> Card:
    zone, terrain = known.zone, known.zone.terrain[sector]
    assert terrain is not None
    kind, rule = glossary.TERRAIN_TITLES[terrain], glossary.terrain_rule(known.variant, terrain)
    if symbol(known, sector) == CLOSED_POD:
        kind, rule = "Closed pod", glossary.CLOSED_POD_RULE
    elif terrain is not Terrain.POD and not known.variant.arena:
        facts["Nearest pod"] = odds.pod_distance(known, sector)
    name = sector_name(zone, sector)
    return Card(things.sector(sector), name[0].upper() + name[1:], kind, facts, [rule])


def _badge(known: Knowledge, seat: int) -> Card:
    status = known.public.statuses[seat]
    who = "You were" if seat == known.seat else f"{SEAT_TITLES[seat]} was"
    text = ["A noise may be a lie, but an attack is always where it is said to be."]
    when = f"In round {status.last_heard_round}"
    return Card(things.badge(seat), f"{who} last heard here", when, text=text)


def key(variant: Variant, is_open: bool) -> list[Card]:
    rows = [
        (glossary.TERRAIN_TITLES[terrain], look, glossary.terrain_rule(variant, terrain))
        for terrain, look in LOOKS.items()
    ]
    if not variant.arena and not variant.race:
        rows.append(("Closed pod", f"Dark red, {CLOSED_POD}", glossary.CLOSED_POD_RULE))
    rows.append(("A piece", "Disc: human. Diamond: alien", "Players never block each other."))
    if not is_open:
        rows.append(("Last heard", "White badge", BADGES))
        rows.append(("An alien may be here", "Small orange diamond", PIPS))
    if not is_open and not variant.arena:
        rows.append(("A human may be here", "Small blue dot", PIPS))
    return [Card(f"key:{title}", title, look, text=[text]) for title, look, text in rows]
