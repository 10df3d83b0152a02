"""The lines that tell what the characters do, and what becomes of them."""

from xenogym.envs.core.engine.sentinels import NO_CARD, NOBODY, NOWHERE
from xenogym.envs.drawing.table import Die, Line
from xenogym.envs.drawing.wording import capital, counted
from xenogym.envs.glorious_day.display.cards import effects_in_full
from xenogym.envs.glorious_day.display.names import player_name, square_name
from xenogym.envs.glorious_day.display.narration.narrator import (
    Narrator,
    Teller,
    by_character,
    by_figure,
    strike,
)
from xenogym.envs.glorious_day.model.components import Status
from xenogym.envs.glorious_day.rules.events import Event, EventKind

CARD_NEWS = {
    EventKind.DREW: "{player} draws {card}.",
    EventKind.RECYCLED_CARD: "{player} puts {card} under the deck.",
    EventKind.SAVED: "{player} saves {card}.",
}


def _starts(told: Narrator, event: Event) -> Line:
    told.board.place(told.public.characters[event.who], event.square)
    return Line(told.sentence(event), "minor")


def _activates(told: Narrator, event: Event) -> Line:
    told.actor, told.is_aliens_turn = event.who, False
    return Line(f"{told.names[event.who]} activates.", "minor")


def _moved(told: Narrator, event: Event) -> Line:
    character = told.public.characters[event.who]
    text = f"{told.names[event.who]} moves to {square_name(event.square)}."
    if character.square == event.square:
        return Line(text)
    way = told.board.walk(character, event.square)
    return Line(text, motions=[by_character("move", event.who, way)])


def _exited(told: Narrator, event: Event) -> Line:
    character, who = told.public.characters[event.who], told.names[event.who]
    motions = [by_character("leave", event.who, [character.square])]
    told.board.lift(character, Status.EXITED)
    headline = f"{who} is out" * (character.seat == told.reader)
    text = f"{who} leaves by the exit, and is safe."
    return Line(text, "key", told.tone(True), motions=motions, headline=headline)


def _fired(told: Narrator, event: Event) -> Line:
    weapon, is_hit = told.variant.cards[event.card], event.roll <= event.number
    dice = f" on the best of {weapon.dice} dice" if weapon.dice > 1 else ""
    text = (
        f"{told.names[event.who]} fires the {weapon.title} at {square_name(event.square)}, needing "
        f"{event.number - weapon.roll} or less{dice}, and {'hits' if is_hit else 'misses'}."
    )
    shot = strike(told.public.characters[event.who].square, event.square, "marines")
    line = Line(text, dice=[Die(str(event.roll - weapon.roll), is_hit)], motions=[shot])
    return told.with_outcome(line) if is_hit else line


def _tested(told: Narrator, event: Event) -> Line:
    is_made = event.roll <= event.number
    verb = "succeeds at" if is_made else "fails"
    text = f"{told.names[event.who]} {verb} a Tech test, needing {event.number} or less."
    return Line(text, dice=[Die(str(event.roll), is_made)])


def _found(told: Narrator, event: Event) -> Line:
    told.board.place(told.public.characters[event.who], event.square)
    motions = [by_character("appear", event.who, [event.square])]
    return Line(told.sentence(event), "key", told.tone(True), motions=motions)


def _door(told: Narrator, event: Event) -> Line:
    told.board.toggle_door(event.origin, event.square)
    return Line(told.sentence(event))


def _card_news(told: Narrator, event: Event) -> Line:
    card = "a card" if event.card == NO_CARD else told.variant.cards[event.card].title
    player = player_name(told.public, event.seat)
    text = CARD_NEWS[event.kind].format(player=player, card=card)
    return Line(text, "plain" if event.kind is EventKind.DREW else "minor")


def _concerned(told: Narrator) -> str:
    return "the character" if told.is_aliens_turn else told.names[told.actor]


def _played(told: Narrator, event: Event) -> Line:
    card = told.variant.cards[event.card]
    who = "the defender" if told.is_aliens_turn else _concerned(told)
    does = effects_in_full(card.played_effects(), who)
    return Line(f"{player_name(told.public, event.seat)} plays {card.title}: {does}.")


def _hazard(told: Narrator, event: Event) -> Line:
    card = told.variant.cards[event.card]
    does = effects_in_full(card.abilities.now, _concerned(told)) or "nothing happens"
    return Line(f"A hazard strikes, {card.title}: {does}.", tone=told.tone(False))


def _revealed(told: Narrator, event: Event) -> Line:
    card = told.variant.cards[event.card]
    cause = "The motion tracker" if told.is_tracking else capital(_concerned(told))
    return Line(f"{cause} reveals {card.title} ({card.type.value}).", "minor")


def _recycled(told: Narrator, event: Event) -> Line:
    return Line(f"The deck gets {counted(event.number, 'exhausted card')} back.", "minor")


def _exhausted(told: Narrator, event: Event) -> Line | None:
    """The squad's own costs go without saying."""
    if not told.is_tracking:
        return None
    return Line(f"That exhausts {counted(event.number, 'card')}.", "minor")


def _knocked_down(told: Narrator, event: Event) -> Line:
    told.public.set_status(told.public.characters[event.who], Status.DOWN)
    return Line(told.sentence(event), "key", told.tone(False))


def _stood(told: Narrator, event: Event) -> Line:
    told.public.set_status(told.public.characters[event.who], Status.STANDING)
    return Line(told.sentence(event), tone=told.tone(True))


def _lost(told: Narrator, event: Event) -> Line:
    """Every Marine is stopped for any hero, since one person often plays them all."""
    character, who = told.public.characters[event.who], told.names[event.who]
    motions = [by_character("leave", event.who, [event.square])]
    is_captured = event.kind is EventKind.CAPTURED
    if is_captured and (captor := told.board.captor(event.square)) != NOWHERE:
        told.board.remove(captor)
        motions = [strike(captor, event.square, "aliens"), *motions, by_figure("leave", [captor])]
    is_news = told.is_marine and character.is_hero() and event.kind is not EventKind.LEFT_BEHIND
    headline = f"{who} is {'captured' if is_captured else 'dead'}" * is_news
    is_dead = event.kind in (EventKind.DIED, EventKind.SHOT)
    told.board.lift(character, Status.DEAD if is_dead else Status.CAPTIVE)
    character.seat = NOBODY
    told.losses.append(who)
    return Line(told.sentence(event), "key", told.tone(False), (), motions, headline)


def _promoted(told: Narrator, event: Event) -> Line:
    told.public.characters[event.who].seat = event.seat
    return Line(f"{told.names[event.who]} is promoted to be a hero.")


def _out(told: Narrator, event: Event) -> Line:
    return Line(f"{player_name(told.public, event.seat)} has no grunt left to promote, and is out.")


TELLERS: dict[EventKind, Teller] = {
    EventKind.STARTS: _starts,
    EventKind.ACTIVATES: _activates,
    EventKind.MOVED: _moved,
    EventKind.EXITED: _exited,
    EventKind.FIRED: _fired,
    EventKind.TESTED: _tested,
    EventKind.FOUND: _found,
    EventKind.DOOR_BARRICADED: _door,
    EventKind.DOOR_CLEARED: _door,
    **dict.fromkeys(CARD_NEWS, _card_news),
    EventKind.PLAYED: _played,
    EventKind.HAZARD: _hazard,
    EventKind.REVEALED: _revealed,
    EventKind.RECYCLED: _recycled,
    EventKind.EXHAUSTED: _exhausted,
    EventKind.KNOCKED_DOWN: _knocked_down,
    EventKind.STOOD: _stood,
    EventKind.DIED: _lost,
    EventKind.SHOT: _lost,
    EventKind.CAPTURED: _lost,
    EventKind.LEFT_BEHIND: _lost,
    EventKind.PROMOTED: _promoted,
    EventKind.OUT: _out,
}
