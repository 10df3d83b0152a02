"""The moves as a person is offered them. Those that name a sector are in `sector_offers`."""

from dataclasses import replace

from xenogym.envs.drawing.table import Offer
from xenogym.envs.escape.analysis.analysis import Analysis
from xenogym.envs.escape.display import glossary, odds, things
from xenogym.envs.escape.display.hex_grid import HexGrid
from xenogym.envs.escape.display.names import CHARACTER_NAMES, ITEM_NAMES, SEAT_TITLES
from xenogym.envs.escape.display.sector_offers import item_cost, sector_offers
from xenogym.envs.escape.model import actions
from xenogym.envs.escape.model.components import ITEMS, Character, Item
from xenogym.envs.escape.rules.knowledge import Knowledge
from xenogym.envs.escape.rules.legal import legal_actions
from xenogym.envs.escape.rules.public import Prompt

ITEM_GROUP = "Items"
POWER_GROUP = "Your power"
POWER_COST = "your power, which works once"
LIKELY = 0.5


def offers(analysis: Analysis, grid: HexGrid) -> list[Offer]:
    legal = legal_actions(analysis.known)
    sectors = [action - actions.SECTOR for action in legal if action >= actions.SECTOR]
    buttons = [_button(analysis, action) for action in legal if action < actions.SECTOR]
    return buttons + (sector_offers(analysis, sectors, grid) if sectors else [])


def _button(analysis: Analysis, action: int) -> Offer:
    known = analysis.known
    if action >= actions.REVEAL:
        return _reveal(known, action)
    if action >= actions.DISCARD:
        return _discard(known, action)
    if action == actions.ATTACK:
        return _attack(analysis)
    if action == actions.TELEPORT:
        return _teleport(known)
    if action == actions.SEDATE:
        return _use(known, action, Item.SEDATIVES, "You draw no sector card, and make no noise.")
    if action == actions.SPOTLIGHT:
        return _use(known, action, Item.SPOTLIGHT, "You aim it next, to see who is near a sector.")
    return _pass(known)


def _pass(known: Knowledge) -> Offer:
    asked, me = known.public.prompt, known.me
    if asked is Prompt.MOVE:
        stay = Offer(actions.PASS, "Stay put", effect="You draw no card, as if on a safe sector.")
        is_stuck = not known.moves().actions[me.sector]
        return stay if is_stuck else replace(stay, cost=POWER_COST, group=POWER_GROUP)
    if asked is Prompt.NOISE:
        label = "Announce silence" if me.card else "Go on"
        return Offer(actions.PASS, label, reveals=me.card is not None)
    if asked is Prompt.END:
        return Offer(actions.PASS, "End your turn", risk=_soldier_risk(known, len(me.hand)))
    if not me.card_due:
        return Offer(actions.PASS, "Keep quiet", effect="You draw no card, and make no noise.")
    silence = odds.percent(odds.silence_chance(known.variant, known.public))
    effect = f"Silence: {silence}. Otherwise a noise, which the card may force to be true."
    return Offer(actions.PASS, "Draw a sector card", effect=effect, reveals=True)


def _soldier_risk(known: Knowledge, kept: int) -> str:
    shows = kept > known.variant.item_limit and known.status.character is None
    return "Keeping so many items shows that you are the Soldier." if shows else ""


def _use(known: Knowledge, action: int, item: Item, effect: str) -> Offer:
    return Offer(
        action,
        f"Use {ITEM_NAMES[item]}",
        [things.item(item)],
        cost=item_cost(known, item),
        effect=effect,
        group=ITEM_GROUP,
        is_listed=True,
    )


def _attack(analysis: Analysis) -> Offer:
    known = analysis.known
    me, is_arena = known.me, known.variant.arena
    hunts_humans = not me.human and not is_arena
    prey = "a human" if hunts_humans else "a rival" if is_arena else "an alien"
    effect = f"Kills everyone else here. The chance of finding {prey} is an estimate."
    offer = Offer(actions.ATTACK, "", effect=effect)
    if me.human:
        offer = _use(known, actions.ATTACK, Item.ATTACK, effect)
    is_secret = not me.human and not known.status.shown_alien
    risk = f"Everyone learns where you are{', and that you are an alien' if is_secret else ''}."
    chance = odds.chance_on(analysis, me.sector, hunts_humans)
    friend = 0.0 if is_arena else odds.chance_on(analysis, me.sector, me.human)
    fellow, confirm = "another human" if me.human else "another alien", ""
    if friend >= 0.01:
        risk += f" Chance of hitting {fellow}: about {odds.percent(friend)}."
    if friend > max(LIKELY, chance):
        confirm = f"This is likely to kill {fellow}."
    elif chance == 0 and (me.human or is_secret):
        confirm = f"From all that you have heard, there cannot be {prey} here."
    label = f"Attack {known.zone.label(me.sector)}"
    return replace(offer, label=label, chance=chance, risk=risk, confirm=confirm, reveals=True)


def _teleport(known: Knowledge) -> Offer:
    me, steps = known.me, known.exits().steps
    start = max(known.zone.human_starts, key=lambda sector: steps[sector])
    several = len(known.zone.human_starts) > 1
    where = "a human start, picked at random" if several else "the human start"
    then = ", and then still move" if known.public.prompt is Prompt.MOVE else ""
    offer = _use(known, actions.TELEPORT, Item.TELEPORT, f"You jump to {where}{then}.")
    shows = "" if known.status.character else f", and that you are {CHARACTER_NAMES[me.character]}"
    if not me.holds(Item.TELEPORT):
        offer = replace(offer, label="Teleport", on=(), cost=POWER_COST, group=POWER_GROUP)
    elif known.variant.powers and me.character is Character.PILOT:
        offer = replace(offer, cost=f"1 teleport of your {known.teleports_left()}")
    else:
        shows = ""
    offer = replace(offer, risk=f"Everyone learns where you have gone{shows}.")
    if steps[start] <= steps[me.sector]:
        return offer
    now, after = odds.pod_distance(known, me.sector), odds.pod_distance(known, start)
    return replace(
        offer, confirm=f"You give up ground: the nearest pod goes from {now} to {after}."
    )


def _discard(known: Knowledge, action: int) -> Offer:
    item = ITEMS[action - actions.DISCARD]
    loss = f"You give up: {glossary.ITEM_GISTS[item].lower()}." if known.me.human else ""
    return Offer(
        action,
        f"Discard {ITEM_NAMES[item]}",
        [things.item(item)],
        effect=loss,
        risk=_soldier_risk(known, len(known.me.hand) - 1),
        group="Discard face down, and end your turn",
        is_listed=True,
    )


def _reveal(known: Knowledge, action: int) -> Offer:
    seat = actions.revealed_seat(action, known.seat, known.variant.players)
    name, is_shown = SEAT_TITLES[seat], known.public.statuses[seat].character is not None
    return Offer(
        action,
        f"Reveal {name}",
        [things.player(seat)],
        cost=POWER_COST,
        effect=f"{name} shows their character to everyone.",
        risk="Everyone learns that you are the Medic.",
        # A click on a player's card is as likely to be meant for reading it.
        confirm=f"{name}'s character is already known." if is_shown else "This spends your power.",
        group=POWER_GROUP,
        reveals=True,
    )
