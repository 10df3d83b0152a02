"""What follows the end of a mission (GD-49, GD-50)."""

from xenogym.envs.glorious_day.model import actions
from xenogym.envs.glorious_day.model.components import Goal, Prompt
from xenogym.envs.glorious_day.model.variant import LAST_MISSION, RESCUE, RESUPPLY
from xenogym.envs.glorious_day.rules.events import Event, EventKind
from xenogym.envs.glorious_day.rules.losses import lose, promote
from xenogym.envs.glorious_day.rules.mission_state import WIPED_OUT, WON, WORN_OUT
from xenogym.envs.glorious_day.rules.position import Position
from xenogym.envs.glorious_day.rules.queries.squad import has_hero, promotable
from xenogym.envs.glorious_day.rules.setup import begin_mission
from xenogym.envs.glorious_day.rules.turn import Turn


def after_mission(position: Position) -> None:
    """GD-49: a lost mission ends the campaign, but the squad may survive a lost side mission."""
    public, mission = position.public, position.public.mission
    won, on_the_side = mission.ending == WON, mission.index > LAST_MISSION
    if public.map.goal is not Goal.HUNT:
        for character in public.on_board():  # GD-48: those who are left behind are captured.
            lose(position, character, EventKind.LEFT_BEHIND)
    position.record(Event(EventKind.WON if won else EventKind.LOST))
    position.agenda.clear()
    public.turn = Turn()
    public.missions_won += int(won and not on_the_side)
    if not position.variant.campaign or public.missions_won > LAST_MISSION:
        public.over = True
    elif (won or (on_the_side and mission.ending != WORN_OUT)) and _regroup(position):
        _lose_cards(position)
        public.rescue_tried = public.rescue_tried and on_the_side
        public.turn.seat, public.turn.prompt = public.leader(), Prompt.SIDE_MISSION
    else:
        public.over = True
        mission.ending = WIPED_OUT if won else mission.ending


def _regroup(position: Position) -> bool:
    """Players whose heroes were left behind take grunts. Returns whether any has a hero."""
    public = position.public
    for seat in range(position.variant.players):
        if public.hero_of(seat) is None and promotable(public):
            promote(position, promotable(public)[0], seat)
    return has_hero(public)


def _lose_cards(position: Position) -> None:
    """GD-50: hazards return, each player saves a costly discard, and half the rest are lost."""
    public, cards, players = position.public, position.variant.cards, position.variant.players
    hazards = [card for card in public.discarded if cards[card].is_hazard]
    ranked = sorted([(-cards[card].cost, card) for card in public.discarded if card not in hazards])
    saved, at_risk = ranked[:players], ranked[players:]
    position.rng.shuffle(at_risk)
    lost = (len(at_risk) + 1) // 2
    for _, card in sorted(at_risk[:lost]):
        public.removed.append(card)
        position.record(Event(EventKind.REMOVED, card=card))
    for card in hazards + sorted([card for _, card in saved + at_risk[lost:]]):
        position.secrets.below.put_on_top(card)
    public.discarded = []


def begin_next(position: Position, action: int) -> None:
    public = position.public
    if action == actions.PLAY_RESCUE:
        public.rescue_tried = True
        begin_mission(position, RESCUE)
    elif action == actions.PLAY_RESUPPLY:
        public.resupply_tried = True
        begin_mission(position, RESUPPLY)
    else:
        begin_mission(position, public.missions_won)
