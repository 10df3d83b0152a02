"""The cards of a presenter's table as lines of text, with what is said twice left out."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from xenogym.envs.core import Game
from xenogym.envs.drawing.table import Card, Table
from xenogym.language.guides import SENTENCE_END, guide_to, without_screen

MOST_OF_A_KIND = 24  # Beyond this many, the things of one kind on the board are summed up.
MOST_VALUES = 12


def gauges_line(table: Table) -> str:
    return "; ".join(f"{card.title}: {card.status}" for card in table.gauges)


class CardWriter:
    """Writes the cards of one prompt. `rules` is what the reader has been told already."""

    def __init__(self, game: Game, rules: str) -> None:
        self._game = game
        self._rules = rules
        self._guide = guide_to(game)

    def lines(self, table: Table, mentions: str) -> list[str]:
        """The shelves, the board, and then the cards of reference that `mentions` names."""
        lines: list[str] = []
        folded: list[Card] = []
        for shelf in table.shelves:
            if shelf.detail == "folded":
                folded += shelf.cards
            elif shelf.title not in self._guide.repeated_shelves:
                lines += self._section(shelf.title, self._fresh(shelf.cards))
        shelved = {card.key for shelf in table.shelves for card in shelf.cards}
        lines += self._board([card for card in table.on_board if card.key not in shelved])
        mentions = mentions.casefold()
        named = [card for card in folded if card.title.casefold() in mentions]
        return lines + self._section("For reference", [c for c in self._fresh(named) if c.text])

    def _fresh(self, cards: Sequence[Card]) -> list[Card]:
        cut = [
            replace(card, text=tuple(filter(None, map(self._untold, card.text))))
            for card in cards
            if not card.key.startswith(self._guide.repeated)
        ]
        return [card for card in cut if card.text or not card.key.startswith(self._guide.mapped)]

    def _untold(self, paragraph: str) -> str:
        if all(sentence in self._rules for sentence in SENTENCE_END.split(paragraph)):
            return ""
        return without_screen(self._game, paragraph)

    def _board(self, cards: Sequence[Card]) -> list[str]:
        kinds = defaultdict(list)
        for card in cards:
            if card.status or card.facts:
                kinds[card.key.partition(":")[0]].append(card)
        shown: list[Card] = []
        summaries: list[str] = []
        for kind in kinds.values():
            is_told = kind[0].key.startswith((*self._guide.repeated, *self._guide.mapped))
            if len(kind) > MOST_OF_A_KIND and not is_told:
                summaries += _summary(kind)
            else:
                shown += self._fresh(kind)
        lines = [*self._section("", shown)[1:], *summaries]
        return ["On the board:", *lines] if lines else []

    def _section(self, title: str, cards: Sequence[Card]) -> list[str]:
        if not cards:
            return []
        shared = [text for text in cards[0].text if all(text in card.text for card in cards)]
        shared = shared if len(cards) > 1 and title else []
        first_with: dict[str, Card] = {}
        lines = Counter[str]()
        for card in cards:
            text = " ".join(paragraph for paragraph in card.text if paragraph not in shared)
            model = first_with.setdefault(text, card)
            if text and _face(model) != _face(card):
                text = min(text, _likeness(card, model), key=len)
            lines[f"{_face(card)} {text}".rstrip()] += 1
        heading = f"{title} (each: {' '.join(shared)}):" if shared else f"{title}:"
        return [heading, *(f"- {f'{n} x ' * (n > 1)}{line}" for line, n in lines.items())]


def _likeness(card: Card, model: Card) -> str:
    """Stands for rules that have been given for another card."""
    if card.title != model.title:
        return f"Like {model.title}."
    return f"Like {model.title} ({model.status})." if card.status != model.status else ""


def _face(card: Card) -> str:
    status = f" ({card.status})" if card.status else ""
    facts = "; ".join(f"{name} {value}" for name, value in card.facts.items())
    return f"{card.title}{status}{f': {facts}' if facts else ''}."


def _summary(cards: Sequence[Card]) -> Iterator[str]:
    """Each fact that sets a few of these things apart, with its highest values first."""
    holders: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for card in cards:
        for name, value in card.facts.items():
            holders[name][value].append(card.title)
    for name, by_value in holders.items():
        if sum(map(len, by_value.values())) < 0.9 * len(cards):
            values = sorted(by_value, key=_first_number, reverse=True)
            parts = [f"{value}: {', '.join(by_value[value])}" for value in values[:MOST_VALUES]]
            yield f"- {name}, {'; '.join(parts)}{'; and so on' * (len(values) > MOST_VALUES)}."


def _first_number(text: str) -> int:
    found = re.search(r"\d{1,9}", text)
    return int(found[0]) if found else 0
