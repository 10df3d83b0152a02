"""Each module describes one part of the interface as JSON, working in the current folder."""

import importlib
import json

PARTS = ("exports", "attributes", "settings", "commands", "documents", "environments", "api")


def describe(part):
    return json.loads(json.dumps(importlib.import_module(f"{__name__}.{part}").describe()))
