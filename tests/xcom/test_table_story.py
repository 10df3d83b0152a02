"""The story that the table tells, and the motions of its pieces."""

import math

from xcom_table_rig import played

from xenogym.envs.core import Circle, Label
from xenogym.envs.xcom.model import components as box


def test_the_story_only_grows_and_marks_its_key_moments():
    states = played(1, alien_control="hive")
    before = []
    for state in states[::2] + states[-1:]:
        story = state.game.presenter.story(state, box.INVADER)
        assert story[: len(before)] == before
        before = story
    assert 5 <= sum(line.weight == "key" for line in before) <= 40


def is_drawn_at(state, piece, point):
    for shape in state.game.presenter.table(state, None).scene.shapes:
        if (shape.thing or "").startswith(piece) and not isinstance(shape, Label):
            xs, ys = zip(*[shape.centre] if isinstance(shape, Circle) else shape.points)
            if math.dist(point, ((min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2)) < 2:
                return True
    return False


def test_motions_start_and_end_where_the_pieces_are_drawn():
    states, checked = played(0)[:220], set()
    stories = [state.game.presenter.story(state, None) for state in states]
    for before, after, old, new in zip(states, states[1:], stories, stories[1:]):
        motions = [one for line in new[len(old) :] for one in line.motions if one.piece]
        if motions and motions[0].kind != "appear":
            assert is_drawn_at(before, motions[0].piece, motions[0].points[0])
        is_same_round = before.position.public.round == after.position.public.round
        if motions and motions[-1].kind != "leave" and is_same_round:
            assert is_drawn_at(after, motions[-1].piece, motions[-1].points[-1])
        checked |= {(one.kind, one.piece[:4]) for one in motions[:1]}
    assert len(checked) >= 6
