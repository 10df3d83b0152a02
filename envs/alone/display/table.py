"""The table: the two floors, with the goal and the gauges above and the shelves beside them."""

from collections import Counter
from collections.abc import Sequence

from xenogym.envs.alone.analysis.analysis import Analysis
from xenogym.envs.alone.display import briefing, cards, map_cards, sheet_text, things, verdicts
from xenogym.envs.alone.display.card_words import evil_title, title
from xenogym.envs.alone.display.floors import floors
from xenogym.envs.alone.display.map_layout import lay_out
from xenogym.envs.alone.model import components as printed
from xenogym.envs.alone.model.variant import Variant
from xenogym.envs.alone.rules import ending
from xenogym.envs.alone.rules.knowledge import EvilKnowledge, HeroKnowledge, Knowledge
from xenogym.envs.alone.rules.public import Public
from xenogym.envs.alone.rules.steps import Prompt
from xenogym.envs.drawing.table import Card, Shelf, Table
from xenogym.envs.drawing.wording import counted

LOW = 3  # A track at this or less is marked.


def table(analysis: Analysis, legal: list[int], watched: Sequence[EvilKnowledge] = ()) -> Table:
    """A spectator is given what every Evil seat knows, as `watched`."""
    known, tiles = analysis.known, lay_out(analysis.known).tiles.values()
    seat = (
        None if watched else known.seat if isinstance(known, EvilKnowledge) else printed.HERO_SEAT
    )
    on_board = [map_cards.sector(known, tile) for tile in tiles]
    on_board += [card for tile in tiles for card in map_cards.creatures(known, tile)]
    goal = verdicts.goal(known.public, seat)
    return Table(floors(analysis, legal), goal, _gauges(known), _shelves(known, watched), on_board)


def _gauges(known: Knowledge) -> list[Card]:
    public, variant = known.public, known.variant
    hero, progress = public.hero, public.progress
    time = f"{progress.round} of {variant.numbers.last_round}, turn {public.turn.number}"
    length = f"A round has {printed.TURNS} turns."
    mode = "now" if progress.is_nightmare() else f"in {counted(progress.rounds_left, 'round')}"
    adrenaline = briefing.adrenaline(public.recovery(), hero.full_adrenaline())
    return [
        _gauge("Round", time if progress.round else "set-up", length, briefing.round_end(variant)),
        _track(things.LIFE, hero.life),
        _track(things.SELF_CONTROL, hero.self_control),
        _gauge("Adrenaline", str(hero.adrenaline), adrenaline),
        _gauge("Evil's slots", f"{public.free_slots()} free", briefing.reactions(variant)),
        _gauge("Nightmare", mode, briefing.nightmare(variant)),
    ]


def _gauge(name: str, status: str, *text: str) -> Card:
    return Card(name.lower(), name, status, text=text)


def _track(key: str, points: int) -> Card:
    name, text = key.capitalize(), [briefing.TRACKS]
    return Card(key, name, str(points), text=text, state="hurt" if points <= LOW else "")


def _shelves(known: Knowledge, watched: Sequence[EvilKnowledge]) -> list[Shelf]:
    public = known.public
    kinds = [cards.species(public, kind) for kind in range(len(printed.KINDS))]
    colours = range(len(printed.COLOURS))
    missions = Shelf("Missions", [cards.mission(known, colour) for colour in colours])
    # A zoomed picture follows whatever is acting.
    is_acting = known.question.prompt in (Prompt.ACTION, Prompt.REACTION)
    hero = Shelf("The Hero and his items", [cards.hero(public, is_acting), *_items(public)])
    creatures = Shelf("Kinds of creature", kinds)
    if isinstance(known, HeroKnowledge):
        shelves = [missions, hero, _slots(public), creatures]
    elif watched:
        hands = [_hand(one, f"{evil_title(one.variant, one.seat)}'s hand") for one in watched]
        shelves = [missions, hero, *hands, _slots(public), creatures]
    else:
        shelves = [_hand(known, "Your hand"), creatures, missions, hero, _slots(public)]
    shelves += [Shelf("Abilities", cards.abilities(public)), _campaign(public)]
    decks = _decks(known)
    shelves = decks + shelves if known.question.prompt is Prompt.DECK else shelves + decks
    return [*shelves, _discards(public), Shelf("Key", map_cards.key(known), "folded")]


def _items(public: Public) -> list[Card]:
    held: dict[int, list[int]] = {}
    for item, charges in public.hero.items:
        held.setdefault(item, []).append(charges)
    return [cards.item(public.variant, item, things.item(item), held[item]) for item in held]


def _discards(public: Public) -> Shelf:
    used = sorted(public.hero.discards)
    spent = [cards.item(public.variant, item, f"discard:{item}", []) for item in used]
    return Shelf("Discarded items", spent, "folded")


def _hand(known: EvilKnowledge, name: str) -> Shelf:
    held = sheet_text.hand(known).items()
    variant = known.variant
    return Shelf(name, [cards.reaction(variant, card, things.in_hand(card), n) for card, n in held])


def _slots(public: Public) -> Shelf:
    hidden = Card("played:face down", "Face down", text=[cards.FACE_DOWN], side="aliens")
    played = [
        hidden
        if card == printed.FACE_DOWN
        else cards.reaction(public.variant, card, f"slot:{card}")
        for _, card in public.progress.reactions
    ]
    return Shelf("Played by Evil this round", played)


def _decks(known: Knowledge) -> list[Shelf]:
    """Everyone may read what the chosen decks hold, and Evil all of them while it chooses."""
    variant, question = known.variant, known.question
    if question.prompt is not Prompt.DECK:
        decks = known.public.progress.decks
        return [
            Shelf(_deck_name(variant, deck), _designs(variant, deck), "folded") for deck in decks
        ]
    left = [deck for deck in range(len(variant.deck_names)) if deck != question.first_deck]
    return [Shelf(_deck_name(variant, deck), _designs(variant, deck)) for deck in left]


def _deck_name(variant: Variant, deck: int) -> str:
    return f"The {title(variant.deck_names[deck])} deck"


def _designs(variant: Variant, deck: int) -> list[Card]:
    copies = Counter(variant.cards_of(deck)).items()
    return [cards.reaction(variant, card, f"design:{card}", count) for card, count in copies]


def _campaign(public: Public) -> Shelf:
    variant, points = public.variant, ending.points(public)
    later = Counter(chapter.character for chapter in variant.chapters[len(public.outcomes) :])
    scores = [
        Card(
            f"character:{number}",
            title(variant.characters[number].name),
            f"{points.get(number, 0)} of {printed.BLUE_EPILOGUE} points",
            {"Scenarios left": str(later[number])},
            [briefing.CAMPAIGN],
            "marines",
        )
        for number in (sorted({*points, *later}) if variant.is_campaign() else [])
    ]
    return Shelf("The campaign", scores)
