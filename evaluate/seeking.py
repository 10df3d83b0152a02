"""Finding the settings that come nearest to a target win rate."""

import itertools
from collections.abc import Callable
from typing import Any

from xenogym.envs.core import InputError
from xenogym.evaluate.knobs import Knob

Settings = dict[str, Any]
Measure = Callable[[list[Settings], int], list[float | None]]
"""Gives the win rate of each, or None where the game refuses it. Each `level` has its own games:
few at `SCOUTING`, and the full number above that."""

SCOUTING = 0
GRID = 5
MOST_HALVINGS = 20
CLEAR_GAP = 0.2  # between two win rates, for a slope that noise does not swamp
FINALISTS = 3
BATCH = 4  # fixed, so that Optuna makes the same choices for any number of workers


class Seeker:
    def __init__(self, measure: Measure, target: float) -> None:
        self._measure = measure
        self._target = target

    def seek(self, knobs: list[Knob], trials: int, seed: int) -> Settings:
        if len(knobs) == 1:
            return self._one(knobs[0], {})
        best = self._several(knobs, trials, seed)
        fine = next((knob for knob in knobs if not knob.choices and not knob.whole), None)
        return best if fine is None else self._one(fine, best)

    def _miss(self, rate: float | None) -> float:
        return 2.0 if rate is None else abs(rate - self._target)

    def _nearest(self, candidates: list[Settings], level: int, count: int = 1) -> list[Settings]:
        misses = [self._miss(rate) for rate in self._measure(candidates, level)]
        order = sorted(range(len(candidates)), key=misses.__getitem__)
        return [candidates[place] for place in order[:count]]

    def _final(self, scouted: list[Settings], count: int = FINALISTS) -> Settings:
        return self._nearest(self._nearest(scouted, SCOUTING, count), SCOUTING + 1)[0]

    def _one(self, knob: Knob, fixed: Settings) -> Settings:
        """Look along a grid, halve the step across the target, then measure the last step well."""
        if knob.choices:
            return self._final([fixed | {knob.name: choice} for choice in knob.choices])
        rates: dict[float, float] = {}

        def scout(values: list[float]) -> None:
            found = self._measure([fixed | {knob.name: value} for value in values], SCOUTING)
            rates.update({value: rate for value, rate in zip(values, found) if rate is not None})

        scout(sorted({knob.at(step / (GRID - 1)) for step in range(GRID)}))
        for _ in range(MOST_HALVINGS):
            ends = self._crossing(rates)
            if ends is None or (
                not knob.whole and abs(rates[ends[0]] - rates[ends[1]]) < CLEAR_GAP
            ):
                break
            if (middle := knob.nearest(sum(ends) / 2)) in ends:
                break
            scout([middle])
        ends = self._crossing(rates)
        if ends is None or knob.whole:
            return self._final([fixed | {knob.name: value} for value in sorted(rates)])
        return self._close_in(knob, fixed, {end: rates[end] for end in ends})

    def _crossing(self, rates: dict[float, float]) -> tuple[float, float] | None:
        """The neighbours whose win rates lie either side of the target, and differ most."""
        crossings = [
            (abs(rates[low] - rates[high]), low, high)
            for low, high in itertools.pairwise(sorted(rates))
            if (rates[low] < self._target) != (rates[high] < self._target)
        ]
        return max(crossings)[1:] if crossings else None

    def _close_in(self, knob: Knob, fixed: Settings, ends: dict[float, float]) -> Settings:
        """Robbins-Monro steps: each corrects by less, so that the errors of the matches average."""
        (low, low_rate), (high, high_rate) = ends.items()
        slope = (high_rate - low_rate) / (high - low)
        value = knob.nearest(low + (self._target - low_rate) / slope)
        for level in (1, 2):
            (rate,) = self._measure([fixed | {knob.name: value}], SCOUTING + level)
            step = 0.0 if rate is None else (self._target - rate) / (slope * level)
            value = knob.nearest(value + min(max(step, low - high), high - low))
        return fixed | {knob.name: value}

    def _several(self, knobs: list[Knob], trials: int, seed: int) -> Settings:
        optuna = import_optuna()
        study = optuna.create_study(sampler=optuna.samplers.TPESampler(seed=seed % 2**32))
        tried: list[Settings] = []
        for start in range(0, trials, BATCH):
            asked = [study.ask() for _ in range(min(BATCH, trials - start))]
            batch = [{knob.name: _suggest(trial, knob) for knob in knobs} for trial in asked]
            for trial, settings, rate in zip(asked, batch, self._measure(batch, SCOUTING)):
                study.tell(trial, self._miss(rate))
                if settings not in tried:
                    tried.append(settings)
        return self._final(tried, 2 * FINALISTS)


def import_optuna() -> Any:
    try:
        import optuna
    except ImportError:
        cause = "several options need Optuna: add the extra, as in '.[optuna]'"
        raise InputError(cause) from None
    optuna.logging.set_verbosity(optuna.logging.WARNING)
    return optuna


def _suggest(trial: Any, knob: Knob) -> Any:
    if knob.choices:
        return knob.choices[trial.suggest_categorical(knob.name, range(len(knob.choices)))]
    if knob.whole:
        return trial.suggest_int(knob.name, int(knob.low), int(knob.high))
    return knob.nearest(trial.suggest_float(knob.name, knob.low, knob.high))
