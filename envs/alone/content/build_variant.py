"""Building the variant from a scenario, the options and the files that they name."""

from collections.abc import Iterable

from xenogym.envs.alone.content import card_schemas as schemas
from xenogym.envs.alone.content.options import AloneOptions
from xenogym.envs.alone.model import components as printed
from xenogym.envs.alone.model.cards import (
    Boss,
    Card,
    Chapter,
    Character,
    Difficulty,
    Item,
    Mission,
    Numbers,
    Species,
    Use,
)
from xenogym.envs.alone.model.components import CARDS_A_DECK, COLOURS, DIFFICULTIES, ROOMS
from xenogym.envs.alone.model.station import Station
from xenogym.envs.alone.model.variant import Variant
from xenogym.envs.core import Game
from xenogym.envs.core.engine.sentinels import NONE
from xenogym.envs.errors import InputError, pick_name
from xenogym.envs.files.settings import at_key

BLANK_CARD = Card("", 0, [], [[]], [])


def build_variant(game: Game, scenario: str, options: AloneOptions) -> Variant:
    tables, equipment = options.tables.content, options.equipment.content
    decks = options.reactions.content.decks
    drawings = options.stations.content.stations if options.stations else []
    return Variant(
        game,
        evil_seats=options.evil_seats,
        random_setup=options.evil_setup == "random",
        forgetful=options.memory == "book",
        rounds_left=options.rounds_left,
        lights_on=options.lights_on,
        maps=options.maps,
        stations=[Station(drawing.blueprint()) for drawing in drawings],
        creatures=_species(tables.creatures.values(), 0),
        nightmare_creatures=_species(tables.nightmare_creatures.values(), len(printed.KINDS)),
        difficulties=[_difficulty(name, row) for name, row in tables.difficulties.items()],
        numbers=_numbers(tables),
        characters=[_character(name, card) for name, card in equipment.characters.items()],
        items=[_item(name, card) for name, card in equipment.items.items()],
        deck_names=list(decks),
        cards=[card for deck in decks.values() for card in _deck(deck)],
        fixed_decks=_fixed_decks(options.decks, list(decks)),
        missions=_missions(options.mission_cards.content),
        chapters=_chapters(scenario, options),
    )


def _species(rows: Iterable[schemas.CreatureRow], first: int) -> list[Species]:
    return [
        Species(number, row.dice[0], row.dice[1], row.fear[0], row.fear[1], row.speed, row.spawn)
        for number, row in enumerate(rows, first)
    ]


def _difficulty(name: str, row: schemas.DifficultyRow) -> Difficulty:
    both = row.tracks == "both"
    return Difficulty(name, row.ammo, row.items, row.extra_rounds, row.recovery, both)


def _numbers(tables: schemas.Tables) -> Numbers:
    return Numbers(
        recover_points=tables.recover_points,
        unarmed_dice=tables.unarmed_dice,
        wounds_to_kill=tables.wounds_to_kill,
        mine_wounds=tables.mine_wounds,
        explore_range=tables.explore_range,
        scan_range=tables.scan_range,
        upgrade_charges=tables.upgrade_charges,
        reaction_slots=tables.reaction_slots,
        danger_a_round=tables.danger_a_round,
        creatures_a_floor=tables.creatures_a_floor,
        last_round=tables.last_round,
    )


def _character(name: str, card: schemas.CharacterCard) -> Character:
    return Character(name, card.effects("always"))


def _item(name: str, card: schemas.ItemCard) -> Item:
    effects = card.effects("hit") + card.effects("effect")
    return Item(name, Use(card.use), card.material, card.charges, card.copies, card.dice, effects)


def _deck(deck: dict[str, schemas.ReactionCard]) -> list[Card]:
    """The deck is padded, so that a card's number gives its deck and its action."""
    cards = [_card(name, card) for name, card in deck.items()]
    return cards + [BLANK_CARD] * (CARDS_A_DECK - len(cards))


def _card(name: str, card: schemas.ReactionCard) -> Card:
    timings = [printed.TIMINGS.index(word) for word in card.when]
    branches = [card.effects("effect")]
    if card.or_else:
        branches.append(card.effects("or_else"))
    return Card(name, card.copies, timings, branches, card.effects("danger"))


def _fixed_decks(given: list[str], names: list[str]) -> list[int]:
    with at_key("decks"):
        decks = [names.index(pick_name("deck", name, names)) for name in given]
        if decks and not len(decks) == len(set(decks)) == 2:
            raise InputError("name two different decks")
    return decks


def _missions(cards: schemas.MissionCards) -> list[list[Mission]]:
    return [
        [_blue_mission(ROOMS.index(room), card) for room, card in cards.blue.items()],
        [_green_mission(ROOMS.index(room), card) for room, card in cards.green.items()],
        [_red_mission(ROOMS.index(room), card) for room, card in cards.red.items()],
    ]


def _blue_mission(room: int, card: schemas.BlueMission) -> Mission:
    always, end = card.effects("always"), card.effects("end")
    return Mission(card.title, room, always=always, end=end, start=[], reward=[])


def _green_mission(room: int, card: schemas.GreenMission) -> Mission:
    return Mission(card.title, room, always=[], end=[], start=[], reward=card.effects("reward"))


def _red_mission(room: int, card: schemas.RedMission) -> Mission:
    return Mission(
        card.title,
        room,
        always=[],
        end=card.effects("end"),
        start=card.effects("start"),
        reward=[],
        work=card.work,
        needs_boss_dead=card.need == "boss_dead",
        needs_empty_room=card.need == "empty_room",
        boss=None if card.boss is None else _boss(card.boss),
    )


def _boss(card: schemas.BossCard) -> Boss:
    return Boss(
        printed.KINDS.index(card.kind),
        card.wounds,
        card.starts == "room",
        card.ranged,
        card.roam,
        card.first_sabotage,
        card.round_sabotage,
    )


def _chapters(scenario: str, options: AloneOptions) -> list[Chapter]:
    if scenario == "random":
        return [_chapter(options, None)]
    if options.missions:
        raise InputError(f"missions: {scenario} has its own, so this is only for `random`")
    rows = options.mission_cards.content.campaign
    if scenario != "campaign":
        rows = [rows[int(scenario.removeprefix("campaign_")) - 1]]
    elif options.character is not None:
        raise InputError("character: the whole campaign scores each of its own characters")
    return [_chapter(options, row) for row in rows]


def _chapter(options: AloneOptions, row: schemas.CampaignRow | None) -> Chapter:
    """An option outranks the campaign's row."""
    difficulty = options.difficulty or (row.difficulty if row else "normal")
    name = row.character if row and options.character is None else options.character
    character = NONE
    if name is not None:
        characters = list(options.equipment.content.characters)
        with at_key("mission_cards" if options.character is None else "character"):
            character = characters.index(pick_name("character", name, characters))
    rooms = row.missions if row else options.missions
    required = row.required if row else []
    return Chapter(
        DIFFICULTIES.index(difficulty),
        character,
        [ROOMS.index(room) for room in rooms],
        [COLOURS.index(colour) for colour in required],
    )
