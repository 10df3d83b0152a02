"""The motion tracker deck (GD-41, GD-42)."""

from librt.vecs import append, vec
from mypy_extensions import i64

from xenogym.envs.glorious_day.model import actions
from xenogym.envs.glorious_day.model.cards import TrackerCard
from xenogym.envs.glorious_day.model.components import THREAT_LEVELS, Goal, Prompt
from xenogym.envs.glorious_day.rules import effects
from xenogym.envs.glorious_day.rules.aliens import arrivals
from xenogym.envs.glorious_day.rules.effects import Source
from xenogym.envs.glorious_day.rules.events import Event, EventKind
from xenogym.envs.glorious_day.rules.mission_state import MissionState
from xenogym.envs.glorious_day.rules.pieces import replaced
from xenogym.envs.glorious_day.rules.position import Position
from xenogym.envs.glorious_day.rules.queries.hive import drawn_card, entry_of


def build_deck(position: Position) -> None:
    public = position.public
    public.mission.tracker_cards = tuple(range(len(position.variant.tracker)))
    public.mission.tracker_left = public.map.tracker
    _show_threat(position)


def _show_threat(position: Position) -> None:
    """Settle the level on the back of the top card. At first the levels come in order."""
    mission = position.public.mission
    before = mission.threat
    left = sum(count for count in mission.tracker_left)
    is_random = left > 0 and mission.tracker_shuffled
    index = position.rng.below(left, "threat", mission) if is_random else i64(0)
    mission.threat = _level_at(mission, index)
    if mission.threat not in (0, before):
        position.record(Event(EventKind.THREAT, number=mission.threat))


def _level_at(mission: MissionState, index: i64) -> i64:
    """The level of one of the cards that are left, counting from the lowest, or 0 if none is."""
    for level in THREAT_LEVELS:
        index -= mission.tracker_left[level - 1]
        if index < 0:
            return level
    return 0


def _rebuild(mission: MissionState, cards: list[TrackerCard]) -> None:
    """GD-41: an empty deck is rebuilt from its cards of levels 2 and 3."""
    kept = [card for card in mission.tracker_used if cards[card].level > 1]
    mission.tracker_cards = tuple(kept)
    mission.tracker_left = tuple(
        [sum(cards[card].level == level for card in kept) for level in THREAT_LEVELS]
    )
    mission.tracker_used, mission.tracker_shuffled = (), True


def draw(position: Position) -> None:
    public = position.public
    if not public.mission.threat:
        return
    public.turn.tracker_card = _take_top(position)
    card = drawn_card(public)
    if card.at == "T":
        resolve_card(position, arrivals.dig_tunnel(position))
    elif card.at == "N":
        resolve_card(position, arrivals.nearest_entry(public))
    elif card.blips and public.mission.will:
        position.ask(position.variant.hive_seat, Prompt.HIVE_ENTRY)
    else:
        resolve_card(position, entry_of(public, actions.PASS))


def _take_top(position: Position) -> i64:
    mission, cards = position.public.mission, position.variant.tracker
    threat = mission.threat
    index = _pick(position, threat)
    drawn = mission.tracker_cards[index]
    mission.tracker_cards = mission.tracker_cards[:index] + mission.tracker_cards[index + 1 :]
    mission.tracker_used += (drawn,)
    left = mission.tracker_left
    mission.tracker_left = replaced(left, threat - 1, left[threat - 1] - 1)
    position.record(Event(EventKind.TRACKER, number=drawn))
    if (
        not any(count for count in mission.tracker_left)
        and position.public.map.goal is not Goal.HUNT
    ):
        _rebuild(mission, cards)
    _show_threat(position)
    return drawn


def _pick(position: Position, level: i64) -> i64:
    """The index of a random card of this level, among those that may still come."""
    levels, cards = position.variant.tracker_levels, position.public.mission.tracker_cards
    fitting = vec[i64](capacity=len(cards))
    for index, card in enumerate(cards):
        if levels[card] == level:
            fitting = append(fitting, index)
    return fitting[position.rng.below(len(fitting), "tracker card", position.public.mission)]


def resolve_card(position: Position, entry: i64) -> None:
    """GD-42: Hidden text applies if the new blips are unseen, and Active text if any is seen."""
    card, source = drawn_card(position.public), Source(None)
    source.new_figures = arrivals.bring_in(position, entry, card.blips)
    seen = any(not figure.blip for figure in source.new_figures)
    hidden = bool(source.new_figures) and not seen
    if (card.type != "hidden" or hidden) and (card.type != "active" or seen):
        effects.resolve(position, card.effects, source)
