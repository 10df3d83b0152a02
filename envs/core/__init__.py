"""What every game is built from."""

from xenogym.envs.core.deaths import Board, Death, Place
from xenogym.envs.core.engine.agent import Agent
from xenogym.envs.core.engine.layout import Layout, Piece, Sheet
from xenogym.envs.core.engine.rng import Rng, derive_seed
from xenogym.envs.core.engine.sides import ALIENS, DRAW, LOSS, MARINES, SIDES, WIN
from xenogym.envs.core.engine.state import NOBODY, State
from xenogym.envs.core.engine.view import View
from xenogym.envs.core.game import Game
from xenogym.envs.core.options import DataFile, Options, data_file, shipped
from xenogym.envs.core.parts.log import Log
from xenogym.envs.core.primer import Primer
from xenogym.envs.core.result import Result
from xenogym.envs.drawing.scene import Circle, Label, Polygon, Scene
from xenogym.envs.errors import IllegalAction, InputError, StaleView

__all__ = [
    "ALIENS",
    "DRAW",
    "LOSS",
    "MARINES",
    "NOBODY",
    "SIDES",
    "WIN",
    "Agent",
    "Board",
    "Circle",
    "DataFile",
    "Death",
    "Game",
    "IllegalAction",
    "InputError",
    "Label",
    "Layout",
    "Log",
    "Options",
    "Piece",
    "Place",
    "Polygon",
    "Primer",
    "Result",
    "Rng",
    "Scene",
    "Sheet",
    "StaleView",
    "State",
    "View",
    "data_file",
    "derive_seed",
    "shipped",
]
