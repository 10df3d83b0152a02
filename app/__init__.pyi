# The public names. Type checkers read this file, and so does `__init__.py`, to import each lazily.

from . import (
    agents as agents,
    environments as environments,
    evaluate as evaluate,
    exports as exports,
    hosting as hosting,
    language as language,
    testing as testing,
    train as train,
)
from .agents.catalogue import agent as agent
from .environments import (
    aec as aec,
    env as env,
    parallel as parallel,
    register as register,
    vec_env as vec_env,
)
from .envs.build import COMPILED as COMPILED, __version__ as __version__
from .envs.core import (
    ALIENS as ALIENS,
    DRAW as DRAW,
    EVERYONE as EVERYONE,
    FAR as FAR,
    LOSS as LOSS,
    MARINES as MARINES,
    NO_CARD as NO_CARD,
    NOBODY as NOBODY,
    NOWHERE as NOWHERE,
    SIDES as SIDES,
    SPECTATOR as SPECTATOR,
    WIN as WIN,
    ActionLayout as ActionLayout,
    Agenda as Agenda,
    Agent as Agent,
    BaseVariant as BaseVariant,
    Board as Board,
    BoardForm as BoardForm,
    Chance as Chance,
    Circle as Circle,
    DataFile as DataFile,
    Death as Death,
    Deck as Deck,
    Event as Event,
    FileKind as FileKind,
    Game as Game,
    Graph as Graph,
    IllegalAction as IllegalAction,
    InputError as InputError,
    Label as Label,
    Layout as Layout,
    Log as Log,
    MapMaker as MapMaker,
    ObservationWriter as ObservationWriter,
    Observer as Observer,
    Options as Options,
    Piece as Piece,
    Place as Place,
    Polygon as Polygon,
    PositionState as PositionState,
    Presenter as Presenter,
    Primer as Primer,
    Result as Result,
    Rng as Rng,
    Scene as Scene,
    ScriptedAgent as ScriptedAgent,
    Sheet as Sheet,
    StaleView as StaleView,
    State as State,
    View as View,
    Wording as Wording,
    data_file as data_file,
    derive_seed as derive_seed,
    only as only,
    redeal_unseen as redeal_unseen,
    shipped as shipped,
)
from .envs.drawing.canvas import Canvas as Canvas
from .envs.drawing.outlines import diamond as diamond, rectangle as rectangle
from .envs.drawing.panel import Panel as Panel
from .envs.drawing.svg import to_svg as to_svg
from .envs.drawing.table import (
    Card as Card,
    Die as Die,
    Line as Line,
    Motion as Motion,
    Offer as Offer,
    Shelf as Shelf,
    Table as Table,
)
from .envs.files.effects import read_call as read_call
from .envs.files.lists import split_list as split_list
from .envs.files.settings import Settings as Settings
from .envs.registry import games as games, load as load, scenarios as scenarios
