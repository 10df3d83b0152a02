"""Telling apart agents that are given as objects, whose names say too little about them."""

import hashlib
import pickle
import pickletools
import secrets
import struct

from xenogym.envs.core import Agent, InputError
from xenogym.evaluate.executors.payloads import Payload

# A pickle names modules, and its digest is part of the key of a stored cell. These modules are
# hashed under fixed names, so that their place in the package is no part of that key.
STORED_NAMES = {
    "xenogym.agents.common.simple": "xenogym.agents.simple",
    "xenogym.agents.wrappers": "xenogym.agents.foreign",
    "xenogym.envs.core.engine.pickling": "xenogym.envs.core.pickling",
}
FRAME_SIZE = struct.Struct("<Q")


def agent_digest(agent: Agent) -> str:
    """If it cannot be pickled, no cell kept from an earlier job can be trusted to be its own."""
    try:
        data = Payload(agent).pickled.data
    except InputError:
        return secrets.token_hex()
    return hashlib.sha256(_with_stored_names(data)).hexdigest()


def _with_stored_names(data: bytes) -> bytearray:
    """The same pickle with those names swapped in, and the size of each frame corrected."""
    operations = list(pickletools.genops(data))
    ends = [start for *_, start in operations[1:]] + [len(data)]
    renamed, size_at = bytearray(), 0
    for (opcode, argument, start), end in zip(operations, ends):
        written = data[start:end]
        if opcode.name == "FRAME":
            size_at = len(renamed) + len(pickle.FRAME)
        elif opcode.name == "SHORT_BINUNICODE" and argument in STORED_NAMES:
            name = STORED_NAMES[argument].encode()
            (size,) = FRAME_SIZE.unpack_from(renamed, size_at)
            FRAME_SIZE.pack_into(renamed, size_at, size + len(name) - len(argument))
            written = pickle.SHORT_BINUNICODE + bytes([len(name)]) + name
        renamed += written
    return renamed
