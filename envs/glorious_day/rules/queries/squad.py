"""Which characters may go first, be activated or be promoted."""

from xenogym.envs.glorious_day.model.components import NEWT, RIPLEY
from xenogym.envs.glorious_day.rules.pieces import Character
from xenogym.envs.glorious_day.rules.public import Public


def first_players(public: Public) -> list[Character]:
    """A hero for each player who has one standing: Newt, if Ripley is not."""
    has_ripley = public.characters[RIPLEY].is_standing()
    return [
        hero
        for hero in public.characters
        if hero.is_standing() and hero.is_hero() and not (hero.number == NEWT and has_ripley)
    ]


def ready_grunts(public: Public) -> list[Character]:
    return [grunt for grunt in public.characters if not grunt.is_hero() and grunt.is_ready()]


def has_ready_grunt(public: Public) -> bool:
    return any(not grunt.is_hero() and grunt.is_ready() for grunt in public.characters)


def promotable(public: Public) -> list[Character]:
    """GD-38: any grunt but Newt may take a lost hero's place."""
    return [
        grunt for grunt in public.characters[:NEWT] if not grunt.is_hero() and grunt.is_in_play()
    ]


def has_hero(public: Public) -> bool:
    """Whether any player is still in the game."""
    return any(character.is_hero() and character.number != NEWT for character in public.characters)
