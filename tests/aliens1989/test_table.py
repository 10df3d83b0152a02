"""What a person is shown and offered at the browser's table."""

from collections import Counter
from itertools import islice, pairwise

import pytest
from aliens_rig import DOWN, Rig, load

import xenogym
from xenogym.envs.aliens1989.model.actions import END
from xenogym.envs.aliens1989.rules.battle import Prompt
from xenogym.envs.drawing.scene import Circle, Label
from xenogym.testing.play import positions

HIVE = {"alien_control": "hive"}
FOR_ALL = ("the rest still", "and the rest")


def offers(state):
    return state.game.presenter.offers(state)


def offer(rig, start):
    (found,) = [one for one in offers(rig.state) if one.label.startswith(start)]
    return found


def click(state, chosen):
    """Play an offer as the server does, and return the actions that it came to."""
    played, seat, step = [], state.to_move, chosen
    while step:
        played.append(state.legal_actions()[0] if step.action is None else step.action)
        state.apply(played[-1])
        goes_on = chosen.is_run and state.to_move == seat
        onward = [one for one in offers(state) if one.goal == chosen.goal] if goes_on else []
        step = next((one for one in onward if one.confirm in ("", chosen.confirm)), None)
    return played


def story(state, seat=0):
    return state.game.presenter.story(state, seat)


def pieces(state, seat, *prefixes):
    """The middle of the first shape of each thing on the board whose key starts so."""
    found = {}
    for shape in state.game.presenter.table(state, seat).scene.shapes:
        if (shape.thing or "").startswith(prefixes) and not isinstance(shape, Label):
            points = [shape.centre] if isinstance(shape, Circle) else shape.points
            middle = tuple(round(sum(axis) / len(points), 1) for axis in zip(*points))
            found.setdefault(shape.thing, middle)
    return found


def frequency(rig, chosen, happened):
    """Over the ten faces of the first roll."""
    worlds = [rig.state.clone() for _ in range(10)]
    for face, world in enumerate(worlds):
        world.rng.script([face])
        world.apply(chosen.action)
    return sum(map(happened, worlds)) / 10


@pytest.mark.parametrize("name", ["hicks", "hudson", "vasquez", "apone"])
def test_an_alien_is_clicked_to_attack_it_at_the_true_odds(name):
    rig = Rig({name: "B05", "frost": "N05"}, "C05 E05").marines_act()
    attacks = [one for one in offers(rig.state) if one.chance is not None]
    assert {one.label.split()[0] for one in attacks} > {"Melee"}
    for attack in attacks:
        assert attack.on[0] in pieces(rig.state, 0, "alien:") and attack.cost
        hit = frequency(
            rig, attack, lambda w: w.position.public.kills or w.position.prompt is Prompt.PUSH
        )
        assert attack.chance == pytest.approx(hit)


def test_a_shot_names_those_whom_acid_or_flame_would_reach():
    rig = Rig({"hicks": "B05", "frost": "E05"}, "D05").marines_act()
    shot = offer(rig, "Shoot the Alien on D05, aim 3")
    assert "Frost (10% killed, 10% incapacitated, 20% wounded)" in shot.risk
    assert "Hicks" not in shot.risk and not shot.confirm
    rig = Rig({"apone": "B05", "frost": "D05"}).held("frost").marines_act()
    assert "Frost to death" in offer(rig, "Flame the Alien on D05, aim 2").confirm


def test_a_shot_past_a_friend_gives_the_chance_of_hitting_him():
    options = {"fire_through_marines": True, "friendly_fire": True}
    rig = Rig({"vasquez": "B05", "frost": "D05"}, "F05", **options).marines_act()
    assert (
        "Frost is in the way, and may be hit (3%)"
        in offer(rig, "Shoot the Alien on F05, aim 1").risk
    )


def test_a_grenade_beside_a_friend_asks_again():
    rig = Rig({"hicks": "A06", "hudson": "K06"}, "I06", "operations").marines_act()
    rig.state.apply(offer(rig, "Launch").action)
    assert "Hudson" in offer(rig, "Burst on J06").confirm
    assert not offer(rig, "Burst on H06").confirm


def test_stepping_onto_a_friend_asks_again_but_walking_past_him_does_not():
    rig = Rig({"hicks": "B05", "frost": "C05"}).marines_act()
    assert offer(rig, "Step through Frost").confirm
    walk = offer(rig, "Walk to E05")
    assert not walk.confirm and len(click(rig.state, walk)) <= 3 and rig.where("hicks") == "E05"


def test_the_last_to_leave_is_asked_about_the_bodies():
    def warning(marines):
        rig = Rig(marines | {"frost": "N05"}).hurt("frost", DOWN)
        grid = rig.position.public.grid()
        to_exit = rig.position.public.map().to_exit
        rig["hicks"].square = next(one for one in range(grid.size) if to_exit[one] == 1)
        return next(one for one in offers(rig.marines_act().state) if "Escape" in one.label).confirm

    assert "Frost" in warning({"hicks": "B05"})
    assert not warning({"hicks": "B05", "drake": "M05"})


def test_sending_the_elevator_up_too_soon_asks_again_and_comes_last():
    last = offers(load("hunt_queen").new_state(0))[-1]
    assert last.label.startswith("Send the Elevator up") and "You will lose" in last.confirm
    rig = Rig({"ripley": "B05", "newt": "C05"}, scenario="rescue_newt")
    rig["ripley"].square, aboard = rig.position.public.map().lair.elevator[:2]
    assert "Newt will be left behind" in offer(rig.marines_act(), "Send").confirm
    rig["newt"].square = aboard
    ready = offer(rig.marines_act(), "Send")
    assert not ready.confirm and "wins" in ready.effect


def test_marines_who_share_a_square_are_both_drawn_and_the_lair_is_cropped():
    state = load("hunt_queen").new_state(0)
    assert len(set(pieces(state, 0, "marine:").values())) == 16
    scene = state.game.presenter.table(state, 0).scene
    scale = min(1030 / scene.width, 410 / scene.height)
    assert all(one.size * scale >= 11 for one in scene.shapes if isinstance(one, Label))


@pytest.mark.parametrize(
    ("scenario", "options"),
    [
        ("reactor_room", HIVE),
        ("operations", {"alien_control": "tournament"}),
        ("rescue_newt", HIVE),
    ],
)
def test_every_walk_arrives_and_then_stops(scenario, options):
    tried = Counter()
    for number, state in zip(range(70), positions(load(scenario, **options), 3, "scripted")):
        runs = [] if state.over else [one for one in offers(state) if one.is_run and one.path]
        for run in runs[number % 9 :: 9]:
            world, seat = state.clone(), state.to_move
            played = click(world, run)
            told = story(world, seat)[len(story(state, seat)) :]
            reached = [one.points[-1] for line in told for one in line.motions]
            reached = reached if run.path[-1] in reached else pieces(world, seat, "alien:").values()
            assert run.path[-1] in reached, run.label
            assert len(played) <= len(run.path) - 1 + seat
            tried[seat] += 1
    assert tried[0] and tried[1]


def test_under_fog_a_walk_stops_when_an_alien_comes_into_view():
    def walked(aliens):
        rig = Rig({"hicks": "K10", "hudson": "A05"}, aliens, "operations", fog_of_war=True)
        assert not rig.marines_act().state.knowledge(0).aliens
        walk = offer(rig, "Walk to N10")
        assert walk.reveals
        click(rig.state, walk)
        return rig.where("hicks")

    assert walked("") == "N10" != walked("N15")


def test_one_click_ends_the_squads_turn_or_sets_it_up():
    state = load().new_state(0)
    run = next(one for one in offers(state) if one.label == "End the squad's turn")
    assert run.confirm and set(click(state, run)) == {END} and state.position.public.turn == 2
    state = load(setup="choose").new_state(0)
    click(state, offers(state)[-1])
    assert state.position.prompt not in (Prompt.ORDER, Prompt.SQUARE) and state.position.public.turn


@pytest.mark.parametrize("order", FOR_ALL)
def test_one_click_orders_all_the_aliens_but_never_passes_up_an_attack(order):
    game, ordered, most, walked = load(**HIVE), 0, 0, False
    for state in islice(positions(game, 0), 400):
        laid = offers(state) if state.to_move == 1 else []
        run = next((one for one in laid if one.label.endswith(order)), None)
        if run:
            assert not any(one.label.startswith("Attack") for one in laid)
            played = click(state.clone(), run)
            ordered, most = ordered + 1, max(most, len(played))
            walked |= set(played) != {END}
    assert ordered > 5 and most > 2 and walked == (order == "and the rest")


def test_the_briefing_says_how_long_new_aliens_come():
    def about(scenario, room):
        return load(scenario).presenter.briefing("marines")[room]

    assert "as long as the battle lasts" in about("reactor_room", "Reactor Room")
    last = max(load("operations").new_state(0).position.variant.operations_chart)
    assert f"first {last} turns" in about("operations", "Operations") and last > 12


def test_the_way_out_is_drawn_only_where_there_is_one():
    def labels(scenario):
        state = load(scenario).new_state(0)
        shapes = state.game.presenter.table(state, 0).scene.shapes
        return {shape.text for shape in shapes if isinstance(shape, Label)}

    assert "exit" in labels("operations") - labels("gormans_last_stand")


def clicks_and_actions(game, seed):
    """What the scripted Aliens' moves come to in clicks, and in plain actions."""
    state, bot = game.new_state(seed), xenogym.agent("scripted", game, seed=seed)
    clicks, actions, goals = 0, 0, set()
    while not state.over:
        action = bot.act(state.view(state.to_move))
        if state.to_move == 1:
            laid = offers(state)
            # One click serves for as long as a run that was on offer at its start still is.
            goals &= {one.goal for one in laid}
            if not goals:
                goals = {one.goal for one in laid if not one.label.endswith(FOR_ALL)} - {None}
                clicks += 1
            actions += 1
        state.apply(action)
    return clicks, actions


def test_the_aliens_need_under_half_the_clicks():
    clicks, actions = map(sum, zip(*(clicks_and_actions(load(**HIVE), seed) for seed in range(2))))
    assert 2 * clicks <= actions


@pytest.mark.parametrize(
    ("scenario", "options", "seat", "moves"),
    [
        ("ripley_vs_queen", HIVE, 1, 40),
        ("complete_movie", {}, 0, 450),
        ("operations", HIVE | {"fog_of_war": True}, 1, 250),
    ],
)
def test_the_story_only_grows(scenario, options, seat, moves):
    before = []
    for state in islice(positions(load(scenario, **options), 4, "scripted"), moves):
        now = story(state, seat)
        assert now[: len(before)] == before
        before = now
    assert any(line.dice for line in before)
    assert any(line.headline for line in before) == (scenario == "complete_movie")


@pytest.mark.parametrize("scenario", ["reactor_room", "operations", "ripley_vs_queen"])
def test_motions_take_each_piece_square_by_square_to_where_it_is_drawn(scenario):
    kinds, states = (
        ("alien:", "queen", "ripley"),
        islice(positions(load(scenario), 2, "scripted"), 120),
    )
    state = next(states)
    places, told, steps = Counter(pieces(state, 0, *kinds).values()), len(story(state)), set()
    for number, state in enumerate(states):
        lines = story(state)
        for motion in (one for line in lines[told:] for one in line.motions):
            if motion.piece in kinds:
                assert motion.kind == "appear" or places[motion.points[0]]
                places[motion.points[0]] -= motion.kind != "appear"
                places[motion.points[-1]] += motion.kind != "leave"
            if motion.kind == "move" and len(motion.points) > 2:
                steps |= {max(abs(x - u), abs(y - v)) for (x, y), (u, v) in pairwise(motion.points)}
        told = len(lines)
        if number % 10 == 0:
            assert +places == Counter(pieces(state, 0, *kinds).values())
    assert len(steps) == 1 or scenario == "ripley_vs_queen"


def test_fog_hides_the_aliens_moves_from_the_marines_but_not_from_a_spectator():
    *_, state = positions(load(fog_of_war=True), 0, "scripted")
    moves = [sum("Alien moves" in line.text for line in story(state, seat)) for seat in (0, None)]
    assert moves[0] == 0 < moves[1]


def test_each_battle_of_a_campaign_has_a_headline():
    *_, state = positions(load("movie"), 0, "scripted")
    headlines = [line.headline for line in story(state) if line.headline]
    assert [one.split(": ")[0] for one in headlines] == ["Reactor Room", "Operations"]


def test_the_rescue_says_who_was_lost():
    rig = Rig({"ripley": "B05"}, scenario="rescue_newt")
    rig["ripley"].square = rig.position.public.map().lair.elevator[0]
    rig.marines_act().do("send the Elevator up")
    reason = rig.game.presenter.reason(rig.state, 0)
    assert reason == "You draw because Ripley got out, but Newt was lost."


def test_the_briefing_has_what_is_in_play_and_nothing_else():
    def rules(scenario, **options):
        return load(scenario, **options).presenter.briefing("marines")

    assert {"The reactor", "Cocoons", "Facehuggers"} <= set(rules("marine_assault"))
    assert "The reactor" not in rules("rescue_newt") and "Fires" in rules("operations", fires=True)
    assert not {"Grenades", "Fires", "The Door"} & set(rules("reactor_room"))
    assert {"Sweep", "Defend"} <= set(rules("ripley_vs_queen"))
    assert "0 to 9" in rules("reactor_room")["Shooting"]
    assert "9 survivors" in rules("marine_assault")["The goal"]


def test_the_duels_odds_are_those_of_its_dice():
    state = load("ripley_vs_queen").new_state(0)
    sweep = next(one for one in offers(state) if one.label == "Sweep, to stun her")
    position, stuns = state.position, 0
    ways = position.variant.straightest(position.public.ripley, position.public.queen)
    assert len(ways) == 1
    for rolls in range(100):
        world = state.clone()
        world.rng.script(divmod(rolls, 10))
        world.apply(sweep.action)
        stuns += world.position.public.stunned
    assert sweep.chance == pytest.approx(stuns / 100)
