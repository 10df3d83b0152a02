"""Measuring agents and games."""

import lazy_loader

# Each name in `__init__.pyi` is imported when it is first used, since `import xenogym` runs this.
__getattr__, __dir__, _names = lazy_loader.attach_stub(__name__, __file__)
__all__ = [name for name in _names if name != "replays"]
