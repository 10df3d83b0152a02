"""A row of features for each legal action of the duel."""

import math
from typing import Final

from xenogym.envs.aliens1989.duel.analysis.analysis import Analysis
from xenogym.envs.aliens1989.duel.model.variant import Variant
from xenogym.envs.aliens1989.duel.rules.public import Prompt, Public
from xenogym.envs.aliens1989.encoding import layouts
from xenogym.envs.aliens1989.model.actions import ALIEN_PICK, END, PICK, STEP
from xenogym.envs.core.engine.sentinels import NOWHERE
from xenogym.envs.core.engine.writer import ObservationWriter

CHANCE: Final = layouts.DUEL_ODDS.column("chance")
GIVEN_UP: Final = layouts.DUEL_ODDS.column("given_up")


def write_features(analysis: Analysis, legal: list[int], writer: ObservationWriter) -> None:
    known = analysis.known
    chances = analysis.own_chances() if writer.version >= 1 else {}
    for action in legal:
        _write_row(known.variant, known.public, action, writer)
        if chances:
            writer.fraction(CHANCE, chances[action])
            writer.fraction(GIVEN_UP, math.sqrt(max(chances.values()) - chances[action]))
        writer.next_row(layouts.FEATURES)


def _write_row(variant: Variant, public: Public, action: int, writer: ObservationWriter) -> None:
    ripley, queen = public.ripley, public.queen
    if public.prompt is Prompt.TACTIC:
        writer.flag(layouts.TACTIC, index=action - ALIEN_PICK)
    elif public.prompt is Prompt.QUEEN:
        queen = variant.queen_squares(ripley, queen)[action - ALIEN_PICK]
        writer.flag(layouts.PICKS)
    elif action >= PICK:
        writer.flag(layouts.MANOEUVRE, index=action - PICK)
    elif action == END:
        writer.flag(layouts.ENDS)
    else:
        ripley = variant.grid.steps[ripley][action - STEP]
        writer.flag(layouts.STEPS)
    writer.count(layouts.TO_AIRLOCK, variant.to_airlock(ripley))
    writer.count(layouts.GAP, variant.grid.range(ripley, queen))
    writer.flag(layouts.CAN_RETREAT, max(variant.retreats(ripley, queen)) != NOWHERE)
