"""The runs that spare Evil its passes and its chores.

They make the same moves, one by one, as Evil would by hand, so the Hero is told nothing else.
"""

from xenogym.envs.alone.display import things
from xenogym.envs.alone.display.card_words import title
from xenogym.envs.alone.display.effect_words import occasion
from xenogym.envs.alone.model import actions, components as printed
from xenogym.envs.alone.rules.knowledge import EvilKnowledge
from xenogym.envs.alone.rules.steps import Prompt
from xenogym.envs.drawing.table import Offer


def _stage(known: EvilKnowledge, rounds_ahead: int = 0) -> str:
    """No run outlasts its round, or goes on past a mission that the Hero finishes."""
    public = known.public
    return f"{len(public.outcomes)}:{public.progress.round + rounds_ahead}:{public.progress.done}"


def _until_turns_end(action: int | None, verb: str, stage: str, first: int) -> list[Offer]:
    """The nearest turn has a button, and all are on the round's gauge."""
    return [
        Offer(
            action,
            f"{verb} until turn {last} ends",
            [things.ROUND],
            effect="You are asked again as it ends, before the creatures attack.",
            is_listed=last == first,
            goal=f"pass:{stage}:turn {last}",
            is_run=True,
        )
        for last in range(first, printed.TURNS + 1)
    ]


def passes(known: EvilKnowledge, legal: list[int]) -> list[Offer]:
    first = known.public.turn.number + (known.question.timing == printed.ON_TURN_END)
    stage = _stage(known)
    runs = _until_turns_end(actions.PASS, "Pass", stage, first)
    effect = "Each slot that is left free then gives one more danger token, up to the limit."
    goal = f"pass:{stage}:round"
    runs.append(Offer(actions.PASS, "Pass for this round", effect=effect, goal=goal, is_run=True))
    waiting = [card for card in dict.fromkeys(known.hand) if actions.FACE_UP + card not in legal]
    return runs + [_wait_for(known, card) for card in waiting]


def _wait_for(known: EvilKnowledge, number: int) -> Offer:
    card = known.variant.cards[number]
    return Offer(
        actions.PASS,
        f"Pass until I can play {title(card.name)}",
        [things.in_hand(number)],
        effect=f"You are asked again {occasion(card)}, or when the round is over.",
        group="Wait for a card's moment",
        goal=f"pass:{_stage(known)}:card {number}",
        is_run=True,
    )


def chores(known: EvilKnowledge, legal: list[int]) -> list[Offer]:
    """A run with no action leaves each choice to a bot."""
    public, prompt, stage = known.public, known.question.prompt, _stage(known)
    runs = []
    if not public.progress.round:
        effect = "A bot makes all the choices that are left before the first turn."
        runs.append(_run(None, "Set up for me", effect, f"set up:{stage}"))
    if prompt is Prompt.DRAW:
        effect = "A bot chooses the deck for each card."
        runs.append(_run(None, "Fill my hand for me", effect, f"draw:{stage}:{known.seat}"))
        if public.progress.round:
            runs += _until_turns_end(None, "Fill it for me, and pass", _stage(known, 1), 1)
        runs += [_fill_from(known, action) for action in legal]
    if prompt in (Prompt.DANGER, Prompt.FIRST_DANGER):
        goal = f"danger:{stage}:{public.clock}:{public.progress.slots_used}:{known.question.times}"
        runs.append(_run(None, "Place the danger for me", "A bot chooses the sectors.", goal))
    return runs


def _fill_from(known: EvilKnowledge, action: int) -> Offer:
    name = title(known.variant.deck_names[known.public.progress.decks[action - actions.OPTION]])
    return _run(action, f"Fill my hand from {name}", "", f"draw:{_stage(known)}:{name}")


def _run(action: int | None, label: str, effect: str, goal: str) -> Offer:
    return Offer(action, label, effect=effect, goal=goal, is_run=True)
