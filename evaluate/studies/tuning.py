"""Finding the settings that come nearest to a target win rate."""

import itertools
from collections.abc import Callable
from typing import Any

from xenogym.envs.core import InputError
from xenogym.evaluate.findings import Values
from xenogym.evaluate.studies.parameters import Parameter

Measure = Callable[[list[Values], int], list[float | None]]
"""Gives the win rate of each, or None where the game refuses it. Each `level` has its own games:
few at `SCREENING`, and the full number above that."""

SCREENING = 0
GRID = 5
MOST_HALVINGS = 20
CLEAR_GAP = 0.2  # between two win rates, for a slope that noise does not swamp
FINALISTS = 3
BATCH = 4  # fixed, so that Optuna makes the same choices for any number of workers


class Tuner:
    def __init__(self, measure: Measure, target: float) -> None:
        self._measure = measure
        self._target = target

    def tune(self, parameters: list[Parameter], trials: int, seed: int) -> Values:
        if len(parameters) == 1:
            return self._tune_single(parameters[0], {})
        best = self._tune_several(parameters, trials, seed)
        fine = next(
            (
                parameter
                for parameter in parameters
                if not parameter.choices and not parameter.whole
            ),
            None,
        )
        return best if fine is None else self._tune_single(fine, best)

    def _miss(self, rate: float | None) -> float:
        return 2.0 if rate is None else abs(rate - self._target)

    def _nearest(self, candidates: list[Values], level: int, count: int = 1) -> list[Values]:
        misses = [self._miss(rate) for rate in self._measure(candidates, level)]
        order = sorted(range(len(candidates)), key=misses.__getitem__)
        return [candidates[index] for index in order[:count]]

    def _final(self, screened: list[Values], count: int = FINALISTS) -> Values:
        return self._nearest(self._nearest(screened, SCREENING, count), SCREENING + 1)[0]

    def _tune_single(self, parameter: Parameter, fixed: Values) -> Values:
        """Look along a grid, halve the step across the target, then measure the last step well."""
        if parameter.choices:
            return self._final([fixed | {parameter.name: choice} for choice in parameter.choices])
        rates: dict[float, float] = {}

        def screen(values: list[float]) -> None:
            found = self._measure([fixed | {parameter.name: value} for value in values], SCREENING)
            rates.update({value: rate for value, rate in zip(values, found) if rate is not None})

        screen(sorted({parameter.at(step / (GRID - 1)) for step in range(GRID)}))
        for _ in range(MOST_HALVINGS):
            ends = self._crossing(rates)
            if ends is None or (
                not parameter.whole and abs(rates[ends[0]] - rates[ends[1]]) < CLEAR_GAP
            ):
                break
            if (middle := parameter.nearest(sum(ends) / 2)) in ends:
                break
            screen([middle])
        ends = self._crossing(rates)
        if ends is None or parameter.whole:
            return self._final([fixed | {parameter.name: value} for value in sorted(rates)])
        return self._close_in(parameter, fixed, {end: rates[end] for end in ends})

    def _crossing(self, rates: dict[float, float]) -> tuple[float, float] | None:
        """The neighbours whose win rates lie either side of the target, and differ most."""
        crossings = [
            (abs(rates[low] - rates[high]), low, high)
            for low, high in itertools.pairwise(sorted(rates))
            if (rates[low] < self._target) != (rates[high] < self._target)
        ]
        return max(crossings)[1:] if crossings else None

    def _close_in(self, parameter: Parameter, fixed: Values, ends: dict[float, float]) -> Values:
        """Robbins-Monro steps: each corrects by less, so that the errors of the matches average."""
        (low, low_rate), (high, high_rate) = ends.items()
        slope = (high_rate - low_rate) / (high - low)
        value = parameter.nearest(low + (self._target - low_rate) / slope)
        for level in (1, 2):
            (rate,) = self._measure([fixed | {parameter.name: value}], SCREENING + level)
            step = 0.0 if rate is None else (self._target - rate) / (slope * level)
            value = parameter.nearest(value + min(max(step, low - high), high - low))
        return fixed | {parameter.name: value}

    def _tune_several(self, parameters: list[Parameter], trials: int, seed: int) -> Values:
        optuna = import_optuna()
        study = optuna.create_study(sampler=optuna.samplers.TPESampler(seed=seed % 2**32))
        tried: list[Values] = []
        for start in range(0, trials, BATCH):
            asked = [study.ask() for _ in range(min(BATCH, trials - start))]
            batch = [
                {parameter.name: suggest(trial, parameter) for parameter in parameters}
                for trial in asked
            ]
            for trial, settings, rate in zip(asked, batch, self._measure(batch, SCREENING)):
                study.tell(trial, self._miss(rate))
                if settings not in tried:
                    tried.append(settings)
        return self._final(tried, 2 * FINALISTS)


def import_optuna() -> Any:
    try:
        import optuna
    except ImportError:
        cause = "this search needs Optuna: add the extra, as in '.[optuna]'"
        raise InputError(cause) from None
    optuna.logging.set_verbosity(optuna.logging.WARNING)
    return optuna


def suggest(trial: Any, parameter: Parameter, log: bool = False) -> Any:
    if parameter.choices:
        return parameter.choices[
            trial.suggest_categorical(parameter.name, range(len(parameter.choices)))
        ]
    if parameter.whole:
        return trial.suggest_int(parameter.name, int(parameter.low), int(parameter.high), log=log)
    value = trial.suggest_float(parameter.name, parameter.low, parameter.high, log=log)
    if log:
        return min(max(float(f"{value:.3g}"), parameter.low), parameter.high)
    return parameter.nearest(value)
