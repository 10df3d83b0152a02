"""The base of a game's options."""

from xenogym.envs.files.data_files import DataFile
from xenogym.envs.files.settings import Settings


class Options(Settings):
    """The base of each game's options. The docstring under a field is its help.

    Example:
        class SalvageOptions(Options):
            cores: int = Field(4, ge=1, le=6)
            "How many cores win the game."
    """

    @classmethod
    def key_word(cls) -> str:
        return "option"

    def file_digests(self) -> dict[str, str]:
        """The SHA-256 of each of the user's own files, by option."""
        files = {name: value for name, value in self if isinstance(value, DataFile)}
        return {name: file.digest for name, file in files.items() if file.digest}
