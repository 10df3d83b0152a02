"""The games that are known by name. Listing them imports none of them."""

from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from xenogym.envs.core import Game


class Entry(NamedTuple):
    env_id: str
    game: "type[Game] | str"
    """The class, or where to import it from when it is first needed."""


ENTRIES: dict[str, Entry] = {
    "escape": Entry("xenogym/Escape-v0", "xenogym.envs.escape.game:Escape"),
    "aliens1989": Entry("xenogym/Aliens1989-v0", "xenogym.envs.aliens1989.game:Aliens1989"),
    "glorious_day": Entry("xenogym/GloriousDay-v0", "xenogym.envs.glorious_day.game:GloriousDay"),
    "alone": Entry("xenogym/Alone-v0", "xenogym.envs.alone.game:Alone"),
    "xcom": Entry("xenogym/XCOM-v0", "xenogym.envs.xcom.game:Xcom"),
}
