"""The rules of one scenario, with its options, as one side is told them."""

import json
from functools import lru_cache

from xenogym.envs.core import Game, Presenter
from xenogym.envs.core.game import ALIEN_CONTROL
from xenogym.envs.files.reference import describe_fields
from xenogym.language.guides import MAP_HEADING, guide_to, without_screen
from xenogym.language.limits import clipped, leading

LONGEST_VALUE = 80


@lru_cache(maxsize=16)
def rules_text(game: Game, side: str, room: int) -> str:
    """The goal comes first, so that it is the last thing to be cut."""
    sections = {
        heading: without_screen(game, text)
        for heading, text in game.presenter.briefing(side).items()
    }
    if notes := guide_to(game).map_notes:
        sections[MAP_HEADING] = notes
    side_name = game.primer.sides.get(side, side)
    lines = [
        f"You are playing {game.title or game.name}, a board game. Your side: {side_name}.",
        *(f"{heading}: {text}" for heading, text in sections.items() if text),
        *_about_variant(game),
    ]
    return "\n".join(leading(lines, room, "(The other rules are left out for lack of room.)"))


def _about_variant(game: Game) -> list[str]:
    """A game with no briefing of its own has only these lines to tell its variants apart."""
    is_briefed = type(game.presenter).briefing is not Presenter.briefing
    usual = type(game).load(game.scenario).option_values() if is_briefed else {}
    about = {option.name: option.about for option in describe_fields(game.options_type)}
    options = [
        f"Option {name} is {clipped(json.dumps(value), LONGEST_VALUE)}. {about.get(name, '')}"
        for name, value in game.option_values().items()
        if name not in usual or (value != usual[name] and name != ALIEN_CONTROL)
    ]
    blurb = [] if is_briefed else [game.primer.blurb]
    scenario = f"Scenario {game.scenario}: {game.scenarios[game.scenario]}"
    return [line.strip() for line in (*blurb, scenario, *options) if line]
