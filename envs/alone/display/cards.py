"""The cards of reactions, creatures, items, missions and the Hero."""

from collections import Counter
from collections.abc import Callable

from xenogym.envs.alone.display import briefing, things
from xenogym.envs.alone.display.card_words import (
    card_text,
    creature_name,
    effects_text,
    item_text,
    room_name,
    sector_name,
    title,
    token_name,
)
from xenogym.envs.alone.display.effect_words import (
    boss_rules,
    card_effect,
    danger_effect,
    dice,
    item_effect,
    kind_name,
    mission_rules,
    occasion,
    spelt,
)
from xenogym.envs.alone.display.pieces import Piece
from xenogym.envs.alone.model import components as printed
from xenogym.envs.alone.model.cards import Effect, Species, Use, Verb
from xenogym.envs.alone.model.variant import Variant
from xenogym.envs.alone.rules.knowledge import EvilKnowledge, Knowledge
from xenogym.envs.alone.rules.public import Public
from xenogym.envs.alone.rules.sightings import Glimpse
from xenogym.envs.core.engine.sentinels import NONE, NOWHERE
from xenogym.envs.drawing.table import Card
from xenogym.envs.drawing.wording import capital, counted, listed

THEMES = {
    "move creatures": (Verb.MOVE, Verb.PULL),
    "spawn them": (Verb.SPAWN,),
    "strengthen them": (Verb.BUFF_IT, Verb.BUFF_ALL, Verb.MEND, Verb.STRIKE),
    "cost him life": (Verb.LIFE,),
    "cost him self-control": (Verb.SELF_CONTROL,),
    "hinder him": (Verb.MOD_ACTION, Verb.CANCEL, Verb.DRAIN, Verb.ADRENALINE, Verb.CONCEAL),
    "spread danger or darkness": (Verb.DANGER, Verb.DARK_SOME, Verb.DARK_ALL, Verb.DARK_IT),
}
FACE_DOWN = "Face down instead, it moves one creature up to its speed, or spawns one."


def reaction(variant: Variant, number: int, key: str, copies: int = 1) -> Card:
    card = variant.cards[number]
    deck = title(variant.deck_names[number // printed.CARDS_A_DECK])
    return Card(
        key,
        title(card.name) + f" x{copies}" * (copies > 1),
        f"{capital(occasion(card))}: {card_text(card)}",
        {"Deck": deck},
        [*filter(None, [card_effect(variant, card), danger_effect(variant, card)]), FACE_DOWN],
        "aliens",
    )


def deck_summary(variant: Variant, deck: int) -> str:
    """What a deck's cards mostly do, counted from the cards so that it suits any file."""
    cards = [variant.cards[number] for number in variant.cards_of(deck)]
    counts = Counter(
        theme
        for card in cards
        for theme, verbs in THEMES.items()
        if any(effect.verb in verbs for branch in card.branches for effect in branch)
    )
    themes = listed([f"{count} {theme}" for theme, count in counts.most_common(3)])
    return f"Of its {counted(len(cards), 'card')}, {themes or 'none does much'}."


def _by_light(figure: Callable[[bool], int], extra: int = 0) -> str:
    dark, lit = figure(False) + extra, figure(True) + extra
    return str(dark) if dark == lit else f"{dark} dark, {lit} lit"


def _figures(row: Species, more_dice: int = 0, more_fear: int = 0) -> dict[str, str]:
    return {
        "Dice": _by_light(row.dice, more_dice),
        "Fear": _by_light(row.fear, more_fear),
        "Speed": str(row.speed),
    }


def species(public: Public, kind: int) -> Card:
    row, variant = public.species(kind, False), public.variant
    least = max(1, row.spawn_distance + public.hero.mod(printed.SPAWN_DISTANCE))
    text = [
        f"It spawns in a hidden sector, at least {counted(least, 'step')} from the Hero.",
        f"{printed.MASTERY} kills give him {printed.ABILITIES[kind]}: "
        f"{briefing.ABILITY_RULES[kind]}.",
    ]
    if not public.progress.is_nightmare():
        later = _figures(variant.nightmare_creatures[kind]).items()
        text.append(f"In nightmare mode: {'; '.join(f'{a.lower()} {b}' for a, b in later)}.")
    return Card(
        things.species(kind),
        kind_name(kind),
        f"{dice(row.dice_dark)}, fear {row.fear_dark}, speed {row.speed}",
        _figures(row) | {"Wounds to kill": str(public.toughness(False))},
        text,
        "aliens",
    )


def creature(public: Public, piece: Piece, status: str) -> Card:
    glimpse, boss = piece.glimpse, public.mission(printed.RED).boss
    is_numbered = piece.token != NONE and not glimpse.is_boss
    figures = _figures(public.species(glimpse.kind, glimpse.is_boss), glimpse.dice, glimpse.fear)
    rules = boss_rules(boss) if boss is not None and glimpse.is_boss else []
    return Card(
        piece.key,
        token_name(piece.token) if is_numbered else creature_name(glimpse),
        status,
        figures | {"Wounds": f"{glimpse.wounds} of {public.toughness(glimpse.is_boss)}"},
        [*_marks(glimpse), *rules, briefing.ATTACKS],
        "aliens",
        "hurt" if glimpse.wounds else "",
    )


def _marks(glimpse: Glimpse) -> list[str]:
    marks = {
        "It is stunned, and cannot attack.": glimpse.stunned,
        f"Its opportunity attacks roll {dice(glimpse.opportunity)} more.": glimpse.opportunity,
        "It rerolls its misses this turn.": glimpse.rerolls,
    }
    return [mark for mark, holds in marks.items() if holds]


def item(variant: Variant, number: int, key: str, charges: list[int]) -> Card:
    """`charges` are those of each copy that is held."""
    gear = variant.items[number]
    held = f"{' + '.join(map(str, charges))} charge{'s' * (charges != [1])}"
    free = ["It takes 1 charge and no action, once a turn."] * (gear.use is Use.FREE)
    return Card(
        key,
        title(gear.name),
        f"{held}: {item_text(gear)}" if charges else "Used up",
        {"Material": gear.material, "Charges when found": str(gear.charges)},
        [item_effect(variant, gear), *free],
        state="" if charges else "spent",
    )


def mission(known: Knowledge, colour: int) -> Card:
    public, design = known.public, known.public.mission(colour)
    text = mission_rules(known.variant, design)
    if colour == printed.RED and not public.progress.final_started:
        start = "It starts once the blue or the green mission is done."
        text += [f"{start} {briefing.final_reward(public.difficulty())}"]
    if colour in public.chapter().required:
        text += ["The final mission cannot be finished until this one is done."]
    is_done, standing = public.progress.is_done(colour), _standing(known, colour)
    # The log gives no cause for what a mission does as a round ends, so its face must.
    if design.end and public.progress.is_active(colour):
        standing += [f"each round: {effects_text(design.end)}"]
    return Card(
        things.mission(colour),
        f"{title(printed.COLOURS[colour])}: {room_name(design.room)}",
        "Done" if is_done else capital(", ".join(standing)),
        {"Mission": design.title},
        text,
        state="spent" if is_done else "",
    )


def _standing(known: Knowledge, colour: int) -> list[str]:
    progress, work = known.public.progress, known.public.mission(colour).work
    is_final = colour == printed.RED and progress.final_started
    parts = {
        "not started": not progress.is_active(colour),
        _whereabouts(known, colour): True,
        f"{progress.work} of {work} Interacts": is_final and work > 1,
        "boss alive": is_final and progress.boss_alive,
        f"{known.sabotage()} sabotage": is_final and known.sabotage(),
    }
    return [part for part, holds in parts.items() if holds]


def _whereabouts(known: Knowledge, colour: int) -> str:
    room, notebook = known.public.progress.rooms[colour], known.notebook
    if isinstance(known, EvilKnowledge):
        sector = known.map.rooms[room]
        if known.map.hero == NOWHERE:
            return sector_name(sector)
        return f"{sector_name(sector)}, {counted(known.map.from_hero(sector), 'step')} from him"
    if notebook.cell_of_room(room) != NOWHERE:
        return "on the map"
    clue = next((clue for clue in reversed(notebook.clues) if clue.colour == colour), None)
    if clue is None:
        return "not located"
    distance = f"{'about ' * clue.jammed}{counted(clue.distance, 'step')} away"
    if clue.cell == notebook.here:
        return distance
    return f"{distance} when last located"


def hero(public: Public, is_acting: bool) -> Card:
    sheet, variant = public.hero, public.variant
    character = variant.characters[sheet.character]
    changes = [Effect(Verb.MOD, key, sheet.mod(key)) for key in range(len(printed.MODS))]
    in_force = spelt(variant, [change for change in changes if change.number])
    return Card(
        things.HERO,
        f"The {title(character.name)}",
        capital(spelt(variant, character.ability) or "no ability"),
        {
            "Life": str(sheet.life),
            "Self-control": str(sheet.self_control),
            "Difficulty": public.difficulty().name,
        },
        [f"All that is in force now: {in_force}."] if in_force else [],
        "marines",
        "acting" if is_acting else "",
    )


def abilities(public: Public) -> list[Card]:
    """Those in which he has any experience."""
    return [
        Card(
            f"ability:{kind}",
            printed.ABILITIES[kind],
            "Unlocked" if public.hero.has_ability(kind) else f"{kills} of {printed.MASTERY} kills",
            text=[
                f"{capital(briefing.ABILITY_RULES[kind])}.",
                f"It takes {printed.MASTERY} kills of {kind_name(kind)}s in revealed sectors.",
            ],
            state="" if public.hero.has_ability(kind) else "spent",
        )
        for kind, kills in enumerate(public.hero.experience)
        if kills
    ]
