"""What every step can set off: the sentry guns, and then the spotting of blips."""

from xenogym.envs.glorious_day.model.components import NOWHERE, SENTRY_KILLS_ON
from xenogym.envs.glorious_day.rules.events import Event, Kind
from xenogym.envs.glorious_day.rules.losses import lose
from xenogym.envs.glorious_day.rules.pieces import Figure
from xenogym.envs.glorious_day.rules.position import Play


def is_watched(play: Play, square: int) -> bool:
    return any(one.square != NOWHERE and play.sees(one.square, square) for one in play.characters)


def spot(play: Play) -> bool:
    """GD-40. Returns whether any blip was spotted."""
    spotted = False
    for figure in play.figures:
        if figure.blip and is_watched(play, figure.square):
            figure.blip, spotted = False, True
            play.pool.append(figure.size)
            play.record(Event(Kind.SPOTTED, square=figure.square, number=figure.size))
    return spotted


def sentries_fire(play: Play, square: int) -> None:
    """GD-45: at whatever has just stepped onto this square."""
    site, board = play.site(), play.board
    for gun in range(len(site.sentries) if site.arcs[square] else 0):
        aimed = site.arcs[square] >> gun & 1 and play.sees(site.sentries[gun], square)
        if aimed and board.ammunition and not play.is_free(square):
            board.ammunition -= 1
            roll = min(play.marine_die(), play.marine_die())
            play.record(Event(Kind.SENTRY, square=square, roll=roll))
            if roll <= SENTRY_KILLS_ON:
                _kill_everything(play, square)


def _kill_everything(play: Play, square: int) -> None:
    for character in play.on_board():
        if character.square == square:
            lose(play, character, Kind.SHOT)
    for figure in [one for one in play.figures if one.square == square]:
        if figure.blip:
            play.record(Event(Kind.BLIP_KILLED, square=square))
            play.remove_figure(figure)
        else:
            hit(play, figure, figure.size)


def hit(play: Play, alien: Figure, hits: int) -> None:
    """GD-23."""
    hits = min(hits, alien.size)
    alien.size -= hits
    play.kills += hits
    if alien.size:
        play.record(Event(Kind.THINNED, square=alien.square, number=alien.size))
    else:
        play.record(Event(Kind.KILLED, square=alien.square))
        play.remove_figure(alien)


def peek(play: Play, count: int, origin: int) -> None:
    """The values of the nearest unknown blips become public."""
    unknown = [figure for figure in play.figures if figure.blip and not figure.peeked]
    steps = play.site().grid.steps_to(origin)
    ranked = sorted(
        [(int(steps[one.square]), one.square, place) for place, one in enumerate(unknown)]
    )
    for _, square, place in ranked[:count]:
        unknown[place].peeked = True
        play.record(Event(Kind.PEEKED, square=square, number=unknown[place].size))
