"""Making a user's data file out of a shipped one."""


def edited(folder, source, old, new):
    """Copy `source` into `folder` with one change, under a name that tells its kind."""
    text = source.read_text()
    assert old in text
    path = folder / f"my_{source.parent.name}{source.suffix}"
    path.write_text(text.replace(old, new, 1))
    return path
