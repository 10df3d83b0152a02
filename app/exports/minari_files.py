"""Writing episodes as a Minari dataset, which appears whole or not at all."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import gymnasium
import h5py
import minari
import numpy as np
from minari.data_collector import EpisodeBuffer
from minari.dataset.minari_dataset import DATASET_ID_RE
from minari.dataset.minari_storage import MinariStorage

from xenogym.envs.adapters.observations import Form
from xenogym.envs.core import InputError
from xenogym.envs.errors import quoted
from xenogym.envs.files.text import exists, reason
from xenogym.evaluate.out_folder import check_writable
from xenogym.exports.episodes import Episode

DATA = "data"


@contextmanager
def _writing() -> Iterator[None]:
    try:
        yield
    except (OSError, RuntimeError) as error:  # h5py raises either when the disk is full.
        cause = reason(error).partition(" (")[0]  # The rest is HDF5's own record of the call.
        raise InputError(f"cannot write the dataset: {cause}") from None


class DatasetWriter:
    @_writing()
    def __init__(self, folder: Path, form: Form) -> None:
        folder.mkdir()
        actions = gymnasium.spaces.Discrete(form.game.num_actions)
        path = folder.absolute() / DATA  # Minari cannot measure a dataset by a relative path.
        self.storage = MinariStorage.new(path, form.space(), actions, jpeg_encoding=False)
        self.episodes = 0

    @_writing()
    def add(self, episode: Episode) -> None:
        """The game's seed is left out, since it would give away every secret."""
        is_last = np.arange(len(episode.actions)) == len(episode.actions) - 1
        buffer = EpisodeBuffer(
            actions=episode.actions,
            rewards=np.where(is_last, episode.reward, 0.0).tolist(),
            terminations=(is_last & episode.is_finished).tolist(),
            truncations=(is_last & (not episode.is_finished)).tolist(),
        )
        self.storage.update_episodes([buffer])
        infos = {"action_mask": episode.masks, "seat": np.full(len(episode.masks), episode.seat)}
        # Minari reads compressed arrays but does not write them, and these are mostly zeros.
        with h5py.File(self.storage.data_path / "main_data.hdf5", "a") as file:
            arrays = {"observations": episode.observations, "infos": infos}
            _add_compressed(file[f"episode_{self.episodes}"], arrays)
        self.episodes += 1

    @_writing()
    def describe(self, dataset_id: str, **metadata: Any) -> None:
        known = {"minari_version": minari.__version__, "dataset_size": self.storage.get_size()}
        self.storage.update_metadata({"dataset_id": dataset_id, **known, **metadata})


def _add_compressed(group: Any, arrays: dict[str, Any]) -> None:
    for name, values in arrays.items():
        if isinstance(values, dict):
            _add_compressed(group.create_group(name), values)
        else:
            group.create_dataset(
                name, data=values, chunks=values.shape, compression="gzip", compression_opts=1
            )


def free_place(root: Path, dataset_id: str) -> Path:
    """Where Minari looks for this dataset, if `root` is its folder of datasets."""
    found = DATASET_ID_RE.fullmatch(dataset_id)
    if found is None or found["version"] is None:
        raise InputError(
            f"a dataset's id is like name-v0 or group/name-v0, and not {quoted(dataset_id)}"
        )
    if exists(place := root / dataset_id):
        raise InputError(f"{place}: this exists, and datasets are never overwritten")
    check_writable(place)
    return place


@contextmanager
def drafting(place: Path) -> Iterator[Path]:
    """A hidden folder to write in, which becomes `place` only if all goes well."""
    with _writing():
        place.parent.mkdir(parents=True, exist_ok=True)
        hidden = tempfile.TemporaryDirectory(prefix=".", dir=place.parent)
    with hidden as folder:
        draft = Path(folder, "draft")
        yield draft
        with _writing():
            draft.rename(place)


def opened(place: Path) -> minari.MinariDataset:
    return minari.MinariDataset(place.absolute() / DATA)
