"""The dashboard and the words."""

from xcom_rig import Rig

import xenogym
from xenogym.envs.core import Label
from xenogym.envs.xcom.display import sentences, words
from xenogym.envs.xcom.rules.events import EventKind
from xenogym.envs.xcom.rules.questions import PROMPTS
from xenogym.testing.play import positions


def test_every_action_can_be_clicked_on_a_legible_dashboard():
    game = xenogym.load("xcom", alien_control="hive", difficulty="easy")
    for state in positions(game, 4, "scripted(blunder=0.1)"):
        scene = state.scene(state.seat or 0)
        assert scene.actions() == set(state.legal_actions())
        assert min(shape.size for shape in scene.shapes if isinstance(shape, Label)) >= 11


def test_the_dashboard_says_what_a_usable_card_does():
    rig = Rig()
    rig.give("Council Lobby", "Firestorm")
    rig.call()
    labels = {shape.text for shape in rig.state.scene(0).shapes if isinstance(shape, Label)}
    assert {"Use Council Lobby", "Budget +2"} <= labels and "Use Firestorm" not in labels


def test_every_kind_of_event_and_every_prompt_has_its_words():
    assert set(sentences.SENTENCES) == set(EventKind) and set(words.QUESTIONS) == set(PROMPTS)
    used = {blank for blanks in sentences.BLANKS_IN.values() for blank in blanks}
    assert used == set(sentences.BLANKS)


def test_a_log_never_takes_its_words_from_another_game():
    game = xenogym.load("xcom")
    for seed in range(12):
        *_, state = positions(game, seed, "scripted")
        seen, public = state.position.log.seen_by(0).events(), state.position.public
        assert state.events(0) == [sentences.sentence(public, event) for event in seen]
