"""Stowaway: a tiny game with a secret, built from the same parts and layers as the shipped games.

An alien is dealt one of five cabins along a corridor, and may creep next door before each search.
A marine has three searches to find it. After a miss he learns only how far away it was.

    python examples/stowaway.py
"""

from dataclasses import dataclass, field

import xenogym
from xenogym import (
    ALIENS,
    LOSS,
    MARINES,
    NOBODY,
    NOWHERE,
    SIDES,
    WIN,
    ActionLayout,
    Agenda,
    Event,
    Graph,
    Layout,
    Log,
    ObservationWriter,
    PositionState,
    Result,
    Rng,
    ScriptedAgent,
    only,
)

# The model: what never changes during play

MARINE, ALIEN = 0, 1
CABINS = range(5)
SEARCHES = 3
CORRIDOR = Graph([[other for other in CABINS if abs(other - cabin) == 1] for cabin in CABINS])

ACTIONS = ActionLayout()
CABIN = ACTIONS.add("Search a cabin, or hide in it.", len(CABINS))


# The rules: the true position, and each seat's share of it


class Hid(Event):
    def __init__(self, cabin: int) -> None:
        super().__init__(only(ALIEN))
        self.cabin = cabin


class Searched(Event):
    def __init__(self, cabin: int, distance: int) -> None:
        super().__init__()
        self.cabin, self.distance = cabin, distance


@dataclass
class Position:
    rng: Rng
    hideout: int  # the only secret
    searches: list[Searched] = field(default_factory=list)
    agenda: Agenda[int] = field(default_factory=Agenda)  # A step here is just the seat to ask.
    log: Log[Event] = field(default_factory=Log)


@dataclass
class Knowledge:
    searches: list[Searched]
    hideout: int  # NOWHERE for the marine


# The analysis: what follows from that knowledge


def within_a_step(cabins: list[int]) -> list[int]:
    distances = CORRIDOR.distances_from_any(cabins)
    return [cabin for cabin in CABINS if distances[cabin] <= 1]


class Analysis:
    def __init__(self, known: Knowledge) -> None:
        self.known = known
        self.suspects = list(CABINS)  # where the marine knows that the alien was last
        for search in known.searches:
            distances = CORRIDOR.distances_from(search.cabin)
            reachable = within_a_step(self.suspects)
            self.suspects = [cabin for cabin in reachable if distances[cabin] == search.distance]


# The encoding, and the two classes that join the layers

CONTEXT = Layout()
CABIN_FACTS = CONTEXT.add("cabins", "Each cabin.", shape=(5,), columns=("hideout", "suspect"))
HIDEOUT, SUSPECT = CABIN_FACTS.column("hideout"), CABIN_FACTS.column("suspect")

FEATURES = Layout()
SUSPECTED = FEATURES.add("suspected", "The marine knows that the alien could be there.")


class StowawayState(PositionState[Position, Knowledge, Analysis]):
    def __init__(self, game: xenogym.Game, position: Position) -> None:
        super().__init__(game, position, position.rng)

    def _new_knowledge(self, seat: int) -> Knowledge:
        position = self.position
        return Knowledge(position.searches, position.hideout if seat == ALIEN else NOWHERE)

    def _new_analysis(self, known: Knowledge) -> Analysis:
        return Analysis(known)

    def _run(self) -> int:
        return NOBODY if self.position.agenda.is_empty() else self.position.agenda.peek()

    def _legal_actions(self) -> list[int]:
        hideout = self.knowledge(self.to_move).hideout
        cabins = CABINS if self.to_move == MARINE else within_a_step([hideout])
        return [CABIN + cabin for cabin in cabins]

    def _apply_action(self, action: int, forced: bool) -> None:
        position, cabin = self.position, action - CABIN
        if position.agenda.pop() == ALIEN:
            position.hideout = cabin
            position.log.add(Hid(cabin))
            return
        position.searches.append(Searched(cabin, CORRIDOR.distance(cabin, position.hideout)))
        position.log.add(position.searches[-1])
        if cabin == position.hideout:
            position.agenda.clear()

    def _resample(self, seat: int) -> None:
        position = self.position
        position.log = position.log.seen_by(seat)
        if seat == MARINE:
            suspects = self.analysis(seat).suspects
            has_crept = self.to_move == MARINE
            position.hideout = self.rng.choice(within_a_step(suspects) if has_crept else suspects)

    def _starting_side(self, seat: int) -> str:
        return MARINES if seat == MARINE else ALIENS

    def _marines_outcome(self) -> str:
        return LOSS if self.position.searches[-1].distance else WIN

    def _result(self) -> Result:
        cause = "found" if self._marines_outcome() == WIN else "stayed_hidden"
        return Result(cause, len(self.position.searches))

    def _write_context(self, seat: int, writer: ObservationWriter) -> None:
        analysis = self.analysis(seat)
        for cabin in CABINS:
            writer.flag(HIDEOUT, cabin == analysis.known.hideout, cabin)
            writer.flag(SUSPECT, cabin in analysis.suspects, cabin)

    def _write_features(self, actions: list[int], writer: ObservationWriter) -> None:
        suspected = within_a_step(self.analysis(self.to_move).suspects)
        for action in actions:
            writer.flag(SUSPECTED, action - CABIN in suspected)
            writer.next_row(FEATURES)

    def _describe(self, action: int) -> str:
        return f"{'search' if self.to_move == MARINE else 'hide in'} cabin {action - CABIN}"

    def _events(self, seat: int) -> list[str]:
        return [
            f"The marine searches cabin {event.cabin}. The alien is {event.distance} away."
            if isinstance(event, Searched)
            else f"You hide in cabin {event.cabin}."
            for event in self.position.log.seen_by(seat).entries()
        ]

    def _board_text(self, seat: int) -> str:
        return f"Searches left: {SEARCHES - len(self.knowledge(seat).searches)}"


class Stowaway(xenogym.Game):
    name = "stowaway"
    context = CONTEXT
    features = FEATURES
    seats = ("marine_0", "alien_0")
    sides = SIDES
    num_actions = ACTIONS.size

    def _new_state(self, rng: Rng) -> StowawayState:
        position = Position(rng, rng.below(len(CABINS)))
        position.log.add(Hid(position.hideout))
        position.agenda.push_in_order([ALIEN, MARINE] * SEARCHES)
        state = StowawayState(self, position)
        state.settle()
        return state


class Tracker(ScriptedAgent[Analysis]):
    """As the marine it searches only where the alien could be. As the alien it moves at random."""

    def choose(self, analysis: Analysis, legal: list[int], rng: Rng) -> int:
        suspected = within_a_step(analysis.suspects)
        return rng.choice([action for action in legal if action - CABIN in suspected])


if __name__ == "__main__":
    xenogym.register(Stowaway, agents={"scripted": Tracker})
    xenogym.testing.check("stowaway", only=["engine", "secrets", "adapters"])
    for name in ("random", "scripted"):
        result = xenogym.evaluate.match("stowaway", marines=name, aliens="random")
        print(f"{name} wins {result.marines.win_rate:.0%}")
