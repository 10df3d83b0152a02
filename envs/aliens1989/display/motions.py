"""What each event of the log does on the board."""

from typing import Literal, NamedTuple

from xenogym.envs.aliens1989.display import ground
from xenogym.envs.aliens1989.display.pieces import kind_key, marine_key
from xenogym.envs.aliens1989.display.routes import path_between
from xenogym.envs.aliens1989.display.verdicts import DEATHS
from xenogym.envs.aliens1989.model.components import Creature
from xenogym.envs.aliens1989.model.variant import Variant
from xenogym.envs.aliens1989.rules.events import Event, EventKind
from xenogym.envs.core.engine.sentinels import NOBODY, NOWHERE
from xenogym.envs.drawing.table import Motion

Kind = Literal["move", "appear", "leave", "strike"]


class Setting(NamedTuple):
    """What the earlier turns of a battle have told the reader."""

    part: int
    squares: tuple[int, ...]
    """Of each Marine, or NOWHERE."""
    fires: tuple[int, ...] = ()


class Stage:
    """Follows the pieces through one turn, by the reader's own events alone.

    A reader who `is_blind` is a hive under fog, which is not told of the Marines' steps.
    """

    def __init__(self, variant: Variant, setting: Setting, is_blind: bool) -> None:
        self._variant, self._setting, self._is_blind = variant, setting, is_blind
        self._map = variant.maps[setting.part]
        self._centres = ground.centres(self._map.open, ground.cell_of(self._map))
        self._squares, self._lit = list(setting.squares), list[int]()
        self._struck = NOWHERE  # the square of the creature that was last in a fight

    def setting(self) -> Setting:
        """For the next turn."""
        return Setting(self._setting.part, tuple(self._squares), tuple(self._lit))

    def play(self, event: Event) -> list[Motion]:
        motions = self._of_creatures(event) + self._of_marines(event) + self._of_blows(event)
        return [motion for motion in motions if motion.points]

    def _motion(
        self, kind: Kind, squares: list[int], piece: str = "", is_marine: bool = False
    ) -> list[Motion]:
        """A square that the reader does not know is left out."""
        points = tuple(self._centres[square] for square in squares if square != NOWHERE)
        return [Motion(kind, points, piece, "marines" if is_marine else "aliens")]

    def _of_creatures(self, event: Event) -> list[Motion]:
        piece, square = kind_key(event.creature), event.square
        match event.kind:
            case EventKind.ALIEN_MOVED:
                shunned = {*self._setting.fires, *(() if self._is_blind else self._squares)}
                path = path_between(self._map.open_to_aliens, event.other_square, square, shunned)
                return self._motion("move", path, piece)
            case EventKind.PUSHED | EventKind.JUMPED:
                return self._motion("move", [self._struck, square], piece)
            case EventKind.APPEARED:
                return self._motion("appear", [square], piece)
            case EventKind.KILLED | EventKind.RECALLED | EventKind.CARRIED_OFF:
                self._struck = square
                return self._motion("leave", [square], piece)
            case EventKind.ATTACHED:
                return self._motion("leave", [square], kind_key(Creature.FACEHUGGER))
        return []

    def _of_marines(self, event: Event) -> list[Motion]:
        kind, square = event.kind, event.square
        number = self._variant.burke if kind is EventKind.DOOR_SEALED else event.marine
        if number == NOBODY:
            return []
        piece, origin = marine_key(self._variant, number), self._seen(number)
        if kind in (EventKind.LEAPT, EventKind.COCOONED, EventKind.COCOONED_TOO_LATE):
            self._squares[number] = square
        elif kind is EventKind.PICKED_UP:
            self._squares[event.which] = NOWHERE
        elif kind in (EventKind.PLACED, EventKind.STEPPED):
            self._squares[number] = square
            if origin == NOWHERE:
                return self._motion("appear", [square], piece, True)
            return self._motion("move", path_between(self._map.open, origin, square), piece, True)
        elif kind in DEATHS or kind in (EventKind.ESCAPED, EventKind.DOOR_SEALED):
            self._squares[number] = NOWHERE
            return self._motion("leave", [origin if square == NOWHERE else square], piece, True)
        return []

    def _seen(self, number: int) -> int:
        return NOWHERE if number == NOBODY or self._is_blind else self._squares[number]

    def _of_blows(self, event: Event) -> list[Motion]:
        match event.kind:
            case EventKind.FIRED | EventKind.SURE_SHOT | EventKind.MELEED | EventKind.EXPLODED:
                self._struck = event.square
                return self._motion("strike", [self._seen(event.marine), event.square], "", True)
            case EventKind.ATTACKED:
                self._struck = self._squares[event.marine]
                return self._motion("strike", [self._struck])
            case EventKind.ACID if self._seen(event.marine) != NOWHERE:
                return self._motion("strike", [self._struck, self._seen(event.marine)])
            case EventKind.RAMMED | EventKind.STRUCK:
                return self._motion("strike", [self._seen(event.marine)])
            case EventKind.STUNNED:
                self._struck = event.square
            case EventKind.FIRE_LIT:
                self._struck = event.square
                self._lit.append(event.square)
        return []
