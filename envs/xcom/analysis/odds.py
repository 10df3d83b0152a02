"""The chances of the dice, for one who rolls on until the task is done or a roll is a loss."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from xenogym.envs.xcom.model.components import ALIEN_DIE, SUCCESS_FACES, TOP_THREAT, XCOM_DIE

# More than these count as these.
MOST_DICE: Final = 12
MOST_NEEDED: Final = 9


def _scores(dice: i64) -> list[float]:
    """The chance of each number of successes in one roll."""
    hit, chances = float(SUCCESS_FACES) / float(XCOM_DIE), [1.0]
    for _ in range(dice):
        pairs = zip([*chances, 0.0], [0.0, *chances])
        chances = [same * (1.0 - hit) + fewer * hit for same, fewer in pairs]
    return chances


SCORES: Final = [_scores(dice) for dice in range(MOST_DICE + 1)]


def loss_chance(threat: i64) -> float:
    return float(threat) / float(ALIEN_DIE)


def _at_least(dice: i64, successes: i64) -> float:
    total = 0.0
    for chance in SCORES[min(dice, MOST_DICE)][successes:]:
        total += chance
    return total


# The tables are flat, and each has a run of values for each number of dice.
OUTCOMES: Final = MOST_DICE + 1
NEEDS: Final = MOST_NEEDED + 1
THREATS: Final = TOP_THREAT + 1
AT_LEAST: Final = vec[float](
    [_at_least(dice, successes) for dice in range(MOST_DICE + 1) for successes in range(OUTCOMES)]
)


def at_least(dice: i64, successes: i64) -> float:
    """In one roll."""
    if 0 <= successes < OUTCOMES:
        return AT_LEAST[min(dice, MOST_DICE) * OUTCOMES + successes]
    return _at_least(dice, successes)


def _clearing(dice: i64) -> list[list[float]]:
    """By successes needed, and then by threat."""
    table, scores = [[1.0] * (TOP_THREAT + 1)], SCORES[dice]
    for need in range(1, MOST_NEEDED + 1):
        row = [0.0] * (TOP_THREAT + 1)
        for threat in range(TOP_THREAT, 0, -1):
            later, safe = min(threat + 1, TOP_THREAT), 1.0 - loss_chance(threat)
            chance = at_least(dice, need)
            for scored in range(1, min(need, dice + 1)):
                chance += scores[scored] * safe * table[need - scored][later]
            blank = scores[0] * safe
            # At the top threat, a blank roll changes nothing.
            row[threat] = chance / (1.0 - blank) if threat == later else chance + blank * row[later]
        table.append(row)
    return table


CLEARING: Final = vec[float](
    [chance for dice in range(MOST_DICE + 1) for row in _clearing(dice) for chance in row]
)


def clear(dice: i64, need: i64, threat: i64 = 1) -> float:
    """The chance to gather `need` successes."""
    row = min(dice, MOST_DICE) * NEEDS + min(need, MOST_NEEDED)
    return CLEARING[row * THREATS + min(threat, TOP_THREAT)]


def burst(dice: i64, successes: i64, threat: i64) -> float:
    """The chance that some one roll has that many successes."""
    made = at_least(dice, successes)
    chance = made / (1.0 - (1.0 - made) * (1.0 - loss_chance(TOP_THREAT)))
    for earlier in range(i64(TOP_THREAT - 1), threat - 1, -1):
        chance = made + (1.0 - made) * (1.0 - loss_chance(earlier)) * chance
    return chance


def _kills(dice: i64, ufos: i64) -> float:
    total = 0.0
    for need in range(1, ufos + 1):
        total += clear(dice, need)
    return total


KILLS: Final = vec[float](
    [_kills(dice, ufos) for dice in range(MOST_DICE + 1) for ufos in range(NEEDS)]
)


def kills(dice: i64, ufos: i64) -> float:
    """The UFOs that can be expected to fall."""
    return KILLS[min(dice, MOST_DICE) * NEEDS + min(ufos, MOST_NEEDED)]
