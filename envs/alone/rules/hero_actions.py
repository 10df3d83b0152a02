"""Announcing and resolving the Hero's actions (AL-13 to AL-21)."""

from xenogym.envs.alone.model import actions, components as printed
from xenogym.envs.alone.model.components import NONE
from xenogym.envs.alone.model.geometry import beyond, bit, has
from xenogym.envs.alone.rules import damage, fighting, gear, missions, reactions, senses, sight
from xenogym.envs.alone.rules.events import News
from xenogym.envs.alone.rules.position import Ask, Play, Task, job, question


def provokes(action: int) -> bool:
    """Whether the creatures in his sector get an opportunity attack."""
    return action < actions.EXPLORE or action in (actions.SEARCH, actions.INTERACT)


def announce(play: Play, action: int) -> None:
    turn, timing = play.turn, actions.timing_of(action)
    turn.action, turn.cancelled, turn.may_spend_adrenaline = action, False, False
    turn.actions_left -= 1
    damage.get_used_to_creatures(play)
    play.tell(News.ANNOUNCED, action, play.progress.rooms)
    if timing == printed.ON_FIGHT:
        notebook, mode = play.notebook, actions.mode_of(action)
        place = fighting.find_target(notebook, actions.target_of(action))
        turn.target_cell = notebook.in_sight[place]
        if mode != actions.UNARMED:
            item = fighting.weapon(play.rules, mode)
            gear.change_charges(play, item, -fighting.charges_spent(mode))
    play.next([job(reactions.open_window, timing), job(_resolve), job(_finish)])


def _resolve(play: Play, task: Task) -> None:
    action = play.turn.action
    if play.turn.cancelled:
        play.tell(News.CANCELLED)
        return
    if provokes(action):
        for creature in play.world.creatures_in(play.world.hero):
            damage.attack(play, creature, is_opportunity=True)
    if play.cause:
        return
    timing = actions.timing_of(action)
    if timing == printed.ON_MOVE:
        _move(play, action % 4, action >= actions.MOVE_AND_BLOCK)
    elif timing == printed.ON_EXPLORE:
        _explore(play, action - actions.EXPLORE)
    elif timing == printed.ON_LOCATE:
        for colour in printed.LOCATE_PAIRS[action - actions.LOCATE]:
            senses.locate(play, colour)
    elif timing == printed.ON_SEARCH:
        _search(play)
    elif timing == printed.ON_INTERACT:
        _interact(play)
    elif timing == printed.ON_FIGHT:
        fighting.fight(play, action)


def _finish(play: Play, task: Task) -> None:
    damage.frighten(play)
    damage.get_used_to_creatures(play)
    play.turn.action, play.turn.target_cell, play.turn.hits = NONE, NONE, 0
    play.hero.action_mods = [0] * len(printed.MODS)
    if play.turn.actions_left:
        play.next([question(Ask.ACTION)])


def _move(play: Play, direction: int, blocks_door: bool) -> None:
    world, start = play.world, play.world.hero
    if blocks_door or has(world.blocks[start], direction):
        sight.set_block(world, start, direction, blocks_door)
    play.tell(News.MOVED, direction, play.notebook.sector().stair == direction)
    enter(play, beyond(start, direction))


def enter(play: Play, sector: int) -> None:
    world, progress = play.world, play.progress
    world.hero = sector
    play.notebook.here = world.cell(sector)
    sight.reveal(world, sector)
    world.touch(sector)
    if progress.final_started and world.room_in(sector) == progress.rooms[printed.RED]:
        progress.reached_final_room = True


def explore_range(play: Play) -> int:
    return max(1, play.rules.explore_range + play.hero.mod(printed.EXPLORE_RANGE))


def _explore(play: Play, direction: int) -> None:
    world = play.world
    sectors = sight.line(world, direction)[: explore_range(play)]
    for sector in sectors:
        sight.reveal(world, sector)
    sight.notice(play)
    for sector in sectors:
        world.set_danger(world.danger & ~bit(sector))


def cards_found(play: Play) -> int:
    in_a_room = play.notebook.sector().room != NONE
    extra = play.hero.mod(printed.SEARCH_CARDS) + int(play.hero.has_ability(printed.KEEN_EYE))
    return max(0, 1 + int(in_a_room) + extra)


def _search(play: Play) -> None:
    for _ in range(cards_found(play)):
        gear.draw(play)
    play.world.set_danger(play.world.danger | bit(play.world.hero))
    play.next([question(Ask.DISMANTLE)])


def _interact(play: Play) -> None:
    world, seen = play.world, play.notebook.sector()
    if seen.box != NONE:
        world.set_light(world.lit | world.station.circuit_of(world.hero))
        play.tell(News.SWITCHED, play.notebook.here)
    elif missions.can_work(play, seen):  # a reaction may have brought a creature in
        missions.work(play)
