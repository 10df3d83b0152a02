"""What the Hero does in his turn: adrenaline, free items, and his actions (AL-12 to AL-21)."""

from typing import Final

from mypy_extensions import i64

from xenogym.envs.alone.model import actions, components as printed
from xenogym.envs.alone.model.geometry import beyond, bit, has
from xenogym.envs.alone.rules import damage, effects, events, missions
from xenogym.envs.alone.rules.evil_side import reactions
from xenogym.envs.alone.rules.hero_side import fighting, gear, senses, sight
from xenogym.envs.alone.rules.position import Position, job
from xenogym.envs.alone.rules.steps import CHOOSE_ACTION, Prompt, Question, Step
from xenogym.envs.core.engine.sentinels import NOBODY, NONE, NOWHERE


def prepare(position: Position, action: i64) -> None:
    """Once a turn he may spend an adrenaline, and once use a free item, for no action (AL-12)."""
    if action < actions.ITEM:
        _spend_adrenaline(position, action)
    else:
        _use_item(position, action - actions.ITEM)


def _spend_adrenaline(position: Position, action: i64) -> None:
    public = position.public
    public.turn.may_spend_adrenaline = False
    public.hero.adrenaline -= 1
    if action == actions.BULLET_TIME:
        public.turn.actions_left += 1
    else:
        recover(position, action, public.recovery())


def recover(position: Position, action: i64, points: i64) -> None:
    is_life = action == actions.RECOVER_LIFE
    damage.change_tracks(position, points if is_life else 0, 0 if is_life else points)


def _use_item(position: Position, item: i64) -> None:
    position.public.turn.may_use_item = False
    gear.change_charges(position, item, -1)
    steps = effects.steps(position.variant.items[item].effects, NOBODY)
    position.push_in_order([*steps, effects.FINISH_CARD])


def choose_action(position: Position, action: i64) -> None:
    """With several of a kind in reach, he says which he attacks before Evil reacts (AL-20)."""
    if fighting.has_choice_of_target(position, action):
        position.secrets.in_the_open = True
        position.push(Question(Prompt.AIM, fight=action))
    else:
        announce(position, action)


def announce(position: Position, action: i64, target: i64 = 0) -> None:
    """Evil may react to an action before it is resolved (AL-13)."""
    turn, timing = position.public.turn, actions.timing_of(action)
    turn.action, turn.cancelled, turn.may_spend_adrenaline = action, False, False
    turn.actions_left -= 1
    damage.get_used_to_creatures(position.secrets.map)
    if timing == printed.ON_LOCATE:
        rooms, pair = position.public.progress.rooms, printed.LOCATE_PAIRS[action - actions.LOCATE]
        position.record(events.LOCATING, rooms[pair[0]], rooms[pair[1]])
    else:
        position.record(events.ANNOUNCED, action)
    if timing == printed.ON_FIGHT:
        fighting.take_aim(position, action, target)
    position.push_in_order(_STEPS_OF_AN_ACTION[timing])


def _resolve(position: Position) -> None:
    public, secret_map = position.public, position.secrets.map
    action, public.turn.resolving = public.turn.action, True
    if public.turn.cancelled:
        position.record(events.CANCELLED)
        return
    if actions.provokes(action):
        for creature in secret_map.creatures:
            if creature.sector == secret_map.hero:
                damage.attack(position, creature, is_opportunity=True)
    if not public.cause:
        _act(position, action)


def _act(position: Position, action: i64) -> None:
    timing = actions.timing_of(action)
    if timing == printed.ON_MOVE:
        _move(position, actions.direction_of(action), actions.blocks_door(action))
    elif timing == printed.ON_EXPLORE:
        _explore(position, actions.direction_of(action))
    elif timing == printed.ON_LOCATE:
        for colour in printed.LOCATE_PAIRS[action - actions.LOCATE]:
            senses.locate(position, colour)
    elif timing == printed.ON_SEARCH:
        _search(position)
    elif timing == printed.ON_INTERACT:
        _interact(position)
    elif timing == printed.ON_FIGHT:
        fighting.fight(position, action)


def _finish(position: Position) -> None:
    turn = position.public.turn
    damage.frighten(position)
    damage.get_used_to_creatures(position.secrets.map)
    turn.action, turn.resolving, turn.hits = NONE, False, 0
    position.notebook.target, position.notebook.aimed_at = NOWHERE, None
    position.public.hero.clear_action_mods()
    if turn.actions_left:
        position.push(CHOOSE_ACTION)


_STEPS_OF_AN_ACTION: Final[list[list[Step]]] = [
    [window, job(_resolve), job(_finish)] for window in reactions.WINDOWS[: printed.ON_ROLL]
]


def _move(position: Position, direction: i64, blocks_door: bool) -> None:
    secret_map = position.secrets.map
    start = secret_map.hero
    if blocks_door or has(secret_map.blocks[start], direction):
        secret_map.set_block(start, direction, blocks_door)
    position.record(events.MOVED, direction, position.notebook.sector().stair == direction)
    enter(position, beyond(start, direction))


def enter(position: Position, sector: i64) -> None:
    secret_map, progress = position.secrets.map, position.public.progress
    secret_map.hero = sector
    position.notebook.here = secret_map.cell(sector)
    secret_map.reveal(sector)
    secret_map.touch(sector)
    if progress.final_started and secret_map.room_in(sector) == progress.rooms[printed.RED]:
        progress.reached_final_room = True


def _explore(position: Position, direction: i64) -> None:
    secret_map = position.secrets.map
    sectors = sight.line(secret_map, direction)[: position.public.explore_range()]
    for sector in sectors:
        secret_map.reveal(sector)
    sight.notice(position)
    for sector in sectors:
        secret_map.set_danger(secret_map.danger & ~bit(sector))


def _search(position: Position) -> None:
    secret_map = position.secrets.map
    for _ in range(position.public.cards_found(position.notebook.sector())):
        gear.draw(position)
    secret_map.set_danger(secret_map.danger | bit(secret_map.hero))
    position.push(Question(Prompt.DISMANTLE))


def _interact(position: Position) -> None:
    secret_map, seen = position.secrets.map, position.notebook.sector()
    if seen.box != NONE:
        secret_map.light(secret_map.station.circuit_of(secret_map.hero))
        position.record(events.SWITCHED, position.notebook.here)
    elif position.public.can_work(seen):  # A reaction may have brought a creature in.
        missions.work(position)
