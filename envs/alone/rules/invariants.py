"""What must hold at every decision."""

from collections import Counter

from xenogym.envs.alone.model import components as printed
from xenogym.envs.alone.model.geometry import members
from xenogym.envs.alone.rules import sight
from xenogym.envs.alone.rules.position import Play


def check(play: Play) -> None:
    hero, world, rules = play.hero, play.world, play.rules
    assert 0 <= hero.life <= printed.TRACK and 0 <= hero.self_control <= printed.TRACK
    assert 0 <= hero.adrenaline <= printed.MOST_ADRENALINE
    assert play.progress.slots_used <= rules.reaction_slots
    tokens = [creature.token for creature in world.creatures]
    assert tokens == sorted(set(tokens)), "a token is used twice"
    assert all(world.count_on_floor(floor) <= rules.creatures_a_floor for floor in range(2))
    assert (printed.BOSS_TOKEN in tokens) == play.progress.boss_alive
    assert sorted(world.rooms) == members(world.station.rooms)
    _check_cards(play)
    _check_notebook(play)


def _check_cards(play: Play) -> None:
    piles, rules = play.piles, play.rules
    items = Counter(piles.items + play.hero.discards + [item for item, _ in play.hero.items])
    assert all(items[number] == item.copies for number, item in enumerate(rules.items))
    piled = [*piles.decks, piles.discards, piles.played, *piles.hands]
    dealt = [card for deck in play.progress.decks for card in rules.cards_of(deck)]
    assert sorted(card for pile in piled for card in pile) == sorted(dealt), "a card is astray"


def _check_notebook(play: Play) -> None:
    world, notebook = play.world, play.notebook
    revealed = {
        world.cell(sector): sight.sighting(play, sector) for sector in members(world.revealed)
    }
    noted = {cell: seen for cell, seen in notebook.sightings.items() if notebook.is_revealed(cell)}
    assert revealed == noted, "the notebook does not show the revealed sectors"
    if noted:
        twin = world.clone()
        lines = sight.look_around(twin)
        assert twin.revealed == world.revealed, "a lit sector in sight is hidden"
        seen = {world.cell(sector) for line in lines for sector in line} | {world.cell(world.hero)}
        assert seen == set(notebook.in_sight), "the notebook has the wrong line of sight"
