"""Events with an audience, and a log as one seat saw it."""

import copy
import pickle

import pytest

from xenogym.envs.core import EVERYONE, SPECTATOR, Event, Log, only
from xenogym.envs.core.parts.events import is_among


class News(Event):
    def __init__(self, text, audience=EVERYONE, rumour=None):
        super().__init__(audience)
        self.text, self.rumour = text, rumour

    def for_others(self):
        return None if self.rumour is None else News(self.rumour)


def sample_log():
    log = Log()
    log.add(News("round 1"))
    log.add(News("draws an ace", only(0), rumour="draws a card"))
    log.add(News("whisper", only(0) | only(2)))
    return log


def texts(log):
    return [event.text for event in log.entries()]


def test_audiences_can_be_joined_and_inverted():
    audience = only(0) | only(2)
    assert [is_among(seat, audience) for seat in range(4)] == [True, False, True, False]
    assert [is_among(seat, ~audience) for seat in range(4)] == [False, True, False, True]
    assert is_among(SPECTATOR, 0)


def test_a_seat_outside_the_audience_gets_only_what_others_notice():
    log = sample_log()
    assert texts(log.seen_by(0)) == texts(log.seen_by(SPECTATOR)) == texts(log)
    assert texts(log.seen_by(1)) == ["round 1", "draws a card"]
    assert texts(log.seen_by(2)) == ["round 1", "draws a card", "whisper"]


def test_a_log_that_one_seat_saw_has_lost_the_secrets_of_the_others():
    assert texts(sample_log().seen_by(1).seen_by(0)) == ["round 1", "draws a card"]


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda log: pickle.loads(pickle.dumps(log))])
def test_a_copy_keeps_the_facts_that_an_interpreted_game_adds(duplicate):
    twin = duplicate(sample_log())
    assert texts(twin) == ["round 1", "draws an ace", "whisper"]
    assert texts(twin.seen_by(1)) == ["round 1", "draws a card"]
