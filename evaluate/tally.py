"""Running sums over finished games, so that memory does not grow with their number."""

from collections import Counter, defaultdict
from typing import Any

from xenogym.envs.core import DRAW, LOSS, WIN, State
from xenogym.evaluate.results import Blocks, Deaths, Losses, SideResult
from xenogym.evaluate.statistics import BLOCKS, Mean, share_interval
from xenogym.evaluate.usage import Usage


class Tally:
    def __init__(self) -> None:
        self.rounds = Mean()
        self.causes: Counter[str] = Counter()
        self.figures: defaultdict[str, Mean] = defaultdict(Mean)
        self.by_side: defaultdict[tuple[str, str], Mean] = defaultdict(Mean)
        # Each of these is keyed by a side, an outcome, and then a block, a cause or a round.
        self.by_block: defaultdict[tuple[str, str, int], Mean] = defaultdict(Mean)
        self.by_ending: defaultdict[tuple[str, str, Any], Mean] = defaultdict(Mean)
        self.death_counts: Counter[tuple[str, Any]] = Counter()
        self.usage: dict[str, Usage] = {}
        self.checksum: int | None = None

    def add(self, number: int, state: State, sides: list[str], only: list[int]) -> None:
        """Count finished game `number`: every seat, or `only` these if there are any."""
        result, outcomes, returns = state.result(), state.outcomes(), state.returns()
        self.rounds.add(result.rounds)
        self.causes[result.cause] += 1
        for name, value in result.figures.items():
            self.figures[name].add(value)
        for side in dict.fromkeys(sides):
            seats = only or [seat for seat, its_side in enumerate(sides) if its_side == side]
            self.by_side[side, "seats"].add(len(seats))
            self.by_side[side, "return"].add(sum(returns[seat] for seat in seats) / len(seats))
            for outcome in (WIN, DRAW, LOSS):
                share = sum(outcomes[seat] == outcome for seat in seats) / len(seats)
                self.by_side[side, outcome].add(share)
                self.by_block[side, outcome, number % BLOCKS].add(share)
                if share:
                    self.by_ending[side, outcome, result.cause].add(share)
                    self.by_ending[side, outcome, int(result.rounds)].add(share)
        for death in state.deaths():
            self.death_counts.update([("cause", death.cause), ("round", death.round)])
            if death.place is not None:
                self.death_counts["place", (death.board, death.place)] += 1

    def merge(self, other: "Tally") -> None:
        self.rounds.merge(other.rounds)
        self.causes.update(other.causes)
        self.death_counts.update(other.death_counts)
        _merge_means(self.figures, other.figures)
        _merge_means(self.by_side, other.by_side)
        _merge_means(self.by_block, other.by_block)
        _merge_means(self.by_ending, other.by_ending)
        for side, usage in other.usage.items():
            self.usage.setdefault(side, Usage()).merge(usage)
        if other.checksum is not None:
            self.checksum = (self.checksum or 0) + other.checksum

    def side_result(self, side: str, agent: dict[str, Any], mirrored: bool = False) -> SideResult:
        """`mirrored` gives the result of a seatless opponent, who wins whenever `side` loses."""
        win, loss = (LOSS, WIN) if mirrored else (WIN, LOSS)
        mean_return = self.by_side[side, "return"].value
        return SideResult(
            agent,
            win_rate=self.by_side[side, win].value,
            draw_rate=self.by_side[side, DRAW].value,
            loss_rate=self.by_side[side, loss].value,
            interval=share_interval(self.by_side[side, win], self.by_side[side, "seats"].value),
            mean_return=0 - mean_return if mirrored else mean_return,
            blocks=self._blocks_of(side, win, loss),
            losses=self._losses(side, loss),
        )

    def _blocks_of(self, side: str, win: str, loss: str) -> Blocks:
        numbers = range(min(self.rounds.count, BLOCKS))
        wins = [self.by_block[side, win, number] for number in numbers]
        losses = [self.by_block[side, loss, number].total for number in numbers]
        return Blocks([block.count for block in wins], [block.total for block in wins], losses)

    def _losses(self, side: str, loss: str) -> Losses:
        lost = {
            key[2]: mean.total for key, mean in self.by_ending.items() if key[:2] == (side, loss)
        }
        causes = Counter({key: total for key, total in lost.items() if isinstance(key, str)})
        rounds = {key: total for key, total in lost.items() if isinstance(key, int)}
        return Losses(dict(causes.most_common()), dict(sorted(rounds.items())))

    def deaths(self) -> Deaths:
        found: dict[str, dict[Any, int]] = {"cause": {}, "round": {}, "place": {}}
        for (kind, key), count in self.death_counts.most_common():
            found[kind][key] = count
        places = [(board, place, count) for (board, place), count in found["place"].items()]
        return Deaths(found["cause"], dict(sorted(found["round"].items())), places)


def _merge_means(totals: defaultdict[Any, Mean], more: defaultdict[Any, Mean]) -> None:
    for key, mean in more.items():
        totals[key].merge(mean)
