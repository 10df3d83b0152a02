"""The lines that tell how Aliens and blips arrive, move, attack and die."""

from xenogym.envs.core.engine.sentinels import NOBODY, NOWHERE
from xenogym.envs.drawing.table import Die, Line, Motion
from xenogym.envs.drawing.wording import capital, counted
from xenogym.envs.glorious_day.analysis.odds import LARGE_SWARM
from xenogym.envs.glorious_day.display.card_words import CONDITIONS, PLACES
from xenogym.envs.glorious_day.display.cards import effects_in_full
from xenogym.envs.glorious_day.display.names import board_name, figure_name, square_name
from xenogym.envs.glorious_day.display.narration.narrator import (
    Narrator,
    Teller,
    by_character,
    by_figure,
    strike,
)
from xenogym.envs.glorious_day.model.components import BREAKS_ON, MARINE_DIE, SENTRY_KILLS_ON
from xenogym.envs.glorious_day.rules.events import Event, EventKind

MOVES = (EventKind.ALIEN_MOVED, EventKind.BLIP_MOVED)


def _named(told: Narrator, square: int) -> str:
    return f"The {figure_name(told.board.figure(square))} on {square_name(square)}"


def _tracker(told: Narrator, event: Event) -> Line:
    told.is_tracking, told.quarry = True, NOBODY
    card = told.variant.tracker[event.number]
    place = PLACES.get(card.at, f"entry {card.at}")
    news = f"{counted(card.blips, 'blip')} at {place}" if card.blips else "no new blip"
    text = f"The motion tracker shows {news}."
    if card.effects:
        text += f" {capital(CONDITIONS.get(card.type, 'then ') + effects_in_full(card.effects))}."
    return Line(text)


def _arrives(told: Narrator, event: Event) -> Line:
    figure = told.board.figure(event.square)
    figure.facehugger = event.kind is EventKind.FACEHUGGER
    figure.blip = not figure.facehugger
    motions = [by_figure("appear", [event.square])]
    return Line(told.sentence(event), "minor" if figure.blip else "plain", motions=motions)


def _sized(told: Narrator, event: Event) -> Line:
    figure = told.board.figure(event.square)
    figure.blip, figure.size = False, event.number
    if figure.size >= LARGE_SWARM:
        told.large_swarms.add(figure.number)
    if event.kind is EventKind.SPOTTED:
        aliens = counted(event.number, "Alien")
        return Line(f"The blip on {square_name(event.square)} is spotted, and is {aliens}.")
    return Line(told.sentence(event), tone=told.tone(event.kind is EventKind.THINNED))


def _peeked(told: Narrator, event: Event) -> Line:
    return Line(
        f"A scan finds {counted(event.number, 'Alien')} in the blip on {square_name(event.square)}."
    )


def _killed(told: Narrator, event: Event) -> Line:
    figure, square = told.board.figure(event.square), square_name(event.square)
    is_large = figure.number in told.large_swarms
    text = f"{_named(told, event.square)} {'is destroyed' if figure.blip else 'dies'}."
    if is_large:
        text = f"The swarm on {square} is wiped out."
    told.board.remove(event.square)
    motions = [by_figure("leave", [event.square])]
    return Line(text, "key" if is_large else "plain", told.tone(True), motions=motions)


def _speed(told: Narrator, event: Event) -> Line:
    told.quarry = NOBODY
    board, squares = board_name(told.public.map, event.number - 1), counted(event.roll, "square")
    return Line(
        f"The blips on the {board} may move {squares}.", "minor", dice=[Die(str(event.roll))]
    )


def _moved(told: Narrator, event: Event) -> Line:
    origin = event.origin if told.stopped == NOWHERE else told.stopped
    told.stopped, is_blip = NOWHERE, event.kind is EventKind.BLIP_MOVED
    mover = "blip" if is_blip else figure_name(told.board.figure(origin))
    end = event.square
    # The log breaks a move at each square that a sentry gun faces, even if it has no shot left.
    while told.comes_next(event.kind) and told.untold[-1].origin == end:
        end = told.untold.pop().square
    text = f"The {mover} on {square_name(event.origin)} moves to {square_name(end)}."
    motions = _run(told, origin, end)
    return Line(text, "minor" if is_blip else "plain", motions=motions)


def _run(told: Narrator, origin: int, end: int) -> list[Motion]:
    return [by_figure("move", told.board.run(origin, end, told.quarry))] if origin != end else []


def _battered(told: Narrator, event: Event) -> Line:
    """The log tells of a move only once it is over, so its first part is shown here."""
    breaks, motions = event.kind is EventKind.BATTERED and event.roll >= BREAKS_ON, []
    is_entry = event.kind is EventKind.SHUT_OUT or (
        breaks and told.comes_next(EventKind.ENTRY_CLEARED)
    )
    if not is_entry and not told.board.has_figure(event.square):
        move = next(later for later in reversed(told.untold) if later.kind in MOVES)
        motions = _run(told, move.origin if told.stopped == NOWHERE else told.stopped, event.square)
        told.stopped = event.square
    mover = f"A blip under {square_name(event.square)}" if is_entry else _named(told, event.square)
    outcome = "breaks it" if breaks else "it holds"
    text = f"{mover} batters a barricade, needing {BREAKS_ON} or more, and {outcome}."
    if breaks:
        told.tell_next()  # That the barricade is gone has just been said.
    return Line(text, "plain", told.tone(not breaks), [Die(str(event.roll), breaks)], motions)


def _sentry(told: Narrator, event: Event) -> Line:
    mission, square, motions = told.public.mission, event.square, []
    if told.board.has_figure(square):
        target = f"the {figure_name(told.board.figure(square))}"
    else:
        target, walker = told.names[told.actor], told.public.characters[told.actor]
        if walker.square != square:
            motions.append(by_character("move", told.actor, told.board.walk(walker, square)))
    mission.ammunition -= 1
    aimed = [gun for index, gun in enumerate(mission.guns) if mission.arcs[square] >> index & 1]
    motions += [strike(gun, square, "marines") for gun in aimed[:1]]
    is_hit = event.roll <= SENTRY_KILLS_ON
    text = (
        f"A sentry gun fires at {target}, needing {SENTRY_KILLS_ON} or less on the best of 2 dice, "
        f"and {'hits' if is_hit else 'misses'}."
    )
    line = Line(text, dice=[Die(str(event.roll), is_hit)], motions=motions)
    return told.with_outcome(line) if is_hit else line


def _attacked(told: Narrator, event: Event) -> Line:
    told.attacker = event.square
    motions = [strike(event.square, told.public.characters[event.who].square, "aliens")]
    return Line(f"{_named(told, event.square)} attacks {told.names[event.who]}.", motions=motions)


def _swarm_bonus(told: Narrator) -> int:
    return told.board.figure(told.attacker).size - 1


def _rerolled(told: Narrator, event: Event) -> Line:
    bonus = _swarm_bonus(told) if told.comes_next(EventKind.DEFENDED) else 0
    die = Die(str(event.roll - bonus), False)
    return Line(f"{told.names[event.who]} fails, but may roll again.", dice=[die])


def _defended(told: Narrator, event: Event) -> Line:
    bonus, who = _swarm_bonus(told), told.names[event.who]
    is_safe = event.roll <= event.number and event.roll < MARINE_DIE
    total = f"{event.roll - bonus} + {bonus} for the swarm" if bonus else str(event.roll)
    roll = f"{who} rolls {total} against Defence {event.number}"
    dice = [Die(str(event.roll - bonus), is_safe)]
    if not is_safe:
        return told.with_outcome(Line(f"{roll}, and fails.", dice=dice))
    if told.comes_next(EventKind.KILLED, EventKind.THINNED):
        blow = strike(told.public.characters[event.who].square, told.attacker, "marines")
        return told.with_outcome(
            Line(f"{roll}, is safe, and hits back.", dice=dice, motions=[blow])
        )
    return Line(f"{roll}, and is safe.", tone=told.tone(True), dice=dice)


def _marked(told: Narrator, event: Event) -> Line:
    told.board.remove(told.attacker)
    text = f"The facehugger marks {told.names[event.who]}, who fights on."
    return Line(text, "key", told.tone(False), motions=[by_figure("leave", [told.attacker])])


def _hunted(told: Narrator, event: Event) -> Line:
    told.quarry = event.who
    return Line(told.sentence(event))


TELLERS: dict[EventKind, Teller] = {
    EventKind.TRACKER: _tracker,
    EventKind.BLIP: _arrives,
    EventKind.UNKNOWN_BLIP: _arrives,
    EventKind.FACEHUGGER: _arrives,
    EventKind.SPOTTED: _sized,
    EventKind.GREW: _sized,
    EventKind.THINNED: _sized,
    EventKind.PEEKED: _peeked,
    EventKind.KILLED: _killed,
    EventKind.BLIP_KILLED: _killed,
    EventKind.SPEED: _speed,
    EventKind.ALIEN_MOVED: _moved,
    EventKind.BLIP_MOVED: _moved,
    EventKind.BATTERED: _battered,
    EventKind.SHUT_OUT: _battered,
    EventKind.SENTRY: _sentry,
    EventKind.ATTACKED: _attacked,
    EventKind.REROLLED: _rerolled,
    EventKind.DEFENDED: _defended,
    EventKind.MARKED: _marked,
    EventKind.HUNTED: _hunted,
}
