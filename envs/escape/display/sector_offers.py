"""The offers that name a sector. The picture gives each its target on the board."""

from dataclasses import replace

from xenogym.envs.drawing.table import Offer
from xenogym.envs.drawing.wording import counted
from xenogym.envs.escape.analysis.analysis import Analysis
from xenogym.envs.escape.display import odds
from xenogym.envs.escape.display.hex_grid import HexGrid
from xenogym.envs.escape.display.names import ITEM_NAMES, sector_name
from xenogym.envs.escape.display.zone_picture import FAINTEST, suggested
from xenogym.envs.escape.model.actions import SECTOR
from xenogym.envs.escape.model.components import Character, Item, is_own_noise
from xenogym.envs.escape.rules.knowledge import Knowledge
from xenogym.envs.escape.rules.public import Prompt

LISTED_LIES = 3
LEAST_THREAT = 0.05  # the fewest aliens expected in reach that are worth a warning


def sector_offers(analysis: Analysis, sectors: list[int], grid: HexGrid) -> list[Offer]:
    known = analysis.known
    if known.public.prompt is Prompt.MOVE:
        return _moves(analysis, sectors, grid)
    if known.public.prompt is Prompt.NOISE:
        return _noises(analysis, sectors)
    if known.public.prompt is Prompt.AIM:
        return [_aim(analysis, sector) for sector in sectors]
    return [
        Offer(SECTOR + sector, f"Start on {sector_name(known.zone, sector)}", is_listed=True)
        for sector in sorted(sectors, key=known.zone.pods.index)
    ]


def item_cost(known: Knowledge, item: Item) -> str:
    proof = "" if known.status.shown_human else ", and proves that you are human"
    return f"your {ITEM_NAMES[item]}{proof}"


def _moves(analysis: Analysis, sectors: list[int], grid: HexGrid) -> list[Offer]:
    known = analysis.known
    moves = [_move(analysis, sector, grid) for sector in sectors]
    late = [known.me.human and _is_too_late(known, sector) for sector in sectors]
    if all(late):
        return moves  # It is no slip when every move is as bad.
    warning = f"From there you cannot reach a pod by the end of round {known.variant.rounds}."
    return [
        replace(move, confirm=warning) if is_late else move for move, is_late in zip(moves, late)
    ]


def _is_too_late(known: Knowledge, sector: int) -> bool:
    """With the items in hand, and no new ones."""
    steps = known.exits().steps
    origins = [sector, *(known.zone.human_starts if known.teleports_left() else [])]
    runs = known.me.hand.count(Item.ADRENALINE) - _needs_adrenaline(known, sector)
    reach = known.rounds_left() + min(runs, known.rounds_left())
    return all(steps[origin] > reach for origin in origins)


def _needs_adrenaline(known: Knowledge, sector: int) -> bool:
    return known.me.human and not known.zone.adjacent(known.me.sector, sector)


def _move(analysis: Analysis, sector: int, grid: HexGrid) -> Offer:
    known = analysis.known
    name, is_running = sector_name(known.zone, sector), _needs_adrenaline(known, sector)
    offer = Offer(
        SECTOR + sector,
        f"Move to {name}{' with Adrenaline' if is_running else ''}",
        path=grid.route(known.me.sector, sector),
        cost=item_cost(known, Item.ADRENALINE) if is_running else "",
    )
    if known.zone.is_pod(sector):
        return _try_pod(known, replace(offer, label=offer.label.replace("Move to", "Escape in")))
    risk = _threat(analysis, sector) if known.me.human else ""
    return replace(offer, effect=_arrival(known, sector), risk=risk)


def _arrival(known: Knowledge, sector: int) -> str:
    is_dangerous = known.zone.is_dangerous(sector)
    if not known.me.human:
        return f"You then attack it, or {'draw a sector card' if is_dangerous else 'keep quiet'}."
    noise = "You draw a sector card." if is_dangerous else "You make no noise."
    if is_dangerous and known.has_unspent_power(Character.CAPTAIN):
        noise = "Your power is spent, and you draw no card."
    steps = known.exits().steps
    gain = steps[known.me.sector] - steps[sector]
    way = f"{counted(abs(gain), 'step')} {'nearer to' if gain > 0 else 'farther from'} a pod."
    return f"{way if gain else 'No nearer to a pod.'} {noise}"


def _threat(analysis: Analysis, sector: int) -> str:
    expected = analysis.beliefs().threat(sector)
    if expected < LEAST_THREAT:
        return ""
    return f"An alien may be able to reach it next turn ({expected:.1f} expected in range)."


def _try_pod(known: Knowledge, offer: Offer) -> Offer:
    chance = odds.pod_chance(known)
    if chance == 1:
        return replace(offer, chance=chance, effect="The pod works, and you win.", reveals=True)
    greens, reds = odds.pod_deck(known.variant, known.public)
    is_last = len(known.exits().pods) == 1
    after = "you lose, as it is the last pod" if is_last else "everyone learns where you are"
    return replace(
        offer,
        chance=chance,
        effect=f"You win if you draw a green pod card. The deck has {greens} green and {reds} red.",
        risk=f"On red the pod closes, and {after}.",
        confirm="" if chance else "Only red cards are left, so this pod is sure to be damaged.",
        reveals=True,
    )


def _noises(analysis: Analysis, sectors: list[int]) -> list[Offer]:
    known = analysis.known
    zone, me = known.zone, known.me
    gives_item = me.card is not None and known.variant.gives_item(me.card)
    label = f"Tell the truth: a noise in {zone.label(me.sector)}"
    truth = Offer(SECTOR + me.sector, label, reveals=gives_item)
    if is_own_noise(me.card):
        return [replace(truth, effect="The others cannot tell it from a lie.", is_listed=True)]
    believed, steps = analysis.beliefs().own_on_dangerous(), zone.steps_from(me.sector)
    listed = sorted(suggested(analysis), key=lambda sector: -steps[sector])[:LISTED_LIES]
    lies = [
        Offer(
            SECTOR + sector,
            f"Lie: a noise in {zone.label(sector)}",
            effect=_lie_effect(steps[sector], believed.human[sector], believed.alien[sector]),
            group="Believable lies" if sector in listed else "",
            is_listed=sector in listed,
            reveals=gives_item,
        )
        for sector in sectors
        if sector != me.sector
    ]
    return [*lies, replace(truth, confirm="This is where you really are, and you are free to lie.")]


def _lie_effect(steps: int, as_human: float, as_alien: float) -> str:
    if not as_human and not as_alien:
        return "It will fool nobody, since you cannot have drawn a card there."
    if as_human + as_alien < FAINTEST:
        return f"{counted(steps, 'step')} from you. It is possible, but hard to believe."
    role = "either role" if as_human and as_alien else "a human" if as_human else "an alien"
    return f"{counted(steps, 'step')} from you. It fits your trail, as {role}."


def _aim(analysis: Analysis, sector: int) -> Offer:
    known, beliefs = analysis.known, analysis.beliefs()
    area = known.zone.area(sector)
    aliens, humans = (sum(side[lit] for lit in area) for side in (beliefs.aliens, beliefs.humans))
    return Offer(
        SECTOR + sector,
        f"Light up {sector_name(known.zone, sector)}",
        effect=f"Expected in it or next to it: {aliens:.1f} aliens and {humans:.1f} humans.",
        confirm="The light shows everyone where you are." if known.me.sector in area else "",
        reveals=True,
    )
