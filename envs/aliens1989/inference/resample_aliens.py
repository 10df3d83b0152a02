"""Placing the Aliens that a Marine's seat cannot sense."""

from mypy_extensions import i64

from xenogym.envs.aliens1989.rules import alien_moves
from xenogym.envs.aliens1989.rules.arrivals import ANY_ROW, GOLD, charted
from xenogym.envs.aliens1989.rules.battle import Prompt
from xenogym.envs.aliens1989.rules.fog import EARSHOT, by_square, is_public, is_sensed, lookouts
from xenogym.envs.aliens1989.rules.knowledge import Knowledge
from xenogym.envs.aliens1989.rules.pieces import Alien
from xenogym.envs.aliens1989.rules.position import Position
from xenogym.envs.aliens1989.rules.secrets import Phase
from xenogym.envs.core.engine.sentinels import NONE, NOWHERE


def resample_aliens(position: Position, known: Knowledge) -> None:
    pushed = position.moving_alien() if position.prompt is Prompt.PUSH else None
    if position.prompt is Prompt.ALIEN_STEP:
        mover = position.moving_alien()
        # Only the end of its move would have been told, so it goes back to where it began.
        mover.square, mover.due = position.secrets.mover_from, True
    kept = [alien for alien in position.aliens if is_public(alien) or alien is pushed]
    for alien in kept:
        alien.waiting = alien.rerouting = False
    position.aliens = by_square(kept)
    if pushed is not None:
        position.mover = position.aliens.index(pushed)
    for alien in known.aliens:
        if not is_public(alien) and _has_room(position, known, alien.square):
            position.aliens.append(alien.clone())
    for square in known.blips:
        if _has_room(position, known, square):
            position.aliens.append(Alien(square))
            position.aliens[-1].moved = True
    hiding_places = _hiding_places(position, known)
    while hiding_places and len(position.aliens) < position.public.aliens_expected:
        square = hiding_places.pop()
        if _has_room(position, known, square):
            position.aliens.append(Alien(square))
    if position.aliens_decide():
        _restart_aliens_move(position)


def _has_room(position: Position, known: Knowledge, square: i64) -> bool:
    """A guess must not box in another seat's Marine who is in mid-step or mid-push."""
    if not position.is_empty(square) or position.has_all_aliens():
        return False
    if known.prompt is not Prompt.NONE:
        return True
    acting = position.prompt is Prompt.ACT or position.prompt is Prompt.PUSH
    too_close = acting and known.grid.range(position.acting_marine().square, square) <= EARSHOT
    return bool(known.alien_grid.walkable[square]) and not too_close


def _hiding_places(position: Position, known: Knowledge) -> list[int]:
    """In random order, the unseen squares near those where Aliens have been appearing."""
    public, drops = position.public, known.map.drops
    colours = {
        colour
        for turn in range(public.turn)
        for colour in charted(known.variant, public.part, turn + 1)
    }
    lists = list(drops) if ANY_ROW in colours else sorted(colours - {GOLD})
    lists += [str(visit.room) for visit in public.lair.visits]
    sources = [drop for name in lists for drop in drops[name]]
    sources += [rim[0] for rim in known.map.lair.rims]
    near = {square for drop in sources for square in known.grid.within(drop, 2)}
    watchers = lookouts(position, known.seat)
    squares = [
        square for square in sorted(near) if not is_sensed(position, watchers, square, EARSHOT)
    ]
    position.rng.shuffle(squares)
    return squares


def _restart_aliens_move(position: Position) -> None:
    """How far the Aliens have got is a secret too, so they begin their move again."""
    position.secrets.phase, position.secrets.arrivals, position.choices = Phase.ALIENS_MOVE, (), ()
    for alien in position.aliens:
        alien.due = alien.due if alien.is_queen() else alien.can_move()  # hers is no secret
    movers = alien_moves.next_movers(position)
    if movers:
        alien_moves.begin_move(
            position, movers[0], alien_moves.full_move(position, position.aliens[movers[0]])
        )
    else:
        squares = position.rng.choice(list(position.public.map().drops.values()))
        position.mover, position.secrets.mover_from, position.actions = NONE, NOWHERE, 0
        position.choices, position.prompt = (squares[0], squares[1]), Prompt.DROP
