"""Flattening the options and the data files into the duel's variant."""

from xenogym.envs.aliens1989.content.map_choice import chosen_maps
from xenogym.envs.aliens1989.content.options import AliensOptions
from xenogym.envs.aliens1989.duel.model.variant import MANOEUVRES, STRIKES, TACTICS, Variant
from xenogym.envs.aliens1989.model.components import Control, Mission
from xenogym.envs.aliens1989.model.grid import Grid
from xenogym.envs.core.game import Game


def build_variant(game: Game, options: AliensOptions) -> Variant:
    hangar, tables = chosen_maps((Mission.DUEL,), options)["hangar"], options.tables.content
    variant = Variant(game)
    variant.name = hangar.title
    variant.grid = Grid(hangar.terrain, hangar.width, door_open=False)
    variant.starts = hangar.squares(hangar.starts)
    variant.control = Control(options.alien_control)
    variant.fatigue = options.duel_fatigue
    variant.melee = options.characters.content.characters["ripley"].melee
    variant.tactic_by_roll = ["CAM".index(letter) for letter in tables.queen_tactic]
    combat: dict[str, dict[str, str]] = tables.powerloader.model_dump()
    variant.combat = [[combat[manoeuvre][tactic] for tactic in TACTICS] for manoeuvre in MANOEUVRES]
    damage: dict[str, str] = tables.queen_damage.model_dump()
    variant.damage = {letter: damage[name] for letter, name in STRIKES.items()}
    return variant
