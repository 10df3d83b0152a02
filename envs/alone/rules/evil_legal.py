"""What an Evil seat may choose. A question with no choices is skipped."""

from xenogym.envs.alone.model import actions
from xenogym.envs.alone.model.cards import ANY
from xenogym.envs.alone.model.components import NONE, ON_TURN_END, TOKENS_A_KIND
from xenogym.envs.alone.model.geometry import SECTORS, bit, floor_of, has, members
from xenogym.envs.alone.rules import creatures, missions, reactions, setup
from xenogym.envs.alone.rules.position import Ask, Play, Task


def choices(play: Play, task: Task) -> list[int]:
    ask = task.ask
    if ask is Ask.REACTION:
        return _reactions(play, task)
    if ask is Ask.BRANCH or ask is Ask.DRAW or ask is Ask.DECK:
        return [actions.OPTION + option for option in _options(play, task)]
    if asks_for_a_token(ask):
        return [actions.TOKEN + token for token in _tokens(play, task)]
    sectors = [actions.SECTOR + sector for sector in _sectors(play, task)]
    may_pass = ask is Ask.SWAP or ask is Ask.DANGER or ask is Ask.DARKEN
    return [actions.PASS, *sectors] if sectors and may_pass else sectors


def asks_for_a_token(ask: Ask) -> bool:
    if ask is Ask.STANDARD or ask is Ask.MOVER or ask is Ask.NEWCOMER:
        return True
    return ask is Ask.REMOVAL or ask is Ask.FIRST_CREATURE


def _reactions(play: Play, window: Task) -> list[int]:
    if not reactions.card_fits(play):
        return []
    found, face_down, last = [actions.PASS], [], NONE
    for card in play.piles.hands[window.seat]:
        if card != last:
            last = card
            face_down.append(actions.FACE_DOWN + card)
            if window.number in play.rules.cards[card].timings:
                found.append(actions.FACE_UP + card)
    return found + face_down if window.number == ON_TURN_END else found


def _options(play: Play, task: Task) -> list[int]:
    if task.ask is Ask.BRANCH:
        return [0, 1]
    if task.ask is Ask.DECK:
        return [deck for deck in range(len(play.rules.deck_names)) if deck != task.number]
    if len(play.piles.hands[task.seat]) >= play.rules.hand_size:
        return []
    return [pile for pile in range(2) if reactions.can_draw(play, pile)]


def _tokens(play: Play, task: Task) -> list[int]:
    ask = task.ask
    if ask is Ask.MOVER:
        return movers(play, task.effect.subject)
    if ask is Ask.NEWCOMER:
        return newcomers(play, task.effect.subject, task.number)
    if ask is Ask.STANDARD:
        return sorted(movers(play, ANY) + newcomers(play, ANY, 0))
    if ask is Ask.REMOVAL:
        return [creature.token for creature in play.world.creatures if not creature.is_boss()]
    return creatures.supply(play)


def movers(play: Play, kind: int) -> list[int]:
    return [
        creature.token
        for creature in play.world.creatures
        if kind in (ANY, creature.kind) and creatures.is_mobile(play, creature)
    ]


def newcomers(play: Play, kind: int, change: int) -> list[int]:
    tokens = creatures.supply(play, kind)
    return [one for one in tokens if creatures.spawn_points(play, one // TOKENS_A_KIND, change)]


def _sectors(play: Play, task: Task) -> list[int]:
    ask, world = task.ask, play.world
    it = world.creature(world.it)
    if ask is Ask.DESTINATION:
        return [] if it is None else creatures.destinations(play, it, task.number)
    if ask is Ask.SPAWN_POINT:
        return creatures.spawn_points(play, world.it // TOKENS_A_KIND, task.number)
    if ask is Ask.DANGER:
        return members((bit(SECTORS) - 1) & ~world.revealed & ~world.danger)
    if ask is Ask.DARKEN:
        return members(world.lit & ~bit(world.hero))
    if ask is Ask.DARKEN_BESIDE:
        beside = [] if it is None else world.station.neighbours(it.sector)
        return sorted([sector for sector in beside if has(world.lit, sector)])
    if ask is Ask.BOSS_START:
        return missions.boss_starts(play)
    return _set_up_sectors(play, task)


def _set_up_sectors(play: Play, task: Task) -> list[int]:
    ask, world = task.ask, play.world
    if ask is Ask.LAIR:
        return setup.lairs(play)
    if ask is Ask.START:
        return [sector for sector in range(SECTORS) if not world.station.is_room(sector)]
    if ask is Ask.FIRST_DANGER:
        free = members((bit(SECTORS) - 1) & ~bit(world.hero) & ~world.danger)
        return [sector for sector in free if floor_of(sector) == task.number]
    return [room for room in sorted(world.rooms) if ask is Ask.SWAP or room != task.number]
