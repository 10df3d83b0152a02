import pickle

from xenogym.envs.alone.display.sentences import SENTENCES
from xenogym.envs.alone.rules import events

KINDS = {name: kind for name, kind in vars(events).items() if isinstance(kind, events.EventKind)}


def test_every_kind_of_event_has_a_sentence():
    assert KINDS and set(SENTENCES) == set(KINDS.values())


def test_every_kind_of_event_is_itself_again_after_pickling():
    assert pickle.loads(pickle.dumps(KINDS)) == KINDS
