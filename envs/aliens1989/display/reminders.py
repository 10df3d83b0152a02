"""Lines for the public facts that the map does not show: what is due, and what is half done."""

from xenogym.envs.aliens1989.model.components import Mission
from xenogym.envs.aliens1989.rules.knowledge import Knowledge
from xenogym.envs.aliens1989.rules.marine_moves import unsolved_junctions
from xenogym.envs.aliens1989.rules.missions.lair import (
    ALIEN_CARD,
    EMPTY_CARD,
    FACEHUGGER_CARD,
    QUEEN_CARD,
)
from xenogym.envs.core.engine.sentinels import NOWHERE

ROOM_CARDS = {
    ALIEN_CARD: "Alien",
    FACEHUGGER_CARD: "Facehugger",
    QUEEN_CARD: "Queen",
    EMPTY_CARD: "Empty",
}


def reminders(known: Knowledge) -> list[str]:
    lines = [*_operations(known), *_lair(known), *_options(known)]
    return [line for line in lines if line]


def _listed(title: str, items: list[str]) -> str:
    return f"{title}: {', '.join(items)}" if items else ""


def _operations(known: Knowledge) -> list[str]:
    operations, name = known.public.operations, known.grid.name
    gold = [f"turn {due}" for due in operations.gold_on if due > known.public.turn]
    unsolved = unsolved_junctions(known) if operations.ducts_found else []
    return [
        _listed("Gold Aliens enter the Airlock", gold),
        "The way into the ducts is found" * operations.ducts_found,
        _listed("Unsolved compass squares", [name(square) for square in unsolved]),
        _listed("Dead ends to reach", [name(end) for _, end in operations.wrong_turns]),
    ]


def _lair(known: Knowledge) -> list[str]:
    public, lair = known.public, known.public.lair
    cards = [f"{name} {lair.room_cards.count(card)}" for card, name in ROOM_CARDS.items()]
    rising = lair.queen_free_on > public.turn and not public.story.queen_dead
    reached = lair.reached_captives and public.mission() is Mission.ASSAULT
    return [
        _listed("Room cards left", cards if known.map.is_lair else []),
        f"The Queen attacks on turn {lair.queen_free_on}" * rising,
        "The captives have been reached" * reached,
    ]


def _options(known: Knowledge) -> list[str]:
    public, extras, name = known.public, known.public.extras, known.grid.name
    guns = zip(known.map.sentry_guns, extras.gun_shots)
    declared = [name(square) for shot in known.declared for square in shot.squares]
    struck = [f"{name(alien.square)} {alien.blows}" for alien in known.aliens if alien.blows]
    burning = extras.burning_ammo != NOWHERE
    return [
        f"Nobody steps until turn {public.halted_until}" * (public.halted_until > public.turn),
        f"The ammunition on {name(extras.burning_ammo)} explodes on turn {extras.ammo_explodes_on}"
        if burning
        else "",
        _listed("Sentry guns' shots", [f"{name(gun)} {shots}" for gun, shots in guns]),
        _listed("Shots declared at", declared),
        _listed("Blows landed this turn", struck),
        "One more Action moves the Door" * (extras.door_worked > 0),
        "Ferro has been warned" * extras.warned,
    ]
