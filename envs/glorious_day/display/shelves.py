"""One seat's table: the board, the counters, and the cards around it."""

from collections import Counter
from dataclasses import replace

from xenogym.envs.core.engine.sentinels import NO_CARD, NOBODY
from xenogym.envs.drawing.table import Card, Shelf, Table
from xenogym.envs.drawing.wording import counted
from xenogym.envs.glorious_day.display import cards, goals, rule_texts, tokens
from xenogym.envs.glorious_day.display.board import board_alone
from xenogym.envs.glorious_day.display.briefing import tracker_rule
from xenogym.envs.glorious_day.display.names import card_key, gear_key, name, player_name
from xenogym.envs.glorious_day.display.piece_cards import character_card, figure_card
from xenogym.envs.glorious_day.display.primer import PRIMER
from xenogym.envs.glorious_day.model.components import MOST_WILL, NEWT, Prompt, Status
from xenogym.envs.glorious_day.rules.knowledge import Knowledge, sees_hand
from xenogym.envs.glorious_day.rules.pieces import Character
from xenogym.envs.glorious_day.rules.public import Public
from xenogym.envs.glorious_day.rules.queries.deployment import gear_on_offer

SPARE, DISCARDED = "spare", "discarded"
SHAPES = [
    Card("key:marine", "Marine", "disc with initials", text=["A ring marks whoever is acting."]),
    Card("key:down", "Knocked down", "grey slab", text=[rule_texts.DOWN]),
    Card("key:alien", "Alien or swarm", "diamond with its size", text=[rule_texts.ALIEN]),
    Card("key:blip", "Blip", "ring with a ?", text=[rule_texts.BLIP]),
    Card("key:move", "Move", "yellow box", text=["A small, faint box takes two moves to reach."]),
]
STAR = Card("key:newt", "Newt", "white star", text=["She is a child, and holds no weapon."])
FACEHUGGER = Card("key:hugger", "Facehugger", "diamond with an F", text=[rule_texts.FACEHUGGER])


def table(known: Knowledge) -> Table:
    public, lying = known.public, tokens.tokens(known.public)
    scene = board_alone(known)
    on_board = [figure_card(known, figure) for figure in public.figures]
    on_board += [token.card for token in lying]
    key = _key(public, lying, {shape.thing for shape in scene.shapes})
    return Table(scene, goals.goal(known), _gauges(known), [*_shelves(known), key], on_board)


def _gauges(known: Knowledge) -> list[Card]:
    public, mission, piles = known.public, known.public.mission, known.piles
    rounds = f"{max(mission.round, 1)} of {public.map.rounds}"
    limit = f"The mission is judged at the end of round {public.map.rounds}, if not before."
    endurance = [PRIMER.rules["Endurance"], rule_texts.EMPTY_DECK]
    deck = Card("deck", "Deck", f"{piles.deck}, exhausted {piles.exhausted}", text=endurance)
    threat = [tracker_rule(known.variant, public.map), "This is the level of the next card."]
    gauges = [
        Card("round", "Round", rounds, text=[limit]),
        goals.progress(public),
        deck if piles.deck else replace(deck, state="hurt"),
        Card("threat", "Threat", str(mission.threat or "none"), text=threat),
    ]
    if mission.guns:
        shots = str(mission.ammunition)
        gauges.append(Card("shots", "Sentry shots", shots, text=[rule_texts.SENTRIES]))
    if known.variant.hive_seat != NOBODY:
        will = f"{mission.will} of {MOST_WILL}"
        gauges.append(Card("will", "Will", will, text=[PRIMER.rules["The hive"], rule_texts.WILL]))
    return gauges


def _shelves(known: Knowledge) -> list[Shelf]:
    public, seats = known.public, range(known.variant.players)
    squad = [one for one in public.characters if one.status is not Status.ABSENT]
    actors = [one for one in squad if one.number == public.turn.actor]
    discards = _pile(known, "Discards", DISCARDED, public.discarded)
    is_saving = known.prompt is Prompt.SAVE_CARD
    every = [number for number, card in enumerate(known.variant.cards) for _ in range(card.copies)]
    return [
        *([discards] if is_saving else _on_offer(known)),
        *(_gear(public, actor) for actor in actors),
        *(_hand(known, seat) for seat in seats if seat == known.seat),
        Shelf("The squad", [character_card(public, character) for character in squad]),
        *(_hand(known, seat) for seat in seats if seat != known.seat),
        *([] if is_saving else [replace(discards, detail="folded")]),
        replace(_pile(known, "Lost cards", "lost", public.removed), detail="folded"),
        replace(_pile(known, "Every card in the game", "card", every), detail="folded"),
    ]


def _pile(known: Knowledge, title: str, pile: str, numbers: list[int]) -> Shelf:
    faces = [
        cards.face(card_key(pile, number), known.variant.cards[number], copies)
        for number, copies in sorted(Counter(numbers).items())
    ]
    return Shelf(title, faces)


def _on_offer(known: Knowledge) -> list[Shelf]:
    public = known.public
    if known.prompt is Prompt.START_GEAR:
        return [_pile(known, "Gear to take", SPARE, gear_on_offer(public, known.piles.deck))]
    if known.prompt is Prompt.BEARER:
        return [_pile(known, "To equip", SPARE, [public.turn.gear_on_offer])]
    return []


def _gear(public: Public, bearer: Character) -> Shelf:
    variant = public.variant
    faces = [
        cards.borne_face(gear_key(bearer, slot), variant, bearer, variant.cards[card])
        for slot, card in enumerate(bearer.gear)
        if card != NO_CARD
    ]
    return Shelf(f"{name(public, bearer)}'s gear", faces)


def _hand(known: Knowledge, seat: int) -> Shelf:
    title, size = f"{player_name(known.public, seat)}'s hand", known.piles.hands[seat]
    if not size or sees_hand(known.variant, known.seat, seat):
        return _pile(known, title, f"hand:{seat}", known.hands[seat])
    text = ["You may count this hand, but not read it."]
    return Shelf(title, [Card(f"hand:{seat}", counted(size, "card"), "face down", text=text)])


def _key(public: Public, lying: list[tokens.Token], drawn: set[str | None]) -> Shelf:
    """Only what is in this mission."""
    has_newt = public.characters[NEWT].status is not Status.ABSENT or NEWT in public.mission.hidden
    has_facehugger = any(figure.facehugger for figure in public.figures)
    shapes = [*SHAPES, *[STAR] * has_newt, *[FACEHUGGER] * has_facehugger]
    kinds = {token.card.key.partition(":")[0]: token for token in reversed(lying)}
    signs = [
        Card(f"key:{kind}", *_sign(kind, token), text=token.card.text)
        for kind, token in reversed(kinds.items())
    ]
    ground = [card for card in tokens.GROUND if card.key in drawn]
    return Shelf("Key", [*shapes, *signs, tokens.FLOOR, *ground], "folded")


def _sign(kind: str, token: tokens.Token) -> tuple[str, str]:
    if kind == "entry":
        return "Entry", "A to D, or T for a tunnel"
    return token.card.title, f"marked {token.sign}" if token.sign else "white triangle"
