"""The whole table: its gauges, and its shelves with what matters to the decision first."""

from collections import Counter
from dataclasses import replace

from xenogym.envs.core.engine.sentinels import NO_CARD
from xenogym.envs.drawing.table import Card, Shelf, Table
from xenogym.envs.drawing.wording import counted, listed
from xenogym.envs.xcom.display import (
    board,
    board_cards,
    board_text,
    briefing,
    cards,
    primer,
    things,
    verdicts,
)
from xenogym.envs.xcom.display.names import ACTION_NAMES, ROLE_NAMES, SKILL_NAMES
from xenogym.envs.xcom.model import actions, bits, components as box
from xenogym.envs.xcom.model.cards import Verb
from xenogym.envs.xcom.rules.events import XcomEvent
from xenogym.envs.xcom.rules.knowledge import Knowledge
from xenogym.envs.xcom.rules.public import Public
from xenogym.envs.xcom.rules.questions import Prompt
from xenogym.envs.xcom.rules.timed.schedule import Phase


def table(known: Knowledge, seen: list[XcomEvent], legal: list[int]) -> Table:
    throw = board.last_throw(seen)
    return Table(
        board.scene(known, throw),
        verdicts.goal(known.variant, known.seat),
        _gauges(known),
        _shelves(known, legal),
        board_cards.board_cards(known, throw),
    )


def _gauges(known: Knowledge) -> list[Card]:
    public, variant = known.public, known.variant
    rounds = [f"The invasion plan and level: {board_text.setting(public)}."]
    falls = [f"XCOM loses when {verdicts.losing_falls(variant)}.", briefing.falling(variant)]
    fallen = f"{public.fallen_count()} of {box.LOSING_FALLS}"
    gauges = [
        Card("round", "Round", f"{public.round} of {box.LAST_ROUND}", text=rounds),
        Card("fallen", "Fallen", fallen, text=falls, state="hurt" if public.fallen_count() else ""),
        _points(known) if known.is_invader else _money(public),
        Card("fund", "Fund", str(public.fund), text=[briefing.fund(variant)]),
        Card("salvage", "Salvage", str(len(public.salvage)), text=[briefing.SALVAGE]),
    ]
    if variant.limits.counts_inputs and public.phase is Phase.TIMED:
        left = f"{public.clock.inputs} + {public.clock.spare_inputs}"
        gauges.append(Card("inputs", "Inputs", left, text=[briefing.clock(variant)]))
    return gauges


def _money(public: Public) -> Card:
    text = [primer.MONEY, briefing.budget(public.variant)]
    if public.phase is not Phase.TIMED:
        return Card("money", "Credits", str(public.budget), text=text)
    spent, is_over = f"{public.bill()} of {public.budget}", public.bill() > public.budget
    return Card("money", "Spent", spent, text=text, state="hurt" if is_over else "")


def _points(known: Knowledge) -> Card:
    text = ["You spend them on UFOs, enemies and crises. They are not carried over."]
    return Card("points", "Points", str(known.orders.points), text=text)


def _shelves(known: Knowledge, legal: list[int]) -> list[Shelf]:
    public = known.public
    usable = [action - actions.CARD for action in legal if actions.is_card(action)]
    hand = [cards.in_hand(public, number) for number in bits.members(known.hand)]
    is_choosing = known.question.prompt in (Prompt.RESEARCH, Prompt.DISCARD)
    is_last = known.question.prompt is Prompt.LAST_CARDS
    can_swap = is_last and any(public.cards[number].amount(Verb.CYCLE) for number in usable)
    pile = [public.variant.crises[number] for number in reversed(public.crisis_pile)]
    crises = [cards.crisis(f"crisis:{index}", crisis) for index, crisis in enumerate(pile)]
    return [
        Shelf("To choose from", _drawn(known), "full"),
        Shelf("Your orders", _orders(known), "full"),
        Shelf("Technologies to choose from", hand if is_choosing else [], "full"),
        Shelf("Cards that you can use now", [cards.in_play(public, n) for n in usable], "full"),
        Shelf("Technologies that you can swap", hand if can_swap else []),
        Shelf("Crises that strike this round", crises, "full"),
        *(_role(public, role, usable) for role in range(box.XCOM_SEATS)),
        Shelf("Under way", _under_way(known), "full"),
        Shelf("Technologies in hand", [] if is_choosing or can_swap else hand),
        Shelf("The enemy deck, as printed", _enemies(public), "folded"),
        Shelf("Key", _key(public), "folded"),
    ]


def _drawn(known: Knowledge) -> list[Card]:
    keys = [things.choice(actions.PICK + index) for index in range(box.OFFER_SIZE)]
    crises = map(cards.crisis, keys, known.offered_crises())
    return [*crises, *map(cards.mission, keys, known.offered_missions())]


def _orders(known: Knowledge) -> list[Card]:
    if not known.is_invader or known.public.phase is not Phase.PLANNING:
        return []
    orders = known.orders
    facts = {
        "UFOs": str(len(orders.ufos)),
        "Enemies": str(orders.enemies),
        "Crises": str(orders.crises),
        "Scrambles left": str(orders.scrambles),
    }
    text = ["The UFOs that you have ordered are the hollow saucers on the board."]
    if orders.scrambled:
        text.append(f"Scrambled: {listed([ACTION_NAMES[action] for action in orders.scrambled])}.")
    return [Card("orders", "Bought for this round", facts=facts, text=text, side="aliens")]


def _role(public: Public, role: int, usable: list[int]) -> Shelf:
    held = bits.members(public.owned & public.variant.card_sets.of_role(role))
    others = [cards.in_play(public, number) for number in held if number not in usable]
    return Shelf(f"{ROLE_NAMES[role]}'s cards", others)


def _under_way(known: Knowledge) -> list[Card]:
    """The board has no room for the whole of these."""
    public = known.public
    zones = [lab for lab in range(box.FIRST_LAB, box.BASE) if public.card_in_lab(lab) != NO_CARD]
    zones += [box.MISSION] * (public.mission != NO_CARD) + [box.BASE]
    return [board_cards.zone_card(known, zone) for zone in zones]


def _enemies(public: Public) -> list[Card]:
    copies = Counter(enemy.name for enemy in public.plan.enemies)
    made = []
    for name, enemy in {enemy.name: enemy for enemy in public.plan.enemies}.items():
        status = f"{counted(copies[name], 'card')}, health {enemy.need}"
        made.append(replace(cards.task(f"enemy:{name}", enemy, 0, is_enemy=True), status=status))
    return made


def _key(public: Public) -> list[Card]:
    key = [
        Card(f"key:{letter}", letter.upper(), name, text=[briefing.TEAMS])
        for letter, name in SKILL_NAMES.items()
    ]
    key += [
        Card("key:gold", "Gold diamond", "1 more die", text=[briefing.TEAMS]),
        Card("key:elite", "Gold chevron", "Elite soldier", text=[board_cards.ELITE]),
        Card("key:markers", "Small circles", "Successes", text=["The filled ones have been made."]),
        replace(board_cards.ufo("key:ufo"), status="Solid saucer"),
        replace(board_cards.FORECAST, key="key:forecast", status="Hollow saucer"),
    ]
    for kind, job in board_cards.JOBS.items():
        shape = job.partition(".")[0]
        key.append(replace(board_cards.unit(public, f"key:{kind}", kind), status=shape))
    return key
