"""The hive's orders, each tried out on a copy of the board."""

from typing import NamedTuple

from xenogym.envs.drawing.table import Offer
from xenogym.envs.drawing.wording import counted, percent
from xenogym.envs.glorious_day.analysis.advice import safest_victim
from xenogym.envs.glorious_day.display import rule_texts
from xenogym.envs.glorious_day.display.board import CENTRES
from xenogym.envs.glorious_day.display.chances import (
    BREAK_CHANCE,
    fate,
    sentry_shots,
    shot_dead,
    sizes_after_fire,
)
from xenogym.envs.glorious_day.display.names import character_key, name
from xenogym.envs.glorious_day.display.tokens import token_key
from xenogym.envs.glorious_day.model import actions
from xenogym.envs.glorious_day.model.components import ALIEN_SPEED, Prompt
from xenogym.envs.glorious_day.model.grid import name_of
from xenogym.envs.glorious_day.rules.knowledge import Knowledge
from xenogym.envs.glorious_day.rules.pieces import Character, Figure
from xenogym.envs.glorious_day.rules.public import Public
from xenogym.envs.glorious_day.rules.queries.alien_paths import can_attack_from, route
from xenogym.envs.glorious_day.rules.queries.hive import entry_of, movers, quarry_of
from xenogym.envs.glorious_day.rules.queries.targeting import victim_from

WILL = "1 will"


class Advance(NamedTuple):
    squares: list[int]
    barricades: int
    shots: int
    """From the sentry guns."""


def hive_offer(known: Knowledge, action: int) -> Offer:
    if known.prompt is Prompt.HIVE_ENTRY:
        return _entry(known.public, action)
    if action == actions.HOLD:
        effect = "No move and no attack in this round."
        return Offer(action, "Hold back", cost=WILL, effect=effect)
    return _order(known, action)


def _entry(public: Public, action: int) -> Offer:
    entry, is_printed = entry_of(public, action), action == actions.PASS
    sight = "in its sight" if public.is_watched(entry) else "out of its sight"
    is_barred = entry in public.mission.barricaded_entries
    return Offer(
        action,
        f"Come in on {name_of(entry)}{', as the card says' * is_printed}",
        on=[token_key("entry", entry)],
        chance=BREAK_CHANCE if is_barred else None,
        cost="nothing" if is_printed else WILL,
        effect=f"{counted(public.steps_to_anyone(entry), 'step')} from the squad, and {sight}.",
        risk=f"It is barricaded: a blip breaks in {rule_texts.BREAKING}." * is_barred,
        is_listed=True,
    )


def _order(known: Knowledge, action: int) -> Offer:
    """An order to a board is judged by its first blip, whose move nothing else can change."""
    public, quarry, is_instinct = known.public, quarry_of(action), action == actions.PASS
    trial = public.clone()
    first, *others = movers(trial)
    speed = public.turn.blip_speed if known.prompt is Prompt.HIVE_BOARD else ALIEN_SPEED
    advance = _advance(trial, first, speed, quarry)
    danger = shot_dead(public, advance.shots)
    victim = _victim(trial, first, known.size(first), quarry)
    chance, mover = None, "The nearest" if others else "It"
    if victim is None:
        sight = "in sight" if trial.is_watched(first.square) else "unseen"
        gap = counted(trial.steps_to_anyone(first.square), "step")
        effect = f"{mover} stops on {name_of(first.square)}, {sight}, {gap} from the squad."
    else:
        arrives = (1 - danger) * BREAK_CHANCE**advance.barricades
        chance = arrives * _harm(trial, first, known.size(first), victim)
        effect = f"{mover} attacks {name(public, victim)}."
    barred = f"A barricade on the way breaks {rule_texts.BREAKING}." * bool(advance.barricades)
    shot = f"A sentry gun kills it {percent(danger)} of the time." * bool(danger)
    return Offer(
        action,
        "Follow instinct" if is_instinct else f"Hunt {public.variant.characters[quarry].name}",
        on=[] if is_instinct else [character_key(quarry)],
        path=[CENTRES[square] for square in advance.squares],
        chance=chance,
        cost="nothing" if is_instinct else WILL,
        effect=effect,
        risk=f"{barred} {shot}".strip() if is_instinct else barred,
        confirm="" if is_instinct else shot,
        is_listed=victim is not None and victim.number == quarry,
    )


def _advance(trial: Public, figure: Figure, speed: int, quarry: int) -> Advance:
    """As if it broke every barricade and lived through every shot."""
    squares, barricades, shots = [figure.square], 0, 0
    for square in route(trial, figure.square, quarry, speed):
        if can_attack_from(trial, figure.square):
            break
        if trial.is_barred(figure.square, square):
            barricades += 1
            trial.mission.barricaded_doors ^= 1 << trial.grid.door_between(figure.square, square)
        if not trial.is_free(square):
            break
        trial.shift(figure, square)
        squares.append(square)
        shots += sentry_shots(trial, square)
    return Advance(squares, barricades, shots)


def _victim(trial: Public, figure: Figure, size: int, quarry: int) -> Character | None:
    """Where the squad may choose, it is expected to choose well."""
    victim = victim_from(trial, figure.square, quarry)
    if victim is None or victim.number == quarry or trial.variant.old.best_defence_is_attacked:
        return victim
    return safest_victim(trial, figure.square, size)


def _harm(trial: Public, figure: Figure, size: int, victim: Character) -> float:
    sizes = sizes_after_fire(trial, figure.square, size)
    return sum(
        share * (1 - fate(trial.variant, victim, left, figure.facehugger).safe)
        for left, share in sizes.items()
    )
