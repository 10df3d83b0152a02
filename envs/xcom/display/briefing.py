"""The rules of one scenario and its options, for one side. The table's cards quote them."""

from xenogym.envs.core import ALIENS
from xenogym.envs.drawing.wording import counted, listed
from xenogym.envs.xcom.display import primer, verdicts
from xenogym.envs.xcom.display.card_words import effects_text
from xenogym.envs.xcom.display.names import SKILL_NAMES
from xenogym.envs.xcom.model import components as box
from xenogym.envs.xcom.model.variant import Variant
from xenogym.envs.xcom.rules.timed.clock import END_SECONDS

SKILLS = listed([f"{letter.upper()} is {name}" for letter, name in SKILL_NAMES.items()])
TEAMS = (
    "Each icon of a task takes one soldier who has that skill, and he rolls 1 die. He rolls 1 more "
    "if both his icon and the task's are gold diamonds, and 1 more if he is elite."
)
CONTINENTS = (
    f"Up to {box.TASK_LIMIT} interceptors defend a continent, and each success destroys a UFO. "
    f"Each UFO that is left then adds 1 panic, and stays. At {box.FALLEN} panic the continent "
    "falls, and only a mission's reward brings it back."
)
ORBIT = (
    f"Up to {box.TASK_LIMIT} satellites defend orbit, and each success destroys a UFO. Each one "
    "that is left adds 1 panic to the calmest continent. Next round it descends, jams a forecast "
    "and may scramble an action, which then comes before the threats are known."
)
LABS = (
    f"A lab holds one technology and up to {box.TASK_LIMIT} scientists. Their successes stay on it "
    "from round to round, and with enough of them the card goes to its role, ready for use."
)
BASE = (
    "Any number of soldiers defend the base. Each enemy that they leave alive does 1 damage, and "
    f"then goes. At {box.OVERRUN} damage XCOM loses at once."
)
MISSIONS = (
    f"Up to {box.SQUAD_LIMIT} soldiers take on a mission's tasks, from left to right. Successes "
    "and soldiers stay on it from round to round, and the soldiers are paid for each time."
)
LOSSES = (
    f"The threat starts at 1 in each place and stops at {box.TOP_THREAT}. A loss still scores its "
    "successes. Lost soldiers and interceptors must be bought back, but satellites and scientists "
    "are only exhausted, and miss the next round."
)
SALVAGE = "Each enemy that is killed becomes 1 salvage, which some cards cost."
CRISES = "The Commander draws two crises and picks the one that strikes after the audit."
SHORTCUTS = (
    "Where the roles take turns to use cards, click any role's card, and the roles before it pass. "
    "To lift a UFO, send a unit, train a soldier or swap a technology, click just that, and its "
    'card is used. "Roll on through the round" uses each once-a-round dice card as soon as it can '
    "help, and adds a die to each roll with salvage that no other card needs. It stops for a "
    "choice, when a soldier is lost, and before soldiers or interceptors roll at threat 4 or more."
)


def briefing(variant: Variant, side: str) -> dict[str, str]:
    seat = box.INVADER if side == ALIENS else box.COMMANDER
    rules = {
        "The goal": f"{verdicts.goal(variant, seat)} {falling(variant)}",
        "The invader": _invader(variant),
        "A round": f"{primer.TIMED_PHASE} Then the bill is paid, the crises strike, and dice are "
        "rolled for the labs, orbit, the continents, the base and the missions, in that order.",
        "The clock": "" if side == ALIENS else clock(variant),
        "The roles": f"{primer.ROLES} {_secrets(variant)}",
        "Money": f"{primer.MONEY} {budget(variant)} {fund(variant)}",
        "Rolling": f"{primer.ROLLING} {LOSSES}",
        "Continents": CONTINENTS,
        "Orbit": ORBIT,
        "Soldiers": f"{TEAMS} {SKILLS}.",
        "The base": BASE,
        "Missions": f"{MISSIONS} {unlocking(variant)}",
        "Research and cards": f"{LABS} Each card says when and how often it works. {SALVAGE}",
        "Crises": CRISES,
        "The invasion plan": _plan(variant),
        "Fewer clicks": "" if side == ALIENS else SHORTCUTS,
    }
    return {heading: text for heading, text in rules.items() if text}


def falling(variant: Variant) -> str:
    if variant.panic_loses_at_once:
        return "XCOM loses the moment that a second continent falls."
    return (
        "Fallen continents are counted only after the round's missions, so XCOM can still win in "
        "that round, however many have fallen."
    )


def budget(variant: Variant) -> str:
    return (
        f"The budget is {variant.level.funding} a round, less 1 for each continent at "
        f"{box.RED_PANIC} panic or more, or 2 if it has fallen. It is not carried over."
    )


def fund(variant: Variant) -> str:
    return (
        f"Once a round the Commander may top the budget up from the emergency fund, whose "
        f"{variant.level.fund} credits must last the whole game."
    )


def unlocking(variant: Variant) -> str:
    return (
        "The final mission opens when the round's number and the completed missions add up to "
        f"{variant.level.unlock}."
    )


def clock(variant: Variant) -> str:
    limits = variant.limits
    if limits.counts_inputs:
        return (
            f"Each timed action allows {counted(limits.inputs, 'input')}: one for each unit sent, "
            f"credit taken or card played. More come from the round's {limits.spare_inputs} spare "
            "ones, and with none left the action ends."
        )
    if not limits.counts_seconds:
        return ""
    return (
        f"Each timed action has {limits.seconds:g} seconds, and the last has {END_SECONDS:g}. Then "
        f"the pause drains: a reserve of {limits.pause:g} seconds a round that all roles share. "
        "Half of any time that you save joins it, but bots save next to none. When both run out, "
        "the action ends with what was placed. A late crisis waits, but halves the next action's "
        "time. Rolls are not timed."
    )


def _secrets(variant: Variant) -> str:
    if variant.table_talk:
        return "They win or lose together, and share all that they know."
    return "They win or lose together, but each alone sees its hand, forecasts and drawn cards."


def _invader(variant: Variant) -> str:
    if not variant.has_invader:
        return ""
    prices = variant.prices
    return (
        "Before each round the invader plans in secret. It sends the UFOs in orbit down, and then "
        f"spends points, which are not carried over: 1 for a UFO (at most {prices.ufos_per_zone} "
        f"to a place), {prices.enemy_cost} for an enemy in the base and {prices.crisis_cost} for a "
        "crisis. UFOs that began in orbit may also let it scramble some of XCOM's actions."
    )


def _plan(variant: Variant) -> str:
    spaces = listed([str(damage) for damage in box.RED_DAMAGE])
    if len(variant.plans) > 1:
        return (
            f"One of {len(variant.plans)} is drawn. It sets the enemies, the final mission and "
            f"what happens at {spaces} damage, which the base's card tells."
        )
    (plan,) = variant.plans
    enemies = listed(list(dict.fromkeys(enemy.name for enemy in plan.enemies)))
    return f"{plan.name} brings {enemies}. At {spaces} damage: {effects_text(plan.critical)}."
