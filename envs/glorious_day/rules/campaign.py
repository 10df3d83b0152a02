"""What follows the end of a mission (GD-49, GD-50)."""

from mypy_extensions import i64

from xenogym.envs.glorious_day.model import actions
from xenogym.envs.glorious_day.model.components import Goal, Prompt
from xenogym.envs.glorious_day.model.variant import LAST_MISSION, RESCUE, RESUPPLY
from xenogym.envs.glorious_day.rules.events import Event, EventKind
from xenogym.envs.glorious_day.rules.losses import lose, promote
from xenogym.envs.glorious_day.rules.mission_state import WIPED_OUT, WON, WORN_OUT
from xenogym.envs.glorious_day.rules.position import Position
from xenogym.envs.glorious_day.rules.public import Public
from xenogym.envs.glorious_day.rules.queries.squad import has_hero, promotable
from xenogym.envs.glorious_day.rules.queries.supplies import cards_to_save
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
    elif (won or (on_the_side and mission.ending != WORN_OUT)) and _can_go_on(public):
        public.rescue_tried = public.rescue_tried and on_the_side
        regroup(position)
    else:
        public.over = True
        mission.ending = WIPED_OUT if won else mission.ending


def _can_go_on(public: Public) -> bool:
    return has_hero(public) or bool(promotable(public))


def _ask(public: Public, seat: i64, prompt: Prompt) -> None:
    """`Position.ask` is silent once a mission has ended."""
    public.turn.seat, public.turn.prompt = seat, prompt


def regroup(position: Position) -> None:
    """GD-38: players whose heroes were left behind take grunts. Then they save cards."""
    public, unasked = position.public, position.variant.old.regrouping_asks_nothing
    for seat in range(position.variant.players):
        if public.hero_of(seat) is None and promotable(public):
            if not unasked:
                _ask(public, seat, Prompt.PROMOTE)
                return
            promote(position, promotable(public)[0], seat)
    if unasked:
        _lose_cards(position, spared=position.variant.players)
    else:
        _offer_saving(position, 0)


def _offer_saving(position: Position, seat: i64) -> None:
    """GD-50: each player in turn saves a discarded card."""
    if seat < position.variant.players and cards_to_save(position.public):
        _ask(position.public, seat, Prompt.SAVE_CARD)
    else:
        _lose_cards(position, spared=0)


def save_card(position: Position, seat: i64, card: i64) -> None:
    position.public.discarded.remove(card)
    position.secrets.below.put_on_top(card)
    position.record(Event(EventKind.SAVED, seat=seat, card=card))
    _offer_saving(position, seat + 1)


def _lose_cards(position: Position, spared: i64) -> None:
    """GD-50: hazards return, as do the `spared` costliest discards, and half the rest are lost."""
    public, cards = position.public, position.variant.cards
    hazards = [card for card in public.discarded if cards[card].is_hazard]
    ranked = sorted([(-cards[card].cost, card) for card in public.discarded if card not in hazards])
    saved, at_risk = ranked[:spared], ranked[spared:]
    lost = (len(at_risk) + 1) // 2
    position.rng.mix(at_risk)
    position.rng.settle(at_risk, lost, "lost card")
    for _, card in sorted(at_risk[:lost]):
        public.removed.append(card)
        position.record(Event(EventKind.REMOVED, card=card))
    for card in hazards + sorted([card for _, card in saved + at_risk[lost:]]):
        position.secrets.below.put_on_top(card)
    public.discarded = []
    _ask(public, public.leader(), Prompt.SIDE_MISSION)


def begin_next(position: Position, action: i64) -> None:
    public = position.public
    if action == actions.PLAY_RESCUE:
        public.rescue_tried = True
        begin_mission(position, RESCUE)
    elif action == actions.PLAY_RESUPPLY:
        public.resupply_tried = True
        begin_mission(position, RESUPPLY)
    else:
        begin_mission(position, public.missions_won)
