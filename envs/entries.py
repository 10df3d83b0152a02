"""The games that are known by name. Listing them imports none of them."""

from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from xenogym.envs.core import Game


class Entry(NamedTuple):
    env_id: str
    game: "type[Game] | str"
    """The class, or where to import it from when it is first needed."""
    observation_version: int

    def env_ids(self) -> list[str]:
        """An id for each version of the observation, the oldest first."""
        later = range(1, self.observation_version + 1)
        return [self.env_id, *(f"{self.env_id.removesuffix('-v0')}-v{number}" for number in later)]


ENTRIES: dict[str, Entry] = {
    "escape": Entry("xenogym/Escape-v0", "xenogym.envs.escape.game:Escape", 1),
    "aliens1989": Entry("xenogym/Aliens1989-v0", "xenogym.envs.aliens1989.game:Aliens1989", 1),
    "glorious_day": Entry(
        "xenogym/GloriousDay-v0", "xenogym.envs.glorious_day.game:GloriousDay", 1
    ),
    "alone": Entry("xenogym/Alone-v0", "xenogym.envs.alone.game:Alone", 1),
    "xcom": Entry("xenogym/XCOM-v0", "xenogym.envs.xcom.game:Xcom", 1),
}
