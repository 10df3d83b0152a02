"""The choices that the rulebook leaves to the players, and what older bots make of them."""

import pytest
from aliens_rig import DEAD, DOWN, Rig, load

import xenogym
from xenogym.envs.aliens1989.model import actions
from xenogym.envs.aliens1989.model.components import Hold
from xenogym.envs.aliens1989.model.start_area import beyond_the_stairwell
from xenogym.envs.aliens1989.rules import setup
from xenogym.envs.aliens1989.rules.battle import Prompt

rule = pytest.mark.rule


def between_two_aliens():
    return Rig({"hicks": "H09"}, "H06 H08", "operations").marines_act().do("launch at H06")


def three_in_a_row():
    rig = Rig({"vasquez": "E04", "frost": "G03", "crowe": "G04"}, "F05", mg_double=True)
    return (
        rig.held("frost").held("crowe").marines_act().do("fire at G04 and a second target, aim 2")
    )


def beside_two_captives():
    rig = Rig({"hicks": "K05", "ripley": "B04"}, "", "marine_assault")
    return rig.cocooned("dietrich", "L04").cocooned("apone", "L05").marines_act().do("free")


def passing_a_carrier():
    rig = Rig({"hicks": "E04", "frost": "F04", "crowe": "F04"}).hurt("crowe", DOWN)
    rig["frost"].carrying, rig["crowe"].carried = rig["crowe"].number, True
    return rig.marines_act().do("F04")


def first_start(scenario="reactor_room", **options):
    state = load(scenario, setup="choose", **options).new_state(0)
    while state.position.prompt is Prompt.ORDER:
        state.apply(state.legal_actions()[0])
    return state


def starts_on_offer(state):
    """Every square that some run of picks would put the first Marine on."""
    number, found = state.position.public.unplaced[0], []
    for action in state.legal_actions():
        later = state.clone()
        later.apply(action)
        if later.position.prompt is Prompt.AREA:
            found += starts_on_offer(later)
        else:
            found.append(later.position.marines[number].square)
    return found


def old_bots_see(state):
    return [state.describe(action) for action in state._shortlist_under(1)]


@rule("A89-20")
def test_a_marine_picks_the_square_where_his_grenade_bursts():
    rig = between_two_aliens()
    assert rig.names() == [f"burst on {column}0{row}" for row in "567" for column in "GHI"]
    assert rig.position.actions == 3
    assert rig.rolls(9, 9).do("burst on H05").aliens() == {"H08"} and rig.position.actions == 2
    assert between_two_aliens().rolls(0).do("burst on I07")["hicks"].health is DEAD


@rule("A89-20")
def test_a_burst_in_sight_kills_an_alien_round_the_corner():
    rig = Rig({"hicks": "N15"}, "J10", "operations").marines_act()
    assert not rig.offers("fire") and not rig.offers("launch")
    rig = Rig({"hicks": "N15"}, "L10", "operations").marines_act()
    assert not rig.offers("fire")
    assert rig.rolls(9).do("launch at L10", "burst on M09").aliens() == set()


@rule("A89-73")
def test_a_throw_may_burst_on_any_square_within_eight():
    rig = Rig({"hicks": "A02"}, "J02", "operations", thrown_grenades=True)
    rig["hicks"].task, rig["hicks"].progress = actions.READY_GRENADE, 5
    rig.marines_act().do("throw the grenade at J02")
    assert rig.names() == ["burst on I01", "burst on I02"]
    assert rig.rolls(9).do("burst on I02").aliens() == set() and not rig["hicks"].has_grenade


@rule("A89-65")
def test_a_gunner_picks_the_pair_and_so_can_free_two_marines():
    rig = three_in_a_row()
    assert rig.names() == ["fire at G04 and F05, aim 2 (50%)", "fire at G04 and G03, aim 2 (50%)"]
    rig.rolls(0, 9, 9, 9, 9).do("fire at G04 and G03")
    assert "The Alien on G03 dies." in rig.log() and "The Alien on G04 dies." in rig.log()
    assert rig["frost"].hold is rig["crowe"].hold is Hold.FREE


@rule("A89-54")
def test_a_marine_picks_the_captive_to_free():
    rig = beside_two_captives()
    assert rig.names() == ["free Apone", "free Dietrich"]
    assert rig.do("free Dietrich")["dietrich"].cut_loose and not rig["apone"].cut_loose


@rule("A89-54")
def test_a_marine_picks_the_freed_one_to_arm():
    rig = Rig({"hicks": "K05", "apone": "L05", "dietrich": "L04"}, "", "marine_assault")
    rig["apone"].weapon = rig["dietrich"].weapon = None
    rig.marines_act().do("arm the freed", "arm Dietrich", "Dietrich takes the rifle")
    assert rig["dietrich"].weapon is not None and rig["apone"].weapon is None


@rule("A89-86")
def test_the_bearer_picks_who_gets_a_clip():
    rig = Rig({"frost": "E04", "crowe": "F04", "hicks": "D04"}, ammo_pouch=True)
    rig.position.public.extras.bearer, rig["frost"].has_initiative = rig["frost"].number, True
    assert rig.marines_act().do("hand out").names() == [
        "hand a clip to Crowe",
        "hand a clip to Hicks",
    ]
    assert (rig.do("hand a clip to Hicks")["hicks"].clips, rig["crowe"].clips) == (1, 0)


@rule("A89-18")
def test_a_body_can_be_taken_in_passing_but_not_handed_straight_back():
    rig = passing_a_carrier().do("take over the body")
    assert not rig.offers("hand over") and not rig.offers("take over")
    assert rig.do("G04").where("crowe") == "G04"


@rule("A89-22")
def test_a_marine_may_start_anywhere_beyond_the_stairwell():
    state = first_start()
    grid, squares = state.position.public.grid(), starts_on_offer(state)
    beyond = [square for square in range(grid.size) if grid.name(square) >= "Q"]
    assert sorted(squares) == [square for square in beyond if grid.walkable[square]]


@rule("A89-28")
def test_a_marine_may_start_beside_any_red_square():
    state = first_start("operations")
    battle_map = state.position.public.map()
    grid, reds = battle_map.open, battle_map.drops["red"]
    expected = [
        square
        for square in range(10 * grid.width)
        if grid.walkable[square] and any(grid.range(square, red) == 1 for red in reds)
    ]
    assert sorted(starts_on_offer(state)) == [square for square in expected if square != reds[6]]


def test_starts_on_both_sides_of_the_stairwell_open_up_neither():
    battle_map = load().variant.maps[0]
    assert beyond_the_stairwell(battle_map.open, [*battle_map.starts, 4]) == []


@pytest.mark.parametrize("count", [2, 16, 17, 40, 338])
def test_any_number_of_starts_is_split_into_at_most_sixteen_areas(count):
    position = first_start().position
    position.choices = tuple(range(count))
    areas = setup.areas(position)
    assert 1 < len(areas) <= actions.MOST_PICKS
    assert [square for area in areas for square in area] == list(range(count))


@pytest.mark.parametrize(
    ("ask", "answer"),
    [
        (between_two_aliens, "burst on G05"),
        (three_in_a_row, "fire at G04 and G03, aim 2 (50%)"),
        (beside_two_captives, "free Apone"),
    ],
)
def test_an_old_bot_and_the_script_give_the_sensible_answer_to_a_follow_up(ask, answer):
    state = ask().state
    assert old_bots_see(state) == [answer]
    for name in ("trained_v1", "scripted"):
        assert state.describe(xenogym.agent(name, state.game).act(state.view(0))) == answer


def test_an_old_bot_is_not_offered_what_it_cannot_judge():
    start, passing = first_start(), passing_a_carrier()
    assert len(old_bots_see(start)) == 12 == len(start.legal_actions()) - 1
    start.apply(actions.ELSEWHERE)
    assert len(old_bots_see(start)) == 1
    assert set(passing.names()) - set(old_bots_see(passing.state)) == {"take over the body"}


@pytest.mark.parametrize("ask", [between_two_aliens, three_in_a_row, beside_two_captives])
def test_the_features_tell_a_follow_ups_best_answer_from_its_worst(ask):
    state = ask().state
    rows, layout = state.action_features(1), state.game.features.at_version(1)
    gains = (layout.read(rows, "worth") - layout.read(rows, "risk"))[:, 0]
    assert gains[state.shortlist().index(state._shortlist_under(1)[0])] > gains.min()


def test_a_world_drawn_for_another_seat_takes_back_a_half_made_choice():
    rig = Rig({"hicks": "H09"}, "H06", "operations", fog_of_war=True, alien_control="hive")
    world = rig.marines_act().do("launch").state.resample(1, 0)
    assert "end the turn" in map(world.describe, world.legal_actions())
    assert rig.state.resample(0, 0).legal_actions() == rig.state.legal_actions()
