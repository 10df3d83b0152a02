"""What a person at the browser's table is shown and offered."""

import re
from collections import Counter
from itertools import islice, product
from math import dist

import pytest
from alone_rig import Rig, load

import xenogym
from xenogym.envs.alone.display import floors
from xenogym.envs.alone.display.guesses import likely_rooms
from xenogym.envs.alone.display.offers import chances, risks
from xenogym.envs.alone.model import actions
from xenogym.envs.alone.model.components import ACCURACY, AGILITY, MASTERY
from xenogym.envs.alone.rules.steps import Prompt
from xenogym.envs.core import NOWHERE
from xenogym.envs.drawing.scene import Circle, Label
from xenogym.evaluate.replays import Recorder
from xenogym.testing.play import positions
from xenogym.testing.tables import tables_are_sound
from xenogym.web.match import Match
from xenogym.web.session import Session
from xenogym.web.tables import new_lines

HERO, EVIL = 0, 1


def offers_of(state):
    return {offer.label: offer for offer in state.game.presenter.offers(state)}


def cards_of(state, seat):
    return {card.title: card for card in state.game.presenter.table(state, seat).cards()}


def story_of(state, seat):
    return state.game.presenter.story(state, seat)


def follow(state, label):
    """Play a run as the server does, with a Hero who only waits unless the run is his own."""
    seat, offer = state.seat, offers_of(state)[label]
    while offer:
        state.apply(offer.action)
        while state.seat != seat:
            state.apply(actions.PASS if seat == HERO else actions.WAIT)
        offer = next((one for one in offers_of(state).values() if one.goal == offer.goal), None)


def seated_as_evil(game, seed):
    session = Session([], list(range(1, len(game.seats))))
    hero = {"marines": xenogym.agent("scripted", game, "marines")}
    match = Match("game", Recorder(game, seed), [session], hero)
    match.catch_up()
    return match, session


# Cards and the picture


def test_cards_give_the_danger_half_and_creatures_their_figures():
    rig = Rig(hand="loose_floor")
    rig.add("cultist", 10)
    cards = cards_of(rig.state, EVIL)
    assert "With danger: the Hero's action is lost." in cards["Loose Floor"].text
    row = rig.variant.creatures[0]
    assert cards["Cultist 1"].facts["Dice"] == f"{row.dice_dark} dark, {row.dice_lit} lit"
    assert cards["Cultist 1"].facts["Speed"] == str(row.speed)
    assert "Fear" in cards_of(rig.state, HERO)["Worm"].facts


def test_decks_are_described_before_they_are_picked():
    played = positions(load(), 0, "scripted")
    state = next(one for one in played if one.position.question().prompt is Prompt.DECK)
    assert "cost him self-control" in offers_of(state)["Take the Terror deck"].effect
    shelves = state.game.presenter.table(state, EVIL).shelves[:4]
    assert [len(shelf.cards) for shelf in shelves] == [7] * 4


def test_missions_and_rules_are_those_of_the_scenario():
    game = load("campaign_5")
    rules = game.presenter.briefing("marines")
    assert "Interact 2 times in the Vent room while no creature" in rules["Red mission: Purge"]
    assert all(word in " ".join(rules.values()) for word in ("partial", "Bravery", "danger token"))
    assert not {"The campaign", "Evil's team"} & set(rules)
    odd = load("campaign", evil_seats=2, memory="book", rounds_left=0).presenter.briefing("aliens")
    assert "hand of 6" in odd["Evil's team"] and "no notes" in odd["The dark"]
    assert odd["Nightmare mode"].startswith("From the start")


def test_the_picture_is_the_floors_alone_at_one_size_with_no_small_text():
    game = load()
    for state in islice(positions(game, 1, "scripted"), 0, None, 25):
        for seat in (HERO, EVIL, None):
            scene = game.presenter.table(state, seat).scene
            assert (scene.width, scene.height) == (floors.WIDTH, floors.HEIGHT)
            labels = [shape for shape in scene.shapes if isinstance(shape, Label)]
            assert min(label.size for label in labels) >= 12
            assert max(len(label.text) for label in labels) <= len("The floor you woke on")


def test_old_rules_get_a_table():
    tables_are_sound(load(rules_version=1), 0)


# The Hero's offers


def test_a_creature_is_clicked_to_fight_it_even_among_several():
    rig = Rig(hero=8).give("sensor_ammo").reveal(9, 10)
    near, far = rig.add("worm", 9), rig.add("worm", 10)
    label = "Shoot the Worm (2 east) with 1 Sensor Ammo"
    cards = {card.key: card for card in rig.game.presenter.table(rig.state, HERO).cards()}
    assert cards[offers_of(rig.state)[label].on[-1]].status == "2 east"
    rig.state.rng.script([4, 4])
    follow(rig.state, label)
    assert (near.wounds, far.wounds) == (0, 2)


@pytest.mark.parametrize("is_lit", [False, True])
def test_the_chance_to_kill_is_exact_with_accuracy(is_lit):
    rig = Rig(hero=9).light(*[9] * is_lit)
    rig.add("worm", 9)
    rig.hero.add_experience(ACCURACY, MASTERY)
    offer, kills = offers_of(rig.settle().state)["Fight the Worm unarmed"], 0
    for faces in product((0, 2, 4), repeat=3):
        state = rig.state.clone()
        state.rng.script(list(faces))
        state.apply(offer.action)
        state.apply(actions.PASS)
        kills += not state.position.secrets.map.creatures
    assert offer.chance == pytest.approx(kills / 27)


def test_the_losses_to_an_attack_are_exact_with_agility_armour_and_danger():
    rig = Rig(hero=9).give("armour").endanger(9)
    rig.add("cultist", 9)
    rig.hero.add_experience(AGILITY, MASTERY)
    known = rig.settle().state.knowledge(HERO)
    (attack,) = risks.attacks_after(known, actions.WAIT)
    rolls, lost = list(product((0, 2, 4), repeat=attack.dice(known.public) + 1)), Counter()
    for faces in rolls:
        state = rig.state.clone()
        state.rng.script(list(faces))
        for action in (actions.WAIT, actions.PASS, actions.PASS):
            state.apply(action)
        lost[12 - state.position.public.hero.life] += 1 / len(rolls)
    assert chances.losses(known.public, [attack]) == pytest.approx(dict(lost))


def test_only_a_move_that_is_likely_to_kill_him_asks_again():
    rig = Rig(hero=9).endanger(9)
    rig.add("cultist", 9)
    offer = offers_of(rig.state)["Move east"]
    assert "first by the Cultist" in offer.risk and not offer.confirm
    rig.hero.life, rig.hero.self_control = 1, 0
    assert "kills you" in offers_of(rig.settle().state)["Move east"].confirm


def test_a_walk_arrives_unless_he_meets_something():
    rig = Rig(hero=8).reveal(9, 10, 11)
    follow(rig.state, "Walk to the sector 3 east")
    assert rig.map.hero == 11
    rig = Rig(hero=8).reveal(9, 11)
    rig.reveal(10).map.revealed &= ~(1 << 9)
    rig.add("spore", 9)
    follow(rig.state, "Walk to the sector 3 east")
    assert rig.map.hero == 9


# Evil's offers


def test_passes_stop_where_they_say():
    state = Rig(hand="sprint lunge").do("wait", wait=True).state
    public = state.position.public
    follow(state, "Pass until turn 3 ends")
    assert public.turn.number == 3 and "Play Sprint" in offers_of(state)
    state.apply(actions.PASS)
    state.apply(actions.WAIT)
    follow(state, "Pass until I can play Sprint")
    assert public.turn.number == 4 and "Play Sprint" in offers_of(state)
    follow(state, "Pass for this round")
    assert state.position.question().prompt is Prompt.DANGER


def test_one_click_sends_a_creature_and_a_mine_asks_again():
    rig = Rig(hero=8, hand="sprint lunge")
    worm = rig.add("worm", 11)
    rig.map.mines = 1 << 7
    state = rig.do("wait", wait=True).state
    assert "kills it" in offers_of(state)["Send Worm 1 to lower D2"].confirm
    follow(state, "Send Worm 1 to lower B3")
    assert worm.sector == 9 and len(state.knowledge(EVIL).hand) == 1
    assert state.position.question().prompt is Prompt.REACTION


def test_one_click_plays_a_card_and_sends_its_creature_at_the_hero():
    rig = Rig(hero=8, hand="sprint")
    cultist, state = rig.add("cultist", 11), rig.do("wait", wait=True).state
    state.apply(actions.PASS)
    label = "Play Sprint: Cultist 1 at the Hero"
    assert "costs him 1 self-control" in offers_of(state)[label].effect
    follow(state, label)
    assert cultist.sector == 8 and rig.tracks() == (12, 11)


@pytest.mark.parametrize("seats", [1, 3])
def test_one_click_sets_up(seats):
    match, session = seated_as_evil(load(evil_seats=seats), 0)
    match.start_run(session, session.count, offers_of(match.state)["Set up for me"].goal)
    assert match.state.position.public.clock == 1 and match.recorder.moves[-1].seat == HERO


def clicks_by_round(game, seed):
    """Evil's choices as `scripted` makes them, and the fewest offers that make the same ones."""
    bot, asked = xenogym.agent("scripted", game, seed=seed), []
    state = game.new_state(seed)
    while not state.over:
        action = bot.act(state.view(state.seat))
        if state.seat != HERO and len(state.legal_actions()) > 1 and game.round_of(state):
            is_draw = state.position.question().prompt is Prompt.DRAW
            every = game.presenter.offers(state)
            fit = [one for one in every if one.action == action or (one.action is None and is_draw)]
            asked.append((game.round_of(state), fit, {one.goal for one in every}))
        state.apply(action)
    plain, clicks, index = Counter(one[0] for one in asked), Counter(), 0
    while index < len(asked):
        clicks[asked[index][0]] += 1
        index = max(_end_of_run(asked, index, offer) for offer in asked[index][1])
    return [(plain[number], clicks[number]) for number in list(plain)[:-1]]


def _end_of_run(asked, start, offer):
    """The next question after a click, or 0 if the run would make a move that was not wanted."""
    index = start + 1
    while offer.is_run and index < len(asked) and offer.goal in asked[index][2]:
        if all(one.goal != offer.goal for one in asked[index][1]):
            return 0
        index += 1
    return index


def test_runs_halve_the_clicks_of_long_rounds():
    rounds = [one for seed in range(8) for one in clicks_by_round(load(), seed) if one[0] >= 25]
    plain, clicks = map(sum, zip(*rounds))
    assert len(rounds) > 4 and clicks <= plain / 2


# The story


@pytest.mark.parametrize(
    ("seat", "memory"), [(HERO, "notebook"), (EVIL, "notebook"), (HERO, "book")]
)
def test_the_story_grows_at_its_end_and_motions_fit_the_picture(seat, memory):
    game, before, checked = load(memory=memory), [], 0
    for state in positions(game, 3, "scripted"):
        story = story_of(state, seat)
        news = new_lines(before, story)
        kept = [line.text for line in story[: len(story) - len(news)]]
        assert kept == [line.text for line in before[len(before) - len(kept) :]]
        assert len(kept) == len(before) or (memory == "book" and kept)
        before, motions = story, [motion for line in news for motion in line.motions]
        if motions and motions[-1].kind in ("move", "appear"):
            shapes = game.presenter.table(state, seat).scene.shapes
            drawn = [one for one in shapes if (one.thing or "").startswith(motions[-1].piece)]
            places = [one.at for one in drawn if isinstance(one, Label)]
            assert min(dist(at, motions[-1].points[-1]) for at in places) < floors.HALF
            checked += 1
    assert checked > 5


def test_a_move_starts_where_the_piece_stood_and_dice_are_shown():
    rig = Rig(hero=8, hand="sprint")
    rig.add("cultist", 11)
    shapes = rig.game.presenter.table(rig.state, EVIL).scene.shapes
    hero = next(one.centre for one in shapes if one.thing == "hero" and isinstance(one, Circle))
    rig.do("wait", "play Sprint", "move Cultist", 8, dice="HPM")
    story = story_of(rig.state, EVIL)
    path = next(line for line in story if "goes from" in line.text).motions[0].points
    assert path == [floors.SECTOR_CENTRES[sector] for sector in (11, 10, 9)] + [hero]
    attack = next(line for line in story if line.dice)
    assert (attack.text, attack.tone) == ("The Cultist attacks: 1 hit.", "good")
    assert [die.is_hit for die in attack.dice] == [True, False, False]


def test_without_notes_the_story_holds_this_turn_and_the_last():
    story = story_of(Rig(memory="book").idle(4).state, HERO)
    assert story[0].text == "Turn 4 of round 1." and len(story) == 3


def test_a_campaign_is_told_in_real_names_with_a_headline_for_each_scenario():
    *_, state = positions(load("campaign", evil_seats=2), 0, "random")
    for seat, verdict in ((HERO, "You lost"), (EVIL, "You won"), (None, "Evil won")):
        story = story_of(state, seat)
        headlines = [line.headline for line in story if line.headline]
        assert headlines == [f"{verdict} scenario {number} of 12" for number in range(1, 13)]
        text = " ".join(line.text for line in story)
        assert "Evil 2 plays" in text and not re.search(r"alien_|[0-9A-F]{4} [0-9A-F]{4}", text)
        assert seat is not None or not re.search(r"\byour?\b", text, re.IGNORECASE)
    assert state.game.presenter.reason(state, HERO).startswith("You brought 0 of your 4")


def test_a_mission_that_hurts_as_each_round_ends_says_so_on_its_face():
    game = xenogym.load("alone")
    faces = {}
    for seed in range(30):
        cards = game.presenter.table(game.new_state(seed), HERO).cards()
        faces |= {card.title: card.status for card in cards if card.title.startswith("Blue")}
    assert "each round" in faces["Blue: Infirmary"] and "each round" not in faces["Blue: Pods"]


def test_a_guess_is_dropped_only_where_a_clue_rules_the_room_out():
    game, dropped = xenogym.load("alone"), 0
    for seed in range(4):
        state, bot, guesses = game.new_state(seed), xenogym.agent("scripted", game), set()
        while not state.over:
            if state.seat == HERO:
                analysis = state.analysis(HERO)
                notebook, beliefs = analysis.known.notebook, analysis.beliefs()
                for cell in set(notebook.around(notebook.here)) - {NOWHERE}:
                    believed = {one for one in beliefs.colours if beliefs.chance(one, cell) > 0.01}
                    kept = likely_rooms(analysis, cell, 0.01)
                    guesses |= {(colour, cell) for colour in believed - set(kept)}
            state.apply(bot.act(state.view(state.seat)))
        rooms = state.position.public.progress.rooms
        assert all(notebook.cell_of_room(rooms[colour]) != cell for colour, cell in guesses)
        dropped += len(guesses)
    assert dropped
