"""What an ONNX file says of itself, in its metadata and beside each input and output."""

from typing import Any, Literal

from pydantic import Field

from xenogym.envs.build import VERSION
from xenogym.exports.reading import Reading

ACTION_AXIS = "actions"
ABOUT = (
    "Scores the actions of one decision in a game of xenogym. Play the action with the highest "
    "score if the header says greedy, and otherwise draw one by the probabilities. The header is "
    "the JSON under the metadata key xenogym, and xenogym.exports.InputReader makes the inputs."
)
MEANINGS = {
    "actions": "The ids to score: a bot's shortlist, or for a model all the legal actions.",
    "context": "The header's context pieces, end to end, from 0 to 1.",
    "features": "For each action of the shortlist, the header's features pieces, from 0 to 1.",
    "board": "The header's board pieces, end to end, from 0 to 1.",
    "patch": "For each action of the shortlist, the header's patch pieces, from 0 to 1.",
    "observation": "The observation of the kind and version in the header, from 0 to 1.",
    "memory": "Zeros at a seat's first choice, and then the row of memories for its last move.",
    "scores": "A score for each action.",
    "probabilities": "The softmax of the scores over the header's temperature.",
    "value": "The critic's guess at the return, less the header's shaping times the potential.",
    "memories": "For each action, the memory that the seat keeps if it plays that action.",
}


class OnnxHeader(Reading):
    format: Literal[1] = 1
    xenogym: str = VERSION
    side: Literal["marines", "aliens"]
    agent: dict[str, Any]
    """The name and the hash of what was exported."""
    temperature: float = Field(1.0, gt=0)
    greedy: bool
    memory: int = Field(0, ge=0)
    """The size of the input `memory`, or 0 if there is none."""
    shaping: float = 0.0
