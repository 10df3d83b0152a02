"""A row of features for each legal action of a battle."""

from typing import Final, assert_never

from mypy_extensions import i64

from xenogym.envs.aliens1989.analysis import alien_analysis, goals, picks, task_values
from xenogym.envs.aliens1989.analysis.analysis import Analysis
from xenogym.envs.aliens1989.encoding import alien_features, layouts, marine_features
from xenogym.envs.aliens1989.model import actions
from xenogym.envs.aliens1989.model.components import (
    WEAPONS,
    Weapon,
    weapon_index,
)
from xenogym.envs.aliens1989.rules.aiming import (
    chance_with_full_aim,
)
from xenogym.envs.aliens1989.rules.battle import Prompt
from xenogym.envs.aliens1989.rules.campaign import GO_HOME
from xenogym.envs.aliens1989.rules.knowledge import Knowledge
from xenogym.envs.aliens1989.rules.pieces import Marine
from xenogym.envs.core.engine.layout import Piece
from xenogym.envs.core.engine.writer import ObservationWriter

LAIR_HOMEWARD: Final = layouts.LAIR.column("homeward")
LAIR_INWARD: Final = layouts.LAIR.column("inward")
START_STEPS: Final = layouts.START.column("steps")
START_AMBUSH: Final = layouts.START.column("ambush")
START_APART: Final = layouts.START.column("apart")
START_COST: Final = layouts.START.column("cost")
START_SEVERAL: Final = layouts.START.column("several")


def write_features(analysis: Analysis, legal: list[int], writer: ObservationWriter) -> None:
    known = analysis.known
    way = _way_in_the_lair(known)
    if known.prompt is Prompt.ACT:
        marine, targets = analysis.marine(), analysis.targets()
        for action in legal:
            marine_features.write_activation(marine, targets, action, writer)
            _finish_row(action, way, writer)
    elif known.prompt is Prompt.ALIEN_STEP:
        ends = alien_analysis.ends(known)
        next_ends = alien_analysis.ends_on(known, alien_analysis.squares_after(known, legal))
        for action, here in zip(legal, next_ends):
            alien_features.write_step(known, here, ends, action, writer)
            _finish_row(action, way, writer)
    else:
        for action in legal:
            _write_answer(analysis, action, writer)
            _finish_row(action, way, writer)


def _way_in_the_lair(known: Knowledge) -> Piece | None:
    if not known.map.is_lair:
        return None
    return LAIR_HOMEWARD if goals.is_homeward(known) else LAIR_INWARD


def _finish_row(action: i64, way: Piece | None, writer: ObservationWriter) -> None:
    if action == actions.END:
        writer.flag(layouts.ENDS)
    if way is not None:
        writer.flag(way)
    writer.next_row(layouts.FEATURES)


def _write_answer(analysis: Analysis, action: i64, writer: ObservationWriter) -> None:
    """For the questions whose rows share no work."""
    known = analysis.known
    prompt = known.prompt
    assert (
        prompt is not Prompt.NONE and prompt is not Prompt.ACT and prompt is not Prompt.ALIEN_STEP
    )
    if prompt is Prompt.PUSH:
        alien_features.write_push(known, action, writer)
    elif prompt is Prompt.WHICH_ALIEN or prompt is Prompt.DROP:
        alien_features.write_pick(known, action - actions.ALIEN_PICK, writer)
    elif prompt is Prompt.SQUARE or prompt is Prompt.AREA:
        _start_row(analysis, action, writer)
    elif prompt is Prompt.BURST or prompt is Prompt.SECOND_TARGET or prompt is Prompt.COMRADE:
        _follow_up_row(analysis, known.choices[action - actions.PICK], writer)
    elif prompt is Prompt.PLAN:
        _plan_row(known, known.choices[action - actions.PICK], writer)
    elif prompt is Prompt.WEAPON:
        _weapon_row(known, WEAPONS[known.choices[action - actions.PICK]], writer)
    elif prompt is Prompt.ORDER:
        _marine_pick_row(known, known.public.unordered[action - actions.PICK], writer)
    elif prompt is Prompt.BEARER:
        _marine_pick_row(known, known.choices[action - actions.PICK], writer)
    else:
        assert_never(prompt)


def _follow_up_row(analysis: Analysis, choice: i64, writer: ObservationWriter) -> None:
    known = analysis.known
    writer.flag(layouts.PICKS)
    if known.prompt is Prompt.BURST:
        marine_features.write_burst(analysis.marine(), known.pending, choice, writer)
    elif known.prompt is Prompt.SECOND_TARGET:
        marine, second = analysis.marine(), known.alien_at(choice)
        marine_features.write_shot(marine, analysis.targets(), known.pending, second, writer)
    else:
        _marine_pick_row(known, choice, writer)
        writer.flag(marine_features.TASK_COLUMNS[known.pending])
        writer.fraction(layouts.WORTH, task_values.help_worth(known, known.marines[choice]))


def _start_row(analysis: Analysis, action: i64, writer: ObservationWriter) -> None:
    known, square = analysis.known, picks.best_start(analysis, action)
    to_exit = known.map.to_exit
    last = max([int(to_exit[start]) for start in known.map.starts])
    writer.flag(layouts.PICKS)
    writer.count(layouts.LEAD, last - to_exit[square])
    writer.fraction(START_STEPS, float(to_exit[square]) / 64.0)
    writer.fraction(START_AMBUSH, 4 * analysis.ambush()[square])
    writer.fraction(START_APART, picks.apart(known, square) / 10)
    writer.fraction(START_COST, picks.start_cost(analysis, square) / 2)
    writer.flag(START_SEVERAL, len(picks.starts_of(known, action)) > 1)


def _plan_row(known: Knowledge, part: i64, writer: ObservationWriter) -> None:
    writer.flag(layouts.PICKS)
    writer.fraction(layouts.WORTH, task_values.plan_worth(known, part))
    plan = "go_home" if part == GO_HOME else known.variant.missions[part].value
    writer.flag(layouts.PLAN.column(plan))


def _weapon_row(known: Knowledge, weapon: Weapon, writer: ObservationWriter) -> None:
    marine = known.marines[known.arming].clone()
    marine.weapon, marine.empty = weapon, 0
    writer.flag(layouts.PICKS)
    writer.flag(layouts.USES, index=weapon_index(weapon))
    _firepower(known, marine, writer)


def _marine_pick_row(known: Knowledge, number: i64, writer: ObservationWriter) -> None:
    marine = known.marines[number]
    writer.flag(layouts.PICKS)
    writer.count(layouts.SPEED, known.variant.cards[number].actions)
    _firepower(known, marine, writer)
    if marine.is_active():
        writer.count(layouts.GAP, known.map.to_ducts[marine.square])


def _firepower(known: Knowledge, marine: Marine, writer: ObservationWriter) -> None:
    writer.fraction(layouts.FIREPOWER, chance_with_full_aim(known.variant, marine, 3, False))
