"""What must hold at every decision."""

from collections import Counter

from mypy_extensions import i64

from xenogym.envs.alone.model import components as printed
from xenogym.envs.alone.model.geometry import members
from xenogym.envs.alone.rules.hero_side import sight
from xenogym.envs.alone.rules.notebook import Notebook
from xenogym.envs.alone.rules.position import Position
from xenogym.envs.alone.rules.public import Public
from xenogym.envs.alone.rules.secret_map import SecretMap
from xenogym.envs.alone.rules.secrets import Piles


def check(position: Position) -> None:
    hero, progress = position.public.hero, position.public.progress
    secret_map, numbers = position.secrets.map, position.variant.numbers
    assert 0 <= hero.life <= printed.TRACK and 0 <= hero.self_control <= printed.TRACK
    assert 0 <= hero.adrenaline <= printed.MOST_ADRENALINE
    assert progress.slots_used <= numbers.reaction_slots
    tokens = [creature.token for creature in secret_map.creatures]
    assert tokens == sorted(set(tokens)), "a token is used twice"
    assert all(secret_map.count_on_floor(floor) <= numbers.creatures_a_floor for floor in range(2))
    assert (printed.BOSS_TOKEN in tokens) == progress.boss_alive
    assert sorted(secret_map.rooms) == members(secret_map.station.rooms)
    _check_cards(position.public, position.secrets.piles)
    _check_notebook(position.notebook, secret_map, progress.rooms[printed.RED])


def _check_cards(public: Public, piles: Piles) -> None:
    variant, hero = public.variant, public.hero
    items = Counter([*piles.items, *hero.discards] + [item for item, _ in hero.items])
    assert all(items[number] == item.copies for number, item in enumerate(variant.items))
    piled = [*piles.decks, piles.discards, piles.played, *piles.hands]
    dealt = [card for deck in public.progress.decks for card in variant.cards_of(deck)]
    assert sorted(card for pile in piled for card in pile) == sorted(dealt), "a card is astray"


def _check_notebook(notebook: Notebook, secret_map: SecretMap, final_room: i64) -> None:
    revealed = {
        secret_map.cell(sector): secret_map.sighting(sector, final_room)
        for sector in members(secret_map.revealed)
    }
    noted = {cell: notebook.sighting(cell) for cell in notebook.cells if notebook.is_revealed(cell)}
    assert [notebook.page_of(cell) for cell in notebook.cells] == list(
        range(len(notebook.sightings))
    )
    hazards = [
        page for page, seen in enumerate(notebook.sightings) if seen.danger or seen.creatures
    ]
    assert members(notebook.hazards) == hazards
    assert revealed == noted, "the notebook does not show the revealed sectors"
    if noted:
        twin = secret_map.clone()
        sectors = members(sight.look_around(twin))
        assert twin.revealed == secret_map.revealed, "a lit sector in sight is hidden"
        in_sight = {secret_map.cell(sector) for sector in sectors}
        assert in_sight == set(notebook.in_sight), "the notebook has the wrong line of sight"
