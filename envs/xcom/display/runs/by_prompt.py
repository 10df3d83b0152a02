"""The runs that each question has, and leaving a step to the bot."""

from xenogym.envs.core.engine.sentinels import NONE
from xenogym.envs.drawing.table import Offer
from xenogym.envs.xcom.analysis.analysis import Analysis
from xenogym.envs.xcom.display.names import ZONE_NAMES
from xenogym.envs.xcom.display.runs import aiming, card_turns, rolling, sending
from xenogym.envs.xcom.display.runs.goals import goal_of
from xenogym.envs.xcom.model import components as box
from xenogym.envs.xcom.rules.knowledge import Knowledge
from xenogym.envs.xcom.rules.questions import Prompt
from xenogym.envs.xcom.rules.timed import schedule
from xenogym.envs.xcom.rules.timed.schedule import Phase


def runs(analysis: Analysis, legal: list[int]) -> list[Offer]:
    known = analysis.known
    public, prompt = known.public, known.question.prompt
    if prompt in (Prompt.ASSIGN, Prompt.RESEARCH):
        return [*sending.staffing(known), *aiming.lifting(known)]
    if prompt is Prompt.INTERCEPTORS:
        return [*sending.covering(known), *sending.wings(public)]
    if prompt is Prompt.FUND:
        return list(sending.funding(public))
    if prompt is Prompt.RECRUIT:
        return [sending.recruiting(public)]
    if prompt in card_turns.PROMPTS:
        return list(card_turns.runs(known))
    if prompt in rolling.PROMPTS:
        return list(rolling.runs(analysis, legal))
    return list(aiming.later_steps(known, legal))


def by_the_bot(known: Knowledge) -> Offer:
    public, step = known.public, _step(known)
    # From the End on, the step's name tells it from the others, and the last cards are one step.
    role = NONE if public.calling == schedule.END else known.deciding
    return Offer(None, f"Let the bot {step}", goal=goal_of(public, "bot", step, role), is_run=True)


def _step(known: Knowledge) -> str:
    public, prompt, zone = known.public, known.question.prompt, known.question.zone
    if public.phase is Phase.PLANNING:
        return "plan this round"
    if public.phase is Phase.TIMED:
        return "use the last cards" if public.calling == schedule.END else "do this step"
    if prompt is Prompt.RECRUIT:
        return "recruit"
    if known.question.has_effect():
        return "choose"
    if known.deciding == box.COMMANDER:
        return "roll for the continents"
    return f"roll for {'the labs' if known.deciding == box.CHIEF_SCIENTIST else ZONE_NAMES[zone]}"
