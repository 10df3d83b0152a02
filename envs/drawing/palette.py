"""The colours that the games share. Each side also has a shape, for the colour-blind."""

DARK = "#11161d"
WHITE = "#ffffff"
PALE = "#c9d1da"
FAINT = "#8b97a6"
BUTTON = "#2c3541"
CHOICE = "#f5e14b"  # outlines whatever can be clicked
MARINE = "#56b4e9"
ALIEN = "#f08a24"
HURT = "#f7a1c4"


def blend(colour: str, other: str, share: float) -> str:
    """Mix `share` of `other` into `colour`."""
    channels = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(old + (new - old) * share) for old, new in channels).hex()
