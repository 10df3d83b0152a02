"""Action spaces whose `sample` also takes the bool masks that `action_masks()` gives."""

import copy
from typing import Any, Self

import numpy as np
from gymnasium import spaces


def _as_int8(mask: Any) -> Any:
    return mask.view(np.int8) if isinstance(mask, np.ndarray) and mask.dtype == np.bool_ else mask


class Actions(spaces.Discrete[np.int64]):
    def sample(self, mask: Any = None, probability: Any = None) -> Any:
        return super().sample(_as_int8(mask), probability)

    def __reduce__(self) -> tuple[Any, ...]:
        """A saved model holds its action space, and must load where xenogym is not installed."""
        return spaces.Discrete, (self.n,), vars(self)

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        twin = type(self)(self.n)
        vars(twin).update(copy.deepcopy(vars(self), memo))
        return twin


class BatchedActions(spaces.MultiDiscrete[np.int64]):
    """The masks may be the rows of one array, as well as the tuple that Gymnasium asks for."""

    def sample(self, mask: Any = None, probability: Any = None) -> Any:
        return super().sample(None if mask is None else tuple(map(_as_int8, mask)), probability)
