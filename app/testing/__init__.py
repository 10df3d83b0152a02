"""The conformance suite: what every game must do, whether ours or a user's."""

from xenogym.testing.playthrough import playthrough
from xenogym.testing.suite import CHECKS, check
from xenogym.testing.variants import any_variant, variants

__all__ = ["CHECKS", "any_variant", "check", "playthrough", "variants"]
