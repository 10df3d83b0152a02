"""The numbers behind the scripted players of XCOM's four roles."""

from dataclasses import dataclass
from typing import Final

from mypy_extensions import i64


@dataclass
class Style:
    """A worth is in steps of panic on a calm continent."""

    first_withdrawal: i64 = 3  # credits from the fund in round 1
    withdrawal: i64 = 2
    most_recruits: i64 = 3
    soldiers: i64 = 7  # to keep alive
    interceptors: i64 = 4
    early_scientists: i64 = 5
    early_rounds: i64 = 3
    late_scientists: i64 = 2
    squad: i64 = 3
    least_gain: float = 0.04  # in readiness, for one more soldier
    defender: float = 0.4  # the least worth of one more
    least_worth: float = 0.3  # of an interceptor or a satellite, within the allowance
    worth_the_fund: float = 1.0  # the same, beyond it
    least_lift: float = 0.3
    least_cancel: float = 0.8  # the harm of a crisis that the next one is about to cover
    better_tech: float = 1.5  # multiplies the appeal of a lab's card that has no marker yet
    interceptor: float = 0.5  # what losing one costs
    soldier: float = 0.5
    token: float = 0.1  # what exhausting a satellite or a scientist costs
    loyalty: float = 1.1  # multiplies the worth of the mission in play


STYLE: Final = Style()
