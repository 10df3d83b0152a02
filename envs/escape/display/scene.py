"""The zone and its panel as a scene."""

from xenogym.envs.core import NOWHERE
from xenogym.envs.drawing import panel
from xenogym.envs.drawing.palette import FAINT
from xenogym.envs.drawing.scene import Scene
from xenogym.envs.escape.analysis.analysis import Analysis
from xenogym.envs.escape.display import tokens, words
from xenogym.envs.escape.display.board_text import fate, headline, role, roster, summary
from xenogym.envs.escape.display.hex_grid import HexGrid
from xenogym.envs.escape.display.names import CHARACTER_NAMES, ITEM_NAMES, seat_name
from xenogym.envs.escape.display.zone_picture import open_picture, seat_picture
from xenogym.envs.escape.model.actions import SECTOR
from xenogym.envs.escape.rules.events import Event
from xenogym.envs.escape.rules.knowledge import Knowledge
from xenogym.envs.escape.rules.legal import legal_actions

BUTTON_ROWS = 6
KEY = [
    "Light sectors are safe, and dark ones dangerous.",
    "Green: pods. H, A: where humans and aliens start.",
    "Dots: humans may be there. Diamonds: aliens may.",
    "White badges: where each player was last heard.",
]
OPEN_KEY = [KEY[0], KEY[1], "Discs: humans. Diamonds: aliens."]


def scene(analysis: Analysis, log: list[Event]) -> Scene:
    known = analysis.known
    legal = legal_actions(known) if known.prompt() else []
    picture = seat_picture(analysis, HexGrid(known.zone), tokens.seen_by(known, str))
    side = _add_panel(picture, analysis)
    side.paragraph(summary(known))
    side.paragraph(roster(analysis))
    side.paragraph(KEY, FAINT)
    side.log(words.events(known, log))
    side.buttons({action: words.action_name(known, action) for action in legal if action < SECTOR})
    return picture


def open_scene(everyone: list[Analysis]) -> Scene:
    """The scene for a spectator, who is shown what each seat knows of itself."""
    seats = [analysis.known for analysis in everyone]
    picture = open_picture(seats[0], HexGrid(seats[0].zone), tokens.pieces(seats, str))
    side = _add_panel(picture, everyone[0])
    side.paragraph([headline(seats[0])])
    side.paragraph([_secrets(known) for known in seats])
    side.paragraph(OPEN_KEY, FAINT)
    return picture


def _secrets(known: Knowledge) -> str:
    name = seat_name(known.seat)
    if not known.status.aboard:
        return f"{name}: {fate(known.status)}, was {CHARACTER_NAMES[known.me.character]}"
    # A crowded sector has no room for every piece, so each line says where its player is.
    place = [] if known.me.sector == NOWHERE else [f"on {known.zone.label(known.me.sector)}"]
    items = [ITEM_NAMES[item] for item in known.me.hand]
    return f"{name}: {', '.join([role(known), *place, *items])}"


def _add_panel(picture: Scene, analysis: Analysis) -> panel.Panel:
    """Widen the picture for an empty panel, which is the same size all game."""
    left = picture.width + panel.GAP
    height = panel.height_for([summary(analysis.known), roster(analysis), KEY], BUTTON_ROWS)
    picture.width, picture.height = left + panel.WIDTH, max(picture.height, height)
    return panel.Panel(picture, left)
