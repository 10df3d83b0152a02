"""The printed cards in full: assets, technologies, crises, missions and their tasks."""

from dataclasses import replace

from xenogym.envs.core.engine.sentinels import NONE
from xenogym.envs.drawing.table import Card, Offer
from xenogym.envs.drawing.wording import capital, counted, listed
from xenogym.envs.xcom.display import briefing, card_words, things
from xenogym.envs.xcom.display.names import ROLE_NAMES, SKILL_NAMES, UNIT_NAMES, ZONE_NAMES
from xenogym.envs.xcom.model import actions, bits, cards as printed, components as box
from xenogym.envs.xcom.model.cards import Crisis, Effect, Mission, Task, Verb, Window
from xenogym.envs.xcom.rules.public import Public
from xenogym.envs.xcom.rules.resolving.attempts import BURST

# For the effects whose short form would leave a new player guessing
LONGER_EFFECTS = {
    Verb.REROLL: "roll the dice that failed again",
    Verb.REALIEN: "after a loss, roll the alien die again",
    Verb.SAVE: "save up to {units} from a loss",
    Verb.CREDIT: "add {size} to this round's budget",
    Verb.PROGRESS: "add {successes} to the research in a lab",
    Verb.RECRUIT: "bring {units} back from the pool, free",
    Verb.ELITE: "make a soldier in reserve elite, so that he rolls 1 more die",
    Verb.LIFT: "lift a UFO from a continent into orbit",
    Verb.MOVE: "move one {unit} from the reserve to a task, or back",
    Verb.CYCLE: "discard {size} from the hand of technologies, and draw as many",
    Verb.PEEK: "forecast where all of this round's UFOs will arrive",
    Verb.CANCEL: "discard the crisis on top of the pile",
}
WHEN = {
    Window.TIMED: "In the timed phase",
    Window.BEFORE: "Before a roll for {tasks}",
    Window.AFTER: "After a roll for {tasks}",
    Window.PASSIVE: "On every roll for {tasks}",
}
ROLES_TASKS = ["a continent", "orbit", "a lab", "the base or a mission"]
TRAITS = {
    "fear": "Fear: the threat counts as 1 higher against it.",
    "armour": "Armour: the team rolls 1 die fewer, but always at least 1.",
    "burst": f"Burst: it needs {BURST} successes in one roll, and fewer count for nothing.",
}


def effects_rule(effects: list[Effect]) -> str:
    texts = [card_words.effect_text(effect, LONGER_EFFECTS) for effect in effects]
    return f"{capital(', then '.join(texts))}."


def rule(card: printed.Card) -> str:
    when = WHEN[card.window].format(tasks=ROLES_TASKS[card.owner])
    effects = effects_rule(card.effects)
    return f"{when}: {effects[0].lower() + effects[1:] if effects[1].islower() else effects}"


def cost(card: printed.Card) -> str:
    parts = ["1 salvage"] * card.takes_salvage
    if card.unit != NONE:
        parts.append(f"1 {UNIT_NAMES[card.unit]} from the reserve until the round ends")
    return listed(parts)


def how_often(public: Public, number: int) -> str:
    card = public.cards[number]
    if card.window is Window.PASSIVE:
        return "Always on"
    if card.exhausts:
        return "Once a round"
    is_unlimited = bits.has(public.variant.card_sets.unlimited, number)
    return "Repeatable" if is_unlimited else f"{box.FREE_USES} times a round"


def card_rules(public: Public, number: int) -> list[str]:
    card = public.cards[number]
    text = [f"{rule(card)} Costs {cost(card)}." if cost(card) else rule(card)]
    if number == box.CONTINENT_ASSET:
        text.append(f"It works while panic in {ZONE_NAMES[public.hq]} is below {box.RED_PANIC}.")
    return text


def in_play(public: Public, number: int) -> Card:
    key, name, often = things.card(number), public.cards[number].name, how_often(public, number)
    if public.uses_left(number):
        return Card(key, name, often, text=card_rules(public, number))
    status = "Used" if bits.has(public.used_once, number) else "Shut by panic"
    return Card(key, name, status, {"Works": often}, card_rules(public, number), state="spent")


def use(public: Public, number: int) -> Offer:
    card = public.cards[number]
    return Offer(
        actions.CARD + number,
        f"Use {card.name}",
        [things.card(number)],
        cost=cost(card),
        effect=f"{effects_rule(card.effects)} {how_often(public, number)}.",
    )


def in_hand(public: Public, number: int) -> Card:
    card = public.cards[number]
    text = card_rules(public, number)
    status = f"Needs {counted(card.research, 'success', 'successes')}"
    facts = {ROLE_NAMES[card.owner]: how_often(public, number)}
    return Card(things.card(number), card.name, status, facts, text)


def crisis(key: str, card: Crisis) -> Card:
    return Card(key, card.name, text=[effects_rule(card.effects)], side="aliens")


def mission(key: str, card: Mission) -> Card:
    tasks = [
        f"Task {number}: {'An unknown enemy' if task is None else _task_in_brief(task)}"
        for number, task in enumerate(card.tasks, 1)
    ]
    return Card(key, card.name, text=[*tasks, reward(card)])


def reward(card: Mission) -> str:
    return f"Reward: {effects_rule(card.rewards)}"


def skills(letters: str) -> str:
    return ", ".join(f"{'gold ' * icon.isupper()}{SKILL_NAMES[icon.lower()]}" for icon in letters)


def _task_in_brief(task: Task) -> str:
    needs = [f"needs {task.need} successes"] * (task.need > 1)
    return capital("; ".join([skills(task.icons.letters), *needs, *card_words.traits(task)]))


def task(key: str, card: Task, markers: int, is_enemy: bool) -> Card:
    text = [*(TRAITS[trait] for trait in card_words.traits(card)), briefing.TEAMS]
    status = f"{markers} of {counted(BURST if card.burst else card.need, 'success', 'successes')}"
    made = Card(key, card.name, status, {"Skills": skills(card.icons.letters)}, text)
    if not is_enemy:
        return made
    if card.survive:
        text.insert(0, f"If left alive in the base, after its damage: {effects_rule(card.survive)}")
    return replace(made, text=text, side="aliens")
