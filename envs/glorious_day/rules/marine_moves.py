"""How characters move (GD-21, GD-48)."""

from __future__ import annotations

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from xenogym.envs.glorious_day.model.components import NOWHERE, SQUARES, Prompt, Status
from xenogym.envs.glorious_day.rules.events import Event, Kind
from xenogym.envs.glorious_day.rules.pieces import Character
from xenogym.envs.glorious_day.rules.position import Play
from xenogym.envs.glorious_day.rules.spotting import sentries_fire, spot

UNREACHED: Final = 99


@final
@mypyc_attr(acyclic=True)
class Path:
    def __init__(self, square: int, covered: i64, before: Path | None) -> None:
        self.square = square
        self.covered = covered  # how many of its squares a sentry gun faces
        self.before = before

    def squares(self) -> list[int]:
        return [] if self.before is None else [*self.before.squares(), self.square]


def in_contact(play: Play, square: i64) -> bool:
    grid = play.site().grid
    for other in grid.neighbours[square]:
        if play.hostile[other] and not play.is_barricaded(grid.door_between(square, other)):
            return True
    return False


def paths(play: Play, origin: int, speed: int) -> dict[int, Path]:
    """To each square where a move can end: the way past fewest sentries, and then the shortest."""
    site, loaded = play.site(), play.board.ammunition > 0
    least_covered = vec[i64]([UNREACHED] * SQUARES)
    least_covered[origin] = 0
    found: dict[int, Path] = {}
    frontier = [Path(origin, 0, None)]
    for _ in range(speed):
        reached: list[Path] = []
        for path in frontier:
            for square in site.grid.neighbours[path.square]:
                covered = path.covered + i64(loaded and site.arcs[square] != 0)
                if covered < least_covered[square] and _may_enter(play, path.square, square):
                    least_covered[square] = covered
                    onward = Path(square, covered, path)
                    if not play.people[square]:
                        found[square] = onward
                    if not in_contact(play, square):
                        reached.append(onward)
        frontier = reached
    if not exit_is_open(play):
        found.pop(site.exit, None)  # or it could be blocked when it opens
    return found


def _may_enter(play: Play, origin: i64, square: i64) -> bool:
    door = play.site().grid.door_between(origin, square)
    return not play.hostile[square] and not play.is_barricaded(door)


def move(play: Play, character: Character, path: Path, speed: int) -> None:
    """A blip that is spotted on the way lets the character think again, on the next free square."""
    surprised = False
    for square in path.squares():
        play.put(character, square)
        speed -= 1
        arrived = square == path.square
        if play.site().arcs[square] and play.board.ammunition:
            sentries_fire(play, square)
        if character.square == NOWHERE:
            spot(play)
            return
        surprised = spot(play) or surprised
        if arrived or (surprised and play.people[square] == 1):
            break
    play.record(Event(Kind.MOVED, character.number, character.square))
    if surprised and speed and not in_contact(play, character.square):
        play.turn.left = speed
        play.ask(play.turn.player, Prompt.MOVE_ON)
    else:
        end_move(play, character)


def exit_is_open(play: Play) -> bool:
    return play.site().exit != NOWHERE and play.board.round >= play.site().exit_opens


def end_move(play: Play, character: Character) -> None:
    if character.square == play.site().exit and exit_is_open(play):
        character.status = Status.EXITED
        play.put(character, NOWHERE)
        play.record(Event(Kind.EXITED, character.number))
        spot(play)
