"""The run of the context that seldom changes: the Hero's skills and items, and the missions."""

from typing import final

from mypy_extensions import i64, mypyc_attr

from xenogym.envs.alone.encoding import layouts
from xenogym.envs.alone.encoding.spans import writer_for
from xenogym.envs.alone.model import components as printed
from xenogym.envs.alone.rules.hero import Hero
from xenogym.envs.alone.rules.public import Public
from xenogym.envs.core.engine.sentinels import NONE
from xenogym.envs.core.engine.writer import ObservationWriter


@final
@mypyc_attr(acyclic=True)
class Sheet:
    """All of it is public, so it serves every seat."""

    def __init__(self, public: Public) -> None:
        hero = public.hero
        self._experience, self._items = hero.experience, hero.items
        self._mods, self._action_mods = hero.mods, hero.action_mods
        self._progress, self._done = public.progress, public.progress.done
        writer = writer_for(layouts.SHEET)
        _write_hero(hero, writer)
        _write_missions(public, writer)
        self.data = writer.data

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


def _write_hero(hero: Hero, writer: ObservationWriter) -> None:
    for ability, experience in enumerate(hero.experience):
        writer.count(layouts.EXPERIENCE, experience, ability)
    for modifier in range(i64(len(printed.MODS))):
        writer.count(layouts.MODIFIERS, hero.mod(modifier) + layouts.MOD_RANGE, modifier)
    last, charges = NONE, 0
    for item, held in hero.items:  # The copies of an item lie together.
        last, charges = item, charges + held if item == last else held
        writer.count(layouts.CHARGES, charges, item)


def _write_missions(public: Public, writer: ObservationWriter) -> None:
    writer.flag(layouts.DIFFICULTY, True, public.chapter().difficulty)
    for colour, room in enumerate(public.progress.rooms):
        writer.flag(layouts.MISSIONS, True, len(printed.ROOMS) * colour + room)
        if colour != printed.RED:
            writer.flag(layouts.DONE, public.progress.is_done(colour), colour)
