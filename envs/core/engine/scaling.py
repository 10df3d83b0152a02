"""Turning an observation's bytes into floats. A compiled build uses scaling.c in its place."""

import numpy as np


def scale(
    written: bytearray, runs: bytes, highs: bytes, last: bytearray, floats: bytearray
) -> None:
    """Divide the bytes that are kept by their highs.

    Args:
        written: What the game wrote.
        runs: The start and stop of each run of bytes that is kept, as native int32s.
        highs: For each byte that is kept, its divisor.
        last: The bytes that `floats` was last made from, so that equal ones may be passed over.
        floats: Where the quotients go, as native float32s.
    """
    bounds = np.frombuffer(runs, np.int32).reshape(-1, 2).tolist()
    last[:] = b"".join(written[start:stop] for start, stop in bounds)
    quotients = np.frombuffer(floats, np.float32)
    quotients[:] = np.frombuffer(last, np.uint8)
    quotients /= np.frombuffer(highs, np.uint8)
