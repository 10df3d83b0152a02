"""How the turn stands and what lies beside the map, as lines for the text and the picture."""

from xenogym.envs.alone.display.action_names import turn_action_name
from xenogym.envs.alone.display.card_words import (
    bearing,
    creature_name,
    creature_state,
    effects_text,
    sector_name,
    title,
)
from xenogym.envs.alone.model import actions, components as printed
from xenogym.envs.alone.model.cards import Effect, Verb
from xenogym.envs.alone.model.geometry import seen_from
from xenogym.envs.alone.rules import aiming
from xenogym.envs.alone.rules.knowledge import EvilKnowledge, Knowledge
from xenogym.envs.alone.rules.public import Public
from xenogym.envs.core.engine.sentinels import NONE


def lines(known: Knowledge) -> list[str]:
    public = known.public
    items, cards = known.variant.items, known.variant.cards
    lists = {
        "This turn": _turn(known) if public.progress.round else [],
        "In the slots": [
            "one face down" if card == printed.FACE_DOWN else title(cards[card].name)
            for _, card in public.progress.reactions
        ],
        "Marked": _marked(known),
        "In force": _in_force(known),
        "Discarded": [title(items[item].name) for item in sorted(public.hero.discards)],
    }
    return [f"{label}: {'; '.join(parts)}" for label, parts in lists.items() if parts]


def _turn(known: Knowledge) -> list[str]:
    turn = known.public.turn
    facts = {
        f"actions left {turn.actions_left}": True,
        "may spend adrenaline": turn.may_spend_adrenaline,
        "may use an item": turn.may_use_item,
        f"cards played {turn.cards}": turn.cards,
    }
    return _action(known) + [fact for fact, holds in facts.items() if holds]


def _action(known: Knowledge) -> list[str]:
    public, notebook, turn = known.public, known.notebook, known.public.turn
    if turn.action == NONE:
        return []
    name = turn_action_name(known.variant, public.progress.rooms, turn.action)
    if turn.cancelled:
        return [f"{name} (lost)"]
    if actions.timing_of(turn.action) != printed.ON_FIGHT:
        return [name]
    if turn.resolving:
        return [f"{name} (hits {turn.hits})"]
    target = aiming.followed(notebook, turn.action)
    where = "out of reach" if target is None else bearing(seen_from(notebook.here, target.cell))
    return [f"{name} ({where})"]


def _marked(known: Knowledge) -> list[str]:
    """The creatures that are wounded, stunned or buffed, and any sabotage."""
    notebook = known.notebook
    if isinstance(known, EvilKnowledge):
        placed = [(one.glimpse(), sector_name(one.sector)) for one in known.map.creatures]
    else:
        placed = [
            (glimpse, bearing(seen_from(notebook.here, cell)))
            for cell in sorted(notebook.cells)
            for glimpse in notebook.sighting(cell).creatures
        ]
    marked = [
        f"{creature_state(glimpse)} {where}"
        for glimpse, where in placed
        if creature_state(glimpse) != creature_name(glimpse)
    ]
    return marked + [f"{known.sabotage()} sabotage in the final room"] * bool(known.sabotage())


def _in_force(known: Knowledge) -> list[str]:
    public = known.public
    changes = enumerate(map(public.hero.mod, range(len(printed.MODS))))
    parts = [effects_text([Effect(Verb.MOD, key, change)]) for key, change in changes if change]
    parts += [f"{printed.COLOURS[colour]} must be done" for colour in public.chapter().required]
    if isinstance(known, EvilKnowledge) and known.variant.evil_seats > 1:
        parts.append(f"Evil {public.progress.leader} leads")
    return parts + _campaign(public)


def _campaign(public: Public) -> list[str]:
    points = public.earlier_points()
    return [f"mission points from earlier games {points}"] * bool(points)
