"""The duel as it lies before one seat in the browser."""

from xenogym.envs.aliens1989.duel.display import briefing, scene
from xenogym.envs.aliens1989.duel.model.variant import MANOEUVRES, QUEEN_STEPS, TACTICS
from xenogym.envs.aliens1989.duel.rules.knowledge import Knowledge
from xenogym.envs.aliens1989.model.components import LAST_TURN
from xenogym.envs.core.engine.sentinels import NONE
from xenogym.envs.drawing.table import Card, Shelf, Table


def table(known: Knowledge, is_spectator: bool) -> Table:
    variant, public = known.variant, known.public
    penalty = variant.penalty(public.turn, public.wounded)
    manoeuvres = [
        Card(name, name.title(), text=briefing.against_each_tactic(variant, number, penalty))
        for number, name in enumerate(MANOEUVRES)
    ]
    gauges = [
        Card(
            "turn",
            "Turn",
            f"{public.turn} of {LAST_TURN}",
            text=["After the last, the Queen wins."],
        ),
        Card(
            "airlock", "Airlock", "open" if public.airlock_open else "shut", text=[briefing.AIRLOCK]
        ),
        Card("penalty", "Combat roll", f"+{penalty}", text=["Low rolls favour Ripley."]),
    ]
    return Table(
        scene.board(known),
        "(Ripley) " * is_spectator + briefing.goal(known.is_queen),
        gauges,
        [Shelf("The fighters", _fighters(known)), Shelf("Ripley's manoeuvres", manoeuvres, "full")],
    )


def _fighters(known: Knowledge) -> list[Card]:
    variant, public = known.variant, known.public
    tactic = "" if known.tactic == NONE else f", has picked {TACTICS[known.tactic].title()}"
    return [
        Card(
            "ripley",
            "Ripley",
            ("wounded" if public.wounded else "unhurt") + ", cannot Move" * public.off_balance,
            {"Square": variant.grid.name(public.ripley), "Melee": str(variant.melee)},
            [briefing.strikes(variant, public.wounded)],
            "marines",
            "hurt" if public.wounded else "",
        ),
        Card(
            "queen",
            "The Queen",
            ("stunned" if public.stunned else "on her feet") + tactic,
            {"Square": variant.grid.name(public.queen), "Move": str(QUEEN_STEPS)},
            [briefing.tactics(variant)],
            "aliens",
        ),
    ]


def score(known: Knowledge) -> dict[str, str]:
    public = known.public
    return {
        "Turns": str(public.turn),
        "The Airlock": "Open" if public.airlock_open else "Never opened",
        "Ripley was wounded": "Yes" if public.wounded else "No",
    }
