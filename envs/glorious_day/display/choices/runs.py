"""The runs that answer a string of dull questions with one click. Walks are with the moves."""

from xenogym.envs.core.engine.sentinels import NONE
from xenogym.envs.drawing.table import Offer
from xenogym.envs.glorious_day.analysis.advice import usual_answer
from xenogym.envs.glorious_day.model import actions
from xenogym.envs.glorious_day.model.components import ONE_ROUND, Goal, Prompt
from xenogym.envs.glorious_day.rules.knowledge import Knowledge
from xenogym.envs.glorious_day.rules.pieces import Figure
from xenogym.envs.glorious_day.rules.public import Public
from xenogym.envs.glorious_day.rules.queries.squad import first_players, ready_grunts
from xenogym.envs.glorious_day.rules.queries.targeting import LOWEST_USEFUL_DIAL

GROUP = "Several moves at once"
RESTING = "Everyone who has yet to act spends their actions resting, and draws nothing."
PICKING = (Prompt.ORDER_GRUNT, Prompt.LEFTOVER_GRUNT)


def runs(known: Knowledge, plain: list[Offer]) -> list[Offer]:
    if known.is_hive:
        return _for_the_hive(known, plain)
    if known.is_setting_up:
        goal, effect = f"set up:{_now(known.public)}", "The rest of the set-up stays as it is."
        return [_run(usual_answer(known), "Set up for me", goal, effect)]
    if known.prompt is Prompt.BURST:
        return _keeping_on(known)
    if known.prompt is Prompt.REACT:
        goal = f"no cards:{_now(known.public)}:{known.public.turn.attacker}"
        effect = "None of your heroes plays a card against this attack."
        has_others = sum(map(bool, known.piles.hands)) > 1
        return [_run(actions.PASS, "Pass until the roll", goal, effect)] * has_others
    return _resting(known)


def _run(action: int, label: str, goal: str, effect: str, confirm: str = "") -> Offer:
    return Offer(action, label, effect=effect, confirm=confirm, group=GROUP, goal=goal, is_run=True)


def _now(public: Public) -> int:
    return public.earlier_rounds + public.mission.round


def _keeping_on(known: Knowledge) -> list[Offer]:
    turn, action = known.public.turn, usual_answer(known)
    if action == NONE:
        return []
    goal = f"burst:{_now(known.public)}:{turn.actor}:{turn.burst_target}"
    effect = f"It stops at a miss, a kill, a dial under {LOWEST_USEFUL_DIAL} or an empty deck."
    return [_run(action, "Keep firing at the same target", goal, effect)]


def _resting(known: Knowledge) -> list[Offer]:
    """It is offered only while all is quiet, so the first sign of danger stops it."""
    public, action = known.public, _restful_action(known)
    if action == NONE or any(_is_a_threat(public, figure) for figure in public.figures):
        return []
    if not _has_time(public):
        goal = f"rest:{_now(public)}"
        return [_run(action, "Rest for this round", goal, "", confirm=RESTING)]
    effect = "It stops once anything is seen or comes near, or the waiting is over."
    goal = f"wait:{public.mission.index}:{len(public.on_board())}"
    return [_run(action, "Rest until something happens", goal, effect, confirm=RESTING)]


def _is_a_threat(public: Public, figure: Figure) -> bool:
    return public.is_watched(figure.square) or public.steps_to_anyone(figure.square) <= ONE_ROUND


def _has_time(public: Public) -> bool:
    """Whether the mission is waiting for its exit to open, or for its Aliens to come."""
    if public.map.goal is Goal.HUNT:
        return public.mission.threat > 0 and public.mission.round < public.map.rounds - 1
    return not public.exit_is_open()


def _restful_action(known: Knowledge) -> int:
    public, prompt = known.public, known.prompt
    if prompt is Prompt.ACT and public.turn.actions:
        return actions.REST
    if prompt is Prompt.FIRST_HERO:
        return actions.PICK + first_players(public)[0].number
    if prompt in PICKING:
        return actions.PICK + ready_grunts(public)[0].number
    return actions.PASS if prompt in (Prompt.ACT, Prompt.RECYCLE) else NONE


def _for_the_hive(known: Knowledge, plain: list[Offer]) -> list[Offer]:
    public, effect = known.public, "Everything follows its instinct, and no will is spent."
    found = [_run(actions.PASS, "Pass for this round", f"pass:{_now(public)}", effect)]
    can_attack = known.prompt is not Prompt.HIVE_ENTRY and any(
        offer.chance is not None for offer in plain
    )
    if not can_attack:
        goal, effect = f"lurk:{public.mission.index}", "It stops once an order can be an attack."
        found.append(_run(actions.PASS, "Pass until something happens", goal, effect))
    return found
