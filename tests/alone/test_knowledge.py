from alone_rig import Rig, at_turn, load

from xenogym.envs.alone.model.geometry import CENTRE
from xenogym.envs.alone.rules.steps import Prompt
from xenogym.testing.play import future, sight


def test_the_hero_cannot_tell_his_floor_the_hidden_pieces_or_a_face_down_card():
    lower, upper = Rig(hero=9, hand="hazard"), Rig(hero=33, hand="glitch").endanger(2).light(47)
    lower.add("worm", 23)
    lower.do("move east", "play Hazard face down", "move Worm", 22)
    upper.do("move east", "play Glitch face down", "spawn Spore", 47)
    for rig in (lower, upper):
        rig.do("explore west")
    shown = [sight(rig.state, 0) for rig in (lower, upper)]
    assert shown[0] == shown[1] and sight(lower.state, 1) != sight(upper.state, 1)


def test_a_waiting_hero_cannot_tell_how_far_evil_has_got():
    early = Rig(hand="hazard").do("wait", "play Hazard:", wait=True)
    late = Rig(hand="hazard").do("wait", "play Hazard:", 20, wait=True)
    assert sight(early.state, 0) == sight(late.state, 0)
    assert future(early.state.resample(0, 1)) == future(late.state.resample(0, 1))


def test_an_evil_seat_does_not_see_its_team_mates_hands():
    state = at_turn(load(evil_seats=2), 1, 0)
    hands = [state.resample(1, seed).position.secrets.piles.hands for seed in range(4)]
    assert all(hand[1] == state.position.secrets.piles.hands[1] for hand in hands)
    assert len({tuple(hand[2]) for hand in hands}) > 1


def test_without_a_notebook_the_hero_keeps_only_what_is_revealed_and_the_last_turn():
    notes, book = (Rig(memory=memory) for memory in ("notebook", "book"))
    for rig in (notes, book):
        rig.do("locate").do("move east").do("move south").idle(6)
    known = [rig.game.layout.read(rig.state.observe(0), "known")[0].sum() for rig in (notes, book)]
    assert known == [3, 2] and notes.revealed() == book.revealed()
    assert ["room is" in rig.state.text(0) for rig in (notes, book)] == [True, False]


def test_only_evils_knowledge_holds_the_map_and_only_the_asked_seat_has_a_question():
    rig = Rig(hand="hazard", evil_seats=2).do("wait", wait=True)
    hero, first, second = map(rig.state.knowledge, range(3))
    assert not hasattr(hero, "map") and not hasattr(hero, "hand")
    assert first.map is second.map is rig.map
    assert first.hand == [rig.card("hazard")] != second.hand
    assert first.question.prompt is Prompt.REACTION
    assert hero.question.prompt is second.question.prompt is Prompt.NOTHING


def test_without_a_notebook_his_target_is_counted_from_where_he_stands():
    rig = Rig(hero=8, memory="book").give("sensor_ammo").do("move east").reveal(10)
    rig.add("spore", 10)
    rig.do("fight the Spore with 1", dice="HM")
    notebook = rig.state.knowledge(0).notebook
    assert (notebook.here, notebook.target) == (CENTRE, CENTRE + 1)
    assert rig.position.notebook.target == CENTRE + 2
