"""The table as a whole: the board, its cards, the gauges and the shelves."""

from collections import Counter
from dataclasses import replace

from xenogym.envs.drawing.table import Card, Shelf, Table
from xenogym.envs.drawing.wording import counted
from xenogym.envs.escape.analysis.analysis import Analysis
from xenogym.envs.escape.display import board_cards, briefing, glossary, odds, players, tokens
from xenogym.envs.escape.display.hex_grid import HexGrid
from xenogym.envs.escape.display.names import ITEM_NAMES, character_title, seat_initial
from xenogym.envs.escape.display.zone_picture import open_picture, seat_picture
from xenogym.envs.escape.model.components import Item
from xenogym.envs.escape.model.variant import Variant
from xenogym.envs.escape.rules.knowledge import Knowledge
from xenogym.envs.escape.rules.public import Public


def seat_table(analysis: Analysis, grid: HexGrid) -> Table:
    known = analysis.known
    placed = tokens.seen_by(known, seat_initial)
    discards = known.public.shown_discards + known.me.discards
    clock, *counters = _common_gauges(known.variant, known.public)
    return Table(
        seat_picture(analysis, grid, placed),
        briefing.goal(known),
        [clock, *_own_gauges(known), *counters],
        [
            Shelf("Your role", [players.role_card(known)], "full"),
            Shelf("Your items", players.hand(known)),
            Shelf("Players, in turn order", players.roster(analysis)),
            *_reference_shelves(known.variant, known.public, discards),
            Shelf("Key", board_cards.key(known.variant, is_open=False), "folded"),
        ],
        board_cards.seen_by(analysis),
    )


def open_table(everyone: list[Knowledge], grid: HexGrid) -> Table:
    """For a spectator, who is shown what each seat knows of itself."""
    variant, public = everyone[0].variant, everyone[0].public
    discards = sum((known.me.discards for known in everyone), public.shown_discards)
    roster = [players.open_card(known) for known in everyone]
    if public.ending is None:
        roster[public.turn] = replace(roster[public.turn], state="acting")
    return Table(
        open_picture(everyone[0], grid, tokens.pieces(everyone, seat_initial)),
        briefing.open_goal(variant),
        _common_gauges(variant, public),
        [
            Shelf("Players, in turn order", roster),
            *_reference_shelves(variant, public, discards),
            Shelf("Key", board_cards.key(variant, is_open=True), "folded"),
        ],
        board_cards.in_the_open(everyone),
    )


def _gauge(title: str, status: str, text: str) -> Card:
    return Card(f"gauge:{title}", title, status, text=[text])


def _common_gauges(variant: Variant, public: Public) -> list[Card]:
    zone = variant.zone
    about_rounds = f"Each player has one turn a round. The zone is {zone.zone_map.name}."
    clock = _gauge("Round", f"{public.round} of {variant.rounds}", about_rounds)
    if variant.arena:
        most = max(status.kills for status in public.statuses)
        return [
            clock,
            _gauge("Kills to win", str(variant.kills_to_win), "Reaching this ends the game."),
            _gauge("Most kills", str(most), "After the last round, the most kills win."),
        ]
    escaped = sum(status.escaped for status in public.statuses)
    fates = f"Escaped: {escaped}. Killed: {variant.humans - public.humans_aboard - escaped}."
    open_pods = f"{len(variant.tables.exits(public.open_pods).pods)} of {len(zone.pods)}"
    return [
        clock,
        _gauge("Humans aboard", f"{public.humans_aboard} of {variant.humans}", fates),
        _gauge("Open pods", open_pods, glossary.pod_rule(variant)),
    ]


def _own_gauges(known: Knowledge) -> list[Card]:
    me, gauges = known.me, []
    if known.variant.arena:
        return [_gauge("Your kills", str(known.status.kills), "You keep these when you die.")]
    if known.status.aboard and me.human:
        left = f"Rounds after this one: {known.rounds_left()}."
        gauges.append(_gauge("Nearest pod", odds.pod_distance(known, me.sector), left))
    if known.status.aboard and known.variant.items:
        rule = (
            f"{glossary.item_source(known.variant)} {glossary.item_limit_rule(known.item_limit())}"
        )
        gauges.append(_gauge("Items", f"{len(me.hand)} of {known.item_limit()}", rule))
    return gauges


def _reference_shelves(variant: Variant, public: Public, discards: tuple[Item, ...]) -> list[Shelf]:
    powers = [
        Card(f"power:{one.name}", character_title(one), text=[glossary.POWERS[one]])
        for one in (variant.crew if variant.powers else [])
    ]
    return [
        Shelf("Decks", _decks(variant, public)),
        Shelf("Every item", [] if variant.arena else _every_item(variant, discards), "folded"),
        Shelf("Every power", powers, "folded"),
    ]


def _decks(variant: Variant, public: Public) -> list[Card]:
    facts = {
        "Silences since the shuffle": str(public.silences),
        "Next is Silence": odds.percent(odds.silence_chance(variant, public)),
    }
    text = [glossary.sector_deck_rule(variant), "An empty deck is shuffled anew."]
    decks = [Card("deck:sectors", "Sector cards", f"{public.sector_cards} left", facts, text)]
    if variant.greens:
        status = "{} green, {} red".format(*odds.pod_deck(variant, public))
        text = [glossary.pod_rule(variant), "Cards go back only once all have been drawn."]
        decks.append(Card("deck:pods", "Pod cards", status, text=text))
    if variant.items:
        text = [glossary.item_source(variant), glossary.item_use_rule(variant)]
        decks.append(Card("deck:items", "Item cards", f"{public.item_cards} left", text=text))
    return decks


def _every_item(variant: Variant, discards: tuple[Item, ...]) -> list[Card]:
    seen = Counter(discards)
    return [
        Card(
            f"deck:{item.name}",
            ITEM_NAMES[item],
            f"{counted(variant.items.count(item), 'card')}, {seen[item]} seen discarded",
            text=[glossary.ITEM_RULES[item]],
        )
        for item in glossary.items_in_play(variant)
    ]
