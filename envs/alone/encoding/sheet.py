"""The run of the context that seldom changes: the Hero's skills and items, and the missions."""

from typing import final

from mypy_extensions import i64, mypyc_attr

from xenogym.envs.alone.encoding import layouts
from xenogym.envs.alone.encoding.shortcuts import add, put
from xenogym.envs.alone.model import components as printed
from xenogym.envs.alone.rules.hero import Hero
from xenogym.envs.alone.rules.public import Public


@final
@mypyc_attr(acyclic=True)
class Sheet:
    """All of it is public, so it serves every seat."""

    def __init__(self, public: Public) -> None:
        hero = public.hero
        self._experience, self._items = hero.experience, hero.items
        self._mods, self._action_mods = hero.mods, hero.action_mods
        self._progress, self._done = public.progress, public.progress.done
        self.data = bytearray(layouts.SHEET.size)
        _write_hero(hero, self.data, -layouts.SHEET.offset)
        _write_missions(public, self.data, -layouts.SHEET.offset)

    def holds_for(self, public: Public) -> bool:
        """The Hero's lists are replaced when they change, and `progress` with each chapter."""
        hero = public.hero
        return (
            self._experience is hero.experience
            and self._items is hero.items
            and self._mods is hero.mods
            and self._action_mods is hero.action_mods
            and self._progress is public.progress
            and self._done == public.progress.done
        )


def _write_hero(hero: Hero, data: bytearray, start: i64) -> None:
    for ability, experience in enumerate(hero.experience):
        put(data, start + ability, layouts.EXPERIENCE, experience)
    for modifier in range(i64(len(printed.MODS))):
        put(data, start + modifier, layouts.MODIFIERS, hero.mod(modifier) + layouts.MOD_RANGE)
    for item, charges in hero.items:
        add(data, start + item, layouts.CHARGES, charges)


def _write_missions(public: Public, data: bytearray, start: i64) -> None:
    put(data, start + public.chapter().difficulty, layouts.DIFFICULTY, 1)
    for colour, room in enumerate(public.progress.rooms):
        put(data, start + len(printed.ROOMS) * colour + room, layouts.MISSIONS, 1)
        if colour != printed.RED and public.progress.is_done(colour):
            put(data, start + colour, layouts.DONE, 1)
