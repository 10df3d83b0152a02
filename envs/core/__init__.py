"""What every game is built from."""

from xenogym.envs.core.board_form import BoardForm
from xenogym.envs.core.chance import Chance
from xenogym.envs.core.chance_words import Wording
from xenogym.envs.core.engine.agent import Agent
from xenogym.envs.core.engine.layout import Layout, Piece
from xenogym.envs.core.engine.observer import Observer
from xenogym.envs.core.engine.rng import Rng, derive_seed
from xenogym.envs.core.engine.sentinels import NO_CARD, NOBODY, NOWHERE, SPECTATOR
from xenogym.envs.core.engine.sides import ALIENS, DRAW, LOSS, MARINES, SIDES, WIN
from xenogym.envs.core.engine.state import State
from xenogym.envs.core.engine.view import View
from xenogym.envs.core.engine.writer import ObservationWriter
from xenogym.envs.core.game import Game
from xenogym.envs.core.map_maker import MapMaker
from xenogym.envs.core.options import Options
from xenogym.envs.core.parts.action_layout import ActionLayout
from xenogym.envs.core.parts.agenda import Agenda
from xenogym.envs.core.parts.deck import Deck, redeal_unseen
from xenogym.envs.core.parts.events import EVERYONE, Event, only
from xenogym.envs.core.parts.graph import FAR, Graph
from xenogym.envs.core.parts.log import Log
from xenogym.envs.core.parts.position_state import PositionState
from xenogym.envs.core.parts.scripted_agent import ScriptedAgent
from xenogym.envs.core.parts.variant import BaseVariant
from xenogym.envs.core.presenter import Presenter
from xenogym.envs.core.primer import Primer
from xenogym.envs.core.result import Death, Result
from xenogym.envs.drawing.board import Board, Place
from xenogym.envs.drawing.scene import Circle, Label, Polygon, Scene
from xenogym.envs.errors import IllegalAction, InputError, StaleView
from xenogym.envs.files.data_files import DataFile, FileKind, data_file, shipped

Sheet = ObservationWriter
"""Another name for `ObservationWriter`."""

__all__ = [
    "ALIENS",
    "DRAW",
    "EVERYONE",
    "FAR",
    "LOSS",
    "MARINES",
    "NOBODY",
    "NOWHERE",
    "NO_CARD",
    "SIDES",
    "SPECTATOR",
    "WIN",
    "ActionLayout",
    "Agenda",
    "Agent",
    "BaseVariant",
    "Board",
    "BoardForm",
    "Chance",
    "Circle",
    "DataFile",
    "Death",
    "Deck",
    "Event",
    "FileKind",
    "Game",
    "Graph",
    "IllegalAction",
    "InputError",
    "Label",
    "Layout",
    "Log",
    "MapMaker",
    "ObservationWriter",
    "Observer",
    "Options",
    "Piece",
    "Place",
    "Polygon",
    "PositionState",
    "Presenter",
    "Primer",
    "Result",
    "Rng",
    "Scene",
    "ScriptedAgent",
    "Sheet",
    "StaleView",
    "State",
    "View",
    "Wording",
    "data_file",
    "derive_seed",
    "only",
    "redeal_unseen",
    "shipped",
]
