"""A replay as an animated GIF."""

import io
import textwrap
from dataclasses import replace
from pathlib import Path

from PIL import Image

from xenogym.envs.drawing.pixels import to_array
from xenogym.envs.drawing.scene import Label
from xenogym.evaluate.out_folder import write_file
from xenogym.evaluate.replays.playback import Playback

MOST_FRAMES = 200
FRAME_MILLISECONDS = 600
LAST_FRAME_MILLISECONDS = 3000
CAPTION_HEIGHT = 30


def write_gif(playback: Playback, seat: int | None, path: Path) -> int:
    """Returns the number of frames. Those of a long game are spread evenly over it."""
    stops = list(playback.stops(seat))
    if len(stops) > MOST_FRAMES:
        stops = [
            stops[index * (len(stops) - 1) // (MOST_FRAMES - 1)] for index in range(MOST_FRAMES)
        ]
    frames = [_frame(playback, position, seat) for position in stops]
    size = max(frame.width for frame in frames), max(frame.height for frame in frames)
    first, *rest = (frame.crop((0, 0, *size)) for frame in frames)
    durations = [FRAME_MILLISECONDS] * len(rest) + [LAST_FRAME_MILLISECONDS]
    data = io.BytesIO()
    first.save(data, "GIF", save_all=True, append_images=rest, duration=durations, loop=0)
    write_file(path, data.getvalue())
    return len(frames)


def _frame(playback: Playback, position: int, seat: int | None) -> Image.Image:
    scene = playback.scene(position, seat)
    if seat is not None:
        news = playback.log(position, seat)[-1:]
    else:
        news = [playback.replay.name(move) for move in playback.replay.moves[:position][-1:]]
    caption = textwrap.shorten(" ".join([f"{position}/{playback.length}", *news]), scene.width // 8)
    label = Label((12, scene.height + CAPTION_HEIGHT / 2), caption)
    scene = replace(scene, height=scene.height + CAPTION_HEIGHT, shapes=[*scene.shapes, label])
    return Image.fromarray(to_array(scene)).quantize(method=Image.Quantize.FASTOCTREE)
