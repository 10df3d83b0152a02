"""What the deciding role is asked at the table, and how long a bot takes over it."""

from xenogym.envs.core.engine.sentinels import NO_CARD, NOBODY
from xenogym.envs.drawing.wording import counted
from xenogym.envs.xcom.display import words
from xenogym.envs.xcom.display.names import ACTION_NAMES, PLACE_NAMES, ROLE_NAMES
from xenogym.envs.xcom.display.runs import aiming
from xenogym.envs.xcom.model import actions, components as box
from xenogym.envs.xcom.model.cards import HIGHEST, LOWEST
from xenogym.envs.xcom.rules.knowledge import Knowledge
from xenogym.envs.xcom.rules.questions import Prompt
from xenogym.envs.xcom.rules.resolving import attempts
from xenogym.envs.xcom.rules.timed import schedule, stepping_in

# Where the terminal's question leaves out something that a new player would not guess
FULLER = {
    Prompt.INTERCEPTORS: "Click a continent for each interceptor that you send",
    Prompt.FUND: "The bill is {bill} and the budget {budget}. Draw on the emergency fund?",
    Prompt.SCAN: 'Forecast the UFOs before the scrambled action "{action}"?',
    Prompt.STEP_IN: 'Use a card before "{action}"?',
    Prompt.LAST_CARDS: "Use any last cards before the dice are rolled",
    Prompt.CRISIS: "One of these crises strikes this round. Choose the milder",
    Prompt.RECRUIT: "Spend {credits} on soldiers and interceptors. What is left is lost",
    Prompt.DESCEND: "Click the continent to which a UFO descends from orbit",
    Prompt.BUY: "Spend {points}. Click a continent or orbit to send it a UFO, up to {most} each",
    Prompt.SCRAMBLE: "Choose an action that XCOM must take early, before it sees all your attacks",
}
ACTING_ROLES = stepping_in.ACTING_ROLES | {schedule.CHOOSE_MISSION: box.SQUAD_LEADER}
SPARED_SECONDS = 2.0  # A bot leaves these on the clock, so that it never runs out.


def question(known: Knowledge, legal: list[int]) -> str:
    asked, public = _fuller(known), known.public
    text = f"{ROLE_NAMES[known.deciding]}: {asked}" if asked else words.prompt(known)
    notes = [text if text.endswith("?") else f"{text}."]
    if public.is_scrambled() and _is_acting(known) and known.question.is_xcom_action:
        notes.append("Scrambled: more threats may yet come this round.")
    if known.question.prompt is Prompt.BEFORE_ROLL and any(map(actions.is_card, legal)):
        notes.append("You may use a card first.")
    if aiming.lifting(known):
        notes.append("A click on a continent lifts a UFO from it.")
    return " ".join(notes)


def _fuller(known: Knowledge) -> str:
    public, asked = known.public, known.question
    zone = PLACE_NAMES[asked.zone]
    if asked.prompt is Prompt.RESEARCH and public.card_in_lab(asked.zone) != NO_CARD:
        return f"Staff {zone}, or first click a technology to replace the one that is there"
    if asked.prompt is Prompt.RESEARCH:
        return f"Click a technology to research in {zone}"
    if asked.prompt is Prompt.ASSIGN and asked.zone >= box.BASE:
        return f"Send soldiers from the reserve to {zone}"
    if asked.prompt is Prompt.BEFORE_ROLL and (task := attempts.task_in_hand(public)):
        return f"Roll for {zone} ({task.name}), or stop"
    if asked.prompt is Prompt.TARGET and asked.pending.effect.where in (HIGHEST, LOWEST):
        return f"{words.prompt(known).partition(': ')[2]}. Several are tied"
    return FULLER.get(asked.prompt, "").format(
        bill=public.bill(),
        budget=public.budget,
        action=ACTION_NAMES[public.calling],
        credits=counted(public.budget, "spare credit"),
        points=counted(known.orders.points, "point"),
        most=public.variant.prices.ufos_per_zone,
    )


def _is_acting(known: Knowledge) -> bool:
    """Whether the action that the app is calling is the deciding role's own."""
    public = known.public
    is_timed = public.phase is schedule.Phase.TIMED
    return is_timed and ACTING_ROLES.get(public.calling, NOBODY) == known.deciding


def bot_seconds(known: Knowledge) -> float:
    """Nearly all of its own action's time, half of which would otherwise join the pause.

    Stepping in and the End are on a clock that a person may need next, and a crisis saves nothing.
    """
    if not _is_acting(known):
        return 0.0
    return max(0.0, round(known.public.clock.seconds - SPARED_SECONDS, 2))
