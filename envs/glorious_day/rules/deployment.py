"""The players' own set-up (GD-53). It begins as the fixed one, which a pass leaves alone."""

from mypy_extensions import i64

from xenogym.envs.core.engine.sentinels import NO_CARD, NOBODY
from xenogym.envs.core.parts.deck import Deck
from xenogym.envs.glorious_day.model import actions
from xenogym.envs.glorious_day.model.components import Goal, Prompt
from xenogym.envs.glorious_day.rules.aliens.spotting import spot
from xenogym.envs.glorious_day.rules.events import Event, EventKind
from xenogym.envs.glorious_day.rules.marines.gear import reset_dial, slot_for
from xenogym.envs.glorious_day.rules.pieces import Character, replaced
from xenogym.envs.glorious_day.rules.position import Position, step
from xenogym.envs.glorious_day.rules.queries.deployment import square_of, still_to_choose


def begin(position: Position) -> None:
    """The guns come first, so that the squad can keep out of their way."""
    public = position.public
    steps = [step(_offer_gun, gun) for gun in range(len(public.mission.guns))]
    steps += [step(_offer_square, character.number) for character in public.standing()]
    if public.map.goal is not Goal.HUNT:  # GD-52: a bug hunt begins with a pistol each.
        steps += [step(_offer_gear, character.number) for character in public.standing()]
    position.agenda.push_in_order([*steps, step(_finish)])


def _offer_gun(position: Position, gun: i64) -> None:
    position.public.turn.gun = gun
    position.ask(position.public.leader(), Prompt.GUN_BOARD)


def _offer_square(position: Position, number: i64) -> None:
    _ask_for(position, number, Prompt.START_SQUARE)


def _offer_gear(position: Position, number: i64) -> None:
    position.public.turn.unequipped = 0
    _ask_for(position, number, Prompt.START_GEAR)


def _ask_for(position: Position, number: i64, prompt: Prompt) -> None:
    """The leader answers for the grunts."""
    public = position.public
    public.turn.actor = number
    position.ask(public.actor().seat if public.actor().is_hero() else public.leader(), prompt)


def _finish(position: Position) -> None:
    position.public.turn.actor = NOBODY
    for character in position.public.standing():
        reset_dial(position.variant, character)


def choose(position: Position, prompt: Prompt, action: i64) -> None:
    """Carry out any answer but a pass."""
    public, turn, mission = position.public, position.public.turn, position.public.mission
    if prompt is Prompt.GUN_BOARD:
        turn.gun_board = action - actions.GUN_BOARD
        position.ask(turn.seat, Prompt.GUN_SQUARE)
    elif prompt is Prompt.GUN_SQUARE:
        _place_gun(position, square_of(public, prompt, action), mission.facings[turn.gun])
        position.ask(turn.seat, Prompt.GUN_FACING)
    elif prompt is Prompt.GUN_FACING:
        _place_gun(position, mission.guns[turn.gun], action - actions.FACING)
    elif prompt is Prompt.START_SQUARE:
        _start_on(position, public.actor(), square_of(public, prompt, action))
    else:
        if actions.is_card(action):
            _take_gear(position, public.actor(), actions.card_of(action))
        else:
            _return_gear(position, public.actor(), action - actions.UNEQUIP)
        position.ask(turn.seat, Prompt.START_GEAR)


def _place_gun(position: Position, square: i64, facing: i64) -> None:
    mission, gun = position.public.mission, position.public.turn.gun
    mission.guns = replaced(mission.guns, gun, square)
    mission.facings = replaced(mission.facings, gun, facing)
    mission.arcs = position.public.map.sight.arcs(list(mission.guns), list(mission.facings))
    position.record(Event(EventKind.GUN_PLACED, square=square, number=facing))


def _start_on(position: Position, character: Character, square: i64) -> None:
    """Whoever is there changes places with this character."""
    public = position.public
    for later in still_to_choose(public):
        if later.square == square:
            public.put(later, character.square)
            position.record(Event(EventKind.STARTS, later.number, later.square))
    public.put(character, square)
    position.record(Event(EventKind.STARTS, character.number, square))
    spot(position)


def _take_gear(position: Position, character: Character, card: i64) -> None:
    """It comes from the deck or, if none is there, from the last who has yet to choose."""
    deck = position.secrets.above.cards()
    if card in deck:
        deck.remove(card)
        _reshuffle(position, deck)
    else:
        holder = [later for later in still_to_choose(position.public) if card in later.gear][-1]
        _take_off(position, holder, holder.gear.index(card))
    character.set_gear(slot_for(position.variant, character, card), card, position.variant.kits)
    position.record(Event(EventKind.EQUIPPED, character.number, card=card))


def _return_gear(position: Position, character: Character, slot: i64) -> None:
    position.public.turn.unequipped |= 1 << slot
    _reshuffle(position, [*position.secrets.above.cards(), character.gear[slot]])
    _take_off(position, character, slot)


def _take_off(position: Position, character: Character, slot: i64) -> None:
    position.record(Event(EventKind.UNEQUIPPED, character.number, card=character.gear[slot]))
    character.set_gear(slot, NO_CARD, position.variant.kits)


def _reshuffle(position: Position, deck: list[int]) -> None:
    position.secrets.above = Deck(deck)
    position.secrets.above.shuffle(position.rng)
