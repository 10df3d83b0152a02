"""The options and the data files, in the form that the rules read."""

from typing import Any, Final, final

from xenogym.envs.alone.model import components as printed
from xenogym.envs.alone.model.cards import (
    Boss,
    Card,
    Chapter,
    Character,
    Difficulty,
    Item,
    Mission,
    Species,
    Use,
)
from xenogym.envs.alone.model.components import CARDS_A_DECK, DIFFICULTIES, NONE, ROOMS
from xenogym.envs.alone.model.station import Station
from xenogym.envs.errors import InputError, pick_name
from xenogym.envs.files.settings import at_key

NO_CARD: Final = Card("", 0, [], [[]], [])


@final
class Rules:
    def __init__(self, game: Any, scenario: str, options: Any) -> None:
        self._game = game
        self.evil_seats: int = options.evil_seats
        self.hand_size: int = printed.HAND_SIZES[options.evil_seats - 1]
        self.random_setup: bool = options.evil_setup == "random"
        self.forgetful: bool = options.memory == "book"
        self.rounds_left: int = options.rounds_left
        self.lights_on: bool = options.lights_on
        self.maps: str = options.maps
        drawn = options.stations.content.stations if options.stations else []
        self.stations = [Station(drawing.plan()) for drawing in drawn]

        tables = options.tables.content
        self.creatures = _species(tables.creatures)
        self.nightmare_creatures = _species(tables.nightmare_creatures)
        self.difficulties = [_difficulty(name, row) for name, row in tables.difficulties.items()]
        self.recover_points: int = tables.recover_points
        self.unarmed_dice: int = tables.unarmed_dice
        self.wounds_to_kill: int = tables.wounds_to_kill
        self.mine_wounds: int = tables.mine_wounds
        self.explore_range: int = tables.explore_range
        self.scan_range: int = tables.scan_range
        self.upgrade_charges: int = tables.upgrade_charges
        self.reaction_slots: int = tables.reaction_slots
        self.danger_a_round: int = tables.danger_a_round
        self.creatures_a_floor: int = tables.creatures_a_floor
        self.last_round: int = tables.last_round

        equipment = options.equipment.content
        people = equipment.characters.items()
        self.characters = [Character(name, card.effects("always")) for name, card in people]
        self.items = [_item(name, card) for name, card in equipment.items.items()]
        self.ammo = _items_for(Use.AMMO, self.items)
        self.melee = _items_for(Use.MELEE, self.items)
        self.armour = _items_for(Use.ARMOUR, self.items)

        decks = options.reactions.content.decks
        self.deck_names: list[str] = list(decks)
        self.cards = [card for deck in decks.values() for card in _deck(deck)]
        self.fixed_decks = _fixed_decks(options.decks, self.deck_names)

        cards = options.mission_cards.content
        self.missions = [
            [_mission(room, card) for room, card in getattr(cards, colour).items()]
            for colour in printed.COLOURS
        ]
        self.chapters = _chapters(scenario, options, [one.name for one in self.characters])

    def cards_of(self, deck: int) -> list[int]:
        """Every copy of every card in a deck."""
        numbers = range(CARDS_A_DECK * deck, CARDS_A_DECK * (deck + 1))
        return [card for card in numbers for _ in range(self.cards[card].copies)]

    def is_campaign(self) -> bool:
        return len(self.chapters) > 1

    def __reduce__(self) -> tuple[Any, ...]:
        return getattr, (self._game, "rules")


def _species(table: Any) -> list[Species]:
    return [
        Species(row.dice[0], row.dice[1], row.fear[0], row.fear[1], row.speed, row.spawn)
        for row in table.values()
    ]


def _difficulty(name: str, row: Any) -> Difficulty:
    both = row.tracks == "both"
    return Difficulty(name, row.ammo, row.items, row.extra_rounds, row.recovery, both)


def _item(name: str, card: Any) -> Item:
    effects = card.effects("hit") + card.effects("effect")
    return Item(name, Use(card.use), card.material, card.charges, card.copies, card.dice, effects)


def _items_for(use: Use, items: list[Item]) -> list[int]:
    return [number for number, item in enumerate(items) if item.use is use]


def _deck(deck: Any) -> list[Card]:
    """Padded, so that a card's number gives its deck and its action."""
    cards = [_card(name, card) for name, card in deck.items()]
    return cards + [NO_CARD] * (CARDS_A_DECK - len(cards))


def _card(name: str, card: Any) -> Card:
    timings = [printed.TIMINGS.index(word) for word in card.when]
    branches = [card.effects("effect"), *([card.effects("or_else")] if card.or_else else [])]
    return Card(name, card.copies, timings, branches, card.effects("danger"))


def _fixed_decks(given: list[str], names: list[str]) -> list[int]:
    decks: list[int] = []
    with at_key("decks"):
        decks = [names.index(pick_name("deck", name, names)) for name in given]
        if decks and not len(decks) == len(set(decks)) == 2:
            raise InputError("name two different decks")
    return decks


def _mission(room: str, card: Any) -> Mission:
    need, boss = getattr(card, "need", None), getattr(card, "boss", None)
    return Mission(
        card.title,
        ROOMS.index(room),
        getattr(card, "work", 1),
        card.effects("always"),
        card.effects("end"),
        card.effects("start"),
        card.effects("reward"),
        need == "boss_dead",
        need == "empty_room",
        None if boss is None else _boss(boss),
    )


def _boss(card: Any) -> Boss:
    return Boss(
        printed.KINDS.index(card.kind),
        card.wounds,
        card.starts == "room",
        card.ranged,
        card.roam,
        card.first_sabotage,
        card.round_sabotage,
    )


def _chapters(scenario: str, options: Any, characters: list[str]) -> list[Chapter]:
    if scenario == "random":
        return [_chapter(options, None, characters)]
    if options.missions:
        raise InputError(f"missions: {scenario} has its own, so this is only for `random`")
    rows = options.mission_cards.content.campaign
    if scenario != "campaign":
        rows = [rows[int(scenario.removeprefix("campaign_")) - 1]]
    elif options.character is not None:
        raise InputError("character: the whole campaign scores each of its own characters")
    return [_chapter(options, row, characters) for row in rows]


def _chapter(options: Any, row: Any, characters: list[str]) -> Chapter:
    """An option outranks the campaign's row."""
    difficulty = options.difficulty or (row.difficulty if row else "normal")
    name = row.character if row and options.character is None else options.character
    character = NONE
    if name is not None:
        with at_key("mission_cards" if options.character is None else "character"):
            character = characters.index(pick_name("character", name, characters))
    rooms = [ROOMS.index(room) for room in (row.missions if row else options.missions)]
    required = [printed.COLOURS.index(colour) for colour in (row.required if row else [])]
    return Chapter(DIFFICULTIES.index(difficulty), character, rooms, required)
