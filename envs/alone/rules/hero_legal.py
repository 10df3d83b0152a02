"""What the Hero may do, worked out from his notebook alone, and doing it."""

from xenogym.envs.alone.model import actions, components as printed
from xenogym.envs.alone.model.cards import Item, Use, Verb
from xenogym.envs.alone.model.components import HERO_SEAT, NONE
from xenogym.envs.alone.model.geometry import beyond, has, sector_of
from xenogym.envs.alone.rules import damage, effects, fighting, gear, hero_actions, missions, sight
from xenogym.envs.alone.rules.events import News
from xenogym.envs.alone.rules.position import Ask, Play, Task, job, question


def choices(play: Play, task: Task) -> list[int]:
    """With none, the question is skipped."""
    rules, hero, ask = play.rules, play.hero, task.ask
    if ask is Ask.ACTION:
        return _actions(play) + _adrenaline(play) + _free_items(play) + _fights(play)
    if ask is Ask.REWARD:
        return [actions.RECOVER_LIFE, actions.RECOVER_SELF_CONTROL]
    if ask is Ask.REVEAL:
        return [actions.EXPLORE + way for way in range(4) if _hides_something(play, way)]
    if ask is Ask.PICK:
        return [actions.ITEM + item for item in sorted(set(gear.not_held(rules, hero)))]
    if ask is Ask.IMPROVE:
        return [actions.ITEM + item for item in gear.improved_by(rules, hero, task.number)]
    held = sorted({item for item, _ in hero.items})
    scrap = [actions.ITEM + item for item in held if gear.improved_by(rules, hero, item)]
    return [*scrap, actions.DECLINE] if scrap else []


def _actions(play: Play) -> list[int]:
    seen = play.notebook.sector()
    found = [actions.MOVE + way for way in range(4) if has(seen.exits, way)]
    found += [actions.MOVE_AND_BLOCK + way for way in range(4) if has(seen.doors, way)]
    found += [actions.EXPLORE + way for way in range(4) if has(seen.exits & ~seen.blocks, way)]
    found += [actions.LOCATE + pair for pair in range(len(printed.LOCATE_PAIRS))]
    if not seen.danger:
        found.append(actions.SEARCH)
    if seen.box != NONE or missions.can_work(play, seen):
        found.append(actions.INTERACT)
    return [*found, actions.WAIT]


def _adrenaline(play: Play) -> list[int]:
    hero = play.hero
    if not (hero.adrenaline and play.turn.may_spend_adrenaline):
        return []
    found = [actions.BULLET_TIME]
    if hero.life < printed.TRACK:
        found.append(actions.RECOVER_LIFE)
    if hero.self_control < printed.TRACK:
        found.append(actions.RECOVER_SELF_CONTROL)
    return found


def _free_items(play: Play) -> list[int]:
    found: list[int] = []
    if play.turn.may_use_item:
        for item, _ in play.hero.items:
            if _is_usable(play, play.rules.items[item]) and actions.ITEM + item not in found:
                found.append(actions.ITEM + item)
    return found


def _is_usable(play: Play, item: Item) -> bool:
    if item.use is not Use.FREE:
        return False
    return not (play.notebook.sector().mine and any(one.verb is Verb.MINE for one in item.effects))


def _fights(play: Play) -> list[int]:
    rules, notebook = play.rules, play.notebook
    found: list[int] = []
    if not any(notebook.sightings[cell].creatures for cell in notebook.in_sight):
        return found
    shots = [
        actions.shoot(ammo, charges)
        for ammo, item in enumerate(rules.ammo)
        for charges in range(1, min(play.hero.charges(item), printed.MOST_CHARGES_A_SHOT) + 1)
    ]
    melee = [actions.MELEE for item in rules.melee if play.hero.charges(item)]
    for target in range(printed.TARGETS):
        place = fighting.find_target(notebook, target)
        if place != NONE:
            modes = [actions.UNARMED, *melee, *shots] if place == 0 else shots
            found += [actions.fight(target, mode) for mode in modes]
    return found


def _hides_something(play: Play, direction: int) -> bool:
    cell = play.notebook.beyond(play.turn.target_cell, direction)
    return cell != NONE and not play.notebook.is_revealed(cell)


def recovery(play: Play) -> int:
    return max(0, play.rules.recover_points + play.hero.mod(printed.RECOVER_POINTS))


def decide(play: Play, task: Task, action: int) -> None:
    ask, item = task.ask, action - actions.ITEM
    if ask is Ask.ACTION and actions.timing_of(action) != NONE:
        hero_actions.announce(play, action)
        return
    play.tell(News.CHOSE, ask, action, task.number)
    if ask is Ask.ACTION:
        play.next([task])
        if action < actions.ITEM:
            _spend_adrenaline(play, action)
        else:
            _use_item(play, item)
    elif ask is Ask.REWARD:
        _recover(play, action, task.number)
    elif ask is Ask.REVEAL:
        target = sector_of(play.world.origin, play.turn.target_cell)
        sight.reveal(play.world, beyond(target, action - actions.EXPLORE))
    elif ask is Ask.PICK:
        gear.pick(play, item)
    elif ask is Ask.IMPROVE:
        gear.upgrade(play, task.number, item)
    elif action != actions.DECLINE:
        play.next([question(Ask.IMPROVE, HERO_SEAT, item)])


def _spend_adrenaline(play: Play, action: int) -> None:
    """AL-12"""
    play.turn.may_spend_adrenaline = False
    play.hero.adrenaline -= 1
    if action == actions.BULLET_TIME:
        play.turn.actions_left += 1
    else:
        _recover(play, action, recovery(play))


def _recover(play: Play, action: int, points: int) -> None:
    is_life = action == actions.RECOVER_LIFE
    damage.change_tracks(play, points if is_life else 0, 0 if is_life else points)


def _use_item(play: Play, item: int) -> None:
    play.turn.may_use_item = False
    gear.change_charges(play, item, -1)
    play.next([*effects.tasks(play.rules.items[item].effects, NONE), job(effects.finish_card)])
